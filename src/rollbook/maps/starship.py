"""A starship's decks, each within the same hull, which is alike on both sides of its keel."""

from collections.abc import Sequence
from functools import partial
from math import dist, sqrt

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.maps.drawing import Box, Drawing, Mark, Tone
from rollbook.maps.floors import kits
from rollbook.maps.floors.bays import ENGINE_ROOM, Builder, Scheme, first_room
from rollbook.maps.floors.fitting_out import Floor
from rollbook.maps.floors.interior import WALL, Interior
from rollbook.maps.floors.joining import Draft, planned
from rollbook.maps.floors.plan import Entrance, Floors, Plan
from rollbook.maps.floors.rooms import Corner, Room, step
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, around, bounds, chamfered, grown, joined
from rollbook.maps.floors.silhouettes import Body, Outside, Plate, outside_of
from rollbook.maps.floors.voids import machine, machinery
from rollbook.maps.furnishings.sketch import Sketch
from rollbook.maps.pen import Point
from rollbook.maps.wishes import Wish

_SKIN = 0.6  # how far the pressure hull stands out from the rooms
_SKIN_TONES: tuple[Tone, ...] = ("faint", "faint", "wash")
_SCHEMES = (
    Scheme((4, 2, 0), 0.65),
    Scheme((4, 4, 2), 0.8),
    Scheme((0, 2, 4), 0.3),
    Scheme((2,), 0.5, passages=0.5),
    Scheme((2, 2, 2), 0.5, stalk=3),
    Scheme((4, 2, 4), 0.5),
    Scheme((4,), 0.7, passages=0),
)


