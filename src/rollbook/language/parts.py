"""The parts of a text with tags.

These are plain classes because every roll imports them, and a NamedTuple or a dataclass takes far longer to define.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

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
    def needs_table(self) -> bool:
        """Whether it draws from the table of its name, even where that name is remembered."""
        return self.selection is not None or self.steps[:1] == ("invented",)


class Sum:
    """Dice or a sum: `<2d6>`, `<d6 + level as score>`, `<(price * 10).comma>`."""

    def __init__(self, offset: int, dice: Dice, remember: str = "", steps: tuple[str, ...] = ()) -> None:
        self.offset = offset
        self.dice = dice
        self.remember = remember
        self.steps = steps


class Let:
    """`<let boss be ...>`; or if it `goes`, `<let boss go>`, which undoes the latest of those."""

    def __init__(self, name: str, body: Parts, goes: bool = False) -> None:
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
    if isinstance(part, Let):
        return [part.body]
    if isinstance(part, Choice):
        return list(part.options)
    if isinstance(part, If):
        return [part.then, part.otherwise]
    if isinstance(part, Ref) and part.selection:
        return part.selection.row_tags
    return []


def walk(parts: Parts) -> Iterator[Part]:
    """Every part, inner ones included, in the order in which they take effect."""
    for part in parts:
        for text in inner(part):
            yield from walk(text)
        yield part


def sums_in(part: Part) -> list[Dice]:
    """The dice and sums of one tag, not counting the tags inside it."""
    if isinstance(part, Sum):
        return [part.dice]
    if isinstance(part, If):
        return part.condition.sums
    if isinstance(part, Ref):
        selecting = (part.selection.on, part.selection.modifier) if part.selection else ()
        return [dice for dice in (part.number, *selecting) if dice]
    return []


def name_bound_by(part: Part) -> str:
    if isinstance(part, Let):
        return part.name
    return part.remember if isinstance(part, Ref | Sum) else ""


def whole_row(parts: Parts) -> Ref | None:
    """The one tag of a text that is nothing else, and so stands for a row with its columns."""
    only = parts[0] if len(parts) == 1 else None
    return only if isinstance(only, Ref) and not only.number else None
