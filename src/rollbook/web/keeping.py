"""The Keep button, wherever it is: under a result, in the history, or beside some words of a game."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, g, render_template, request

from rollbook import disk
from rollbook.errors import RollbookError, refusal
from rollbook.notebook import shelf
from rollbook.notebook.views import Mention
from rollbook.rolling.records import Record, named_record
from rollbook.services import typing_over
from rollbook.services.notebook import NotebookService
from rollbook.web import contents
from rollbook.web.contents import Contents
from rollbook.web_support import forms

pages = Blueprint("keeping", __name__)


class Keepable(NamedTuple):
    """Something with a Keep button. Until it is kept, `taken` are the names in it that the notebook has already."""

    key: str
    notebook: str
    note: Mention | None
    taken: Sequence[str]


def named_notebook() -> NotebookService:
    """The one that the form or the address names, so that a tab which was left open never turns to another."""
    return NotebookService(forms.text("notebook") or None)


def contents_shown() -> Contents:
    """Those of the notebook that this screen's Keep buttons are for."""
    if "contents" not in g:
        try:
            place = shelf.find_or_new(forms.text("notebook") or None)
        except RollbookError:  # which Keep will say, if it is tapped
            place = shelf.Place(shelf.FIRST, disk.home("notebooks", shelf.FIRST))
        g.contents = contents.of(place)
    shown: Contents = g.contents
    return shown


@pages.app_template_global()
def has_several_notebooks() -> bool:
    if "notebook_count" not in g:
        try:
            g.notebook_count = len({contents_shown().place.name, *(place.name for place in shelf.places())})
        except RollbookError:
            g.notebook_count = 1
    return bool(g.notebook_count > 1)


@pages.app_template_global()
def note_address(notebook: str, note_id: str) -> str:
    return f"/notebook/note/{note_id}?{urlencode({'notebook': notebook})}"


@pages.app_template_global()
def keepable(records: Sequence[Record], key: str) -> Keepable:
    there = contents_shown()
    note = there.kept_as(records[0], key)
    return Keepable(key, there.place.name, note, [] if note else there.names_taken(records))


@pages.app_template_global()
def keepable_words(title: str, fields: Mapping[str, str]) -> Keepable:
    """A game's words have no key of their own. The same words are the same result, and so are kept once."""
    key = sha256(json.dumps([title, fields]).encode()).hexdigest()[:16]
    return keepable([named_record(fields.get("name", ""), {})], key)


def keep_in_place(records: Sequence[Record], key: str) -> str:
    """Keep a result. Gives what takes the place of its button, so that the rest of the screen is left as it is."""
    service = named_notebook()
    done = service.keep(records, key)
    kept = Keepable(key, service.place.name, Mention(done.note.id, done.note.name), [])
    return render_template("kept.html.j2", kept=kept, told=done.told)


@pages.post("/notebook/keep")
def keep_words() -> str:
    sent = zip(request.form.getlist("field"), request.form.getlist("words"), strict=False)
    record = Record("0", "", typing_over.clean(forms.text("title")), ())
    for field, words in sent:
        record = typing_over.typed_over(record, field, words)
    if not record.parts or not forms.text("key"):
        raise refusal("There is nothing to keep.", "Reload the page.")
    as_told = tuple(part._replace(is_typed=False) for part in record.parts)
    return keep_in_place([record._replace(parts=as_told)], forms.text("key"))
