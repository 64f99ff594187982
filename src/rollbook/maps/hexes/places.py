"""Putting places on the land, one at a time, each with a way to it and on the terrain that it wishes for."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Box
from rollbook.maps.hexes.grid import Hex, corners, neighbours, point, side_between, steps, within
from rollbook.maps.hexes.labels import Labels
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
_FAR_TO_SEEK = {"coast": "sea", "island": "sea", "desert": "desert"}
_CHOICES = 80  # how many hexes a place looks at first, whatever the size of the sheet


class Settling:
    """Places spread out from the first, so that their numbers grow with the way from it.

    If it is lenient, ways may fork and wander, and a sea may be made inland for a place that wants one.
    """

    def __init__(self, land: Land, wishes: Sequence[Wish], is_lenient: bool, random: RandomSource) -> None:
        self.is_lenient = is_lenient
        self.land, self.wishes, self.random = land, wishes, random
        self._inner = [hex_ for hex_ in land.grid.hexes() if land.grid.inset(hex_) > 130]
        self.compass = self._compass_hex()
        self.rivers = Rivers(land, random)
        self.network = Network(self.rivers, self.compass, random)
        self.labels = Labels(self.network, len(wishes))
        (x, y), grid = point(self.compass), land.grid
        left, top = grid.width - 202 if x > grid.width / 2 else 26, 26 if y < grid.height / 2 else grid.height - 256
        self.plate = Box(left, top, left + 176, top + 230)
        self._crowding: dict[Hex, float] = {}
        self._remoteness: dict[Hex, float] = {}
        self._crowd(self.compass)

    def settle_all(self) -> bool:
        """False if the sheet has no room for them."""
        numbers = range(1, len(self.wishes) + 1)
        open_ones = [number for number in numbers if not self.wishes[number - 1].is_hidden]
        first = self._first_hex()
        if self._cost(first, self.wishes[0]) == inf:
            return False
        self.network.settle(1, first)
        self._make_room(1, first)
        self.network.enter_at(first)
        outward = sorted(self._inner, key=lambda hex_: steps(hex_, first))
        for position, number in enumerate(open_ones[1:], 1):
            origins = {each for each in open_ones[:position] if each == 1 or not self.wishes[each - 1].is_locked}
            if not self._join(number, outward, position / len(open_ones), origins):
                return False
        if not self._close_loops(open_ones):
            return False
        self._shorten_streams()
        self.labels.add(open_ones, self.plate)
        hidden = [number for number in numbers if self.wishes[number - 1].is_hidden]
        if not hidden and len(numbers) > 5:
            self.network.cut_across(open_ones, is_secret=True, must=False)
        self._crowding.update({hex_: inf for hex_ in self._inner if hidden and not self.labels.has_room(hex_)})
        if not all(self._join(number, outward, self.random(), set(self.network.sites)) for number in hidden):
            return False
        self.labels.add(hidden, self.plate)
        return True

    def _shorten_streams(self) -> None:
        walks = [self.network.entrance, *(route.hexes for route in self.network.routes)]
        crossed = {corner for walk in walks for pair in pairwise(walk) for corner in side_between(*pair)}
        riverside = [hex_ for number, hex_ in self.network.sites.items() if self.wishes[number - 1].terrain == "river"]
        self.rivers.shorten(crossed, {corner for hex_ in riverside for corner in corners(hex_)})

    def _first_hex(self) -> Hex:
        """Near the sheet's edge, and not far from the sea or desert if the next places must be there."""
        land = self.land
        wanted = {_FAR_TO_SEEK.get(wish.terrain) for wish in self.wishes[1:4]}
        goals = [
            hex_ for hex_ in self._inner if land.cover[hex_] in wanted and land.around(hex_).count(land.cover[hex_]) > 3
        ]

        def cost(hex_: Hex) -> float:
            from_goal = min((steps(hex_, each) for each in goals[:: 1 + len(goals) // 8]), default=0)
            return self._cost(hex_, self.wishes[0]) + land.grid.inset(hex_) / 100 + max(3, from_goal)

        # The arrow needs room between the frame and the place, or its island.
        least = 270 if self.wishes[0].terrain == "island" else 200
        return min((hex_ for hex_ in self._inner if land.grid.inset(hex_) > least), key=cost)

    def _compass_hex(self) -> Hex:
        """The emptiest of the sheet's corners."""
        four = [
            max(self._inner, key=lambda hex_: across * point(hex_)[0] + down * point(hex_)[1])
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
            return 1.5 * (origin.icon not in SETTLEMENTS) + 6 * (origin.terrain == "island")

        nearby, anywhere = (start, start + _CHOICES), (0, len(outward))
        for (first, last), may_fork in ((nearby, False), (anywhere, False), (nearby, True), (anywhere, True)):
            if may_fork and not self.is_lenient:
                break
            costs = [
                (cost + abs(position - rank) / min(len(outward), _CHOICES) * 7, hex_)
                for position, hex_ in enumerate(outward[first:last], first)
                if (cost := self._cost(hex_, wish)) < inf
            ]
            for _, hex_ in sorted(costs)[:10]:
                hexes = self.network.way_to(hex_, origins, dislike, may_fork)
                # A secret trail needs length, to be seen on both sides of its sign.
                if len(hexes) > (3 if wish.is_hidden and not may_fork else 0):
                    self.network.settle(number, hex_)
                    self.network.add(Route(Way(self.network.number_at[hexes[0]], number, wish.is_hidden), hexes))
                    self._make_room(number, hex_)
                    return True
        return False

    def _close_loops(self, open_ones: list[int]) -> bool:
        """False if there is no direct way to make the first loop, and another land may still be tried."""
        network, wanted = self.network, (len(open_ones) + 1) // 5
        dead_end = max(number for number in open_ones if len(network.joined[number]) <= 1)
        others = [number for number in open_ones if number != dead_end]
        made = sum(network.cut_across(others, is_secret=False, must=False) for _ in range(min(wanted, 8)))
        if made or len(open_ones) < 6:
            return True
        if self.is_lenient:
            network.cut_across(others, is_secret=False, must=True)
        return self.is_lenient

    def _cost(self, hex_: Hex, wish: Wish) -> float:
        crowding = self._crowding.get(hex_, 0)
        if crowding == inf or not self.network.is_free(hex_):
            return inf
        land, around, banks = self.land, self.land.around(hex_), self.rivers.banks.get(hex_, 0)
        cost = crowding + self._remoteness.get(hex_, 6) + self.random() + self._reshaping(hex_, around, wish.terrain)
        if cost == inf:
            return inf
        cost += 0.8 * (land.grid.inset(hex_) < 150)
        cost += 0.7 * len(self.network.route_at.keys() & neighbours(hex_))
        cost -= 1.5 * (wish.icon in _AT_HOME.get(land.cover[hex_], ()))
        # Its name will want the room below it.
        cost += 2.5 * sum((hex_, each) in self.rivers.crossings for each in neighbours(hex_)[2:5]) if banks else 0
        shores = around.count("sea") + around.count("mere")
        if wish.terrain != "island":
            cost += 4 * max(0, banks + shores - 2)
        if wish.icon in (*SETTLEMENTS, "mill", "bridge"):
            cost -= 1.2 * (0 < banks < 3) + 1.2 * (0 < shores < 3)
        elif wish.terrain != "river":
            cost += 3 * bool(banks)
        return cost

    def _reshaping(self, hex_: Hex, around: list[str], terrain: str) -> float:
        """How much it goes against the land to have that terrain here."""
        cover = self.land.cover[hex_]
        if terrain == "island":
            if around.count("sea") < 3 and not self.is_lenient:
                return inf
            if not all(self.land.is_water(each) or self._can_flood(each) for each in neighbours(hex_)):
                return inf
            mainland = sum(not self.land.is_water(each) for each, _ in within(hex_, 2))
            return 1.2 * mainland + 4 * (6 - around.count("sea")) + 30 * ("sea" not in around)
        if self.land.is_water(hex_):
            return inf
        if terrain in ("coast", "lake"):
            if ("sea" if terrain == "coast" else "mere") in around:
                return 0
            if terrain == "coast" and not self.is_lenient:
                return inf
            return (30 if terrain == "coast" else 6) if self._lake_sites(hex_) else inf
        if terrain == "river":
            return 0 if self.rivers.is_beside(hex_) else 9 if self.rivers.spring_for(hex_) else inf
        if terrain in ("", cover):
            return 3.5 if cover == "mountains" and not terrain else 0
        return (
            (16 if terrain == "desert" else 9) * (0.5 if terrain in around else 1)
            - 2.5 * (cover == _NEXT_BEST.get(terrain))
            + 5 * (cover == "mountains")
        )

    def _can_flood(self, hex_: Hex) -> bool:
        """Not if a place's river might go with it."""
        sites = self.network.number_at
        return not any(self.wishes[sites[each] - 1].terrain == "river" for each in neighbours(hex_) if each in sites)

    def _lake_sites(self, hex_: Hex) -> list[Hex]:
        return [
            each
            for each in neighbours(hex_)
            if self._can_flood(each) and not {"sea", ""} & {self.land.cover[each], *self.land.around(each)}
        ]

    def _make_room(self, number: int, hex_: Hex) -> None:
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
                    land.cover[each] = "forest"
                    break
        elif terrain in ("coast", "lake"):
            water = "sea" if terrain == "coast" else "mere"
            if water not in land.around(hex_):
                sites = self._lake_sites(hex_)
                land.cover.update(dict.fromkeys([*filter(self.network.is_free, sites)][:2] or sites[:1], water))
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
            self._crowding[each] = self._crowding.get(each, 0) + (inf if is_too_near else 6 if apart == 2 else 0.5)
