"""The body of a table: the words beside a column of numbers, sorted into rows and cells."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.readers.pdf.numbers import Mark, NumberColumn
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of, usual_size

_TALLEST_HALF_ROW = 10  # in sizes of its type
_NARROWEST_TO_WRAP = 8
_LINE_OF_PROSE = 35


class Extent(NamedTuple):
    left: float
    right: float


class Row(NamedTuple):
    mark: Mark
    words: list[Phrase]


@dataclass
class Body:
    """Rows that stand together on one page. It `hangs` if their wrapped lines keep clear of their numbers."""

    numbers: NumberColumn
    columns: list[Extent]
    rows: list[Row]
    hangs: bool
    strays: list[Phrase]  # lines that stand between its rows
    limit: float  # where the table beside it starts

    @property
    def words(self) -> list[Phrase]:
        return [phrase for row in self.rows for phrase in row.words]

    @property
    def top(self) -> float:
        return min(phrase.y for phrase in (self.rows[0].mark.phrase, *self.rows[0].words))

    @property
    def right(self) -> float:
        return self.columns[-1].right

    @property
    def has_named_rows(self) -> bool:
        """Whether each number has a bold name beside it, and the rest of its row under that."""
        are_named = all(row.mark.rest and row.mark.rest.is_bold for row in self.rows)
        return are_named and all(row.words[1:] for row in self.rows[:-1])

    def column_of(self, phrase: Phrase) -> int:
        """The column that a phrase overlaps most, or else is nearest to."""
        overlaps = [min(phrase.right, right) - max(phrase.left, left) for left, right in self.columns]
        return overlaps.index(max(overlaps))


def body_of(numbers: NumberColumn, phrases: Sequence[Phrase], limit: float) -> Body | None:
    """`phrases` are those that no other table has, and whatever starts beyond `limit` belongs to another."""
    marks, size = numbers.marks, numbers.size
    own = {mark.phrase for mark in marks}
    left = numbers.left
    near = [phrase for phrase in phrases if phrase not in own and phrase.right > left and phrase.left < limit]
    near += [mark.rest for mark in marks if mark.rest]
    band = [phrase for phrase in near if numbers.top - 0.9 * size < phrase.y < numbers.bottom + 0.9 * size]
    clear_of_numbers = min(mark.right for mark in marks) - size / 4
    under_numbers = [phrase for phrase in band if phrase.left < clear_of_numbers]
    hangs = len(under_numbers) <= len(marks) / 8 or not _wrap_under(marks, under_numbers)
    strays = under_numbers if hangs else []
    left_out = set(strays)
    columns = _columns(numbers, [phrase for phrase in band if phrase not in left_out], phrases)
    if not columns:
        return None
    inside = [phrase for phrase in near if phrase.left < columns[-1].right and phrase not in left_out]
    band = [phrase for phrase in band if phrase.left < columns[-1].right and phrase not in left_out]
    above = [phrase for phrase in inside if 0.9 * size <= numbers.top - phrase.y < _TALLEST_HALF_ROW * size]
    above = [phrase for phrase in above if phrase.left >= clear_of_numbers]
    rows = _as_drawn(marks, band, above) or _as_placed(marks, band, above)
    body = Body(
        numbers, columns, rows, hangs, [stray for stray in strays if numbers.top < stray.y < numbers.bottom], limit
    )
    further_left = {phrase.order: phrase for phrase in phrases if phrase.right <= left}
    below = [phrase for phrase in inside if phrase.y >= numbers.bottom + 0.9 * size]
    _finish_last_row(body, below, further_left)
    return body


def by_second_die(body: Body, row: Row) -> list[list[Phrase]]:
    """A row's words: all together, or in several lots if its first column has the numbers of a second die."""
    inner = [line[0] for line in lines_of(phrase for phrase in row.words if body.column_of(phrase) == 0)]
    if len(inner) < 2 or not body.columns[1:] or not all(cells.spans_of(phrase.text) for phrase in inner):
        return [row.words]
    lots: list[list[Phrase]] = [[] for _ in inner]
    starts = [phrase.y - 0.7 * phrase.size for phrase in inner]
    for phrase in row.words:
        lots[max(0, bisect_right(starts, phrase.y) - 1)].append(phrase)
    return lots


def _wrap_under(marks: Sequence[Mark], lines: Sequence[Phrase]) -> bool:
    return (
        any(mark.rest for mark in marks)
        or len(lines) >= len(marks) - 1
        or any(line.text[0].islower() for line in lines)
    )


