"""Importing on the page: the tables are shown first, with what was guessed and ways to change it."""

import base64
import json
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from flask import Blueprint, current_app, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from rollbook import disk
from rollbook.errors import refusal
from rollbook.formats.model import FORMATS, PLACE, NoTablesError
from rollbook.formats.overrules import LAYOUTS, Overrules
from rollbook.formats.uploads import (
    MAX_BOOK_BYTES,
    MAX_BOOK_MEGABYTES,
    MAX_FILES,
    Upload,
    page_ranges,
    require_within_limits,
)
from rollbook.services import import_preview, importing, links
from rollbook.services.importing import PASTED, Imported, ImportRequest, Progress
from rollbook.user_files import adding, saving
from rollbook.web import notices
from rollbook.web.open_books import OpenBooks
from rollbook.web_support import file_ids, forms

pages = Blueprint("importing", __name__, url_prefix="/homebrew")
MAX_REQUEST_BYTES = MAX_BOOK_BYTES + 2 * disk.MAX_FILE_BYTES
MAX_FORM_PARTS = MAX_FILES + 2000  # a preview also has several choices for each table that it shows
TOO_LARGE = f"That is over the limit of {MAX_BOOK_MEGABYTES} MB for PDFs, or of 10 MB for other files."
TOO_MANY = f"That is over the limit of {MAX_FILES:,} files in one import."
# A site has one thread, so a long book is read over many requests, between which the screen is drawn.
_READING_SECONDS = 1.5
_MOST_PACK_MEGABYTES = 15  # of a Rollbook pack with its pictures
_BY_CANDIDATE = ("take-", "layout-", "die-", "weights-")
_ENCODINGS = {
    "": "Work it out",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "mac_roman": "Old Mac",
    "shift_jis": "Japanese",
    "gb18030": "Chinese",
    "cp949": "Korean",
}


@pages.app_template_global()
def import_limit() -> dict[str, object]:
    """The attributes by which a file box refuses too much before it is sent."""
    return {"data-most-megabytes": MAX_BOOK_MEGABYTES + 10, "data-too-much": TOO_LARGE}


def _open_books() -> OpenBooks:
    books: OpenBooks = current_app.config["OPEN_BOOKS"]
    return books


def _to_carry(uploads: Sequence[Upload]) -> str:
    """Files as one field of a form, however many they are. A PDF goes only by its key."""
    return json.dumps(
        [
            [upload.name, "", _open_books().key_of(upload.book)]
            if upload.book
            else [upload.name, base64.b64encode(upload.data).decode(), ""]
            for upload in uploads
        ],
        ensure_ascii=False,
    )


def _carried() -> list[Upload]:
    try:
        files = [
            (str(name), base64.b64decode(data), str(key))
            for name, data, key in json.loads(request.form.get("carried", "[]"))
        ]
    except (ValueError, TypeError, RecursionError):
        raise refusal("This form was damaged on its way.", "Choose the file again.") from None
    uploads = []
    for name, data, key in files:
        book = _open_books().book(key) if key else None
        uploads.append(Upload(name, book.data if book else data, book))
    return uploads


def _uploads() -> list[Upload]:
    """The files and the paste of the first form, or what a preview carries on. A name only titles tables and tells a format."""
    uploads = _carried()
    for file in request.files.getlist("upload"):
        if file.filename:
            uploads.append(Upload.of(PurePosixPath(file.filename.replace("\\", "/")).name, file.read()))
    # What was copied from a browser comes with its HTML, which knows where each cell ends.
    pasted = request.form.get("pasted-html") or request.form.get("text", "")
    if pasted.strip() and uploads:
        flash("You chose a file, so the text in the paste box was left out.")
    elif pasted.strip():
        uploads.append(Upload(PASTED, pasted.encode(errors="replace")))
    if not any(upload.book or upload.data.strip() for upload in uploads):
        raise refusal("There is nothing to import.", "Paste a table, or choose a file.")
    return uploads


def _said() -> dict[str, str]:
    """The form's choices, with that of a button which offers another reading."""
    name, _, value = forms.text("instead").partition("=")
    said = request.form.to_dict() | ({name: value} if name else {})
    if said.pop("pages-shown", forms.text("pages")) != forms.text("pages"):
        # Other pages have other tables, which the same numbers would now mean.
        by_number = [name for name in said if name.startswith(_BY_CANDIDATE) and name.partition("-")[2].isdecimal()]
        return {name: text for name, text in said.items() if name not in by_number}
    return said


def _chosen(prefix: str) -> dict[str, str]:
    return {
        name.removeprefix(prefix): text.strip()
        for name, text in _said().items()
        if name.startswith(prefix) and text.strip()
    }


