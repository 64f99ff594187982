"""The ids of the tables that the user has pinned, as they are stored."""

import json
from collections.abc import Sequence
from contextlib import suppress

from rollbook import disk
from rollbook.errors import RollbookError
from rollbook.user_files.change import Change
from rollbook.user_files.references import Renames

FILE_NAME = "pins.json"
_FORMAT = 1


def read() -> list[str] | None:
    """None if nothing was ever pinned or unpinned."""
    with suppress(RollbookError):
        return parse(disk.read_bytes(disk.home(FILE_NAME)))
    return None


def parse(data: bytes) -> list[str] | None:
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        return [str(entry_id) for entry_id in json.loads(data)["pins"]]
    return None


def save(change: Change, ids: Sequence[str]) -> None:
    change.write(disk.home(FILE_NAME), json.dumps({"format": _FORMAT, "pins": list(dict.fromkeys(ids))}).encode())


def renamed(ids: Sequence[str], renames: Renames) -> list[str]:
    """The ids, with some of their packs under new names."""
    found = []
    for entry_id in ids:
        pack, _, name = entry_id.partition("/")
        has_moved = pack in renames and name in renames[pack].tables
        found.append(f"{renames[pack].name}/{name}" if has_moved else entry_id)
    return found
