"""Layouts in which two dice find the result: a matrix, a column for each die, or both dice in one cell."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollbook.dice.faces import Span
from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.layouts.grid import MOST_HEADER_LINES, Grid
from rollbook.formats.layouts.score import Proposal
from rollbook.formats.model import DraftRow

_MOST_SIDES = 100


class _Result(NamedTuple):
    first: Span
    second: Span
    cells: Sequence[str]

    @property
    def ways(self) -> int:
        return (self.first[1] - self.first[0] + 1) * (self.second[1] - self.second[0] + 1)


def proposals(grid: Grid) -> Iterator[Proposal]:
    for layout in (_matrix, _two_columns, _one_cell):
        if grid.width > 1 and (proposal := layout(grid)):
            yield proposal


def _matrix(grid: Grid) -> Proposal | None:
    for top, line in enumerate(grid.lines[:MOST_HEADER_LINES]):
        across = [span for cell in line.cells[1:] if (span := cells.span_of(cell))]
        if len(across) == grid.width - 1 > 1 and not grid.spans[0][top]:
            results = [
                _Result(spans[0], second, [text])
                for below, spans in zip(grid.lines[top + 1 :], grid.spans[0][top + 1 :], strict=True)
                if spans
                for second, text in zip(across, below.cells[1:], strict=True)
            ]
            proposal = _proposal("matrix", grid, results, line.cells[0], [""], {*line.cells[1:], *grid.columns[0]})
            if proposal and headers.names_a_measure(line.cells[0]):
                proposal.clue(-3.5, f"it goes by '{line.cells[0]}', and not by a die")
            elif proposal and all(
                cells.is_blank(text) or text[0].isdecimal() for result in results for text in result.cells
            ):
                proposal.clue(-0.5 if dice.dice_in(line.cells[0]) else -3, "it holds only figures")
            return proposal
    return None


def _two_columns(grid: Grid) -> Proposal | None:
    """The first die's column may be filled only where it changes."""
    if grid.width < 3 or grid.number_columns[:2] != [0, 1]:
        return None
    start = grid.body_start([0, 1])
    results: list[_Result] = []
    for line, first, second in zip(grid.lines[start:], grid.spans[0][start:], grid.spans[1][start:], strict=True):
        if second and (first or results):
            results.append(_Result(first[0] if first else results[-1].first, second[0], line.cells[2:]))
    header = grid.header(start)
    numbers = {*grid.columns[0], *grid.columns[1]}
    return _proposal("two-dice", grid, results, f"{header[0]} {header[1]}", header[2:], numbers)


def _one_cell(grid: Grid) -> Proposal | None:
    """Both dice in the first cell, as in `1-3;4-6`."""
    results, start = [], 0
    for index, line in enumerate(grid.lines):
        spans = [cells.span_of(piece.strip()) for piece in re.split("[;,/]", line.cells[0][:40])]
        if len(spans) == 2 and spans[0] and spans[1]:
            results.append(_Result(spans[0], spans[1], line.cells[1:]))
        elif not results:
            start = index + 1
        if not results and index >= MOST_HEADER_LINES:
            return None
    header = grid.header(start)
    return _proposal("two-dice", grid, results, header[0], header[1:], set(grid.columns[0]))


def _proposal(
    layout: str, grid: Grid, results: Sequence[_Result], die_header: str, names: Sequence[str], numbers: set[str]
) -> Proposal | None:
    """The reading, if every face of the first die has a whole second die."""
    if len(results) < 3 or not all(
        1 <= end <= _MOST_SIDES for result in results for end in (*result.first, *result.second)
    ):
        return None
    by_first: dict[Span, list[Span]] = {}
    for result in results:
        by_first.setdefault(result.first, []).append(result.second)
    sides = [_sides(list(by_first)), *map(_sides, by_first.values())]
    if not all(sides) or len(by_first) < 2 or len(set(sides[1:])) > 1 or sides[1] < 2:
        return None
    how = f"d{sides[0]}, then d{sides[1]}"
    if all(low == high for low, high in by_first):
        base = 10 if sides[1] < 10 else 100 if sides[1] < 100 else 1000
        rows = [
            DraftRow(texts, (base * first[0] + low, base * first[0] + high)) for first, (low, high), texts in results
        ]
        draft = grid.draft(rows, die_header, names)
        draft.die = dice.tidy(f"d{sides[0]}*{base}+d{sides[1]}")
        faces_covered = 0.0  # the scorer counts them
    else:
        draft = grid.draft([DraftRow(result.cells, None, result.ways) for result in results], die_header, names)
        draft.repeats, faces_covered = True, 2.0
    if draft.die != "d66":
        draft.decisions.append(how if draft.die else f"weights from {how}")
    proposal = Proposal(layout, [draft], {cell for cell in numbers if re.fullmatch(r"[\W\d]*", cell)})
    proposal.clue(1.2 + faces_covered, "two dice cover it exactly")
    return proposal


def _sides(spans: Sequence[Span]) -> int:
    """The size of the die that these ranges cover once, or 0."""
    reached = 0
    for low, high in sorted(spans):
        if low != reached + 1:
            return 0
        reached = high
    return reached
