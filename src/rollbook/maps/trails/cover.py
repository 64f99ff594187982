"""What grows and stands on a country, in patches: around its places, along its high side and in between."""

from collections.abc import Iterator, Sequence
from math import atan2, dist, sin, tau
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, shuffled
from rollbook.maps.drawing import Box, Mark
from rollbook.maps.hexes.waters import shaken
from rollbook.maps.paths.network import Network
from rollbook.maps.paths.plane import along, anywhere, around, paced, step
from rollbook.maps.paths.sheet import Sheet
from rollbook.maps.pen import Point
from rollbook.maps.scenery import Figure, scenery
from rollbook.maps.sketch import fine, inked, shaded, solid, stood
from rollbook.maps.stencil import Stencil
from rollbook.maps.trails.waters import Waters
from rollbook.maps.wishes import Wish

SETTLED = ("village", "town", "city", "mill", "farm", "inn", "market", "port", "castle", "house", "shop", "hall")


class Climate(NamedTuple):
    covers: tuple[str, ...]  # of the land that no place has a wish for
    heights: str  # along the high side
    wood: str = "forest"
    ground: str = "plains"


DRY = Climate(("desert", "desert", "desert", "hills", "mountains", "scrub"), "mountains", ground="scrub")
_CLIMATES = (
    Climate(("forest", "forest", "hills", "plains"), "mountains"),
    Climate(("forest", "forest", "forest", "forest", "hills"), "mountains"),
    Climate(("forest", "forest", "mountains", "hills"), "mountains", "pines"),
    Climate(("hills", "hills", "plains", "forest", "forest"), "mountains", "pines"),
    Climate(("marsh", "marsh", "forest", "forest"), "forest"),
)


class Planting(NamedTuple):
    size: float
    across: float  # from one to the next in a row
    down: float  # from row to row
    chance: float = 1
    shake: float = 0.25  # as a share of `down`


_PLANTINGS = {
    "mountains": Planting(220, 135, 66, 0.92, 0.4),
    "hills": Planting(150, 130, 66, 0.62, 0.55),
    "forest": Planting(66, 54, 42, 0.95),
    "pines": Planting(58, 50, 48, 0.92),
    "marsh": Planting(64, 98, 56, 0.75, 0.4),
    "desert": Planting(128, 150, 60, 0.8, 0.35),
    "farmland": Planting(108, 100, 48, 0.92, 0),
    "plains": Planting(32, 90, 60, 0.45, 0.45),
    "scrub": Planting(44, 120, 85, 0.4, 0.45),
}


_POOL = shaded("M-48 8Q-50 20 -22 19 -8 30 18 22 52 22 46 8 38 -2 10 2 -4 -8 -24 0 -46 -2 -48 8Z") + fine(
    "M-14 11L12 11M30 14L27 36M34 14L38 40M38 14L47 31"
)
_MESAS = [
    solid(f"M-50 0L-34 14 {left} {high} {right} {high + 2} {right + 5} 16 50 0")
    + shaded(f"M{right - 12} {high + 1}L{right} {high + 2} {right + 5} 16 50 0 {right - 4} 3 {right - 9} 17Z")
    + fine(f"M{left + 9} {high}L{left + 7} 20M{left + 18} {high}L{left + 18} 26M-34 14L-14 12M-26 5L-4 4")
    for left, right, high in ((-29, 27, 38), (-27, 10, 54), (-30, 20, 30))
]


class Patch(NamedTuple):
    cover: str
    middle: Point
    radius: float


def climate_for(wishes: Sequence[Wish], random: RandomSource) -> Climate:
    """One that suits what the places wish for. Deserts and other worlds get no woods that they did not ask for."""
    terrains = [wish.terrain for wish in wishes]
    barren = terrains.count("desert") + sum(wish.icon in ("dome", "landing") for wish in wishes)
    if barren > sum(map(terrains.count, ("forest", "marsh", "farmland"))):
        return DRY
    return shuffled(random, _CLIMATES, lambda each: 1 + sum(map(terrains.count, each.covers)) ** 2)[0]


