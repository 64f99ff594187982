"""Bleed: the strip beyond a page's edge that a print shop cuts off, with the crop marks that say where to cut.

WeasyPrint's own marks lie inside the bleed, and its BleedBox is never over 10 points wide, so both are made here.
"""

import re
from typing import Any

from rollbook.errors import RollbookError, clip, refusal, worded
from rollbook.printing.measure import POINTS_PER_MM

MOST_MM = 10
_MM_PER_INCH = 25.4
_POINTS_PER_PIXEL = 0.75
_MARK_GAP_MM, _MARK_MM, _BEYOND_MARK_MM = 1, 5, 1  # outwards from the edge of the bleed
_MARK_WEIGHT_POINTS = 0.25
_LENGTH = re.compile(
    r"(?P<number>\d+(?:[.,]\d+)?|[.,]\d+)(?:/(?P<divisor>[1-9]\d*))?\s*(?:mm|(?P<inches>in|inch|inches|\"))?"
)


def millimetres(typed: str | float | None) -> float:
    """A bleed as a user gives it: 3mm, 0.125in or 1/8in. A bare number is in mm, and nothing is no bleed."""
    text = "" if typed is None else str(typed).strip()
    if not text:
        return 0
    hint = "Give it in millimetres or inches. Most print shops ask for 3mm or 0.125in."
    found = _LENGTH.fullmatch(text.lower())
    if not found:
        raise refusal(f"'{clip(text)}' is not a size of bleed.", hint)
    if found["divisor"] and not found["inches"]:
        raise refusal(f"'{clip(text)}' is not a size of bleed.", "A fraction is for inches, as in 1/8in.")
    length = float(found["number"].replace(",", ".")) / float(found["divisor"] or 1)
    if found["inches"]:
        length *= _MM_PER_INCH
    if not length <= MOST_MM:
        raise refusal(f"A bleed of '{clip(text)}' is over the limit of {MOST_MM} mm.", hint)
    return round(length, 4)


def needs_a_pdf() -> RollbookError:
    hint = worded(
        command="Print to a .pdf file, which needs the Pango library, or leave out --bleed.",
        page="Leave the bleed empty, or make a PDF on a computer that runs Rollbook.",
    )
    return refusal("Bleed and crop marks need a PDF.", hint)


def note(bleed: float, is_a_booklet: bool) -> str:
    said = f"Each page has {bleed:g} mm of bleed, and crop marks. Ask the shop to print it at actual size."
    if is_a_booklet:
        said += " The pages are single and in reading order, since a print shop arranges them for folding itself."
    return said


def finish(bleed: float, document: Any, pdf: Any) -> None:
    """Give each page of WeasyPrint's `pdf` its boxes and marks, and clip it to the bleed.

    The corner of the paper stays at the origin, so links, bookmarks and form fields need no moving.
    """
    import pydyf  # type: ignore[import-untyped]

    pages = [each for each in pdf.objects if isinstance(each, dict) and each.get("Type") == "/Page"]
    for laid_out, page in zip(document.pages, pages, strict=True):
        width, height = laid_out.width * _POINTS_PER_PIXEL, laid_out.height * _POINTS_PER_PIXEL
        room = bleed + _MARK_GAP_MM + _MARK_MM + _BEYOND_MARK_MM
        for name, mm in (("TrimBox", 0), ("BleedBox", bleed), ("MediaBox", room)):
            beyond = mm * POINTS_PER_MM
            page[name] = pydyf.Array([-beyond, -beyond, width + beyond, height + beyond])
        before = pydyf.Stream(["q", _clip(width, height, bleed)])
        after = pydyf.Stream(["Q", *_marks(width, height, bleed)], compress=True)
        pdf.add_object(before)
        pdf.add_object(after)
        page["Contents"] = pydyf.Array([before.reference, page["Contents"], after.reference])


def _clip(width: float, height: float, bleed: float) -> str:
    beyond = bleed * POINTS_PER_MM
    return f"{-beyond:.4f} {-beyond:.4f} {width + 2 * beyond:.4f} {height + 2 * beyond:.4f} re W n"


def _marks(width: float, height: float, bleed: float) -> list[str]:
    """Two lines at each corner, in all four inks so that every plate has them. A screen reader skips an artifact."""
    near = (bleed + _MARK_GAP_MM) * POINTS_PER_MM
    far = near + _MARK_MM * POINTS_PER_MM
    lines = []
    for x, sideways in ((0, -1), (width, 1)):
        for y, upwards in ((0, -1), (height, 1)):
            lines.append(f"{x + sideways * near:.4f} {y:.4f} m {x + sideways * far:.4f} {y:.4f} l")
            lines.append(f"{x:.4f} {y + upwards * near:.4f} m {x:.4f} {y + upwards * far:.4f} l")
    return ["/Artifact BMC q", f"1 1 1 1 K {_MARK_WEIGHT_POINTS} w", *lines, "S Q EMC"]
