"""Choosing a site's id. The same packs give the same id on any machine, so nothing has to be carried to a new one."""

import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from rollbook.errors import clip, refusal
from rollbook.library.library import Credit
from rollbook.site import record
from rollbook.site.record import Identity

_ID = re.compile(r"[\w.-]{1,100}")


def choose(packs: Mapping[str, Credit], given: str | None, output: Path) -> Identity:
    """`packs` are by name, in their order. A site that is published over itself keeps its id."""
    first = next(iter(packs), "")
    if given is not None:
        if not _ID.fullmatch(given):
            raise refusal(f"'{clip(given)}' cannot be a site's id.", "Use up to 100 letters, digits and hyphens.")
        return Identity(given, first)
    earlier = record.at(output)
    if earlier and earlier.identity.pack in (first, *packs):
        return earlier.identity
    if not packs:
        return Identity("rollbook", "")
    # Strangers may give their packs one name. A title changes more often than an author, so it is the last resort.
    marks = [first, *(sorted(packs[first].authors) or [packs[first].title])]
    checksum = sha256("\n".join(marks).encode(errors="replace")).hexdigest()
    return Identity(f"{first[:60]}-{checksum[:8]}", first)
