"""Which tables a user means by a list of ids, pack names and files."""

import os
from collections.abc import Collection, Sequence

from rollbook.errors import Problem, raise_errors, refusal, warn
from rollbook.language.tag_words import slug
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.source import Source


def is_path(word: str) -> bool:
    """A folder counts only if it holds YAML, so that an unrelated one does not hide a table of its name."""
    return (
        finder.is_yaml(word)
        or (os.path.isfile(word) and "." in word)
        or (os.path.isdir(word) and any(finder.files_of(word)))
    )


def library_for(words: Sequence[str], packs: Sequence[str] = ()) -> Library:
    return Library([*packs, *filter(is_path, words)])


def files_named(library: Library, word: str) -> Sequence[Source] | None:
    """Those of the path or the pack that a word means. None if it means one table."""
    if is_path(word):
        return library.sources_at([word])
    sources = [source for source in library.sources if source.pack == slug(word.removesuffix("/"))]
    namesake = library.names.get(slug(word))
    return None if not sources or (namesake and not namesake.is_a_last_resort) else sources


def select(library: Library, words: Sequence[str], given: Collection[str] = ()) -> list[Listing]:
    """The listings named, refused if any of them reaches something broken."""
    if not words:
        raise refusal("Nothing was named.", "Name a table, a pack, or a pack's file.")
    chosen: list[Listing] = []
    named: list[Listing] = []
    for word in words:
        sources = files_named(library, word)
        if sources is None:
            chosen.append(library.find(word))
            if (pack := slug(word)) != chosen[-1].source.pack and any(each.pack == pack for each in library.sources):
                warn(Problem("", 0, 0, f"'{word}' is taken as '{chosen[-1].id}'.", f"For the pack, write '{word}/'."))
            continue
        raise_errors(problem for source in sources for problem in source.file_problems)
        found = [listing for source in sources for listing in library.names.listings_in(source)]
        if not found:
            raise refusal("There are no tables in this.", "Name a table, a pack, or a pack's file.", word)
        chosen += [listing.base for listing in found]
        named += found
    chosen = list(dict.fromkeys(chosen))
    library.require_sound(chosen, given)
    library.require_not_left_out(named)
    return chosen
