"""Roofs and treetops from above: the pale ones of ordinary houses, and the dark ones of the places."""

from collections.abc import Iterable
from functools import cache
from math import cos, pi, tau

from rollbook.maps.drawing import Icon, Mark
from rollbook.maps.paths.plane import bearing, step
from rollbook.maps.pen import Point, circle, line, polygon
from rollbook.maps.scenery import Figure, stacked
from rollbook.maps.sketch import dark, inked, solid, stood
from rollbook.maps.streets.blocks import House
from rollbook.maps.streets.plan import Plot
from rollbook.maps.wishes import Wish
from rollbook.pictures.symbols import STAND_INS

# A wing is its back, left, front and right, and a tower is its middle and radius, all as shares of the plot's radius.
Wing = tuple[float, float, float, float]
Tower = tuple[float, float, float]
_CORNERS = [(far, aside) for far in (-0.72, 0.72) for aside in (-0.72, 0.72)]
_COURT: list[Wing] = [(-0.9, -0.9, 0.9, -0.35), (-0.9, 0.35, 0.9, 0.9), (-0.92, -0.92, -0.2, 0.92)]
_BUILDINGS: dict[str, tuple[list[Wing], list[Tower]]] = {
    "cross": ([(-0.45, -0.98, 0.3, 0.98), (-0.7, -0.42, 1, 0.42)], [(-0.68, 0, 0.36)]),
    "apse": ([(-0.45, -0.62, 0.98, 0.62)], [(-0.45, 0, 0.55)]),
    "keep": ([(-0.72, -0.72, 0.72, 0.72)], [(far, aside, 0.3) for far, aside in _CORNERS]),
    "round": ([(0.3, -0.3, 1, 0.3)], [(0, 0, 0.86)]),
    "long": ([(0, -0.3, 0.9, 0.3), (-0.55, -1, 0.55, 1)], []),
    "square": ([(-0.88, -0.88, 0.05, 0.88), (-0.05, -0.88, 0.88, 0.88)], []),
    "winged": ([(-0.5, -0.9, 0.45, 0.9), (-0.8, -1, 0.9, -0.5), (-0.8, 0.5, 0.9, 1)], []),
    "turreted": ([(-0.6, -0.8, 0.6, 0.9)], [(0.55, -0.68, 0.34)]),
    "court": (_COURT, []),
    "irregular": ([(-0.9, 0.1, 0.3, 0.85), (-0.1, -0.95, 0.85, 0.95), (-0.7, -0.7, 0, -0.1)], []),
    "stalls": (
        [(far - 0.2, aside - 0.26, far + 0.2, aside + 0.26) for far in (-0.66, 0, 0.66) for aside in (-0.68, 0, 0.68)],
        [],
    ),
}
_USUAL = {
    "temple": "cross",
    "castle": "keep",
    "hall": "winged",
    "inn": "court",
    "market": "stalls",
    "camp": "stalls",
    "port": "long",
    "factory": "long",
    "octagon": "round",
    **dict.fromkeys(("tower", "lighthouse", "dome", "mill", "mast", "landing"), "round"),
}
PLAIN_SHAPES = ("long", "winged", "irregular", "court", "square", "turreted", "apse")
_GREENS = ("tree", "graves", "stones", "battlefield", "plants", "farm")
_FEATURES = ("fountain", "well", "statue")


def house_marks(houses: Iterable[House], is_grand: bool = False) -> list[Mark]:
    """A ridge runs the long way, and the slope that faces away from the light is shaded."""
    walls, shades, hips = "", "", ""
    for house in houses:
        corners = house.outline
        if house.depth > house.width:
            corners = corners[1:] + corners[:1]
        if cos(bearing(corners[0], corners[3]) - pi / 4) < 0:
            corners = corners[2:] + corners[:2]
        short, long = sorted((house.width, house.depth))
        angle, hip = bearing(corners[0], corners[1]), short * 0.4 * (is_grand or int(long) % 4 == 0)
        ridge = [step(corners[0], angle, far, short / 2) for far in (hip, long - hip)]
        walls += polygon(corners)
        shades += polygon([*ridge, corners[2], corners[3]])
        hips += line([corners[0], ridge[0]]) + line([corners[1], ridge[1]]) if hip else ""
    if is_grand:
        return [Mark(walls, width=6, fill="faint"), Mark(shades + hips, fill="ink")]
    return [Mark(walls, width=4, fill="paper"), Mark(shades + hips, width=1.4, fill="wash")]


