"""The ground of a cave: its hollow with alcoves and pillars, its water, and what is left free to stand on."""

from cmath import phase
from collections.abc import Sequence
from itertools import pairwise
from math import sin, tau

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.maps.caves.hollow import Hollow
from rollbook.maps.caves.plan import OUTSIDE, Chamber, Disc, Passage, Plan, Rock, between, towards, turn

# The first disc's radius, the share of it that the next has, and how many there are at most.
_ALCOVES = ((42, 0.8, 2), (42, 0.8, 2), (70, 0.75, 2), (58, 0.7, 4), (36, 0.93, 8))


def alcoves(plan: Plan, seed: str) -> dict[int, list[Disc]]:
    """By place: bays, and cracks that wander off and pinch out, wherever there is rock to spare."""
    rock = Rock(plan)
    found: dict[int, list[Disc]] = {number: [] for number in plan.chambers}
    for number, chamber in sorted(plan.chambers.items(), key=lambda pair: pair[1].wish.is_hidden):
        if chamber.masonry:
            continue
        random, is_round = seeded(f"alcoves {seed} {number}"), chamber.wish.shape == "round"
        for _ in range(2 if is_round else 4 + int(chamber.discs[0].radius / 40)):
            start, heading = pick(random, chamber.discs), turn(random())
            radius, taper, most = pick(random, _ALCOVES[:1] if is_round else _ALCOVES)
            disc = Disc(start.middle + heading * start.radius * 0.9, min(start.radius * 0.7, radius))
            curl = between(random, -0.06, 0.06)
            for _ in range(most):
                if not rock.has_room([disc], [number]):
                    break
                found[number].append(disc)
                heading *= turn(curl + between(random, -0.08, 0.08))
                disc = Disc(disc.middle + heading * disc.radius * 0.85, disc.radius * taper)
        rock.dig(number, found[number])
    return found


