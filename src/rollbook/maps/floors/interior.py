"""The ink inside the walls: doors, ladders, furnishings and the places' numbers."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, dist
from string import ascii_uppercase

from rollbook.dice.randomness import pick, seeded, shuffled
from rollbook.maps import fittings
from rollbook.maps.drawing import SQUARE, Box, Icon, Lettering, Mark, Spot
from rollbook.maps.floors.plan import Link, Plan
from rollbook.maps.floors.rooms import Room, step
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, around, grown, joined
from rollbook.maps.furnishings import furnished
from rollbook.maps.pen import Point
from rollbook.pictures.symbols import FURNISHINGS

WALL = 10  # pixels
WallInk = Callable[[Frame], list[Mark]]  # draws something in a frame from `Frame.at_wall`


class Interior:
    """`plan` is what this copy shows of the `whole`. What is `taken` is kept clear of numbers and furnishings, in pixels."""

    def __init__(
        self, plan: Plan, whole: Plan, sheet: Sheet, ink: Ink, inner: Callable[[Room], Box] = Room.inner
    ) -> None:
        self.plan, self.whole, self.sheet, self.ink, self.inner = plan, whole, sheet, ink, inner
        self.icons = {number: wish.icon for number, wish in enumerate(plan.wishes, 1)}  # a style may change these
        self.taken = [_doorstep(sheet.frames[0].at_wall(*plan.entrance))]
        for link in whole.links:
            if link.is_ladder or not link.is_secret:
                self.taken += self._steps(link)

    def _steps(self, link: Link) -> list[Box]:
        if link.is_ladder:
            x, y = link.cell
            return [self.sheet.frames[deck].box(Box(x, y, x + 1, y + 1)) for deck, _ in link.squares()]
        return [_doorstep(wall) for wall in self._walls(link)]

    def _walls(self, link: Link) -> list[Frame]:
        frame, beyond = self.sheet.frames[link.one.deck], step(link.cell, link.side, link.gap + 1)
        return [frame.at_wall(link.cell, link.side), frame.at_wall(beyond, (link.side + 2) % 4)]

    def is_free(self, box: Box) -> bool:
        return not any(map(box.overlaps, self.taken))

    def line_bare_walls(self, pieces: Sequence[WallInk]) -> None:
        """Stands a few things against the walls of each room that wished for nothing."""
        marks: list[Mark] = []
        for room in self.plan.rooms:
            if room.is_passage or self.plan.wish(room).icon:
                continue
            random, frame = seeded(f"walls {self.plan.seed} {room.number}"), self.sheet.frames[room.deck]
            walls = [frame.at_wall(cell, side) for side in range(4) for cell in room.sills(side)[1:-1]]
            for wall in shuffled(random, walls)[: 1 + len(walls) // 3]:
                box, piece = wall.box(Box(-0.49, 0, 0.49, 0.55)), pick(random, pieces)
                if self.is_free(box):
                    self.taken.append(box)
                    marks += piece(wall)
        self.ink.marks.extend(joined(marks))

    def furnish(self) -> None:
        """A number avoids secret doors on both copies, so that the furnishings agree."""
        whole = self.whole
        longer = max(self.sheet.width, self.sheet.height) / 28
        reach = max(0.95, longer if len(whole.wishes) <= 15 else min(longer, 1.3)) * SQUARE / 2
        secrets = [box for link in whole.links if link.is_secret for box in self._steps(link)]
        marks: list[Mark] = []
        for room in self.plan.rooms:
            if room.is_passage:
                continue
            frame, icon = self.sheet.frames[room.deck], self.icons[room.number]
            area, floor = frame.box(room.box), frame.box(self.inner(room))
            taken = [box for box in self.taken if box.overlaps(area)]
            near = [*taken, *filter(area.overlaps, secrets)]
            number = _clearest(floor, reach, near, is_aside=bool(icon))
            self.ink.spots.append(Spot(room.number, area, number))
            self.taken.append(number)
            taken.append(grown(number, -4))
            stove = _clearest(floor, 44, taken, is_aside=False) if icon == "fire" else None
            if stove and not any(map(stove.overlaps, taken)):
                marks += _stove(Frame(((stove.left + 44) / SQUARE, (stove.top + 44) / SQUARE)))
            elif icon in FURNISHINGS:
                if icon == "guns":
                    floor, ends = _lengthened(frame, self.inner(room))
                    taken += ends
                marks += furnished(icon, floor, taken, f"{whole.seed} {room.number}")
            elif icon:
                box = _clearest(floor, 34, taken, is_aside=False)
                self.ink.icons.append(Icon(icon, box.left + 34, box.top + 34, 66))
        self.ink.marks.extend(marks)

    def add_doors(self, plain: WallInk) -> None:
        gaps, leaves, special = "", [], []
        for link in self.plan.links:
            if link.is_ladder:
                continue
            walls = self._walls(link)
            is_passage = link.one.number == link.other.number
            half, depth = 0.43 if is_passage else 0.36, 0.11 if link.one.is_plain and link.other.is_plain else 0.2
            if link.is_secret:
                special += [_door("secret", wall) for wall in walls[: 1 + bool(link.gap)]]
                continue
            gaps += "".join(wall.rectangle(-half, -0.1, half, depth) for wall in walls)
            wall = walls[link.other.number > link.one.number]
            if self._is_locked(link):
                special.append(_door("locked", wall))
            elif not is_passage:
                leaves += plain(wall)
        self.ink.marks.extend([Mark(gaps, "none", fill="paper"), *joined(leaves), *fittings.doors(special, WALL)])

    def _is_locked(self, link: Link) -> bool:
        return any(self.plan.wishes[number - 1].is_locked for number in link.numbers)

    def add_ladders(self) -> None:
        """Both ends of one have the same letter. Secret ones come last, so that the players' letters skip none."""
        ladders = sorted((link for link in self.plan.links if link.is_ladder), key=lambda link: link.is_secret)
        marks: list[Mark] = []
        for position, link in enumerate(ladders):
            letter = ascii_uppercase[position % 26] * (position // 26 + 1)
            for deck, cell in link.squares():
                frame = self.sheet.frames[deck].at_wall(cell, 3)
                marks += _ladder(frame, link.is_secret, self._is_locked(link))
                self.ink.lettering.append(Lettering(letter, *frame.at(0, 0.7), 42, tone="paper"))
        self.ink.marks.extend(joined(marks))


def _lengthened(frame: Frame, floor: Box) -> tuple[Box, list[Box]]:
    """A floor that is longest along the keel, so that its guns face outboard, and the part of it that is not there."""
    right = floor.right + 1.2 * max(0, ceil((floor.bottom - floor.top - floor.right + floor.left + 0.1) / 1.2))
    return frame.box(floor._replace(right=right)), [frame.box(floor._replace(left=floor.right, right=right + 1))]


def _doorstep(wall: Frame) -> Box:
    return wall.box(Box(-0.42, 0, 0.42, 0.72))


def _ladder(frame: Frame, is_secret: bool, is_locked: bool) -> Iterator[Mark]:
    rungs = "".join(frame.line((-0.4, y), (0.4, y)) for y in (0.16, 0.3))
    yield Mark(frame.rectangle(-0.4, 0.02, 0.4, 0.98), width=5, fill="paper", has_sharp_corners=True)
    yield Mark(frame.rectangle(-0.4, 0.42, 0.4, 0.98), fill="ink")
    if is_secret:
        yield from fittings.doors([fittings.Door("secret", frame.at(-0.3, 0.06), frame.at(0.3, 0.06))])
    else:
        yield Mark(rungs, width=4)
    if is_locked:
        yield Mark(frame.line((-0.52, 0.22), (0.52, 0.22)), width=13, has_sharp_corners=True)


def _stove(frame: Frame) -> list[Mark]:
    """An iron range with two pots, on a slab."""
    return [
        Mark(frame.rectangle(-0.62, -0.55, 0.62, 0.55), fill="wash"),
        Mark(frame.rectangle(-0.5, -0.43, 0.5, 0.12), fill="ink"),
        Mark(frame.circle(-0.24, -0.15, 0.17) + frame.circle(0.24, -0.15, 0.17), "none", fill="paper"),
        Mark(frame.line((-0.3, 0.4), (-0.2, 0.22), (-0.1, 0.4), (0, 0.2), (0.1, 0.4), (0.2, 0.22), (0.3, 0.4))),
    ]


def _door(kind: fittings.DoorKind, wall: Frame) -> fittings.Door:
    return fittings.Door(kind, wall.at(-0.46, 0), wall.at(0.46, 0))


def _clearest(floor: Box, reach: float, taken: list[Box], is_aside: bool) -> Box:
    """A square on the floor that covers least: in the middle, or else well away from it."""
    middle = (floor.left + floor.right) / 2, (floor.top + floor.bottom) / 2
    across, down = (max(0, half - reach - 7) for half in (middle[0] - floor.left, middle[1] - floor.top))
    shares = (0, -1, 1, -0.5, 0.5)
    points = [(middle[0] + across * x, middle[1] + down * y) for y in shares for x in shares]

    def cost(point: Point) -> float:
        box = around(point, reach)
        covered = sum(_shared_area(box, other) for other in taken if box.overlaps(other))
        return covered + dist(point, middle) * (-0.1 if is_aside else 0.1)

    return around(min(points, key=cost), reach)


def _shared_area(one: Box, other: Box) -> float:
    width = min(one.right, other.right) - max(one.left, other.left)
    return width * (min(one.bottom, other.bottom) - max(one.top, other.top))
