"""The scenery on each hex, kept off the water, the ways and the places."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Box, Lettering
from rollbook.maps.hexes.grid import Hex, neighbours, point
from rollbook.maps.hexes.stencil import Stencil
from rollbook.maps.hexes.waters import Waters, shaken
from rollbook.maps.pen import Point
from rollbook.maps.scenery import Figure, scenery


class Planting(NamedTuple):
    figure: str
    size: float
    feet: tuple[Point, ...]  # from the middle of the hex
    chance: float = 1
    shake: float = 8


_WOOD = tuple(
    (x + row % 2 * 20, row * 28 + 20)
    for row in range(-2, 3)
    for x in range(-80, 80, 40)
    if abs(x + row % 2 * 20) + abs(row) * 14 < 75
)
_THREE = ((-26, -2), (32, 20), (-12, 52))
_FIVE = ((-32, -18), (28, -22), (0, 14), (-36, 44), (34, 48))
_PLANTINGS = {
    "mountains": [
        Planting("mountains", 164, ((-8, 40),), shake=14),
        Planting("mountains", 104, ((52, 66),), 0.85),
        Planting("mountains", 84, ((-50, 72),), 0.4),
    ],
    "hills": [Planting("hills", 82, _THREE, 0.9)],
    "forest": [Planting("forest", 42, _WOOD, 0.97, 6)],
    "marsh": [Planting("marsh", 44, _FIVE)],
    "desert": [Planting("desert", 76, _THREE[::2], 0.8), Planting("scrub", 28, _THREE[1:2], 0.4)],
    "farmland": [Planting("farmland", 68, ((-26, -4), (38, -4), (-36, 28), (28, 28), (-2, 60)), shake=1)],
    "plains": [Planting("plains", 28, _FIVE, 0.36, 14), Planting("forest", 32, _THREE[1:2], 0.1)],
    "sea": [Planting("coast", 44, _THREE, 0.22, 14)],
}


def footprint(figure: Figure) -> Box:
    """The part of a figure that must be clear. A peak's summit may stand in front of things."""
    (x, y), size = figure.at, figure.size
    return Box(x - size * 0.38, y - min(size * 0.8, 24 + size * 0.2), x + size * 0.38, y - 2)


def figures(
    waters: Waters, taken: Stencil, numbers: Iterable[Lettering], towns: Collection[Hex], random: RandomSource
) -> Iterator[Figure]:
    land, blocked = waters.land, Stencil(taken, waters.banks)
    pine_line, glades = random() * 1.4, Stencil()
    for number in numbers:
        glades.take(Box(number.x - 18, number.y + 4, number.x + 18, number.y + 30))
    for hex_, cover in land.cover.items():
        if land.grid.inset(hex_) < -1:
            continue
        if cover == "plains" and any(each in towns for each in neighbours(hex_)) and random() < 0.45:
            cover = "farmland"
        x, y = point(hex_)
        for name, size, feet, chance, shake in _PLANTINGS.get(cover, ()):
            for across, down in feet:
                if random() > chance:
                    continue
                at, full = shaken((x + across, y + down), shake, random), size * (1 + shake * (random() - 0.5) / 30)
                if size < 70 and glades.has(at):
                    continue
                is_pine = name == "forest" and land.height[hex_] + 0.15 * random() > pine_line
                for share in (1, 0.75, 0.55) if size > 70 else (1,):
                    figure = Figure(at, full * share, [])
                    if waters.dry.has(at) != (cover == "sea") and not blocked.touches(footprint(figure)):
                        if cover != "sea" or not waters.dry.touches(
                            Box(at[0] - 60, at[1] - 45, at[0] + 60, at[1] + 40)
                        ):
                            yield figure._replace(marks=scenery("pines" if is_pine else name, at, figure.size, random))
                        break
