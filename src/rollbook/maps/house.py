"""The floor plan of a manor, an inn, a school or a barracks, in its garden."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin

from rollbook.dice.randomness import pick, seeded, shuffled
from rollbook.maps.drawing import SQUARE, Box, Drawing, Mark
from rollbook.maps.floors.bays import Builder, Scheme, way_in
from rollbook.maps.floors.grounds import grounds
from rollbook.maps.floors.interior import WALL, Interior
from rollbook.maps.floors.joining import Draft, planned
from rollbook.maps.floors.plan import Floors, Plan
from rollbook.maps.floors.rooms import Cell, Room, step
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, bounds, grown, joined
from rollbook.maps.floors.wings import in_wings
from rollbook.maps.pen import halfway
from rollbook.maps.wishes import Wish

_OUTER = 0.26  # how far the outer wall stands out from the grid line, in squares
_PANE = [(-0.32, 0.02 - _OUTER), (0.32, 0.02 - _OUTER), (0.32, 0.05), (-0.32, 0.05)]
# Rooms off a passage: one to each side of the hall, or one that leads back from it.
_RANGES = (
    Scheme((4, 2, 2, 4), 0.5, passages=1.5),
    Scheme((2, 4), 0, first_flanks=2, passages=1.5),
    Scheme((2, 2), 0, first_flanks=4, passages=1.5),
)


def lay_out(wishes: Sequence[Wish], seed: str) -> Floors:
    random = seeded(f"house {seed}")

    def draft(is_safe: bool) -> Draft | None:
        suits_ranges = 8 <= len(wishes) <= 16 and not any(wish.is_hidden for wish in wishes)
        if not is_safe and not (suits_ranges and random() < 0.45):
            return in_wings(wishes, random)
        rooms = Builder(wishes, pick(random, _RANGES)._replace(shapes=("", "", "", "bay")), random, is_safe).rooms(
            decks=1
        )
        return Draft(rooms, way_in(rooms, 2))

    return Floors(planned(wishes, seed, random, draft), _drawing)


def _drawing(whole: Plan, for_players: bool) -> Drawing:
    known = _swallowed(whole)
    plan, random = known if for_players else whole, seeded(f"house ink {whole.seed}")
    extent = bounds(tip for room in whole.rooms for tip in room.tips)
    front = Frame((0, 0)).at_wall(*whole.entrance)
    porch, drive = (Box(*(edge / SQUARE for edge in front.box(Box(-1.5, -far, 1.5, 0)))) for far in (4, 99))
    extent = bounds([*(edge for box in (grown(extent, 2), porch) for edge in (box[:2], box[2:]))])
    solids = [*(grown(room.box, 0.5) for room in whole.rooms), drive]
    sheet = Sheet(extent, 1, pick(random, (0, 0, 1, 2, 3)), solids)
    frame, built = sheet.frames[0], _footprint(whole)
    ink = Ink(grounds(sheet, built, whole.entrance, random), [], [], [])
    interior = Interior(plan, whole, sheet, ink)
    hearths, flues = _hearths(known, interior, built)

    ink.marks.extend(_shell(whole, built, frame))
    ink.marks.extend(_flooring(plan, frame))
    outlines = "".join(frame.polygon(room.outline()) for room in plan.floors())
    ink.marks.extend([Mark(outlines, width=WALL, has_sharp_corners=True), *hearths])
    ink.marks.extend(_windows(known, built, flues, frame))
    interior.line_bare_walls((_cupboard, _bench, _chairs))
    interior.furnish()
    interior.add_doors(_swing)
    front = frame.at_wall(*whole.entrance)
    ink.marks.extend([Mark(front.rectangle(-0.4, -0.3, 0.4, 0.2), "none", fill="paper"), *_swing(front)])
    return sheet.drawing(ink)


def _swallowed(whole: Plan) -> Plan:
    """The players' plan. A hidden room is part of a neighbour if the two make one box, and is masonry if not."""
    known = whole.as_players_know_it()
    rooms = list(known.rooms)
    for hidden in (room for room in whole.rooms if whole.wish(room).is_hidden):
        for position, room in enumerate(rooms):
            square_tips = {tip for tip, corner in zip(room.tips, room.corners, strict=True) if not corner.size}
            if len(square_tips.intersection(hidden.tips)) == 2:
                left, top, right, bottom = map(int, bounds([*room.tips, *hidden.tips]))
                rooms[position] = room._replace(left=left, top=top, right=right, bottom=bottom)
                break
    return known._replace(rooms=rooms)


