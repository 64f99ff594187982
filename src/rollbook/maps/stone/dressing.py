"""What stands in a room, and where its number goes."""

from collections.abc import Sequence
from math import atan2, dist, pi
from typing import NamedTuple

from rollbook.dice.randomness import seeded
from rollbook.maps.drawing import SQUARE, Box, Icon, Mark
from rollbook.maps.furnishings import furnished
from rollbook.maps.pen import Point, halfway, turned, turned_point
from rollbook.maps.stone import masonry
from rollbook.maps.stone.floors import (
    apse_radius,
    beyond,
    bounds,
    half_sides,
    inner_box,
    middle_of,
    room_middle,
)
from rollbook.maps.stone.plan import HEADINGS, Doorway, Heading, Room, opposite, right_of
from rollbook.pictures.symbols import FURNISHINGS

_BY_THE_WALLS = ("crates", "barrels", "beds", "shelves", "cage", "tombs", "console", "guns", "tank")
_AT_THE_HEAD = ("altar", "throne", "forge", "chest")
_ON_A_PLATFORM = ("", "statue", "well", "fountain", "fire", "runes", "stairs")


class Dressed(NamedTuple):
    marks: list[Mark]
    icons: list[Icon]
    number_at: Point


def dressed(room: Room, doorways: Sequence[Doorway], blocked: Sequence[Box], number_size: float, seed: str) -> Dressed:
    """Rooms of one shape and size are built alike, so mirrored ones match."""
    random, icon = seeded(f"{seed} {room.shape} {room.plot.width} {room.plot.height}"), room.wish.icon
    middle, is_large = room_middle(room), min(half_sides(room)) > 3
    is_regular = room.shape not in ("irregular", "apse")
    has_pillars = random() < (0.8 if is_large or room.shape == "long" else 0.5) and icon not in _BY_THE_WALLS
    has_platform = random() < 0.5 and is_large and is_regular and icon in _ON_A_PLATFORM
    clear = [*blocked, *map(_before, doorways)]
    pillars = masonry.pillar_places(room) if has_pillars or icon == "pillars" else []
    if is_large and icon in _BY_THE_WALLS and icon != "tombs" and room.shape == "square":
        pillars = masonry.inner_pillars(room)
    facing = _facing(room, doorways)
    if (
        room.shape == "apse"
        and icon not in _BY_THE_WALLS
        and (pillars or icon != "pillars")
        and not (icon in _AT_THE_HEAD and facing == room.heading)
    ):
        pillars += masonry.apse_pillars(room)
    pillars = [point for point in pillars if _is_free(bounds([point], 4), clear)]
    stands = [bounds([point], masonry.PILLAR + 4) for point in pillars]

    centrepiece = bounds([middle], (1.4 if has_platform else 0.8) * SQUARE)
    places = _number_places(room, facing, number_size)
    discs = {place: bounds([place], number_size * 0.42) for place in places}
    place = min(places, key=lambda at: [not _is_free(discs[at], taken) for taken in (stands, [centrepiece], clear)])
    if not _is_free(discs[place], stands):
        pillars, stands = [], []
    clear += [*stands, discs[place]]

    marks = [masonry.columns(pillars, seeded(f"{seed} columns"))]
    is_deep_hall = room.shape in ("square", "long") and half_sides(room)[1] >= 3 and len(doorways) == 1
    if (is_deep_hall and icon in ("altar", "throne")) or (room.shape == "apse" and icon not in _BY_THE_WALLS):
        marks.insert(0, masonry.raised_end(room))
    if has_platform:
        marks.insert(0, masonry.platform(room))
    elif not icon and not pillars and not blocked and is_regular and min(half_sides(room)) >= 2:
        marks += masonry.patterned_floor(room, random)
    elif not icon and room.shape in ("apse", "long") and not blocked:
        marks += masonry.rosette(place, 92)
    elif not icon and room.shape == "irregular":
        icon = "rubble"
    if icon in FURNISHINGS and not (icon == "pillars" and pillars):
        marks += _furniture(room, icon, facing, clear, f"{seed} {room.plot}")
    icons = (
        [Icon(icon, *middle, SQUARE * min(1.6, max(0.9, min(half_sides(room)) / 2)))]
        if icon and icon not in FURNISHINGS
        else []
    )
    return Dressed(marks, icons, place)


