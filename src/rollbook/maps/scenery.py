"""The trees, hills, peaks, tufts, fields, dunes and waves that show what the land is. Light falls from the left."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, face, pick, seeded
from rollbook.maps.drawing import Mark
from rollbook.maps.pen import Point
from rollbook.maps.sketch import Pen, Sketch, bold, dark, fine, inked, shaded, shadow, solid, stood, through

_RIPPLES = fine("M-48 -2Q-36 -9 -24 -1 -12 -9 0 -1 12 -9 24 -1 36 -9 48 -2")
_VARIANTS = 12
_PATCH = 16  # figures that share a square of this side are taken to overlap


class Figure(NamedTuple):
    """Marks that stand on `at`, and are about `size` wide and high."""

    at: Point
    size: float
    marks: list[Mark]


def scenery(terrain: str, at: Point, size: float, random: RandomSource) -> list[Mark]:
    """One figure, `size` wide, with `at` in the middle of its foot.

    `terrain` is any of TERRAINS, or "pines", "scrub", "sail" or "serpent".
    """
    return stood(_variant(terrain, face(random, _VARIANTS), max(4, round(size / 4) * 4)), at)


def stacked(figures: Iterable[Figure]) -> list[Mark]:
    """Many figures in few marks, with the nearer ones in front."""
    depths: dict[tuple[int, int], int] = {}
    paths: dict[tuple[int, int, Mark], list[str]] = defaultdict(list)
    for (x, y), size, marks in sorted(figures, key=lambda figure: figure.at[1]):
        columns = range(int((x - size / 2) // _PATCH), int((x + size / 2) // _PATCH) + 1)
        rows = range(int((y - size) // _PATCH), int(y // _PATCH) + 1)
        patches = [(column, row) for column in columns for row in rows]
        depth = 1 + max(depths.get(patch, 0) for patch in patches)
        depths.update(dict.fromkeys(patches, depth))
        for layer, mark in enumerate(marks):
            paths[depth, layer, Mark("", *mark[1:])].append(mark.path)
    return [pen._replace(path="".join(paths[depth, layer, pen])) for depth, layer, pen in sorted(paths)]


@lru_cache(maxsize=2048)
def _variant(terrain: str, variant: int, size: int) -> tuple[Mark, ...]:
    width = 3.6 if size > 100 else 2.8 if size > 50 else 2.4
    return inked(_SKETCHES[terrain](seeded(f"{terrain} {variant}")), size, width)


def _between(random: RandomSource, least: float, most: float) -> float:
    return least + random() * (most - least)


def peak(random: RandomSource) -> Sketch:
    x, high = _between(random, -9, 7), _between(random, 60, 78)

    def slope(foot: float) -> list[Point]:
        """From the summit down, with a shoulder on the way."""
        shoulder, rise = _between(random, 0.3, 0.55), _between(random, -0.04, 0.07)
        shares = [(0, 1), (shoulder * 0.4, 1 - shoulder * 0.42), (shoulder * 0.8, 1 - shoulder)]
        shares += [(shoulder * 0.8 + 0.14, 1 - shoulder + rise), (0.8, 0.15), (1, 0)]
        return [(x + (foot - x) * out, high * up) for out, up in shares]

    left, right = slope(-50), slope(50)
    bends = ((-4, 0.72), (4, 0.54), (-3, 0.32), (8, 0.14), (5, -0.06))
    ridge = [(x + aside + _between(random, -3, 3), high * up) for aside, up in bends]
    strokes = [through([(x0, y0), (x0 - 7, y0 - 12)]) for x0, y0 in ((left[3][0] + 11, left[3][1] - 9), ridge[2])]
    for step in range(1, 8):
        start = (x + 6 + step % 2 * 2, high * (0.8 - step * 0.09))
        strokes.append(through([start, (start[0] + 4 + step * 2.2, start[1] - 4 - step * 1.3)]))
    return solid(through([*left[::-1], *right[1:]])) + shaded(through([*ridge[::-1], *right])) + fine("".join(strokes))


def _hill(random: RandomSource) -> Sketch:
    x, high = _between(random, -12, 4), _between(random, 28, 40)
    strokes = [
        through([(x + 8 + step * 8, high * (0.8 - step**1.4 * 0.12)), (x + 1 + step * 9, high * (0.3 - step * 0.1))])
        for step in range(4)
    ]
    outline = f"M-50 0Q-42 3 {x - 26} {high * 0.6}Q{x} {high * 1.4} {x + 29} {high * 0.6}Q42 3 50 0"
    return solid(outline) + fine("".join(strokes))


def tree(random: RandomSource) -> Sketch:
    turn, high = _between(random, -0.3, 0.3), _between(random, 38, 46)

    def on_crown(lobes: float, reach: float) -> str:
        angle = turn - lobes * tau / 6
        return f"{42 * reach * cos(angle):.0f} {62 + high * reach * sin(angle):.0f}"

    lobes = [f"{on_crown(lobe + 0.5, _between(random, 1.25, 1.5))} {on_crown(lobe + 1, 0.92)}" for lobe in range(6)]
    start = f"M{on_crown(0, 0.92)}Q"
    return solid(f"M0 0L0 22{start}{' '.join(lobes)}") + dark(f"{start}{' '.join(lobes[:2])} 22 26 {on_crown(0, 0.92)}")


def _pine(random: RandomSource) -> Sketch:
    x, high = _between(random, -4, 4), _between(random, 108, 135)
    right = [(x, high), (24, high * 0.52), (13, high * 0.52), (38, 16)]
    left = [(-38, 16), (-13, high * 0.52), (-24, high * 0.52)]
    return solid(f"M0 0L0 16{through([*left, *right])}Z") + dark(
        through([*right, (22, 16), (5, high * 0.52), (11, high * 0.55)])
    )


def _grass(random: RandomSource) -> Sketch:
    return fine(
        pick(
            random,
            [
                "M-14 0L-26 24M0 0L0 36M14 0L26 22",
                "M-8 0L-18 30M8 0L16 24M32 0L48 0",
                "M-44 0L-26 0M-6 0L-12 26M10 0L20 32",
            ],
        )
    )


def _reeds(random: RandomSource) -> Sketch:
    x = _between(random, -12, 12)
    blades = [
        through([(x + lean * 6, 4), (x + lean * 13, _between(random, 36, 48) - abs(lean) * 11)])
        for lean in range(-2, 3)
    ]
    return fine("".join(blades) + f"M-50 0L50 0M{x - 26} -13L{x + 10} -13M{x + 22} -13L{x + 36} -13")


def _dune(random: RandomSource) -> Sketch:
    x, high = _between(random, -4, 14), _between(random, 17, 24)
    grains = [(x + 2 + out * 34, (high - 5) * (1 - out) * random() - 3) for out in (step / 11 for step in range(11))]
    crest = f"M{x} {high}Q{x + 3} {high * 0.6} {x - 7} {high * 0.3} {x - 14} 0 {x - 2} -6"
    outline = f"M-50 0Q-34 1 -22 {high * 0.5} -10 {high} {x} {high} {x + 18} 5 50 3"
    return Pen(0.7, "paper")(outline) + Pen(0.7, "none")(crest + "".join(through([grain, grain]) for grain in grains))


def _scrub(random: RandomSource) -> Sketch:
    arm = _between(random, 24, 44)
    cactus = bold(f"M0 0L0 90M0 {arm}Q-28 {arm} -26 {arm + 30}M0 40Q28 38 26 72M-26 0L30 0")
    rocks = solid("M-44 0L-30 32 -4 40 14 16 34 20 46 0Z") + shadow("M-4 36L12 14 16 3 -8 3Z")
    return pick(random, [cactus, rocks])


def _field(random: RandomSource) -> Sketch:
    """Two plots, ploughed different ways."""
    lean, tilt, split = _between(random, 8, 20), _between(random, -12, 12), pick(random, (4, 5, 6))

    def on_field(across: float, up: float) -> Point:
        return -50 + across * (100 - lean) + up * lean, up * 38 + (across - 0.5) * tilt

    furrows = [through([on_field(step / 11, 0), on_field(step / 11, 1)]) for step in range(split)]
    furrows += [through([on_field(split / 11, step / 4), on_field(1, step / 4)]) for step in range(5)]
    plot = [on_field(split / 11, 0), on_field(split / 11, 1), on_field(1, 1), on_field(1, 0)]
    return Pen(0, "wash")(through(plot)) + fine("".join(furrows))


def _wave(random: RandomSource) -> Sketch:
    return fine(pick(random, ["M-50 2Q-30 -6 -17 14 0 -8 17 14 30 -6 50 2", "M-40 2Q-14 -6 0 16 14 -6 40 2"]))


def _sail(random: RandomSource) -> Sketch:
    sail = solid("M-20 62L20 66Q32 44 22 26L-18 24Q-8 44 -20 62Z") + fine("M0 80L-38 26M0 80L46 24")
    hull = shaded("M-42 28L-26 26 -22 17 24 16 44 24Q36 6 26 2L-30 2Q-40 12 -42 28Z")
    return bold("M0 16L0 84") + dark("M0 84L16 80 0 76") + sail + hull + _RIPPLES


def _serpent(random: RandomSource) -> Sketch:
    neck = "M-32 2Q-22 22 -30 36L-46 33 -40 39 -50 42Q-34 58 -22 46 -8 30 -20 2Z"
    coils = "M-10 2Q-8 32 8 30 22 28 22 2L13 2Q12 19 7 19 0 19 -1 2ZM30 2Q34 22 50 26 40 14 39 2Z"
    return solid(neck + coils) + dark("M-26 50L-16 54 -18 42 -9 40 -15 30Q-17 44 -26 50M-35 44L-33 44") + _RIPPLES


_SKETCHES: dict[str, Callable[[RandomSource], Sketch]] = {
    "plains": _grass,
    "farmland": _field,
    "forest": tree,
    "pines": _pine,
    "hills": _hill,
    "mountains": peak,
    "marsh": _reeds,
    "desert": _dune,
    "scrub": _scrub,
    "sail": _sail,
    "serpent": _serpent,
    **dict.fromkeys(("coast", "river", "lake", "island"), _wave),
}
