"""A pack's file as text: checking, saving, renaming and deleting it."""

import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlencode

from flask import Blueprint, Response, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from rollbook import disk
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import clip, refusal
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.play.names import required
from rollbook.services import checking
from rollbook.services.making import views
from rollbook.user_files import deleted, installed, renaming, saving
from rollbook.user_files.change import changing
from rollbook.user_files.pack_files import name_at
from rollbook.web import previews, settings
from rollbook.web_support import file_ids, forms
from rollbook.yaml_io.text import decode

pages = Blueprint("text_view", __name__, url_prefix="/homebrew")
_LONGEST_NOTICE = 500


def _verdict(path: str, data: bytes) -> dict[str, object]:
    library = Library([path], {path: data})
    sources = checking.sources_to_check(library, [path])
    packs = [source.pack for source in sources]
    problems = checking.check(library, sources)
    samples = list(checking.samples(library, sources, seeded(seed_or_new(None))))
    return {
        "problems": problems,
        "samples": samples,
        "documents": checking.documents_in(library, sources),
        "has_a_book": any(source.index["names"] for source in library.sources if source.pack in packs),
        "path": path,
    }


def _editor(source: Source) -> str:
    path = source.path
    data = disk.read_bytes(path)
    text = decode(data, path)
    file = {
        "id": file_ids.id_of(path),
        "name": installed.name_of(path),
        "pack": source.pack,
        "text": text,
        "opened": saving.version_of(text.encode(errors="replace")),
        "scope": installed.lasting_number(path),
        "download_name": f"{disk.file_stem(Path(path).stem)}.yaml",
        "is_in_a_folder": "/" in installed.name_of(path),
        "version": saving.version_of(data),
    }
    return render_template(
        "editor.html.j2",
        file=file,
        usual_paper=settings.read().paper,
        has_forms=views.can_open(source),
        pack=installed.packs().get(name_at(installed.name_of(path))),
        **_verdict(path, data),
    )


def _typed() -> bytes:
    return request.form.get("text", "").replace("\r\n", "\n").encode(errors="replace")


@pages.get("/edit/<file_id>")
def edit(file_id: str) -> str:
    return _editor(file_ids.find(Library(), file_id))


@pages.get("/version/<file_id>")
def version(file_id: str) -> Response:
    """So that a screen can tell whether its text is still the saved text."""
    return Response(saving.version_of(file_ids.find(Library(), file_id).data), mimetype="text/plain")


@pages.post("/check/<file_id>")
def check(file_id: str) -> str:
    return render_template("_verdict.html.j2", **_verdict(file_ids.find(Library(), file_id).path, _typed()))


def query_of_moves(paths: Mapping[str, str]) -> str:
    """Text that is not yet saved is kept by the browser under its file's id. This tells the next screen the new ids."""
    moved = [(old, new) for old, new in paths.items() if finder.is_yaml(old) and not os.path.exists(old)]
    return "?" + urlencode({"moved": " ".join(f"{file_ids.id_of(old)}-{file_ids.id_of(new)}" for old, new in moved)})


def _opened(file_id: str) -> Source:
    """The file that the screen was drawn from, and never a later one of the same name."""
    source = file_ids.find(Library(), file_id)
    if forms.text("scope") not in ("", "0", str(installed.lasting_number(source.path))):
        hint = "Your text is still here. To keep it, tap Download."
        raise refusal("This pack was renamed or deleted, and another has its name now. Nothing was changed.", hint)
    return source


def _save_what_was_typed(path: str) -> None:
    if saving.save_edit(path, _typed(), forms.text("version"), forms.ticked("anyway")):
        flash("The other version is among the deleted files.")


def _with_what_was_typed(file_id: str) -> Source:
    """The file, once any text that was not yet saved is in it. Renaming and deleting must not lose that."""
    source = _opened(file_id)
    is_as_opened = forms.text("opened") == saving.version_of(_typed())
    if "text" in request.form and not is_as_opened:
        _save_what_was_typed(source.path)
    return file_ids.find(Library(), file_id)


@pages.post("/save/<file_id>")
def save(file_id: str) -> ResponseReturnValue:
    _save_what_was_typed(_opened(file_id).path)
    return redirect(f"/homebrew/edit/{file_id}", 303)


@pages.post("/rename/<file_id>")
def rename(file_id: str) -> ResponseReturnValue:
    name = required(forms.text("name"), "name")
    with changing():
        source = _with_what_was_typed(file_id)
        moved = renaming.rename_pack(source.pack, name) if forms.ticked("pack") else renaming.rename_file(source, name)
    flash(clip(str(moved), _LONGEST_NOTICE))
    return redirect(f"/homebrew/edit/{file_ids.id_of(moved.paths[source.path])}{query_of_moves(moved.paths)}", 303)


@pages.post("/delete/<file_id>")
def delete(file_id: str) -> ResponseReturnValue:
    with changing():
        source = _with_what_was_typed(file_id)
        if forms.ticked("pack"):
            name = f"The pack '{deleted.delete_pack(source.pack)}'"
        else:
            deleted.delete_file(source.path)
            name = installed.name_of(source.path)
    flash(f"{name} is deleted. You can bring it back from under 'Deleted files'.")
    return redirect("/homebrew/", 303)


@pages.post("/paper/<file_id>")
def paper(file_id: str) -> Response:
    """The book or a document as it would print, from the text in the editor if that is sent."""
    source, is_typed = file_ids.find(Library(), file_id), "text" in request.form
    library = previews.library_of(source, _typed() if is_typed else None)
    return previews.page(library, source.pack, forms.text("document"))