def _footprint(whole: Plan) -> set[Cell]:
    """The rooms' squares, and the slots between them, which are walled up."""
    cells = _cells(whole.rooms)
    slots = {step(cell, side) for cell in cells for side in (1, 2) if step(cell, side, 2) in cells}
    return cells | (slots - {step(*whole.entrance)})


def _stands_free(room: Room, corner: int, built: set[Cell]) -> bool:
    reach = ceil(room.corners[corner].size * 0.6)
    before = (corner - 1) % 4
    beside = [step(cell, corner) for cell in room.along(corner)[:reach]]
    return built.isdisjoint([*beside, *(step(cell, before) for cell in room.along(before)[::-1][:reach])])


def _shell(whole: Plan, built: set[Cell], frame: Frame) -> list[Mark]:
    """The whole house as if it were solid, for the floors to be painted on."""
    outlines = [frame.rectangle(x, y, x + 1, y + 1) for x, y in sorted(built - _cells(whole.rooms))]
    for room in whole.rooms:
        corners = [
            corner if _stands_free(room, at, built) and not whole.wish(room).is_hidden else corner._replace(size=0)
            for at, corner in enumerate(room.corners)
        ]
        outlines.append(frame.polygon(room._replace(corners=tuple(corners)).outline()))
    shell = "".join(outlines)
    return [Mark(shell, width=_OUTER * 140, has_sharp_corners=True), Mark(shell, "none", fill="faint")]


def _cells(rooms: Sequence[Room]) -> set[Cell]:
    return {cell for room in rooms for cell in room.cells()}


def _flooring(plan: Plan, frame: Frame) -> list[Mark]:
    """The grid on every floor, and tiles, boards or a rug on some."""
    marks = [Mark("".join(frame.polygon(room.outline()) for room in plan.floors()), "none", fill="paper")]
    tiles, boards, grid, rugs, borders = "", "", "", "", ""
    for room in plan.floors():
        random, outline = seeded(f"floor {plan.seed} {room.number}"), room.outline()
        left, top, right, bottom = room.inner()
        grid += frame.ruled(outline, 1)
        chance, is_bare = random(), not plan.wish(room).icon
        if room.is_passage:
            continue
        if room.is_plain and chance < (0.7 if room.number == 1 else 0.08):
            for x, y in room.cells():
                tiles += frame.polygon([(x + 0.5, y), (x + 1, y + 0.5), (x + 0.5, y + 1), (x, y + 0.5)])
        elif is_bare and chance < 0.45 and min(right - left, bottom - top) > 2.5:
            rugs += frame.rectangle(*grown(room.inner(), -0.78))
            borders += frame.rectangle(*grown(room.inner(), -0.95))
        elif chance > 0.6:
            is_wide = right - left > bottom - top
            boards += frame.ruled(outline, 0.25, is_wide, not is_wide)
    return [
        *marks,
        Mark(tiles, "none", fill="wash"),
        Mark(boards, "faint", 1),
        Mark(grid, "faint", 2),
        Mark(rugs, fill="wash"),
        Mark(borders, "faint", 4, dashes=(2, 9)),
    ]