def is_crowded(room: Room) -> bool:
    """Whether its furniture might stand before a niche or a secret door, since it is set out as if there were none."""
    if room.wish.icon in _BY_THE_WALLS:
        return room.shape not in ("round", "octagon")
    return room.wish.icon in _AT_THE_HEAD


def _facing(room: Room, doorways: Sequence[Doorway]) -> Heading:
    """Towards the far wall, or if that has a door, towards one that has none."""
    sides = room.heading, right_of(room.heading), opposite(right_of(room.heading))
    return next((side for side in sides if all(each.side != side for each in doorways)), room.heading)


def _is_free(box: Box, taken: Sequence[Box]) -> bool:
    return not any(box.overlaps(other) for other in taken)


def _furniture(room: Room, icon: str, facing: Heading, clear: Sequence[Box], seed: str) -> list[Mark]:
    x, y = middle = room_middle(room)
    wide, deep = half_sides(room)
    area = inner_box(room)
    if icon in _BY_THE_WALLS and room.shape in ("round", "octagon") and wide == deep > 2:
        # One is set against the top wall, and copied round. There is none where a secret door could be.
        is_small = icon in ("crates", "barrels")
        reach, depth = (38, 76) if is_small else (55, 104)
        count = 8 if wide < 3 else 16 if is_small else 12 if room.shape == "round" else 8
        top = y - wide * SQUARE + (10 if room.shape == "round" else 0)
        bay = furnished(icon, Box(x - reach, top, x + reach, top + depth), [], seed)
        angles = [2 * pi * step / count for step in range(count) if step % (count // 4)]
        angles = [angle for angle in angles if _is_free(bounds([turned_point((x, top + 30), middle, angle)], 5), clear)]
        return [mark._replace(path="".join(turned(mark.path, middle, angle) for angle in angles)) for mark in bay]
    if icon not in _AT_THE_HEAD:
        return furnished(icon, area, clear, seed)

    # It is set out against the top wall, and then turned.
    angle = atan2(facing[0], -facing[1])
    area, *clear = (bounds([turned_point(at, middle, -angle) for at in (box[:2], box[2:])]) for box in (area, *clear))
    if not _is_free(bounds([(x, y - (room.plot.along(facing) / 2 - 0.4) * SQUARE)], 5), clear):
        area = area._replace(top=max(area.top, y - (deep - 1.3) * SQUARE))
    elif room.shape == "apse" and facing == room.heading:
        half = apse_radius(room) * 0.74 * SQUARE
        area = Box(x - half, y - (deep - 0.45) * SQUARE, x + half, area.bottom)
    return [mark._replace(path=turned(mark.path, middle, angle)) for mark in furnished(icon, area, clear, seed)]


def _before(doorway: Doorway) -> Box:
    middle, half = middle_of(doorway.cell), doorway.width / 2 - 0.08
    return bounds([beyond(middle, doorway.side, 0.5, -half), beyond(middle, doorway.side, -0.1, half)])


def _number_places(room: Room, facing: Heading, size: float) -> list[Point]:
    """Where its number may go, from the best: out of the furnishing's way, and on the side of the way in."""
    x, y = middle = room_middle(room)
    icon, area, reach = room.wish.icon, inner_box(room), size / 2 + 12
    is_roomy = min(area.right - area.left, area.bottom - area.top) > 3 * SQUARE
    if icon in ("", "pillars") or (icon in _BY_THE_WALLS and (is_roomy or room.shape in ("round", "octagon"))):
        return [halfway(area[:2], area[2:])]
    if icon in _AT_THE_HEAD and room.plot.along(facing) >= 4 and min(half_sides(room)) != 2:
        return [beyond(middle, facing, -0.9)]
    far = 150 if min(half_sides(room)) < 3 else 190  # from the middle, at the most
    xs = max(area.left + reach, x - far), min(area.right - reach, x + far)
    ys = min(area.bottom - reach, y + far), max(area.top + reach, y - far)
    corners = [(across, down) for down in ys for across in xs]
    by_walls = []
    for side in HEADINGS:
        half = half_sides(room)[side in (room.heading, opposite(room.heading))]
        if room.shape != "apse" or side != room.heading:
            spare = 0.6 if room.shape == "irregular" else 0.1
            by_walls.append(beyond(middle, side, min(2.2, half - spare - reach / SQUARE)))
    head = beyond(middle, facing, 0.3)
    return sorted([*corners, *by_walls], key=lambda place: -round(dist(place, head)))
