"""A site's plan, drawn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from math import ceil, dist, sin
from typing import NamedTuple

from rollbook.dice.randomness import pick, seeded
from rollbook.maps.drawing import SQUARE, Box, Drawing, Icon, Mark, Spot
from rollbook.maps.fittings import SCALE_HEIGHT, SCALE_WIDTH, scale_and_north
from rollbook.maps.hatching import hatching
from rollbook.maps.pen import Point, line, polygon
from rollbook.maps.stone import thresholds, wear
from rollbook.maps.stone.dressing import dressed
from rollbook.maps.stone.floors import WALL, Edge, Floor, bounds, crossings, edges, opened, passage_floor, room_outline
from rollbook.maps.stone.plan import Doorway, Plan, Plot, Room, around, opposite

_GRIDS = ((), (14, 7, 7, 7, 21, 7, 2, 5), (5, 9), (46, 9, 6, 9))  # their dashes
_SHADOW = 13
_MARGIN = 2  # squares


class _Chamber(NamedTuple):
    floor: Floor
    marks: list[Mark]
    icons: list[Icon]
    number_at: Point


def inked(whole: Plan, seed: str, for_players: bool) -> Drawing:
    """Whatever the two copies share is worked out from the open rooms alone, and seeded by its place."""
    plan = whole.without_secrets() if for_players else whole
    sheet = _sheet(plan)
    plan = plan.shifted(-sheet.left, -sheet.top)
    known = plan.without_secrets()
    # Hidden rooms may make the sheet larger, and its numbers with it, but not the space that is left for them.
    number_space = _number_size(known, _sheet(known), 25.5)
    number_size = min(number_space + 14, max(number_space, _number_size(plan, sheet, 27.9)))

    doorways = _doorways(plan)
    chambers = {room.number: _chamber(plan, room, doorways[room.number], number_space, seed) for room in plan.rooms}
    outlines = {number: chamber.floor.outline for number, chamber in chambers.items()}
    rooms = [chamber.floor for chamber in chambers.values()]
    passages = [passage_floor(passage, outlines) for passage in plan.passages]
    way_in = thresholds.entrance(plan, passages[0], seeded(f"{seed} entrance"))
    floors = [*rooms, way_in.floor, *passages[1:]]
    walls = [wall for floor in floors for wall in floor.walls]
    built = [floor.outline for floor in floors]
    scale, lettering = scale_and_north(_clear_corner(plan, sheet))
    marks = [
        *hatching([*built, *way_in.cliffs], seed),
        *way_in.ground,
        Mark("".join(map(polygon, built)), "none", fill="paper"),
        *wear.flood(known, built, seeded(f"{seed} flood")),
        _shadow(walls),
        Mark("".join(map(_grid, built)), "faint", 2, dashes=pick(seeded(f"{seed} grid"), _GRIDS)),
        *_joined(wear.worn(floor, seeded(f"{seed} wear {floor.outline[0]}")) for floor in rooms),
        *(mark for chamber in chambers.values() for mark in chamber.marks),
        Mark(_strokes(walls), width=WALL),
        Mark("".join(line(_rough(wall)) for wall in walls if dist(*wall) > SQUARE), width=WALL / 2),
        *way_in.marks,
        *thresholds.fitted(plan, outlines, seed, for_players),
        *scale,
    ]
    areas = {room.number: Box(*(side * SQUARE for side in room.plot)) for room in plan.rooms}
    return Drawing(
        sheet.width * SQUARE,
        sheet.height * SQUARE,
        tuple(mark for mark in marks if mark.path),
        tuple(Spot(n, areas[n], bounds([chamber.number_at], number_size / 2)) for n, chamber in chambers.items()),
        tuple(icon for chamber in chambers.values() for icon in chamber.icons),
        tuple(lettering),
        f"{sheet.width} by {sheet.height} squares of {SQUARE} pixels. A square is 5 feet.",
    )


def _chamber(plan: Plan, room: Room, doorways: Sequence[Doorway], number_size: float, seed: str) -> _Chamber:
    """An open room is built and furnished without regard to its secret doors."""
    seen = [doorway for doorway in doorways if room.wish.is_hidden or not doorway.is_secret]
    random = seeded(f"{seed} walls {room.plot}")
    outline = room_outline(room, [niche for niche in plan.niches if niche.number == room.number], random)
    fall = wear.fall(room, outline, seen, random)
    marks, icons, number_at = dressed(room, seen, [fall.covers] if fall else [], number_size, seed)
    if fall:
        outline, marks = fall.outline, [*marks, fall.stones]
    walls = edges(outline)
    for doorway in seen:
        if not doorway.is_secret or doorway.side == opposite(room.heading):
            walls = opened(walls, room, doorway.cell, doorway.side, doorway.width)
    return _Chamber(Floor(outline, walls), marks, icons, number_at)


def _sheet(plan: Plan) -> Plot:
    """A thin site has wider margins, and there are more rows at the foot if no corner is free for the scale."""
    known = around([plan.without_secrets().extent, thresholds.forecourt(plan)]).grown(_MARGIN, _MARGIN)
    least = max(known.width, known.height) * 2 / 3
    padded = known.grown(max(0, ceil((least - known.width) / 2)), max(0, ceil((least - known.height) / 2)))
    sheet = around([padded, plan.extent.grown(_MARGIN, _MARGIN)])
    return sheet if _free_corners(plan, sheet) else sheet._replace(bottom=sheet.bottom + 2)


def _number_size(plan: Plan, sheet: Plot, to_a_side: float) -> float:
    """A large site is read by zooming in, so its numbers need not grow with it."""
    most = 126 if len(plan.rooms) <= 15 else 84
    return min(most, max(56, max(sheet.width, sheet.height) * SQUARE / to_a_side))


def _free_corners(plan: Plan, sheet: Plot) -> list[tuple[int, int]]:
    wide, high = SCALE_WIDTH // SQUARE, SCALE_HEIGHT // SQUARE
    dug = {cell for room in plan.rooms for cell in room.plot.cells()} | set(thresholds.forecourt(plan).cells())
    dug.update(cell for passage in plan.passages for cell in passage.ground())
    corners = product((sheet.bottom - high, sheet.top), (sheet.left, sheet.right - wide))
    return [(x, y) for y, x in corners if dug.isdisjoint(Plot(x, y, x + wide, y + high).cells(margin=1))]


def _clear_corner(plan: Plan, sheet: Plot) -> Point:
    x, y = _free_corners(plan, Plot(0, 0, sheet.width, sheet.height))[0]
    return x * SQUARE + (-15 if x else 15), y * SQUARE + (-15 if y else 15)


def _doorways(plan: Plan) -> dict[int, list[Doorway]]:
    """By their rooms' numbers."""
    found = defaultdict(list)
    for passage in plan.passages:
        for doorway in passage.doorways():
            found[doorway.number].append(doorway)
    return found


