"""A town's places from above, each with the plan by which one would know it.

Points are (far, aside) from the middle of the plot, in hundredths of its radius. `far` runs toward the street.
"""

from collections.abc import Callable, Iterable
from itertools import product
from math import tau

from rollbook.maps.drawing import Icon, Mark, Tone
from rollbook.maps.paths.plane import step
from rollbook.maps.pen import Point, circle, line, polygon
from rollbook.maps.streets.blocks import House
from rollbook.maps.streets.plan import Plot
from rollbook.maps.streets.roofs import cone, pitched_roofs, treetops
from rollbook.maps.wishes import Wish
from rollbook.pictures.symbols import STAND_INS

Block = tuple[float, float, float, float]  # its back, left, front and right
_CORNERS = list(product((-74, 74), (-74, 74)))


class Builder:
    """Each part is drawn over those before it."""

    def __init__(self, plot: Plot, variant: int) -> None:
        self.plot, self.variant, self.unit = plot, variant, plot.radius / 100
        self.marks: list[Mark] = []

    def at(self, far: float, aside: float) -> Point:
        return step(self.plot.middle, self.plot.facing, far * self.unit, aside * self.unit)

    def _house(self, block: Block) -> House:
        back, left, front, right = block
        return House(self.at(back, left), self.plot.facing, (front - back) * self.unit, (right - left) * self.unit)

    def roofs(self, *blocks: Block) -> None:
        for block in blocks:
            self.marks += pitched_roofs([self._house(block)], is_grand=True)

    def slabs(self, *blocks: Block, fill: Tone = "paper", width: float = 4) -> None:
        path = "".join(polygon(self._house(block).outline) for block in blocks)
        self.marks.append(Mark(path, width=width, fill=fill, has_sharp_corners=True))

    def discs(self, points: Iterable[Point], radius: float, fill: Tone = "paper", width: float = 4) -> None:
        self.marks.append(
            Mark("".join(circle(self.at(*at), radius * self.unit) for at in points), width=width, fill=fill)
        )

    def lines(self, runs: Iterable[Iterable[Point]], width: float = 3, tone: Tone = "ink") -> None:
        path = "".join(line(self.at(*at) for at in run) for run in runs)
        self.marks.append(Mark(path, tone, width, has_sharp_corners=True))

    def spire(self, far: float, aside: float, radius: float) -> None:
        self.marks += cone(self.at(far, aside), radius * self.unit)

    def trees(self, *points: Point) -> None:
        self.marks += treetops((self.at(*at), 27 * self.unit) for at in points)

    def awning(self, back: int, left: int, front: int, right: int) -> None:
        self.slabs((back, left, front, right))
        self.lines(([(back, aside), (front, aside)] for aside in range(left + 10, right - 4, 16)), 7 * self.unit)


def _spokes(count: int, inner: float, outer: float) -> list[list[Point]]:
    return [[step((0, 0), (part + 0.5) * tau / count, out) for out in (inner, outer)] for part in range(count)]


def _temple(on: Builder) -> None:
    on.slabs((70, -36, 98, 36), width=3)
    on.roofs((-52, -88, 8, 88), (-94, -36, 84, 36))
    on.spire(-22, 0, 40)


def _castle(on: Builder) -> None:
    on.slabs((-74, -74, 74, 74), width=17)
    on.roofs((-56, -52, 6, 18), (-20, 30, 52, 60))
    on.discs(_CORNERS, 23, "wash", 9)
    on.slabs((60, -30, 92, -12), (60, 12, 92, 30), fill="wash", width=6)
    on.lines([[(58, 0), (94, 0)]], 16 * on.unit, "paper")


def _tower(on: Builder) -> None:
    on.roofs((30, -28, 96, 28))
    on.discs([(0, 0)], 70, "ink")
    on.lines(_spokes(12, 50, 67), 12 * on.unit, "paper")
    on.discs([(0, 0)], 52)
    on.spire(0, 0, 36)


def _hall(on: Builder) -> None:
    on.slabs((20, -48, 92, 48))
    on.lines(([(far, -48), (far, 48)] for far in (72, 82)), 2)
    on.roofs((-62, -90, 20, 90), (-88, -96, 48, -52), (-88, 52, 48, 96))
    on.discs(((52, aside) for aside in (-33, -11, 11, 33)), 5, "ink")
    on.spire(-20, 0, 34)


