"""Files of any format into one pack."""

import json
import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any, NamedTuple

from rollbook import disk
from rollbook.errors import Problem, RollbookError, in_order, refusal
from rollbook.formats import delimited, foundry, pack, text, tracery
from rollbook.formats.grid import Surroundings
from rollbook.formats.merge import merge_and_number
from rollbook.formats.model import Reading
from rollbook.formats.naming import Namer
from rollbook.tables.english import label
from rollbook.yaml_io.nodes import plain
from rollbook.yaml_io.reader import read_data
from rollbook.yaml_io.text import decode

MAX_LINES = 150_000
FORMATS = ("markdown", "csv", "tsv", "xlsx", "text", "foundry", "tracery")
_BY_SUFFIX = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".csv": "csv",
    ".tsv": "csv",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".db": "foundry",
    ".json": "json",
}


class Imported(NamedTuple):
    """`tables` has the name, die and row count of each."""

    text: str
    tables: list[tuple[str, str, int]]
    notes: list[Problem]


def convert(files: Sequence[tuple[str, bytes]], format_: str | None = None) -> Imported:
    namer = Namer()
    readings = [_read(name, disk.within_limit(data, name), format_, namer) for name, data in files]
    drafts = [draft for reading in readings for draft in reading.drafts]
    if not drafts:
        none = refusal(
            "No roll table was found.",
            f"If the format was guessed wrong, name it with --from: {', '.join(FORMATS)}.",
            files[0][0],
        )
        raise RollbookError([*none.problems, *(note for reading in readings for note in reading.notes)])
    names = pack.name_all(drafts, namer)
    written = pack.text_of(readings, names)
    if len(written.encode()) > disk.MAX_FILE_BYTES:
        raise refusal("The pack would be over the limit of 10 MB.", "Import it in parts.", files[0][0])
    tables = [(name, draft.die, len(draft.rows)) for name, draft in zip(names, drafts, strict=True)]
    return Imported(written, tables, in_order(note for reading in readings for note in reading.notes))


def _read(name: str, data: bytes, format_: str | None, namer: Namer) -> Reading:
    path, reading = PurePath(name), Reading(name)
    surroundings = Surroundings([label(path.stem) if path.stem != "-" else "Pasted"])
    format_ = format_ or _BY_SUFFIX.get(path.suffix.lower())
    if data.startswith((b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise refusal(
            "Rollbook cannot read PDFs, or .xls and .doc files.", "Save it as .xlsx, or paste its text.", name
        )
    if path.suffix.lower() in (".yaml", ".yml") and format_ in (None, "foundry"):
        document = read_data(data, name)
        if not (tables := foundry.tables_in(plain(document.root))):
            raise refusal(
                "This YAML is not a Foundry table.",
                "A Rollbook pack needs no import: 'rollbook where' says where to put it.",
                name,
            )
        reading.notes += document.problems
        foundry.read(reading, [(1, table) for table in tables])
        return reading
    if format_ == "xlsx" or data.startswith(b"PK\x03\x04"):
        from rollbook.formats import xlsx

        xlsx.read(reading, data, surroundings)
    else:
        source = re.sub("[\0\ue000-\ue003]", "", decode(data, name))
        source = re.sub(r"\A\s*?```\w*(\n[^`]*)```\s*\Z", r"\1", source)  # a paste that is one fenced block
        format_ = format_ or _guess(source)
        if format_ in ("foundry", "tracery", "json"):
            _read_json(reading, source, format_, namer)
            return reading
        if source.count("\n") > MAX_LINES:
            raise refusal(f"This file is over the limit of {MAX_LINES:,} lines.", "Import it in parts.", name)
        if format_ == "markdown":
            from rollbook.formats import markdown

            markdown.read(reading, source, surroundings)
        else:
            (text if format_ == "text" else delimited).read(reading, source, surroundings)
    merge_and_number(reading)
    return reading


def _guess(source: str) -> str:
    if re.match(r'\s*(\[\s*)?\{\s*"', source):
        return "json"
    if re.search(r"(?m)^[ >|:]*--[-: ]*\|[-:| ]*$|^#{1,6} .*\n\s*(1[.)]|\|)", source):
        return "markdown"
    separator, numbered = delimited.separator_of(source)
    lines = source.strip().split("\n", 200)[:200]
    if sum(bool(text.lead_of(line)) for line in lines) > 0.4 * len(lines):
        # Lines that start with their numbers are text, unless a spreadsheet has been quoting them.
        return "csv" if numbered and (separator == "|" or '""' in source) else "text"
    weighted = separator and re.search(rf"(?i)(^|{re.escape(separator)})\s*weight", lines[0])
    return "csv" if numbered or weighted or separator == "\t" else "text"


def _documents(reading: Reading, source: str) -> list[tuple[int, Any]]:
    """One JSON document, or as in a .db file, one a line, where a broken line costs only itself."""
    lines = [(number, line) for number, line in enumerate(source.split("\n"), 1) if line.strip()]
    several = len(lines) > 1 and sum(line[0] == "{" and line.rstrip()[-1] == "}" for _, line in lines) > len(lines) / 2
    documents = []
    for number, piece in lines if several else [(1, source)]:
        try:
            data = json.loads(piece, strict=False)
            documents.append((number, json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))))
        except json.JSONDecodeError as error:
            hint = "It was skipped. Look for a missing or extra comma, quote mark or bracket."
            reading.notes.append(
                Problem(
                    reading.file, number + error.lineno - 1, error.colno, f"This is not valid JSON: {error.msg}.", hint
                )
            )
        except (RecursionError, ValueError):
            reading.note(number, "This JSON is over the limit of what can be read: too deep, or a huge number.")
    return documents


def _read_json(reading: Reading, source: str, format_: str, namer: Namer) -> None:
    documents = _documents(reading, source)
    deleted = [data.get("_id") for _, data in documents if isinstance(data, dict) and data.get("$$deleted")]
    tables = [
        (line, table)
        for line, data in documents
        for table in foundry.tables_in(data)
        if table.get("_id", "") not in deleted
    ]
    if format_ != "tracery" and tables:
        foundry.read(reading, tables)
        for line, data in documents:
            if not foundry.tables_in(data):
                reading.note(line, "Skipped an entry that is not a RollTable.")
    elif format_ != "foundry" and len(documents) == 1 and tracery.is_grammar(documents[0][1]):
        tracery.read(reading, documents[0][1], source, namer)
