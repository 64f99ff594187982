"""The outsides of starships. Each is drawn round the box of its rooms, for one side of the keel, and then mirrored."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.drawing import Box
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


def outside_of(body: Body, airlock: float, has_stalks: bool, random: RandomSource) -> Outside:
    """A nose, and something on the flanks both behind and ahead of the airlock, which is left clear."""
    outside = Outside([], [])
    behind, ahead = min(airlock - 1.8, 6 + random() * 3), airlock + 1.8
    if behind > 3:
        pick(random, (_swept_wings, _swept_wings, _slung_engines, _radiators, _tanks, _winged_engines))(
            outside, body, 0, behind, random
        )
    if body.length - ahead > 6:
        pick(random, (_canards, _canards, _tanks, _guns))(outside, body, ahead, body.length - 3, random)
    if not has_stalks:
        outside.plates.append(_fairing(body, airlock))
    outside.plates.append(_nose(body, random))
    return outside


def _fairing(body: Body, airlock: float) -> Plate:
    """Slopes that smooth the steps between wide bays and narrow ones, with a recess for the airlock."""

    def width(x: float) -> float:
        slopes = (
            box.bottom + 0.6 - max(0, x - box.right - 0.4) * 0.8 - max(0, box.left - x - 0.4) * 1.4
            for box in body.boxes
            if (box.left < airlock if x < airlock else box.right > airlock)
        )
        return min(max(slopes), body.width(airlock - 0.5, airlock + 0.5) + 0.6 + max(0, abs(x - airlock) - 1) * 4)

    return _to_keel([(x, width(x)) for x in range(round(body.length) + 1)])


def _nose(body: Body, random: RandomSource) -> Plate:
    end, wide = body.length, body.width(body.length - 1) + 0.55
    kind = pick(random, ("point", "dome", "blunt", "shovel"))
    if kind == "point":
        return _to_keel([(end - 2.5, wide), (end + 0.2, wide), (end + 2, wide * 0.5), (end + 4, 0.2)])
    if kind == "dome":
        return _to_keel([(end - 2.5, wide), *_arc(end - 0.3, 2.9, wide, 0.5)[::4]])
    if kind == "blunt":
        return _to_keel([(end - 2.5, wide), (end + 0.4, wide), (end + 2.2, wide * 0.45)])
    return _to_keel([(end - 2.5, wide - 0.3), (end - 1.2, wide + 1.6), (end + 0.6, wide + 1.6), (end + 2.3, 1.4)])


def _swept_wings(outside: Outside, body: Body, start: float, end: float, random: RandomSource) -> None:
    root = body.width(start, end)
    outside.plates.append(_fin((start + 0.3, 1), end - start - 0.5, root + 1.5 + random() * 1.5, -1 - random() * 1.5))


def _winged_engines(outside: Outside, body: Body, start: float, end: float, random: RandomSource) -> None:
    span = body.width(start, end) + 1.6 + random()
    wing = _fin((start + 0.5, 1), end - start - 0.7, span - 0.5, 0)
    outside.plates.append(wing)
    outside.nacelles.append(Box(start - 1.5, span, max(start + 3.5, wing.outer[-1][0] + 1.2), span + 1.4))


def _slung_engines(outside: Outside, body: Body, start: float, end: float, random: RandomSource) -> None:
    out, end = body.width(start, end + 1) + 1.3, min(end, start + 6 + random() * 3)
    for x in (start + 0.7, end - 2):
        outside.plates.append(Plate([(x, 0), (x, out + 1)], [(x + 1, 0), (x + 1, out + 1)]))
    outside.nacelles.append(Box(start - 1.2, out, end, out + 2.1))


def _radiators(outside: Outside, body: Body, start: float, end: float, random: RandomSource) -> None:
    out = body.width(start, end) + 2.8
    for at in range(min(4, int((end - start) / 1.9))):
        x = start + 0.4 + at * 1.9
        outside.plates.append(Plate(_between((x, 1), (x, out), 8), _between((x + 1.3, 1), (x + 1.3, out), 8)))


def _tanks(outside: Outside, body: Body, start: float, end: float, random: RandomSource) -> None:
    """A long fuel tank, strapped to the widest part."""
    widest = max((box for box in body.boxes if box.right > start and box.left < end), key=lambda box: box.bottom)
    left, half = max(start, min(widest.left - 0.5, end - 3)), 0.8 + random() * 0.3
    right, y = max(left + 3, min(end + 0.5, widest.right + 0.5)), widest.bottom + 0.6 + half
    for x in (left + 1, right - 1.4):
        outside.plates.append(Plate([(x, 0), (x, y)], [(x + 0.4, 0), (x + 0.4, y)]))
    cap = [(0, 0.3), (0.25, 0.7), (0.8, 1)]
    side = [*((left + x, out) for x, out in cap), *((right - x, out) for x, out in cap[::-1])]
    outside.plates.append(Plate([(x, y - half * out) for x, out in side], [(x, y + half * out) for x, out in side]))


def _canards(outside: Outside, body: Body, start: float, end: float, random: RandomSource) -> None:
    chord = min(6, end - start)
    sweep = pick(random, (0.2, chord * 0.9))
    outside.plates.append(_fin((end - chord, 1), chord + 1, body.width(end - chord, end + 1) + 1.6, sweep))


def _guns(outside: Outside, body: Body, start: float, end: float, random: RandomSource) -> None:
    y, x = body.width(start, end + 3) + 1.4, max(start, end - 3 - random() * 2)
    outside.plates.append(Plate([(x + 0.6, 0), (x + 0.6, y)], [(x + 2, 0), (x + 2, y)]))
    for length, half in ((5.5, 0.06), (2.8, 0.42)):
        outside.plates.append(Plate([(x, y - half), (x + length, y - half)], [(x, y + half), (x + length, y + half)]))
