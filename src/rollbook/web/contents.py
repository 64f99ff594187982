"""A notebook's list of contents, for the screens that only ask whether something is in it.

A roll or a move should not wait for thousands of notes to be read. So the list is cached, and is made again when
Rollbook changes the notebook, when a file comes or goes at the top of its folder, and when its own screens read it.
"""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property

from rollbook import disk
from rollbook.errors import RollbookError
from rollbook.notebook import names, writing
from rollbook.notebook.journal import Journal
from rollbook.notebook.notebook import Notebook, reading
from rollbook.notebook.shelf import Place
from rollbook.notebook.views import Mention, stamp
from rollbook.rolling.records import Record


class Contents:
    """`names` and `paths` are by the notes' ids."""

    def __init__(self, place: Place, note_names: Mapping[str, str], paths: Mapping[str, str]) -> None:
        self.place, self.names, self.paths = place, note_names, paths

    def kept_as(self, record: Record, key: str) -> Mention | None:
        """The note of a result that has been kept, or that is only a thing which was known already."""
        for note_id in (record.stands_for, writing.id_when_kept(key, record.id)):
            if note_id in self.names:
                return Mention(note_id, self.names[note_id])
        return None

    def names_taken(self, records: Sequence[Record]) -> list[str]:
        return [record.own_name for record in records if record.own_name and names.key(record.own_name) in self._keys]

    @cached_property
    def _keys(self) -> set[str]:
        return set(map(names.key, self.names.values()))


def revision(place: Place) -> str:
    """It changes with each of Rollbook's steps, and when a file comes or goes at the top of the folder."""
    listed = [place.folder]
    for folder in (place.folder, Journal(place).folder):
        with suppress(OSError):
            listed += sorted(name for name in os.listdir(folder) if name != "lock")
    return stamp("\n".join(listed))


def of(place: Place) -> Contents:
    """A notebook that cannot be read has none, so that it stops no roll and no game."""
    now = revision(place)
    with suppress(RollbookError, ValueError, TypeError):
        then, note_names, paths = json.loads(disk.read_bytes(_cached_at(place)))
        if then == now:
            return Contents(place, dict(note_names), dict(paths))
    try:
        return noted(reading(place), now)
    except RollbookError:
        return Contents(place, {}, {})


def noted(notebook: Notebook, revision_before_reading: str) -> Contents:
    notes = {notebook.id_of(note): note for note in notebook.in_order()}
    note_names = {note_id: notebook.name_of(note) for note_id, note in notes.items()}
    paths = {note_id: note.path for note_id, note in notes.items()}
    data, path = json.dumps([revision_before_reading, note_names, paths]).encode(), _cached_at(notebook.place)
    with suppress(OSError, RollbookError):
        is_stored = os.path.exists(path)
        if (disk.read_bytes(path) != data) if is_stored else notes:
            disk.replace(path, data, durable=False)
    return Contents(notebook.place, note_names, paths)


def _cached_at(place: Place) -> str:
    return disk.home("cache", "contents", f"{place.name}.json")
