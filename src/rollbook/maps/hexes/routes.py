"""The ways between a region's places. Each has hexes of its own, so that ways meet only at places."""

from collections.abc import Callable, Collection, Iterable, Iterator
from math import inf
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.maps.hexes.grid import Hex, neighbours, spread, steps
from rollbook.maps.hexes.rivers import Rivers
from rollbook.maps.layout import Way

_GOING = {"sea": 3.5, "mere": 7, "mountains": 4, "marsh": 2, "hills": 1.4, "forest": 1.4}


class Route(NamedTuple):
    way: Way
    hexes: list[Hex]  # from that of `way.one` to that of `way.other`


class Network:
    """The places that have been put on the land so far, and the routes that join them."""

    def __init__(self, rivers: Rivers, compass: Hex, random: RandomSource) -> None:
        self.land = land = rivers.land
        self._crossings = rivers.crossings
        self.sites: dict[int, Hex] = {}
        self.number_at: dict[Hex, int] = {}
        self.routes: list[Route] = []
        self.route_at: dict[Hex, Route] = {}
        self.joined: dict[int, list[int]] = {}
        self.entrance: list[Hex] = []  # from beyond the sheet to the first place
        # Only free hexes are listed.
        self._roughness = {hex_: random() * 0.5 + 2 * (land.grid.inset(hex_) < 100) for hex_ in land.grid.hexes()}
        self._roughness.update({hex_: 20 for hex_ in (compass, *neighbours(compass)) if hex_ in self._roughness})

    def is_free(self, hex_: Hex) -> bool:
        return hex_ in self._roughness

    def settle(self, number: int, hex_: Hex) -> None:
        self.sites[number], self.number_at[hex_], self.joined[number] = hex_, number, []
        del self._roughness[hex_]
        self._deter(neighbours(hex_), 1.2)

    def enter_at(self, first: Hex) -> None:
        self.entrance = next(walk for _, walk in self.walks(first, inf))
        for hex_ in self.entrance:
            self._roughness.pop(hex_, None)

    def add(self, route: Route) -> None:
        self.routes.append(route)
        for hex_ in route.hexes[1:-1]:
            self.route_at.setdefault(hex_, route)
            self._roughness.pop(hex_, None)
        self._deter({each for hex_ in route.hexes[1:-1] for each in neighbours(hex_)}, 0.6)
        self.joined[route.way.one].append(route.way.other)
        self.joined[route.way.other].append(route.way.one)

    def _deter(self, hexes: Iterable[Hex], cost: float) -> None:
        """Keeps later ways from running beside earlier ones, or brushing past a place."""
        for hex_ in filter(self.is_free, hexes):
            self._roughness[hex_] += cost

    def walks(self, start: Hex, most: float) -> Iterator[tuple[float, list[Hex]]]:
        """The cheapest walk over free hexes from each hex that is not free, or is off the sheet, to the start."""

        def onward(hex_: Hex) -> Iterator[tuple[float, Hex]]:
            if hex_ == start or self.is_free(hex_):
                for each in neighbours(hex_):
                    cost = 1.0
                    if self.is_free(each):
                        is_under_name = (each[0], each[1] - 2) in self.number_at or each == (start[0], start[1] + 2)
                        cost = _GOING.get(self.land.cover[each], 1) + self._roughness[each] + 3 * is_under_name
                    yield cost + 1.2 * ((hex_, each) in self._crossings), each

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
        best: tuple[float, list[Hex]] = (inf if may_fork else 32, [])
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
        """Adds the cheapest way to one of the others that it has none to, if that costs no more than `most`."""
        near = {number, *self.joined[number]}
        fairly_near = {other for each in near for other in self.joined[each]}
        found = [
            (cost + 2 * (other in fairly_near), other, walk)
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
