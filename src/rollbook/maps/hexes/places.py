"""Putting places on the land, one at a time, each with a way to it and on the terrain that it wishes for."""

from collections.abc import Sequence

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.maps.hexes.grid import Hex, neighbours, point, steps, within
from rollbook.maps.hexes.land import Land
from rollbook.maps.hexes.rivers import Rivers
from rollbook.maps.hexes.routes import Network, Route
from rollbook.maps.layout import Way
from rollbook.maps.wishes import Wish

SETTLEMENTS = ("city", "town", "village", "port", "castle", "market", "inn")
_AT_HOME = {
    "mountains": ("mine", "cave", "lair"),
    "hills": ("mine", "cave", "tower", "castle", "dungeon", "stones"),
    "forest": ("tree", "lair", "camp", "ruin"),
    "plains": (*SETTLEMENTS, "farm", "mill", "battlefield"),
}
_NEXT_BEST = {"mountains": "hills", "hills": "mountains", "marsh": "forest", "farmland": "plains"}
_CHOICES = 110  # how many hexes a place looks at first, whatever the size of the sheet
_NEVER = 1000


class Settling:
    """Places spread out from the first, so that their numbers grow with the way from it."""

    def __init__(self, land: Land, wishes: Sequence[Wish], random: RandomSource) -> None:
        self.land, self.wishes, self.random = land, wishes, random
        self.rivers, self.network = Rivers(land, random), Network(land, random)
        self.compass = self._compass_hex()
        self._crowding: dict[Hex, float] = {}
        self._remoteness: dict[Hex, float] = {}
        self._crowd(self.compass)
        self._inner = [hex_ for hex_ in land.grid.hexes() if land.grid.inset(hex_) > 130]

    def settle_all(self) -> bool:
        """False if the sheet has no room for them."""
        numbers = range(1, len(self.wishes) + 1)
        open_ones = [number for number in numbers if not self.wishes[number - 1].is_hidden]
        first = min(self._inner, key=lambda hex_: self._cost(hex_, self.wishes[0]) + self.land.grid.inset(hex_) / 120)
        if self._cost(first, self.wishes[0]) >= _NEVER:
            return False
        self._settle(1, first)
        self.network.entrance = next(walk for _, walk in self.network.walks(first, _NEVER))
        outward = sorted(self._inner, key=lambda hex_: steps(hex_, first))
        for position, number in enumerate(open_ones[1:], 1):
            origins = {each for each in open_ones[:position] if each == 1 or not self.wishes[each - 1].is_locked}
            if not self._join(number, outward, position / len(open_ones), origins):
                return False
        self._close_loops(open_ones)
        return all(
            self._join(number, outward, self.random(), set(self.network.sites))
            for number in numbers
            if self.wishes[number - 1].is_hidden
        )

    def _compass_hex(self) -> Hex:
        """The emptiest of the sheet's corners."""
        grid, hexes = self.land.grid, self.land.grid.hexes()
        inner = [hex_ for hex_ in hexes if grid.inset(hex_) > 130]
        four = [
            max(inner, key=lambda hex_: across * point(hex_)[0] + down * point(hex_)[1])
            for across in (1, -1)
            for down in (1, -1)
        ]
        worth = {"sea": -2, "mountains": 2, "forest": 1}
        return min(four, key=lambda hex_: sum(worth.get(cover, 0) for cover in self.land.around(hex_)))

    def _join(self, number: int, outward: list[Hex], share: float, origins: set[int]) -> bool:
        wish, rank = self.wishes[number - 1], round(share * len(outward))
        start = max(0, rank - _CHOICES // 2)

        def dislike(other: int) -> float:
            origin = self.wishes[other - 1]
            return 1.5 * (origin.icon not in SETTLEMENTS) + 2 * (origin.terrain == "island")

        for first, last, may_fork in (
            (start, start + _CHOICES, False),
            (0, len(outward), False),
            (0, len(outward), True),
        ):
            costs = [
                (self._cost(hex_, wish) + abs(position - rank) / min(len(outward), _CHOICES) * 7, hex_)
                for position, hex_ in enumerate(outward[first:last], first)
            ]
            for cost, hex_ in sorted(costs)[:6]:
                if cost < _NEVER and (hexes := self.network.way_to(hex_, origins, dislike, may_fork)):
                    self._settle(number, hex_)
                    self.network.add(Route(Way(self.network.number_at[hexes[0]], number, wish.is_hidden), hexes))
                    return True
        return False

    def _close_loops(self, open_ones: list[int]) -> None:
        network = self.network
        dead_end = max(number for number in open_ones if len(network.joined[number]) <= 1)
        others = [number for number in open_ones if number != dead_end]
        order = shuffled(self.random, others, lambda number: 3 if self.wishes[number - 1].icon in SETTLEMENTS else 1)
        wanted = [False] * ((len(open_ones) + 1) // 5)
        if len(open_ones) == len(self.wishes) > 5:
            wanted.append(True)
        for position, is_secret in enumerate(wanted):
            tried = (order[position * 3 :] + order)[:6]
            limits = (7, 11, 30) if position == 0 or is_secret else (7, 10)
            any(network.cut_across(number, others, is_secret, most) for most in limits for number in tried)

    def _cost(self, hex_: Hex, wish: Wish) -> float:
        crowding = self._crowding.get(hex_, 0)
        if crowding >= _NEVER or not self.network.is_free(hex_):
            return _NEVER
        land, cost = (
            self.land,
            crowding + self._remoteness.get(hex_, 6) + self.random() + self._reshaping(hex_, wish.terrain),
        )
        cost += 2 * (not self.network.is_free(neighbours(hex_)[3])) + 0.8 * (land.grid.inset(hex_) < 150)
        cost += 0.7 * sum(each in self.network.route_at for each in neighbours(hex_))
        cost -= 1.5 * (wish.icon in _AT_HOME.get(land.cover[hex_], ()))
        if wish.icon in (*SETTLEMENTS, "mill", "bridge"):
            cost -= 2 * self.rivers.is_beside(hex_) + 1.2 * any(map(land.is_water, neighbours(hex_)))
        return cost

    def _reshaping(self, hex_: Hex, terrain: str) -> float:
        """How much it goes against the land to have that terrain here."""
        cover, around = self.land.cover[hex_], self.land.around(hex_)
        if terrain == "island":
            if not all(self.land.is_water(each) or self._can_flood(each) for each in neighbours(hex_)):
                return _NEVER
            return 5 * (6 - around.count("sea")) + 30 * ("sea" not in around)
        if self.land.is_water(hex_):
            return _NEVER
        if terrain in ("coast", "lake"):
            if ("sea" if terrain == "coast" else "mere") in around:
                return 0
            return (30 if terrain == "coast" else 6) if self._lake_sites(hex_) else _NEVER
        if terrain == "river":
            return 0 if self.rivers.is_beside(hex_) else 9 if self.rivers.spring_for(hex_) else _NEVER
        if terrain in ("", cover):
            return 0
        return 9 - 4 * (terrain in around) - 2.5 * (cover == _NEXT_BEST.get(terrain)) + 3 * (cover == "mountains")

    def _can_flood(self, hex_: Hex) -> bool:
        """Not if a place's river or island might go with it."""
        sites = self.network.number_at
        return not any(self.wishes[sites[each] - 1].terrain == "river" for each in neighbours(hex_) if each in sites)

    def _lake_sites(self, hex_: Hex) -> list[Hex]:
        return [
            each
            for each in neighbours(hex_)
            if self._can_flood(each) and not {"sea", ""} & {self.land.cover[each], *self.land.around(each)}
        ]

    def _settle(self, number: int, hex_: Hex) -> None:
        self.network.settle(number, hex_)
        self._crowd(hex_)
        land, terrain = self.land, self.wishes[number - 1].terrain
        if not self.wishes[number - 1].is_locked and terrain != "island":
            for each, apart in within(hex_, 5):
                self._remoteness[each] = min(self._remoteness.get(each, 6), max(0, apart - 3) * 1.6)
        if terrain == "island":
            land.cover.update({each: "sea" for each in neighbours(hex_) if not land.is_water(each)})
            land.cover[hex_] = "island"
            for each in neighbours(hex_)[::2]:
                if (
                    self.network.is_free(each)
                    and set(land.around(each)) == {"sea", "island"}
                    and land.around(each).count("island") == 1
                ):
                    land.cover[each] = "forest" if self.random() < 0.5 else "hills"
                    break
        elif terrain in ("coast", "lake"):
            water = "sea" if terrain == "coast" else "mere"
            if water not in land.around(hex_):
                for each in sorted(self._lake_sites(hex_), key=self.network.is_free, reverse=True)[:2]:
                    land.cover[each] = water
        elif terrain == "river":
            self.rivers.lead_past(hex_)
        elif terrain:
            if terrain not in (land.cover[hex_], *land.around(hex_)):
                low = [each for each in neighbours(hex_) if land.cover[each] in ("plains", "forest", "hills")]
                land.cover.update(dict.fromkeys(low[:3], terrain))
            land.cover[hex_] = terrain

    def _crowd(self, hex_: Hex) -> None:
        """No place may stand where its landmark or name would meet this one's, and few should stand near."""
        for each, apart in within(hex_, 3):
            is_too_near = apart < 2 or (apart == 2 and each[1] == hex_[1])
            self._crowding[each] = self._crowding.get(each, 0) + (_NEVER if is_too_near else 3.5 if apart == 2 else 0.5)
