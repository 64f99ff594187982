"""Excel workbooks: every sheet, as it looks on screen."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import range_boundaries

from rollbook.errors import RollbookError, refusal
from rollbook.formats.blocks import MAX_CELLS, Block, GridBlock, Heading, Line
from rollbook.formats.model import Reading
from rollbook.formats.readers import sheet, zipped

MAX_UNZIPPED_MEGABYTES = 100
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_LINES_FOR_HEADERS = 20
_UNNAMED = ("sheet", "tabelle", "feuil", "hoja", "foglio", "blad", "planilha", "лист")


def blocks(data: bytes, reading: Reading) -> Iterator[Block]:
    with zipped.opened(data, reading.file, "an .xlsx workbook", MAX_UNZIPPED_MEGABYTES) as archive:
        values, formulas = (ExcelReader(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False))
        values.read()
        formulas.read()
        # A sheet that is read a row at a time does not say which of its cells are merged.
        paths = {found.name: relation.target for found, relation in values.parser.find_sheets()}
        pages = []
        for page in values.wb.worksheets:
            in_bold: set[int] = set()
            lines = _lines(reading, page, formulas.wb[page.title], in_bold)
            merged = [found.decode() for found in _MERGED.findall(archive.read(paths[page.title]))]
            pages.append(
                (page.title, page.sheet_state != "visible", _with_merged(list(lines), merged, reading.file), in_bold)
            )
    for title, hidden, page_lines, in_bold in pages:
        yield Heading(0, 1, "" if title.lower().rstrip("0123456789 ") in _UNNAMED else title)
        for block in sheet.blocks(page_lines, reading.file):
            if isinstance(block, GridBlock):
                has_header = block.line in in_bold and all(line.number not in in_bold for line in block.lines[1:3])
                yield block._replace(unlikely="its sheet is hidden" if hidden else "", has_header=has_header)
            else:
                yield block


def _too_many_cells(file: str) -> RollbookError:
    return refusal(f"This is over the limit of {MAX_CELLS:,} cells.", "Split it up.", file)


def _lines(reading: Reading, values: Any, formulas: Any, in_bold: set[int]) -> Iterator[Line]:
    """`in_bold` gains the numbers of those near the top whose every word is bold."""
    for page in (values, formulas):
        page.reset_dimensions()  # the stated size is often wrong
    cells = 0
    for number, (row, typed) in enumerate(
        zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True), 1
    ):
        if (cells := cells + len(row) + 1) > MAX_CELLS:
            raise _too_many_cells(reading.file)
        if any(cell.value is None and formula is not None for cell, formula in zip(row, typed, strict=True)):
            reading.note(number, f"A formula on sheet '{values.title}' has no saved result, so it was kept as typed.")
        if number <= _LINES_FOR_HEADERS and all(cell.font.b for cell in row if cell.value is not None):
            in_bold.add(number)
        if any(formula is not None for formula in typed):
            yield Line(number, [_shown(cell) or str(formula or "") for cell, formula in zip(row, typed, strict=True)])


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    is_percentage = "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format)
    return f"{value * 100:.12g}%" if is_percentage else f"{value:.15g}"


def _with_merged(lines: list[Line], ranges: list[str], file: str) -> list[Line]:
    """The lines with each cell that is merged downwards repeated in those below it."""
    by_number = {line.number: line.cells for line in lines}
    merged: dict[int, set[int]] = defaultdict(set)
    work = 0
    for left, top, _, bottom in map(range_boundaries, ranges):
        assert left
        assert top
        assert bottom
        if (work := work + bottom - top) > MAX_CELLS:
            raise _too_many_cells(file)
        text = "".join(by_number.get(top, [])[left - 1 : left])
        for number in range(top + 1, bottom + 1) if text else ():
            if (cells := by_number.get(number)) is not None:
                cells += [""] * (left - len(cells))
                cells[left - 1] = text
                merged[number].add(left - 1)
    return [line._replace(merged=frozenset(merged.get(line.number, ()))) for line in lines]
