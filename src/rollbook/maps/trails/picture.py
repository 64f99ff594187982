"""A laid-out country, and the putting together of its picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.maps.drawing import Box, Drawing, Icon, Mark, Spot
from rollbook.maps.hexes.stencil import Stencil
from rollbook.maps.landmarks import landmark
from rollbook.maps.layout import Way
from rollbook.maps.paths.network import Leg, Network
from rollbook.maps.paths.plane import bearing, step
from rollbook.maps.paths.sheet import Sheet, arrow, cartouche, labelled, on_sheet, padlocks, secret_way, written_on
from rollbook.maps.pen import Point, circle
from rollbook.maps.scenery import stacked
from rollbook.maps.sketch import bold, dark, fine, inked, shaded, solid, stood
from rollbook.maps.trails import cover
from rollbook.maps.trails.roads import road_marks, winding
from rollbook.maps.trails.waters import Waters
from rollbook.maps.wishes import Wish
from rollbook.pictures.symbols import LANDMARKS, STAND_INS

_SIZES = {"small": 160, "large": 210}
_GROUND = bold("M-36 0L36 0") + fine("M-22 -6L-6 -6M8 -6L28 -6")
_MARKERS = (
    _GROUND
    + solid("M-4 0L-4 76 4 76 4 0Z")
    + dark("M-16 70L26 72 37 64 27 55 -16 54Z")
    + shaded("M16 47L-24 49 -35 41 -25 32 16 32Z"),
    _GROUND
    + solid("M-30 0L-27 16 -6 20 0 0ZM0 0L-3 18 24 19 31 0Z")
    + shaded("M-21 18L-17 35 14 38 21 19Z")
    + solid("M-13 36L-11 50 10 52 13 38Z")
    + dark("M-7 51L-3 64 5 63 7 52Z"),
    _GROUND
    + solid("M-3 0L-3 78 3 78 3 0Z")
    + dark("M3 76Q20 80 40 66 20 64 3 52Z")
    + shaded("M-20 0L-13 14 10 16 20 0Z"),
)


@dataclass
class Country:
    network: Network
    downhill: float  # toward the sea, if there is one
    seed: str

    @property
    def ways(self) -> list[Way]:
        return self.network.ways

    def drawing(self, for_players: bool) -> Drawing:
        """The players' picture is made first, and the GM's is that with the secrets cleared and drawn in."""
        random = seeded(f"trails ink {self.seed}")
        climate = cover.climate_for(self.network.wishes, random)
        has_sea = any(wish.terrain in ("coast", "island") for wish in self.network.wishes)
        has_sea = has_sea or (climate != cover.DRY and random() < 0.2)
        offing = [step(site, self.downhill, 130) for site in self.network.numbers if has_sea]
        network, sheet = on_sheet(self.network, 260, offing)
        courses = courses_of(network, sheet, random)
        plain = {leg: points for leg, points in courses.items() if not leg.is_secret}
        secret = [points for leg, points in courses.items() if leg.is_secret]
        ways, secrets, labels = Stencil(), Stencil(), Stencil()
        for leg, points in courses.items():
            (secrets if leg.is_secret else ways).take_along(points, 12)
        areas = {site: _area(site, network.wish_at(site)) for site in network.places}
        spots = labelled(network, areas, Stencil(ways, secrets), sheet)
        for spot in spots:
            for box in (spot.area, *written_on(spot)):
                (secrets if network.wishes[spot.number - 1].is_hidden else labels).take(box)
        crowd = Stencil(ways, secrets, labels)
        corner = sheet.clearest_corner(crowd.share)
        labels.take(corner)
        waters = Waters(network, sheet, ways, Stencil(labels, secrets), random)
        lakes = _hollows(network, sheet, random) if climate != cover.DRY else []
        waters.fill(self.downhill, has_sea, lakes, [at for points in plain.values() for at in points[::4]])
        waters.run(self.downhill, random() < 0.8)
        patches = cover.patches(network, sheet, climate, self.downhill, random)
        figures = list(cover.figures(patches, climate, waters, Stencil(ways, labels), random))
        if for_players:
            spots = [spot for spot in spots if not network.wishes[spot.number - 1].is_hidden]
        else:
            figures = [figure for figure in figures if not secrets.touches(cover.footprint(figure))]
        roads = [points for leg, points in plain.items() if _is_road(leg, network)]
        trails = [points for points in plain.values() if points not in roads]
        marks = [
            *waters.marks(climate == cover.DRY and not waters.wishing("river")),
            *stacked(figures),
            *road_marks(roads, trails, waters),
        ]
        way_in = next(iter(courses.values()))
        marks += arrow(way_in[8], bearing(way_in[4], way_in[8]))
        scale, lettering = cartouche(corner, pick(random, ("1 mile", "1 mile", "2 miles")))
        icons: list[Icon] = []
        if not for_players:
            for points in secret:
                dashes, letter = secret_way(points)
                marks += dashes
                lettering.append(letter)
            locks, icons = padlocks(network, courses, 160)
            marks += locks
        for spot in spots:
            pictured, named = self._landmark(spot)
            marks += pictured
            icons += named
        marks += [*scale, *sheet.frame()]
        return Drawing(sheet.width, sheet.height, tuple(marks), tuple(spots), tuple(icons), tuple(lettering))

    def _landmark(self, spot: Spot) -> tuple[list[Mark], list[Icon]]:
        wish, random = self.network.wishes[spot.number - 1], seeded(f"landmark {self.seed} {spot.number}")
        x, foot, size = (spot.area.left + spot.area.right) / 2, spot.area.bottom - 16, _size(wish)
        if wish.icon and wish.icon not in LANDMARKS:
            middle = x, (spot.area.top + spot.area.bottom) / 2
            rings = [Mark(circle(middle, 70), width=7, fill="paper"), Mark(circle(middle, 60), width=2)]
            return rings, [Icon(STAND_INS.get(wish.icon, wish.icon), *middle, 80)]
        if wish.icon:
            marks = landmark(wish.icon, (x, foot), size, random)
        else:
            marks = stood(inked(pick(random, _MARKERS), size, 5), (x, foot))
        return [Mark("".join(mark.path for mark in marks), "paper", 22), *marks], []


def courses_of(network: Network, sheet: Sheet, random: RandomSource) -> dict[Leg, list[Point]]:
    """The way in, and then every leg. Each stops short of the places at its ends."""
    first = network.places[0]
    courses = {}
    for leg in (Leg(sheet.edge_from(first, network.entry), first), *network.legs):
        points = winding(leg.start, leg.end, random)
        ends = [end for end in leg[:2] if end in network.numbers]
        courses[leg] = [at for at in points if all(dist(at, end) > 62 for end in ends)]
    return courses


def _size(wish: Wish) -> float:
    return _SIZES.get(wish.size, 186) if wish.icon in LANDMARKS else 160


def _area(site: Point, wish: Wish) -> Box:
    size = _size(wish)
    return Box(site[0] - size * 0.46, site[1] - size * 0.5, site[0] + size * 0.46, site[1] + size * 0.28 + 16)


def _is_road(leg: Leg, network: Network) -> bool:
    """Roads serve settlements and the first few places. The wilds have trails."""
    wishes = [network.wish_at(end) for end in leg[:2]]
    is_early = max(network.numbers.get(end, 0) for end in leg[:2]) <= len(network.wishes) / 3 + 1
    return is_early or wishes[1].icon in cover.SETTLED


def _hollows(network: Network, sheet: Sheet, random: RandomSource) -> Sequence[Point]:
    """The middles of lakes that nobody wished for, in the widest gaps between the places."""

    def room(at: Point) -> float:
        return min(sheet.inset(at) + 120, *(dist(at, site) for site in network.numbers))

    tries = [(random() * sheet.width, random() * sheet.height) for _ in range(40)]
    return [at for at in [max(tries, key=room)] if room(at) > 270 and random() < 0.6]
