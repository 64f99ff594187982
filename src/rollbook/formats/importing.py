"""Files of any format into one pack."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import Problem, RollbookError, in_order, refusal, worded
from rollbook.formats import instructions
from rollbook.formats.blocks import Document
from rollbook.formats.layouts.finder import TableFinder
from rollbook.formats.model import FORMATS, MARK_CHARACTERS, Candidate, ImportedTable, NoTablesError, Reading
from rollbook.formats.naming import Namer
from rollbook.formats.overrules import Overrules
from rollbook.formats.readers import (
    delimited,
    detect,
    hex_describe,
    html,
    inspiration_pad,
    json_files,
    markdown,
    perchance,
    plain_data,
    roll20,
    text,
)
from rollbook.formats.readers.foundry_packs import FoundryPacks
from rollbook.formats.uploads import OpenBook, Upload
from rollbook.formats.writers import pack
from rollbook.language.english import label
from rollbook.yaml_io.text import decode_as

MAX_LINES = 150_000
_JSON_FORMATS = ("foundry", "datasworn", "tracery", "json")


class Imported(NamedTuple):
    text: str
    tables: list[ImportedTable]
    notes: list[Problem]
    candidates: list[Candidate]


def convert(
    files: Sequence[Upload | tuple[str, bytes]],
    format_: str | None = None,
    encoding: str = "",
    overrules: Overrules | None = None,
    pages: Sequence[range] = (),
) -> Imported:
    """`pages` are those to read of each PDF. With none, all are."""
    importer = _Importer(format_, encoding, overrules or Overrules(), pages)
    for file in files:
        upload = file if isinstance(file, Upload) else Upload.of(*file)
        try:
            importer.read(upload)
        except RollbookError as error:
            if len(files) == 1:
                raise
            importer.readings.append(Reading(upload.name, notes=list(error.problems)))  # it costs only itself
    readings = importer.finish()
    drafts = [draft for reading in readings for draft in reading.drafts]
    candidates = [candidate for reading in readings for candidate in reading.candidates]
    if not drafts:
        hint = worded(
            command=f"If the format was guessed wrong, name it with --from: {', '.join(FORMATS)}.",
            page="If the format was guessed wrong, choose it.",
        )
        if any(reading.page_starts for reading in readings):
            hint = "If there is one, copy it from the PDF and paste it."
        none = refusal("No roll table was found.", hint, files[0][0])
        raise NoTablesError([*none.problems, *(note for reading in readings for note in reading.notes)], candidates)
    instructions.follow(drafts, importer.overrules.rolls_dice)
    guessed = pack.name_all(drafts, importer.namer)
    names = pack.retitle(drafts, guessed, importer.overrules.titles, importer.namer)
    places = [reading.page_at(draft.line) for reading in readings for draft in reading.drafts]
    for draft, page in zip(drafts, places, strict=True):
        if page:
            draft.description = f"{draft.description} From page {page}.".strip()
    written = pack.text_of(readings, names)
    if len(written.encode()) > disk.MAX_FILE_BYTES:
        raise refusal("The pack would be over the limit of 10 MB.", "Import it in parts.", files[0][0])
    tables = [
        ImportedTable(
            name,
            draft.die,
            len(draft.rows),
            "; ".join(dict.fromkeys(draft.decisions)),
            draft.given_title or (label(name) if draft.tagged else draft.title),
            "" if draft.tagged else guessed_name,
            draft.doubts,
            page,
        )
        for name, guessed_name, draft, page in zip(names, guessed, drafts, places, strict=True)
    ]
    return Imported(written, tables, in_order(note for reading in readings for note in reading.notes), candidates)


class _Importer:
    def __init__(self, format_: str | None, encoding: str, overrules: Overrules, pages: Sequence[range]) -> None:
        self.format = format_
        self.encoding = encoding
        self.overrules = overrules
        self.pages = pages
        self.namer = Namer()
        self.readings: list[Reading] = []
        self.candidates_found = 0
        self.foundry = FoundryPacks()
        self.of_plain_data: list[Reading] = []
        self.inspiration_pad: list[
            tuple[Reading, str]
        ] = []  # they call each other's tables, so are read last, together

    def read(self, upload: Upload) -> None:
        reading = Reading(upload.name)
        self.readings.append(reading)
        if upload.book:
            document: Document | None = self._book(reading, upload.book)
        else:
            document = self._document(reading, disk.within_limit(upload.data, upload.name))
        if document:
            if upload.among_notes:
                document = document._replace(only_tables=False)
            stem = PurePath(upload.name).stem
            title = "Pasted" if stem == "-" else label(stem)
            TableFinder(reading, title, self.overrules, self.candidates_found + 1).find(document)
            self.candidates_found += len(reading.candidates)

    def finish(self) -> list[Reading]:
        self.foundry.read()
        for reading in self.of_plain_data:
            plain_data.doubt_bare_ids(reading.drafts)
        if self.inspiration_pad:
            inspiration_pad.read(self.inspiration_pad, self.namer)
        self.overrules.require_all_used()
        return self.readings

    def _book(self, reading: Reading, book: OpenBook) -> Document:
        from rollbook.formats.readers.pdf import tables

        return tables.document([book.page(number) for number in book.numbers(self.pages)], reading)

    def _document(self, reading: Reading, data: bytes) -> Document | None:
        """A file's blocks; or for a format that knows its own tables, nothing, since those are added to the reading."""
        name = reading.file
        format_ = detect.of_bytes(name, data, self.format)
        if format_ == "pdf":
            return self._book(reading, OpenBook(name, data))
        if format_ == "xlsx":
            from rollbook.formats.readers import xlsx

            return Document(list(xlsx.blocks(data, reading)), only_tables=True)
        if format_ == "word":
            from rollbook.formats.readers import word

            return Document(word.blocks(data, name), only_tables=False)
        source = self._text(reading, data)
        if fenced := re.fullmatch(
            r"\s*?```\w*(\n[^`]*)```\s*", source
        ):  # whatever the file is called, it is not Markdown
            source, format_ = fenced[1], self.format
        format_ = format_ or detect.of_text(name, source)
        if format_ in _JSON_FORMATS:
            if blocks := json_files.read(reading, source, format_, self.namer, self.foundry):
                self.of_plain_data.append(reading)
            return Document(blocks, only_tables=True)
        if source.count("\n") > MAX_LINES:
            raise refusal(f"This file is over the limit of {MAX_LINES:,} lines.", "Import it in parts.", name)
        if format_ in ("markdown", "html"):
            return Document((markdown if format_ == "markdown" else html).blocks(source, name), only_tables=False)
        if format_ == "inspiration-pad":
            self.inspiration_pad.append((reading, source))
        elif format_ == "perchance":
            perchance.read(reading, source, self.namer)
        elif format_ == "hex-describe":
            hex_describe.read(reading, source, self.namer)
        elif format_ == "roll20":
            roll20.read(reading, source)
        else:
            return Document(list((text if format_ == "text" else delimited).blocks(source, name)), only_tables=True)
        return None

    def _text(self, reading: Reading, data: bytes) -> str:
        source, encoding = decode_as(data, reading.file, self.encoding)
        if not self.encoding and not encoding.startswith("utf") and not source.isascii():
            how = worded(command="name the encoding, as in --encoding cp1251.", page="choose another encoding.")
            reading.note(0, "This is not Unicode, so it was read as Windows-1252.", f"If its letters look wrong, {how}")
        return re.sub(f"[\0{MARK_CHARACTERS}]", "", source)
