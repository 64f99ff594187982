"""What notes were rolled from, when packs get other names."""

import os
import re
from collections.abc import Callable, Mapping
from functools import cache, partial

from rollbook.errors import Problem, RollbookError, warn
from rollbook.language.tag_words import slug
from rollbook.notebook import editing, folder, shelf
from rollbook.notebook.journal import Journal
from rollbook.notebook.note import FROM, Note
from rollbook.notebook.shelf import Place
from rollbook.user_files.change import Change

NewNames = Mapping[str, str]  # of packs, or the ids of single tables and generators, by their old ones
_PACK = re.compile(r"(?<![\w/-])[\w-]++(?=/\w)")


def renamed(source: str, new_names: NewNames) -> str:
    """An id, or a text with tags, with some packs under their new names."""
    if "/" in source and source in new_names:
        return new_names[source]
    if "<" not in source:
        pack, slash, name = source.partition("/")
        return f"{new_names[pack]}/{name}" if slash and pack in new_names else source

    def in_a_tag(found: re.Match[str]) -> str:
        before = source[: found.start()]
        return new_names.get(slug(found[0]), found[0]) if before.count("<") > before.count(">") else found[0]

    return _PACK.sub(in_a_tag, source)


def with_new_source(data: bytes, new_names: NewNames) -> bytes:
    """A note in which no other line has changed."""
    if all(old == new for old, new in new_names.items()):
        return data
    return _with_source(data, lambda source: renamed(source, new_names))


def are_the_same(one: bytes, other: bytes) -> bool:
    """Whether two notes differ at most in what their pack is called."""
    without_packs = partial(_PACK.sub, "pack")
    return one == other or _with_source(one, without_packs) == _with_source(other, without_packs)


def _with_source(data: bytes, changed: Callable[[str], str]) -> bytes:
    note = Note("note.md", data)
    try:
        return editing.with_properties(note, {FROM: changed(note.source)}).data if note.source else data
    except RollbookError:  # its properties are all on one line, say
        return data


def follow(change: Change, old_name: str, name: str) -> list[str]:
    """Have every notebook follow a pack, or one id, to its new name. Gives the names of those that had notes from it."""
    return [place.name for place in shelf.places() if _follow_in(change, place, {old_name: name})]


def _follow_in(change: Change, place: Place, new_names: NewNames) -> bool:
    """This is no step of its own, since undoing it would not rename the pack. The earlier steps follow the pack too."""
    journal = Journal(place)
    if not (place.is_elsewhere or os.path.isdir(place.folder) or os.path.isdir(journal.folder)):
        return False
    followed = cache(lambda data: with_new_source(data, new_names))
    with journal.writing():
        try:
            notes = folder.read(place).values()
        except RollbookError as error:
            message = f"Any notes from this pack in '{place.name}' keep its old name. {error.problems[0].message}"
            warn(Problem("", 0, 0, message, f"To reroll them, put the new name in their '{FROM}'."))
            return False
        changed = [note for note in notes if note.source and followed(note.data) != note.data]
        for note in changed:
            change.write(os.path.join(place.folder, note.path), followed(note.data))
        for path, data in journal.steps_with(followed):
            change.write(path, data)
    return bool(changed)
