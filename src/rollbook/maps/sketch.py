"""Little pictures seen from the side, which can be stood anywhere on a map at any size.

A sketch stands on (0, 0) and is about 100 wide. Its `y` runs up. Paths are written as in SVG, with only M, L, Q and Z.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rollbook.maps.drawing import Mark, Tone
from rollbook.maps.pen import Point


class Pen(NamedTuple):
    weight: float  # as a share of the outline's width
    fill: Tone

    def __call__(self, path: str) -> "Sketch":
        return (Layer(self, path),)


class Layer(NamedTuple):
    pen: Pen
    path: str
    x: float = 0
    y: float = 0
    scale: float = 1


Sketch = tuple[Layer, ...]  # from the back to the front

solid = Pen(1, "paper")
shaded = Pen(1, "wash")
shadow = Pen(0, "faint")
dark = Pen(0.5, "ink")
bold = Pen(1, "none")
fine = Pen(0.55, "none")


def moved(sketch: Sketch, x: float, y: float, scale: float = 1) -> Sketch:
    return tuple(each._replace(x=x + each.x * scale, y=y + each.y * scale, scale=each.scale * scale) for each in sketch)


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def inked(sketch: Sketch, size: float, width: float) -> tuple[Mark, ...]:
    """Marks whose paths start from wherever the pen is, for `stood` to place. `width` is that of the outline."""
    return tuple(
        Mark(
            _steps(layer, size / 100),
            "ink" if layer.pen.weight else "none",
            round(width * layer.pen.weight, 1),
            layer.pen.fill,
        )
        for layer in sketch
    )


def stood(marks: Iterable[Mark], at: Point) -> list[Mark]:
    start = f"M{at[0]:.0f} {at[1]:.0f}"
    return [Mark(start + mark.path, mark.stroke, mark.width, mark.fill) for mark in marks]


def _steps(layer: Layer, scale: float) -> str:
    path = ""
    at = start = (0, 0)
    for command, text in re.findall(r"([MLQZ])([^MLQZ]*)", layer.path):
        numbers = [float(number) * layer.scale for number in text.split()]
        steps = []
        for position, (x, y) in enumerate(zip(numbers[::2], numbers[1::2], strict=True)):
            point = round((layer.x + x) * scale), -round((layer.y + y) * scale)
            steps += [point[0] - at[0], point[1] - at[1]]
            if command == "M" and position == 0:
                start = point
            is_pull = command == "Q" and position % 2 == 0
            if not is_pull:
                at = point
        if command == "Z":
            at = start
        path += command.lower() + " ".join(map(str, steps))
    return path.replace(" -", "-")
