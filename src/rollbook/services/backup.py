"""One file that holds a user's packs, notebooks and saved games. Restoring it only ever adds, and adds all or nothing."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import Problem, refusal, warn
from rollbook.library import finder, records
from rollbook.notebook import shelf
from rollbook.play import transfer
from rollbook.services import archives
from rollbook.user_files import guests, installed, notebook_copies, pins
from rollbook.user_files.change import WRITING, changing
from rollbook.user_files.notebook_copies import NotebookRestoration
from rollbook.user_files.pack_files import is_loaded, name_at, unused
from rollbook.user_files.restoring import Restoration

FORMAT = 4  # format 3 had no maps; format 2 had no notebooks; format 1 had no list of packs, and only the files that Rollbook reads
_MEGABYTES_WITH_GAMES = installed.MAX_MEGABYTES + 100
_MOST_MEGABYTES = _MEGABYTES_WITH_GAMES + notebook_copies.MAX_MEGABYTES + 1  # the last is for the list of notebooks
_MOST_FILES = installed.MAX_FILES + notebook_copies.MAX_NOTES
MAX_BYTES = (_MOST_MEGABYTES + 100) * 1024 * 1024  # of the zip, which also has each name twice
_ABOUT, _GAMES, _PACKS = "rollbook-backup.json", "games.sqlite3", "packs/"
_NOTEBOOKS = "notebooks/"  # and then a notebook's name, and a note's path
_OF_THE_SITE = "site-packs/"  # a published site's own, which the user's packs and characters may need elsewhere


class _About(NamedTuple):
    notebooks: list[str]  # also those that have no notes
    open_notebook: str


def make() -> bytes:
    """Whatever has to be left out is named in a warning."""
    files: dict[str, bytes] = {}
    with WRITING:
        for path in _paths_that_fit():
            name = _PACKS + installed.name_of(path).encode(errors="replace").decode()
            files[unused(name, files)] = _read(path)
        for pack in guests.published() if installed.sources() else ():
            files |= {_OF_THE_SITE + path: data for path, data in pack.files.items()}
        for name in (records.FILE_NAME, pins.FILE_NAME):
            if os.path.exists(disk.home(name)):
                files[name] = disk.read_bytes(disk.home(name))
        records.read()  # which refuses a damaged list now, and not on the day when the backup is needed
        notebooks = notebook_copies.gather()
        about = {"format": FORMAT, "notebooks": list(notebooks), "open": shelf.opened().name}
    if games := transfer.snapshot():
        files[_GAMES] = games
    if sum(map(len, files.values())) > _MEGABYTES_WITH_GAMES * 1024 * 1024:
        message = f"Your packs and games are over a backup's limit of {_MEGABYTES_WITH_GAMES} MB."
        raise refusal(message, "Copy their folder.")
    for name, notes in notebooks.items():
        files |= {f"{_NOTEBOOKS}{name}/{path}": data for path, data in notes.items()}
    return archives.pack({_ABOUT: json.dumps(about).encode(), **files})


def _read(path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise refusal(f"Cannot read this file: {error.strerror}.", "No backup was made.", path) from error


def _paths_that_fit() -> list[str]:
    """All the files. If they are too much, the largest of those that Rollbook does not use are left out."""
    sizes = {path: os.path.getsize(path) for path in installed.all_paths()}
    for path, size in list(sizes.items()):
        if size > disk.MAX_FILE_BYTES and is_loaded(installed.name_of(path)):
            del sizes[path]
            _leave_out(path, "It is over the limit of 10 MB for a pack's file, so Rollbook cannot open it.")
    spare = sorted((path for path in sizes if not installed.is_used(path)), key=sizes.__getitem__)
    total = sum(sizes.values())
    while total > installed.MAX_MEGABYTES * 1024 * 1024 or len(sizes) > installed.MAX_FILES:
        limit = f"a backup's limit of {installed.MAX_MEGABYTES} MB, or {installed.MAX_FILES:,} files"
        if not spare:
            raise refusal(f"Your packs are over {limit}.", "Copy their folder.")
        total -= sizes.pop(path := spare.pop())
        _leave_out(path, f"Rollbook does not use it, and it would pass {limit}.")
    for folder, folders, names in os.walk(disk.home("packs")):
        folders[:] = filter(finder.is_loaded, folders)
        for path in (os.path.join(folder, name) for name in (*folders, *names) if finder.is_loaded(name)):
            if os.path.islink(path) and path not in sizes and folder != disk.home("packs"):
                _leave_out(path, "It is a link to somewhere else, which Rollbook does not follow.")
    return list(sizes)


def _leave_out(path: str, why: str) -> None:
    warn(Problem("", 0, 0, f"{installed.name_of(path)} is not in the backup.", why))


def restore(data: bytes) -> list[str]:
    """Add what a backup has that is not here already. Gives a sentence on each thing that was added."""
    files = archives.unpack(data, "backup", _MOST_MEGABYTES, _MOST_FILES)
    about = _about(files.get(_ABOUT, b""))
    in_packs = {name.removeprefix(_PACKS): content for name, content in files.items() if name.startswith(_PACKS)}
    here = {*installed.packs(), *map(finder.homebrew_name, finder.guests)}
    for name in files:
        if name.startswith(_OF_THE_SITE) and name_at(path := name.removeprefix(_OF_THE_SITE)) not in here:
            in_packs.setdefault(path, files[name])
    for name in filter(is_loaded, in_packs):
        disk.within_limit(in_packs[name], name)
    their_records = records.parse(files[records.FILE_NAME], "") if records.FILE_NAME in files else {}
    with changing() as change:
        packs = Restoration(in_packs, their_records)
        told = packs.add(change, pins.parse(files.get(pins.FILE_NAME, b"")))
        if notebooks := _notebooks_in(files, about):
            told += NotebookRestoration(notebooks, packs.arrived_as).add(change, about.open_notebook)
        # The games go last: they are one transaction, and if that fails the files are taken back.
        games = transfer.merge(files[_GAMES]) if files.get(_GAMES) else []
    told += [f"Restored the {kind} game '{name}'." for kind, name in games]
    return told or ["Everything in it is here already."]


def _notebooks_in(files: Mapping[str, bytes], about: _About) -> dict[str, dict[str, bytes]]:
    found: dict[str, dict[str, bytes]] = {}
    for name, data in files.items():
        if name.startswith(_NOTEBOOKS):
            notebook, _, path = name.removeprefix(_NOTEBOOKS).partition("/")
            found.setdefault(notebook, {})[path] = data
    found |= {name: {} for name in about.notebooks if name not in found}
    if len(found) > notebook_copies.MAX_NOTEBOOKS:
        message = f"This backup is over the limit of {notebook_copies.MAX_NOTEBOOKS:,} notebooks."
        raise refusal(message, "Nothing was changed.")
    return found


def _about(data: bytes) -> _About:
    try:
        stored = json.loads(data)
        version = int(stored["format"])
        if version <= FORMAT:
            return _About([str(name) for name in stored.get("notebooks", ())], str(stored.get("open", "")))
    except (KeyError, ValueError, TypeError, OverflowError, RecursionError):
        raise refusal("This is not a Rollbook backup.", "Nothing was changed.") from None
    raise refusal(
        f"This backup is in format {version}, which is newer than this Rollbook.", "Upgrade Rollbook to restore it."
    )
