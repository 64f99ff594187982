"""Tables into other tools' formats."""

import json
from collections.abc import Sequence
from fractions import Fraction
from pathlib import PurePath
from typing import Any

from rollbook.dice.randomness import RandomSource
from rollbook.errors import printable
from rollbook.formats import delimited, foundry, markdown_out, roll20
from rollbook.formats.flatten import Flattener
from rollbook.formats.model import DICE_MARK, Draft
from rollbook.formats.naming import Namer
from rollbook.formats.tracery_out import Grammar
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.tables.numbering import fraction

SUFFIXES = {"markdown": ".md", "csv": ".csv", "foundry": ".json", "roll20": ".txt", "tracery": ".json", "json": ".json"}


def export(
    library: Library, roots: Sequence[Listing], format_: str, path: str, chance: RandomSource, samples: int = 100
) -> tuple[dict[str, str], list[str]]:
    """The text of each file to write, by its path, and notes for the user."""
    flattener = Flattener(library, chance, samples, keep_dice=format_ != "tracery")
    entries = [library.entry_of(root) for root in roots]
    if format_ == "tracery":
        return {path: _json(Grammar(flattener).of(entries))}, flattener.notes
    drafts, namer = [flattener.draft(entry) for entry in entries], Namer()
    for draft in drafts:
        draft.key = namer.take(draft.key)
    credits = [
        str(library.credit(pack)) for pack in dict.fromkeys(part.source.pack for root in roots for part in root.parts)
    ]
    if format_ == "foundry":
        for draft in drafts:
            draft.description = "\n".join([draft.description, *credits]).strip()
        return _foundry_files(drafts, path), flattener.notes
    if format_ == "json":
        return {
            path: _json({"format": 1, "credits": credits, "tables": [_data(draft) for draft in drafts]})
        }, flattener.notes
    text = {"markdown": markdown_out.write, "csv": delimited.write, "roll20": roll20.write}[format_](drafts)
    if format_ == "markdown":
        text += "".join(f"\n*{markdown_out.escaped(credit)}*\n" for credit in credits)
    return {path: "\r\n".join(map(printable, text.split("\r\n")))}, flattener.notes


def _json(data: Any) -> str:
    return json.dumps(data, indent=2) + "\n"


def _foundry_files(drafts: Sequence[Draft], path: str) -> dict[str, str]:
    """Foundry imports one table a file, so several go in a folder, or in a .db file, a line each."""
    target = PurePath(path)
    if target.suffix.lower() == ".db" or (path == "-" and len(drafts) > 1):
        return {path: "".join(json.dumps(foundry.write(draft)) + "\n" for draft in drafts)}
    if len(drafts) == 1:
        return {path: _json(foundry.write(drafts[0]))}
    folder = target.with_suffix("") if target.suffix.lower() == ".json" else target
    return {str(folder / f"{draft.key}.json"): _json(foundry.write(draft)) for draft in drafts}


def _data(draft: Draft) -> dict[str, Any]:
    total = int(sum(row.weight for row in draft.rows))
    rows = []
    for row in draft.rows:
        text, *cells = (DICE_MARK.sub(r"\1", cell) for cell in row.cells)
        chance = fraction(Fraction(int(row.weight), total))
        rows.append(
            {"text": text, "range": row.span, "chance": chance, "fields": dict(zip(draft.columns, cells, strict=False))}
        )
    return {"name": draft.key, "title": draft.title, "description": draft.description, "die": draft.die, "rows": rows}
