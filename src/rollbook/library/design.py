"""How a pack asks to be printed, gathered from all its files."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook.errors import Problem, RollbookError, clip, did_you_mean
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.source import Source

_BLANK = "blank-"  # as in `book: [rules, blank sheet]`


class Entry(NamedTuple):
    """A document or table of a book."""

    listing: Listing
    is_blank: bool = False


class Named(NamedTuple):
    """A picture, a table or a document, with where the pack names it."""

    name: str
    source: Source
    at: tuple[int, int]


class PackDesign(NamedTuple):
    pictures: Mapping[str, Named]  # by key: cover, back-cover and card-back
    cover_title: str
    book: Sequence[Named]
    colours: Mapping[str, str]
    fonts: Mapping[str, str]


def files_of(library: Library, pack: str) -> list[Source]:
    """A pack that is given by its path stands in for an installed one of its name."""
    found = [source for source in library.sources if source.pack == pack]
    return [source for source in found if source.tier == found[0].tier]


def design_of(library: Library, pack: str) -> PackDesign:
    """Where two of its files have one key, the first has its way."""
    found = PackDesign({}, "", (), {}, {})
    for source in reversed(files_of(library, pack)):
        if source.may_have("design"):
            given = source.index["design"]
            pictures = {
                key: Named(name, source, (line, at)) for key, (name, line, at) in given.get("pictures", {}).items()
            }
            found = PackDesign(
                {**found.pictures, **pictures},
                given.get("cover_title", found.cover_title),
                [Named(name, source, (line, at)) for name, line, at in given.get("book", ())] or found.book,
                {**found.colours, **given.get("colours", {})},
                {**found.fonts, **given.get("fonts", {})},
            )
    return found


def read_picture(picture: Named) -> bytes:
    from rollbook.pictures import pack_pictures

    try:
        return pack_pictures.read(picture.name, picture.source.path)
    except RollbookError as error:
        problem = error.problems[0]
        raise RollbookError([picture.source.problem(picture.at, problem.message, problem.hint)]) from None


def entries_of(library: Library, pack: str, book: Sequence[Named]) -> tuple[list[Entry], list[Problem]]:
    """What a pack's `book:` names, and the names that mean nothing."""
    entries, unknown = [], []
    for name, source, at in book:
        sheet = library.names.get(name.removeprefix(_BLANK), pack)
        if listing := library.names.get(name, pack):
            entries.append(Entry(listing.base))
        elif sheet and sheet.head["type"] == "document":
            entries.append(Entry(sheet, is_blank=True))
        else:
            own = [name for source in files_of(library, pack) for name in source.index["names"]]
            hint = did_you_mean(name, own, "Take it out of 'book:'.")
            unknown.append(
                source.problem(at, f"There is no document or table '{clip(name)}' to put in the book.", hint)
            )
    return entries, unknown