def _hearths(known: Plan, interior: Interior, built: set[Cell]) -> tuple[list[Mark], set[tuple[Cell, int]]]:
    """A fireplace in an outer wall of some rooms, and the squares' sides that the chimneys take."""
    marks: list[Mark] = []
    flues = set()
    for room in known.rooms:
        random, has_fire = seeded(f"hearth {known.seed} {room.number}"), known.wish(room).icon == "fire"
        if room.is_passage or not (has_fire or (len(room.cells()) >= 12 and random() < 0.45)):
            continue
        for side in shuffled(random, range(4)):
            sills = room.sills(side)
            cell = sills[len(sills) // 2]
            breast = [step(cell, (side + 1) % 4, count) for count in (-1, 0, 1)]
            wall = interior.sheet.frames[0].at_wall(cell, side)
            is_outer = built.isdisjoint(step(each, side, count) for each in breast for count in (1, 2))
            if len(sills) > 2 and is_outer and interior.is_free(wall.box(Box(-1.3, 0, 1.3, 0.7))):
                interior.taken.append(wall.box(Box(-0.75, 0, 0.75, 0.5)))
                flues |= {(each, side) for each in breast}
                marks += _hearth(wall)
                if has_fire:
                    interior.icons[room.number] = ""
                break
    return joined(marks), flues


def _hearth(wall: Frame) -> list[Mark]:
    flames = [(-0.2, 0.16), (-0.26, -0.08), (-0.11, 0), (0, -0.28), (0.11, 0), (0.26, -0.08), (0.2, 0.16)]
    return [
        Mark(wall.rectangle(-0.62, 0, 0.62, 0.48), fill="wash"),
        Mark(wall.rectangle(-0.75, -0.62, 0.75, 0.22), "none", fill="ink"),
        Mark(wall.polygon([(-0.3, -0.36), (0.3, -0.36), (0.46, 0.23), (-0.46, 0.23)]), "none", fill="paper"),
        Mark(wall.polygon(flames), width=2, fill="faint"),
    ]


def _windows(known: Plan, built: set[Cell], flues: set[tuple[Cell, int]], frame: Frame) -> list[Mark]:
    """In every other square of outer wall, counting from both ends, and slanted in turrets and bays."""
    panes, bars = "", ""
    for room in known.rooms:
        for side in range(4):
            sills = [cell for cell in room.sills(side) if step(cell, side) not in built]
            due = [cell for at, cell in enumerate(sills) if min(at, len(sills) - 1 - at) % 2] or sills[:1]
            shapes = [
                (frame.at_wall(cell, side), _PANE) for cell in due if (cell, side) not in {*flues, known.entrance}
            ]
            corner = room.corners[side]
            if corner.kind != "notch" and corner.size >= 1 and _stands_free(room, side, built):
                inset = corner.size * (0.293 if corner.kind == "round" else 0.5)
                slanted = [(inset + (x + y) * 0.707, inset + (y - x) * 0.707) for x, y in _PANE]
                shapes.append((frame.moved(*room.tips[side], side), slanted))
            for wall, pane in shapes:
                panes += wall.polygon(pane)
                bars += wall.line(halfway(pane[0], pane[3]), halfway(pane[1], pane[2]))
    return [Mark(panes, fill="paper"), Mark(bars)]


def _swing(wall: Frame) -> list[Mark]:
    turns = [at * pi / 16 for at in range(9)]
    arc = [(-0.34 + 0.69 * cos(turn), 0.69 * sin(turn)) for turn in turns]
    return [
        Mark(wall.polygon([(-0.34, 0), *arc]), width=2, fill="paper"),
        Mark(wall.line((-0.34, 0), arc[-1]), width=7),
    ]


def _cupboard(wall: Frame) -> list[Mark]:
    return [Mark(wall.rectangle(-0.46, 0.1, 0, 0.48) + wall.rectangle(0, 0.1, 0.46, 0.48), fill="wash")]


def _bench(wall: Frame) -> list[Mark]:
    arms = wall.line((-0.44, 0.48), (-0.44, 0.16), (0.44, 0.16), (0.44, 0.48))
    return [Mark(wall.rectangle(-0.44, 0.16, 0.44, 0.52), fill="paper"), Mark(arms, width=7)]


def _chairs(wall: Frame) -> list[Mark]:
    seats = "".join(wall.rectangle(x, 0.16, x + 0.32, 0.48) for x in (-0.42, 0.1))
    return [
        Mark(seats, fill="paper"),
        Mark("".join(wall.line((x, 0.17), (x + 0.32, 0.17)) for x in (-0.42, 0.1)), width=7),
    ]
