"""Importing: other tools' files into a pack, and putting that pack among the user's."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import Problem, RollbookError, refusal
from rollbook.formats.model import Candidate, ImportedTable
from rollbook.formats.overrules import Overrules
from rollbook.formats.uploads import Upload, require_within_limits
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.pictures.kinds import is_picture
from rollbook.services import checking
from rollbook.user_files.pack_files import PackFiles
from rollbook.yaml_io import schema
from rollbook.yaml_io.text import decode

PASTED = "-"  # the name of text that came from no file


class ImportRequest(NamedTuple):
    uploads: Sequence[Upload]
    format: str | None = None
    encoding: str = ""
    overrules: Overrules | None = None
    name: str = ""  # for the pack; left out, it is told from the first file or table
    pages: Sequence[range] = ()  # of each PDF; with none, all are read


class Progress(NamedTuple):
    """How many pages of an import's PDFs have been read."""

    done: int
    total: int


class Imported(NamedTuple):
    """A pack that is ready to save. It is `unchanged` if it was one of Rollbook's own files all along."""

    name: str
    text: str
    tables: Sequence[ImportedTable] = ()
    notes: Sequence[Problem] = ()
    candidates: Sequence[Candidate] = ()
    unchanged: bool = False


def read_pages(request: ImportRequest) -> Iterator[Progress]:
    """Read those pages of its PDFs that are still unread, one at each step. Whatever is left is done by `read`."""
    books = [upload.book for upload in request.uploads if upload.book]
    if request.pages and not books:
        raise refusal("Only a PDF has pages to choose from.", "Leave the pages out.")
    wanted = []
    for book in books:
        with suppress(RollbookError):  # `read` meets it again, and knows whether it costs only this file
            wanted += [(book, number) for number in book.numbers(request.pages)]
    unread = [(book, number) for book, number in wanted if not book.has_read(number)]
    for done, (book, number) in enumerate(unread, len(wanted) - len(unread) + 1):
        try:
            book.page(number)
        except RollbookError:
            return
        yield Progress(done, len(wanted))


def read(request: ImportRequest) -> Imported:
    require_within_limits(request.uploads, "Import fewer at a time.")
    first = request.uploads[0]
    if len(request.uploads) == 1 and not request.format and _is_ours(first):
        return Imported(request.name or finder.pack_name(first.name), decode(first.data, first.name), unchanged=True)
    from rollbook.formats import importing

    converted = importing.convert(request.uploads, request.format, request.encoding, request.overrules, request.pages)
    name = converted.tables[0].name if first.name == PASTED else finder.pack_name(first.name)
    return Imported(request.name or name, converted.text, converted.tables, converted.notes, converted.candidates)


def _is_ours(upload: Upload) -> bool:
    if upload.book or (PurePath(upload.name).suffix and not finder.is_yaml(upload.name)):
        return False
    keys = "|".join(["tables", "generators", "documents", *schema.top_keys()])
    with suppress(RollbookError):  # what is not text is for the readers of other formats to explain
        text = decode(upload.data, upload.name)
        is_datasworn = re.search(r"(?m)^datasworn_version:", text)  # whose files may have `rules` too
        return not is_datasworn and bool(re.search(rf"(?im)^({keys}):\s*(#.*\s*)*(\n +\S|\{{)", text))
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
