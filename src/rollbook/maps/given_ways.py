"""A plain map of places whose ways are already settled, as they are in a file that someone has edited.

It has no scenery and no scale, so it suits a bog as well as a space station.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, product
from math import cos, dist, pi, sin, tau

from rollbook.dice.randomness import RandomSource, face, seeded, shuffled
from rollbook.maps.drawing import Drawing, Icon, Lettering, Mark, Spot
from rollbook.maps.landmarks import landmark
from rollbook.maps.layout import Way
from rollbook.maps.paths.plane import anywhere, around, bearing, paced, step
from rollbook.maps.paths.sheet import Sheet
from rollbook.maps.pen import Point, circle, line, polygon
from rollbook.maps.wishes import Wish
from rollbook.pictures.symbols import LANDMARKS

_ACROSS, _DOWN = 150, 105  # from the middle of a place's plate to its edges
_COLUMN, _ROW = 470, 350
_CLEAR = 1.3  # how far a way keeps from the middle of a third place, as a share of its plate
_MARGIN = 125
_BADGE = 88  # how far from the middle of a plate's top its number is, and its lock
_TRIES, _MOVES = 4, 80  # the moves are for each place
_BARRED = 1000  # the cost of a way through a third place

Leg = tuple[Point, Point]


class GivenWays:
    """A `Layout` of up to 12 places, with any ways at all."""

    def __init__(self, wishes: Sequence[Wish], ways: Sequence[Way], seed: str) -> None:
        self.wishes, self.ways, self._seed = wishes, ways, seed
        random = seeded(f"given ways {seed}")
        sites = _on_a_grid(len(wishes), ways, random)
        if sites:
            courses = [_bowed(sites[way.one - 1], sites[way.other - 1], random) for way in ways]
        else:
            sites, courses = _in_a_ring(len(wishes), ways)
        xs, ys = zip(*sites, strict=True)
        left, top = min(xs) - _ACROSS - _MARGIN, min(ys) - _DOWN - _MARGIN
        self._sheet = Sheet(round(max(xs) + _ACROSS + _MARGIN - left), round(max(ys) + _DOWN + _MARGIN - top), (0, 0))
        self.sites = {number: (x - left, y - top) for number, (x, y) in enumerate(sites, 1)}
        self.courses = {way: [(x - left, y - top) for x, y in each] for way, each in zip(ways, courses, strict=True)}

    def drawing(self, for_players: bool, found: Sequence[Way] = (), visited: Sequence[int] = ()) -> Drawing:
        """The players' has the secret ways that they have `found`, and the hidden places that they have `visited`."""
        shown = [n for n in self.sites if not (for_players and self.wishes[n - 1].is_hidden) or n in visited]
        ways = [way for way in self.ways if way.one in shown and way.other in shown]
        ways = [way for way in ways if not (for_players and way.is_secret) or way in found]
        plates = "".join(_plate(self.sites[number]) for number in shown)
        marks = _ground(plates + "".join(line(self.courses[way]) for way in ways if not way.is_secret), plates)
        for way in ways:
            marks += _way_marks(line(self.courses[way]), way.is_secret)
        signs = [self._sign(way, ways) for way in ways if way.is_secret]
        locked = [self.sites[number] for number in shown if self.wishes[number - 1].is_locked and not for_players]
        locks = [(x + _BADGE, y - _DOWN) for x, y in locked]
        marks += [
            Mark("".join(_plate((x + 9, y + 11)) for x, y in map(self.sites.__getitem__, shown)), "none", fill="faint"),
            Mark(plates, width=6, fill="paper"),
            Mark("".join(_plate(self.sites[number], 11) for number in shown), "faint", 2),
            Mark("".join(circle(at, 30) for at in signs + locks), width=4, fill="paper"),
        ]
        icons = [Icon("lock", x, y - 1, 38) for x, y in locks]
        for number in shown:
            (x, y), icon = self.sites[number], self.wishes[number - 1].icon
            if icon in LANDMARKS:
                marks += landmark(icon, (x, y - 6), 96, seeded(f"{self._seed} {number}"))
            elif icon:
                icons.append(Icon(icon, x, y - 44, 68))
        lettering = tuple(Lettering("S", *at, 44) for at in signs)
        marks += self._sheet.frame()
        return Drawing(*self._sheet[:2], tuple(marks), tuple(map(self._spot, shown)), tuple(icons), lettering)

    def _spot(self, number: int) -> Spot:
        x, y = self.sites[number]
        name = (
            around((x, y + 42), _ACROSS - 26, 38) if self.wishes[number - 1].icon else around((x, y), _ACROSS - 20, 46)
        )
        return Spot(number, around((x, y), _ACROSS, _DOWN), around((x - _BADGE, y - _DOWN), 34), name)

    def _sign(self, way: Way, ways: Sequence[Way]) -> Point:
        """Near the middle of a way, where it cannot be taken for another's."""
        points = self.courses[way]
        others = [at for other in ways if other != way for at in self.courses[other]]
        free = [at for at in points if all(_reach(at, site) > 1.25 for site in self.sites.values())]
        free = sorted(free or points, key=lambda at: dist(at, points[len(points) // 2]))
        return max(free, key=lambda at: min([70, *(dist(at, other) for other in others)]))


def _plate(middle: Point, inset: float = 0) -> str:
    """Between a box and an oval."""
    x, y = middle
    turns = [(cos(tau * part / 48), sin(tau * part / 48)) for part in range(48)]
    shares = [(abs(east) ** 4 + abs(south) ** 4) ** -0.25 for east, south in turns]
    return polygon(
        (x + east * share * (_ACROSS - inset), y + south * share * (_DOWN - inset))
        for (east, south), share in zip(turns, shares, strict=True)
    )


def _reach(point: Point, site: Point) -> float:
    """1 at the edge of that site's plate, and 0 at its middle."""
    return float((((point[0] - site[0]) / _ACROSS) ** 4 + ((point[1] - site[1]) / _DOWN) ** 4) ** 0.25)


def _ground(outlines: str, plates: str) -> list[Mark]:
    """Contours around all that is drawn. Each is the rim of a wide stroke that a narrower one covers."""
    return [
        Mark(outlines, "wash", 186),
        Mark(outlines, "paper", 180),
        Mark(outlines, "faint", 140),
        Mark(outlines, "paper", 136),
        Mark(outlines, "faint", 98),
        Mark(outlines, "wash", 92),
        Mark(plates, "none", fill="wash"),
    ]


def _way_marks(path: str, is_secret: bool) -> list[Mark]:
    """Each is inked by itself, so that where two cross, one plainly passes over the other."""
    if is_secret:
        return [Mark(path, "paper", 20), Mark(path, width=8, dashes=(17, 16))]
    return [Mark(path, "wash", 44), Mark(path, width=26), Mark(path, "paper", 16)]


def _bowed(start: Point, end: Point, random: RandomSource) -> list[Point]:
    length, angle, bow = dist(start, end), bearing(start, end), anywhere(random, -14, 14)
    count = int(length / 24)
    return [step(start, angle, length * part / count, bow * sin(pi * part / count)) for part in range(count + 1)]


def _on_a_grid(count: int, ways: Sequence[Way], random: RandomSource) -> list[Point]:
    """The best of a few arrangements in staggered columns; or none, if each has a way through a third place."""
    columns, rows = (4, 3) if count <= 7 else (5, 4)
    slots: list[Point] = [(x * _COLUMN, (y + x % 2 / 2) * _ROW) for x, y in product(range(columns), range(rows))]

    @cache
    def passed(leg: Leg) -> list[Point]:
        points = paced(leg, 30)
        return [slot for slot in slots if slot not in leg and any(_reach(at, slot) < _CLEAR for at in points)]

    def cost(order: Sequence[Point]) -> float:
        sites = order[:count]
        legs = [(sites[way.one - 1], sites[way.other - 1]) for way in ways]
        xs, ys = zip(*sites, strict=True)
        barred = sum(slot in sites for leg in legs for slot in passed(leg))
        crossings = sum(_cross(one, other) for one, other in combinations(legs, 2))
        length = sum(dist(*leg) for leg in legs)
        # A wide, low map suits a page. It reads from the first place on the left to the last on the right.
        sprawl = 0.5 * (max(xs) - min(xs)) + 2 * (max(ys) - min(ys)) + 3 * (xs[0] - min(xs)) + max(xs) - xs[-1]
        return float(_BARRED * barred + 10 * crossings + (length + sprawl) / _COLUMN)

    if len(ways) > 2 * count + 2:  # so many would not fit, and are slow to try
        return []
    tries, moves = [], _MOVES * count
    for _ in range(_TRIES):
        order = list(shuffled(random, slots))
        least = cost(order)
        for move in range(moves):
            one, other, tried = face(random, count) - 1, face(random, len(slots)) - 1, order.copy()
            tried[one], tried[other] = tried[other], tried[one]
            # Early on it may get a little worse, which shakes it out of a tangle.
            if (new := cost(tried)) < least + 6 * random() * (1 - move / moves) ** 2:
                order, least = tried, new
        tries.append((least, order[:count]))
    least, sites = min(tries)
    return sites if least < _BARRED else []


def _cross(one: Leg, other: Leg) -> bool:
    (a, b), (c, d) = one, other
    if a in other or b in other:
        return False
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


def _side(start: Point, end: Point, point: Point) -> float:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def _in_a_ring(count: int, ways: Sequence[Way]) -> tuple[list[Point], list[list[Point]]]:
    """Every way runs inside the ring, where there is no place to pass through."""
    radius = max(480, 400 * count / tau)
    angles = [pi + tau * part / count for part in range(count)]
    sites = [step((0, 0), angle, radius) for angle in angles]
    courses = []
    for one, other, _ in ways:
        start, end = sites[one - 1], sites[other - 1]
        if (one - other) % count in (1, count - 1):
            courses.append(paced([start, end], 24))
            continue
        gates = [step((0, 0), angles[number - 1], radius - 190) for number in (one, other)]
        courses.append(paced([start, *gates, end], 24))
    return sites, courses
