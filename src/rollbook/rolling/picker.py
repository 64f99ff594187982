"""Choosing a table's row where conditions, row tags, a total or a modifier have a say."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rollbook.dice.notation import Dice
from rollbook.errors import RollbookError, clip, did_you_mean
from rollbook.language.conditions import parse_condition
from rollbook.language.model import Row
from rollbook.language.numbering import Numbering, numbering
from rollbook.rolling.run import ROWS_A_STEP

if TYPE_CHECKING:
    from rollbook.rolling.sources import TableSource


class RowRequest(NamedTuple):
    """What one draw asks for, with its names worked out."""

    wanted: tuple[tuple[str, ...], ...] = ()
    unwanted: tuple[str, ...] = ()
    on: Dice | None = None
    modifier: Dice | None = None
    subtracts: bool = False


ANY_ROW = RowRequest()


class RowPicker:
    """Rows are known by their position among the source's rows."""

    def __init__(self, source: TableSource) -> None:
        self.source = source
        self.table, self.rows, self.run = source.table, source.rows, source.run
        calculator = source.texts.calculator
        self._conditions: dict[tuple[str, str], Callable[[], bool]] = {}  # by text and pack
        for row in self.rows:
            if row.when and (row.when, row.origin.pack) not in self._conditions:
                self._conditions[row.when, row.origin.pack] = calculator.condition(parse_condition(row.when), row)
        self._die = calculator.dice(self.table.die, self.table.place) if self.table.die else None
        self.rolling_again: set[int] | None = None  # inside a "roll twice": the rows that say so
        self.given_again: set[int] = set()  # and those that it has given
        self._allowed: dict[object, list[int]] = {}
        self._weights: dict[object, list[float]] = {}
        if source.deck and any(source.texts.sources.is_left_to_chance(*asked) for asked in self._asked):
            source.deck.resume_by_condition()

    @cached_property
    def _asked(self) -> set[tuple[str, str]]:
        """The names that the rows' conditions ask about, each with its pack."""
        return {
            (path.partition(".")[0], pack)
            for text, pack in self._conditions
            for dice in parse_condition(text).sums
            for path in dice.names
        }

    @cached_property
    def _numbering(self) -> Numbering:
        return numbering(self.table)

    @cached_property
    def _position_of(self) -> dict[int, int]:
        """By position in the whole table: that among the rows which the options allow."""
        positions = {id(row): position for position, row in enumerate(self.rows)}
        return {index: positions[id(row)] for index, row in enumerate(self.table.rows) if id(row) in positions}

    def allowed(self, request: RowRequest = ANY_ROW) -> list[int]:
        """The rows whose conditions hold and whose tags suit. If there is none, it is refused."""
        self.run.spend(len(self.rows) // ROWS_A_STEP + sum(len(text) for text, _ in self._conditions))
        failing = frozenset(key for key, holds in self._conditions.items() if not holds())
        key = (failing, request.wanted, request.unwanted)
        if key not in self._allowed:
            self.run.spend(len(self.rows) // 2)
            self._allowed[key] = [
                position
                for position, row in enumerate(self.rows)
                if (row.when, row.origin.pack) not in failing and _suits(row, request)
            ]
        if not self._allowed[key]:
            raise self._nothing_left(request)
        return self._allowed[key]

    def weights(self, request: RowRequest = ANY_ROW) -> list[float]:
        """How likely each row is, beside the others. One that cannot come up has 0."""
        return self._weighed(request, self.allowed(request), self._dice(request))

    def _dice(self, request: RowRequest) -> Dice | None:
        """The dice whose total finds the row; None where the rows' own weights do."""
        if request.on:
            return request.on
        if self._die and (request.modifier or not self.table.faces):
            return self._die()
        return self._numbering.faces.dice if request.modifier and self._numbering.faces else None

    def _weighed(self, request: RowRequest, allowed: list[int], dice: Dice | None) -> list[float]:
        key = (id(allowed), dice, request.modifier, request.subtracts, bool(request.on))
        if key not in self._weights:
            every = self._weights_on(dice, request) if dice else [row.weight for row in self.rows]
            weights = self._weights[key] = [0] * len(self.rows)
            for position in allowed:
                weights[position] = every[position]
        if not any(self._weights[key]):
            raise self._nothing_left(request)
        return self._weights[key]

    def _weights_on(self, dice: Dice, request: RowRequest) -> list[float]:
        totals = self.run.chooser.ways(dice)
        changes = self.run.chooser.ways(request.modifier) if request.modifier else {0: 1}
        self.run.spend(len(totals) * len(changes))
        weights: list[float] = [0] * len(self.rows)
        for total, total_ways in totals.items():
            if request.on or not self._numbering.is_spare(total):
                for change, change_ways in changes.items():
                    index = self._numbering.index_at(total, -change if request.subtracts else change)
                    if index in self._position_of:
                        weights[self._position_of[index]] += total_ways * change_ways
        return weights

    def pick(self, request: RowRequest = ANY_ROW, but_not: Collection[int] = ()) -> int:
        """One row. It is none of `but_not` if the table has any other."""
        allowed, dice, deck = self.allowed(request), self._dice(request), self.source.deck
        is_modified = bool(request.on or request.modifier)
        every_total_counts = len(allowed) == len(self.table.rows) and (
            bool(request.on) or not dice or not self._numbering.spare
        )
        if dice and every_total_counts and not but_not and self.run.chooser.by_chance and (is_modified or not deck):
            return self._rolled(dice, request)
        weights = self._weighed(request, allowed, dice)
        possible = tuple(position for position in allowed if weights[position])
        candidates = [position for position in possible if position not in but_not]
        if not candidates:
            return self._nearest_other(allowed, weights, but_not)
        if deck and not is_modified:
            deck.expect(self.run.number, possible)
            return self.source.deal(deck, candidates)
        return self._one_of(candidates, weights)

    def _one_of(self, positions: Sequence[int], weights: Sequence[float]) -> int:
        rows = map(self.rows.__getitem__, positions)
        return positions[self.run.chooser.by_weight([weights[position] for position in positions], rows)()]

    def _rolled(self, dice: Dice, request: RowRequest) -> int:
        total = self.run.total(dice)
        change = self.run.total(request.modifier) if request.modifier else 0
        change = -change if request.subtracts else change
        self.source.how = f"{dice.text} = {total}, {change:+}" if request.modifier else f"{dice.text} = {total}"
        return self._numbering.index_at(total, change)

    def _nearest_other(self, allowed: Sequence[int], weights: Sequence[float], but_not: Collection[int]) -> int:
        """A row for when all that the dice can reach are taken: the nearest that is not, or failing that, a taken one."""
        reachable = [position for position in allowed if weights[position]]
        others = [position for position in allowed if position not in but_not]
        if others:
            return min(others, key=lambda position: max(reachable[0] - position, position - reachable[-1]))
        again = [position for position in reachable if position not in (self.rolling_again or ())]
        if not again:
            raise self._nothing_left(ANY_ROW)
        return self._one_of(again, weights)

    def _nothing_left(self, request: RowRequest) -> RollbookError:
        known = {tag for row in self.rows for tag in row.tags}
        for group in request.wanted:
            if known.isdisjoint(group):
                hint = did_you_mean(group[0], known, "Give a row that tag.")
                return RollbookError(
                    [Row("").problem(f"No row of '{self.table.id}' is tagged '{clip(group[0])}'.", hint)]
                )
        values = {name: value for (_, name), value in self.run.inputs.items()} | self.run.names
        asked = {name for name, _ in self._asked}
        case = " and ".join(f"{name} is {clip(values[name].text, 30)}" for name in sorted(asked & values.keys()))
        message = f"No row of '{self.table.id}' is left to roll" + (f" when {case}." if case else ".")
        problem = self.table.place.problem(message, "Add a row for that case, or one with no condition.")
        return RollbookError([problem._replace(kind="no-row")])


def _suits(row: Row, request: RowRequest) -> bool:
    has_wanted = all(any(tag in group for tag in row.tags) for group in request.wanted)
    return has_wanted and not any(tag in request.unwanted for tag in row.tags)
