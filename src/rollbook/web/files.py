"""The user's files inside `packs/`. A request names one by an id of ours, never by a path."""

import os
import threading
from hashlib import sha256
from itertools import count
from pathlib import Path

from rollbook import disk
from rollbook.errors import refusal
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.yaml_io.write import save_yaml

_WRITING = threading.Lock()


def id_of(path: str) -> str:
    return sha256(os.fsencode(path)).hexdigest()[:16]


def version_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def name_of(path: str) -> str:
    return Path(path).relative_to(disk.home("packs")).as_posix()


def _inside(path: str) -> bool:
    return Path(path).resolve().is_relative_to(Path(disk.home("packs")).resolve())


def mine(library: Library, kind: str | None = None) -> dict[str, Source]:
    """By id: all of them, or those of one kind, such as characters."""
    found = (each for each in library.sources if each.tier == finder.USER and kind in (None, each.index["top_key"]))
    return {id_of(each.path): each for each in found if _inside(each.path)}


def find(library: Library, file_id: str, kind: str | None = None) -> Source:
    if not (source := mine(library, kind).get(file_id)):
        raise refusal("That file is not in your packs folder.", "It may have been moved. Reload the page.")
    return source


def save_new(title: str, text: str, folder: str = "") -> str:
    """Save under an unused name. Saving the same thing twice gives the same file, so a double tap makes no copy."""
    data = disk.within_limit(text.encode(errors="replace"), title)
    with _WRITING:
        paths = (disk.home("packs", folder, f"{disk.file_stem(title)}{f'-{n}' * (n > 1)}.yaml") for n in count(1))
        path = next(
            each
            for each in paths
            if not os.path.lexists(each) or (os.path.isfile(each) and Path(each).read_bytes() == data)
        )
        if not _inside(path):
            raise refusal("That folder is a link to somewhere outside your packs folder.", "Nothing was saved.")
        save_yaml(path, text, overwrite=True)
    return path


def save_pack(title: str, text: str, replace: bool) -> str:
    """Save under the pack's own name. A numbered copy would put each of its tables in two packs."""
    path = disk.home("packs", f"{disk.file_stem(title)}.yaml")
    data = disk.within_limit(text.encode(errors="replace"), title)
    with _WRITING:
        installed = finder.installed_as(path)
        unchanged = installed == [path] and disk.read_bytes(path) == data
        if installed and not unchanged and not (replace and installed == [path] and _inside(path)):
            hint = "Give this one another name, or tick 'Replace a pack of the same name'."
            raise refusal(f"You already have a pack called '{finder.pack_name(path)}'.", hint)
        save_yaml(path, text, overwrite=True)
    return path


def save_edit(path: str, data: bytes, version: str) -> None:
    with _WRITING:
        now = disk.read_bytes(path)
        if now != data and version_of(now) != version:
            hint = "Your text is still here. Copy it, reload to see the other change, and put yours back in."
            raise refusal("This file was changed elsewhere since you opened it, so it was not saved.", hint)
        disk.save(path, disk.within_limit(data, name_of(path)), overwrite=True)
