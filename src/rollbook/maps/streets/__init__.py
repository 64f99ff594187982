"""A town from above: its notable places, the main streets between them, and the houses all around."""

from collections.abc import Sequence
from functools import partial
from math import isqrt, pi

from rollbook.dice.randomness import RandomSource, face, pick, seeded
from rollbook.maps.paths.network import Ground, Network, combed, grown
from rollbook.maps.paths.picture import Paths
from rollbook.maps.paths.plane import along, anywhere
from rollbook.maps.paths.sites import ringed, scattered, squared, wave
from rollbook.maps.pen import Point, halfway
from rollbook.maps.streets.picture import Town
from rollbook.maps.streets.plan import BANKSIDE, Scheme, Water
from rollbook.maps.wishes import Wish

_SEASIDE, _RIVERSIDE = ("port", "lighthouse", "wreck"), ("bridge",)
_SWINGS = ((100, 1700), (170, 2300), (230, 3000))  # the height and length of a bank's bends
_SHORES = ("coast", "lake", "island")


def lay_out(wishes: Sequence[Wish], seed: str, is_modern: bool = False) -> Paths:
    random = seeded(f"streets {seed}")
    found: list[tuple[Network, Scheme]] = []
    for slack in range(7):
        scheme, ground = _ground(wishes, is_modern, random)
        if network := grown(wishes, ground, 0 if found else slack, random):
            found.append((network, scheme))
            if len(wishes) > 20 or not _misfits(network, scheme):
                break
    found = found or [(combed(wishes, random), Scheme("grid", "quarter", None, is_modern))]
    network, scheme = min(found, key=lambda town: _misfits(*town))
    return Paths(network.ways, partial(Town, network, scheme, seed))


def _misfits(network: Network, scheme: Scheme) -> int:
    """Counts the ports away from the bank, the bridges that cross nothing, and the secret ways across the river."""
    water = scheme.water
    if not water:
        return 0
    crossings = [leg for leg in network.legs if water.has(halfway(leg.start, leg.end))]
    count = sum(leg.is_secret for leg in crossings)
    for site in network.numbers:
        if network.wish_at(site).icon in _SEASIDE:
            count += 2 * (not water.is_beside(site))
        elif network.wish_at(site).icon in _RIVERSIDE:
            count += not any(site in leg and not leg.is_secret for leg in crossings)
    return count


def _wants_sea(wish: Wish) -> bool:
    return wish.icon in _SEASIDE or wish.terrain in _SHORES


def _wants_water(wish: Wish) -> bool:
    return _wants_sea(wish) or wish.terrain == "river"


def _kind_of_water(wishes: Sequence[Wish], random: RandomSource) -> str:
    """A town has a river, a sea or neither. If its places wish for both, a port may stand on the river."""
    if any(wish.icon in _RIVERSIDE for wish in wishes):
        return "river"
    kinds = ["sea"] if any(wish.terrain in _SHORES for wish in wishes) else []
    kinds += ["river"] if any(wish.terrain == "river" for wish in wishes) else []
    if any(wish.icon in _SEASIDE for wish in wishes):
        return pick(random, kinds or ("river", "sea"))
    return pick(random, kinds or ("", "", "", "", "river", "sea"))


def _ground(wishes: Sequence[Wish], is_modern: bool, random: RandomSource) -> tuple[Scheme, Ground]:
    kind = _kind_of_water(wishes, random)
    pattern = "grid" if is_modern else pick(random, ("grid", "tangle" if kind else "rings", "tangle", "tangle"))
    bounds = "quarter" if is_modern else pick(random, ("open", "quarter", "walled", "walled", "open")[: len(wishes)])
    count, turn = 3 * len(wishes) + 14, face(random, 4) * pi / 2 + anywhere(random, -0.3, 0.3)
    water = None
    if kind:
        swing = wave(random, *((40, 1900) if pattern == "grid" else pick(random, _SWINGS)))
        if kind == "sea":
            water = Water(turn, 150 * len(wishes) ** 0.5, swing, 4000)
        else:
            width = anywhere(random, 120, 160)
            water = Water(turn, -width / 2, swing, width)
        sites = _waterside(water, pattern, count, random)
    elif pattern == "grid":
        sites = squared(count, random, turn)
    else:
        sites = ringed(count, random) if pattern == "rings" else scattered(count, random)

    def dislike(wish: Wish, site: Point) -> float:
        if water and wish.icon in _SEASIDE + _RIVERSIDE:
            return 0 if water.is_beside(site) else 6
        if water and _wants_water(wish):
            return abs(water.beyond(site)) / 500
        return -along(site, turn) / 1100 if kind == "sea" else 0

    entry = turn + (pi if water else face(random, 4) * pi / 2)
    if water and (
        wishes[0].icon in _SEASIDE + _RIVERSIDE
        or (kind == "sea" and (any(map(_wants_sea, wishes[:2])) or random() < 0.3))
    ):
        entry += pick(random, (-1, 1)) * pi / 2
    stretch = 1 if pattern == "rings" else pick(random, (0.75, 1.2, 1.5))
    return Scheme(pattern, bounds, water, is_modern), Ground(
        sites, entry, stretch, dislike, water.allows if water else None
    )


def _waterside(water: Water, pattern: str, count: int, random: RandomSource) -> list[Point]:
    """A row of sites follows each bank. They face each other across a river, so that bridges are square to it."""
    reach, shift = isqrt(count) // 2 + 1, anywhere(random, -200, 200)
    stations = [shift + line * 450 + anywhere(random, -20, 20) for line in range(-reach, reach + 1)]
    backs = [BANKSIDE + row * 440 for row in range(reach * (1 + water.is_sea) if pattern == "grid" else 1)]
    outs = [-back for back in backs] + [water.width + back for back in backs if not water.is_sea]
    rows = [water.at(far, out) for far in sorted(stations, key=abs) for out in outs]
    if pattern == "grid":
        return rows
    sites = scattered(count * (3 if water.is_sea else 2), random, first=rows)
    return [site for site in sites if not water.has(site, BANKSIDE - 1)]
