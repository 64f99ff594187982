"""Any drawing, cut down to some patches of it. What is outside them is gone from its data, and not just covered."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, product
from math import ceil, floor, sqrt
from typing import NamedTuple

from rollbook.maps.drawing import Box, Drawing, Mark, Spot
from rollbook.maps.flattening import flattened
from rollbook.maps.paths.plane import Shape, paced
from rollbook.maps.pen import Point, curve, halfway, line, polygon, rectangle

_CELL = 14  # a fifth of a square
_MARGIN = 42
_LEAST_SIZE = 980, 700  # so that one small room is not blown up to fill a screen

Cell = tuple[int, int]


class Patch(NamedTuple):
    """All that is within `reach` of a box."""

    box: Box
    reach: float = 0

    def cells(self) -> Iterator[Cell]:
        (left, top, right, bottom), reach = self
        for row in range(ceil((top - reach) / _CELL - 0.5), floor((bottom + reach) / _CELL - 0.5) + 1):
            y = (row + 0.5) * _CELL
            aside = sqrt(max(0, reach**2 - max(top - y, y - bottom, 0) ** 2))
            for column in range(ceil((left - aside) / _CELL - 0.5), floor((right + aside) / _CELL - 0.5) + 1):
                yield column, row


def cut_to(drawing: Drawing, shown: Iterable[Patch], barred: Iterable[Patch], numbers: Sequence[int]) -> Drawing:
    """What is `shown` and not `barred`, in a fog, on a sheet of its own size. Only these `numbers` keep their spots."""
    cells = {cell for patch in shown for cell in patch.cells()}
    cells.difference_update(cell for patch in barred for cell in patch.cells())
    cells = {(x, y) for x, y in cells if 0 <= x < drawing.width // _CELL and 0 <= y < drawing.height // _CELL}
    window = _Window(cells)
    spots = [spot for spot in drawing.spots if spot.number in numbers]
    left, top, right, bottom = _bounds([corner for box in window.boxes for corner in (box[:2], box[2:])])
    width = int(max(right - left + 2 * _MARGIN, _LEAST_SIZE[0]))
    height = int(max(bottom - top + 2 * _MARGIN, _LEAST_SIZE[1]))
    x, y = int(left + right - width) // 2, int(top + bottom - height) // 2

    marks = [part for mark in drawing.marks for part in window.cut(mark)]
    edge = "".join(curve(loop[::-1], is_closed=True) for loop in window.outlines())
    fog = Mark(rectangle(x, y, x + width, y + height) + edge, "none", fill="wash")
    marks += [fog, Mark(edge, "wash", _CELL), Mark(edge, "faint", 3, dashes=(1, 9))]

    def moved_path(path: str) -> str:
        return re.sub(r"M(-?\d+) ?(-?\d+)", lambda found: f"M{int(found[1]) - x} {int(found[2]) - y}", path)

    def moved_box(box: Box) -> Box:
        return Box(box.left - x, box.top - y, box.right - x, box.bottom - y)

    def moved_spot(spot: Spot) -> Spot:
        name_box = moved_box(spot.name_box) if spot.name_box else None
        return spot._replace(area=moved_box(spot.area), number_box=moved_box(spot.number_box), name_box=name_box)

    return Drawing(
        width,
        height,
        tuple(mark._replace(path=moved_path(mark.path)) for mark in marks if mark.path),
        tuple(map(moved_spot, spots)),
        tuple(each._replace(x=each.x - x, y=each.y - y) for each in drawing.icons if window.has((each.x, each.y))),
        tuple(each._replace(x=each.x - x, y=each.y - y) for each in drawing.lettering if window.has((each.x, each.y))),
    )


class _Window:
    def __init__(self, cells: set[Cell]) -> None:
        self._cells = cells
        self.boxes = _as_boxes(cells)

    def has(self, point: Point) -> bool:
        return (int(point[0] // _CELL), int(point[1] // _CELL)) in self._cells

    def cut(self, mark: Mark) -> list[Mark]:
        """A shape that the edge crosses is filled and then outlined, so that the cut itself has no outline."""
        whole, fills, strokes, is_cut = "", "", "", False
        for points, is_closed in flattened(mark.path):
            bounds = _bounds(points)
            near = [box for box in self.boxes if _touch(box, bounds)]
            if not near:
                continue
            outline = [*points, points[0]] if is_closed else points
            if self._holds(bounds):
                path = polygon(points) if is_closed else line(points)
                whole, fills, strokes = whole + path, fills + path, strokes + path
                continue
            is_cut = True
            if mark.fill != "none":
                fills += "".join(polygon(_inside(points, box)) for box in near)
            if mark.stroke != "none":
                strokes += "".join(map(line, self._runs(outline)))
        if not is_cut:
            return [mark._replace(path=whole)]
        filled = [Mark(fills, "none", fill=mark.fill)] if mark.fill != "none" else []
        return filled + ([mark._replace(path=strokes, fill="none")] if mark.stroke != "none" else [])

    def _holds(self, box: Box) -> bool:
        left, top, right, bottom = (int(side // _CELL) for side in box)
        return all(cell in self._cells for cell in product(range(left, right + 1), range(top, bottom + 1)))

    def _runs(self, points: Sequence[Point]) -> list[list[Point]]:
        """The stretches of a line that are inside."""
        runs: list[list[Point]] = []
        for start, end in pairwise(points):
            for is_inside, group in groupby(paced([start, end], _CELL / 3), self.has):
                stretch = list(group)
                if is_inside and runs and runs[-1][-1] == stretch[0]:
                    runs[-1].append(stretch[-1])
                elif is_inside:
                    runs.append([stretch[0], stretch[-1]])
        return runs

    def outlines(self) -> Iterator[list[Point]]:
        """Clockwise, as points that pull a curve into one with no steps in it."""
        onward: dict[Cell, list[Cell]] = defaultdict(list)
        for x, y in sorted(self._cells):
            corners = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))
            beyond = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
            for (start, end), neighbour in zip(pairwise(corners), beyond, strict=True):
                if neighbour not in self._cells:
                    onward[start].append(end)
        for first in list(onward):
            at, loop = first, []
            while onward[at]:
                loop.append((at[0] * _CELL, at[1] * _CELL))
                at = onward[at].pop()
            if loop:
                yield [halfway(one, other) for one, other in zip(loop, loop[2:] + loop[:2], strict=True)][::2]


def _as_boxes(cells: set[Cell]) -> list[Box]:
    """The same ground, as boxes that do not overlap."""
    boxes: dict[tuple[int, int, int], int] = {}  # the top of each, by its left, right and bottom
    for row, column in sorted((y, x) for x, y in cells if (x - 1, y) not in cells):
        end = column
        while (end, row) in cells:
            end += 1
        boxes[column, end, row + 1] = boxes.pop((column, end, row), row)
    return [Box(*(side * _CELL for side in (left, top, right, bottom))) for (left, right, bottom), top in boxes.items()]


def _bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _touch(one: Box, other: Box) -> bool:
    return one.top <= other.bottom and other.top <= one.bottom and one.left <= other.right and other.left <= one.right


def _inside(shape: Shape, box: Box) -> Shape:
    """The part of any shape that is in a box. It winds as it did, so holes stay holes."""
    for axis, limit, sign in ((1, box.top, 1), (1, box.bottom, -1), (0, box.left, 1), (0, box.right, -1)):
        kept = []
        for before, point in zip(shape[-1:] + shape[:-1], shape, strict=True):
            lead_before, lead = (before[axis] - limit) * sign, (point[axis] - limit) * sign
            if (lead_before > 0) != (lead > 0):
                share = lead_before / (lead_before - lead)
                kept.append((before[0] + (point[0] - before[0]) * share, before[1] + (point[1] - before[1]) * share))
            if lead > 0:
                kept.append(point)
        shape = kept
    return shape
