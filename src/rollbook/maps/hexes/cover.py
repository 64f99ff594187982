"""The scenery on each hex, kept off the water, the ways and the places."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.maps.drawing import Box, Lettering
from rollbook.maps.hexes.grid import Hex, neighbours, point
from rollbook.maps.hexes.waters import Waters, shaken
from rollbook.maps.pen import Point
from rollbook.maps.scenery import Figure, scenery
from rollbook.maps.stencil import Stencil


class Planting(NamedTuple):
    figure: str
    size: float
    feet: tuple[Point, ...]  # from the middle of the hex
    chance: float = 1
    shake: float = 8


_WOOD = tuple(
    (x, y)
    for y, xs in ((-32, (-24, 24)), (-2, (-46, 0, 46)), (26, (-66, -22, 22)), (52, (-46, 0, 46)), (78, (-22, 24)))
    for x in xs
)
_THREE = ((-26, -2), (32, 20), (-12, 52))
_FIVE = ((-32, -18), (28, -22), (0, 14), (-36, 44), (34, 48))
_PLANTINGS = {
    "mountains": [
        Planting("mountains", 140, ((-6, 42),), shake=10),
        Planting("mountains", 84, ((46, 58),), 0.7),
        Planting("mountains", 78, ((-44, 62),), 0.3),
    ],
    "hills": [Planting("hills", 82, _THREE, 0.9)],
    "forest": [Planting("forest", 45, _WOOD, 0.97, 6)],
    "marsh": [Planting("marsh", 44, _FIVE)],
    "desert": [Planting("desert", 104, ((-8, 8), (10, 52)), 0.75, 14), Planting("scrub", 28, ((44, -4),), 0.25)],
    "farmland": [Planting("farmland", 72, ((-22, -6), (36, 24), (-42, 28), (-2, 60)), shake=2)],
    "plains": [Planting("plains", 32, _FIVE, 0.5, 14), Planting("forest", 32, _THREE[1:2], 0.1)],
    "island": [Planting("hills", 78, _THREE[:1]), Planting("forest", 40, _FIVE[1:], 0.8)],
    "sea": [Planting("coast", 44, _THREE, 0.3, 14)],
}


def footprint(figure: Figure) -> Box:
    """The part of a figure that must be clear. A peak's upper slopes may stand in front of a river or a shore."""
    (x, y), size = figure.at, figure.size
    return Box(x - size * 0.36, y - min(size * 0.8, 24 + size * 0.15), x + size * 0.36, y - 4)


def voyagers(waters: Waters, taken: Stencil, random: RandomSource) -> Iterator[Figure]:
    """Perhaps a ship or a sea serpent, where there is open water for them."""
    land, blocked = waters.land, Stencil(taken, waters.dry)
    open_sea = [
        point(hex_)
        for hex_ in shuffled(random, land.grid.hexes())
        if land.cover[hex_] == "sea" and land.grid.inset(hex_) > 100
    ]
    for name in [name for name, chance in (("sail", 0.6), ("serpent", 0.25)) if random() < chance]:
        for x, y in open_sea:
            if not blocked.touches(Box(x - 85, y - 70, x + 85, y + 75)):
                blocked.take(Box(x - 300, y - 300, x + 300, y + 300))
                taken.take(Box(x - 70, y - 65, x + 70, y + 60))
                yield Figure((x, y + 36), 100, scenery(name, (x, y + 36), 100, random))
                break


def figures(
    waters: Waters, taken: Stencil, numbers: Iterable[Lettering], towns: Collection[Hex], random: RandomSource
) -> Iterator[Figure]:
    land, blocked = waters.land, Stencil(taken, waters.banks)
    pine_line, glades = random() * 1.4, Stencil()
    for number in numbers:
        glades.take(Box(number.x - 28, number.y - 4, number.x + 28, number.y + 34))
    for hex_, cover in land.cover.items():
        if land.grid.inset(hex_) < -45:
            continue
        if cover == "plains" and any(each in towns for each in neighbours(hex_)) and random() < 0.45:
            cover = "farmland"
        x, y = point(hex_)
        for name, size, feet, chance, shake in _PLANTINGS.get(cover, ()):
            for across, down in feet:
                if random() > chance:
                    continue
                at, full = shaken((x + across, y + down), shake, random), size * (1 + shake * (random() - 0.5) / 30)
                is_on_sheet = 0 < at[0] < land.grid.width and 20 < at[1] < land.grid.height + size / 3
                if not is_on_sheet or (size < 75 and glades.has(at)):
                    continue
                is_pine = name == "forest" and land.height[hex_] + 0.15 * random() > pine_line
                for share in (1, 0.75, 0.55) if size > 75 else (1,):
                    figure = Figure(at, full * share, [])
                    is_clear = not blocked.touches(footprint(figure)) and not taken.has(
                        (at[0], at[1] - figure.size * 0.55)
                    )
                    if is_clear and waters.dry.has(at) != (cover == "sea"):
                        if cover != "sea" or not waters.dry.touches(
                            Box(at[0] - 60, at[1] - 45, at[0] + 60, at[1] + 40)
                        ):
                            yield figure._replace(
                                marks=scenery("pines" if is_pine else name, at, figure.size - 4 * is_pine, random)
                            )
                        break
