"""What stands on a vessel's decks: masts, the helm, guns, boats, and each cabin's furniture."""

from math import atan, cos, dist, sin, tau

from rollbook.maps.drawing import Box, Mark
from rollbook.maps.floors import kits
from rollbook.maps.floors.bays import first_room
from rollbook.maps.floors.fitting_out import Floor
from rollbook.maps.floors.hull import KEEL, Hull
from rollbook.maps.floors.interior import Interior
from rollbook.maps.floors.plan import Plan
from rollbook.maps.floors.rigging import rigged
from rollbook.maps.floors.rooms import Room
from rollbook.maps.floors.sheet import Frame, joined
from rollbook.maps.pen import Point


def is_open(hull: Hull, plan: Plan, room: Room) -> bool:
    """Whether it is under the sky: the waist, and under sail a raised deck next to it that has the helm or guns."""
    if room.deck or room.is_passage:
        return False
    waist, wish = first_room(plan.rooms), plan.wish(room)
    if room == waist:
        return True
    is_next = room.bottom - room.top == hull.beam and (room.right == waist.left or room.left == waist.right)
    return bool(hull.lines.masts) and is_next and wish.icon in ("helm", "guns") and room.number not in hull.roofed


def fit_out(hull: Hull, helm: int, interior: Interior) -> None:
    """`helm` is the place that she is steered from, or 0 for the waist."""
    whole, frames = interior.whole, interior.sheet.frames
    taken, marks = interior.kept_clear(), []
    waist = first_room(whole.rooms)
    for room in whole.rooms:
        if room != waist and is_open(hull, whole, room):
            is_aft = room.right == waist.left
            edge = frames[0].moved(waist.left if is_aft else waist.right, KEEL, 3 if is_aft else 1)
            marks += _break_of_deck(edge, hull.half_width(waist.left if is_aft else waist.right), taken)
    cabins = [room for room in whole.rooms if not room.deck and not is_open(hull, whole, room)]
    for x in hull.masts:
        marks += rigged(hull, frames, x, not any(room.left <= x < room.right for room in cabins), taken)
    interior.ink.marks.extend(marks)
    for room in (room for room in interior.plan.rooms if not room.is_passage):
        floor, icon = Floor(interior, room, hull.floor(room), taken), whole.wish(room).icon
        if room.number == (helm or 1):
            _steer(hull, floor)
        if icon == "guns" and hull.lines.masts:
            _run_out_guns(hull, floor)
        if is_open(hull, whole, room):
            _weather_deck(hull, floor, icon)
        else:
            floor.furnish(icon, kits.SAIL if hull.lines.masts else kits.MOTOR)
        interior.ink.marks.extend(floor.marks())
    interior.ink.marks.extend(_foredeck(hull, interior, taken))


def _keel(room: Room, start: float) -> list[Point]:
    """Places on the centre line, nearest first to `start`."""
    return sorted(((x / 4, KEEL) for x in range(room.left * 4, room.right * 4)), key=lambda at: dist(at, (start, KEEL)))


def _steer(hull: Hull, floor: Floor) -> None:
    room = floor.room
    if hull.lines.masts:
        floor.stand(kits.WHEEL, _keel(room, room.left + (2 if room.left else 1.5)))  # clear of a cabin door
        return
    floor.stand(kits.WHEEL._replace(scale=0.75, width=58, depth=68), _keel(room, room.right - 1.3))
    for side in (-1, 1) if room.number > 1 else ():
        floor.stand(kits.STATION, [(room.right - 0.62, KEEL + side * 1.5)])
        pane = floor.frame.rectangle(room.right - 0.07, KEEL + side * 0.8, room.right + 0.07, KEEL + side * 2.2)
        floor.interior.ink.marks.append(Mark(pane, fill="paper"))


