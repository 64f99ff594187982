"""Rooms with their doors and ladders, and what is left of them on the players' copy."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollbook.maps.drawing import Drawing
from rollbook.maps.floors.rooms import Cell, Room, step
from rollbook.maps.layout import Way
from rollbook.maps.wishes import Wish


class Link(NamedTuple):
    """A door out of a square of one room, and across `gap` squares to the other. Between decks, it is a ladder."""

    one: Room
    other: Room
    cell: Cell
    side: int = 0
    gap: int = 0
    is_secret: bool = False

    @property
    def is_ladder(self) -> bool:
        return self.one.deck != self.other.deck

    @property
    def numbers(self) -> tuple[int, int]:
        return min(self.one.number, self.other.number), max(self.one.number, self.other.number)

    def squares(self) -> list[tuple[int, Cell]]:
        """Those that it needs to itself, each with its deck."""
        if self.is_ladder:
            return [(self.one.deck, self.cell), (self.other.deck, self.cell)]
        return [(self.one.deck, step(self.cell, self.side, count)) for count in range(self.gap + 2)]

    def lobby(self) -> Room:
        """The floor in its gap."""
        across, down = zip(step(self.cell, self.side), step(self.cell, self.side, self.gap), strict=True)
        return Room(0, min(across), min(down), max(across) + 1, max(down) + 1, self.one.deck, is_passage=True)


class Entrance(NamedTuple):
    cell: Cell  # in place 1
    side: int


class Plan(NamedTuple):
    wishes: Sequence[Wish]
    rooms: Sequence[Room]
    links: Sequence[Link]
    entrance: Entrance
    seed: str

    @property
    def decks(self) -> int:
        return max(room.deck for room in self.rooms) + 1

    def wish(self, room: Room) -> Wish:
        return Wish() if room.is_passage else self.wishes[room.number - 1]

    def floors(self) -> list[Room]:
        return [*self.rooms, *(link.lobby() for link in self.links if link.gap)]

    def as_players_know_it(self) -> "Plan":
        return self._replace(
            wishes=[wish._replace(is_locked=False) for wish in self.wishes],
            rooms=[room for room in self.rooms if not self.wish(room).is_hidden],
            links=[link for link in self.links if not link.is_secret],
        )


class Floors(NamedTuple):
    """The `Layout` of houses and vessels."""

    plan: Plan
    draw: Callable[[Plan, bool], Drawing]

    @property
    def ways(self) -> list[Way]:
        return [Way(*link.numbers, link.is_secret) for link in self.plan.links if link.one.number != link.other.number]

    def drawing(self, for_players: bool) -> Drawing:
        return self.draw(self.plan, for_players)
