"""A town from above: its notable places, the main streets between them, and the houses all around."""

from collections.abc import Sequence
from functools import partial
from math import pi

from rollbook.dice.randomness import RandomSource, face, pick, seeded
from rollbook.maps.paths.network import Ground, combed, grown
from rollbook.maps.paths.picture import Paths
from rollbook.maps.paths.plane import along, anywhere
from rollbook.maps.paths.sites import ringed, scattered, squared, wave
from rollbook.maps.pen import Point
from rollbook.maps.streets.picture import Town
from rollbook.maps.streets.plan import Scheme, Water
from rollbook.maps.wishes import Wish

_SEASIDE, _RIVERSIDE = ("port", "lighthouse", "wreck"), ("bridge", "mill")
_SHORES = ("coast", "lake", "island")


def lay_out(wishes: Sequence[Wish], seed: str) -> Paths:
    random = seeded(f"streets {seed}")
    for slack in range(7):
        scheme, ground = _ground(wishes, random)
        if network := grown(wishes, ground, slack, random):
            return Paths(network.ways, partial(Town, network, scheme, seed))
    network = combed(wishes, random)
    return Paths(network.ways, partial(Town, network, Scheme("grid", "open", None), seed))


def _wants_sea(wish: Wish) -> bool:
    return wish.icon in _SEASIDE or wish.terrain in _SHORES


def _wants_water(wish: Wish) -> bool:
    return _wants_sea(wish) or wish.icon in _RIVERSIDE or wish.terrain == "river"


def _kind_of_water(wishes: Sequence[Wish], random: RandomSource) -> str:
    """A town has a river, a sea or neither. If its places wish for both, a port may stand on the river."""
    kinds = ["sea"] if any(wish.terrain in _SHORES for wish in wishes) else []
    kinds += ["river"] if any(wish.terrain == "river" or wish.icon in _RIVERSIDE for wish in wishes) else []
    if any(wish.icon in _SEASIDE for wish in wishes):
        return pick(random, kinds or ("river", "sea"))
    return pick(random, kinds or ("", "", "river", "river", "sea"))


def _on_bank(site: Point, river: Water) -> Point:
    """Sites draw back on each side to make room for a river, and follow its bends."""
    out = along(site, river.across)
    back = max(150, abs(out))
    return river.at(river.downstream(site), river.width + back if out > 0 else -back)


def _ground(wishes: Sequence[Wish], random: RandomSource) -> tuple[Scheme, Ground]:
    pattern = pick(random, ("grid", "rings", "tangle", "tangle"))
    bounds = pick(
        random, ("quarter", "open") if len(wishes) < 5 else ("quarter", "walled", "open", "walled", "quarter")
    )
    count, turn = 3 * len(wishes) + 14, face(random, 4) * pi / 2 + anywhere(random, -0.3, 0.3)
    if pattern == "grid":
        sites = squared(count, random, turn)
    elif pattern == "rings":
        sites = ringed(count, random)
    else:
        sites = scattered(count, random)
    water, kind = None, _kind_of_water(wishes, random)
    if kind == "sea":
        water = Water(turn, 150 * len(wishes) ** 0.5, wave(random, 80, 1700), 4000)
        sites = [site for site in sites if water.beyond(site) < -170]
    elif kind == "river":
        water = Water(turn, 0, wave(random, 60 if pattern == "grid" else 130, 1700), anywhere(random, 110, 160))
        water = water._replace(far=-water.width / 2)
        sites = [_on_bank(site, water) for site in sites]

    def dislike(wish: Wish, site: Point) -> float:
        if water and _wants_water(wish):
            return abs(water.beyond(site)) / (110 if wish.icon in _SEASIDE else 330)
        return -along(site, turn) / 1100 if kind == "sea" else 0

    entry = turn + (pi if water else face(random, 4) * pi / 2)
    if kind == "sea" and (any(map(_wants_sea, wishes[:2])) or random() < 0.3):
        entry += pick(random, (-1, 1)) * pi / 2
    stretch = 1 if pattern == "rings" else pick(random, (0.75, 1.2, 1.5))
    return Scheme(pattern, bounds, water), Ground(sites, entry, stretch, dislike)
