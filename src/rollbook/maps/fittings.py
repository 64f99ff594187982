"""What every built map has: doors, stairs, a scale and a north arrow."""

from collections.abc import Iterable, Sequence
from math import cos, dist, pi, sin
from typing import Literal, NamedTuple

from rollbook.maps.drawing import SQUARE, Lettering, Mark
from rollbook.maps.pen import Point, circle, curve, line, polygon

DoorKind = Literal["plain", "double", "arch", "bars", "locked", "secret"]

SCALE_WIDTH, SCALE_HEIGHT = 5 * SQUARE, 2 * SQUARE  # the room that `scale_and_north` needs, at its usual size


class Door(NamedTuple):
    """It fills a gap in a wall or a passage, from one side to the other."""

    kind: DoorKind
    one_side: Point
    other_side: Point


def doors(all_doors: Iterable[Door], wall: float = 9, sign: float = 1) -> list[Mark]:
    """Draw them after the walls, of which `wall` is the width. A secret door walls up its gap, and has an S.

    `sign` enlarges the S, and the block and keyhole of a locked door.
    """
    jambs, leaves, solid, discs, letters = "", "", "", "", ""
    for door in all_doors:
        half = dist(door.one_side, door.other_side) / 2
        leaf = half - wall / 2 - (10 if door.kind == "arch" else 7)
        if door.kind == "secret":
            jambs += line([door.one_side, door.other_side])
            [middle] = _placed(door, [(0, 0)])
            discs += circle(middle, 26 * sign)
            letters += _letter_s(middle, 1.15 * sign)
            continue
        if door.kind == "bars":
            count = round(half / 8)
            bars = [(half * (2 * (bar + 1) / (count + 1) - 1), 0) for bar in range(count)]
            solid += "".join(circle(bar, 3) for bar in _placed(door, bars))
            continue
        for side in (-1, 1):
            solid += _slab(door, side * leaf, side * half, 7)
        if door.kind == "plain":
            leaves += _slab(door, -leaf, leaf, 11)
        elif door.kind == "double":
            leaves += _slab(door, -leaf, 0, 11) + _slab(door, 0, leaf, 11)
        elif door.kind == "locked":
            solid += _slab(door, -leaf, leaf, 12 * sign**2)
            [(x, y)] = _placed(door, [(0, 0)])
            keyhole = [(0, -4), (4, 9), (-4, 9)]
            discs += circle((x, y - 3 * sign), 5 * sign) + polygon((x + dx * sign, y + dy * sign) for dx, dy in keyhole)
    return [
        Mark(jambs, width=wall, has_sharp_corners=True),
        Mark(leaves, width=5, fill="paper", has_sharp_corners=True),
        Mark(solid, width=4, fill="ink", has_sharp_corners=True),
        Mark(discs, "none", fill="paper"),
        Mark(letters, width=7 * sign),
    ]


def _placed(door: Door, points: Sequence[Point]) -> list[Point]:
    """Points that are given from a door's middle: along it, and through it."""
    (x0, y0), (x1, y1) = door.one_side, door.other_side
    width = dist(door.one_side, door.other_side)
    right, down = (x1 - x0) / width, (y1 - y0) / width
    x, y = (x0 + x1) / 2, (y0 + y1) / 2
    return [(x + along * right - through * down, y + along * down + through * right) for along, through in points]


def _slab(door: Door, start: float, end: float, depth: float) -> str:
    start, end = sorted((start, end))
    return polygon(_placed(door, [(start, -depth), (end, -depth), (end, depth), (start, depth)]))


def _letter_s(middle: Point, size: float) -> str:
    pulls = [(10, -11), (6, -17), (-11, -17), (-11, -3), (11, 3), (11, 17), (-6, 17), (-11, 11)]
    return curve([(middle[0] + x * size, middle[1] + y * size) for x, y in pulls])


def stairs(top: Point, bottom: Point, width: float = SQUARE, tapers: bool = True) -> list[Mark]:
    """A flight between the middles of its two ends. If it tapers, its steps get shorter on the way down."""
    length = dist(top, bottom)
    right, down = (bottom[0] - top[0]) / length, (bottom[1] - top[1]) / length
    count = max(2, round(length / 17.5))
    steps = ""
    for step in range(count + 1):
        x, y = top[0] + right * length * step / count, top[1] + down * length * step / count
        half = width / 2 * (1 - 0.75 * step / count if tapers else 1)
        steps += line([(x - down * half, y + right * half), (x + down * half, y - right * half)])
    return [Mark(steps, width=4)]


def spiral_stairs(middle: Point, radius: float) -> list[Mark]:
    turns = [step * pi / 7 for step in range(12)]
    steps = "".join(line([middle, (middle[0] + radius * cos(turn), middle[1] + radius * sin(turn))]) for turn in turns)
    return [
        Mark(circle(middle, radius), width=5, fill="paper"),
        Mark(steps),
        Mark(circle(middle, radius / 6), fill="ink"),
    ]


def scale_and_north(
    corner: Point, words: str = "15 feet", length: float = 3 * SQUARE, size: float = 1, has_north: bool = True
) -> tuple[list[Mark], list[Lettering]]:
    """A north arrow, and beside it a bar of `length` pixels in three parts, with the words for how far that is.

    `corner` is the top left of a box of `SCALE_WIDTH` by `SCALE_HEIGHT`, times `size`. The bar is not scaled by `size`.
    """

    def at(x: float, y: float) -> Point:
        return corner[0] + x * size, corner[1] + y * size

    left, top = at(105, 104)
    bottom = top + 14 * size
    edges = [left + length * part / 3 for part in range(4)]
    parts = [
        polygon([(edges[n], top), (edges[n + 1], top), (edges[n + 1], bottom), (edges[n], bottom)]) for n in range(3)
    ]
    dark, light = parts[0] + parts[2], parts[1]
    lettering = [Lettering(words, left + length / 2, at(0, 76)[1], 38 * size)]
    if has_north:
        dark = polygon([at(55, 52), at(55, 104), at(35, 120)]) + dark
        light = polygon([at(55, 52), at(75, 120), at(55, 104)]) + light
        lettering.insert(0, Lettering("N", *at(55, 28), 38 * size))
    return [Mark(light, width=3 * size, fill="paper"), Mark(dark, width=3 * size, fill="ink")], lettering
