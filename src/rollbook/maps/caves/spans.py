"""What holds on to a cave's walls: a web strung across a recess, and a chasm from wall to wall."""

from collections.abc import Callable, Sequence
from itertools import pairwise, product

from rollbook.dice.randomness import RandomSource
from rollbook.maps import pen
from rollbook.maps.caves.floor import Floor
from rollbook.maps.caves.hollow import Hollow, edges
from rollbook.maps.caves.plan import Chamber, Disc, between, points, towards, turn
from rollbook.maps.drawing import Mark

_HALF_RIFT = 46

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
    """It takes the shortest clear line that leaves room for the number. A bridge crosses it, so it bars no way."""
    heart, start = chamber.discs[0], random()
    ways_in = [*floor.doorways, *(disc.middle for passage in floor.passages for disc in passage.discs)]
    ways_in, spines = [at for at in ways_in if abs(at - heart.middle) < heart.radius * 3], []
    for way, aside in product((turn(start + step / 16) for step in range(16)), (0, 0.2, 0.4)):
        middle = heart.middle + way * 1j * heart.radius * aside
        back, ahead = (_to_wall(floor, middle, way * side, heart.radius * 2.2) for side in (-1, 1))
        spine = [middle + way * far for far in range(-back, ahead + 8, 16)]
        is_by_a_doorway = any(abs(at - door) < 70 for at in spine[::2] for door in ways_in)
        if back and ahead and len(spine) > 10 and not is_by_a_doorway:
            half_way = spine[len(spine) // 2]
            has_landings = all(is_free(Disc(half_way + way * side, 38)) for side in (88j, -88j))
            if has_landings and all(is_free(Disc(at, 18)) for at in spine[2:-3]):
                spines.append(spine)
    if not spines:
        return [], []
    spine = min(spines, key=len)
    discs, hachures = [Disc(at, _HALF_RIFT) for at in spine], ""
    lips, depths = (_cut(floor, spine, half) for half in (_HALF_RIFT, _HALF_RIFT / 2))
    for one, other in (edge for lip in lips for edge in edges(lip)):
        for at, length in ((one, 24), ((one + other) / 2, 13))[: 1 + (abs(one - other) > 12)]:
            if floor.hollow.depth(at) > 8:
                down = towards(at, min(discs, key=Disc(at, 0).gap).middle)
                hachures += pen.line(points([at, at + down * length * between(random, 0.8, 1.15)]))
    marks = [
        Mark("".join(pen.polygon(points(lip)) for lip in lips), "none", fill="paper"),
        Mark("".join(pen.polygon(points(depth)) for depth in depths), "none", fill="faint"),
        Mark(hachures, width=2.5),
        Mark("".join(pen.polygon(points(lip)) for lip in lips), width=5),
        *_bridge(spine[len(spine) // 2], towards(spine[0], spine[-1])),
    ]
    return marks, [Disc(at, _HALF_RIFT + 6) for at in spine] + [Disc(spine[len(spine) // 2], _HALF_RIFT + 18)]


def _cut(floor: Floor, spine: Sequence[complex], half: float) -> list[list[complex]]:
    """The outlines of a craggy strip of the floor."""
    strip = Hollow(floor.seed)
    strip.add((Disc(at, half) for at in spine), roughness=0.7)
    strip.keep_within(floor.hollow)
    return strip.outlines()


def _bridge(middle: complex, along: complex) -> list[Mark]:
    """Planks between two rails, across a chasm that runs `along`."""
    planks = (pen.line(points(middle + along * complex(x, y) for x in (-20, 20))) for y in range(-56, 57, 16))
    rails = (pen.line(points(middle + along * complex(x, y) for y in (-66, 66))) for x in (-20, 20))
    deck = pen.polygon(points(middle + along * corner for corner in (-20 - 58j, 20 - 58j, 20 + 58j, -20 + 58j)))
    return [Mark(deck, "none", fill="paper"), Mark("".join(planks)), Mark("".join(rails), width=5)]


def _to_wall(floor: Floor, start: complex, way: complex, most: float) -> int:
    """How far off the rock is, or 0 if it is further than the most."""
    return next((far for far in range(20, int(most), 6) if floor.hollow.depth(start + way * far) < 0), 0)
