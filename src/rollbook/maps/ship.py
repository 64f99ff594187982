"""A vessel's decks, side by side. The open deck is grey, and all that has a roof is white within heavy walls."""

import itertools
from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt

from rollbook.dice.randomness import pick, seeded
from rollbook.maps import fittings
from rollbook.maps.drawing import Box, Drawing, Lettering, Mark
from rollbook.maps.floors.bays import Builder, Scheme, first_room, is_cell
from rollbook.maps.floors.gear import fit_out, is_open
from rollbook.maps.floors.hull import SAILING, Hull, Lines
from rollbook.maps.floors.interior import WALL, Interior
from rollbook.maps.floors.joining import Draft, planned
from rollbook.maps.floors.plan import Entrance, Floors, Plan
from rollbook.maps.floors.rigging import mast_columns
from rollbook.maps.floors.rooms import Cell, Room
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, joined, spans
from rollbook.maps.floors.voids import stowage
from rollbook.maps.floors.waterside import berth, outboard, ripples
from rollbook.maps.wishes import Wish

_CHOOSY_ATTEMPTS = 9  # after these, an awkward mast, ladder or secret door is better than a ship of one deck


def lay_out(wishes: Sequence[Wish], seed: str, hulls: Sequence[Lines] = SAILING) -> Floors:
    random, count = seeded(f"ship {seed}"), len(wishes)
    lines = pick(random, hulls)
    beam = 9 if count > 30 else lines.beam if count < 9 else 7
    decks = 1 if count < 4 else max(2, round(sqrt(count / 2.2) + random() * 0.35))
    roofed = tuple(number for number, wish in enumerate(wishes, 1) if wish.is_hidden or wish.is_locked)
    drafted: dict[tuple[Room, ...], tuple[Hull, int]] = {}  # with the place that has the helm

    attempts = itertools.count()

    def draft(is_safe: bool) -> Draft | None:
        flanks = tuple(pick(random, (1, 2, 2) if beam > 5 else (0, 0, 1)) for _ in range(3))
        scheme = Scheme(
            flanks,
            0.2 + random() * 0.6,
            beam,
            has_sails=bool(lines.masts),
            has_deckhouse=lines.has_deckhouse,
            passages=0.1 if lines.masts else 0.35,
        )
        builder = Builder(wishes, scheme, random, is_safe)
        rooms = builder.rooms(decks, round(beam * lines.slenderness))
        hull, waist = Hull(lines, builder.length, beam, roofed), first_room(rooms)
        masts, do_masts_suit = mast_columns(hull, rooms, builder.helm)
        drafted[tuple(rooms)] = hull._replace(masts=tuple(masts)), builder.helm
        is_choosy = not is_safe and next(attempts) < _CHOOSY_ATTEMPTS
        if is_choosy and count <= 15 and not do_masts_suit:
            return None
        sills = sorted(waist.sills(0)[1:-1], key=lambda cell: abs(cell[0] + 0.5 - waist.middle[0]))
        sails = {x + ahead for x in masts for ahead in (0, 1)}

        def berth_worth(cell: Cell) -> float:
            """A gangway wants a straight side, away from the yards."""
            clearance = min([3, *(abs(cell[0] - mast) for mast in masts)]) * (cell[0] not in sails)
            return (0, 2, 2.3, 2.5)[clearance] + round(hull.half_width(cell[0] + 0.5), 1)

        gangway = max(sills, key=berth_worth)

        def is_aboard(cell: Cell) -> bool:
            return hull.has_room_at(cell) and (cell[1] != 0 or cell[0] not in masts)

        def may_hold_ladder(room: Room, cell: Cell) -> bool:
            """The helm and the hatches need the centre line, and steps need the ends of the waist."""
            if is_choosy and is_cell(wishes[room.number - 1]) and room.number > 1:
                return False
            if room.deck:
                return True
            is_clear = room.number != builder.helm and cell[1] != 0 and cell[0] not in sails
            return is_clear and (room != waist or room.left < cell[0] < room.right - 1)

        return Draft(rooms, Entrance(gangway, 0), 0, is_aboard, may_hold_ladder, has_tidy_secrets=is_choosy)

    plan = planned(wishes, seed, random, draft)
    return Floors(plan, partial(_drawing, *drafted[tuple(plan.rooms)]))


