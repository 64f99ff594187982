"""Where each place's name, number and padlock stand: on whichever side of its landmark hides least."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from rollbook.maps.drawing import Anchor, Box, Spot
from rollbook.maps.hexes.grid import Corner, Hex, hexes_at, neighbours, point, reference, side_between, steps, within
from rollbook.maps.hexes.routes import Network
from rollbook.maps.hexes.waters import STANDING_BACK, between
from rollbook.maps.pen import Point, halfway
from rollbook.maps.stencil import Stencil

_PADLOCKS = ((62, -48), (-62, -48), (80, 16), (-80, 16))
_OFFSHORE = 42  # how much further out an island's name stands, so that it lies on the water


class Labels:
    """The room under a landmark and at its shoulders is its own, so every place has somewhere for its words."""

    def __init__(self, network: Network, count: int) -> None:
        self.network, self.grid = network, network.land.grid
        width, height = self.grid.width, self.grid.height
        # The limits keep a name clear of the number of a place that is two hexes away, the least that can be.
        self._radius = min(44 if count <= 15 else 32, max(width, height) / 56 + 0.5)
        self._high = 2.2 * min(32, max(24, width / 64, height / 66))
        self._reach = min(self._high * 1.8, 171 - self._radius)
        self.spots: dict[int, Spot] = {}
        self.padlocks: dict[int, Point] = {}
        self._placed: list[Box] = []

    def has_room(self, hex_: Hex) -> bool:
        return not any(map(self._own(hex_).overlaps, self._placed))

    def add(self, numbers: Iterable[int], plate: Box) -> None:
        """Ways that are made later keep away from these labels. `plate` is where the compass is."""
        ways, waters = self._ways(), self._waters()

        def hiding(box: Box) -> float:
            return 6 * ways.share(box) + 5 * waters.share(box)

        for number in numbers:
            hex_ = self.network.sites[number]
            x, y = point(hex_)
            near = [each for each in self.network.number_at if 0 < steps(each, hex_) < 5]
            taken = [plate, *map(self._own, near), *(box for box in self._placed if abs(box.top - y) < 300)]
            # A name that ends beside another place's number would be read as that place's.
            aloof = [Box(left - 44, top - 14, right + 44, bottom + 14) for left, top, right, bottom in taken]
            usual, *others = self._name_boxes(hex_)
            choices = sorted([usual, *others], key=lambda each: each[0] + hiding(each[1]) + each[1].overlaps(plate))
            _, name, anchor = next(each for each in choices if each is usual or self._fits(each[1], aloof))
            shoulders, further = self._number_boxes(x, y)
            discs = [*shoulders, *(box for box in further if self._fits(box, aloof))]
            disc = min(discs, key=lambda box: hiding(box) + 99 * box.overlaps(name) + box.overlaps(plate))
            locks = [_around(x + across, y + down, 24) for across, down in _PADLOCKS]
            lock = min(locks, key=lambda box: hiding(box) + 9 * box.overlaps(disc) + 5 * box.overlaps(name))
            self.spots[number] = Spot(number, Box(x - 66, y - 70, x + 66, y + 48), disc, name, anchor, reference(hex_))
            self.padlocks[number] = halfway(lock[:2], lock[2:])
            self._placed += [name, disc]
            for each, _ in within(hex_, 2):
                middle = _around(*point(each), 34)
                self.network.deter([each], 5 * middle.overlaps(name) + 3 * middle.overlaps(disc))

    def _own(self, hex_: Hex) -> Box:
        (x, y), reach = point(hex_), max(self._reach, 68 + self._radius)
        return Box(x - reach, y - 78, x + reach, y + 52 + self._high)

    def _fits(self, box: Box, taken: Sequence[Box]) -> bool:
        margin = min(box.left, box.top, self.grid.width - box.right, self.grid.height - box.bottom)
        return margin > 18 and not any(map(box.overlaps, taken))

    def _number_boxes(self, x: float, y: float) -> tuple[list[Box], list[Box]]:
        """Those in the place's own room, and the others. No name covers both of the first."""
        radius = self._radius
        shoulders = [_around(x + across, y - min(78 - radius, 42), radius) for across in (-68, 68)]
        beside = [_around(x + across, y + 6, radius) for across in (-60 - radius, 60 + radius)]
        return shoulders, beside

    def _name_boxes(self, hex_: Hex) -> list[tuple[float, Box, Anchor]]:
        """Each with how much it is disliked. The first is in the place's own room."""
        (x, y), wide = point(hex_), 2 * self._reach
        out = _OFFSHORE * (self.network.land.cover[hex_] == "island")
        corners: list[tuple[float, float, float, Anchor]] = [
            (out / 40, -wide / 2, 52, "middle"),
            (0, -wide / 2, 52 + out, "middle"),
            (0.18, -24, 52 + out, "start"),
            (0.18, 24 - wide, 52 + out, "end"),
            (0.1, 68 + out, -22, "start"),
            (0.1, -68 - out - wide, -22, "end"),
            (0.2, 68 + out, -54, "start"),
            (0.2, -68 - out - wide, -54, "end"),
        ]
        return [
            (dislike, Box(x + left, y + top, x + left + wide, y + top + self._high), anchor)
            for dislike, left, top, anchor in corners
        ]

    def _ways(self) -> Stencil:
        found = Stencil()
        for hexes in (self.network.entrance, *(route.hexes for route in self.network.routes)):
            middles = [halfway(point(one), point(other)) for one, other in pairwise(hexes)]
            for one, other in pairwise([point(hexes[0]), *middles, point(hexes[-1])]):
                found.take_along((between(one, other, step / 4) for step in range(4)), 15)
        return found

    def _waters(self) -> Stencil:
        """The rivers and shores that are near a place."""
        found, land = Stencil(), self.network.land
        reaches = {site: 2 if land.cover[site] == "island" else 1 for site in self.network.number_at}
        for hex_ in {each for site, reach in reaches.items() for each, _ in within(site, reach)}:
            for other in neighbours(hex_):
                if land.is_water(hex_) != land.is_water(other) or (hex_, other) in self.network.crossings:
                    one_end, other_end = map(self._bend, side_between(hex_, other))
                    found.take_along((between(one_end, other_end, share) for share in (0.2, 0.5, 0.8)), 18)
        return found

    def _bend(self, corner: Corner) -> Point:
        """Water stands back from a place."""
        for hex_ in hexes_at(corner):
            if hex_ in self.network.number_at:
                return between(point(hex_), point(corner), STANDING_BACK)
        return point(corner)


def _around(x: float, y: float, half: float) -> Box:
    return Box(x - half, y - half, x + half, y + half)
