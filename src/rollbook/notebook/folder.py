"""Reading a notebook's folder. It is looked at afresh each time, and only the files that have changed are parsed again."""

import os
import re
import time
from collections.abc import Iterator

from rollbook.errors import refusal, worded
from rollbook.notebook.note import MAP_FILE, MAX_BYTES, Note
from rollbook.notebook.shelf import Place

MAX_NOTES = 10_000
MAX_MEGABYTES = 100
_MOST_ENTRIES = 200_000  # of any kind, so that a folder such as a whole disk is refused quickly
_COARSEST_CLOCK_NS = 2_000_000_000  # some disks would give two edits this close the same time

_Stamp = tuple[int, int, int, int]
_parsed: dict[str, dict[str, tuple[_Stamp | None, Note]]] = {}  # by folder and path


def require_within_limits(notes: int, size: int, place: Place) -> None:
    if notes > MAX_NOTES or size > MAX_MEGABYTES * 1024 * 1024:
        message = f"The notebook '{place.name}' would be over the limit of {MAX_NOTES:,} notes, or {MAX_MEGABYTES} MB."
        raise refusal(message, "Start another, or open a smaller folder.")


def note_files(place: Place) -> dict[str, os.stat_result]:
    """By path from the folder: its Markdown files. Hidden files and folders, and links, are left alone."""
    if not os.path.isdir(place.folder):
        if place.is_elsewhere:
            hint = worded(
                command="Plug in its disk, or open it again with --folder where it is now.",
                page="Plug in its disk, or put the folder back where it was.",
            )
            raise refusal(f"The folder of the notebook '{place.name}' is not there.", hint, place.folder)
        return {}
    files, size = {}, 0
    try:
        for seen, (path, entry) in enumerate(_entries(place.folder)):
            if path.lower().endswith(".md") and entry.is_file(follow_symlinks=False):
                files[path] = entry.stat()
                size += min(files[path].st_size, MAX_BYTES)
            require_within_limits(len(files) if seen < _MOST_ENTRIES else seen, size, place)
    except OSError as error:
        raise refusal(f"Cannot read this notebook: {error.strerror}.", "Try again.", place.folder) from error
    return files


def is_a_map(path: str) -> bool:
    return bool(re.fullmatch(MAP_FILE, path.rpartition("/")[2]))


def map_files(place: Place) -> dict[str, os.stat_result]:
    """By path from the folder: the drawings of its maps. Call `note_files` first, which refuses what cannot be read."""
    entries = _entries(place.folder) if os.path.isdir(place.folder) else ()
    return {path: entry.stat() for path, entry in entries if is_a_map(path) and entry.is_file(follow_symlinks=False)}


def _entries(folder: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
    for inner in (waiting := [""]):
        try:
            listing = os.scandir(os.path.join(folder, inner))
        except PermissionError:
            if inner:  # such as a disk's own lost+found
                continue
            raise
        with listing:
            for entry in listing:
                if not entry.name.startswith("."):
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(f"{inner}{entry.name}/")
                    yield inner + entry.name, entry


def read(place: Place) -> dict[str, Note]:
    """By path."""
    earlier, now = _parsed.get(place.folder, {}), time.time_ns()
    parsed = {}
    for path, status in note_files(place).items():
        stamp = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
        earlier_stamp, note = earlier.get(path, (None, None))
        if not note or stamp != earlier_stamp:
            note = _note(place, path, status, note)
        parsed[path] = (stamp if now - status.st_mtime_ns > _COARSEST_CLOCK_NS else None, note)
    _parsed[place.folder] = parsed
    return {path: note for path, (_, note) in parsed.items()}


def _note(place: Place, path: str, status: os.stat_result, earlier: Note | None) -> Note:
    if status.st_size > MAX_BYTES:
        return Note(path, b"", "It is over the limit of 1 MB for a note. Split it in another editor.")
    try:
        with open(os.path.join(place.folder, path), "rb") as file:
            data = file.read()
    except OSError as error:
        return Note(path, b"", f"It cannot be read: {error.strerror}.")
    return earlier if earlier and data and earlier.data == data else Note(path, data)
