"""Every choice that a roll makes. `odds/exact.py` has a subclass that tries each in turn, where this one leaves it to chance."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from math import floor
from typing import TYPE_CHECKING

from rollbook.dice.notation import Dice
from rollbook.dice.randomness import RandomSource
from rollbook.language.model import Row
from rollbook.rolling.deck import Deck

if TYPE_CHECKING:
    from rollbook.rolling.unrolled import UnrolledDice

MOST_ODDS_STEPS = 200_000
INVENTED = "~"  # what a made-up name is asked for as
INPUT = "?"  # and before its name, an input that is left to chance
Pick = Callable[[], int]  # gives a position


class Chooser:
    by_chance = True
    is_taped = False  # if it is, the texts carry traces too
    unrolled: "UnrolledDice | None" = None  # if set, dice tags stay dice where they can

    def __init__(self, random: RandomSource) -> None:
        self._random = random

    @property
    def random(self) -> RandomSource:
        """Chance itself, for what cannot be put as a choice among a few."""
        return self._random

    def evenly(self, size: int) -> Pick:
        random = self._random
        return lambda: floor(random() * size)

    def by_weight(self, weights: Sequence[float], rows: Iterable[Row] = ()) -> Pick:
        """`rows` are those that have these weights, if rows do."""
        if len(set(weights)) == 1:
            return self.evenly(len(weights))
        *bounds, total = accumulate(weights)
        shares, random = [bound / total for bound in bounds], self._random
        return lambda: bisect_right(shares, random())

    def total(self, dice: Dice, shown: list[str] | None = None) -> int:
        return dice.term.roll(self._random, shown)

    def look_through(self, options: int) -> None:
        """Take note of work that a choice needed. It matters only where every way of rolling is tried."""

    def words(self, asked_as: str, choose: Callable[[], str]) -> str:
        """Words that `choose` comes to by choices of its own, which matter only for what they give."""
        return choose()

    def ways(self, dice: Dice) -> dict[int, int]:
        """The ways to roll each total, by which rows are weighed where not every total has one."""
        from rollbook.dice.odds import ways

        return ways(dice, steps=MOST_ODDS_STEPS)

    def deck(self, rows: Sequence[Row], dealt: Iterable[str] = ()) -> Deck:
        return Deck(rows, self._random, dealt)
