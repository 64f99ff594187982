"""The parts of a dice expression, and how each is rolled. Given a `shown` list, a roll writes its dice there."""

import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from rollbook.dice.randomness import RandomSource
from rollbook.errors import refusal


class Term(Protocol):
    def roll(self, random: RandomSource, shown: list[str] | None = None) -> int: ...


def _divisor(number: int) -> int:
    if number == 0:
        raise refusal("These dice can divide by zero.", "Divide by something that is never 0.")
    return number


OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // _divisor(right),
    "mod": lambda left, right: left % _divisor(right),
}


class Number(NamedTuple):
    value: int

    def roll(self, random: RandomSource, shown: list[str] | None = None) -> int:
        if shown is not None:
            shown.append(str(self.value))
        return self.value


class Pool(NamedTuple):
    """Like dice, of which the `keep` highest or lowest count. A die that explodes adds its rerolls to itself."""

    size: int
    faces: Sequence[int]
    explodes: bool
    keep: int
    highest: bool

    def roll(self, random: RandomSource, shown: list[str] | None = None) -> int:
        size, faces, explodes, keep, highest = self
        sides = len(faces)
        values = []
        for _ in range(size):
            value = last = faces[int(random() * sides)]
            while explodes and last == sides:
                last = faces[int(random() * sides)]
                value += last
            values.append(value)
        kept = values if keep == size else sorted(values, reverse=highest)[:keep]
        if shown is not None:
            shown.append(self._show(values, list(kept)))
        return sum(kept)

    def _show(self, values: list[int], kept: list[int]) -> str:
        sides = len(self.faces)
        words = []
        for value in values:
            word = str(value)
            if self.explodes:
                explosions, last = divmod(value, sides)
                word = "!+".join([str(sides)] * explosions + [str(last)])
            if value in kept:
                kept.remove(value)
            else:
                word = f"({word})"
            words.append(word)
        return f"[{', '.join(words)}]"


class Chain(NamedTuple):
    """Terms joined, left to right, by operators of one precedence."""

    first: Term
    rest: tuple[tuple[str, Term], ...]
    bracketed: bool = False

    def roll(self, random: RandomSource, shown: list[str] | None = None) -> int:
        if shown is not None and self.bracketed:
            shown.append("(")
        total = self.first.roll(random, shown)
        for sign, term in self.rest:
            if shown is not None:
                shown.append(f" {sign} ")
            total = OPERATORS[sign](total, term.roll(random, shown))
        if shown is not None and self.bracketed:
            shown.append(")")
        return total
