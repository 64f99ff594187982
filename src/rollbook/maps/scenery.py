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

_VARIANTS = 12
_PATCH = 24  # figures that share a square of this side are taken to overlap


class Figure(NamedTuple):
    """Marks that stand on `at`, and are about `size` wide and high."""

    at: Point
    size: float
    marks: list[Mark]


def scenery(terrain: str, at: Point, size: float, random: RandomSource) -> list[Mark]:
    """One figure, `size` wide, with `at` in the middle of its foot. `terrain` is any of TERRAINS, "pines" or "scrub"."""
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
    strokes = [through([(x0, y0), (x0 - 9, y0 - 12)]) for x0, y0 in (left[3], ridge[2])]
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
    return solid(f"M0 0L0 16{through([*left, *right])}Z") + dark(through([*right, (10, 16)]))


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
    x, high = _between(random, -6, 14), _between(random, 16, 26)
    dots = "".join(through([(_between(random, -44, 44), _between(random, -16, -4))] * 2) for _ in range(6))
    lee = f"M{x} {high}Q{x + 6} {high / 2} {x - 2} 4 {x - 6} 0 {x - 14} -2 {x + 16} -3 50 2 {x + 18} {high * 0.4} {x} {high}"
    return solid(f"M-50 2Q-22 {high * 0.9} {x} {high}{dots}") + Pen(0.55, "wash")(lee)


def _scrub(random: RandomSource) -> Sketch:
    arm = _between(random, 24, 44)
    cactus = bold(f"M0 0L0 90M0 {arm}Q-28 {arm} -26 {arm + 30}M0 40Q28 38 26 72M-26 0L30 0")
    rocks = solid("M-44 0L-30 32 -4 40 14 16 34 20 46 0Z") + shadow("M-4 36L12 14 16 3 -8 3Z")
    return pick(random, [cactus, rocks])


def _field(random: RandomSource) -> Sketch:
    def on_field(across: float, up: float) -> Point:
        return -50 + across * 86 + up * 14, up * 39

    if random() < 0.5:
        furrows = [through([on_field(step / 7, 0.14), on_field(step / 7, 0.86)]) for step in range(1, 7)]
    else:
        furrows = [through([on_field(0.08, step / 4), on_field(0.92, step / 4)]) for step in range(1, 4)]
    hedge = [
        on_field(across + random() * 0.04, up + random() * 0.1) for across, up in ((0, 0), (0, 0.94), (1, 0.94), (1, 0))
    ]
    pen = Pen(0.55, "wash" if random() < 0.4 else "paper")
    return pen(through(hedge) + "Z" + "".join(furrows))


def _wave(random: RandomSource) -> Sketch:
    return fine(pick(random, ["M-50 2Q-30 -6 -17 14 0 -8 17 14 30 -6 50 2", "M-40 2Q-14 -6 0 16 14 -6 40 2"]))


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
    **dict.fromkeys(("coast", "river", "lake", "island"), _wave),
}
