"""Tables without tags, for tools that cannot nest: every result listed with its exact odds, or else pre-rolled."""

import re
from collections.abc import Callable
from fractions import Fraction
from math import lcm

from rollbook.dice.notation import MAX_SIDES, Dice
from rollbook.dice.randomness import RandomSource
from rollbook.formats.model import Draft, DraftRow, dice_mark
from rollbook.library.library import Library
from rollbook.tables import exact
from rollbook.tables.chooser import Chooser
from rollbook.tables.english import label
from rollbook.tables.exact import EveryChoice, NotExactError
from rollbook.tables.model import Entry, Row, Table, field_text
from rollbook.tables.numbering import numbering, whole_numbers
from rollbook.tables.parts import Sum
from rollbook.tables.roller import Roller


class Flattener:
    """`notes` says what was done to each table that had tags. With `keep_dice`, a dice tag is left for the tool to roll."""

    def __init__(self, library: Library, random: RandomSource, samples: int, keep_dice: bool = True) -> None:
        self.library, self.samples = library, samples
        self.keeps_dice: Callable[[Dice], str] | None = (lambda dice: dice_mark(dice.text)) if keep_dice else None
        chooser = Chooser(random)
        chooser.keeps_dice = self.keeps_dice
        self.roller = Roller(library, chooser)
        self.notes: list[str] = []

    def draft(self, entry: Entry) -> Draft:
        """A table with a die that any tool knows, and both a span and a whole weight on each row."""
        draft = Draft(entry.title, [], description=entry.description, key=entry.id.partition("/")[2])
        if not isinstance(entry, Table):
            self.notes.append(f"'{entry.id}' is a generator, so {self.samples} results were pre-rolled.")
            return _numbered(draft, [DraftRow([self.roller.roll(entry).text]) for _ in range(self.samples)])
        columns = [name for name in entry.columns if any(name in row.fields for row in entry.rows)]
        draft.columns = [label(name) for name in columns]
        if entry.varies or any(_nests(text) for row in entry.rows for text in row.texts()):
            if not columns and (listed := self._listed(entry)):
                self.notes.append(
                    f"'{entry.id}' uses other tables or choices, so it was flattened to {len(listed)} rows with the same odds."
                )
                return _numbered(draft, listed)
            self.notes.append(
                f"'{entry.id}' uses other tables or choices, so each row was pre-rolled once. The rows keep their odds."
            )
        weights = whole_numbers([row.weight for row in entry.rows])
        rows = [
            DraftRow(self._rolled(entry, row, columns), None, weight)
            for row, weight in zip(entry.rows, weights, strict=True)
        ]
        numbers = numbering(entry)
        if (
            not numbers.spare
            and numbers.exact
            and all(weights)
            and (re.fullmatch(r"\d*d(\d+|%)", numbers.die) or sum(weights) > MAX_SIDES)
        ):
            draft.die = numbers.die.replace("%", "100")
            draft.rows = [
                row._replace(span=numbers.on_faces(span)) for row, span in zip(rows, numbers.spans, strict=True)
            ]
            return draft
        return _numbered(draft, [row for row in rows if row.weight])

    def _rolled(self, table: Table, row: Row, columns: list[str]) -> list[str]:
        result = self.roller.roll(table, row=row)
        return [result.text, *(field_text(result.fields.get(name, "")) for name in columns)]

    def _listed(self, table: Table) -> list[DraftRow]:
        try:
            odds = self.odds(table, ())
        except NotExactError:
            return []
        scale = lcm(*(chance.denominator for chance in odds.values()))
        return (
            [DraftRow([text], None, int(chance * scale)) for text, chance in odds.items()] if scale <= MAX_SIDES else []
        )

    def odds(self, entry: Entry, steps: tuple[str, ...]) -> dict[str, Fraction]:
        chooser = EveryChoice(self.keeps_dice)
        roller = Roller(self.library, chooser)
        source = roller.source_of(entry)
        roll = roller.rolls(
            entry._replace(columns=()) if isinstance(entry, Table) else entry,
            draw=lambda: roller.texts.shaped(source.draw(), steps),
        )
        return exact.odds(chooser, lambda: roll().text)


def _nests(text: Row) -> bool:
    return any(not isinstance(part, str | Sum) or (isinstance(part, Sum) and part.dice.names) for part in text.parts())


def _numbered(draft: Draft, rows: list[DraftRow]) -> Draft:
    """Give rows a die with exactly as many faces as their weights need."""
    total = int(sum(row.weight for row in rows))
    scale, start = 2 if total in (66, 666) else 1, 1  # d66 would be read as two digits
    for row in rows:
        draft.rows.append(row._replace(span=(start, start + int(row.weight) * scale - 1)))
        start += int(row.weight) * scale
    draft.die = f"d{total * scale}"
    return draft
