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
from rollbook.yaml_io import schema
from rollbook.yaml_io.write import save_yaml

WRITING = threading.Lock()


def id_of(path: str) -> str:
    return sha256(os.fsencode(path)).hexdigest()[:16]


def version_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def name_of(path: str) -> str:
    return Path(path).relative_to(disk.home("packs")).as_posix()


def mine(library: Library, top_key: str | None = None) -> dict[str, Source]:
    """By id: all of them, or those of one kind, such as characters."""
    return {
        id_of(source.path): source
        for source in library.sources
        if source.tier == finder.USER
        and disk.is_inside(source.path, disk.home("packs"))
        and (top_key is None or (source.may_mention(top_key) and source.index["top_key"] == top_key))
    }


def names(library: Library, top_key: str) -> dict[str, str]:
    """By id: the file name of each of one kind."""
    return {file_id: Path(source.path).name for file_id, source in mine(library, top_key).items()}


def find(library: Library, file_id: str, top_key: str | None = None) -> Source:
    if not (source := mine(library, top_key).get(file_id)):
        raise refusal("That file is not in your packs folder.", "It may have been moved. Reload the page.")
    return source


def save_new(title: str, text: str, folder: str = "") -> str:
    """Save under an unused name. Saving the same thing twice gives the same file, so a double tap makes no copy."""
    data = disk.within_limit(text.encode(errors="replace"), title)
    stem = disk.file_stem(title)
    with WRITING:
        for number in count(1):
            path = disk.home("packs", folder, f"{stem}.yaml" if number == 1 else f"{stem}-{number}.yaml")
            if not os.path.lexists(path) or (os.path.isfile(path) and Path(path).read_bytes() == data):
                break
        if not disk.is_inside(path, disk.home("packs")):
            raise refusal("That folder is a link to somewhere outside your packs folder.", "Nothing was saved.")
        save_yaml(path, text, overwrite=True)
    return path


def save_edit(path: str, data: bytes, version: str) -> None:
    with WRITING:
        now = disk.read_bytes(path)
        if now != data and version_of(now) != version:
            hint = (
                "Your text is still here. Under 'Not saved yet' you can save over the other change, or go back to it."
            )
            raise refusal("This file was changed elsewhere since you opened it, so it was not saved.", hint)
        disk.save(path, disk.within_limit(data, name_of(path)), overwrite=True)


def rename(source: Source, name: str) -> str:
    """Rename a file, and the character, encounter or the like that is in it. Gives its new path."""
    from rollbook.yaml_io.edit import set_values

    path = str(Path(source.path).with_stem(disk.file_stem(name)))
    top_key = source.index["top_key"]
    with WRITING:
        if path != source.path:
            disk.move(source.path, path)
        if top_key:
            keys = schema.load(top_key)["properties"][top_key].get("properties", {})
            if key := next((key for key in ("name", "title") if key in keys), None):
                set_values(path, top_key, {key: name})
    return path
