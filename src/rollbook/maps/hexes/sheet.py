"""A laid-out region, and the putting together of its sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist

from rollbook.dice.randomness import seeded
from rollbook.maps.drawing import Box, Drawing, Icon, Lettering, Mark, Spot, Tone
from rollbook.maps.hexes import cover
from rollbook.maps.hexes.grid import ACROSS, Grid, neighbours, point, reference, side_between
from rollbook.maps.hexes.labels import Labels
from rollbook.maps.hexes.places import SETTLEMENTS
from rollbook.maps.hexes.rivers import Rivers
from rollbook.maps.hexes.roads import Roads
from rollbook.maps.hexes.routes import Network
from rollbook.maps.hexes.waters import Waters
from rollbook.maps.landmarks import landmark
from rollbook.maps.layout import Way
from rollbook.maps.pen import Point, circle, halfway, line, polygon, rectangle
from rollbook.maps.scenery import stacked
from rollbook.maps.stencil import Stencil
from rollbook.maps.wishes import Wish
from rollbook.pictures.symbols import LANDMARKS, STAND_INS

_FRAME = 14
_NUMBER_AT = ((0, 54), (-26, 46), (26, 46))
_SIZES = {"small": 116, "large": 132}


@dataclass
class Region:
    """The places on their land. `plate` is the corner that is kept clear for the rose and the scale."""

    wishes: Sequence[Wish]
    network: Network
    rivers: Rivers
    labels: Labels
    plate: Box
    seed: str

    @property
    def ways(self) -> list[Way]:
        return [route.way for route in self.network.routes]

    def drawing(self, for_players: bool) -> Drawing:
        """The players' sheet is made first, and the GM's is that with the secrets cleared and drawn in."""
        grid, random = self.network.land.grid, seeded(f"ink {self.seed}")
        lanes = {hex_ for route in self.network.routes if not route.way.is_secret for hex_ in route.hexes}
        spots, plate = [self.labels.spots[number] for number in sorted(self.network.sites)], self.plate
        open_spots = [spot for spot in spots if not self.wishes[spot.number - 1].is_hidden]
        for box in (plate, *(spot.name_box or spot.area for spot in open_spots)):
            lanes |= {hex_ for hex_ in grid.hexes() if dist(point(hex_), halfway(box[:2], box[2:])) < 150}
        sites = {self.network.sites[spot.number]: self.wishes[spot.number - 1].icon for spot in open_spots}
        waters = Waters(self.rivers, lanes, dict.fromkeys(self.network.number_at, "") | sites, random)
        labels = _taken_by(open_spots)
        labels.take(plate)
        roads = Roads(self.network, self.wishes, waters, labels, are_secret=False)
        towns = {hex_ for hex_, icon in sites.items() if icon in SETTLEMENTS}
        taken = Stencil(labels, roads.taken)
        figures = list(cover.voyagers(waters, taken, random))
        numbers = list(_hex_numbers(grid, Stencil(taken, waters.banks)))
        figures += cover.figures(waters, taken, numbers, towns, random)
        ways, lettering, locks = roads.marks(), [], []
        if for_players:
            spots = open_spots
        else:
            trails = Roads(self.network, self.wishes, waters, _taken_by(spots), are_secret=True)
            secrets = Stencil(_taken_by([spot for spot in spots if spot not in open_spots]), trails.taken)
            locks = [self.labels.padlocks[spot.number] for spot in spots if self.wishes[spot.number - 1].is_locked]
            secrets.take_along(locks, 22)
            numbers = [each for each in numbers if not secrets.touches(_extent(each))]
            figures = [figure for figure in figures if not secrets.touches(cover.footprint(figure))]
            ways += trails.marks()
            lettering += trails.lettering
        on_land = [each for each in numbers if waters.dry.has((each.x, each.y))]
        backing = "".join(line([(each.x - 18, each.y), (each.x + 18, each.y)]) for each in on_land)
        marks = [*waters.marks(), *stacked(figures), _hex_lines(self.rivers), Mark(backing, "paper", 22), *ways]
        icons = []
        for spot in spots:
            place_marks, place_icons = self._landmark(spot.number)
            marks += place_marks
            icons += place_icons
        marks += [mark for lock in locks for mark in _padlock(*lock)]
        if Stencil(waters.dry, roads.taken).touches(plate):
            marks.append(Mark(rectangle(*plate), width=2.5, fill="paper"))
        rose, words = _compass((plate.left + 88, plate.top + 102))
        marks += [*rose, *_frame(grid)]
        lettering += [*numbers, *words]
        return Drawing(
            grid.width, grid.height, tuple(marks), tuple(spots), tuple(icons), tuple(lettering), grid.setting
        )

    def _landmark(self, number: int) -> tuple[list[Mark], list[Icon]]:
        wish, (x, y) = self.wishes[number - 1], point(self.network.sites[number])
        random = seeded(f"landmark {self.seed} {number}")
        if wish.icon and wish.icon not in LANDMARKS:
            return [Mark(circle((x, y), 44), width=4, fill="paper")], [
                Icon(STAND_INS.get(wish.icon, wish.icon), x, y, 58)
            ]
        marks = landmark(wish.icon, (x, y + 38), _SIZES.get(wish.size, 126), random)
        return [
            Mark(circle((x, y + 12), 30), "none", fill="paper"),
            Mark("".join(mark.path for mark in marks), "paper", 14),
            *marks,
        ], []


def _taken_by(spots: Sequence[Spot]) -> Stencil:
    taken = Stencil()
    for spot in spots:
        left, top, right, bottom = spot.area
        taken.take(Box(left + 12, top + 16, right - 12, bottom))
        taken.take(spot.number_box)
        if box := spot.name_box:
            spare = (box.right - box.left) / 12
            left = box.left + spare * {"start": 0, "middle": 0.5, "end": 1}[spot.name_anchor]
            taken.take(Box(left, box.top, left + 11 * spare, box.bottom))
    return taken


def _padlock(x: float, y: float) -> list[Mark]:
    body, shackle = rectangle(x - 14, y - 4, x + 14, y + 18), circle((x, y - 8), 9)
    return [
        Mark(body + shackle, "paper", 14, "paper"),
        Mark(shackle, width=4.5),
        Mark(body, fill="ink"),
        Mark(line([(x, y + 4), (x, y + 10)]), "paper", 5),
    ]


def _hex_numbers(grid: Grid, taken: Stencil) -> Iterator[Lettering]:
    """Each is at the top of its hex. It steps aside for a road or river, and is left out if there is no room."""
    for hex_ in grid.hexes():
        x, y = point(hex_)
        choices = [Lettering(reference(hex_), x + aside, max(y - down, 30), 20) for aside, down in _NUMBER_AT]
        yield from [each for each in choices if not taken.touches(_extent(each))][:1]


def _extent(number: Lettering) -> Box:
    return Box(number.x - 24, number.y - 7, number.x + 24, number.y + 7)


def _hex_lines(rivers: Rivers) -> Mark:
    """A river stands for the sides that it runs along."""
    grid = rivers.land.grid
    hexes = [hex_ for hex_ in grid.hexes(beyond=1) if grid.inset(hex_) > -75]
    pairs = [(hex_, other) for hex_ in hexes for other in neighbours(hex_)[:3]]
    sides = (line(map(point, side_between(*pair))) for pair in pairs if pair not in rivers.crossings)
    return Mark("".join(sides), "faint", 1.8)


def _frame(grid: Grid) -> list[Mark]:
    def inside(by: float) -> str:
        return rectangle(by, by, grid.width - by, grid.height - by)

    rules: tuple[tuple[int, Tone, int], ...] = (
        (_FRAME - 2 * ACROSS, "paper", 4 * ACROSS),
        (3, "ink", 6),
        (_FRAME, "ink", 2),
    )
    return [Mark(inside(by), tone, width, has_sharp_corners=True) for by, tone, width in rules]


def _compass(at: Point) -> tuple[list[Mark], list[Lettering]]:
    """A rose, over a bar that is one hex long."""
    x, y = at
    marks = [Mark(circle(at, 44), width=3, fill="paper"), Mark(circle(at, 37), width=1.5)]
    for reach, rays in ((30, ((1, 1), (1, -1), (-1, 1), (-1, -1))), (62, ((0, 1), (0, -1), (1, 0), (-1, 0)))):
        for side in (1, -1):
            halves = [
                [
                    at,
                    (x + reach * dx, y + reach * dy),
                    (x + reach / 6 * (dx - side * dy), y + reach / 6 * (dy + side * dx)),
                ]
                for dx, dy in rays
            ]
            marks.append(Mark("".join(map(polygon, halves)), width=2, fill="ink" if side == 1 else "paper"))
    marks += [
        Mark(rectangle(x - 70, y + 76, x + 70, y + 85), width=2, fill="paper"),
        Mark(rectangle(x - 70, y + 76, x, y + 85), width=2, fill="ink"),
    ]
    return marks, [Lettering("N", x, y - 80, 32), Lettering("6 miles", x, y + 106, 30)]
