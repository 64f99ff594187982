"""The sheet around a cave. Each copy is cut to what it shows, so no margin hints at a hidden chamber."""

import re
from collections.abc import Sequence
from itertools import count, product
from math import ceil, floor

from rollbook.maps.caves.plan import points
from rollbook.maps.drawing import SQUARE, Box, Drawing
from rollbook.maps.fittings import SCALE_HEIGHT, SCALE_WIDTH
from rollbook.maps.hatching import REACH
from rollbook.maps.pen import Point

_EDGE = 15  # between the scale and the edge of the sheet


def sheet_around(inked: Sequence[complex], scale_size: float) -> tuple[Box, Point]:
    """The sheet in whole squares, and where its scale goes. It grows until a corner is clear for that."""
    width, height = (ceil(side * scale_size / SQUARE) * SQUARE for side in (SCALE_WIDTH, SCALE_HEIGHT))
    xs, ys = zip(*points(inked), strict=True)
    left, top = (floor((min(each) - REACH) / SQUARE) * SQUARE for each in (xs, ys))
    right, bottom = (ceil((max(each) + REACH) / SQUARE) * SQUARE for each in (xs, ys))

    def is_clear(x: float, y: float) -> bool:
        return not any(-50 < point.real - x < width + 50 and -70 < point.imag - y < height + 60 for point in inked)

    corners = (
        (x, y)
        for more in count(0, SQUARE)
        for y, x in product((bottom + more - height - _EDGE, top - more + _EDGE), (left + _EDGE, right - width))
    )
    x, y = next(corner for corner in corners if is_clear(*corner))
    return Box(left, min(top, y - _EDGE), right, max(bottom, y + height + _EDGE)), (x, y)


def on_sheet(drawing: Drawing, sheet: Box) -> Drawing:
    """Moved so that the sheet's corner is the origin. Only a path's capital M is not relative."""
    x, y, across, down = int(sheet.left), int(sheet.top), int(sheet.right - sheet.left), int(sheet.bottom - sheet.top)

    def box(old: Box) -> Box:
        return Box(old.left - x, old.top - y, old.right - x, old.bottom - y)

    def path(old: str) -> str:
        return re.sub(r"M(-?\d+) ?(-?\d+)", lambda found: f"M{int(found[1]) - x} {int(found[2]) - y}", old)

    return Drawing(
        across,
        down,
        tuple(mark._replace(path=path(mark.path)) for mark in drawing.marks if mark.path),
        tuple(spot._replace(area=box(spot.area), number_box=box(spot.number_box)) for spot in drawing.spots),
        tuple(icon._replace(x=icon.x - x, y=icon.y - y) for icon in drawing.icons),
        tuple(words._replace(x=words.x - x, y=words.y - y) for words in drawing.lettering),
        f"{across // SQUARE} by {down // SQUARE} squares of {SQUARE} pixels. A square is 5 feet.",
    )
