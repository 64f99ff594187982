"""Importing on the page: the tables are shown first, with what was guessed and ways to change it."""

import base64
import binascii
import json
from collections import defaultdict
from pathlib import PurePosixPath

from flask import Blueprint, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from rollbook import disk
from rollbook.errors import refusal
from rollbook.formats.model import FORMATS, NoTablesError
from rollbook.formats.overrules import LAYOUTS, Overrules
from rollbook.services import import_preview, importing, links
from rollbook.services.importing import PASTED, Imported, ImportRequest, Upload
from rollbook.user_files import adding, saving
from rollbook.web import notices
from rollbook.web_support import file_ids, forms

pages = Blueprint("importing", __name__, url_prefix="/homebrew")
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


def _uploads() -> list[Upload]:
    """The files and the paste of the first form, or what a preview carries on. A name only titles tables and tells a format."""
    try:
        carried = zip(request.form.getlist("file-name"), request.form.getlist("file-data"), strict=True)
        uploads = [Upload(name, base64.b64decode(data)) for name, data in carried]
    except (binascii.Error, ValueError):
        raise refusal("This form was damaged on its way.", "Choose the file again.") from None
    for file in request.files.getlist("upload"):
        if file.filename:
            uploads.append(Upload(PurePosixPath(file.filename.replace("\\", "/")).name, file.read()))
    # What was copied from a browser comes with its HTML, which knows where each cell ends.
    pasted = request.form.get("pasted-html") or request.form.get("text", "")
    if pasted.strip():
        uploads.append(Upload(PASTED, pasted.encode(errors="replace")))
    if not any(upload.data.strip() for upload in uploads):
        raise refusal("There is nothing to import.", "Paste a table, or choose a file.")
    return uploads


def _said() -> dict[str, str]:
    """The form's choices, with that of a button which offers another reading."""
    name, _, value = forms.text("instead").partition("=")
    return request.form.to_dict() | ({name: value} if name else {})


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
    return ImportRequest(_uploads(), format_, forms.text("encoding"), overrules, name)


@pages.post("/preview")
def preview() -> ResponseReturnValue:
    if links.is_a_link(forms.text("text")):
        flash(str(links.keep(links.read(forms.text("text")))[0]))
        return redirect("/homebrew/", 303)
    wanted = _request()
    if pack := importing.as_one_pack(wanted.uploads):
        flash(str(adding.add([pack])[0]))
        return redirect("/homebrew/", 303)
    return _preview_screen(wanted)


def _reading() -> str:
    """A stamp of the choices that decide which rows there are. Names are not among them."""
    choices = [
        *map(forms.text, ("format", "encoding", "roll-dice")),
        *map(_chosen, ("take-", "layout-", "die-", "weights-")),
    ]
    return saving.version_of(json.dumps(choices, sort_keys=True).encode())


def _preview_screen(wanted: ImportRequest) -> str:
    try:
        imported = importing.read(wanted)
    except NoTablesError as error:
        imported = Imported(wanted.name, "", notes=error.problems, candidates=error.candidates)
    return render_template(
        "import.html.j2",
        imported=imported,
        shown=import_preview.preview(imported),
        reading=_reading(),
        uploads=[(upload.name, base64.b64encode(upload.data).decode()) for upload in wanted.uploads],
        said=defaultdict(str, _said()),
        formats={"": "Work it out"} | {format_: format_ for format_ in FORMATS},
        encodings=_ENCODINGS,
        layouts=LAYOUTS,
    )


@pages.get("/preview")
def start_again() -> ResponseReturnValue:
    """A reload or Back comes here. The paste is still in its box."""
    return redirect("/homebrew/", 303)


@pages.post("/import")
def save() -> ResponseReturnValue:
    if forms.text("reading") not in ("", _reading()):
        flash("You changed how it is read, so it is not saved yet. Look it over, and then save.", notices.NOT_DONE)
        return _preview_screen(_request())
    imported = importing.read(_request())
    path = importing.usual_path(imported)
    if saving.save_at(path, imported.text, forms.ticked("replace")):
        flash("What it replaces is under 'Deleted files', on the Make screen.")
    flash("Saved. Open a table to roll it, or to fill any gap in it.", "saved")
    return redirect(f"/homebrew/make/{file_ids.id_of(path)}", 303)
