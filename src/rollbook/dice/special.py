"""Dice that are rerolled, have a lowest face, or count successes."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick
from rollbook.dice.terms import Pool
from rollbook.errors import RollbookError

MAX_SPECIAL_SIDES = 10_000
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_MODIFIER = re.compile(r"(r[or]?|cs|min|)([<>]=?|=|)(\d{1,15})")


class SpecialPool(NamedTuple):
    """Like dice. Each throw is rerolled and raised first; then it may explode; then some are kept, and added or counted."""

    pool: Pool
    rerolled: frozenset[int]
    second_faces: Sequence[int]  # what a reroll can show: any face if it is once only, or else any other
    lowest: int | None
    success: tuple[str, int] | None  # a comparison, and its number
    compounds: bool  # with successes: whether a die that explodes counts once, and not once for each throw

    def one_throw(self) -> dict[int, int]:
        """The ways in which a single throw gives each face."""
        ways: Counter[int] = Counter()
        for face in self.pool.faces:
            if face not in self.rerolled:
                ways[self._raised(face)] += len(self.second_faces) if self.rerolled else 1
        for face in self.second_faces if self.rerolled else ():
            ways[self._raised(face)] += len(self.rerolled)
        return dict(ways)

    def _raised(self, face: int) -> int:
        return face if self.lowest is None else max(face, self.lowest)

    def worth(self, value: int) -> int:
        """What a die that is kept adds to the total. `value` includes its explosions."""
        if not self.success:
            return value
        sign, number = self.success
        throws = [value]
        if self.pool.explodes and not self.compounds:
            top = self.pool.faces[-1]
            explosions, last = divmod(value - 1, top)
            throws = [top] * explosions + [last + 1]
        return len([throw for throw in throws if COMPARISONS[sign](throw, number)])

    def roll(self, random: RandomSource, shown: list[str] | None = None) -> int:
        dice = [self._die(random) for _ in range(self.pool.size)]
        best_first = sorted(range(len(dice)), key=lambda index: dice[index][0], reverse=self.pool.highest)
        kept = set(best_first[: self.pool.keep])
        if shown is not None:
            words = []
            for index, (value, word) in enumerate(dice):
                if index not in kept:
                    word = f"({word})"
                elif self.success and self.worth(value):
                    word += "*"
                words.append(word)
            shown.append(f"[{', '.join(words)}]")
        return sum(self.worth(dice[index][0]) for index in kept)

    def _die(self, random: RandomSource) -> tuple[int, str]:
        """One die's value, and how it came about."""
        total, throws = 0, []
        while True:
            faces = [pick(random, self.pool.faces)]
            if faces[0] in self.rerolled:
                faces.append(pick(random, self.second_faces))
            if self._raised(faces[-1]) != faces[-1]:
                faces.append(self._raised(faces[-1]))
            total += faces[-1]
            throws.append("->".join(map(str, faces)))
            if not self.pool.explodes or faces[-1] != self.pool.faces[-1]:
                return total, "!+".join(throws)


def special_pool(
    pool: Pool, modifiers: str, compounds: bool, wrong: Callable[[str, str], RollbookError]
) -> SpecialPool:
    """A pool with modifiers such as `ro1min2>=5`. `wrong` makes the error for what they cannot mean."""
    if len(pool.faces) > MAX_SPECIAL_SIDES:
        raise wrong(
            f"are over the limit of {MAX_SPECIAL_SIDES:,} sides for rerolls, 'min' and successes", "Use a smaller die."
        )
    rerolls: dict[str, set[int]] = {}
    lowest, success = None, None
    for word, sign, digits in _MODIFIER.findall(modifiers):
        number = int(digits)
        if word == "r":
            hint = f"Write 'ro{sign}{number}' to reroll once, or 'rr{sign}{number}' to reroll until it shows something else."
            raise wrong("have a bare 'r', which means different things in different tools", hint)
        if word in ("ro", "rr"):
            rerolls.setdefault(word, set()).update(
                face for face in pool.faces if COMPARISONS[sign or "="](face, number)
            )
        elif word == "min" and not sign and lowest is None:
            lowest = number
        elif word != "min" and success is None:
            success = (sign or ">=", number)
        else:
            raise wrong(
                "have a modifier twice, or one that cannot be read", "They look like 2d6ro1, 2d6min2 or 6d10>=8."
            )
    if len(rerolls) > 1:
        raise wrong("have both 'ro' and 'rr'", "Use one of them.")
    rerolled = frozenset(rerolls.get("ro") or rerolls.get("rr") or ())
    second_faces = tuple(face for face in pool.faces if face not in rerolled) if "rr" in rerolls else pool.faces
    if not second_faces:
        raise wrong("would be rerolled for ever", "Leave a face that stands.")
    special = SpecialPool(pool, rerolled, second_faces, lowest, success, compounds)
    if pool.explodes and min(special.one_throw()) >= pool.faces[-1]:
        raise wrong("would explode for ever", "Leave a face below the top one.")
    return special
