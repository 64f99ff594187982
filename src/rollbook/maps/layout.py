"""What every kind of map gives, and which module lays out each."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple, Protocol

from rollbook.maps.drawing import Drawing
from rollbook.maps.wishes import Wish


class Way(NamedTuple):
    """A way between two places, by their numbers. It goes both ways, and two places have at most one."""

    one: int
    other: int
    is_secret: bool = False


class Layout(Protocol):
    """Places on the ground, numbered from 1 in the order of their wishes.

    Each open place after the first has a plain way to an earlier open one that is not locked. So whatever opens a
    locked place can lie in any open place. Every way to a hidden place is secret.
    """

    @property
    def ways(self) -> Sequence[Way]: ...

    def drawing(self, for_players: bool) -> Drawing:
        """The players' is drawn as if the hidden places and secret ways had never been, and has no spots for them."""


LayOut = Callable[[Sequence[Wish], str], Layout]  # from the wishes, and a seed

# By kind, and then by style: the module whose `lay_out` does it. A kind's first style is its usual one.
STYLES = {
    "rooms": {"stone": "stone", "house": "house", "ship": "ship", "boat": "boat", "starship": "starship"},
    "caves": {"rock": "caves"},
    "hexes": {"land": "hexes"},
    "paths": {"land": "trails", "streets": "streets", "blocks": "streets.modern"},
}


@lru_cache(maxsize=32)
def laid_out(kind: str, style: str, wishes: tuple[Wish, ...], seed: str) -> Layout:
    lay_out: LayOut = import_module(f"rollbook.maps.{STYLES[kind][style]}").lay_out
    return lay_out(wishes, seed)
