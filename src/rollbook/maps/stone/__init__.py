"""A built site underground, such as a tomb, a temple or a prison.

The open rooms are planned as if there were no secrets, which are then dug in whatever rock is left. So nothing on the
players' copy can point to one.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, seeded, shuffled
from rollbook.maps.drawing import Drawing
from rollbook.maps.layout import Way
from rollbook.maps.stone import links
from rollbook.maps.stone.building import Builder, built_in_a_row
from rollbook.maps.stone.ink import inked
from rollbook.maps.stone.plan import HEADINGS, Plan
from rollbook.maps.stone.schemes import SCHEMES
from rollbook.maps.stone.site import ENTRANCES, Place, Site
from rollbook.maps.wishes import Wish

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
    """The neatest of several tries that can be given a loop. A large site is a jumble of schemes, and has fewer."""
    heading, entrance = pick(random, HEADINGS), pick(random, list(ENTRANCES))
    loops = 1 + int(len(places) * (0.4 + random()) / 9) if len(places) >= _LOOP_FROM else 0
    spacing, schemes = (
        pick(random, (1, 2, 2) if len(places) < 9 else (0, 1, 1)),
        shuffled(random, list(SCHEMES.values())),
    )
    tries = 8 if len(places) <= 16 else 1
    loopless = None
    for first, second in pairwise(schemes[:6]):
        # The second scheme is for wishes that suit the first badly. If it were an equal, the smallest would always win.
        built = []
        for attempt in range(tries):
            builder = Builder(places, heading, entrance, spacing, random)
            builder.flaws += 0 if attempt < 4 else 1.5
            if builder.build(first if attempt < 4 else second):
                built.append(builder)
        for builder in sorted(built, key=Builder.untidiness):
            if not loops or links.add_loops(builder.site, loops):
                return builder.site
            loopless = loopless or builder.site
    site = loopless or built_in_a_row(places, heading, random)
    links.add_loops(site, loops)
    return site