def _columns(numbers: NumberColumn, band: Sequence[Phrase], phrases: Sequence[Phrase]) -> list[Extent]:
    """The strips of words to the right of the numbers, up to the first that is no part of the table."""
    strips: list[list[Phrase]] = []
    right = 0.0
    for phrase in sorted(band, key=lambda phrase: phrase.left):
        if not strips or phrase.left > right + 1:
            strips.append([])
        strips[-1].append(phrase)
        right = max(right, phrase.right)
    columns: list[Extent] = []
    for before, strip in pairwise([[], *strips]):
        extent = Extent(strip[0].left, max(phrase.right for phrase in strip))
        is_headed = _is_headed(numbers, extent, phrases)
        is_far = extent.left - numbers.right > 3 * numbers.size and len(numbers.marks) > 1
        if (columns and not _is_a_column(numbers, strip, before, is_headed)) or (
            is_far and not columns and _is_other_text(numbers, strip, is_headed)
        ):
            break
        if columns and not is_headed and (numbers.marks[0].sign or len(strip) < len(numbers.marks) / 3):
            columns[-1] = Extent(columns[-1].left, extent.right)  # words after a wide space
        else:
            columns.append(extent)
    return columns


def _is_headed(numbers: NumberColumn, extent: Extent, phrases: Sequence[Phrase]) -> bool:
    """Whether a strip has a header on the line of the one over the numbers."""
    roll = numbers.header(phrases)
    if not roll or not headers.names_a_roll(roll.text) or len(roll.text) > _LINE_OF_PROSE / 2:
        return False
    line = [phrase for phrase in phrases if phrase.is_level_with(roll) and roll.right < phrase.left < extent.right]
    if any(dice.DIE.match(phrase.text) for phrase in line):
        return False  # another table starts there
    return any(
        phrase.font == roll.font and phrase.overlaps(*extent) and len(phrase.text) < _LINE_OF_PROSE for phrase in line
    )


def _is_other_text(numbers: NumberColumn, strip: Sequence[Phrase], is_headed: bool) -> bool:
    """Whether the first strip is only what happens to stand beside some numbers."""
    orders = [mark.phrase.order for mark in numbers.marks]
    is_drawn_with_them = any(min(orders) - 3 < phrase.order < max(orders) + 3 for phrase in strip)
    are_all_level = all(any(phrase.is_level_with(mark.phrase) for phrase in strip) for mark in numbers.marks)
    return not (is_drawn_with_them or is_headed or are_all_level)


def _is_a_column(numbers: NumberColumn, strip: Sequence[Phrase], before: Sequence[Phrase], is_headed: bool) -> bool:
    orders = [mark.phrase.order for mark in numbers.marks]
    if len(orders) == 1:
        return is_headed or 0 < min(phrase.order for phrase in strip) - before[0].order < len(before) + 6
    drawn_among = [phrase for phrase in strip if min(orders) < phrase.order < max(orders)]
    but_last_row = [phrase for phrase in strip if phrase.y < numbers.bottom - numbers.size]
    if drawn_among and len(drawn_among) >= 0.6 * len(but_last_row):
        return True
    level = [phrase for phrase in strip if any(phrase.is_level_with(mark.phrase) for mark in numbers.marks)]
    is_prose = sum(len(phrase.text) for phrase in strip) > _LINE_OF_PROSE * len(strip)
    is_one_a_row = len(level) == len(strip) == len(orders) > 3 and not is_prose
    return not numbers.is_a_list and (is_one_a_row or (is_headed and len(level) >= 0.8 * len(orders)))


def _as_drawn(marks: Sequence[Mark], band: Sequence[Phrase], above: Sequence[Phrase]) -> list[Row]:
    """The rows, if each is drawn straight after its number. That holds wherever the number stands beside it."""
    orders = [mark.phrase.order for mark in marks]
    if orders != sorted(orders):
        return []
    rows = [Row(mark, []) for mark in marks]
    for phrase in band:
        at = bisect_right(orders, phrase.order) - 1
        if at < 0 or (at and phrase.y < marks[at - 1].y + 1) or (marks[at + 1 :] and phrase.y > marks[at + 1].y - 1):
            return []
        rows[at].words.append(phrase)
    end = orders[1] if orders[1:] else max((phrase.order for phrase in band), default=0)
    rows[0].words.extend(phrase for phrase in above if orders[0] < phrase.order < end)
    return rows


