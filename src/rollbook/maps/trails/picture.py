"""The picture of a country: its ways, its water and what grows on it, and its landmarks."""

from collections.abc import Sequence
from math import dist

from rollbook.dice.randomness import RandomSource, pick, seeded, shuffled
from rollbook.maps.drawing import Box, Icon, Mark
from rollbook.maps.landmarks import landmark
from rollbook.maps.paths.network import Leg, Network
from rollbook.maps.paths.picture import Picture, arrow
from rollbook.maps.paths.plane import around, bearing, step
from rollbook.maps.paths.sheet import Sheet, labelled, on_sheet, written_on
from rollbook.maps.pen import Point, circle
from rollbook.maps.scenery import Figure, scenery, stacked
from rollbook.maps.sketch import bold, dark, fine, inked, shaded, solid, stood
from rollbook.maps.stencil import Stencil
from rollbook.maps.trails import cover
from rollbook.maps.trails.roads import road_marks, winding
from rollbook.maps.trails.waters import Waters
from rollbook.maps.wishes import Wish
from rollbook.pictures.symbols import LANDMARKS, STAND_INS

_SIZES = {"small": 160, "large": 210}
_LOW = ("village", "stones", "mine", "cave", "farm", "dungeon")
_HIGH = ("tree", "mill", "city", "castle")
_GROUND = bold("M-36 0L36 0") + fine("M-22 -6L-6 -6M8 -6L28 -6")
# For places with no icon: a signpost, a cairn, a pennant, a waystone, a lantern and some boulders.
_MARKERS = (
    solid("M-4 0L-4 76 4 76 4 0Z")
    + dark("M-16 70L26 72 37 64 27 55 -16 54Z")
    + shaded("M16 47L-24 49 -35 41 -25 32 16 32Z"),
    solid("M-30 0L-27 16 -6 20 0 0ZM0 0L-3 18 24 19 31 0Z")
    + shaded("M-21 18L-17 35 14 38 21 19Z")
    + solid("M-13 36L-11 50 10 52 13 38Z")
    + dark("M-7 51L-3 64 5 63 7 52Z"),
    solid("M-3 0L-3 78 3 78 3 0Z") + dark("M3 76Q20 80 40 66 20 64 3 52Z") + shaded("M-20 0L-13 14 10 16 20 0Z"),
    solid("M-20 0L-19 46Q0 76 19 46L21 0Z") + dark("M9 58L19 46 21 0 11 0ZM-4 46L3 35 -4 24 -11 35Z"),
    dark("M-3 0L-3 46 3 46 3 0ZM-15 66L0 78 15 66Z")
    + solid("M-11 66L-8 46 8 46 11 66Z")
    + fine("M-19 56L-29 56M19 56L29 56M-17 46L-25 40M17 46L25 40")
    + shaded("M-16 0L-10 13 10 13 16 0Z"),
    solid("M-28 0L-24 34 -6 54 14 46 24 0Z")
    + dark("M14 46L24 0 8 0 10 26Z")
    + shaded("M12 0L18 18 32 20 39 0ZM-39 0L-34 13 -22 14 -16 0Z"),
)


