"""One file that holds all of a user's packs and saved games. Restoring it only ever adds."""

import json
import os
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from itertools import count

from rollbook import disk
from rollbook.errors import RollbookError, refusal
from rollbook.library import finder
from rollbook.play import transfer
from rollbook.services import archives

FORMAT = 1
MAX_MEGABYTES = 200
_ABOUT, _GAMES, _PINS, _PACKS = "rollbook-backup.json", "games.sqlite3", "pins.json", "packs/"


def make() -> bytes:
    files = {_ABOUT: json.dumps({"format": FORMAT}).encode()}
    root = disk.home("packs")
    for name in sorted(os.listdir(root)) if os.path.isdir(root) else ():
        if not name.startswith("."):
            files |= {f"{_PACKS}{path}": disk.read_bytes(os.path.join(root, path)) for path in _paths_under(root, name)}
    if games := transfer.snapshot():
        files[_GAMES] = games
    with suppress(RollbookError):
        files[_PINS] = disk.read_bytes(disk.home(_PINS))
    if sum(map(len, files.values())) > MAX_MEGABYTES * 1024 * 1024 or len(files) > archives.MAX_FILES:
        raise refusal(
            f"Your files are over a backup's limit of {MAX_MEGABYTES} MB, or {archives.MAX_FILES:,} files.",
            "Copy their folder.",
        )
    return archives.pack(files)


def _is_wanted(name: str) -> bool:
    suffix = os.path.splitext(name)[1].lower()
    return finder.is_yaml(name) or suffix in finder.PICTURE_TYPES or suffix == ".md"


def _paths_under(root: str, top: str) -> list[str]:
    """The files of one entry of the packs folder. As when it is rolled, no link inside it is followed out."""
    start = os.path.join(root, top)
    if not os.path.isdir(start):
        return [top] if _is_wanted(top) else []
    paths = []
    for folder, folders, names in os.walk(start):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found = (os.path.join(folder, name) for name in sorted(names) if _is_wanted(name) and not name.startswith("."))
        paths += [os.path.relpath(path, root).replace(os.sep, "/") for path in found if disk.is_inside(path, start)]
    return paths


def restore(data: bytes) -> list[str]:
    """Add what a backup has that is not here already. Gives a sentence on each thing that was added."""
    files = archives.unpack(data, "backup", MAX_MEGABYTES)
    try:
        version = json.loads(files[_ABOUT])["format"]
    except (KeyError, ValueError, TypeError, RecursionError):
        raise refusal("This is not a Rollbook backup.", "Nothing was changed.") from None
    if version != FORMAT:
        raise refusal(
            f"This backup is in format {version}, which is newer than this Rollbook.", "Upgrade Rollbook to restore it."
        )
    told = (
        [f"Restored the {kind} game '{name}'." for kind, name in transfer.merge(files[_GAMES])]
        if _GAMES in files
        else []
    )
    by_top: dict[str, dict[str, bytes]] = defaultdict(dict)
    for name, content in files.items():
        if name.startswith(_PACKS) and _is_wanted(name):
            by_top[name.split("/")[1]][name.removeprefix(_PACKS)] = content
    for top, contents in by_top.items():
        if added := add_to_packs(top, contents):
            told.append(
                f"Restored {top}." if added == top else f"Your {top} differs, so the backup's is restored as {added}."
            )
    if _PINS in files and not os.path.lexists(disk.home(_PINS)):
        disk.save(disk.home(_PINS), files[_PINS], overwrite=False)
    return told or ["Everything in it is here already."]


def add_to_packs(top: str, files: Mapping[str, bytes]) -> str:
    """Add one file or folder to the packs folder, numbered if one there differs. Gives its name, or nothing if it was there."""
    stem, suffix = (top, "") if top not in files else os.path.splitext(top)
    for number in count(1):
        name = top if number == 1 else f"{stem}-{number}{suffix}"
        paths = {disk.home("packs", name, *path.split("/")[1:]): data for path, data in files.items()}
        there = {path for path in paths if os.path.lexists(path)}
        is_usable = all(disk.is_inside(path, disk.home("packs")) for path in paths.keys() - there)
        if is_usable and all(os.path.isfile(path) and disk.read_bytes(path) == paths[path] for path in there):
            break
    for path in paths.keys() - there:
        disk.save(path, paths[path], overwrite=False)
    return name if len(there) < len(paths) else ""
