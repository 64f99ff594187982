"""SVG path data back into points, with its curves as short straight lines."""

import re
from collections.abc import Iterator
from math import asin, ceil, dist, sqrt

from rollbook.maps.paths.plane import bearing, step
from rollbook.maps.pen import Point, halfway


def flattened(path: str) -> Iterator[tuple[list[Point], bool]]:
    """Each line or shape in a mark's path, as points, with whether it is closed."""
    points: list[Point] = []
    x = y = 0.0
    for command, text in re.findall(r"([MmlhqAaz])([^MmlhqAaz]*)", path):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
        if command in "Mmz":
            if len(points) > 1:
                yield points, command == "z"
            if command == "z":
                x, y = points[0]
            else:
                x, y = (numbers[0], numbers[1]) if command == "M" else (x + numbers[0], y + numbers[1])
            points, numbers = [(x, y)], numbers[2:]
        if command == "h":
            numbers = [*numbers, 0]
        size = {"q": 4, "a": 7, "A": 7}.get(command, 2)
        for at in range(0, len(numbers), size):
            given = numbers[at : at + size]
            end = (given[-2], given[-1]) if command == "A" else (x + given[-2], y + given[-1])
            if command == "q":
                points += _bend((x, y), (x + given[0], y + given[1]), end)
            elif command in "Aa":
                points += _arc((x, y), end, given[0], is_clockwise=bool(given[4]))
            points.append(end)
            x, y = end
    if len(points) > 1:
        yield points, False


def _bend(start: Point, pull: Point, end: Point) -> list[Point]:
    count = ceil(sqrt(dist(pull, halfway(start, end))))
    weights = [((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in (part / count for part in range(1, count))]
    return [(a * start[0] + b * pull[0] + c * end[0], a * start[1] + b * pull[1] + c * end[1]) for a, b, c in weights]


def _arc(start: Point, end: Point, radius: float, is_clockwise: bool) -> list[Point]:
    """Up to half of a circle. No map has a longer one."""
    half, sign = dist(start, end) / 2, 1 if is_clockwise else -1
    radius = max(radius, half, 1)
    middle = step(halfway(start, end), bearing(start, end), 0, sign * sqrt(radius**2 - half**2))
    first, turn, count = bearing(middle, start), sign * 2 * asin(half / radius), 2 + ceil(1.5 * sqrt(radius))
    return [step(middle, first + turn * part / count, radius) for part in range(1, count)]
