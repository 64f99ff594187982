"""Setting out a room: one thing in the middle, its number, and a mixed set of furniture round the walls."""

from collections.abc import Iterator, Sequence
from math import dist, pi, sqrt
from typing import NamedTuple

from rollbook.dice.randomness import pick, seeded, shuffled
from rollbook.maps.drawing import SQUARE, Box, Icon, Mark, Spot
from rollbook.maps.floors.rooms import Room
from rollbook.maps.floors.sheet import Frame, Ink, around, bounds, grown, joined, spans
from rollbook.maps.furnishings import furnished
from rollbook.maps.house import furniture as f
from rollbook.maps.house.furniture import Piece
from rollbook.maps.pen import Point, turned, turned_point
from rollbook.pictures.symbols import FURNISHINGS

_SKIRTING = 0.13  # squares between a wall's middle and what stands against it


class _Set(NamedTuple):
    """Of `middles`, the first that fits is used. `walls` are tried in order, as far as the room's size calls for."""

    walls: Sequence[Piece]
    middles: Sequence[Piece] = ()
    has_rug: bool = False


_TABLES = (*map(f.dining_table, (5, 4, 3, 2)), f.ROUND_TABLE)
_SHELVES = (f.in_line(f.BOOKCASE, 2), f.BOOKCASE)
_SETS = {
    "barrels": [_Set((f.BARRELS, f.BARREL, f.CUPBOARD, f.SACKS, f.BARRELS, f.BENCH, f.CRATE), (f.BARREL_RACK,))],
    "beds": [
        _Set((f.DOUBLE_BED, f.CUPBOARD, f.ARMCHAIR, f.CHEST, f.DESK, f.CHAIRS, f.SOFA), has_rug=True),
        _Set((f.in_line(f.BED, 2, 0.25), f.CUPBOARD, f.in_line(f.BED, 2, 0.25), f.CHEST, f.BED, f.CHAIRS, f.BENCH)),
    ],
    "chest": [_Set((f.CHEST, f.CUPBOARD, f.DESK, f.CHEST, f.CHAIR, f.BOOKCASE, f.SIDEBOARD), has_rug=True)],
    "console": [
        _Set((f.CONSOLE, f.CUPBOARD, f.CONSOLE, f.BOOKCASE, f.PLANT, f.CHAIRS), (f.in_line(f.CONSOLES, 2), f.CONSOLES))
    ],
    "crates": [_Set((f.CRATES, f.SACKS, f.CUPBOARD, f.CRATE, f.BARREL, f.CRATES, f.BENCH), (f.CRATE_STACK,))],
    "fire": [_Set((f.SIDEBOARD, f.CUPBOARD, f.BENCH, f.BARREL, f.CHAIR, f.SACKS), _TABLES[2:])],
    "plants": [_Set((f.PLANTER, f.PLANT, f.BENCH, f.PLANT, f.PLANTER, f.CHAIRS, f.PLANT), (f.PLANT_BED,))],
    "shelves": [
        _Set((*_SHELVES, f.ARMCHAIR, *_SHELVES, f.DESK, *_SHELVES), (f.in_line(f.BOOK_STACK, 2), f.ROUND_TABLE)),
        _Set((*_SHELVES, f.BOOKCASE, f.ARMCHAIR, *_SHELVES, f.DESK), (f.ROUND_TABLE,), has_rug=True),
    ],
    "stairs": [_Set((f.STAIRS, f.BENCH, f.PLANT, f.CUPBOARD, f.CHAIRS, f.PLANT, f.SIDEBOARD), has_rug=True)],
    "table": [_Set((f.SIDEBOARD, f.CUPBOARD, f.CHAIR, f.PLANT, f.CHAIRS, f.SIDEBOARD), _TABLES, has_rug=True)],
}
_SMALLER = {"barrels": f.BARREL, "beds": f.BED, "crates": f.CRATE, "plants": f.PLANT, "shelves": f.BOOKCASE}
_HALL = _Set((f.BENCH, f.PLANT, f.SIDEBOARD, f.PLANT, f.CHAIRS))
_SPARE = _Set((f.BENCH, f.CHAIRS, f.CUPBOARD, f.BENCH, f.CHAIR))  # beside something that is not furniture
_NEUTRAL = (  # these suit a manor, an inn or an office, and say nothing that a key could contradict
    _Set((f.SIDEBOARD, f.CHAIRS, f.PLANT, f.CUPBOARD, f.ARMCHAIR, f.BENCH), (f.SITTING,), has_rug=True),
    _Set((f.CUPBOARD, f.BENCH, f.SIDEBOARD, f.CHAIR, f.PLANT, f.CHAIRS), (f.ROUND_TABLE,), has_rug=True),
    _Set((f.DESK, f.CUPBOARD, f.ARMCHAIR, f.CHAIRS, f.BENCH, f.PLANT, f.CUPBOARD), has_rug=True),
    _Set((f.SOFA, f.SIDEBOARD, f.ARMCHAIR, f.PLANT, f.CHAIRS, f.CUPBOARD, f.ARMCHAIR), has_rug=True),
    _Set((f.CUPBOARD, f.CHAIRS, f.BENCH, f.CUPBOARD, f.CHAIR, f.SIDEBOARD), (f.PLAIN_TABLE,)),
)
_FILLS_A_ROOM = ("pillars", "tombs", "cage", "tank", "guns", "bones", "rubble", "mushrooms", "crystals", "web")
_PLAN = Frame((0, 0))


