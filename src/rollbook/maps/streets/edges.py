"""What bounds a town: its water with the bridges, piers and boats, and its wall with the towers and gate."""

from collections.abc import Iterator
from itertools import groupby
from math import dist, hypot, pi

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Mark
from rollbook.maps.hexes.stencil import Stencil
from rollbook.maps.hexes.waters import shaken
from rollbook.maps.paths.plane import anywhere, around, bearing, paced, sides, step
from rollbook.maps.pen import Point, circle, curve, line, polygon
from rollbook.maps.scenery import scenery
from rollbook.maps.streets.plan import Plan, Water

CANAL = 46  # its width


def water_marks(plan: Plan, water: Water, taken: Stencil, random: RandomSource) -> list[Mark]:
    reach = int(hypot(plan.sheet.width, plan.sheet.height))
    stations = [far for far in range(-reach, reach, 40) if plan.sheet.inset(water.at(far)) > -420]

    def contour(beyond: float) -> list[Point]:
        return [water.at(far, beyond) for far in stations]

    outs = (15, 38) if water.is_sea else (13, water.width - 13)
    canals = "".join(line([canal[0], canal[-1]]) for canal in plan.canals)
    marks = [
        Mark(canals, width=CANAL + 16),
        Mark(polygon(contour(0) + contour(water.width)[::-1]), width=9, fill="faint"),
    ]
    marks.append(Mark(canals, "faint", CANAL))
    marks.append(Mark("".join(line(contour(out)) for out in outs), "wash", 2))
    waves = []
    for far in stations[::3]:
        for out in range(130, 900, 110) if water.is_sea else [int(water.width / 2)]:
            at = shaken(water.at(far, out), 45 if water.is_sea else water.width / 2 - 46, random)
            if random() < 0.75 and plan.sheet.inset(at) > 40:
                waves += scenery("coast", at, 56, random)
    marks.append(Mark("".join(mark.path for mark in waves), "paper"))
    piers, hulls, thwarts = "", "", ""
    ports = [site for site in plan.network.places if plan.network.wish_at(site).icon == "port"]
    for far in (far for far in stations[::3] if plan.sheet.inset(water.at(far)) > 60):
        root, outward = water.at(far), water.outward(far)
        is_busy = water.is_sea or any(dist(root, port) < 420 for port in ports)
        if random() > (0.6 if is_busy else 0.15) or taken.touches(around(water.at(far, 50), 70)):
            continue
        length = anywhere(random, 70, 150) if water.is_sea else 36
        piers += polygon(
            step(root, outward, out, aside) for out, aside in ((-3, -9), (length, -9), (length, 9), (-3, 9))
        )
        thwarts += "".join(
            line(step(root, outward, out, aside) for aside in (-9, 9)) for out in range(8, int(length), 11)
        )
        boat, size = step(root, outward, length * 0.8, 38), anywhere(random, 34, length * 0.3 + 28)
        if not water.is_sea:
            boat, outward = step(root, outward, 54), outward + pi / 2
        if random() < 0.75:
            pulls = ((1, 0), (1, 0), (0.4, 0.42), (-0.8, 0.34), (-0.85, 0), (-0.8, -0.34), (0.4, -0.42))
            hulls += curve([step(boat, outward, out * size, aside * size) for out, aside in pulls], True)
            thwarts += "".join(
                line(step(boat, outward, out * size, side * size / 3) for side in (-1, 1)) for out in (-0.4, 0.15)
            )
    return [*marks, Mark(piers + hulls, width=4, fill="paper"), Mark(thwarts, width=2)]


def bridges(plan: Plan, water: Water) -> Mark:
    parapets, canals = "", Stencil()
    for canal in plan.canals:
        canals.take_along(canal[4:], CANAL / 2 + 6)
    for street in plan.streets:
        for is_wet, group in groupby(paced(street.points, 8), lambda at: water.has(at, 8) or canals.has(at)):
            span = list(group)
            for side in (-1, 1) if is_wet and len(span) > 4 else ():
                angle, half = bearing(span[0], span[-1]), side * (street.width / 2 + 2)
                flares = step(span[0], angle, -12, half + side * 10), step(span[-1], angle, 12, half + side * 10)
                parapets += line([flares[0], *(step(at, angle, 0, half) for at in (*span[:-1:4], span[-1])), flares[1]])
    return Mark(parapets, width=9)


def wall_marks(plan: Plan, streets: Stencil) -> list[Mark]:
    """It breaks for the water and the way in, and has a tower at every corner and every break."""
    walls = ""
    posts: list[Point] = []
    for run in _stretches(plan, streets):
        walls += line([run[0], run[-1]])
        posts += paced([run[0], run[-1]], 330)
    towers: list[Point] = []
    for post in sorted(posts, key=lambda at: not streets.touches(around(at, 30))):
        if all(dist(post, tower) > 70 for tower in towers):
            towers.append(post)
    return [
        Mark(walls, "paper", 34),
        Mark(walls, width=21),
        Mark(walls, "paper", 5, dashes=(9, 9), has_sharp_corners=True),
        Mark("".join(circle(tower, 25) for tower in towers), width=10, fill="paper"),
    ]


def _stretches(plan: Plan, streets: Stencil) -> Iterator[list[Point]]:
    def is_open(at: Point) -> bool:
        return streets.touches(around(at, 16)) or bool(plan.water and plan.water.has(at, 4))

    for start, end in sides(plan.limits):
        if dist(start, end) > 1 and plan.sheet.inset(paced([start, end], dist(start, end) / 1.9)[1]) > -50:
            yield from (list(run) for is_gap, run in groupby(paced([start, end], 8), is_open) if not is_gap)
