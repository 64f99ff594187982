"""What a note's front matter says of how it was rolled.

`rollbook-rolls` has an entry for each field that was rolled, with `;` between them: the field's name (`*` for the
result's own words), its checksum, and its tape. The checksum is of the field's Markdown without its links, and then
come the ids that those led to. A field that no longer fits it has been typed by hand, here or in another editor.
"""

import re
from binascii import crc32
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import quote, unquote

from rollbook.notebook import markup
from rollbook.notebook.editing import Properties
from rollbook.notebook.note import Note
from rollbook.rolling import tape as tapes
from rollbook.rolling.records import TEXT, Recipe, key_of

ROLLS, WITH, WITHOUT, SET, ON, PLUS = (f"rollbook-{name}" for name in ("rolls", "with", "without", "set", "on", "plus"))
BY_HAND = "typed"  # in place of a checksum
EMPTY = "00000000"  # the checksum of a field that says nothing, which is given no line


class Roll(NamedTuple):
    """How one field was rolled."""

    name: str
    checksum: str
    links: Sequence[str]
    tape: tuple[str, ...]


def checksum(items: Iterable[str]) -> str:
    text = "\n".join(markup.with_links_changed(item, lambda link: "[[]]") for item in items)
    return f"{crc32(' '.join(text.split()).encode(errors='replace')):08x}"


def rolls_of(note: Note) -> dict[str, Roll]:
    """By the key of each field."""
    rolls = {}
    for entry in note.front.text(ROLLS).split(";"):
        if len(words := entry.split()) >= 2:
            name, (summed, *links) = TEXT if words[0] == "*" else unquote(words[0]), words[1].split(",")
            rolls[key_of(name)] = Roll(name, summed, links, tuple(words[2:]))
    return rolls


def things_on_tapes(note: Note, kind: str) -> set[str]:
    """The ids of the things that its fields made, or those that they met as known ones."""
    return set(tapes.values_on(note.front.text(ROLLS).replace(";", " ").split(), kind))


def written(rolls: Iterable[Roll]) -> str:
    entries = ((quote(roll.name) or "*", ",".join((roll.checksum, *roll.links)), *roll.tape) for roll in rolls)
    return "; ".join(map(" ".join, entries))


def recipe_of(note: Note) -> Recipe:
    def number(name: str) -> int | None:
        return int(note.front.text(name)) if re.fullmatch(r"-?[0-9]{1,15}", note.front.text(name)) else None

    given = {name: text for name, _, text in (pair.partition("=") for pair in note.front.texts(SET))}
    return Recipe(note.front.texts(WITH), note.front.texts(WITHOUT), given, number(ON), number(PLUS) or 0)


def properties_of(recipe: Recipe) -> Properties:
    """All of a recipe's properties. Those that it does not use are empty."""
    return {
        WITH: list(recipe.with_tags) or "",
        WITHOUT: list(recipe.without_tags) or "",
        SET: [f"{name}={text}" for name, text in recipe.given.items()] or "",
        ON: "" if recipe.on is None else str(recipe.on),
        PLUS: str(recipe.plus or ""),
    }