def _request() -> ImportRequest:
    taking = _chosen("take-")
    layouts, dice, weights = [
        {number: text for number, text in _chosen(prefix).items() if taking.get(number) != "no"}
        for prefix in ("layout-", "die-", "weights-")
    ]
    overrules = Overrules(
        [number for number, answer in taking.items() if answer == "yes"],
        [number for number, answer in taking.items() if answer == "no"],
        layouts,
        dice,
        weights,
        _chosen("title-"),
        rolls_dice=forms.ticked("roll-dice"),
    )
    format_ = forms.choice("format", FORMATS) if forms.text("format") else None
    name = disk.file_stem(forms.text("name")) if forms.text("name") else ""
    uploads = _uploads()
    # The box for pages keeps what was typed in it for an earlier PDF.
    ranges = page_ranges(forms.text("pages")) if any(upload.book for upload in uploads) else []
    return ImportRequest(uploads, format_, forms.text("encoding"), overrules, name, ranges)


@pages.post("/preview")
def preview() -> ResponseReturnValue:
    if links.is_a_link(forms.text("text")):
        flash(str(links.keep(links.read(forms.text("text")))[0]))
        return redirect("/homebrew/", 303)
    wanted = _request()
    if pack := importing.as_one_pack(wanted.uploads):
        if sum(len(upload.data) for upload in wanted.uploads) > _MOST_PACK_MEGABYTES * 2**20:
            raise refusal(f"This pack is over the limit of {_MOST_PACK_MEGABYTES} MB.", "Add its pictures afterwards.")
        flash(str(adding.add([pack])[0]))
        return redirect("/homebrew/", 303)
    return _preview_screen(wanted)


def _reading() -> str:
    """A stamp of the choices that decide which rows there are. Names are not among them."""
    choices = [
        *map(forms.text, ("format", "encoding", "roll-dice", "pages")),
        *map(_chosen, _BY_CANDIDATE),
    ]
    return saving.version_of(json.dumps(choices, sort_keys=True).encode())


def _read_for_a_while(wanted: ImportRequest) -> Progress | None:
    """How far the reading of its PDFs has got, unless it is over."""
    until = time.monotonic() + _READING_SECONDS
    steps = importing.read_pages(wanted)
    return next((step for step in steps if step.done < step.total and time.monotonic() >= until), None)


def _preview_screen(wanted: ImportRequest) -> str:
    for upload in wanted.uploads:
        if not upload.book:
            disk.within_limit(upload.data, upload.name)
    require_within_limits(wanted.uploads, "Choose fewer at a time.")
    is_stopped = forms.ticked("stop")
    if is_stopped or (progress := _read_for_a_while(wanted)):
        fields = {name: text for name, text in _said().items() if name not in ("token", "text", "pasted-html", "stop")}
        fields["carried"] = _to_carry(wanted.uploads)
        if is_stopped:
            return render_template(
                "import_progress.html.j2", progress=None, pages=fields.pop("pages", ""), fields=fields
            )
        return render_template("import_progress.html.j2", progress=progress, fields=fields)
    try:
        imported = importing.read(wanted)
    except NoTablesError as error:
        imported = Imported(wanted.name, "", notes=error.problems, candidates=error.candidates)
    return render_template(
        "import.html.j2",
        imported=imported,
        shown=import_preview.preview(imported),
        reading=_reading(),
        uploads=wanted.uploads,
        carried=_to_carry(wanted.uploads),
        said=defaultdict(str, _said()),
        unshown=_said_of_other_pages(imported),
        formats={"": "Work it out"} | {format_: format_ for format_ in FORMATS},
        encodings=_ENCODINGS,
        layouts=LAYOUTS,
    )


def _said_of_other_pages(imported: Imported) -> dict[str, str]:
    """Choices and names that the form has no box for just now, and keeps in case their pages are read again."""
    shown = {candidate.key for candidate in imported.candidates} | {table.guessed_name for table in imported.tables}
    return {
        prefix + key: text
        for prefix in (*_BY_CANDIDATE, "title-")
        for key, text in _chosen(prefix).items()
        if key not in shown and (key.startswith(PLACE) or prefix == "title-")
    }


@pages.get("/preview")
def start_again() -> ResponseReturnValue:
    """A reload or Back comes here. The paste is still in its box."""
    return redirect("/homebrew/", 303)


@pages.post("/import")
def save() -> ResponseReturnValue:
    if forms.text("reading") not in ("", _reading()):
        flash("You changed how it is read, so it is not saved yet. Look it over, and then save.", notices.NOT_DONE)
        return _preview_screen(_request())
    wanted = _request()
    imported = importing.read(wanted)
    path = importing.usual_path(imported)
    if saving.save_at(path, imported.text, forms.ticked("replace")):
        flash("What it replaces is under 'Deleted files', on the Make screen.")
    for upload in wanted.uploads:
        if upload.book:
            _open_books().close(upload.book)
    flash("Saved. Open a table to roll it, or to fill any gap in it.", "saved")
    return redirect(f"/homebrew/make/{file_ids.id_of(path)}", 303)
