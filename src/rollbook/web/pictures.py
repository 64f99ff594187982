"""A pack's pictures on the page."""

from pathlib import Path

from flask import Blueprint, flash, redirect, request
from flask.typing import ResponseReturnValue

from rollbook import disk
from rollbook.library.library import Library
from rollbook.pictures import pack_pictures
from rollbook.user_files import saving
from rollbook.web_support import file_ids

pages = Blueprint("pictures", __name__, url_prefix="/homebrew")


@pages.post("/picture/<file_id>")
def add_picture(file_id: str) -> ResponseReturnValue:
    beside = file_ids.find(Library(), file_id).path
    for file in request.files.getlist("picture"):
        given = Path(file.filename or "")
        name = disk.file_stem(given.stem) + given.suffix.lower()
        name = saving.save_picture(beside, name, pack_pictures.checked(name, file.read()))
        flash(f"Added. In a document, write ![]({name}); in a row, picture: {name}")
    return redirect(f"/homebrew/edit/{file_id}", 303)
