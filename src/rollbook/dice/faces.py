"""The faces that a table's die can show, and ranges of them as people write them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate

from rollbook.dice.notation import Dice
from rollbook.dice.terms import Pool

Span = tuple[int, int]
OPEN = 10**15  # the missing end of "16+" or "3 or less"

_MAX_STEPS = 200_000  # a table's odds are worked out each time that it is rolled
_NUMBER = r"(-?\d{1,9})"
_BOTH = rf"(?a){_NUMBER}(?: ?(?:--?|to|\.\.\.?) ??{_NUMBER})?"  # these are compiled when first used
_UP = rf"(?a){_NUMBER} ?(?:\+|or (?:more|higher|above))|(?:>=|≥) ?{_NUMBER}"
_DOWN = rf"(?a){_NUMBER} ?or (?:less|lower|below|fewer)|(?:<=|≤) ?{_NUMBER}"
_LONGEST_RANGE, _MOST_NAMED = 40, 30
_DASHES = str.maketrans("‐‑‒–—−", "------")


def read_span(text: str) -> Span | None:
    """A range as it is typed: `3`, `2-4`, `96–00`, `16+` or `3 or less`; None for anything else."""
    if len(text) > _LONGEST_RANGE:
        return None
    text = " ".join(text.lower().translate(_DASHES).split())
    if match := re.fullmatch(_BOTH, re.sub(r"^(-\d+)--", r"\1 to -", text)):
        low, high = match[1], match[2] or match[1]
        # Percentile dice show their top face as zeros.
        top = 10 ** len(high) if len(high) > 1 and not high.strip("0") else int(high)
        return (top if low == high else int(low)), top
    if match := re.fullmatch(_UP, text):
        return int(match[1] or match[2]), OPEN
    if match := re.fullmatch(_DOWN, text):
        return -OPEN, int(match[1] or match[2])
    return None


def write_span(span: Span, dash: str = "-") -> str:
    low, high = span
    if high == OPEN:
        return f"{low}+"
    if low == -OPEN:
        return f"{high} or less"
    return str(low) if low == high else f"{low}{dash if low >= 0 else ' to '}{high}"


def name_faces(spans: Iterable[Span]) -> str:
    """Faces for a message: "face 7", "faces 3, 4, 10-15"."""
    words = [f"{low}, {high}" if high == low + 1 else write_span((low, high)) for low, high in spans]
    listed = ", ".join(words[:_MOST_NAMED]) + (" and more" if len(words) > _MOST_NAMED else "")
    return f"face {listed}" if listed.lstrip("-").isdigit() else f"faces {listed}"


class Faces:
    """Every total of some dice, in order, with the ways to roll it."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        term = dice.term
        self.values: Sequence[int]
        self._below: Sequence[int]
        if isinstance(term, Pool) and term.size == term.keep == 1 and not term.explodes:
            self.values, self._below = term.faces, range(len(term.faces) + 1)
        else:
            from rollbook.dice.odds import ways

            counts = ways(dice, steps=_MAX_STEPS)
            self.values, self._below = list(counts), list(accumulate(counts.values(), initial=0))

    @property
    def even(self) -> bool:
        """Whether every face is as likely as any other."""
        return self._below[-1] == len(self.values)

    def positions(self, span: Span) -> range:
        return range(bisect_left(self.values, span[0]), bisect_right(self.values, span[1]))

    def span(self, positions: range) -> Span:
        return self.values[positions[0]], self.values[positions[-1]]

    def ways(self, span: Span) -> int:
        inside = self.positions(span)
        return self._below[inside.stop] - self._below[inside.start]

    def cannot_roll(self, span: Span) -> list[Span]:
        """The faces at either end of a range that these dice never show."""
        inside = self.positions(span)
        if not inside:
            return [span]
        if self.dice.explodes:
            return []
        (low, high), (first, last) = span, self.span(inside)
        ends = [(low, first - 1)] if -OPEN < low < first else []
        return [*ends, (last + 1, high)] if last < high < OPEN else ends

    def skips(self, span: Span) -> list[Span]:
        """Those of `cannot_roll` that lie between the dice's lowest and highest, such as 17 on a d66."""
        return [(low, high) for low, high in self.cannot_roll(span) if self.values[0] < low and high < self.values[-1]]

    def survey(self, spans: Sequence[Span]) -> tuple[list[Span], list[tuple[int, Span]]]:
        """The gaps among some ranges, and the overlaps, each with the index of its later range."""
        gaps, overlaps, covered = [], [], 0
        for index in sorted(range(len(spans)), key=spans.__getitem__):
            if inside := self.positions(spans[index]):
                if inside.start > covered:
                    gaps.append(self.span(range(covered, inside.start)))
                elif inside.start < covered:
                    overlaps.append((index, self.span(range(inside.start, min(covered, inside.stop)))))
                covered = max(covered, inside.stop)
        if covered < len(self.values):
            gaps.append(self.span(range(covered, len(self.values))))
        return gaps, overlaps


def survey_totals(spans: Sequence[Span]) -> tuple[list[Span], list[tuple[int, Span]]]:
    """As `Faces.survey`, but over every whole number from the lowest range to the highest."""
    gaps, overlaps = [], []
    covered = min(spans)[0] - 1
    for index in sorted(range(len(spans)), key=spans.__getitem__):
        low, high = spans[index]
        if low > covered + 1:
            gaps.append((covered + 1, low - 1))
        elif low <= covered:
            overlaps.append((index, (low, min(covered, high))))
        covered = max(covered, high)
    return gaps, overlaps


def gaps_and_overlaps(spans: Sequence[Span], faces: Faces | None) -> tuple[list[Span], list[tuple[int, Span]]]:
    """Those among a die's own faces, if it has any, and beyond them, where only a modifier reaches."""
    gaps, overlaps = survey_totals(spans)
    if not faces:
        return gaps, overlaps
    own_gaps, _ = faces.survey(spans)
    beyond = [gap for gap in gaps if gap[1] < faces.values[0] or gap[0] > faces.values[-1]]
    return sorted([*own_gaps, *beyond]), overlaps
