"""Which pictures a pack can show, when tags may make a picture's name, as in ![flag](<colour>.png)."""

import os
import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from glob import escape
from typing import NamedTuple
from urllib.parse import unquote

from rollbook.language import english, outline, styles, tags
from rollbook.language.parts import Parts, ref_said_by, sums_in, walk
from rollbook.library.compiled import Body, Head
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach
from rollbook.library.source import Source
from rollbook.pictures.kinds import is_picture

_A_NUMBER = re.compile(r"-?\d{1,4}")


class _Words(NamedTuple):
    """All that some tags can say, in pieces."""

    pieces: set[str]
    has_numbers: bool

    def can_spell(self, text: str) -> bool:
        reached = {0}
        for end in range(1, len(text) + 1):
            if any(self._is_a_piece(text[start:end]) for start in reached):
                reached.add(end)
        return len(text) in reached

    def _is_a_piece(self, text: str) -> bool:
        return text in self.pieces or (self.has_numbers and bool(_A_NUMBER.fullmatch(text)))


def may_show(source: Source, picture: str) -> bool:
    """Whether a file has a picture of this name, or with tags that could make it."""
    if picture in covers_of(source):
        return True
    for number in range(len(source.index["names"])):
        head, body = source.head(number), source.body(number)
        if any(posixpath.normpath(name) == picture for name, _, _ in body["pictures"]):
            return True
        if any(_fits(parts, picture) for parts in _rolled_names(head, body)):
            return True
    return False


def covers_of(source: Source) -> dict[str, str]:
    """The pictures that a file names at its top, for covers and card backs, each with its key."""
    return {posixpath.normpath(name): key for key, (name, _, _) in source.index["design"].get("pictures", {}).items()}


def shown_by(library: Library, listing: Listing) -> list[str]:
    """The pictures of a table or document, by their paths from the folder of its file."""
    found = [posixpath.normpath(name) for name, _, _ in listing.body["pictures"]]
    for parts in _rolled_names(listing.head, listing.body):
        words = _words_of(library, listing, parts)
        lying_there = _pictures_in(os.path.dirname(os.path.abspath(listing.source.path)), "", words)
        found += [name for name in lying_there if _fits(parts, name) and words.can_spell(name.casefold())]
    return list(dict.fromkeys(found))


def _rolled_names(head: Head, body: Body) -> list[Parts]:
    if head["type"] != "document":
        return []
    names = (name.strip() for _, name in outline.PICTURE.findall(body["rows"][1][0]))
    return [tags.parse(name).parts for name in names if "<" in name]


def _fits(parts: Parts, picture: str) -> bool:
    pattern = "".join(escape(_as_a_name(part)) if isinstance(part, str) else "*" for part in parts)
    return fnmatchcase(picture.casefold(), pattern.removeprefix("./"))


def _as_a_name(text: str) -> str:
    return unquote(styles.plain(text)).casefold()


def _words_of(library: Library, document: Listing, parts: Parts) -> _Words:
    """A table's name stands for all that the table reaches, and a remembered name for all that the document does."""
    pack, of_the_document = document.source.pack, Reach(library.names, [document])
    refs = list(filter(None, map(ref_said_by, walk(parts))))
    roots = [table for ref in refs if (table := library.names.get(ref.name, pack))]
    reach = of_the_document if any(ref.name in of_the_document.bound for ref in refs) else Reach(library.names, roots)
    texts = [parts, *(text for listing in reach.edges for text in _texts_of(library, listing))]
    inputs = [*reach.inputs.values(), *filter(None, (library.input(ref.name, pack) for ref in refs))]
    said = [part for text in texts for part in walk(text)]
    pieces = {_as_a_name(part) for part in said if isinstance(part, str)}
    pieces |= {_as_a_name(word) for asked in inputs for word in (*asked.choices, asked.default or "")}
    pieces |= {piece.strip().removeprefix("./") for piece in pieces} | {" ", "a ", "an ", "the "}
    pieces |= {english.split_article(piece)[1] for piece in pieces}
    for form in {step for ref in map(ref_said_by, said) if ref for step in ref.steps} & set(english.INFLECTIONS):
        pieces |= {english.inflected(form, piece) for piece in pieces if piece.strip()}
    has_dice = any(map(sums_in, said))
    return _Words(pieces, has_dice or any(asked.highest is not None for asked in inputs))


def _texts_of(library: Library, listing: Listing) -> Iterator[Parts]:
    for row in library.entry_of(listing).rows:
        yield from (text.parts() for text in row.texts())


def _pictures_in(root: str, folder: str, words: _Words) -> Iterator[str]:
    """Only folders that the words mention are looked in, since the root may be all of someone's documents."""
    for entry in sorted(os.scandir(os.path.join(root, folder)), key=lambda entry: entry.name):
        if entry.name.startswith("."):
            continue
        if entry.is_dir(follow_symlinks=False):
            name = entry.name.casefold()
            if words.can_spell(name) or any(f"{name}/" in piece for piece in words.pieces):
                yield from _pictures_in(root, f"{folder}{entry.name}/", words)
        elif is_picture(entry.name):
            yield folder + entry.name
