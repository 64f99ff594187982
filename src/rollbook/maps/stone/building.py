"""Digging a site's open rooms, by following schemes."""

from collections.abc import Sequence
from itertools import islice
from math import dist
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, shuffled
from rollbook.maps.stone.plan import HEADINGS, Heading, Room, moved, opposite, plot_ahead, right_of
from rollbook.maps.stone.schemes import (
    CELL,
    HEARTS,
    PORCH,
    ROOM,
    SANCTUM,
    SCHEMES,
    Form,
    Role,
    Step,
    form_of,
    misfit,
    unlikeness,
)
from rollbook.maps.stone.site import Annex, Opening, Place, Site, annex, middle_opening
from rollbook.maps.wishes import Wish

_LOOK_AHEAD = 5  # how far out of turn a place may be taken, to match another


class _Frame(NamedTuple):
    """Which way a scheme lies. Its right may be the left, which mirrors it."""

    gate: Room
    ahead: Heading
    right: Heading

    def aside(self, point: tuple[float, float]) -> float:
        x, y = self.gate.plot.middle
        return (point[0] - x) * self.right[0] + (point[1] - y) * self.right[1]


class Builder:
    """One try at a site. `flaws` counts how often it had to leave its scheme, and `spacing` lengthens passages."""

    def __init__(
        self, places: Sequence[Place], heading: Heading, entrance: str, spacing: int, random: RandomSource
    ) -> None:
        form = form_of(places[0].wish, PORCH if len(places) > 2 else SANCTUM, random)
        self.site = Site(places[0], form, heading, entrance)
        self.flaws = 0.0
        self._waiting = list(places[1:-1])
        self._last = places[-1] if len(places) > 1 else None
        self._spacing = spacing
        self._random = random

    def build(self, scheme: Sequence[Step]) -> bool:
        """False if some place was left with no wall to open from."""
        gate = self.site.rooms[1]
        axis = self._follow(scheme, gate, gate.heading)
        while self._waiting:
            first = self._waiting[0]
            if len(self._waiting) > 3 and (opening := self._open_ground(first)):
                axis = self._follow(pick(self._random, list(SCHEMES.values())), opening.room, opening.side)
            elif len(self._waiting) > 1:
                self._add_wings(self._hosts(first)[:6])
            if first in self._waiting:
                self._waiting.remove(first)
                if not self._squeeze_in(first, ROOM):
                    return False
        if not self._last:
            return True
        self._waiting = [self._last]
        for gap in (pick(self._random, (1, 2, 2)), 6):
            if self._add_alike([middle_opening(axis, axis.heading)], SANCTUM, gap):
                return True
        return self._squeeze_in(self._last, SANCTUM)

    def untidiness(self) -> float:
        sides = self.site.extent.width, self.site.extent.height
        return (
            3 * self.flaws
            + 0.7 * max(sides)
            + 1.5 * max(0, max(sides) - 30)
            + 40 * max(0, 0.7 - min(sides) / max(sides))
        )

    def _follow(self, scheme: Sequence[Step], gate: Room, ahead: Heading) -> Room:
        """Gives the room at the end of its axis."""
        frame = _Frame(gate, ahead, pick(self._random, (right_of(ahead), opposite(right_of(ahead)))))
        named = {"gate": [gate], "axis": [gate]}
        for step in scheme:
            hosts = [room for room in named.get(step.off, ()) if not room.wish.is_locked]
            openings = _openings(hosts, step, frame)
            gap = step.gap + (0 if step.at == "rank" else pick(self._random, (self._spacing // 2, self._spacing)))
            if len(self._waiting) == 1 and len(openings) > 1 and self._random() < 0.6:
                # The odd one out goes on the axis.
                step = step._replace(name="axis")
                openings = [middle_opening(room, room.heading) for room in named["axis"]]
            made = self._add_alike(openings, step.role, gap, leads_on=bool(step.name))
            if not made:
                continue
            if step.name != "axis":
                named[step.name] = made
            elif passable := [room for room in made if not room.wish.is_locked]:
                named["axis"] = [min(passable, key=lambda room: abs(frame.aside(room.plot.middle)))]
            if self._waiting and self._waiting[0].number < made[0].number:
                self._add_wings(hosts)
        return named["axis"][0]

    def _add_wings(self, hosts: Sequence[Room]) -> None:
        for host in hosts:
            sides = right_of(host.heading), opposite(right_of(host.heading))
            openings = [middle_opening(host, side) for side in sides]
            are_blank = all(moved(each.cell, each.side) not in self.site.dug for each in openings)
            if are_blank and self._add_alike(openings, ROOM, 1):
                return

    def _add_alike(self, openings: Sequence[Opening], role: Role, least_gap: int, leads_on: bool = False) -> list[Room]:
        """A room beyond each opening, as like each other as their wishes allow."""
        chosen = self._choose(openings, role, leads_on)
        if not chosen:
            return []
        wishes = [place.wish for _, place in chosen]
        shared = Wish(max(wish.size for wish in wishes), max(wish.shape for wish in wishes))
        usual = form_of(shared, role, self._random)
        forms = [form_of(wish, role, self._random) if unlikeness(wish, shared) else usual for wish in wishes]
        best: list[Annex] = []
        for gap in range(least_gap, least_gap + 4):
            fitting = self._fitting(chosen, forms, gap)
            if len(fitting) > len(best):
                best = fitting
            if len(best) == len(chosen):
                break
        for new in best:
            self.site.add(new)
            self._waiting.remove(Place(new.room.number, new.room.wish))
        self.flaws += (len(set(forms)) - 1) * (0.4 if len(forms) > 2 else 1) + 1.5 * (
            len(best) % 2 != len(openings) % 2 and bool(best)
        )
        self.flaws += misfit(wishes[0], role) / 2 if role in HEARTS else 0
        return [new.room for new in best]

    def _choose(self, openings: Sequence[Opening], role: Role, leads_on: bool) -> list[tuple[Opening, Place]]:
        """A place comes after its host in the key, and its host is not locked."""
        chosen: list[tuple[Opening, Place]] = []
        free = self._waiting[: _LOOK_AHEAD + len(openings)]
        for opening in openings:
            able = [place for place in free if place.number > opening.room.number][:_LOOK_AHEAD]
            if not able or opening.room.wish.is_locked:
                continue
            if chosen:
                costs = [3.0 * sum(unlikeness(place.wish, other.wish) for _, other in chosen) for place in able]
            elif role in HEARTS:
                costs = [misfit(place.wish, role) for place in able[:3]]
            else:
                costs = [3.0 * (role == CELL and place.wish.size == "large") for place in able]
            for turn in range(len(costs)):
                costs[turn] += 0.7 * turn + 1.3 * self._random() + 2 * (leads_on and able[turn].wish.is_locked)
            place = able[costs.index(min(costs))]
            free.remove(place)
            chosen.append((opening, place))
        return chosen

    def _fitting(self, chosen: Sequence[tuple[Opening, Place]], forms: Sequence[Form], gap: int) -> list[Annex]:
        found: list[Annex] = []
        for (opening, place), form in zip(chosen, forms, strict=True):
            # A room off the end of a wall may slide further that way, to make room for its neighbour.
            across = right_of(opening.side)
            x, y = opening.room.plot.middle
            off_middle = (opening.cell[0] + 0.5 - x) * across[0] + (opening.cell[1] + 0.5 - y) * across[1]
            can_slide = form.shape in ("square", "long", "apse") and form.wide > 3 and abs(off_middle) >= 1
            slide = (1 if off_middle > 0 else -1) if can_slide else 0
            new = annex(place, form, opening, gap, slide)
            if self.site.can_add(new) and all(_are_apart(new, other) for other in found):
                found.append(new)
        return found

    def _hosts(self, place: Place) -> list[Room]:
        """The latest first."""
        rooms = reversed(self.site.rooms.values())
        return [room for room in rooms if room.number < place.number and not room.wish.is_locked]

    def _open_ground(self, place: Place) -> Opening | None:
        """A wall with space for another scheme beyond it, as near to the way in as can be."""
        centre = moved((0, 0), self.site.rooms[1].heading, 16)
        openings = [middle_opening(room, side) for room in self._hosts(place)[:30] for side in HEADINGS]
        for opening in sorted(openings, key=lambda each: dist(moved(each.cell, each.side, 8), centre)):
            if self.site.is_rock(plot_ahead(moved(opening.cell, opening.side, 2), opening.side, 7, 9)):
                return opening
        return None

    def _squeeze_in(self, place: Place, role: Role) -> bool:
        form = form_of(place.wish, role, self._random)
        found = list(islice(self.site.annexes(place, form, self._hosts(place)), 6))
        if found:
            self.site.add(min(shuffled(self._random, found), key=lambda new: self.site.growth(new.room.plot)))
        self.flaws += 1.5
        return bool(found)


def _openings(hosts: Sequence[Room], step: Step, frame: _Frame) -> list[Opening]:
    left = opposite(frame.right)
    sides = {"ahead": frame.ahead, "back": opposite(frame.ahead), "left": left, "right": frame.right}
    walls = []
    for host in hosts:
        aside = frame.aside(host.plot.middle)
        outwards = [side for side, sign in ((left, -1), (frame.right, 1)) if aside * sign >= 0]
        walls += [(host, side, outwards[-1]) for side in (outwards if step.side == "out" else [sides[step.side]])]
    found = []
    for host, side, outward in walls:
        onwards = frame.ahead if side in (left, frame.right) else outward
        cells = host.doorways(side)[:: sum(onwards)]
        inset = 1 if len(cells) > 5 else 0
        if step.at == "middle" or len(cells) < 5:
            chosen = [cells[len(cells) // 2]]
        elif step.at == "rank":
            chosen = cells[(len(cells) - 1) % 4 // 2 :: 4]
        else:
            chosen = {"near": [cells[inset]], "far": [cells[-1 - inset]]}.get(
                step.at, [cells[inset], cells[-1 - inset]]
            )
        found += [(turn, Opening(host, cell, side)) for turn, cell in enumerate(chosen)]
    # Mirrored ones are together, in case there are too few places for all.
    return [opening for _, opening in sorted(found, key=lambda each: each[0])]


def _are_apart(one: Annex, other: Annex) -> bool:
    mine = {*one.room.plot.cells(margin=1), *one.passage.ground(margin=1)}
    return mine.isdisjoint(other.room.plot.cells()) and mine.isdisjoint(other.passage.ground())


def built_in_a_row(places: Sequence[Place], heading: Heading, random: RandomSource) -> Site:
    """What always works: a line of halls, each long enough to have the locked places that follow it at its sides."""
    runs: list[list[Place]] = []
    for place in places:
        if place.wish.is_locked and runs:
            runs[-1].append(place)
        else:
            runs.append([place])
    site = None
    for hall, *locked in runs:
        forms = [form_of(place.wish, CELL, random) for place in locked]
        bay = max((form.wide for form in forms), default=0) + 1
        form = form_of(hall.wish, ROOM, random)
        if locked:
            form = Form("long", 5, bay * ((len(locked) + 1) // 2))
        if site is None:
            site = Site(hall, form, heading, "stair")
        else:
            latest = [room for room in site.rooms.values() if not room.wish.is_locked][-1]
            site.add(annex(hall, form, middle_opening(latest, heading), 1))
        room = site.rooms[hall.number]
        for position, (place, form) in enumerate(zip(locked, forms, strict=True)):
            side = right_of(heading) if position % 2 else opposite(right_of(heading))
            cell = room.doorways(side)[position // 2 * bay + bay // 2 - 1]
            site.add(annex(place, form, Opening(room, cell, side), 1))
    assert site
    return site
