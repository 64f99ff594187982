"""The ways between a region's places. Each has hexes of its own, so that ways meet only at places."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.maps.hexes.grid import Hex, neighbours, spread, steps
from rollbook.maps.hexes.land import Land
from rollbook.maps.layout import Way

_GOING = {"sea": 3.5, "mere": 5, "mountains": 3, "marsh": 2, "hills": 1.4, "forest": 1.4}


class Route(NamedTuple):
    way: Way
    hexes: list[Hex]  # from that of `way.one` to that of `way.other`


class Network:
    def __init__(self, land: Land, random: RandomSource) -> None:
        self.land = land
        self.sites: dict[int, Hex] = {}
        self.number_at: dict[Hex, int] = {}
        self.routes: list[Route] = []
        self.route_at: dict[Hex, Route] = {}
        self.joined: dict[int, list[int]] = {}
        self.entrance: list[Hex] = []  # from beyond the sheet to the first place
        self._roughness = {hex_: random() * 0.5 + 2 * (land.grid.inset(hex_) < 100) for hex_ in land.grid.hexes()}

    def is_free(self, hex_: Hex) -> bool:
        is_taken = hex_ in self.number_at or hex_ in self.route_at or hex_ in self.entrance
        return hex_ in self._roughness and not is_taken

    def settle(self, number: int, hex_: Hex) -> None:
        self.sites[number], self.number_at[hex_], self.joined[number] = hex_, number, []

    def add(self, route: Route) -> None:
        self.routes.append(route)
        for hex_ in route.hexes[1:-1]:
            self.route_at.setdefault(hex_, route)
        self.joined[route.way.one].append(route.way.other)
        self.joined[route.way.other].append(route.way.one)

    def walks(self, start: Hex, most: float) -> Iterator[tuple[float, list[Hex]]]:
        """The cheapest walk over free hexes from each hex that is not free, or is off the sheet, to the start."""

        def onward(hex_: Hex) -> Iterator[tuple[float, Hex]]:
            if hex_ == start or self.is_free(hex_):
                for each in neighbours(hex_):
                    is_under_name = (each[0], each[1] - 2) in self.number_at or each == (start[0], start[1] + 2)
                    going = _GOING.get(self.land.cover[each], 1) + self._roughness.get(each, 0) + 3 * is_under_name
                    yield (going if self.is_free(each) else 1), each

        before: dict[Hex, Hex] = {}
        for cost, hex_, previous in spread([(0, start)], onward):
            if cost > most:
                return
            before[hex_] = previous
            if hex_ != start and not self.is_free(hex_):
                walk = [hex_]
                while walk[-1] != start:
                    walk.append(before[walk[-1]])
                yield cost, walk

    def way_to(self, hex_: Hex, origins: Collection[int], dislike: Callable[[int], float], may_fork: bool) -> list[Hex]:
        """Hexes that lead here from one of the origins, or none.

        A hex has six sides, so when more ways than that must leave one place, the last fork from those before them.
        """
        best: tuple[float, list[Hex]] = (1000 if may_fork else 24, [])
        for cost, walk in self.walks(hex_, best[0]):
            if cost > best[0]:
                break
            number, trunk = self.number_at.get(walk[0], 0), self.route_at.get(walk[0])
            if number in origins:
                best = min(best, (cost + dislike(number), walk))
            elif may_fork and trunk and trunk.way.one in origins:
                return trunk.hexes[: trunk.hexes.index(walk[0])] + walk
        return best[1]

    def cut_across(self, number: int, others: Collection[int], is_secret: bool, most: float) -> bool:
        """Adds a way to a place that is near on the ground, if it can to one that is three or more ways off."""
        near = {number, *self.joined[number]}
        fairly_near = {other for each in near for other in self.joined[each]}
        found = [
            (cost + 4 * (other in fairly_near), other, walk)
            for cost, walk in self.walks(self.sites[number], most)
            if (other := self.number_at.get(walk[0], 0)) in others
            and other not in near
            and (len(walk) <= steps(walk[0], walk[-1]) + 2 or most > 20)
        ]
        if found and min(found)[0] <= most:
            _, other, walk = min(found)
            self.add(Route(Way(other, number, is_secret), walk))
            return True
        return False
