"""A notebook's list of contents, for the screens that only ask whether something is in it.

A roll or a move should not wait for thousands of notes to be read. So the list is cached, and is made again when
Rollbook changes the notebook, when a file comes or goes at the top of its folder, and when its own screens read it.
"""

import json
import os
import time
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
from rollbook.rolling.records import TEXT, Record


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
        return [name for name in map(_chosen_name, records) if name and names.key(name) in self._keys]

    @cached_property
    def _keys(self) -> set[str]:
        return set(map(names.key, self.names.values()))


_COARSEST_CLOCK_NS = 2_000_000_000  # some disks would give two changes this close the same time
_in_memory: dict[Place, tuple[list[int], Contents]] = {}  # each with the times of what it was made from


def _chosen_name(record: Record) -> str:
    """Its own name, or that of a game's character or encounter. Any other result is only given one when it is kept."""
    is_a_games = not record.source and not record.part(TEXT)
    return record.name if is_a_games else record.own_name


def revision(place: Place) -> str:
    """It changes with each of Rollbook's steps, and when a file comes or goes at the top of the folder."""
    listed = [place.folder]
    for folder in (place.folder, Journal(place).folder):
        with suppress(OSError):
            listed += sorted(name for name in os.listdir(folder) if name != "lock")
    return stamp("\n".join(listed))


def of(place: Place) -> Contents:
    """A notebook that cannot be read has none, so that it stops no roll and no game."""
    times = [_time_of(path) for path in (place.folder, Journal(place).folder, _cached_at(place))]
    earlier_times, found = _in_memory.get(place, (None, None))
    if not found or times != earlier_times:
        found = _from_disk(place)
        if time.time_ns() - max(times) > _COARSEST_CLOCK_NS:
            _in_memory[place] = (times, found)
    return found


def _time_of(path: str) -> int:
    try:
        return os.stat(path).st_mtime_ns
    except OSError:
        return 0


def _from_disk(place: Place) -> Contents:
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
        if (is_stored and disk.read_bytes(path) != data) or (not is_stored and notes):
            _in_memory.pop(notebook.place, None)
            disk.replace(path, data, durable=False)
    return Contents(notebook.place, note_names, paths)


def _cached_at(place: Place) -> str:
    return disk.home("cache", "contents", f"{place.name}.json")
