"""What stands in a room or a cave, set out as that thing would be: in the middle, in ranks, by the walls or strewn."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from math import dist
from typing import NamedTuple

from rollbook.dice.randomness import seeded
from rollbook.maps.drawing import Box, Mark
from rollbook.maps.furnishings import made, natural
from rollbook.maps.furnishings.sketch import Sketch
from rollbook.maps.pen import Point

_MARGIN = 9  # half a heavy wall, and a little air


class _Stand(NamedTuple):
    """Where one thing goes."""

    middle: Point
    width: float
    depth: float
    turns: float = 0

    @property
    def box(self) -> Box:
        (x, y), is_sideways = self.middle, self.turns in (0.25, 0.75)
        across, down = (self.depth, self.width) if is_sideways else (self.width, self.depth)
        return Box(x - across / 2, y - down / 2, x + across / 2, y + down / 2)


class _Room:
    """The floor that is still free."""

    def __init__(self, area: Box, keep_clear: Sequence[Box], sketch: Sketch) -> None:
        self.area = Box(area.left + _MARGIN, area.top + _MARGIN, area.right - _MARGIN, area.bottom - _MARGIN)
        self.across, self.down = self.area.right - self.area.left, self.area.bottom - self.area.top
        self.taken = [box for box in keep_clear if box.overlaps(area)]
        self.sketch = sketch

    def at(self, across: float, down: float, box: Box) -> Point:
        """The middle of something as big as the box, these shares of the way from the top left to the bottom right."""
        width, height = box.right - box.left, box.bottom - box.top
        x = self.area.left + width / 2 + (self.across - width) * across
        return x, self.area.top + height / 2 + (self.down - height) * down

    def take(self, across: float, down: float, width: float, depth: float, turns: float = 0) -> Iterator[_Stand]:
        """A stand there, if it is free."""
        stand = _Stand((0, 0), width, depth, turns)
        stand = stand._replace(middle=self.at(across, down, stand.box))
        box = stand.box
        fits = box.right - box.left <= self.across + 1 and box.bottom - box.top <= self.down + 1
        if fits and not any(box.overlaps(other) for other in self.taken):
            self.taken.append(Box(box.left + 1, box.top + 1, box.right - 1, box.bottom - 1))
            yield stand


def _shares(count: int) -> list[float]:
    return [step / (count - 1) for step in range(count)] if count > 1 else [0.5]


def _nearest(room: _Room, width: float, depth: float, wanted: Point, turns: float) -> Iterator[_Stand]:
    """One, as large as will fit, and as near as may be to these shares of the room."""
    places = sorted(((x, y) for x in _shares(7) for y in _shares(7)), key=lambda place: dist(place, wanted))
    for share in (1, 0.85, 0.72, 0.6, 0.5, 0.4, 0.3):
        for across, down in places:
            for stand in room.take(across, down, width * share, depth * share, turns):
                yield stand
                return


def _grown(room: _Room, width: float) -> float:
    """A single thing is larger in a larger room."""
    return min(1.6, max(0.8, (room.across * room.down) ** 0.5 / 240)) * width


def _middle(room: _Room, width: float, depth: float) -> Iterator[_Stand]:
    turns = 0.25 if depth < width and room.down > room.across else 0
    return _nearest(room, _grown(room, width), _grown(room, depth), (0.5, 0.5), turns)


def _head(room: _Room, width: float, depth: float) -> Iterator[_Stand]:
    return _nearest(room, _grown(room, width), _grown(room, depth), (0.5, 0), 0)


def _walls(room: _Room, width: float, depth: float) -> Iterator[_Stand]:
    """Along the two long walls, or along one if that would leave no aisle."""
    is_wide = room.across >= room.down
    length, breadth = (room.across, room.down) if is_wide else (room.down, room.across)
    for side in (0, 1) if breadth > 2 * depth + 25 else (0,):
        for along in _shares(min(7, int((length + 10) / (width + 10)))):
            if is_wide:
                yield from room.take(along, side, width, depth, side / 2)
            else:
                yield from room.take(side, along, width, depth, 0.75 - side / 2)


def _ranks(room: _Room, width: float, depth: float) -> Iterator[_Stand]:
    for down in _shares(min(3, int(room.down / (depth + 10)))):
        for across in _shares(min(6, int(room.across / (width + 16)))):
            yield from room.take(0.08 + across * 0.84, 0.08 + down * 0.84, width, depth)


def _two_rows(room: _Room, width: float, depth: float) -> Iterator[_Stand]:
    is_wide = room.across >= room.down
    length, breadth = (room.across, room.down) if is_wide else (room.down, room.across)
    inset, end = (0.14 if breadth > 220 else 0.03), 18 / length
    for side in (inset, 1 - inset):
        for share in _shares(max(2, round(length / 85))):
            along = end + share * (1 - 2 * end)
            yield from room.take(*((along, side) if is_wide else (side, along)), width, depth)


def _heaps(room: _Room, width: float, depth: float) -> Iterator[_Stand]:
    """Stacked into the corners."""
    for across, down, share in ((0, 0, 0.7), (1, 1, 0.55), (1, 0, 0.3), (0, 1, 0.15)):  # unequal, or they make a ring
        reach = room.sketch.between(0.7, 1) * min(room.across, room.down) / width * share - 0.6
        for column, row in ((column, row) for column in range(3) for row in range(3) if column + row < reach):
            x, y = column * width / max(1, room.across - width), row * depth / max(1, room.down - depth)
            for stand in room.take(abs(across - x), abs(down - y), width, depth):
                yield stand._replace(
                    width=width * room.sketch.between(0.85, 1.05), turns=room.sketch.between(-0.03, 0.03)
                )


def _strewn(room: _Room, width: float, depth: float) -> Iterator[_Stand]:
    between = room.sketch.between
    tries = min(26, 9 + int(room.across * room.down / width / depth))
    for attempt in range(tries):
        share = 1.2 - 0.6 * attempt / tries
        for stand in room.take(between(0, 1), between(0, 1), width * share, depth * share):
            yield stand._replace(turns=between(-0.08, 0.08))


class _Furnishing(NamedTuple):
    arrange: Callable[[_Room, float, float], Iterator[_Stand]]
    width: float  # in pixels, as is the depth
    depth: float
    pieces: tuple[Callable[[Sketch], None], ...]  # drawn in turn
    lies_any_way: bool = False


_FURNISHINGS = {
    "altar": _Furnishing(_head, 140, 98, (made.altar,)),
    "barrels": _Furnishing(_heaps, 48, 48, (made.barrel,)),
    "beds": _Furnishing(_walls, 52, 84, (made.bed,)),
    "bones": _Furnishing(_strewn, 52, 52, (natural.skull, natural.bone, natural.bone), lies_any_way=True),
    "cage": _Furnishing(_walls, 80, 80, (made.cage,)),
    "chasm": _Furnishing(_middle, 230, 115, (natural.chasm,)),
    "chest": _Furnishing(_head, 95, 70, (made.chest,)),
    "console": _Furnishing(_walls, 88, 74, (made.console,)),
    "crates": _Furnishing(_heaps, 52, 52, (made.crate,)),
    "crystals": _Furnishing(_strewn, 68, 68, (natural.crystals,)),
    "fire": _Furnishing(_middle, 110, 110, (natural.fire,)),
    "forge": _Furnishing(_head, 120, 120, (made.forge,)),
    "fountain": _Furnishing(_middle, 130, 130, (made.fountain,)),
    "guns": _Furnishing(_walls, 58, 80, (made.gun,)),
    "helm": _Furnishing(_middle, 90, 90, (made.helm,)),
    "machine": _Furnishing(_middle, 140, 118, (made.machine,)),
    "mushrooms": _Furnishing(_strewn, 56, 56, (natural.mushroom,)),
    "nest": _Furnishing(_middle, 125, 125, (natural.nest,)),
    "pillars": _Furnishing(_two_rows, 36, 36, (made.pillar,)),
    "pit": _Furnishing(_middle, 130, 130, (natural.pit,)),
    "plants": _Furnishing(_strewn, 62, 62, (natural.plant,)),
    "pool": _Furnishing(_middle, 165, 165, (natural.pool,)),
    "rubble": _Furnishing(_strewn, 68, 68, (natural.rocks,)),
    "runes": _Furnishing(_middle, 150, 150, (made.runes,)),
    "shelves": _Furnishing(_walls, 90, 34, (made.shelf,)),
    "stairs": _Furnishing(_middle, 110, 110, (made.stairs,)),
    "statue": _Furnishing(_middle, 80, 80, (made.statue,)),
    "table": _Furnishing(_middle, 165, 100, (made.table,)),
    "tank": _Furnishing(_walls, 74, 74, (made.tank,)),
    "throne": _Furnishing(_head, 125, 125, (made.throne,)),
    "tombs": _Furnishing(_ranks, 46, 78, (made.tomb,)),
    "web": _Furnishing(_middle, 170, 170, (natural.web,)),
    "well": _Furnishing(_middle, 105, 105, (made.well,)),
}


def furnished(icon: str, area: Box, keep_clear: Sequence[Box], seed: str) -> list[Mark]:
    """`icon` is one of `FURNISHINGS`. Where there is no room to set it out properly, there is a single small one."""
    kind, sketch = _FURNISHINGS[icon], Sketch(seeded(seed))
    room = _Room(area, keep_clear, sketch)
    stands = list(kind.arrange(room, kind.width, kind.depth)) or list(_middle(room, kind.width, kind.depth))
    for stand, draw in zip(stands, cycle(kind.pieces)):
        turns = sketch.between(-0.2, 0.2) if kind.lies_any_way else stand.turns
        sketch.move_to(stand.middle, max(stand.width, stand.depth) / 100, turns)
        draw(sketch)
    return sketch.marks()
