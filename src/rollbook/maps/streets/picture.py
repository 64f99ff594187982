"""The picture of a town: its streets over its ground and water, and then its roofs."""

from math import pi

from rollbook.dice.randomness import seeded, shuffled
from rollbook.maps.drawing import Icon, Mark
from rollbook.maps.hexes.stencil import Stencil
from rollbook.maps.paths.network import Network
from rollbook.maps.paths.picture import Picture, arrow
from rollbook.maps.paths.plane import around, paced, step
from rollbook.maps.paths.sheet import labelled, written_on
from rollbook.maps.pen import Point, line, polygon
from rollbook.maps.streets import edges
from rollbook.maps.streets.fabric import Fabric
from rollbook.maps.streets.plan import Plan, Scheme
from rollbook.maps.streets.roofs import PLAIN_SHAPES, house_marks, place_marks, treetops


class Town(Picture):
    def __init__(self, network: Network, scheme: Scheme, seed: str) -> None:
        self.seed, random = seed, seeded(f"streets ink {seed}")
        self.plan = plan = Plan(network, scheme, random)
        self.network, self.sheet = plan.network, plan.sheet
        self.distance, self.secret_tone = "100 feet", "ink"
        self.courses = {street.leg: paced(street.points, 16) for street in plan.streets}
        paving, busy = Stencil(), Stencil()
        for street in plan.streets:
            paving.take_along(self.courses[street.leg], street.width / 2 - 6)
        for leg in (leg for leg in plan.network.legs if leg.is_secret):
            self.courses[leg] = paced([plan.plots[end].middle for end in leg[:2]], 8)
            busy.take_along(self.courses[leg], 24)
        busy, unbuilt = Stencil(busy, paving), Stencil(paving)
        areas = {site: around(plot.middle, plot.radius * 0.92) for site, plot in plan.plots.items()}
        self.spots = labelled(plan.network, areas, busy, plan.sheet)
        self._open, self._hidden = Stencil(), Stencil()
        for spot, wish in zip(self.spots, network.wishes, strict=True):
            for box in (spot.area, *written_on(spot)):
                (self._hidden if wish.is_hidden else self._open).take(box)
        self.corner = plan.sheet.clearest_corner(Stencil(busy, self._open, self._hidden).share)
        for canal in plan.canals:
            unbuilt.take_along(canal, edges.CANAL / 2 + 4)
        self.fabric = Fabric(plan, unbuilt, random)
        water = edges.water_marks(plan, plan.water, unbuilt, random) if plan.water else []
        self._below = self.fabric.ground_marks() + _street_marks(plan, water)
        self._above = edges.wall_marks(plan, paving) if scheme.bounds == "walled" else []
        self._above += arrow(step(plan.way_in.leg.start, network.entry, -150), network.entry + pi)

    def ground(self, for_players: bool) -> list[Mark]:
        cleared = self._open if for_players else Stencil(self._open, self._hidden)
        houses = house_marks(house for house in self.fabric.houses if not cleared.has(house.at(0.5, 0.5)))
        trees = treetops(tree for tree in self.fabric.trees if not cleared.has(tree[0]))
        return [*self._below, *houses, *trees, *self._above]

    def place(self, site: Point) -> tuple[list[Mark], list[Icon]]:
        plain = shuffled(seeded(f"roofs {self.seed}"), PLAIN_SHAPES)[self.network.numbers[site] % len(PLAIN_SHAPES)]
        return place_marks(self.plan.plots[site], self.network.wish_at(site), plain)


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
