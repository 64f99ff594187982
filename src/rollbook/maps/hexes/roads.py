"""The ink of a region's ways: roads between settlements, dashed tracks, ferries and dotted secret trails."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from math import dist

from rollbook.dice.randomness import seeded
from rollbook.maps.drawing import Box, Lettering, Mark
from rollbook.maps.hexes.grid import Hex, point
from rollbook.maps.hexes.places import SETTLEMENTS
from rollbook.maps.hexes.routes import Network, Route
from rollbook.maps.hexes.waters import Waters, between, rounded, shaken
from rollbook.maps.pen import Point, circle, curve, line, polygon
from rollbook.maps.stencil import Stencil
from rollbook.maps.wishes import Wish

_PENS = {
    "road": Mark("", "ink", 8),
    "track": Mark("", "ink", 7, dashes=(14, 14)),
    "lane": Mark("", "ink", 7, dashes=(14, 14)),
    "secret": Mark("", "ink", 10, dashes=(0.1, 18)),
}


class Roads:
    """Either the plain ways with the way in, or the secret ones."""

    def __init__(
        self, network: Network, wishes: Sequence[Wish], waters: Waters, labels: Stencil, are_secret: bool
    ) -> None:
        self.waters, self.taken, self._labels = waters, Stencil(), labels
        self.lettering: list[Lettering] = []
        self._paths: dict[str, str] = defaultdict(str)
        self._signs: list[Mark] = []
        routes = [route for route in network.routes if route.way.is_secret == are_secret]
        on_road = _on_road(routes, wishes)
        for (one, other, _), hexes in routes:
            points = self._draw(hexes, "secret" if are_secret else "road" if {one, other} <= on_road else "track")
            if are_secret:
                middle = self._clearest(points, 26)
                self._signs.append(Mark(circle(middle, 21), width=3, fill="paper"))
                self.lettering.append(Lettering("S", *middle, 32))
        if not are_secret:
            points = self._draw(network.entrance, "road", has_boats=False)
            grid = network.land.grid
            step = next(n for n, (x, y) in enumerate(points) if min(x, y, grid.width - x, grid.height - y) > 52)
            head = _along(points[step - 1], points[step], [(24, 0), (-16, 20), (-7, 0), (-16, -20)])
            self._signs.append(Mark(polygon(head), fill="ink"))

    def marks(self) -> list[Mark]:
        clearing = Mark(self._paths["road"] + self._paths["track"], "paper", 14)
        return [
            clearing,
            *(pen._replace(path=self._paths[kind]) for kind, pen in _PENS.items()),
            *self._signs,
        ]

    def _draw(self, hexes: Sequence[Hex], kind: str, has_boats: bool = True) -> list[Point]:
        crossings = [self.waters.crossing(one, other) for one, other in pairwise(hexes)]
        pulls = [_foot(hexes[0])]
        for hex_, ((entry, _), (leaving, _)) in zip(hexes[1:], pairwise(crossings), strict=False):
            pulls += [entry, shaken(between(point(hex_), between(entry, leaving, 0.5), 0.7), 9, seeded(str(hex_)))]
        points = rounded([*pulls, crossings[-1][0], _foot(hexes[-1])], 2)
        self.taken.take_along(points, 13)
        afloat = [step for step, at in enumerate(points) if not self.waters.dry.has(at)]
        if kind == "secret" or not any(map(self.waters.land.is_water, hexes)):
            afloat = []
        for is_afloat, steps in groupby(range(len(points)), afloat.__contains__):
            stretch = [points[step] for step in steps]
            self._paths["lane" if is_afloat else kind] += curve(stretch)
            if is_afloat and len(stretch) > 9 and has_boats:
                self._ferry(stretch)
        for at, width in crossings:
            if width and kind != "secret":
                step = min(range(1, len(points) - 1), key=lambda step: dist(points[step], at))
                self._bridge(points[step - 1], points[step + 1], at, width + 8)
        return points

    def _bridge(self, before: Point, after: Point, at: Point, reach: float) -> None:
        behind = at[0] + before[0] - after[0], at[1] + before[1] - after[1]
        rails = [
            _along(
                behind, at, [(-reach - 6, 21 * side), (-reach, 11 * side), (reach, 11 * side), (reach + 6, 21 * side)]
            )
            for side in (1, -1)
        ]
        self._signs += [
            Mark(polygon(rails[0][1:3] + rails[1][2:0:-1]), "none", fill="paper"),
            Mark("".join(map(line, rails)), width=5),
        ]

    def _ferry(self, stretch: Sequence[Point]) -> None:
        """A small boat, if there is open water for it."""
        x, y = self._clearest(stretch, 30)
        if not Stencil(self._labels, self.waters.dry).touches(Box(x - 24, y - 30, x + 24, y + 10)):
            hull = polygon([(x - 25, y - 2), (x + 25, y - 2), (x + 15, y + 11), (x - 16, y + 11)])
            sails = polygon([(x + 2, y - 40), (x + 21, y - 8), (x + 2, y - 8)])
            sails += polygon([(x - 4, y - 32), (x - 4, y - 8), (x - 19, y - 8)])
            self._signs += [Mark(hull + sails, "wash", 14), Mark(hull, fill="ink"), Mark(sails, fill="paper")]

    def _clearest(self, points: Sequence[Point], reach: float) -> Point:
        """The point nearest the middle of a way where a sign hides no label, river or shore."""

        def cost(step: int) -> float:
            x, y = points[step]
            box = Box(x - reach, y - reach, x + reach, y + reach)
            return 20 * self._labels.share(box) + 5 * self.waters.banks.share(box) + abs(step / len(points) - 0.5)

        x, y = points[min(range(len(points)), key=cost)]
        self.taken.take(Box(x - reach, y - reach, x + reach, y + reach))
        return x, y


def _foot(hex_: Hex) -> Point:
    x, y = point(hex_)
    return x, y + 18


def _along(behind: Point, at: Point, shape: Sequence[Point]) -> list[Point]:
    """A shape that points right, turned to point from `behind` to `at`, and put there."""
    length = dist(behind, at) or 1
    across, down = (at[0] - behind[0]) / length, (at[1] - behind[1]) / length
    return [(at[0] + x * across - y * down, at[1] + x * down + y * across) for x, y in shape]


def _on_road(routes: Sequence[Route], wishes: Sequence[Wish]) -> set[int]:
    """The settlements, the crossroads that may be such, and the places on the way to them from the first."""
    before = {route.way.other: route.way.one for route in reversed(routes)}
    found = {1}
    for number in before:
        icon = wishes[number - 1].icon
        if icon in SETTLEMENTS or (not icon and sum(number in route.way[:2] for route in routes) > 2):
            while number not in found:
                found.add(number)
                number = before.get(number, 1)
    return found
