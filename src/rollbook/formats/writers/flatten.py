"""Tables without tags, for tools that cannot nest: every result listed with its exact odds, or else pre-rolled."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from math import lcm
from typing import assert_never

from rollbook.dice.notation import MAX_SIDES
from rollbook.dice.randomness import RandomSource
from rollbook.formats.model import Draft, DraftRow, dice_mark
from rollbook.formats.writers.secrets import DiscreetRoller, Secrets
from rollbook.language.english import counted, label
from rollbook.language.marks import BETWEEN_CELLS
from rollbook.language.model import Entry, Row, Table, field_text
from rollbook.language.numbering import numbering, whole_numbers
from rollbook.language.parts import Choice, If, Let, Part, Ref, Sum
from rollbook.library.library import Library
from rollbook.odds import exact
from rollbook.odds.exact import EveryChoice, NotExactError
from rollbook.rolling.chooser import Chooser
from rollbook.rolling.roller import Result, Roller
from rollbook.rolling.unrolled import UnrolledDice, can_stay_dice


class Flattener:
    """`notes` says what was done to each table that had tags. With `keep_dice`, a dice tag is left for the tool to roll."""

    def __init__(
        self, library: Library, random: RandomSource, samples: int, secrets: Secrets | None, keep_dice: bool = True
    ) -> None:
        self.library, self.samples = library, samples
        self.secrets = secrets  # None if there are none to keep
        self.unrolled = UnrolledDice(dice_mark) if keep_dice else None
        chooser = Chooser(random)
        chooser.unrolled = self.unrolled
        self.roller = self._roller(chooser)
        self.notes: list[str] = []

    def _roller(self, chooser: Chooser) -> Roller:
        return DiscreetRoller(self.library, chooser, self.secrets) if self.secrets else Roller(self.library, chooser)

    def draft(self, entry: Entry, with_columns: bool = True) -> Draft:
        """A table with a die that any tool knows, and both a span and a whole weight on each row."""
        draft = titled(entry)
        columns = used_columns(entry) if with_columns else []
        draft.columns = list(map(label, columns))
        if (
            isinstance(entry, Table)
            and not entry.varies
            and not any(_nests(part) for row in entry.rows for text in row.texts() for part in text.parts())
        ):
            return with_own_numbers(draft, entry, [self.rolled(entry, row, columns) for row in entry.rows])
        with suppress(NotExactError):
            rows = self.listed(entry, columns=columns)
            self.notes.append(
                f"'{entry.id}' uses other tables or choices, so it was flattened to {counted(len(rows), 'row')} with the same odds."
            )
            return numbered(draft, rows)
        if isinstance(entry, Table) and not entry.varies:
            self.notes.append(
                f"'{entry.id}' has too many results to list, so each row was pre-rolled once. The rows keep their odds."
            )
            return with_own_numbers(draft, entry, [self.rolled(entry, row, columns) for row in entry.rows])
        self.notes.append(f"'{entry.id}' has too many results to list, so {self.samples} were pre-rolled.")
        return numbered(draft, [DraftRow(self.rolled(entry, None, columns)) for _ in range(self.samples)])

    def rolled(self, entry: Entry, row: Row | None, columns: Sequence[str]) -> list[str]:
        def roll() -> str:
            return self._joined(self.roller.roll(entry, row=row), columns)

        return (self.unrolled.attempt(roll) if self.unrolled else roll()).split(BETWEEN_CELLS, len(columns))

    def _joined(self, result: Result, columns: Sequence[str]) -> str:
        result = result.styled or result
        cells = [result.text, *(field_text(result.fields.get(name, "")) for name in columns)]
        joined = BETWEEN_CELLS.join(cells)
        return self.unrolled.written(joined) if self.unrolled else joined

    def listed(
        self, entry: Entry, steps: tuple[str, ...] = (), row: Row | None = None, columns: Sequence[str] = ()
    ) -> list[DraftRow]:
        """Every result of an entry in some form, or of one row, with whole weights. Raises if there are too many."""
        find = partial(self._odds, entry, steps, row, columns)
        return weighted_rows(self.unrolled.attempt(find) if self.unrolled else find())

    def _odds(
        self, entry: Entry, steps: tuple[str, ...], row: Row | None, columns: Sequence[str]
    ) -> dict[str, Fraction]:
        chooser = EveryChoice(self.unrolled)
        roller = self._roller(chooser)
        draw = (
            roller.table_source(entry).compile_row(row)
            if row and isinstance(entry, Table)
            else roller.source_of(entry).draw
        )
        shown = entry._replace(columns=columns) if isinstance(entry, Table) else entry._replace(fields={})
        roll = roller.rolls(shown, draw=lambda: roller.texts.shaped(draw(), steps))
        return exact.odds(chooser, lambda: self._joined(roll(), columns))


def weighted_rows(odds: Mapping[str, Fraction]) -> list[DraftRow]:
    scale = lcm(*(chance.denominator for chance in odds.values()))
    if scale > MAX_SIDES:
        raise NotExactError
    return [DraftRow(text.split(BETWEEN_CELLS), None, int(chance * scale)) for text, chance in odds.items()]


def titled(entry: Entry) -> Draft:
    return Draft(entry.title, [], description=entry.description, key=entry.id.partition("/")[2])


def used_columns(entry: Entry) -> list[str]:
    shown = entry.shown_columns if isinstance(entry, Table) else []
    return [name for name in shown if any(name in row.fields for row in entry.rows)]


def _nests(part: Part) -> bool:
    """Whether a part can say several things, though dice are left as dice."""
    match part:
        case str():
            return False
        case Sum():
            return not part.is_constant and not can_stay_dice(part)
        case Ref() | Let() | Choice() | If():
            return True
        case _:
            assert_never(part)


def with_own_numbers(draft: Draft, table: Table, cells: Sequence[Sequence[str]]) -> Draft:
    """A draft with a row for each of the table's, on the table's own die if any tool knows it."""
    weights = whole_numbers([row.weight for row in table.rows])
    rows = [
        DraftRow(texts, None, weight, tags=row.tags)
        for row, texts, weight in zip(table.rows, cells, weights, strict=True)
    ]
    numbers = numbering(table)
    is_plain_die = re.fullmatch(r"\d*d(\d+|%)", numbers.die) and not re.fullmatch(
        r"\d+d666?", numbers.die.removeprefix("1")
    )
    if not numbers.spare and numbers.exact and (is_plain_die or sum(weights) > MAX_SIDES):
        draft.die = re.sub(r"d(%|00)$", "d100", numbers.die)
        draft.rows = [
            row._replace(span=numbers.on_faces(span))
            for row, span in zip(rows, numbers.spans, strict=True)
            if row.weight
        ]
    else:
        numbered(draft, [row for row in rows if row.weight])
    if beyond := weights.count(0):
        draft.decisions.append(
            f"'{table.id}' has {beyond} that only a modifier reaches among its rows, and those were left out."
        )
    return draft


def numbered(draft: Draft, rows: Sequence[DraftRow]) -> Draft:
    """Give rows a die with exactly as many faces as their weights need."""
    total = int(sum(row.weight for row in rows))
    scale, start = 2 if total in (66, 666) else 1, 1  # d66 would be read as two digits
    for row in rows:
        draft.rows.append(row._replace(span=(start, start + int(row.weight) * scale - 1)))
        start += int(row.weight) * scale
    draft.die = f"d{total * scale}"
    return draft
