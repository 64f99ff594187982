"""Misspelt row tags and choices, which would otherwise never match and never say so."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollbook.errors import clip, did_you_mean
from rollbook.language import english
from rollbook.language.conditions import comparable
from rollbook.language.values import whole_number
from rollbook.library.assemble import Fault
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach

if TYPE_CHECKING:
    from rollbook.library.library import Library


def misspellings(library: Library, reach: Reach) -> Iterator[Fault]:
    for listing in reach.edges:
        for part in listing.parts:
            for at, message, hint in (*_row_tags(library, reach, part), *_choices(library, reach, part)):
                yield Fault(part, part.source.problem(at, message, hint))


Finding = tuple[tuple[int, int], str, str]


def _row_tags(library: Library, reach: Reach, part: Listing) -> Iterator[Finding]:
    pack, index = part.source.pack, part.body["tag_index"]
    for name, places in index["chooses"].items():
        target = library.names.get(name, pack)
        if library.input(name, pack) or (target.head["type"] != "table" if target else name in reach.bound):
            for line, column in places:
                yield (line, column), f"'{name}' is not a table, so it has no rows to choose from.", "Name a table."
    known: dict[str, set[str]] = {}
    for name, tag, line, column in index["wanted_tags"]:
        target = library.names.get(name, pack)
        if not target or target.head["type"] != "table":
            continue
        if name not in known:
            known[name] = {known_tag for row in library.entry_of(target).rows for known_tag in row.tags}
        if tag not in known[name]:
            hint = did_you_mean(tag, known[name], "Give a row that tag.")
            if tag in reach.bound or library.input(tag, pack):
                hint = f"For whatever '{tag}' stands for, put it in brackets of its own: <{name} with <{tag}>>."
            yield (line, column), f"No row of '{target.id}' is tagged '{clip(tag)}'.", hint
    for tag, line, column in index["unwanted_tags"]:
        if not library.has_row_tag(tag):
            near = {
                known_tag for listing in reach.edges for row in library.entry_of(listing).rows for known_tag in row.tags
            }
            yield (
                (line, column),
                f"No row of any table is tagged '{clip(tag)}'.",
                did_you_mean(tag, near, "Check its spelling."),
            )


def _choices(library: Library, reach: Reach, part: Listing) -> Iterator[Finding]:
    pack = part.source.pack
    for name, word, line, column in part.body["tag_index"]["compared"]:
        asked = library.input(name, pack)
        if not asked or name in reach.bound or word in reach.bound or library.input(word, pack):
            continue
        if asked.choices and word not in map(comparable, asked.choices):
            hint = did_you_mean(word, asked.choices, f"It is {clip(english.listed(asked.choices, 'or'), 300)}.")
            yield (line, column), f"'{name}' is never '{clip(word)}'.", hint
        elif asked.is_number and whole_number(word) is None:
            yield (line, column), f"'{name}' is a number, so it is never '{clip(word)}'.", "Compare it with a number."
