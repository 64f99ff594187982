"""The bones of a town: its water, its bounds, its main streets and the plots of its places."""

from collections import defaultdict
from collections.abc import Callable
from math import atan2, dist, pi, sin, tau
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.paths.network import Leg, Network
from rollbook.maps.paths.plane import Shape, ahead, along, anywhere, bearing, gaps, paced, step
from rollbook.maps.paths.sheet import on_sheet
from rollbook.maps.pen import Point, halfway

OPEN_AIR = ("market", "tree", "stones", "camp", "fountain", "well", "statue", "battlefield")
_RADII = {"small": 80, "large": 106}


class Water(NamedTuple):
    """A band across the whole sheet. The sea is one too wide to have a far bank."""

    across: float  # the direction from the near bank to the far one
    far: float  # from `origin` to the near bank
    swing: Callable[[float], float]
    width: float
    origin: Point = (0, 0)

    @property
    def is_sea(self) -> bool:
        return self.width > 1000

    def downstream(self, point: Point) -> float:
        return along(point, self.across + pi / 2) - along(self.origin, self.across + pi / 2)

    def beyond(self, point: Point) -> float:
        """How far a point lies past the near bank."""
        out = along(point, self.across) - along(self.origin, self.across)
        return out - self.far - self.swing(self.downstream(point))

    def has(self, point: Point, margin: float = 0) -> bool:
        return -margin < self.beyond(point) < self.width + margin

    def at(self, downstream: float, beyond: float = 0) -> Point:
        return step(self.origin, self.across, self.far + self.swing(downstream) + beyond, downstream)

    def outward(self, downstream: float) -> float:
        """The direction that is square to the bank there."""
        return self.across - atan2(self.swing(downstream + 20) - self.swing(downstream - 20), 40)


class Scheme(NamedTuple):
    pattern: str  # "grid", "rings" or "tangle"
    bounds: str  # a "quarter" fills the sheet, and a "walled" or "open" town has fields around it
    water: Water | None


class Street(NamedTuple):
    leg: Leg
    bend: Point
    width: float

    @property
    def points(self) -> list[Point]:
        return [self.leg.start, self.bend, self.leg.end]


class Plot(NamedTuple):
    """Where a place's building stands, and the square on which its streets meet."""

    middle: Point
    radius: float
    facing: float
    square: Shape

    @property
    def outline(self) -> Shape:
        return [step(self.middle, self.facing + pi / 4 + corner * pi / 2, self.radius * 1.41) for corner in range(4)]


