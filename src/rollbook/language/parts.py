"""The parts of a text with tags.

These are plain classes because every roll imports them, and a NamedTuple or a dataclass takes far longer to define.
Every choice by a part's class is a `match` that ends in `assert_never`, so that mypy names each place that a new one needs.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, assert_never

from rollbook.dice.notation import Dice

if TYPE_CHECKING:
    from rollbook.language.conditions import Condition


class Selection:
    """How a tag chooses its row: `with` and `without` some row tags, `on` a total, or `plus` or `minus` a modifier."""

    def __init__(self) -> None:
        self.wanted: list[list[Parts]] = []  # a row must have a tag from each group
        self.unwanted: list[Parts] = []
        self.on: Dice | None = None
        self.modifier: Dice | None = None
        self.subtracts = False

    @property
    def row_tags(self) -> list[Parts]:
        return [*(tag for group in self.wanted for tag in group), *self.unwanted]


class Ref:
    """A row of a table, or a remembered name: `<A job.plural as boss>`. With a `number`: `<1d4 animal>`, `<3 of job>`."""

    def __init__(self, offset: int, path: str) -> None:
        self.offset = offset
        self.name, *steps = path.split(".")
        self.steps = tuple(steps)  # columns and forms
        self.article = ""
        self.capital = False
        self.remember = ""
        self.number: Dice | None = None
        self.different = False
        self.selection: Selection | None = None

    @property
    def all_steps(self) -> tuple[str, ...]:
        """Its columns and forms, and then its article and capital."""
        steps = self.steps
        if self.article:
            steps += (self.article,)
        if self.capital:
            steps += ("capital",)
        return steps

    @property
    def kept_steps(self) -> tuple[str, ...]:
        """The steps that choose what is remembered or counted. `<animal.plural as pet>` remembers the animal."""
        return self.steps[:-1] if self.steps[-1:] in (("plural",), ("bare",)) else self.steps

    def invents(self, columns: Collection[str] = ()) -> bool:
        """Whether it makes up a name, from a table with these columns. A column called `invented` comes first."""
        return self.steps[:1] == ("invented",) and "invented" not in map(str.casefold, columns)

    @property
    def needs_table(self) -> bool:
        """Whether it draws from the table of its name, even where that name is remembered."""
        return self.selection is not None or self.invents()


class Sum:
    """Dice or a sum: `<2d6>`, `<d6 + level as score>`, `<(price * 10).comma>`."""

    def __init__(self, offset: int, dice: Dice, remember: str = "", steps: tuple[str, ...] = ()) -> None:
        self.offset = offset
        self.dice = dice
        self.remember = remember
        self.steps = steps

    @property
    def is_plain_dice(self) -> bool:
        """Whether it has dice and no names, so that someone with no pack at hand could roll it."""
        return bool(self.dice.size) and not self.dice.names

    @property
    def is_constant(self) -> bool:
        return not self.dice.size and not self.dice.names


class Let:
    """`<let boss be ...>`; or if it `goes`, `<let boss go>`, which undoes the latest of those."""

    def __init__(self, offset: int, name: str, body: Parts, goes: bool = False) -> None:
        self.offset = offset
        self.name = name
        self.body = body
        self.goes = goes


class Choice:
    def __init__(self, offset: int, options: tuple[Parts, ...]) -> None:
        self.offset = offset
        self.options = options


class If:
    def __init__(self, offset: int, condition: Condition, then: Parts, otherwise: Parts) -> None:
        self.offset = offset
        self.condition = condition
        self.then = then
        self.otherwise = otherwise


Tag = Ref | Sum | Let | Choice | If
Part = str | Tag
Parts = tuple[Part, ...]


def inner(part: Part) -> list[Parts]:
    """The texts directly inside a tag."""
    match part:
        case str() | Sum():
            return []
        case Ref():
            return part.selection.row_tags if part.selection else []
        case Let():
            return [part.body]
        case Choice():
            return list(part.options)
        case If():
            return [part.then, part.otherwise]
        case _:
            assert_never(part)


def walk(parts: Parts) -> Iterator[Part]:
    """Every part, inner ones included, in the order in which they take effect."""
    for part in parts:
        for text in inner(part):
            yield from walk(text)
        yield part


def sums_in(part: Part) -> list[Dice]:
    """The dice and sums of one tag, not counting the tags inside it."""
    match part:
        case str() | Let() | Choice():
            return []
        case Ref():
            selecting = (part.selection.on, part.selection.modifier) if part.selection else ()
            return [dice for dice in (part.number, *selecting) if dice]
        case Sum():
            return [part.dice]
        case If():
            return part.condition.sums
        case _:
            assert_never(part)


def ref_said_by(part: Part) -> Ref | None:
    """The name whose value a tag says, if that is what it does."""
    match part:
        case Ref():
            return part
        case str() | Sum() | Let() | Choice() | If():
            return None
        case _:
            assert_never(part)


def refs_in(part: Part) -> list[Ref]:
    """Every name that one tag looks up: those in its sums, and then its own."""
    summed = [Ref(0, path) for dice in sums_in(part) for path in dice.names]
    return [*summed, own] if (own := ref_said_by(part)) else summed


def name_bound_by(part: Part) -> str:
    """The name to which a tag gives another meaning, if any."""
    match part:
        case str() | Choice() | If():
            return ""
        case Ref() | Sum():
            return part.remember
        case Let():
            return part.name
        case _:
            assert_never(part)


def name_let_go_by(part: Part) -> str:
    match part:
        case Let():
            return part.name if part.goes else ""
        case str() | Ref() | Sum() | Choice() | If():
            return ""
        case _:
            assert_never(part)


def whole_row(parts: Parts) -> Ref | None:
    """The one tag of a text that is nothing else, and so stands for a row with its columns."""
    only = ref_said_by(parts[0]) if len(parts) == 1 else None
    return only if only and not only.number else None
