"""Things that someone made, from above. Each fits within 50 of its middle, and has its back at the top."""

from rollbook.maps.furnishings.sketch import Sketch, polar, ring, star


def altar(sketch: Sketch) -> None:
    sketch.box("ground", -50, -34, 50, 34)
    sketch.box("ground", -43, -34, 43, 26)
    sketch.box("body", -34, -24, 34, 10)
    sketch.box("shade", -12, -24, 12, 18)
    sketch.shape("black", *star(4, 3, 10, (0, -6)))
    for x in (-23, 23):
        sketch.disc("black", 3, (x, -7))


def barrel(sketch: Sketch) -> None:
    sketch.disc("body", 44)
    sketch.disc("fine", 32)
    for x in (-11, 11):
        sketch.line("fine", (x, -30), (x, 30))


def bed(sketch: Sketch) -> None:
    sketch.box("body", -27, -48, 27, 48)
    sketch.box("top", -17, -40, 17, -25)
    sketch.box("shade", -27, -16, 27, 48)
    sketch.box("top", -27, -16, 27, -6)


def cage(sketch: Sketch) -> None:
    sketch.box("body", -44, -44, 44, 44)
    for along in (-44, -22, 0, 22, 44):
        sketch.line("fine", (along, -44), (along, 44))
        for post in ((along, -44), (along, 44), (-44, along), (44, along)):
            sketch.disc("black", 4.5, post)
    sketch.line("fine", (-44, 0), (44, 0))


def chest(sketch: Sketch) -> None:
    sketch.box("body", -36, -30, 36, 14)
    for x in (-25, 17):
        sketch.box("shade", x, -30, x + 8, 14)
    sketch.line("fine", (-17, -8), (17, -8))
    sketch.box("black", -5, 6, 5, 20)
    for coin in ((-30, 27), (-18, 31), (22, 28), (44, 18)):
        sketch.disc("ground", 4.5, coin)


def console(sketch: Sketch) -> None:
    sketch.shape("body", (-48, -40), (48, -40), (48, 8), (32, 8), (22, -4), (-22, -4), (-32, 8), (-48, 8))
    sketch.box("black", -20, -32, 20, -14)
    sketch.line("glint", (-14, -22), (-6, -22), (-2, -28), (3, -19), (7, -23), (14, -23))
    for x in (-35, 35):
        for y in (-28, -16, -4):
            sketch.disc("black", 2.5, (x, y))
    sketch.disc("shade", 13, (0, 19))
    sketch.curve("fine", (-19, 22), (-14, 38), (14, 38), (19, 22))


def crate(sketch: Sketch) -> None:
    sketch.box("body", -41, -41, 41, 41)
    sketch.box("fine", -29, -29, 29, 29)
    sketch.line("fine", (-29, -29), (29, 29))
    sketch.line("fine", (29, -29), (-29, 29))


def forge(sketch: Sketch) -> None:
    sketch.box("body", -42, -50, 42, -2)
    sketch.box("black", -30, -42, 30, -10)
    for x in (-17, 0, 17):
        sketch.curve("glint", (x, -15), (x - 8, -23), (x + 6, -28), (x, -37))
    horn = ((-38, 18), (12, 16), (12, 25), (2, 29), (2, 36), (10, 44))
    sketch.shape("black", *horn, (-20, 44), (-12, 36), (-12, 30), (-26, 27))
    sketch.disc("body", 12, (33, 26))
    sketch.disc("shade", 7, (33, 26))


def fountain(sketch: Sketch) -> None:
    sketch.shape("body", *(polar((corner + 0.5) / 8, 52) for corner in range(8)))
    sketch.disc("shade", 39)
    sketch.disc("top", 13)
    sketch.disc("black", 4)
    sketch.spokes("fine", 10, 19, 30)


def gun(sketch: Sketch) -> None:
    sketch.box("body", -18, -14, 18, 44)
    for x in (-28, 19):
        for y in (-10, 22):
            sketch.box("shade", x, y, x + 9, y + 18)
    sketch.shape("black", (-9, -50), (9, -50), (6, -42), (11, 24), (0, 35), (-11, 24), (-6, -42))
    sketch.line("glint", (-8, 8), (8, 8))


def helm(sketch: Sketch) -> None:
    sketch.disc("body", 34)
    sketch.disc("shade", 25)
    sketch.spokes("top", 8, 0, 46)
    sketch.disc("black", 8)
    for handle in ring(8, 45):
        sketch.disc("black", 4, handle)


