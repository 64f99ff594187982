"""Columns of die numbers: phrases that start with numbers, stand under one another, and count on."""

import re
from bisect import insort
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rollbook.dice.faces import Span
from rollbook.formats.layouts import cells, dice
from rollbook.formats.leads import lead_of
from rollbook.formats.readers.pdf.phrases import Phrase

_FURTHEST = 40  # between one number and the next, in sizes of their type
_FURTHEST_AFTER_A_SLIP = 8
_MOST_COLUMNS_OPEN = 80


class Mark(NamedTuple):
    """A row's die numbers. If its words follow in the same `phrase`, they are the `rest`."""

    phrase: Phrase
    numbers: str
    span: Span
    right: float
    rest: Phrase | None
    sign: str  # the punctuation after the numbers

    @property
    def y(self) -> float:
        return self.phrase.y

    @property
    def is_set_off(self) -> bool:
        """Whether more than a space says that the numbers are not part of the words."""
        return not self.rest or bool(self.sign) or self.span[0] != self.span[1]

    def is_aligned_with(self, other: "Mark") -> bool:
        left, right = self.phrase.left - other.phrase.left, self.right - other.right
        return min(abs(left), abs(right), abs(left + right) / 2) < 0.55 * self.phrase.size

    def is_styled_like(self, other: "Mark") -> bool:
        is_bold, other_is_bold = (bool(mark.rest and mark.rest.is_bold) for mark in (self, other))
        return (self.sign, is_bold) == (other.sign, other_is_bold) and abs(
            self.phrase.size - other.phrase.size
        ) < 0.25 * self.phrase.size


@dataclass
class NumberColumn:
    marks: list[Mark]

    @property
    def left(self) -> float:
        return min(mark.phrase.left for mark in self.marks)

    @property
    def right(self) -> float:
        return max(mark.right for mark in self.marks)

    @property
    def top(self) -> float:
        return self.marks[0].y

    @property
    def bottom(self) -> float:
        return self.marks[-1].y

    @property
    def size(self) -> float:
        return self.marks[0].phrase.size

    @property
    def spans(self) -> list[Span]:
        return [mark.span for mark in self.marks]

    @property
    def counts_on(self) -> bool:
        """Whether its numbers run as faces do, or in even steps as when a table is read across."""
        lows = [low for low, _ in self.spans]
        step = lows[1] - lows[0] if lows[1:] else 1
        is_even = 1 < step <= 6 and len(lows) > 1 and lows == list(range(lows[0], lows[-1] + 1, step))
        return cells.is_run(self.spans) or is_even

    def take_in_dashes(self, phrases: Sequence[Phrase]) -> None:
        """Add the rows that have a dash for their numbers, as they do where each of several columns has a die."""
        if self.is_a_list or all(low == high for low, high in self.spans):
            return
        left, right = self.left - self.size / 2, self.right
        dashes = [phrase for phrase in phrases if phrase.text in ("-", "–", "—") and phrase.overlaps(left, right)]
        top = self.top
        for dash in sorted(dashes, key=lambda dash: abs(dash.y - top)):
            if self.top - 2.5 * self.size < dash.y < self.bottom + 2.5 * self.size:
                nearest = min(self.marks, key=lambda mark: abs(mark.y - dash.y))
                insort(self.marks, Mark(dash, dash.text, nearest.span, dash.right, None, ""), key=lambda mark: mark.y)

    def header(self, phrases: Sequence[Phrase]) -> Phrase | None:
        """The phrase that stands over it, which is some way up if its first row is tall."""
        over = [phrase for phrase in phrases if 0 < self.top - phrase.y < 10 * self.size]
        left, right = self.left, self.right
        return max(
            (phrase for phrase in over if phrase.overlaps(left, right)), key=lambda phrase: phrase.y, default=None
        )

    @property
    def is_a_list(self) -> bool:
        """Whether its numbers are punctuated or typed with their words, and so have no cells of their own."""
        return bool(self.marks[0].sign or self.marks[0].rest)


def follows(before: Span, span: Span) -> bool:
    step = span[0] - before[1]
    return step == 1 or (
        span[0] % 10 == 1 and (step, before[1] % 10) in ((5, 6), (45, 6), (3, 8), (7, 4)) and span[0] > 20
    )


def runs_along(line: Sequence[Phrase]) -> list[list[Phrase]]:
    """Each run of three or more numbers or ranges that count on along a line."""
    runs: list[list[Phrase]] = []
    last = None
    for phrase in line:
        span = cells.span_of(phrase.text)
        if span and last and span[0] == last[1] + 1:
            runs[-1].append(phrase)
        elif span:
            runs.append([phrase])
        last = span
    return [run for run in runs if run[2:]]


