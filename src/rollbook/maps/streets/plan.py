"""The bones of a town: its water, its bounds, its main streets and the plots of its places."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import atan2, cos, dist, hypot, pi, sin, tau
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.maps.paths.network import Leg, Network
from rollbook.maps.paths.plane import Shape, ahead, along, anywhere, around, bearing, paced, sides, step
from rollbook.maps.paths.sheet import Sheet, on_sheet
from rollbook.maps.pen import Point, halfway

BANKSIDE = 235  # from the water to the nearest sites
_OPEN_AIR = ("market", "fountain", "well", "statue")  # these stand in a square, where their streets meet
_FORECOURT = 8
_ALONG = (0, 40, 80, 108, 128, 150, 180, 215)  # how far from its junction a building may stand
_RADII = {"small": 74, "large": 90}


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

    def is_beside(self, site: Point) -> bool:
        return self.has(site, BANKSIDE + 30)

    def allows(self, one: Point, other: Point) -> bool:
        """Whether a street may join two sites. A bridge goes straight across."""
        is_one_bank = (self.beyond(one) < 0) == (self.beyond(other) < 0)
        return is_one_bank or abs(self.downstream(one) - self.downstream(other)) < 100

    def nearest(self, point: Point) -> Point:
        """The point of the bank that a point on land faces."""
        return self.at(self.downstream(point), 0 if self.beyond(point) < 0 else self.width)

    def at(self, downstream: float, beyond: float = 0) -> Point:
        return step(self.origin, self.across, self.far + self.swing(downstream) + beyond, downstream)

    def outward(self, downstream: float) -> float:
        """The direction that is square to the bank there."""
        return self.across - atan2(self.swing(downstream + 20) - self.swing(downstream - 20), 40)


class Scheme(NamedTuple):
    pattern: str  # "grid", "rings" or "tangle"
    bounds: str  # a "quarter" fills the sheet, and a "walled" or "open" town has fields around it
    water: Water | None
    is_modern: bool


class Street(NamedTuple):
    leg: Leg
    bend: Point
    width: float

    @property
    def points(self) -> list[Point]:
        return [self.leg.start, self.bend, self.leg.end]


class Plot(NamedTuple):
    """Where a place's building stands, and the paving that joins it to the street."""

    middle: Point
    radius: float
    facing: float
    square: Shape

    @property
    def reach(self) -> float:
        """Across or down from its middle, which is further when it stands askew."""
        return self.radius * (1.05 + 0.3 * abs(sin(2 * self.facing)))

    def gap_to(self, point: Point) -> float:
        offset = point[0] - self.middle[0], point[1] - self.middle[1]
        return hypot(*(max(0, abs(along(offset, self.facing + turn)) - self.radius) for turn in (0, pi / 2)))

    @property
    def outline(self) -> Shape:
        return [step(self.middle, self.facing + pi / 4 + corner * pi / 2, self.radius * 1.41) for corner in range(4)]


