"""The players at the table: opening the seats, taking and freeing them, dice in the open, and the table screen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from rollbook import games
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import RollbookError, clip, refusal
from rollbook.games.record import Game
from rollbook.play import seats, store
from rollbook.play.referee import Referee
from rollbook.play.seats import THE_GM, Door, OpenRoll, Seating, Spotlight
from rollbook.services import typed_dice

LONGEST_DICE = 80  # characters, with any words
_MOST_ROLLS = 30  # that are remembered
_LONGEST_RESULT = 160


class InPlay(NamedTuple):
    """The game that is on the players' screens. The marks change with its last roll, its news, and what it showed."""

    characters: Sequence[str] = ()
    roll_mark: str = ""
    news_mark: str = ""
    shown_mark: str = ""


def recencies() -> dict[str, int]:
    """By game: a number that is highest for the one that was played last, and 0 if it never was."""
    found = dict.fromkeys(games.REGISTRY, 0)
    with suppress(RollbookError):  # damaged saves stop no dice and no notes, and the games' own screens say why
        for name in games.REGISTRY:
            with store.opened(name) as saves:
                found[name] = saves.recency() if saves.revision() else 0
    return found


def game_on_show(seating: Seating) -> Game | None:
    """The one that was played last, unless the GM has put it away since."""
    name, recency = max(recencies().items(), key=lambda item: item[1])
    return games.load(name) if recency > max(0, seating.put_away_at) else None


@contextmanager
def referee_on_show(seating: Seating) -> Iterator[Referee | None]:
    game = game_on_show(seating)
    referee_type = game.referee() if game else None
    if not referee_type:
        yield None
        return
    with referee_type.reading() as referee:
        yield referee


def in_play(seating: Seating) -> InPlay:
    with referee_on_show(seating) as referee:
        if not referee:
            return InPlay()
        return InPlay(
            referee.characters(), referee.last_roll().mark, referee.last_news().mark, referee.last_shown().mark
        )


def status() -> dict[str, object]:
    """What `players --json` gives."""
    seating = seats.read()
    game, characters = game_on_show(seating), in_play(seating).characters
    return {
        "seats": seating.door,
        "game": game.name if game else None,
        "players": [
            {"name": seat.name_among(characters), "in_the_game": bool(seat.character_among(characters))}
            for seat in seating.seats
        ],
        "rolls": [
            {"who": roll.who, "dice": roll.typed, "outcome": roll.outcome, "shown": roll.dice} for roll in seating.rolls
        ],
    }


def set_door(door: Door) -> str:
    seats.change(lambda seating: seating._replace(door=door))
    return {
        "open": "The seats are open.",
        "paused": "Players' moves are off. They keep their seats.",
        "closed": "The seats are closed. Players can only watch.",
    }[door]


def set_asking(asks_for_rolls: bool) -> None:
    seats.change(lambda seating: seating._replace(asks_for_rolls=asks_for_rolls, asked=()))


def set_game_away(is_away: bool) -> str:
    seats.change(lambda seating: seating._replace(put_away_at=max(recencies().values()) if is_away else -1))
    return f"The game is {'off the screens, until its next move' if is_away else 'back on the screens'}."


def _also_theirs(seating: Seating, phone: str, name: str) -> list[str]:
    """Their characters of other games: those of their seat, and after a lost phone, those made along with this one."""
    seat = seating.seat_of(phone)
    makers = [phone, *(sheet.phone for sheet in seating.sheets if sheet.name.casefold() == name.casefold())]
    made = [sheet.name for sheet in seating.sheets if sheet.phone in makers]
    return [*(seat.names if seat else ()), *(each for each in made if not seating.holder_of(each))]


def sit(phone: str, typed: str) -> None:
    """Take the seat of one of the game's characters, or under any other name."""

    def seated(seating: Seating) -> Seating:
        seating.require_an_open_door()
        characters = in_play(seating).characters
        name = typed if typed in map(str.strip, characters) else seats.player_name(typed)
        in_this_game = set(map(str.casefold, characters))
        others = (each for each in _also_theirs(seating, phone, name) if each.casefold() not in in_this_game)
        return seating.with_seat(phone, [name, *others])

    seats.change(seated)


def leave(phone: str) -> None:
    seats.change(lambda seating: seating.without_seat(phone))


def free(name: str | None) -> str:
    """Free a seat, or with no name, all of them."""
    if name is None:
        seats.change(lambda seating: seating._replace(seats=()))
        return "Every seat is free."
    seats.change(lambda seating: seating.without_seat(seating.seat_called(name).phone))
    return "The seat is free."


def roll_in_the_open(typed: str, phone: str | None = None, once: str = "") -> OpenRoll:
    """Only dice, and never a table, whose rows are the GM's. With no `phone`, the GM rolls."""
    typed = seats.one_line(typed, "roll", LONGEST_DICE)
    dice = typed_dice.alone(typed) or typed_dice.among_words(typed)
    if not dice or not any(isinstance(piece, typed_dice.Roll) and piece.dice.size for piece in dice.pieces):
        raise refusal(f"'{clip(typed)}' has no dice in it.", "Type some, such as 2d6+1.")
    thrown = dice.throw(seeded(seed_or_new(None)))
    tap = f"{phone} {clip(once)}" if once else ""

    def with_the_roll(seating: Seating) -> Seating:
        game = in_play(seating)
        who = THE_GM if phone is None else seating.moving_seat(phone).name_among(game.characters)
        if tap and any(roll.once == tap for roll in seating.rolls):
            return seating
        outcome, shown = clip(thrown.outcome, _LONGEST_RESULT), clip(thrown.dice, _LONGEST_RESULT)
        roll = OpenRoll(who, typed, outcome, shown, (game.roll_mark, game.news_mark), tap)
        return seating._replace(rolls=(roll, *seating.rolls)[:_MOST_ROLLS])

    return seats.change(with_the_roll).rolls[0]


def take_back_a_roll(position: int = 0, seen: str | None = None) -> str:
    """Remove an open roll, counting from the latest. With `seen`, only if the seating is still at that revision."""
    taken: list[OpenRoll] = []

    def without_it(seating: Seating) -> Seating:
        if seen not in (None, seats.revision()):
            raise refusal("Something had just changed at the table, so that was not done.", "Look, and try again.")
        if position >= len(seating.rolls):
            raise refusal("There is no open roll to take back.")
        taken.append(seating.rolls[position])
        return seating._replace(rolls=seating.rolls[:position] + seating.rolls[position + 1 :])

    seats.change(without_it)
    return f"Taken back: {taken[0].text}."


def clear_the_rolls() -> None:
    seats.change(lambda seating: seating._replace(rolls=()))


def put_on_the_screen(spotlight: Spotlight) -> None:
    seats.change(lambda seating: seating._replace(spotlight=spotlight._replace(after=in_play(seating).shown_mark)))
