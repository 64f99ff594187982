"""The floor plan of a manor, an inn, a school or a barracks, in its garden."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

from rollbook.dice.randomness import pick, seeded
from rollbook.maps.drawing import SQUARE, Box, Drawing, Mark
from rollbook.maps.floors.joining import planned
from rollbook.maps.floors.plan import Floors, Plan
from rollbook.maps.floors.rooms import step
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, bounds, grown, joined
from rollbook.maps.house import walls
from rollbook.maps.house.furnishing import Furnisher, is_inside
from rollbook.maps.house.grounds import grounds
from rollbook.maps.house.wings import hosts_of_hidden, in_wings
from rollbook.maps.pen import halfway
from rollbook.maps.wishes import Wish


def lay_out(wishes: Sequence[Wish], seed: str) -> Floors:
    random = seeded(f"house {seed}")
    for _ in range(4 if len(wishes) <= 20 else 1):
        plan = planned(wishes, seed, random, lambda is_safe: in_wings(wishes, random, is_safe))
        if not _crowds_a_secret_door(plan):
            break
    return Floors(plan, _drawing)


def _crowds_a_secret_door(plan: Plan) -> bool:
    """Whether the mark of one would touch another door."""
    links = [link for link in plan.links if link.one.number != link.other.number]
    doors = [(link, halfway(link.cell, step(link.cell, link.side))) for link in links]
    return any(
        (one.is_secret or other.is_secret) and dist(here, there) < (2.1 if one.is_secret == other.is_secret else 1.1)
        for (one, here), (other, there) in combinations(doors, 2)
    )


def _drawing(whole: Plan, for_players: bool) -> Drawing:
    known = _as_it_seems(whole)
    plan, random = known if for_players else whole, seeded(f"house ink {whole.seed}")
    built = {cell for room in whole.rooms for cell in room.cells()}
    outer_doors = [door for door in (whole.entrance, walls.back_door(whole, built)) if door]
    porch, drive = (walls.before(whole.entrance, 1.5, -far) for far in (4, 99))
    house = grown(bounds(tip for room in whole.rooms for tip in room.tips), 2)
    solids = [*(grown(room.box, 0.7) for room in whole.rooms), drive]
    solids += [walls.before(door, 1, -1.5) for door in outer_doors]
    sheet = Sheet(bounds([house[:2], house[2:], porch[:2], porch[2:]]), 1, pick(random, (0, 0, 1, 2, 3)), solids)
    frame = sheet.frames[0]

    taken = [walls.before(door, 0.55, 1) for door in outer_doors] + _doorsteps(known, are_secret=False)
    secrets = _doorsteps(whole, are_secret=True)
    hidden = [room.box for room in whole.rooms if whole.wish(room).is_hidden]
    hearths = walls.hearths(known, built, [*taken, *secrets, *hidden])
    taken += [walls.before(sill, 0.8, 0.75) for sill in hearths.values()]
    flues = {(step(cell, (side + 1) % 4, n), side) for cell, side in hearths.values() for n in (-1, 0, 1)}

    ink = Ink(grounds(sheet, built | {step(*sill) for sill in hearths.values()}, outer_doors, random), [], [], [])
    outlines = "".join(frame.polygon(room.outline()) for room in plan.rooms)
    ink.marks.extend([Mark(outlines, width=walls.OUTER * 2 * SQUARE, has_sharp_corners=True)])
    ink.marks.extend([Mark(outlines, "none", fill="paper"), *_flooring(plan, frame)])
    ink.marks.append(Mark(outlines, width=walls.WALL, has_sharp_corners=True))
    reach = max(0.9, min(max(sheet.width, sheet.height) / 28, 1.3)) / 2
    for room in plan.rooms:
        if not room.is_passage:
            # A room that seems larger than it is must show no bare floor where its secret door would be.
            clear = [*taken, *secrets] if room in whole.rooms else taken
            Furnisher(room, clear, reach, frame, whole.seed).furnish(plan.wish(room).icon, room.number in hearths, ink)
    ink.marks.extend(joined(mark for sill in hearths.values() for mark in walls.hearth(frame.at_wall(*sill))))
    blind = {*flues, *outer_doors}
    ink.marks.extend([*walls.windows(known, built, blind, frame), *walls.doors(plan, outer_doors, frame)])
    return sheet.drawing(ink)


def _as_it_seems(whole: Plan) -> Plan:
    """The players' plan, in which a hidden room is part of the open one that it makes one box with."""
    known = whole.as_players_know_it()
    rooms, hosts = list(known.rooms), hosts_of_hidden(whole.wishes)
    for hidden in (room for room in whole.rooms if whole.wish(room).is_hidden):
        [at] = [at for at, room in enumerate(rooms) if room.number == hosts[hidden.number] and not room.is_passage]
        left, top, right, bottom = map(int, bounds([*rooms[at].tips, *hidden.tips]))
        rooms[at] = rooms[at]._replace(left=left, top=top, right=right, bottom=bottom)
    return known._replace(rooms=rooms)


def _doorsteps(plan: Plan, are_secret: bool) -> list[Box]:
    links = [link for link in plan.links if link.is_secret == are_secret]
    return [
        walls.before(sill, 0.45, 1.1 if link.one.number == link.other.number > 1 else 0.8)
        for link in links
        for sill in walls.sills_of(link)
    ]


def _flooring(plan: Plan, frame: Frame) -> list[Mark]:
    """The grid on every floor, tiles in the hall, a runner in each corridor, and boards in some rooms."""
    tiles, boards, grid = "", "", ""
    for room in plan.rooms:
        outline, (left, top, right, bottom) = room.outline(), room.inner()
        grid += frame.ruled(outline, 1)
        if room.is_passage:
            tiles += frame.rectangle(*grown(room.box, -0.26))
        elif room.number == 1:
            for x, y in (cell for cell in room.cells() if is_inside(Box(*cell, cell[0] + 1, cell[1] + 1), outline)):
                tiles += frame.polygon([(x + 0.5, y), (x + 1, y + 0.5), (x + 0.5, y + 1), (x, y + 0.5)])
        elif seeded(f"floor {plan.seed} {room.number}")() < 0.25:
            is_wide = right - left > bottom - top
            boards += frame.ruled(outline, 0.25, is_wide, not is_wide)
    return [Mark(tiles, "none", fill="wash"), Mark(boards, "faint", 0.7), Mark(grid, "faint", 1.2)]
