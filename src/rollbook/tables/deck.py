"""Choosing a row: dealt like a card, or rolled like a die. Each way gives an index into the rows."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from math import floor

from rollbook.dice.faces import Faces
from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.tables.model import Row


class Deck:
    """Gives no row twice until all have been given. Heavier rows tend to come sooner."""

    def __init__(self, rows: Sequence[Row], random: RandomSource, dealt: Iterable[str] = ()) -> None:
        self._rows = rows
        self._random = random
        self._even = len({row.weight for row in rows}) == 1
        self.hand: dict[int, str] = {}  # the rows given to the latest result
        self.result = -1
        gone = set(dealt)
        self._pile = [index for index in self._shuffled() if rows[index].text not in gone] if gone else []

    def _shuffled(self) -> list[int]:
        weight = None if self._even else lambda index: self._rows[index].weight
        return shuffled(self._random, range(len(self._rows)), weight)[::-1]

    def deal(self, result: int) -> int:
        """The next row for the numbered result. A reshuffle puts that result's own rows at the bottom."""
        if result != self.result:
            self.result, self.hand = result, {}
        if not self._pile:
            self._pile = sorted(self._shuffled(), key=lambda index: index not in self.hand)
        index = self._pile.pop()
        self.hand[index] = self._rows[index].text
        return index


def by_weight(rows: Sequence[Row], random: RandomSource) -> Callable[[], int]:
    size = len(rows)
    if len({row.weight for row in rows}) == 1:
        return lambda: floor(random() * size)
    *bounds, total = accumulate(row.weight for row in rows)
    shares = [bound / total for bound in bounds]
    return lambda: bisect_right(shares, random())


def by_die(rows: Sequence[Row], faces: Faces, random: RandomSource, rolled: list[int]) -> Callable[[], int]:
    """Roll the table's own die, leaving the total in `rolled`. The rows are in order and cover every face."""
    starts = [row.span[0] for row in rows[1:] if row.span]
    roll = faces.dice.term.roll

    def choose() -> int:
        rolled[:] = [roll(random)]
        return bisect_right(starts, rolled[0])

    return choose
