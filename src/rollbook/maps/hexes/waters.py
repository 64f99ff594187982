"""The ink of a region's coasts, lakes and rivers."""

from collections.abc import Container, Mapping, Sequence
from itertools import pairwise
from math import cos, sin, tau

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Mark
from rollbook.maps.hexes.grid import Corner, Hex, corners, hexes_at, neighbours, point, side_between
from rollbook.maps.hexes.rivers import Rivers
from rollbook.maps.pen import Point, circle, halfway, polygon, rectangle, ribbon
from rollbook.maps.stencil import Stencil

STANDING_BACK = 1.27  # how far water is from the middle of a place's hex, as a share of the way to its corners


def rounded(points: Sequence[Point], times: int) -> list[Point]:
    """The line with its corners cut. It keeps its ends, and the middle of each of its legs."""
    for _ in range(times):
        cuts = [between(one, other, share) for one, other in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts[1:-1], points[-1]]
    return list(points)


def between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def shaken(at: Point, reach: float, random: RandomSource) -> Point:
    return at[0] + (2 * random() - 1) * reach, at[1] + (2 * random() - 1) * reach


class Waters:
    """`dry` is where the land is, and `banks` where the ink of coasts and rivers is.

    `lanes` are the hexes of the ways, which rocks and shores keep out of. `sites` has the places' icons:
    a river runs under a bridge, and water stands back from all the others.
    """

    def __init__(self, rivers: Rivers, lanes: Container[Hex], sites: Mapping[Hex, str], random: RandomSource) -> None:
        self.rivers, self.land, self.random = rivers, rivers.land, random
        self.bends = {corner: shaken(point(corner), 21, random) for hex_ in self.land.cover for corner in corners(hex_)}
        for site, icon in sites.items():
            for corner in corners(site):
                is_spanned = icon == "bridge" and rivers.flow[corner] and rivers.is_dry(corner)
                self.bends[corner] = shaken(
                    between(point(site), point(corner), 0.3 if is_spanned else STANDING_BACK), 7, random
                )
        self._lanes = lanes
        self._shore_at: dict[Corner, Point] = {}
        self.coasts = self._coasts()
        self.coasts += self._skerries()
        self.dry, self.banks = Stencil(), Stencil()
        for coast in self.coasts:
            self.dry.flip(coast)
            self.banks.take_along(coast, 4)
        self.streams = self._streams()
        for points, widths in self.streams:
            for at, width in zip(points, widths, strict=True):
                self.banks.take_along([at], width + 3)

    def crossing(self, one: Hex, other: Hex) -> tuple[Point, float]:
        """Where a way passes from one hex to the next, and half the width of the river there, or 0."""
        ends, rivers = side_between(one, other), self.rivers
        flows = [rivers.flow[start] for start, end in (ends, ends[::-1]) if rivers.below.get(start) == end]
        is_river = any(flows) and any(map(rivers.is_dry, ends))
        return halfway(*(self.bends[end] for end in ends)), _half_width(max(flows)) if is_river else 0

    def marks(self) -> list[Mark]:
        grid, coast = self.land.grid, "".join(map(polygon, self.coasts))
        # A shore line is what is left of a broad stroke when a slightly narrower one is painted over it.
        shore = "".join(polygon(each[::2]) for each in self.coasts)
        banks = "".join(ribbon(points, [width + 2.5 for width in widths]) for points, widths in self.streams)
        beds = "".join(ribbon(points, [max(0, width) for width in widths]) for points, widths in self.streams)
        shore_points = set(self._shore_at.values())
        mouths = [
            (points[end], widths[end])
            for points, widths in self.streams
            for end in (0, -1)
            if points[end] in shore_points
        ]
        return [
            Mark(rectangle(0, 0, grid.width, grid.height), "none", fill="wash"),
            *(Mark(shore, "faint", 62), Mark(shore, "wash", 59), Mark(shore, "ink", 28), Mark(shore, "wash", 25)),
            Mark(coast, "ink", 5, "paper"),
            Mark(banks, "none", fill="ink"),
            Mark(beds, "none", fill="wash"),
            *(Mark(circle(at, radius), "none", fill="wash") for at, radius in mouths),
        ]

    def _coasts(self) -> list[list[Point]]:
        """Closed lines with the land on their right."""
        land = self.land
        dry = {hex_: None for hex_ in land.cover if not land.is_water(hex_)}
        onward = dict(side_between(hex_, other) for hex_ in dry for other in neighbours(hex_) if other not in dry)
        coasts = []
        while onward:
            ring = [next(iter(onward))]
            while (corner := onward.pop(ring[-1])) != ring[0]:
                ring.append(corner)
            coast, is_islet = (
                [],
                len(ring) == 6 and any(hex_ in dry and {*corners(hex_)} == {*ring} for hex_ in hexes_at(ring[0])),
            )
            middles = [
                self._eased(*three, is_islet)
                for three in zip(ring[-1:] + ring, ring, ring[1:] + ring[:1], strict=False)
            ]
            self._shore_at.update(zip(ring, middles, strict=True))
            for one, other in pairwise([*middles, middles[0]]):
                is_seen = -40 < one[0] < land.grid.width + 40 and -40 < one[1] < land.grid.height + 40
                coast += self._ragged(one, other, 3 if is_seen else 0)
            coasts.append(coast)
        return coasts

    def _skerries(self) -> list[list[Point]]:
        """Rocks off the shore, too small to count as land."""
        rocks = []
        for corner in self.bends:
            hexes = hexes_at(corner)
            is_at_sea = all(self.land.cover.get(each) == "sea" and each not in self._lanes for each in hexes)
            if is_at_sea and self.random() < 0.08 and any({*self.land.around(each)} - {"sea", ""} for each in hexes):
                for reach, aside in ((10 + 9 * self.random(), 0), (7, 40), (5, -38)):
                    x, y = shaken(
                        (self.bends[corner][0] + aside, self.bends[corner][1] + abs(aside) / 3), 9, self.random
                    )
                    rim = [(x + 1.3 * reach * cos(n * tau / 8), y + reach * sin(n * tau / 8)) for n in range(8)]
                    rocks.append([shaken(at, reach / 3, self.random) for at in rim])
        return rocks

    def _eased(self, before: Corner, corner: Corner, after: Corner, is_islet: bool) -> Point:
        """A corner of the coast, drawn in towards those beside it so that the hexes do not show."""
        if any(hex_ not in self.land.cover for hex_ in hexes_at(corner)):
            return point(corner)
        dry = [hex_ for hex_ in hexes_at(corner) if not self.land.is_water(hex_)]
        share = 0 if is_islet or (len(dry) == 1 and dry[0] in self._lanes) else 0.5
        eased = between(self.bends[corner], halfway(self.bends[before], self.bends[after]), share)
        return shaken(eased, 8, self.random)

    def _ragged(self, one: Point, other: Point, times: int) -> list[Point]:
        if not times:
            return [one]
        (x, y), aside = halfway(one, other), (self.random() - 0.5) * (0.3 + 0.15 * times)
        middle = x + (other[1] - one[1]) * aside, y - (other[0] - one[0]) * aside
        return self._ragged(one, middle, times - 1) + self._ragged(middle, other, times - 1)

    def _streams(self) -> list[tuple[list[Point], list[float]]]:
        """Each stretch from a spring or a lake to where it ends: its points, and half its width at each."""
        rivers = self.rivers
        sides = {start: rivers.below[start] for start, flow in rivers.flow.items() if flow}
        sides = {start: end for start, end in sides.items() if rivers.is_dry(start) or rivers.is_dry(end)}
        main_above = {
            sides[start]: start for start in sorted(sides, key=rivers.flow.__getitem__) if rivers.is_dry(sides[start])
        }
        streams = []
        for source in (start for start in sides if start not in main_above):
            course = [source, sides[source]]
            while main_above.get(course[-1]) == course[-2] and course[-1] in sides:
                course.append(sides[course[-1]])
            pulls = [self._shore_at.get(corner, self.bends[corner]) for corner in course]
            if course[-1] in main_above and course[-1] in sides:
                pulls.append(halfway(pulls[-1], self._shore_at.get(sides[course[-1]], self.bends[sides[course[-1]]])))
            elif rivers.is_dry(course[-1]):
                pulls.append(between(pulls[-2], pulls[-1], 1.5))
            points = rounded(_meandering(pulls, self.random), 2)
            first, last = (_half_width(rivers.flow[corner]) for corner in (source, course[-2]))
            first = -1 if rivers.is_dry(source) else first
            streams.append(
                (points, [first + (last - first) * (step / len(points)) ** 0.3 for step in range(len(points))])
            )
        return streams


def _meandering(pulls: Sequence[Point], random: RandomSource) -> list[Point]:
    """The middle of each leg stays where it is, since a bridge may stand there."""
    points = rounded(pulls, 1)
    for step in range(1, len(points) - 2, 2):
        across, down = shaken((0, 0), 7, random)
        if step > 1:
            points[step - 1] = points[step - 1][0] - across, points[step - 1][1] - down
            points[step] = points[step][0] + across, points[step][1] + down
    return points


def _half_width(flow: int) -> float:
    return min(14, 7 + 1.2 * float(flow**0.5))