class Country(Picture):
    """`downhill` is toward the sea, if there is one."""

    def __init__(self, network: Network, downhill: float, seed: str) -> None:
        self.seed, random = seed, seeded(f"trails ink {seed}")
        climate = cover.climate_for(network.wishes, random)
        is_dry = climate == cover.DRY
        has_sea = any(wish.terrain in ("coast", "island") for wish in network.wishes) or (not is_dry and random() < 0.2)
        offing = [step(site, downhill, 130) for site in network.numbers if has_sea]
        for site in (site for site in network.numbers if network.wish_at(site).terrain == "island"):
            offing += [step(site, downhill, 0, aside) for aside in (-130, 130)]
        self.network, self.sheet = network, sheet = on_sheet(network, 260, offing)
        self.courses = _courses(network, sheet, random)
        self.distance, self.secret_tone = pick(random, ("1 mile", "1 mile", "2 miles")), "faint"
        ways, labels, self._secrets = Stencil(), Stencil(), Stencil(self.badges())
        for leg, points in self.courses.items():
            (self._secrets if leg.is_secret else ways).take_along(points, 12)
        plain = {leg: points for leg, points in self.courses.items() if not leg.is_secret}
        self.waters = waters = Waters(network, sheet, Stencil(ways, self._secrets), random)
        lakes = [] if is_dry else _hollows(network, sheet, random)
        overland = [at for leg, points in plain.items() if not _is_ferry(leg, network) for at in points[::4]]
        waters.fill(downhill, has_sea, lakes, overland)
        areas = {site: _area(site, network.wish_at(site)) for site in network.places}
        self._harbours: dict[Point, Point] = {}
        afloat, built_on = Stencil(), Stencil(ways, self._secrets)
        for box in areas.values():
            built_on.take(box)
        for site in (site for site in areas if network.wish_at(site).icon == "port"):
            if berth := waters.harbour(site, Stencil(built_on, afloat)):
                self._harbours[site] = berth
                afloat.take(around(berth, 54))
        self.spots = labelled(
            network, areas, Stencil(waters.banks, waters.lakes), Stencil(ways, self._secrets, afloat), sheet
        )
        self._secrets = Stencil(self._secrets, afloat)
        for spot, wish in zip(self.spots, network.wishes, strict=True):
            for box in (spot.area, *written_on(spot)):
                (self._secrets if wish.is_hidden else labels).take(box)
        self.corner = sheet.clearest_corner(Stencil(ways, self._secrets, labels, waters.banks).share)
        labels.take(self.corner)
        way_in = next(iter(plain.values()))
        labels.take(around(way_in[6], 40))
        has_main = not is_dry and random() < 0.9
        waters.run(downhill, list(self.courses.values()), Stencil(labels, self._secrets), has_main)
        patches = cover.patches(network, sheet, climate, downhill, random)
        self._figures = list(cover.figures(patches, climate, waters, Stencil(ways, labels), random))
        self._water = waters.marks()
        roads = [points for leg, points in plain.items() if _is_road(leg, network)]
        self._ways = road_marks(roads, [points for points in plain.values() if points not in roads], waters)
        self._ways += arrow(way_in[8], bearing(way_in[4], way_in[8]))

    def ground(self, for_players: bool) -> list[Mark]:
        figures = [each for each in self._figures if for_players or not self._secrets.touches(cover.footprint(each))]
        for site, (x, y) in self._harbours.items():
            if not (for_players and self.network.wish_at(site).is_hidden):
                figures.append(Figure((x, y + 40), 112, scenery("sail", (x, y + 40), 112, seeded(self.seed))))
        return [*self._water, *stacked(figures), *self._ways]

    def signs(self) -> tuple[list[Point], list[Point]]:
        """A locked place has one lock, at its foot on the side that is clearer of ways."""
        letters = [points[len(points) // 2] for leg, points in self.courses.items() if leg.is_secret]
        locks = []
        for site in (site for site in self.network.places if self.network.wish_at(site).is_locked):
            left, top, right, bottom = _area(site, self.network.wish_at(site))
            ways = [at for leg, points in self.courses.items() if site in leg for at in points]
            corners = [(x, y) for y in (bottom - 34, top + 24) for x in (right + 26, left - 26)]
            locks.append(max(corners, key=lambda corner: min([64, *(dist(corner, at) for at in ways)])))
        return letters, locks

    def place(self, site: Point) -> tuple[list[Mark], list[Icon]]:
        wish, number = self.network.wish_at(site), self.network.numbers[site]
        foot = site[0], _area(site, wish).bottom - 16
        random = seeded(f"landmark {self.seed} {number}")
        if wish.icon in LANDMARKS:
            # A port's own picture has water in it, which would lie on dry land.
            return landmark("town" if wish.icon == "port" else wish.icon, foot, _size(wish), random), []
        if wish.icon:
            rings = [Mark(circle(site, 66), width=7, fill="paper"), Mark(circle(site, 56), width=2)]
            return rings, [Icon(STAND_INS.get(wish.icon, wish.icon), *site, 76)]
        markers = shuffled(seeded(f"markers {self.seed}"), _MARKERS)
        return stood(inked(_GROUND + markers[number % len(markers)], _size(wish), 5), foot), []


def _courses(network: Network, sheet: Sheet, random: RandomSource) -> dict[Leg, list[Point]]:
    """Each stops short of the places at its ends."""
    first = network.places[0]
    courses = {}
    for leg in (Leg(sheet.edge_from(first, network.entry), first), *network.legs):
        points = winding(leg.start, leg.end, _is_ferry(leg, network), random)
        ends = [end for end in leg[:2] if end in network.numbers]
        courses[leg] = [at for at in points if all(dist(at, end) > 62 for end in ends)]
    return courses


def _is_ferry(leg: Leg, network: Network) -> bool:
    return any(network.wish_at(end).terrain == "island" for end in leg[:2])


def _size(wish: Wish) -> float:
    return _SIZES.get(wish.size, 186) if wish.icon in LANDMARKS else 160


def _area(site: Point, wish: Wish) -> Box:
    size = _size(wish)
    is_tall = wish.icon in ("", "tower", "lighthouse", "mast")
    half, up = (size * 0.36, size * 0.6) if is_tall else (size * 0.5, size * 0.52)
    if wish.icon in _LOW:
        up = size * 0.38
    elif wish.icon in _HIGH:
        up = size * 0.62
    return Box(site[0] - half, site[1] - up, site[0] + half, site[1] + size * 0.28 + 16)


def _is_road(leg: Leg, network: Network) -> bool:
    """Roads serve settlements and the first few places. The wilds have trails."""
    wishes = [network.wish_at(end) for end in leg[:2]]
    is_early = max(network.numbers.get(end, 0) for end in leg[:2]) <= len(network.wishes) / 3 + 1
    return (is_early or wishes[1].icon in cover.SETTLED) and not _is_ferry(leg, network)


def _hollows(network: Network, sheet: Sheet, random: RandomSource) -> Sequence[Point]:
    """The middles of lakes that nobody wished for, in the widest gaps between the places."""

    def room(at: Point) -> float:
        return min(sheet.inset(at) + 120, *(dist(at, site) for site in network.numbers))

    tries = [(random() * sheet.width, random() * sheet.height) for _ in range(40)]
    return [at for at in [max(tries, key=room)] if room(at) > 270 and random() < 0.6]
