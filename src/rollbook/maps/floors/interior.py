"""The ink inside the walls: doors, ladders, furnishings and the places' numbers."""

from collections.abc import Callable, Iterator
from math import dist
from string import ascii_uppercase

from rollbook.maps import fittings
from rollbook.maps.drawing import SQUARE, Box, Icon, Lettering, Mark, Spot
from rollbook.maps.floors.plan import Link, Plan
from rollbook.maps.floors.rooms import Room, step
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, around, grown, joined
from rollbook.maps.furnishings import furnished
from rollbook.maps.pen import Point
from rollbook.pictures.symbols import FURNISHINGS

WALL = 10  # pixels
DoorInk = Callable[[Frame], list[Mark]]  # draws a plain door, in a frame from `Frame.at_wall`


class Interior:
    """`plan` is what this copy shows. What is `taken` is kept clear of numbers and furnishings, in pixels."""

    def __init__(self, plan: Plan, sheet: Sheet, ink: Ink, inner: Callable[[Room], Box] = Room.inner) -> None:
        self.plan, self.sheet, self.ink, self.inner = plan, sheet, ink, inner
        self.icons = {number: wish.icon for number, wish in enumerate(plan.wishes, 1)}  # a style may change these
        self.taken = [_doorstep(sheet.frames[0].at_wall(*plan.entrance))]
        for link in plan.links:
            if not link.is_secret:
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

    def furnish(self, whole: Plan) -> None:
        """`whole` has the secret ways, which a number avoids on both copies so that the furnishings agree."""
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
            if icon in FURNISHINGS:
                marks += furnished(icon, floor, [*taken, grown(number, -4)], f"{whole.seed} {room.number}")
            elif icon:
                box = _clearest(floor, 34, [*near, number], is_aside=False)
                self.ink.icons.append(Icon(icon, box.left + 34, box.top + 34, 66))
        self.ink.marks.extend(marks)

    def add_doors(self, plain: DoorInk) -> None:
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
                self.ink.lettering.append(Lettering(letter, *frame.at(0, 0.7), 36, tone="paper"))
        self.ink.marks.extend(joined(marks))


def _doorstep(wall: Frame) -> Box:
    return wall.box(Box(-0.42, 0, 0.42, 0.72))


def _ladder(frame: Frame, is_secret: bool, is_locked: bool) -> Iterator[Mark]:
    rungs = "".join(frame.line((-0.34, y), (0.34, y)) for y in (0.04, 0.18, 0.32))
    yield Mark(frame.rectangle(-0.34, 0.04, 0.34, 0.94), width=5, fill="paper", has_sharp_corners=True)
    yield Mark(rungs, width=4)
    yield Mark(frame.rectangle(-0.34, 0.46, 0.34, 0.94), fill="ink")
    if is_locked:
        yield Mark(frame.line((-0.48, 0.22), (0.48, 0.22)), width=13, has_sharp_corners=True)
    if is_secret:
        yield from fittings.doors([fittings.Door("secret", frame.at(-0.3, 0.1), frame.at(0.3, 0.1))])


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
