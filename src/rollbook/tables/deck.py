"""Dealing a table's rows like cards."""

from collections.abc import Collection, Iterable, Sequence

from rollbook.dice.randomness import RandomSource, shuffled
from rollbook.tables.model import Row


class Deck:
    """Gives no row twice until all have been given. Heavier rows tend to come sooner. Rows are known by position."""

    def __init__(self, rows: Sequence[Row], random: RandomSource, dealt: Iterable[str] = ()) -> None:
        self.rows = rows
        self._random = random
        self._even = len({row.weight for row in rows}) == 1
        self.hand: dict[int, str] = {}  # the rows given to the latest result
        self.result = -1
        gone = set(dealt)
        self._pile = (
            [index for index in self._shuffled(range(len(rows))) if rows[index].text not in gone] if gone else []
        )

    def _shuffled(self, indexes: Sequence[int]) -> list[int]:
        """A pile with its top card last. A row that only a modifier reaches has no weight, and is shuffled as light."""
        weight = None if self._even else lambda index: self.rows[index].weight or 1
        return shuffled(self._random, indexes, weight)[::-1]

    def deal(self, result: int, among: Collection[int] | None = None) -> int:
        """The next row for the numbered result, perhaps only from `among` some. A reshuffle puts that result's own rows last."""
        if result != self.result:
            self.result, self.hand = result, {}
        index = self.next_card(among)
        self.hand[index] = self.rows[index].text
        return index

    def next_card(self, among: Collection[int] | None) -> int:
        if among is None and self._pile:
            return self._pile.pop()
        if among is not None:
            for position in range(len(self._pile) - 1, -1, -1):
                if self._pile[position] in among:
                    return self._pile.pop(position)
        returning = range(len(self.rows)) if among is None else sorted(among)
        reshuffled = sorted(self._shuffled(returning), key=lambda index: index not in self.hand)
        index = reshuffled.pop()
        self._pile = reshuffled + self._pile
        return index
