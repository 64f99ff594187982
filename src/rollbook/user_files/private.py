"""What never goes into a pack, a link or a site: notebooks, their changes, and the latest rolls."""

import os
from collections.abc import Sequence
from pathlib import Path

from rollbook import disk
from rollbook.errors import clip, refusal, worded
from rollbook.library import finder
from rollbook.notebook import shelf
from rollbook.notebook.note import FORMAT_KEY, MAX_BYTES, Note
from rollbook.pictures.kinds import is_picture


def _folders() -> list[str]:
    own = [disk.home("notebooks"), disk.home("notebook-changes"), disk.home("cache", "rolls")]
    return [os.path.realpath(folder) for folder in (*own, *(place.folder for place in shelf.places()))]


def folders_in(root: str) -> list[str]:
    """The private folders that this one is, or holds."""
    return [folder for folder in _folders() if Path(folder).is_relative_to(os.path.realpath(root))]


def inner_folders(root: str) -> list[str]:
    return [folder for folder in folders_in(root) if folder != os.path.realpath(root)]


def is_in(path: str, folders: Sequence[str]) -> bool:
    return any(disk.is_inside(path, folder) for folder in folders)


def without_notes(paths: Sequence[str], root: str) -> list[str]:
    """The files of a pack's folder that are no notebook's. If it is itself a notebook, its pictures may be the pack's."""
    private, inner = folders_in(root), inner_folders(root)

    def is_private(path: str) -> bool:
        if finder.is_yaml(path):
            return False
        return is_in(path, inner if is_picture(path) else private) or _is_a_kept_note(path)

    return [path for path in paths if not is_private(path)]


def _is_a_kept_note(path: str) -> bool:
    """Whether Rollbook made it, wherever it is now. One whose properties cannot be read is still known by them."""
    if not path.lower().endswith((".md", ".markdown")):
        return False
    with open(path, "rb") as file:
        note = Note(path, file.read(MAX_BYTES))
    return note.is_ours or (bool(note.problem) and any(line.startswith(f"{FORMAT_KEY}:") for line in note.lines))


def require_no_notebook(path: str) -> None:
    """Refuse a notebook or a note that is given as a pack, as any other Markdown file may be."""
    hint = worded(
        command="To give notes to players, use 'rollbook print notebook --players'.",
        page="To give notes to players, print the notebook for them.",
    )
    name = clip(os.path.basename(os.path.abspath(path)))
    if os.path.isdir(path) and os.path.realpath(path) in _folders() and not any(finder.files_of(path)):
        raise refusal(f"'{name}' is a notebook, which is never shared as a pack.", hint)
    is_markdown = os.path.isfile(path) and path.lower().endswith((".md", ".markdown"))
    if is_markdown and (is_in(path, _folders()) or _is_a_kept_note(path)):
        raise refusal(f"'{name}' is a note of a notebook, which is never shared as a pack.", hint)
