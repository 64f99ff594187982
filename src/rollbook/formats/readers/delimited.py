"""CSV and TSV, with any of the usual separators."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from rollbook.disk import MAX_FILE_BYTES
from rollbook.errors import refusal
from rollbook.formats.blocks import Block, Line
from rollbook.formats.layouts.cells import column_spans
from rollbook.formats.leads import lead_of
from rollbook.formats.readers import sheet, text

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
        return numbered if numbered >= 0.5 * len(rows) else 0, alike if alike > 0.6 * len(rows) else 0

    best = max("\t;|,", key=score)
    numbered, alike = score(best)
    return best if numbered or alike else "", bool(numbered)


def blocks(source: str, file: str) -> Iterator[Block]:
    separator, _ = separator_of(source)
    if not separator and sum(bool(lead_of(line)) for line in source.split("\n")[:50]) > 1:
        return text.blocks(source, file)
    source = re.sub(r'^"?sep=."?\n', "\n", source)
    try:
        lines = list(_lines(source, separator or "\0", strict=True))
    except csv.Error:  # its quote marks are not CSV quoting, so keep them as text
        try:
            lines = [_loose(number, line, separator or "\0") for number, line in enumerate(source.split("\n"), 1)]
        except csv.Error as error:
            raise refusal(f"This is not CSV that Rollbook can read: {error}.", "Save it again.", file) from error
    return sheet.blocks(_mended(lines, separator, source) if separator else lines, file)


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
    for number, cells, _ in lines:
        raw = typed[number - 1]
        if sum(map(bool, cells)) == 1 and (lead := lead_of(cells[0])) and lead.rest and mended:
            cells = [lead.numbers, lead.rest]
        elif separator == "," and widths and len(cells) > (width := min(widths[:50])) and re.search(',"? ', raw):
            unquoted = "".join(cells).count('"') == raw.count('"')
            cells = raw.split(",", width - 1) if unquoted else cells
        mended.append(Line(number, cells))
    return mended
