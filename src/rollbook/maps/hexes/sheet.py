"""A laid-out region, and the putting together of its sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rollbook.dice.randomness import seeded
from rollbook.maps.drawing import Box, Drawing, Icon, Lettering, Mark, Spot, Tone
from rollbook.maps.hexes import cover
from rollbook.maps.hexes.grid import ACROSS, Grid, Hex, corners, neighbours, point, reference
from rollbook.maps.hexes.places import SETTLEMENTS
from rollbook.maps.hexes.rivers import Rivers
from rollbook.maps.hexes.roads import Roads
from rollbook.maps.hexes.routes import Network
from rollbook.maps.hexes.stencil import Stencil
from rollbook.maps.hexes.waters import Waters
from rollbook.maps.landmarks import landmark
from rollbook.maps.layout import Way
from rollbook.maps.pen import Point, circle, line, polygon, rectangle
from rollbook.maps.scenery import stacked
from rollbook.maps.wishes import Wish
from rollbook.pictures.symbols import LANDMARKS, STAND_INS

_FRAME = 14
_NUMBER_AT = ((0, 56), (-32, 42), (32, 42), (0, 36))
_SIZES = {"small": 116, "large": 132}


@dataclass
class Region:
    """The places on their land. `compass` is the corner hex that is kept clear for the rose and the scale."""

    wishes: Sequence[Wish]
    network: Network
    rivers: Rivers
    compass: Hex
    seed: str

    @property
    def ways(self) -> list[Way]:
        return [route.way for route in self.network.routes]

    def drawing(self, for_players: bool) -> Drawing:
        """The players' sheet is made first, and the GM's is that with the secrets cleared and drawn in."""
        grid, random = self.network.land.grid, seeded(f"ink {self.seed}")
        lanes = {hex_ for route in self.network.routes if not route.way.is_secret for hex_ in route.hexes}
        waters = Waters(self.rivers, {*lanes, *neighbours(self.compass)}, random)
        roads = Roads(self.network, self.wishes, waters, are_secret=False)
        trails = Roads(self.network, self.wishes, waters, are_secret=True)
        spots = self._spots(roads.taken, waters.banks)
        open_spots = [spot for spot in spots if not self.wishes[spot.number - 1].is_hidden]
        x, y = point(self.compass)
        compass_at = grid.width - 114 if x > grid.width / 2 else 114, 128 if y < grid.height / 2 else grid.height - 154
        labels = _taken_by(open_spots)
        plate = Box(compass_at[0] - 88, compass_at[1] - 102, compass_at[0] + 88, compass_at[1] + 128)
        labels.take(plate)
        towns = {
            self.network.sites[spot.number] for spot in open_spots if self.wishes[spot.number - 1].icon in SETTLEMENTS
        }
        numbers = list(_hex_numbers(grid, Stencil(labels, roads.taken, waters.banks)))
        taken = Stencil(labels, roads.taken)
        figures = [*cover.voyagers(waters, taken, random), *cover.figures(waters, taken, numbers, towns, random)]
        ways, lettering = roads.marks(), []
        if for_players:
            spots = open_spots
        else:
            secrets = Stencil(_taken_by([spot for spot in spots if spot not in open_spots]), trails.taken)
            numbers = [each for each in numbers if not secrets.touches(_extent(each))]
            figures = [figure for figure in figures if not secrets.touches(cover.footprint(figure))]
            ways += trails.marks() + roads.bars + trails.bars
            lettering += trails.lettering
        on_land = [each for each in numbers if waters.dry.has((each.x, each.y))]
        backing = "".join(line([(each.x - 13, each.y), (each.x + 13, each.y)]) for each in on_land)
        marks = [*waters.marks(), _hex_lines(grid), *stacked(figures), Mark(backing, "paper", 19), *ways]
        icons = []
        for spot in spots:
            place_marks, place_icons = self._landmark(spot.number)
            marks += place_marks
            icons += place_icons
        if Stencil(waters.dry, roads.taken).touches(plate):
            marks.append(Mark(rectangle(*plate), width=2.5, fill="paper"))
        rose, words = _compass(compass_at)
        marks += [*rose, *_frame(grid)]
        lettering += [*numbers, *words]
        return Drawing(
            grid.width, grid.height, tuple(marks), tuple(spots), tuple(icons), tuple(lettering), grid.setting
        )

    def _spots(self, ways: Stencil, banks: Stencil) -> list[Spot]:
        """A name goes under its landmark, and a number at whichever shoulder hides less."""
        grid = self.network.land.grid
        # The limits keep a name clear of the number of a place that is two hexes away, the least that can be.
        radius = min(44 if len(self.wishes) <= 15 else 34, max(grid.width, grid.height) / 56 + 0.5)
        high = 2.2 * min(36, max(24, grid.width / 60, grid.height / 66))
        reach = min(high * 2, 171 - radius)
        spots = []
        for number, hex_ in sorted(self.network.sites.items()):
            x, y = point(hex_)
            top = y - min(78, 42 + radius)
            discs = [Box(middle - radius, top, middle + radius, top + 2 * radius) for middle in (x - 70, x + 70)]
            disc = min(discs, key=lambda box: 3 * ways.share(box) + banks.share(box))
            area, name = Box(x - 66, y - 70, x + 66, y + 48), Box(x - reach, y + 52, x + reach, y + 52 + high)
            spots.append(Spot(number, area, disc, name, "middle", reference(hex_)))
        return spots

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
        if box := spot.name_box:
            inset = (box.right - box.left) / 7
            taken.take(Box(box.left + inset, box.top, box.right - inset, (box.top + box.bottom) / 2 + 6))
    return taken


def _hex_numbers(grid: Grid, taken: Stencil) -> Iterator[Lettering]:
    """Each is at the top of its hex. It steps aside for a road or river, and is left out if there is no room."""
    for hex_ in grid.hexes():
        x, y = point(hex_)
        choices = [
            Lettering(reference(hex_), x + aside, max(y - down, 28), 16, tone="faint") for aside, down in _NUMBER_AT
        ]
        yield from [each for each in choices if not taken.touches(_extent(each))][:1]


def _extent(number: Lettering) -> Box:
    return Box(number.x - 16, number.y - 4, number.x + 16, number.y + 4)


def _hex_lines(grid: Grid) -> Mark:
    hexes = [hex_ for hex_ in grid.hexes(beyond=1) if grid.inset(hex_) > -75]
    sides = (line(map(point, (corners(hex_)[5], *corners(hex_)[:3]))) for hex_ in hexes)
    return Mark("".join(sides), "faint", 1.2)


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
