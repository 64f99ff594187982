"""Importing: other tools' files into a pack, and putting that pack among the user's."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import Problem, RollbookError, refusal
from rollbook.formats.model import Candidate, ImportedTable
from rollbook.formats.overrules import Overrules
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.pictures.kinds import is_picture
from rollbook.services import checking
from rollbook.user_files.pack_files import PackFiles
from rollbook.yaml_io import schema
from rollbook.yaml_io.text import decode

PASTED = "-"  # the name of text that came from no file
_READ_FROM_FOLDERS = (".md", ".csv", ".tsv", ".ipt", ".rdm", ".json")


class Upload(NamedTuple):
    name: str
    data: bytes


class ImportRequest(NamedTuple):
    uploads: Sequence[Upload]
    format: str | None = None
    encoding: str = ""
    overrules: Overrules | None = None
    name: str = ""  # for the pack; left out, it is told from the first file or table


class Imported(NamedTuple):
    """A pack that is ready to save. It is `unchanged` if it was one of Rollbook's own files all along."""

    name: str
    text: str
    tables: Sequence[ImportedTable] = ()
    notes: Sequence[Problem] = ()
    candidates: Sequence[Candidate] = ()
    unchanged: bool = False


def uploads_at(path: str) -> list[Upload]:
    """A file, or the files of a folder such as an Obsidian vault that may hold tables."""
    if not os.path.isdir(path):
        return [Upload(path, disk.read_bytes(path))]
    found: list[Upload] = []
    size = 0
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            file = os.path.join(folder, name)
            if (
                PurePath(name).suffix.lower() in _READ_FROM_FOLDERS
                and not name.startswith(".")
                and disk.is_inside(file, path)
            ):
                found.append(Upload(file, disk.read_bytes(file)))
                if (size := size + len(found[-1].data)) > disk.MAX_FILE_BYTES:
                    raise refusal(
                        "This folder's notes are over the limit of 10 MB.", "Import the folders inside it.", path
                    )
    if not found:
        raise refusal(
            "This folder has no files that may hold tables.", f"It needs {', '.join(_READ_FROM_FOLDERS)} files.", path
        )
    return found


def read(request: ImportRequest) -> Imported:
    first = request.uploads[0]
    if len(request.uploads) == 1 and not request.format and _is_ours(first):
        return Imported(request.name or finder.pack_name(first.name), decode(first.data, first.name), unchanged=True)
    from rollbook.formats import importing

    converted = importing.convert(request.uploads, request.format, request.encoding, request.overrules)
    name = converted.tables[0].name if first.name == PASTED else finder.pack_name(first.name)
    return Imported(request.name or name, converted.text, converted.tables, converted.notes, converted.candidates)


def _is_ours(upload: Upload) -> bool:
    if PurePath(upload.name).suffix and not finder.is_yaml(upload.name):
        return False
    keys = "|".join(["tables", "generators", "documents", *schema.top_keys()])
    with suppress(RollbookError):  # what is not text is for the readers of other formats to explain
        return bool(re.search(rf"(?im)^({keys}):\s*(#.*\s*)*(\n +\S|\{{)", decode(upload.data, upload.name)))
    return False


def as_one_pack(uploads: Sequence[Upload]) -> PackFiles | None:
    """Several files as a pack's folder, if they are a Rollbook pack's own files and pictures."""
    texts = [upload for upload in uploads if not is_picture(upload.name)]
    if len(uploads) < 2 or not any(map(_is_ours, texts)) or not all(finder.is_yaml(upload.name) for upload in texts):
        return None
    files = {upload.name.lstrip("._"): upload.data for upload in uploads}
    titles = (source.index["credits"].get("title") for source in PackFiles(files).sources if len(texts) > 1)
    name = disk.file_stem(next(filter(None, titles), PurePath(texts[0].name).stem).strip("_"))
    return PackFiles({f"{name}/{path}": data for path, data in files.items()})


def usual_path(imported: Imported) -> str:
    """Where it is saved unless the user says otherwise: in their packs folder, under its own name."""
    return disk.home("packs", f"{imported.name.lstrip('_') or 'pack'}.yaml")


def problems_in(path: str) -> list[Problem]:
    library = Library([path])
    return checking.check(library, checking.sources_to_check(library, [path]))
