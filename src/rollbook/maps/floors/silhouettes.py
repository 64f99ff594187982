"""The outsides of starships. Each is drawn round the box of its rooms, for one side of the keel, and then mirrored."""

from collections.abc import Callable, Sequence
from math import cos, inf, pi, sin, sqrt
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.drawing import Box
from rollbook.maps.floors.bays import Scheme
from rollbook.maps.pen import Point


class Plate(NamedTuple):
    """A part of the hull between two edges, which have as many points as each other. Seams run from one to the other."""

    inner: list[Point]
    outer: list[Point]


class Body(NamedTuple):
    """Here `y` is the distance from the keel, and each box reaches from there to a room's far side."""

    boxes: Sequence[Box]

    @property
    def length(self) -> float:
        return max(box.right for box in self.boxes)

    def width(self, start: float = 0, end: float = 999) -> float:
        return max((box.bottom for box in self.boxes if box.right > start and box.left < end), default=1)

    def widest(self, start: float = 0) -> Box:
        return max((box for box in self.boxes if box.right > start), key=lambda box: (box.bottom, box.right))


class Outside(NamedTuple):
    plates: list[Plate]  # from the lowest to the topmost
    nacelles: list[Box]


def _to_keel(outer: list[Point]) -> Plate:
    return Plate([(x, 0) for x, _ in outer], outer)


def _between(start: Point, end: Point, count: int) -> list[Point]:
    return [
        (start[0] + (end[0] - start[0]) * at / count, start[1] + (end[1] - start[1]) * at / count)
        for at in range(count + 1)
    ]


def _arc(x: float, long: float, wide: float, start: float = 1, end: float = 0) -> list[Point]:
    turns = [pi * (start + (end - start) * at / 24) for at in range(25)]
    return [(x + long * cos(turn), wide * sin(turn)) for turn in turns]


def _fin(root: Point, chord: float, span: float, sweep: float) -> Plate:
    x, y = root
    return Plate(
        _between((x, y), (x + chord, y), 3), _between((x + sweep, y + span), (x + sweep + chord * 0.35, y + span), 3)
    )


def _fairing(body: Body) -> Plate:
    """Slopes that smooth the steps between wide bays and narrow ones."""

    def width(x: float) -> float:
        return max(
            box.bottom + 0.6 - max(0, x - box.right - 0.4) * 0.7 - max(0, box.left - x - 0.4) * 1.4
            for box in body.boxes
        )

    return _to_keel([(x, width(x)) for x in range(round(body.length) + 1)])


def _wedge(body: Body, random: RandomSource) -> Outside:
    tip, blunt = body.length + 3 + random() * 2, 0.6 + random()
    slope = max((box.bottom + 0.9 - blunt) / (tip - box.right) for box in body.boxes)
    widest = min(blunt + slope * tip, body.width() + 3)
    shoulder = tip - (widest - blunt) / slope
    flank = _between((min(shoulder - 2.5, -1.5), widest), (shoulder, widest), max(1, round(shoulder / 2.5)))
    edge = [(-0.8, widest * 0.55), *flank, *_between((shoulder, widest), (tip, blunt), 6)[1:]]
    return Outside([Plate([(max(0, x), 0) for x, _ in edge], edge)], [])


def _saucer(body: Body, random: RandomSource) -> Outside:
    """A disc, with two prongs or two tail fins."""
    middle, long = body.length / 2 + 0.3, max(3.5, body.length / 2 + 1.3)
    reaches = [(min(0.75, max(box.right - middle, middle - box.left) / long), box.bottom + 0.8) for box in body.boxes]
    wide = max(long * (0.75 + random() * 0.2), *(y / sqrt(1 - x * x) for x, y in reaches))
    extra = _fin((1, 0), 6, wide * 0.85, -3)
    if random() < 0.5:
        tip = middle + long + 2
        extra = Plate(_between((middle, 2.2), (tip, 2.2), 5), _between((middle, wide * 0.9), (tip, 3.2), 5))
    return Outside([extra, Plate(_arc(middle, long * 0.1, wide * 0.1), _arc(middle, long, wide))], [])


