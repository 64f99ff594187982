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


_RIVER = _Scheme(lambda share: complex(1.1 * share, 0.36 * sin(share * tau)), 240, (36, 44), 1, 0)
_FISSURES = _Scheme(lambda share: 0.15 + 0.7 * share * turn(0.12 * sin(share * 14)), 240, (29, 33), 0, 0.75)
_CAVERN = _Scheme(lambda share: 0.45, 200, (31, 36, 52), 0.2, has_great_cavern=True)
_RING = _Scheme(lambda share: 0.46 * (1 - turn(min(share * 1.15, 0.9))), 220, (31, 36, 48), 0.15)
_HONEYCOMB = _Scheme(lambda share: 0.3 + 0.3 * share, 110, (31, 36, 50), 0.15)
_FORK = _Scheme(lambda share: 0.25 + share * 0.5 * turn(0.2 if share * 7 % 2 < 1 else -0.2), 240, (30, 36), 0.2)


def dug(wishes: Sequence[Wish], seed: str) -> Plan:
    """Hidden places are dug last, so the rest of the cave leaves no room for them."""
    random = seeded(f"cave {seed}")
    scheme = pick(random, (_RIVER, _RIVER, _FISSURES, _CAVERN, _CAVERN, _RING, _HONEYCOMB, _FORK))
    open_ones = [number for number, wish in enumerate(wishes, 1) if not wish.is_hidden]
    for _ in range(6):
        digger = _Digger(wishes, scheme, random)
        for position, number in enumerate(open_ones[1:], 1):
            digger.add(number, position / (len(open_ones) - 1))
        loops = 0 if len(open_ones) < _FOR_A_LOOP - 1 else 1 + int(len(open_ones) / 7 * random() + len(open_ones) / 16)
        leading_on = [number for number in open_ones if not wishes[number - 1].is_locked]
        if digger.join(loops, is_secret=False) or len(open_ones) < _FOR_A_LOOP or len(leading_on) < 3:
            break
    for number, wish in enumerate(wishes, 1):
        if wish.is_hidden:
            digger.add(number, 1)
    if len(open_ones) == len(wishes) > _FOR_A_LOOP:
        digger.join(1 + len(wishes) // 18, is_secret=True)
    return digger.plan


def _great_cavern(wishes: Sequence[Wish]) -> int:
    """An early place that may be made vast, and have the others around it."""
    for number, wish in enumerate(wishes[1:5], 2):
        if wish.size in ("", "large") and not (wish.is_locked or wish.is_hidden or wish.shape in shapes.WORKED):
            return number
    return NO_PLACE


class _Digger:
    def __init__(self, wishes: Sequence[Wish], scheme: _Scheme, random: RandomSource) -> None:
        self.wishes, self.scheme, self.random = wishes, scheme, random
        outwards = turn(pick(random, (0, 0.25, 0.25, 0.5, 0.5, 0.75)) + between(random, -0.09, 0.09))
        self.plan = Plan(outwards, has_river=random() < scheme.river_chance)
        self.span = min(540, 1500 / min(12, len(wishes)) ** 0.5) * len(wishes) ** 0.5
        self.grain = turn(random())  # of the rock, along which clefts open
        self.is_mirrored = random() < 0.5
        self.great = _great_cavern(wishes) if scheme.has_great_cavern else NO_PLACE
        first = self.plan.chambers[1] = shapes.placed(self._shape(1), 0, self.grain)
        self.plan.entrance = shapes.entrance(first, outwards, random)
        self.rock = Rock(self.plan)
        self.box = bounds(disc.box() for _, disc in self.plan.discs())
        self.starts = [(1, disc) for disc in first.discs]  # from which more may be dug
        self.neighbours: dict[int, list[int]] = {number: [] for number in range(1, len(wishes) + 1)}

    def add(self, number: int, share: float) -> None:
        """Where nothing fits, the entrance is made longer. The ground before it is kept clear, so that ends in room."""
        shape, course = self._shape(number), complex(self.scheme.course(share))
        goal = (course.conjugate() if self.is_mirrored else course) * self.span * -self.plan.outwards
        if sum(wish.is_locked for wish in self.wishes[number - 1 : number + 4]) == 5 and not shape.wish.is_hidden:
            self._add_gallery()
        reaches = (0, 0, 0, 30) if shape.wish.is_hidden else (30, 30, 60, 0, 0)  # back from the latest start; 0 is all
        while not any(self._add_from(shape, goal, self.starts[-reach:]) for reach in reaches):
            mouth = self.plan.entrance[-1].middle
            bends = (complex(40 * step, 35 * sin(step / 12 * tau)) for step in range(1, 13))
            more = [Disc(mouth + self.plan.outwards * bend, 48) for bend in bends]
            self.plan.entrance += more
            self.rock.dig(1, more)
            self.starts += [(1, disc) for disc in more[::3]]

    def join(self, count: int, is_secret: bool) -> int:
        """Digs up to so many more ways, best where they save the longest walk. One dead end gets no plain one."""
        chambers, made = self.plan.chambers, 0
        dead_ends = [number for number in chambers if number > 1 and len(self.neighbours[number]) == 1]
        spared = max(dead_ends, key=lambda number: (self.wishes[number - 1].is_locked, number), default=NO_PLACE)
        pairs = []
        for one, other in combinations([each for each in chambers.values() if each.number != spared or is_secret], 2):
            is_barred = [one.wish.is_locked, other.wish.is_locked]
            if one.discs[0].gap(other.discs[0]) < 750 and not all(is_barred) and not (is_secret and any(is_barred)):
                ends = min(((a, b) for a in one.discs for b in other.discs), key=lambda pair: pair[0].gap(pair[1]))
                length = abs(ends[0].gap(ends[1]) - (300 if is_secret else 150))
                pairs.append((length - 110 * self._walk(one.number, other.number), one, other, ends))
        for _, one, other, ends in sorted(pairs, key=lambda pair: pair[0])[: (20 if is_secret else 12) * count]:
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
        size = wish.size or pick(
            self.random, ("small",) if wish.is_hidden else ("small", "small", "medium", "medium", "large")
        )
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
        gap = ROCK + 25 + self.scheme.longest * random() ** 2
        gap = max(gap, 170) if wish.is_locked or wish.is_hidden else gap
        for _ in range(48):
            parent, start = pick(random, starts)
            is_gated_crawl = wish.is_hidden and (wish.is_locked or self.wishes[parent - 1].is_locked)
            heading, facing = turn(random()), self.grain * pick(random, (1, -1, turn(0.17), -turn(0.17)))
            reach = max(disc.radius - (disc.middle * facing / heading).real for disc in shape.discs)
            middle = start.middle + heading * (start.radius + max(gap, 270 * is_gated_crawl) + reach)
            across = max(self.box.right, middle.real + reach) - min(self.box.left, middle.real - reach)
            down = max(self.box.bottom, middle.imag + reach) - min(self.box.top, middle.imag - reach)
            cost = (across + down) * 0.75 + max(across, down, 1500) * 1.2
            if wish.is_hidden:
                cost += 25 * abs(shape.number - parent)
            else:
                cost += abs(middle - goal) + (-400 if parent == self.great else 35 * min(8, shape.number - parent))
            yield cost, parent, start, middle, facing

    def _passage(self, way: Way, ends: tuple[Disc, Disc], other: Chamber, bow: float) -> Passage | None:
        """None if it would break into anything but its two chambers, or if it has no room for its gate or its S."""
        one = self.plan.chambers[way.one]
        is_gated = one.wish.is_locked or other.wish.is_locked
        waist = 33 if is_gated or one.masonry or other.masonry else pick(self.random, self.scheme.waists)
        start, start_door = shapes.opening(one, ends[0], ends[1].middle)
        end, end_door = shapes.opening(other, ends[1], start.middle + start_door * 120)
        discs = shapes.tunnel(
            (start, end), _CRAWL if way.is_secret else waist, bow, self.random, (start_door, end_door)
        )
        if not self.rock.has_room((disc for disc in discs if min(map(disc.gap, ends)) > -disc.radius), way[:2]):
            return None
        both = [*one.discs, *other.discs, ends[0]]
        gaps = [min(map(disc.gap, both)) for disc in discs]
        if max(gaps) < (45 + 45 * is_gated if way.is_secret else 15 if is_gated else -waist):
            return None
        return Passage(way, discs, min(len(discs) - 2, max(1, gaps.index(max(gaps)))))

    def _dig(self, passage: Passage) -> None:
        one, other, _ = passage.way
        self.plan.passages.append(passage)
        self.rock.dig(NO_PLACE, passage.discs)
        self.neighbours[one].append(other)
        self.neighbours[other].append(one)

    def _add_gallery(self) -> None:
        """Locked places lead nowhere, so a run of them needs more wall to open from."""
        for attempt in range(60):
            place, start = pick(self.random, self.starts[-12:] if attempt < 20 else self.starts)
            end = Disc(start.middle + turn(self.random()) * (start.radius + 420), 0)
            discs = shapes.tunnel(
                (shapes.opening(self.plan.chambers[place], start, end.middle)[0], end), 40, 0.03, self.random
            )
            if self.rock.has_room(discs, [place]) and self.rock.has_room([Disc(end.middle, 200)]):
                self.plan.galleries += [(place, disc) for disc in discs]
                self.rock.dig(place, discs)
                self.starts += [(place, disc) for disc in discs[-7::2]]
                return
