"""What only vessels carry, from above. Each is drawn in pixels round its middle, and has its back at the top."""

from rollbook.maps.furnishings.sketch import Sketch, polar, ring


def _slab(sketch: Sketch, wide: float, deep: float, cut: float) -> None:
    side = [(wide - cut, -deep), (wide, cut - deep), (wide, deep - cut), (wide - cut, deep)]
    sketch.shape("body", *side, *((-x, -y) for x, y in side))


def _seat(sketch: Sketch, x: float, y: float) -> None:
    sketch.disc("shade", 13, (x, y))
    sketch.curve("fine", (x - 18, y), (x - 15, y + 18), (x + 15, y + 18), (x + 18, y))


def wheel(sketch: Sketch) -> None:
    sketch.box("body", -13, -42, 13, -16)
    sketch.disc("black", 5, (0, -33))
    sketch.disc("body", 27, (0, 6))
    sketch.disc("top", 19, (0, 6))
    for handle in ring(8, 35, (0, 6)):
        sketch.line("top", (0, 6), handle)
        sketch.disc("black", 3, handle)


def cannon(sketch: Sketch) -> None:
    """Its muzzle is run out beyond its back, through a port."""
    sketch.box("ground", -17, -66, 17, -30)
    sketch.box("body", -15, -26, 15, 30)
    for x in (-23, 15):
        for y in (-22, 10):
            sketch.box("shade", x, y, x + 8, y + 16)
    sketch.shape("black", (-8, -84), (8, -84), (6, -76), (10, 12), (0, 23), (-10, 12), (-6, -76))
    sketch.line("glint", (-7, 0), (7, 0))


def grating(sketch: Sketch) -> None:
    sketch.box("body", -50, -50, 50, 50)
    for x in range(-39, 40, 17):
        for y in range(-39, 40, 17):
            sketch.box("black", x, y, x + 9, y + 9)


def hatch(sketch: Sketch) -> None:
    sketch.box("body", -62, -80, 62, 80)
    for y in range(-72, 72, 36):
        sketch.box("shade", -54, y, 54, y + 36)


def capstan(sketch: Sketch) -> None:
    sketch.spokes("body", 6, 20, 44)
    sketch.disc("top", 22)
    sketch.disc("black", 7)


def winch(sketch: Sketch) -> None:
    sketch.box("body", -44, -22, 44, 22)
    sketch.box("shade", -26, -16, 26, 16)
    for x in range(-20, 21, 8):
        sketch.line("fine", (x, -16), (x + 2, 16))
    for x in (-34, 26):
        sketch.box("black", x, -28, x + 8, 28)


def coil(sketch: Sketch) -> None:
    sketch.disc("ground", 22)
    sketch.curve("fine", *(polar(at / 8, 3 + at * 0.7) for at in range(26)))


def dinghy(sketch: Sketch) -> None:
    side = [(-90, 22), (-50, 32), (0, 34), (40, 28), (72, 16), (94, 0)]
    outline = [*side, *((x, -y) for x, y in side[::-1])]
    sketch.shape("body", *outline)
    sketch.shape("shade", *((x * 0.92, y * 0.78) for x, y in outline))
    for x, wide in ((-66, 23), (-16, 26), (32, 21)):
        sketch.box("top", x, -wide, x + 13, wide)


def life_ring(sketch: Sketch) -> None:
    sketch.disc("body", 18)
    sketch.disc("shade", 9)
    sketch.spokes("top", 4, 9, 18)


def bollards(sketch: Sketch) -> None:
    sketch.box("ground", -26, -11, 26, 11)
    for x in (-13, 13):
        sketch.disc("black", 7, (x, 0))


def trunk(sketch: Sketch) -> None:
    sketch.box("body", -26, -16, 26, 16)
    for x in (-18, 11):
        sketch.box("shade", x, -16, x + 7, 16)
    sketch.box("black", -3, 10, 3, 18)


def desk(sketch: Sketch) -> None:
    sketch.box("body", -38, -32, 38, 4)
    sketch.shape("shade", (-22, -25), (10, -27), (12, -5), (-20, -3))
    sketch.disc("black", 3, (26, -20))
    _seat(sketch, 0, 16)


def stove(sketch: Sketch) -> None:
    sketch.box("body", -42, -26, 42, 26)
    sketch.box("black", -35, -22, 35, 16)
    for x in (-17, 17):
        sketch.disc("glint", 12, (x, -3))
        sketch.disc("glint", 5, (x, -3))


def counter(sketch: Sketch) -> None:
    sketch.box("body", -40, -19, 40, 19)
    sketch.box("shade", -32, -11, -4, 11)
    for middle in ((12, -4), (28, 5)):
        sketch.disc("top", 6, middle)


def sacks(sketch: Sketch) -> None:
    for x in (-17, 17):
        sack = [(-17, 26), (-17, -12), (0, -18), (-11, -27), (11, -27), (0, -18), (17, -12), (17, 26)]
        sketch.curve("shade", *((x + across, y) for across, y in sack), is_closed=True)