def _freighter(body: Body, random: RandomSource) -> Outside:
    """A blunt hull, with a great engine slung from each side."""
    out, length = body.width() + 1.6, max(5, body.length * (0.4 + random() * 0.25))
    start = random() * body.length * 0.25
    struts = [
        Plate([(x, 0), (x, out + 1)], [(x + 1.2, 0), (x + 1.2, out + 1)]) for x in (start + 1.2, start + length - 2.8)
    ]
    return Outside([*struts, _fairing(body)], [Box(start - 1, out, start + length, out + 2.4)])


def _hammerhead(body: Body, random: RandomSource) -> Outside:
    head = body.widest(body.length * 0.55)
    span, back, tip = max(head.bottom + 2.5, 7), head.left - 0.9, body.length + 1.6
    sweep = random() * 2
    trailing = _between((back + 1, 0), (back - sweep, span), 6)
    leading = [(tip - (tip - head.right - 0.4) * (at / 6) ** 2, span * at / 6) for at in range(7)]
    tail = _fin((0, 0), 6.5, body.width(0, 5) + 3, -1.5)
    return Outside(
        [tail, _fairing(body), Plate(trailing, leading)],
        [Box(back - sweep - 1, span - 0.5, head.right + 1.5, span + 0.9)],
    )


def _ring(body: Body, random: RandomSource) -> Outside:
    band = 1.7 + random() * 0.6
    radius = max(6.5, body.width() + band + 2, body.length * 0.4)
    if body.length / 2 < radius + 0.5:  # it clears the engines and the airlock, if it cannot cross the hull
        radius = max(radius, body.length / 2 + band + 2.8)
    middle = body.length / 2
    spokes = []
    for lean in pick(random, ((-0.45, 0.45), (0,), (-0.6, 0, 0.6))):
        x, y = middle + (radius - 1) * sin(lean), (radius - 1) * cos(lean)
        start = min(middle, body.length - 1)
        spokes.append(Plate([(start - 0.5, 0), (x - 0.5, y)], [(start + 0.5, 0), (x + 0.5, y)]))
    return Outside([*spokes, Plate(_arc(middle, radius - band, radius - band), _arc(middle, radius, radius))], [])


def _spine(body: Body, random: RandomSource) -> Outside:
    """Its pods are its rooms. It has swept fins behind the first of them, and a shield at the bow."""
    reach = 3.5 + random() * 1.5
    shield = Plate(_arc(body.length - 2.2, 2.6, reach, 0.5), _arc(body.length - 2.2, 4, reach + 0.5, 0.5))
    return Outside([_fin((0.5, body.width(0, 4) - 1), 3.5, 3, -3), shield], [])


def _raptor(body: Body, random: RandomSource) -> Outside:
    """Swept wings, forwards or back, and a long nose."""
    root, span = body.widest(), body.width() + 3
    sweep = -3 if random() < 0.6 else root.right - root.left + 3
    wing = _fin((root.left - 1.5, 0), root.right - root.left + 7, span, sweep)
    nose = _to_keel(
        [
            (body.length - 4, body.width(body.length - 1) + 1.3),
            (body.length + 0.3, body.width(body.length - 1) + 0.8),
            (body.length + 2.5, 1.3),
            (body.length + 4, 0.3),
        ]
    )
    (start, _), (end, _) = wing.outer[0], wing.outer[-1]
    return Outside([wing, _fairing(body), nose], [Box(start - 1, span - 0.5, end + 1.5, span + 0.6)])


class Silhouette(NamedTuple):
    scheme: Scheme
    outside: Callable[[Body, RandomSource], Outside]
    most_places: float = inf  # a round hull grows as wide as it is long


SILHOUETTES = (
    Silhouette(Scheme((2, 2, 0), 0, first_flanks=4), _wedge),
    Silhouette(Scheme((4, 2), 0), _saucer, 24),
    Silhouette(Scheme((0, 2, 2), 0, first_flanks=4, starts_at_bow=True), _hammerhead),
    Silhouette(Scheme((2,), 0, starts_at_bow=True), _ring, 24),
    Silhouette(Scheme((0, 2, 2), 0, stalk=3, first_flanks=2), _spine),
    Silhouette(Scheme((4, 2, 0), 0, first_flanks=2), _raptor),
    Silhouette(Scheme((2,), 0.55), _freighter),
)
