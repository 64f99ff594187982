"""What stands on a ship's decks, whatever its rooms are: masts, gratings, a boat, casks and rope."""

from collections.abc import Callable
from math import ceil, cos, pi, sin
from typing import NamedTuple

from rollbook.dice.randomness import pick, seeded, shuffled
from rollbook.maps.drawing import Box, Mark
from rollbook.maps.floors.hull import KEEL, Hull
from rollbook.maps.floors.interior import Interior
from rollbook.maps.floors.plan import Plan
from rollbook.maps.floors.sheet import Frame, around, joined


class _Piece(NamedTuple):
    draw: Callable[[Frame], list[Mark]]
    long: float  # from its middle, as is `wide`
    wide: float
    is_on_keel: bool = False


def mast_steps(hull: Hull, plan: Plan) -> list[float]:
    """Where they stand along the keel: as near as may be to their due places, and in no door or passage."""
    doors = {cell for link in plan.links for _, cell in link.squares()}
    passages = {cell for room in plan.rooms if room.is_passage for cell in room.cells()}
    blocked = {x for x, y in doors | passages if y == 0}
    free = [x + 0.5 for x in range(2, hull.length - 2) if x not in blocked]
    masts: list[float] = []
    for share in hull.lines.masts[: 1 + hull.length // 8]:
        spaced = [x for x in free if all(abs(x - mast) > 4 for mast in masts)]
        if spaced:
            masts.append(min(spaced, key=lambda x: abs(x - share * hull.length)))
    return masts


def deck_gear(hull: Hull, known: Plan, interior: Interior, masts: list[float]) -> list[Mark]:
    """Masts on every deck, and the rest where there is floor to spare."""
    marks: list[Mark] = []
    for frame in interior.sheet.frames:
        for x in masts:
            interior.taken.append(frame.box(around((x, KEEL), 0.42)))
            marks += [
                Mark(frame.circle(x, KEEL, 0.4), width=4, fill="paper"),
                Mark(frame.circle(x, KEEL, 0.25), fill="ink"),
            ]
    for room in (room for room in known.rooms if not room.is_passage):
        frame, random = interior.sheet.frames[room.deck], seeded(f"gear {known.seed} {room.number}")
        floor = hull.inner(room)
        spare = (floor.right - floor.left) * (floor.bottom - floor.top) - (18 if known.wish(room).icon else 5)
        wanted = shuffled(random, (_CASKS, _CASES, _SACKS, _COIL))[:3]
        if room.number == 1:
            wanted = [_GRATING, _BOAT, _COIL, _CASKS]
        elif room.deck == 0:
            wanted = [pick(random, (_CAPSTAN, _GRATING, _CASKS)), _COIL]
        for piece in wanted[: max(0, ceil(spare / 8))]:
            boxes = [
                Box(x - piece.long, y - piece.wide, x + piece.long, y + piece.wide) for x, y in _stands(piece, floor)
            ]
            if boxes := [box for box in boxes if interior.is_free(frame.box(box))]:
                box = pick(random, boxes)
                interior.taken.append(frame.box(box))
                marks += piece.draw(frame.moved(box.left + piece.long, box.top + piece.wide, pick(random, (0, 2))))
    return joined(marks)


def _stands(piece: _Piece, floor: Box) -> list[tuple[float, float]]:
    """Along the keel, or in the corners."""
    left, right = floor.left + piece.long + 0.15, floor.right - piece.long - 0.15
    top, bottom = floor.top + piece.wide + 0.15, floor.bottom - piece.wide - 0.15
    if left > right or top > bottom:
        return []
    if piece.is_on_keel:
        return [(x / 2, KEEL) for x in range(ceil(left * 2), int(right * 2) + 1) if top <= KEEL <= bottom]
    return [(x, y) for x in (left, right) for y in (top, bottom)]


def _grating(frame: Frame) -> list[Mark]:
    holes = [around((column * 0.27, row * 0.27), 0.075) for column in range(-2, 3) for row in range(-2, 3)]
    return [
        Mark(frame.rectangle(*around((0, 0), 0.78)), width=5, fill="paper"),
        Mark("".join(frame.rectangle(*hole) for hole in holes), "none", fill="ink"),
    ]


def _capstan(frame: Frame) -> list[Mark]:
    reaches = [(cos(at * pi / 3) * 0.75, sin(at * pi / 3) * 0.75) for at in range(3)]
    bars = "".join(frame.line((-x, -y), (x, y)) for x, y in reaches)
    return [Mark(bars, width=7), Mark(frame.circle(0, 0, 0.33) + frame.circle(0, 0, 0.12), width=4.5, fill="paper")]


def _coil(frame: Frame) -> list[Mark]:
    turns = [(cos(at * 0.7) * (0.06 + at * 0.0105), sin(at * 0.7) * (0.06 + at * 0.0105)) for at in range(31)]
    return [Mark(frame.circle(0, 0, 0.35), "none", fill="paper"), Mark(frame.curve(turns))]


def _casks(frame: Frame) -> list[Mark]:
    middles = ((-0.33, -0.2), (0.33, -0.24), (0.03, 0.3))
    staves = "".join(frame.line((x - 0.24, y + at), (x + 0.24, y + at)) for x, y in middles for at in (-0.1, 0.1))
    return [Mark("".join(frame.circle(x, y, 0.28) for x, y in middles), width=4, fill="wash"), Mark(staves, width=2)]


def _cases(frame: Frame) -> list[Mark]:
    boxes = (Box(-0.7, -0.4, 0.05, 0.35), Box(0.15, -0.4, 0.68, 0.13))
    braces = "".join(
        frame.line(box[:2], box[2:]) + frame.line((box.left, box.bottom), (box.right, box.top)) for box in boxes
    )
    return [Mark("".join(frame.rectangle(*box) for box in boxes), width=4, fill="wash"), Mark(braces, width=2)]


def _sacks(frame: Frame) -> list[Mark]:
    sack = [(-0.24, 0.4), (-0.24, -0.2), (0, -0.3), (-0.16, -0.44), (0.16, -0.44), (0, -0.3), (0.24, -0.2), (0.24, 0.4)]
    sacks = "".join(frame.moved(x, y).curve(sack, is_closed=True) for x, y in ((-0.48, 0), (0, 0.06), (0.48, -0.03)))
    return [Mark(sacks, width=4, fill="wash")]


def _boat(frame: Frame) -> list[Mark]:
    side = [(-1.4, 0.34), (-0.8, 0.5), (0, 0.55), (0.6, 0.46), (1.1, 0.26), (1.45, 0)]
    thwarts = "".join(
        frame.rectangle(x, -wide, x + 0.22, wide) for x, wide in ((-1.1, 0.42), (-0.3, 0.52), (0.45, 0.44))
    )
    return [
        Mark(frame.polygon([*side, *((x, -y) for x, y in side[::-1])]), width=7, fill="wash"),
        Mark(thwarts, fill="paper"),
    ]


_GRATING = _Piece(_grating, 0.85, 0.85, is_on_keel=True)
_CAPSTAN = _Piece(_capstan, 0.8, 0.8, is_on_keel=True)
_COIL = _Piece(_coil, 0.42, 0.42)
_CASKS = _Piece(_casks, 0.65, 0.6)
_CASES = _Piece(_cases, 0.72, 0.42)
_SACKS = _Piece(_sacks, 0.74, 0.46)
_BOAT = _Piece(_boat, 1.5, 0.6)
