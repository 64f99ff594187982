"""Cuts the ground between the streets into blocks, and lines each block with houses."""

from collections.abc import Callable, Iterator
from math import ceil, dist, inf, pi, sin
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.maps.hexes.waters import between
from rollbook.maps.paths.plane import Shape, ahead, along, anywhere, area, bearing, gaps, inset, middle_of, sides, step
from rollbook.maps.pen import Point, halfway
from rollbook.maps.streets.plan import Plan, Water

_ALLEY = 11  # half its width
_SCRAP = 2000  # an area too small to build on


class House(NamedTuple):
    """Its front runs from `corner` in the direction of `angle`, and it lies to the right of that."""

    corner: Point
    angle: float
    width: float
    depth: float

    def at(self, across: float, back: float) -> Point:
        return step(self.corner, self.angle, across * self.width, back * self.depth)

    @property
    def outline(self) -> Shape:
        return [self.at(0, 0), self.at(1, 0), self.at(1, 1), self.at(0, 1)]


def blocks(plan: Plan, random: RandomSource) -> Iterator[Shape]:
    """Each junction has the ground that is nearer to it than to any other, and its streets cut that into wedges."""
    crookedness = 0 if plan.scheme.pattern == "grid" else 0.16
    limits = inset(plan.limits, 30) if plan.scheme.bounds == "walled" else plan.limits
    junctions = _junctions(plan)
    for site, exits in junctions.items():
        ward = limits
        for other in junctions:
            if other != site and dist(site, other) < 2 * max((dist(site, corner) for corner in ward), default=0):
                ward = ahead(ward, halfway(site, other), bearing(other, site), _ALLEY)
        holes = [plot.square for plot in plan.plots.values() if plot.square and dist(plot.middle, site) < 520]
        for wedge in _wedges(ward, site, exits, 2.9 if crookedness else 1.8):
            for block in split(wedge, 80_000, crookedness, random):
                pieces = list(_ashore(block, plan.water)) if plan.water else [block]
                for hole in holes:
                    pieces = [part for piece in pieces for part in _outside(piece, hole)]
                yield from (piece for piece in pieces if area(piece) > _SCRAP)


def _junctions(plan: Plan) -> dict[Point, list[tuple[float, float]]]:
    """A grid goes on as alleys where it has no streets, so that its blocks stay square."""
    junctions, grain = dict(plan.exits), plan.network.entry
    sites = list(junctions) if plan.scheme.pattern == "grid" else []
    for site in sites:
        for beside in (step(site, grain + turn * pi / 2, 450) for turn in range(4)):
            if plan.sheet.inset(beside) > -250 and all(dist(beside, other) > 300 for other in sites):
                sites.append(beside)
                junctions[beside] = [(grain, 2 * _ALLEY)]
    return junctions


def split(shape: Shape, largest: float, crookedness: float, random: RandomSource) -> Iterator[Shape]:
    """Halves it across its longest side, again and again, with an alley between."""
    if area(shape) < largest * anywhere(random, 0.6, 1.4):
        yield from [shape] if area(shape) > _SCRAP else []
        return
    start, end = max(sides(shape), key=lambda side: dist(*side))
    at = halfway(between(start, end, anywhere(random, 0.3, 0.7)), middle_of(shape))
    angle = bearing(start, end) + anywhere(random, -crookedness, crookedness)
    for direction in (angle, angle + pi):
        yield from split(ahead(shape, at, direction, _ALLEY), largest, crookedness, random)


