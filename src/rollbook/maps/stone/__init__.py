"""A built site underground, such as a tomb, a temple or a prison.

The open rooms are planned as if there were no secrets, which are then dug in whatever rock is left. So nothing on the
players' copy can point to one.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.maps.drawing import Drawing
from rollbook.maps.layout import Way
from rollbook.maps.stone import links
from rollbook.maps.stone.building import Builder, built_in_a_row
from rollbook.maps.stone.ink import inked
from rollbook.maps.stone.plan import HEADINGS, Plan
from rollbook.maps.stone.schemes import SCHEMES
from rollbook.maps.stone.site import ENTRANCES, Place, Site
from rollbook.maps.wishes import Wish

_TRIES = 3
_MOST_TRIES = 8  # while none has worked, or has a loop
_LOOP_FROM, _SECRET_FROM = 5, 6  # open places


class Stone(NamedTuple):
    plan: Plan
    seed: str

    @property
    def ways(self) -> list[Way]:
        return [Way(passage.one, passage.other, passage.is_secret) for passage in self.plan.passages[1:]]

    def drawing(self, for_players: bool) -> Drawing:
        return inked(self.plan, self.seed, for_players)


def lay_out(wishes: Sequence[Wish], seed: str) -> Stone:
    random = seeded(f"stone {seed}")
    places = [Place(number, wish) for number, wish in enumerate(wishes, 1)]
    hidden = [place for place in places if place.wish.is_hidden]
    site = _best_site([place for place in places if not place.wish.is_hidden], random)
    if random() < 0.7:
        links.widen(site)
    links.add_niches(site, random)
    if len(site.rooms) >= _SECRET_FROM:
        links.add_short_cuts(site, len(site.rooms) // 12 + (not hidden))
    links.add_hidden(site, hidden, random)
    return Stone(site.plan(), seed)


def _best_site(places: Sequence[Place], random: RandomSource) -> Site:
    heading, entrance = pick(random, HEADINGS), pick(random, list(ENTRANCES))
    loops = 1 + int(len(places) * (0.6 + random()) / 9) if len(places) >= _LOOP_FROM else 0
    best, least, has_loop = None, 0.0, False
    for attempt in range(_MOST_TRIES):
        if attempt >= _TRIES and has_loop:
            break
        builder = Builder(places, heading, entrance, random)
        if not builder.build(pick(random, list(SCHEMES.values()))):
            continue
        site = builder.site
        is_looped = not loops or links.add_loops(site, loops) > 0
        sides = site.extent.width, site.extent.height
        cost = 2 * builder.flaws + max(sides) + 30 * max(0, 0.65 - min(sides) / max(sides)) + 99 * (not is_looped)
        if best is None or cost < least:
            best, least, has_loop = site, cost, is_looped
    return best or built_in_a_row(places, heading, random)
