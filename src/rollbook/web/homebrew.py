"""Listing packs on the page."""

from collections.abc import Iterable
from urllib.parse import quote

from flask import Blueprint, flash, redirect, render_template
from flask.typing import ResponseReturnValue

from rollbook.library.source import Source
from rollbook.user_files import deleted, installed, saving
from rollbook.web.text_view import query_of_moves
from rollbook.web_support import file_ids, forms
from rollbook.yaml_io.write import starter_pack

pages = Blueprint("homebrew", __name__, url_prefix="/homebrew")


def _file_links(sources: Iterable[Source]) -> list[dict[str, str]]:
    return [
        {"id": file_id, "name": installed.name_of(source.path), "kind": source.index["top_key"]}
        for file_id, source in file_ids.by_id(sources).items()
    ]


@pages.get("/")
def view() -> str:
    packs = installed.packs()
    return render_template(
        "homebrew.html.j2",
        packs=[(pack, _file_links(pack.sources)) for _, pack in sorted(packs.items())],
        others=_file_links(source for source in installed.sources() if source.pack not in packs),
        deleted=deleted.listing(),
    )


@pages.post("/switch")
def switch() -> ResponseReturnValue:
    name = installed.switch(forms.text("on") or forms.text("off"), is_on=forms.ticked("on"))
    flash(f"'{name}' is on." if forms.ticked("on") else f"'{name}' is off. It is kept, but nothing rolls it.")
    return redirect(f"/homebrew/edit/{quote(forms.text('file'), safe='')}" if forms.text("file") else "/homebrew/", 303)


@pages.post("/new")
def new() -> ResponseReturnValue:
    return redirect(f"/homebrew/make/{file_ids.id_of(saving.save_new('my tables', starter_pack()))}", 303)


@pages.post("/restore")
def restore() -> ResponseReturnValue:
    back = deleted.bring_back(forms.text("deleted"))
    flash(back.said)
    return redirect(f"/homebrew/{query_of_moves(back.paths)}", 303)
