"""Where a country's water lies, and its ink."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import dist, tau

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Mark
from rollbook.maps.hexes.waters import rounded, shaken
from rollbook.maps.paths.network import Network
from rollbook.maps.paths.plane import along, anywhere, around, bearing, middle_of, step
from rollbook.maps.paths.sheet import Sheet
from rollbook.maps.paths.sites import wave
from rollbook.maps.pen import Point, curve, line, polygon, ribbon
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

    def run(
        self, downhill: float, courses: Sequence[Sequence[Point]], labels: Stencil, has_main: bool, spread: float
    ) -> None:
        """A great river from the high side, and a stream past every place that wishes for one.

        `spread` is how far their banks reach, as a multiple of their width.
        """
        rivers, wished = Rivers(self.sheet, courses, labels, self.depths, downhill), self.wishing("river")
        middle = shaken((self.sheet.width / 2, self.sheet.height / 2), 200, self.random)
        central = [min(self.network.places, key=lambda site: dist(site, middle))] if has_main else []
        for site in wished or central:
            if not self.rivers.touches(around(site, 210)):
                self._add_stream(rivers.course_past(site), 14 if self.streams else 25, spread)

    def harbour(self, site: Point, taken: Stencil) -> Point | None:
        """The nearest open water in which a ship can lie."""
        berths = (step(site, part * tau / 16, far) for far in range(150, 380, 25) for part in range(16))
        hulls = ((at, around(at, 60, 56)) for at in berths if self.sheet.inset(at) > 80)
        return next((at for at, hull in hulls if self.lakes.share(hull) == 1 and not taken.touches(hull)), None)

    def marks(self, has_canyon: bool) -> list[Mark]:
        """All banks are inked before any water, so that a river opens into what it meets."""
        shore = "".join(map(polygon, self.shores))
        banks = "".join(ribbon(points, [half + 4 for half in halves]) for points, halves in self.streams)
        beds = "".join(ribbon(points, halves) for points, halves in self.streams)
        marks = [Mark(banks, "none", fill="ink"), Mark(shore, width=6, fill="wash"), Mark(beds, "none", fill="wash")]
        if has_canyon:
            marks = [*self._canyons(), marks[1]]
        return [*marks, Mark("".join(self._ripples()), width=2, dashes=(70, 12, 26, 14, 110, 18))]

    def _canyons(self) -> list[Mark]:
        """The rivers as dry gorges, with strokes down their sides."""
        rims, floors, strokes = "", "", ""
        for points, halves in self.streams:
            spine = [shaken(at, 9, self.random) for at in (*points[:-1:2], points[-1])]
            swell = wave(self.random, 0.6, 9)
            widths = [half * (1.7 + swell(at)) for at, half in enumerate((*halves[:-1:2], halves[-1]))]
            rims += ribbon(spine, [width * anywhere(self.random, 0.85, 1.2) for width in widths])
            floors += ribbon(spine, [width * anywhere(self.random, 0.1, 0.4) for width in widths])
            for (at, after), width in zip(pairwise(spine), widths, strict=False):
                for far, side in product((0, 11), (-1, 1)):
                    depths = (0.9, anywhere(self.random, 0.4, 0.7))
                    strokes += line(step(at, bearing(at, after), far, side * width * share) for share in depths)
        return [Mark(rims, width=4, fill="paper"), Mark(strokes, width=2), Mark(floors, "none", fill="faint")]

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

    def _add_stream(self, course: Sequence[Point], widest: float, spread: float) -> None:
        if len(course) < 3:
            return
        eased = [middle_of(course[at - 1 : at + 2]) for at in range(1, len(course) - 1)]
        pulls = [
            shaken(point, 3 if self.ways.touches(around(point, 90)) else 22, self.random)
            for point in (course[0], *eased, course[-1])
        ]
        if self.streams:
            join = min((at for points, _ in self.streams for at in points), key=lambda at: dist(at, pulls[-1]))
            pulls[-1] = join if dist(join, pulls[-1]) < 70 else pulls[-1]
        points = rounded(pulls, 2)
        first = widest * 0.25 if self.sheet.inset(points[0]) < 0 or self.lakes.has(points[0]) else 0
        halves = [first + (widest - first) * (at / len(points)) ** 0.9 for at in range(len(points))]
        self.streams.append((points, halves))
        for point, half in zip(points, halves, strict=True):
            self.rivers.take(around(point, half * spread + 3))
