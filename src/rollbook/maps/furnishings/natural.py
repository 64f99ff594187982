"""Things that grew, fell or were left, from above. Each fits within 50 of its middle, and no two are alike."""

from itertools import pairwise

from rollbook.maps.furnishings.sketch import Sketch, polar, ring, shrunk
from rollbook.maps.pen import halfway


def bone(sketch: Sketch) -> None:
    side = [(-28, -6), (28, -6), (36, -19), (54, -12), (42, 0), (54, 12), (36, 19), (28, 6)]
    sketch.curve("ground", *side, *((-x, -y) for x, y in side[:-1]), is_closed=True)


def skull(sketch: Sketch) -> None:
    side = [(24, -44), (44, -14), (36, 18), (20, 18), (22, 44)]
    sketch.curve("top", *side, *((-x, y) for x, y in reversed(side)), is_closed=True)
    for x in (-1, 1):
        sketch.disc("black", 9, (15 * x, -4))
        sketch.line("fine", (7 * x, 28), (7 * x, 42))


def chasm(sketch: Sketch) -> None:
    """A crooked rift that tapers to a crack at each end, with hachures that run down from its lips."""
    halves = (0, 2, 7, 13, 11, 16, 14, 17, 10, 11, 5, 2, 0)
    spine = [(step * 8.5 - 51, 12 - step * 2 + sketch.between(-4, 4)) for step in range(len(halves))]
    lips = [
        [(x, y + way * half * sketch.between(0.75, 1.15)) for (x, y), half in zip(spine, halves, strict=True)]
        for way in (-1, 1)
    ]
    sketch.shape("body", *lips[0], *reversed(lips[1]))
    sketch.line("fine", *spine)
    for lip in lips:
        for tops, feet in zip(pairwise(lip), pairwise(spine), strict=True):
            sketch.line("fine", tops[0], feet[0])
            sketch.line("fine", halfway(*tops), halfway(halfway(*tops), halfway(*feet)))


def crystals(sketch: Sketch) -> None:
    """Shards that grow outwards from one root."""
    start = sketch.between(0, 1)
    for step, length in enumerate((54, 34, 46, 30, 50, 36)):
        turns = start + step / 6 + sketch.between(-0.03, 0.03)
        tip, neck = polar(turns, length), polar(turns, length - 14)
        sketch.shape("top", (0, 0), polar(turns - 0.25, 11, neck), tip, polar(turns + 0.25, 11, neck))
        sketch.shape("black", (0, 0), tip, polar(turns + 0.25, 11, neck))


def fire(sketch: Sketch) -> None:
    sketch.disc("shade", 34)
    for stone in ring(10, 39):
        sketch.shape("top", *sketch.lump(6, 12, stone, 0.2))
    tongues = [(-21, 14), (-17, -12), (-17, -12), (-8, 0), (-7, -14), (3, -29), (3, -29), (6, -10), (11, -4)]
    sketch.curve("black", *tongues, (17, -13), (17, -13), (21, 14), (0, 26), is_closed=True)
    sketch.curve("glint", (-3, 17), (-8, 10), (1, 2), (7, 11), (3, 17))


def mushroom(sketch: Sketch) -> None:
    """A spotted cap from above, and a young one beside it."""
    start = sketch.between(0, 1)
    sketch.disc("black", 15, polar(start, 46))
    sketch.disc("glint", 2, polar(start, 46))
    middle = polar(start + 0.5, 10)
    sketch.curve("black", *sketch.lump(9, 40, middle, 0.08), is_closed=True)
    for step in range(5):
        sketch.disc("glint", sketch.between(2, 4.5), polar(start + step / 5, sketch.between(13, 25), middle))


def nest(sketch: Sketch) -> None:
    sketch.disc("ground", 42)
    sketch.disc("shade", 28)
    for step in range(26):
        radius = sketch.between(30, 44)
        ends = polar(step / 26, radius), polar(step / 26 + 0.13, sketch.between(32, 52))
        sketch.curve("fine", ends[0], polar(step / 26 + 0.06, radius + 4), ends[1])
    for x, y in ring(3, 12):
        sketch.curve("top", (x - 6, y - 12), (x + 6, y - 12), (x + 11, y + 10), (x - 11, y + 10), is_closed=True)


def pit(sketch: Sketch) -> None:
    lip = sketch.lump(14, 50, roughness=0.16)
    sketch.shape("body", *lip)
    sketch.shape("black", *shrunk(lip, 0.62))
    for one, other in pairwise([*lip, lip[0]]):
        for point in (one, halfway(one, other)):
            sketch.line("fine", point, *shrunk([point], sketch.between(0.55, 0.8)))


def plant(sketch: Sketch) -> None:
    for step in range(7):
        turns, length = step / 7 + sketch.between(0, 0.04), sketch.between(40, 52)
        tip = polar(turns, length)
        sketch.curve("shade", (0, 0), polar(turns - 0.08, 32), tip, tip, polar(turns + 0.08, 32), (0, 0))
    sketch.disc("black", 5)


def pool(sketch: Sketch) -> None:
    shore = sketch.lump(9, 56, roughness=0.32)
    sketch.curve("body", *shore, is_closed=True)
    sketch.curve("shade", *shrunk(shore, 0.86), is_closed=True)
    for x, y in ((-18, -12), (-4, 0), (-16, 12)):
        sketch.curve("fine", (x, y), (x + 6, y - 5), (x + 12, y + 4), (x + 18, y - 4), (x + 24, y))


def rocks(sketch: Sketch) -> None:
    """A boulder, and what broke off it lying to one side."""
    way = sketch.random()
    x, y = polar(way + 0.5, 12)
    boulder = sketch.lump(6, 38, (x, y))
    sketch.shape("body", *boulder)
    sketch.shape("shade", *boulder[:4], (x - 4, y), halfway((x, y), boulder[0]))
    for aside, radius in ((0, 19), (0.14, 12), (-0.12, 8)):
        sketch.shape("top", *sketch.lump(5, radius, polar(way + aside, sketch.between(34, 42))))


def web(sketch: Sketch) -> None:
    ends = sketch.lump(9, 54, roughness=0.15)
    for end in ends:
        sketch.line("fine", (0, 0), end)
    for share in (0.25, 0.45, 0.65, 0.85):
        for one, other in pairwise(shrunk([*ends, ends[0]], share)):
            sketch.curve("fine", one, *shrunk([halfway(one, other)], 0.82), other)
    sketch.disc("black", 5, (2, 3))
    sketch.disc("black", 3, (-2, -3))
