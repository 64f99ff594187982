"""A pack's pictures on the page."""

from flask import Blueprint, Response, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from rollbook import disk
from rollbook.errors import clip, refusal
from rollbook.library.library import Library
from rollbook.pictures import pack_pictures
from rollbook.services import pictures
from rollbook.user_files import installed
from rollbook.user_files.change import changing
from rollbook.web_support import downloads, file_ids, forms

pages = Blueprint("pictures", __name__, url_prefix="/homebrew")
MAX_UPLOAD_MEGABYTES = 60
_LONGEST_NOTICE = 300


def _path(file_id: str) -> str:
    return file_ids.find(Library(), file_id).path


def _uploads() -> list[tuple[str, bytes]]:
    uploads = [(file.filename, file.read()) for file in request.files.getlist("picture") if file.filename]
    if not uploads:
        raise refusal("Choose a picture first.")
    return uploads


def _back(file_id: str, news: str) -> ResponseReturnValue:
    flash(clip(news, _LONGEST_NOTICE))
    return redirect(f"/homebrew/pictures/{file_id}", 303)


@pages.get("/pictures/<file_id>")
def view(file_id: str) -> str:
    path = _path(file_id)
    return render_template(
        "pictures.html.j2",
        file={"id": file_id, "name": installed.name_of(path), "path": path},
        pictures=pictures.listing(path),
        removed=pictures.removed(path),
        name_of=installed.name_of,
    )


@pages.get("/picture/<file_id>")
def show(file_id: str) -> Response:
    """As a download, so that a stranger's SVG never opens as a page of ours."""
    data = disk.read_bytes(pictures.path_of(_path(file_id), request.args.get("name", "")))
    response = downloads.download(data, "picture")
    response.content_type = pack_pictures.media_type(data) or "application/octet-stream"
    return response


@pages.post("/picture/<file_id>")
def add(file_id: str) -> ResponseReturnValue:
    path = _path(file_id)
    with changing():
        names = [pictures.add(path, name, data) for name, data in _uploads()]
    return _back(file_id, f"Added {', '.join(names)}.")


@pages.post("/picture/<file_id>/replace")
def replace(file_id: str) -> ResponseReturnValue:
    name = request.form.get("name", "")
    pictures.replace(_path(file_id), name, _uploads()[0][1])
    return _back(file_id, f"Replaced {name}. You can bring the old one back, below.")


@pages.post("/picture/<file_id>/remove")
def remove(file_id: str) -> ResponseReturnValue:
    name = request.form.get("name", "")
    pictures.remove(_path(file_id), name)
    return _back(file_id, f"Removed {name}. You can bring it back, below.")


@pages.post("/picture/<file_id>/restore")
def restore(file_id: str) -> ResponseReturnValue:
    return _back(file_id, pictures.bring_back(_path(file_id), forms.text("deleted")))
