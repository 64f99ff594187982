"""What the builder put in a room, whatever it holds now: pillars, steps and patterned floors."""

from collections.abc import Sequence
from itertools import product
from math import cos, pi, sin

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.drawing import SQUARE, Mark
from rollbook.maps.pen import Point, circle, line, polygon, rectangle, turned_point
from rollbook.maps.stone.floors import apse_radius, beyond, bounds, half_sides, inner_box, room_middle
from rollbook.maps.stone.plan import Room

PILLAR = 15  # its radius
PLATFORM = 1.5 * SQUARE  # from its middle to its edge


def pillar_places(room: Room) -> list[Point]:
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
    area = inner_box(room)
    if is_furnished and min(area.right - area.left, area.bottom - area.top) <= 3 * SQUARE:
        return []
    inset = 0.45 * SQUARE if room.shape == "cross" else SQUARE
    xs, ys = _bays(area.left + inset, area.right - inset), _bays(area.top + inset, area.bottom - inset)
    if len(xs) > len(ys) or (len(xs) == len(ys) and room.heading[0]):
        return [(x, y) for x in xs for y in (ys[0], ys[-1])]
    return [(x, y) for x in (xs[0], xs[-1]) for y in ys]


def apse_pillars(room: Room) -> list[Point]:
    """A half ring, that follows the curve of the wall."""
    radius = apse_radius(room)
    hub, count = beyond(room_middle(room), room.heading, half_sides(room)[1] - radius), 4 if radius > 1.5 else 2
    angles = [pi * ((step + 1) / (count + 1) - 0.5) * 1.1 for step in range(count)]
    return [beyond(hub, room.heading, (radius - 0.6) * cos(angle), (radius - 0.6) * sin(angle)) for angle in angles]


def inner_pillars(room: Room) -> list[Point]:
    """Four round the middle, for a large room whose walls are taken."""
    return [beyond(room_middle(room), room.heading, *place) for place in product((-1.25, 1.25), repeat=2)]


def _bays(first: float, last: float) -> list[float]:
    """An odd number of them, so that no pillar stands before a door in the middle of a wall."""
    count = int((last - first) / SQUARE / 3.9) * 2 + 1
    return [first + (last - first) * bay / count for bay in range(count + 1)]


def columns(pillars: Sequence[Point], random: RandomSource) -> Mark:
    order = pick(random, ("round", "round", "square", "hollow"))
    if order == "square":
        return Mark("".join(rectangle(*bounds([point], PILLAR - 3)) for point in pillars), fill="ink")
    shafts = "".join(circle(point, PILLAR) for point in pillars)
    return Mark(shafts, width=7, fill="paper" if order == "hollow" else "ink")


def platform(room: Room) -> Mark:
    middle, halves = room_middle(room), (PLATFORM, PLATFORM - 14)
    if room.shape in ("square", "long"):
        return Mark("".join(rectangle(*bounds([middle], half)) for half in halves), fill="paper")
    return Mark("".join(circle(middle, half) for half in halves), fill="paper")


def raised_end(room: Room) -> Mark:
    """Steps up into an apse, or to the far end of a hall."""
    wide, deep = half_sides(room)
    back = 3.0
    if room.shape == "apse":
        wide = back = apse_radius(room)
    start = beyond(room_middle(room), room.heading, deep - back)
    steps = ([beyond(start, room.heading, ahead, side * wide) for side in (-1, 1)] for ahead in (0, 0.2, 0.4))
    return Mark("".join(map(line, steps)))


def rosette(middle: Point, reach: float) -> list[Mark]:
    """A star set into the floor, round a disc that is left for the number."""
    (x, y), hub, rays = middle, min(66, reach * 0.58), ""
    for step in range(8):
        points = (x - 16, y - hub + 2), (x, y - reach * (0.82 if step % 2 else 1)), (x + 16, y - hub + 2)
        rays += polygon(turned_point(point, middle, step * pi / 4) for point in points)
    return [Mark(rays, width=2.5, fill="wash"), Mark(circle(middle, hub), width=2.5, fill="paper")]


def patterned_floor(room: Room, random: RandomSource) -> list[Mark]:
    """For a bare room. It leaves the middle clear, for the number."""
    left, top, right, bottom = inner_box(room)
    if room.shape not in ("square", "long"):
        reach = min(right - left, bottom - top) / 2 + (20 if room.shape != "cross" else 0)
        return rosette(room_middle(room), reach)
    pattern = pick(random, ("chequered", "sunken", "ribbed"))
    if pattern == "sunken":
        steps = (rectangle(left + inset, top + inset, right - inset, bottom - inset) for inset in (50, 64, 78))
        return [Mark("".join(steps))]
    xs, ys = range(room.plot.left, room.plot.right), range(room.plot.top, room.plot.bottom)
    if pattern == "ribbed":
        ends: list[Point] = [(column * SQUARE, side) for column in (xs[1], xs[-1]) for side in (top + 8, bottom - 8)]
        ends += [(side, row * SQUARE) for row in (ys[1], ys[-1]) for side in (left + 8, right - 8)]
        return [Mark("".join(rectangle(*bounds([end], 12)) for end in ends), fill="ink")]
    dark = [(across * SQUARE, down * SQUARE) for across, down in product(xs[1:-1], ys[1:-1]) if (across + down) % 2]
    tiles = "".join(rectangle(across, down, across + SQUARE, down + SQUARE) for across, down in dark)
    border = rectangle(left + SQUARE, top + SQUARE, right - SQUARE, bottom - SQUARE)
    return [Mark(tiles, "faint", 2, "wash"), Mark(border)]
