"""How rivers find their way down between the places. They keep off the ways, but for one square crossing of each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from itertools import product
from math import cos, dist, hypot, pi, sin

from rollbook.maps.paths.plane import along, around, bearing, step
from rollbook.maps.paths.sheet import Sheet
from rollbook.maps.pen import Point
from rollbook.maps.stencil import Stencil
from rollbook.maps.trails.lakes import Depths

_PACE = 64
_STEPS = [(across, down) for across in (-_PACE, 0, _PACE) for down in (-_PACE, 0, _PACE) if across or down]
_CLEAR = 54  # of a way; more than half the longest step, so that no step passes over one
Tree = dict[Point, tuple[float, Point]]  # for each point, the cost of reaching an end and the next point toward it


def _near(point: Point, paces: int) -> Iterator[Point]:
    column, row = round(point[0] / _PACE), round(point[1] / _PACE)
    for across, down in product(range(-paces, paces + 1), repeat=2):
        yield (column + across) * _PACE, (row + down) * _PACE


class Rivers:
    """They run between the points of a coarse grid, from the high side to the first water or the low side."""

    def __init__(
        self, sheet: Sheet, ways: Sequence[Sequence[Point]], labels: Stencil, depths: Depths, downhill: float
    ) -> None:
        barred = {near for points in ways for at in points[::2] for near in _near(at, 1) if dist(near, at) < _CLEAR}
        self._costs: dict[Point, float] = {}
        mouths: dict[Point, float] = {}
        springs: dict[Point, float] = {}
        for at in product(range(-_PACE, sheet.width + 100, _PACE), range(-_PACE, sheet.height + 100, _PACE)):
            if at in barred:
                continue
            if depths.at(at) > 12:
                mouths[at] = 0.0
            elif sheet.inset(at) < -20 and depths.at(at) < -30:
                springs[at] = 0.0 if sheet.inset(step(at, downhill, 150)) > 0 else 3000
                mouths[at] = 0.0 if sheet.inset(step(at, downhill, -150)) > 0 else 5000
            else:
                lie = 2.2 + 2 * sin(at[0] / 75 + sheet.width) * sin(at[1] / 75 + sheet.height)
                margins = 14 * (sheet.inset(at) < 130) + 40 * (depths.at(at) > -39)
                self._costs[at] = lie + margins + 200 * labels.touches(around(at, 42))
        self._crossings: dict[Point, dict[Point, list[Point]]] = defaultdict(dict)
        for points in ways:
            self._add_crossing(points, labels, depths)
        self._down, self._up = self._tree(mouths, downhill), self._tree(springs, downhill + pi)

    def course_past(self, site: Point, reach: float) -> list[Point]:
        """From its spring to its mouth, with no hairpin on the way. It is empty if the place has no land beside it."""

        def cost(at: Point) -> float:
            upper, lower = self._course(at, self._up), self._course(at, self._down)
            turn = bearing(at, upper[:4][-1]) - bearing(at, lower[:4][-1])
            doubled = sum(dist(one, other) < 100 for one in upper[2:8] for other in lower[2:8])
            return self._up[at][0] + self._down[at][0] + 3000 * (cos(turn) + doubled)

        land = [at for at in _near(site, 5) if at in self._costs and dist(at, site) < reach]
        if not (starts := [at for at in land if at in self._up and at in self._down]):
            return []
        start = min(starts, key=cost)
        return self._course(start, self._up)[:0:-1] + self._course(start, self._down)

    def _add_crossing(self, way: Sequence[Point], labels: Stencil, depths: Depths) -> None:
        """As near the middle of the way as there is room."""
        for middle in (len(way) // 2 + shift for shift in (0, -3, 3, -6, 6) if len(way) > 16):
            angle = bearing(way[middle - 2], way[middle + 2])
            span = [step(way[middle], angle, 0, aside) for aside in (-60, -30, 0, 30, 60)]
            if any(labels.touches(around(at, 30)) or depths.at(at) > -39 for at in span):
                continue
            one, other = (next(_near(step(way[middle], angle, 0, aside), 0)) for aside in (-108, 108))
            if one in self._costs and other in self._costs:
                self._crossings[one][other], self._crossings[other][one] = span, span[::-1]
                return

    def _course(self, at: Point, tree: Tree) -> list[Point]:
        course = [at]
        while (onward := tree[at][1]) != at:
            course += [*self._crossings[at].get(onward, ()), onward]
            at = onward
        return course

    def _tree(self, ends: Mapping[Point, float], toward: float) -> Tree:
        tree: Tree = {}
        queue = [(cost, at, at) for at, cost in ends.items()]
        heapify(queue)
        steps = [(x, y, hypot(x, y), 14 * (along((x, y), toward) > 1)) for x, y in _STEPS]
        while queue:
            so_far, at, onward = heappop(queue)
            if at in tree:
                continue
            tree[at] = so_far, onward
            for across, down, length, backward in steps:
                before = at[0] + across, at[1] + down
                if before in self._costs and before not in tree:
                    heappush(queue, (so_far + length * (self._costs[before] + backward), before, at))
            for before in self._crossings.get(at, ()):
                heappush(queue, (so_far + 1800 + _PACE * self._costs[before], before, at))
        return tree