def patches(network: Network, sheet: Sheet, climate: Climate, downhill: float, random: RandomSource) -> list[Patch]:
    """Earlier ones have first claim on the land."""
    found = []
    for site in network.places:
        wish = network.wish_at(site)
        if wish.terrain in _PLANTINGS:
            found.append(Patch(wish.terrain, site, 290))
        elif wish.icon in ("mine", "cave"):
            found.append(Patch("hills", site, 250))
        elif wish.icon in SETTLED[:5] and climate != DRY and not wish.is_hidden:
            found.append(Patch("farmland", step(site, random() * tau, 150), 170))
    wished = list(found)
    top = min(along(corner, downhill) for corner in sheet.corners)
    ends = [
        step(corner, downhill, anywhere(random, 40, 220))
        for corner in sheet.corners
        if along(corner, downhill) < top + 1
    ]
    found += [Patch(climate.heights, at, anywhere(random, 130, 250)) for at in paced(ends, 210)]
    filled: list[Patch] = []
    for x in range(80, sheet.width + 100, 300):
        for y in range(80, sheet.height + 100, 300):
            at = shaken((x, y), 90, random)
            near = [patch.cover for patch in wished + filled[-12:] if dist(patch.middle, at) < 400]
            near = [cover for cover in near if cover != "farmland"]
            cover = pick(random, near if near and random() < 0.6 else climate.covers)
            filled.append(Patch(cover, at, anywhere(random, 100, 225)))
    everywhere = Patch(climate.ground, (sheet.width / 2, sheet.height / 2), max(sheet.width, sheet.height))
    return [*found, *filled, everywhere]


def footprint(figure: Figure) -> Box:
    (x, y), size = figure.at, figure.size
    return Box(x - size * 0.36, y - min(size * 0.9, 36 + size * 0.28), x + size * 0.36, y - 4)


def figures(
    all_patches: Sequence[Patch], climate: Climate, waters: Waters, taken: Stencil, random: RandomSource
) -> Iterator[Figure]:
    """Patches of one cover share its rows, so they run together. Those of different covers keep apart."""
    blocked = Stencil(taken, waters.lakes, waters.rivers, waters.banks)
    claims = {cover: Stencil() for cover in _PLANTINGS}
    planted = set()
    for patch in all_patches:
        cover = climate.wood if patch.cover == "forest" else patch.cover
        size, _, down, chance, shake = _PLANTINGS[cover]
        rivals = [claim for other, claim in claims.items() if other != cover]
        for foot, edge in _feet(patch._replace(cover=cover), waters.sheet, random):
            if (cover, foot) in planted or random() > chance:
                continue
            planted.add((cover, foot))
            at, full = shaken(foot, down * shake, random), size * (1 + shake * (random() - 0.5))
            if cover in ("mountains", "hills"):
                full *= 1.35 - 0.75 * edge
            for share in (1, 0.75, 0.55) if size > 110 else (1,):
                box = footprint(Figure(at, full * share, []))
                if not blocked.touches(box) and not any(rival.touches(box) for rival in rivals):
                    claims[cover].take(box)
                    yield Figure(at, full * share, _figure(cover, at, full * share, climate, random))
                    break
    for x in range(60, waters.sheet.width, 150):
        for y in range(60, waters.sheet.height, 110):
            at = shaken((x, y), 40, random)
            if random() < 0.5 and waters.lakes.share(around(at, 75, 60)) == 1 and not taken.touches(around(at, 40)):
                yield Figure(at, 56, scenery("coast", at, 56, random))


def _figure(cover: str, at: Point, size: float, climate: Climate, random: RandomSource) -> list[Mark]:
    """Now and then something else stands in a cover's place, which keeps it from looking like wallpaper."""
    chance = random()
    if cover == "hills" and climate == DRY:
        if chance < 0.5:
            return scenery("scrub", at, 44, random)
        return stood(inked(pick(random, _MESAS), size, 3.6), at)
    if cover == "hills" and chance < 0.3:
        return scenery(climate.wood, at, 52, random)
    if cover == "marsh" and chance < 0.16:
        return stood(inked(_POOL, size * anywhere(random, 1.1, 1.7), 2.8), at)
    if cover in ("plains", "farmland") and chance < 0.07 and climate != DRY:
        return scenery(climate.wood, at, 48, random)
    return scenery(cover, at, size, random)


def _feet(patch: Patch, sheet: Sheet, random: RandomSource) -> Iterator[tuple[Point, float]]:
    """The points of a cover's rows that lie in a patch, and how near each is to its lobed edge, from 0 to 1."""
    (x, y), reach, turn = patch.middle, patch.radius * 1.2, random() * tau
    _, across, down, _, _ = _PLANTINGS[patch.cover]
    for row in range(max(1, int((y - reach) / down)), int(min(y + reach, sheet.height + 40) / down) + 1):
        for column in range(max(0, int((x - reach) / across)), int(min(x + reach, sheet.width) / across) + 1):
            foot = (column + row % 2 / 2) * across, row * down
            edge = dist(foot, patch.middle) / patch.radius / (1 + 0.2 * sin(3 * atan2(foot[1] - y, foot[0] - x) + turn))
            if edge < 1:
                yield foot, edge
