"""The curve of a ship's side, and what it leaves of the rooms within."""

from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

from rollbook.maps.floors.rooms import Cell, Room
from rollbook.maps.pen import Point

KEEL = 0.5  # the middle of row 0


class Lines(NamedTuple):
    """A kind of hull. Lengths are in squares."""

    name: str
    beam: int  # while it has few places
    slenderness: float  # the least length, in beams
    bow: float  # how far back the bow's curve starts, in beams
    bluffness: float  # 1 would be a wedge, and 4 is nearly square
    stem: float  # the solid timber ahead of the rooms
    stern: float  # how far forward the stern's curve starts, in beams
    transom: float  # the stern's width, in beams
    masts: tuple[float, ...]  # as shares of the length, from the stern
    has_deckhouse: bool = False  # its top deck is open all round the cabins
    prow: float = 0  # the width of a square bow, in beams
    is_furled: bool = False  # its sails are gathered to their yards


SAILING = (
    Lines("cog", 7, 2.3, 1.0, 2.4, 0.8, 0.7, 0.5, (0.52,)),
    Lines("galleon", 7, 2.9, 1.05, 2.3, 1.5, 1.1, 0.62, (0.5, 0.78, 0.22), is_furled=True),
    Lines("junk", 7, 2.6, 1.1, 2.6, 0.8, 0.5, 0.85, (0.48, 0.8), prow=0.42),
    Lines("barge", 7, 2.5, 0.6, 3.6, 0.5, 0.3, 0.8, (0.62, 0.25), True, is_furled=True),
    Lines("schooner", 7, 3, 1.3, 2.2, 2.2, 1, 0.6, (0.4, 0.8), True),
    Lines("cutter", 5, 3.2, 1.6, 2.1, 2.8, 0.8, 0.74, (0.62, 0.3), is_furled=True),
    Lines("dhow", 5, 3.2, 1.5, 2, 3.4, 1.2, 0.52, (0.58, 0.3)),
)
MOTOR = (
    Lines("tug", 7, 2.3, 0.9, 2.6, 0.8, 0.5, 0.62, (), True),
    Lines("coaster", 7, 3, 1.0, 2.4, 1.2, 0.6, 0.7, (), True),
    Lines("launch", 7, 2.8, 1.6, 2.2, 3, 0.8, 0.88, (), True),
    Lines("ferry", 7, 2.6, 0.8, 3, 0.6, 0.3, 0.9, (), True, prow=0.45),
)


class Hull(NamedTuple):
    lines: Lines
    length: int  # of the rooms, from the stern at 0
    beam: int
    roofed: tuple[int, ...] = ()  # the places that cannot be open deck, since they are locked or hidden
    masts: tuple[int, ...] = ()  # their columns

    def half_width(self, x: float) -> float:
        lines, tip = self.lines, self.length + self.lines.stem
        bow, stern = min(lines.bow * self.beam, tip * 0.55), min(lines.stern * self.beam, tip * 0.35)
        if x > tip - bow:
            share = 1 - min(1, (x - tip + bow) / bow) ** lines.bluffness
            return float(self.beam / 2 * (lines.prow + (1 - lines.prow) * share ** min(1, 2.1 / lines.bluffness)))
        return float(self.beam / 2 * (1 - (1 - lines.transom) * (max(0, stern - x) / stern) ** 2.4))

    def holds(self, cell: Cell) -> bool:
        return abs(cell[1]) + 0.3 <= min(self.half_width(cell[0]), self.half_width(cell[0] + 1))

    def outline(self, outset: float = 0) -> list[Point]:
        """Clockwise from the stern, at a distance outside the hull."""
        tip = self.length + self.lines.stem
        stations = [*(at / 2 for at in range(int(tip * 2) - 1)), tip - 0.6, tip - 0.3, tip - 0.1, tip]
        side = [(x, self.half_width(x)) for x in stations]
        moved = [(-outset, side[0][1] + outset * 0.8)]
        for before, (x, y), after in zip(side, side[1:], side[2:], strict=False):
            share = outset / dist(before, after)
            moved.append((x - (after[1] - before[1]) * share, y + (after[0] - before[0]) * share))
        if self.lines.prow:
            moved.append((tip + outset, side[-1][1] + outset * 0.7))
        stem, counter = (tip + outset * (1 if self.lines.prow else 1.35), KEEL), (-outset * 1.7, KEEL)
        return [*((x, KEEL - y) for x, y in moved), stem, *((x, KEEL + y) for x, y in reversed(moved)), counter]

    def trimmed(self, outline: list[Point]) -> list[Point]:
        """An outline, with what lies outside the hull pressed onto it."""
        points = []
        for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]]):
            reach = max(abs(y0 - KEEL), abs(y1 - KEEL))
            is_cut = reach > min(self.half_width(x0), self.half_width(x1))
            count = max(1, ceil(abs(x1 - x0) * 2)) if is_cut else 1
            for at in range(count):
                x, y = x0 + (x1 - x0) * at / count, y0 + (y1 - y0) * at / count
                half = self.half_width(x)
                points.append((x, min(KEEL + half, max(KEEL - half, y))))
        return points

    def has_room_at(self, cell: Cell) -> bool:
        """Whether a door or a ladder there would be clear of the side."""
        return abs(cell[1]) + 0.7 <= min(self.half_width(cell[0]), self.half_width(cell[0] + 1))

    def floor(self, room: Room) -> list[Point]:
        """A room's outline. The foremost runs on into the bow, unless that is too sharp for a cabin."""
        tip = self.length + (self.lines.stem if self.lines.stem < 1.3 or room.number == 1 else 0)
        return self.trimmed([(tip if x == self.length else x, y) for x, y in room.outline()])
