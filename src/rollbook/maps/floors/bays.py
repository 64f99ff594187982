"""Rooms along a keel, which is row 0. Each bay has a room or a passage on the keel, and perhaps others beside it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick
from rollbook.maps.floors.plan import Entrance
from rollbook.maps.floors.rooms import PLAIN_SHAPES, Room, is_thoroughfare
from rollbook.maps.wishes import Wish

_AREAS = {"small": 8, "medium": 15, "large": 28}


class Scheme(NamedTuple):
    flanks: tuple[int, ...]  # how many side rooms a bay wants, from stern to bow
    aft_share: float  # of a deck's places, that lie behind its first
    beam: int = 0  # the odd width that every bay fills; with none, each room is as wide as suits it
    stalk: int = 0  # the gap between the side rooms and the keel's
    first_flanks: int = 0  # how many side rooms the first bay wants, if it is at an end
    starts_at_bow: bool = False  # everything above is then the other way round
    has_broad_stern: bool = False  # two rooms may share it
    shapes: tuple[str, ...] = ("",)  # for the places that wish for none
    passages: float = 0.2  # the chance that a bay has a passage though it need not


@dataclass
class _Bay:
    number: int
    is_passage: bool
    sides: list[int] = field(default_factory=list)  # to one side and the other in turn, working outwards
    length: int = 0
    stride: int = 1  # 2 keeps the length odd, so that the doors of shaped rooms meet


def _length(bays: list[_Bay]) -> int:
    return sum(bay.length for bay in bays)


class Builder:
    """`is_safe` puts every place beside a passage from the first, which suits any wishes."""

    def __init__(self, wishes: Sequence[Wish], scheme: Scheme, random: RandomSource, is_safe: bool) -> None:
        self.scheme, self.random, self.is_safe = scheme, random, is_safe
        self.wishes = {
            number: wish._replace(
                size=wish.size or pick(random, ("small", "small", "medium", "medium", "medium", "large")),
                shape=wish.shape or pick(random, scheme.shapes),
            )
            for number, wish in enumerate(wishes, 1)
        }

    def rooms(self, decks: int, shortest: int = 0) -> list[Room]:
        """The bow is to the right, and the stern is at 0."""
        all_bays = [
            min((self._deck(numbers) for _ in range(3)), key=_length)
            for numbers in self._shared_out(1 if self.is_safe else decks)
        ]
        # Some solid that hides nothing keeps the solid of a hidden place from standing out.
        ballast = 2 if len(all_bays) > 1 and any(wish.is_hidden for wish in self.wishes.values()) else 0
        length = max(shortest, *map(_length, all_bays), _length(all_bays[-1]) + ballast)
        rooms: list[Room] = []
        for deck, bays in enumerate(all_bays):
            kept = ballast if bays is all_bays[-1] else 0
            spare = length - _length(bays) - kept
            roomiest = sorted(bays, key=lambda bay: (bay.number > 1 or bay.is_passage, -self._area(bay)))
            for bay in roomiest * 2 if deck else [roomiest[0], *roomiest] * length:
                if spare >= bay.stride and (self._area(bay) > _AREAS["small"] or bay is roomiest[0]):
                    bay.length += bay.stride
                    spare -= bay.stride
            left = spare // 2 + kept if deck else 0
            for bay in bays:
                rooms += self._placed(bay, left, deck, 1 if bay is bays[-1] else 3)
                left += bay.length
        return rooms

    def _area(self, bay: _Bay) -> int:
        return 0 if bay.is_passage else _AREAS[self.wishes[bay.number].size]

    def _shared_out(self, decks: int) -> list[list[int]]:
        """Each deck starts with a place that leads on to the rest."""
        shares: list[list[int]] = [[]]
        airiness = 0.25 if self.scheme.beam else 0  # a ship's top deck is mostly open
        for number, wish in self.wishes.items():
            is_due = number - 1 >= max(3, (len(shares) - airiness) * len(self.wishes) / decks - 0.5)
            if is_due and len(shares) < decks and is_thoroughfare(wish) and number < len(self.wishes):
                shares.append([])
            shares[-1].append(number)
        return shares

    def _deck(self, numbers: list[int]) -> list[_Bay]:
        first, *rest = numbers
        split = round(len(rest) * self.scheme.aft_share + self.random() * 0.8 - 0.4)
        aft, fore = rest[:split], rest[split:]
        root = _Bay(first, False)
        if not self.scheme.aft_share and not self.is_safe:
            self._flank(root, fore, self.scheme.first_flanks)
        elif self.scheme.beam and aft and first > 1:
            self._flank(root, max(aft, fore, key=len), pick(self.random, (1, 2)))
        behind = self._run(first, aft, self.scheme.aft_share, 0)
        ahead = self._run(first, fore, len(root.sides) / len(numbers) + self.scheme.aft_share, 1)
        bays = [*reversed(behind), root, *ahead][:: -1 if self.scheme.starts_at_bow else 1]
        for bay in bays:
            self._measure(bay)
        if self.scheme.beam:
            bays[-1].length = max(5, bays[-1].length + 2)  # the hull takes most of the bow's room
            bays[0].length = max(3, bays[0].length)
        return bays

    def _run(self, host: int, waiting: list[int], start: float, end: float) -> list[_Bay]:
        """Bays from the first place to one end, where the last place has one to itself."""
        bays: list[_Bay] = []
        total = len(waiting)
        while len(waiting) > 1:
            if (
                self.scheme.has_broad_stern
                and not end
                and len(waiting) == 2
                and not self.is_safe
                and self.random() < 0.85
            ):
                return [*bays, _Bay(waiting[0], False, waiting[1:])]
            position = end + (start - end) * (len(waiting) - 1) / total
            wanted = self.scheme.flanks[int(position * len(self.scheme.flanks) * 0.999)]
            if self.wishes[waiting[0]].is_hidden and len(waiting) > 2 and is_thoroughfare(self.wishes[waiting[1]]):
                waiting[:2] = waiting[1], waiting[0]  # a passage to a hidden place alone would give it away
            wish = self.wishes[waiting[0]]
            chance = self.scheme.passages + {"small": 0.5, "large": -0.3}.get(wish.size, 0)
            could_pair = len(waiting) > 2 and wanted > 0
            if self.is_safe or not is_thoroughfare(wish) or (could_pair and self.random() < chance):
                bay = _Bay(host, True)
                self._flank(bay, waiting, 2 if self.is_safe else max(2, wanted))
            else:
                bay = _Bay(host := waiting.pop(0), False)
                self._flank(bay, waiting, wanted)
            bays.append(bay)
        return bays + [_Bay(number, False) for number in waiting]

    def _flank(self, bay: _Bay, waiting: list[int], wanted: int) -> None:
        beam = self.scheme.beam
        if len(waiting) > 1 and not is_thoroughfare(self.wishes[waiting[0]]):
            wanted = max(wanted, 1 if beam else 2)
        if beam and not bay.is_passage:
            wish = self.wishes[bay.number]
            wanted = min(wanted, 1 if beam < 7 or wish.size == "large" else 2)
            if wish.shape not in PLAIN_SHAPES and min(wanted, len(waiting) - 1) < 2:
                wanted = 0
        count = min(wanted, max(0, len(waiting) - 1))
        if count % 2 and not beam and not bay.is_passage and is_thoroughfare(self.wishes[waiting[count - 1]]):
            count -= 1
        for _ in range(count):
            wish = self.wishes[waiting[0]]
            if len(bay.sides) > 1 and not all(is_thoroughfare(self.wishes[inner]) for inner in bay.sides[:2]):
                break
            if beam and wish.size == "large" and is_thoroughfare(wish) and (bay.sides or not bay.is_passage):
                break
            bay.sides.append(waiting.pop(0))

    def _keel_rows(self, bay: _Bay) -> tuple[int, int]:
        """How far the middle room reaches from the keel's row, to the first side and to the second."""
        half, wish = self.scheme.beam // 2, self.wishes[bay.number]
        if bay.is_passage:
            return 0, 0
        if not half:
            reach = 1 if wish.size == "small" or wish.shape == "long" else 2
            if bay.sides and wish.size != "large" and wish.shape in PLAIN_SHAPES:
                reach = 1
            return reach, reach
        if len(bay.sides) == 1:
            return max(0, half - 3), half
        return (1, 1) if bay.sides else (half, half)

    def _measure(self, bay: _Bay) -> None:
        first, second = self._keel_rows(bay)
        depth = self.scheme.beam // 2 - first if self.scheme.beam else 4
        widths = dict.fromkeys(bay.sides, depth) | ({} if bay.is_passage else {bay.number: first + second + 1})
        lengths = []
        for number, width in widths.items():
            wish = self.wishes[number]
            length = _AREAS[wish.size] / width * (1.5 if wish.shape == "long" else 1) + self.random() * 0.8
            if wish.shape not in PLAIN_SHAPES:
                bay.stride, length = 2, max(length, min(width, 3 if wish.size == "small" or self.scheme.beam else 5))
            lengths.append(length)
        bay.length = min(6, max(3, round((max(lengths) + sum(lengths) / len(lengths)) / 2)))
        if self.scheme.stalk and bay.sides:
            bay.stride, bay.length = 2, max(5, bay.length)
        if bay.stride == 2:
            bay.length -= 1 if bay.length == 6 else bay.length % 2 - 1

    def _placed(self, bay: _Bay, left: int, deck: int, facing: int) -> list[Room]:
        reaches = list(self._keel_rows(bay))
        turn = pick(self.random, (0, 1))
        top, bottom = -reaches[turn], reaches[1 - turn] + 1
        middle = Room(bay.number, left, top, left + bay.length, bottom, deck, is_passage=bay.is_passage)
        rooms = [middle if bay.is_passage else middle.shaped(self.wishes[bay.number].shape, facing)]
        reaches = [reach + self.scheme.stalk for reach in reaches]
        for position, number in enumerate(bay.sides):
            wish, near = self.wishes[number], reaches[position % 2]
            depth = self.scheme.beam // 2 - near
            if not self.scheme.beam:
                pair = bay.sides[position - position % 2 :][:2]
                area = sum(_AREAS[self.wishes[each].size] for each in pair) / len(pair)
                depth = min(5, max(3, round(area / bay.length) + bool(self.scheme.stalk)))
            spare = (
                (bay.length - 3) // 2 if wish.size == "small" else int(bool(self.scheme.stalk) and wish.size != "large")
            )

            reaches[position % 2] += depth
            is_above = position % 2 == turn
            top = -near - depth if is_above else near + 1
            room = Room(number, left + spare, top, left + bay.length - spare, top + depth, deck)
            rooms.append(room.shaped(wish.shape, 0 if is_above else 2))
        if self.scheme.beam:  # a shipwright rounds a cabin's corners, and builds no domes
            return [
                room._replace(corners=tuple(corner._replace(size=min(1.4, corner.size)) for corner in room.corners))
                for room in rooms
            ]
        return rooms


def way_in(rooms: Sequence[Room], flank: int) -> Entrance:
    """In the middle of the first place's end wall if that is an outer one, or else of the side `flank`."""
    first, side = first_room(rooms), flank
    if first.left == 0:
        side = 3
    elif first.right == max(room.right for room in rooms if room.deck == 0):
        side = 1
    sills = first.sills(side)
    return Entrance(sills[len(sills) // 2], side)


def first_room(rooms: Sequence[Room]) -> Room:
    return next(room for room in rooms if room.number == 1 and not room.is_passage)
