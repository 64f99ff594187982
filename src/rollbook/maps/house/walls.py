"""A house's walls, and what is set in them: doors, windows and hearths."""

from math import ceil, cos, pi, sin

from rollbook.dice.randomness import seeded, shuffled
from rollbook.maps import fittings
from rollbook.maps.drawing import SQUARE, Box, Mark
from rollbook.maps.floors.plan import Entrance, Link, Plan
from rollbook.maps.floors.rooms import Cell, Room, is_thoroughfare, step
from rollbook.maps.floors.sheet import Frame, joined
from rollbook.maps.pen import halfway

WALL = 10  # pixels
OUTER = 0.24  # how far the outer wall stands out from the grid line, in squares
_PANE = [(-0.32, 0.02 - OUTER), (0.32, 0.02 - OUTER), (0.32, 0.05), (-0.32, 0.05)]
Sill = tuple[Cell, int]  # one side of a square


def before(sill: Sill, half: float, depth: float) -> Box:
    """The floor in front of a sill, in squares."""
    return Box(*(edge / SQUARE for edge in Frame((0, 0)).at_wall(*sill).box(Box(-half, 0, half, depth))))


def _straight(room: Room, side: int) -> list[Cell]:
    """The squares of one side whose wall is wholly straight."""
    cells = room.along(side)
    return cells[ceil(room.corners[side].size - 0.2) : len(cells) - ceil(room.corners[(side + 1) % 4].size - 0.2)]


def sills_of(link: Link) -> list[Sill]:
    """The side that its door opens into comes last."""
    sills = [(link.cell, link.side), (step(link.cell, link.side), (link.side + 2) % 4)]
    return sills if link.other.number > link.one.number else sills[::-1]


def back_door(whole: Plan, built: set[Cell]) -> Entrance | None:
    """At the end of a corridor, or else out of a room at the back."""
    found, doorsteps = [], {cell for link in whole.links for _, cell in link.squares()}
    for room in whole.rooms:
        for side in (0, 1, 3):
            sills = room.sills(side)
            cell = sills[len(sills) // 2]
            yard = [step(step(cell, side, far), (side + 1) % 4, aside) for far in (1, 2, 3) for aside in (-1, 0, 1)]
            is_beside_front = room.number == 1 and not room.is_passage and side != 0
            if room.is_plain and is_thoroughfare(whole.wish(room)) and not is_beside_front and built.isdisjoint(yard):
                is_homely = whole.wish(room).icon in ("fire", "crates", "barrels", "plants", "")
                found.append((cell not in doorsteps, room.is_passage, is_homely, -cell[1], Entrance(cell, side)))
    return max(found)[-1] if found and len(whole.wishes) > 3 else None


def doors(plan: Plan, outer: list[Entrance], frame: Frame) -> list[Mark]:
    """A corridor opens without a door on the place that it belongs to."""
    gaps, posts, leaves, special = "", "", [], []
    open_sills = {(link.cell, link.side) for link in plan.links if link.one.number == link.other.number}
    for link in plan.links:
        wall = frame.at_wall(*sills_of(link)[1])
        ends = wall.at(-0.46, 0), wall.at(0.46, 0)
        if link.is_secret:
            special.append(fittings.Door("secret", *ends))
        elif (link.cell, link.side) in open_sills:
            wall = frame.at_wall(link.cell, link.side)
            runs_on = (step(link.cell, (link.side + 1) % 4), link.side) in open_sills
            gaps += wall.rectangle(-0.43, -0.1, 0.58 if runs_on else 0.43, 0.1)
            posts += wall.circle(0.5, 0, 0.08) if runs_on else ""
        else:
            depth = 0.11 if link.one.is_plain and link.other.is_plain else 0.2
            gaps += wall.rectangle(-0.36, -depth, 0.36, depth)
            if any(plan.wishes[number - 1].is_locked for number in link.numbers):
                special.append(fittings.Door("locked", *ends))
            else:
                leaves += _swing(wall)
    for sill in outer:
        gaps += frame.at_wall(*sill).rectangle(-0.38, -OUTER - 0.02, 0.38, 0.2)
        leaves += _swing(frame.at_wall(*sill))
    return [Mark(gaps, "none", fill="paper"), Mark(posts, fill="ink"), *joined(leaves), *fittings.doors(special, WALL)]


def hearths(known: Plan, built: set[Cell], taken: list[Box]) -> dict[int, Sill]:
    """By place, where some have a fireplace in an outer wall."""
    found = {}
    for room in known.rooms:
        random, icon = seeded(f"hearth {known.seed} {room.number}"), known.wish(room).icon
        is_lived_in = icon in ("", "beds", "table", "shelves") and len(room.cells()) >= 16 and room.number > 1
        if room.is_passage or not (icon == "fire" or (is_lived_in and random() < 0.6)):
            continue
        for side in shuffled(random, range(4)):
            sills = _straight(room, side)
            if len(sills) < 3:
                continue
            cell = sills[len(sills) // 2]
            is_outer = built.isdisjoint(step(step(cell, (side + 1) % 4, n), side) for n in (-1, 0, 1))
            if is_outer and not any(map(before((cell, side), 0.9, 0.9).overlaps, taken)):
                found[room.number] = cell, side
                break
    return found


def hearth(wall: Frame) -> list[Mark]:
    flames = [(-0.2, 0.16), (-0.26, -0.08), (-0.11, 0), (0, -0.28), (0.11, 0), (0.26, -0.08), (0.2, 0.16)]
    return [
        Mark(wall.rectangle(-0.62, 0, 0.62, 0.48), fill="wash"),
        Mark(wall.rectangle(-0.75, -0.62, 0.75, 0.22), "none", fill="ink"),
        Mark(wall.polygon([(-0.3, -0.36), (0.3, -0.36), (0.46, 0.23), (-0.46, 0.23)]), "none", fill="paper"),
        Mark(wall.polygon(flames), width=2, fill="faint"),
    ]


def windows(known: Plan, built: set[Cell], blind: set[Sill], frame: Frame) -> list[Mark]:
    """In every other square of outer wall, counting from both ends, and slanted in turrets and bays."""
    panes, bars = "", ""
    for room in known.rooms:
        for side in range(4):
            sills = [cell for cell in _straight(room, side) if step(cell, side) not in built]
            due = [cell for at, cell in enumerate(sills) if min(at, len(sills) - 1 - at) % 2] or sills
            shapes = [(frame.at_wall(cell, side), _PANE) for cell in due if (cell, side) not in blind]
            cells, corner = room.along(side), room.corners[side]
            if not _straight(room, side) and not any(step(c, side) in built or (c, side) in blind for c in cells):
                shapes.append((frame.moved(*room.tips[side], side).moved(len(cells) / 2, 0), _PANE))
            stands_free = built.isdisjoint(step(cells[0], way) for way in (side, (side - 1) % 4))
            if corner.kind != "notch" and corner.size >= 1 and stands_free:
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
