"""The Notebook tab: finding and adding notes, undoing, bringing back, and turning to another campaign."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, flash, redirect, render_template
from werkzeug import Response

from rollbook.errors import RollbookError, clip
from rollbook.notebook import markup, shelf, views
from rollbook.notebook.journal import Journal, Step
from rollbook.notebook.notebook import Notebook
from rollbook.notebook.shelf import Place
from rollbook.services.notebook import turn_to
from rollbook.web import contents
from rollbook.web.keeping import named_notebook, note_address
from rollbook.web_support import forms

pages = Blueprint("notebook", __name__, url_prefix="/notebook")
_WAYS: tuple[Literal["undo", "redo"], ...] = ("undo", "redo")
_MOST_LISTED = 50
_MOST_TO_LINK = 8
_LONGEST_SUMMARY = 110
_LONGEST_NOTICE = 300  # they travel in a cookie, which holds 4 kB


class Listed(NamedTuple):
    id: str
    name: str
    summary: str
    is_revealed: bool


@pages.app_template_global()
def notebook_address(notebook: str, screen: str = "") -> str:
    return f"/notebook/{screen}?{urlencode({'notebook': notebook})}"


def tell(sentences: Iterable[str]) -> None:
    if said := clip(" ".join(sentences), _LONGEST_NOTICE):
        flash(said)


def steps(place: Place) -> dict[str, Step]:
    """What Undo and Redo would each take back, if anything."""
    found: dict[str, Step] = {}
    for way in _WAYS:
        with suppress(RollbookError):
            if step := Journal(place).latest(way):
                found[way] = step
    return found


def _found(notebook: Notebook) -> dict[str, object]:
    found = notebook.search(forms.text("q"))
    listed = [
        Listed(
            notebook.id_of(note),
            notebook.name_of(note),
            clip(views.summary(notebook, note), _LONGEST_SUMMARY),
            note.is_revealed,
        )
        for note in found[:_MOST_LISTED]
    ]
    return {"listed": listed, "more": len(found) - len(listed), "search": forms.text("q")}


@pages.get("/")
def view() -> str:
    """A notebook that cannot be read says why, and the GM can still turn to another."""
    service = named_notebook()
    place, now = service.place, contents.revision(service.place)
    shown: dict[str, object] = {"problem": ""}
    try:
        notebook = service.read()
        contents.noted(notebook, now)
        shown |= {"count": len(notebook.notes), **_found(notebook)}
    except RollbookError as error:
        shown["problem"] = str(error)
    return render_template(
        "notebook.html.j2",
        notebook=place.name,
        revision=now,
        steps=steps(place),
        campaigns=[each.name for each in shelf.places()],
        opened=shelf.opened().name,
        **shown,
    )


@pages.get("/revision")
def revision() -> dict[str, str]:
    return {"notebook": contents.revision(named_notebook().place)}


@pages.post("/search")
def search() -> str:
    service = named_notebook()
    return render_template("_notes_found.html.j2", notebook=service.place.name, **_found(service.read()))


@pages.post("/links")
def links() -> str:
    """The notes that a link could lead to, each with what is typed to make it."""
    notebook = named_notebook().read()
    found = notebook.search(forms.text("q")) if forms.text("q") else []
    typed = {notebook.name_of(note): markup.link_to(notebook.target_of(note)) for note in found[:_MOST_TO_LINK]}
    return render_template("_links_found.html.j2", links=typed, more=len(found) - len(typed), search=forms.text("q"))


@pages.post("/add")
def add() -> Response:
    service = named_notebook()
    done = service.add(forms.text("name"))
    return redirect(note_address(service.place.name, done.note.id), 303)


@pages.post("/step")
def step_back() -> Response:
    """The GM stays on the note that they had open, if it is still there."""
    service, note_id = named_notebook(), forms.text("note")
    tell([service.step_back(forms.choice("way", _WAYS), forms.number("seen", 0, 0, 9_999_999))])
    if note_id and service.read().with_id(note_id):
        return redirect(note_address(service.place.name, note_id), 303)
    return redirect(notebook_address(service.place.name), 303)


@pages.get("/deleted")
def deleted() -> str:
    service = named_notebook()
    return render_template("deleted-notes.html.j2", notebook=service.place.name, deleted=service.deleted())


@pages.post("/undelete")
def undelete() -> Response:
    service = named_notebook()
    done = service.undelete(forms.text("note"))
    tell(done.told)
    return redirect(note_address(service.place.name, done.note.id), 303)


@pages.post("/open")
def open_another() -> Response:
    tell([turn_to(forms.text("name"))])
    return redirect(notebook_address(shelf.opened().name), 303)
