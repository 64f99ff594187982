"""The user's files, as a page names them: by an id of ours, never by a path."""

import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from rollbook import disk
from rollbook.errors import refusal
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.source import Source


def id_of(path: str) -> str:
    return sha256(os.fsencode(path)).hexdigest()[:16]


def by_id(sources: Iterable[Source], top_key: str | None = None) -> dict[str, Source]:
    """Those that are in the packs folder: all of them, or those of one kind, such as characters."""
    return {
        id_of(source.path): source
        for source in sources
        if source.tier == finder.USER
        and disk.is_inside(source.path, disk.home("packs"))
        and (top_key is None or (source.may_mention(top_key) and source.index["top_key"] == top_key))
    }


def names(library: Library, top_key: str) -> dict[str, str]:
    """By id: the file name of each of one kind."""
    return {file_id: Path(source.path).name for file_id, source in by_id(library.sources, top_key).items()}


def find(library: Library, file_id: str, top_key: str | None = None) -> Source:
    if not (source := by_id([*library.sources, *library.switched_off], top_key).get(file_id)):
        raise refusal("That file is not among yours.", "It may have been renamed or deleted. Look under Make.")
    return source
