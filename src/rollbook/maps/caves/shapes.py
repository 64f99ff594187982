"""The shapes of single chambers and passages."""

from collections.abc import Sequence
from math import sin, tau

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.caves.plan import Chamber, Disc, between, towards, turn
from rollbook.maps.drawing import SQUARE
from rollbook.maps.wishes import Wish

WORKED = ("square", "octagon", "cross", "apse")
_RADII = {"small": 102, "medium": 128, "large": 165, "vast": 235}
_HALVES = {"small": 2, "medium": 2, "large": 3, "vast": 3}  # of a worked room's side, in squares
_STRIDE = 42  # between the discs of a passage


def chamber(number: int, wish: Wish, size: str, is_cleft: bool, random: RandomSource) -> Chamber:
    """One around the origin. If it is natural and has a length, that lies from left to right."""
    if wish.shape in WORKED:
        corners = [corner * SQUARE for corner in _masonry(wish.shape, size, random)]
        return Chamber(number, wish, [Disc(0, max(map(abs, corners)))], corners)
    radius = _RADII[size] * between(random, 0.95, 1.1)
    if wish.shape == "round":
        return Chamber(number, wish, [Disc(0, radius * 1.3)])
    form = "long" if wish.shape == "long" or is_cleft else pick(random, ("pear", "bent", "bent", "lobed"))
    start = random()
    arms = {  # which way each leaves the heart, how many discs it has, and how much it curls
        "long": [(0.0, 3, 0.04), (0.5, 2, 0.04)],
        "pear": [(start, 3, 0.12)],
        "bent": [(start, 2, 0.12), (start + between(random, 0.27, 0.42), 2, 0.12)],
        "lobed": [(start + third / 3 + random() / 8, 1 + (third == 0), 0.1) for third in range(3)],
    }[form]
    discs = [Disc(0, radius * (0.9 if form == "long" else 1))]
    for heading, count, curl in arms:
        last, bend = discs[0], between(random, -curl, curl)
        for step in range(count):
            middle = last.middle + turn(heading + bend * step) * last.radius * between(random, 0.75, 0.95)
            last = Disc(middle, max(52, last.radius * between(random, 0.68, 0.88)))
            discs.append(last)
    return Chamber(number, wish, discs)


def _masonry(shape: str, size: str, random: RandomSource) -> list[complex]:
    """Clockwise, in squares."""
    half, quarters = _HALVES[size], (1, 1j, -1, -1j)
    if shape == "octagon":
        return [complex(half, y) * quarter for quarter in quarters for y in (-1, 1)]
    if shape == "cross":
        arm = (complex(half + (size == "medium"), -1), complex(half + (size == "medium"), 1), 1 + 1j)
        return [corner * quarter for quarter in quarters for corner in arm]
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
    ends: Sequence[Disc], are_worked: Sequence[bool], waist: float, bow: float, random: RandomSource
) -> list[Disc]:
    """It flares into a natural chamber, and meets worked stone squarely. `bow` is how far it turns aside, in turns."""
    start, end = ends
    along, length = towards(start.middle, end.middle), abs(end.middle - start.middle)
    leaving = [along * turn(bow), -along * turn(bow * pick(random, (-1, -1, 1)))]
    pulls, flares = [], []
    for disc, heading, is_worked in zip(ends, leaving, are_worked, strict=True):
        if is_worked:
            axis = min((1, 1j, -1, -1j), key=lambda axis: abs(axis - heading))
            pulls.append(disc.middle + axis * disc.radius * 1.45)
        else:
            pulls.append(disc.middle + heading * (disc.radius + start.gap(end) * 0.45))
        flares.append(0 if is_worked or waist < 25 else max(0, disc.radius * between(random, 0.5, 0.8) - waist))
    count, phase, wave = int(length * (1 + abs(bow) * 2) / _STRIDE), random(), between(random, 190, 300)
    discs = []
    for share in (step / count for step in range(count + 1)):
        rest = 1 - share
        middle = (
            rest**3 * start.middle + 3 * rest * share * (rest * pulls[0] + share * pulls[1]) + share**3 * end.middle
        )
        out = [abs(middle - disc.middle) - disc.radius for disc in ends]
        freedom = min(1, max(0, min(out)) / 70)
        middle += along * 1j * sin((share * length / wave + phase) * tau) * 20 * freedom
        radius = waist * (1 + 0.45 * freedom * (1 + sin((share * length / wave * 0.8 + phase * 3) * tau)) / 2)
        radius += max(flare * min(1, max(0, 0.55 - far / 130)) for flare, far in zip(flares, out, strict=True))
        if all(is_worked or far > -radius for far, is_worked in zip(out, are_worked, strict=True)):
            discs.append(Disc(middle, radius))
    return discs
