"""What the pages of every game with a referee share."""

from collections.abc import Callable, Mapping

from flask import Blueprint, abort, flash, redirect, render_template
from werkzeug import Response

from rollbook.errors import clip
from rollbook.notebook.views import stamp
from rollbook.play import player_moves, seats
from rollbook.play.moves import Moves, R
from rollbook.play.names import required
from rollbook.play.referee import Referee
from rollbook.play.seats import Seating
from rollbook.play.store import GameKey
from rollbook.web_support import forms, made_sheets, move_forms

_LONGEST_NOTICE = 300
Variables = Mapping[str, object]  # for a template


def add_routes(
    pages: Blueprint,
    moves: Moves[R],
    look: str,
    in_play: Callable[[R], Variables] = lambda referee: {},
    in_setup: Callable[[], Variables] = dict,
    readers: move_forms.Readers | None = None,
) -> None:
    """Add a game's screens, and an address for each of its moves.

    The templates are NAME.html.j2 and NAME-setup.html.j2, to whose variables `in_play` and `in_setup` add.
    """
    _add_screens(pages, moves.referee, in_play, in_setup)
    _add_moves(pages, moves, readers or {})
    _add_housekeeping(pages, moves.referee, look)


def named_game() -> GameKey:
    """The game that the request's screen was about."""
    return GameKey(forms.text("id"))


def start_game(moves: Moves[R], readers: move_forms.Readers) -> R:
    """Start the game that a set-up form describes."""
    values, name = move_forms.values_of(moves.start, readers), forms.text("game-name")
    return moves.begin(
        values, forms.house_rules(), required(name, "name") if name else None, revision=forms.text("revision")
    )


def roster_revision(seating: Seating) -> str:
    """It changes with whom a set-up form offers from the players' phones."""
    return stamp(repr((seating.door, seating.seats, seating.sheets)))


def _back_to(referee_type: type[Referee]) -> Response:
    return redirect(f"/{referee_type.kind}/", 303)


def _add_screens(
    pages: Blueprint, referee_type: type[R], in_play: Callable[[R], Variables], in_setup: Callable[[], Variables]
) -> None:
    @pages.get("/")
    def view() -> str:
        if not referee_type.current_revision():
            return setup()
        with referee_type.reading() as referee:
            game = {**referee.status(), "story": referee.saved.story, "step": referee.saved.step}
            asked = seats.read().asked_at(referee.saved.revision)
            return render_template(
                f"{referee.kind}.html.j2", game=game, playing=referee.card, asked=asked, **in_play(referee)
            )

    @pages.get("/new")
    def setup() -> str:
        return render_template(
            f"{referee_type.kind}-setup.html.j2",
            revision=referee_type.current_revision(),
            roster=roster_revision(seats.read()),
            joined=made_sheets.at_the_table(referee_type.kind),
            games=referee_type.saved_cards(),
            deleted=list(referee_type.deleted_cards().values()),
            **in_setup(),
        )


def _add_moves(pages: Blueprint, moves: Moves[R], readers: move_forms.Readers) -> None:
    """Each form carries the revision that it was drawn from, so a repeated or outdated one does nothing."""

    @pages.post("/start")
    def start() -> Response:
        start_game(moves, readers)
        return _back_to(moves.referee)

    @pages.post("/roll-for-them")
    def roll_for_them() -> Response:
        player_moves.answer(moves, forms.text("asked"), None, phone=None)
        return _back_to(moves.referee)

    @pages.post("/withdraw")
    def withdraw() -> Response:
        player_moves.withdraw(forms.text("asked"))
        return _back_to(moves.referee)

    @pages.post("/<name>")
    def play(name: str) -> Response:
        move = moves.by_name.get(name) or abort(404)
        if move.name == "undo" and (waiting := seats.read().asked_at(forms.text("revision"))):
            player_moves.withdraw(waiting[-1].id)
            flash(f"Undone: asking {clip(waiting[-1].who)} to roll.")
            return _back_to(moves.referee)
        referee = player_moves.make_or_ask(moves, move, move_forms.values_of(move, readers), forms.text("revision"))
        if referee.undone:
            flash(clip(referee.undone[0].text, _LONGEST_NOTICE))
        return _back_to(moves.referee)


def _add_housekeeping(pages: Blueprint, referee_type: type[Referee], look: str) -> None:
    @pages.get("/log")
    def log() -> str:
        with referee_type.reading(named_game() if forms.text("id") else forms.text("game") or None) as referee:
            return render_template(
                "log.html.j2", kind=referee.kind, look=look, playing=referee.card, story=referee.log()
            )

    @pages.post("/resume")
    def resume() -> Response:
        with referee_type.moving(named_game()) as referee:
            referee.resume()
        return _back_to(referee_type)

    @pages.post("/rename-game")
    def rename() -> Response:
        referee_type.rename(named_game(), forms.text("name"))
        return redirect(f"/{referee_type.kind}/log?id={named_game().text}", 303)

    @pages.post("/delete-game")
    def delete() -> Response:
        referee_type.delete(named_game())
        flash("The game is deleted. You can bring it back from under 'Deleted games'.")
        return redirect(f"/{referee_type.kind}/new", 303)

    @pages.post("/undelete")
    def undelete() -> Response:
        flash(f"{clip(referee_type.undelete(named_game()))} is back.")
        return redirect(f"/{referee_type.kind}/new", 303)
