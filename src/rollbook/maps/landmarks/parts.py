"""The houses, towers and crags that landmarks are put together from. Each stands with the middle of its foot on (x, y)."""

from rollbook.maps.sketch import Sketch, bold, dark, fine, moved, shaded, solid, through


def block(x: float, y: float, wide: float, high: float) -> str:
    return through([(x - wide / 2, y), (x - wide / 2, y + high), (x + wide / 2, y + high), (x + wide / 2, y)]) + "Z"


def arch(x: float, y: float, wide: float, high: float) -> str:
    left, right, top, spring = x - wide / 2, x + wide / 2, y + high, y + high - wide / 2
    return f"M{left} {y}L{left} {spring}Q{left} {top} {x} {top} {right} {top} {right} {spring}L{right} {y}Z"


def disc(x: float, y: float, radius: float) -> str:
    rim = [(-1, 0.41), (-0.71, 0.71), (-0.41, 1), (0, 1), (0.41, 1), (0.71, 0.71), (1, 0.41), (1, 0)]
    rim += [(-across, -up) for across, up in rim]
    return (
        f"M{x - radius} {y}Q" + " ".join(f"{x + across * radius:.1f} {y + up * radius:.1f}" for across, up in rim) + "Z"
    )


def house(x: float, y: float, scale: float = 1) -> Sketch:
    walls = solid("M-17 0L-17 13 -9 25 -1 13 17 13 17 0Z") + fine("M-1 0L-1 13")
    return moved(walls + dark("M-9 26L11 26 20 13 -1 13Z" + block(-9, 0, 4, 8) + block(8, 6, 3, 2)), x, y, scale)


def cottage(x: float, y: float, scale: float = 1) -> Sketch:
    """A house that faces the other way, with a chimney."""
    walls = solid("M17 0L17 12 9 24 1 12 -17 12 -17 0Z") + shaded("M1 0L1 12 9 24 17 12 17 0Z")
    roof = dark("M9 25L-11 25 -20 12 1 12Z" + block(-8, 0, 4, 7)) + dark(block(-5, 24, 3, 6))
    return moved(walls + roof, x, y, scale)


def wall(x: float, y: float, wide: float, high: float) -> Sketch:
    """It has battlements."""
    parts = max(1, round(wide / 12)) * 2 + 1
    top = [(wide * ((part + end) / parts - 0.5), high - part % 2 * 5) for part in range(parts) for end in (0, 1)]
    return moved(solid(through([(-wide / 2, 0), *top, (wide / 2, 0)]) + "Z"), x, y)


def tower(x: float, y: float, wide: float, high: float) -> Sketch:
    shade = "".join(f"M{wide / 2} {up}L{wide / 4} {up - 2}" for up in range(6, int(high) - 12, 5))
    shaft = solid(block(0, 0, wide, high - 11)) + fine(shade) + dark(arch(-1, high - 25, 3, 8))
    return moved(shaft + wall(0, high - 12, wide + 5, 12), x, y)


def spire(x: float, y: float, wide: float, high: float) -> Sketch:
    eaves, out = high - wide * 1.5, wide / 2 + 3
    roof = f"M{-out} {eaves}Q-3 {eaves + wide / 2} 0 {high} 3 {eaves + wide / 2} {out} {eaves}Z"
    return moved(solid(block(0, 0, wide, eaves)) + dark(roof + arch(0, eaves - 12, 3, 7)), x, y)


def flag(x: float, y: float) -> Sketch:
    return moved(fine("M0 0L0 17") + dark("M0 17Q6 19 15 13 7 13 0 10Z"), x, y)


def tent(x: float, y: float, scale: float = 1) -> Sketch:
    cloth = solid("M-24 0Q-8 14 0 36 8 14 24 0Z") + fine("M-4 43L0 36 4 43")
    return moved(cloth + dark("M-7 0L0 20 7 0Z"), x, y, scale)


def column(x: float, y: float, high: float) -> Sketch:
    return solid(block(x, y, 7, high))


def stone(x: float, y: float, scale: float = 1) -> Sketch:
    return moved(solid("M-8 0L-9 20 -4 35 5 32 9 16 8 0Z") + dark("M5 32L9 16 8 0 3 0 5 16Z"), x, y, scale)


def awning(x: float, y: float, wide: float) -> Sketch:
    stripes = [
        (dark if step % 2 == 0 else solid)(
            f"M{left} 0L{left * 0.8} 13 {right * 0.8} 13 {right} 0Q{(left + right) / 2} -7 {left} 0Z"
        )
        for step in range(5)
        for left, right in [(wide * (step / 5 - 0.5), wide * (step / 5 - 0.3))]
    ]
    return moved(sum(stripes, ()), x, y)


def stall(x: float, y: float) -> Sketch:
    goods = fine(disc(-8, 13, 3) + disc(0, 13, 3) + disc(8, 13, 3))
    return moved(solid(block(0, 0, 32, 28)) + goods + shaded(block(0, 0, 34, 10)) + awning(0, 28, 42), x, y)


def boat(x: float, y: float, scale: float = 1) -> Sketch:
    sails = solid("M2 14Q12 32 2 52 26 36 22 14Z") + solid("M-3 15L-3 46 -20 15Z") + bold("M0 8L0 56")
    return moved(sails + dark("M-25 11L26 11Q22 2 15 0L-16 0Q-22 3 -25 11Z"), x, y, scale)


GROUND = bold("M-44 0L44 0") + fine("M-50 0L-48 0M48 0L50 0M-30 -6L-12 -6M8 -6L34 -6")
WATER = fine("M-48 -5Q-40 -11 -32 -4 -24 -11 -16 -4 -8 -11 0 -4 8 -11 16 -4 24 -11 32 -4 40 -11 48 -5")
CRAG = solid("M-48 0L-39 22 -30 28 -22 50 -4 62 10 54 20 55 33 32 40 26 48 0Z") + fine(
    "M-22 50L-17 40M10 54L14 43M20 55L23 36M27 40L29 26M33 32L35 14M40 24L41 8M-30 28L-32 14"
)
MOUND = solid("M-48 0Q-30 20 0 19 30 20 48 0") + fine("M22 12L19 4M30 9L27 2M37 6L35 1")
