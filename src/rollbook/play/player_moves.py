"""Moves from a seat: a player's own, and the rolls that the GM's moves ask of them."""

from collections.abc import Sequence

from rollbook.errors import clip, refusal
from rollbook.play import seats
from rollbook.play.moves import Move, Moves, R, Values
from rollbook.play.referee import Referee, require_at
from rollbook.play.seats import AskedRoll, Seat, Seating


def moving_seat(seating: Seating, phone: str) -> Seat:
    """A phone's seat, if it may do anything now."""
    seat = seating.seat_of(phone)
    if seating.door != "open":
        raise refusal("The GM has turned players' moves off.")
    if not seat:
        raise refusal("You have no seat.", "Tap your name first.")
    return seat


def _character(seat: Seat, referee: Referee) -> str:
    if not (character := seat.character_among(referee.characters())):
        raise refusal(f"{clip(seat.names[0])} is not in this game.", "Ask the GM to bring you in.")
    return character


def make(moves: Moves[R], move: Move, phone: str, values: Values, revision: str) -> None:
    """Make one of a game's `of_players`. A roll that the GM has asked for outlasts it."""

    def after_the_move(seating: Seating) -> Seating:
        seat = moving_seat(seating, phone)
        with moves.referee.moving(revision=revision) as referee:
            move.make(referee, values, _character(seat, referee))
        if asked := seating.asked_at(revision):
            return seating._replace(asked=asked._replace(revision=referee.saved.revision))
        return seating

    seats.change(after_the_move)


def ask_for_the_roll(moves: Moves[R], move: Move, values: Values, revision: str) -> AskedRoll | None:
    """Leave a move of the GM's waiting, if it has no die yet and that is a seated player's to roll."""
    seating = seats.read()
    faces = values["dice"] if isinstance(values["dice"], list) else []
    if (
        not move.roller
        or any(face is not None for face in faces)
        or seating.door != "open"
        or not seating.asks_for_rolls
    ):
        return None
    with moves.referee.reading() as referee:
        require_at(revision, referee.saved.revision)
        roller = move.roller(referee, *(values[each.name] for each in move.parameters))
        seated = [seat.character_among(referee.characters()) for seat in seating.seats]
    if not roller or roller.who not in seated:
        return None
    asked = AskedRoll(referee.kind, revision, move.name, dict(values), roller.who, roller.purpose)
    return seats.change(lambda seating: seating._replace(asked=asked)).asked


def answer(moves: Moves[R], dice: Sequence[int] | None, revision: str, phone: str | None) -> None:
    """Make the move that waits for a die. With no `phone`, the GM rolls it."""

    def after_the_roll(seating: Seating) -> Seating:
        with moves.referee.moving(revision=revision) as referee:
            asked = seating.asked_at(revision)
            if not asked or (phone is not None and asked.who != _character(moving_seat(seating, phone), referee)):
                raise refusal("The GM is not waiting for that roll.")
            moves.by_name[asked.move].make(referee, asked.values | {"dice": dice})
        return seating._replace(asked=None)

    seats.change(after_the_roll)