class Plan:
    """`limits` is the ground that is built on. `spurs` are the streets that lead to no place, but to a quay or away."""

    def __init__(self, network: Network, scheme: Scheme, random: RandomSource) -> None:
        water = scheme.water
        if water and not water.is_sea and len({water.beyond(site) < 0 for site in network.numbers}) == 1:
            # A wall around a town on one bank would run in and out of the river.
            scheme = scheme._replace(bounds="quarter")
        self.scheme = scheme
        self.network, self.sheet, self.limits = _framed(network, scheme, random)
        self.water = scheme.water and scheme.water._replace(origin=self.sheet.origin)
        self.exits: dict[Point, list[tuple[float, float]]] = defaultdict(list)  # each street's direction and width
        outside, first = self._outside(self.network.places[0], network.entry), self.network.places[0]
        self.way_in = Street(Leg(outside, first), halfway(outside, first), 62)
        self.streets = [self.way_in, *(self._street(leg, random) for leg in self.network.legs if not leg.is_secret)]
        for street in self.streets:
            for end in street.leg[:2]:
                self.exits[end].append((bearing(end, street.bend), street.width))
        del self.exits[outside]
        self.spurs: list[Street] = []
        self._add_spurs()
        self.plots: dict[Point, Plot] = {}
        for site in self.network.places:
            self.plots[site] = self._plot(site, random)

    def _outside(self, site: Point, angle: float) -> Point:
        return step(self.sheet.edge_from(site, angle), angle, 60)

    def _add_spurs(self) -> None:
        """Each leaves from the junction that lies furthest in its direction, so it crosses no other street."""
        water, entry = self.water, self.network.entry
        ends = []
        for angle in (entry + pi, entry + pi / 2, entry - pi / 2):
            site = max(self.exits, key=lambda site: along(site, angle))
            end = self._outside(site, angle)
            if not (water and any(water.has(at, 70) for at in paced([site, end], 60))):
                ends.append((site, end))
        if water:
            banks = [site for site in self.exits if water.is_beside(site)]
            quays = [site for site in banks if self.network.wish_at(site).icon == "port"]
            ends = [(site, water.nearest(site)) for site in quays] + ends
            ends += [(site, water.nearest(site)) for site in banks[::2] if water.is_sea]
        for site, end in ends:
            angle, course = bearing(site, end), paced([site, end], 60)
            is_apart = all(cos(angle - other) < 0.4 for other, _ in self.exits[site])
            is_clear = all(dist(at, other) > 190 for other in self.network.numbers if other != site for at in course)
            if is_apart and is_clear:
                self.spurs.append(Street(Leg(site, end), halfway(site, end), 50))
                self.exits[site].append((angle, 50))

    def _street(self, leg: Leg, random: RandomSource) -> Street:
        middle, angle = halfway(leg.start, leg.end), bearing(leg.start, leg.end)
        if self.scheme.pattern == "grid" or (self.water and self.water.has(middle)):
            aside = 0.0
        elif self.scheme.pattern == "tangle":
            aside = anywhere(random, -36, 36)
        else:
            aside = 42 * sin(bearing(self.sheet.origin, middle) - angle)
        depth = self.network.numbers.get(leg.end, 0) / len(self.network.wishes)
        return Street(leg, step(middle, angle, 0, aside), 60 if depth < 0.45 else 50)

    def _plot(self, site: Point, random: RandomSource) -> Plot:
        """A building faces one of its streets, which runs on past it. It is made smaller until it fits."""
        wish, water = self.network.wish_at(site), self.water
        radius: float = _RADII.get(wish.size, 92 if wish.icon in ("castle", "temple") else 80)
        if wish.is_hidden:
            return Plot(site, 70, self.network.entry, [])
        streets = [street for street in self.streets + self.spurs if site in street.leg]
        if wish.icon in _OPEN_AIR:
            facing = bearing(site, streets[0].bend)
            return Plot(site, radius, facing, Plot(site, radius + 46, facing, []).outline)
        shore = water.nearest(site) if water and wish.icon in ("port", "lighthouse", "bridge") else None
        # A secret way should be short, but with room for its sign.
        ends = [end for leg in self.network.legs if leg.is_secret and site in leg for end in leg[:2] if end != site]
        partners = [self.plots[at].middle if at in self.plots else at for at in ends]
        near = [at for at in self.network.numbers if 0 < dist(at, site) < 750]
        neighbours = [self.plots[at].middle if at in self.plots else at for at in near]

        def cost(plot: Plot) -> float:
            crowding = sum(max(0, 340 - dist(plot.middle, other)) for other in neighbours)
            pull = 1.2 * dist(plot.middle, shore) if shore else 0
            pull += sum(abs(dist(plot.middle, other) - 400) for other in partners)
            return dist(plot.middle, site) + pull + 2 * crowding + 60 * random()

        is_free, tried = self._room_around(site, neighbours), []
        for shrinking in (1, 0.88, 0.76, 0.6):
            tried = sorted(_frontages(site, streets, radius * shrinking), key=cost)
            if plot := next(filter(is_free, tried), None):
                return plot
        return tried[0]

    def _room_around(self, site: Point, neighbours: list[Point]) -> Callable[[Plot], bool]:
        """Tells whether a plot is dry, inside the town, and clear of the streets and the other places."""
        near = [street for street in self.streets + self.spurs if min(dist(site, end) for end in street.leg[:2]) < 750]
        kerbs = [(at, street.width / 2) for street in near for at in paced(street.points, 24) if dist(at, site) < 420]
        for leg in self.network.legs:
            if leg.is_secret and site not in leg and dist(site, leg.start) < 1000:
                kerbs += [(at, 30) for at in paced([leg.start, leg.end], 40)]
        bounds = _inward(self.limits) if self.scheme.bounds == "walled" else []

        def is_free(plot: Plot) -> bool:
            corners = plot.outline
            return (
                not any(around(plot.middle, plot.reach).overlaps(around(other, 125)) for other in neighbours)
                and not (self.water and any(self.water.has(corner, 8) for corner in corners))
                and min(map(self.sheet.inset, corners)) > 40
                and all(along(at, inward) - along(start, inward) > 34 for start, inward in bounds for at in corners)
                and all(plot.gap_to(at) > half + 2 for at, half in kerbs if dist(at, plot.middle) < 190)
            )

        return is_free


