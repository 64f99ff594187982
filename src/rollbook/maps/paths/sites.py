"""Patterns of sites on which places may stand, around (0, 0). No two are nearer than `APART`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import dist, isqrt, sin, tau

from rollbook.dice.randomness import RandomSource
from rollbook.maps.paths.plane import anywhere, step
from rollbook.maps.pen import Point

APART = 400
_LONGEST_WAY = 720


class Sites:
    """Points that can be looked up by where they are."""

    def __init__(self, points: Iterable[Point], can_join: Callable[[Point, Point], bool] | None = None) -> None:
        self._can_join = can_join
        self.points: list[Point] = []
        self._squares: dict[tuple[int, int], list[Point]] = defaultdict(list)
        self._neighbours: dict[Point, list[Point]] = {}
        for point in points:
            self.add(point)

    def add(self, point: Point) -> None:
        """Unless it is too near another."""
        column, row = int(point[0] // _LONGEST_WAY), int(point[1] // _LONGEST_WAY)
        if all(dist(point, other) >= APART for other in self._squares[column, row]):
            self.points.append(point)
            for square in ((column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1)):
                self._squares[square].append(point)

    def near(self, point: Point) -> list[Point]:
        square = self._squares[int(point[0] // _LONGEST_WAY), int(point[1] // _LONGEST_WAY)]
        return [other for other in square if 0 < dist(point, other) < _LONGEST_WAY]

    def neighbours(self, point: Point) -> list[Point]:
        """Those with no third site in or near the circle between them. Ways to such neighbours can never cross."""
        if point not in self._neighbours:
            near = self.near(point)
            self._neighbours[point] = [
                other
                for other in near
                if (not self._can_join or self._can_join(point, other))
                and all(
                    dist(point, third) ** 2 + dist(third, other) ** 2 > 1.2 * dist(point, other) ** 2
                    for third in near
                    if third != other
                )
            ]
        return self._neighbours[point]


def scattered(count: int, random: RandomSource, loosest: float = 1.2, first: Sequence[Point] = ()) -> list[Point]:
    sites = Sites(first or [(anywhere(random, -200, 200), anywhere(random, -200, 200))])
    for site in sites.points:
        turn = random() * tau
        for part in range(11):
            sites.add(step(site, turn + part * tau / 11, APART * anywhere(random, 1.01, loosest)))
        if len(sites.points) >= count:
            break
    return sites.points


def squared(count: int, random: RandomSource, turn: float) -> list[Point]:
    reach = isqrt(count) // 2 + 1
    across, down = ([line * 450 + anywhere(random, -24, 24) for line in range(-reach, reach + 1)] for _ in range(2))
    shift = random() * 450
    return [step((0, 0), turn, far - 225, aside - shift) for far in across for aside in down]


def ringed(count: int, random: RandomSource) -> list[Point]:
    points: list[Point] = [(0, 0)]
    turn, radius = random() * tau, 0
    while len(points) < count:
        radius += 440
        parts = int(tau * radius / 440)
        points += [step((0, 0), turn + part * tau / parts, radius) for part in range(parts)]
    return points


def wave(random: RandomSource, height: float, length: float) -> Callable[[float], float]:
    """A smooth swing from side to side, of about that height and length."""
    swing, rate, start = height * anywhere(random, 0.6, 1), tau / length * anywhere(random, 0.8, 1.2), random() * tau
    return lambda far: swing * sin(start + far * rate)
