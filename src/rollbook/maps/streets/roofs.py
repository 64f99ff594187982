"""Roofs and treetops from above. Light falls from the top left."""

from collections.abc import Iterable
from functools import cache
from math import cos, pi, tau

from rollbook.maps.drawing import Mark
from rollbook.maps.paths.plane import bearing, inset, step
from rollbook.maps.pen import Point, circle, line, polygon
from rollbook.maps.scenery import Figure, stacked
from rollbook.maps.sketch import dark, inked, solid, stood
from rollbook.maps.streets.blocks import House


def pitched_roofs(houses: Iterable[House], is_grand: bool = False) -> list[Mark]:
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
        return [Mark(walls, "none", fill="faint"), Mark(shades + hips, "paper", 2.5, "ink"), Mark(walls, width=6)]
    return [Mark(walls, "none", fill="paper"), Mark(shades + hips, "faint", 1.4, "faint"), Mark(walls, width=3.6)]


def flat_roofs(houses: Iterable[House]) -> list[Mark]:
    """Each has a shadow and a parapet, and some have a stair head."""
    shadows, walls, details = "", "", ""
    for house in houses:
        shadows += polygon((x + 4, y + 4) for x, y in house.outline)
        walls += polygon(house.outline)
        details += polygon(inset(house.outline, 8))
        if int(house.width) % 2 and min(house.width, house.depth) > 50:
            details += polygon(House(house.at(0.3, 0.35), house.angle, 17, 13).outline)
    return [Mark(shadows, fill="ink"), Mark(walls, fill="wash"), Mark(details, "faint", 2)]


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


def cone(middle: Point, radius: float) -> list[Mark]:
    rim = [step(middle, part * tau / 12 - pi / 4, radius) for part in range(12)]
    ribs = "".join(line([middle, point]) for point in rim[7:])
    return [Mark(circle(middle, radius), width=7, fill="wash"), Mark(polygon([middle, *rim[:7]]) + ribs, fill="faint")]
