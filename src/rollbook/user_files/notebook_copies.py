"""Notebooks on their way into a backup, and out of one. A notebook is restored whole, so that its links hold."""

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from rollbook import disk
from rollbook.errors import Problem, RollbookError, clip, refusal, warn
from rollbook.language.english import counted
from rollbook.notebook import folder, names, shelf
from rollbook.notebook.journal import Journal
from rollbook.notebook.note import MAX_BYTES
from rollbook.notebook.shelf import Place
from rollbook.user_files.change import Change, holds_a_file
from rollbook.user_files.note_sources import NewNames, are_the_same, with_new_source
from rollbook.user_files.pack_files import unused

# What a backup can hold of all the notebooks together.
MAX_NOTEBOOKS = 1000
MAX_NOTES = 50_000
MAX_MEGABYTES = 300
_LONGEST_PATH, _DEEPEST = 3000, 90  # which leaves room in a zip for the notebook's own name

Notes = Mapping[str, bytes]  # by path from the notebook's folder


def gather() -> dict[str, Notes]:
    """The user's notebooks by name, the open one first. Whatever has to be left out is named in a warning."""
    found: dict[str, Notes] = {}
    room, bytes_left, opened = MAX_NOTES, MAX_MEGABYTES * 1024 * 1024, shelf.opened()
    for place in sorted(shelf.places(), key=lambda place: place != opened):
        if not place.is_elsewhere and not os.path.isdir(place.folder):
            continue
        if len(found) == MAX_NOTEBOOKS:
            _leave_out(f"The notebook '{place.name}' is", f"It would pass the limit of {MAX_NOTEBOOKS:,} notebooks.")
            continue
        try:
            notes = _notes_of(place, room, bytes_left)
        except RollbookError as error:
            _leave_out(f"The notebook '{place.name}' is", error.problems[0].message)
            continue
        _name_what_is_missing(place, notes)
        copy: dict[str, bytes] = {}
        for path, data in notes.items():
            copy[unused(_in_unicode(path), copy)] = data
        found[names.numbered(_in_unicode(place.name), found.__contains__)] = copy
        room, bytes_left = room - len(notes), bytes_left - sum(map(len, notes.values()))
    return found


def _in_unicode(name: str) -> str:
    return name.encode(errors="replace").decode()


def _notes_of(place: Place, room: int, bytes_left: int) -> Notes:
    with ExitStack() as held:
        with suppress(RollbookError):  # a backup can be made even where nothing can be written
            held.enter_context(Journal(place).writing())
        files = folder.note_files(place) | folder.map_files(place)
        if len(files) > room or sum(status.st_size for status in files.values()) > bytes_left:
            raise refusal(f"It would pass a backup's limit of {MAX_NOTES:,} notes, or {MAX_MEGABYTES} MB of them.")
        notes = {}
        for path in sorted(files):
            if len(path) <= _LONGEST_PATH and path.count("/") <= _DEEPEST:
                with suppress(OSError):
                    notes[path] = Path(place.folder, path).read_bytes()
        return notes


def _name_what_is_missing(place: Place, notes: Notes) -> None:
    others: list[str] = []
    for inner, folders, files in os.walk(place.folder, onerror=lambda error: others.append(error.filename)):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        links = [name for name in folders if os.path.islink(os.path.join(inner, name))]
        others.extend(os.path.join(inner, name) for name in (*sorted(files), *links) if not name.startswith("."))
    paths = (Path(other).relative_to(place.folder).as_posix() for other in others)
    if missing := [path for path in paths if path not in notes]:
        more = f" and {counted(len(missing) - 1, 'other file')}" if missing[1:] else ""
        what = f"In the notebook '{place.name}', {clip(missing[0])}{more} {'are' if more else 'is'}"
        _leave_out(
            what, "A backup has only the notes and maps that can be read: no pictures or other files. Copy the folder."
        )


def _leave_out(what_is: str, why: str) -> None:
    warn(Problem("", 0, 0, f"{what_is} not in the backup.", why))


