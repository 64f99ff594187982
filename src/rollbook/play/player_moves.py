"""Moves from a seat: a player's own, and the rolls that the GM's moves ask of them."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from rollbook.errors import RollbookError, clip, refusal
from rollbook.play import seats
from rollbook.play.moves import Move, Moves, R, Values, WhoRolls
from rollbook.play.referee import Referee
from rollbook.play.seats import AskedRoll, Seat, Seating


def _character(seat: Seat, referee: Referee) -> str:
    if not (character := seat.character_among(referee.characters())):
        raise refusal(f"{clip(seat.names[0])} is not in this game.", "Ask the GM to bring you in.")
    return character


def _who_rolls(move: Move, referee: Referee, values: Values) -> WhoRolls | None:
    return move.roller(referee, *(values[each.name] for each in move.parameters)) if move.roller else None


def _still_asked(moves: Moves[R], referee: R, asked: Sequence[AskedRoll]) -> tuple[AskedRoll, ...]:
    """Those that the move just made has left as the same roll, by the same character."""
    standing = []
    for each in asked:
        with suppress(RollbookError):  # the fight is over, say
            now = _who_rolls(moves.by_name[each.move], referee, each.values)
            if now and (now.who, now.occasion) == (each.who, each.occasion):
                standing.append(each._replace(revision=referee.saved.revision, purpose=now.purpose))
    return tuple(standing)


def make(moves: Moves[R], move: Move, phone: str, values: Values, revision: str) -> None:
    """Make one of a game's `of_players`."""

    def after_the_move(seating: Seating) -> Seating:
        seat = seating.moving_seat(phone)
        with moves.referee.moving(revision=revision) as referee:
            move.make(referee, values, _character(seat, referee))
        return seating._replace(asked=_still_asked(moves, referee, seating.asked_at(revision)))

    seats.change(after_the_move)


def make_or_ask(moves: Moves[R], move: Move, values: Values, revision: str) -> R:
    """Make a move of the GM's; or leave it waiting, if it has no die yet and that is a seated player's to roll."""
    seating, faces = seats.read(), values.get("dice")
    has_a_die = isinstance(faces, list) and any(face is not None for face in faces)
    with moves.referee.moving(revision=revision) as referee:
        roller = _who_rolls(move, referee, values) if seating.door == "open" else None
        seated = [seat.character_among(referee.characters()) for seat in seating.seats]
        to_ask = roller if roller and roller.who in seated and seating.asks_for_rolls and not has_a_die else None
        if to_ask:
            referee.resume()  # which puts it on the players' screens
        else:
            move.make(referee, values)

    def with_what_is_asked(now: Seating) -> Seating:
        others = [each for each in now.asked_at(revision) if not roller or each.who != roller.who]
        asked = () if referee.undone else _still_asked(moves, referee, others)
        if to_ask:
            asked += (AskedRoll(secrets.token_hex(4), referee.kind, revision, move.name, dict(values), *to_ask),)
        return now._replace(asked=asked)

    if to_ask or seating.asked_at(revision):
        seats.change(with_what_is_asked)
    return referee


def answer(moves: Moves[R], asked_id: str, dice: Sequence[int] | None, phone: str | None) -> None:
    """Make a move that waits for a die. With no `phone`, the GM rolls it."""

    def after_the_roll(seating: Seating) -> Seating:
        with moves.referee.moving() as referee:
            waiting = seating.asked_at(referee.saved.revision)
            asked = next((each for each in waiting if each.id == asked_id), None)
            if not asked or (phone is not None and asked.who != _character(seating.moving_seat(phone), referee)):
                raise refusal("Nobody is waiting for that roll any more.")
            moves.by_name[asked.move].make(referee, asked.values | {"dice": dice})
        return seating._replace(asked=_still_asked(moves, referee, [each for each in waiting if each != asked]))

    seats.change(after_the_roll)


def withdraw(asked_id: str) -> None:
    seats.change(lambda seating: seating._replace(asked=tuple(each for each in seating.asked if each.id != asked_id)))
