"""Laying out a cave: each chamber is dug from an earlier one, and then loops and crawls join those that lie close."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import sin, tau
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.maps.caves import shapes
from rollbook.maps.caves.plan import NO_PLACE, ROCK, Chamber, Disc, Passage, Plan, Rock, between, bounds, turn
from rollbook.maps.layout import Way
from rollbook.maps.wishes import Wish

_FOR_A_LOOP = 5  # open places
_CRAWL = 17  # the radius of a secret way


class _Scheme(NamedTuple):
    """The character of a whole cave."""

    course: Callable[[float], complex]  # where it leads from the mouth, for shares of its chambers from 0 to 1
    longest: float  # passage
    waists: tuple[float, ...]  # the radii of passages
    river_chance: float
    cleft_chance: float = 0.1  # that a chamber is long and narrow
    has_great_cavern: bool = False


_SCHEMES = (
    _Scheme(lambda share: complex(1.5 * share, 0.42 * sin(share * tau)), 260, (40, 50, 66), 1),  # a winding river
    _Scheme(lambda share: 1.15 * share * turn(0.1 * sin(share * 14)), 300, (32, 36), 0.1, 0.8),  # branching fissures
    _Scheme(lambda share: 0.45, 190, (34, 44, 70), 0.2, has_great_cavern=True),
    _Scheme(lambda share: 0.52 * (1 - turn(min(share * 1.15, 0.9))), 240, (34, 44, 62), 0.25),  # a ring
    _Scheme(lambda share: 0.3 + 0.4 * share, 130, (36, 60, 80), 0.25),  # a honeycomb
    _Scheme(lambda share: 0.25 + share * 0.65 * turn(0.2 if share * 7 % 2 < 1 else -0.2), 340, (33, 42), 0.3),  # a fork
)


def dug(wishes: Sequence[Wish], seed: str) -> Plan:
    """Hidden places are dug last, so the rest of the cave leaves no room for them."""
    random = seeded(f"cave {seed}")
    scheme = pick(random, _SCHEMES)
    open_ones = [number for number, wish in enumerate(wishes, 1) if not wish.is_hidden]
    for _ in range(6):
        digger = _Digger(wishes, scheme, random)
        for position, number in enumerate(open_ones[1:], 1):
            digger.add(number, position / (len(open_ones) - 1))
        loops = 0 if len(open_ones) < _FOR_A_LOOP - 1 else 1 + int(len(open_ones) / 7 * random() + len(open_ones) / 16)
        if digger.join(loops, is_secret=False) or len(open_ones) < _FOR_A_LOOP:
            break
    for number, wish in enumerate(wishes, 1):
        if wish.is_hidden:
            digger.add(number, 1)
    if len(open_ones) == len(wishes) > _FOR_A_LOOP:
        digger.join(1 + len(wishes) // 18, is_secret=True)
    return digger.plan


class _Digger:
    def __init__(self, wishes: Sequence[Wish], scheme: _Scheme, random: RandomSource) -> None:
        self.wishes, self.scheme, self.random = wishes, scheme, random
        self.plan = Plan(
            turn(pick(random, (0, 0.25, 0.25, 0.5, 0.5, 0.75)) + between(random, -0.09, 0.09)),
            random() < scheme.river_chance,
        )
        self.span = 540 * len(wishes) ** 0.5
        self.grain = turn(random())  # of the rock, along which clefts open
        self.is_mirrored = random() < 0.5
        fit_to_be_great = (
            n
            for n, wish in enumerate(wishes[1:5], 2)
            if wish.size in ("", "large") and not (wish.is_locked or wish.is_hidden or wish.shape in shapes.WORKED)
        )
        self.great = next(fit_to_be_great, NO_PLACE) if scheme.has_great_cavern else NO_PLACE
        first = self.plan.chambers[1] = shapes.placed(self._shape(1), 0, self.grain)
        front = max(first.discs, key=lambda disc: (disc.middle / self.plan.outwards).real + disc.radius)
        mouth = Disc(front.middle + self.plan.outwards * (front.radius + between(random, 130, 200)), 0)
        self.plan.entrance = shapes.tunnel((front, mouth), (bool(first.masonry), False), 46, 0.04, random)
        self.rock = Rock(self.plan)
        self.box = bounds(disc.box() for _, disc in self.plan.discs())
        self.starts = [(1, disc) for disc in first.discs]  # from which more may be dug
        self.neighbours: dict[int, list[int]] = {number: [] for number in range(1, len(wishes) + 1)}

    def add(self, number: int, share: float) -> None:
        """Where nothing fits, the entrance is made longer. The ground before it is kept clear, so that ends in room."""
        shape, course = self._shape(number), complex(self.scheme.course(share))
        goal = (course.conjugate() if self.is_mirrored else course) * self.span * -self.plan.outwards
        if all(wish.is_locked for wish in self.wishes[max(0, number - 3) : number]) and not shape.wish.is_hidden:
            self._add_gallery()
        while not any(self._add_from(shape, goal, self.starts[-recent:]) for recent in (30, 30, 60, 0, 0)):
            mouth = self.plan.entrance[-1].middle
            more = [Disc(mouth + self.plan.outwards * 40 * step, 48) for step in range(1, 12)]
            self.plan.entrance += more
            self.rock.dig(1, more)
            self.starts += [(1, disc) for disc in more[::3]]

    def join(self, count: int, is_secret: bool) -> int:
        """Digs up to so many more ways, best where they save the longest walk. One dead end is left as it is."""
        chambers, made = self.plan.chambers, 0
        dead_ends = [number for number in chambers if number > 1 and len(self.neighbours[number]) == 1]
        spared = max(dead_ends, key=lambda number: (self.wishes[number - 1].is_locked, number), default=NO_PLACE)
        pairs = []
        for one, other in combinations([each for each in chambers.values() if each.number != spared], 2):
            is_barred = [one.wish.is_locked, other.wish.is_locked]
            if one.discs[0].gap(other.discs[0]) < 750 and not all(is_barred) and not (is_secret and any(is_barred)):
                ends = min(((a, b) for a in one.discs for b in other.discs), key=lambda pair: pair[0].gap(pair[1]))
                pairs.append((ends[0].gap(ends[1]) - 130 * self._walk(one.number, other.number), one, other, ends))
        for _, one, other, ends in sorted(pairs, key=lambda pair: pair[0])[: 12 * count]:
            if made == count or self._walk(one.number, other.number) < (3 if made else 2):
                continue
            way = Way(one.number, other.number, is_secret)
            passages = (self._passage(way, ends, other, bow) for bow in (0.07, -0.07, 0.17, -0.17))
            if passage := next(filter(None, passages), None):
                self._dig(passage)
                made += 1
        return made

    def _walk(self, one: int, other: int) -> int:
        """How many ways apart two places are, up to five."""
        reached = {one}
        for steps in range(1, 5):
            reached |= {neighbour for number in reached for neighbour in self.neighbours[number]}
            if other in reached:
                return steps
        return 5

    def _shape(self, number: int) -> Chamber:
        wish = self.wishes[number - 1]
        size = wish.size or pick(self.random, ("small", "small", "medium", "medium", "large"))
        is_cleft = self.random() < self.scheme.cleft_chance and number != self.great
        return shapes.chamber(number, wish, "vast" if number == self.great else size, is_cleft, self.random)

    def _add_from(self, shape: Chamber, goal: complex, starts: Sequence[tuple[int, Disc]]) -> bool:
        tries = sorted(self._tries(shape, goal, starts), key=lambda attempt: attempt[0])
        for _, parent, start, middle, facing in tries:
            chamber = shapes.placed(shape, middle, facing)
            if not self.rock.has_room(chamber.discs):
                continue
            way = Way(parent, shape.number, shape.wish.is_hidden)
            ends = start, min(chamber.discs, key=start.gap)
            if passage := self._passage(way, ends, chamber, between(self.random, -0.11, 0.11)):
                self.plan.chambers[shape.number] = chamber
                self.rock.dig(shape.number, chamber.discs)
                self._dig(passage)
                self.box = bounds([self.box, *(disc.box() for disc in chamber.discs)])
                if shape.wish.is_hidden or not shape.wish.is_locked:
                    self.starts += [(shape.number, disc) for disc in chamber.discs]
                return True
        return False

    def _tries(
        self, shape: Chamber, goal: complex, starts: Sequence[tuple[int, Disc]]
    ) -> Iterator[tuple[float, int, Disc, complex, complex]]:
        """Each is its cost, the place and the disc that it is dug from, its middle, and the way that it faces."""
        random, wish = self.random, shape.wish
        gap = ROCK + 10 + self.scheme.longest * random() ** 2
        gap = max(gap, 150) if wish.is_locked or wish.is_hidden else gap
        for _ in range(28):
            parent, start = pick(random, starts)
            heading, facing = turn(random()), self.grain * pick(random, (1, -1, turn(0.17), -turn(0.17)))
            reach = max(disc.radius - (disc.middle * facing / heading).real for disc in shape.discs)
            middle = start.middle + heading * (start.radius + gap + reach)
            box = bounds([self.box, Disc(middle, reach).box()])
            across, down = box.right - box.left, box.bottom - box.top
            cost = (across + down) * 0.45 + max(0, max(across, down) - 1.35 * min(across, down), 0) * 0.3
            if not wish.is_hidden:
                cost += abs(middle - goal) + (-400 if parent == self.great else 35 * min(8, shape.number - parent))
            yield cost, parent, start, middle, facing

    def _passage(self, way: Way, ends: tuple[Disc, Disc], other: Chamber, bow: float) -> Passage | None:
        """None if it would break into anything but its two chambers, or if a gate could not close it."""
        one = self.plan.chambers[way.one]
        is_gated = one.wish.is_locked or other.wish.is_locked
        waist = min(pick(self.random, self.scheme.waists), 0.75 * min(end.radius for end in ends))
        if is_gated or one.masonry or other.masonry:
            waist = 35
        are_worked = ends[0] in one.discs and bool(one.masonry), bool(other.masonry)
        discs = shapes.tunnel(ends, are_worked, _CRAWL if way.is_secret else waist, bow, self.random)
        if not self.rock.has_room((disc for disc in discs if min(map(disc.gap, ends)) > -disc.radius), way[:2]):
            return None
        both = [*one.discs, *other.discs, ends[0]]
        gaps = [min(map(disc.gap, both)) for disc in discs]
        if is_gated and max(gaps) < 10:
            return None
        return Passage(way, discs, gaps.index(max(gaps)))

    def _dig(self, passage: Passage) -> None:
        one, other, _ = passage.way
        self.plan.passages.append(passage)
        self.rock.dig(NO_PLACE, passage.discs)
        self.neighbours[one].append(other)
        self.neighbours[other].append(one)

    def _add_gallery(self) -> None:
        """Locked places lead nowhere, so a run of them needs more wall to open from."""
        for _ in range(40):
            place, start = pick(self.random, self.starts[-12:])
            end = Disc(start.middle + turn(self.random()) * (start.radius + 420), 0)
            discs = shapes.tunnel((start, end), (True, False), 46, 0.03, self.random)
            if self.rock.has_room(discs, [place]) and self.rock.has_room([Disc(end.middle, 200)]):
                self.plan.galleries += [(place, disc) for disc in discs]
                self.rock.dig(place, discs)
                self.starts += [(place, disc) for disc in discs[-7::2]]
                return
