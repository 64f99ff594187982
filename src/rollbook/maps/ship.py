"""A ship's decks, side by side, as she lies at a quay."""

from collections.abc import Sequence
from functools import partial
from math import ceil, cos, pi, sin, sqrt

from rollbook.dice.randomness import pick, seeded
from rollbook.maps import fittings
from rollbook.maps.drawing import Box, Drawing, Lettering, Mark
from rollbook.maps.floors.bays import Builder, Scheme, first_room
from rollbook.maps.floors.hull import LINES, Hull
from rollbook.maps.floors.interior import WALL, Interior
from rollbook.maps.floors.joining import Draft, planned
from rollbook.maps.floors.plan import Entrance, Floors, Plan
from rollbook.maps.floors.rooms import Room
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, around, joined, spans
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
        scheme = Scheme(tuple(pick(random, (1, 2, 2)) for _ in range(3)), 0.35 + random() * 0.3, beam, passages=0.25)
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
    body = Box(-1.5, -half - 1, hull.length + hull.lines.stem + 2.5, half + 2)
    extent = Box(-2, -half - 2, hull.length + hull.lines.stem + 3, half + 3)
    sheet = Sheet(extent, whole.decks, pick(random, (0, 0, 0, 2, 3)), [body], headroom=2)
    ink = Ink([], [], [], [])
    interior = Interior(plan, sheet, ink, hull.inner)
    masts = _masts(hull, known)
    ink.marks.extend([*ripples(hull, sheet, random), *quay(hull, sheet, whole.entrance, random)])
    for deck, frame in enumerate(sheet.frames):
        ink.marks.extend(outboard(hull, frame, deck, whole.decks, masts))
    ink.marks.extend(joined(mark for deck in range(whole.decks) for mark in _timbers(hull, sheet.frames[deck], deck)))
    ink.marks.extend(stowage(hull, known, sheet))
    ink.marks.extend(_planking(hull, plan, sheet))
    ink.marks.extend(_deck_gear(hull, known, interior, masts))
    interior.furnish(whole)
    interior.add_doors(lambda wall: fittings.doors([fittings.Door("plain", wall.at(-0.46, 0), wall.at(0.46, 0))]))
    interior.add_ladders()
    ink.marks.extend(_gangplank(hull, sheet.frames[0], whole.entrance))
    if whole.decks > 1:
        ink.lettering.extend(_deck_name(sheet, deck, hull) for deck in range(whole.decks))
    return sheet.drawing(ink)


def _deck_name(sheet: Sheet, deck: int, hull: Hull) -> Lettering:
    """Off the bow, where the hull leaves the water clear."""
    name = ("Upper", "Lower")[deck] if len(sheet.frames) == 2 else f"Deck {deck + 1}"
    x, y = sheet.frames[deck].at(hull.length + hull.lines.stem + 1.1, hull.beam / 2 + 0.3)
    return Lettering(name, x, y, 44 * sheet.scale_size)


