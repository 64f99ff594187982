"""The lie of a region: its sea, lakes, ranges and woods, in amounts that suit its places."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import cos, hypot, sin, tau
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, face, pick, shuffled
from rollbook.maps.hexes.grid import Grid, Hex, neighbours, point

WATER = ("sea", "mere")
Field = Callable[[float, float], float]  # over a sheet that runs from -1 to 1 each way, and may be turned


class Scheme(NamedTuple):
    """A kind of country. Its numbers are shares of the sheet for the sea, and of the land for the rest."""

    inland: Field  # the sea covers where this is least
    off_range: Field  # the mountains stand where this is least
    sea: float
    mountains: float = 0.18
    forest: float = 0.25
    desert: float = 0
    lakes: float = 0.012


SCHEMES = {
    "coast": Scheme(lambda u, v: u, lambda u, v: abs(u - 0.72), 0.27),
    "bay": Scheme(lambda u, v: hypot((u + 0.7) * 0.6, v), lambda u, v: abs(hypot(u + 0.4, v) - 1.15), 0.28),
    "peninsula": Scheme(lambda u, v: 0.5 * u - abs(v), lambda u, v: abs(v) + max(0, -u) * 0.5, 0.4, 0.15),
    "island": Scheme(lambda u, v: -hypot(u, v), lambda u, v: abs(u - 0.15) + max(0, abs(v) - 0.3), 0.48, 0.17),
    "strait": Scheme(lambda u, v: abs(u + 0.25 * sin(3 * v)), lambda u, v: abs(u - 0.8), 0.25),
    "lakes": Scheme(lambda u, v: u, lambda u, v: abs(u - 0.9), 0, 0.1, 0.34, lakes=0.045),
    "valley": Scheme(lambda u, v: u + abs(v), lambda u, v: abs(abs(v) - 0.62 + 0.2 * u), 0, 0.33),
    "desert": Scheme(lambda u, v: u, lambda u, v: abs(u - 0.05), 0, 0.15, 0.1, 0.36),
    "wildwood": Scheme(lambda u, v: u, lambda u, v: hypot(u - 0.6, v * 0.5), 0, 0.12, 0.46),
}


@dataclass
class Land:
    grid: Grid
    cover: dict[Hex, str]  # a terrain or one of WATER, for the sheet and one ring beyond it
    height: dict[Hex, float]  # from 0 to 1

    def is_water(self, hex_: Hex) -> bool:
        return self.cover.get(hex_) in WATER

    def around(self, hex_: Hex) -> list[str]:
        return [self.cover.get(each, "") for each in neighbours(hex_)]


def land_for(terrains: Sequence[str], room: float, random: RandomSource) -> Land:
    """`terrains` has each place's wish. `room` is how many hexes of land there should be."""
    asked = Counter(terrains)
    scheme = _scheme(asked, room, random)
    count, shape = room / (1 - scheme.sea * 0.55), pick(random, (0.95, 1.15, 1.25, 1.35, 1.4))
    columns = max(7, round((count * shape / 0.866) ** 0.5))
    grid = Grid(columns, max(5, round(count / columns)))
    hexes, turn, scale = grid.hexes(beyond=1), random() * tau, max(1, columns / 14)

    def over_sheet(field: Field, roughness: float, grain: float) -> dict[Hex, float]:
        noise, found = _noise(grain * scale, random), {}
        for hex_ in hexes:
            x, y = point(hex_)
            x, y = 2 * x / grid.width - 1, 2 * y / grid.height - 1
            found[hex_] = field(x * cos(turn) + y * sin(turn), y * cos(turn) - x * sin(turn)) + roughness * noise(x, y)
        return found

    inland, off_range = over_sheet(scheme.inland, 0.11, 4), over_sheet(scheme.off_range, 0.07, 2.5)
    damp = over_sheet(lambda u, v: 0, 1, 3.4)
    land = Land(grid, dict.fromkeys(hexes, "plains"), {})
    on_sheet = grid.hexes()

    def spread_over(cover: str, share: float, order: Callable[[Hex], float]) -> None:
        """The plains that come first in the order are given the cover."""
        ranked = sorted(order(hex_) for hex_ in on_sheet if land.cover[hex_] == "plains")
        if count := min(len(ranked), round(share * len(on_sheet))):
            last = ranked[count - 1]
            land.cover.update({each: cover for each in hexes if land.cover[each] == "plains" and order(each) <= last})

    dry = 1 - scheme.sea
    spread_over("sea", scheme.sea, inland.__getitem__)
    spread_over("mountains", scheme.mountains * dry, lambda hex_: off_range[hex_] + ("sea" in land.around(hex_)) / 5)
    spread_over("hills", 0.13 * dry, lambda hex_: off_range[hex_] + damp[hex_] * 0.06)
    for rank, hex_ in enumerate(sorted(hexes, key=lambda hex_: inland[hex_] * 0.6 - off_range[hex_])):
        land.height[hex_] = rank / len(hexes)
    _fill_lakes(land, int(scheme.lakes * room + random()), random)
    side = over_sheet(lambda u, v: -u, 0.1, 3)
    spread_over("desert", scheme.desert * dry, side.__getitem__)
    spread_over("marsh", (0.02 + random() * 0.08) * dry, lambda hex_: land.height[hex_] * 4 - damp[hex_])
    spread_over("forest", scheme.forest * dry, lambda hex_: 9 * ("desert" in land.around(hex_)) - damp[hex_])
    for hex_ in shuffled(random, on_sheet)[: len(on_sheet) // 16]:
        if set(land.around(hex_)) == {"sea"}:
            land.cover[hex_] = pick(random, ("hills", "forest", "plains"))
    return land


def _scheme(asked: Counter[str], room: float, random: RandomSource) -> Scheme:
    sea = min(
        0.55, (7 * asked["island"] + 2 * asked["coast"] + 5 * bool(asked["island"] + asked["coast"])) / (room + 20)
    )
    likelihood = {
        "desert": 0.6 + asked["desert"] / 2,
        "lakes": 1 + asked["lake"] / 2,
        "valley": 1 + asked["mountains"] / 3,
    }
    scheme = SCHEMES[shuffled(random, list(SCHEMES), lambda name: likelihood.get(name, 1))[0]]
    desert = min(0.6, (5 * asked["desert"] + 5 * bool(asked["desert"])) / room)
    return scheme._replace(sea=max(scheme.sea, sea), desert=max(scheme.desert, desert))


def _noise(grain: float, random: RandomSource) -> Field:
    """Smooth swells and hollows. A greater `grain` makes more of them."""
    turn = random() * tau
    waves = [
        (grain * pace * cos(turn + 2.2 * n), grain * pace * sin(turn + 2.2 * n), random() * tau, 1 / pace)
        for n, pace in enumerate((1, 1.2, 1.6, 2.5))
    ]
    return lambda x, y: sum([weight * sin(x * across + y * down + phase) for across, down, phase, weight in waves])


def _fill_lakes(land: Land, count: int, random: RandomSource) -> None:
    def can_flood(hex_: Hex) -> bool:
        return land.cover[hex_] == "plains" and land.grid.inset(hex_) > 100 and "sea" not in land.around(hex_)

    for _ in range(count):
        hex_ = pick(random, land.grid.hexes())
        for _ in range(face(random, 4) + 1):
            if choices := [each for each in neighbours(hex_) if can_flood(each)]:
                hex_ = pick(random, choices)
                land.cover[hex_] = "mere"
