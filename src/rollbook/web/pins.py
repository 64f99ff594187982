"""The tables and generators that are big buttons on the Roll screen."""

from collections.abc import Iterable

from flask import current_app

from rollbook import games
from rollbook.errors import refusal
from rollbook.library.finder import GIVEN
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.user_files import guests, pins
from rollbook.user_files.change import changing

MAX_PINS = 24
_MOST_FEATURED = 6


def _usual() -> dict[str, str]:
    return {entry_id: name for game in games.load_all() for entry_id, name in game.big_buttons.items()}


def _featured(library: Library, sources: Iterable[Source]) -> list[str]:
    """The first few entries of some files, generators first."""
    listings = (listing for source in sources for listing in library.names.listings_in(source))
    shown = sorted(
        (listing for listing in listings if not listing.head["helper"]),
        key=lambda listing: listing.head["type"] == "table",
    )
    return list(dict.fromkeys(listing.base.id for listing in shown))[:_MOST_FEATURED]


def _own(library: Library) -> list[str]:
    """Those that the user chose. Until they choose, a site's own packs, or else the games' own buttons."""
    if (chosen := pins.read()) is not None:
        return chosen
    published = (source for source in library.sources if source.tier == GIVEN and source.record.is_published)
    return _featured(library, published) or list(_usual())


def _of_the_link(library: Library) -> list[str]:
    """While a link is open its pack comes first. These are never stored."""
    if not current_app.config.get("VISITOR"):
        return []
    name = guests.linked_names()[0]
    featured = _featured(library, (source for source in library.sources if source.pack == name))
    return [entry_id for entry_id in featured if entry_id not in current_app.config["UNPINNED_OF_THE_LINK"]]


def pinned(library: Library) -> dict[str, str]:
    """The words on each button, by the id that it rolls. A pin whose table has gone waits unseen for it to come back."""
    listings = {entry_id: library.names.get(entry_id) for entry_id in (*_of_the_link(library), *_own(library))}
    return {
        entry_id: _usual().get(entry_id) or listing.head["title"] for entry_id, listing in listings.items() if listing
    }


def set_pinned(library: Library, entry_id: str, is_pinned: bool) -> None:
    entry_id = library.find(entry_id).id
    if not is_pinned and entry_id in _of_the_link(library):
        current_app.config["UNPINNED_OF_THE_LINK"].add(entry_id)
        if entry_id not in _own(library):
            return
    with changing() as change:
        others = [other for other in _own(library) if library.names.get(other) is not library.names.get(entry_id)]
        if is_pinned and sum(bool(library.names.get(other)) for other in others) >= MAX_PINS:
            raise refusal(f"That is over the limit of {MAX_PINS} big buttons.", "Unpin one first.")
        pins.save(change, [*others, entry_id] if is_pinned else others)
