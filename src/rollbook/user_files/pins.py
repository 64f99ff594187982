"""The ids of the tables that the user has pinned, as they are stored."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import RollbookError
from rollbook.user_files.change import Change
from rollbook.user_files.references import Renames

FILE_NAME = "pins.json"
_FORMAT = 1


class Pins(NamedTuple):
    chosen: Sequence[str]
    hidden: Sequence[str] = ()  # those of a site's or a link's own buttons that the user has taken away


def read() -> Pins | None:
    """None if nothing was ever pinned or unpinned."""
    with suppress(RollbookError):
        return parse(disk.read_bytes(disk.home(FILE_NAME)))
    return None


def parse(data: bytes) -> Pins | None:
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        stored = json.loads(data)
        return Pins([*map(str, stored["pins"])], [*map(str, stored.get("hidden", ()))])
    return None


def save(change: Change, pins: Pins) -> None:
    stored = {"format": _FORMAT, "pins": list(dict.fromkeys(pins.chosen))}
    if pins.hidden:
        stored["hidden"] = list(dict.fromkeys(pins.hidden))
    change.write(disk.home(FILE_NAME), json.dumps(stored).encode())


def renamed(ids: Sequence[str], renames: Renames) -> list[str]:
    """The ids, with some of their packs under new names."""
    found = []
    for entry_id in ids:
        pack, _, name = entry_id.partition("/")
        has_moved = pack in renames and name in renames[pack].tables
        found.append(f"{renames[pack].name}/{name}" if has_moved else entry_id)
    return found
