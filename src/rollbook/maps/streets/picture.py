"""A laid-out town, and the putting together of its picture."""

from dataclasses import dataclass, field
from math import dist, pi

from rollbook.dice.randomness import RandomSource, seeded
from rollbook.maps.drawing import Drawing, Icon, Mark
from rollbook.maps.hexes.stencil import Stencil
from rollbook.maps.hexes.waters import between
from rollbook.maps.layout import Way
from rollbook.maps.paths.network import Network
from rollbook.maps.paths.plane import Shape, ahead, area, around, bearing, middle_of, paced, sides, step
from rollbook.maps.paths.sheet import arrow, cartouche, labelled, padlocks, secret_way
from rollbook.maps.pen import Point, line, polygon
from rollbook.maps.streets import edges
from rollbook.maps.streets.blocks import House, blocks, built, furrows, split
from rollbook.maps.streets.plan import Plan, Scheme
from rollbook.maps.streets.roofs import house_marks, place_marks, treetops


@dataclass
class Town:
    network: Network
    scheme: Scheme
    seed: str

    @property
    def ways(self) -> list[Way]:
        return self.network.ways

    def drawing(self, for_players: bool) -> Drawing:
        """The players' picture is made first, and the GM's is that with the secrets cleared and drawn in."""
        random = seeded(f"streets ink {self.seed}")
        plan = Plan(self.network, self.scheme, random)
        network, sheet = plan.network, plan.sheet
        paving = Stencil()
        for street in plan.streets:
            paving.take_along(paced(street.points, 16), street.width / 2 - 6)
        passages = [paced([plan.plots[end].middle for end in leg[:2]], 16) for leg in network.legs if leg.is_secret]
        busy = Stencil(paving)
        for points in passages:
            busy.take_along(points, 14)
        spots = labelled(
            network, {site: around(plot.middle, plot.radius * 0.92) for site, plot in plan.plots.items()}, busy, sheet
        )
        for spot in spots:
            for box in (spot.area, spot.number_box, spot.name_box or spot.area):
                busy.take(box)
        unbuilt = Stencil(paving)
        for canal in plan.canals:
            unbuilt.take_along(canal, edges.CANAL / 2 + 4)
        fabric = Fabric(plan, unbuilt, random)
        fabric.build()
        marks = fabric.ground_marks()
        hidden = [plot for site, plot in plan.plots.items() if network.wish_at(site).is_hidden and not for_players]

        def is_spared(point: Point) -> bool:
            return all(dist(point, plot.middle) > plot.radius + 22 for plot in hidden)

        marks += _street_marks(plan, edges.water_marks(plan, plan.water, unbuilt, random) if plan.water else [])
        marks += house_marks(house for house in fabric.houses if is_spared(house.at(0.5, 0.5)))
        marks += treetops(tree for tree in fabric.trees if is_spared(tree[0]))
        if plan.scheme.bounds == "walled":
            marks += edges.wall_marks(plan, paving)
        marks += arrow(step(plan.way_in.leg.start, network.entry, -140), network.entry + pi)
        scale, lettering = cartouche(sheet.clearest_corner(busy.share), "100 feet")
        icons: list[Icon] = []
        if for_players:
            spots = [spot for spot in spots if not network.wishes[spot.number - 1].is_hidden]
        else:
            for points in passages:
                dashes, letter = secret_way(points, "ink")
                marks += dashes
                lettering.append(letter)
            locks, icons = padlocks(network, {street.leg: paced(street.points, 8) for street in plan.streets}, 175)
            marks += locks
        places = network.places
        for spot in spots:
            plot, wish = plan.plots[places[spot.number - 1]], network.wishes[spot.number - 1]
            pictured, named = place_marks(plot, wish, seeded(f"place {self.seed} {spot.number}"))
            marks += [Mark("".join(mark.path for mark in pictured), "paper", 18), *pictured]
            icons += named
        marks += [*sheet.frame(), *scale]
        return Drawing(sheet.width, sheet.height, tuple(marks), tuple(spots), tuple(icons), tuple(lettering))


def _street_marks(plan: Plan, water: list[Mark]) -> list[Mark]:
    """All kerbs are inked before any paving, so that streets open into each other."""
    squares = "".join(polygon(plot.square) for plot in plan.plots.values())
    by_width: dict[float, str] = {}
    for street in plan.streets:
        by_width[street.width] = by_width.get(street.width, "") + line(street.points)
    kerbs = [Mark(path, width=width + 7) for width, path in by_width.items()]
    paving = [Mark(path, "paper", width) for width, path in by_width.items()]
    marks = [Mark(squares, width=7), *kerbs, Mark(squares, "none", fill="paper"), *water, *paving]
    return [*marks, edges.bridges(plan, plan.water)] if plan.water else marks


@dataclass
class Fabric:
    """All that is no place and no street: houses, yards, trees and fields."""

    plan: Plan
    unbuilt: Stencil
    random: RandomSource
    houses: list[House] = field(default_factory=list)
    trees: list[tuple[Point, float]] = field(default_factory=list)
    fields: list[Shape] = field(default_factory=list)
    yards: list[Shape] = field(default_factory=list)

    def build(self) -> None:
        plan = self.plan
        for block in blocks(plan, self.random):
            middle = middle_of(block)
            is_outlying = plan.scheme.bounds == "open" and min(dist(middle, site) for site in plan.plots) > 270
            if is_outlying and not self.unbuilt.touches(around(middle, 110)):
                self._farm(block)
            elif self.random() < 0.07:
                self.yards.append(block)
                self._plant(block, 2600)
            else:
                houses, yard = built(block, self.random)
                self.yards.append(block)
                self.houses += [house for house in houses if all(map(self._is_clear, house.outline))]
                self._plant(yard, 4000)
        country = plan.sheet.corners
        for start, end in sides(plan.limits) if plan.scheme.bounds != "quarter" else ():
            outward = bearing(start, end) - pi / 2
            for piece in split(
                ahead(country, start, outward, 46 if plan.scheme.bounds == "walled" else 8), 40_000, 0.1, self.random
            ):
                self._farm(piece)
            country = ahead(country, start, outward + pi, -10)

    def ground_marks(self) -> list[Mark]:
        ploughed = "".join(line(furrow) for each in self.fields for furrow in furrows(each, 15))
        return [
            Mark("".join(map(polygon, self.fields)), width=2, dashes=(9, 7)),
            Mark(ploughed, "faint", 2),
            Mark("".join(map(polygon, self.yards)), "wash", 7, "wash"),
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
            if self._is_clear(at, radius + 8) and not self.unbuilt.touches(around(at, radius)):
                self.trees.append((at, radius * (0.8 + 0.5 * self.random())))

    def _is_clear(self, point: Point, margin: float = 2) -> bool:
        water = self.plan.water
        return not self.unbuilt.has(point) and not (water and water.has(point, margin))