def _frontages(site: Point, streets: list[Street], radius: float) -> Iterator[Plot]:
    """The plots on either side of the streets that leave a junction, and the one that closes a dead end."""
    for street in streets:
        angle, back = bearing(site, street.bend), radius + street.width / 2 + _FORECOURT
        spots = [(step(site, angle, far, side * back), angle - side * pi / 2) for far in _ALONG for side in (-1, 1)]
        if len(streets) == 1:
            spots = [(step(site, angle, -back), angle), *spots[2:]]
        for middle, facing in spots:
            yield Plot(middle, radius, facing, Plot(step(middle, facing, 14), radius + 6, facing, []).outline)


def _inward(shape: Shape) -> list[tuple[Point, float]]:
    return [(start, bearing(start, end) + pi / 2) for start, end in sides(shape)]


def _framed(network: Network, scheme: Scheme, random: RandomSource) -> tuple[Network, Sheet, Shape]:
    """The network on its sheet, and the town's limits. A wall leaves a corner of the sheet free for the scale."""
    water = scheme.water
    offing = []
    if water:
        ports = [site for site in network.numbers if network.wish_at(site).icon == "port"]
        offing = [water.nearest(site) for site in (max(network.numbers, key=water.beyond), *ports)]
    if scheme.bounds == "quarter":
        network, sheet = on_sheet(network, 290, offing)
        return network, sheet, [step(corner, (part + 2.5) * pi / 2, 90) for part, corner in enumerate(sheet.corners)]
    limits = _limits(network, scheme, random)
    if scheme.bounds == "open":
        network, sheet = on_sheet(network, 320, offing)
        return network, sheet, [(x + sheet.origin[0], y + sheet.origin[1]) for x, y in limits]
    for margin in range(90, 240, 32):
        moved, sheet = on_sheet(network, margin, [*limits, step(network.places[0], network.entry, 350)])
        placed = [(x + sheet.origin[0], y + sheet.origin[1]) for x, y in limits]
        afloat = water and water._replace(origin=sheet.origin)
        wall = [at for at in paced(placed + placed[:1], 20) if not (afloat and afloat.has(at))]
        if sheet.has_corner_clear_of(wall, 40):
            break
    return moved, sheet, placed


def _limits(network: Network, scheme: Scheme, random: RandomSource) -> Shape:
    """A town lies open to the sea, and its sides run straight down to the shore."""
    water, count = scheme.water, {"grid": 8, "rings": 14}.get(scheme.pattern, 9)
    sites = [*network.numbers, *(leg.end for leg in network.legs)]
    angles = [
        network.entry + (part + bool(part) * anywhere(random, -0.15, 0.15)) * tau / count for part in range(count)
    ]
    limits: Shape = [(-99_999, -99_999), (99_999, -99_999), (99_999, 99_999), (-99_999, 99_999)]
    if water and water.is_sea:
        angles = [angle for angle in angles if cos(angle - water.across) < -0.3]
        angles += [water.across - pi / 2, water.across + pi / 2]
        limits = ahead(limits, step((0, 0), water.across, water.far + 340), water.across + pi)
    for angle in angles:
        limits = ahead(limits, (0, 0), angle + pi, -max(along(site, angle) for site in sites) - 280)
    return limits
