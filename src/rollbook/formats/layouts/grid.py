"""A grid of cells and its surroundings, as every layout sees them."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from rollbook.dice.faces import Span
from rollbook.formats.blocks import Line
from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.model import Draft, DraftRow, without_marks

MOST_HEADER_LINES = 4
_MOSTLY = 0.6


class Surroundings(NamedTuple):
    """Where a block stands. `titles` runs from the nearest outwards; `prose` is the text just before it."""

    titles: Sequence[str]
    prose: str = ""
    introduction: str = ""  # the text under the headings further out
    is_linked: bool = False  # it has an id, so somebody rolls it

    @property
    def title(self) -> str:
        return self.titles[0]

    def mentioned_dice(self) -> list[str]:
        return [die for text in (*self.titles, self.prose, self.introduction) for die in dice.dice_in(text)]


class Grid:
    """Lines of one width, with no empty line or column. Any header is among the lines, since layouts differ on where it is."""

    def __init__(self, lines: Sequence[Line], surroundings: Surroundings, has_header: bool = False) -> None:
        used = sorted({position for line in lines for position, cell in enumerate(line.cells) if cell})
        self.surroundings = surroundings
        self.has_header = has_header and bool(lines) and any(lines[0].cells)
        self.width = len(used)
        self.lines = [_with_only(line, used) for line in lines if any(line.cells)]
        for above, line in pairwise(self.lines[1:]):  # the first may be a header
            _spell_out_dittos(line, above)

    @cached_property
    def columns(self) -> list[list[str]]:
        return [[line.cells[position] for line in self.lines] for position in range(self.width)]

    @cached_property
    def spans(self) -> list[list[list[Span]]]:
        """By column and line: the cell's die numbers. A merged cell has none of its own."""
        return [
            cells.column_spans(["" if position in line.merged else line.cells[position] for line in self.lines])
            for position in range(self.width)
        ]

    @cached_property
    def number_columns(self) -> list[int]:
        """The columns that, below any header, mostly hold what could be die numbers."""
        found = []
        for position, (column, spans) in enumerate(zip(self.columns, self.spans, strict=True)):
            numbered = len([cell for cell in spans if cell])
            filled = [cell for cell in column[self.first_numbered(position) :] if not cells.is_blank(cell)]
            merged = len([line for line in self.lines if position in line.merged])
            if numbered and numbered >= _MOSTLY * (len(filled) - merged):
                found.append(position)
        return found

    def first_numbered(self, position: int) -> int:
        return next((index for index, spans in enumerate(self.spans[position]) if spans), len(self.lines))

    def header(self, body_start: int) -> list[str]:
        """The line above the body, with any cell that it leaves empty taken from the lines above that."""
        above = self.lines[:body_start][::-1][:MOST_HEADER_LINES]
        return [
            without_marks(next((line.cells[position] for line in above if line.cells[position]), ""))
            for position in range(self.width)
        ]

    def body_start(self, rolls: Sequence[int]) -> int:
        """The first line with die numbers in one of some columns, or without them if a dash says that it has none."""
        start = min(map(self.first_numbered, rolls))
        while start > 1 and all(
            self.columns[roll][start - 1] and cells.is_blank(self.columns[roll][start - 1]) for roll in rolls
        ):
            start -= 1
        return start

    def transposed(self) -> "Grid":
        return Grid([Line(self.lines[0].number, column) for column in self.columns], self.surroundings)

    def with_joined_ends(self) -> "Grid | None":
        """The same with one column for the ranges, if it has a column for each of their ends."""
        if not (ends := self._headed_ends() or self._unheaded_ends()):
            return None
        header_at, position = ends
        lines = []
        for index, line in enumerate(self.lines):
            span = "Roll" if index == header_at else "-".join(filter(None, line.cells[position : position + 2]))
            lines.append(Line(line.number, [*line.cells[:position], span, *line.cells[position + 2 :]]))
        return Grid(lines, self.surroundings, self.has_header)

    def _headed_ends(self) -> tuple[int, int] | None:
        """The header's line, and the column of the low ends."""
        for start, header in enumerate(self.lines[:MOST_HEADER_LINES]):
            for position, pair in enumerate(pairwise(header.cells)):
                if headers.RANGE_ENDS.fullmatch(" ".join(pair).replace("_", "-")[:60]):
                    return start, position
        return None

    def _unheaded_ends(self) -> tuple[int, int] | None:
        """Two columns of numbers are such ends if each low one follows the high one above it."""
        for position in (each for each in self.number_columns if each + 1 in self.number_columns):
            pairs = zip(self.spans[position], self.spans[position + 1], strict=True)
            spans = [(lows[0][0], highs[0][1]) for lows, highs in pairs if lows and highs]
            following = len([after for before, after in pairwise(spans) if after[0] == before[1] + 1])
            has_ranges = all(low <= high for low, high in spans) and any(low < high for low, high in spans)
            if has_ranges and spans[0][0] <= 3 and following >= max(2, 0.8 * (len(spans) - 1)):
                return self.first_numbered(position) - 1, position
        return None

    def draft(self, rows: list[DraftRow], die_header: str, names: Sequence[str], own_title: bool = False) -> Draft:
        """A table from this grid. `names` head its text and its columns; with `own_title`, the first is its title."""
        label = headers.label_of(*names[:1], dice.without_dice(die_header))
        titles = [label, *self.surroundings.titles] if own_title and label else list(self.surroundings.titles)
        if _are_sparse_amounts(rows, names):
            rows, names, label = [_with_labels(row, names) for row in rows], [""], ""
        draft = Draft(titles[0], rows, self.lines[0].number, columns=list(names[1:]))
        draft.label, draft.headings, draft.die_header = label, titles[1:], die_header
        if names[1:] and label and label == names[0] != draft.title:
            draft.description = f"Each row gives {label}, and then its other columns."
        return draft


def _spell_out_dittos(line: Line, above: Line) -> None:
    """A line whose only words are such a mark says nothing new, so there the mark is meant as itself."""
    if any(map(cells.is_ditto, line.cells)) and any(re.search(r"[^\W\d]", cell) for cell in line.cells):
        line.cells[:] = [
            old if cells.is_ditto(cell) else cell for old, cell in zip(above.cells, line.cells, strict=True)
        ]


def _are_sparse_amounts(rows: Sequence[DraftRow], names: Sequence[str]) -> bool:
    """Whether each row has an amount under some of the headers, as with kinds of coin, so that none is its text."""
    if len(names) < 2 or not all(names) or not any(cells.is_blank(row.cells[0]) for row in rows):
        return False
    firsts = [without_marks(row.cells[0]) for row in rows if not cells.is_blank(row.cells[0])]
    return all(re.match(r"d?\d", cell) and not re.search(r"[^\W\d]{3}", cell) for cell in firsts)


def _with_labels(row: DraftRow, names: Sequence[str]) -> DraftRow:
    said = (f"{name}: {cell}" for name, cell in zip(names, row.cells, strict=False) if not cells.is_blank(cell))
    return row._replace(cells=["; ".join(said) or "Nothing"])


def _with_only(line: Line, positions: Sequence[int]) -> Line:
    kept = [line.cells[position] if position < len(line.cells) else "" for position in positions]
    if not line.merged:
        return Line(line.number, kept)
    return Line(line.number, kept, frozenset(new for new, old in enumerate(positions) if old in line.merged))
