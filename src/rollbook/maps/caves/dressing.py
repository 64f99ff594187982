"""What lies on a cave's floor: each place's number and furnishing, and then ledges, steps, stalagmites and scree."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.maps import pen
from rollbook.maps.caves.floor import Floor
from rollbook.maps.caves.plan import Chamber, Disc, Passage, Plan, between, bounds, towards, turn
from rollbook.maps.drawing import Box, Icon, Mark, Spot
from rollbook.maps.furnishings import furnished
from rollbook.maps.pen import Point
from rollbook.pictures.symbols import FURNISHINGS, STAND_INS

_STREWN = ("bones", "crystals", "mushrooms", "plants", "rubble")  # these spread beyond a chamber's heart


def points(line: Iterable[complex]) -> list[Point]:
    return [(point.real, point.imag) for point in line]


class Dressing:
    def __init__(self, floor: Floor, number_size: float) -> None:
        self.floor, self.number_size = floor, number_size
        self.spots: list[Spot] = []
        self.icons: list[Icon] = []
        self.furniture: list[Mark] = []
        self._lines, self._hachures, self._stones, self._grit = "", "", "", ""
        self._taken: list[Disc] = []
        for chamber in floor.chambers:
            self._dress(chamber, seeded(f"dressing {floor.seed} {chamber.number}"))
        for passage in floor.passages:
            self._dress_passage(passage, seeded(f"passage {floor.seed} {passage.way}"))

    def marks(self) -> list[Mark]:
        return [
            Mark(self._hachures, width=2.5),
            Mark(self._lines, width=4),
            Mark(self._grit, width=4.5),
            Mark(self._stones, width=3, fill="paper"),
            *self.furniture,
        ]

    def add_outside(self, plan: Plan) -> None:
        """Scree under the cliff, bushes and grass."""
        random, mouth, out = seeded(f"outside {self.floor.seed}"), plan.entrance[-1].middle, plan.outwards
        self._taken = []
        for side in (-1, 1):
            for _ in range(5):
                bush = Disc(
                    mouth + out * complex(between(random, 70, 150), side * between(random, 110, 270)),
                    between(random, 24, 46),
                )
                if self._is_free(bush):
                    self._taken.append(bush)
                    self._add_bush(bush, random)
            self._add_scree(mouth + out * complex(60, side * 110), 70, random)

    def _dress(self, chamber: Chamber, random: RandomSource) -> None:
        heart, icon = chamber.discs[0], chamber.wish.icon
        self._taken = [pillar for pillar in self.floor.taken if pillar.gap(heart) < heart.radius]
        if chamber.masonry:
            self._dress_masonry(chamber)
            return
        has_thing = icon not in ("", "pool")
        stand = self._stand(chamber) if has_thing else None
        number = self._number(chamber, stand)
        self._taken.append(number)
        self.spots.append(Spot(chamber.number, heart.box(0.8), number.box()))
        if stand:
            self._furnish(chamber, stand.box(0.86), [number.box()])
            self._taken.append(stand)
        for lobe in chamber.discs[1:] if icon in _STREWN else ():
            if self._is_free(patch := Disc(lobe.middle, lobe.radius * 0.62)) and patch.radius > 40:
                self._furnish(chamber, patch.box(), [])
                self._taken.append(patch)
        for _ in range(2 if icon else 4):
            self._add_ledge(chamber, random)
        for lobe in (*chamber.discs, heart, heart):
            add = pick(random, (self._add_scree, self._add_scree, self._add_stalagmites))
            add(lobe.middle + turn(random()) * lobe.radius * 0.72, 30 + lobe.radius * 0.25, random)

    def _dress_masonry(self, chamber: Chamber) -> None:
        heart, shape, half = chamber.discs[0], chamber.wish.shape, self.number_size / 2
        room = bounds(Disc(corner, 0).box() for corner in chamber.masonry)
        inset = {"square": 4, "apse": 28, "octagon": (room.right - room.left) * 0.14}.get(
            shape, (room.right - room.left) / 2 - 85
        )
        inner = Box(room.left + inset, room.top + inset, room.right - inset, room.bottom - inset)
        middle = complex(room.left + room.right, room.top + room.bottom) / 2
        if chamber.wish.icon:
            middle = complex(middle.real, room.bottom - half - 10)
        number = Disc(middle, half).box()
        self.spots.append(Spot(chamber.number, heart.box(0.62), number))
        if chamber.wish.icon:
            self._furnish(chamber, inner, [number])

    def _furnish(self, chamber: Chamber, area: Box, keep_clear: Sequence[Box]) -> None:
        icon = chamber.wish.icon
        if icon in FURNISHINGS:
            self.furniture += furnished(icon, area, keep_clear, f"{self.floor.seed} {area}")
        else:
            x, y = (area.left + area.right) / 2, (area.top + area.bottom) / 2
            self.icons.append(
                Icon(
                    STAND_INS.get(icon, icon),
                    x,
                    y - 20 * bool(chamber.masonry),
                    min(100, (area.right - area.left) * 0.65),
                )
            )

    def _stand(self, chamber: Chamber) -> Disc:
        """The largest clear floor near the heart. It gives way if the number has nowhere else to go."""
        heart = chamber.discs[0]
        if len(chamber.discs) == 1:
            self._taken.append(
                Disc(heart.middle + (heart.radius - self.number_size * 0.8) * turn(0.375), self.number_size * 0.3)
            )
        for share in (0.88, 0.76, 0.64, 0.52, 0.4):
            for aside in (0, *(turn(step / 8) * (1 - share) for step in range(8))):
                stand = Disc(heart.middle + aside * heart.radius, min(150, heart.radius * share))
                if self._is_free(stand):
                    return stand
        return Disc(heart.middle, heart.radius / 2)

    def _number(self, chamber: Chamber, stand: Disc | None) -> Disc:
        """The best place in the chamber: clear of rock first, then of the furnishing, then of water."""
        heart, half = chamber.discs[0], self.number_size / 2
        nearby = [
            disc.middle + turn(step / 6) * max(0, disc.radius - half - 22) * far
            for disc in chamber.discs
            for far in (0.5, 1)
            for step in range(6)
        ]
        middles = [heart.middle, *sorted(nearby, key=lambda middle: abs(middle - heart.middle))]
        clear = [
            Disc(middle, half + 4)
            for middle in middles
            if not stand or abs(middle - stand.middle) > stand.radius * 0.9 + half
        ]
        best = next(filter(self._is_free, clear), None) or next(filter(self.floor.hollow.has_room, clear), None)
        return Disc(best.middle if best else heart.middle + 1j * (heart.radius - half - 24), half)

    def _is_free(self, disc: Disc) -> bool:
        is_apart = all(disc.gap(other) > -4 for other in self._taken)
        return is_apart and self.floor.hollow.has_room(disc) and self.floor.is_dry(disc)

    def _wall_to_wall(self, start: complex, along: complex, bend: float, random: RandomSource) -> list[complex]:
        """A wavering line, or nothing if it meets something other than rock."""
        halves = []
        for side in (-1, 1):
            point, heading, half = start, along * side, list[complex]()
            while self.floor.hollow.depth(point) > 0:
                if (
                    len(half) > 30
                    or self.floor.water.depth(point) > 0
                    or any(abs(point - middle) < radius + 10 for middle, radius in self._taken)
                ):
                    return []
                heading *= turn(bend * side)
                point += heading * turn(between(random, -0.09, 0.09)) * 11
                half.append(point)
            halves.append(half)
        return [*reversed(halves[0]), start, *halves[1]] if halves[0] else []

    def _add_ledge(self, chamber: Chamber, random: RandomSource) -> None:
        """A shelf across one side of a chamber, with hachures that run down from its lip."""
        heart, lobe = chamber.discs[0], pick(random, chamber.discs)
        up = turn(random()) if lobe == heart else towards(heart.middle, lobe.middle)
        start = lobe.middle + up * lobe.radius * (
            between(random, 0.45, 0.65) if lobe == heart else between(random, -0.1, 0.3)
        )
        lip = self._wall_to_wall(start, up * 1j, between(random, -0.012, 0.002), random)
        if len(lip) < 10:
            return
        self._lines += pen.line(points(lip))
        for at, (before, point, after) in enumerate(zip(lip, lip[2:], lip[4:], strict=False)):
            foot = point + towards(before, after) * 1j * (between(random, 20, 32) if at % 2 else between(random, 9, 16))
            if self._is_free(Disc(foot, 1)):
                self._hachures += pen.line(points([point, foot]))
        self._taken += [Disc(point - up * 10, 16) for point in lip[::3]]

    def _dress_passage(self, passage: Passage, random: RandomSource) -> None:
        discs, neck = passage.discs, passage.discs[passage.neck]
        along = towards(discs[max(0, passage.neck - 1)].middle, discs[min(len(discs) - 1, passage.neck + 1)].middle)
        self._taken = [
            Disc(complex(box.left + box.right, box.top + box.bottom) / 2, self.number_size / 2)
            for _, _, box, *_ in self.spots
            if box.overlaps(neck.box(4))
        ]
        is_gated = any(chamber.wish.is_locked and chamber.number in passage.way[:2] for chamber in self.floor.chambers)
        if random() < 0.5 and not is_gated:
            for step in range(-2, pick(random, (1, 2, 3))):
                tread = self._wall_to_wall(neck.middle + along * step * 19, along * 1j, 0.014, random)
                self._lines += pen.curve(points(tread)) if len(tread) < 20 else ""
        else:
            disc = pick(random, discs[len(discs) // 3 : 2 * len(discs) // 3 + 1])
            self._add_scree(disc.middle + along * 1j * disc.radius * 0.6, 40, random)

    def _add_scree(self, middle: complex, spread: float, random: RandomSource) -> None:
        for radius in (between(random, 10, 22), 12, 9, 7, 6):
            stone = Disc(middle + turn(random()) * spread * random() * (1 - radius / 30), radius)
            if self._is_free(stone):
                self._taken.append(Disc(stone.middle, radius + 3))
                self._stones += pen.polygon(
                    points(stone.middle + turn((corner + random() * 0.7) / 5) * radius for corner in range(5))
                )
        for _ in range(7):
            speck = middle + turn(random()) * spread * random()
            if self.floor.hollow.depth(speck) > 5 and self.floor.water.depth(speck) < 0:
                self._grit += pen.line(points([speck]))

    def _add_stalagmites(self, middle: complex, spread: float, random: RandomSource) -> None:
        for radius in (16, 13, 10, 8):
            spike = Disc(middle + turn(random()) * spread * random(), radius)
            if self._is_free(spike):
                self._taken.append(Disc(spike.middle, radius + 6))
                self._stones += pen.curve(
                    points(
                        spike.middle + turn(corner / 6) * radius * between(random, 0.85, 1.25) for corner in range(6)
                    ),
                    is_closed=True,
                )
                self.furniture.append(Mark(pen.circle(points([spike.middle])[0], radius / 4), width=1, fill="ink"))

    def _add_bush(self, bush: Disc, random: RandomSource) -> None:
        rim = [bush.middle + turn(step / 9) * bush.radius * between(random, 0.7, 0.9) for step in range(9)]
        pulls = [
            pull
            for one, other in pairwise([*rim, rim[0]])
            for pull in (one, one, bush.middle + ((one + other) / 2 - bush.middle) * 1.55)
        ]
        self.furniture.append(Mark(pen.curve(points(pulls), is_closed=True), width=3.5, fill="wash"))
        self.furniture.append(
            Mark(pen.curve(points(bush.middle + (point - bush.middle) * 0.5 for point in rim[:4])), width=2.5)
        )
