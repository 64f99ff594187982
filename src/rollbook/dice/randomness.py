"""The one source of randomness. Only `random()` is used: Python keeps nothing else stable across versions."""

import os
from collections.abc import Callable, Sequence
from math import log
from random import Random
from typing import TypeVar

RandomSource = Callable[[], float]
T = TypeVar("T")


def seed_or_new(seed: str | None) -> str:
    return os.urandom(5).hex() if seed is None else seed


def seeded(seed: str) -> RandomSource:
    source = Random()
    source.seed(seed.encode("utf-8", "surrogatepass"), version=2)
    return source.random


def face(random: RandomSource, sides: int) -> int:
    return int(random() * sides) + 1


def pick(random: RandomSource, options: Sequence[T]) -> T:
    return options[int(random() * len(options))]


def shuffled(random: RandomSource, options: Sequence[T], weight: Callable[[T], float] | None = None) -> list[T]:
    """A random order; with weights, the order in which weighted draws would take them."""
    return sorted(options, key=(lambda option: -log(1 - random()) / weight(option)) if weight else lambda _: random())