def lay_out(wishes: Sequence[Wish], seed: str) -> Floors:
    """The bridge is at the bow, the engine room at the stern, and the way in on a flank between them."""
    random, count = seeded(f"starship {seed}"), len(wishes)
    scheme = pick(random, [each for each in _SCHEMES if count < 9 or 4 in each.flanks])._replace(
        shapes=("",) * 8 + ("octagon",)
    )
    decks = 1 if count <= 16 else round(sqrt(count / 6))

    def draft(is_safe: bool) -> Draft:
        rooms, side = Builder(wishes, scheme, random, is_safe).rooms(decks), pick(random, (0, 2))
        sills = first_room(rooms).sills(side)
        return Draft(
            rooms, Entrance(sills[len(sills) // 2], side), 4 if scheme.stalk else 2, has_tidy_secrets=not is_safe
        )

    return Floors(planned(wishes, seed, random, draft), partial(_drawing, scheme.stalk))


def _drawing(stalk: int, whole: Plan, for_players: bool) -> Drawing:
    known = whole.as_players_know_it()
    plan, random = known if for_players else whole, seeded(f"starship ink {whole.seed}")
    decks = [_blocks(whole, deck, stalk) for deck in range(whole.decks)]
    blocks = [block for deck_blocks in decks for block in deck_blocks]
    body = Body([Box(block.left, 0, block.right, block.bottom - 0.5) for block in blocks])
    outside = outside_of(body, whole.entrance.cell[0] + 0.5, bool(stalk), random)

    engines, tone = _engines(body, random), pick(random, _SKIN_TONES)
    solids = [grown(block.box, _SKIN) for block in blocks]
    solids += [Box(body.length, -1, body.length + 2, 2), around(step(*whole.entrance, 2), 1.5)]
    for side in (-1, 1):
        for plate in outside.plates:
            edges = [_placed(edge, side) for edge in plate]
            solids += [bounds(edges[0][at : at + 2] + edges[1][at : at + 2]) for at in range(len(plate.outer))]
        solids += [bounds(_placed([(box.left - 1, box.top), box[2:]], side)) for box in (*outside.nacelles, *engines)]
    extent = grown(bounds(corner for box in solids for corner in (box[:2], box[2:])), 0.6)
    sheet = Sheet(extent, whole.decks, pick(random, (0, 3, 3, 2, 3)), solids)
    ink = Ink([], [], [], [])
    for deck, frame in enumerate(sheet.frames):
        ink.marks.extend(_plating(frame, outside, random))
        ink.marks.extend(_drives(frame, [*outside.nacelles, *engines]))
        ink.marks.extend(_pressure_hull(frame, decks[deck], body, tone))
        floors = {cell for room in plan.floors() if room.deck == deck for cell in room.cells()}
        voids = {cell for block in decks[deck] for cell in block.cells()} - floors
        if not any(room.deck == deck and room.left < 3 for room in whole.rooms):
            voids -= set(Room(0, 0, -1, 3, 2).cells())
            ink.marks.extend(_reactor(frame, random))
        ink.marks.extend(machinery(frame, voids, whole.seed))
    interior = Interior(plan, whole, sheet, ink)
    rooms = _with_cut_corners(plan, known)
    ink.marks.extend(_compartments(rooms, sheet))
    _fit_out(interior, rooms)
    interior.add_doors(_sliding_door)
    interior.add_ladders()
    ink.marks.extend(_airlock(sheet.frames[0].at_wall(*whole.entrance)))
    return sheet.drawing(ink, has_north=False)


def _blocks(whole: Plan, deck: int, stalk: int) -> list[Room]:
    """The boxes that the pressure hull covers: a deck's floors and their mirror images, joined to the keel."""
    length = max(room.right for room in whole.rooms)
    boxes = {(0, -1, length, 2)}
    for room in (room for room in whole.floors() if room.deck == deck):
        boxes |= {room[1:5], (room.left, 1 - room.bottom, room.right, 1 - room.top)}
        reach, middle = max(room.bottom, 1 - room.top), (room.left + room.right) // 2
        if room.number:
            boxes.add((middle, 1 - reach, middle + 1, reach) if stalk else (room.left, 1 - reach, room.right, reach))
    return [Room(0, *box) for box in sorted(boxes)]


def _placed(points: Sequence[Point], side: int) -> list[Point]:
    return [(x, 0.5 + side * y) for x, y in points]


def _engines(body: Body, random: RandomSource) -> list[Box]:
    """Across the stern: one great one, or a row."""
    width, size = body.width(0, 1) + _SKIN - 0.2, 1.3 + random() * 1.3
    if width < 3.5 and random() < 0.5:
        return [Box(-3, -width * 0.75, 2, width * 0.75)]
    count = min(pick(random, (1, 2, 2, 3)), max(1, round(width / size)))
    pitch = width / count
    half = min(1.7, pitch / 2 - 0.1)
    return [Box(-2.6 + at * 0.4, (at + 0.5) * pitch - half, 2.5, (at + 0.5) * pitch + half) for at in range(count)]


def _plating(frame: Frame, outside: Outside, random: RandomSource) -> list[Mark]:
    """Panels, of which some are darker, and a stripe near the edge."""
    marks = []
    for plate in outside.plates:
        stride = 2 if len(plate.outer) > 18 else 1
        stations = range(0, len(plate.outer) - 1, stride)
        shaded = [(at, row) for at in stations for row in (0, 1) if random() < 0.4]
        outline, panels, seams, stripe = "", "", "", ""
        for side in (-1, 1):
            rows = [_placed(_across(plate, share), side) for share in (0, 0.55, 0.86, 1)]
            outline += frame.polygon((rows[0] + rows[3][::-1])[::side])
            seams += "".join(frame.line(rows[0][at], rows[3][at]) for at in stations) + frame.line(*rows[1])
            stripe += frame.line(*rows[2])
            for at, row in shaded:
                panels += frame.polygon(rows[row][at : at + stride + 1] + rows[row + 1][at : at + stride + 1][::-1])
        marks += [Mark(outline, width=20), Mark(outline, "paper", 1, "paper"), Mark(panels, "none", fill="wash")]
        marks += [Mark(seams, "faint"), Mark(stripe, width=4), *_fixtures(frame, plate, random)]
    return marks


def _fixtures(frame: Frame, plate: Plate, random: RandomSource) -> list[Mark]:
    """Vents, hatches and domes, wherever a plate is broad enough."""
    marks, last = [], (-9.0, -9.0)
    for inner, outer, middle in list(zip(*plate, _across(plate, 0.7), strict=True))[1:-1]:
        if middle[0] > 0.5 and dist(inner, outer) > 3.5 and dist(middle, last) > 1.6 and random() < 0.7:
            last, long, chance = middle, pick(random, (0.35, 0.35, 0.65)), random()
            for point in (*_placed([middle], -1), *_placed([middle], 1)):
                marks += machine(frame.moved(*point), long, 0.35, chance)
    return joined(marks)


def _across(plate: Plate, share: float) -> list[Point]:
    return [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for (x0, y0), (x1, y1) in zip(*plate, strict=True)]


def _drives(frame: Frame, boxes: Sequence[Box]) -> list[Mark]:
    marks = []
    for left, top, right, bottom in boxes:
        for side in (-1, 1):
            at, half, length = frame.moved(left, 0.5 + side * (top + bottom) / 2), (bottom - top) / 2, right - left
            profile = [
                (0.7, half * 0.75),
                (1, half),
                (length - 1, half),
                (length - 0.25, half * 0.6),
                (length, half * 0.2),
            ]
            bands = "".join(at.line((x, -half), (x, half)) for x in (1.1, 1.3, 1.5, length - 1))
            plume = "".join(at.line((-0.25, half * y), (-1 + abs(y), half * y)) for y in (-0.5, 0, 0.5))
            marks += [
                Mark(
                    at.polygon([(0, -half * 0.9), (0.8, -half * 0.5), (0.8, half * 0.5), (0, half * 0.9)]), fill="ink"
                ),
                Mark(at.polygon([*profile, *((x, -y) for x, y in reversed(profile))]), width=9, fill="paper"),
                Mark(at.rectangle(1.8, -half * 0.35, length - 1.3, half * 0.35), fill="wash"),
                Mark(bands + plume, width=4),
            ]
    return joined(marks)


def _pressure_hull(frame: Frame, blocks: Sequence[Room], body: Body, tone: Tone) -> list[Mark]:
    """A dark skin with a conduit in it, and a canopy at the bow."""

    def skin(outset: float) -> str:
        return "".join(frame.polygon(chamfered(grown(block.box, outset), outset)) for block in blocks)

    canopy = [(0, -1.5), (1.2, -1.1), (1.7, -0.4), (1.7, 0.4), (1.2, 1.1), (0, 1.5)]
    bow = frame.moved(body.length, 0.5)
    glass = [
        Mark(bow.polygon(canopy), width=10, fill="wash"),
        Mark(bow.line(canopy[2], (0, -0.7)) + bow.line(canopy[3], (0, 0.7)), width=5),
    ]
    return [
        *glass,
        Mark(skin(_SKIN), width=18, has_sharp_corners=True),
        Mark(skin(_SKIN), "none", fill=tone),
        Mark(skin(0.3), "paper", 9, dashes=(110, 30, 20, 30), has_sharp_corners=True),
        Mark(skin(0.3), tone, 1, tone),
    ]


def _reactor(frame: Frame, random: RandomSource) -> list[Mark]:
    """In the stern of a ship that has no engine room."""
    sketch = Sketch(random)
    sketch.move_to(frame.at(1.4, 0.5), 1.6)
    kits.REACTOR.draw(sketch)
    return sketch.marks()


def _with_cut_corners(plan: Plan, known: Plan) -> list[Room]:
    """Every floor. A room's corners are cut off, except where a door is."""
    doors = {square for link in known.links for square in link.squares()}
    rooms = []
    for room in plan.floors():
        cuts = [0 if room.is_passage or (room.deck, room.along(at)[0]) in doors else 0.4 for at in range(4)]
        corners = [
            corner if corner.size else Corner("cut", cut) for corner, cut in zip(room.corners, cuts, strict=True)
        ]
        rooms.append(room._replace(corners=tuple(corners)))
    return rooms


def _compartments(rooms: Sequence[Room], sheet: Sheet) -> list[Mark]:
    floors, grid = "", ""
    for room in rooms:
        frame, outline = sheet.frames[room.deck], room.outline()
        floors += frame.polygon(outline)
        grid += frame.ruled(outline, 1)
        if room.is_passage:
            is_wide = room.right - room.left > room.bottom - room.top
            grid += frame.ruled(outline, 0.2, not is_wide, is_wide)
    return [Mark(floors, "none", fill="paper"), Mark(grid, "faint", 2), Mark(floors, width=WALL + 2)]


def _fit_out(interior: Interior, rooms: Sequence[Room]) -> None:
    """The room at the bow has the pilots' seats, whatever else it has, and the one at the stern has the reactor."""
    taken, bow = interior.kept_clear(), max(room.right for room in interior.whole.rooms if not room.deck)
    for room in (room for room in rooms if not room.is_passage):
        floor, icon = Floor(interior, room, room.outline(), taken), interior.whole.wish(room).icon
        if not room.deck and room.right == bow and room.top < 0 < room.bottom:
            _seat_pilots(floor, bow)
            icon = "helm" if icon in ("", "console", "guns") else icon
        elif not room.left and room.top < 0 < room.bottom and icon in ENGINE_ROOM:
            pair = [(1.4, -1.1), (1.4, 2.1)]
            floor.stand(kits.REACTOR, [(x / 10, 0.5) for x in (12, 14, 16, 18, 20)])
            for place in pair if all(floor.has_room(kits.ENGINE, place, 0.25) for place in pair) else ():
                floor.stand(kits.ENGINE, [place])
            icon = "tank" if icon == "tank" else "workshop"
        floor.furnish(icon, kits.SPACE)
        interior.ink.marks.extend(floor.marks())


def _seat_pilots(floor: Floor, bow: int) -> None:
    """Side by side, or one alone where the bow is narrow; and the captain behind."""
    for x in (bow - back / 10 for back in range(7, 13)):
        if all(floor.has_room(kits.STATION, (x, y), 0.25) for y in (-0.2, 1.2)):
            for y in (-0.2, 1.2):
                floor.stand(kits.STATION, [(x, y)])
            break
    else:
        floor.stand(kits.STATION, [(bow - back / 10, 0.5) for back in range(7, 14)])
    floor.stand(kits.CHAIR, [(bow - back / 10, 0.5) for back in range(21, 27)])


def _sliding_door(wall: Frame) -> list[Mark]:
    jambs = wall.rectangle(-0.5, -0.21, -0.4, 0.21) + wall.rectangle(0.4, -0.21, 0.5, 0.21)
    leaves = wall.rectangle(-0.4, -0.15, 0.4, 0.15) + wall.line((-0.08, -0.15), (0.08, 0.15))
    return [Mark(leaves, width=5, fill="paper"), Mark(jambs, fill="ink")]


def _airlock(wall: Frame) -> list[Mark]:
    """A chamber with a door at each end, and warning chevrons."""
    chevrons = "".join(wall.line((-0.28, y - 0.22), (0, y), (0.28, y - 0.22)) for y in (-0.55, -0.95, -1.35))
    return [
        Mark(wall.rectangle(-0.85, -2.25, 0.85, -1.8), fill="ink"),
        Mark(wall.rectangle(-0.58, -2, 0.58, 0), width=14, fill="paper", has_sharp_corners=True),
        Mark(wall.rectangle(-0.36, -2.3, 0.36, 0.2), "none", fill="paper"),
        Mark(chevrons, width=7, has_sharp_corners=True),
        *joined([*_sliding_door(wall), *_sliding_door(wall.moved(0, -2))]),
    ]