class Plan:
    def __init__(self, network: Network, scheme: Scheme, random: RandomSource) -> None:
        self.scheme, water = scheme, scheme.water
        offing = []
        if water and water.is_sea:
            nearest = max(network.numbers, key=water.beyond)
            offing = [water.at(water.downstream(nearest), 10)]
        self.network, self.sheet = on_sheet(network, 270 if scheme.bounds == "quarter" else 340, offing)
        self.water = water and water._replace(origin=self.sheet.origin)
        first = self.network.places[0]
        outside = step(self.sheet.edge_from(first, network.entry), network.entry, 60)
        self.way_in = Street(Leg(outside, first), halfway(outside, first), 64)
        self.streets = [self.way_in, *(self._street(leg, random) for leg in self.network.legs if not leg.is_secret)]
        self.exits: dict[Point, list[tuple[float, float]]] = defaultdict(list)  # each street's direction and width
        for street in self.streets:
            for end in street.leg[:2]:
                self.exits[end].append((bearing(end, street.bend), street.width))
        del self.exits[outside]
        self.plots: dict[Point, Plot] = {}
        for site in self.network.places:
            self.plots[site] = self._plot(site, random)
        self.limits = self._limits(random)
        self.canals = [canal for site in self.plots if (canal := self._canal(site))]

    def _street(self, leg: Leg, random: RandomSource) -> Street:
        middle, angle = halfway(leg.start, leg.end), bearing(leg.start, leg.end)
        aside = {"grid": 0, "tangle": anywhere(random, -36, 36)}.get(self.scheme.pattern)
        if aside is None:
            aside = 42 * sin(bearing(self.sheet.origin, middle) - angle)
        depth = self.network.numbers.get(leg.end, 0) / len(self.network.wishes)
        return Street(leg, step(middle, angle, 0, aside), 62 if depth < 0.45 else pick(random, (40, 50)))

    def _plot(self, site: Point, random: RandomSource) -> Plot:
        """A building stands back in the widest gap between its streets, or else in the middle of its square."""
        wish = self.network.wish_at(site)
        radius = _RADII.get(wish.size, 104 if wish.icon in ("castle", "temple") else 90)
        if wish.is_hidden:
            return Plot(site, radius, random() * tau, [])
        start, width = max(gaps(angle for angle, _ in self.exits[site]), key=lambda gap: gap[1])
        back = start + width / 2
        middle = step(site, back, radius + (34 if width > 2.9 else 52))
        if wish.icon in OPEN_AIR or width < 2.3 or not self._has_room(site, middle, radius):
            count = 4 if self.scheme.pattern == "grid" else pick(random, (5, 6, 8))
            reach = (radius + 34) * {4: 1.38, 5: 1.22}.get(count, 1.12)
            square = [step(site, start + (corner + 0.5) * tau / count, reach) for corner in range(count)]
            return Plot(site, radius, start, square)
        out, half = dist(site, middle) - radius + 10, radius * anywhere(random, 0.7, 1)
        front = -44
        if len(self.exits[site]) > 2 and random() < 0.6:
            front, half = -115, radius * 1.25
        corners = ((out, -half), (out, half), (front, half * 0.8), (front, -half * 0.8))
        return Plot(middle, radius, back + pi, [step(site, back, far, aside) for far, aside in corners])

    def _has_room(self, site: Point, middle: Point, radius: float) -> bool:
        """Whether a building would be dry, on the sheet, and clear of the other places and their streets."""
        if (self.water and self.water.has(middle, radius)) or self.sheet.inset(middle) < radius + 24:
            return False
        others = [
            self.plots[other].middle if other in self.plots else other
            for other in self.network.numbers
            if other != site
        ]
        bends = [street.bend for street in self.streets if site not in street.leg]
        return all(dist(middle, at) > radius + 190 for at in others) and all(
            dist(middle, at) > radius + 90 for at in bends
        )

    def _canal(self, site: Point) -> list[Point]:
        """From the water to a port that stands back from it, if there is a line that misses the other places."""
        water, wish, start = self.water, self.network.wish_at(site), self.plots[site].middle
        if not water or wish.icon != "port" or wish.is_hidden:
            return []
        inside = 30 if water.beyond(start) < 0 else water.width - 30
        obstacles = [at for at in (*self.exits, *(plot.middle for plot in self.plots.values())) if at != start]
        for aside in (0, 150, -150, 300, -300, 450, -450):
            course = paced([start, water.at(water.downstream(start) + aside, inside)], 30)
            if all(dist(at, other) > 150 for at in course[5:] for other in obstacles):
                return course
        return []

    def _limits(self, random: RandomSource) -> Shape:
        """The ground that is built on."""
        limits = [step(corner, (part + 2.5) * pi / 2, 90) for part, corner in enumerate(self.sheet.corners)]
        if self.scheme.bounds == "quarter":
            return limits
        count = {"grid": 8, "rings": 14}.get(self.scheme.pattern, 9)
        for part in range(count):
            angle = self.network.entry + (part + bool(part) * anywhere(random, -0.15, 0.15)) * tau / count
            if self.water and self.water.is_sea and along(step((0, 0), angle, 1), self.water.across) > 0.25:
                continue
            reaches = [along(plot.middle, angle) + plot.radius + 60 for plot in self.plots.values()]
            reaches += [along(site, angle) + 185 for site in self.exits]
            limits = ahead(limits, (0, 0), angle + pi, -max(reaches))
        return limits
