"""The shapes of single chambers and passages."""

from collections.abc import Sequence
from math import sin, tau

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.caves.plan import Chamber, Disc, between, towards, turn
from rollbook.maps.drawing import SQUARE
from rollbook.maps.wishes import Wish

WORKED = ("square", "octagon", "apse")
PORCH = 12  # how far outside a worked wall its tunnel starts, which keeps that square to the door
_RADII = {"small": 120, "medium": 144, "large": 172, "vast": 245}
_HALVES = {"small": 2, "medium": 2, "large": 3, "vast": 3}  # of a worked room's side, in squares
_STRIDE = 42  # between the discs of a passage
_OVERLAP = 80  # how far a passage runs on into a chamber: more than a stride and a crag


def chamber(number: int, wish: Wish, size: str, is_cleft: bool, random: RandomSource) -> Chamber:
    """One around the origin. If it is natural and has a length, that lies from left to right."""
    if wish.shape in WORKED:
        corners = [corner * SQUARE for corner in _masonry(wish.shape, size, random)]
        return Chamber(number, wish, [Disc(0, max(map(abs, corners)))], corners)
    radius = max(_RADII[size], _RADII["medium"] * (wish.icon == "chasm")) * between(random, 0.95, 1.1)
    if wish.shape == "round":
        return Chamber(number, wish, [Disc(0, radius * 1.3)])
    form = "long" if wish.shape == "long" or is_cleft else pick(random, ("pear", "bent", "bent", "lobed"))
    form, start = "cross" if wish.shape == "cross" else form, random()
    arms = {  # which way each leaves the heart, how many discs it has, and how much it curls
        "long": [(0.0, 2, 0.05), (0.5, 2, 0.05)],
        "cross": [(quarter / 4, 2, 0.02) for quarter in range(4)],
        "pear": [(start, 2, 0.2)],
        "bent": [(start, 2, 0.12), (start + between(random, 0.27, 0.42), 2, 0.12)],
        "lobed": [(start + third / 3 + random() / 8, 1 + (third == 0), 0.1) for third in range(3)],
    }[form]
    discs = [Disc(0, radius * (0.9 if form in ("long", "cross") else 1))]
    for heading, count, curl in arms:
        last, bend = discs[0], between(random, -curl, curl)
        for step in range(count):
            middle = last.middle + turn(heading + bend * step) * last.radius * between(random, 0.75, 0.95)
            last = Disc(middle, max(52, last.radius * between(random, 0.62, 0.84)))
            discs.append(last)
    return Chamber(number, wish, discs)


def _masonry(shape: str, size: str, random: RandomSource) -> list[complex]:
    """Clockwise, in squares."""
    half, quarters = _HALVES[size], (1, 1j, -1, -1j)
    if shape == "octagon":
        return [complex(half, y) * quarter for quarter in quarters for y in (-1, 1)]
    facing = pick(random, quarters)
    if shape == "apse":
        bow = [half - 2 + 2 * turn(step / 20 - 0.25) for step in range(11)]
        return [corner * facing for corner in (complex(-half, -2), *bow, complex(-half, 2))]
    right, bottom = (1, 1) if size == "small" else (half, 2)
    corners = (complex(-half, -2), complex(right, -2), complex(right, bottom), complex(-half, bottom))
    return [corner * facing for corner in corners]


def placed(shape: Chamber, middle: complex, facing: complex) -> Chamber:
    """Worked stone keeps to the grid."""
    if shape.masonry:
        middle, facing = complex(round(middle.real / SQUARE), round(middle.imag / SQUARE)) * SQUARE, 1
    discs = [Disc(middle + disc.middle * facing, disc.radius) for disc in shape.discs]
    return shape._replace(discs=discs, masonry=[middle + corner for corner in shape.masonry])


def tunnel(
    ends: Sequence[Disc], waist: float, bow: float, random: RandomSource, doors: Sequence[complex] = (0, 0)
) -> list[Disc]:
    """It flares at each end, unless that has a door: a way to leave squarely. `bow` is how far it turns aside."""
    start, end = ends
    along, length = towards(start.middle, end.middle), abs(end.middle - start.middle)
    leaving = [along * turn(bow), -along * turn(bow * pick(random, (-1, -1, 1)))]
    pulls, flares = [], []
    for disc, heading, door in zip(ends, leaving, doors, strict=True):
        pulls.append(disc.middle + (door or heading) * (disc.radius + start.gap(end) * 0.45))
        flares.append(0 if door or waist < 25 else max(0, disc.radius * between(random, 0.3, 0.7) - waist))
    count, phase, wave = 2 + int(length * (1 + abs(bow) * 2) / _STRIDE), random(), between(random, 190, 300)
    discs = []
    for share in (step / count for step in range(count + 1)):
        rest = 1 - share
        middle = (
            rest**3 * start.middle + 3 * rest * share * (rest * pulls[0] + share * pulls[1]) + share**3 * end.middle
        )
        out = [abs(middle - disc.middle) - disc.radius for disc in ends]
        freedom, waves = min(1, max(0, min(out) - 20) / 70), share * length / wave
        middle += along * 1j * sin((waves + phase) * tau) * 22 * freedom
        radius = waist * (1 + 0.25 * freedom * (1 + sin((waves * 0.8 + phase * 3) * tau)))
        radius += max(flare * min(1, max(0, 0.3 - far / 100)) for flare, far in zip(flares, out, strict=True))
        if min(out) > -_OVERLAP:
            discs.append(Disc(middle, radius))
    return discs


def entrance(first: Chamber, outwards: complex, random: RandomSource) -> list[Disc]:
    """From the first chamber to the mouth, which is anything from a crack to a broad arch."""
    front = max(first.discs, key=lambda disc: (disc.middle / outwards).real + disc.radius)
    mouth = Disc(front.middle + outwards * (front.radius + between(random, 140, 200)), 0)
    start, door = opening(first, front, mouth.middle)
    waist = 38 if door else pick(random, (33, 42, 66))
    return tunnel((start, mouth), waist, between(random, -0.1, 0.1), random, (door, 0))


def opening(chamber: Chamber, disc: Disc, goal: complex) -> tuple[Disc, complex]:
    """Where a tunnel leaves a disc of a chamber, and its door. Worked stone opens in the middle of a wall."""
    if not chamber.masonry or disc not in chamber.discs:
        return disc, 0
    door = min((1, 1j, -1, -1j), key=lambda axis: abs(axis - towards(disc.middle, goal)))
    wall = max(((corner - disc.middle) / door).real for corner in chamber.masonry)
    return Disc(disc.middle + door * (wall + PORCH), 40), door