class Floor:
    """Either the open part of a cave or its hidden chambers, so that neither leaves a trace on the other."""

    def __init__(self, plan: Plan, chambers: Sequence[Chamber], bays: dict[int, list[Disc]], seed: str) -> None:
        self.chambers, self.seed = chambers, seed
        self.hollow, self.water = Hollow(seed), Hollow(f"water {seed}")
        self.stream: list[complex] = []
        self.pillars: list[Disc] = []
        self.passages: list[Passage] = []
        self.doorways: list[complex] = []
        for chamber in chambers:
            if not chamber.masonry:
                self.hollow.add([*chamber.discs, *bays[chamber.number]], 0.55 if chamber.wish.shape == "round" else 1)
        if chambers[0].number == 1:
            self._add_ways(plan)
        for chamber in chambers:
            if not chamber.masonry and chamber.wish.icon != "chasm":
                random = seeded(f"ground {seed} {chamber.number}")
                self._add_pool(chamber, random)
                self._add_pillars(chamber, random)
        self.water.keep_within(self.hollow)

    def _add_ways(self, plan: Plan) -> None:
        self.passages = [passage for passage in plan.passages if not passage.way.is_secret]
        self.doorways = [plan.entrance[1].middle, *(each.discs[at].middle for each in self.passages for at in (1, -2))]
        mouth, out = plan.entrance[-1].middle, plan.outwards
        self.hollow.add(disc for passage in self.passages for disc in passage.discs)
        for discs in (plan.entrance, *(passage.discs for passage in self.passages)):
            pinches = ((one.middle + other.middle) / 2 for one, other in pairwise(discs))
            self.hollow.add((Disc(middle, 25) for middle in pinches), roughness=0)  # or crags might close it
        self.hollow.add(
            [
                *plan.entrance,
                *(disc for _, disc in plan.galleries),
                Disc(mouth + out * 30, plan.entrance[-1].radius * 1.5),
            ]
        )
        random = seeded(f"cliff {self.seed}")
        cliff = (complex(between(random, 140, 235), -185), complex(165, 0), complex(between(random, 140, 235), 185))
        self.hollow.add(Disc(mouth + out * point, OUTSIDE * 0.62) for point in cliff)
        if plan.has_river:
            self._add_stream(plan)

    def _add_stream(self, plan: Plan) -> None:
        """It takes the longest way to the mouth, or to a sump, that passes only through chambers with room for it."""
        routes: dict[int, list[Passage]] = {chamber.number: [] for chamber in self.chambers}
        for passage in self.passages[: len(self.chambers) - 1]:  # these made the chambers; the rest are loops
            one, other, _ = passage.way
            if _may_have_stream(plan.chambers[one]) and _may_have_stream(plan.chambers[other]):
                routes[other] = [*routes[one], passage]
        route = max(routes.values(), key=len)
        if not route or (len(route) < 2 and route[0].way.one != 1):
            return
        reaches = [[disc.middle for disc in passage.discs] for passage in route]
        first, last = plan.chambers[route[0].way.one], plan.chambers[route[-1].way.other]
        outflow = [
            plan.entrance[-1].middle + plan.outwards * complex(far, 25 * sin(far / 50)) for far in range(280, 0, -40)
        ]
        outflow += [disc.middle for disc in reversed(plan.entrance)]
        course = outflow if first.number == 1 else [first.discs[-1].middle]
        for passage, reach in zip(route, reaches, strict=True):
            course += [*_across(plan.chambers[passage.way.one], course[-1], reach[0]), *reach]
        spring = max(last.discs, key=lambda disc: abs(disc.middle - course[-1]))
        if spring == last.discs[0]:  # the heart is left dry, for the number
            spring = Disc(spring.middle + towards(spring.middle, course[-1]) * spring.radius * 0.55, 50)
        course += [*_across(last, course[-1], spring.middle), spring.middle]
        paced = _paced(course, 20)
        for at in range(len(paced)):
            reach = paced[max(0, at - 2) : at + 3]
            self.stream.append(sum(reach) / len(reach) + towards(reach[0], reach[-1]) * 7j * sin(at / 1.7))
        self.water.add(
            (Disc(point, 22 + 3 * sin(at / 4.3) + 2 * sin(at / 1.3)) for at, point in enumerate(self.stream)), 0.3
        )
        self.hollow.add((Disc(point, 49) for point in self.stream), roughness=0.25)  # its banks
        self.water.add(
            [
                Disc(spring.middle, min(90, spring.radius + 20, last.discs[0].radius * 0.5)),
                Disc(course[0], 0 if first.number == 1 else 80),
            ]
        )

    def _add_pool(self, chamber: Chamber, random: RandomSource) -> None:
        """It lies against a wall and drowns one end of its chamber, or is a widening of the stream."""
        heart, wish = chamber.discs[0], chamber.wish
        is_asked = wish.icon == "pool" or wish.terrain in ("lake", "river")
        chance = 0.9 if heart.radius > 220 else 0 if wish.icon else 0.25
        if not is_asked and (self.stream or random() > chance):
            return
        if heart.radius < 165 and any(abs(at - heart.middle) < heart.radius * 1.3 for at in self.stream):
            nearest = min(self.stream, key=lambda at: abs(at - heart.middle))  # a whole pool would leave no dry floor
            self.water.add([Disc(nearest + towards(heart.middle, nearest) * 30, heart.radius * 0.5)])
            return
        end = max(chamber.discs, key=lambda disc: abs(disc.middle - heart.middle) + random())
        way = towards(heart.middle, end.middle) if end != heart else turn(random())
        flooded = [
            Disc(middle + way * 12, radius + 14)
            for middle, radius in chamber.discs
            if ((middle - heart.middle) / way).real > heart.radius
        ]
        if wish.icon in ("", "pool") or heart.radius > 220:
            flooded += [
                Disc(
                    heart.middle + way * turn(side) * heart.radius * (0.62 if 150 < heart.radius <= 220 else 0.85),
                    heart.radius * between(random, 0.45, 0.65),
                )
                for side in (-0.1, 0.1)
            ]
        if len(flooded) > 1:
            flooded.append(Disc(sum(disc.middle for disc in flooded) / len(flooded), heart.radius * 0.45))
        for middle, radius in list(flooded):
            flooded.append(Disc(middle + way * turn(pick(random, (-0.22, 0.22))) * radius * 0.85, radius * 0.62))
        self.water.add(flooded)

    def _add_pillars(self, chamber: Chamber, random: RandomSource) -> None:
        """Each has floor all round it, so none blocks a way."""
        heart, pillars = chamber.discs[0], list[Disc]()
        for _ in range(int(heart.radius**2 / 1800)):
            middle = heart.middle + turn(random()) * heart.radius * between(
                random, 1.1 if chamber.wish.icon else 0.6, 1.5
            )
            disc = Disc(middle, between(random, 27, heart.radius / 4 + 4))
            is_apart = all(disc.gap(other) > 75 for other in pillars) and all(
                abs(middle - point) > 60 for point in self.stream
            )
            if is_apart and self.hollow.depth(middle) > 40 and self.hollow.has_room(Disc(middle, disc.radius + 48)):
                pillars.append(disc)
                pillar = Hollow(self.seed)
                pillar.add([disc, Disc(middle + turn(random()) * disc.radius * 0.8, disc.radius * 0.7)])
                self.hollow.remove(pillar)
        self.pillars += pillars


def _may_have_stream(chamber: Chamber) -> bool:
    """Not behind a gate, over a chasm, or where it would leave no dry floor for a furnishing and a number."""
    is_crowded = chamber.discs[0].radius < (115 if chamber.wish.icon in ("", "pool") else 130)
    return not (chamber.masonry or chamber.wish.is_locked or chamber.wish.icon == "chasm" or is_crowded)


def _across(chamber: Chamber, start: complex, end: complex) -> list[complex]:
    """A stream's way through a chamber, which bends round one side of the heart."""
    heart = chamber.discs[0]
    first, last = (min(chamber.discs, key=Disc(point, 0).gap) for point in (start, end))
    pulls = [start, first.middle, last.middle, end]
    if first == heart or first != last:
        way_in = towards(heart.middle, start if first == heart else first.middle)
        swing = phase(towards(heart.middle, end if last == heart else last.middle) / way_in) / tau
        bend = [heart.middle + way_in * turn(swing * step / 4) * heart.radius * 0.8 for step in range(5)]
        pulls = [
            start,
            *([first.middle] if first != heart else []),
            *bend[1:-1],
            *([last.middle] if last != heart else []),
            end,
        ]
    return [one + (other - one) * share for one, other in pairwise(pulls) for share in (0.25, 0.75)]


def _paced(course: Sequence[complex], stride: float) -> list[complex]:
    """Evenly spaced points that follow a course, and round off its corners."""
    found = [course[0]]
    for goal in course:
        while abs(goal - found[-1]) > 2 * stride:
            found.append(found[-1] + towards(found[-1], goal) * stride)
    return found
