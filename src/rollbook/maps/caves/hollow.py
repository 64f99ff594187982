"""Discs melted into one craggy shape, and the outline of that."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from math import ceil, floor, hypot, sqrt

from rollbook.dice.randomness import face, seeded
from rollbook.maps.caves.plan import Disc

STEP = 20  # between the points at which depth is known
_CRAG = 24  # how far a crag may move a wall
_REPEAT = 61  # steps, after which the crags come round again
_SOLID = -STEP
_LEAST_FLOOR, _LEAST_ISLAND = 3200, 1400  # areas

Cell = tuple[int, int]


class Hollow:
    """`depths` says about how far inside the shape each point of a lattice is. It is negative outside."""

    def __init__(self, seed: str) -> None:
        random = seeded(seed)
        self.depths: dict[Cell, float] = {}
        self._shift = face(random, _REPEAT), face(random, _REPEAT)

    def add(self, discs: Iterable[Disc], roughness: float = 1) -> None:
        """A narrow disc has smaller crags, which cannot close it."""
        depths, crags, (right, below) = self.depths, _crags(), self._shift
        for middle, radius in discs:
            height, x, y = roughness * min(_CRAG, radius * 0.42), middle.real, middle.imag
            for column, rows in _covered(middle, radius + height * 0.6 + STEP):
                across, in_column = column * STEP - x, crags[(column + right) % _REPEAT]
                for row in rows:
                    depth = radius - hypot(across, row * STEP - y) + height * in_column[(row + below) % _REPEAT]
                    if depth > depths.get((column, row), _SOLID):
                        depths[column, row] = depth

    def remove(self, pillar: "Hollow") -> None:
        for cell, depth in pillar.depths.items():
            if cell in self.depths:
                self.depths[cell] = min(self.depths[cell], -depth)

    def keep_within(self, other: "Hollow") -> None:
        self.depths = {cell: min(depth, other.depths.get(cell, _SOLID)) for cell, depth in self.depths.items()}

    def depth(self, point: complex) -> float:
        x, y, known = point.real / STEP, point.imag / STEP, self.depths.get
        left, top = floor(x), floor(y)
        x, y = x - left, y - top
        upper = known((left, top), _SOLID) * (1 - x) + known((left + 1, top), _SOLID) * x
        lower = known((left, top + 1), _SOLID) * (1 - x) + known((left + 1, top + 1), _SOLID) * x
        return upper * (1 - y) + lower * y

    def has_room(self, disc: Disc) -> bool:
        """Depth alone would not do, since it dips where two discs meet."""
        depth = self.depth(disc.middle)
        return depth > 0 and (depth > disc.radius < STEP or all(self.depth(point) > 0 for point in disc.rim()))

    def touches(self, disc: Disc) -> bool:
        return any(self.depths.get((round(at.real / STEP), round(at.imag / STEP)), _SOLID) > -6 for at in disc.rim())

    def outlines(self, level: float = 0) -> list[list[complex]]:
        """By marching squares. They run clockwise, and the other way round an island. Specks are left out."""
        inside = {cell for cell, depth in self.depths.items() if depth > level}
        unwalked = {
            (x, y, dx, dy)
            for x, y in inside
            for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))
            if (x + dx, y + dy) not in inside
        }
        found = []
        for edge in sorted(unwalked):
            outline = []
            while edge in unwalked:
                unwalked.remove(edge)
                x, y, dx, dy = edge
                here, there = self.depths[x, y] - level, self.depths.get((x + dx, y + dy), _SOLID) - level
                outline.append((complex(x, y) + complex(dx, dy) * here / (here - there)) * STEP)
                if (x - dy, y + dx) not in inside:
                    edge = x, y, -dy, dx
                elif (x - dy + dx, y + dx + dy) in inside:
                    edge = x - dy + dx, y + dx + dy, dy, -dx
                else:
                    edge = x - dy, y + dx, dx, dy
            if not -_LEAST_ISLAND < area(outline) < _LEAST_FLOOR:
                found.append(outline)
        return found


def area(outline: Sequence[complex]) -> float:
    """It is negative for an island."""
    return sum((start.conjugate() * end).imag for start, end in edges(outline)) / 2


def edges(outline: Sequence[complex]) -> Iterator[tuple[complex, complex]]:
    return pairwise([*outline, *outline[:1]])


def _covered(middle: complex, radius: float) -> Iterator[tuple[int, range]]:
    x, y, reach = middle.real / STEP, middle.imag / STEP, radius / STEP
    for column in range(ceil(x - reach), floor(x + reach) + 1):
        half = sqrt(max(0, reach**2 - (column - x) ** 2))
        yield column, range(ceil(y - half), floor(y + half) + 1)


@cache
def _crags() -> list[list[float]]:
    """From -1 to 1, by column and row: slabs that each stand forward or back, with a little grit on them."""
    random = seeded("crags")
    nearest: dict[Cell, tuple[float, float]] = {}
    for column, row in product(range(0, _REPEAT, 3), repeat=2):
        x, y, height = column + 3 * random(), row + 3 * random(), random() * 1.7 - 0.85
        for near_x, near_y in product(range(column - 1, column + 5), range(row - 1, row + 5)):
            cell, slab = (near_x % _REPEAT, near_y % _REPEAT), (hypot(near_x - x, near_y - y), height)
            nearest[cell] = min(nearest.get(cell, slab), slab)
    return [[nearest[x, y][1] + random() * 0.3 - 0.15 for y in range(_REPEAT)] for x in range(_REPEAT)]
