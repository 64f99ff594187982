"""JSON and YAML files: telling which tool wrote one, and reading Rollbook's own export."""

import json
import re
from pathlib import PurePath
from typing import Any

from rollbook.errors import Problem, refusal, worded
from rollbook.formats.blocks import Block
from rollbook.formats.layouts import cells, dice
from rollbook.formats.layouts.numbering import weigh_by_ranges
from rollbook.formats.model import MARK_CHARACTERS, Draft, DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers import datasworn, foundry, foundry_packs, plain_data, tracery, yaml_files
from rollbook.formats.readers.foundry_packs import FoundryPacks

_OUR_SECTIONS = ("tables", "generators", "documents")


def read(reading: Reading, source: str, format_: str, namer: Namer, packs: FoundryPacks) -> list[Block]:
    """Add the tables of a tool's file to the reading, or Foundry's to the `packs`. Plain lists and records are given as blocks."""
    is_yaml = PurePath(reading.file).suffix.lower() in (".yaml", ".yml")
    documents = [(1, yaml_files.data_of(reading, source))] if is_yaml else _documents(reading, source)
    if not documents or (is_yaml and not documents[0][1]):
        return []
    deleted = [data.get("_id") for _, data in documents if isinstance(data, dict) and data.get("$$deleted")]
    tables = [(line, table) for line, data in documents for table in foundry.tables_in(data)]
    data = documents[0][1]
    if format_ == "datasworn" or (format_ == "json" and datasworn.is_datasworn(data)):
        datasworn.read(reading, data if isinstance(data, dict) else {}, source)
    elif format_ == "json" and _is_our_export(data):
        _read_our_export(reading, data)
    elif format_ != "tracery" and (tables or foundry_packs.is_result(data) or foundry_packs.is_folder(data)):
        packs.add_tables(reading, [(line, table) for line, table in tables if table.get("_id", "") not in deleted])
        for line, entry in documents:
            if foundry_packs.is_result(entry):
                packs.add_result(reading, entry)
            elif not foundry.tables_in(entry) and not foundry_packs.is_folder(entry):
                reading.note(line, "Skipped an entry that is not a RollTable.")
    elif is_yaml and isinstance(data, dict) and any(isinstance(data.get(key), dict) for key in _OUR_SECTIONS):
        hint = worded(
            command="A Rollbook pack needs no import: use 'rollbook packs add'.",
            page="If it is part of a Rollbook pack, choose only that pack's files.",
        )
        raise refusal("This YAML is not another tool's table.", hint, reading.file)
    elif format_ != "foundry" and len(documents) == 1 and tracery.is_grammar(data, is_said_to_be=format_ == "tracery"):
        tracery.read(reading, data, source, namer)
    elif format_ == "json" and len(documents) == 1 and (blocks := plain_data.blocks(data, reading)):
        return blocks
    elif not (isinstance(data, dict) and "packs" in data and "id" in data):  # a Foundry module's list of its packs
        hint = "Rollbook reads Foundry RollTables, Datasworn, Tracery, its own exports, and plain lists. Save others as CSV."
        raise refusal(f"This {'YAML' if is_yaml else 'JSON'} holds no tables that Rollbook knows.", hint, reading.file)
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
