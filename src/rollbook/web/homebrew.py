"""Importing and editing packs on the page."""

import io
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from flask import Blueprint, Response, flash, redirect, render_template, request, send_file

from rollbook import disk
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import Problem, refusal
from rollbook.formats import importing
from rollbook.games import checking
from rollbook.library.finder import is_yaml
from rollbook.library.library import Library
from rollbook.web import files, forms
from rollbook.yaml_io.text import decode
from rollbook.yaml_io.write import starter_pack

pages = Blueprint("homebrew", __name__, url_prefix="/homebrew")


def _verdict(path: str, data: bytes) -> dict[str, Any]:
    library = Library([path], {path: data})
    sources = checking.sources_to_check(library, [path])
    problems = checking.check(library, sources)
    samples = list(checking.samples(library, sources, seeded(seed_or_new(None))))
    return {"problems": problems, "samples": samples, "path": path}


def _editor(path: str, notes: Sequence[Problem] = ()) -> str:
    data = disk.read_bytes(path)
    file = {
        "id": files.id_of(path),
        "name": files.name_of(path),
        "text": decode(data, path),
        "version": files.version_of(data),
    }
    return render_template("editor.html.j2", file=file, notes=notes, **_verdict(path, data))


def _typed() -> bytes:
    return request.form.get("text", "").replace("\r\n", "\n").encode(errors="replace")


@pages.get("/")
def view() -> str:
    found = [
        {"id": key, "name": files.name_of(each.path), "kind": each.index["top_key"] or "pack"}
        for key, each in files.mine(Library()).items()
    ]
    return render_template("homebrew.html.j2", found=found, formats=importing.FORMATS, folder=disk.home("packs"))


@pages.post("/import")
def bring_in() -> str:
    """An upload's name is used only to title its tables and to tell their format."""
    uploads = [
        (PurePosixPath(each.filename.replace("\\", "/")).name, each.read())
        for each in request.files.getlist("upload")
        if each.filename
    ]
    sources = uploads or [(disk.file_stem(forms.text("name") or "pasted"), _typed())]
    name, data = sources[0]
    if not data.strip():
        raise refusal("There is nothing to import.", "Paste a table, or choose a file.")
    replace = bool(forms.text("replace"))
    title = forms.text("name") or PurePosixPath(name).stem
    if len(sources) == 1 and (
        is_yaml(name) or re.search(rb"(?m)^(tables|generators|traveler|character|encounter):\s*\n +\S", data)
    ):
        return _editor(files.save_pack(title, decode(data, name), replace))
    imported = importing.convert(sources, forms.choice("format", importing.FORMATS) if forms.text("format") else None)
    if not uploads and not forms.text("name"):
        title = imported.tables[0][0]
    return _editor(files.save_pack(title, imported.text, replace), imported.notes)


@pages.post("/new")
def new() -> Any:
    return redirect(f"/homebrew/edit/{files.id_of(files.save_new('my tables', starter_pack()))}", 303)


@pages.get("/edit/<file_id>")
def edit(file_id: str) -> str:
    return _editor(files.find(Library(), file_id).path)


@pages.get("/download/<file_id>")
def download(file_id: str) -> Response:
    source = files.find(Library(), file_id)
    return send_file(
        io.BytesIO(source.data),
        "text/yaml",
        as_attachment=True,
        download_name=f"{disk.file_stem(Path(source.path).stem)}.yaml",
    )


@pages.post("/check/<file_id>")
def check(file_id: str) -> str:
    return render_template("_verdict.html.j2", **_verdict(files.find(Library(), file_id).path, _typed()))


@pages.post("/save/<file_id>")
def save(file_id: str) -> Any:
    files.save_edit(files.find(Library(), file_id).path, _typed(), forms.text("version"))
    flash("Saved.")
    return redirect(f"/homebrew/edit/{file_id}", 303)
