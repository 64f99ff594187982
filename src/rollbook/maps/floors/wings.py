"""A house's rooms, each built against an earlier one, so as to fill out its wings and keep its outline plain."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import dist, sqrt
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, shuffled
from rollbook.maps.floors.joining import Draft
from rollbook.maps.floors.plan import Entrance
from rollbook.maps.floors.rooms import PLAIN_SHAPES, Room, is_thoroughfare, step
from rollbook.maps.wishes import Wish

Edges = tuple[int, int, int, int]  # left, top, right and bottom

# Each is drawn in blocks, with the front at the bottom. `@` has the front door, and `o` is kept open.
_FOOTPRINTS: tuple[tuple[str, ...], ...] = (
    ("###", "#@#"),
    ("##.", "##.", "#@#"),
    ("####", "#@oo", "#ooo"),
    (".#.", ".#.", "#@#"),
    ("###", "o@o"),
    ("#@#", "#o#"),
    ("###", "#@#", "#o#"),
    ("#o#", "#@#"),
    ("#o#", "#@#", "#o#"),
    ("###", "#o#", "#@#"),
)
_MEASURES = {
    "small": ((3, 3), (2, 3), (2, 4)),
    "medium": ((4, 4), (3, 4), (4, 5), (3, 5)),
    "large": ((5, 6), (4, 7), (5, 5), (4, 6)),
}
_LONG = {"small": ((2, 5),), "medium": ((3, 6), (3, 7)), "large": ((4, 9), (3, 9))}
_EVEN_SIDED = {"small": ((3, 3),), "medium": ((4, 4),), "large": ((5, 5), (6, 6))}
_ORIGIN = 600  # squares; no house reaches so far to the left of its door


class _Ground:
    """A set of squares, as the bits of a number for each row, since a layout asks about thousands of boxes."""

    def __init__(self) -> None:
        self.rows: dict[int, int] = defaultdict(int)

    def add(self, left: int, top: int, right: int, bottom: int) -> None:
        for y in range(top, bottom):
            self.rows[y] |= ((1 << right - left) - 1) << left + _ORIGIN

    def count(self, left: int, top: int, right: int, bottom: int) -> int:
        bits, rows = ((1 << right - left) - 1) << left + _ORIGIN, self.rows
        return sum([(rows[y] & bits).bit_count() for y in range(top, bottom)])

    def has(self, x: int, y: int) -> int:
        return self.rows[y] >> x + _ORIGIN & 1


class _Site(NamedTuple):
    built: _Ground
    barred: _Ground  # what is built, and what is kept open
    wings: _Ground
    middle: tuple[float, float]

    def add(self, room: Room) -> None:
        self.built.add(*room[1:5])
        self.barred.add(*room[1:5])


def in_wings(wishes: Sequence[Wish], random: RandomSource) -> Draft | None:
    """None if some place finds no wall to stand against."""
    sizes = [wish.size or pick(random, ("small", "medium", "medium", "medium", "large")) for wish in wishes]
    sizes[0] = wishes[0].size or "medium"
    shapes = [wish.shape for wish in wishes]
    area = sum(_MEASURES[size][0][0] * _MEASURES[size][0][1] for size in sizes)
    width, depth = pick(random, _measures(sizes[0], shapes[0]))
    hall = Room(1, -(width // 2), -depth, width - width // 2, 0).shaped(shapes[0], 2)
    site = _site(area, hall, random)
    rooms, hosts = [hall], [hall]
    site.add(hall)
    for number, wish in list(enumerate(wishes, 1))[1:]:
        measures, shape = _measures(sizes[number - 1], shapes[number - 1]), shapes[number - 1]
        best = None
        for tried, host in enumerate([hosts[-1], *shuffled(random, hosts[:-1])]):
            if best and tried > 3 and not wish.is_hidden:
                break
            for score, edges, side in _positions(site, host, measures, shape, wish.is_hidden, random):
                if not best or score > best[0]:
                    room = Room(number, *edges).shaped(shape, side)
                    if {step(cell, side) for cell in host.sills(side)}.intersection(room.sills((side + 2) % 4)):
                        best = score, room
        if not best:
            return None
        room = best[1]
        rooms.append(room)
        site.add(room)
        if is_thoroughfare(wish):
            hosts = [host for host in hosts[-12:] if _free_wall(site, host) > 2] + [room]
    sills = hall.sills(2)
    hidden_tips = {tip for room in rooms if wishes[room.number - 1].is_hidden for tip in room.tips}
    for position, room in list(enumerate(rooms))[1:]:
        if not shapes[position] and hidden_tips.isdisjoint(room.tips):
            rooms[position] = _swelled(room, site, random)
    return Draft(rooms, Entrance(min(sills, key=lambda cell: abs(cell[0])), 2))


def _swelled(room: Room, site: _Site, random: RandomSource) -> Room:
    """The end of a wing may become a bay or a turret."""
    for side in range(4):
        wall = room.along(side)
        around = [step(cell, side) for cell in wall]
        around += [step(cell, side - 1) for cell in room.along((side - 1) % 4)[-2:]]
        around += [step(cell, (side + 1) % 4) for cell in room.along((side + 1) % 4)[:2]]
        is_roomy = min(room.right - room.left, room.bottom - room.top) > 2 and len(wall) < 6
        if is_roomy and not any(site.built.has(*cell) for cell in around) and random() < 0.6:
            return room.shaped(pick(random, ("bay", "bay", "apse")), side)
    return room


def _measures(size: str, shape: str) -> list[tuple[int, int]]:
    measures: Sequence[tuple[int, int]] = _MEASURES[size]
    if shape == "long":
        measures = _LONG[size]
    elif shape in ("square", "round", "octagon", "cross"):
        measures = _EVEN_SIDED[size]
    elif shape:
        measures = [measure for measure in measures if min(measure) > 2]
    return list(dict.fromkeys([*measures, *((height, width) for width, height in measures)]))


def _site(area: int, hall: Room, random: RandomSource) -> _Site:
    footprint = pick(random, _FOOTPRINTS[:7] if area < 120 else _FOOTPRINTS[2:])
    footprint = pick(random, (footprint, tuple(row[::-1] for row in footprint)))
    block = max(4, round(sqrt(area / sum(row.count("#") + row.count("@") for row in footprint))))
    [(door_column, door_row)] = [(row.index("@"), y) for y, row in enumerate(footprint) if "@" in row]
    middle = (len(footprint[0]) / 2 - door_column - 0.5) * block, (len(footprint) / 2 - door_row - 1) * block
    site = _Site(_Ground(), _Ground(), _Ground(), middle)
    for y, row in enumerate(footprint):
        for x, mark in enumerate(row):
            left, top = (x - door_column) * block - block // 2, (y - door_row - 1) * block
            if mark in "#@":
                site.wings.add(left, top, left + block, top + block)
            elif mark == "o" and x == door_column:
                lift = max(0, -hall.top - block) if y < door_row else 0
                site.barred.add(left, top - lift, left + block, top + block - lift)
    site.barred.add(-2, 0, 3, 6 * block)
    return site


def _free_wall(site: _Site, room: Room) -> int:
    left, top, right, bottom = room[1:5]
    around = site.barred.count(left - 1, top - 1, right + 1, bottom + 1)
    return (right - left + 2) * (bottom - top + 2) - around


def _positions(
    site: _Site, host: Room, measures: list[tuple[int, int]], shape: str, is_hidden: bool, random: RandomSource
) -> Iterator[tuple[float, Edges, int]]:
    """Boxes against a room's sides, each with its score and the side."""
    for side in range(4):
        if all(site.barred.has(*step(cell, side)) for cell in host.sills(side)):
            continue
        start, end = (host.top, host.bottom) if side % 2 else (host.left, host.right)
        choices = shuffled(random, measures)
        choices = sorted(choices, key=lambda measure: measure[0] != end - start)[:3]
        can_be_swallowed = is_hidden and not (host.corners[side].size or host.corners[(side + 1) % 4].size)
        if can_be_swallowed:
            depth = round(choices[0][0] * choices[0][1] / (end - start) * 0.75)
            choices = [(end - start, min(5, max(2 if shape in PLAIN_SHAPES else 3, depth)))]
        for length, depth in choices:
            near = (host.top - depth, host.right, host.bottom, host.left - depth)[side]
            starts = [start, end - length]
            if shape not in PLAIN_SHAPES or not host.is_plain:
                starts.append((start + end - length) // 2)
            for at in dict.fromkeys(starts):
                edges = (near, at, near + depth, at + length) if side % 2 else (at, near, at + length, near + depth)
                if not site.barred.count(*edges):
                    bonus = 16 - abs(length - depth) if can_be_swallowed else 0
                    yield _score(site, edges, "" if is_hidden else shape) + bonus + random(), edges, side


def _score(site: _Site, edges: Edges, shape: str) -> float:
    left, top, right, bottom = edges
    width, height, built = right - left, bottom - top, site.built
    touching = built.count(left - 1, top - 1, right + 1, bottom + 1)
    fit = site.wings.count(*edges) / (width * height)
    remoteness = (1 - fit) * 0.3 * dist(site.middle, ((left + right) / 2, (top + bottom) / 2))
    if shape in ("round", "apse", "octagon"):  # these are at their best standing out
        return 5 * fit - touching * 0.4 - remoteness
    score = 10 * fit + 9 * touching / (2 * (width + height)) - remoteness
    for x, beside in ((left, left - 1), (right - 1, right)):
        for y, beyond in ((top, top - 1), (bottom - 1, bottom)):
            neighbours = built.has(beside, y) + built.has(x, beyond)
            if neighbours and built.has(beside, beyond) == neighbours - 1:  # the walls run on without a jog
                score += 1.2
    return score
