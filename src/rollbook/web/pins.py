"""The tables and generators that are big buttons on the Roll screen."""

from collections.abc import Iterable, Sequence

from rollbook import games
from rollbook.errors import refusal
from rollbook.library import finder
from rollbook.library.finder import GIVEN, LAST_RESORT
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.user_files import guests, pins
from rollbook.user_files.change import changing
from rollbook.user_files.pins import Pins

MAX_PINS = 24
_MOST_FEATURED = 6
_EVERYDAY_BUTTONS = ("person", "tavern", "shop", "town", "dungeon", "region", "oracle", "weather")


def _usual() -> dict[str, str]:
    everyday = {f"{LAST_RESORT}/{name}": name.capitalize() for name in _EVERYDAY_BUTTONS}
    return everyday | {entry_id: name for game in games.load_all() for entry_id, name in game.big_buttons.items()}


def _featured(library: Library, sources: Iterable[Source]) -> list[str]:
    """The first few entries of some files, generators first."""
    listings = (listing for source in sources for listing in library.names.listings_in(source))
    shown = sorted(
        (listing for listing in listings if not listing.head["helper"]),
        key=lambda listing: listing.head["type"] == "table",
    )
    return list(dict.fromkeys(listing.base.id for listing in shown))[:_MOST_FEATURED]


def _offered(library: Library) -> list[str]:
    """Those of an open link's pack, or else of a site's own. They are never stored, so they follow the site's updates."""
    if linked := guests.linked_names():
        return _featured(library, (source for source in library.sources if source.pack == linked[0]))
    return _featured(library, (source for source in library.sources if source.tier == GIVEN))


def _own() -> Pins:
    """Until the user chooses, they have the usual buttons, unless a site has packs of its own."""
    has_published = any(record.is_published for record in finder.guests.values())
    return pins.read() or Pins([] if has_published else list(_usual()))


def pinned(library: Library) -> dict[str, str]:
    """The words on each button, by the id that it rolls. A pin whose table has gone waits unseen for it to come back."""
    own = _own()
    offered = [entry_id for entry_id in _offered(library) if entry_id not in own.hidden]
    listings = {entry_id: library.names.get(entry_id) for entry_id in (*offered, *own.chosen)}
    return {
        entry_id: _usual().get(entry_id) or listing.head["title"] for entry_id, listing in listings.items() if listing
    }


def set_pinned(library: Library, entry_id: str, is_pinned: bool) -> None:
    listing = library.find(entry_id)
    with changing() as change:
        own = _own()
        chosen = [other for other in own.chosen if library.names.get(other) is not listing]
        hidden = [other for other in own.hidden if other != listing.id]
        if is_pinned and len(pinned(library)) >= MAX_PINS:
            raise refusal(f"That is over the limit of {MAX_PINS} big buttons.", "Unpin one first.")
        if is_pinned:
            chosen.append(listing.id)
        elif listing.id in _offered(library):
            hidden.append(listing.id)
        pins.save(change, Pins(chosen, hidden))


def of_open_link(library: Library) -> list[str]:
    """The ids of the buttons that an open link has brought."""
    return [entry_id for entry_id in _offered(library) if entry_id not in _own().hidden]


def put_first(entry_ids: Sequence[str]) -> None:
    with changing() as change:
        own = _own()
        pins.save(change, own._replace(chosen=[*entry_ids, *own.chosen]))
