"""A coarse picture of which parts of the sheet are taken, for keeping one thing's ink off another's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil

from rollbook.maps.drawing import Box
from rollbook.maps.pen import Point

_CELL = 8
_MARGIN = 40  # cells to the left of the sheet


class Stencil:
    """Each row of cells is the bits of one number."""

    def __init__(self, *others: "Stencil") -> None:
        self._rows: dict[int, int] = defaultdict(int)
        for other in others:
            for row, bits in other._rows.items():
                self._rows[row] |= bits

    def take(self, box: Box) -> None:
        rows, bits = _cells(box)
        for row in rows:
            self._rows[row] |= bits

    def take_along(self, points: Iterable[Point], reach: float) -> None:
        for x, y in points:
            self.take(Box(x - reach, y - reach, x + reach, y + reach))

    def flip(self, outline: Sequence[Point]) -> None:
        """Inside the outline, what was taken is freed and what was free is taken."""
        for one, other in pairwise([*outline, outline[0]]):
            (x0, y0), (x1, y1) = (one, other) if one[1] < other[1] else (other, one)
            for row in range(ceil(y0 / _CELL - 0.5), ceil(y1 / _CELL - 0.5)):
                x = x0 + (x1 - x0) * ((row + 0.5) * _CELL - y0) / (y1 - y0)
                self._rows[row] ^= (1 << max(0, round(x / _CELL) + _MARGIN)) - 1

    def has(self, point: Point) -> bool:
        return bool(self._rows[int(point[1] // _CELL)] >> _column(point[0]) & 1)

    def touches(self, box: Box) -> bool:
        rows, bits = _cells(box)
        return any(self._rows[row] & bits for row in rows)

    def share(self, box: Box) -> float:
        """How much of the box is taken, from 0 to 1."""
        rows, bits = _cells(box)
        return sum((self._rows[row] & bits).bit_count() for row in rows) / (len(rows) * bits.bit_count())


def _column(x: float) -> int:
    """All that lies far off the sheet's left edge is in the first."""
    return max(0, int(x // _CELL) + _MARGIN)


def _cells(box: Box) -> tuple[range, int]:
    left, right = _column(box.left), _column(box.right)
    return range(int(box.top // _CELL), int(box.bottom // _CELL) + 1), (2 << right) - (1 << left)
