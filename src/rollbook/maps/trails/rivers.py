"""How rivers find their way down between the places, crossing as few ways as they can."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from heapq import heappop, heappush
from math import atan2, cos, dist, hypot, pi, sin, tau

from rollbook.maps.paths.plane import along, around, bearing, step
from rollbook.maps.paths.sheet import Sheet
from rollbook.maps.pen import Point
from rollbook.maps.stencil import Stencil
from rollbook.maps.trails.lakes import Depths

_PACE = 64
_STEPS = [(across, down) for across in (-_PACE, 0, _PACE) for down in (-_PACE, 0, _PACE) if across or down]


def _on_grid(point: Point) -> Point:
    return round(point[0] / _PACE) * _PACE, round(point[1] / _PACE) * _PACE


class Rivers:
    """They run between the points of a coarse grid."""

    def __init__(
        self, sheet: Sheet, ways: Sequence[Sequence[Point]], labels: Stencil, depths: Depths, downhill: float
    ) -> None:
        self.sheet, self.labels, self.depths, self.downhill = sheet, labels, depths, downhill
        self._wet: set[Point] = set()
        self._costs: dict[Point, float] = {}
        self._headings: dict[Point, dict[int, float]] = defaultdict(dict)  # of each way that passes near a point
        for way, points in enumerate(ways):
            for at, onward in zip(points[::3], points[3::3], strict=False):
                x, y = _on_grid(at)
                for near in ((x + across, y + down) for across, down in [(0, 0), *_STEPS]):
                    if dist(near, at) < 74:
                        self._headings[near][way] = bearing(at, onward)

    def course_past(self, site: Point) -> list[Point]:
        """From its spring to its mouth. The first river comes from off the sheet, and later ones may join it."""
        banksides = [_on_grid(step(site, part * tau / 12, far)) for far in (170, 230) for part in range(12)]
        start = min(
            banksides, key=lambda at: sum(self._cost((at[0] + x, at[1] + y)) for x, y in _STEPS) + 4 * self._cost(at)
        )
        level, longest = along(start, self.downhill), 9 if self._wet else 999
        if start in self._wet:
            return []

        def is_mouth(at: Point) -> bool:
            fall = along(at, self.downhill) - level
            if self.sheet.inset(at) < -20:
                return self.sheet.inset(step(at, self.downhill, -150)) > 0
            return at in self._wet or (self.depths.at(at) > 25 and fall > 150)

        def is_spring(at: Point) -> bool:
            if self.sheet.inset(at) < -20:
                return self.sheet.inset(step(at, self.downhill, 150)) > 0
            return along(at, self.downhill) < level - 300 and self.depths.at(at) > 25

        lower = self._cheapest(start, is_mouth, (), self.downhill)
        self._wet.update(lower[2:])
        banks = {(x + across, y + down) for x, y in self._wet for across, down in _STEPS}
        banks |= {(x + 2 * across, y + 2 * down) for x, y in lower[3:] for across, down in _STEPS}
        upper = self._cheapest(start, is_spring, banks, self.downhill + pi)[:longest]
        self._wet.update(upper + lower)
        return upper[:0:-1] + lower

    def _cheapest(
        self, start: Point, is_goal: Callable[[Point], bool], barred: Collection[Point], toward: float
    ) -> list[Point]:
        """The start alone, if no goal can be reached."""
        before: dict[Point, Point] = {}
        queue = [(0.0, start, start)]
        while queue:
            so_far, at, last = heappop(queue)
            if at in before:
                continue
            before[at] = last
            if is_goal(at):
                course = [at]
                while course[-1] != start:
                    course.append(before[course[-1]])
                return course[::-1]
            for across, down in _STEPS:
                onward = at[0] + across, at[1] + down
                if onward not in before and onward not in barred and self.sheet.inset(onward) > -90:
                    cost = self._cost(onward) + 12 * (along((across, down), toward) < -1)
                    # A way is crossed squarely, and never followed.
                    for heading in self._headings.get(onward, {}).values():
                        cost += 90 * cos(heading - atan2(down, across)) ** 2
                    heappush(queue, (so_far + hypot(across, down) * cost, onward, at))
        return [start]

    def _cost(self, at: Point) -> float:
        if at not in self._costs:
            lie = 2.2 + 2 * sin(at[0] / 75 + self.sheet.width) * sin(at[1] / 75 + self.sheet.height)
            obstacles = 14 * len(self._headings.get(at, ())) ** 3 + 120 * self.labels.touches(around(at, 40))
            self._costs[at] = lie + obstacles + 14 * (self.sheet.inset(at) < 150) + 14 * (self.depths.at(at) > -30)
        return self._costs[at]