class Furnisher:
    """One room's floor. What is `taken` is in the plan's squares, and `reach` is half the side of a number's box."""

    def __init__(self, room: Room, taken: Sequence[Box], reach: float, frame: Frame, seed: str) -> None:
        self.room, self.reach, self.frame = room, reach, frame
        self.plan_seed, self.seed = seed, f"{seed} {room.number}"
        self.taken = [box for box in taken if box.overlaps(room.box)]
        self.random = seeded(f"furniture {self.seed}")
        self.floor, self.outline = room.inner(), room.outline()
        self.middle = (self.floor.left + self.floor.right) / 2, (self.floor.top + self.floor.bottom) / 2
        self.marks: list[Mark] = []
        self.has_number = False

    def furnish(self, icon: str, has_hearth: bool, ink: Ink) -> None:
        chosen = self._set_for(icon)
        walls = [f.RANGE, *chosen.walls] if icon == "fire" and not has_hearth else list(chosen.walls)
        fixtures, centre = list(self.taken), None
        if icon and icon not in _SETS:
            self._add_symbol(icon, ink)
        else:
            centre = self._add_middle(chosen.middles)
        if icon in _SETS and not (centre and icon == "table"):  # what was wished for comes before the number
            first = f.dining_table(2) if icon == "table" else walls.pop(0)
            second = _SMALLER.get(icon, first)
            if not (self._add_by_wall(first) or self._add_by_wall(second) or self._add_in_bay(second) or centre):
                self._add_symbol(icon, ink)
        number = self._number() or around(self.middle, self.reach)
        self.taken.append(number)
        self.has_number = True
        ink.spots.append(Spot(self.room.number, self.frame.box(self.room.box), self.frame.box(number)))
        if icon in _FILLS_A_ROOM:
            clear = [self.frame.box(box) for box in self.taken]
            self.marks += furnished(icon, self.frame.box(self.floor), clear, self.seed)
        else:
            wanted = 1 + len(self.room.cells()) // 4
            for piece in [*walls, *walls[-3:]]:
                if wanted and (self._add_in_bay(piece) or self._add_by_wall(piece)):
                    wanted -= 1
        if chosen.has_rug:
            ink.marks.extend(self._rug(centre, number, fixtures))
        ink.marks.extend(self.marks)

    def _set_for(self, icon: str) -> _Set:
        if icon:
            return pick(self.random, _SETS.get(icon, [_SPARE]))
        if self.room.number == 1:
            return _HALL
        return shuffled(seeded(f"neutral {self.plan_seed}"), _NEUTRAL)[self.room.number % len(_NEUTRAL)]

    def _is_free(self, box: Box) -> bool:
        if any(map(box.overlaps, self.taken)):
            return False
        box = grown(box, _SKIRTING - 0.02)
        return _holds(self.floor, box) or (not self.room.is_plain and is_inside(box, self.outline))

    def _number(self) -> Box | None:
        """As near the middle as there is room."""
        left, top, right, bottom = grown(self.room.box, -self.reach - _SKIRTING)
        shares = (0.5, 0.25, 0.75, 0, 1)
        points = [(left + (right - left) * x, top + (bottom - top) * y) for y in shares for x in shares]
        points.sort(key=lambda point: dist(point, self.middle))
        return next(filter(self._is_free, (around(point, self.reach) for point in points)), None)

    def _take(self, box: Box) -> bool:
        """Unless it is not free, or would leave nowhere for the number."""
        if not self._is_free(box):
            return False
        self.taken.append(grown(box, 0.07))
        if not self.has_number and self._number() is None:
            self.taken.pop()
            return False
        return True

    def _add_middle(self, pieces: Sequence[Piece]) -> Box | None:
        across, down = self.floor.right - self.floor.left, self.floor.bottom - self.floor.top
        turns = int(down > across) + pick(self.random, (0, 2))
        for piece in pieces:
            if piece.width + 1.6 > max(across, down) or piece.depth + 1.6 > min(across, down):
                continue
            for x, y in ((0, 0), (0, 0.3), (0, -0.3), (0.4, 0), (-0.4, 0)):
                at = _PLAN.moved(*self.middle, turns).moved(x, y - piece.depth / 2)
                box = _footprint(at, piece)
                if self._take(box):
                    self._draw(piece, at)
                    return box
        return None

    def _add_symbol(self, icon: str, ink: Ink) -> None:
        """Something that is not furniture stands in the middle, as large as there is room for."""
        if icon in _FILLS_A_ROOM:
            return
        (x, y), is_drawn = self.middle, icon in FURNISHINGS
        shifts = [(0, 0), *((i, j) for far in (0.4, 0.8) for i in (0, far, -far) for j in (0, far, -far))]
        largest = min(1, min(self.floor.right - self.floor.left, self.floor.bottom - self.floor.top) / 4.5)
        boxes = (
            around((x + i, y + j), reach) for reach in (largest if is_drawn else 0.5, 0.5, 0.35) for i, j in shifts
        )
        box = next(filter(self._take, boxes), None)
        if box and is_drawn:
            self.marks += furnished(icon, grown(self.frame.box(box), 9), [], self.seed)
        elif box:
            left, top, right, bottom = self.frame.box(box)
            ink.icons.append(Icon(icon, (left + right) / 2, (top + bottom) / 2, right - left))

    def _add_by_wall(self, piece: Piece) -> bool:
        for at in self._stands(piece):
            box = _footprint(at, piece)
            in_front = _footprint(at.moved(0, piece.depth), piece._replace(width=piece.width * 0.7, depth=0.25))
            if self._is_free(in_front) and (self._take(box)):
                self.taken.append(grown(in_front, -0.02))
                self._draw(piece, at)
                return True
        return False

    def _add_in_bay(self, piece: Piece) -> bool:
        """Aslant, with its back to a cut or rounded corner."""
        for side, (kind, size) in enumerate(self.room.corners):
            if kind == "notch" or piece.width > size * (0.8 if kind == "round" else 1.3) or piece.depth > 1:
                continue
            back = size * 0.707  # from the corner of the room's box
            if kind == "round":
                back = size * 1.414 - sqrt(size**2 - piece.width**2 / 4)
            aside = (back + _SKIRTING) * 0.707
            at = _PLAN.moved(*self.room.tips[side], side).moved(aside, aside)
            tips = (at.at(x, y) for x in (-piece.width / 2, piece.width / 2) for y in (0, piece.depth))
            box = Box(*(edge / SQUARE for edge in bounds(turned_point(tip, at.at(0, 0), -pi / 4) for tip in tips)))
            if not any(map(box.overlaps, self.taken)):
                self.taken.append(box)
                at = self.frame.moved(*at.origin, at.quarter_turns)
                self.marks += [mark._replace(path=turned(mark.path, at.at(0, 0), -pi / 4)) for mark in piece.draw(at)]
                return True
        return False

    def _stands(self, piece: Piece) -> Iterator[Frame]:
        """Small things and stores go in corners first, and the rest in the middle of a wall."""
        likes_corners = piece.width < 0.85 or piece in (f.CRATES, f.BARRELS, f.STAIRS, *_SHELVES)
        rounds = [(0, 1), (0.5,), (0.25, 0.75)] if likes_corners else [(0.5,), (0, 1), (0.25, 0.75)]
        for shares in rounds:
            for side in shuffled(self.random, range(4)):
                start = self.room.corners[side].size + piece.width / 2 + _SKIRTING
                end = len(self.room.along(side)) - self.room.corners[(side + 1) % 4].size - piece.width / 2 - _SKIRTING
                for share in shares if start <= end else ():
                    yield _PLAN.moved(*self.room.tips[side], side).moved(start + (end - start) * share, _SKIRTING)

    def _draw(self, piece: Piece, at: Frame) -> None:
        self.marks += joined(piece.draw(self.frame.moved(*at.origin, at.quarter_turns)))

    def _rug(self, centre: Box | None, number: Box, fixtures: list[Box]) -> list[Mark]:
        """Under what stands in the middle, or else as large as lies clear of everything but the number."""
        others = [box for box in self.taken if box != number]
        rugs = [grown(self.floor, -inset) for inset in (0.8, 1.0, 1.2, 1.5)]
        if centre:
            rugs = [grown(centre, 0.15)]
            others = [grown(box, -0.2) for box in fixtures]
        for rug in rugs:
            inside = grown(rug, -0.1)
            if (centre or _holds(inside, number)) and not any(map(inside.overlaps, others)):
                edge, border = self.frame.rectangle(*rug), self.frame.rectangle(*grown(rug, -0.12))
                return [Mark(edge, "faint", fill="wash"), Mark("" if centre else border, "faint", 4, dashes=(2, 9))]
        return []


def is_inside(box: Box, outline: Sequence[Point]) -> bool:
    left, top, right, bottom = grown(box, -0.01)
    return all(any(start <= left and right <= end for start, end in spans(outline, y)) for y in (top, bottom))


def _holds(outer: Box, inner: Box) -> bool:
    is_within_sides = outer.left <= inner.left and inner.right <= outer.right
    return is_within_sides and outer.top <= inner.top and inner.bottom <= outer.bottom


def _footprint(at: Frame, piece: Piece) -> Box:
    return Box(*(edge / SQUARE for edge in at.box(Box(-piece.width / 2, 0, piece.width / 2, piece.depth))))
