"""JSON or YAML of no tool that we know: lists, records and numbered results, under any headings."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.errors import clip
from rollbook.formats.blocks import Block, GridBlock, Heading, Item, Line, ListBlock, Prose
from rollbook.formats.layouts.cells import span_of
from rollbook.formats.model import Doubt, Draft, Reading
from rollbook.language.english import label

_TITLES = ("name", "title", "table")
_ROWS = (
    "rows",
    "entries",
    "results",
    "result",
    "outcomes",
    "choices",
    "items",
    "values",
    "options",
    "table",
    "tables",
    "data",
    "list",
)
_ABOUT = ("meta", "metadata", "settings", "config", "if", "when")
_DEEPEST, _MOST_COLUMNS, _MOST_DETAILS = 6, 50, 5
_FEWEST_ROWS_AMONG_SETTINGS = 10
# A number; or letters and digits run together, as in a UUID or a database's key.
_NO_WORDS = re.compile(r"[-+]?[\d.]+|(?=[^\d]*\d)(?=[^A-Za-z]*[A-Za-z])[\w.:-]{8,}|(?=(.*?[a-z][A-Z]){3})[A-Za-z]{16}")


class _UnknownShapeError(Exception):
    pass


def blocks(data: Any, reading: Reading) -> list[Block]:
    """A part of another shape is reported. If most are such, it is more likely some program's settings, and has none."""
    found: list[Block] = []
    skipped = []
    for name, part in _parts(data):
        try:
            found += list(_blocks(part, 1))
        except _UnknownShapeError:
            skipped.append(name)
    tables = [block for block in found if isinstance(block, GridBlock | ListBlock)]
    rows = sum(len(block.lines if isinstance(block, GridBlock) else block.items) for block in tables)
    if not tables or len(skipped) > len(tables) or (skipped and rows < _FEWEST_ROWS_AMONG_SETTINGS):
        return []
    for name in skipped:
        reading.note(0, f"Skipped {name}, which is no list or table.")
    return found


def _parts(data: Any) -> list[tuple[str, Any]]:
    """The top level's entries, each as a file of its own, unless they are one table."""
    if _is_scalar(data) or _table(data):
        return [("it", data)]
    if isinstance(data, list):
        return [(f"entry {number}", [item] if _holds_rows(item) else None) for number, item in enumerate(data, 1)]
    if _holds_rows(data):
        return [("it", data)]
    return [(f"'{clip(key)}'", None if key.lower() in _ABOUT else {key: value}) for key, value in data.items()]


def _holds_rows(data: Any) -> bool:
    return isinstance(data, dict) and any(key.lower() in _ROWS and not _is_scalar(value) for key, value in data.items())


def doubt_bare_ids(drafts: Sequence[Draft]) -> None:
    for draft in drafts:
        if not draft.doubts and _are_ids([row.cells[0] for row in draft.rows]):
            draft.doubts.append(Doubt("Its rows are only numbers or ids, which may stand for words kept elsewhere."))


def _are_ids(texts: Sequence[str]) -> bool:
    return sum(len(text) < 100 and bool(_NO_WORDS.fullmatch(text)) for text in texts) > 0.7 * len(texts)


def _is_scalar(value: Any) -> bool:
    return not isinstance(value, dict | list)


def _blocks(data: Any, level: int) -> Iterator[Block]:
    if block := _table(data):
        yield block
    elif level > _DEEPEST or _is_scalar(data):
        raise _UnknownShapeError
    elif isinstance(data, dict):
        yield from _sections(data, level)
    else:
        for item in data:
            if not isinstance(item, dict) or not _title_key(item):
                raise _UnknownShapeError
            yield from _sections(item, level)


def _title_key(data: dict[str, Any]) -> str:
    return next((key for key in data if key.lower() in _TITLES and isinstance(data[key], str)), "")


