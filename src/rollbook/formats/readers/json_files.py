"""JSON files: telling which tool wrote one, and reading Rollbook's own export and plain lists."""

import json
import re
from typing import Any

from rollbook.errors import Problem, refusal
from rollbook.formats.blocks import Block, GridBlock, Heading, Item, Line, ListBlock
from rollbook.formats.layouts import cells, dice
from rollbook.formats.layouts.numbering import weigh_by_ranges
from rollbook.formats.model import MARK_CHARACTERS, Draft, DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers import datasworn, foundry, tracery
from rollbook.language.english import label


def read(reading: Reading, source: str, format_: str, namer: Namer) -> list[Block]:
    """Add the tables of a tool's file to the reading. Plain lists and records are given as blocks."""
    documents = _documents(reading, source)
    if not documents:
        return []
    deleted = [data.get("_id") for _, data in documents if isinstance(data, dict) and data.get("$$deleted")]
    tables = [(line, table) for line, data in documents for table in foundry.tables_in(data)]
    data = documents[0][1]
    if format_ == "datasworn" or (format_ == "json" and datasworn.is_datasworn(data)):
        datasworn.read(reading, data if isinstance(data, dict) else {}, source)
    elif format_ == "json" and _is_our_export(data):
        _read_our_export(reading, data)
    elif format_ != "tracery" and tables:
        foundry.read(reading, [(line, table) for line, table in tables if table.get("_id", "") not in deleted])
        for line, entry in documents:
            if not foundry.tables_in(entry):
                reading.note(line, "Skipped an entry that is not a RollTable.")
    elif format_ != "foundry" and len(documents) == 1 and tracery.is_grammar(data, is_said_to_be=format_ == "tracery"):
        tracery.read(reading, data, source, namer)
    elif format_ == "json" and len(documents) == 1 and (blocks := _plain_blocks(data)):
        return blocks
    elif not (isinstance(data, dict) and "packs" in data and "id" in data):  # a Foundry module's list of its packs
        hint = "Rollbook reads Foundry RollTables, Datasworn, Tracery, its own exports, and plain lists. Save others as CSV."
        raise refusal("This JSON holds no tables that Rollbook knows.", hint, reading.file)
    return []


def _documents(reading: Reading, source: str) -> list[tuple[int, Any]]:
    """One JSON document, or as in a .db file, one a line, where a broken line costs only itself."""
    lines = [(number, line) for number, line in enumerate(source.split("\n"), 1) if line.strip()]
    whole_lines = [line for _, line in lines if line[0] == "{" and line.rstrip()[-1] == "}"]
    documents = []
    for number, piece in lines if len(lines) > 1 and len(whole_lines) > len(lines) / 2 else [(1, source)]:
        try:
            unescaped = json.dumps(json.loads(piece, strict=False), ensure_ascii=False)
            documents.append(
                (number, json.loads(re.sub(f"[{MARK_CHARACTERS}]", "", unescaped).encode(errors="replace")))
            )
        except json.JSONDecodeError as error:
            hint = "It was skipped. Look for a missing or extra comma, quote mark or bracket."
            message = f"This is not valid JSON: {error.msg}."
            reading.notes.append(Problem(reading.file, number + error.lineno - 1, error.colno, message, hint))
        except (RecursionError, ValueError):
            reading.note(number, "This JSON is over the limit of what can be read: too deep, or a huge number.")
    return documents


def _records(data: Any) -> list[dict[str, Any]]:
    return [record for record in data if isinstance(record, dict)] if isinstance(data, list) else []


def _is_our_export(data: Any) -> bool:
    return (
        isinstance(data, dict) and "format" in data and any("rows" in table for table in _records(data.get("tables")))
    )


def _read_our_export(reading: Reading, data: dict[str, Any]) -> None:
    if data["format"] != 1:
        raise refusal("This export is from a later Rollbook.", "Upgrade Rollbook to read it.", reading.file)
    reading.authors += map(str, data["credits"]) if isinstance(data.get("credits"), list) else ()
    for table in _records(data["tables"]):
        records = _records(table.get("rows"))
        fields: list[dict[str, Any]] = [
            record["fields"] if isinstance(record.get("fields"), dict) else {} for record in records
        ]
        draft = Draft(str(table.get("title") or table.get("name")), [], description=str(table.get("description") or ""))
        draft.die, draft.columns = (
            dice.tidy(str(table.get("die"))),
            list({name: None for row in fields for name in row}),
        )
        for record, row in zip(records, fields, strict=True):
            ends = record["range"] if isinstance(record.get("range"), list) else []
            texts = [str(record.get("text", "")), *(str(row.get(name, "")) for name in draft.columns)]
            tags = list(map(str, record["tags"])) if isinstance(record.get("tags"), list) else []
            draft.rows.append(DraftRow(texts, cells.span_of(" to ".join(map(str, ends))), tags=tags))
        if not dice.faces_of(draft.die) or len(draft.spans) < len(draft.rows):
            weigh_by_ranges(draft)
            reading.note(
                0, f"'{draft.title}' has lost its die or some ranges, so the widths of the others are its weights."
            )
        if draft.rows:
            reading.drafts.append(draft)


def _plain_blocks(data: Any) -> list[Block]:
    """A list of texts or of flat records, or a mapping of nothing but such lists."""
    if not isinstance(data, dict):
        block = _plain_block(data)
        return [block] if block else []
    found: list[Block] = []
    for name, items in data.items():
        if not (block := _plain_block(items)):
            return []
        found += [Heading(0, 1, label(name)), block]
    return found


def _plain_block(items: Any) -> Block | None:
    if not isinstance(items, list) or not items:
        return None
    if all(isinstance(item, str) for item in items):
        return ListBlock(1, [Item(1, text) for text in items])
    records = _records(items)
    names = list({name: None for record in records for name in record})
    is_flat = all(not isinstance(value, dict | list) for record in records for value in record.values())
    if len(records) < len(items) or not is_flat or len(names) > 50:
        return None
    rows = [["" if record.get(name) is None else str(record[name]) for name in names] for record in records]
    return GridBlock(1, [Line(1, row) for row in (names, *rows)], has_header=True)