class NotebookRestoration:
    """Adds a backup's notebooks, each to a folder of its own in Rollbook's. None of the user's is written to.

    `arrived_as` has the names that the backup's packs have here.
    """

    def __init__(self, notebooks: Mapping[str, Notes], arrived_as: NewNames) -> None:
        self.notebooks = notebooks
        self.own = shelf.places()
        self._their_keys = {names.key(_folder_name(name)) for name in notebooks}
        self._taken = {names.key(place.name) for place in self.own}
        self.arrived_as = arrived_as
        self._files = {place: _files_of(place) for place in self.own} if notebooks else {}

    def add(self, change: Change, their_open_one: str) -> list[str]:
        """Gives a sentence on each notebook that was added."""
        has_chosen = os.path.exists(disk.home(shelf.FILE_NAME)) or holds_a_file(shelf.opened().folder)
        told = []
        for name, notes in self.notebooks.items():
            place = self._twin(name, notes)
            if not place:
                place = self._new_place(name)
                self._put(change, place, notes)
                told.append(self._said(name, place, notes))
            if name == their_open_one and not has_chosen and place != shelf.opened():
                change.on_failure(lambda: os.remove(disk.home(shelf.FILE_NAME)))
                shelf.turn_to(place)
                told.append(f"The notebook '{place.name}' is open.")
        return told

    def _namesake(self, name: str) -> Place | None:
        wanted = (names.key(name), names.key(_folder_name(name)))
        alike = [place for place in self.own if names.key(place.name) in wanted]
        return min(alike, key=lambda place: place.name != name, default=None)

    def _twin(self, name: str, notes: Notes) -> Place | None:
        """The user's notebook that has every one of these notes. One that stood beside it in the backup is not it."""
        namesake = self._namesake(name)
        if not notes and namesake and (namesake.is_elsewhere or os.path.isdir(namesake.folder)):
            return namesake
        others = [place for place in self.own if notes and names.key(place.name) not in self._their_keys]
        for place in [namesake, *others] if namesake and notes else others:
            if all(self._has(place, path, data) for path, data in notes.items()):
                return place
        return None

    def _has(self, place: Place, path: str, data: bytes) -> bool:
        if path not in self._files[place]:
            return False
        try:
            return are_the_same(Path(place.folder, path).read_bytes(), data)
        except OSError:
            return False

    def _new_place(self, name: str) -> Place:
        namesake = self._namesake(name)
        if namesake and not namesake.is_elsewhere and not holds_a_file(namesake.folder):
            return namesake
        wanted = _folder_name(name)

        def is_taken(other: str) -> bool:
            is_anothers = other != wanted and names.key(other) in self._their_keys
            return is_anothers or names.key(other) in self._taken or os.path.lexists(disk.home("notebooks", other))

        if is_taken(wanted):  # a shorter name leaves room for the number
            wanted = names.numbered(wanted.encode()[:100].decode(errors="ignore").strip(". "), is_taken)
        self._taken.add(names.key(wanted))
        return Place(wanted, disk.home("notebooks", wanted))

    def _put(self, change: Change, place: Place, notes: Notes) -> None:
        maps, notes = _apart(notes)
        if stray := next((path for path in notes if not path.lower().endswith(".md")), None):
            message = f"This backup holds a file that Rollbook would not have put there: {clip(stray)}"
            raise refusal(message, "Nothing was changed.")
        folder.require_within_limits(len(notes), sum(min(len(data), MAX_BYTES) for data in notes.values()), place)
        Journal(place).settle()
        renamed = {path: with_new_source(data, self.arrived_as) for path, data in notes.items()}
        change.make_folder(place.folder, {**renamed, **maps})

    def _said(self, name: str, place: Place, notes: Notes) -> str:
        size, namesake = counted(len(_apart(notes)[1]), "note"), self._namesake(name)
        if namesake and namesake != place:
            return (
                f"Your notebook '{namesake.name}' differs, so the backup's is restored as '{place.name}', with {size}."
            )
        return f"Restored the notebook '{place.name}', with {size}."


def _apart(files: Notes) -> tuple[Notes, Notes]:
    """The drawings of a notebook's maps, and the rest."""
    maps = {path: data for path, data in files.items() if folder.is_a_map(path)}
    return maps, {path: data for path, data in files.items() if path not in maps}


def _folder_name(name: str) -> str:
    return names.file_stem(names.tidy(name))


def _files_of(place: Place) -> set[str]:
    """Nothing, if it cannot be read."""
    try:
        Journal(place).settle()
        return {*folder.note_files(place), *folder.map_files(place)}
    except RollbookError:
        return set()
