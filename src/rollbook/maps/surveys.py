"""What a party knows of a map: its drawing with the secrets that they have found, and the ground that they have seen.

A drawing does not say where its corridors run, so this reads them from each kind's plan.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollbook.maps import caves, stone
from rollbook.maps.caves.plan import Disc
from rollbook.maps.drawing import SQUARE, Box, Drawing, Lettering, Mark, Spot
from rollbook.maps.explored import Patch, cut_to
from rollbook.maps.floors.plan import Floors
from rollbook.maps.floors.rooms import Room, step
from rollbook.maps.floors.sheet import Frame, around, grown
from rollbook.maps.given_ways import GivenWays
from rollbook.maps.layout import Layout, Way
from rollbook.maps.paths.picture import Paths
from rollbook.maps.pen import Point, circle, halfway, line
from rollbook.maps.stone.thresholds import forecourt


class Part(NamedTuple):
    """Some ground that is seen once all of these places have been visited."""

    numbers: tuple[int, ...]
    patch: Patch  # whose box is the ground itself, and whose reach takes in its walls and the start of its ways
    is_private: bool = True  # whether it stays unseen until then, however near the party has been


class Survey(NamedTuple):
    drawing: Drawing
    parts: Sequence[Part]

    def explored(self, visited: Sequence[int]) -> Drawing:
        seen = [part.patch for part in self.parts if all(number in visited for number in part.numbers)]
        seen += [Patch(spot.name_box, 14) for spot in self.drawing.spots if spot.name_box and spot.number in visited]
        unseen = [part for part in self.parts if part.is_private and not any(n in visited for n in part.numbers)]
        return cut_to(self.drawing, seen, [Patch(part.patch.box) for part in unseen], visited)


def surveyed(layout: Layout, visited: Sequence[int]) -> Survey:
    """`visited` is in the order in which they were first reached."""
    found = _found(layout.ways, visited)
    if isinstance(layout, stone.Stone):
        return _of_stone(layout, found, visited)
    if isinstance(layout, caves.Cave):
        return _of_cave(layout, found, visited)
    if isinstance(layout, Floors):
        return _of_floors(layout, found, visited)
    if isinstance(layout, Paths):
        return _of_paths(layout, found, visited)
    assert isinstance(layout, GivenWays)
    drawing = layout.drawing(True, found, visited)
    ways = [way for way in layout.ways if not way.is_secret or way in found]
    parts = [Part((spot.number,), Patch(spot.area, 84)) for spot in drawing.spots]
    return Survey(drawing, parts + [part for way in ways for part in _along(way[:2], layout.courses[way])])


def _found(ways: Sequence[Way], visited: Sequence[int]) -> list[Way]:
    """The secret ways that they must have taken: those into a place to which they then had no plain way."""
    found = []
    for position, number in enumerate(visited):
        own = [way for way in ways if number in way[:2] and way.one + way.other - number in visited[:position]]
        if own and all(way.is_secret for way in own):
            # Of several, it is likeliest to be the one from the newest place.
            found.append(max(own, key=lambda way: visited.index(way.one + way.other - number)))
    return found


def _is_known(way: Way, found: Sequence[Way]) -> bool:
    return not way.is_secret or any(sorted(way[:2]) == sorted(each[:2]) for each in found)


def _along(numbers: tuple[int, ...], points: Iterable[Point]) -> list[Part]:
    return [Part(numbers, Patch(around(at, 0), 76), False) for at in points]


def _moved(box: Box, by: Point) -> Box:
    return Box(box.left + by[0], box.top + by[1], box.right + by[0], box.bottom + by[1])


def _shift(box: Box, spot: Spot) -> Point:
    """From the middle of a place on its plan to its middle on the sheet."""
    (x0, y0), (x1, y1) = halfway(box[:2], box[2:]), halfway(spot.area[:2], spot.area[2:])
    return round(x1 - x0), round(y1 - y0)


def _of_stone(layout: stone.Stone, found: Sequence[Way], visited: Sequence[int]) -> Survey:
    """The GM's copy of a plan that has no locks, and no secrets but theirs."""
    rooms = [room for room in layout.plan.rooms if not room.wish.is_hidden or room.number in visited]
    passages = [each for each in layout.plan.passages if _is_known(Way(each.one, each.other, each.is_secret), found)]
    plan = layout.plan._replace(
        rooms=tuple(room._replace(wish=room.wish._replace(is_locked=False)) for room in rooms), passages=tuple(passages)
    )
    drawing = layout._replace(plan=plan).drawing(False)
    frame = Frame((0, 0))
    by = _shift(frame.box(Box(*rooms[0].plot)), drawing.spots[0])
    parts = [Part((spot.number,), Patch(spot.area, 84)) for spot in drawing.spots]
    parts.append(Part((1,), Patch(_moved(frame.box(Box(*forecourt(plan))), by), 42), False))
    for passage in passages:
        ends = tuple(number for number in passage[:2] if number)
        squares = (Box(x, y, x + 1, y + 1) for x, y in passage.ground())
        parts += [Part(ends, Patch(_moved(frame.box(square), by), 56)) for square in squares]
    return Survey(drawing, parts)


