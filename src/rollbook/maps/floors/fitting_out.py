"""Standing things on a vessel's floors, so that none touches a wall, a door, a number or another."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise
from math import atan2, dist, tau

from rollbook.dice.randomness import pick, seeded
from rollbook.maps.drawing import SQUARE, Box, Icon, Mark, Spot
from rollbook.maps.floors.interior import Interior
from rollbook.maps.floors.kits import Kit, Piece
from rollbook.maps.floors.rooms import Room
from rollbook.maps.floors.sheet import around, bounds, grown, spans
from rollbook.maps.furnishings import furnished
from rollbook.maps.furnishings.sketch import Sketch, polar
from rollbook.maps.pen import Point
from rollbook.pictures.symbols import FURNISHINGS

_GAP = 10  # pixels from the middle of a wall
_SHIFTS = sorted(((x / 4, y / 4) for x in range(-8, 9) for y in range(-8, 9)), key=lambda at: dist(at, (0, 0)))


class Floor:
    """One room's. `outline` is clockwise, in its deck's squares. All else is in pixels."""

    def __init__(self, interior: Interior, room: Room, outline: Sequence[Point], taken: Sequence[Box]) -> None:
        self.interior, self.room, self.frame = interior, room, interior.sheet.frames[room.deck]
        self.outline = [self.frame.at(*point) for point in outline]
        self.box = bounds(self.outline)
        self.taken = [box for box in taken if box.overlaps(self.box)]
        self.random = seeded(f"fitting out {interior.whole.seed} {room.number}")
        self.sketch = Sketch(self.random)
        self._ends = [*self.outline, self.outline[0]]
        self._distances = list(accumulate((dist(*edge) for edge in pairwise(self._ends)), initial=0.0))
        self._spans: dict[int, list[tuple[float, float]]] = {}

    def _holds(self, point: Point, margin: float) -> bool:
        row = round(point[1])
        if row not in self._spans:
            self._spans[row] = spans(self.outline, row)
        is_inside = any(left + margin < point[0] < right - margin for left, right in self._spans[row])
        return is_inside and self.box.top + margin < row < self.box.bottom - margin

    def _is_clear(self, box: Box) -> bool:
        corners = ((x, y) for x in (box.left, box.right) for y in (box.top, box.bottom))
        return not any(map(box.overlaps, self.taken)) and all(self._holds(corner, 5) for corner in corners)

    def _nearest_first(self, wanted: Point) -> list[Point]:
        left, top, right, bottom = map(round, self.box)
        points = [(x, y) for x in range(left + 43, right - 30, 18) for y in range(top + 43, bottom - 30, 18)]
        return [wanted, *sorted(points, key=lambda point: dist(point, wanted))]

    def stand(self, piece: Piece, places: Sequence[Point], turns: float = 0.25, lean: float = 0) -> bool:
        """At the first free one of these places, in squares. Unless turned otherwise, its back is to the bow."""
        for place in places:
            if self.has_room(piece, place, turns):
                self.taken.append(grown(self._footprint(piece, place, turns), 14))
                self.sketch.move_to(self.frame.at(*place), piece.scale, turns + self.frame.quarter_turns / 4 + lean)
                piece.draw(self.sketch)
                return True
        return False

    def has_room(self, piece: Piece, place: Point, turns: float) -> bool:
        return self._is_clear(self._footprint(piece, place, turns))

    def _footprint(self, piece: Piece, place: Point, turns: float) -> Box:
        is_sideways = (turns + self.frame.quarter_turns / 4) % 0.5
        across, down = (piece.depth, piece.width) if is_sideways else (piece.width, piece.depth)
        x, y = self.frame.at(*place)
        return Box(x - across / 2, y - down / 2, x + across / 2, y + down / 2)

    def line(self, piece: Piece, most: int, suits: Callable[[Point], bool] = lambda _: True) -> int:
        """Stands up to `most` in a row, backs to the wall, from a corner. `suits` is asked of each point on the wall."""
        whole, count = self._distances[-1], 0
        straightness = 0.94 if all(corner.kind == "round" for corner in self.room.corners) else 0.992
        corner = pick(self.random, [(x, y) for x in self.box[::2] for y in self.box[1::2]])
        start = min(zip(self._distances, self.outline, strict=False), key=lambda each: dist(each[1], corner))[0]
        along = start + _GAP
        while count < most and along < start + whole:
            one, other = self._on_wall(along % whole), self._on_wall((along + piece.width) % whole)
            is_stood = (
                dist(one, other) > piece.width * straightness and suits(one) and self._back_onto(piece, one, other)
            )
            count += is_stood
            along += piece.width + 5 if is_stood else 14
        return count

    def _on_wall(self, along: float) -> Point:
        at = bisect(self._distances, along) - 1
        share = (along - self._distances[at]) / (self._distances[at + 1] - self._distances[at])
        (x0, y0), (x1, y1) = self._ends[at : at + 2]
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def _back_onto(self, piece: Piece, one: Point, other: Point) -> bool:
        turns = atan2(other[1] - one[1], other[0] - one[0]) / tau
        corners = [polar(turns + 0.25, out, end) for out in (_GAP, _GAP + piece.depth) for end in (one, other)]
        box = bounds(corners)
        if any(map(box.overlaps, self.taken)) or not all(self._holds(corner, 6) for corner in corners):
            return False
        self.taken.append(grown(box, 2))
        self.sketch.move_to(((box.left + box.right) / 2, (box.top + box.bottom) / 2), piece.scale, turns)
        piece.draw(self.sketch)
        return True

    def number(self, is_aside: bool = False) -> None:
        """In the middle, or else towards a corner, to leave the middle for something else."""
        sheet, count = self.interior.sheet, len(self.interior.whole.wishes)
        longer = max(sheet.width, sheet.height) / 28
        reach = max(0.95, longer if count <= 15 else min(longer, 1.3)) * SQUARE / 2
        points = self._nearest_first(self.box[:2] if is_aside else self.frame.at(*self.room.middle))
        clear = (at for share in (1, 0.75, 0.5) for at in points if self._is_clear(around(at, reach * share)))
        box = around(next(clear, self.frame.at(*self.room.middle)), reach)
        self.taken.append(grown(box, -4))
        self.interior.ink.spots.append(Spot(self.room.number, self.frame.box(self.room.box), box))

    def furnish(self, icon: str, kits: Mapping[str, Kit]) -> None:
        """With the room's number, and what its icon calls for."""
        (x, y), area = self.room.middle, (self.box.right - self.box.left) * (self.box.bottom - self.box.top) / SQUARE**2
        engine_rooms = [room for room in self.interior.plan.rooms if self.interior.plan.wish(room).icon == "machine"]
        if icon == "machine" and any(self._is_more_of_an_engine_room(room) for room in engine_rooms):
            icon = "workshop"
        kit = kits.get(icon, kits[""])
        self.number(is_aside=bool(kit.middle) or icon not in kits or (area < 10 and not self.room.is_plain))
        if icon not in kits:
            self._show(icon)
            return
        places = [(x + across, y + down) for across, down in _SHIFTS]
        if area > 24 and icon in ("beds", "fire", "shelves", "console"):
            self.stand(kits["table"].middle or kit.walls[0], places, 0)
        if kit.middle:
            turns = (
                0.25 if icon == "machine" or self.room.bottom - self.room.top > self.room.right - self.room.left else 0
            )
            if not self.stand(kit.middle, places, turns):
                self.stand(kit.middle, places, turns + 0.25)
        main, *others = kit.walls
        is_sparse = bool(kit.middle) or icon in ("", "fire", "helm")
        most = 1 + int(area / 18) if is_sparse else 1 + int(area * 11 / main.width)
        if icon in ("crates", "barrels") and area > 20:
            self._stack(main, places)
        if not self.line(main, min(most, 5)) and not kit.middle:
            self.stand(main, places)
        for piece in others[: 1 + int(area / 7)]:
            self.line(piece, 1 if piece.width > 70 else 1 + (area > 14))
        if main.depth < 60:
            self.line(main, min(most - 5, 4))

    def _is_more_of_an_engine_room(self, other: Room) -> bool:
        is_nearer = (other.left, abs(other.middle[1] - 0.5)) < (self.room.left, abs(self.room.middle[1] - 0.5))
        return is_nearer and not self.interior.plan.wish(other).is_hidden

    def _stack(self, piece: Piece, places: Sequence[Point]) -> None:
        """Six together, away from the walls."""
        block = Piece(lambda _: None, piece.width * 3 + 50, piece.depth * 2 + 50)
        if self.stand(block, places, -self.frame.quarter_turns / 4):
            left, top, right, bottom = self.taken[-1]
            for across, down in ((across, down) for across in (-1, 0, 1) for down in (-0.5, 0.5)):
                middle = (left + right) / 2 + across * piece.width, (top + bottom) / 2 + down * piece.depth
                self.sketch.move_to(middle, piece.scale)
                piece.draw(self.sketch)

    def _show(self, icon: str) -> None:
        """Something that no vessel usually has."""
        points = self._nearest_first(self.frame.at(*self.room.middle))
        boxes = (around(at, reach) for reach in (75, 55, 36) for at in points)
        box = next(filter(self._is_clear, boxes), None)
        if box and icon in FURNISHINGS:
            self.interior.ink.marks.extend(furnished(icon, grown(box, 8), [], self.interior.whole.seed))
        elif box:
            self.interior.ink.icons.append(Icon(icon, (box.left + box.right) / 2, (box.top + box.bottom) / 2, 66))

    def marks(self) -> list[Mark]:
        return self.sketch.marks()
