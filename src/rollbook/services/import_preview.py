"""An import's tables as they would be saved, with each gap and overlap in its place among the rows."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rollbook.dice.faces import gaps_and_overlaps, write_span
from rollbook.errors import Problem, RollbookError, errors_among
from rollbook.formats.model import ImportedTable
from rollbook.language.model import Entry, FieldValue, Table
from rollbook.library.library import Library
from rollbook.services import showing
from rollbook.services.importing import Imported

_MOST_TABLES, _MOST_ROWS_IN_ALL, _FEWEST_ROWS, _MOST_FLAWS = 60, 120, 8, 30


class Line(NamedTuple):
    """A row, a gap where one is missing, or a mark that some rows are not shown."""

    kind: Literal["row", "gap", "more"]
    faces: str = ""
    text: str = ""
    fields: Mapping[str, FieldValue] = {}
    shared: str = ""  # those of its faces that an earlier row has too

    @property
    def is_flawed(self) -> bool:
        return self.kind == "gap" or bool(self.shared)


class Previewed(NamedTuple):
    table: ImportedTable
    lines: Sequence[Line]
    problems: Sequence[Problem]


def preview(imported: Imported) -> list[Previewed]:
    """The first tables, and any later ones that have a problem or are doubtful."""
    path = "preview.yaml"
    library = Library([path], {path: imported.text.encode(errors="replace")})
    most_rows = max(_FEWEST_ROWS, _MOST_ROWS_IN_ALL // max(1, len(imported.tables)))
    shown: list[Previewed] = []
    for table in imported.tables:
        if len(shown) == 2 * _MOST_TABLES:
            break
        try:
            assembled = library.assembled(library.find(f"preview/{table.name}"))
        except RollbookError as error:
            shown.append(Previewed(table, (), error.problems))
            continue
        problems = errors_among(assembled.problems)
        if problems or table.doubts or len(shown) < _MOST_TABLES:
            shown.append(Previewed(table, _shortened(_lines(assembled.entry), most_rows), problems))
    return shown


def _lines(entry: Entry) -> list[Line]:
    if not isinstance(entry, Table) or not entry.rows:
        return []
    lines = [Line("row", row["faces"], row["text"], row["fields"]) for row in showing.shown(entry, None)["rows"]]
    spans = [row.span for row in entry.rows if row.span]
    if not entry.die or not spans:
        return lines
    gaps, overlaps = gaps_and_overlaps(spans, entry.faces)
    for index, shared in overlaps:
        lines[index] = lines[index]._replace(shared=write_span(shared))
    placed = [*zip(spans, lines, strict=True), *((gap, Line("gap", write_span(gap))) for gap in gaps)]
    return [line for _, line in sorted(placed, key=lambda pair: pair[0])]


def _shortened(lines: Sequence[Line], most_rows: int) -> list[Line]:
    """The first lines, and each flaw with the lines on either side of it."""
    flawed = [index for index, line in enumerate(lines) if line.is_flawed][:_MOST_FLAWS]
    wanted = {*range(most_rows), *(index + step for index in flawed for step in (-1, 0, 1))}
    kept = []
    for index, line in enumerate(lines):
        if index in wanted:
            kept.append(line)
        elif index - 1 in wanted:
            kept.append(Line("more"))
    return kept
