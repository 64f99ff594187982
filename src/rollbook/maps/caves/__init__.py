"""Natural caves: chambers and passages inside one craggy wall, with water, ledges and a mouth."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.maps.caves.digging import dug
from rollbook.maps.caves.ink import inked
from rollbook.maps.caves.plan import Plan
from rollbook.maps.drawing import Drawing
from rollbook.maps.layout import Way
from rollbook.maps.wishes import Wish


class Cave(NamedTuple):
    plan: Plan
    seed: str

    @property
    def ways(self) -> Sequence[Way]:
        return [passage.way for passage in self.plan.passages]

    def drawing(self, for_players: bool) -> Drawing:
        return inked(self.plan, self.seed, for_players)


def lay_out(wishes: Sequence[Wish], seed: str) -> Cave:
    return Cave(dug(wishes, seed), seed)
