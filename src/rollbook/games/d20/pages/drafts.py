"""Encounters and adventures that were built but not kept. They wait in the cache, out of the user's files."""

import os
import re
from hashlib import sha256

from flask import flash

from rollbook import disk
from rollbook.errors import refusal
from rollbook.library.library import Library
from rollbook.user_files import installed, saving
from rollbook.web_support import file_ids, forms


def store(text: str) -> str:
    """Gives the draft's id."""
    data = text.encode(errors="replace")
    draft_id = sha256(data).hexdigest()[:16]
    disk.save(disk.home("cache", "drafts", f"{draft_id}.yaml"), data, overwrite=True)
    return draft_id


def path_of(draft_id: str) -> str:
    path = disk.home("cache", "drafts", f"{draft_id}.yaml")
    if not re.fullmatch("[0-9a-f]{16}", draft_id) or not os.path.isfile(path):
        raise refusal("That was never kept, and has gone.", "Build another.")
    return path


def chosen_path(library: Library, top_key: str) -> str:
    """That of the draft or the kept file that the request names, or nothing."""
    if forms.text("draft"):
        return path_of(forms.text("draft"))
    return file_ids.find(library, forms.text("file"), top_key).path if forms.text("file") else ""


def required_path(library: Library, top_key: str) -> str:
    if not (path := chosen_path(library, top_key)):
        raise refusal(f"No {top_key} was chosen.", "Build one, or open a saved one.")
    return path


def keep(draft: str, title: str, folder: str) -> str:
    """Copy a draft into the user's files. Gives the id of the copy."""
    path = saving.save_new(title, disk.read_bytes(draft).decode(), folder)
    flash(f"Kept as {installed.name_of(path)}.")
    return file_ids.id_of(path)
