"""Choosing the doors and ladders between rooms that are already placed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import dist
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.maps.floors.plan import Entrance, Link, Plan
from rollbook.maps.floors.rooms import Cell, Room, is_thoroughfare, step
from rollbook.maps.wishes import Wish

Pair = tuple[int, int]
_ATTEMPTS = 14
_LAST_RESORT = 8  # more effort than any lobby
_ENTRANCE_LENGTH = 12  # squares that no lobby may cross


class Draft(NamedTuple):
    """Rooms without doors. `reach` is the longest gap that a lobby may cross."""

    rooms: list[Room]
    entrance: Entrance
    reach: int = 1
    is_aboard: Callable[[Cell], bool] = lambda _: True  # false where a hull cuts into a square
    may_hold_ladder: Callable[[Room, Cell], bool] = lambda _room, _cell: True
    has_tidy_secrets: bool = False  # no secret door is in the corner of a room


def planned(wishes: Sequence[Wish], seed: str, random: RandomSource, draft: Callable[[bool], Draft | None]) -> Plan:
    """The first draft that can be joined up, with a loop if one is due. `draft(True)` gives one that always can be."""
    loopless = None
    thoroughfares = sum(map(is_thoroughfare, wishes))
    is_loop_due = thoroughfares >= 3 and sum(not wish.is_hidden for wish in wishes) >= 5
    for attempt in range(_ATTEMPTS + 1):
        drafted = draft(attempt == _ATTEMPTS)
        if drafted is None:
            continue
        joiner = _Joiner(drafted, wishes, random)
        if joiner.reach_every_place():
            has_loop = joiner.add_short_cuts()
            if attempt < _ATTEMPTS // 3 and any(_link_effort(link) == _LAST_RESORT for link in joiner.links):
                continue
            plan = Plan(wishes, drafted.rooms, joiner.links, drafted.entrance, seed)
            lacks_secret = len(wishes) >= 6 and not any(link.is_secret for link in joiner.links)
            if lacks_secret and drafted.has_tidy_secrets and attempt < _ATTEMPTS // 2:
                continue
            if has_loop or not is_loop_due:
                return plan
            loopless = loopless or plan
    assert loopless
    return loopless


class _Joiner:
    def __init__(self, draft: Draft, wishes: Sequence[Wish], random: RandomSource) -> None:
        self.wishes, self.random = dict(enumerate(wishes, 1)), random
        self.has_tidy_secrets = draft.has_tidy_secrets
        self.links: list[Link] = []
        self.passages = sum(room.is_passage for room in draft.rooms)
        self.taken = {(0, step(*draft.entrance, count)) for count in range(_ENTRANCE_LENGTH)}
        self.lobbies = self.taken - {(0, draft.entrance.cell)}
        self.joined: dict[int, list[int]] = defaultdict(list)  # by plain ways
        self.options: dict[Pair, list[Link]] = defaultdict(list)  # for places that are not joined yet
        self.near: dict[int, dict[int, Pair]] = defaultdict(dict)
        for link in _possible_links(draft):
            one, other = pair = link.numbers
            if one != other:
                self.options[pair].append(link)
                self.near[one][other] = self.near[other][one] = pair
            elif not link.gap and not link.is_ladder:
                self.links.append(link)
                self.taken.update(link.squares())

    def reach_every_place(self) -> bool:
        if len(self.links) < self.passages:  # one meets its place at a shaped corner, where it cannot open
            return False
        for number, wish in list(self.wishes.items())[1:]:
            hosts = [
                (self._effort(pair) - 0.6 * self._is_highway(pair) + (number - other) * 0.02, pair)
                for other, pair in self.near[number].items()
                if is_thoroughfare(self.wishes[other]) and (other < number or wish.is_hidden)
            ]
            if wish.is_hidden:
                earlier = [(other, pair) for other, pair in self.near[number].items() if other < number]
                hosts += [(9, pair) for other, pair in earlier if self.wishes[other].is_hidden]
            if not any(self._join(pair, wish.is_hidden) for _, pair in sorted(hosts)):
                return False
        return True

    def add_short_cuts(self) -> bool:
        """Loops, and a secret way if no place is hidden. Says whether there is a loop."""
        count = sum(not wish.is_hidden for wish in self.wishes.values())
        spare = [pair for pair in self.options if not any(self.wishes[end].is_hidden for end in pair)]
        spare = sorted(shuffled(self.random, spare), key=self._worth, reverse=True)
        wanted = (count + 2 + int(self.random() * 3)) // 7 if count > 3 else 0
        loops = 0
        for pair in spare:
            if loops < wanted and (not loops or self._worth(pair) > 1):
                loops += self._join(pair, is_secret=False)
        if count == len(self.wishes) >= 6:
            unlocked = [pair for pair in spare if not any(self.wishes[end].is_locked for end in pair)]
            for pair in sorted(filter(self.options.__contains__, unlocked), key=self._detour, reverse=True):
                if self._effort(pair) in (0, 1.5) and self._join(pair, is_secret=True):
                    break
        return loops > 0

    def _effort(self, pair: Pair) -> float:
        links = {link[:2]: link for link in reversed(self.options.get(pair, []))}  # one for each two rooms
        return min(map(_link_effort, links.values()), default=0)

    def _is_highway(self, pair: Pair) -> bool:
        """Whether a door could open on a passage, or run along the keel."""
        doors = [link for link in self.options.get(pair, ()) if not link.is_ladder]
        return any(
            link.one.is_passage or link.other.is_passage or (link.cell[1], link.side) == (0, 1) for link in doors
        )

    def _worth(self, pair: Pair) -> float:
        locks = sum(self.wishes[end].is_locked for end in pair)
        dead_ends = sum(len(self.joined[end]) == 1 for end in pair)
        return self._detour(pair) - 0.4 * self._effort(pair) - 4 * locks - 0.3 * dead_ends

    def _detour(self, pair: Pair) -> int:
        """How many ways lie between two places, up to five."""
        reached = {pair[0]}
        for count in range(1, 5):
            reached |= {other for number in reached for other in self.joined[number]}
            if pair[1] in reached:
                return count
        return 5

    def _join(self, pair: Pair, is_secret: bool) -> bool:
        options = [link for link in self.options.get(pair, ()) if self.lobbies.isdisjoint(link.squares())]
        if is_secret and self.has_tidy_secrets:
            options = [link for link in options if not _is_in_corner(link)]
        if not options:
            return False
        link = min(options, key=self._awkwardness)._replace(is_secret=is_secret)
        del self.options[pair]
        self.links.append(link)
        self.taken.update(link.squares())
        self.lobbies.update(link.squares() if link.is_ladder else link.squares()[1:-1])
        if not is_secret:
            self.joined[pair[0]].append(pair[1])
            self.joined[pair[1]].append(pair[0])
        return True

    def _awkwardness(self, link: Link) -> float:
        """A door is best in the middle of a wall, and a ladder beside the keel, where no mast stands."""
        rooms = [room for room in (link.one, link.other) if not room.is_passage]
        cost = 3.0 * link.gap + 8 * len(self.taken.intersection(link.squares()))
        x, y = link.cell
        if link.is_ladder:
            walls = sum(x in (room.left, room.right - 1) for room in rooms)
            crowding = sum((link.one.deck, step(link.cell, side)) in self.taken for side in range(4))
            return cost + 12 * (2 - len(rooms)) + abs(abs(y) - 1.6) + 3 * walls + 4 * crowding + self.random() * 0.5
        return cost + sum(dist((x + 0.5, y + 0.5), room.middle) for room in rooms) * 0.5


def _is_in_corner(link: Link) -> bool:
    if link.is_ladder:
        return False
    x, y = link.cell
    rooms = [room for room in (link.one, link.other) if not room.is_passage]
    return any(
        y in (room.top, room.bottom - 1) if link.side % 2 else x in (room.left, room.right - 1) for room in rooms
    )


def _link_effort(link: Link) -> float:
    """A ladder is a last resort where it would block a passage, or leave a room no floor for its number."""
    if not link.is_ladder:
        return link.gap
    for room in (link.one, link.other):
        left, top, right, bottom = room.inner()
        if room.is_passage or (right - left) * (bottom - top) < 7:
            return _LAST_RESORT
    return 1.5


def _possible_links(draft: Draft) -> Iterator[Link]:
    room_at = {(room.deck, cell): room for room in draft.rooms for cell in room.cells()}
    has_decks = any(room.deck for room in draft.rooms)
    near_sills = {(room.deck, cell, side) for room in draft.rooms for side in (0, 3) for cell in room.sills(side)}
    for room in draft.rooms:
        for side in (1, 2):
            for cell in filter(draft.is_aboard, room.sills(side)):
                for gap in range(draft.reach + 1):
                    beyond = step(cell, side, gap + 1)
                    if other := room_at.get((room.deck, beyond)):
                        if (room.deck, beyond, (side + 2) % 4) in near_sills and draft.is_aboard(beyond):
                            yield Link(room, other, cell, side, gap)
                        break
    if has_decks:
        clear = {
            (room.deck, cell): room
            for room in draft.rooms
            for cell in _clear_squares(room)
            if draft.may_hold_ladder(room, cell)
        }
        for (deck, cell), room in clear.items():
            if (below := clear.get((deck + 1, cell))) and draft.is_aboard(cell):
                yield Link(room, below, cell)


def _clear_squares(room: Room) -> list[Cell]:
    left, top, right, bottom = room.inner()
    return [(x, y) for x, y in room.cells() if left <= x + 0.2 <= right - 0.6 and top <= y + 0.2 <= bottom - 0.6]
