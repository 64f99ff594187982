"""The Foundry tables of an import, which a pack's source may spread over a file for each table and each result."""

import re
from collections import defaultdict
from typing import Any, NamedTuple

from rollbook.errors import clip
from rollbook.formats.model import Reading
from rollbook.formats.readers import foundry
from rollbook.language.english import counted

_RESULT_KEY = re.compile(r"!tables\.results!(\w+)\.\w+")
_ID = re.compile(r"[A-Za-z0-9]{16}")


class _Result(NamedTuple):
    reading: Reading
    table_id: str  # empty if it does not say
    data: dict[str, Any]


def is_result(data: Any) -> bool:
    """Whether this is one result of a table, standing alone."""
    if not isinstance(data, dict) or "_id" not in data or "results" in data:
        return False
    return bool(_RESULT_KEY.fullmatch(str(data.get("_key")))) or (
        isinstance(data.get("range"), list) and "type" in data
    )


def is_folder(data: Any) -> bool:
    return isinstance(data, dict) and str(data.get("_key")).startswith("!folders!")


class FoundryPacks:
    """Gathers tables and loose results from every file, and reads them once all are there."""

    def __init__(self) -> None:
        self._files: list[tuple[Reading, list[tuple[int, dict[str, Any]]]]] = []
        self._results: list[_Result] = []
        self._by_name: dict[str, list[int]] = defaultdict(list)  # positions in `_results`, by id and by file name
        self._used: set[int] = set()

    def add_tables(self, reading: Reading, tables: list[tuple[int, dict[str, Any]]]) -> None:
        self._files.append((reading, tables))

    def add_result(self, reading: Reading, data: dict[str, Any]) -> None:
        key = _RESULT_KEY.fullmatch(str(data.get("_key")))
        for name in (str(data["_id"]), _file_name(reading.file)):
            self._by_name[name].append(len(self._results))
        self._results.append(_Result(reading, key[1] if key else "", data))

    def read(self) -> None:
        for reading, tables in self._files:
            whole = [(line, self._with_results(reading, line, table)) for line, table in tables]
            foundry.read(reading, [(line, table) for line, table in whole if table])
        if unused := [result for position, result in enumerate(self._results) if position not in self._used]:
            message = (
                f"Skipped {counted(len(unused), 'Foundry result')}, from here on, whose table is not in this import."
            )
            unused[0].reading.note(0, message, "Import the pack's files all together.")

    def _with_results(self, reading: Reading, line: int, table: dict[str, Any]) -> dict[str, Any]:
        """A table with the results that it only names. Empty if none of them is here."""
        names = table["results"]
        if not names or not all(isinstance(name, str) and self._is_a_name(name, table) for name in names):
            return table
        found = [result for name in names if (result := self._take(name, str(table.get("_id"))))]
        if len(found) < len(names):
            title, missing = clip(str(table.get("name"))), len(names) - len(found)
            what = f"'{title}' lacks {missing} of its results: they" if found else f"Skipped '{title}': its results"
            reading.note(line, f"{what} are in files of their own.", "Import the pack's files all together.")
        return table | {"results": found} if found else {}

    def _is_a_name(self, text: str, table: dict[str, Any]) -> bool:
        is_an_id = bool(_ID.fullmatch(text)) and ("_id" in table or not text[1:].islower())
        return is_an_id or text in self._by_name or text.endswith((".json", ".yaml", ".yml"))

    def _take(self, name: str, table_id: str) -> dict[str, Any]:
        """A copy of a table keeps its results' ids, so a result that names another table is not this one's."""
        for position in self._by_name.get(_file_name(name), ()):
            if self._results[position].table_id in (table_id, ""):
                self._used.add(position)
                return self._results[position].data
        return {}


def _file_name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]
