"""Importing: other tools' files into a pack, and putting that pack among the user's."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import Problem, refusal, worded
from rollbook.formats import importing
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.services import checking
from rollbook.yaml_io import schema
from rollbook.yaml_io.text import decode
from rollbook.yaml_io.write import save_yaml

PASTED = "-"  # the name of text that came from no file


class Upload(NamedTuple):
    name: str
    data: bytes


class Imported(NamedTuple):
    """A pack that is ready to save. It is `unchanged` if it was one of Rollbook's own files all along."""

    name: str
    text: str
    tables: Sequence[tuple[str, str, int]] = ()
    notes: Sequence[Problem] = ()
    unchanged: bool = False


def read(uploads: Sequence[Upload], format_: str | None = None) -> Imported:
    first = uploads[0]
    if len(uploads) == 1 and not format_ and _is_ours(first):
        return Imported(finder.pack_name(first.name), decode(first.data, first.name), unchanged=True)
    converted = importing.convert(uploads, format_)
    name = converted.tables[0][0] if first.name == PASTED else finder.pack_name(first.name)
    return Imported(name, converted.text, converted.tables, converted.notes)


def _is_ours(upload: Upload) -> bool:
    if PurePath(upload.name).suffix and not finder.is_yaml(upload.name):
        return False
    keys = "|".join(["tables", "generators", *schema.top_keys()])
    return bool(re.search(rf"(?im)^({keys}):\s*(#.*\s*)*(\n +\S|\{{)".encode(), upload.data.replace(b"\0", b"")))


def install(imported: Imported, replace: bool) -> str:
    """Save a pack in the user's folder under its own name. A numbered copy would put each of its tables in two packs."""
    path = disk.home("packs", f"{imported.name}.yaml")
    installed = finder.installed_as(path)
    already_there = installed == [path] and disk.read_bytes(path) == imported.text.encode(errors="replace")
    if (
        installed
        and not already_there
        and not (replace and installed == [path] and disk.is_inside(path, disk.home("packs")))
    ):
        hint = worded(
            command="Give this one another name with -o, or add --force to replace it.",
            page="Give this one another name, or tick 'Replace a pack of the same name'.",
        )
        raise refusal(f"You already have a pack called '{imported.name}'.", hint, installed[0])
    save_yaml(path, imported.text, overwrite=True)
    return path


def problems_in(path: str) -> list[Problem]:
    library = Library([path])
    return checking.check(library, checking.sources_to_check(library, [path]))
