"""Listing and editing packs on the page."""

from pathlib import Path

from flask import Blueprint, Response, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from rollbook import disk
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.library import pictures
from rollbook.library.library import Library
from rollbook.play.names import required
from rollbook.printing.document import PrintRequest
from rollbook.printing.handout import PrintStyle
from rollbook.services import checking, printing
from rollbook.web_support import downloads, forms, trash, user_files
from rollbook.yaml_io.text import decode
from rollbook.yaml_io.write import starter_pack

pages = Blueprint("homebrew", __name__, url_prefix="/homebrew")


def _verdict(path: str, data: bytes) -> dict[str, object]:
    library = Library([path], {path: data})
    sources = checking.sources_to_check(library, [path])
    problems = checking.check(library, sources)
    samples = list(checking.samples(library, sources, seeded(seed_or_new(None))))
    return {
        "problems": problems,
        "samples": samples,
        "documents": checking.documents_in(library, sources),
        "path": path,
    }


def _editor(path: str) -> str:
    data = disk.read_bytes(path)
    file = {
        "id": user_files.id_of(path),
        "name": user_files.name_of(path),
        "text": decode(data, path),
        "version": user_files.version_of(data),
    }
    return render_template("editor.html.j2", file=file, **_verdict(path, data))


def _typed() -> bytes:
    return request.form.get("text", "").replace("\r\n", "\n").encode(errors="replace")


@pages.get("/")
def view() -> str:
    found = [
        {"id": file_id, "name": user_files.name_of(source.path), "kind": source.index["top_key"] or "pack"}
        for file_id, source in user_files.mine(Library()).items()
    ]
    return render_template("homebrew.html.j2", found=found, deleted=trash.listing(), folder=disk.home("packs"))


@pages.post("/new")
def new() -> ResponseReturnValue:
    return redirect(f"/homebrew/edit/{user_files.id_of(user_files.save_new('my tables', starter_pack()))}", 303)


@pages.get("/edit/<file_id>")
def edit(file_id: str) -> str:
    return _editor(user_files.find(Library(), file_id).path)


@pages.get("/download/<file_id>")
def download(file_id: str) -> Response:
    source = user_files.find(Library(), file_id)
    return downloads.download(source.data, f"{disk.file_stem(Path(source.path).stem)}.yaml")


@pages.post("/check/<file_id>")
def check(file_id: str) -> str:
    return render_template("_verdict.html.j2", **_verdict(user_files.find(Library(), file_id).path, _typed()))


@pages.post("/save/<file_id>")
def save(file_id: str) -> ResponseReturnValue:
    source, version = user_files.find(Library(), file_id), forms.text("version")
    if forms.ticked("anyway") and version != user_files.version_of(source.data):
        trash.keep_a_copy(source.path)
        version = user_files.version_of(source.data)
        flash("The other version is among the deleted files.")
    user_files.save_edit(source.path, _typed(), version)
    flash("Saved.", "saved")
    return redirect(f"/homebrew/edit/{file_id}", 303)


@pages.post("/rename/<file_id>")
def rename(file_id: str) -> ResponseReturnValue:
    path = user_files.rename(user_files.find(Library(), file_id), required(forms.text("name"), "name"))
    return redirect(f"/homebrew/edit/{user_files.id_of(path)}", 303)


@pages.post("/delete/<file_id>")
def delete(file_id: str) -> ResponseReturnValue:
    path = user_files.find(Library(), file_id).path
    trash.delete(path)
    flash(f"{user_files.name_of(path)} is deleted. You can bring it back from under 'Deleted files'.")
    return redirect("/homebrew/", 303)


@pages.post("/restore")
def restore() -> ResponseReturnValue:
    flash(f"{user_files.name_of(trash.restore(forms.text('deleted')))} is back.")
    return redirect("/homebrew/", 303)


@pages.post("/paper/<file_id>")
def paper(file_id: str) -> Response:
    """A document as it would print, from the text in the editor."""
    from rollbook.printing import output

    path = user_files.find(Library(), file_id).path
    wanted = PrintRequest("document", [forms.text("document")], seed_or_new(None))
    handout = printing.build(wanted, Library([path], {path: _typed()}))
    return downloads.download(output.render(handout, PrintStyle(), as_pdf=False).data, "preview.html")


@pages.post("/picture/<file_id>")
def add_picture(file_id: str) -> ResponseReturnValue:
    folder = Path(user_files.find(Library(), file_id).path).parent
    for file in request.files.getlist("picture"):
        given = Path(file.filename or "")
        name = disk.file_stem(given.stem) + given.suffix.lower()
        data = pictures.checked(name, file.read())
        with user_files.WRITING:
            path = disk.unused(str(folder / name))
            disk.save(path, data, overwrite=False)
        name = Path(path).name
        flash(f"Added. In a document, write ![]({name}); in a row, picture: {name}")
    return redirect(f"/homebrew/edit/{file_id}", 303)
