"""One result in the making: the names that it has bound, and the limits that make every roll halt."""

from collections.abc import Callable, Mapping

from rollbook.dice.randomness import RandomSource
from rollbook.errors import RollbookError, refusal
from rollbook.tables.values import Value

MAX_DRAWS = 10_000
MAX_CHARACTERS = 100_000
MAX_NESTING = 150
MAX_STEPS = 1_000_000

DRAWS = f"{MAX_DRAWS:,} draws"
CHARACTERS = f"{MAX_CHARACTERS:,} characters"
NESTING = f"{MAX_NESTING} tables deep"
STEPS = f"{MAX_STEPS:,} tags and dice"

Draw = Callable[[], Value]


def over(limit: str) -> RollbookError:
    return refusal(
        f"This result is over the limit of {limit}.",
        "Look for a table that keeps rolling itself, or a very large count.",
    )


class Run:
    """It is reused for each result, because every compiled text holds on to it. `given` names cannot be bound again."""

    __slots__ = ("depth", "draws_left", "explains", "given", "names", "number", "random", "steps_left", "why")

    def __init__(self, random: RandomSource, explains: bool) -> None:
        self.random = random
        self.explains = explains
        self.names: dict[str, Value] = {}
        self.number = 0
        self.begin({})

    def begin(self, given: Mapping[str, Value]) -> None:
        self.given = given
        self.names.clear()
        self.names.update(given)
        self.number += 1
        self.depth = 0
        self.draws_left = MAX_DRAWS + 1  # what was asked for is not itself one of its draws
        self.steps_left = MAX_STEPS
        self.why: list[str] = []

    def note(self, line: str) -> None:
        self.why.append("  " * self.depth + line[:200])