def _timbers(hull: Hull, frame: Frame, deck: int) -> list[Mark]:
    """The top deck has a rail, and those below show the ribs."""
    ribs = ""
    for x in range(1, hull.length) if deck else ():
        for side in (-1, 1):
            ribs += frame.line((x, 0.5 + side * hull.half_width(x)), (x, 0.5 + side * (hull.half_width(x) + 0.3)))
    return [
        Mark(frame.polygon(hull.outline(0.36)), width=13, fill="paper"),
        Mark(ribs, width=12, has_sharp_corners=True),
        Mark(frame.polygon(hull.outline()), width=WALL, fill="wash"),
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


def _masts(hull: Hull, known: Plan) -> list[float]:
    """Where they stand along the keel: as near as may be to their due places, and in no door or passage."""
    doors = {cell for link in known.links for _, cell in link.squares()}
    passages = {cell for room in known.rooms if room.is_passage for cell in room.cells()}
    blocked = {x for x, y in doors | passages if y == 0}
    free = [x + 0.5 for x in range(2, hull.length - 2) if x not in blocked]
    masts: list[float] = []
    for share in hull.lines.masts[: 1 + hull.length // 8]:
        spaced = [x for x in free if all(abs(x - mast) > 4 for mast in masts)]
        if spaced:
            masts.append(min(spaced, key=lambda x: abs(x - share * hull.length)))
    return masts


def _deck_gear(hull: Hull, known: Plan, interior: Interior, masts: list[float]) -> list[Mark]:
    """Masts on every deck; and gratings, capstans and coils of rope where there is room to spare."""
    marks: list[Mark] = []
    for frame in interior.sheet.frames:
        for x in masts:
            interior.taken.append(frame.box(around((x, 0.5), 0.42)))
            marks += [
                Mark(frame.circle(x, 0.5, 0.4), width=4, fill="paper"),
                Mark(frame.circle(x, 0.5, 0.25), fill="ink"),
            ]
    for room in known.rooms:
        frame, random = interior.sheet.frames[room.deck], seeded(f"gear {known.seed} {room.number}")
        left, top, right, bottom = hull.inner(room)
        spare = (right - left) * (bottom - top) - (20 if known.wish(room).icon else 6)
        gear = (
            [_grating if room.number == 1 else pick(random, (_capstan, _grating, _coil)), _coil, _coil]
            if room.deck == 0
            else [_coil]
        )
        for piece in gear[: 0 if room.is_passage else max(0, ceil(spare / 6))]:
            reach = 0.42 if piece is _coil else 0.85
            places = [(x, y) for x in (left + 0.6, right - 0.6) for y in (top + 0.6, bottom - 0.6)]
            if piece is not _coil:
                places = [
                    (x / 2, 0.5) for x in range(ceil(left * 2) + 2, int(right * 2) - 1) if top < -0.5 and bottom > 1.5
                ]
            places = [place for place in places if interior.is_free(frame.box(around(place, reach)))]
            if places:
                x, y = pick(random, places)
                interior.taken.append(frame.box(around((x, y), reach)))
                marks += piece(frame, x, y)
    return marks


def _grating(frame: Frame, x: float, y: float) -> list[Mark]:
    holes = [around((x + column * 0.27, y + row * 0.27), 0.075) for column in range(-2, 3) for row in range(-2, 3)]
    return [
        Mark(frame.rectangle(*around((x, y), 0.78)), width=5, fill="paper"),
        Mark("".join(frame.rectangle(*hole) for hole in holes), "none", fill="ink"),
    ]


def _capstan(frame: Frame, x: float, y: float) -> list[Mark]:
    reaches = [(cos(at * pi / 3) * 0.75, sin(at * pi / 3) * 0.75) for at in range(3)]
    bars = "".join(frame.line((x - across, y - down), (x + across, y + down)) for across, down in reaches)
    return [Mark(bars, width=7), Mark(frame.circle(x, y, 0.33) + frame.circle(x, y, 0.12), width=4, fill="paper")]


def _coil(frame: Frame, x: float, y: float) -> list[Mark]:
    turns = [(x + cos(at * 0.7) * (0.06 + at * 0.0105), y + sin(at * 0.7) * (0.06 + at * 0.0105)) for at in range(31)]
    return [Mark(frame.circle(x, y, 0.35), "none", fill="paper"), Mark(frame.curve(turns))]


def _gangplank(hull: Hull, frame: Frame, entrance: Entrance) -> list[Mark]:
    x, y = entrance.cell[0] + 0.5, max(entrance.cell[1], 0.5 - hull.half_width(entrance.cell[0] + 0.5)) + 0.25
    shore = -(hull.beam // 2) - 2.7
    plank = [(x - 0.4, shore), (x + 0.4, shore), (x + 0.4, y), (x - 0.4, y)]
    return [Mark(frame.polygon(plank), width=6, fill="paper"), Mark(frame.ruled(plank, 0.3, is_down=False))]
