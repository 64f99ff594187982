"""What goes on any sheet of paths: its extent and frame, its numbers and names, and its scale."""

from collections.abc import Callable, Mapping, Sequence
from math import dist, pi
from typing import NamedTuple

from rollbook.maps.drawing import Anchor, Box, Lettering, Mark, Spot
from rollbook.maps.fittings import scale_and_north
from rollbook.maps.paths.network import Leg, Network
from rollbook.maps.paths.plane import Shape, around, step
from rollbook.maps.pen import Point, rectangle
from rollbook.maps.stencil import Stencil

FRAME = 18
_NAME = 130  # half the width of a name's box


class Sheet(NamedTuple):
    width: int
    height: int
    origin: Point  # where the network's (0, 0) has gone

    @property
    def corners(self) -> Shape:
        return [(0, 0), (self.width, 0), (self.width, self.height), (0, self.height)]

    def inset(self, point: Point) -> float:
        return min(point[0], point[1], self.width - point[0], self.height - point[1])

    def edge_from(self, start: Point, angle: float) -> Point:
        while self.inset(start) > 0:
            start = step(start, angle, 10)
        return start

    def frame(self) -> list[Mark]:
        def inside(by: float) -> str:
            return rectangle(by, by, self.width - by, self.height - by)

        return [
            Mark(inside(FRAME - 400), "paper", 800, has_sharp_corners=True),
            Mark(inside(4), width=8, has_sharp_corners=True),
            Mark(inside(FRAME), width=3, has_sharp_corners=True),
        ]

    def clearest_corner(self, crowding: Callable[[Box], float]) -> Box:
        """The room for a `cartouche`."""
        return min(self._panels(), key=crowding)

    def has_corner_clear_of(self, points: Sequence[Point], reach: float) -> bool:
        return any(not any(panel.overlaps(around(at, reach)) for at in points) for panel in self._panels())

    def _panels(self) -> list[Box]:
        across, down = 150, 62
        columns = (self.width - across - FRAME, across + FRAME)
        rows = (self.height - down - FRAME, down + FRAME)
        return [around((x, y), across, down) for x in columns for y in rows]


def on_sheet(network: Network, margin: float, room_for: Sequence[Point] = ()) -> tuple[Network, Sheet]:
    """The network moved onto a sheet that holds it and some other points, with sides within 2:3 of each other."""
    xs, ys = zip(*network.numbers, *(leg.end for leg in network.legs), *room_for, strict=True)
    width, height = max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin
    width, height = max(width, height * 0.72, 1100), max(height, width * 0.68, 900)
    origin = (width - max(xs) - min(xs)) / 2, (height - max(ys) - min(ys)) / 2

    def moved(point: Point) -> Point:
        return point[0] + origin[0], point[1] + origin[1]

    numbers = {moved(site): number for site, number in network.numbers.items()}
    legs = [Leg(moved(start), moved(end), is_secret) for start, end, is_secret in network.legs]
    return Network(network.wishes, network.entry, numbers, network.ways, legs), Sheet(int(width), int(height), origin)


def labelled(network: Network, areas: Mapping[Point, Box], ways: Stencil, barred: Stencil, sheet: Sheet) -> list[Spot]:
    """Each name and number goes where it hides least of the ways, and if possible none of what is barred.

    Room is held at every site for when nothing better is free.
    """
    longer = max(sheet.width, sheet.height)
    disc, high = min(45, max(28, longer / 55)), min(44, max(33, longer / 50))
    taken = {
        site: [around((site[0], site[1] + 86), _NAME, high), around((site[0], site[1] - 84), disc)] for site in areas
    }
    spots: list[Spot] = []
    for site in network.places:
        area, near = areas[site], [other for other in areas if other != site and dist(site, other) < 1200]
        others = [box for other in near for box in (*taken[other], areas[other])]
        x, y = (area.left + area.right) / 2, (area.top + area.bottom) / 2

        def is_free(box: Box, others: list[Box] = others) -> bool:
            return min(sheet.inset(box[:2]), sheet.inset(box[2:])) > FRAME + 20 and not any(map(box.overlaps, others))

        theirs = [areas[other] for other in near] + [box for spot in spots[-12:] for box in written_on(spot)]

        def hiding(box: Box, theirs: list[Box] = theirs) -> float:
            """Words that are close to another place might be taken for its own."""
            grown = Box(box.left - 36, box.top - 36, box.right + 36, box.bottom + 36)
            is_ambiguous = any(map(grown.overlaps, theirs))
            return ways.share(box) + 3 * barred.touches(box) + 20 * barred.share(box) + 0.4 * is_ambiguous

        under, over, out = area.bottom + high + 6, area.top - high, (area.right - area.left) / 2 + _NAME + 12
        names: list[tuple[float, Box, Anchor]] = []
        for cost, level in ((0, under), (0.3, over)):
            names.append((cost, around((x, level), _NAME, high), "middle"))
            for aside in (50, 110, 170):
                names.append((cost + aside / 2000, around((x + aside, level), _NAME, high), "start"))
                names.append((cost + aside / 2000, around((x - aside, level), _NAME, high), "end"))
        for down in (15, 55, -35, 85):
            names.append((0.03 + abs(down) / 2000, around((x + out, y + down), _NAME, high), "start"))
            names.append((0.03 + abs(down) / 2000, around((x - out, y + down), _NAME, high), "end"))
        held = names[0][0], taken[site][0], names[0][2]
        names = [(cost + hiding(box), box, anchor) for cost, box, anchor in names if is_free(box)]
        _, name, anchor = min(names or [held])
        reach = (area.right - area.left) / 2 + disc + 2
        hours = (7, 11, 6, 0, 8, 10, 5, 1, 4, 2, 9, 3)
        discs = [around(step((x, y), pi * hour / 6, reach + more), disc) for more in (4, 30) for hour in hours]
        if discs := [box for box in discs if is_free(box) and not box.overlaps(name)]:
            taken[site] = [name, min(discs, key=lambda box: round(hiding(box), 1))]
        spots.append(Spot(network.numbers[site], area, taken[site][1], taken[site][0], anchor))
    return spots


def written_on(spot: Spot) -> list[Box]:
    return [spot.number_box, spot.name_box or spot.number_box]


def cartouche(box: Box, distance: str) -> tuple[list[Mark], list[Lettering]]:
    """A panel with the north arrow and the scale."""
    marks, lettering = scale_and_north((box.left + 2, box.top + 6), distance, 180, 0.82)
    return [Mark(rectangle(*box), fill="paper", has_sharp_corners=True), *marks], lettering
