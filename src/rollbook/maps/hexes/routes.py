"""The ways between a region's places. Each has hexes of its own, so that ways meet only at places."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import pairwise
from math import inf
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.maps.hexes.grid import Hex, neighbours, side_between, spread, steps
from rollbook.maps.hexes.rivers import Rivers
from rollbook.maps.layout import Way

_GOING = {"sea": 2.2, "mere": 9, "mountains": 2.6, "marsh": 1.5, "hills": 1.2, "forest": 1.2}
_LONGEST = 6  # steps in a direct way


class Route(NamedTuple):
    way: Way
    hexes: list[Hex]  # from that of `way.one` to that of `way.other`


class Network:
    """The places that have been put on the land so far, and the routes that join them."""

    def __init__(self, rivers: Rivers, compass: Hex, random: RandomSource) -> None:
        self.land = land = rivers.land
        self.crossings, self._is_a_meeting = rivers.crossings, rivers.is_a_meeting
        self.sites: dict[int, Hex] = {}
        self.number_at: dict[Hex, int] = {}
        self.routes: list[Route] = []
        self.route_at: dict[Hex, Route] = {}
        self.joined: dict[int, list[int]] = {}
        self.entrance: list[Hex] = []  # from beyond the sheet to the first place
        # Only free hexes are listed.
        self._roughness = {hex_: random() * 0.3 + 2 * (land.grid.inset(hex_) < 100) for hex_ in land.grid.hexes()}
        self.deter(rivers.banks.elements(), 0.45)
        self.deter(
            [
                each
                for hex_ in land.cover
                if not land.is_water(hex_)
                for each in neighbours(hex_)
                if land.is_water(each)
            ],
            0.4,
        )
        self._roughness.update({hex_: 20 for hex_ in (compass, *neighbours(compass)) if hex_ in self._roughness})

    def is_free(self, hex_: Hex) -> bool:
        return hex_ in self._roughness

    def settle(self, number: int, hex_: Hex) -> None:
        self.sites[number], self.number_at[hex_], self.joined[number] = hex_, number, []
        del self._roughness[hex_]
        self.deter(neighbours(hex_), 1.2)

    def enter_at(self, first: Hex) -> None:
        self.entrance = next(walk for _, walk in self.walks(first, inf))
        for hex_ in self.entrance:
            self._roughness.pop(hex_, None)
        self.deter({each for hex_ in self.entrance[:-1] for each in neighbours(hex_)}, 1.5)

    def add(self, route: Route) -> None:
        self.routes.append(route)
        for hex_ in route.hexes[1:-1]:
            self.route_at.setdefault(hex_, route)
            self._roughness.pop(hex_, None)
        self.deter({each for hex_ in route.hexes[1:-1] for each in neighbours(hex_)}, 2)
        self.joined[route.way.one].append(route.way.other)
        self.joined[route.way.other].append(route.way.one)

    def deter(self, hexes: Iterable[Hex], cost: float) -> None:
        """Keeps later ways from running beside earlier ones, or brushing past a place."""
        for hex_ in filter(self.is_free, hexes):
            self._roughness[hex_] += cost

    def walks(self, start: Hex, most: float) -> Iterator[tuple[float, list[Hex]]]:
        """The cheapest walk over free hexes from each hex that is not free, or is off the sheet, to the start."""

        def onward(hex_: Hex) -> Iterator[tuple[float, Hex]]:
            if hex_ != start and not self.is_free(hex_):
                return
            is_afloat = self.land.is_water(hex_)
            for each in neighbours(hex_):
                cost, is_at_a_place = 1.0, hex_ == start or each in self.number_at
                if self.is_free(each):
                    is_under_name = (each[0], each[1] - 2) in self.number_at or each == (start[0], start[1] + 2)
                    cost = _GOING.get(self.land.cover[each], 1) + self._roughness[each] + 1.5 * is_under_name
                if is_afloat != self.land.is_water(each):
                    cost += 1 if is_at_a_place else 3.5
                elif (hex_, each) in self.crossings:
                    cost += (3 if is_at_a_place else 1.2) + 2.5 * any(map(self._is_a_meeting, side_between(hex_, each)))
                yield cost, each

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
        best: tuple[float, list[Hex]] = (inf if may_fork else 22, [])
        for cost, walk in self.walks(hex_, best[0]):
            if cost > best[0]:
                break
            number, trunk = self.number_at.get(walk[0], 0), self.route_at.get(walk[0])
            if number in origins and (may_fork or self._is_direct(walk)):
                best = min(best, (cost + dislike(number), walk))
            elif may_fork and trunk and trunk.way.one in origins:
                return trunk.hexes[: trunk.hexes.index(walk[0])] + walk
        return best[1]

    def cut_across(self, numbers: Collection[int], is_secret: bool, must: bool) -> bool:
        """Adds a way between two of the places, where it saves the most walking. It is direct, unless it must be made."""
        pairs = []
        for one in numbers:
            near = [
                other
                for other in numbers
                if one < other and steps(self.sites[one], self.sites[other]) <= (7 if must else 5)
            ]
            by_road = self._steps_from(one)
            for other in near:
                apart = steps(self.sites[one], self.sites[other])
                if other not in self.joined[one] and apart > 1 + is_secret:
                    pairs.append(((apart + 2) / by_road[other], one, other))
        for saving, one, other in sorted(pairs)[: 12 if must or is_secret else 4]:
            most = 40 if must else 8 + 2.5 * steps(self.sites[one], self.sites[other])
            walks = (walk for _, walk in self.walks(self.sites[one], most) if walk[0] == self.sites[other])
            if (
                (must or saving < (1.3 if is_secret else 1))
                and (walk := next(walks, None))
                and (must or self._is_direct(walk))
            ):
                self.add(Route(Way(other, one, is_secret), walk))
                return True
        return False

    def _steps_from(self, start: int) -> dict[int, int]:
        """How many hexes away each place is, as the crow flies from place to place along the ways."""
        found, waiting = {start: 0}, [start]
        for number in waiting:
            for other in self.joined[number]:
                if other not in found:
                    found[other] = found[number] + steps(self.sites[number], self.sites[other])
                    waiting.append(other)
        return found

    def _is_direct(self, walk: list[Hex]) -> bool:
        """It is short, goes hardly out of its way, and takes to the water once at most."""
        landings = sum(self.land.is_water(one) != self.land.is_water(other) for one, other in pairwise(walk))
        apart = steps(walk[0], walk[-1])
        return len(walk) - 1 <= min(_LONGEST, apart + (apart > 3)) and landings <= 2
