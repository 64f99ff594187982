"""What is added once the open rooms are dug: loops, broad ways, niches, and last of all the secrets."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import dist

from rollbook.dice.randomness import RandomSource
from rollbook.maps.stone.dressing import is_crowded
from rollbook.maps.stone.plan import HEADINGS, Cell, Heading, Niche, Passage, Room, moved, opposite, plot_ahead, towards
from rollbook.maps.stone.schemes import VAULT, form_of
from rollbook.maps.stone.site import Annex, Place, Site

_FURTHEST = 8  # squares between two rooms that a new passage may join


def links(site: Site) -> list[tuple[float, Passage]]:
    """The best new passage for each two rooms that could have one, with its cost, from the cheapest."""
    neighbours = _neighbours(site)
    found = []
    for one, other in _near_pairs(site):
        if other.number in neighbours[one.number]:
            continue
        for cost, route in sorted(_routes(one, other))[:4]:
            passage = Passage(one.number, other.number, route)
            if site.can_join(passage):
                cost += 5 * (one.wish.is_locked + other.wish.is_locked)
                cost += 3 * bool(neighbours[one.number] & neighbours[other.number])
                found.append((cost, passage))
                break
    return sorted(found)


def _near_pairs(site: Site) -> Iterator[tuple[Room, Room]]:
    """The earlier of each is first. Rooms that are far apart in the key are not paired."""
    rooms = site.plan().rooms
    for position, one in enumerate(rooms, 1):
        for other in rooms[position : position + 16]:
            across = max(0, one.plot.left - other.plot.right, other.plot.left - one.plot.right)
            down = max(0, one.plot.top - other.plot.bottom, other.plot.top - one.plot.bottom)
            if across + down <= _FURTHEST:
                yield one, other


def _routes(one: Room, other: Room) -> Iterator[tuple[float, tuple[Cell, ...]]]:
    """Straight, or with one corner. Doors cost less in the middle of a wall."""
    (x0, y0), (x1, y1) = one.plot.middle, other.plot.middle
    sides: tuple[Heading, Heading] = ((1 if x1 > x0 else -1, 0), (0, 1 if y1 > y0 else -1))
    for side, turned in (sides, sides[::-1]):
        axis = 0 if side[0] else 1  # the one that changes on the way out
        starts = _doorways(one, side)
        ends = {end[1 - axis]: (cost, end) for cost, end in _doorways(other, opposite(side))}
        for start_cost, start in starts:
            if start[1 - axis] in ends:
                end_cost, end = ends[start[1 - axis]]
                if towards(start, end) == side:
                    yield dist(start, end) * 0.6 + start_cost + end_cost, (start, end)
        for (start_cost, start), (end_cost, end) in product(starts[:2], _doorways(other, opposite(turned))[:2]):
            corner = (end[0], start[1]) if side[0] else (start[0], end[1])
            legs = (corner[axis] - start[axis]) * sum(side), (end[1 - axis] - corner[1 - axis]) * sum(turned)
            if min(legs) >= 2 and sum(legs) <= 15:
                yield sum(legs) * 0.35 + start_cost + end_cost, (start, corner, end)


def _doorways(room: Room, side: Heading) -> list[tuple[float, Cell]]:
    cells = room.doorways(side)
    middle = (len(cells) - 1) / 2
    return sorted(
        (abs(at - middle) * 0.4 + 1.5 * (middle > 0 and at in (0, len(cells) - 1)), cell)
        for at, cell in enumerate(cells)
    )


def add_loops(site: Site, wanted: int) -> int:
    """Gives how many were added. The last room is left as a dead end.

    A passage's mirror image costs the same, and so comes with it.
    """
    added, last_cost, last = 0, 0.0, max(site.rooms)
    joined: list[int] = []
    for cost, passage in links(site):
        if added >= wanted and (cost > last_cost + 0.001 or added > wanted):
            break
        is_repeat = cost > last_cost + 0.001 and (passage.one in joined or passage.other in joined)
        if last not in passage[:2] and not is_repeat and site.can_join(passage):
            site.join(passage)
            joined += passage[:2]
            added, last_cost = added + 1, cost
    return added


def widen(site: Site) -> None:
    """Makes a broad way of each passage between the middles of two wide walls on the entrance's axis."""
    heading = site.rooms[1].heading
    for position, passage in enumerate(site.passages[1:], 1):
        rooms = site.rooms[passage.one], site.rooms[passage.other]
        across = abs(heading[0])
        is_on_axis = all(room.plot.middle[across] == 0.5 for room in rooms) and passage.route[0][across] == 0
        if is_on_axis and all(_can_open_wide(room, heading) for room in rooms):
            wide = passage._replace(width=3)
            if site.dug.isdisjoint(set(wide.ground(margin=1)) - set(passage.ground())):
                site.passages[position] = wide
                site.dug.update(wide.ground())


