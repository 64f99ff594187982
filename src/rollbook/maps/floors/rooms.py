"""A room as a box of whole squares, whose corners give it its shape."""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import Literal, NamedTuple

from rollbook.maps.drawing import Box
from rollbook.maps.pen import Point
from rollbook.maps.wishes import Wish

Cell = tuple[int, int]
SIDES: tuple[Cell, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))  # as steps outwards; side n runs from corner n to the next
PLAIN_SHAPES = ("", "square", "long")


class Corner(NamedTuple):
    kind: Literal["round", "cut", "notch"] = "cut"
    size: float = 0

    @property
    def reach(self) -> float:
        """How near to it the middle of a door may be."""
        return self.size * 0.72 if self.kind == "round" else self.size + 0.3


class Room(NamedTuple):
    """A passage has the number of the place that it opens from, and counts as part of that place."""

    number: int
    left: int
    top: int
    right: int
    bottom: int
    deck: int = 0
    corners: tuple[Corner, ...] = (Corner(),) * 4  # clockwise from the top left
    is_passage: bool = False

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.right, self.bottom)

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def is_plain(self) -> bool:
        return not any(corner.size for corner in self.corners)

    @property
    def tips(self) -> list[Cell]:
        """The corners of its box."""
        return [(self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)]

    def cells(self) -> list[Cell]:
        return [(x, y) for x in range(self.left, self.right) for y in range(self.top, self.bottom)]

    def along(self, side: int) -> list[Cell]:
        """The squares just inside one side, clockwise."""
        across, down = range(self.left, self.right), range(self.top, self.bottom)
        if side % 2:
            cells = [(self.right - 1 if side == 1 else self.left, y) for y in down]
        else:
            cells = [(x, self.top if side == 0 else self.bottom - 1) for x in across]
        return cells if side < 2 else cells[::-1]

    def sills(self, side: int) -> list[Cell]:
        """The squares of one side where the wall is straight enough for a door. There is always one."""
        cells = self.along(side)
        first, last = self.corners[side].reach, len(cells) - self.corners[(side + 1) % 4].reach
        return [cell for at, cell in enumerate(cells) if first <= at + 0.5 <= last] or [cells[len(cells) // 2]]

    def inner(self) -> Box:
        """A box that is all floor."""
        inset = max(corner.size * {"round": 0.3, "cut": 0.5, "notch": 0.9}[corner.kind] for corner in self.corners)
        top, right, bottom, left = (
            inset if self.corners[side].size or self.corners[(side + 1) % 4].size else 0 for side in range(4)
        )
        return Box(self.left + left, self.top + top, self.right - right, self.bottom - bottom)

    def outline(self) -> list[Point]:
        return [point for at in range(4) for point in self.around(at)]

    def around(self, corner: int) -> Iterator[Point]:
        """The wall's way round one corner, clockwise."""
        (x, y), (kind, size) = self.tips[corner], self.corners[corner]
        (back_x, back_y), (on_x, on_y) = SIDES[(corner + 2) % 4], SIDES[(corner + 1) % 4]
        steps: list[Point] = [(1, 0), (0, 1)]
        if not size:
            steps = [(0, 0)]
        elif kind == "notch":
            steps = [(1, 0), (1, 1), (0, 1)]
        elif kind == "round":
            steps = [(1 - sin(turn * pi / 16), 1 - cos(turn * pi / 16)) for turn in range(9)]
        for back, on in steps:
            yield x + (back * back_x + on * on_x) * size, y + (back * back_y + on * on_y) * size

    def shaped(self, shape: str, facing: int) -> "Room":
        """`facing` is the side that an apse or a bay swells from."""
        width, height = self.right - self.left, self.bottom - self.top
        short, front = min(width, height), height if facing % 2 else width
        none, swell = Corner(), Corner("round", min(front / 2, short - 1))
        corners = {
            "round": [Corner("round", short / 2)] * 4,
            "octagon": [Corner("cut", min(short * 0.29, short // 3 + 0.2))] * 4,
            "cross": [Corner("notch", 1 if short > 3 else 0.7)] * 4,
            "apse": [swell, swell, none, none],
            "bay": [Corner("cut", 1), Corner("cut", 1), none, none],
            "irregular": [Corner("notch", 1 if short > 2 else 0.6), Corner("cut", short * 0.3), none, none],
        }.get(shape, [none] * 4)
        return self._replace(corners=tuple(corners[(at - facing) % 4] for at in range(4)))


def is_thoroughfare(wish: Wish) -> bool:
    """Whether other places may be reached through this one."""
    return not wish.is_hidden and not wish.is_locked


def step(cell: Cell, side: int, count: int = 1) -> Cell:
    return cell[0] + SIDES[side][0] * count, cell[1] + SIDES[side][1] * count