def built(
    block: Shape, is_on_street: Callable[[Point], bool], grain: float | None, scale: float, random: RandomSource
) -> tuple[list[House], Shape]:
    """A row of houses along each side, and the yard that is left. Streets come before lanes.

    On a grid, `grain` is the direction of its lines, and no row stands askew to them.
    """

    def is_back(side: tuple[Point, Point]) -> bool:
        return not is_on_street(step(halfway(*side), bearing(*side), 0, -24))

    houses, yard = [], block
    for start, end in sorted(sides(block), key=lambda side: (is_back(side), -dist(*side))):
        angle, depth = bearing(start, end), anywhere(random, 50, 62) * scale
        if dist(start, end) < 44 or (grain is not None and abs(sin(2 * (angle - grain))) > 0.45):
            continue
        room = max((along(corner, angle + pi / 2) for corner in yard), default=-inf) - along(start, angle + pi / 2)
        if room < 32:
            continue
        depth = min(depth, room - 2) if room < 80 * scale or room > 135 * scale else room / 2
        (first, last), (back_first, back_last) = (_span(yard, start, angle, back) for back in (1, depth * 0.7))
        first, last = max(first, back_first), min(last, back_last)
        while last - first > 28:
            width = anywhere(random, 34, 50) if random() < 0.65 else anywhere(random, 64, 94)
            width *= scale
            width = last - first if last - first - width < 30 else width
            deep = depth * (anywhere(random, 0.85, 1) if width < 58 * scale else anywhere(random, 0.72, 0.85))
            houses.append(House(step(start, angle, first, 1), angle, width, deep))
            first += width
        yard = ahead(yard, start, angle + pi / 2, depth + 1)
    return houses, yard


def furrows(field: Shape, apart: float) -> Iterator[list[Point]]:
    start, end = max(sides(field), key=lambda side: dist(*side))
    angle, back = bearing(start, end), apart
    while (span := _span(field, start, angle, back))[1] - span[0] > 24:
        yield [step(start, angle, span[0] + 8, back), step(start, angle, span[1] - 8, back)]
        back += apart


def _span(shape: Shape, start: Point, angle: float, back: float) -> tuple[float, float]:
    """Where a line enters and leaves a shape. It runs in that direction, `back` to the right of the start."""
    level, cuts = along(start, angle + pi / 2) + back, []
    leads = [along(corner, angle + pi / 2) - level for corner in shape]
    for corner, lead in enumerate(leads):
        if (lead > 0) != (leads[corner - 1] > 0):
            cut = between(shape[corner], shape[corner - 1], lead / (lead - leads[corner - 1]))
            cuts.append(along(cut, angle) - along(start, angle))
    return min(cuts, default=0), max(cuts, default=0)


def _wedges(ward: Shape, site: Point, exits: list[tuple[float, float]], widest: float) -> Iterator[Shape]:
    """A gap that is wider than that angle is parted by alleys."""
    exits = sorted((angle % (2 * pi), width / 2) for angle, width in exits)
    for index, (start, width) in enumerate(gaps(angle for angle, _ in exits)):
        parts = ceil(width / widest)
        setbacks = [exits[index][1], *[_ALLEY] * (parts - 1), exits[(index + 1) % len(exits)][1]]
        for part in range(parts):
            wedge = ahead(ward, site, start + width * part / parts + pi / 2, setbacks[part])
            yield ahead(wedge, site, start + width * (part + 1) / parts - pi / 2, setbacks[part + 1])


def _ashore(block: Shape, water: Water) -> Iterator[Shape]:
    downstream = water.downstream(middle_of(block))
    outward = water.outward(downstream)
    yield ahead(block, water.at(downstream), outward + pi, 36)
    yield ahead(block, water.at(downstream, water.width), outward, 36)


def _outside(block: Shape, hole: Shape) -> list[Shape]:
    """The pieces of a block that are left around a hole."""
    if not block:
        return []
    middle, pieces, rest = middle_of(block), [], block
    edges = [(start, bearing(start, end) - pi / 2) for start, end in sides(hole)]
    for start, outward in sorted(edges, key=lambda edge: along(edge[0], edge[1]) - along(middle, edge[1])):
        pieces.append(ahead(rest, start, outward, 3))
        rest = ahead(rest, start, outward + pi, -3)
    return pieces if area(rest) > 30 else [block]
