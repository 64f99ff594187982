"""What stands in a room, and where its number goes."""

from collections.abc import Sequence
from math import atan2, cos, dist, pi, sin
from typing import NamedTuple

from rollbook.dice.randomness import pick, seeded
from rollbook.maps.drawing import SQUARE, Box, Icon, Mark
from rollbook.maps.furnishings import furnished
from rollbook.maps.pen import Point, circle, halfway, line, rectangle, turned, turned_point
from rollbook.maps.stone.floors import apse_radius, beyond, bounds, corner_cut, half_sides, middle_of, room_middle
from rollbook.maps.stone.plan import HEADINGS, Doorway, Heading, Room, opposite, right_of
from rollbook.pictures.symbols import FURNISHINGS

_BY_THE_WALLS = ("beds", "shelves", "crates", "barrels", "cage", "tombs", "console", "guns", "tank")
_AT_THE_HEAD = ("altar", "throne", "forge", "chest")
_ON_A_PLATFORM = ("", "statue", "well", "fountain", "fire", "runes", "stairs")
_PILLAR = 15


class Dressed(NamedTuple):
    marks: list[Mark]
    icons: list[Icon]
    number_at: Point


def dressed(room: Room, doorways: Sequence[Doorway], number_size: float, seed: str) -> Dressed:
    """Rooms of one shape and size are built alike, so mirrored ones match."""
    random, icon = seeded(f"{seed} {room.shape} {room.plot.width} {room.plot.height}"), room.wish.icon
    middle, is_large = room_middle(room), min(half_sides(room)) > 3
    is_regular = room.shape not in ("irregular", "apse")
    has_pillars = random() < (0.8 if is_large or room.shape == "long" else 0.5) and icon not in _BY_THE_WALLS
    has_platform = random() < 0.5 and is_large and is_regular and icon in _ON_A_PLATFORM
    clear = [_before(doorway) for doorway in doorways]
    pillars = _pillars(room) if has_pillars or icon == "pillars" else []
    pillars = [point for point in pillars if _is_free(bounds([point], 4), clear)]
    stands = [bounds([point], _PILLAR + 4) for point in pillars]
    facing = _facing(room, doorways)

    centrepiece = bounds([middle], (1.4 if has_platform else 0.8) * SQUARE)
    places = _number_places(room, facing, number_size)
    discs = {place: bounds([place], number_size * 0.42) for place in places}
    place = min(places, key=lambda at: [not _is_free(discs[at], taken) for taken in (stands, [centrepiece], clear)])
    if not _is_free(discs[place], stands):
        pillars, stands = [], []
    clear += [*stands, discs[place]]

    marks = [_steps(room, doorways), _columns(pillars, seed)]
    if has_platform:
        marks.insert(0, Mark(_rings(room, (1.5 * SQUARE, 1.3 * SQUARE)), fill="paper"))
    elif not icon and not pillars and is_regular and min(half_sides(room)) > 1.5:
        marks.append(_inlay(room, number_size))
    elif not icon and (room.shape == "irregular" or seeded(f"{seed} {room.plot}")() < 0.15):
        icon = "rubble"
    if icon in FURNISHINGS and not (icon == "pillars" and pillars):
        marks += _furniture(room, icon, facing, clear, f"{seed} {room.plot}")
    icons = [Icon(icon, *middle, SQUARE)] if icon and icon not in FURNISHINGS else []
    return Dressed(marks, icons, place)


def _facing(room: Room, doorways: Sequence[Doorway]) -> Heading:
    """Towards the far wall, or if that has a door, towards one that has none."""
    sides = room.heading, right_of(room.heading), opposite(right_of(room.heading))
    return next((side for side in sides if all(each.side != side for each in doorways)), room.heading)


def _is_free(box: Box, taken: Sequence[Box]) -> bool:
    return not any(box.overlaps(other) for other in taken)


def _furniture(room: Room, icon: str, facing: Heading, clear: Sequence[Box], seed: str) -> list[Mark]:
    x, y = middle = room_middle(room)
    wide, deep = half_sides(room)
    area = _inner_box(room)
    if icon in _BY_THE_WALLS and room.shape in ("round", "octagon") and wide == deep > 2:
        count = 12 if wide > 3 and room.shape == "round" else 8
        top = y - wide * SQUARE + (10 if room.shape == "round" else 0)
        bay = furnished(icon, Box(x - 55, top, x + 55, top + 104), [], seed)
        angles = [2 * pi * step / count for step in range(count)]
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


def _inner_box(room: Room) -> Box:
    """The largest box that is all floor, or nearly."""
    wide, deep = half_sides(room)
    near = far = deep
    if room.shape in ("round", "irregular"):
        wide, near, far = wide * 0.74, deep * 0.74, deep * 0.74
    elif room.shape in ("octagon", "cross"):
        cut = corner_cut(room) / (2 if room.shape == "octagon" else 1)
        wide, near, far = wide - cut, deep - cut, deep - cut
    elif room.shape == "apse":
        far = deep - apse_radius(room)
    middle = room_middle(room)
    return bounds([beyond(middle, room.heading, -near, -wide), beyond(middle, room.heading, far, wide)])


