"""Working out sums and conditions from the names of a result."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rollbook.dice import sums
from rollbook.dice.notation import Dice
from rollbook.errors import RollbookError
from rollbook.language.conditions import ORDERINGS, Comparison, Condition, comparable
from rollbook.language.model import Row
from rollbook.language.parts import Ref
from rollbook.language.values import Value, whole_number
from rollbook.rolling.run import CHARACTERS_A_STEP, Draw

if TYPE_CHECKING:
    from rollbook.rolling.texts import Texts


class Calculator:
    def __init__(self, texts: Texts) -> None:
        self.texts = texts
        self.run = texts.run

    def _named(self, path: str, row: Row) -> Draw:
        ref = Ref(0, path)
        draw = self.texts.lookup(ref, row, ref.steps)
        return lambda: self.run.worked_with(draw())

    def dice(self, dice: Dice, row: Row) -> Callable[[], Dice]:
        """A way to get a sum as plain dice, with the numbers that its names have at that moment."""
        if not dice.names:
            return lambda: dice
        draws = [(path, self._named(path, row)) for path in dice.names]

        def bind() -> Dice:
            try:
                bound = sums.bound(dice, [draw().number(path) for path, draw in draws])
            except RollbookError as error:
                raise row.placed(error) from None
            self.run.spend(bound.size)
            return bound

        return bind

    def total(self, dice: Dice, row: Row) -> Callable[[], int]:
        bind = self.dice(dice, row)

        def roll() -> int:
            try:
                return sums.within_limit(self.run.total(bind()), dice)
            except RollbookError as error:
                raise row.placed(error) from None

        return roll

    def condition(self, condition: Condition, row: Row) -> Callable[[], bool]:
        groups = [[self._comparison(comparison, row) for comparison in group] for group in condition.groups]

        def holds() -> bool:
            result = any(all(comparison() for comparison in group) for group in groups)
            self.run.note(f"{condition.text}: {'yes' if result else 'no'}")
            return result

        return holds

    def _comparison(self, comparison: Comparison, row: Row) -> Callable[[], bool]:
        if comparison.relation in ORDERINGS:
            assert comparison.right
            low, high = self.total(comparison.left, row), self.total(comparison.right, row)
            return lambda: ORDERINGS[comparison.relation](low(), high())
        left = self.side(comparison.left, row)
        right = self.side(comparison.right, row) if comparison.right else None

        def is_so() -> bool:
            said = self._compared(left())
            others = [self._compared(right())] if right else self._meanings(comparison.words, row)
            return (said in others) == (comparison.relation == "is")

        return is_so

    def side(self, dice: Dice, row: Row) -> Draw:
        """One side of `is`: a name's own words, or the total of a sum."""
        if name := sums.lone_name(dice):
            return self._named(name, row)
        total = self.total(dice, row)
        return lambda: Value(str(total()))

    def _compared(self, value: Value) -> str | int:
        self.run.spend(len(value.text) // CHARACTERS_A_STEP)
        return compared(value.text)

    def _meanings(self, words: tuple[str, ...], row: Row) -> list[str | int]:
        """The words themselves, and what any of them stands for that is a remembered name or an input."""
        meanings = [compared(word) for word in words]
        for word in words:
            if word in self.run.names or self.texts.sources.is_input(word, row):
                meanings.append(self._compared(self._named(word, row)()))
        return meanings


def compared(text: str) -> str | int:
    """A text as `is` sees it: a number if it is one."""
    number = whole_number(text)
    return comparable(text) if number is None else number
