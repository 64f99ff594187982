"""A region on numbered hexes, with its places joined by roads, tracks and sea lanes."""

from collections.abc import Sequence

from rollbook.dice.randomness import seeded
from rollbook.maps.hexes.land import land_for
from rollbook.maps.hexes.places import Settling
from rollbook.maps.hexes.sheet import Region
from rollbook.maps.wishes import Wish

_NEEDS = {"port": "coast", "lighthouse": "coast", "wreck": "coast", "bridge": "river", "farm": "farmland"}


def lay_out(wishes: Sequence[Wish], seed: str) -> Region:
    random = seeded(f"hexes {seed}")
    wishes = [wish._replace(terrain=wish.terrain or _NEEDS.get(wish.icon, "")) for wish in wishes]
    room, failures = 36.0 + 8 * len(wishes), 0
    while True:
        # Once it is lenient, only lack of room can fail, and the room then grows.
        is_lenient = failures >= (5 if len(wishes) <= 30 else 0)
        settling = Settling(land_for([wish.terrain for wish in wishes], room, random), wishes, is_lenient, random)
        if settling.settle_all():
            return Region(wishes, settling.network, settling.rivers, settling.labels, settling.plate, seed)
        failures += 1
        if is_lenient:
            room *= 1.15
