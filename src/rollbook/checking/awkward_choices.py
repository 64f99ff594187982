"""Choices that make a rare result as likely as a common one. Each is one that a real roll could make."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence

from rollbook.dice.notation import Dice
from rollbook.dice.odds import Ways
from rollbook.dice.randomness import RandomSource, pick
from rollbook.language import tags
from rollbook.language.conditions import comparable
from rollbook.language.model import Row, field_text
from rollbook.language.values import whole_number
from rollbook.odds.exact import NotExactError, exact_ways
from rollbook.rolling.chooser import Chooser, Pick
from rollbook.rolling.deck import Deck

_ALMOST_ONE = 1 - 2**-53
_TRIES_FOR_A_NEW_CARD = 4
_ROWS_AN_EFFORT = 4


def tags_of(row: Row) -> tuple[str, ...]:
    """A row without the words around its tags. Rows that are alike in this go wrong alike."""
    return tuple(tag for text in row.texts() for tag in (*tags.outermost(text.text), "")) + tuple(row.fields)


class AwkwardChooser(Chooser):
    """It favours the odd row out in a table, and the highest and lowest totals of dice.

    `compared` are the words that conditions ask about. `effort` grows with the rows that it has to look through.
    """

    by_chance = False

    def __init__(self, random: RandomSource, compared: Collection[str]) -> None:
        super().__init__(random)
        self.effort = 0
        self._compared = compared
        self._sorts: dict[int, Hashable] = {}
        self._totals: dict[Dice, list[int]] = {}

    def by_weight(self, weights: Sequence[float], rows: Iterable[Row] = ()) -> Pick:
        self.effort += len(weights) // _ROWS_AN_EFFORT
        sorts = list(map(self._sort_of, rows)) or range(len(weights))
        by_sort: dict[Hashable, list[int]] = defaultdict(list)
        for position, (sort, weight) in enumerate(zip(sorts, weights, strict=True)):
            if weight:
                by_sort[sort].append(position)
        groups = list(by_sort.values())
        return lambda: pick(self.random, pick(self.random, groups))

    def _sort_of(self, row: Row) -> Hashable:
        """All of a row that can decide whether a result fails."""
        if id(row) not in self._sorts:
            values = [self._telling(field_text(value)) for value in (row.text, *row.fields.values())]
            self._sorts[id(row)] = (tags_of(row), tuple(values), tuple(row.tags), row.when)
        return self._sorts[id(row)]

    def _telling(self, text: str) -> str | bool:
        is_telling = whole_number(text) is not None or (self._compared and comparable(text) in self._compared)
        return text if is_telling else bool(text.strip())

    def ways(self, dice: Dice) -> Ways:
        return exact_ways(dice)

    def total(self, dice: Dice, shown: list[str] | None = None) -> int:
        if dice not in self._totals:
            try:
                self._totals[dice] = list(exact_ways(dice))
            except NotExactError:
                self._totals[dice] = []
            self.effort += len(self._totals[dice]) // _ROWS_AN_EFFORT
        if totals := self._totals[dice]:
            return pick(self.random, (totals[0], totals[-1], pick(self.random, totals), pick(self.random, totals)))
        if dice.explodes:
            return super().total(dice)
        return dice.term.roll(pick(self.random, (lambda: 0.0, lambda: _ALMOST_ONE, self.random)))

    def deck(self, rows: Sequence[Row], dealt: Iterable[str] = ()) -> Deck:
        return _AwkwardDeck(rows, self)


class _AwkwardDeck(Deck):
    """A deck that is whole at the start of every result."""

    def __init__(self, rows: Sequence[Row], chooser: AwkwardChooser) -> None:
        super().__init__(rows, chooser.random)
        self._chooser = chooser
        self._any_row = chooser.by_weight([1] * len(rows), rows)

    def expect(self, result: int, suiting: Sequence[int]) -> None:
        """It has no pile to get ready."""

    def _next_card(self, among: Sequence[int] | None, but_not: Collection[int]) -> int:
        for _ in range(_TRIES_FOR_A_NEW_CARD if among is None else 0):
            if (index := self._any_row()) not in self.hand and index not in but_not:
                return index
        left = self._least_dealt(range(len(self.rows)) if among is None else among, but_not)
        return left[self._chooser.by_weight([1] * len(left), (self.rows[index] for index in left))()]
