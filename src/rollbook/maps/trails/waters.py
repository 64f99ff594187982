"""Where a country's water lies, and how its rivers find their way down between the places."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from math import dist, hypot, inf, sin, tau

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Mark
from rollbook.maps.hexes.stencil import Stencil
from rollbook.maps.hexes.waters import rounded, shaken
from rollbook.maps.paths.network import Network
from rollbook.maps.paths.plane import along, around, bearing, step
from rollbook.maps.paths.sheet import Sheet
from rollbook.maps.pen import Point, curve, polygon, ribbon
from rollbook.maps.trails.lakes import Depths, Node

_CELL = 64
_STEPS = [(across, down, hypot(across, down)) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]


class Waters:
    """`lakes` and `rivers` are stencils of what is wet, and `banks` is of the shores."""

    def __init__(self, network: Network, sheet: Sheet, ways: Stencil, labels: Stencil, random: RandomSource) -> None:
        self.network, self.sheet, self.ways, self.labels, self.random = network, sheet, ways, labels, random
        self.depths = Depths(sheet, random)
        self.lakes, self.rivers, self.banks = Stencil(), Stencil(), Stencil()
        self.shores: list[list[Point]] = []
        self.streams: list[tuple[list[Point], list[float]]] = []  # each one's points, and half its width at each

    def wishing(self, *terrains: str) -> list[Point]:
        return [site for site in self.network.places if self.network.wish_at(site).terrain in terrains]

    def fill(self, seaward: float, has_sea: bool, lakes: Sequence[Point], roads: Sequence[Point]) -> None:
        """Roads stay dry, unless a place's own wish puts water across them."""
        depths, places = self.depths, self.network.places
        if has_sea:
            depths.flood_beyond(max(along(site, seaward) for site in places) + 110, seaward)
        for middle in lakes:
            depths.lake(middle, min(260, min(dist(middle, site) for site in places) - 150))
        for site in self.wishing("lake"):
            depths.lake(self._beside(site, 230), 135)
        for point in roads:
            depths.drain(point, 50)
        for site in self.wishing("coast", "island"):
            head = self._beside(site, 200, seaward)
            mouth = self.sheet.edge_from(head, seaward)
            if dist(head, mouth) > 800:
                mouth = min(
                    (self.sheet.edge_from(head, side * tau / 4) for side in range(4)), key=lambda at: dist(at, head)
                )
            depths.inlet([head, mouth])
        for site in self.wishing("island"):
            depths.flood(site, 280)
        for site in places:
            depths.drain((site[0], site[1] + 15), 135 if site in self.wishing("island", "coast", "lake") else 160)
        self.shores = depths.shores()
        for shore in self.shores:
            self.lakes.flip(shore)
            self.banks.take_along(shore, 14)

    def run(self, downhill: float, has_main: bool) -> None:
        """A great river from the high side, and a stream past every place that wishes for one."""
        passes = [self._beside(site, 150) for site in self.wishing("river")]
        if not has_main and not passes:
            return
        middle = shaken((self.sheet.width / 2, self.sheet.height / 2), 250, self.random)
        costs, (far, below) = self._drainage(self.sheet.edge_from(middle, downhill), downhill)
        used: set[Node] = set()
        for x, y in passes or [self._beside(min(self.network.places, key=lambda site: dist(site, middle)), 210)]:
            course = [(round(x / _CELL), round(y / _CELL))]
            if course[0] in used:
                continue
            while course[-1] in below and course[-1] not in used:
                course.append(below[course[-1]])
            while self.sheet.inset(_point(course[0])) > -30:
                higher = [node for node, _ in _beside_node(course[0]) if far.get(node, 0) > far[course[0]]]
                higher = [node for node in higher if costs[node] < 25 and node not in used]
                higher = [node for node in higher if len(course) < 2 or dist(node, course[1]) > 1.5]
                if not higher:
                    break
                course.insert(0, min(higher, key=lambda node: costs[node] + 2 * along(node, downhill)))
            self._add_stream(course, 20 if not used else 12)
            used.update(course)

    def marks(self) -> list[Mark]:
        """All banks are inked before any water, so that a river opens into what it meets."""
        shore = "".join(map(polygon, self.shores))
        banks = "".join(ribbon(points, [half + 4 for half in halves]) for points, halves in self.streams)
        beds = "".join(ribbon(points, halves) for points, halves in self.streams)
        marks = [Mark(banks, "none", fill="ink"), Mark(shore, width=6, fill="wash"), Mark(beds, "none", fill="wash")]
        return [*marks, Mark("".join(self._ripples()), width=2, dashes=(70, 12, 26, 14, 110, 18))]

    def _ripples(self) -> Iterator[str]:
        for shore in self.shores:
            for out in (19, 44):
                run: list[Point] = []
                for before, at, after in zip(shore[::2], shore[2::2], shore[4::2], strict=False):
                    point = step(at, bearing(before, after), 0, -out)
                    if self.lakes.share(around(point, out * 0.4)) == 1 and self.sheet.inset(point) > -20:
                        run.append(point)
                    else:
                        yield curve(run) if len(run) > 2 else ""
                        run = []
                yield curve(run) if len(run) > 2 else ""

    def _beside(self, site: Point, far: float, toward: float | None = None) -> Point:
        """The point at that distance from a place which is clearest of ways and words."""

        def crowding(point: Point) -> float:
            box = around(point, far * 0.45)
            lead = 0 if toward is None else along(point, toward) / far / 9
            return 3 * self.ways.share(box) + self.labels.share(box) - lead + self.random() / 50

        return min((step(site, part * tau / 12, far) for part in range(12)), key=crowding)

    def _drainage(
        self, mouth: Point, downhill: float
    ) -> tuple[dict[Node, float], tuple[dict[Node, float], dict[Node, Node]]]:
        """What it costs a river to pass each node, its least cost from there to the mouth, and the next node down."""
        costs, phase = {}, self.random() * tau
        for column in range(-1, self.sheet.width // _CELL + 3):
            for row in range(-1, self.sheet.height // _CELL + 3):
                at = _point((column, row))
                cost = 2 + 1.5 * sin(column * 0.9 + phase) * sin(row * 0.9 + 2 * phase) + self.random()
                cost += 9 * self.ways.touches(around(at, 36)) + 60 * self.labels.touches(around(at, 30))
                costs[column, row] = cost + 4 * (self.sheet.inset(at) < 130)
        low = along(mouth, downhill) - 500
        ends = [node for node in costs if self.depths.at(_point(node)) > 30 and along(_point(node), downhill) > low]
        outside = [node for node in costs if self.sheet.inset(_point(node)) < -20]
        ends = ends or [min(outside, key=lambda node: dist(_point(node), mouth))]
        far, below = dict.fromkeys(ends, 0.0), {}
        queue = sorted((0.0, node) for node in ends)
        while queue:
            so_far, node = heappop(queue)
            if so_far > far[node]:
                continue
            for other, length in _beside_node(node):
                if other in costs and (cost := so_far + length * costs[other]) < far.get(other, inf):
                    far[other], below[other] = cost, node
                    heappush(queue, (cost, other))
        return costs, (far, below)

    def _add_stream(self, course: Sequence[Node], widest: float) -> None:
        if len(course) < 3:
            return
        pulls = [shaken(_point(node), 17, self.random) for node in course]
        if self.streams:
            join = min((at for points, _ in self.streams for at in points), key=lambda at: dist(at, pulls[-1]))
            pulls[-1] = join if dist(join, pulls[-1]) < _CELL else pulls[-1]
        points = rounded(pulls, 2)
        first = widest * 0.55 if self.sheet.inset(points[0]) < 0 else 0
        halves = [first + (widest - first) * (at / len(points)) ** 0.5 for at in range(len(points))]
        self.streams.append((points, halves))
        for point, half in zip(points, halves, strict=True):
            self.rivers.take(around(point, half + 3))


def _point(node: Node) -> Point:
    return node[0] * _CELL, node[1] * _CELL


def _beside_node(node: Node) -> list[tuple[Node, float]]:
    return [((node[0] + across, node[1] + down), length) for across, down, length in _STEPS]
