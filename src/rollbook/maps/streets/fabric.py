"""All of a town that is no place and no street: houses, yards, trees and fields."""

from math import dist, pi

from rollbook.dice.randomness import RandomSource
from rollbook.maps.drawing import Mark
from rollbook.maps.hexes.waters import between
from rollbook.maps.paths.plane import Shape, ahead, area, around, bearing, inset, middle_of, sides
from rollbook.maps.pen import Point, line, polygon
from rollbook.maps.stencil import Stencil
from rollbook.maps.streets.blocks import House, blocks, built, furrows, split
from rollbook.maps.streets.plan import Plan


class Fabric:
    def __init__(self, plan: Plan, paving: Stencil, random: RandomSource) -> None:
        self.plan, self.paving, self.random = plan, paving, random
        self.houses: list[House] = []
        self.trees: list[tuple[Point, float]] = []
        self.fields: list[Shape] = []
        self.yards: list[Shape] = []
        self.gardens: list[Shape] = []
        self._build()
        if plan.scheme.bounds != "quarter":
            self._farm_around()

    def _build(self) -> None:
        """Houses crowd the heart of the town, and give way to gardens and orchards further out."""
        plan = self.plan
        scale = 1.15 if plan.scheme.is_modern else 0.98
        grain = plan.network.entry if plan.scheme.pattern == "grid" else None
        for block in blocks(plan, self.random):
            middle = middle_of(block)
            far, nearest = min((dist(middle, site), site) for site in plan.plots)
            is_outlying = plan.scheme.bounds == "open" and far > 330
            is_leafy = far < 230 and plan.network.wish_at(nearest).terrain in ("forest", "farmland")
            if is_outlying and not self.paving.touches(around(middle, 110)):
                self._farm(block)
                continue
            self.yards.append(block)
            if is_leafy and self.random() < 0.4:
                self._plant(block, 2600)
                continue
            houses, yard = built(block, self.paving.has, grain, scale, self.random)
            self.houses += [house for house in houses if all(map(self._is_clear, house.outline))]
            if self.random() < 0.3 and 7000 < area(yard) < 20_000 and not plan.scheme.is_modern:
                self.gardens.append(inset(yard, 12))
            else:
                self._plant(inset(yard, 12), 2800)

    def _farm_around(self) -> None:
        country, clearance = self.plan.sheet.corners, 46 if self.plan.scheme.bounds == "walled" else 8
        for start, end in sides(self.plan.limits):
            outward = bearing(start, end) - pi / 2
            for piece in split(ahead(country, start, outward, clearance), 40_000, 0.1, self.random):
                self._farm(piece)
            country = ahead(country, start, outward + pi, -10)

    def ground_marks(self) -> list[Mark]:
        ploughed = "".join(line(furrow) for each in self.fields for furrow in furrows(each, 15))
        return [
            Mark("".join(map(polygon, self.fields)), width=2, dashes=(9, 7)),
            Mark(ploughed, "faint", 2),
            Mark("".join(map(polygon, self.yards)), "wash", 7, "wash"),
            Mark(
                "".join(line(row) for each in self.gardens if each for row in furrows(each, 14)),
                "faint",
                3,
                dashes=(4, 7),
            ),
        ]

    def _farm(self, land: Shape) -> None:
        use = self.random()
        if use < 0.5 and area(land) > 6000:
            self.fields.append(land)
        elif use < 0.8:
            self._plant(land, 4200, 28)

    def _plant(self, land: Shape, room: float, radius: float = 21) -> None:
        for _ in range(int(area(land) / room + 0.6)):
            start, end = sides(land)[int(self.random() * len(land))]
            at = between(middle_of(land), between(start, end, self.random()), 0.8 * self.random() ** 0.5)
            is_apart = all(dist(at, other) > radius * 1.2 for other, _ in self.trees[-12:])
            if is_apart and self._is_clear(at, radius + 8) and not self.paving.touches(around(at, radius + 14)):
                self.trees.append((at, radius * (0.8 + 0.5 * self.random())))

    def _is_clear(self, point: Point, margin: float = 2) -> bool:
        water = self.plan.water
        return not self.paving.has(point) and not (water and water.has(point, margin))
