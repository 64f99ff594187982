"""The ground of a cave: its hollow with alcoves and pillars, its water, and what is left free to stand on."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sin

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.maps.caves.hollow import Hollow
from rollbook.maps.caves.plan import OUTSIDE, Chamber, Disc, Passage, Plan, Rock, between, towards, turn


def alcoves(plan: Plan, seed: str) -> dict[int, list[Disc]]:
    """By place: bays, and cracks that wander off and pinch out, wherever there is rock to spare."""
    rock = Rock(plan)
    found: dict[int, list[Disc]] = {number: [] for number in plan.chambers}
    for number, chamber in plan.chambers.items():
        if chamber.masonry or chamber.wish.shape == "round":
            continue
        random = seeded(f"alcoves {seed} {number}")
        for _ in range(3 + int(chamber.discs[0].radius / 45)):
            start = pick(random, chamber.discs)
            heading = towards(chamber.discs[0].middle, start.middle) * turn(
                between(random, -0.3, 0.3) if start.middle != chamber.discs[0].middle else random()
            )
            disc = Disc(start.middle + heading * start.radius * 0.8, min(start.radius * 0.7, between(random, 40, 75)))
            curl, taper = between(random, -0.08, 0.08), pick(random, (0.62, 0.7, 0.78, 0.86))
            while (
                disc.radius > 17
                and abs(disc.middle - start.middle) < start.radius + 190
                and rock.has_room([disc], [number])
            ):
                found[number].append(disc)
                heading *= turn(curl + between(random, -0.06, 0.06))
                disc = Disc(disc.middle + heading * disc.radius * 0.8, disc.radius * taper)
        rock.dig(number, found[number])
    return found


class Floor:
    """Either the open part of a cave or its hidden chambers, so that neither leaves a trace on the other."""

    def __init__(self, plan: Plan, chambers: Sequence[Chamber], bays: dict[int, list[Disc]], seed: str) -> None:
        self.chambers, self.seed = chambers, seed
        self.hollow, self.water = Hollow(seed), Hollow(f"water {seed}")
        self.stream: list[complex] = []
        self.taken: list[Disc] = []
        self.passages: list[Passage] = []
        for chamber in chambers:
            if not chamber.masonry:
                self.hollow.add([*chamber.discs, *bays[chamber.number]], 0.55 if chamber.wish.shape == "round" else 1)
        if chambers[0].number == 1:
            self._add_ways(plan)
        for chamber in chambers:
            if not chamber.masonry:
                random = seeded(f"ground {seed} {chamber.number}")
                self._add_pool(chamber, random)
                self._add_pillars(chamber, random)
        self.water.keep_within(self.hollow)

    def is_dry(self, disc: Disc) -> bool:
        rim = (0, 1, 0.7 + 0.7j, 1j, -0.7 + 0.7j, -1, -0.7 - 0.7j, -1j, 0.7 - 0.7j)
        return all(self.water.depth(disc.middle + way * disc.radius) < 0 for way in rim)

    def _add_ways(self, plan: Plan) -> None:
        self.passages = [passage for passage in plan.passages if not passage.way.is_secret]
        mouth, out = plan.entrance[-1].middle, plan.outwards
        self.hollow.add(disc for passage in self.passages for disc in passage.discs)
        self.hollow.add([*plan.entrance, *(disc for _, disc in plan.galleries), Disc(mouth + out * 30, 80)])
        cliff = (complex(190, -190), complex(165, 0), complex(190, 190))
        self.hollow.add(Disc(mouth + out * point, OUTSIDE * 0.62) for point in cliff)
        if plan.has_river:
            self._add_stream(plan)

    def _add_stream(self, plan: Plan) -> None:
        """It takes the longest way to the mouth, or to a sump, that passes through no worked stone."""
        routes: dict[int, list[Passage]] = {chamber.number: [] for chamber in self.chambers}
        for passage in self.passages[: len(self.chambers) - 1]:  # these made the chambers; the rest are loops
            one, other, _ = passage.way
            if not (plan.chambers[one].masonry or plan.chambers[other].masonry):
                routes[other] = [*routes[one], passage]
        route = max(routes.values(), key=len)
        if not route or plan.galleries:
            return
        reaches = [[disc.middle for disc in passage.discs] for passage in route]
        first, last = plan.chambers[route[0].way.one], plan.chambers[route[-1].way.other]
        outflow = [
            plan.entrance[-1].middle + plan.outwards * complex(far, 25 * sin(far / 50)) for far in range(200, 0, -40)
        ]
        outflow += [disc.middle for disc in reversed(plan.entrance)]
        course = outflow if first.number == 1 else [first.discs[-1].middle]
        for passage, reach in zip(route, reaches, strict=True):
            course += [*_across(plan.chambers[passage.way.one], course[-1], reach[0]), *reach]
        spring = max(last.discs, key=lambda disc: abs(disc.middle - course[-1]))
        course += [*_across(last, course[-1], spring.middle), spring.middle]
        self.stream = [one + (other - one) * half for one, other in pairwise(course) for half in (0, 0.5)]
        self.water.add((Disc(point, 28 + 7 * sin(at / 4)) for at, point in enumerate(self.stream)), 0.35)
        self.water.add([Disc(spring.middle, min(90, spring.radius + 20))], 0.5)

    def _add_pool(self, chamber: Chamber, random: RandomSource) -> None:
        """It lies against a wall, and drowns one end of its chamber."""
        heart, wish = chamber.discs[0], chamber.wish
        is_asked = wish.icon == "pool" or wish.terrain in ("lake", "river")
        chance = 0.9 if heart.radius > 220 else 0.12 if wish.icon else 0.35
        if not is_asked and random() > chance:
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
                Disc(heart.middle + way * turn(side) * heart.radius * 0.62, heart.radius * between(random, 0.45, 0.65))
                for side in (-0.1, 0.1)
            ]
        self.water.add(flooded, 0.6)

    def _add_pillars(self, chamber: Chamber, random: RandomSource) -> None:
        """Each has floor all round it, so none blocks a way."""
        heart, pillars = chamber.discs[0], list[Disc]()
        for _ in range(int(heart.radius**2 / 1800)):
            middle = heart.middle + turn(random()) * heart.radius * between(random, 0.7, 1.4)
            disc = Disc(middle, between(random, 22, heart.radius / 4 + 4))
            is_apart = all(disc.gap(other) > 75 for other in pillars) and all(
                abs(middle - point) > 60 for point in self.stream
            )
            if is_apart and self.hollow.depth(middle) > 40 and self.hollow.has_room(Disc(middle, disc.radius + 48)):
                pillars.append(disc)
                pillar = Hollow(self.seed)
                pillar.add([disc, Disc(middle + turn(random()) * disc.radius * 0.8, disc.radius * 0.7)])
                self.hollow.remove(pillar)
        self.taken += pillars


def _across(chamber: Chamber, start: complex, end: complex) -> Iterator[complex]:
    """A stream's way through a chamber, which keeps to one side of the heart."""
    heart = chamber.discs[0]
    ends = [min(chamber.discs, key=lambda disc: disc.gap(Disc(point, 0))) for point in (start, end)]
    aside = heart.middle + towards(heart.middle, (start + end) / 2) * heart.radius * 0.68
    pulls = [aside if disc == heart else disc.middle for disc in ends]
    points = [start, pulls[0], *([] if ends[0] == ends[1] else [aside]), pulls[1], end]
    for _ in range(2):
        points = [
            start,
            *(one + (other - one) * share for one, other in pairwise(points) for share in (0.25, 0.75)),
            end,
        ]
    for one, other in pairwise(points):
        count = int(abs(other - one) / 40) + 1
        yield from (one + (other - one) * step / count for step in range(count) if abs(other - one) > 8)
