"""What grows and stands on a country, in patches: around its places, along its high side and in between."""

from collections.abc import Iterator, Sequence
from math import atan2, dist, sin, tau
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, shuffled
from rollbook.maps.drawing import Box
from rollbook.maps.hexes.stencil import Stencil
from rollbook.maps.hexes.waters import shaken
from rollbook.maps.paths.network import Network
from rollbook.maps.paths.plane import along, anywhere, around, paced, step
from rollbook.maps.paths.sheet import Sheet
from rollbook.maps.pen import Point
from rollbook.maps.scenery import Figure, scenery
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
    Climate(("forest", "forest", "forest", "forest", "hills"), "hills"),
    Climate(("forest", "forest", "mountains", "hills"), "mountains", "pines"),
    Climate(("hills", "hills", "hills", "forest"), "mountains", "pines"),
    Climate(("marsh", "marsh", "forest", "forest"), "hills"),
)


class Planting(NamedTuple):
    size: float
    across: float  # from one to the next in a row
    down: float  # from row to row
    chance: float = 1
    shake: float = 0.25  # as a share of `down`


_PLANTINGS = {
    "mountains": Planting(220, 135, 66, 0.92, 0.4),
    "hills": Planting(128, 118, 54, 0.85, 0.3),
    "forest": Planting(60, 50, 38, 0.95),
    "pines": Planting(52, 44, 42, 0.92),
    "marsh": Planting(56, 80, 44, 0.85),
    "desert": Planting(128, 150, 60, 0.8, 0.35),
    "farmland": Planting(108, 100, 48, 0.92, 0),
    "plains": Planting(32, 90, 60, 0.45, 0.45),
    "scrub": Planting(44, 120, 85, 0.4, 0.45),
}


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
            filled.append(Patch(cover, at, anywhere(random, 130, 240)))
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
            if cover == "mountains":
                full *= 1.15 - 0.45 * edge
            for share in (1, 0.75, 0.55) if size > 110 else (1,):
                box = footprint(Figure(at, full * share, []))
                if not blocked.touches(box) and not any(rival.touches(box) for rival in rivals):
                    claims[cover].take(box)
                    yield Figure(at, full * share, scenery(cover, at, full * share, random))
                    break
    for x in range(60, waters.sheet.width, 150):
        for y in range(60, waters.sheet.height, 110):
            at = shaken((x, y), 40, random)
            if random() < 0.5 and waters.lakes.share(around(at, 75, 60)) == 1 and not taken.touches(around(at, 40)):
                yield Figure(at, 56, scenery("coast", at, 56, random))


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
