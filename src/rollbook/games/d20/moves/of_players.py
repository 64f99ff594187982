"""What a player may do from their own seat in the d20 game. Bonuses, admitted skills and made-up prices are the GM's."""

from collections.abc import Mapping, Sequence

from rollbook.errors import refusal
from rollbook.games.d20.moves import party
from rollbook.games.d20.moves.shared import DICE
from rollbook.games.d20.namesakes import find_label
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules.dice import SIDES, require_dice
from rollbook.games.d20.rules.fight import STANDING
from rollbook.play.moves import Move
from rollbook.play.parameters import Parameter
from rollbook.play.seats import LONGEST_NAME, one_line

LONGEST_DEED = 200
MOST_CHOICES = 60  # in one form, since each is checked against every row of its kind


def _require_their_turn(referee: D20Referee, who: str) -> None:
    if referee.current.result:
        raise refusal("The fight is over.", "The GM ends it.")
    if referee.fighter(who) != referee.current.turn:
        raise refusal(f"It is {referee.current.fighters[referee.current.turn].name}'s turn.")


def _attack(
    referee: D20Referee, who: str, target: str, ranged: bool | None, is_extra: bool, dice: Sequence[int] | None
) -> None:
    if not is_extra:
        _require_their_turn(referee, who)
    elif who not in referee.extra_attackers():
        raise refusal(f"{who} has no extra attack to make now.")
    is_a_duel = all(fighter.player for fighter in referee.current.fighters)
    if dice is not None:
        require_dice(dice, 1, "An attack")
        dice = [*dice, referee.roll(SIDES)] if is_a_duel else dice  # nobody says what their opponent rolled
    referee.attack(target, ranged, dice, side="players" if is_a_duel else "enemies", extra_by=who if is_extra else None)


def _recover(referee: D20Referee, who: str, dice: Sequence[int] | None) -> None:
    _require_their_turn(referee, who)
    referee.recover(dice)


def _move(referee: D20Referee, who: str) -> None:
    _require_their_turn(referee, who)
    referee.move()


def _pass(referee: D20Referee, who: str, doing: str) -> None:
    _require_their_turn(referee, who)
    referee.skip(one_line(doing, "action", LONGEST_DEED), is_a_players_own=True)


def _draw(referee: D20Referee, who: str, target: str) -> None:
    _require_their_turn(referee, who)
    referee.draw(target, "enemies")


def _spend(
    referee: D20Referee, who: str, points: Mapping[str, int], abilities: Sequence[str], talents: Sequence[str]
) -> None:
    if len(points) + len(abilities) + len(talents) > MOST_CHOICES:
        raise refusal(f"That is over the limit of {MOST_CHOICES} things at once.", "Spend some, and then the rest.")
    by_name = {one_line(name, "skill", LONGEST_NAME): number for name, number in points.items() if number}
    party.spend(referee, who, by_name, abilities, talents)


def _use(referee: D20Referee, who: str, name: str) -> None:
    member = referee.living(who)[1]
    labels, usable = member.labels(), [*member.character.abilities, *member.character.items]
    feature = usable[find_label(name, [*labels.abilities, *labels.items], "ability or item")]
    if fighter := referee.fighter_of(member):
        if fighter.state != STANDING:
            raise refusal(f"{who} is not standing.")
        if not feature.reaction:
            _require_their_turn(referee, who)
    referee.use(who, name)


_TARGET = Parameter("target", "text", "A fighter's name.", required=True)
_THING = Parameter("name", "text", "The name of the thing.", required=True)

MOVES = [
    Move(
        "attack",
        "Attack, on their own turn or with an extra attack that is on offer.",
        _attack,
        [
            _TARGET,
            Parameter("ranged", "either", "Left out, whichever is better from where they stand.", "--ranged/--melee"),
            Parameter("extra", "tick", "It is the extra attack.", "--extra"),
            DICE,
        ],
    ),
    Move("recover", "A Wounded player's only action.", _recover, [DICE]),
    Move("move", "Change zone, as the turn's action.", _move),
    Move("pass", "Spend the action on anything else.", _pass, [Parameter("text", "words", "What.", default="")]),
    Move("draw", "Draw a far target into melee.", _draw, [_TARGET]),
    Move("use", "Pay for one of their own abilities or items.", _use, [_THING]),
    Move("procure", "Turn out to have brought something, at its listed price.", D20Referee.procure, [_THING]),
    Move("spend", "Spend what a level gave.", _spend, party.GAINS),
]
