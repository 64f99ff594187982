"""The Travelers and opening of a printed kit, which follow from its seed alone, so that a game can begin with the same."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.dice.randomness import seeded
from rollbook.games.ripple.traveler import Traveler, roll_traveler
from rollbook.library.library import Library
from rollbook.rolling.options import RollOptions
from rollbook.rolling.roller import Roller


class Opening(NamedTuple):
    base: str
    scene: str
    question: str


class Evening(NamedTuple):
    travelers: list[Traveler]
    opening: Opening


def roll_evening(library: Library, seed: str, players: int, without_tags: Sequence[str] = ()) -> Evening:
    roller = Roller(library, seeded(f"{seed}/evening"), RollOptions(without_tags=without_tags))
    texts = (roller.roll(library.ready(f"ripple/{name}")).text for name in ("everyday", "scene", "opening-question"))
    opening = Opening(*texts)
    return Evening([roll_traveler(library, roller) for _ in range(players)], opening)
