"""Tables without tags, for tools that cannot nest: every result listed with its exact odds, or else pre-rolled."""

import re
from collections import defaultdict
from fractions import Fraction
from math import lcm

from rollbook.dice.notation import MAX_SIDES, Dice, reads_as_dice
from rollbook.formats.model import Draft, DraftRow, dice_mark
from rollbook.library.library import Library
from rollbook.tables import tags
from rollbook.tables.english import label
from rollbook.tables.model import Entry, Row, Table, field_text
from rollbook.tables.numbering import chances, numbering, whole_weights
from rollbook.tables.roller import Roller

_MAX_ROWS = 2000
Odds = dict[str, Fraction]


class NotFlatError(Exception):
    """These tags cannot be listed exactly, or give too many results."""


class Flattener:
    """`notes` says what was done to each table that had tags. With `keep_dice`, a dice tag is left for the tool to roll."""

    def __init__(self, library: Library, roller: Roller, samples: int, keep_dice: bool = True) -> None:
        self.library, self.roller, self.samples, self.keep_dice = library, roller, samples, keep_dice
        self.notes: list[str] = []
        self._steps = 0

    def draft(self, entry: Entry) -> Draft:
        """A table with a die that any tool knows, and both a span and a whole weight on each row."""
        draft = Draft(entry.title, [], description=entry.description, key=entry.id.partition("/")[2])
        if not isinstance(entry, Table):
            self.notes.append(f"'{entry.id}' is a generator, so {self.samples} results were pre-rolled.")
            return _numbered(draft, [DraftRow([self.roller.roll(entry).text]) for _ in range(self.samples)])
        columns = [name for name in entry.columns if any(name in row.fields for row in entry.rows)]
        draft.columns = [label(name) for name in columns]
        if any(_nests(text) for row in entry.rows for text in (row.text, *map(field_text, row.fields.values()))):
            if not columns and (listed := self._listed(entry)):
                self.notes.append(
                    f"'{entry.id}' uses other tables or choices, so it was flattened to {len(listed)} rows with the same odds."
                )
                return _numbered(draft, listed)
            self.notes.append(
                f"'{entry.id}' uses other tables or choices, so each row was pre-rolled once. The rows keep their odds."
            )
        rows = [
            DraftRow(self._rolled(entry, row, columns), None, weight)
            for row, weight in zip(entry.rows, whole_weights(entry.rows), strict=True)
        ]
        numbers = numbering(entry)
        if (
            not numbers.spare
            and numbers.exact
            and (re.fullmatch(r"\d*d(\d+|%)", numbers.die) or sum(row.weight for row in rows) > MAX_SIDES)
        ):
            draft.die, draft.rows = (
                numbers.die.replace("%", "100"),
                [row._replace(span=span) for row, span in zip(rows, numbers.spans, strict=True)],
            )
            return draft
        return _numbered(draft, rows)

    def _marked(self, text: str) -> str:
        dice = r"(?<!\\)<([^<>|\s=][^<>|]*)>"
        return (
            re.sub(
                dice, lambda match: dice_mark("".join(match[1].split())) if reads_as_dice(match[1]) else match[0], text
            )
            if self.keep_dice
            else text
        )

    def _rolled(self, table: Table, row: Row, columns: list[str]) -> list[str]:
        fields = {name: self._marked(field_text(value)) for name, value in row.fields.items()}
        result = self.roller.roll(table, row=row._replace(text=self._marked(row.text), fields=fields))
        return [result.text, *(result.fields.get(name, "") for name in columns)]

    def _listed(self, table: Table) -> list[DraftRow]:
        try:
            odds = self.odds(table, (), set())
        except NotFlatError:
            return []
        scale = lcm(*(chance.denominator for chance in odds.values()))
        return (
            [DraftRow([text.strip()], None, int(chance * scale)) for text, chance in odds.items()]
            if scale <= MAX_SIDES
            else []
        )

    def odds(self, table: Entry, steps: tuple[str, ...], used: set[str], depth: int = 0) -> Odds:
        """Each text that a table can give, in the form that `steps` asks for. `used` gains the decks it deals from."""
        if not isinstance(table, Table) or table.id in used or depth > 20:
            raise NotFlatError
        used |= {table.id} if not table.repeats else set()
        found: Odds = defaultdict(Fraction)
        reached: set[str] = set()
        for row, chance in zip(table.rows, chances(table), strict=True):
            if steps and any("<" in field_text(value) for value in row.fields.values()):
                raise NotFlatError
            own = set(used)
            parts = tags.parse(row.text)[0]
            if steps and tags.whole_row(parts):  # its plural and columns are another row's
                raise NotFlatError
            for text, share in self._parts(parts, row, own, depth).items():
                value = self.roller.value_of(row._replace(text=tags.escape(text)), table.columns)
                for step in steps:
                    value = value.step(step)
                found[value.text] += chance * share
            reached |= own
            if len(found) > _MAX_ROWS:
                raise NotFlatError
        used |= reached
        return found

    def _parts(self, parts: tags.Parts, row: Row, used: set[str], depth: int) -> Odds:
        found: Odds = {"": Fraction(1)}
        for part in parts:
            more = self._part(part, row, used, depth)
            self._steps += len(found) * len(more)
            if len(found) * len(more) > _MAX_ROWS or self._steps > 300_000 or max(map(len, found)) > 10_000:
                raise NotFlatError
            joined: Odds = defaultdict(Fraction)
            for text, chance in found.items():
                for other, share in more.items():
                    joined[text + other] += chance * share
            found = joined
        return found

    def _part(self, part: tags.Part, row: Row, used: set[str], depth: int) -> Odds:
        if isinstance(part, str):
            return {part: Fraction(1)}
        if isinstance(part, Dice) and self.keep_dice:
            return {dice_mark(part.text): Fraction(1)}
        if isinstance(part, tags.Choice):
            found: Odds = defaultdict(Fraction)
            decks = [set(used) for _ in part.options]
            for option, own in zip(part.options, decks, strict=True):
                for text, chance in self._parts(option, row, own, depth).items():
                    found[text] += chance / len(part.options)
            used.update(*decks)
            return found
        if (
            not isinstance(part, tags.Ref)
            or part.number
            or part.remember
            or not self.library.names.get(part.name, row.origin.pack)
        ):
            raise NotFlatError
        return self.odds(self.library.entry(part.name, row.origin.pack), part.all_steps, used, depth + 1)


def _nests(text: str) -> bool:
    return any(not isinstance(part, str | Dice) for part in tags.parse(text)[0])


def _numbered(draft: Draft, rows: list[DraftRow]) -> Draft:
    """Give rows a die with exactly as many faces as their weights need."""
    total = int(sum(row.weight for row in rows))
    scale, start = 2 if total in (66, 666) else 1, 1  # d66 would be read as two digits
    for row in rows:
        draft.rows.append(row._replace(span=(start, start + int(row.weight) * scale - 1)))
        start += int(row.weight) * scale
    draft.die = f"d{total * scale}"
    return draft
