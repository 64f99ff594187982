"""The rock as it is dug. A square of it is always left between any two floors that no passage joins."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollbook.maps.stone.plan import (
    HEADINGS,
    IN_A_CLIFF,
    OUTSIDE,
    Cell,
    Heading,
    Niche,
    Passage,
    Plan,
    Plot,
    Room,
    around,
    moved,
    opposite,
    plot_ahead,
    right_of,
)
from rollbook.maps.stone.schemes import Form
from rollbook.maps.wishes import Wish

# Squares across and along.
ENTRANCES = {"stair": (1, 3), "steps": (3, 2), "spiral": (1, 3), "gate": (1, 2), "portico": (3, 2), "tunnel": (1, 3)}


class Place(NamedTuple):
    number: int
    wish: Wish


class Opening(NamedTuple):
    """Where a passage could leave a room."""

    room: Room
    cell: Cell
    side: Heading


class Annex(NamedTuple):
    room: Room
    passage: Passage


def annex(place: Place, form: Form, opening: Opening, gap: int, slide: int = 0) -> Annex:
    """A room `gap` squares beyond an opening, and `slide` to the right of it."""
    door = moved(opening.cell, opening.side, gap + 1)
    plot = plot_ahead(moved(door, right_of(opening.side), slide), opening.side, form.wide, form.deep)
    passage = Passage(opening.room.number, place.number, (opening.cell, door), place.wish.is_hidden)
    return Annex(Room(*place, form.shape, plot, opening.side), passage)


def middle_opening(room: Room, side: Heading) -> Opening:
    cells = room.doorways(side)
    return Opening(room, cells[len(cells) // 2], side)


class Site:
    def __init__(self, first: Place, form: Form, heading: Heading, entrance: str) -> None:
        outwards = opposite(heading)
        width, length = ENTRANCES[entrance]
        end = moved((0, 0), outwards, length + 1)
        room = Room(*first, form.shape, plot_ahead((0, 0), heading, form.wide, form.deep), heading)
        self.entrance = entrance
        self.rooms = {first.number: room}
        self.passages: list[Passage] = []
        self.niches: list[Niche] = []
        self._doorways: set[Cell] = set()  # two that shared a corner square would touch
        self.extent = around([room.plot, plot_ahead(end, outwards, 1, 1)])
        # Nothing is dug in front of the entrance, so that it is seen to lead outside.
        self.dug = {*room.plot.cells(), *plot_ahead(end, outwards, 27 if entrance in IN_A_CLIFF else 7, 4).cells()}
        self.dug.update(plot_ahead(end, outwards, 3, 40).cells())
        self.dug.update(plot_ahead(moved((0, 0), outwards), outwards, 3, length).cells())
        self.join(
            Passage(
                first.number, OUTSIDE, ((0, 0), end), width=width if form.wide > 3 and form.shape != "irregular" else 1
            )
        )

    def plan(self) -> Plan:
        rooms = tuple(self.rooms[number] for number in sorted(self.rooms))
        return Plan(rooms, tuple(self.passages), tuple(self.niches), self.entrance)

    def is_rock(self, plot: Plot) -> bool:
        return self.dug.isdisjoint(plot.cells(margin=1))

    def can_join(self, passage: Passage) -> bool:
        if not self._doorways.isdisjoint(passage.route) or not self.dug.isdisjoint(passage.ground(margin=1)):
            return False
        return not passage.is_secret or all(niche.cell not in passage.route for niche in self.niches)

    def can_add(self, new: Annex) -> bool:
        return self.is_rock(new.room.plot) and self.can_join(new.passage)

    def join(self, passage: Passage) -> None:
        self.passages.append(passage)
        self._doorways.update(passage.route)
        self.dug.update(passage.ground())

    def add(self, new: Annex) -> None:
        self.rooms[new.room.number] = new.room
        self.dug.update(new.room.plot.cells())
        self.extent = around([self.extent, new.room.plot])
        self.join(new.passage)

    def annexes(self, place: Place, form: Form, hosts: Sequence[Room]) -> Iterator[Annex]:
        """The nearest that fits beyond each wall of each host."""
        for host in hosts:
            for side in HEADINGS:
                cells = host.doorways(side)
                for cell in dict.fromkeys([cells[len(cells) // 2], *cells[1::2]]):
                    if moved(cell, side) in self.dug or moved(cell, side, 3) in self.dug:
                        continue
                    tries = (annex(place, form, Opening(host, cell, side), gap) for gap in (1, 2, 4))
                    if found := next(filter(self.can_add, tries), None):
                        yield found
                        break

    def growth(self, plot: Plot) -> int:
        """How much larger the sheet would be for it. The longer side counts most."""
        grown = around([self.extent, plot])
        return _bulk(grown) - _bulk(self.extent)


def _bulk(plot: Plot) -> int:
    return plot.width + plot.height + 2 * max(plot.width, plot.height)
