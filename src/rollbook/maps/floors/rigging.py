"""A sailing ship's masts, which pass through every deck, and what they carry."""

from collections.abc import Sequence

from rollbook.maps.drawing import Box, Mark
from rollbook.maps.floors.hull import KEEL, Hull
from rollbook.maps.floors.rooms import Room
from rollbook.maps.floors.sheet import Frame, around

_BLOCKING = 50  # the cost of standing in a passage


def mast_columns(hull: Hull, rooms: Sequence[Room], helm: int) -> tuple[list[int], bool]:
    """Where they stand along the keel, as near as may be to their due places; and whether the rooms suit them."""
    on_keel = [room for room in rooms if room.top <= 0 < room.bottom]
    foredeck = max(room.right for room in rooms if not room.deck)
    costs = {foredeck + 1: 0} if foredeck + 3 < hull.length else {}
    for room in (room for room in on_keel if not room.deck and not room.is_passage):
        if room.number not in (1, helm):
            continue
        for x in range(room.left + (3 if room.number == (helm or 1) else 1), min(room.right - 1, hull.length - 2)):
            costs[x] = 2 * (room.number != 1) + 4 * (x == room.right - 2)
    for room in (room for room in on_keel if room.deck):
        for x in range(room.left - room.is_passage, room.right + room.is_passage):
            if x in costs:
                costs[x] += _BLOCKING if room.is_passage else 2 * (x in (room.left, room.right - 1))
    masts: list[int] = []
    for share in hull.lines.masts:
        spaced = [x for x in costs if all(abs(x - mast) > 4 and costs[x] < _BLOCKING for mast in masts)]
        if spaced:
            masts.append(min(spaced, key=lambda x: abs(x + 0.5 - share * hull.length) + costs[x]))
    is_enough = len(masts) >= min(len(hull.lines.masts), hull.length // 11)
    is_balanced = not masts or abs(masts[0] / hull.length - hull.lines.masts[0]) < 0.2
    return masts, is_enough and is_balanced and all(costs[x] < _BLOCKING for x in masts)


def rigged(hull: Hull, frames: Sequence[Frame], column: int, is_open: bool, taken: list[Box]) -> list[Mark]:
    """A mast on each deck. On an open one it has a sail, if that would cover nothing."""
    x, marks = column + 0.5, []
    span = hull.half_width(x) + 0.85
    yard, cover = frames[0].moved(x, KEEL, 3), Box(-span, -0.15, span, 0.98)
    if is_open and not any(map(yard.box(cover).overlaps, taken)):
        taken.append(yard.box(cover))
        marks += _sail(yard, span, hull.lines.is_furled)
    for frame in frames:
        taken.append(frame.box(around((x, KEEL), 0.4)))
        marks += [Mark(frame.circle(x, KEEL, 0.36), width=4, fill="paper")]
        marks += [Mark(frame.circle(x, KEEL, 0.24), fill="ink")]
    return marks


def _sail(yard: Frame, span: float, is_furled: bool) -> list[Mark]:
    """It bellies towards `y`, or hangs there in swags."""
    belly = [((span - 0.25) * at / 8, 0.95 * (1 - (at / 8) ** 2) ** 0.8) for at in range(-8, 9)]
    seams = "".join(yard.line((x * 0.93, 0), (x, y)) for x, y in belly[2:-2:2])
    if is_furled:
        belly = [((x + (span - 0.25) * swag) / 5, y * 0.5) for swag in range(-4, 5, 2) for x, y in belly[::2]]
        seams = yard.line(*((x, y * 0.55) for x, y in belly))
    spar = yard.polygon([(-span, -0.03), (0, -0.09), (span, -0.03), (span, 0.03), (0, 0.09), (-span, 0.03)])
    return [Mark(yard.polygon(belly), width=5, fill="paper"), Mark(seams, "faint"), Mark(spar, fill="ink")]
