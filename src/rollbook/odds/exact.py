"""Exact odds, found by rolling with every choice in turn. It is the same roller, so the odds cannot differ from the rolls."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import TypeVar

from rollbook.dice.notation import Dice
from rollbook.dice.odds import EXPLOSION_DEPTH, Ways, ways
from rollbook.dice.randomness import RandomSource
from rollbook.dice.sums import Extreme
from rollbook.dice.terms import OPERATORS, Chain, Term
from rollbook.errors import RollbookError
from rollbook.language.model import Row
from rollbook.language.numbering import whole_numbers
from rollbook.rolling.chooser import MOST_ODDS_STEPS, Chooser, Pick
from rollbook.rolling.deck import Deck
from rollbook.rolling.unrolled import UnrolledDice

T = TypeVar("T")
MAX_RESULTS = 2000
_MOST_CHOICES = 300_000  # made in all, over every way of rolling
_MOST_BRANCHES = 1_000_000  # the choices along one way, multiplied together
_OPTIONS_A_CHOICE = 30  # looking through this many costs as much as making one


class NotExactError(Exception):
    """There are too many ways to roll this, or no end to them."""


def exact_ways(dice: Dice, depth: int = EXPLOSION_DEPTH) -> Ways:
    """The ways to roll each total. Dice that can divide by zero are refused, as a roll of them would be."""
    try:
        return ways(dice, depth, MOST_ODDS_STEPS)
    except RollbookError:
        for divisor in _divisors(dice.term):
            if 0 in exact_ways(dice._replace(term=divisor), depth):
                OPERATORS["/"](1, 0)  # which refuses, in the words that a roll would
        raise NotExactError from None


def _divisors(term: Term) -> Iterator[Term]:
    if isinstance(term, Chain):
        yield from _divisors(term.first)
        for sign, operand in term.rest:
            yield from [operand] if sign in ("/", "mod") else _divisors(operand)
    elif isinstance(term, Extreme):
        for operand in term.terms:
            yield from _divisors(operand)


class EveryChoice(Chooser):
    """Makes each choice as a script says, and moves the script on until every way has been taken."""

    by_chance = False

    def __init__(self, unrolled: UnrolledDice | None = None, most_choices: int = _MOST_CHOICES) -> None:
        self.unrolled = unrolled
        self._most_choices = self._choices_left = most_choices
        self._script: list[int] = []  # the option taken at each choice
        self._sizes: list[int] = []  # and how many there were
        self._numerator = self._denominator = self._branches = 1
        self._totals: dict[Dice, tuple[list[int], Pick]] = {}

    def outcomes(self, roll: Callable[[], T]) -> Iterator[tuple[T, Fraction]]:
        """What each way of rolling gives, and its chance."""
        self._script, self._choices_left = [], self._most_choices
        while True:
            self._sizes = []
            self._numerator = self._denominator = self._branches = 1
            outcome = roll()
            yield outcome, Fraction(self._numerator, self._denominator)
            while self._script and self._script[-1] + 1 == self._sizes[len(self._script) - 1]:
                self._script.pop()
            if not self._script:
                return
            self._script[-1] += 1

    def spend(self, choices: int) -> None:
        self._choices_left -= choices
        if self._choices_left < 0:
            raise NotExactError

    def look_through(self, options: int) -> None:
        self.spend(options // _OPTIONS_A_CHOICE)

    def _next(self, size: int) -> int:
        self.spend(1)
        self._branches *= size
        if self._branches > _MOST_BRANCHES and self._most_choices == _MOST_CHOICES:
            raise NotExactError
        if len(self._sizes) == len(self._script):
            self._script.append(0)
        self._sizes.append(size)
        return self._script[len(self._sizes) - 1]

    @property
    def random(self) -> RandomSource:
        raise NotExactError

    def evenly(self, size: int) -> Pick:
        def pick() -> int:
            self._denominator *= size
            return self._next(size)

        return pick

    def by_weight(self, weights: Sequence[float], rows: Iterable[Row] = ()) -> Pick:
        self.look_through(len(weights))
        whole = whole_numbers(weights)
        possible, total = [position for position, weight in enumerate(whole) if weight], sum(whole)

        def pick() -> int:
            position = possible[self._next(len(possible))]
            self._numerator *= whole[position]
            self._denominator *= total
            return position

        return pick

    def ways(self, dice: Dice) -> Ways:
        return exact_ways(dice)

    def total(self, dice: Dice, shown: list[str] | None = None) -> int:
        if dice.explodes:
            raise NotExactError
        if dice not in self._totals:
            counts = exact_ways(dice)
            self._totals[dice] = (list(counts), self.by_weight(list(counts.values())))
        totals, pick = self._totals[dice]
        return totals[pick()]

    def deck(self, rows: Sequence[Row], dealt: Iterable[str] = ()) -> Deck:
        return _FreshDeck(rows, self)


class _FreshDeck(Deck):
    """A deck that is whole at the start of every result."""

    def __init__(self, rows: Sequence[Row], chooser: EveryChoice) -> None:
        super().__init__(rows, lambda: 0.0)
        self._chooser = chooser
        self._picks: dict[object, tuple[list[int], Pick]] = {}
        self._reshuffled: set[frozenset[int]] = set()  # the rows among which this result has been dealt one again

    def expect(self, result: int, suiting: Sequence[int]) -> None:
        """It has no pile to get ready."""

    def _next_card(self, among: Sequence[int] | None, but_not: Collection[int]) -> int:
        allowed = range(len(self.rows)) if among is None else tuple(among)
        key = (frozenset(self.hand.items()), allowed, frozenset(but_not))
        if key not in self._picks:
            left = self._least_dealt(allowed, but_not)
            self._picks[key] = (left, self._chooser.by_weight([self.rows[index].weight or 1 for index in left]))
        left, pick = self._picks[key]
        if not self.hand:
            self._reshuffled.clear()
        elif left[0] in self.hand:
            self._note_reshuffle(frozenset(allowed))
        return left[pick()]

    def _note_reshuffle(self, rows: frozenset[int]) -> None:
        """A real deck reshuffles only the rows that a draw suits, so it loses count of those that two draws share."""
        if len(rows) > 1 and any(other != rows and other & rows for other in self._reshuffled):
            raise NotExactError
        self._reshuffled.add(rows)


def odds(chooser: EveryChoice, roll: Callable[[], T], most: int = MAX_RESULTS) -> dict[T, Fraction]:
    """Each different outcome of a function that makes its choices with `chooser`, and its chance."""
    found: dict[T, Fraction] = defaultdict(Fraction)
    for outcome, chance in chooser.outcomes(roll):
        found[outcome] += chance
        if len(found) > most:
            raise NotExactError
    return found
