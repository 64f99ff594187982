"""The pictures of places on a region's map: one or more for each name in `pictures.symbols.LANDMARKS`."""

from functools import lru_cache

from rollbook.dice.randomness import RandomSource, face
from rollbook.maps.drawing import Mark
from rollbook.maps.landmarks.sketches import SKETCHES
from rollbook.maps.pen import Point
from rollbook.maps.sketch import inked, stood


def landmark(icon: str, at: Point, size: float, random: RandomSource) -> list[Mark]:
    """`at` is the middle of its foot. It is at most `size` wide and 0.9 of that high, and dips 0.1 below its foot.

    An empty `icon` gives a waymark, which says nothing of what the place is.
    """
    return stood(_variant(icon, face(random, len(SKETCHES[icon])) - 1, round(size)), at)


@lru_cache(maxsize=256)
def _variant(icon: str, variant: int, size: int) -> tuple[Mark, ...]:
    return inked(SKETCHES[icon][variant], size, max(2, size / 36))