def number_columns(phrases: Sequence[Phrase]) -> list[NumberColumn]:
    marks = sorted(filter(None, map(mark_of, phrases)), key=lambda mark: mark.y)
    marked = {mark.phrase for mark in marks}
    words = [phrase for phrase in phrases if phrase not in marked and not cells.is_blank(phrase.text)]
    rolls = [
        phrase
        for phrase in words
        if dice.DIE.fullmatch(phrase.text)
        or phrase.text.lower() == "roll"
        or (phrase.is_bold and dice.DIE.match(phrase.text))
    ]
    ones = [mark for mark in marks if mark.span[0] == 1][:_MOST_COLUMNS_OPEN]
    columns: list[NumberColumn] = []
    still_open: list[NumberColumn] = []
    for mark in marks:
        still_open = [column for column in still_open if mark.y - column.bottom < _FURTHEST * column.size]
        above = [
            column
            for column in still_open[-_MOST_COLUMNS_OPEN:]
            if mark.y - column.bottom > column.size / 2
            and mark.is_aligned_with(column.marks[-1])
            and not _has_a_header_between(column.marks[-1], mark, rolls)
            and not _is_in_the_next_table(column, mark, ones)
        ]
        above.sort(key=lambda column: (column.marks[-1].is_styled_like(mark), column.bottom), reverse=True)
        chosen = next((column for column in above if _counts_on(column, mark)), None)
        if not chosen and above and _is_a_slip(above[0], mark, words):
            chosen = above[0]
        if chosen:
            chosen.marks.append(_after(chosen.marks[-1], mark))
        else:
            if mark.is_set_off and mark.span[0] == 1:  # a new list starts, so the one above it has ended
                ended = [column for column in above if column.marks[-1].is_styled_like(mark)]
                still_open = [column for column in still_open if not any(column is other for other in ended)]
            columns.append(NumberColumn([mark]))
            still_open.append(columns[-1])
    return columns


def mark_of(phrase: Phrase) -> Mark | None:
    text = phrase.text
    if spans := cells.spans_of(text):
        sign = text[-1] if text[-1] in ".:)" else ""
        return Mark(phrase, text, (spans[0][0], spans[-1][1]), phrase.right, None, sign)
    lead = lead_of(text) if text[0].isdecimal() or text[0] in "([" else None
    if not lead or not lead.rest:
        return None
    before = text.removesuffix(lead.rest)
    sign = re.sub(r"\s", "", before.partition(lead.numbers)[2])
    right = phrase.left + 0.5 * phrase.size * len(before.strip())
    rest = phrase._replace(text=lead.rest, left=min(right + phrase.size / 4, phrase.right))
    return Mark(phrase, lead.numbers, lead.span, right, rest, sign)


def _after(last: Mark, mark: Mark) -> Mark:
    """A d10 shows its ten as 0."""
    if mark.span[0] in (0, 100) and mark.span[0] == mark.span[1] and last.span[1] == 9:
        return mark._replace(numbers="10", span=(10, 10))
    return mark


def _counts_on(column: NumberColumn, mark: Mark) -> bool:
    last = column.marks[-1]
    if abs(last.phrase.size - mark.phrase.size) > 0.3 * mark.phrase.size:
        return False
    if last.sign and not mark.is_set_off and len(column.marks) > 1:
        return False  # it is a wrapped line that happens to start with the next number
    return follows(last.span, _after(last, mark).span)


def _has_a_header_between(last: Mark, mark: Mark, rolls: Sequence[Phrase]) -> bool:
    return any(last.y < roll.y < mark.y and roll.overlaps(mark.phrase.left - 2, mark.right) for roll in rolls)


def _is_in_the_next_table(column: NumberColumn, mark: Mark, ones: Sequence[Mark]) -> bool:
    """Whether tables that are each set in several columns are stacked, so that a number only happens to be under others."""
    if len(column.marks) < 2 or mark.y - column.bottom < 1.8 * (column.bottom - column.marks[-2].y):
        return False
    return all(
        any(one.phrase.is_level_with(top.phrase) and one.right < top.phrase.left for one in ones)
        for top in (column.marks[0], mark)
    )


def _is_a_slip(column: NumberColumn, mark: Mark, words: Sequence[Phrase]) -> bool:
    """Whether a number that does not follow the last is in its column all the same."""
    last = column.marks[-1]
    is_alike = mark.is_styled_like(last) and (mark.is_set_off or len(column.marks) > 2)
    if not is_alike or mark.y - last.y > _FURTHEST_AFTER_A_SLIP * column.size:
        return False
    is_repeated = mark.span == last.span and last.span[0] < last.span[1]
    rises = mark.span[0] >= last.span[0] and (mark.span[0] > 1 or mark.span[1] > last.span[1] or is_repeated)
    counts_down = follows(mark.span, last.span) and column.marks[0].span >= last.span
    is_a_misprint = not mark.rest and not last.rest and mark.span[0] > 2 and len(column.marks) > 2
    if counts_down and mark.sign:
        return True
    if not (rises or counts_down or is_a_misprint):
        return False
    return not any(
        last.y + 1 < other.y < mark.y - 1 and other.left < mark.right - 2 < other.right + mark.phrase.size
        for other in words
    )
