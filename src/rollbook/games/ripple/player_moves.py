"""What a player may do from their own seat in Ripple-Effect."""

from collections.abc import Sequence

from rollbook.errors import refusal
from rollbook.games.ripple import rules
from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.rules import ACTIONS, SIDES, Action
from rollbook.play.moves import Move, real_dice
from rollbook.play.parameters import Parameter

ACTION = Parameter("action", "choice", "The action to take.", required=True, choices=ACTIONS)


def _require_their_turn(referee: RippleReferee, who: str) -> None:
    rules.require_playing(referee.game)
    if referee.seat_of(who) != referee.game.turn:
        raise refusal(f"It is {referee.travelers[referee.game.turn].name}'s turn.")


def _act(referee: RippleReferee, who: str, action: Action, dice: Sequence[int] | None) -> None:
    _require_their_turn(referee, who)
    referee.act(action, dice)


def _end(referee: RippleReferee, who: str) -> None:
    _require_their_turn(referee, who)
    if referee.game.needs_totem:
        raise refusal("A turn begins with its Totem action.", "Only the GM can end it before that.")
    referee.end()


MOVES = [
    Move("act", "Take an action, on their own turn.", _act, [ACTION, real_dice(SIDES)]),
    Move("end", "End their own turn.", _end),
]
