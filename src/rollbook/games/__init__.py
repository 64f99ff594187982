"""The games that Rollbook referees. Each is a folder here, and is loaded only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rollbook.games.record import Game

# By name: the module whose GAME is its record.
REGISTRY = {
    "ripple": "rollbook.games.ripple.record",
    "d20": "rollbook.games.d20.record",
}


def load(name: str) -> "Game":
    game: Game = import_module(REGISTRY[name]).GAME
    return game


def load_all() -> list["Game"]:
    return [load(name) for name in REGISTRY]
