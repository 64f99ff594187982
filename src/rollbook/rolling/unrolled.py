"""Leaving dice in a result as dice, for another tool to roll or for odds that would be too many to list."""

import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from rollbook.dice.odds import ways
from rollbook.dice.sums import parse_sum
from rollbook.errors import RollbookError
from rollbook.language.marks import DICE_END, DICE_START
from rollbook.language.model import Row
from rollbook.language.parts import Sum

T = TypeVar("T")
_STAND_IN = re.compile(f"{DICE_START}([0-9]+){DICE_END}")
_MOST_ATTEMPTS = 20
_MOST_ODDS_STEPS = 20_000


class _TotalNeededError(Exception):
    """Dice that were left unrolled must be rolled after all."""


class UnrolledDice:
    """Gives a stand-in for each dice tag, and afterwards writes its dice as `spell` does.

    A tag cannot stay dice if its total is worked with, or is said twice. That shows only while rolling, so
    `attempt` then starts again, with that tag rolled.
    """

    def __init__(self, spell: Callable[[str], str]) -> None:
        self.spell = spell
        self._rolled: set[Hashable] = set()
        self._rolls_all = False
        self._left: list[tuple[Hashable, Sum]] = []  # by the number in its stand-in: a tag's place, and the tag

    def attempt(self, work: Callable[[], T]) -> T:
        """What some rolling gives, with as many of its dice left as can be."""
        self._rolled, self._rolls_all = set(), False
        for _ in range(_MOST_ATTEMPTS):
            self._left = []
            with suppress(_TotalNeededError):
                return work()
        self._left, self._rolls_all = [], True
        return work()

    def stand_in(self, tag: Sum, row: Row) -> str | None:
        """What a tag says for now; None if it must be rolled."""
        place = (row.place, row.text, tag.offset)
        if self._rolls_all or place in self._rolled or not can_stay_dice(tag):
            return None
        self._left.append((place, tag))
        return f"{DICE_START}{len(self._left) - 1}{DICE_END}"

    def _numbers_in(self, text: str) -> list[int]:
        return [number for number in map(int, _STAND_IN.findall(text)) if number < len(self._left)]

    def _roll_after_all(self, numbers: list[int]) -> None:
        if numbers:
            self._rolled.update(self._left[number][0] for number in numbers)
            raise _TotalNeededError

    def require_rolled(self, text: str) -> None:
        """Say that a text is about to be worked with."""
        self._roll_after_all(self._numbers_in(text))

    def written(self, result: str) -> str:
        """A whole result, with dice for its stand-ins."""
        numbers = sorted(self._numbers_in(result))
        self._roll_after_all([number for number, after in pairwise(numbers) if number == after])
        said = {str(number): self.said(self._left[number][1]) for number in numbers}
        self._left = []
        return _STAND_IN.sub(lambda found: said.get(found[1], ""), result)

    def said(self, tag: Sum) -> str:
        return ("+" if "signed" in tag.steps else "") + self.spell(tag.dice.text)


def can_stay_dice(tag: Sum) -> bool:
    """Whether a tag says the same as its dice would. Only the commas in a large number are lost."""
    if not tag.is_plain_dice or not {"comma", "signed"}.issuperset(tag.steps):
        return False
    return "signed" not in tag.steps or _is_never_negative(tag.dice.text)


@lru_cache(maxsize=1024)
def _is_never_negative(dice: str) -> bool:
    try:
        return min(ways(parse_sum(dice), steps=_MOST_ODDS_STEPS)) >= 0
    except RollbookError:
        return False