def pump(sketch: Sketch) -> None:
    sketch.box("body", -46, -28, 46, 28)
    for x in (-22, 22):
        sketch.disc("shade", 17, (x, 0))
        sketch.disc("black", 7, (x, 0))
    sketch.box("black", -54, -3, 54, 3)
    for x in (-57, 52):
        sketch.box("black", x, -20, x + 5, 20)


def engine(sketch: Sketch) -> None:
    _slab(sketch, 38, 62, 10)
    sketch.box("black", -6, -54, 6, 72)
    for y in (-39, -13, 13, 39):
        for x in (-21, 21):
            sketch.disc("shade", 10, (x, y))
            sketch.disc("black", 2, (x, y))


def reactor(sketch: Sketch) -> None:
    for turn in range(4):
        sketch.shape(
            "black", *(polar(turn / 4 + at, out) for at, out in ((0.09, 38), (0.1, 64), (0.15, 64), (0.16, 38)))
        )
    sketch.disc("body", 52)
    sketch.disc("shade", 38)
    sketch.spokes("fine", 12, 24, 52)
    sketch.disc("top", 23)
    sketch.disc("black", 12)


def generator(sketch: Sketch) -> None:
    _slab(sketch, 42, 22, 10)
    sketch.box("black", -24, -14, 24, 14)
    for x in range(-16, 17, 8):
        sketch.line("glint", (x, -12), (x, 12))


def lockers(sketch: Sketch) -> None:
    for x in (-39, -13, 13):
        sketch.box("body", x, -15, x + 26, 15)
        sketch.box("shade", x + 5, -9, x + 21, 4)


def pod(sketch: Sketch) -> None:
    _slab(sketch, 25, 25, 9)
    sketch.box("shade", -9, -25, 9, 25)
    for x in (-20, 15):
        sketch.box("black", x, -7, x + 5, 7)


def sleeper(sketch: Sketch) -> None:
    _slab(sketch, 23, 42, 13)
    sketch.box("shade", -14, -12, 14, 31)
    sketch.box("top", -10, -31, 10, -19)


def station(sketch: Sketch) -> None:
    sketch.shape("body", (-38, -32), (38, -32), (38, 2), (22, -6), (-22, -6), (-38, 2))
    sketch.box("black", -20, -26, 20, -13)
    sketch.line("glint", (-13, -19), (4, -19))
    for x in (-29, 29):
        sketch.disc("black", 2, (x, -18))
    _seat(sketch, 0, 13)


def command_chair(sketch: Sketch) -> None:
    sketch.disc("ground", 34)
    _seat(sketch, 0, 0)
    for x in (-25, 18):
        sketch.box("black", x, -17, x + 7, 5)


def round_table(sketch: Sketch) -> None:
    for middle in ring(5, 39):
        sketch.disc("shade", 10, middle)
    sketch.disc("body", 26)
    sketch.disc("fine", 11)


def sofa(sketch: Sketch) -> None:
    _slab(sketch, 45, 19, 6)
    for x in (-37, -12, 13):
        sketch.box("shade", x, -8, x + 24, 19)


def missiles(sketch: Sketch) -> None:
    sketch.box("ground", -36, -18, 36, 22)
    for x in (-22, 0, 22):
        sketch.shape("top", (x, -36), (x + 7, -22), (x + 7, 22), (x + 10, 34), (x - 10, 34), (x - 7, 22), (x - 7, -22))
        sketch.shape("black", (x, -36), (x + 7, -20), (x - 7, -20))


def arms_rack(sketch: Sketch) -> None:
    sketch.box("body", -38, -18, 38, 18)
    for x in range(-28, 29, 14):
        sketch.shape("black", (x - 1, -13), (x + 1, -13), (x + 4, 13), (x - 3, 13))


def turret(sketch: Sketch) -> None:
    sketch.disc("ground", 40, (0, 10))
    sketch.disc("body", 29, (0, 10))
    sketch.box("shade", -16, -6, 16, 30)
    for x in (-11, 4):
        sketch.box("black", x, -50, x + 7, 6)


def planter(sketch: Sketch) -> None:
    sketch.box("body", -45, -20, 45, 20)
    for x in (-27, 0, 27):
        sketch.shape("shade", *(polar(at / 12, 15 - 8 * (at % 2), (x, 0)) for at in range(12)))


def cell(sketch: Sketch) -> None:
    sketch.box("ground", -38, -40, 38, 38)
    sketch.box("shade", -30, -34, 30, -12)
    for along in range(-38, 39, 15):
        for bar in ((along, 38), (-38, along), (38, along)):
            sketch.disc("black", 3.5, bar)


def holding_pod(sketch: Sketch) -> None:
    _slab(sketch, 38, 40, 14)
    sketch.box("shade", -24, -30, 24, -8)
    for x in (-38, 22):
        sketch.box("black", x, 24, x + 16, 42)
    sketch.line("top", *((x, 33 + 5 * (-1) ** at) for at, x in enumerate(range(-21, 22, 7))))
