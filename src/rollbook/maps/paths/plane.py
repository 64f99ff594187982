"""Points, lines and convex shapes. A shape's corners run clockwise, and angles are clockwise from the east."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import atan2, ceil, cos, dist, sin, tau

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Box
from rollbook.maps.hexes.waters import between
from rollbook.maps.pen import Point

Shape = list[Point]


def anywhere(random: RandomSource, least: float, most: float) -> float:
    return least + random() * (most - least)


def step(start: Point, angle: float, far: float, aside: float = 0) -> Point:
    """`aside` is to the right of the way that it goes."""
    return start[0] + far * cos(angle) - aside * sin(angle), start[1] + far * sin(angle) + aside * cos(angle)


def bearing(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def along(point: Point, angle: float) -> float:
    """How far the point lies in that direction."""
    return point[0] * cos(angle) + point[1] * sin(angle)


def gaps(angles: Iterable[float]) -> list[tuple[float, float]]:
    """The start and the width of each gap between some directions."""
    around = sorted(angle % tau for angle in angles)
    return [(one, other - one) for one, other in pairwise([*around, around[0] + tau])]


def around(middle: Point, across: float, down: float | None = None) -> Box:
    down = across if down is None else down
    return Box(middle[0] - across, middle[1] - down, middle[0] + across, middle[1] + down)


def middle_of(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def paced(points: Sequence[Point], pace: float) -> list[Point]:
    """The same line, with no two of its points more than `pace` apart."""
    found = []
    for one, other in pairwise(points):
        count = ceil(dist(one, other) / pace)
        found += [between(one, other, part / count) for part in range(count)]
    return [*found, points[-1]]


def sides(shape: Shape) -> list[tuple[Point, Point]]:
    return list(pairwise(shape + shape[:1]))


def area(shape: Shape) -> float:
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(shape)) / 2


def inset(shape: Shape, far: float) -> Shape:
    for start, end in sides(shape):
        shape = ahead(shape, start, bearing(start, end) + tau / 4, far)
    return shape


def ahead(shape: Shape, start: Point, angle: float, far: float = 0) -> Shape:
    """The part of a shape that is at least `far` beyond the start, in that direction."""
    east, south, least = cos(angle), sin(angle), along(start, angle) + far
    leads = [x * east + y * south - least for x, y in shape]
    kept = []
    for corner, lead in enumerate(leads):
        before = leads[corner - 1]
        if (before > 0) != (lead > 0):
            kept.append(between(shape[corner - 1], shape[corner], before / (before - lead)))
        if lead > 0:
            kept.append(shape[corner])
    return kept
