"""CSV and TSV, with any of the usual separators."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from rollbook.dice.faces import write_span
from rollbook.disk import MAX_FILE_BYTES
from rollbook.errors import refusal
from rollbook.formats import sheet, text
from rollbook.formats.columns import column_spans
from rollbook.formats.grid import Line, Surroundings
from rollbook.formats.model import DICE_MARK, Draft, Reading

csv.field_size_limit(MAX_FILE_BYTES)


def _lines(source: str, separator: str, strict: bool = False) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(source), delimiter=separator, skipinitialspace=separator != "\t", strict=strict)
    start = 1
    for cells in reader:
        yield Line(start, cells)
        start = reader.line_num + 1


def separator_of(source: str) -> tuple[str, bool]:
    """The separator that splits the most lines alike, and whether it sets off a column of die numbers."""
    if stated := re.match(r'"?sep=(.)"?\n', source):
        return stated[1], True

    def score(separator: str) -> tuple[int, int]:
        rows = [line.cells for line in islice(_lines(source[:50_000], separator), 200) if any(line.cells)]
        split = [cells for cells in rows if len(cells) > 1]
        numbered = sum(any(column_spans([cell.strip() for cell in cells])) for cells in split)
        alike = max(Counter(map(len, split)).values(), default=0)
        return numbered * (numbered > 0.5 * len(rows)), alike * (alike > 0.6 * len(rows))

    best = max("\t;|,", key=score)
    return best * any(score(best)), bool(score(best)[0])


def read(reading: Reading, source: str, surroundings: Surroundings) -> None:
    separator, _ = separator_of(source)
    if not separator and sum(bool(text.lead_of(line)) for line in source.split("\n")[:50]) > 1:
        text.read(reading, source, surroundings)
        return
    source = re.sub(r'^"?sep=."?\n', "\n", source)
    try:
        lines = list(_lines(source, separator or "\0", strict=True))
    except csv.Error:  # its quote marks are not CSV quoting, so keep them as text
        try:
            lines = [_loose(number, line, separator or "\0") for number, line in enumerate(source.split("\n"), 1)]
        except csv.Error as error:
            raise refusal(
                f"This is not CSV that Rollbook can read: {error}.", "Save it again.", reading.file
            ) from error
    sheet.read(reading, _mended(lines, separator, source) if separator else lines, surroundings)


def _loose(number: int, line: str, separator: str) -> Line:
    try:
        return Line(number, next(_lines(line, separator, strict=True), Line(0, [])).cells)
    except csv.Error:
        return Line(number, line.split(separator))


def _mended(lines: Sequence[Line], separator: str, source: str) -> list[Line]:
    """Put right a space typed for the separator, and commas that were left unquoted in the last column."""
    widths = [len(line.cells) for line in lines if sum(map(bool, line.cells)) > 1]
    typed = source.split("\n")
    mended: list[Line] = []
    for number, cells in lines:
        raw = typed[number - 1]
        if sum(map(bool, cells)) == 1 and (lead := text.lead_of(cells[0])) and lead.rest and mended:
            cells = [lead.numbers, lead.rest]
        elif separator == "," and widths and len(cells) > (width := min(widths[:50])) and re.search(',"? ', raw):
            unquoted = "".join(cells).count('"') == raw.count('"')
            cells = raw.split(",", width - 1) if unquoted else cells
        mended.append(Line(number, cells))
    return mended


def write(drafts: Sequence[Draft]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    for draft in drafts:
        lines = [[draft.die, "Result", *draft.columns]]
        lines += [
            [write_span(row.span or (0, 0)), *(DICE_MARK.sub(r"\1", cell) for cell in row.cells)] for row in draft.rows
        ]
        if len(drafts) > 1:
            lines = [[draft.title], *lines, []]
        writer.writerows([[sheet.guard(cell) for cell in line] for line in lines])
    return "\ufeff" + out.getvalue()  # without this mark, Excel reads UTF-8 as its own code page
