"""Tables and generators as handouts that can be rolled by hand."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from rollbook.dice.faces import write_span
from rollbook.errors import refusal
from rollbook.games.d20.encounter import NUMBERS, Enemy
from rollbook.games.d20.rules import house_rules
from rollbook.library import readable
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.printing.handout import Handout, Part, credit, look_of
from rollbook.tables import english
from rollbook.tables.model import Entry, Generator, Row, Table, field_text
from rollbook.tables.numbering import ROLL_AGAIN, fit, numbering
from rollbook.tables.tags import slug

MAX_ROWS = 10_000
_MAX_CHARACTERS = 3_000_000
_BLOCK = 36  # short rows stand side by side in blocks, which for d666 is one for each first die
_RUN = 250  # long rows are split into runs, because laying out one huge table takes quadratic time


def handout(library: Library, roots: Sequence[Listing], die: str | None = None) -> Handout:
    packs = {root.source.pack for root in roots}
    title = library.credit(packs.pop()).title if len(roots) > 1 and len(packs) == 1 else "Tables"
    title = roots[0].head["title"] if len(roots) == 1 else title
    notes: list[str] = []
    data = views(library, roots, die, notes)
    used = [part.source.pack for listing in library.reached(roots) for part in listing.parts]
    long = len(data) > 3 and sum(each["size"] for each in data) > 100
    variables = {"tables": data, "heading": title if len(roots) > 1 else "", "contents": long}
    part = Part("table", variables, look_of(root.source.pack for root in roots), credit(library, used))
    return Handout(title, [part], notes, 1 + sum(len(block) for each in data for block in each["blocks"]) // 36)


def views(library: Library, roots: Sequence[Listing], die: str | None, notes: list[str]) -> list[dict[str, Any]]:
    """The tables asked for, and then those that they send the reader to."""
    entries = [library.entry_of(listing) for listing in library.reached(roots)]
    entries[len(roots) :] = [each for each in entries[len(roots) :] if not readable.is_fixed(each)]
    rows = [row for entry in entries for row in entry.rows]
    if len(rows) > MAX_ROWS:
        raise refusal(f"That is over the limit of {MAX_ROWS:,} rows in one PDF.", "Print fewer tables at a time.")
    if sum(_length(row) for row in rows) > _MAX_CHARACTERS:
        raise refusal(f"That is over the limit of {_MAX_CHARACTERS:,} characters in one PDF.", "Print fewer tables.")
    numbers = {entry.id: number for number, entry in enumerate(entries, 1)}
    # A lone generator may roll a table once and keep the row under that table's own name, for the others to use.
    kept = (
        {name for name, tables in roots[0].body["tag_index"]["binds"].items() if name in tables}
        if len(roots) == 1
        else set()
    )
    return [_View(library, entry, numbers, notes, kept).data(die) for entry in entries]


class _View:
    def __init__(
        self, library: Library, entry: Entry, numbers: dict[str, int], notes: list[str], kept: set[str]
    ) -> None:
        self.library, self.entry, self.numbers, self.notes = library, entry, numbers, notes
        self.kept = kept if numbers[entry.id] > 1 else set()

    def data(self, die: str | None) -> dict[str, Any]:
        entry = self.entry
        common = {
            "id": entry.id,
            "number": self.numbers[entry.id] if len(self.numbers) > 1 else 0,
            "title": entry.title,
            "description": entry.description,
            "size": len(entry.rows),
            "die": "",
            "how": "",
            "steps": [],
            "blocks": [],
        }
        return common | (self._table(entry, die) if isinstance(entry, Table) else self._generator(entry))

    def _place(self, table: str) -> str:
        return "this table" if table == self.entry.id else f"table {self.numbers[table]}"

    def _pieces(self, row: Row, bound: set[str]) -> list[dict[str, Any]]:
        found = readable.pieces(self.library, row, self._place, bound)
        return [{**piece._asdict(), "table": self.numbers.get(piece.table, 0)} for piece in found]

    def _generator(self, generator: Generator) -> dict[str, Any]:
        bound: set[str] = set()
        steps = []
        for name, row in zip([*generator.fields, "result"], generator.rows, strict=False):
            steps.append({"label": english.label(name), "pieces": self._pieces(row, bound)})
            bound.add(slug(name))
        return {"steps": steps}

    def _table(self, table: Table, die: str | None) -> dict[str, Any]:
        table = _with_numbers(table) if table.kind == "enemy" else table
        numbers = fit(table, die) if die else numbering(table)
        how = _HOW.get(numbers.die, "")
        if not numbers.exact:
            self.notes.append(f"The odds of '{table.id}' change on {numbers.die}: they are as near as it allows.")
            how = f"{how} Fitted to {numbers.die}, so the odds differ a little.".strip()
        used = [name for name in table.columns if any(row.fields.get(name, "") != "" for row in table.rows)]
        columns = used if len(used) <= 4 and _average_length(table) <= (40 if table.kind else 160) else []
        shared_tags = [tag for tag in table.rows[0].tags if all(tag in row.tags for row in table.rows)]
        if shared_tags:
            how = f"{how} Every row is tagged {english.listed(shared_tags)}.".strip()
        rows: list[dict[str, Any]] = [
            self._row(row, write_span(span, "–"), used, columns)
            | {"tags": [tag for tag in row.tags if tag not in shared_tags]}
            for row, span in zip(table.rows, numbers.spans, strict=True)
        ]
        if any(row["tags"] for row in rows):
            how = f"{how} If a row's tags do not suit, roll again.".strip()
        if numbers.spare:
            again = self._row(Row(ROLL_AGAIN), write_span(numbers.spare, "–"), used, columns)
            rows.append(again | {"spare": True, "tags": []})
        lengths = sorted(sum(len(piece["text"]) for piece in row["pieces"]) for row in rows)
        usual, across = lengths[len(lengths) * 9 // 10], 1
        if not used and len(rows) >= 8 and lengths[-1] <= 200:
            across = 3 if usual <= 26 and len(rows) >= 12 else 2 if usual <= 95 else 1
        size = _BLOCK if across > 1 else _RUN
        if across > 1 and len(rows) % size in range(1, 7) and len(rows) < 2 * size:
            size = len(rows)
        blocks = [_side_by_side(rows[start : start + size], across) for start in range(0, len(rows), size)]
        return {
            "die": numbers.die,
            "how": how,
            "columns": _column_heads(table, columns),
            "blocks": blocks,
            "across": across,
            "wide": max(len(row["faces"]) for row in [*rows, {"faces": numbers.die}]) > 5,
            "tall": any(_length(row) > 900 for row in table.rows),
        }

    def _row(self, row: Row, faces: str, used: Sequence[str], columns: Sequence[str]) -> dict[str, Any]:
        bound = set(self.kept)
        said = self._pieces(row, bound)
        cells = {name: self._pieces(row._replace(text=field_text(row.fields.get(name, ""))), bound) for name in used}
        details = [name for name in used if name not in columns and row.fields.get(name, "") != ""]
        return {
            "faces": faces,
            "pieces": said,
            "cells": [cells[name] for name in columns],
            "name": cells["name"] if "name" in details else [],
            "details": [{"label": english.label(name), "pieces": cells[name]} for name in details if name != "name"],
            "spare": False,
        }


_HOW = {
    "d66": "Roll a d6 twice: a 2 and then a 5 is 25.",
    "d666": "Roll a d6 three times: a 2, a 5 and a 1 is 251.",
    "d1000": "Roll a d10 three times for the three digits; 000 is 1000.",
}


def _length(row: Row) -> int:
    return len(row.text) + sum(len(field_text(value)) for value in row.fields.values())


def _average_length(table: Table) -> float:
    return sum(map(_length, table.rows)) / len(table.rows)


def _with_numbers(table: Table) -> Table:
    """An enemy's three numbers, which its rank and level otherwise only imply."""
    rules = house_rules()
    enemies = [Enemy.of(rules, 1, {**row.fields, "name": row.text}) for row in table.rows]
    rows = [
        row._replace(fields={**row.fields, **{name: getattr(enemy, name) for name in NUMBERS}})
        for row, enemy in zip(table.rows, enemies, strict=True)
    ]
    return table._replace(rows=rows)


def _column_heads(table: Table, columns: Sequence[str]) -> list[dict[str, Any]]:
    """Each column's label, and its share of the width in percent, which grows with how much it has to say."""
    texts = [[field_text(row.fields.get(name, "")) for row in table.rows] for name in columns]
    sizes = [(10 + sum(map(len, each)) / len(each)) ** 0.75 for each in [[row.text for row in table.rows], *texts]]
    return [
        {"label": english.label(name), "share": round(90 * size / sum(sizes))}
        for name, size in zip(columns, sizes[1:], strict=True)
    ]


def _side_by_side(rows: list[dict[str, Any]], across: int) -> list[list[dict[str, Any]]]:
    """Lines of rows, such that the numbers run down each column."""
    height = ceil(len(rows) / across)
    return [rows[line::height] for line in range(height)]
