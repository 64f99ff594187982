"""Points into SVG path data. All of it is relative and in whole pixels, which keeps a map small."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import cos, dist, sin

Point = tuple[float, float]


def line(points: Iterable[Point]) -> str:
    whole = [(round(x), round(y)) for x, y in points]
    steps = [step for (x0, y0), (x1, y1) in pairwise(whole) for step in (x1 - x0, y1 - y0)]
    return f"M{_numbers(whole[0])}l{_numbers(steps or (0, 0))}" if whole else ""


def polygon(points: Iterable[Point]) -> str:
    outline = line(points)
    return outline + "z" if outline else ""


def rectangle(left: float, top: float, right: float, bottom: float) -> str:
    """Clockwise, as `circle` is."""
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def circle(middle: Point, radius: float) -> str:
    x, y, r = round(middle[0]), round(middle[1]), max(1, round(radius))
    return f"M{x - r} {y}a{r} {r} 0 0 1 {2 * r} 0a{r} {r} 0 0 1 {-2 * r} 0z"


def curve(points: Sequence[Point], is_closed: bool = False) -> str:
    """A smooth line that the points pull on. An open one starts and ends on its first and last."""
    if len(points) < 3:
        return line(points)
    pulls = list(points if is_closed else points[1:-1])
    ends = [halfway(one, other) for one, other in pairwise(pulls)]
    ends.append(halfway(pulls[-1], pulls[0]) if is_closed else points[-1])
    start = ends[-1] if is_closed else points[0]
    at_x, at_y = first = round(start[0]), round(start[1])
    steps = []
    for (pull_x, pull_y), (end_x, end_y) in zip(pulls, ends, strict=True):
        steps += [round(pull_x) - at_x, round(pull_y) - at_y, round(end_x) - at_x, round(end_y) - at_y]
        at_x, at_y = round(end_x), round(end_y)
    return f"M{_numbers(first)}q{_numbers(steps)}{'z' if is_closed else ''}"


def ribbon(points: Sequence[Point], halves: Sequence[float]) -> str:
    """The outline of a line whose width changes. `halves` has half its width at each point."""
    left, right = [], []
    for before, (x, y), after, half in zip(
        [points[0], *points], points, [*points[1:], points[-1]], halves, strict=False
    ):
        share = half / (dist(before, after) or 1)
        across, down = (after[1] - before[1]) * share, (before[0] - after[0]) * share
        left.append((x + across, y + down))
        right.append((x - across, y - down))
    return polygon(left + right[::-1])


def halfway(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def turned_point(point: Point, pivot: Point, angle: float) -> Point:
    """Clockwise, in radians."""
    x, y = point[0] - pivot[0], point[1] - pivot[1]
    return pivot[0] + x * cos(angle) - y * sin(angle), pivot[1] + x * sin(angle) + y * cos(angle)


def turned(path: str, pivot: Point, angle: float) -> str:
    """Path data that this module made, turned as `turned_point` does."""
    found = ""
    for start, command, rest in re.findall(r"M([^a-z]+)([alq])([^M]+)", path):
        x, y, *numbers = map(int, re.findall(r"-?\d+", f"{start} {rest}"))
        if command == "a":
            found += circle(turned_point((x + numbers[0], y), pivot, angle), numbers[0])
            continue
        if command == "l":
            points = zip(accumulate(numbers[::2], initial=x), accumulate(numbers[1::2], initial=y), strict=True)
            found += line(turned_point(point, pivot, angle) for point in points)
        else:
            steps = (turned_point(step, (0, 0), angle) for step in zip(numbers[::2], numbers[1::2], strict=True))
            found += f"M{_numbers(map(round, turned_point((x, y), pivot, angle)))}"
            found += f"q{_numbers(round(part) for step in steps for part in step)}"
        found += "z" * rest.endswith("z")
    return found


def _numbers(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers)).replace(" -", "-")
