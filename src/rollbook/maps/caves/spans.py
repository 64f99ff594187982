"""What holds on to a cave's walls: a web strung across a recess, and a chasm that opens from the rock."""

from collections.abc import Callable
from itertools import pairwise
from math import pi, sin

from rollbook.dice.randomness import RandomSource
from rollbook.maps import pen
from rollbook.maps.caves.floor import Floor
from rollbook.maps.caves.plan import Chamber, Disc, between, points, turn
from rollbook.maps.drawing import Mark

IsFree = Callable[[Disc], bool]
Span = tuple[list[Mark], list[Disc]]  # its ink and the floor that it takes, or neither if it has nowhere to hold


def web(floor: Floor, chamber: Chamber, is_free: IsFree, random: RandomSource) -> Span:
    """Its hub is wherever the walls are nearest on the most sides."""
    start = random()
    ways = [turn(start + step / 11) for step in range(11)]
    hubs = [at for lobe in chamber.discs for at in Disc(lobe.middle, lobe.radius * 0.45).rim()[:5]]
    hubs = [hub for hub in hubs if is_free(Disc(hub, 52))]
    if not hubs:
        return [], []
    hub = max(hubs, key=lambda hub: sum(floor.hollow.depth(hub + way * 110) < 0 for way in ways))
    reaches = [_to_wall(floor, hub, way, 150) for way in ways]
    threads = ""
    for way, reach in zip(ways, reaches, strict=True):
        threads += pen.line(points([hub, hub + way * (reach or 76)]))
    for radius in (20, 38, 57, 76):
        knots = [way * min(radius, reach or radius) for way, reach in zip(ways, reaches, strict=True)]
        for one, other in pairwise([*knots, knots[0]]):
            threads += pen.curve(points([hub + one, hub + (one + other) * 0.41, hub + other]))
    return [Mark(threads, width=2.5)], [Disc(hub, 82)]


def chasm(floor: Floor, chamber: Chamber, is_free: IsFree, random: RandomSource) -> Span:
    """It narrows to nothing short of the far wall, so that it bars no way."""
    heart, start = chamber.discs[0], random()
    for way in (turn(start + step * 5 / 12) for step in range(12)):
        reach = _to_wall(floor, heart.middle, way, heart.radius * 1.6)
        length = reach + heart.radius * 0.35
        spine = [heart.middle + way * (reach + 8 - length * step / 10) for step in range(11)]
        is_by_a_doorway = any(abs(spine[0] - door) < 110 for door in floor.doorways)
        if reach and not is_by_a_doorway and all(is_free(Disc(at, 26)) for at in spine[3:]):
            halves = [
                (7 + length / 15 * sin(pi * (0.1 + step * 0.09))) * between(random, 0.7, 1.2) for step in range(10)
            ]
            spine = [at + way * 1j * between(random, 2, 13) * (-1) ** step for step, at in enumerate(spine)]
            hachures = "".join(
                pen.line(points([at, at + way * side * (half + between(random, 9, 18))]))
                for at, half in zip(spine[2:], halves[2:], strict=False)
                for side in (1j, -1j)
            )
            rift = Mark(pen.ribbon(points(spine), [*halves, 0]), fill="ink")
            return [Mark(hachures, width=2.5), rift], [Disc(at, 40) for at in spine]
    return [], []


def _to_wall(floor: Floor, start: complex, way: complex, most: float) -> float:
    """How far off the rock is, or 0 if it is further than the most."""
    return next((far for far in range(20, int(most), 6) if floor.hollow.depth(start + way * far) < 0), 0)
