"""Rooms and the passages between them, measured in squares."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

from rollbook.maps.wishes import Wish

Cell = tuple[int, int]
Heading = tuple[int, int]  # one step along the grid

HEADINGS: tuple[Heading, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
IN_A_CLIFF = ("gate", "portico", "tunnel")  # of the kinds of entrance
OUTSIDE = 0  # in place of a room's number, at the far end of the entrance


def moved(cell: Cell, heading: Heading, steps: int = 1) -> Cell:
    return cell[0] + heading[0] * steps, cell[1] + heading[1] * steps


def right_of(heading: Heading) -> Heading:
    return -heading[1], heading[0]


def opposite(heading: Heading) -> Heading:
    return -heading[0], -heading[1]


def towards(start: Cell, end: Cell) -> Heading:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


class Plot(NamedTuple):
    """A rectangle of whole squares. `right` and `bottom` are the first that it lacks."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def cells(self, margin: int = 0) -> Iterator[Cell]:
        return product(range(self.left - margin, self.right + margin), range(self.top - margin, self.bottom + margin))

    def grown(self, sideways: int, upwards: int) -> "Plot":
        return Plot(self.left - sideways, self.top - upwards, self.right + sideways, self.bottom + upwards)

    def across(self, heading: Heading) -> int:
        return self.height if heading[0] else self.width

    def along(self, heading: Heading) -> int:
        return self.width if heading[0] else self.height


def plot_ahead(start: Cell, heading: Heading, wide: int, deep: int) -> Plot:
    """`start` is the middle square of its near side, so `wide` is odd."""
    x0, y0 = moved(start, right_of(heading), -(wide // 2))
    x1, y1 = moved(moved(start, heading, deep - 1), right_of(heading), wide // 2)
    return Plot(min(x0, x1), min(y0, y1), max(x0, x1) + 1, max(y0, y1) + 1)


def around(plots: Iterable[Plot]) -> Plot:
    lefts, tops, rights, bottoms = zip(*plots, strict=True)
    return Plot(min(lefts), min(tops), max(rights), max(bottoms))


class Room(NamedTuple):
    number: int
    wish: Wish
    shape: str
    plot: Plot
    heading: Heading  # the way that one faces on coming in

    def doorways(self, side: Heading) -> list[Cell]:
        """The squares along one side of its plot from which a passage can leave, from the left or the top."""
        left, top, right, bottom = self.plot
        if side[0]:
            cells = [(right - 1 if side[0] > 0 else left, y) for y in range(top, bottom)]
        else:
            cells = [(x, bottom - 1 if side[1] > 0 else top) for x in range(left, right)]
        if self.shape in ("square", "long") or (self.shape == "apse" and side == opposite(self.heading)):
            return cells
        if self.shape == "apse" and side != self.heading:
            curved = self.plot.across(self.heading) // 2 + 1
            return cells[:-curved] if sum(self.heading) > 0 else cells[curved:]
        return [cells[len(cells) // 2]]


class Doorway(NamedTuple):
    """One end of a passage: its room, that room's last square, and the way out."""

    number: int
    cell: Cell
    side: Heading
    width: int
    is_secret: bool


class Passage(NamedTuple):
    """`route` is the last square of one room, any corner, and the first square of the other."""

    one: int
    other: int
    route: tuple[Cell, ...]
    is_secret: bool = False
    width: int = 1

    def doorways(self) -> tuple[Doorway, Doorway]:
        route = self.route
        return (
            Doorway(self.one, route[0], towards(route[0], route[1]), self.width, self.is_secret),
            Doorway(self.other, route[-1], towards(route[-1], route[-2]), self.width, self.is_secret),
        )

    def cells(self) -> list[Cell]:
        """Those along its middle, between the two rooms."""
        found = []
        for start, end in pairwise(self.route):
            heading, length = towards(start, end), abs(end[0] - start[0]) + abs(end[1] - start[1])
            found += [moved(start, heading, step + 1) for step in range(length)]
        return found[:-1]

    def ground(self, margin: int = 0) -> list[Cell]:
        """All that it takes up, with a margin at its sides."""
        reach = self.width // 2 + margin
        found: list[Cell] = []
        for end, other in (self.route[:2], self.route[:-3:-1])[: len(self.route) - 1]:
            length = abs(end[0] - other[0]) + abs(end[1] - other[1]) - 1
            if len(self.route) > 2:
                length += 1 + reach
            if length:
                heading = towards(end, other)
                found += plot_ahead(moved(end, heading), heading, 2 * reach + 1, length).cells()
        return found


class Niche(NamedTuple):
    """A recess in a room's wall, beyond one of its squares."""

    number: int
    cell: Cell
    side: Heading


class Plan(NamedTuple):
    rooms: tuple[Room, ...]  # by number
    passages: tuple[Passage, ...]  # the first is the entrance
    niches: tuple[Niche, ...]
    entrance: str

    @property
    def extent(self) -> Plot:
        x, y = self.passages[0].route[-1]
        return around([Plot(x, y, x + 1, y + 1), *(room.plot for room in self.rooms)])

    def without_secrets(self) -> "Plan":
        return self._replace(
            rooms=tuple(room for room in self.rooms if not room.wish.is_hidden),
            passages=tuple(passage for passage in self.passages if not passage.is_secret),
        )

    def shifted(self, right: int, down: int) -> "Plan":
        def there(plot: Plot) -> Plot:
            return Plot(plot.left + right, plot.top + down, plot.right + right, plot.bottom + down)

        by = right, down
        return Plan(
            tuple(room._replace(plot=there(room.plot)) for room in self.rooms),
            tuple(each._replace(route=tuple(moved(cell, by) for cell in each.route)) for each in self.passages),
            tuple(niche._replace(cell=moved(niche.cell, by)) for niche in self.niches),
            self.entrance,
        )
