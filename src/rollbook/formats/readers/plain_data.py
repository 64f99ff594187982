"""JSON or YAML of no tool that we know: lists, records and numbered results, under any headings."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.formats.blocks import Block, GridBlock, Heading, Item, Line, ListBlock, Prose
from rollbook.formats.layouts.cells import span_of
from rollbook.formats.model import Doubt, Draft
from rollbook.language.english import label

_TITLES = ("name", "title")
_ROWS = ("rows", "entries", "results", "items", "values", "options", "table", "tables", "data", "list")
_DEEPEST, _MOST_COLUMNS = 6, 50
# A number; or letters and digits run together, as in a UUID or a database's key.
_NO_WORDS = re.compile(r"[-+]?[\d.]+|(?=[^\d]*\d)(?=[^A-Za-z]*[A-Za-z])[\w.:-]{8,}|(?=(.*?[a-z][A-Z]){3})[A-Za-z]{16}")


class _UnknownShapeError(Exception):
    pass


def blocks(data: Any) -> list[Block]:
    """Nothing if any part of it has another shape, since then it is more likely some program's settings."""
    try:
        found = list(_blocks(data, 1))
    except _UnknownShapeError:
        return []
    return found if any(isinstance(block, GridBlock | ListBlock) for block in found) else []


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
    for key in sorted(parts, key=lambda key: key.lower() not in _ROWS):
        if key.lower() in _ROWS:
            yield from _blocks(parts[key], level)
        elif title_key and is_a_table and isinstance(parts[key], list) and all(map(_is_scalar, parts[key])):
            yield Prose(1, f"{label(key)}: {', '.join(map(_cell, parts[key]))}")  # such as its tags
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
    if not all(isinstance(record, dict) for record in data):
        return None
    names = list({name: None for record in data for name in record})
    is_flat = all(_is_scalar(value) or _is_range(name, value) for record in data for name, value in record.items())
    if not is_flat or not 0 < len(names) <= _MOST_COLUMNS:
        return None
    names.sort(key=lambda name: name.lower() in ("id", "_id", "uuid", "key", "slug"))  # which are never the result
    rows = [[_cell(record.get(name)) for name in names] for record in data]
    return GridBlock(1, [Line(1, row) for row in (names, *rows)], has_header=True)


def _is_range(name: str, value: Any) -> bool:
    is_pair = isinstance(value, list) and len(value) in (1, 2) and all(isinstance(end, int) for end in value)
    return is_pair and name.lower() in ("range", "roll")


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "-".join(map(str, dict.fromkeys(value)))
    return "" if value is None else str(value)
