"""Deleted files. They wait outside the packs folder, each in a folder named for when it went, until they are brought back."""

import os
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import refusal
from rollbook.web_support import user_files

_MOMENT = "%Y-%m-%d %H.%M.%S.%f"


class Deleted(NamedTuple):
    id: str
    name: str  # its path inside the packs folder
    when: str
    path: Path


def _folder_for_now() -> Path:
    return Path(disk.home("deleted", datetime.now().strftime(_MOMENT)))


def delete(path: str) -> None:
    with user_files.WRITING:
        disk.move(path, str(_folder_for_now() / user_files.name_of(path)))


def keep_a_copy(path: str) -> None:
    """For a file that is about to be written over."""
    disk.save(str(_folder_for_now() / user_files.name_of(path)), disk.read_bytes(path), overwrite=False)


def listing() -> list[Deleted]:
    """The latest first."""
    root = Path(disk.home("deleted"))
    found = []
    for path in sorted(root.glob("*/**/*.y*ml"), reverse=True):
        moment, *name = path.relative_to(root).parts
        found.append(Deleted(user_files.id_of(str(path)), "/".join(name), moment[:16].replace(".", ":"), path))
    return found


def restore(deleted_id: str) -> str:
    """Put a file back, under another name if its own has been taken since."""
    with user_files.WRITING:
        entry = next((entry for entry in listing() if entry.id == deleted_id), None)
        if not entry:
            raise refusal("That file is no longer among the deleted ones.", "It may have been brought back already.")
        path = disk.unused(os.path.join(disk.home("packs"), *entry.name.split("/")))
        disk.move(str(entry.path), path)
    return path
