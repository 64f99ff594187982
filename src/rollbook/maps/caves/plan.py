"""A cave before it is inked: chambers and passages, each a string of overlapping discs.

A point is a complex number, in pixels, so that multiplying by `turn(...)` turns it.
"""

from cmath import rect
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import tau
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Box
from rollbook.maps.layout import Way
from rollbook.maps.pen import Point
from rollbook.maps.wishes import Wish

ROCK = 76  # the least between discs that must not meet; crags take up to a third of it from each side
OUTSIDE = 270  # half the width of the open ground before the mouth
NO_PLACE = 0
_BUCKET = 300
_COMPASS = (0, 1, -1, 1j, -1j, 0.7 + 0.7j, -0.7 - 0.7j, -0.7 + 0.7j, 0.7 - 0.7j)


class Disc(NamedTuple):
    middle: complex
    radius: float

    def rim(self) -> list[complex]:
        """Its middle, and eight points around it."""
        return [self.middle + way * self.radius for way in _COMPASS]

    def gap(self, other: "Disc") -> float:
        return abs(self.middle - other.middle) - self.radius - other.radius

    def box(self, share: float = 1) -> Box:
        x, y, half = self.middle.real, self.middle.imag, self.radius * share
        return Box(x - half, y - half, x + half, y + half)


class Chamber(NamedTuple):
    number: int
    wish: Wish
    discs: Sequence[Disc]  # the first is its heart
    masonry: Sequence[complex] = ()  # the corners of a room of worked stone, whose one disc only keeps others away


class Passage(NamedTuple):
    way: Way
    discs: Sequence[Disc]  # from `way.one` to `way.other`
    neck: int  # the disc that is furthest from both ends, where a gate or a flight of steps goes

    def heading(self, at: int) -> complex:
        return towards(self.discs[at - 1].middle, self.discs[min(at + 1, len(self.discs) - 1)].middle)


@dataclass
class Plan:
    outwards: complex  # the way that the mouth faces
    has_river: bool
    chambers: dict[int, Chamber] = field(default_factory=dict)
    passages: list[Passage] = field(default_factory=list)
    entrance: list[Disc] = field(default_factory=list)  # from the first chamber to the mouth
    galleries: list[tuple[int, Disc]] = field(default_factory=list)  # by which a place reaches more than fit around it

    def is_gated(self, passage: Passage) -> bool:
        return any(self.chambers[number].wish.is_locked for number in passage.way[:2])

    def discs(self) -> Iterator[tuple[int, Disc]]:
        """Each with the number of its place."""
        yield from ((number, disc) for number, chamber in self.chambers.items() for disc in chamber.discs)
        yield from ((NO_PLACE, disc) for passage in self.passages for disc in passage.discs)
        yield from ((1, disc) for disc in self.entrance)
        yield from self.galleries


class Rock:
    """What has been dug so far, for asking whether there is room for more."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._buckets: dict[tuple[int, int], list[tuple[int, complex, float]]] = defaultdict(list)
        for place, disc in plan.discs():
            self.dig(place, [disc])

    def dig(self, place: int, discs: Iterable[Disc]) -> None:
        for disc in discs:
            for bucket in _buckets(disc):
                self._buckets[bucket].append((place, *disc))

    def has_room(self, discs: Iterable[Disc], may_meet: Collection[int] = ()) -> bool:
        for disc in discs:
            middle, reach = disc.middle, disc.radius + ROCK
            beyond = (middle - self._plan.entrance[-1].middle) / self._plan.outwards - OUTSIDE
            if abs(complex(min(0, beyond.real), beyond.imag * 0.7)) < OUTSIDE + reach:
                return False
            for bucket in _buckets(disc):
                for place, other, radius in self._buckets[bucket]:
                    if abs(middle - other) < reach + radius and place not in may_meet:
                        return False
        return True


def _buckets(disc: Disc) -> Iterator[tuple[int, int]]:
    x, y, reach = disc.middle.real, disc.middle.imag, disc.radius + ROCK / 2
    columns = range(int((x - reach) // _BUCKET), int((x + reach) // _BUCKET) + 1)
    return product(columns, range(int((y - reach) // _BUCKET), int((y + reach) // _BUCKET) + 1))


def points(line: Iterable[complex]) -> list[Point]:
    return [(point.real, point.imag) for point in line]


def turn(turns: float) -> complex:
    return rect(1, turns * tau)


def towards(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start) if end != start else 1


def between(random: RandomSource, least: float, most: float) -> float:
    return least + random() * (most - least)


def bounds(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
