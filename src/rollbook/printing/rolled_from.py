"""What paper takes from the tables that some notes or results were rolled from: a kind, a look and the packs to credit."""

import re
from collections import Counter
from collections.abc import Sequence

from rollbook.language import english
from rollbook.language.model import Generator
from rollbook.library.library import Library
from rollbook.printing.handout import DEFAULT_LOOK
from rollbook.printing.quoted import packs_quoted

_ENTRY_ID = re.compile(r"([\w-]+)/[\w/-]+")


def kind_of(library: Library, source: str) -> str:
    """What a note was rolled from, such as "Town", even if its pack is gone. A text with tags has no such name."""
    if not _ENTRY_ID.fullmatch(source):
        return ""
    listing = library.names.get(source)
    return str(listing.head["title"]) if listing else english.label(source.rpartition("/")[2])


def _pack_of(source: str) -> str:
    found = _ENTRY_ID.fullmatch(source)
    return found[1] if found else ""


def packs_of(library: Library, sources: Sequence[str], words: Sequence[str]) -> list[str]:
    """The packs that the notes were rolled from, and the others whose rows they quote."""
    own = [pack for pack, _ in Counter(filter(None, map(_pack_of, sources))).most_common()]
    listings = [listing for source in dict.fromkeys(sources) if (listing := library.names.get(source))]
    return packs_quoted(library, listings, words, *own)


def look_of(library: Library, sources: Sequence[str]) -> str:
    """That of the packs which most of the notes came from. A handout by itself has its document's own."""
    listing = library.names.get(sources[0]) if len(sources) == 1 else None
    entry = library.entry_of(listing) if listing else None
    if isinstance(entry, Generator) and entry.paper and entry.paper.look:
        return entry.paper.look
    looks = Counter[str]()
    for pack, notes in Counter(filter(None, map(_pack_of, sources))).items():
        looks[library.look(pack) or DEFAULT_LOOK] += notes
    return looks.most_common(1)[0][0] if looks else DEFAULT_LOOK
