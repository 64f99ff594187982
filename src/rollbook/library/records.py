"""What Rollbook remembers of each of the user's packs, beside its files: when it came, and whether it is switched on."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import refusal

FILE_NAME = "packs.json"
_FORMAT = 1
NEWEST = 2**62


class Record(NamedTuple):
    arrived: int  # of two packs that have a name, the one that arrived first keeps it
    number: int = NEWEST  # no other pack has it, and it outlasts a rename
    is_on: bool = True
    uses: Sequence[str] = ()  # packs that came with this one, in which its tags look before any other homebrew

    @property
    def is_published(self) -> bool:
        """Whether it is a site's own pack. Those count as having arrived before time began."""
        return self.arrived < 0


UNNOTED = Record(NEWEST)  # of a pack that was put in the folder by hand, until Rollbook next changes that folder


def read() -> dict[str, Record]:
    """By the name of the pack."""
    path = disk.home(FILE_NAME)
    return parse(disk.read_bytes(path), path) if os.path.exists(path) else {}


def parse(data: bytes, path: str) -> dict[str, Record]:
    try:
        stored = json.loads(data)
        if stored["format"] > _FORMAT:
            raise refusal("This list of packs was saved by a newer Rollbook.", "Upgrade Rollbook.", path)
        return {
            name: Record(int(pack["arrived"]), int(pack["number"]), bool(pack["on"]), [*map(str, pack["uses"])])
            for name, pack in stored["packs"].items()
        }
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        hint = "Without this file no pack is lost, but all are switched on."
        raise refusal("This list of packs is damaged.", hint, path) from None


def as_bytes(records: Mapping[str, Record]) -> bytes:
    packs = {
        name: {"arrived": record.arrived, "number": record.number, "on": record.is_on, "uses": list(record.uses)}
        for name, record in records.items()
    }
    return json.dumps({"format": _FORMAT, "packs": packs}, indent=1).encode()