def _inn(on: Builder) -> None:
    on.roofs((-80, 46, 56, 90), (-80, -92, 90, -34), (-92, -92, -24, 90))
    on.discs([(8, 6), (50, -6), (76, 32)], 12)
    on.slabs((-66, 36, -48, 54), (36, -72, 54, -54), fill="ink")


def _shop(on: Builder) -> None:
    if on.variant % 3 == 0:
        on.awning(40, -66, 84, 30)
        on.roofs((-88, 10, 0, 80), (-44, -80, 48, 80))
        on.discs([(72, 52), (74, 76)], 9)
    elif on.variant % 3 == 1:
        on.awning(46, 4, 88, 78)
        on.roofs((-84, -2, 52, 84), (-60, -84, 76, -2))
    else:
        on.awning(20, -24, 66, 82)
        on.roofs((-70, -50, 26, 88), (-88, -88, 86, -22))
        on.slabs((-46, 44, -28, 62), fill="ink")


def _house(on: Builder) -> None:
    on.slabs((-92, -92, 92, 92), fill="wash")
    on.lines([[(0, 0), (96, 0)]], 20, "paper")
    on.roofs((-70, 14, 52, 76), (-76, -76, 6, 76))
    on.trees((50, -52))


def _market(on: Builder) -> None:
    for far, aside in product((-92, -20, 52), (-92, 34)):
        on.awning(far, aside, far + 40, aside + 58)
    on.discs([(0, 0)], 14, "faint")


def _camp(on: Builder) -> None:
    for tent, _ in _spokes(5, 64, 64):
        on.spire(*tent, 28)
    on.discs([(0, 0)], 8, "ink")


def _mill(on: Builder) -> None:
    on.spire(0, 0, 48)
    on.lines(_spokes(4, 0, 112), 7)
    on.lines(_spokes(4, 38, 112), 34 * on.unit)
    for inner in range(42, 108, 17):
        on.lines(_spokes(4, inner, inner + 13), 25 * on.unit, "paper")
    on.lines(_spokes(4, 0, 112), 4)


def _port(on: Builder) -> None:
    on.roofs((-92, -92, 40, -32), (-92, -30, 56, 30), (-92, 32, 24, 92))
    on.slabs((56, -88, 78, -66), (62, -60, 84, -38), (42, 66, 64, 88))
    on.discs([(78, 50), (84, 74)], 9)


def _factory(on: Builder) -> None:
    on.roofs(*((-90, aside, 44, aside + 45) for aside in (-90, -45, 0, 45)))
    on.discs([(72, -60), (72, -10)], 18, "ink")
    on.discs([(72, -60), (72, -10)], 10)


def _dome(on: Builder) -> None:
    on.slabs((60, -22, 100, 22), fill="faint", width=6)
    on.discs([(0, 0)], 84, "wash", 7)
    on.discs([(0, 0)], 58, "none", 3)
    on.lines(_spokes(10, 0, 84))
    on.discs([(0, 0)], 24)


def _landing(on: Builder) -> None:
    on.discs([(0, 0)], 92, "faint", 7)
    on.lines(_spokes(16, 72, 86), 8, "paper")
    craft = [(62, 0), (30, 15), (0, 17), (-42, 48), (-34, 14), (-50, 10)]
    outline = craft + [(far, -aside) for far, aside in craft[:0:-1]]
    on.marks.append(Mark(polygon(on.at(*at) for at in outline), width=4, fill="paper"))


def _mast(on: Builder) -> None:
    on.slabs((-90, -90, 90, 90), fill="wash", width=3)
    on.slabs((-42, -42, 42, 42), (-24, -24, 24, 24), width=5)
    on.lines(_spokes(4, 0, 108), 5)
    on.discs([*_CORNERS, (0, 0)], 8, "ink")


def _graves(on: Builder) -> None:
    on.slabs((-92, -92, 92, 92), fill="wash", width=7)
    on.lines([[(-30, 0), (98, 0)]], 20, "paper")
    on.roofs((-82, -28, -14, 28))
    for far, aside in (*product((-60, -20, 22, 62), (-66, 66)), *product((22, 62), (-34, 34))):
        x, y = on.at(far, aside)
        on.marks.append(Mark(line([(x, y - 11), (x, y + 12)]) + line([(x - 7, y - 3), (x + 7, y - 3)]), width=4.5))