def _drawing(hull: Hull, helm: int, whole: Plan, for_players: bool) -> Drawing:
    known = whole.as_players_know_it()
    plan, random = known if for_players else whole, seeded(f"ship ink {whole.seed}")
    half, tip = hull.beam // 2, hull.length + hull.lines.stem
    extent = Box(-2, -half - 1, tip + (3 if hull.lines.masts else 2), half + 3)
    solids = [
        Box(-99, -half - 3.3, hull.length - 3, -half),
        Box(-2, -half, hull.length - 3, half + 2),
        Box(0, -half, hull.length, half + 1),
    ]
    solids.append(Box(hull.length, -1.5, extent.right, half + 3))
    sheet = Sheet(extent, whole.decks, pick(random, (0, 3)), solids, headroom=3)
    ink = Ink([], [], [], [])
    ink.marks.extend(ripples(hull, sheet, random))
    moorings, gangway = berth(hull, sheet, whole.entrance, random)
    ink.marks.extend(moorings)
    for deck, frame in enumerate(sheet.frames):
        ink.marks.extend([*outboard(hull, frame, deck), *_timbers(hull, frame, deck)])
    ink.marks.extend([*stowage(hull, plan, whole, sheet), *_cabins(hull, plan, sheet)])
    doors = [link for link in plan.links if link.is_ladder or not all(is_open(hull, whole, room) for room in link[:2])]
    interior = Interior(plan._replace(links=doors), whole, sheet, ink)
    fit_out(hull, helm, interior)
    interior.add_doors(lambda wall: fittings.doors([fittings.Door("plain", wall.at(-0.46, 0), wall.at(0.46, 0))]))
    interior.add_ladders()
    ink.marks.extend(gangway)
    if whole.decks > 1:
        ink.lettering.extend(_deck_name(sheet, deck, extent) for deck in range(whole.decks))
    return sheet.drawing(ink, has_north=False)


def _deck_name(sheet: Sheet, deck: int, extent: Box) -> Lettering:
    """Off the bow, where the hull leaves the water clear."""
    name = ("Upper", "Lower")[deck] if len(sheet.frames) == 2 else f"Deck {deck + 1}"
    x, y = sheet.frames[deck].at(ceil(extent.right) - 1.5 * sheet.scale_size, extent.bottom - 1.5)
    return Lettering(name, x, y, 44 * sheet.scale_size)


def _timbers(hull: Hull, frame: Frame, deck: int) -> list[Mark]:
    """The top deck has a rail and is planked or plated. Those below show the thickness of the hull."""
    inside, outside = hull.outline(), frame.polygon(hull.outline(0.3))
    if deck:
        return [Mark(outside, width=9, fill="faint"), Mark(frame.polygon(inside), width=WALL, fill="faint")]
    seams = frame.ruled(inside, 1)
    if hull.lines.masts:
        seams = frame.ruled(inside, 1 / 3, is_down=False)
        for row in range(-hull.beam * 2, hull.beam * 2):
            for left, right in spans(inside, (row + 0.5) / 3):
                ends = [x for x in range(ceil(left + 0.4), ceil(right - 0.4)) if (x + row) % 3 == 0]
                seams += "".join(frame.line((x, row / 3), (x, (row + 1) / 3)) for x in ends)
    return [
        Mark(outside, width=11, fill="paper"),
        Mark(frame.polygon(inside), "none", fill="wash"),
        Mark(seams, "faint", 1.8),
        Mark(frame.polygon(inside), width=4),
    ]


def _cabins(hull: Hull, plan: Plan, sheet: Sheet) -> list[Mark]:
    marks = []
    for room in (room for room in plan.rooms if not is_open(hull, plan, room)):
        frame, outline = sheet.frames[room.deck], hull.floor(room)
        marks += [Mark(frame.polygon(outline), "none", fill="paper"), Mark(frame.ruled(outline, 1), "faint", 1.6)]
        marks.append(Mark(frame.polygon(outline), width=WALL + 1))
    return joined(marks)
