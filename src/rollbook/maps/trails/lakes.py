"""Still water: the sea, its inlets and islands, and lakes. Shores are traced from a grid of depths."""

from collections.abc import Sequence
from math import hypot, pi, sin

from rollbook.dice.randomness import RandomSource
from rollbook.maps.hexes.waters import between, shaken
from rollbook.maps.paths.plane import Shape, along, anywhere, paced, step
from rollbook.maps.paths.sheet import Sheet
from rollbook.maps.paths.sites import wave
from rollbook.maps.pen import Point

_CELL = 28
_DRY = -40.0
Node = tuple[int, int]


class Depths:
    """How far each point of a grid lies out from the shore. It is less than nothing on land."""

    def __init__(self, sheet: Sheet, random: RandomSource) -> None:
        self.sheet, self.random = sheet, random
        self._columns, self._rows = range(-3, sheet.width // _CELL + 5), range(-3, sheet.height // _CELL + 5)
        self._depths: dict[Node, float] = {}

    def at(self, point: Point) -> float:
        return self._depths.get((round(point[0] / _CELL), round(point[1] / _CELL)), _DRY)

    def flood_beyond(self, shore: float, seaward: float) -> None:
        bays, coves = wave(self.random, 130, 1500), wave(self.random, 45, 430)
        for node in ((column, row) for column in self._columns for row in self._rows):
            point = node[0] * _CELL, node[1] * _CELL
            if (out := along(point, seaward) - shore) > -220:
                aside = along(point, seaward + pi / 2)
                self._depths[node] = max(_DRY, out + bays(aside) + coves(aside + out))

    def flood(self, middle: Point, radius: float) -> None:
        for node, far in self._around(middle, radius):
            self._depths[node] = max(self._depths.get(node, _DRY), radius - far)

    def drain(self, middle: Point, radius: float) -> None:
        if self._depths:
            for node, far in self._around(middle, radius):
                if node in self._depths:
                    self._depths[node] = min(self._depths[node], far - radius)

    def lake(self, middle: Point, radius: float) -> None:
        self.flood(middle, radius)
        angle = self.random() * pi
        for side in (-1, 1):
            end = step(middle, angle, side * radius * anywhere(self.random, 0.6, 1.1), radius * (self.random() - 0.5))
            self.flood(end, radius * anywhere(self.random, 0.5, 0.8))

    def island(self, middle: Point, seaward: float, is_roomy: bool) -> None:
        """With room, it is long enough to have headlands and some country of its own, and has skerries."""
        self.drain(middle, 150 if is_roomy else 135)
        for side in (-1, 1) if is_roomy else ():
            far, out = anywhere(self.random, 90, 210), anywhere(self.random, 10, 110)
            self.drain(step(middle, seaward, out, side * far), anywhere(self.random, 85, 125))
            self.drain(step(middle, seaward, out + anywhere(self.random, -30, 90), side * (far + 150)), 46)

    def inlet(self, course: Sequence[Point]) -> None:
        """It widens from its head to its mouth."""
        for pace, point in enumerate(paced(course, 70)):
            self.flood(shaken(point, 24, self.random), min(170, 85 + 9 * pace))

    def shores(self) -> list[Shape]:
        """Closed lines, all with the water on the same hand."""
        wet = {node: None for node, depth in self._depths.items() if depth > 0}
        onward = {}
        for x, y in dict.fromkeys((x - left, y - up) for x, y in wet for left in (0, 1) for up in (0, 1)):
            ring = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
            for corner in range(4):
                if ring[corner] in wet and ring[corner - 1] not in wet:
                    last = next(at for at in range(corner, corner + 4) if ring[(at + 1) % 4] not in wet)
                    onward[ring[corner], ring[corner - 1]] = ring[last % 4], ring[(last + 1) % 4]
        shores = []
        while onward:
            crossing, shore = next(iter(onward)), []
            while crossing in onward:
                deep, dry = (self._depths.get(node, _DRY) for node in crossing)
                across, down = between(*crossing, deep / (deep - dry))
                shore.append(shaken((across * _CELL, down * _CELL), 5, self.random))
                crossing = onward.pop(crossing)
            shores.append(shore)
        return [shore for shore in shores if len(shore) > 8]

    def _around(self, middle: Point, radius: float) -> list[tuple[Node, float]]:
        """The nodes in and near a circle, with distances that are bent so that no shore is an arc."""
        (x, y), reach = middle, radius + 45
        return [
            (
                (column, row),
                hypot(column * _CELL - x, row * _CELL - y) + 17 * sin(column * 0.7 + 2 * sin(row * 0.55)),
            )
            for column in range(
                max(-3, int((x - reach) / _CELL)), min(self._columns.stop, int((x + reach) / _CELL) + 1)
            )
            for row in range(max(-3, int((y - reach) / _CELL)), min(self._rows.stop, int((y + reach) / _CELL) + 1))
        ]
