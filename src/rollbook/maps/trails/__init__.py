"""A picture map of places in a landscape, and the roads and trails between them."""

from collections.abc import Sequence
from functools import partial
from math import dist, pi

from rollbook.dice.randomness import RandomSource, face, pick, seeded
from rollbook.maps.paths.network import Ground, combed, grown
from rollbook.maps.paths.picture import Paths
from rollbook.maps.paths.plane import along
from rollbook.maps.paths.sites import APART, scattered
from rollbook.maps.pen import Point
from rollbook.maps.trails.islands import put_to_sea
from rollbook.maps.trails.picture import Country
from rollbook.maps.wishes import Wish

_NEEDS = {"port": "coast", "lighthouse": "coast", "wreck": "coast", "bridge": "river", "farm": "farmland"}
_SEAWARD = {"coast": 1.4, "island": 3, "marsh": 0.3, "hills": -0.3, "mountains": -0.7}


def lay_out(wishes: Sequence[Wish], seed: str) -> Paths:
    random = seeded(f"trails {seed}")
    wishes = [wish._replace(terrain=wish.terrain or _NEEDS.get(wish.icon, "")) for wish in wishes]
    if any(wish.terrain in ("coast", "island") for wish in wishes):
        # Where there is a sea, a port belongs on it.
        wishes = [
            wish._replace(terrain="coast") if wish.icon == "port" and wish.terrain != "island" else wish
            for wish in wishes
        ]
    downhill = face(random, 4) * pi / 2
    found = None
    for slack in range(7):
        if network := grown(wishes, _ground(wishes, downhill, random), 0 if found else slack, random):
            found, are_islands_at_sea = put_to_sea(network, downhill)
            if are_islands_at_sea or len(wishes) > 20:
                break
    if not found:
        found, downhill = combed(wishes, random), pi / 2
    return Paths(found.ways, partial(Country, found, downhill, seed))


def _ground(wishes: Sequence[Wish], downhill: float, random: RandomSource) -> Ground:
    """Some lands have a hollow middle, which leaves room for a lake, a massif or a deep wood."""
    has_islands = any(wish.terrain == "island" for wish in wishes)

    def dislike(wish: Wish, site: Point) -> float:
        seaward = along(site, downhill) / APART
        if has_islands and wish.terrain != "island" and seaward > 0.5:
            return 2 * seaward  # it would stand between an island and the open sea
        return -_SEAWARD.get(wish.terrain, 0) * seaward

    hollow = pick(random, (0, 0, 260)) if len(wishes) > 6 else 0
    sites = [site for site in scattered(2 * len(wishes) + 14, random, 1.18) if dist(site, (0, 0)) >= hollow]
    turns = (-1, 1) if wishes[0].terrain in ("coast", "island") else (-1, 1, 2)
    return Ground(sites, downhill + pick(random, turns) * pi / 2, pick(random, (0.7, 1.1, 1.4, 1.6)), dislike)
