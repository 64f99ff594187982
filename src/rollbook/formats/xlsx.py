"""Excel workbooks: every sheet."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import openpyxl

from rollbook.errors import RollbookError, refusal
from rollbook.formats import sheet
from rollbook.formats.grid import Line, Surroundings
from rollbook.formats.model import Reading

MAX_UNZIPPED = 100 * 1024 * 1024


def read(reading: Reading, data: bytes, surroundings: Surroundings) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            if sum(each.file_size for each in archive.infolist()) > MAX_UNZIPPED:
                raise refusal("This workbook is over the limit of 100 MB unzipped.", "Split it up.", reading.file)
            warnings.simplefilter("ignore")  # about styles and extensions, which hold no rows
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False)
            )
            sheets = [(page.title, list(_lines(reading, page, formulas[page.title]))) for page in values.worksheets]
    except RollbookError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise refusal(
            "This is not an .xlsx workbook, or it is damaged.", "Save it again as .xlsx or .csv.", reading.file
        ) from error
    for title, lines in sheets:
        unnamed = title.lower().rstrip("0123456789 ") in ("sheet", "tabelle", "feuil", "hoja")
        sheet.read(reading, lines, surroundings if unnamed else Surroundings([title, *surroundings.titles]))


def _lines(reading: Reading, values: Any, formulas: Any) -> Iterator[Line]:
    for page in (values, formulas):
        page.reset_dimensions()  # the stated size is often wrong
    cells = 0
    for number, (row, typed) in enumerate(
        zip(values.iter_rows(values_only=True), formulas.iter_rows(values_only=True), strict=True), 1
    ):
        if (cells := cells + len(row) + 1) > sheet.MAX_CELLS:
            raise refusal(f"This is over the limit of {sheet.MAX_CELLS:,} cells.", "Split it up.", reading.file)
        if any(value is None and formula is not None for value, formula in zip(row, typed, strict=True)):
            reading.note(number, f"A formula on sheet '{values.title}' has no saved result, so it was kept as typed.")
        if any(each is not None for each in typed):
            yield Line(
                number, [_text(formula if value is None else value) for value, formula in zip(row, typed, strict=True)]
            )


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)
