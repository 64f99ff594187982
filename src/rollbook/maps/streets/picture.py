"""The picture of a town: its streets over its ground and water, and then its roofs."""

from dataclasses import replace
from math import dist, pi

from rollbook.dice.randomness import face, seeded
from rollbook.maps.drawing import Icon, Mark, Tone
from rollbook.maps.paths.network import Leg, Network
from rollbook.maps.paths.picture import Picture, arrow
from rollbook.maps.paths.plane import around, inset, paced, step
from rollbook.maps.paths.sheet import labelled, written_on
from rollbook.maps.pen import Point, line, polygon
from rollbook.maps.stencil import Stencil
from rollbook.maps.streets import edges
from rollbook.maps.streets.buildings import place_marks
from rollbook.maps.streets.fabric import Fabric
from rollbook.maps.streets.plan import Plan, Scheme, Street
from rollbook.maps.streets.roofs import flat_roofs, pitched_roofs, treetops


class Town(Picture):
    def __init__(self, network: Network, scheme: Scheme, seed: str) -> None:
        self.seed, random = seed, seeded(f"streets ink {seed}")
        self.plan = plan = Plan(network, scheme, random)
        self.network, self.sheet = plan.network, plan.sheet
        self.distance, self.secret_tone = "100 feet", "ink"
        self.courses = {street.leg: paced(street.points, 16) for street in plan.streets}
        paving, crowns, secrets = Stencil(), Stencil(), Stencil()
        for street in plan.streets + plan.spurs:
            paving.take_along(paced(street.points, 16), street.width / 2 - 6)
            # A stencil is made of squares, whose corners would reach the houses on a slanting street.
            crowns.take_along(paced(street.points, 12), street.width / 2 * 0.7 - 6)
        for leg in (leg for leg in plan.network.legs if leg.is_secret):
            self.courses[leg] = _secret_course(plan, leg)
            secrets.take_along(self.courses[leg], 20)
        wet = edges.wet_ground(plan, plan.water) if plan.water else Stencil()
        walls = Stencil()
        walls.take_along(edges.wall_course(plan), 26)
        tip = step(plan.way_in.leg.start, network.entry, -150)
        walls.take(around(step(tip, network.entry, 26), 30))
        areas = {plot.middle: around(plot.middle, plot.reach) for plot in plan.plots.values()}
        built_on = Stencil(walls, secrets)
        for box in areas.values():
            built_on.take(box)
        self.corner = plan.sheet.clearest_corner(lambda box: 30 * built_on.share(box) + paving.share(box))
        walls.take(self.corner)
        for plot in plan.plots.values():
            walls.take_along(inset(plot.outline, 14), 12)
        numbers = {plot.middle: plan.network.numbers[site] for site, plot in plan.plots.items()}
        self.spots = labelled(
            replace(network, numbers=numbers),
            areas,
            paving,
            Stencil(wet, walls, secrets, crowns, self.badges()),
            plan.sheet,
        )
        self._open, self._hidden = Stencil(), Stencil(self.badges())
        for spot, wish in zip(self.spots, network.wishes, strict=True):
            for box in (*written_on(spot), *([spot.area] if wish.is_hidden else [])):
                (self._hidden if wish.is_hidden else self._open).take(box)
        self.fabric = Fabric(plan, crowns, random)
        spans = Stencil() if plan.water and plan.water.is_sea else paving
        water = edges.water_marks(plan, plan.water, Stencil(spans, walls), random) if plan.water else []
        self._below = _street_marks(plan, self.fabric.ground_marks(), water)
        self._above = edges.wall_marks(plan, paving) if plan.scheme.bounds == "walled" else []
        self._above += arrow(tip, network.entry + pi)

    def ground(self, for_players: bool) -> list[Mark]:
        cleared = self._open if for_players else Stencil(self._open, self._hidden)
        houses = [
            each
            for each in self.fabric.houses
            if not any(map(cleared.has, [*inset(each.outline, 7), each.at(0.5, 0.5)]))
        ]
        trees = treetops(tree for tree in self.fabric.trees if not cleared.touches(around(*tree)))
        roofs = flat_roofs(houses) if self.plan.scheme.is_modern else pitched_roofs(houses)
        return [*self._below, *trees, *roofs, *self._above]

    def signs(self) -> tuple[list[Point], list[Point]]:
        """A locked place has one lock, at its door, since the street runs on past it."""
        letters = [points[len(points) // 2] for leg, points in self.courses.items() if leg.is_secret]
        locks = []
        for site, plot in self.plan.plots.items():
            if self.network.wish_at(site).is_locked:
                doors = [step(plot.middle, plot.facing + turn * pi / 2, plot.radius + 28) for turn in (0, 2, 1, 3)]
                locks.append(max(doors, key=lambda door: min([150, *(dist(door, at) for at in letters)])))
        return letters, locks

    def place(self, site: Point) -> tuple[list[Mark], list[Icon]]:
        wish, number = self.network.wish_at(site), self.network.numbers[site]
        if self.plan.scheme.is_modern and wish.icon == "tower":
            wish = wish._replace(icon="", shape="round")  # it has no battlements
        return place_marks(self.plan.plots[site], wish, number + face(seeded(f"roofs {self.seed}"), 12))


def _secret_course(plan: Plan, leg: Leg) -> list[Point]:
    plots = [plan.plots[end] for end in leg[:2]]
    course = paced([plot.middle for plot in plots], 8)
    return [at for at in course if all(plot.gap_to(at) for plot in plots)] or course


def _street_marks(plan: Plan, ground: list[Mark], water: list[Mark]) -> list[Mark]:
    """All kerbs are inked before any paving, so that streets open into each other."""

    def paved(streets: list[Street], tone: Tone, more: float = 0) -> list[Mark]:
        widths = sorted({street.width for street in streets})
        paths = ["".join(line(street.points) for street in streets if street.width == width) for width in widths]
        return [Mark(path, tone, width + more) for path, width in zip(paths, widths, strict=True)]

    squares = "".join(polygon(plot.square) for plot in plan.plots.values() if plot.square)
    marks = [*ground, Mark(squares, width=8), *paved(plan.streets + plan.spurs, "ink", 8)]
    marks += [Mark(squares, "none", fill="paper"), *paved(plan.spurs, "paper"), *water, *paved(plan.streets, "paper")]
    if plan.scheme.is_modern:
        middles = (paced(street.points, 10)[9:-9] for street in plan.streets + plan.spurs)
        marks.append(Mark("".join(line([run[0], run[-1]]) for run in middles if run), "faint", 3, dashes=(20, 18)))
    return [*marks, edges.bridges(plan, plan.water)] if plan.water else marks
