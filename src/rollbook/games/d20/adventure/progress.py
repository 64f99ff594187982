"""How far a party has got in an adventure. A saved game stores this, so every field's name is a promise."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rollbook.games.d20.adventure.model import Adventure

FightResult = Literal["won", "lost", "settled", "yielded", "ended", "avoided"]
Ending = Literal["", "won", "peace", "lost"]


class Tried(NamedTuple):
    """The latest try at a place's task."""

    place: int
    who: str
    succeeded: bool


class Fought(NamedTuple):
    scene: int
    result: FightResult


class Given(NamedTuple):
    loot: int  # its position among the adventure's
    who: str


class Progress(NamedTuple):
    """`file` is the adventure's own text, so that the game depends on no file. Places are known by number."""

    file: str
    at: int = 1
    visited: Sequence[int] = (1,)  # in the order in which they were first reached
    found: Sequence[int] = ()  # the places whose clues they have
    tried: Sequence[Tried] = ()
    fought: Sequence[Fought] = ()
    given: Sequence[Given] = ()
    clock: int = 0
    scene: int = 0  # the fight that is going on, if it is one of the adventure's
    knows_secret: bool = False
    shows_handout: bool = False
    shows_map: bool = False
    ending: Ending = ""

    @property
    def results(self) -> dict[int, FightResult]:
        """By its number, how each fight that is over ended."""
        return {each.scene: each.result for each in self.fought}

    @property
    def holders(self) -> dict[int, str]:
        """By its position, who was given each piece of loot."""
        return {each.loot: each.who for each in self.given}


def legs_between(adventure: Adventure, start: int, end: int) -> int:
    """By the shortest open route, unless a secret way joins the two. With no route at all, it is one leg."""
    reached, legs = {start}, 0
    while end not in reached and end not in adventure.secret_neighbours(start):
        further = {far for near in reached for far in adventure.neighbours(near)} - reached
        if not further:
            return 1
        reached, legs = reached | further, legs + 1
    return legs or 1