def _can_open_wide(room: Room, heading: Heading) -> bool:
    least = {"square": 5, "long": 5, "round": 7, "octagon": 7, "cross": 9}.get(room.shape, 99)
    return room.plot.across(heading) >= least and not room.wish.is_locked


def add_niches(site: Site, random: RandomSource) -> None:
    """Rows of them, in long walls with deep rock behind. The middle of a wall is left, so that a door can go there."""
    chance = random() * 0.9
    for room in site.rooms.values():
        if random() > chance or is_crowded(room):
            continue
        for side in HEADINGS:
            cells = room.doorways(side)
            if len(cells) < max(5, room.plot.along(side)):
                continue
            for at in range(1, len(cells) // 2, 2):
                for cell in (cells[at], cells[-1 - at]):
                    if site.dug.isdisjoint([*plot_ahead(moved(cell, side), side, 3, 1).cells(), moved(cell, side, 2)]):
                        site.niches.append(Niche(room.number, cell, side))


def add_short_cuts(site: Site, wanted: int) -> None:
    """Each saves as long a walk as it can, and none gets round a lock."""

    def cost(link: tuple[float, Passage]) -> float:
        crowding = sum(is_crowded(site.rooms[number]) for number in link[1][:2])
        return (
            link[0]
            + 12 * crowding
            + 3 * (len(link[1].cells()) == 1)
            - 2 * _walk(neighbours, link[1].one, link[1].other)
        )

    neighbours = _neighbours(site)
    for _, passage in sorted(links(site), key=cost):
        secret = passage._replace(is_secret=True)
        is_locked = site.rooms[passage.one].wish.is_locked or site.rooms[passage.other].wish.is_locked
        if wanted and not is_locked and site.can_join(secret):
            site.join(secret)
            wanted -= 1


def _neighbours(site: Site) -> dict[int, set[int]]:
    found: dict[int, set[int]] = {number: set() for number in site.rooms}
    for passage in site.passages[1:]:
        found[passage.one].add(passage.other)
        found[passage.other].add(passage.one)
    return found


def _walk(neighbours: dict[int, set[int]], start: int, end: int) -> int:
    """How many passages lie between two rooms, up to four."""
    reached, steps = {start}, 0
    while end not in reached and steps < 4:
        reached, steps = reached.union(*(neighbours[number] for number in reached)), steps + 1
    return steps


def add_hidden(site: Site, places: Sequence[Place], random: RandomSource) -> None:
    """Each goes near its neighbours in the key, and if it can, where it leaves the sheet's top left corner as it is.

    There is always space beyond the room that is furthest from the entrance.
    """
    corner = site.extent

    def cost(new: Annex) -> float:
        plot, host = new.room.plot, site.rooms[new.passage.one].wish
        moves_corner = plot.left < corner.left or plot.top < corner.top
        unfitness = 4 * host.is_hidden + 4 * host.is_locked + 30 * is_crowded(site.rooms[new.passage.one])
        return 99 * moves_corner + site.growth(plot) + len(new.passage.cells()) + unfitness

    for place in places:
        hosts = sorted(site.rooms.values(), key=lambda room: abs(room.number - place.number + 0.6))
        found = site.annexes(place, form_of(place.wish, VAULT, random), hosts)
        site.add(min(islice(found, 18), key=cost))
