"""What lies on a cave's floor: each place's number and furnishing, and then ledges, steps, stalagmites and scree."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.maps import pen
from rollbook.maps.caves import spans
from rollbook.maps.caves.floor import Floor
from rollbook.maps.caves.plan import Chamber, Disc, Passage, Plan, between, bounds, points, towards, turn
from rollbook.maps.drawing import Box, Icon, Mark, Spot
from rollbook.maps.furnishings import furnished
from rollbook.pictures.symbols import FURNISHINGS, STAND_INS

_STREWN = ("bones", "crystals", "mushrooms", "plants", "rubble")  # these spread beyond a chamber's heart
_STACKED = ("crates", "barrels")  # given more floor, these would line the walls of a room that is not there
_NATURAL = ("", "pool", "pillars")  # the cave itself makes these
_SPANS = {"web": spans.web, "chasm": spans.chasm}
_RAGGED = ("chasm", "web", "pit", "nest", "runes", "fountain")  # these leave the corners of their box empty


class Dressing:
    def __init__(self, plan: Plan, floor: Floor, number_size: float) -> None:
        self.floor, self.number_size = floor, number_size
        self.spots: list[Spot] = []
        self.icons: list[Icon] = []
        self._furniture: list[Mark] = []
        self._lines = self._hachures = self._stones = self._tips = self._grit = self._bushes = self._leaves = ""
        self._taken: list[Disc] = []
        laid = list(floor.pillars)
        for passage in floor.passages:
            self._taken = []
            self._dress_passage(passage, plan.is_gated(passage), seeded(f"passage {floor.seed} {passage.way}"))
            laid += self._taken
        for chamber in floor.chambers:
            heart = chamber.discs[0]
            self._taken = [disc for disc in laid if abs(disc.middle - heart.middle) < heart.radius * 3.2]
            already = len(self._taken)
            dress = self._dress_masonry if chamber.masonry else self._dress
            dress(chamber, seeded(f"dressing {floor.seed} {chamber.number}"))
            laid += self._taken[already:]
        if floor.chambers[0].number == 1:
            self._dress_outside(plan.entrance[-1].middle, plan.outwards, seeded(f"outside {floor.seed}"))

    def marks(self) -> list[Mark]:
        return [
            Mark(self._hachures, width=2.5),
            Mark(self._lines, width=4),
            Mark(self._grit, width=4.5),
            Mark(self._stones, width=3, fill="paper"),
            Mark(self._tips, width=1, fill="ink"),
            Mark(self._bushes, width=7),
            Mark(self._bushes, "none", fill="wash"),
            Mark(self._leaves, width=2.5),
            *self._furniture,
        ]

    def _dress_outside(self, mouth: complex, out: complex, random: RandomSource) -> None:
        """Bushes, grass and scree under the cliff, in a mix of its own."""
        self._taken = [
            Disc(mouth + out * 115, 50),
            *([Disc(mouth + out * (130 + 85j), 45)] if self.floor.stream else []),
        ]
        mix = pick(random, ((self._add_bush, self._add_grass), (self._add_scree,), (self._add_bush, self._add_scree)))
        for attempt in range(16):
            middle = mouth + out * complex(between(random, 60, 150), between(random, 60, 250) * (-1) ** attempt)
            mix[attempt // 2 % len(mix)](middle, between(random, 28, 50), random)

    def _dress(self, chamber: Chamber, random: RandomSource) -> None:
        heart, icon = chamber.discs[0], chamber.wish.icon
        span, under = _SPANS[icon](self.floor, chamber, self._is_free, random) if icon in _SPANS else ([], [])
        self._furniture += span
        self._taken += under
        number, stand = self._number_and_stand(chamber, needs_stand=icon not in _NATURAL and not span)
        self._taken.append(number)
        self.spots.append(Spot(chamber.number, heart.box(0.8), number.box()))
        if stand:
            self._furnish(chamber, icon, stand.box(1.08 if icon in _RAGGED else 0.88), number.box(0.9))
            self._taken.append(stand)
        for lobe in chamber.discs[1:] if icon in _STREWN else ():
            patches = (Disc(lobe.middle + towards(heart.middle, lobe.middle) * far, 46) for far in (50, 0, 25))
            if patch := next(filter(self._is_free, patches), None):
                self._furnish(chamber, icon, patch.box(), number.box())
                self._taken.append(patch)
        for lobe in (*[heart] * 10, *chamber.discs) if icon == "pillars" else ():
            self._add_stalagmites(lobe.middle, lobe.radius * 1.1, random, (31, 22))
        for _ in range(0 if icon == "chasm" else 3):
            self._add_ledge(chamber, random)
        add = pick(random, (self._add_scree, self._add_scree, self._add_stalagmites))
        for lobe in (*chamber.discs, heart):
            add(lobe.middle + turn(random()) * lobe.radius * 0.75, 34 + lobe.radius * 0.22, random)

    def _dress_masonry(self, chamber: Chamber, random: RandomSource) -> None:
        room, half = bounds(Disc(corner, 0).box() for corner in chamber.masonry), self.number_size / 2
        unasked = "rubble" if random() < 0.33 else "pillars"
        width, icon = room.right - room.left, chamber.wish.icon or unasked
        inset = {"square": 4, "apse": 28, "octagon": width * 0.14}[chamber.wish.shape]
        middle = complex(room.left + room.right, room.top + room.bottom) / 2
        is_among_pillars = icon == "pillars"
        number = Disc(middle if is_among_pillars else complex(middle.real, room.bottom - half - 6), half)
        self.spots.append(Spot(chamber.number, chamber.discs[0].box(0.62), number.box()))
        inner = Box(room.left + inset, room.top + inset, room.right - inset, room.bottom - inset)
        if icon == "web":
            inner = Box(inner.left - 16, inner.top - 16, inner.left + 150, inner.top + 150)
        doorways = [Disc(door, 105).box() for door in self.floor.doorways if icon not in ("pillars", "web")]
        self._furnish(chamber, icon, inner, number.box(0.6 if is_among_pillars else 0.9), doorways)

    def _furnish(self, chamber: Chamber, icon: str, area: Box, number: Box, doorways: Sequence[Box] = ()) -> None:
        if icon in FURNISHINGS:
            self._furniture += furnished(icon, area, [number, *doorways], f"{self.floor.seed} {round(area.left)}")
        else:
            bottom = min(area.bottom, number.top) if chamber.masonry else area.bottom
            size = min(110, (bottom - area.top) * 0.75)
            self.icons.append(
                Icon(STAND_INS.get(icon, icon), (area.left + area.right) / 2, (area.top + bottom) / 2, size)
            )

    def _stands(self, chamber: Chamber) -> Iterator[Disc]:
        """Clear floor for a furnishing: near the heart, and the largest first."""
        heart, most = chamber.discs[0], 100 if chamber.wish.icon in _STACKED else 160
        for share in (0.95, 0.8, 0.67, 0.55, 0.44, 0.35):
            radius = min(most, heart.radius) * share
            middles = [
                *Disc(heart.middle, heart.radius - radius + 8).rim(),
                *(lobe.middle for lobe in chamber.discs[1:]),
            ]
            yield from islice(
                filter(self._is_free, (Disc(middle, radius) for middle in middles)), 2 if share > 0.6 else 9
            )

    def _number_and_stand(self, chamber: Chamber, needs_stand: bool) -> tuple[Disc, Disc | None]:
        """The number is near the heart, and out of the ways in. Only if nowhere is dry does it lie on water."""
        heart, half = chamber.discs[0], self.number_size / 2
        rings = [Disc(disc.middle, max(0, disc.radius - half - 10) * far) for disc in chamber.discs for far in (0.5, 1)]
        doorways = [door for door in self.floor.doorways if abs(door - heart.middle) < heart.radius * 3]

        def cost(point: complex) -> float:
            return abs(point - heart.middle) + sum(2 * max(0, 130 - abs(point - door)) for door in doorways)

        places = [Disc(middle, half) for middle in sorted((at for ring in rings for at in ring.rim()), key=cost)]
        if not needs_stand:
            clear = chain(*(filter(test, places) for test in (self._is_free, self._has_dry_middle, self._is_on_floor)))
            return next(clear, places[0]), None
        overlap = 0.1 if chamber.wish.icon in (*_RAGGED, *_STREWN) else -0.12
        for is_clear in (self._is_free, self._has_dry_middle, self._is_on_floor):
            for stand in self._stands(chamber):
                apart = (place for place in places if place.gap(stand) > -stand.radius * overlap)
                if number := next(filter(is_clear, apart), None):
                    return number, stand
        number = max(filter(self.floor.hollow.has_room, places), key=heart.gap, default=places[0])
        return number, Disc(heart.middle, heart.radius * 0.5)

    def _is_on_floor(self, disc: Disc) -> bool:
        if not self.floor.hollow.has_room(disc):
            return False
        return all(abs(disc.middle - middle) > disc.radius + radius - 4 for middle, radius in self._taken)

    def _has_dry_middle(self, disc: Disc) -> bool:
        return self._is_free(Disc(disc.middle, disc.radius * 0.75))

    def _is_free(self, disc: Disc) -> bool:
        if not self._is_on_floor(disc) or self.floor.water.touches(disc):
            return False
        # A stream is narrow enough to slip between the points at which a large disc is tried.
        return disc.radius < 40 or all(abs(disc.middle - at) > disc.radius + 24 for at in self.floor.stream[::2])

    def _wall_to_wall(
        self, start: complex, along: complex, bend: float, waver: float, random: RandomSource
    ) -> list[complex]:
        """A line that ends in rock both ways, or nothing if it meets anything else."""
        halves = []
        for side in (-1, 1):
            point, heading, half = start, along * side, list[complex]()
            while self.floor.hollow.depth(point) > 0:
                is_blocked = any(abs(point - middle) < radius + 8 for middle, radius in self._taken)
                if is_blocked or len(half) > 30 or self.floor.water.depth(point) > 0:
                    return []
                heading *= turn(bend * side)
                point += heading * turn(between(random, -waver, waver)) * 11
                half.append(point)
            halves.append(half)
        return [*reversed(halves[0]), start, *halves[1]] if halves[0] else []

    def _add_ledge(self, chamber: Chamber, random: RandomSource) -> None:
        """A shelf across one side of a chamber, with hachures that run down from its lip."""
        heart, lobe = chamber.discs[0], pick(random, chamber.discs)
        up = turn(random()) if lobe == heart else towards(heart.middle, lobe.middle)
        far = between(random, 0.45, 0.65) if lobe == heart else between(random, -0.1, 0.3)
        lip = self._wall_to_wall(
            lobe.middle + up * lobe.radius * far, up * 1j, between(random, -0.012, 0.002), 0.09, random
        )
        if len(lip) < 11:
            return
        self._lines += pen.line(points(lip))
        for at, (before, point, after) in enumerate(zip(lip, lip[2:], lip[4:], strict=False)):
            foot = point + towards(before, after) * 1j * between(random, 1, 1.5) * (22 if at % 2 else 10)
            if self.floor.hollow.depth(foot) > 0 > self.floor.water.depth(foot):
                self._hachures += pen.line(points([point, foot]))
        self._taken += [Disc(point - up * 10, 20) for point in lip[::3]]

    def _dress_passage(self, passage: Passage, is_gated: bool, random: RandomSource) -> None:
        neck, along = passage.discs[passage.neck], passage.heading(passage.neck)
        if not is_gated and random() < 0.5:
            down = along * pick(random, (-1, 1))
            starts = (neck.middle + down * step * 17 for step in range(-2, pick(random, (2, 3))))
            treads = [self._wall_to_wall(start, down * 1j, 0.012, 0.02, random) for start in starts]
            treads = [tread for tread in treads if 0 < len(tread) < 16]
            self._lines += "".join(pen.curve(points(tread)) for tread in treads) if len(treads) > 2 else ""
        elif not is_gated:
            self._add_scree(neck.middle + along * 1j * neck.radius * 0.6, 45, random)
        self._taken.append(Disc(neck.middle, neck.radius + 15))

    def _add_scree(self, middle: complex, spread: float, random: RandomSource) -> None:
        for radius in (between(random, 12, 26), 13, 10, 8, 7, 6):
            stone = Disc(middle + turn(random()) * spread * random() * (1.2 - radius / 25), radius)
            if self._is_free(stone):
                self._taken.append(Disc(stone.middle, radius + 3))
                corners = [stone.middle + turn((corner + random() * 0.7) / 6) * radius for corner in range(6)]
                self._stones += pen.polygon(points(corners))
                if radius > 16:
                    self._leaves += pen.line(points([corners[0], (stone.middle * 2 + corners[1]) / 3, corners[3]]))
        for _ in range(6):
            speck = middle + turn(random()) * spread * random()
            if self.floor.hollow.depth(speck) > 5 and self.floor.water.depth(speck) < 0:
                self._grit += pen.line(points([speck]))

    def _add_stalagmites(
        self, middle: complex, spread: float, random: RandomSource, radii: Sequence[float] = (19, 14, 11, 9)
    ) -> None:
        """From above, each is a dark tip in a ring. A large one reaches the roof."""
        for radius in radii:
            spike = Disc(middle + turn(random()) * spread * random(), radius)
            if self._is_free(spike):
                self._taken.append(Disc(spike.middle, radius * 1.7))
                foot = [turn(step / 7) * radius * between(random, 0.8, 1.25) for step in range(7)]
                self._stones += pen.curve(points(spike.middle + way for way in foot), is_closed=True)
                self._tips += pen.polygon(points(spike.middle + way * (0.66 if radius > 20 else 0.36) for way in foot))

    def _add_bush(self, middle: complex, radius: float, random: RandomSource) -> None:
        if not self._is_free(Disc(middle, radius * 0.8)):
            return
        self._taken.append(Disc(middle, radius * 0.5))
        self._bushes += pen.circle(points([middle])[0], radius * 0.6)
        for step in range(8):
            way = turn((step + random() / 2) / 8) * radius * between(random, 0.5, 0.7)
            self._bushes += pen.circle(points([middle + way])[0], radius * between(random, 0.24, 0.4))
            if random() < 0.4:
                self._leaves += pen.curve(points(middle + way * pull for pull in (0.5 - 0.3j, 0.9, 0.5 + 0.3j)))

    def _add_grass(self, middle: complex, spread: float, random: RandomSource) -> None:
        if self._is_free(Disc(middle, 20)):
            for lean in (-1, 0, 1):
                foot = middle + lean * 6 + 8j
                self._hachures += pen.line(points([foot, foot + (lean / 2 - 1j) * spread * between(random, 0.3, 0.5)]))
