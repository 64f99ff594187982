"""The ink of a region's ways: roads between settlements, dashed tracks, dotted sea lanes and secret trails."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from math import dist

from rollbook.dice.randomness import seeded
from rollbook.maps.drawing import Lettering, Mark
from rollbook.maps.hexes.grid import Hex, point
from rollbook.maps.hexes.places import SETTLEMENTS
from rollbook.maps.hexes.routes import Network, Route
from rollbook.maps.hexes.stencil import Stencil
from rollbook.maps.hexes.waters import Waters, between, rounded, shaken
from rollbook.maps.pen import Point, circle, curve, line, polygon
from rollbook.maps.wishes import Wish

_PENS = {
    "road": Mark("", "ink", 6.5),
    "track": Mark("", "ink", 4.5, dashes=(13, 12)),
    "lane": Mark("", "ink", 6, dashes=(0.1, 14)),
    "secret": Mark("", "ink", 8, dashes=(0.1, 16)),
}


class Roads:
    """Either the plain ways with the way in, or the secret ones."""

    def __init__(self, network: Network, wishes: Sequence[Wish], waters: Waters, are_secret: bool) -> None:
        self.waters, self.taken = waters, Stencil()
        self.lettering: list[Lettering] = []
        self.bars: list[Mark] = []
        self._paths: dict[str, str] = defaultdict(str)
        self._signs: list[Mark] = []
        routes = [route for route in network.routes if route.way.is_secret == are_secret]
        on_road = _on_road(routes, wishes)
        for (one, other, _), hexes in routes:
            points = self._draw(hexes, "secret" if are_secret else "road" if {one, other} <= on_road else "track")
            if are_secret:
                middle = points[len(points) // 2]
                self._signs.append(Mark(circle(middle, 19), width=2.5, fill="paper"))
                self.lettering.append(Lettering("S", *middle, 30))
            for number, inward in ((one, points[::-1]), (other, points)):
                if wishes[number - 1].is_locked:
                    self._bar(inward)
        if not are_secret:
            points = self._draw(network.entrance, "road")
            grid = network.land.grid
            step = next(n for n, (x, y) in enumerate(points) if min(x, y, grid.width - x, grid.height - y) > 36)
            head = _along(points[step - 1], points[step], [(20, 0), (-14, 17), (-6, 0), (-14, -17)])
            self._signs.append(Mark(polygon(head), fill="ink"))

    def marks(self) -> list[Mark]:
        clearing = Mark(self._paths["road"] + self._paths["track"], "paper", 12)
        return [
            clearing,
            *(pen._replace(path=self._paths[kind]) for kind, pen in _PENS.items()),
            *self._signs,
        ]

    def _draw(self, hexes: Sequence[Hex], kind: str) -> list[Point]:
        crossings = [self.waters.crossing(one, other) for one, other in pairwise(hexes)]
        pulls = [_foot(hexes[0])]
        for hex_, ((entry, _), (leaving, _)) in zip(hexes[1:], pairwise(crossings), strict=False):
            pulls += [entry, shaken(between(point(hex_), between(entry, leaving, 0.5), 0.5), 15, seeded(str(hex_)))]
        points = rounded([*pulls, crossings[-1][0], _foot(hexes[-1])], 2)
        self.taken.take_along(points, 8)
        for is_dry, stretch in groupby(points, self.waters.dry.has):
            self._paths[kind if is_dry or kind == "secret" else "lane"] += curve(list(stretch))
        for at, width in crossings:
            if width and kind != "secret":
                step = min(range(1, len(points) - 1), key=lambda step: dist(points[step], at))
                self._bridge(points[step - 1], points[step + 1], at, width + 9)
        return points

    def _bridge(self, before: Point, after: Point, at: Point, reach: float) -> None:
        behind = at[0] + before[0] - after[0], at[1] + before[1] - after[1]
        rails = [
            _along(behind, at, [(-reach - 6, 17 * side), (-reach, 8 * side), (reach, 8 * side), (reach + 6, 17 * side)])
            for side in (1, -1)
        ]
        self._signs += [
            Mark(polygon(rails[0][1:3] + rails[1][2:0:-1]), "none", fill="paper"),
            Mark("".join(map(line, rails)), width=4),
        ]

    def _bar(self, inward: Sequence[Point]) -> None:
        """A gate across the way, short of the place at its end."""
        step = max(step for step, at in enumerate(inward) if step < 2 or dist(at, inward[-1]) > 92)
        gate = _along(inward[step - 1], inward[step], [(-6, -18), (6, -18), (6, 18), (-6, 18)])
        self.bars += [Mark(polygon(gate), width=3.5, fill="paper"), Mark(line(gate[::2]) + line(gate[1::2]))]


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
