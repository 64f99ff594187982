"""The outline of each room and passage, in pixels. All run clockwise, so the floor is on a wall's right."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import SQUARE, Box
from rollbook.maps.pen import Point, halfway
from rollbook.maps.stone.plan import OUTSIDE, Cell, Heading, Niche, Passage, Room, opposite, towards

WALL = 14  # how thick

Edge = tuple[Point, Point]


class Floor(NamedTuple):
    outline: list[Point]
    walls: list[Edge]


def middle_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * SQUARE, (cell[1] + 0.5) * SQUARE


def beyond(point: Point, heading: Heading, ahead: float, right: float = 0) -> Point:
    """`ahead` and `right` are in squares."""
    x, y = heading
    return point[0] + (x * ahead - y * right) * SQUARE, point[1] + (y * ahead + x * right) * SQUARE


def edges(outline: Sequence[Point]) -> list[Edge]:
    return list(pairwise([*outline, outline[0]]))


def crossings(outline: Sequence[Point], axis: int, at: float) -> list[float]:
    """Where an outline crosses the line on which x (axis 0) or y (axis 1) is `at`, in order."""
    found, last = [], outline[-1]
    for point in outline:
        if (last[axis] < at) != (point[axis] < at):
            share = (at - last[axis]) / (point[axis] - last[axis])
            found.append(last[1 - axis] + share * (point[1 - axis] - last[1 - axis]))
        last = point
    return sorted(found)


def is_inside(outline: Sequence[Point], point: Point) -> bool:
    return sum(x < point[0] for x in crossings(outline, 1, point[1])) % 2 == 1


def bounds(points: Sequence[Point], margin: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def room_middle(room: Room) -> Point:
    return room.plot.middle[0] * SQUARE, room.plot.middle[1] * SQUARE


def half_sides(room: Room) -> tuple[float, float]:
    """Across and along, in squares. A small round room is smaller than its plot."""
    is_shrunk = room.wish.size == "small" and room.shape in ("round", "octagon", "irregular")
    inset = 0.5 if is_shrunk else 0
    return room.plot.across(room.heading) / 2 - inset, room.plot.along(room.heading) / 2 - inset


def apse_radius(room: Room) -> float:
    wide = half_sides(room)[0]
    return wide if wide < 3 else wide - 1


def corner_cut(room: Room) -> int:
    """How many squares a cross or an octagon lacks at each corner, along a wall."""
    is_slight = min(half_sides(room)) < 3 or (room.shape == "cross" and room.plot.width != room.plot.height)
    return 1 if is_slight else 2


def inner_box(room: Room) -> Box:
    """The largest box that is all floor, or nearly."""
    wide, deep = half_sides(room)
    near = far = deep
    if room.shape in ("round", "irregular"):
        share = 0.74 if room.shape == "round" else 0.7
        wide, near, far = wide * share, deep * share, deep * share
    elif room.shape in ("octagon", "cross"):
        cut = corner_cut(room) / (2 if room.shape == "octagon" else 1)
        wide, near, far = wide - cut, deep - cut, deep - cut
    elif room.shape == "apse":
        far = deep - apse_radius(room)
    middle = room_middle(room)
    return bounds([beyond(middle, room.heading, -near, -wide), beyond(middle, room.heading, far, wide)])


def room_outline(room: Room, niches: Sequence[Niche], random: RandomSource) -> list[Point]:
    wide, deep = half_sides(room)
    if room.shape == "round":
        turns = (2 * pi * step / 36 for step in range(36))
        points = [(deep * cos(turn), wide * sin(turn)) for turn in turns]
    elif room.shape == "apse":
        radius = apse_radius(room)
        curve = [(deep - radius + radius * sin(pi * step / 16), -radius * cos(pi * step / 16)) for step in range(17)]
        points = [(-deep, wide), (-deep, -wide), (deep - radius, -wide), *curve, (deep - radius, wide)]
    elif room.shape == "irregular":
        points = _cavern(wide, deep, random)
    else:
        cut = corner_cut(room)
        corner = {
            "octagon": [(deep, wide - cut), (deep - cut, wide)],
            "cross": [(deep, wide - cut), (deep - cut, wide - cut), (deep - cut, wide)],
        }.get(room.shape, [(deep, wide)])
        half = [*corner, *((-ahead, right) for ahead, right in reversed(corner))]
        points = [*half, *((-ahead, -right) for ahead, right in half)]
    outline = [beyond(room_middle(room), room.heading, *point) for point in dict.fromkeys(points)]
    is_curved = room.plot.along(room.heading) % 2 == 1
    for niche in niches:
        outline = _with_niche(outline, niche, is_curved)
    return outline


def _cavern(wide: float, deep: float, random: RandomSource) -> list[Point]:
    points = []
    lobes, start, count = 3 + int(random() * 3), random() * 2 * pi, int(7 * (wide + deep))
    for step in range(count):
        turn = 2 * pi * (step + random() * 0.6) / count
        to_corner = (abs(cos(turn)) ** 3 + abs(sin(turn)) ** 3) ** (-1 / 3)
        reach = to_corner * (0.95 + 0.08 * sin(lobes * turn + start) + (random() - 0.5) * 0.38 / min(wide, deep))
        points.append((deep * reach * cos(turn), wide * reach * sin(turn)))
    return points


def _with_niche(outline: list[Point], niche: Niche, is_curved: bool) -> list[Point]:
    mouth = beyond(middle_of(niche.cell), niche.side, 0.5)
    recess = [(0.0, -0.5), (0.55, -0.5), (0.55, 0.5), (0, 0.5)]
    if is_curved:
        recess = [(0, -0.45), *((0.15 + 0.45 * sin(pi * n / 6), -0.45 * cos(pi * n / 6)) for n in range(7)), (0, 0.45)]
    for position, edge in enumerate(edges(outline), 1):
        if bounds(edge, 1).overlaps(bounds([mouth], 1)):
            added = [beyond(mouth, niche.side, *point) for point in recess]
            return [*outline[:position], *added, *outline[position:]]
    return outline


def passage_floor(passage: Passage, outlines: dict[int, list[Point]]) -> Floor:
    """Its walls run on until they meet those of its rooms, whose `outlines` are by number."""
    route = passage.route
    first, last = towards(*route[:2]), towards(*route[-2:])
    sides = []
    for aside in (-passage.width / 2, passage.width / 2):
        start = beyond(middle_of(route[0]), first, 0, aside)
        end = beyond(middle_of(route[-1]), last, -0.5, aside)
        corners = [beyond(beyond(middle_of(cell), first, 0, aside), last, 0, aside) for cell in route[1:-1]]
        if passage.other != OUTSIDE:
            end = on_wall(outlines[passage.other], end, opposite(last))
        sides.append([on_wall(outlines[passage.one], start, first), *corners, end])
    left, right = sides[0], sides[1][::-1]
    inside_other = [beyond(halfway(left[-1], right[0]), last, 0.1)]
    inside_one = [beyond(halfway(left[0], right[-1]), first, -0.1)]
    return Floor([*left, *inside_other, *right, *inside_one], [*pairwise(left), *pairwise(right)])


def on_wall(outline: Sequence[Point], point: Point, heading: Heading) -> Point:
    """The outline's furthest point in line with this one, that way."""
    axis = abs(heading[0])
    found = crossings(outline, axis, point[axis] - 0.1) + crossings(outline, axis, point[axis] + 0.1)
    furthest = max(found) if sum(heading) > 0 else min(found)
    return (furthest, point[1]) if axis else (point[0], furthest)


