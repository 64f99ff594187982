"""Flat-topped hexes in columns, laid as tabletops lay them: the first touches the sheet's top and left edges."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from rollbook.maps.drawing import SQUARE
from rollbook.maps.pen import Point

ACROSS = 2 * SQUARE  # from one flat side to the other
SIDE = ACROSS / 3**0.5

# Middles and corners lie on one lattice, whose steps are half a side to the right and half a hex down.
Hex = tuple[int, int]
Corner = tuple[int, int]


class Grid(NamedTuple):
    columns: int
    rows: int

    @property
    def width(self) -> int:
        return round((1.5 * self.columns + 0.5) * SIDE)

    @property
    def height(self) -> int:
        return self.rows * ACROSS + ACROSS // 2

    @property
    def setting(self) -> str:
        return (
            f"{self.columns} by {self.rows} hexes, {ACROSS} pixels from flat side to flat side. A hex is 6 miles. "
            f"In Foundry, choose Hexagonal Columns - Even, with a grid size of {ACROSS} and no padding. "
            "In Roll20, choose Hex (H) with a cell size of 2, and put the map at the top left, at its own size."
        )

    def hexes(self, beyond: int = 0) -> list[Hex]:
        """The whole hexes of the sheet, and so many rings outside them."""
        columns, rows = range(-beyond, self.columns + beyond), range(-beyond, self.rows + beyond)
        return [(3 * column + 2, 2 * row + 1 + column % 2) for column in columns for row in rows]

    def inset(self, spot: Hex | Corner) -> float:
        """How many pixels it is inside the sheet's nearest edge."""
        x, y = point(spot)
        return min(x, y, self.width - x, self.height - y)


def point(spot: Hex | Corner) -> Point:
    return spot[0] * SIDE / 2, spot[1] * ACROSS / 2


def reference(hex_: Hex) -> str:
    return f"{hex_[0] // 3 + 1:02}{(hex_[1] + 1) // 2:02}"


@cache
def neighbours(hex_: Hex) -> tuple[Hex, ...]:
    """Clockwise from the north."""
    x, y = hex_
    return (x, y - 2), (x + 3, y - 1), (x + 3, y + 1), (x, y + 2), (x - 3, y + 1), (x - 3, y - 1)


@cache
def corners(hex_: Hex) -> tuple[Corner, ...]:
    """Clockwise. The side towards each neighbour starts at the corner of the same position."""
    x, y = hex_
    return (x - 1, y - 1), (x + 1, y - 1), (x + 2, y), (x + 1, y + 1), (x - 1, y + 1), (x - 2, y)


def side_between(one: Hex, other: Hex) -> tuple[Corner, Corner]:
    """Its ends, clockwise around the first hex."""
    position = neighbours(one).index(other)
    return corners(one)[position], corners(one)[(position + 1) % 6]


@cache
def hexes_at(corner: Corner) -> tuple[Hex, ...]:
    x, y = corner
    way = 1 if x % 3 == 0 else -1
    return (x + 2 * way, y), (x - way, y - 1), (x - way, y + 1)


@cache
def corners_beside(corner: Corner) -> tuple[Corner, ...]:
    x, y = corner
    way = 1 if x % 3 == 0 else -1
    return (x - 2 * way, y), (x + way, y - 1), (x + way, y + 1)


def steps(one: Hex, other: Hex) -> int:
    columns = abs(one[0] - other[0]) // 3
    return columns + max(0, (abs(one[1] - other[1]) - columns) // 2)


def within(hex_: Hex, most: int) -> Iterator[tuple[Hex, int]]:
    """Each hex that is no more steps away, and how many it is."""
    for columns in range(-most, most + 1):
        reach = 2 * most - abs(columns)
        for down in range(-reach, reach + 1, 2):
            each = hex_[0] + 3 * columns, hex_[1] + down
            yield each, steps(hex_, each)


def spread(
    starts: Iterable[tuple[float, Hex]], onward: Callable[[Hex], Iterable[tuple[float, Hex]]]
) -> Iterator[tuple[float, Hex, Hex]]:
    """Each hex or corner that can be reached, cheapest first: its cost, itself, and the one before it."""
    waiting = [(cost, spot, spot) for cost, spot in starts]
    heapify(waiting)
    done = set()
    while waiting:
        cost, spot, before = heappop(waiting)
        if spot not in done:
            done.add(spot)
            yield cost, spot, before
            for price, after in onward(spot):
                if after not in done:
                    heappush(waiting, (cost + price, after, spot))
