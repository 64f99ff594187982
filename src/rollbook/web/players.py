"""The players' own screens, and the table screen. Nothing of the GM's reaches their templates."""

from typing import TYPE_CHECKING

from flask import Blueprint, abort, current_app, redirect, render_template
from werkzeug import Response

from rollbook import games
from rollbook.errors import refusal
from rollbook.play import player_moves, seats
from rollbook.play.seats import Seating
from rollbook.rolling.recent import new_key
from rollbook.services import players
from rollbook.web import play, revealed
from rollbook.web.public_board import Board, Boards
from rollbook.web.revisions import sealed, watcher
from rollbook.web.shared_reading import SharedReading
from rollbook.web_support import forms, move_forms
from rollbook.web_support.for_players import open_to_players, phone

if TYPE_CHECKING:
    from rollbook.play.moves import Moves
    from rollbook.play.referee import Referee

pages = Blueprint("players", __name__)


class PublicView:
    """What all of these screens share, for as long as the server runs."""

    def __init__(self) -> None:
        self.boards = Boards()
        self.revealed = SharedReading(revealed.listing)


def public_view() -> PublicView:
    found: PublicView = current_app.config["PUBLIC_VIEW"]
    return found


def shared_variables() -> tuple[Seating, Board | None, dict[str, object]]:
    """The revision is read first, so that a change made while the screen is drawn has it drawn again."""
    revision, seating = watcher().now()["table"], seats.read()
    board, notes = public_view().boards.on_show(seating), public_view().revealed.get()
    if board:
        board = board._replace(status={**board.status, "revision": sealed(board.revision)})
    is_its_notebook = seating.spotlight.notebook == notes.notebook
    marks = (board.roll.mark, board.news_mark) if board else ("", "")
    open_roll = seating.rolls[0] if seating.rolls and seating.rolls[0].after[0] == marks[0] else None
    if board and open_roll and open_roll.after == marks:
        board = board._replace(since_the_roll=())
    variables: dict[str, object] = {
        "revision": revision,
        "board": board,
        "door": seating.door,
        "rolls": seating.rolls,
        "open_roll": open_roll,
        "asked": seating.asked_at(board.revision) if board else [],
        "revealed": notes,
        "spotlit": notes.with_id(seating.spotlight.note_id) if is_its_notebook else None,
    }
    return seating, board, variables


@pages.get("/players")
@open_to_players()
def view() -> str:
    if name := forms.text("rules"):
        return render_template("how-to-play.html.j2", rules=play.how_to_play(name), for_players=True)
    seating, board, variables = shared_variables()
    seat = seating.seat_of(phone()) if seating.door != "closed" else None
    characters = board.characters if board else ()
    return render_template(
        "players/seat.html.j2",
        name=seat.name_among(characters) if seat else "",
        me=seat.character_among(characters) if seat else "",
        can_move=bool(seat) and seating.door == "open",
        taken={name: seating.holder_of(name) not in (None, seat) for name in characters},
        sheets={game: seating.sheet_of(seat, game.name) for game in games.load_all() if seat and game.sheet_name},
        once=new_key(),
        **variables,
    )


@pages.get("/players/notes")
@open_to_players()
def notes() -> str:
    return render_template("players/notes.html.j2", **shared_variables()[2])


@pages.get("/players/notes/<note_id>")
@open_to_players()
def note(note_id: str) -> str:
    variables = shared_variables()[2]
    return render_template("players/note.html.j2", note=revealed.note_with(note_id), **variables)


@pages.get("/table")
@open_to_players()
def table_screen() -> str:
    seating, board, variables = shared_variables()
    spotlight, access = seating.spotlight, current_app.config["ACCESS"]
    addresses = access.addresses_for_phones(players=True) if access and spotlight.is_the_code else []
    return render_template(
        "players/table.html.j2",
        note=revealed.note_with(spotlight.note_id) if variables["spotlit"] else None,
        is_the_games_later=bool(board and board.shown_mark != spotlight.after),
        join_at=addresses[0] if addresses else "",
        seated=[seat.name_among(board.characters if board else ()) for seat in seating.seats],
        **variables,
    )


def _back() -> Response:
    return redirect("/players", 303)


@pages.post("/players/sit")
@open_to_players("open door")
def sit() -> Response:
    players.sit(phone(), forms.text("name"))
    return _back()


@pages.post("/players/leave")
@open_to_players("open door")
def leave() -> Response:
    players.leave(phone())
    return _back()


@pages.post("/players/dice")
@open_to_players("seat")
def dice() -> Response:
    players.roll_in_the_open(forms.text("die") or forms.text("typed"), phone(), forms.text("once"))
    return _back()


def _moves_on_show() -> "Moves[Referee]":
    game = players.game_on_show(seats.read())
    if not game or not (moves := game.moves()):
        raise refusal("No game is being played.")
    return moves


@pages.post("/players/move/<name>")
@open_to_players("seat")
def move(name: str) -> Response:
    moves = _moves_on_show()
    chosen = next((each for each in moves.of_players if each.name == name), None) or abort(404)
    revision = moves.referee.current_revision()
    seen = revision if forms.text("revision") == sealed(revision) else ""
    player_moves.make(moves, chosen, phone(), move_forms.values_of(chosen, {}), seen)
    return _back()


@pages.post("/players/answer")
@open_to_players("seat")
def answer() -> Response:
    player_moves.answer(_moves_on_show(), forms.text("asked"), move_forms.one_die(), phone())
    return _back()
