"""Whose rows a page prints. A saved game, a note or a user's file keeps a row's words and not its pack."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from rollbook.language import english, styles
from rollbook.language.model import Row
from rollbook.language.parts import walk
from rollbook.language.values import RowValue
from rollbook.library.library import Library
from rollbook.library.listing import Listing

_WORDS_THAT_TELL = 4  # a shorter column, such as a region, is shared by many rows


def packs_quoted(library: Library, tables: Iterable[Listing], page: object, *own_packs: str) -> list[str]:
    """A page's own packs, and the others that have a row of these tables, or of any they reach, in a `page`'s data."""
    printed = cache(lambda: _folded(" ".join(_texts_in(page))))
    packs = list(own_packs)
    for listing in library.reached(list(tables)):
        if any(part.source.pack not in packs for part in listing.parts):
            for row in library.entry_of(listing).rows:
                if row.origin.pack not in packs and any(words in printed() for words in _telling_words(row)):
                    packs.append(row.origin.pack)
    return packs


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from _texts_in(item)


def _folded(text: str) -> str:
    """Only its words, with a space at each side of every one."""
    letters = (letter if letter.isalnum() else " " for letter in styles.plain(text).casefold())
    return f" {' '.join(''.join(letters).split())} "


def _stretches(text: Row) -> list[str]:
    return [part.strip() for part in walk(text.parts()) if isinstance(part, str) and _folded(part).strip()]


def _telling_words(row: Row) -> Iterator[str]:
    """The stretches of a row between its tags, in each form that a tag may give them. Any one shows that it came up."""
    own = _stretches(row)
    long = [each for text in row.texts() for each in _stretches(text) if len(each.split()) >= _WORDS_THAT_TELL]
    for stretch in long if set(own) & set(long) else [*own, *long]:
        value = RowValue(english.split_article(stretch)[1] or stretch)
        yield from (_folded(value.step(form).text) for form in ("text", *english.INFLECTIONS))
    if row.plural:
        yield _folded(row.plural)
