"""Where a country's water lies, and its ink."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, tau

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Mark
from rollbook.maps.hexes.waters import rounded, shaken
from rollbook.maps.paths.network import Network
from rollbook.maps.paths.plane import along, around, bearing, middle_of, step
from rollbook.maps.paths.sheet import Sheet
from rollbook.maps.pen import Point, curve, polygon, ribbon
from rollbook.maps.stencil import Stencil
from rollbook.maps.trails.lakes import Depths
from rollbook.maps.trails.rivers import Rivers


class Waters:
    """`lakes` and `rivers` are stencils of what is wet, and `banks` is of the shores."""

    def __init__(self, network: Network, sheet: Sheet, ways: Stencil, random: RandomSource) -> None:
        self.network, self.sheet, self.ways, self.random = network, sheet, ways, random
        self.depths = Depths(sheet, random)
        self.lakes, self.rivers, self.banks = Stencil(), Stencil(), Stencil()
        self.shores: list[list[Point]] = []
        self.streams: list[tuple[list[Point], list[float]]] = []  # each one's points, and half its width at each

    def wishing(self, *terrains: str) -> list[Point]:
        return [site for site in self.network.places if self.network.wish_at(site).terrain in terrains]

    def fill(self, seaward: float, has_sea: bool, lakes: Sequence[Point], roads: Sequence[Point]) -> None:
        """Roads stay dry, unless a place's own wish puts water across them."""
        depths, places = self.depths, self.network.places
        islands, seaside = self.wishing("island"), self.wishing("coast", "island")
        ports = [site for site in places if self.network.wish_at(site).icon == "port"]
        lakeside = [site for site in places if site in self.wishing("lake") + ports and site not in seaside]
        mainland = [site for site in places if site not in islands]
        if has_sea:
            last = max((along(site, seaward) for site in mainland), default=-9999)
            depths.flood_beyond(last + 150, seaward)
        for middle in lakes:
            depths.lake(middle, min(260, min(dist(middle, site) for site in places) - 150))
        for site in lakeside:
            head = self._beside(site, 225)
            depths.lake(head, 140)
            if site in ports:
                depths.lake(step(head, bearing(site, head), 190), 210)
        for site in seaside:
            head = site if site in islands else self._beside(site, 200, seaward)
            mouth = self.sheet.edge_from(head, seaward)
            if dist(head, mouth) > 800 and site not in islands:
                mouth = min(
                    (self.sheet.edge_from(head, side * tau / 4) for side in range(4)), key=lambda at: dist(at, head)
                )
            depths.inlet([head, mouth])
        for site in islands:
            for aside in (-130, 130):
                depths.flood(step(site, seaward, 0, aside), 290)
        for point in roads:
            depths.drain(point, 50)
        for site in mainland:
            depths.drain((site[0], site[1] + 10), 108 if site in ports else 135 if site in seaside + lakeside else 170)
        for site in islands:
            room = min((dist(site, other) for other in places if other != site), default=999)
            depths.island(site, seaward, is_roomy=room > 515)
        self.shores = depths.shores()
        for shore in self.shores:
            self.lakes.flip(shore)
            self.banks.take_along(shore, 14)

    def run(self, downhill: float, courses: Sequence[Sequence[Point]], labels: Stencil, has_main: bool) -> None:
        """A river past every place that wishes for one, or else one through the middle if it can run fairly straight."""
        wished = self.wishing("river")
        if not wished and not has_main:
            return
        rivers = Rivers(self.sheet, courses, labels, self.depths, downhill)
        for site in wished:
            if not self.rivers.touches(around(site, 210)):
                self._add_stream(self._until_joined(rivers.course_past(site, 235), site))
        if not wished:
            course = rivers.course_past(shaken(middle_of(self.network.places), 200, self.random), 320)
            length = sum(dist(*pair) for pair in pairwise(course))
            if length > 600 and length < 1.5 * dist(course[0], course[-1]):
                self._add_stream(course)

    def harbour(self, site: Point, taken: Stencil) -> Point | None:
        """The nearest open water in which a ship can lie."""
        berths = (step(site, part * tau / 16, far) for far in range(150, 380, 25) for part in range(16))
        hulls = ((at, around(at, 60, 56)) for at in berths if self.sheet.inset(at) > 80)
        return next((at for at, hull in hulls if self.lakes.share(hull) == 1 and not taken.touches(hull)), None)

    def marks(self) -> list[Mark]:
        """All banks are inked before any water, so that a river opens into what it meets."""
        shore = "".join(map(polygon, self.shores))
        banks = "".join(ribbon(points, [half + 4 for half in halves]) for points, halves in self.streams)
        beds = "".join(ribbon(points, halves) for points, halves in self.streams)
        marks = [Mark(banks, "none", fill="ink"), Mark(shore, width=6, fill="wash"), Mark(beds, "none", fill="wash")]
        return [*marks, Mark("".join(self._ripples()), width=2, dashes=(70, 12, 26, 14, 110, 18))]

    def _ripples(self) -> Iterator[str]:
        for shore in self.shores:
            for out in (19,):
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
        """The point at that distance from a place which is clearest of ways."""

        def crowding(point: Point) -> float:
            box = around(point, far * 0.45)
            lead = 0 if toward is None else along(point, toward) / far / 9
            return 3 * self.ways.share(box) - lead + self.random() / 50

        return min((step(site, part * tau / 12, far) for part in range(12)), key=crowding)

    def _until_joined(self, course: list[Point], site: Point) -> list[Point]:
        """The stretch that passes a place, clear of earlier rivers until it runs into one."""
        if not course or not self.streams:
            return course
        middle = min(range(len(course)), key=lambda at: dist(course[at], site))
        met = [at for at, point in enumerate(course) if self.rivers.touches(around(point, 60))]
        first = max((at + 3 for at in met if at < middle), default=0)
        last = min((at for at in met if at >= middle), default=len(course))
        stretch = course[first : last + 1]
        while stretch and self.ways.touches(around(stretch[0], 70)):
            del stretch[0]
        if stretch and last < len(course):
            earlier = (at for points, _ in self.streams for at in points[::2])
            stretch[-1] = min(earlier, key=lambda at: dist(at, course[last]) + 99 * self.ways.touches(around(at, 50)))
        return stretch

    def _add_stream(self, course: Sequence[Point]) -> None:
        if len(course) < 4:
            return
        pulls = [course[0]]
        for at, point in enumerate(course[1:-1], 1):
            if self.ways.touches(around(point, 24)):
                pulls.append(point)
            else:
                pulls.append(shaken(middle_of(course[at - 1 : at + 2]), 13, self.random))
        points, widest = rounded([*pulls, course[-1]], 2), 15 if self.streams else 23
        first = widest * 0.5 if self.sheet.inset(points[0]) < 0 else 0
        halves = [first + (widest - first) * (at / len(points)) ** 0.7 for at in range(len(points))]
        self.streams.append((points, halves))
        for point, half in zip(points, halves, strict=True):
            self.rivers.take(around(point, half + 3))
