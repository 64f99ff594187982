"""Writing down each choice that rolls a field, so that the field can be worked out again with the same luck.

A tape is a list of short words, each `KIND=VALUE`. Notebooks store them, so their meanings are fixed:

    r=HASH          the row with this checksum
    dHASH=2:HEX     the dice with this checksum, each as a fraction of two hex digits
    n5=3            the fourth of five options
    ~=HEX           an invented name
    ?NAME=HEX       what an input was
    @=ID            a thing that was known already
    +=ID            a thing that was made here; or with no id, one that has no record, whose choices follow

A choice takes the first word of its kind that still suits it. If none does, as when a row has been removed from its
pack, it is left to chance.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from itertools import islice
from typing import TypeVar

from rollbook.dice.notation import Dice
from rollbook.dice.randomness import RandomSource
from rollbook.errors import RollbookError
from rollbook.language.model import Row
from rollbook.rolling.chooser import Chooser, Pick
from rollbook.rolling.deck import Deck

T = TypeVar("T")
ROW, MADE, KNOWN = "r", "+", "@"
_PRECISIONS = (2, 4, 14)  # the fewest digits that give the same total are stored; 14 hold any fraction exactly
_MOST_PASSED_OVER = 50


class Tape:
    """`earlier` are the choices to make again, and `words` those that have been made this time."""

    def __init__(self, earlier: Iterable[str] = ()) -> None:
        self.earlier = list(earlier)
        self.words: list[str] = []
        self.has_missed = False  # whether any choice has had to be made anew

    def note(self, kind: str, value: object) -> None:
        self.words.append(f"{kind}={value}")

    def recall(self, read: Callable[[str, str], T | None]) -> T | None:
        """What `read` makes of the first earlier word whose kind and value it can use. That word is used up."""
        for position, word in enumerate(islice(self.earlier, _MOST_PASSED_OVER)):
            kind, _, value = word.partition("=")
            try:
                found = read(kind, value)
            except ValueError:  # someone has edited it
                continue
            if found is not None:
                del self.earlier[position]
                return found
        self.has_missed = True
        return None


def values_on(tape: Iterable[str], kind: str) -> list[str]:
    return [word.removeprefix(f"{kind}=") for word in tape if word.startswith(f"{kind}=")]


def with_ids(tape: Iterable[str], new_id: Callable[[str], str]) -> tuple[str, ...]:
    """The same tape, for when the things on it have other ids."""
    words = (word.partition("=") for word in tape)
    return tuple(f"{kind}={new_id(value) if value and kind in (MADE, KNOWN) else value}" for kind, _, value in words)


def row_hash(row: Row) -> str:
    said = repr((row.text, *row.fields.values())) if row.fields else row.text
    return f"{crc32(said.encode(errors='replace')):08x}"


def as_hex(text: str) -> str:
    return text.encode(errors="replace").hex()


def from_hex(digits: str) -> str:
    return bytes.fromhex(digits).decode()


class TapedChooser(Chooser):
    """With nothing to recall, it takes from chance exactly what a plain chooser would."""

    is_taped = True

    def __init__(self, random: RandomSource) -> None:
        super().__init__(random)
        self.tape = Tape()
        self._plain = Chooser(random)

    def evenly(self, size: int) -> Pick:
        by_chance = self._plain.evenly(size)

        def read(kind: str, value: str) -> int | None:
            return int(value) if kind == f"n{size}" and int(value) in range(size) else None

        def pick() -> int:
            position = self.tape.recall(read)
            if position is None:
                position = by_chance()
            self.tape.note(f"n{size}", position)
            return position

        return pick

    def by_weight(self, weights: Sequence[float], rows: Iterable[Row] = ()) -> Pick:
        by_chance, pick_row = self._plain.by_weight(weights), self.among_rows(list(rows))
        return lambda: pick_row(lambda position: bool(weights[position]), by_chance)

    def among_rows(self, rows: Sequence[Row]) -> Callable[[Callable[[int], bool], Pick], int]:
        """A way to pick one of these rows: given which positions suit, and how chance would pick."""

        @cache
        def by_hash() -> dict[str, list[int]]:
            positions: dict[str, list[int]] = {}
            for position, row in enumerate(rows):
                positions.setdefault(row_hash(row), []).append(position)
            return positions

        def pick(suits: Callable[[int], bool], by_chance: Pick) -> int:
            def read(kind: str, value: str) -> int | None:
                return next(filter(suits, by_hash().get(value, ())), None) if kind == ROW else None

            position = self.tape.recall(read)
            if position is None:
                position = by_chance()
            self.tape.note(ROW, row_hash(rows[position]))
            return position

        return pick

    def deck(self, rows: Sequence[Row], dealt: Iterable[str] = ()) -> Deck:
        return _TapedDeck(self, rows, dealt)

    def total(self, dice: Dice, shown: list[str] | None = None) -> int:
        """The dice are stored and not their total, since a number that is added to them may change."""
        if not dice.size:
            return super().total(dice, shown)
        own_kind = f"d{crc32(dice.text.replace(' ', '').encode()) & 0xFFFF:04x}"
        recalled = iter(self.tape.recall(lambda kind, value: _fractions(value) if kind == own_kind else None) or ())
        thrown = []

        def throw() -> float:
            fraction = next(recalled, None)
            thrown.append(self.random() if fraction is None else fraction)
            return thrown[-1]

        total = dice.term.roll(throw, shown)
        for precision in _PRECISIONS:
            digits = "".join(f"{int(fraction * 16**precision):0{precision}x}" for fraction in thrown)
            if not thrown or _total_of(dice, _fractions(f"{precision}:{digits}")) == total:
                break
        self.tape.note(own_kind, f"{precision}:{digits}")
        return total

    def words(self, asked_as: str, choose: Callable[[], str]) -> str:
        tape = self.tape
        words = tape.recall(lambda kind, value: from_hex(value) if kind == asked_as else None)
        if words is None:
            words = self.off_tape(choose)
        tape.note(asked_as, as_hex(words))
        return words

    def off_tape(self, choose: Callable[[], T]) -> T:
        tape, self.tape = self.tape, Tape()
        try:
            return choose()
        finally:
            self.tape = tape


class _TapedDeck(Deck):
    def __init__(self, chooser: TapedChooser, rows: Sequence[Row], dealt: Iterable[str]) -> None:
        super().__init__(rows, chooser.random, dealt)
        self._pick = chooser.among_rows(rows)

    def deal(self, result: int, among: Sequence[int] | None = None, but_not: Collection[int] = ()) -> int:
        """A row that is recalled stays, even if a reroll has just given it to another thing in the same list."""
        return self._pick(
            lambda position: among is None or position in among,
            lambda: Deck.deal(self, result, among, but_not),
        )


def _fractions(written: str) -> list[float]:
    precision, _, digits = written.partition(":")
    width = int(precision)
    if width not in _PRECISIONS or not digits.isalnum():
        raise ValueError(written)
    return [int(digits[start : start + width], 16) / (1 << 4 * width) for start in range(0, len(digits), width)]


def _total_of(dice: Dice, fractions: list[float]) -> int | None:
    left = iter(fractions)
    try:
        return dice.term.roll(lambda: next(left, 0.0))
    except RollbookError:  # it divides by zero, which the true dice did not
        return None
