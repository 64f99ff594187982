"""What time has done: cracks, loose stones, fallen corners and floods."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from math import atan2, ceil, cos, dist, pi, sin
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.drawing import SQUARE, Box, Mark
from rollbook.maps.pen import Point, curve, halfway, line, polygon
from rollbook.maps.stone.floors import Floor, bounds, edges, is_inside, middle_of, room_middle
from rollbook.maps.stone.plan import Doorway, Plan, Room
from rollbook.maps.wishes import Wish

_MAY_BE_WET = ("pool", "well", "fountain")


def stones(places: Iterable[tuple[Point, float]], random: RandomSource) -> Mark:
    """Each has a middle and a radius."""
    path = ""
    for (x, y), radius in places:
        turns = [2 * pi * (corner + random() * 0.8) / 5 for corner in range(5)]
        path += polygon((x + radius * cos(turn), y + radius * sin(turn)) for turn in turns)
    return Mark(path, fill="paper")


def worn(floor: Floor, random: RandomSource) -> list[Mark]:
    """Cracks that run in from the walls, and grit along their foot."""
    cracks, pebbles, grit = "", [], ""
    for start, end in floor.walls:
        inwards = atan2(end[1] - start[1], end[0] - start[0]) + pi / 2
        for _ in range(int(dist(start, end) / 330 + random())):
            share = 0.15 + 0.7 * random()
            foot = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            if random() < 0.4:
                points = [foot]
                for _ in range(4):
                    points.append(_step(points[-1], inwards + random() * 2 - 1, 10 + random() * 14))
                cracks += line(points) + line([points[2], _step(points[2], inwards + pick(random, (-1.1, 1.1)), 18)])
            else:
                near = [_step(_step(foot, inwards, 28), random() * 2 * pi, random() * 20) for _ in range(4)]
                pebbles.append((near[0], 5 + random() * 6))
                grit += "".join(line([point]) for point in near[1:])
    return [Mark(cracks), Mark(grit, width=4), stones(pebbles, random)]


def _step(point: Point, angle: float, length: float) -> Point:
    return point[0] + cos(angle) * length, point[1] + sin(angle) * length


class Fall(NamedTuple):
    """A corner that has fallen in."""

    outline: list[Point]  # what its room now has
    stones: Mark
    covers: Box


def fall(room: Room, outline: list[Point], doorways: Sequence[Doorway], random: RandomSource) -> Fall | None:
    """Now and then, in a plain room, and away from its doors."""
    if len(outline) != 4 or min(room.plot.width, room.plot.height) < 4 or room.wish.is_hidden or random() > 0.3:
        return None
    turn = int(random() * 4)
    before, corner, after, far_corner = outline[turn:] + outline[:turn]
    if any(dist(middle_of(each.cell), corner) < (2 + each.width / 2) * SQUARE for each in doorways):
        return None
    start, end = (_step(corner, atan2(y - corner[1], x - corner[0]), 1.6 * SQUARE) for x, y in (before, after))
    inwards = atan2(start[1] + end[1] - 2 * corner[1], start[0] + end[0] - 2 * corner[0])
    broken = [*_divided(start, corner, 24)[1:], *_divided(corner, end, 24)]
    broken = [_step(point, inwards + pi + random() - 0.5, 4 + random() * 26) for point in broken]
    heap: list[tuple[Point, float]] = []
    for far in range(15, 125, 4):
        place, size = _step(corner, inwards + (random() - 0.5) * 1.4, far), 24 - far / 7
        if all(dist(place, other) > 0.75 * (size + radius) for other, radius in heap):
            heap.append((place, size))
    covers = bounds([corner, *(place for place, _ in heap)], 5)
    return Fall([before, start, *broken, end, after, far_corner], stones(heap, random), covers)


class _Slope(NamedTuple):
    """The lie of the floor, which is lowest at one edge of the site."""

    angle: float
    phase: float

    def height(self, point: Point) -> float:
        aside = point[1] * cos(self.angle) - point[0] * sin(self.angle)
        along = point[0] * cos(self.angle) + point[1] * sin(self.angle)
        return along + 34 * sin(aside / 95 + self.phase) + 10 * sin(aside / 33)

    def at_height(self, point: Point, height: float) -> Point:
        return _step(point, self.angle, height - self.height(point))


def flood(known: Plan, outlines: Sequence[Sequence[Point]], random: RandomSource) -> list[Mark]:
    """Now and then, water over the low end of the site, if what is there can be wet."""
    for _ in range(pick(random, (0, 0, 0, 8, 8))):
        slope = _Slope(random() * 2 * pi, random() * 2 * pi)
        heights = {room: slope.height(room_middle(room)) for room in known.rooms}
        level = sorted(heights.values())[int(min(len(heights), 24) * (0.12 + 0.3 * random()))] + 20
        wet = [room for room, height in heights.items() if height < level + 2 * SQUARE]
        if all(_may_be_wet(room.wish) and room.number != 1 for room in wet):
            return _water(outlines, slope, level)
    return []


def _may_be_wet(wish: Wish) -> bool:
    """A place that says how it is drawn has been thought out, and a flood would gainsay its key."""
    return wish.icon in _MAY_BE_WET or wish._replace(is_locked=False) == Wish()


def _water(outlines: Sequence[Sequence[Point]], slope: _Slope, level: float) -> list[Mark]:
    water, shore, ripples, waves = "", "", "", ""
    for outline in outlines:
        if min(map(slope.height, outline)) > level + SQUARE:
            continue
        box = bounds(outline)
        middle, reach = halfway(box[:2], box[2:]), int(dist(box[:2], box[2:]) / 2)
        # The dry part is pressed flat against the shore, where it encloses nothing.
        points = [point for edge in edges(outline) for point in _divided(*edge, 16)]
        water += polygon(point if slope.height(point) < level else slope.at_height(point, level) for point in points)
        across = [_step(middle, slope.angle + pi / 2, far) for far in range(-reach, reach, 12)]
        shore += _within(outline, [slope.at_height(point, level) for point in across])
        ripples += _within(outline, [slope.at_height(point, level - 20) for point in across])
        for y in range(ceil(box.top / SQUARE) * SQUARE + 35, int(box.bottom), SQUARE):
            for x in range(ceil(box.left / SQUARE) * SQUARE + 15, int(box.right), SQUARE):
                is_marked = (x // SQUARE + 2 * (y // SQUARE)) % 3 == 0 and slope.height((x + 20, y)) < level - 55
                if is_marked and is_inside(outline, (x, y)) and is_inside(outline, (x + 40, y)):
                    waves += curve([(x + 8 * step, y + 6 * (-1) ** step) for step in range(6)])
    return [
        Mark(water, "none", fill="wash"),
        Mark(shore, width=5),
        Mark(ripples, width=2.5, dashes=(40, 12, 16, 12)),
        Mark(waves, width=2.5),
    ]


def _within(outline: Sequence[Point], points: Sequence[Point]) -> str:
    return "".join(line(run) for is_in, run in groupby(points, partial(is_inside, outline)) if is_in)


def _divided(start: Point, end: Point, spacing: float) -> list[Point]:
    count = ceil(dist(start, end) / spacing)
    return [
        (start[0] + (end[0] - start[0]) * n / count, start[1] + (end[1] - start[1]) * n / count) for n in range(count)
    ]
