"""A house's rooms: a main block round the hall, and wings with corridors of their own."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, face, pick, shuffled
from rollbook.maps.drawing import Box
from rollbook.maps.floors.joining import Draft
from rollbook.maps.floors.plan import Entrance
from rollbook.maps.floors.rooms import PLAIN_SHAPES, SIDES, Cell, Corner, Room, is_thoroughfare, step
from rollbook.maps.floors.sheet import bounds
from rollbook.maps.wishes import Wish

_AREAS = {"small": 9, "medium": 16, "large": 25}  # in squares


class _Suite(NamedTuple):
    """An open place, and the hidden ones that are walled off from it. The players see them as one room."""

    number: int
    size: str
    shape: str
    hidden: tuple[tuple[int, int], ...] = ()  # the number and the width of each

    def width(self, depth: int) -> int:
        """Of the open room, in a row of this depth."""
        if self.shape == "spur":
            return 1
        if self.shape == "long":
            return 7 if self.size != "small" or self.number == 1 else depth + 2
        if self.shape == "square" and self.number > 1:
            return depth + (self.size == "large")
        width = max(3, min(6, round(_AREAS[self.size] / depth)))
        if self.number == 1:
            return 3 if self.size == "small" and not self.shape else 5  # odd, for a door in the middle
        return width if self.shape in PLAIN_SHAPES else 4 + (self.size == "large")

    def span(self, depth: int) -> int:
        return self.width(depth) + sum(width for _, width in self.hidden)


_SPUR = _Suite(1, "small", "spur")  # a corridor through the back row, by which a wing joins the main one


def in_wings(wishes: Sequence[Wish], random: RandomSource, is_safe: bool) -> Draft | None:
    """The most compact of a few drafts. A safe one has every room on one corridor."""
    suites = _suites(wishes, random)
    drafts = [_draft(wishes, suites, random, is_safe) for _ in range(7 if len(wishes) <= 20 else 1)]
    return min(filter(None, drafts), key=_sprawl, default=None)


def _sprawl(draft: Draft) -> float:
    """Its length, and more for corridors that are cut off from the hall, or that stick out."""
    left, top, right, bottom = bounds(tip for room in draft.rooms for tip in room.tips)
    corridors = [room for room in draft.rooms if room.is_passage]
    cut_off = sum(corridor.number != 1 for corridor in corridors)
    built = {cell for room in draft.rooms for cell in room.cells()}
    beside = [step(cell, side) for corridor in corridors for side in range(4) for cell in corridor.along(side)]
    return 2 * max(right - left, bottom - top + 1) + 12 * cut_off + 3 * sum(cell not in built for cell in beside)


def _draft(wishes: Sequence[Wish], suites: list[_Suite], random: RandomSource, is_safe: bool) -> Draft | None:
    """None if some part finds no wall to stand against."""
    main, *others = [suites] if is_safe else _parts(suites, random)
    has_corridor = len(main) > 3 or any(suite.hidden for suite in main) or is_safe
    rooms = _main_block(main, random, has_corridor, has_wing=bool(others))
    [hall] = [room for room in rooms if room.number == 1 and not room.is_passage]
    x, y = (hall.left + hall.right) // 2, hall.bottom
    site = _Site(rooms, Box(x - 2, y, x + 3, y + 999))
    for part in others:
        hosts = [r for r in site.rooms if r.number < part[0].number and is_thoroughfare(wishes[r.number - 1])]
        hosts = [*shuffled(random, hosts[:-5]), *hosts[-5:]]
        choices = _wings(part, random)
        if not (site.build_on(hosts[-16:], choices, random) or site.build_on(hosts[:-16], choices, random)):
            return None
    return Draft(sorted(_without_slots(room, site.built) for room in site.rooms), Entrance((x, y - 1), 2), reach=0)


def _without_slots(room: Room, built: set[Cell]) -> Room:
    """A notch that lies against another room is filled in."""
    corners = list(room.corners)
    for at, corner in enumerate(room.corners):
        if corner.kind == "notch" and any(step(room.along(at)[0], side) in built for side in (at, (at - 1) % 4)):
            corners[at] = Corner()
    return room._replace(corners=tuple(corners))


def hosts_of_hidden(wishes: Sequence[Wish]) -> dict[int, int]:
    """For each hidden place, the open one that it is walled off from: best a small plain one, with a near number."""
    costs = {
        number: 9 * (wish.shape not in ("", "long") or number == 1) + 3 * (wish.size == "large")
        for number, wish in enumerate(wishes, 1)
        if not wish.is_hidden
    }
    hosts = {}
    for number, wish in enumerate(wishes, 1):
        if wish.is_hidden:
            _, hosts[number] = min((cost + abs(host - number), host) for host, cost in costs.items())
            costs[hosts[number]] += 20
    return hosts


def _suites(wishes: Sequence[Wish], random: RandomSource) -> list[_Suite]:
    suites, hosts = list[_Suite](), hosts_of_hidden(wishes)
    for number, wish in enumerate(wishes, 1):
        hidden = tuple((n, 2 if wishes[n - 1].size == "small" else 3) for n, host in hosts.items() if host == number)
        size = wish.size or ("small" if hidden else pick(random, ("small", "medium", "medium", "large")))
        shape = wish.shape or ("bay" if random() < 0.12 else "")
        if not wish.is_hidden:
            is_by_the_hall = wish.icon == "stairs" and number > 1
            suites.insert(1 if is_by_the_hall else len(suites), _Suite(number, size, "" if hidden else shape, hidden))
    return suites


def _parts(suites: list[_Suite], random: RandomSource) -> list[list[_Suite]]:
    """The main block's suites, and then those of each wing."""
    blocks: list[list[_Suite]] = []
    while suites:
        count = pick(random, (4, 5, 6) if blocks else (4, 5, 6, 7)) + len(suites) // 14
        longest = 30 + min(20, len(suites) // 3)
        count = min(count, sum(span <= longest for span in accumulate(suite.span(4) for suite in suites))) or 1
        if len(suites) == count + 1:  # one room is too few for a wing
            count += 1 if count < 7 else -1
        blocks.append(suites[:count])
        suites = suites[count:]
    return blocks


def _row(suites: Sequence[_Suite], depth: int, length: int, random: RandomSource) -> list[Room]:
    """Rooms side by side below y = 0, stretched towards the length. Shaped ones stand out, to show their shape."""
    widths = [suite.width(depth) for suite in suites]
    stretchy = [at for at, suite in enumerate(suites) if suite.number > 1 and suite.shape in ("", "long", "bay")]
    stretchy.sort(key=lambda at: suites[at].size == "small")
    spare = max(0, length - sum(suite.span(depth) for suite in suites))
    for at in [*stretchy, *[at for at in stretchy if suites[at].size != "small"] * 2, *stretchy][:spare]:
        widths[at] += 1
    rooms, x = [], 0
    is_even = all(suite.shape in PLAIN_SHAPES for suite in suites)
    for suite, width in zip(suites, widths, strict=True):
        room = Room(suite.number, x, 0, x + width, depth)
        if suite == _SPUR:
            room = room._replace(is_passage=True)
        elif suite.shape not in PLAIN_SHAPES:
            room = _swelled(room, suite.shape)
        elif suite.shape == "square":
            room = room._replace(bottom=max(depth, width) if suite.number > 1 else depth + 1)
        elif is_even and not suite.hidden and suite.number == 1:
            room = room._replace(bottom=depth + (random() < 0.6))
        rooms.append(room)
        x += width
        for number, hidden_width in suite.hidden:
            rooms.append(Room(number, x, 0, x + hidden_width, depth))
            x += hidden_width
    return rooms


def _swelled(room: Room, shape: str) -> Room:
    """With a bow, a bay or an alcove beyond its bottom wall."""
    width = room.right - room.left
    corner = Corner("cut", 1)
    if shape in ("round", "apse"):
        corner = Corner("round", min(2, width / 2))
    elif shape in ("cross", "irregular"):
        corner = Corner("notch", 1)
    corners = (Corner(), Corner(), corner, Corner("cut", 1) if shape == "irregular" else corner)
    return room._replace(bottom=room.bottom + round(corner.size), corners=corners)


def _block(near: Sequence[_Suite], far: Sequence[_Suite], depths: Cell, random: RandomSource) -> list[Room]:
    """A corridor from (0, 0) to the right, with a row of rooms on one side or on both. The corridor comes first."""
    length = max(sum(suite.span(depth) for suite in row) for row, depth in zip((near, far), depths, strict=True))
    below, above = _row(near, depths[0], length, random), _row(far, depths[1], length, random)
    rooms = [*(_moved(room, 0, (0, 1)) for room in below), *map(_flipped, above)]
    return [Room(1, 0, 0, length, 1, is_passage=True), *rooms]


def _halved(suites: Sequence[_Suite], depths: Cell) -> int:
    """How many go in the first of two rows, to make them most nearly equal."""

    def difference(count: int) -> int:
        first = sum(suite.span(depths[0]) for suite in suites[:count])
        return abs(first - sum(suite.span(depths[1]) for suite in suites[count:]))

    return min(range(1, len(suites) + 1), key=difference)


def _main_block(suites: list[_Suite], random: RandomSource, has_corridor: bool, has_wing: bool) -> list[Room]:
    depths = pick(random, ((4, 4), (4, 3), (4, 4), (3, 4)))
    count = _halved(suites, depths) if has_corridor else len(suites)
    before = count // 2 if random() < 0.7 else face(random, count) - 1
    after = len(suites) - (count - before - 1)
    front = [*suites[before:0:-1], suites[0], *suites[: after - 1 : -1]]  # so that the numbers run round the block
    if not has_corridor:
        return _row(front, pick(random, (4, 4, 5)), 0, random)
    back = suites[before + 1 : after]
    if has_wing and len(back) > 1:
        # A wing cannot stand against a bay, so the spur goes between the plainest rooms.
        gaps = shuffled(random, range(1, len(back)))
        back.insert(max(gaps, key=lambda at: sum(each.shape in ("", "long") for each in back[at - 1 : at + 1])), _SPUR)
    return _block(front, back, depths, random)


def _wings(suites: list[_Suite], random: RandomSource) -> list[list[Room]]:
    """A wing and its mirror image."""
    depths = pick(random, ((3, 3), (4, 3), (4, 4)))
    count = len(suites) if sum(suite.span(4) for suite in suites) < 11 and random() < 0.7 else _halved(suites, depths)
    rooms = _block(suites[:count], suites[count:], depths, random)
    return [rooms, [_moved(_flipped(room), 0, (0, 1)) for room in rooms]]


def _flipped(room: Room) -> Room:
    return room._replace(top=-room.bottom, bottom=-room.top, corners=room.corners[::-1])


def _moved(room: Room, quarter_turns: int, to: Cell) -> Room:
    """Turned clockwise about the square (0, 0), which then goes to another."""
    left, top, right, bottom = room[1:5]
    for _ in range(quarter_turns):
        left, top, right, bottom = 1 - bottom, left, 1 - top, right
    corners = tuple(room.corners[(at - quarter_turns) % 4] for at in range(4))
    return Room(room.number, left + to[0], top + to[1], right + to[0], bottom + to[1], 0, corners, room.is_passage)


class _Site:
    """What is built so far. Nothing may stand on the `drive`."""

    def __init__(self, rooms: list[Room], drive: Box) -> None:
        self.rooms: list[Room] = []
        self.drive = drive
        self.built: set[Cell] = set()
        self.curved: set[Cell] = set()  # squares at shaped corners, which nothing is built against
        self._add(rooms)

    def _add(self, rooms: list[Room]) -> None:
        self.rooms += rooms
        for room in rooms:
            self.built.update(room.cells())
            for side in range(4):
                self.curved.update(set(room.along(side)) - set(room.sills(side)))

    def build_on(self, hosts: list[Room], choices: list[list[Room]], random: RandomSource) -> bool:
        """Adds one of the choices where it sits best with open ground around it, if there is such a place."""
        extent = bounds(tip for room in self.rooms for tip in room.tips)
        boxes = [bounds(tip for room in rooms for tip in room.tips) for rooms in choices]
        found = []
        for host, cell, side in self._doorways(hosts):
            for rooms, box in zip(choices, boxes, strict=True):
                fit = self._fit(cell, side, rooms, box)
                if fit is not None:
                    x, y = step(step(cell, side, int(box.right)), (side + 1) % 4, int(box.top + box.bottom) // 2)
                    across = max(x, extent.right) - min(x, extent.left)
                    down = max(y, extent.bottom) - min(y, extent.top)
                    joins_corridor = host.is_passage
                    score = fit + 7 * joins_corridor - 0.8 * max(across, down) + 2 * random()
                    found.append((score, host.number, step(cell, side), (side - 1) % 4, rooms, box))
        for _, number, start, turns, rooms, box in sorted(found, key=lambda each: -each[0]):
            clear = _moved(Room(0, 0, int(box.top) - 3, int(box.right) + 3, int(box.bottom) + 3), turns, start).box
            placed = [_moved(room._replace(number=number) if room.is_passage else room, turns, start) for room in rooms]
            is_on_drive = any(room.box.overlaps(self.drive) for room in placed)
            if not is_on_drive and not any(clear.overlaps(room.box) for room in self.rooms):
                self._add(placed)
                return True
        return False

    def _doorways(self, hosts: list[Room]) -> Iterator[tuple[Room, Cell, int]]:
        for host in hosts:
            for side in range(4):
                for cell in host.sills(side):
                    if step(cell, side) not in self.built:
                        yield host, cell, side

    def _fit(self, cell: Cell, side: int, rooms: list[Room], box: Box) -> float | None:
        """How squarely a part meets the wall. None if it would leave a slot, or lean on a shaped corner."""
        (x, y), (right, down) = cell, SIDES[(side + 1) % 4]
        wall = [(x + right * at, y + down * at) for at in range(int(box.top) - 1, int(box.bottom) + 1)]
        touches = [each in self.built for each in wall]
        for each, is_touching in zip(wall[1:-1], touches[1:-1], strict=True):
            is_slot = not is_touching and (step(each, side, -1) in self.built or step(each, side, -2) in self.built)
            if is_slot or each in self.curved:
                return None
        flush = (touches[1] and not touches[0]) + (touches[-2] and not touches[-1])
        return 7 * sum(touches[1:-1]) / (len(wall) - 2) + flush