def _sections(data: dict[str, Any], level: int) -> Iterator[Block]:
    """A mapping of headings to what is under them. If it has a title, it may also say such things as its die."""
    title_key = _title_key(data)
    facts = {key: value for key, value in data.items() if _is_scalar(value) and key != title_key}
    parts = {key: value for key, value in data.items() if not _is_scalar(value)}
    is_a_table = any(key.lower() in _ROWS for key in parts)
    if (facts or title_key) and not is_a_table:
        raise _UnknownShapeError
    if title_key:
        yield Heading(0, level, data[title_key])
        level += 1
    yield from (Prose(1, f"{label(key)}: {value}") for key, value in facts.items() if value not in (None, ""))
    for key in sorted(parts, key=lambda key: (key.lower() not in _ABOUT, key.lower() not in _ROWS)):
        if key.lower() in _ROWS:
            yield from _blocks(parts[key], level)
        elif title_key and is_a_table and isinstance(parts[key], list) and all(map(_is_scalar, parts[key])):
            yield Prose(1, f"{label(key)}: {', '.join(map(_cell, parts[key]))}")  # such as its tags
        elif is_a_table and key.lower() in _ABOUT:
            yield Prose(1, f"{label(key)}: {_cell(parts[key])}")
        elif parts[key]:
            yield Heading(0, level, key if " " in key else label(key))
            yield from _blocks(parts[key], level + 1)


def _table(data: Any) -> Block | None:
    if _is_scalar(data) or not data:
        return None
    if isinstance(data, dict):
        if not all(span_of(faces) and _is_scalar(text) for faces, text in data.items()):
            return None
        return GridBlock(1, [Line(1, [faces, _cell(text)]) for faces, text in data.items()])
    if all(map(_is_scalar, data)) and any(isinstance(item, str) for item in data):
        return ListBlock(1, [Item(1, _cell(item)) for item in data])
    if all(_is_a_short_list(row) for row in data):
        return GridBlock(1, [Line(1, list(map(_cell, row))) for row in data]) if len(set(map(len, data))) == 1 else None
    if not all(isinstance(record, dict) for record in data):
        return None
    if all(len(record) == 1 for record in data) and len({name for record in data for name in record}) == len(data) > 2:
        return _named_rows([entry for record in data for entry in record.items()])
    names = list({name: None for record in data for name in record})
    is_flat = all(_is_scalar(value) or _is_a_detail(name, value) for record in data for name, value in record.items())
    if not is_flat or not 0 < len(names) <= _MOST_COLUMNS:
        return None
    names.sort(key=lambda name: name.lower() in ("id", "_id", "uuid", "key", "slug"))  # which are never the result
    rows = [[_range_or_cell(name, record.get(name)) for name in names] for record in data]
    return GridBlock(1, [Line(1, row) for row in (names, *rows)], has_header=True)


def _is_a_short_list(value: Any) -> bool:
    return isinstance(value, list) and len(value) <= _MOST_DETAILS and all(map(_is_scalar, value))


def _is_a_detail(name: str, value: Any) -> bool:
    return _is_a_short_list(value) and name.lower() not in _ROWS


def _named_rows(entries: Sequence[tuple[str, Any]]) -> Block | None:
    """Rows that each map a name to what is said of it."""
    details = [[said] if _is_scalar(said) else said for _, said in entries]
    if not all(map(_is_a_short_list, details)) or len(set(map(len, details))) > 2 or max(map(len, details)) > 3:
        return None
    header = ["Result", *[""] * max(map(len, details))]
    rows = ([name, *map(_cell, said)] for (name, _), said in zip(entries, details, strict=True))
    return GridBlock(1, [Line(1, row) for row in (header, *rows)], has_header=True)


def _range_or_cell(name: str, value: Any) -> str:
    if isinstance(value, list) and name.lower() in ("range", "roll") and all(isinstance(end, int) for end in value):
        return "-".join(map(str, dict.fromkeys(value[:1] + value[-1:])))
    return _cell(value)


def _cell(value: Any, level: int = 0) -> str:
    if level > _DEEPEST:
        raise _UnknownShapeError
    if isinstance(value, dict):
        return ", ".join(f"{key} {_cell(item, level + 1)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(_cell(item, level + 1) for item in value)
    return "" if value is None else str(value)
