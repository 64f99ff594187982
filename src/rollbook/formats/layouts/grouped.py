"""Several tables in one grid, with a column that says which table each line is of."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from rollbook.formats.blocks import Line
from rollbook.formats.layouts import cells, dice, headers, score, unnumbered
from rollbook.formats.layouts.grid import Grid
from rollbook.formats.layouts.score import Proposal
from rollbook.formats.model import Draft

_MOST_COLUMNS_TRIED = 3
_MOST_GROUPS = 2000


def proposals(grid: Grid, readings_of: Callable[[Grid], Iterator[Proposal]]) -> Iterator[Proposal]:
    """`readings_of` gives those of one group's lines."""
    start = unnumbered.body_start(grid)[0]
    is_no_row = re.compile(r"(?i)(totals?|sum)?\W*").fullmatch
    grid = Grid(
        [
            line
            for index, line in enumerate(grid.lines)
            if index < start or not line.cells[0] or not is_no_row(line.cells[0])
        ],
        grid.surroundings,
        grid.has_header,
    )
    for position in range(min(grid.width, _MOST_COLUMNS_TRIED) if grid.width > 1 else 0):
        if 1 < len(cells.runs_in(grid.columns[position][start:])) <= _MOST_GROUPS:
            if proposal := _by_column(grid, start, position, readings_of):
                yield proposal
            return


def _by_column(
    grid: Grid, start: int, position: int, readings_of: Callable[[Grid], Iterator[Proposal]]
) -> Proposal | None:
    def without_it(line: Line) -> Line:
        return Line(line.number, [*line.cells[:position], *line.cells[position + 1 :]])

    header = [without_it(line) for line in grid.lines[:start]]
    names = cells.filled_down(grid.columns[position][start:])
    proposal, layouts = Proposal("groups", [], set(grid.columns[position])), set()
    for name, group in groupby(zip(names, grid.lines[start:], strict=True), lambda pair: pair[0]):
        surroundings = grid.surroundings._replace(titles=[name, *grid.surroundings.titles])
        part = Grid([*header, *(without_it(line) for _, line in group)], surroundings, has_header=bool(header))
        if not (readings := list(readings_of(part)) if part.lines else []):
            return None
        best = score.best(readings, part.lines, surroundings)
        for draft in best.drafts:
            draft.line, draft.label = part.lines[min(len(header), len(part.lines) - 1)].number, ""
        proposal.drafts += best.drafts
        proposal.numbers |= best.numbers | {cell for line in header for cell in line.cells}
        proposal.notes += best.notes
        layouts.add(best.layout)
    if all(map(_is_a_whole, proposal.drafts)):
        proposal.clue(3, "each group covers a die, or its chances make a whole")
    elif layouts == {"weights"} and position == 0:
        proposal.clue(1.3, "each group has weights")
        proposal.is_grouped_by_a_guess = not (start and headers.TABLE_NAME.fullmatch(grid.header(start)[position]))
    elif layouts == {"plain"} and start and headers.TABLE_NAME.fullmatch(grid.header(start)[position]):
        proposal.clue(0.7, "its header says that it names tables")
    else:
        proposal.clue(-1, "it has no die numbers, and no die is named for it")
    return proposal


def _is_a_whole(draft: Draft) -> bool:
    if draft.spans:
        choice = dice.choose(draft.spans, score.stated_dice(draft))
        return choice is not None and choice.coverage > 0.9 and (len(draft.spans) > 1 or draft.spans[0][0] == 1)
    return abs(sum(row.weight for row in draft.rows) - 100) < 2
