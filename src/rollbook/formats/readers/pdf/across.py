"""Tables whose die numbers run along a line, with the results under them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollbook.formats.layouts import headers
from rollbook.formats.readers.pdf.numbers import mark_of, runs_along
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of
from rollbook.formats.readers.pdf.spelling import Spelling

_MOST_LINES = 40


class Across(NamedTuple):
    lines: list[list[str]]
    phrases: list[Phrase]


def tables_among(phrases: Sequence[Phrase], spelling: Spelling) -> Iterator[Across]:
    """Those whose line of numbers starts with the name of a die."""
    lines = lines_of(phrases)
    for at, line in enumerate(lines):
        for numbers in runs_along(line):
            start = line.index(numbers[0])
            roll = line[start - 1]
            if (
                start
                and len(roll.text) <= 12
                and headers.names_a_roll(roll.text)
                and not headers.INDEX.fullmatch(roll.text)
            ):
                top = [roll, *numbers]
                rows = _rows(top, lines[at + 1 : at + _MOST_LINES])
                if rows and all(rows[0][1:]):
                    yield _across(top, rows, spelling)


def bare_tables_among(phrases: Sequence[Phrase], spelling: Spelling) -> Iterator[Across]:
    """Those with nothing but a result under each number, turned so that their numbers are a column."""
    lines = lines_of(phrases)
    for at, line in enumerate(lines):
        for top in runs_along(line):
            edge, size = top[0].left, top[0].size
            under = lines[at + 1 : at + _MOST_LINES]
            beside = [phrase for near in (line, *under[:2]) for phrase in near if phrase.y - top[0].y < 3 * size]
            if any(edge - 6 * size < phrase.right < edge for phrase in beside):
                continue  # its rows have names or numbers of their own
            rows = _rows(top, under, has_one_row=True)
            if rows and all((cell and not mark_of(cell[0])) or _is_an_amount(cell) for cell in rows[0]):
                found = _across(top, rows, spelling)
                yield found._replace(lines=[list(row) for row in zip(*found.lines, strict=True)])


def _is_an_amount(cell: Sequence[Phrase]) -> bool:
    """Whether a cell starts with a number that is part of its words, as in "3 days"."""
    mark = mark_of(cell[0]) if cell else None
    return mark is not None and not mark.is_set_off


def _across(top: Sequence[Phrase], rows: Sequence[Sequence[Sequence[Phrase]]], spelling: Spelling) -> Across:
    texts = [[spelling.joined(phrase.text for phrase in cell) for cell in row] for row in rows]
    used = [phrase for row in rows for cell in row for phrase in cell]
    return Across([[phrase.text for phrase in top], *texts], [*top, *used])


def _rows(
    top: Sequence[Phrase], lines: Sequence[Sequence[Phrase]], has_one_row: bool = False
) -> list[list[list[Phrase]]]:
    """The cells under a line of numbers. A line that fills only some of them is the rest of the row above."""
    pitch = top[-1].middle - top[-2].middle
    rows: list[list[list[Phrase]]] = []
    y = top[0].y
    for whole in lines:
        line = [phrase for phrase in whole if phrase.overlaps(top[0].left - 2, top[-1].right + pitch / 2)]
        if not line:
            continue
        spans_cells = any(len([head for head in top if phrase.overlaps(head.left, head.right)]) > 1 for phrase in line)
        is_wrapped = bool(rows) and (has_one_row or len(line) < len(top) - 1)
        if (
            spans_cells
            or (runs_along(line) and has_one_row)
            or line[0].y - y > (1.5 if is_wrapped else 3) * line[0].size
        ):
            break
        if is_wrapped and has_one_row and not _is_like(line[0], rows[0]):
            break
        if not is_wrapped:
            rows.append([[] for _ in top])
        for phrase in line:
            distances = [min(abs(phrase.left - head.left), abs(phrase.middle - head.middle)) for head in top]
            rows[-1][distances.index(min(distances))].append(phrase)
        y = line[0].y
    return rows


def _is_like(phrase: Phrase, row: Sequence[Sequence[Phrase]]) -> bool:
    """Whether a phrase is in the type of a row, as the title of the next table is not."""
    return any((other.size, other.is_bold) == (phrase.size, phrase.is_bold) for cell in row for other in cell)
