"""Where a plan's squares fall on the sheet, and the geometry that its ink needs."""

from collections.abc import Iterable, Sequence
from itertools import count, pairwise
from math import ceil, floor
from typing import NamedTuple

from rollbook.maps import fittings, pen
from rollbook.maps.drawing import SQUARE, Box, Drawing, Icon, Lettering, Mark, Spot
from rollbook.maps.floors.rooms import SIDES, Cell
from rollbook.maps.pen import Point


class Frame(NamedTuple):
    """Turns one deck's squares into pixels and path data."""

    origin: Point
    quarter_turns: int = 0

    def at(self, x: float, y: float) -> Point:
        right, down = SIDES[(self.quarter_turns + 1) % 4]
        return (self.origin[0] + x * right - y * down) * SQUARE, (self.origin[1] + x * down + y * right) * SQUARE

    def box(self, box: Box) -> Box:
        return bounds([self.at(box.left, box.top), self.at(box.right, box.bottom)])

    def line(self, *points: Point) -> str:
        return pen.line([self.at(*point) for point in points])

    def polygon(self, points: Iterable[Point]) -> str:
        return pen.polygon([self.at(*point) for point in points])

    def curve(self, points: Iterable[Point], is_closed: bool = False) -> str:
        return pen.curve([self.at(*point) for point in points], is_closed)

    def rectangle(self, left: float, top: float, right: float, bottom: float) -> str:
        return self.polygon([(left, top), (right, top), (right, bottom), (left, bottom)])

    def circle(self, x: float, y: float, radius: float) -> str:
        return pen.circle(self.at(x, y), radius * SQUARE)

    def at_wall(self, cell: Cell, side: int) -> "Frame":
        """Starts from the middle of a square's side: x runs along the wall, and y into the square."""
        return self.moved(cell[0] + 0.5 + SIDES[side][0] / 2, cell[1] + 0.5 + SIDES[side][1] / 2, side)

    def moved(self, x: float, y: float, quarter_turns: int = 0) -> "Frame":
        across, down = self.at(x, y)
        return Frame((across / SQUARE, down / SQUARE), (self.quarter_turns + quarter_turns) % 4)

    def ruled(self, outline: Sequence[Point], gap: float, is_across: bool = True, is_down: bool = True) -> str:
        """Lines `gap` apart that fill an outline."""
        _, top, _, bottom = bounds(outline)
        path = ""
        if is_across:
            for y in (row * gap for row in range(floor(top / gap) + 1, ceil(bottom / gap))):
                path += "".join(self.line((left, y), (right, y)) for left, right in spans(outline, y))
        if is_down:
            turned = self._replace(quarter_turns=self.quarter_turns + 1)
            path += turned.ruled([(y, -x) for x, y in outline], gap, is_down=False)
        return path


class Ink(NamedTuple):
    marks: list[Mark]
    spots: list[Spot]
    icons: list[Icon]
    lettering: list[Lettering]


class Sheet:
    """The decks side by side, each within `extent`, and a corner for the scale that is clear of `solids`.

    `headroom` is more squares beyond the top of the first deck.
    """

    def __init__(self, extent: Box, decks: int, quarter_turns: int, solids: Sequence[Box], headroom: int = 0) -> None:
        extent = Box(floor(extent.left), floor(extent.top), ceil(extent.right), ceil(extent.bottom))
        pitch = int(extent.bottom - extent.top)
        extent = extent._replace(top=extent.top - headroom, bottom=extent.top + pitch * decks)
        left, top, right, bottom = (round(edge / SQUARE) for edge in Frame((0, 0), quarter_turns).box(extent))
        width, height = right - left, bottom - top
        self.width, self.height = max(width, ceil(height * 0.6), 10), max(height, ceil(width * 0.6))
        first = Frame(((self.width - width) // 2 - left, (self.height - height) // 2 - top), quarter_turns)
        self.frames = [first.moved(0, pitch * deck) for deck in range(decks)]
        self.scale_size = max(1, min(2, max(self.width, self.height) / 30))
        taken = [frame.box(solid) for frame in self.frames for solid in solids]
        self.width, self.height, self.scale_box = next(
            (width, height, corner)
            for more in count()
            for width, height in ((self.width, self.height + more), (self.width + more, self.height))
            for corner in self._corners(width, height)
            if not any(map(corner.overlaps, taken))
        )

    def _corners(self, across: int, down: int) -> list[Box]:
        width, height = fittings.SCALE_WIDTH + 105 * (self.scale_size - 1), fittings.SCALE_HEIGHT * self.scale_size
        lefts, tops = (10, across * SQUARE - width - 10), (down * SQUARE - height - 10, 10)
        return [Box(left, top, left + width, top + height) for top in tops for left in lefts]

    def squares(self) -> list[Cell]:
        """In the first deck's frame, all that are on the sheet and clear of the scale."""
        frame = self.frames[0]
        back = Frame((0, 0), -frame.quarter_turns % 4)
        x, y = frame.origin
        kept_clear = self.scale_box
        corners = [
            back.box(Box(column - x, row - y, column - x + 1, row - y + 1))
            for column in range(self.width)
            for row in range(self.height)
            if not kept_clear.overlaps(Box(column * SQUARE, row * SQUARE, (column + 1) * SQUARE, (row + 1) * SQUARE))
        ]
        return [(round(corner.left / SQUARE), round(corner.top / SQUARE)) for corner in corners]

    def drawing(self, ink: Ink, has_north: bool = True) -> Drawing:
        marks, lettering = fittings.scale_and_north(self.scale_box[:2], size=self.scale_size, has_north=has_north)
        return Drawing(
            self.width * SQUARE,
            self.height * SQUARE,
            tuple(mark for mark in (*ink.marks, *marks) if mark.path),
            tuple(sorted(ink.spots)),
            tuple(ink.icons),
            (*ink.lettering, *lettering),
            f"{self.width} by {self.height} squares of {SQUARE} pixels. A square is 5 feet.",
        )


def bounds(points: Iterable[Point]) -> Box:
    across, down = zip(*points, strict=True)
    return Box(min(across), min(down), max(across), max(down))


def grown(box: Box, by: float) -> Box:
    return Box(box.left - by, box.top - by, box.right + by, box.bottom + by)


def around(middle: Point, reach: float) -> Box:
    return grown(Box(*middle, *middle), reach)


def spans(outline: Sequence[Point], y: float) -> list[tuple[float, float]]:
    """The stretches of a level line that are inside an outline."""
    edges = pairwise([*outline, outline[0]])
    crossings = sorted(x0 + (x1 - x0) * (y - y0) / (y1 - y0) for (x0, y0), (x1, y1) in edges if (y0 <= y) != (y1 <= y))
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def joined(marks: Iterable[Mark]) -> list[Mark]:
    """One mark for each pen, in the order in which the pens first come."""
    paths: dict[Mark, list[str]] = {}
    for mark in marks:
        paths.setdefault(mark._replace(path=""), []).append(mark.path)
    return [mark._replace(path="".join(parts)) for mark, parts in paths.items()]


def chamfered(box: Box, cut: float) -> list[Point]:
    left, top, right, bottom = box
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    return [*upper, (right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)]