def treetops(trees: Iterable[tuple[Point, float]]) -> list[Mark]:
    """Each is its middle and radius."""
    return stacked(
        Figure((x, y + radius), 2 * radius, stood(_crown(int(x) % 5, round(radius / 3) * 6), (x, y)))
        for (x, y), radius in trees
    )


@cache
def _crown(turn: int, size: int) -> tuple[Mark, ...]:
    def rim(lobes: float, reach: float) -> str:
        return "{:.0f} {:.0f}".format(*step((0, 0), turn / 6 - lobes * tau / 7, reach))

    lobes = [f"{rim(lobe + 0.5, 64 + (lobe + turn) % 3 * 5)} {rim(lobe + 1, 46)}" for lobe in range(7)]
    start = f"M{rim(0, 46)}Q"
    return inked(solid(start + " ".join(lobes)) + dark(f"{start}{' '.join(lobes[:3])} 34 -44 {rim(0, 46)}"), size, 3)


def place_marks(plot: Plot, wish: Wish, plain: str) -> tuple[list[Mark], list[Icon]]:
    """A dark building, a green or a monument, with its icon on a disc. It is `plain` if it has no wish."""

    def at(far: float, aside: float) -> Point:
        return step(plot.middle, plot.facing, far * plot.radius, aside * plot.radius)

    if wish.icon in _GREENS:
        marks = [
            Mark(
                polygon(at(far * 1.25, aside * 1.25) for far, aside in (*_CORNERS[:2], *_CORNERS[:1:-1])),
                width=6,
                fill="faint",
            )
        ]
        if wish.icon in ("graves", "stones", "battlefield"):
            rows = [(far / 3, aside / 3) for far in range(-2, 3) for aside in range(-2, 3)]
            stones = "".join(line([at(far - 0.06, aside), at(far + 0.06, aside)]) for far, aside in rows)
            marks += [Mark(stones, width=14), Mark(stones, "paper", 8)]
        else:
            marks += treetops((at(far * 0.75, aside * 0.75), plot.radius * 0.33) for far, aside in _CORNERS)
    elif wish.icon in _FEATURES:
        marks = [Mark(circle(plot.middle, plot.radius * 0.85), width=6, fill="faint")]
    else:
        name = _USUAL.get(wish.shape, wish.shape) or _USUAL.get(wish.icon)
        wings, towers = _BUILDINGS[name or plain]
        marks = []
        for back, left, front, right in wings:
            wing = House(at(back, left), plot.facing, (front - back) * plot.radius, (right - left) * plot.radius)
            marks += house_marks([wing], is_grand=True)
        for far, aside, share in towers:
            marks += cone(at(far, aside), share * plot.radius)
        if wish.icon == "mill" and towers:
            sails = "".join(line([at(far, aside), at(far * 0.5, aside * 0.5)]) for far, aside in _CORNERS)
            marks += [
                Mark(sails, width=30, has_sharp_corners=True),
                Mark(sails, "paper", 21, dashes=(9, 3), has_sharp_corners=True),
            ]
    if not wish.icon:
        return marks, []
    disc = Mark(circle(plot.middle, 37), width=5, fill="paper")
    return [*marks, disc], [Icon(STAND_INS.get(wish.icon, wish.icon), *plot.middle, 52)]


def cone(middle: Point, radius: float) -> list[Mark]:
    rim = [step(middle, part * tau / 12 - pi / 4, radius) for part in range(12)]
    ribs = "".join(line([middle, point]) for point in rim[7:])
    return [Mark(circle(middle, radius), width=6, fill="faint"), Mark(polygon([middle, *rim[:7]]) + ribs, fill="ink")]
