"""Starting a table, a generator, a handout, or more rows for a built-in table."""

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue

from rollbook.errors import refusal
from rollbook.library.library import Library
from rollbook.services.making import entries, offers, saved
from rollbook.services.making.entries import Section
from rollbook.services.making.saved import Edit
from rollbook.services.making.typed import name_for
from rollbook.user_files import installed
from rollbook.web.maker import screens
from rollbook.web_support import file_ids, forms

pages = Blueprint("starts", __name__)
_USUAL_PACK = "my-tables"
_NEW = "new"
_SECTIONS: dict[str, Section] = {"table": "tables", "generator": "generators", "handout": "documents", "more": "tables"}


def _files(library: Library) -> dict[str, str]:
    """The user's files that something new could go in, by id."""
    sources = file_ids.by_id([*library.sources, *library.switched_off], top_key="")
    titles = forms.pack_titles(library, {source.pack for source in sources.values()})
    return {
        file_id: name if "/" in (name := installed.name_of(source.path)) else titles[source.pack]
        for file_id, source in sources.items()
        if not source.is_markdown and (source.record.is_on or file_id == forms.text("in"))
    }


@pages.get("/start/<kind>")
def view(kind: str) -> str:
    if kind not in _SECTIONS:
        abort(404)
    library = Library()
    files = _files(library)
    usual = [file_id for file_id, source in file_ids.by_id(library.sources).items() if source.pack == _USUAL_PACK]
    return render_template(
        "maker/start.html.j2",
        kind=kind,
        files=files | {_NEW: "A new pack"},
        chosen=next((file_id for file_id in (forms.text("in"), *usual) if file_id in files), _NEW),
        starters=offers.starters() if kind == "handout" else {},
        extendable=offers.extendable(library) if kind == "more" else {},
    )


def _wanted(kind: str) -> tuple[str, Edit]:
    """The name of what is to be made, and the edit that makes it."""
    title = forms.text("title")
    if kind == "table":
        return name_for(title, kind), lambda text: entries.add_table(text, title)
    if kind == "generator":
        return name_for(title, kind), lambda text: entries.add_generator(text, title)
    if kind == "handout":
        starters = offers.starters()
        starter = starters[forms.choice("starter", starters)]
        return name_for(title, kind), lambda text: entries.add_handout(text, title, starter.look, starter.body)
    titles = {table: title for group in offers.extendable(Library()).values() for table, title in group.items()}
    if (table := forms.text("table")) not in titles:
        raise refusal("Choose a table to add to.")
    return "", lambda text: entries.add_extension(text, table, titles[table])


def _extension_in(file_id: str) -> str:
    """The name of the file's table that adds to the chosen one, if it has one."""
    library = Library()
    source = file_ids.find(library, file_id)
    heads = (source.head(number) for number in source.index["extensions"])
    return next((head["name"] for head in heads if head["extends"] == forms.text("table")), "")


@pages.post("/start/<kind>")
def start(kind: str) -> ResponseReturnValue:
    if kind not in _SECTIONS:
        abort(404)
    name, edit = _wanted(kind)
    file_id = forms.text("pack") or _NEW
    if file_id == _NEW:
        file_id = file_ids.id_of(saved.new_pack(_USUAL_PACK, edit))
    elif name or not _extension_in(file_id):
        files = saved.save(screens.source_of(file_id).path, edit)
        screens.steps().note(saved.Step("starting it", screens.address(file_id), files))
    return redirect(screens.address(file_id, _SECTIONS[kind], name or _extension_in(file_id)), 303)