def machine(sketch: Sketch) -> None:
    sketch.box("body", -48, -40, 48, 40)
    for (x, y), radius, teeth in (((-15, 0), 28, 9), ((26, -16), 17, 6)):
        steps = range(teeth * 4)
        sketch.shape("shade", *(polar(at / teeth / 4, radius - 7 * (at % 4 < 2), (x, y)) for at in steps))
        sketch.disc("black", radius / 5, (x, y))
    for y in (14, 22, 30):
        sketch.line("fine", (20, y), (40, y))


def pillar(sketch: Sketch) -> None:
    sketch.box("ground", -48, -48, 48, 48)
    sketch.disc("black", 35)


def runes(sketch: Sketch) -> None:
    sketch.disc("ground", 49)
    sketch.disc("top", 37)
    points = ring(5, 37)
    sketch.shape("fine", *points[::2], *points[1::2])
    for step in range(15):
        sketch.line("fine", *(polar((step + sketch.between(0, 0.55)) / 15, radius) for radius in (40, 46, 41)))


def shelf(sketch: Sketch) -> None:
    sketch.box("body", -50, -18, 50, 18)
    for left in range(-44, 44, 11):
        if sketch.random() < 0.85:
            sketch.box("black" if sketch.random() < 0.3 else "shade", left, -18, left + 9, sketch.between(2, 12))


def stairs(sketch: Sketch) -> None:
    sketch.disc("body", 48)
    sketch.shape("shade", (0, 0), *(polar(-0.25 - step / 28, 46) for step in range(7)))
    sketch.shape("black", (0, 0), *(polar(-0.25 - step / 28, 47) for step in range(3)))
    sketch.spokes("fine", 14, 0, 48)
    sketch.disc("black", 7)


def statue(sketch: Sketch) -> None:
    sketch.box("ground", -46, -46, 46, 46)
    sketch.disc("body", 37)
    sketch.shape("black", *star(5, 12, 31))


def table(sketch: Sketch) -> None:
    for x in (-28, 0, 28):
        for y in (-29, 17):
            sketch.box("shade", x - 8, y + 1, x + 8, y + 11)
    sketch.box("body", -48, -15, 48, 15)
    sketch.line("fine", (-42, -5), (-4, -5))
    sketch.line("fine", (0, 6), (42, 6))
    for plate in ((-24, 5), (26, -5)):
        sketch.disc("top", 4.5, plate)


def tank(sketch: Sketch) -> None:
    sketch.box("body", -8, -50, 8, -30)
    sketch.disc("top", 43)
    sketch.disc("fine", 31)
    sketch.spokes("fine", 8, 31, 43)
    for radius, bubble in ((10, (-8, 6)), (6, (11, -8)), (3, (-4, -17))):
        sketch.disc("fine", radius, bubble)


def throne(sketch: Sketch) -> None:
    for half in (50, 41):
        side = [(half, -46), (half, half - 26), (half - 20, half - 6)]
        sketch.shape("ground", *side, *((-x, y) for x, y in reversed(side)))
    sketch.box("shade", -12, 12, 12, 50)
    sketch.box("body", -24, -22, 24, 12)
    sketch.box("shade", -15, -22, 15, 7)
    sketch.shape("black", (-25, -20), (-25, -39), (-12, -29), (0, -42), (12, -29), (25, -39), (25, -20))


def tomb(sketch: Sketch) -> None:
    sketch.shape("body", (-15, -48), (15, -48), (27, -22), (16, 48), (-16, 48), (-27, -22))
    sketch.shape("shade", (-10, -40), (10, -40), (18, -21), (10, 40), (-10, 40), (-18, -21))
    sketch.line("top", (0, -30), (0, 16))
    sketch.line("top", (-9, -17), (9, -17))


def well(sketch: Sketch) -> None:
    sketch.disc("body", 42)
    sketch.disc("shade", 27)
    sketch.spokes("fine", 11, 27, 42)
    sketch.box("black", -50, -3, 50, 3)
    for x in (-50, 40):
        sketch.box("black", x, -9, x + 10, 9)
    sketch.box("black", -11, -8, 11, 8)
    for x in (-5, 0, 5):
        sketch.line("glint", (x, -6), (x, 6))
