"""A sheet on which small things are drawn, each in its own measure and facing its own way."""

from collections.abc import Iterable
from math import cos, sin, tau
from typing import Literal

from rollbook.dice.randomness import RandomSource
from rollbook.maps import pen
from rollbook.maps.drawing import Mark
from rollbook.maps.pen import Point

Layer = Literal["ground", "body", "shade", "top", "fine", "black", "glint"]
_PENS: dict[Layer, Mark] = {  # from the floor up
    "ground": Mark("", width=2.5, fill="paper"),
    "body": Mark("", width=4, fill="paper"),
    "shade": Mark("", width=2.5, fill="wash"),
    "top": Mark("", width=3, fill="paper"),
    "fine": Mark("", width=2.2),
    "black": Mark("", width=1.5, fill="ink"),
    "glint": Mark("", stroke="paper", width=2.5),
}


class Sketch:
    """Lengths are measured from the point last given to `move_to`. A thing's back is up, until it is turned."""

    def __init__(self, random: RandomSource) -> None:
        self.random = random
        self._paths: dict[Layer, list[str]] = {layer: [] for layer in _PENS}
        self.move_to((0, 0))

    def move_to(self, middle: Point, scale: float = 1, turns: float = 0) -> None:
        self._middle, self._scale = middle, scale
        self._cos, self._sin = cos(turns * tau) * scale, sin(turns * tau) * scale

    def between(self, least: float, most: float) -> float:
        return least + self.random() * (most - least)

    def line(self, layer: Layer, *points: Point) -> None:
        self._paths[layer].append(pen.line(self._placed(points)))

    def curve(self, layer: Layer, *points: Point, is_closed: bool = False) -> None:
        self._paths[layer].append(pen.curve(self._placed(points), is_closed))

    def shape(self, layer: Layer, *points: Point) -> None:
        self._paths[layer].append(pen.polygon(self._placed(points)))

    def box(self, layer: Layer, left: float, top: float, right: float, bottom: float) -> None:
        self.shape(layer, (left, top), (right, top), (right, bottom), (left, bottom))

    def disc(self, layer: Layer, radius: float, middle: Point = (0, 0)) -> None:
        self._paths[layer].append(pen.circle(self._placed([middle])[0], radius * self._scale))

    def spokes(self, layer: Layer, count: int, inner: float, outer: float) -> None:
        for start, end in zip(ring(count, inner), ring(count, outer), strict=True):
            self.line(layer, start, end)

    def lump(self, corners: int, radius: float, middle: Point = (0, 0), roughness: float = 0.3) -> list[Point]:
        """The corners of something roughly round."""
        start = self.random()
        return [
            polar(start + (corner + self.random() / 2) / corners, radius * self.between(1 - roughness, 1), middle)
            for corner in range(corners)
        ]

    def marks(self) -> list[Mark]:
        return [_PENS[layer]._replace(path="".join(paths)) for layer, paths in self._paths.items() if paths]

    def _placed(self, points: Iterable[Point]) -> list[Point]:
        left, top = self._middle
        return [(left + x * self._cos - y * self._sin, top + x * self._sin + y * self._cos) for x, y in points]


def polar(turns: float, radius: float, middle: Point = (0, 0)) -> Point:
    return middle[0] + cos(turns * tau) * radius, middle[1] + sin(turns * tau) * radius


def ring(count: int, radius: float, middle: Point = (0, 0)) -> list[Point]:
    """Evenly spaced points, clockwise from the top."""
    return [polar(step / count - 0.25, radius, middle) for step in range(count)]


def star(points: int, inner: float, outer: float, middle: Point = (0, 0)) -> list[Point]:
    return [polar(step / points / 2 - 0.25, inner if step % 2 else outer, middle) for step in range(2 * points)]


def shrunk(points: Iterable[Point], share: float) -> list[Point]:
    return [(x * share, y * share) for x, y in points]
