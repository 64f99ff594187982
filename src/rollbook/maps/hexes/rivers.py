"""Where a region's water runs: along the sides of hexes, from high ground to the sea or off the sheet."""

from collections import Counter
from collections.abc import Container, Iterator

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.maps.hexes.grid import Corner, Hex, corners, corners_beside, hexes_at, spread, steps
from rollbook.maps.hexes.land import Land


class Rivers:
    """Every corner drains to a next one. A river is the course from a spring, so rivers join and never part."""

    def __init__(self, land: Land, random: RandomSource) -> None:
        self.land = land
        self.below: dict[Corner, Corner] = {}
        self.length: dict[Corner, int] = {}  # of the course from it
        self.flow: Counter[Corner] = Counter()  # how many corners of river lie above it, itself included
        self.crossings: set[tuple[Hex, ...]] = set()  # the pairs of hexes that a river parts, both ways round
        self.banks: Counter[Hex] = Counter()  # how many of its sides a river runs along
        self._drain(random)
        springs: list[Hex] = []
        high = [
            hex_
            for hex_ in land.grid.hexes()
            if land.cover[hex_] in ("mountains", "hills") and land.grid.inset(hex_) > 100
        ]
        for hex_ in sorted(high, key=lambda hex_: -self.length.get(corners(hex_)[0], 0) * (0.5 + random())):
            if all(steps(hex_, other) > 2 for other in springs):
                spring = max(corners(hex_), key=self._new_length)
                while self._is_among_peaks(spring) and spring in self.below:
                    spring = self.below[spring]
                if len(springs) == 1 + len(land.cover) // 150:
                    break
                if self._new_length(spring) > 4 and not self._runs_beside_another(spring):
                    springs.append(hex_)
                    self._rise(spring)

    def is_beside(self, hex_: Hex) -> bool:
        return any(self.below[each] in corners(hex_) and self.is_dry(each) for each in self.flow.keys() & corners(hex_))

    def is_dry(self, corner: Corner) -> bool:
        return not any(map(self.land.is_water, hexes_at(corner)))

    def is_a_meeting(self, corner: Corner) -> bool:
        """Of two rivers, or of one with a lake or the sea."""
        return not self.is_dry(corner) or all(self.flow[each] for each in corners_beside(corner))

    def spring_for(self, hex_: Hex) -> Corner | None:
        """A corner whose river would run along a side of the hex."""
        found = [each for each in corners(hex_) if self.below.get(each) in corners(hex_) and self.is_dry(each)]
        return max(found, key=self.length.__getitem__, default=None)

    def lead_past(self, hex_: Hex) -> None:
        spring = self.spring_for(hex_)
        if spring and not self.is_beside(hex_):
            for _ in range(3):
                above = [
                    each for each in corners_beside(spring) if self.below.get(each) == spring and self.is_dry(each)
                ]
                spring = above[0] if above else spring
            self._rise(spring)

    def shorten(self, crossed: Container[Corner], kept: Container[Corner]) -> None:
        """A stream that would be bridged just below its spring rises further down, or not at all."""
        for spring in [corner for corner, flow in self.flow.items() if flow == 1]:
            head: list[Corner] = []
            for corner in self._course(spring):
                if corner in kept or self.flow[corner] != len(head) + 1:
                    break
                head.append(corner)
            lost = max((count for count, corner in enumerate(head[:5], 1) if corner in crossed), default=0)
            for corner in head if lost > len(head) - 3 and lost else head[:lost]:
                del self.flow[corner]
                banks = self._banks_below(corner)
                self.banks.subtract(banks)
                self.crossings -= {banks, banks[::-1]}

    def _banks_below(self, corner: Corner) -> tuple[Hex, ...]:
        return tuple(hex_ for hex_ in hexes_at(corner) if hex_ in hexes_at(self.below[corner]))

    def _is_among_peaks(self, corner: Corner) -> bool:
        return all(self.land.cover.get(hex_) == "mountains" for hex_ in hexes_at(corner))

    def _course(self, corner: Corner) -> Iterator[Corner]:
        while corner in self.below:
            yield corner
            corner = self.below[corner]

    def _new_length(self, spring: Corner) -> int:
        return sum(not self.flow[corner] for corner in self._course(spring))

    def _runs_beside_another(self, spring: Corner) -> bool:
        return (
            sum(
                not self.flow[each] and not self.banks.keys().isdisjoint(hexes_at(each))
                for each in self._course(spring)
            )
            > 3
        )

    def _rise(self, spring: Corner) -> None:
        added = 0
        for corner in self._course(spring):
            added += not self.flow[corner]
            self.flow[corner] += added
            banks = self._banks_below(corner)
            if banks not in self.crossings:
                self.banks.update(banks)
            self.crossings |= {banks, banks[::-1]}

    def _drain(self, random: RandomSource) -> None:
        """A few mouths are favoured, so that streams gather into rivers in place of each making for the shore."""
        land = self.land
        climb: dict[Corner, float] = {}
        shore, edge = [], []
        for corner in dict.fromkeys(corner for hex_ in land.grid.hexes(beyond=1) for corner in corners(hex_)):
            covers = [land.cover.get(hex_, "") for hex_ in hexes_at(corner)]
            inset = land.grid.inset(corner)
            if inset < 1:
                if inset > -90 and "sea" not in covers:
                    edge.append(corner)
            elif "sea" in covers:
                if covers.count("sea") == 1 and inset > 100:
                    shore.append(corner)
            else:
                climb[corner] = 0.2 + random() + 2.5 * covers.count("mountains") + 0.4 * covers.count("hills")
                climb[corner] += 4 * (inset < 100) + covers.count("desert") - 0.2 * ("mere" in covers)
        lowest = sorted(edge, key=lambda corner: sum(land.height.get(hex_, 1) for hex_ in hexes_at(corner)))
        mouths = shuffled(random, shore)[: 1 + len(shore) // 9] or lowest[:1]
        starts = [(0.0, each) for each in mouths] + [(4.0, each) for each in shore] + [(22.0, each) for each in edge]

        def upstream(corner: Corner) -> list[tuple[float, Corner]]:
            return [(climb[each], each) for each in corners_beside(corner) if each in climb]

        for _, corner, below in spread(starts, upstream):
            if corner != below:
                self.below[corner] = below
                self.length[corner] = self.length.get(below, 0) + 1
