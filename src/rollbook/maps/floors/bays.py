"""Rooms along a keel, which is row 0. Each bay has a room or a passage on the keel, and perhaps others beside it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, shuffled
from rollbook.maps.floors.rooms import PLAIN_SHAPES, Room, is_thoroughfare
from rollbook.maps.wishes import Wish

_AREAS = {"small": 8, "medium": 15, "large": 28}
# The icons that suit a part of a vessel, best first.
_BRIDGE = ("helm", "console", "", "guns", "table", "shelves", "plants", "crates", "beds", "fire")
ENGINE_ROOM = ("machine", "tank", "")
_TOPSIDE = ("table", "beds", "", "console", "fire", "shelves")


class Scheme(NamedTuple):
    flanks: tuple[int, ...]  # how many side rooms a bay wants, from stern to bow
    aft_share: float  # of a deck's places, that lie behind its first
    beam: int = (
        0  # the odd width that every bay fills; with none, it is a starship, and rooms are as wide as suits them
    )
    stalk: int = 0  # the gap between the side rooms and the keel's
    has_sails: bool = False  # the helm is then aft, and on a deck of the full beam
    has_deckhouse: bool = False  # the top deck is open all round its cabins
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


def _waste(bays: list[_Bay]) -> int:
    return _length(bays) + sum(5 for bay in bays if len(bay.sides) % 2 and (bay.is_passage or len(bay.sides) > 1))


class Builder:
    """`is_safe` puts every place beside a passage from the first, which suits any wishes."""

    def __init__(self, wishes: Sequence[Wish], scheme: Scheme, random: RandomSource, is_safe: bool) -> None:
        self.scheme, self.random, self.is_safe = scheme, random, is_safe
        self.wishes = {
            number: wish._replace(
                size=wish.size or pick(random, ("small", "small", "medium", "medium", "medium", "large")),
                shape="" if scheme.beam and wish.shape != "long" else wish.shape or pick(random, scheme.shapes),
            )
            for number, wish in enumerate(wishes, 1)
        }
        self.helm = self._best(
            list(self.wishes)[1:], _BRIDGE[:1] if scheme.has_sails else _BRIDGE
        )  # 0 if there is none
        self.engine_rooms: set[int] = set()  # a starship's, one for each deck that has a place to suit
        self.length = 0  # known once there are rooms

    def rooms(self, decks: int, shortest: int = 0) -> list[Room]:
        """The bow is to the right, and the stern is at 0."""
        all_bays = [
            min((self._deck(numbers) for _ in range(4 if self.scheme.beam else 8)), key=_waste)
            for numbers in self._shared_out(1 if self.is_safe else decks)
        ]
        margins = [(0, 0)] * len(all_bays)
        if len(all_bays) > 1 and any(wish.is_hidden for wish in self.wishes.values()):
            margins[-1] = 2, 0  # some solid that hides nothing keeps the solid of a hidden place from standing out
        if self.scheme.has_deckhouse:
            margins[0] = 2 * self._is_housed(all_bays[0][0]), 5 * self._is_housed(all_bays[0][-1])
        if not self.scheme.beam and not self._is_engine_room(all_bays[0][0]):
            margins[0] = 3, 0  # for a reactor
        needs = [_length(bays) + sum(ends) for bays, ends in zip(all_bays, margins, strict=True)]
        self.length = max(shortest, *needs)
        rooms: list[Room] = []
        for deck, bays in enumerate(all_bays):
            spare = self.length - needs[deck]
            roomiest = sorted(bays, key=lambda bay: (bay.number > 1 or bay.is_passage, -self._area(bay)))
            for bay in roomiest * 3 if deck else [roomiest[0], roomiest[0], *roomiest] * self.length:
                if spare >= bay.stride and (deck or self._area(bay) > _AREAS["small"] or bay is roomiest[0]):
                    bay.length += bay.stride
                    spare -= bay.stride
            left = spare // 2 + margins[deck][0]
            for bay in bays:
                rooms += self._placed(bay, left, deck, 1 if bay is bays[-1] else 3)
                left += bay.length
        return rooms

    def _is_engine_room(self, bay: _Bay) -> bool:
        return bay.number in self.engine_rooms and not bay.is_passage

    def _is_housed(self, bay: _Bay) -> bool:
        """Whether a bay of the top deck would be part of a deckhouse."""
        return bay.is_passage or not (bay.number == 1 or (bay.number == self.helm and self.scheme.has_sails))

    def _best(self, numbers: list[int], icons: Sequence[str]) -> int:
        """The open place that has the earliest of these icons, or 0."""
        open_ones = [number for number in numbers if not self.wishes[number].is_hidden]
        return next((number for icon in icons for number in open_ones if self.wishes[number].icon == icon), 0)

    def _area(self, bay: _Bay) -> int:
        return 0 if bay.is_passage else _AREAS[self.wishes[bay.number].size]

    def _shared_out(self, decks: int) -> list[list[int]]:
        """Each deck starts with a place that leads on to the rest. The top one has the helm."""
        top = [1, self.helm] if self.helm else [1]
        rest = [number for number in self.wishes if number not in top]
        if self.scheme.beam:
            wanted = min(4, len(self.wishes) * 0.3 + self.random() * 1.4 - 0.3 - 0.7 * self.scheme.has_deckhouse)
            while len(top) < wanted:
                passable = [number for number in rest if is_thoroughfare(self.wishes[number])]
                if len(passable) < 2:
                    break
                if not (cabin := self._best(passable, shuffled(self.random, _TOPSIDE))):
                    break
                top.append(cabin)
                rest.remove(cabin)
        shares, start = [top], 0 if self.scheme.beam else 1
        for position, number in enumerate(rest):
            is_due = position >= (len(shares) - 1 + start) * len(rest) / max(1, decks - 1 + start)
            if is_due and len(shares) < decks and self._is_passable(number):
                shares.append([])
            shares[-1].append(number)
        if self.scheme.beam and len(shares) > 1:  # nothing can be hidden on an open deck
            shares[1] += [number for number in top if self.wishes[number].is_hidden]
            shares[0] = [number for number in top if not self.wishes[number].is_hidden]
        return shares

    def _deck(self, numbers: list[int]) -> list[_Bay]:
        first, *rest = numbers
        is_topside = bool(self.scheme.beam) and first == 1
        aft, fore = self._topside(sorted(rest)) if is_topside else self._halves(rest)
        root = _Bay(first, False)
        if self.scheme.beam and not is_topside and aft:
            self._flank(root, max(aft, fore, key=len), pick(self.random, (0, 1, 1)))
        bays = [*reversed(self._run(first, aft, 0)), root, *self._run(first, fore, 1)]
        for bay in bays:
            self._measure(bay)
        if not self.scheme.beam and sum(bool(bay.sides) for bay in bays[max(0, bays.index(root) - 1) :][:3]) > 1:
            root.length = max(root.length, 3 + root.stride)  # or the airlock would be in a slot
        if is_topside:
            root.length = 7 if self.helm else 9
        if self.scheme.beam and not (is_topside and self.scheme.has_deckhouse and fore):
            bays[-1].length = max(4, bays[-1].length + 1)  # the hull takes most of the bow's room
        return bays

    def _halves(self, numbers: list[int]) -> tuple[list[int], list[int]]:
        """Those aft and those forward, each from the middle outwards. The engines and the helm are at the ends."""
        bow = [self.helm] if self.helm in numbers else []
        rest = [number for number in numbers if number not in bow]
        rest.sort(key=lambda number: (self.wishes[number].size == "small", -number))
        stern = [engine] if (engine := self._best(rest, ENGINE_ROOM)) else []
        self.engine_rooms.update(() if self.scheme.beam else stern)
        rest = sorted(number for number in rest if number not in stern)
        split = max(0, round(len(rest) * self.scheme.aft_share + self.random() * 2.4 - 1.2))
        if self.random() < 0.5:
            rest.reverse()
        return sorted(rest[:split]) + stern, sorted(rest[split:]) + bow

    def _topside(self, numbers: list[int]) -> tuple[list[int], list[int]]:
        """The helm is next to the open waist, and behind it unless it is in a wheelhouse."""
        if self.scheme.has_sails and self.scheme.has_deckhouse:
            return [self.helm] if self.helm else [], [number for number in numbers if number != self.helm]
        if not self.helm:
            is_paired = len(numbers) == 2 and self._leads_on(numbers[0], numbers) and self.random() < 0.5
            split = len(numbers) - (len(numbers) > 1 and not is_paired)
            return numbers[:split], numbers[split:]
        others = [number for number in numbers if number != self.helm]
        beyond = [number for number in others if number > self.helm and is_thoroughfare(self.wishes[self.helm])]
        if self.scheme.has_sails and len(beyond) == len(others) and self.scheme.aft_share < 0.5:
            beyond = beyond[:-1]
        if self.scheme.has_deckhouse and self.scheme.aft_share < 0.45:
            return others, [self.helm]
        return [self.helm, *beyond], [number for number in others if number not in beyond]

    def _run(self, first: int, waiting: list[int], end: int) -> list[_Bay]:
        """Bays from a deck's first place to one end."""
        bays: list[_Bay] = []
        total, host, start = len(waiting), first, self.scheme.aft_share
        is_in_deckhouse = first == 1 and self.scheme.has_deckhouse
        while len(waiting) > 1:
            position = end + (start - end) * (len(waiting) - 2) / total
            wanted = 0 if is_in_deckhouse else self.scheme.flanks[int(position * len(self.scheme.flanks) * 0.999)]
            is_broad = len(waiting) == 2 and not end if self.scheme.beam else len(waiting) == 3 and wanted > 2
            # Guns want the whole beam, to face both ways.
            has_guns = bool(self.scheme.beam) and any(self.wishes[number].icon == "guns" for number in waiting[:2])
            if is_broad and not (self.is_safe or is_in_deckhouse or has_guns):
                middle = min(waiting) if self.scheme.beam else waiting[-1]
                if self._leads_on(middle, waiting) and middle != self.helm:
                    return [*bays, _Bay(middle, False, [number for number in waiting if number != middle])]
            if self.wishes[waiting[0]].is_hidden and len(waiting) > 2 and is_thoroughfare(self.wishes[waiting[1]]):
                waiting[:2] = waiting[1], waiting[0]  # a passage to a hidden place alone would give it away
            chance = self.scheme.passages + {"small": 0.5, "large": -0.3}.get(self.wishes[waiting[0]].size, 0)
            could_pair = len(waiting) > 2 and wanted > 0 and waiting[0] != self.helm and not has_guns
            if self.is_safe or not self._leads_on(waiting[0], waiting) or (could_pair and self.random() < chance):
                bay = _Bay(host, True)
                self._flank(bay, waiting, 2 if self.is_safe else max(2, wanted))
            else:
                bay = _Bay(host := waiting.pop(0), False)
                self._flank(bay, waiting, 0 if host == self.helm else wanted)
            bays.append(bay)
        return bays + [_Bay(number, False) for number in waiting]

    def _leads_on(self, number: int, others: list[int]) -> bool:
        is_earliest = all(number <= other or self.wishes[other].is_hidden for other in others)
        return is_earliest and self._is_passable(number)

    def _is_passable(self, number: int) -> bool:
        return is_thoroughfare(self.wishes[number]) and not is_cell(self.wishes[number])

    def _flank(self, bay: _Bay, waiting: list[int], wanted: int) -> None:
        beam = self.scheme.beam
        if len(waiting) > 1 and not self._is_passable(waiting[0]):
            wanted = max(wanted, 1 if beam else 2)
        if beam and not bay.is_passage:
            wanted = min(wanted, 0 if self.wishes[bay.number].icon == "guns" else 1)
        count = min(wanted, max(0, len(waiting) - 1))
        if count % 2 and not beam and not bay.is_passage and is_thoroughfare(self.wishes[waiting[count - 1]]):
            count -= 1
        if count == 3:
            count = 2
        for _ in range(count):
            wish = self.wishes[waiting[0]]
            if len(bay.sides) > 1 and not all(is_thoroughfare(self.wishes[inner]) for inner in bay.sides[:2]):
                break
            if beam and wish.icon == "guns" and is_thoroughfare(wish) and not bay.is_passage:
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
            reach = 1 if bay.number != self.helm and (wish.size == "small" or wish.shape == "long") else 2
            if bay.sides and wish.size != "large" and wish.shape in PLAIN_SHAPES:
                reach = 1
            return (2, 2) if self._is_engine_room(bay) else (reach, reach)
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
                bay.stride, length = 2, max(length, min(width, 3 if wish.size == "small" else 5))
            lengths.append(length)
        shortest = 4 if self._is_engine_room(bay) or (bay.number == self.helm and not bay.is_passage) else 3
        longest = 6 if self.scheme.beam else 5
        bay.length = min(longest, max(shortest, round((max(lengths) + sum(lengths) / len(lengths)) / 2)))
        if self.scheme.stalk and bay.sides:
            bay.stride, bay.length = 2, max(5, bay.length)
        if bay.stride == 2:
            bay.length += 1 - bay.length % 2

    def _placed(self, bay: _Bay, left: int, deck: int, facing: int) -> list[Room]:
        reaches = list(self._keel_rows(bay))
        turn = pick(self.random, (0, 1))
        top, bottom = -reaches[turn], reaches[1 - turn] + 1
        middle = Room(bay.number, left, top, left + bay.length, bottom, deck, is_passage=bay.is_passage)
        is_bridge = bay.number == self.helm and not self.scheme.beam
        shape = pick(self.random, ("apse", "bay")) if is_bridge else self.wishes[bay.number].shape
        rooms = [middle if bay.is_passage else middle.shaped(shape, facing)]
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

            spare = 0 if self.scheme.beam else spare
            reaches[position % 2] += depth
            is_above = position % 2 == turn
            top = -near - depth if is_above else near + 1
            room = Room(number, left + spare, top, left + bay.length - spare, top + depth, deck)
            rooms.append(room.shaped(wish.shape, 0 if is_above else 2))
        if self.scheme.has_deckhouse and not deck and self._is_housed(bay):
            half = self.scheme.beam // 2
            return [room._replace(top=max(room.top, 1 - half), bottom=min(room.bottom, half)) for room in rooms]
        return rooms


def is_cell(wish: Wish) -> bool:
    """Whether it is a lock-up, where no ladder belongs and no one should pass through."""
    return not wish.is_hidden and (wish.is_locked or wish.icon == "cage")


def first_room(rooms: Sequence[Room]) -> Room:
    return next(room for room in rooms if room.number == 1 and not room.is_passage)
