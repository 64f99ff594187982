"""What stands in a room, and where its number goes."""

from collections.abc import Sequence
from math import cos, dist, pi, sin
from typing import NamedTuple

from rollbook.dice.randomness import seeded
from rollbook.maps.drawing import SQUARE, Box, Icon, Mark
from rollbook.maps.furnishings import furnished
from rollbook.maps.pen import Point, circle, line
from rollbook.maps.stone.floors import beyond, bounds, half_sides, middle_of, room_middle
from rollbook.maps.stone.plan import Room
from rollbook.maps.stone.thresholds import Doorway
from rollbook.pictures.symbols import FURNISHINGS

_ROUND_THE_EDGE = ("", "pillars", "beds", "shelves", "crates", "barrels", "cage", "bones", "rubble")
_NEEDS_THE_WALLS = ("beds", "shelves", "crates", "barrels", "cage", "tombs", "console", "guns", "tank")
_PILLAR = 15


class Dressed(NamedTuple):
    marks: list[Mark]
    icons: list[Icon]
    number_box: Box


def dressed(room: Room, doorways: Sequence[Doorway], number_size: float, seed: str) -> Dressed:
    random, icon = seeded(seed), room.wish.icon
    middle, area = room_middle(room), _inner_box(room)
    clear = [_before(doorway) for doorway in doorways]
    pillars = []
    if icon == "pillars" or (icon not in _NEEDS_THE_WALLS and random() < (0.6 if icon else 0.85)):
        pillars = [point for point in _pillars(room) if not any(bounds([point], 5).overlaps(box) for box in clear)]
    clear += [bounds([point], _PILLAR + 6) for point in pillars]
    number_box = bounds([middle], number_size / 2)
    if icon not in _ROUND_THE_EDGE:
        number_box = _number_box(room, area, clear, number_size)
    clear.append(number_box)
    marks = [_dais(room, icon), Mark("".join(circle(point, _PILLAR) for point in pillars), fill="ink")]
    if not icon and not pillars and random() < 0.3:
        icon = "rubble"
    if icon in FURNISHINGS and not (icon == "pillars" and pillars):
        marks += furnished(icon, area, clear, seed)
    icons = [Icon(icon, *middle, SQUARE)] if icon and icon not in FURNISHINGS else []
    return Dressed(marks, icons, number_box)


def _inner_box(room: Room) -> Box:
    """The largest box that is all floor, or nearly."""
    wide, deep = half_sides(room)
    near = far = deep
    if room.shape in ("round", "irregular"):
        wide, near, far = wide * 0.74, deep * 0.74, deep * 0.74
    elif room.shape in ("octagon", "cross"):
        cut = (2 if min(wide, deep) > 3 else 1) / (2 if room.shape == "octagon" else 1)
        wide, near, far = wide - cut, deep - cut, deep - cut
    elif room.shape == "apse":
        far = deep - (wide * 0.75 if wide < 3 else wide - 1)
    middle = room_middle(room)
    return bounds([beyond(middle, room.heading, -near, -wide), beyond(middle, room.heading, far, wide)])


def _before(doorway: Doorway) -> Box:
    middle, half = middle_of(doorway.cell), doorway.width / 2 - 0.08
    return bounds([beyond(middle, doorway.side, 0.5, -half), beyond(middle, doorway.side, -0.2, half)])


def _pillars(room: Room) -> list[Point]:
    """A ring, or two rows on the grid's lines. A small room has none."""
    wide, deep = half_sides(room)
    middle = room_middle(room)
    if (
        room.shape == "irregular"
        or min(wide, deep) < 2.5
        or (room.wish.icon not in ("", "pillars") and wide + deep < 7)
    ):
        return []
    if room.shape in ("round", "octagon"):
        count = 12 if wide > 4 else 8
        turns = [2 * pi * (step + 0.5) / count for step in range(count)]
        return [beyond(middle, room.heading, (deep - 0.9) * cos(turn), (wide - 0.9) * sin(turn)) for turn in turns]
    area = _inner_box(room)
    inset = 0.5 * SQUARE if room.shape == "cross" else SQUARE
    xs, ys = _bays(area.left + inset, area.right - inset), _bays(area.top + inset, area.bottom - inset)
    if len(xs) > len(ys):
        return [(x, y) for x in xs for y in (ys[0], ys[-1])]
    return [(x, y) for x in (xs[0], xs[-1]) for y in ys]


def _bays(first: float, last: float) -> list[float]:
    count = max(1, round((last - first) / SQUARE / 1.6))
    return [first + (last - first) * bay / count for bay in range(count + 1)]


def _dais(room: Room, icon: str) -> Mark:
    """Steps up into an apse."""
    if room.shape != "apse":
        return Mark("")
    wide, deep = half_sides(room)
    radius = wide if wide < 3 else wide - 1
    start = deep - (wide * 0.75 if wide < 3 else radius)
    halves = {ahead: (radius**2 - (ahead - deep + radius) ** 2) ** 0.5 for ahead in (start, start + 0.2, start + 0.4)}
    steps = (
        [beyond(room_middle(room), room.heading, ahead, side * half) for side in (-1, 1)]
        for ahead, half in halves.items()
    )
    return Mark("".join(map(line, steps)))


def _number_box(room: Room, area: Box, clear: Sequence[Box], size: float) -> Box:
    """Out of the middle, which the furnishing needs: in a corner, or in a larger room a little way from it."""
    middle = (area.left + area.right) / 2, (area.top + area.bottom) / 2
    reach = size / 2 + 9
    xs = max(area.left + reach, middle[0] - 175), middle[0], min(area.right - reach, middle[0] + 175)
    ys = min(area.bottom - reach, middle[1] + 175), middle[1], max(area.top + reach, middle[1] - 175)
    places = sorted(((x, y) for y in ys for x in xs), key=lambda place: -round(dist(place, middle)))
    boxes = [bounds([place], size / 2) for place in places]
    return next((box for box in boxes if not any(box.overlaps(other) for other in clear)), boxes[0])
