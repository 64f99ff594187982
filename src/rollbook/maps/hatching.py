"""The rock around a map's floors: patches of parallel strokes, each turned against its neighbours."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from math import ceil, cos, dist, floor, pi, sin
from typing import NamedTuple

from rollbook.dice.randomness import face, seeded
from rollbook.maps.drawing import Mark
from rollbook.maps.pen import Point

REACH = 90  # no stroke is further than this from an outline

_CELL = 41  # the sheet is cut into cells of this side, and each has one patch
_REPEAT = 17  # cells; a band is too narrow to show that the patches repeat
_GAP = 11  # between strokes
_NARROWEST, _WIDEST = 50, 62  # how far from an outline a patch's middle may be
_UNDER_FLOOR = 15  # a patch whose middle is further inside an outline would be painted over

Cell = tuple[int, int]


class _Patch(NamedTuple):
    middle: Point  # from its cell's corner
    strokes: str  # path data, from its cell's corner
    reach: float


def hatching(outlines: Sequence[Sequence[Point]], seed: str) -> list[Mark]:
    """A band around closed outlines, which may overlap. Paint the floors over it.

    An island of rock inside an outline must run the other way round. A patch depends only on the seed and on where it
    is, so adding an outline changes nothing that is far from it.
    """
    random = seeded(f"hatching {seed}")
    across, down = face(random, _REPEAT), face(random, _REPEAT)
    patches = _patches()
    nearest: dict[Cell, float] = {}
    for x, y in (point for outline in outlines for point in _along(outline)):
        for column in range(floor((x - _WIDEST) / _CELL), ceil((x + _WIDEST) / _CELL)):
            in_column = patches[(column + across) % _REPEAT]
            for row in range(floor((y - _WIDEST) / _CELL), ceil((y + _WIDEST) / _CELL)):
                middle, _, reach = in_column[(row + down) % _REPEAT]
                distance = dist((x - column * _CELL, y - row * _CELL), middle)
                if distance < nearest.get((column, row), reach):
                    nearest[column, row] = distance
    crossings = _crossings(outlines)
    strokes, shade = [], []
    for (column, row), distance in sorted(nearest.items()):
        patch = patches[(column + across) % _REPEAT][(row + down) % _REPEAT]
        x, y = column * _CELL, row * _CELL
        is_inside = sum(turn for at, turn in crossings[row] if at < x + _CELL / 2) != 0
        if not is_inside or distance < _UNDER_FLOOR:
            strokes.append(f"M{x} {y}{patch.strokes}")
            shade.append(f"M{x + round(patch.middle[0])} {y + round(patch.middle[1])}h1")
    return [Mark("".join(shade), "wash", _CELL * 1.45), Mark("".join(strokes), width=3)]


def _edges(outline: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*outline, *outline[:1]])


def _along(outline: Sequence[Point]) -> Iterator[Point]:
    """Points on an outline, about half a cell apart."""
    last = None
    for (x0, y0), (x1, y1) in _edges(outline):
        steps = ceil(dist((x0, y0), (x1, y1)) / (_CELL * 0.65))
        for step in range(steps):
            point = x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps
            if last is None or dist(last, point) > _CELL / 3:
                last = point
                yield point


def _crossings(outlines: Sequence[Sequence[Point]]) -> dict[int, list[tuple[float, int]]]:
    """By row of cells: where outlines cross its middle, and whether downwards (1) or upwards (-1)."""
    found = defaultdict(list)
    for (x0, y0), (x1, y1) in (edge for outline in outlines for edge in _edges(outline)):
        for row in range(ceil(min(y0, y1) / _CELL - 0.5), ceil(max(y0, y1) / _CELL - 0.5)):
            found[row].append((x0 + (x1 - x0) * ((row + 0.5) * _CELL - y0) / (y1 - y0), 1 if y1 > y0 else -1))
    return found


@cache
def _patches() -> list[list[_Patch]]:
    """By column and row. Each fills the ground that is nearer to its middle than to any other's."""
    random = seeded("patches")
    cells = list(product(range(_REPEAT), repeat=2))
    middles = {cell: ((0.2 + 0.6 * random()) * _CELL, (0.2 + 0.6 * random()) * _CELL) for cell in cells}
    angles: dict[Cell, float] = {}
    patches: list[list[_Patch]] = [[] for _ in range(_REPEAT)]
    for column, row in cells:
        x, y = middles[column, row]
        neighbours, taken = [], []
        for right, below in product((-1, 0, 1), repeat=2):
            cell = (column + right) % _REPEAT, (row + below) % _REPEAT
            if right or below:
                neighbours.append((middles[cell][0] + right * _CELL - x, middles[cell][1] + below * _CELL - y))
            if cell in angles and not (right and below):
                taken.append(angles[cell])
        unlike = {
            angle: min((abs(sin(angle - other)) for other in taken), default=0)
            for angle in (random() * pi for _ in range(5))
        }
        angles[column, row] = max(unlike, key=unlike.__getitem__)
        strokes = _strokes((x, y), angles[column, row], neighbours)
        patches[column].append(_Patch((x, y), strokes, _NARROWEST + random() * (_WIDEST - _NARROWEST)))
    return patches


def _strokes(middle: Point, angle: float, neighbours: Sequence[Point]) -> str:
    """Each stops halfway to a neighbour, which is given from the middle."""
    along_x, along_y = cos(angle), sin(angle)
    path, at = "", (0, 0)
    for aside in (-1.5 * _GAP, -0.5 * _GAP, 0.5 * _GAP, 1.5 * _GAP):
        x, y = -along_y * aside, along_x * aside
        first, last = -_CELL * 0.65, _CELL * 0.65
        for other_x, other_y in neighbours:
            room = (other_x**2 + other_y**2) / 2 - x * other_x - y * other_y
            closing = along_x * other_x + along_y * other_y
            if closing > 0:
                last = min(last, room / closing)
            elif closing < 0:
                first = max(first, room / closing)
        if last - first > _GAP:
            start, end = (
                (round(middle[0] + x + along_x * far), round(middle[1] + y + along_y * far)) for far in (first, last)
            )
            path += f"m{start[0] - at[0]} {start[1] - at[1]} {end[0] - start[0]} {end[1] - start[1]}"
            at = end
    return path.replace(" -", "-")
