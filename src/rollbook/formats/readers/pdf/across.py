"""Tables whose die numbers run along a line, with the results under them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from rollbook.formats.layouts import cells, headers
from rollbook.formats.readers.pdf.phrases import Phrase, Spelling, lines_of

_FEWEST_NUMBERS = 3
_MOST_LINES = 40


class Across(NamedTuple):
    lines: list[list[str]]
    phrases: list[Phrase]


def tables_among(phrases: Sequence[Phrase], spelling: Spelling) -> Iterator[Across]:
    lines = lines_of(phrases)
    for at, line in enumerate(lines):
        for start, roll in enumerate(line):
            if len(roll.text) > 12 or not headers.names_a_roll(roll.text) or headers.INDEX.fullmatch(roll.text):
                continue
            numbers = list(takewhile(lambda phrase: cells.span_of(phrase.text), line[start + 1 :]))
            spans = [span for phrase in numbers for span in cells.spans_of(phrase.text)]
            if len(numbers) >= _FEWEST_NUMBERS and all(low == high + 1 for (_, high), (low, _) in pairwise(spans)):
                top = [roll, *numbers]
                if rows := _rows(top, lines[at + 1 : at + _MOST_LINES]):
                    texts = [[spelling.joined(phrase.text for phrase in cell) for cell in row] for row in rows]
                    used = [phrase for row in rows for cell in row for phrase in cell]
                    yield Across([[phrase.text for phrase in top], *texts], [*top, *used])


def _rows(top: Sequence[Phrase], lines: Sequence[Sequence[Phrase]]) -> list[list[list[Phrase]]]:
    """The cells under a line of numbers. A line that fills only some of them is the rest of the row above."""
    pitch = top[-1].middle - top[-2].middle
    rows: list[list[list[Phrase]]] = []
    y = top[0].y
    for whole in lines:
        line = [phrase for phrase in whole if phrase.overlaps(top[0].left - 2, top[-1].right + pitch / 2)]
        if not line:
            continue
        spans_cells = any(len([head for head in top if phrase.overlaps(head.left, head.right)]) > 1 for phrase in line)
        is_wrapped = bool(rows) and len(line) < len(top) - 1
        if spans_cells or line[0].y - y > (1.5 if is_wrapped else 3) * line[0].size:
            break
        if not is_wrapped:
            rows.append([[] for _ in top])
        for phrase in line:
            distances = [min(abs(phrase.left - head.left), abs(phrase.middle - head.middle)) for head in top]
            rows[-1][distances.index(min(distances))].append(phrase)
        y = line[0].y
    return rows if rows and all(rows[0][1:]) else []