def _strokes(walls: Iterable[Edge]) -> str:
    runs: list[list[Point]] = []
    for start, end in walls:
        if runs and runs[-1][-1] == start:
            runs[-1].append(end)
        else:
            runs.append([start, end])
    return "".join(map(line, runs))


def _rough(wall: Edge) -> list[Point]:
    """The outer face of a wall, as unsteady as a pen would leave it."""
    (x0, y0), (x1, y1) = wall
    length = dist(*wall)
    count, points = round(length / 40), []
    for step in range(count + 1):
        x, y = x0 + (x1 - x0) * step / count, y0 + (y1 - y0) * step / count
        out = (WALL / 4 + 1.5 + 2.5 * sin(x * 12.9 + y * 78.2)) / length
        points.append((x + (y1 - y0) * out, y - (x1 - x0) * out))
    return points


def _shadow(walls: Sequence[Edge]) -> Mark:
    """The light comes from the top left."""
    cast = [((x0, y0), (x1, y1)) for (x0, y0), (x1, y1) in walls if x1 - x0 > y1 - y0]
    moved = [((x0 + _SHADOW, y0 + _SHADOW), (x1 + _SHADOW, y1 + _SHADOW)) for (x0, y0), (x1, y1) in cast]
    return Mark(_strokes(moved), "wash", _SHADOW * 1.5)


def _grid(outline: Sequence[Point]) -> str:
    box, path = bounds(outline), ""
    for axis, low, high in ((0, box.left, box.right), (1, box.top, box.bottom)):
        for at in range(ceil(low / SQUARE) * SQUARE, int(high), SQUARE):
            found = crossings(outline, axis, at)
            for ends in zip(found[::2], found[1::2], strict=True):
                path += line([(end, at) if axis else (at, end) for end in ends])
    return path


def _joined(sets: Iterable[Sequence[Mark]]) -> list[Mark]:
    """One mark for each pen, from sets of marks that use the same pens in the same order."""
    return [same[0]._replace(path="".join(mark.path for mark in same)) for same in zip(*sets, strict=True)]