def opened(walls: Sequence[Edge], room: Room, cell: Cell, side: Heading, width: int) -> list[Edge]:
    """The walls of a room, less where a passage leaves one of its squares."""
    depth = room.plot.along(side) / 2 - 0.6
    mouth = bounds([beyond(middle_of(cell), side, -depth, -width / 2), beyond(middle_of(cell), side, 2, width / 2)], -1)
    return [part for wall in walls for part in _outside(wall, mouth)]


def _outside(edge: Edge, box: Box) -> Iterator[Edge]:
    (x0, y0), (x1, y1) = edge
    enters, leaves = 0.0, 1.0
    for start, end, low, high in ((x0, x1, box.left, box.right), (y0, y1, box.top, box.bottom)):
        if max(start, end) <= low or min(start, end) >= high:
            yield edge
            return
        if start != end:
            shares = (low - start) / (end - start), (high - start) / (end - start)
            enters, leaves = max(enters, min(shares)), min(leaves, max(shares))
    if enters >= leaves:
        yield edge
        return
    if enters > 0:
        yield edge[0], (x0 + (x1 - x0) * enters, y0 + (y1 - y0) * enters)
    if leaves < 1:
        yield (x0 + (x1 - x0) * leaves, y0 + (y1 - y0) * leaves), edge[1]
