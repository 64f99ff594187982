"""Dealing a table's rows like cards."""

from collections.abc import Collection, Hashable, Iterable, Sequence

from rollbook.dice.randomness import RandomSource, pick, shuffled
from rollbook.language.model import Row


class Deck:
    """Gives no row twice until all that suit have been given. Heavier rows tend to come sooner. Rows are known by position.

    Where different rows suit different draws, one that seldom suits would be waiting whenever it does, and so would
    come up too often. So rows that always suit the same draws are a *group*. Once the deck has run out, a draw
    chooses a group by its odds, and is dealt a row of that group.
    """

    def __init__(self, rows: Sequence[Row], random: RandomSource, dealt: Iterable[str] = ()) -> None:
        self.rows = rows
        self._random = random
        self._even = len({row.weight for row in rows}) == 1
        self.hand: dict[int, int] = {}  # the rows given to the latest result, and how many times each
        self.result = -1
        self._pile: list[int] = []  # with its top card last
        self._shuffled_in: set[int] = set()  # the rows that have ever been in the pile
        self._is_stacked = False  # whether the pile may hold one shuffle on top of another
        self._has_run_out = False
        self._expected: set[Sequence[int]] = set()
        self._expects_any = False  # whether it has got ready for a draw that every row suits
        self._groups: list[int] = []  # by row; empty while they are all one
        gone = set(dealt)
        self._is_resumed = bool(gone)
        if gone:
            self._put_under(self._shuffled(range(len(rows))))
            self._pile = [index for index in self._pile if rows[index].text not in gone]

    @property
    def has_groups(self) -> bool:
        return bool(self._groups)

    def _shuffled(self, indexes: Sequence[int]) -> list[int]:
        """A pile of some rows. One that only a modifier reaches has no weight, and is shuffled as light."""
        weight = None if self._even else lambda index: self.rows[index].weight or 1
        pile = shuffled(self._random, indexes, weight)[::-1]
        return sorted(pile, key=lambda index: index not in self.hand)

    def _put_under(self, pile: list[int]) -> None:
        self._is_stacked = self._is_stacked or bool(self._pile)
        self._pile = pile + self._pile
        self._shuffled_in.update(pile)

    def _start(self, result: int) -> None:
        if result != self.result:
            self.result, self.hand = result, {}

    def expect(self, result: int, suiting: Sequence[int]) -> None:
        """Get ready for a draw that only these rows suit. They are a tuple or a range."""
        self._start(result)
        if suiting in self._expected:
            return
        self._expected.add(suiting)
        members = set(suiting)
        self._split([index in members for index in range(len(self.rows))])
        new = members - self._shuffled_in
        if new != members and (new or self._is_stacked):  # or the rows that were shuffled first would come first
            together, self._pile, self._is_stacked = sorted({*self._pile, *new}), [], False
            self._put_under(self._shuffled(together))

    def resume_by_condition(self) -> None:
        """Say that the rows' conditions are left to chance. A deck that is resumed cannot tell how they fell before."""
        if self._is_resumed:
            self._split([row.when for row in self.rows])
            self._has_run_out = True

    def _split(self, kinds: Sequence[Hashable]) -> None:
        """Put rows of different kinds in different groups."""
        numbers: dict[Hashable, int] = {}
        pairs = zip(self._groups or [0] * len(self.rows), kinds, strict=True)
        groups = [numbers.setdefault(pair, len(numbers)) for pair in pairs]
        self._groups = groups if len(numbers) > 1 else []

    def deal(self, result: int, among: Sequence[int] | None = None, but_not: Collection[int] = ()) -> int:
        """The next row for the numbered result, perhaps only from `among` some. `but_not` must leave at least one.

        A reshuffle puts that result's own rows last.
        """
        if result != self.result:
            self._start(result)
        index = self._next_card(among, but_not)
        self.hand[index] = self.hand.get(index, 0) + 1
        return index

    def _next_card(self, among: Sequence[int] | None, but_not: Collection[int]) -> int:
        if among is None:
            if self._expects_any and self._pile and not self._groups and self._pile[-1] not in but_not:
                return self._pile.pop()
            among = range(len(self.rows))
            self.expect(self.result, among)
            self._expects_any = True
        if not self._has_run_out:
            if (index := self._from_pile(among, but_not)) is not None:
                return index
            self._has_run_out = self._shuffled_in.issuperset(among)
        if self._has_run_out and self._groups and len({self._groups[index] for index in among}) > 1:
            among = self._one_group(self._least_dealt(among, but_not))
        while (index := self._from_pile(among, but_not)) is None:
            self._put_under(self._shuffled(sorted(set(among).difference(self._pile))))
        return index

    def _from_pile(self, among: Sequence[int], but_not: Collection[int]) -> int | None:
        wanted = among if isinstance(among, range) else set(among)
        for position in range(len(self._pile) - 1, -1, -1):
            if self._pile[position] in wanted and self._pile[position] not in but_not:
                return self._pile.pop(position)
        return None

    def _least_dealt(self, among: Sequence[int], but_not: Collection[int]) -> list[int]:
        """The rows that a whole deck would have left for this result."""
        times = {index: self.hand.get(index, 0) for index in among if index not in but_not}
        fewest = min(times.values())
        return [index for index in times if times[index] == fewest]

    def _one_group(self, indexes: Sequence[int]) -> list[int]:
        group = self._groups[pick(self._random, indexes) if self._even else self._shuffled(indexes)[-1]]
        return [index for index in indexes if self._groups[index] == group]
