"""The entrance, and the doors and steps in the passages."""

from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.maps.drawing import SQUARE, Mark
from rollbook.maps.fittings import Door, DoorKind, doors, spiral_stairs, stairs
from rollbook.maps.pen import Point, circle, halfway, line, polygon
from rollbook.maps.stone.floors import WALL, Floor, beyond, middle_of, on_wall
from rollbook.maps.stone.plan import IN_A_CLIFF, Heading, Plan, Plot, moved, plot_ahead, towards
from rollbook.maps.stone.wear import stones

_DOORS: tuple[DoorKind, ...] = ("plain", "plain", "plain", "plain", "arch")


class Entrance(NamedTuple):
    floor: Floor
    cliffs: list[list[Point]]  # to be hatched
    ground: list[Mark]  # under the floors
    marks: list[Mark]  # over the walls


def forecourt(plan: Plan) -> Plot:
    """The squares outside that the entrance is drawn on."""
    start, end = plan.passages[0].route
    return plot_ahead(end, towards(start, end), 7 if plan.entrance in IN_A_CLIFF else 5, 1)


def entrance(plan: Plan, floor: Floor, random: RandomSource) -> Entrance:
    passage = plan.passages[0]
    start, end = passage.route
    out, half = towards(start, end), passage.width / 2
    mouth = beyond(middle_of(end), out, -0.5)
    foot = beyond(middle_of(start), out, 0.5)

    def at(ahead: float, right: float = 0) -> Point:
        return beyond(mouth, out, ahead, right)

    def arrow(ahead: float) -> Mark:
        return Mark(polygon([at(ahead), at(ahead + 0.6, 0.36), at(ahead + 0.6, -0.36)]), fill="ink")

    if plan.entrance == "spiral":
        middle, turns = at(-0.3), [pi / 6 + step * pi / 12 for step in range(21)]
        ring = [beyond(middle, out, -cos(turn), -sin(turn)) for turn in turns]
        ring = [floor.outline[0], *ring, floor.outline[-2]]
        marks = [*spiral_stairs(middle, SQUARE - 5), arrow(1.5)]
        return Entrance(Floor([*ring, floor.outline[-1]], list(pairwise(ring))), [], [], marks)
    if plan.entrance not in IN_A_CLIFF:
        outside = polygon([at(0, -half - 1.4), at(1.4, -half - 1.4), at(1.4, half + 1.4), at(0, half + 1.4)])
        returns = "".join(line([at(0, side * half), at(0, side * (half + 0.9))]) for side in (-1, 1))
        flight = stairs(mouth, beyond(foot, out, 0.25), passage.width * SQUARE, tapers=passage.width == 1)
        return Entrance(
            floor, [], [Mark(outside, "none", fill="paper")], [*flight, Mark(returns, width=WALL), arrow(0.4)]
        )

    cliffs = []
    for side in (-1, 1):
        rough = [at(random() * 0.3 - 0.1 + step**2 * 0.006, side * (half + 0.5 + step * 0.4)) for step in range(9)]
        cliffs.append([at(0, side * half), *rough])
    face = [*reversed(cliffs[0]), *cliffs[1]]
    outside = polygon([*face, at(0.6, half + 4.9), at(2, half + 4.9), at(2, -half - 4.9), at(0.6, -half - 4.9)])
    scree = [
        (at(0.55 + random() ** 2 * 0.9, side * (half + 0.4 + random() * 3)), 5 + random() ** 2 * 14)
        for side in (-1, 1) * 7
    ]
    marks = [
        Mark("".join(line(cliff[:6]) for cliff in cliffs), width=WALL),
        Mark("".join(map(line, cliffs)), width=8),
        stones(scree, random),
    ]
    if plan.entrance == "tunnel":
        marks += doors([_door("bars", at(-0.5), out, half)])
    elif plan.entrance == "gate":
        marks += doors([_door("double", at(-0.5), out, half)])
        marks.append(Mark(circle(at(0.45, -1), 17) + circle(at(0.45, 1), 17), width=7, fill="paper"))
    else:
        steps = "".join(
            polygon([at(0, -half - d), at(d, -half - d), at(d, half + d), at(0, half + d)]) for d in (0.75, 0.5, 0.25)
        )
        columns = "".join(circle(at(ahead, right), 13) for ahead in (-0.4, -1.4) for right in (-0.5, 0.5) if half > 1)
        marks += [Mark(steps, width=4, fill="paper"), Mark(columns, fill="ink")]
    return Entrance(floor, [[*face, *reversed(face)]], [Mark(outside, "none", fill="paper")], [*marks, arrow(1.1)])


