"""A modern motor vessel: a ship with a deckhouse, and no masts."""

from collections.abc import Sequence

from rollbook.maps import ship
from rollbook.maps.floors.hull import MOTOR
from rollbook.maps.floors.plan import Floors
from rollbook.maps.wishes import Wish


def lay_out(wishes: Sequence[Wish], seed: str) -> Floors:
    return ship.lay_out(wishes, seed, MOTOR)
