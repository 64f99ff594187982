"""Settles places on sites, one after another, and joins neighbours by ways that never cross."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import dist, isqrt, pi, sqrt
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.maps.layout import Way
from rollbook.maps.paths.plane import along
from rollbook.maps.paths.sites import APART, Sites
from rollbook.maps.pen import Point
from rollbook.maps.wishes import Wish


class Ground(NamedTuple):
    """What a style offers to build on."""

    sites: Sequence[Point]
    entry: float  # the direction from which the way in comes
    stretch: float  # how much wider than high the places should spread
    dislike: Callable[[Wish, Point], float]  # 1 is worth a step outside the intended outline
    can_join: Callable[[Point, Point], bool] | None = None


class Leg(NamedTuple):
    """A stretch of way between two neighbouring sites."""

    start: Point
    end: Point
    is_secret: bool = False


@dataclass
class Network:
    wishes: Sequence[Wish]
    entry: float
    numbers: dict[Point, int]  # of the place on each site that has one
    ways: list[Way] = field(default_factory=list)
    legs: list[Leg] = field(default_factory=list)

    @property
    def places(self) -> list[Point]:
        return sorted(self.numbers, key=self.numbers.__getitem__)

    @property
    def span(self) -> float:
        """Across its places or down them, whichever is more."""
        return float(max(max(axis) - min(axis) for axis in zip(*self.numbers, strict=True)))

    def wish_at(self, site: Point) -> Wish:
        return self.wishes[self.numbers[site] - 1] if site in self.numbers else Wish()

    def join(self, start: Point, end: Point, is_secret: bool = False) -> None:
        self.ways.append(Way(self.numbers[start], self.numbers[end], is_secret))
        self.legs.append(Leg(start, end, is_secret))


def grown(wishes: Sequence[Wish], ground: Ground, slack: int, random: RandomSource) -> Network | None:
    """The best of a few tries: compact, with its places where they like to be. More `slack` lets it sprawl further."""

    def fault(network: Network) -> float:
        dislike = sum(ground.dislike(network.wish_at(site), site) for site in network.numbers)
        return network.span / 200 + dislike - 2 * any(way.is_secret for way in network.ways)

    longest = (440 + 15 * slack**2) * sqrt(len(wishes) * max(1.15, ground.stretch)) + 60
    tries = [_attempt(wishes, ground, random) for _ in range(3 if len(wishes) <= 20 else 1)]
    return min((network for network in tries if network and network.span < longest), key=fault, default=None)


def _attempt(wishes: Sequence[Wish], ground: Ground, random: RandomSource) -> Network | None:
    """None if the places hem themselves in, or leave no room for a loop."""

    def remoteness(site: Point) -> float:
        return float((abs(site[0] / ground.stretch) ** 4 + abs(site[1]) ** 4) ** 0.25)

    inner = sorted(ground.sites, key=remoteness)[: len(wishes)]
    first = max(inner, key=lambda site: along(site, ground.entry) + 300 * (random() - ground.dislike(wishes[0], site)))
    # Nothing stands further out than the first place, so the way in is clear.
    behind = (site for site in [first, *ground.sites] if along(site, ground.entry) < along(first, ground.entry) + 60)
    sites = Sites(behind, ground.can_join)
    network, outline = Network(wishes, ground.entry, {first: 1}), remoteness(inner[-1])

    def dislike(wish: Wish, site: Point) -> float:
        return 2.2 * max(0, remoteness(site) - outline) / APART + ground.dislike(wish, site)

    for are_hidden in (False, True):
        if not _settle(network, sites, are_hidden, dislike, random):
            return None
    return network if _add_loops(network, sites, random) else None


def combed(wishes: Sequence[Wish], random: RandomSource) -> Network:
    """A plan that always works, however many places are locked: all stand beside lanes that fork from the first."""
    pitch, across = APART + 20, isqrt(len(wishes) * 3 // 2) + 1
    network = Network(wishes, pi, {(0, 0): 1})
    legs: dict[Leg, None] = {}
    for slot, number in enumerate(n for n, wish in enumerate(wishes, 1) if n > 1 and not wish.is_hidden):
        lane, rest = divmod(slot, 2 * across)
        x, y = (rest // 2 + 1) * pitch, lane * 3 * pitch
        site = x, y + (pitch if rest % 2 else -pitch)
        network.numbers[site] = number
        network.ways.append(Way(1, number))
        legs |= {Leg((0, down), (0, down + pitch)): None for down in range(0, y, pitch)}
        legs |= {Leg((x - pitch, y), (x, y)): None, Leg((x, y), site): None}
    network.legs += legs
    forks, reach = {leg.end for leg in legs} - network.numbers.keys(), 2 * across + 2
    lattice = [(column * pitch, row * pitch) for column in range(reach) for row in range(-reach, reach)]
    _settle(network, Sites(site for site in lattice if site not in forks), True, lambda *_: 0, random)
    return network


def _settle(
    network: Network, sites: Sites, are_hidden: bool, dislike: Callable[[Wish, Point], float], random: RandomSource
) -> bool:
    """Each goes next to the latest place that has room, or to one on land like its own. Says whether all fitted."""
    hosts = [site for site in network.numbers if are_hidden or not network.wish_at(site).is_locked]
    for number, wish in enumerate(network.wishes, 1):
        if number == 1 or wish.is_hidden != are_hidden:
            continue
        hosts = [host for host in hosts if any(site not in network.numbers for site in sites.neighbours(host))]
        choices = []
        for age, host in enumerate(reversed(hosts)):
            is_alike = bool(wish.terrain) and network.wish_at(host).terrain == wish.terrain
            for site in sites.neighbours(host):
                if site not in network.numbers:
                    depth = along(site, network.entry) / APART
                    cost = dislike(wish, site) + 0.16 * min(age, 4) - 0.5 * is_alike - 0.15 * depth + 0.5 * random()
                    cost += 2 * network.wish_at(host).is_hidden  # secret ways should not run in chains
                    choices.append((cost + dist(host, site) / APART, host, site))
        if not choices:
            return False
        _, host, site = min(choices)
        network.numbers[site] = number
        network.join(host, site, are_hidden)
        if are_hidden or not wish.is_locked:
            hosts.append(site)
    return True


def _add_loops(network: Network, sites: Sites, random: RandomSource) -> bool:
    """One dead end is spared. Says whether there are as many loops as a map of this size should have."""
    numbers = {site: number for site, number in network.numbers.items() if not network.wish_at(site).is_hidden}
    joined = {leg[:2] for leg in network.legs}
    spare = [
        (one, other)
        for one in numbers
        for other in sites.neighbours(one)
        if numbers.get(other, 0) > numbers[one] and (one, other) not in joined
    ]
    hosts = {leg.start for leg in network.legs if not leg.is_secret}
    ends = [site for site in reversed(numbers) if site not in hosts]
    dead_end = min(ends, key=lambda end: sum(end in pair for pair in spare))
    spare = shuffled(random, spare, lambda pair: (numbers[pair[1]] - numbers[pair[0]]) ** 2)
    most = min(int(len(numbers) / 5 + random() * 0.8), max(1, len(spare) - 1))
    loops = [pair for pair in spare if dead_end not in pair][:most]
    for pair in loops:
        network.join(*pair)
    if len(numbers) == len(network.wishes) >= 6:
        for pair in [pair for pair in spare if pair not in loops][: 1 + len(numbers) // 16]:
            network.join(*pair, is_secret=True)
    return bool(loops) or len(numbers) < 5