def _door(kind: DoorKind, middle: Point, heading: Heading, half: float = 0.5) -> Door:
    return Door(kind, beyond(middle, heading, 0, -half), beyond(middle, heading, 0, half))


def fitted(plan: Plan, outlines: dict[int, list[Point]], seed: str, for_players: bool) -> list[Mark]:
    """Passages of one length and width are fitted alike, so mirrored ones match."""
    rooms = {room.number: room for room in plan.rooms}
    all_doors, steps, columns, trails = [], "", "", ""
    for passage in plan.passages[1:]:
        cells, ends = passage.cells(), passage.doorways()
        random = seeded(f"{seed} fittings {len(cells)} {passage.width} {abs(ends[0].side[0])}")
        kind, has_steps = pick(random, _DOORS), random() < 0.55
        first, last = (middle_of(moved(end.cell, end.side)) for end in ends)
        if passage.width > 1:
            if has_steps or len(cells) > 1:
                flight = beyond(first, ends[0].side, -0.5), beyond(last, ends[1].side, -0.5)
                steps += stairs(*flight, passage.width * SQUARE, tapers=False)[0].path
            else:
                columns += "".join(circle(beyond(first, ends[0].side, 0, right), 13) for right in (-0.5, 0.5))
            continue
        if passage.is_secret:
            trails += line([first, *map(middle_of, passage.route[1:-1]), last]) if len(cells) > 1 else ""
            wish = rooms[passage.other].wish
            is_locked = wish.is_hidden and wish.is_locked
            if len(cells) < 4 and len(passage.route) <= 2 and not wish.is_hidden:
                all_doors.append(_door("secret", halfway(first, last), ends[0].side))
                continue
            for end in ends[:1] if wish.is_hidden else ends:
                # Set back, so that its letter keeps clear of what is in the room, unless a lock needs the square.
                back = 0.05 if is_locked and len(cells) == 1 else 0.45
                middle = beyond(on_wall(outlines[end.number], middle_of(end.cell), end.side), end.side, back)
                all_doors.append(_door("secret", middle, end.side))
            if is_locked:
                all_doors.append(_door("locked", beyond(last, ends[1].side, -0.35), ends[1].side))
            continue
        kinds: dict[Point, tuple[DoorKind, Heading]] = {last: (kind, ends[1].side)}
        if len(cells) > 4:
            kinds[first] = kind, ends[0].side
        for end, middle in zip(ends, (first, last), strict=True):
            if rooms[end.number].wish.is_locked:
                kinds[middle] = "plain" if for_players else "locked", end.side
        if has_steps and len(cells) in (2, 3, 4) and len(passage.route) == 2 and first not in kinds:
            top = beyond(first, ends[0].side, -0.3)
            steps += stairs(top, beyond(top, ends[0].side, min(2, len(cells) - 1)), tapers=len(cells) > 2)[0].path
        all_doors += [_door(kind, middle, side) for middle, (kind, side) in kinds.items()]
    return [
        Mark(trails, width=7, dashes=(1, 16.5)),
        Mark(steps, width=4),
        Mark(columns, fill="ink"),
        *doors(all_doors, wall=WALL, sign=1.25),
    ]