def _before(doorway: Doorway) -> Box:
    middle, half = middle_of(doorway.cell), doorway.width / 2 - 0.08
    return bounds([beyond(middle, doorway.side, 0.5, -half), beyond(middle, doorway.side, -0.1, half)])


def _pillars(room: Room) -> list[Point]:
    """A ring, or two rows. A small room has none."""
    wide, deep = half_sides(room)
    is_furnished = room.wish.icon not in ("", "pillars")
    if room.shape == "irregular" or min(wide, deep) < 2.5 or (is_furnished and wide + deep < 6.5):
        return []
    if room.shape in ("round", "octagon"):
        count = 12 if wide > 4 else 8
        angles = [2 * pi * (step + 0.5) / count for step in range(count)]
        middle = room_middle(room)
        return [beyond(middle, room.heading, (deep - 0.9) * cos(angle), (wide - 0.9) * sin(angle)) for angle in angles]
    area = _inner_box(room)
    inset = 0.45 * SQUARE if room.shape == "cross" else SQUARE
    xs, ys = _bays(area.left + inset, area.right - inset), _bays(area.top + inset, area.bottom - inset)
    if len(xs) > len(ys) or (len(xs) == len(ys) and room.heading[0]):
        return [(x, y) for x in xs for y in (ys[0], ys[-1])]
    return [(x, y) for x in (xs[0], xs[-1]) for y in ys]


def _bays(first: float, last: float) -> list[float]:
    """An odd number of them, so that no pillar stands before a door in the middle of a wall."""
    count = int((last - first) / SQUARE / 3.9) * 2 + 1
    return [first + (last - first) * bay / count for bay in range(count + 1)]


def _columns(pillars: Sequence[Point], seed: str) -> Mark:
    """A site's are all of one order."""
    order = pick(seeded(f"{seed} order"), ("round", "round", "square", "hollow"))
    if order == "square":
        return Mark("".join(rectangle(*bounds([point], _PILLAR - 3)) for point in pillars), fill="ink")
    return Mark(
        "".join(circle(point, _PILLAR) for point in pillars), width=7, fill="paper" if order == "hollow" else "ink"
    )


def _rings(room: Room, halves: Sequence[float]) -> str:
    middle = room_middle(room)
    if room.shape in ("round", "octagon", "cross"):
        return "".join(circle(middle, half) for half in halves)
    return "".join(rectangle(*bounds([middle], half)) for half in halves)


def _inlay(room: Room, number_size: float) -> Mark:
    """A border of tiles in the floor."""
    area = _inner_box(room)
    half = min(area.right - area.left, area.bottom - area.top) / 2 - 22
    return Mark(
        _rings(room, [half]) if half > number_size * 0.7 else "", "faint", 11, dashes=(11, 7), has_sharp_corners=True
    )


def _steps(room: Room, doorways: Sequence[Doorway]) -> Mark:
    """Up into an apse, or to the end of a hall that has a throne or an altar."""
    wide, deep = half_sides(room)
    is_raised = room.wish.icon in ("altar", "throne") and deep >= 3 and room.shape in ("square", "long")
    if room.shape == "apse" and not (room.wish.icon in _AT_THE_HEAD and wide < 2):
        wide = apse_radius(room)
        start = beyond(room_middle(room), room.heading, deep - wide)
    elif is_raised and len(doorways) == 1:
        start = beyond(room_middle(room), room.heading, deep - 3)
    else:
        return Mark("")
    steps = ([beyond(start, room.heading, ahead, side * wide) for side in (-1, 1)] for ahead in (0, 0.2, 0.4))
    return Mark("".join(map(line, steps)))


def _number_places(room: Room, facing: Heading, size: float) -> list[Point]:
    """Where its number may go, from the best: out of the furnishing's way, and on the side of the way in."""
    x, y = middle = room_middle(room)
    icon, area, reach = room.wish.icon, _inner_box(room), size / 2 + 10
    if icon in ("", "pillars", *_BY_THE_WALLS):
        return [halfway(area[:2], area[2:])]
    if icon in _AT_THE_HEAD and room.plot.along(facing) >= 4 and min(half_sides(room)) != 2:
        return [beyond(middle, facing, -0.9)]
    far = 150 if min(half_sides(room)) < 3 else 190
    xs = max(area.left + reach, x - far), min(area.right - reach, x + far)
    ys = min(area.bottom - reach, y + far), max(area.top + reach, y - far)
    places = [(across, down) for down in ys for across in xs]
    for side in HEADINGS:
        half = half_sides(room)[side in (room.heading, opposite(room.heading))]
        if room.shape != "apse" or side != room.heading:
            places.append(beyond(middle, side, min(2.2, half - reach / SQUARE - 0.3 * (room.shape == "irregular"))))
    head = beyond(middle, facing, 0.3)
    return sorted(places, key=lambda place: -round(dist(place, head)))