def _run_out_guns(hull: Hull, floor: Floor) -> None:
    """In pairs, at ports where the side is straight enough. A room that lacks the whole beam only stores arms."""
    room = floor.room
    x = room.left + 0.75
    while x < room.right - 0.6 and room.bottom - room.top == hull.beam:
        half, lean = hull.half_width(x), atan(hull.half_width(x + 0.5) - hull.half_width(x - 0.5))
        pair = {side: (x + 0.6 * sin(lean), KEEL + side * (half - 0.6 * cos(lean))) for side in (-1, 1)}
        if abs(lean) < 0.36 and all(floor.has_room(kits.CANNON, place, 0) for place in pair.values()):
            for side, place in pair.items():
                floor.stand(kits.CANNON, [place], 0.25 + side / 4, side * lean / tau)
            x += 1.25
        x += 0.25


def _weather_deck(hull: Hull, floor: Floor, icon: str) -> None:
    room, has_sails = floor.room, bool(hull.lines.masts)
    is_waist = room.number == 1
    if is_waist:
        floor.stand(kits.GRATING if has_sails else kits.HATCH, _keel(room, room.middle[0]))
        if icon == "guns" and not has_sails:
            floor.stand(kits.TURRET, _keel(room, room.right))
    floor.number()
    if is_waist:
        if room.right == hull.length or floor.random() < 0.5:
            floor.stand(kits.CAPSTAN if has_sails else kits.WINCH, _keel(room, room.right - 1)[:8])
        floor.line(kits.DINGHY, 1 + (room.right - room.left > 14), lambda at: _is_at_side(floor, at))
    kit = (kits.SAIL if has_sails else kits.MOTOR).get(icon)
    spare = kits.TRUNK if has_sails else kits.LOCKERS
    if kit and icon not in ("", "helm", "guns"):
        floor.line(kit.walls[0] if icon in ("barrels", "crates", "tank") else spare, 3)
    for piece in (kits.COIL, kits.BARREL, kits.COIL) if has_sails else (kits.LIFE_RING, kits.BOLLARDS, kits.BOLLARDS):
        floor.line(piece, 1 + (is_waist and piece == kits.BARREL))


def _is_at_side(floor: Floor, point: Point) -> bool:
    along = floor.frame.quarter_turns % 2
    return bool(floor.box[along] + 5 < point[along] < floor.box[along + 2] - 5)


def _foredeck(hull: Hull, interior: Interior, taken: list[Box]) -> list[Mark]:
    """The open deck ahead of a deckhouse has a winch for the anchors."""
    start = max(room.right for room in interior.whole.rooms if not room.deck)
    if start == hull.length:
        return []
    room = Room(0, start, -hull.beam, hull.length, hull.beam)
    floor = Floor(interior, room, hull.floor(room), taken)
    floor.stand(kits.CAPSTAN if hull.lines.masts else kits.WINCH, _keel(room, hull.length - 1.5))
    for side in (-1, 1):
        piece = kits.COIL if hull.lines.masts else kits.BOLLARDS
        floor.stand(piece, [(start + 1.5, KEEL + side * (hull.half_width(start + 2) - 0.55))], 0)
    return floor.marks()


def _break_of_deck(edge: Frame, half: float, taken: list[Box]) -> list[Mark]:
    """A rail along a raised deck, with steps down to the waist at each end. The waist is towards `y`."""
    posts = "".join(edge.circle(x / 2, 0, 0.07) for x in range(int(2.4 - 2 * half), int(2 * half - 1.4)))
    marks = [Mark(edge.rectangle(-half, 0, half, 0.2), "none", fill="faint")]
    marks += [Mark(edge.rectangle(-half, -0.06, half, 0.06), fill="paper"), Mark(posts, fill="ink")]
    for side in (-1, 1):
        flight = edge.moved(side * (half - 0.62), 0)
        taken.append(flight.box(Box(-0.45, -0.5, 0.45, 1.3)))
        marks += [
            Mark(flight.rectangle(-0.38, y / 5 - 0.1, 0.38, y / 5 + 0.1), width=4, fill="paper") for y in range(5)
        ]
    return joined(marks)
