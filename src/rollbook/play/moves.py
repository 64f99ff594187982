"""A game's moves, declared once. Each one's command, its address on the page and its API call all come from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from rollbook.errors import RollbookError, refusal
from rollbook.play.house_rules import RuleChoice
from rollbook.play.parameters import Parameter
from rollbook.play.referee import Referee

R = TypeVar("R", bound=Referee)
Values = Mapping[str, object]  # by the name of a parameter


class WrongCallError(RollbookError):
    """A start that was not told who plays, or was told in two ways. For a command, that is a usage error."""


class WhoRolls(NamedTuple):
    """The character whose die a move of the GM's takes, and what it is for, in words that players may see."""

    who: str
    purpose: str
    occasion: str = ""  # what tells it from a later roll of the same kind


@dataclass(frozen=True)
class Move:
    """One move. `call` is given the referee, and then the value of each parameter, in their order."""

    name: str
    help: str
    call: Callable[..., object]
    parameters: Sequence[Parameter] = ()
    shows: Literal["nothing", "next", "board"] = "next"  # what its command prints after the story
    roller: Callable[..., WhoRolls | None] | None = None  # called as `call` is, if a player could roll its `dice`

    def checked(self, given: Values, spell: Callable[[Parameter], str]) -> Values:
        """A value for every parameter. One that could have no effect is refused, under the name that `spell` gives."""
        values = {each.name: each.checked(given.get(each.name)) for each in self.parameters}
        by_name = {each.name: each for each in self.parameters}
        present = [name for name, each in by_name.items() if each.is_given(given.get(name))]
        for parameter in (by_name[name] for name in present):
            reasons = [f"with {spell(by_name[name])}" for name in parameter.not_with if name in present]
            if parameter.only_with and parameter.only_with not in present:
                reasons.append(f"without {spell(by_name[parameter.only_with])}")
            if reasons:
                raise refusal(f"{spell(parameter)} has no effect {reasons[0]}.", "Leave it out.")
        return values

    def make(self, referee: Referee, values: Values, *first: object) -> object:
        """Make the move with checked values, after any that come `first`."""
        return self.call(referee, *first, *(_rolled(referee, each, values[each.name]) for each in self.parameters))


def _rolled(referee: Referee, parameter: Parameter, value: object) -> object:
    """A value, with any dice that are missing among real ones rolled."""
    if parameter.kind == "dice" and parameter.highest and isinstance(value, list):
        return [referee.roll(parameter.highest) if face is None else face for face in value]
    return value


def real_dice(sides: int) -> Parameter:
    return Parameter("dice", "dice", "Your real dice, such as 5,2. Left out, Rollbook rolls.", "--dice", highest=sides)


_SHARED = (
    Move(
        "undo",
        "Take back the last step, or several.",
        Referee.undo,
        [Parameter("steps", "number", "How many steps.", default=1, lowest=1)],
    ),
    Move(
        "note",
        "Add a note to the log.",
        Referee.note,
        [Parameter("text", "words", "The note.", metavar="WORDS...", required=True)],
        shows="nothing",
    ),
)


@dataclass(frozen=True)
class Moves(Generic[R]):
    """All that can be done in a game. The call of `start` is given the house rules, before its own values.

    `of_players` are all that can be done from a seat. Their calls are first given the name of that seat's character,
    and refuse whatever the rules leave to another.
    """

    referee: type[R]
    start: Move
    own: Sequence[Move]
    of_players: Sequence[Move] = ()

    @property
    def by_name(self) -> dict[str, Move]:
        """The moves of a game that has begun: its own, and those that every game has."""
        return {move.name: move for move in (*self.own, *_SHARED)}

    def begin(
        self,
        values: Values,
        house: RuleChoice,
        name: str | None = None,
        seed: str | None = None,
        packs: Sequence[str] = (),
        revision: str | None = None,
    ) -> R:
        """Start and save a game. Gives its referee, for reading."""
        rules = house.values(self.referee.kind)
        with self.referee.starting(name, seed, packs, revision) as referee:
            self.start.make(referee, values, rules)
        return referee
