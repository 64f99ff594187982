"""One result in the making: the names that it has bound, and the limits that make every roll halt."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from rollbook.dice.notation import Dice
from rollbook.errors import RollbookError, refusal
from rollbook.language import styles, traces
from rollbook.language.values import Thing, Value
from rollbook.rolling.chooser import Chooser
from rollbook.rolling.deck import Deck

if TYPE_CHECKING:
    from rollbook.maps.chart import Chart

MAX_DRAWS = 10_000
MAX_CHARACTERS = 100_000
CHARACTERS_A_STEP = 16  # reading or reshaping a long text is work too
ROWS_A_STEP = 20  # and so is looking through a table
MAX_NESTING = 150
MAX_STEPS = 1_000_000
_LONGEST_NOTE = 200

DRAWS = f"{MAX_DRAWS:,} draws"
CHARACTERS = f"{MAX_CHARACTERS:,} characters"
NESTING = f"{MAX_NESTING} tables deep"
STEPS = f"{MAX_STEPS:,} tags and dice"

Draw = Callable[[], Value]
TextDraw = Callable[[], str]  # quicker, where only the words are needed


def over(limit: str) -> RollbookError:
    return refusal(
        f"This result is over the limit of {limit}.",
        "Look for a table that keeps rolling itself, or a very large count.",
        kind="limit",
    )


class Run:
    """The state of one result: its names and budgets. It is reused for the next, because every compiled text holds on to it."""

    __slots__ = (
        "chart",
        "chooser",
        "depth",
        "drawn",
        "draws_left",
        "earlier",
        "early",
        "explains",
        "fixed",
        "inputs",
        "inputs_read",
        "lists",
        "met",
        "names",
        "number",
        "steps_left",
        "things",
        "unfinished",
        "used_a_secret",
        "why",
    )

    def __init__(self, chooser: Chooser, explains: bool) -> None:
        self.chooser = chooser
        self.explains = explains
        self.names: dict[str, Value] = {}
        self.earlier: dict[str, list[Value]] = {}  # by name: what each `let` of it has hidden
        self.inputs: dict[tuple[str, str], Value] = {}  # by pack and name: those that this result has read
        self.inputs_read: dict[tuple[str, str], Value] = {}  # and those that the latest field read
        self.lists: list[dict[Deck, set[int]]] = []  # those being drawn, outermost first: the rows dealt to each
        self.why: list[str] = []
        self.drawn: list[tuple[str, str]] = []  # when it explains: the table and row of each draw
        self.number = 0
        self.begin({})

    def begin(self, fixed: Mapping[str, Value]) -> None:
        """Start a result. The `fixed` names cannot be bound again."""
        self.fixed = fixed
        self.chart: Chart | None = None  # the map of what was asked for, once that is rolled
        self.early: Mapping[str, Value] = {}  # the fixed names that are fields which a generator has yet to reach
        self.things: list[Thing] = []  # those that it has made
        self.unfinished: list[Thing] = []  # and those that it is making, outermost first
        self.met: list[set[str]] = [set()]  # the known things that it has used, and then those of each unfinished text
        self.used_a_secret = False  # whether the latest field's sums or conditions did
        self.names.clear()
        self.inputs.clear()
        self.earlier.clear()
        if fixed:
            self.names.update(fixed)
        self.number += 1
        self.depth = 0
        self.draws_left = MAX_DRAWS + 1  # what was asked for is not itself one of its draws
        self.steps_left = MAX_STEPS
        if self.explains:
            self.why, self.drawn = [], []

    def let_go(self, name: str) -> None:
        """Give a name back the meaning that it had before its latest `let`."""
        if self.earlier.get(name):
            self.names[name] = self.earlier[name].pop()
        elif name not in self.fixed:
            self.names.pop(name, None)

    def spend(self, steps: int, draws: int = 0) -> None:
        self.steps_left -= steps
        self.draws_left -= draws
        if self.draws_left < 0 or self.steps_left < 0:
            raise over(DRAWS if self.draws_left < 0 else STEPS)

    def total(self, dice: Dice) -> int:
        if not self.explains or dice.text.isdecimal():
            return self.chooser.total(dice)
        shown: list[str] = []
        total = self.chooser.total(dice, shown)
        self.note(f"{dice.text}: {''.join(shown)} = {total}")
        return total

    def worked_with(self, value: Value) -> Value:
        """A value that a sum, a condition or a choice of rows depends on, and so cannot hold unrolled dice."""
        if traces.is_secret(value.text):
            self.used_a_secret = True
        if self.chooser.unrolled:
            self.chooser.unrolled.require_rolled(value.text)
        return value

    def note(self, line: str) -> None:
        if self.explains:
            self.why.append("  " * self.depth + styles.plain(line[:_LONGEST_NOTE]))
