"""The tables and generators that are big buttons on the Roll screen."""

import json
from contextlib import suppress

from flask import current_app

from rollbook import disk, games
from rollbook.errors import RollbookError, refusal
from rollbook.library.finder import GIVEN
from rollbook.library.library import Library
from rollbook.web_support import user_files

MAX_PINS = 24
_MOST_FEATURED = 6
_FORMAT = 1


def _path() -> str:
    return disk.home("pins.json")


def _usual() -> dict[str, str]:
    return {entry_id: name for game in games.load_all() for entry_id, name in game.big_buttons.items()}


def _featured(library: Library) -> list[str]:
    """The first few entries of a published or linked pack, generators first."""
    given = [
        listing for source in library.sources if source.tier == GIVEN for listing in library.names.listings_in(source)
    ]
    shown = sorted(
        (listing for listing in given if not listing.head["helper"]),
        key=lambda listing: listing.head["type"] == "table",
    )
    return list(dict.fromkeys(listing.base.id for listing in shown))[:_MOST_FEATURED]


def _ids(library: Library) -> list[str]:
    if current_app.config.get("VISITOR"):
        return _featured(library)
    with suppress(RollbookError, ValueError, KeyError, TypeError):  # with no file, or a spoilt one, the games' own
        return list(map(str, json.loads(disk.read_bytes(_path()))["pins"]))
    return _featured(library) or list(_usual())


def pinned(library: Library) -> dict[str, str]:
    """The words on each button, by the id that it rolls. A pin whose table has gone waits unseen for it to come back."""
    listings = {entry_id: library.names.get(entry_id) for entry_id in _ids(library)}
    return {
        entry_id: _usual().get(entry_id) or listing.head["title"] for entry_id, listing in listings.items() if listing
    }


def set_pinned(library: Library, entry_id: str, is_pinned: bool) -> None:
    entry_id = library.find(entry_id).id
    with user_files.WRITING:
        ids = [other for other in _ids(library) if other != entry_id]
        if is_pinned and len(pinned(library)) >= MAX_PINS:
            raise refusal(f"That is over the limit of {MAX_PINS} big buttons.", "Unpin one first.")
        data = {"format": _FORMAT, "pins": [*ids, entry_id] if is_pinned else ids}
        disk.save(_path(), json.dumps(data).encode(), overwrite=True)