def _as_placed(marks: Sequence[Mark], band: Sequence[Phrase], above: Sequence[Phrase]) -> list[Row]:
    """The rows by where their lines stand: from each number down, or evenly about it if numbers are centred."""
    size, lines = marks[0].phrase.size, lines_of(band)
    heights = [line[0].y for line in lines]
    starts = [mark.y - 0.4 * size for mark in marks]
    is_centred = any(all(abs(y - mark.y) > 0.35 * size for y in heights) for mark in marks)
    cuts = [
        _widest_gap([y for y in heights if upper - 0.3 * size < y < lower + size]) for upper, lower in pairwise(starts)
    ]
    starts_higher = all(cuts) and any(cut < start - size for cut, start in zip(cuts, starts[1:], strict=True))
    if starts_higher or is_centred:
        for at in range(len(marks) - 1, 0, -1):
            starts[at] = cuts[at - 1] or (marks[at - 1].y + marks[at].y) / 2
        lowest = max((y for y in heights if not marks[1:] or y < starts[1]), default=marks[0].y)
        band = [*band, *(phrase for phrase in above if marks[0].y - phrase.y < lowest - marks[0].y + size / 3)]
    rows = [Row(mark, []) for mark in marks]
    for phrase in band:
        rows[max(0, bisect_right(starts, phrase.y) - 1)].words.append(phrase)
    return rows


def _widest_gap(heights: Sequence[float]) -> float:
    """The middle of the gap between lines that is plainly the widest, or 0 if none is."""
    gaps = sorted((lower - upper, (upper + lower) / 2) for upper, lower in pairwise(heights))
    return gaps[-1][1] if len(gaps) == 1 or (gaps and gaps[-1][0] > gaps[-2][0] + 0.8) else 0


def _finish_last_row(body: Body, below: Sequence[Phrase], further_left: Mapping[int, Phrase]) -> None:
    """Add the lines under the last number that are the rest of its row, and not the prose after the table."""
    row, size = body.rows[-1], usual_size(body.words)
    gaps = [lower[0].y - upper[0].y for other in body.rows for upper, lower in pairwise(lines_of(other.words))]
    widest = max(1.5 * size, min(1.1 * max(gaps, default=0), 2.4 * size))
    y = max(phrase.y for phrase in (row.mark.phrase, *row.words))
    for line in lines_of(below):
        is_plain = line[0].text[0].islower() and not dice.DIE.match(line[0].text)
        if line[0].y - y > (max(widest, 2 * size) if is_plain else widest):
            return
        before = further_left.get(line[0].order - 1)
        is_in_a_longer_line = before and before.is_level_with(line[0]) and line[0].left - before.right < 4 * size
        if is_in_a_longer_line or not carries_on(body, row, line[0], size):
            return
        row.words.extend(line)
        y = line[0].y


def carries_on(body: Body, row: Row, phrase: Phrase, size: float) -> bool:
    """Whether a phrase that comes straight after a row is more of it."""
    column = body.column_of(phrase)
    left, right = body.columns[column]
    cell = [other for other in row.words if body.column_of(other) == column]
    if abs(phrase.size - size) > 0.12 * size or phrase.left < body.numbers.left - 3 * size:
        return False
    last = max(cell, key=lambda other: (round(other.y), other.left), default=None)
    first_word = phrase.text.split()[0]
    was_full = (
        last is not None
        and right - left > _NARROWEST_TO_WRAP * size
        and last.right + 0.55 * size * (len(first_word) + 1) > right
    )
    is_mid_sentence = last is not None and not last.text.endswith((".", "!", "?", '"', "”", ")"))
    if dice.DIE.fullmatch(first_word) and (phrase.is_bold or phrase.left < left - size):
        return False
    if body.has_named_rows:
        return not phrase.is_bold
    if phrase.left < min(mark.right for mark in body.numbers.marks) - size / 4:
        may_wrap_under = not body.hangs or row.mark.rest is not None
        return may_wrap_under and (
            phrase.text[0].islower() or (was_full and not phrase.is_bold and (is_mid_sentence or not body.hangs))
        )
    is_in_line = any(
        abs(phrase.left - other.left) < 1.5 or abs(phrase.middle - other.middle) < 1.5 for other in body.words
    )
    if phrase.is_bold and not any(other.is_bold for other in body.words):
        return False
    return is_in_line or phrase.text[0].islower() or (was_full and is_mid_sentence)
