"""Which notebooks there are, where each is, and which one is open. Any roll of a thing may ask, so this imports little."""

import json
import os
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import clip, did_you_mean, refusal, worded
from rollbook.notebook import names

FORMAT = 1
FILE_NAME = "notebooks.json"
FIRST = "campaign"  # the notebook that is open until another is


class Place(NamedTuple):
    """A notebook's name and folder. `is_elsewhere` if the folder is of the user's choice."""

    name: str
    folder: str
    is_elsewhere: bool = False


class _Shelf(NamedTuple):
    open_name: str
    folders: dict[str, str]  # by name; empty for one in Rollbook's own folder


def _read() -> _Shelf:
    path = disk.home(FILE_NAME)
    if not os.path.exists(path):
        return _Shelf(FIRST, {})
    try:
        stored = json.loads(disk.read_bytes(path))
        if stored["format"] > FORMAT:
            raise refusal("This list of notebooks is from a newer Rollbook.", "Upgrade Rollbook.", path)
        folders = {names.file_stem(name): os.fspath(folder) for name, folder in stored["folders"].items()}
        return _Shelf(names.file_stem(stored["open"]), folders)
    except (KeyError, ValueError, TypeError, AttributeError, RecursionError):
        hint = "Remove it, and open your notebook again. No note is kept in it."
        raise refusal("This list of notebooks is damaged.", hint, path) from None


def _place(name: str, shelf: _Shelf) -> Place:
    elsewhere = shelf.folders.get(name)
    return Place(name, elsewhere or disk.home("notebooks", name), bool(elsewhere))


def opened() -> Place:
    shelf = _read()
    return _place(shelf.open_name, shelf)


def places() -> list[Place]:
    shelf, home = _read(), disk.home("notebooks")
    on_disk = [entry.name for entry in os.scandir(home) if entry.is_dir()] if os.path.isdir(home) else []
    found = {*shelf.folders, shelf.open_name, *(name for name in on_disk if not name.startswith("."))}
    return [_place(name, shelf) for name in sorted(found, key=names.key)]


def _called(name: str) -> Place | None:
    wanted = (names.key(name), names.key(names.file_stem(name)))
    there = places()
    exact = next((place for place in there if place.name == name), None)
    return exact or next((place for place in there if names.key(place.name) in wanted), None)


def find(name: str | None) -> Place:
    """The notebook of this name, or with none, the open one."""
    if name is None:
        return opened()
    if place := _called(name):
        return place
    otherwise = worded(command=f"'rollbook notebook open \"{clip(name)}\"' starts one.", page="Reload the page.")
    hint = did_you_mean(name, (place.name for place in places()), otherwise)
    raise refusal(f"There is no notebook called '{clip(name)}'.", hint)


def find_or_new(name: str | None) -> Place:
    """As `find`, but an unknown name gives a notebook that will begin with its first note."""
    if name is None:
        return opened()
    return _called(name) or _place(names.file_stem(names.checked(name)), _Shelf(FIRST, {}))


def turn_to(place: Place) -> None:
    """Make a notebook the open one. Its folder is made if it is new."""
    folders = _read().folders | {place.name: place.folder if place.is_elsewhere else ""}
    try:
        os.makedirs(place.folder, exist_ok=True)
        stored = {"format": FORMAT, "open": place.name, "folders": folders}
        disk.replace(disk.home(FILE_NAME), json.dumps(stored, indent=2).encode() + b"\n")
    except OSError as error:
        raise refusal(f"Cannot open that notebook: {error.strerror}.", "Nothing was changed.", place.folder) from error


def in_folder(name: str | None, path: str) -> Place:
    """The notebook that a folder of the user's choice is, or would be. It has that folder's name unless told."""
    folder = os.path.realpath(os.path.expanduser(path))
    if os.path.isfile(folder):
        raise refusal("This is a file, and a notebook is a folder.", "Give the folder that your notes are in.", folder)
    if folder == os.path.realpath(disk.home("packs")) or disk.is_inside(folder, disk.home("packs")):
        raise refusal("A notebook cannot be among your packs, which are for sharing.", "Choose another folder.", folder)
    same = next((place for place in places() if os.path.realpath(place.folder) == folder), None)
    if same and (name is None or _called(name) == same):
        return same
    if same:
        raise refusal(f"That folder is the notebook '{same.name}' already.", "Open it by that name.")
    namesake = find_or_new(name or os.path.basename(folder))
    if os.path.isdir(namesake.folder) and os.listdir(namesake.folder):
        hint = "Give this one another name, before --folder."
        raise refusal(f"There is a notebook called '{namesake.name}' already, in {namesake.folder}.", hint)
    return Place(namesake.name, folder, True)
