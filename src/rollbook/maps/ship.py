"""A ship's decks, side by side, as she lies at a quay."""

from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt

from rollbook.dice.randomness import pick, seeded
from rollbook.maps import fittings
from rollbook.maps.drawing import Box, Drawing, Lettering, Mark
from rollbook.maps.floors.bays import Builder, Scheme, first_room
from rollbook.maps.floors.gear import deck_gear, mast_steps
from rollbook.maps.floors.hull import LINES, Hull
from rollbook.maps.floors.interior import WALL, Interior
from rollbook.maps.floors.joining import Draft, planned
from rollbook.maps.floors.plan import Entrance, Floors, Plan
from rollbook.maps.floors.rooms import Room
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, joined, spans
from rollbook.maps.floors.voids import stowage
from rollbook.maps.floors.waterside import outboard, quay, ripples
from rollbook.maps.wishes import Wish


def lay_out(wishes: Sequence[Wish], seed: str) -> Floors:
    random, count = seeded(f"ship {seed}"), len(wishes)
    lines = pick(random, LINES)
    beam = 5 if count < 4 or (count < 8 and random() < 0.6) else lines.beam + 2 * (count > 30)
    decks = 1 if count < 6 else max(2, round(sqrt(count / 2.6) + random() * 0.5 - 0.2))

    def hull_of(rooms: Sequence[Room]) -> Hull:
        return Hull(lines, max(room.right for room in rooms), beam)

    def draft(is_safe: bool) -> Draft:
        scheme = Scheme(
            tuple(pick(random, (1, 2, 2)) for _ in range(3)),
            0.35 + random() * 0.3,
            beam,
            passages=0.25,
            has_broad_stern=beam * lines.transom > 2.9,
        )
        rooms = Builder(wishes, scheme, random, is_safe).rooms(decks, round(beam * lines.slenderness))
        hull, side = hull_of(rooms), 0
        waist = first_room(rooms)
        sills = sorted(waist.sills(side), key=lambda cell: abs(cell[0] + 0.5 - waist.middle[0]))
        cell = max(sills, key=lambda cell: round(hull.half_width(cell[0] + 0.5), 1))
        return Draft(rooms, Entrance(cell, side), 0, hull.holds)

    plan = planned(wishes, seed, random, draft)
    return Floors(plan, partial(_drawing, hull_of(plan.rooms)))


def _drawing(hull: Hull, whole: Plan, for_players: bool) -> Drawing:
    known = whole.as_players_know_it()
    plan, random = known if for_players else whole, seeded(f"ship ink {whole.seed}")
    half = hull.beam // 2
    body = Box(-1.5, -half - 1, hull.length + hull.lines.stem + 2.5, half + 2.5)
    extent = Box(-2, -half - 2, hull.length + hull.lines.stem + 3, half + 3)
    sheet = Sheet(extent, whole.decks, pick(random, (0, 0, 3, 2 if whole.decks < 3 else 3)), [body], headroom=2)
    ink = Ink([], [], [], [])
    interior = Interior(plan, whole, sheet, ink, hull.inner)
    masts = mast_steps(hull, whole)
    ink.marks.extend([*ripples(hull, sheet, random), *quay(hull, sheet, whole.entrance, random)])
    for deck, frame in enumerate(sheet.frames):
        ink.marks.extend(outboard(hull, frame, deck, whole.decks, masts))
    ink.marks.extend(joined(mark for deck in range(whole.decks) for mark in _timbers(hull, sheet.frames[deck], deck)))
    ink.marks.extend(stowage(hull, known, sheet))
    ink.marks.extend(_planking(hull, plan, sheet))
    ink.marks.extend(deck_gear(hull, known, interior, masts))
    interior.furnish()
    interior.add_doors(lambda wall: fittings.doors([fittings.Door("plain", wall.at(-0.46, 0), wall.at(0.46, 0))]))
    interior.add_ladders()
    ink.marks.extend(_gangplank(hull, sheet.frames[0], whole.entrance))
    if whole.decks > 1:
        ink.lettering.extend(_deck_name(sheet, deck, hull) for deck in range(whole.decks))
    return sheet.drawing(ink)


def _deck_name(sheet: Sheet, deck: int, hull: Hull) -> Lettering:
    """Off the bow, where the hull leaves the water clear."""
    name = ("Upper", "Lower")[deck] if len(sheet.frames) == 2 else f"Deck {deck + 1}"
    x, y = sheet.frames[deck].at(hull.length + hull.lines.stem + 3 - 1.6 * sheet.scale_size, hull.beam / 2 + 1.1)
    return Lettering(name, x, y, 44 * sheet.scale_size)


def _timbers(hull: Hull, frame: Frame, deck: int) -> list[Mark]:
    """The top deck has a rail, and those below show the ribs."""
    ribs, stem = "", Room(0, hull.length, -9, ceil(hull.length + hull.lines.stem), 9).outline()
    for x in range(1, hull.length) if deck else ():
        for side in (-1, 1):
            ribs += frame.line((x, 0.5 + side * hull.half_width(x)), (x, 0.5 + side * (hull.half_width(x) + 0.3)))
    return [
        Mark(frame.polygon(hull.outline(0.36)), width=13, fill="paper"),
        Mark(ribs, width=12, has_sharp_corners=True),
        Mark(frame.polygon(hull.outline()), width=WALL, fill="wash"),
        Mark(frame.ruled(hull.trimmed(stem), 0.3, is_across=False)),
    ]


def _planking(hull: Hull, plan: Plan, sheet: Sheet) -> list[Mark]:
    floors, planks, butts, grid = "", "", "", ""
    for room in plan.rooms:
        frame, outline = sheet.frames[room.deck], hull.trimmed(room.outline())
        floors += frame.polygon(outline)
        planks += frame.ruled(outline, 1 / 3, is_down=False)
        grid += frame.ruled(outline, 1, is_across=False)
        for row in range(room.top * 3, room.bottom * 3):
            for left, right in spans(outline, (row + 0.5) / 3):
                ends = [x for x in range(ceil(left + 0.4), ceil(right - 0.4)) if (x + row) % 3 == 0]
                butts += "".join(frame.line((x, row / 3), (x, (row + 1) / 3)) for x in ends)
    return [
        Mark(floors, "none", fill="paper"),
        Mark(grid, "wash"),
        Mark(planks + butts, "faint", 1.6),
        Mark(floors, width=WALL),
    ]


def _gangplank(hull: Hull, frame: Frame, entrance: Entrance) -> list[Mark]:
    x, y = entrance.cell[0] + 0.5, max(entrance.cell[1], 0.5 - hull.half_width(entrance.cell[0] + 0.5)) + 0.25
    shore = -(hull.beam // 2) - 2.7
    plank = [(x - 0.4, shore), (x + 0.4, shore), (x + 0.4, y), (x - 0.4, y)]
    return [Mark(frame.polygon(plank), width=6, fill="paper"), Mark(frame.ruled(plank, 0.3, is_down=False))]