def _park(on: Builder) -> None:
    on.slabs((-92, -92, 92, 92), fill="faint", width=6)
    on.lines([[(-96, 0), (96, 0)], [(0, -96), (0, 96)]], 18, "paper")
    on.trees(*product((-56, 56), (-56, 56)))
    on.marks += treetops([(on.plot.middle, 42 * on.unit)])


def _monument(on: Builder) -> None:
    on.discs([(0, 0)], 74, width=6)
    on.discs([(0, 0)], 60, "faint")
    on.lines(_spokes(8, 30, 48), 4, "paper")
    on.discs([(0, 0)], 19, width=6)


def _stones(on: Builder) -> None:
    on.discs([(0, 0)], 92, "wash", 3)
    on.lines(_spokes(9, 54, 74), 26 * on.unit)


def _ruin(on: Builder) -> None:
    on.slabs((-76, -84, 76, 84), fill="wash", width=1)
    on.lines([[(30, -84), (-76, -84), (-76, 10)], [(-76, 50), (-76, 84), (76, 84), (76, 24)], [(0, 84), (0, 30)]], 13)
    on.discs([(52, -78), (70, -56), (40, -48), (-58, 30), (4, 4)], 7)
    on.trees((-30, -36))


def _roofed(*blocks: Block, turret: tuple[float, float, float] | None = None) -> Callable[[Builder], None]:
    def build(on: Builder) -> None:
        on.roofs(*blocks)
        if turret:
            on.spire(*turret)

    return build


_BY_SHAPE = {
    "cross": _roofed((-45, -95, 30, 95), (-92, -40, 95, 40)),
    "apse": _roofed((-45, -58, 95, 58), turret=(-45, 0, 48)),
    "round": _roofed((30, -30, 98, 30), turret=(0, 0, 76)),
    "long": _roofed((0, -30, 80, 30), (-50, -98, 45, 98)),
    "square": _roofed((-85, -85, 0, 85), (0, -85, 85, 85)),
    "irregular": _roofed((-90, 10, 30, 85), (-70, -70, 0, -10), (-10, -92, 80, 92)),
    "winged": _roofed((-50, -90, 35, 90), (-80, -96, 88, -46), (-80, 46, 88, 96)),
    "turreted": _roofed((-60, -76, 56, 90), turret=(55, -64, 32)),
}
_BY_SHAPE["octagon"] = _BY_SHAPE["round"]
_BY_ICON = {
    "temple": _temple,
    "castle": _castle,
    "hall": _hall,
    "inn": _inn,
    "shop": _shop,
    "market": _market,
    "camp": _camp,
    "mill": _mill,
    "port": _port,
    "factory": _factory,
    "dome": _dome,
    "landing": _landing,
    "mast": _mast,
    "graves": _graves,
    "stones": _stones,
    "ruin": _ruin,
    **dict.fromkeys(("house", "farm"), _house),
    **dict.fromkeys(("tower", "lighthouse"), _tower),
    **dict.fromkeys(("tree", "plants"), _park),
    **dict.fromkeys(("fountain", "well", "statue", "pool"), _monument),
}
_PLAIN_SHAPES = ("long", "winged", "irregular", "square", "turreted", "apse")


def place_marks(plot: Plot, wish: Wish, variant: int) -> tuple[list[Mark], list[Icon]]:
    """An icon that has no plan of its own is a sign on the roof. `variant` settles what the wish leaves open."""
    builder = Builder(plot, variant)
    plain = _PLAIN_SHAPES[variant % len(_PLAIN_SHAPES)]
    _BY_ICON.get(wish.icon, _BY_SHAPE[wish.shape or plain])(builder)
    if not wish.icon or wish.icon in _BY_ICON:
        return builder.marks, []
    sign = Mark(circle(plot.middle, 34), width=4, fill="paper")
    return [*builder.marks, sign], [Icon(STAND_INS.get(wish.icon, wish.icon), *plot.middle, 46)]