def _of_cave(layout: caves.Cave, found: Sequence[Way], visited: Sequence[int]) -> Survey:
    chambers = {
        number: chamber._replace(wish=chamber.wish._replace(is_locked=False))
        for number, chamber in layout.plan.chambers.items()
        if not chamber.wish.is_hidden or number in visited
    }
    passages = [passage for passage in layout.plan.passages if _is_known(passage.way, found)]
    plan = replace(layout.plan, chambers=chambers, passages=passages)
    drawing = layout._replace(plan=plan).drawing(False)
    by = _shift(chambers[1].discs[0].box(), drawing.spots[0])

    def parts_of(numbers: tuple[int, ...], discs: Iterable[Disc], beyond: float) -> list[Part]:
        return [Part(numbers, Patch(_moved(disc.box(0.5), by), disc.radius * 0.5 + beyond)) for disc in discs]

    parts = parts_of((1,), plan.entrance, 110)
    for number, chamber in chambers.items():
        parts += parts_of((number,), [*chamber.discs, *(disc for n, disc in plan.galleries if n == number)], 90)
    for passage in passages:
        parts += parts_of(passage.way[:2], passage.discs, 70)
        if not passage.way.is_secret:  # a tunnel's mouth is a part of its chamber
            for number, discs in zip(passage.way[:2], (passage.discs[:2], passage.discs[-2:]), strict=True):
                parts += [part._replace(is_private=False) for part in parts_of((number,), discs, 70)]
    return Survey(drawing, parts)


def _of_floors(layout: Floors, found: Sequence[Way], visited: Sequence[int]) -> Survey:
    """The players' copy of a plan in which what they have found is no secret."""
    plan = layout.plan
    wishes = [wish._replace(is_hidden=False) if n in visited else wish for n, wish in enumerate(plan.wishes, 1)]
    links = [link._replace(is_secret=not _is_known(Way(*link.numbers, link.is_secret), found)) for link in plan.links]
    known = plan._replace(wishes=wishes, links=links)
    if wishes != list(plan.wishes):
        # How a house disguises one hidden room depends on which others are hidden, so the rest are left out.
        known = known.as_players_know_it()
    drawing = layout.draw(known, True)
    frames, reach = _frames(layout), SQUARE * 0.4
    parts = [Part((spot.number,), Patch(grown(spot.area, -reach), 2 * reach + 4)) for spot in drawing.spots]
    corridors: list[tuple[tuple[int, ...], Room]] = [((room.number,), room) for room in plan.rooms if room.is_passage]
    corridors += [(link.numbers, link.lobby()) for link in links if link.gap and not link.is_secret]
    for numbers, room in corridors:
        parts.append(Part(numbers, Patch(grown(frames[room.deck].box(room.box), -reach), 2 * reach + 4)))
    x, y = step(*plan.entrance)
    deck = next(room.deck for room in plan.rooms if room.number == 1)
    return Survey(drawing, [*parts, Part((1,), Patch(frames[deck].box(Box(x, y, x + 1, y + 1)), SQUARE), False)])


def _frames(layout: Floors) -> dict[int, Frame]:
    """By deck. The sheet is turned whichever way puts every room where the drawing has it."""
    spots = {spot.number: spot for spot in layout.drawing(False).spots}
    rooms = [room for room in layout.plan.rooms if not room.is_passage]

    def shifts(turns: int) -> list[tuple[int, Point]]:
        return [(room.deck, _shift(Frame((0, 0), turns).box(room.box), spots[room.number])) for room in rooms]

    turns = min(range(4), key=lambda turns: len(set(shifts(turns))))
    return {deck: Frame((x / SQUARE, y / SQUARE), turns) for deck, (x, y) in shifts(turns)}


def _of_paths(layout: Paths, found: Sequence[Way], visited: Sequence[int]) -> Survey:
    """The players' copy, with what they have found drawn over it."""
    picture = layout.picture()
    network, drawing = picture.network, picture.drawing(True)
    marks, spots, icons, signs, parts = [*drawing.marks], [*drawing.spots], [*drawing.icons], [], []
    for leg, points in picture.courses.items():
        ends = tuple(network.numbers[end] for end in leg[:2] if end in network.numbers)
        if leg.is_secret and _is_known(Way(ends[0], ends[-1], True), found):
            marks += [Mark(line(points), "paper", 20), Mark(line(points), picture.secret_tone, 8, dashes=(17, 16))]
            signs.append(points[len(points) // 2])
        elif leg.is_secret:
            continue
        parts += _along(ends, points[::2]) if ends else []
    marks.append(Mark("".join(circle(at, 28) for at in signs), width=4, fill="paper"))
    for site, number in network.numbers.items():
        if network.wish_at(site).is_hidden and number in visited:
            pictured, named = picture.place(site)
            marks += [Mark("".join(mark.path for mark in pictured), "paper", 28), *pictured]
            icons += named
            spots.append(picture.spots[number - 1])
    parts += [Part((spot.number,), Patch(spot.area, 126)) for spot in spots]
    lettering = (*drawing.lettering, *(Lettering("S", *at, 42) for at in signs))
    return Survey(Drawing(drawing.width, drawing.height, tuple(marks), tuple(spots), tuple(icons), lettering), parts)
