"""What bounds a town: its water with the bridges, piers and boats, and its wall with the towers and gate."""

from collections.abc import Iterator
from itertools import groupby
from math import dist, hypot, pi

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Mark
from rollbook.maps.hexes.waters import shaken
from rollbook.maps.paths.plane import anywhere, around, bearing, paced, sides, step
from rollbook.maps.pen import Point, circle, curve, line, polygon
from rollbook.maps.scenery import scenery
from rollbook.maps.stencil import Stencil
from rollbook.maps.streets.plan import Plan, Water


def _stations(plan: Plan, water: Water) -> list[int]:
    reach = int(hypot(plan.sheet.width, plan.sheet.height))
    return [far for far in range(-reach, reach, 40) if plan.sheet.inset(water.at(far)) > -420]


def wet_ground(plan: Plan, water: Water) -> Stencil:
    """The river, or as much of the sea as lies near the town."""
    wet = Stencil()
    for out in range(24, int(min(water.width, 200)), 36):
        points = (water.at(far, out) for far in _stations(plan, water))
        wet.take_along((at for at in points if plan.sheet.inset(at) > 0), 30)
    return wet


def water_marks(plan: Plan, water: Water, taken: Stencil, random: RandomSource) -> list[Mark]:
    stations = _stations(plan, water)

    def contour(beyond: float) -> list[Point]:
        return [water.at(far, beyond) for far in stations]

    outs = (15, 38) if water.is_sea else (13, water.width - 13)
    marks = [Mark(polygon(contour(0) + contour(water.width)[::-1]), width=8, fill="faint")]
    marks.append(Mark("".join(line(contour(out)) for out in outs), "wash", 2))
    waves = []
    for far in stations[::3]:
        for out in range(130, 900, 110) if water.is_sea else [int(water.width / 2)]:
            at = shaken(water.at(far, out), 45 if water.is_sea else water.width / 2 - 46, random)
            if random() < 0.75 and plan.sheet.inset(at) > 40:
                waves += scenery("coast", at, 56, random)
    marks.append(Mark("".join(mark.path for mark in waves), "paper"))
    return marks + _moorings(plan, water, taken, random)


def _moorings(plan: Plan, water: Water, taken: Stencil, random: RandomSource) -> list[Mark]:
    """Piers with their boats: a cluster before each port, and one where a street comes down to the sea."""
    ports = [site for site in plan.exits if plan.network.wish_at(site).icon == "port"]
    roots = [
        (water.at(water.downstream(site) + aside, 0 if water.beyond(site) < 0 else water.width), 1.0)
        for site in ports
        for aside in (0, -130, 130)
        if water.is_beside(site)
    ]
    roots += [(spur.leg.end, anywhere(random, 0.6, 0.8)) for spur in plan.spurs if water.has(spur.leg.end, 5)]
    piers, hulls, planks, moored = "", "", "", Stencil(taken)
    for root, scale in roots:
        outward = water.outward(water.downstream(root)) + pi * (water.beyond(root) > water.width / 2)
        length = scale * anywhere(random, 130, 165) if water.is_sea else 36
        boat, heading, size = step(root, outward, length * 0.62, 46), outward, length * 0.42
        if not water.is_sea:
            boat, heading, size = step(root, outward, 64), outward + pi / 2, 48
        berth = around(boat, 44)
        if moored.touches(berth) or plan.sheet.inset(step(root, outward, length, 30)) < 60:
            continue
        moored.take(berth)
        piers += polygon(step(root, outward, *corner) for corner in ((-4, -13), (length, -13), (length, 13), (-4, 13)))
        planks += "".join(
            line(step(root, outward, out, aside) for aside in (-13, 13)) for out in range(8, int(length), 11)
        )
        pulls = ((1, 0), (1, 0), (0.4, 0.42), (-0.8, 0.34), (-0.85, 0), (-0.8, -0.34), (0.4, -0.42))
        hulls += curve([step(boat, heading, out * size, aside * size) for out, aside in pulls], True)
        for out in (-0.4, 0.15):
            planks += line(step(boat, heading, out * size, side * size / 3) for side in (-1, 1))
    return [Mark(piers + hulls, width=4, fill="paper"), Mark(planks, width=2)]


def bridges(plan: Plan, water: Water) -> Mark:
    parapets = ""
    for street in plan.streets:
        for is_wet, group in groupby(paced(street.points, 8), lambda at: water.has(at, 8)):
            span = list(group)
            for side in (-1, 1) if is_wet and len(span) > 4 else ():
                angle, half = bearing(span[0], span[-1]), side * (street.width / 2 + 2)
                flares = step(span[0], angle, -12, half + side * 10), step(span[-1], angle, 12, half + side * 10)
                parapets += line([flares[0], *(step(at, angle, 0, half) for at in (*span[:-1:4], span[-1])), flares[1]])
    return Mark(parapets, width=9)


def wall_course(plan: Plan) -> list[Point]:
    return paced(plan.limits + plan.limits[:1], 16) if plan.scheme.bounds == "walled" else []


def wall_marks(plan: Plan, streets: Stencil) -> list[Mark]:
    """It breaks for the water and the streets, and has a tower at every corner and every break."""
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
        if dist(start, end) > 1:
            yield from (list(run) for is_gap, run in groupby(paced([start, end], 8), is_open) if not is_gap)
