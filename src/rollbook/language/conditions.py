"""Conditions, such as `level over 3 and time is night`."""

import operator
import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from rollbook.dice.notation import Dice
from rollbook.dice.sums import parse_sum
from rollbook.errors import RollbookError, clip, refusal
from rollbook.language import english, styles
from rollbook.language.tag_words import slug

MAX_LENGTH = 1000
ORDERINGS: dict[str, Callable[[int, int], bool]] = {
    "over": operator.gt,
    "under": operator.lt,
    "at least": operator.ge,
    "at most": operator.le,
}
_COMPARISON = re.compile(r"(.+?) (?:(?:is )?(over|under|at least|at most)|(is not|is)) (.+)", re.IGNORECASE)
_JOINER = re.compile(r' (and|or) (?=(?:[^"]*"[^"]*")*[^"]*$)', re.IGNORECASE)  # one that is not between quotes
_HINT = "A condition compares with is, is not, over, under, at least or at most: 'level over 3 and time is night'."


class Comparison(NamedTuple):
    """A sum or name against a sum; or with `is` and `is not`, against any of some `words`."""

    left: Dice
    relation: str
    right: Dice | None = None
    words: tuple[str, ...] = ()


class Condition(NamedTuple):
    """It holds if all the comparisons of any one group do."""

    text: str
    groups: tuple[tuple[Comparison, ...], ...]

    @property
    def comparisons(self) -> list[Comparison]:
        return [comparison for group in self.groups for comparison in group]

    @property
    def sums(self) -> list[Dice]:
        return [dice for comparison in self.comparisons for dice in (comparison.left, comparison.right) if dice]


def comparable(text: str) -> str:
    """A text as `is` compares it: without its letter case, article or closing full stop."""
    return slug(english.split_article(styles.plain(text))[1].strip().rstrip("."))


@lru_cache(maxsize=1024)
def parse_condition(text: str) -> Condition:
    text = " ".join(text.split())
    if len(text) > MAX_LENGTH:
        raise refusal(f"This condition is over the limit of {MAX_LENGTH:,} characters.", "Split it up.")
    first, *rest = _JOINER.split(text)
    groups = [[_comparison(first)]]
    for joiner, clause in zip(rest[::2], rest[1::2], strict=True):
        last = groups[-1][-1]
        if joiner.lower() == "or" and last.words and not _COMPARISON.fullmatch(clause):  # `time is dawn or dusk`
            groups[-1][-1] = last._replace(words=(*last.words, *_words(clause)))
        elif joiner.lower() == "or":
            groups.append([_comparison(clause)])
        else:
            groups[-1].append(_comparison(clause))
    return Condition(text, tuple(map(tuple, groups)))


def _comparison(clause: str) -> Comparison:
    if not (match := _COMPARISON.fullmatch(clause)):
        raise refusal(f"'{clip(clause)}' is not a condition.", _HINT)
    left, ordering, equality, right = match.groups()
    if ordering:
        return Comparison(parse_sum(left), ordering.lower(), parse_sum(right))
    if re.search(r"\w\.\w|[(+*]| [-/] | mod |^\d*d\d", right) and not right.startswith('"'):
        with suppress(RollbookError):
            return Comparison(parse_sum(left), equality.lower(), parse_sum(right))
    return Comparison(parse_sum(left), equality.lower(), None, _words(right))


def _words(typed: str) -> tuple[str, ...]:
    words = [typed.strip('"')] if typed.startswith('"') else typed.rstrip(",").split(", ")
    return tuple(map(comparable, words))
