"""One note's screen. A note is addressed by its id, which outlasts a rename."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from flask import Blueprint, flash, redirect, render_template, request
from markupsafe import Markup
from werkzeug import Response

from rollbook import disk
from rollbook.errors import RollbookError, clip, refusal
from rollbook.language.english import listed
from rollbook.notebook import views
from rollbook.notebook.note import MAX_BYTES, Note
from rollbook.notebook.notebook import Notebook
from rollbook.notebook.views import NoteView
from rollbook.rolling import map_keys
from rollbook.rolling.map_keys import KeyEntry
from rollbook.rolling.records import Part, Piece, Record, key_of
from rollbook.services import places, typing_over
from rollbook.services.notebook import Done, NotebookService
from rollbook.web import contents, notices
from rollbook.web.keeping import named_notebook, note_address
from rollbook.web.notebook import notebook_address, steps, tell
from rollbook.web.parts import IsBrief, ShownPart, around_the_key, briefs_in, notes_named, worth_showing
from rollbook.web_support import forms

pages = Blueprint("note", __name__, url_prefix="/notebook/note/<note_id>")


class Preview(NamedTuple):
    """What players see of a note once it is revealed, and by label, why each other part is kept from them."""

    parts: Sequence[ShownPart]
    mentioned_by: Sequence[str]
    withheld: Mapping[str, str]


def _name_part(record: Record) -> Part:
    return record.part("name") or Part("name", ((Piece(record.name),),))


def _parts(
    record: Record, note: NoteView, can_reroll: bool, names: Mapping[str, str], is_brief: IsBrief
) -> list[ShownPart]:
    """Its name, and then the rest."""
    shown, wanted = [], {part.key for part in worth_showing(record, is_brief)}
    for part in (_name_part(record), *(part for part in note.parts if part.key in wanted)):
        is_a_field = record.part(part.key) is not None
        place, notes = f"{note.id}.{part.key}", notes_named(part, note.id, names)
        shown.append(ShownPart(part, note.id, place, can_reroll and is_a_field, notes=notes))
    return shown


def _place_on_a_map(notebook: Notebook, note: Note) -> int | None:
    """Its number on the map of the note that holds it."""
    holder = notebook.holder_of(note)
    key = map_keys.entries(notebook.record_of(holder), notebook.record) if holder else []
    return next((entry.place.number for entry in key if entry.thing and entry.thing.id == notebook.id_of(note)), None)


def _prose(notebook: Notebook, note: Note) -> Markup:
    from rollbook.notebook import prose

    def link(words: str, note_id: str) -> str:
        if not note_id:
            return Markup('<span class="nowhere" title="No note has this name">{}</span>').format(words)
        return Markup('<a href="{}">{}</a>').format(note_address(notebook.place.name, note_id), words)

    return Markup(prose.as_html(notebook, note, link))


def _preview(service: NotebookService, notebook: Notebook, note: Note, whole: NoteView) -> Preview | None:
    try:
        seen, naming_hidden = service.as_if_revealed(notebook, note)
    except RollbookError:  # its file cannot be changed, and so it cannot be revealed
        return None
    shown_keys, withheld = {part.key for part in seen.parts}, {}
    for part in whole.parts:
        if hidden := [notebook.name_of(other) for other in naming_hidden.get(part.label, ())]:
            withheld[part.label] = f"Where it names {clip(listed(hidden), 200)}, still hidden."
        elif part.label in naming_hidden:
            withheld[part.label] = "Where it names a note that is gone."
        elif part.is_secret:
            withheld[part.label] = "It is secret."
        elif part.text and part.key not in shown_keys:
            withheld[part.label] = "It tells a secret."
    if whole.prose:
        withheld["Your notes"] = "Players never see them."
    parts = [ShownPart(part, seen.id, "", False) for part in seen.parts if part.key != "name"]
    return Preview(parts, [other.name for other in seen.mentioned_by], withheld)


def _revision(notebook_revision: str, data: bytes) -> str:
    return f"{notebook_revision}-{views.stamp(data.decode('latin-1'))}"


@pages.get("")
def view(note_id: str) -> str:
    service = named_notebook()
    now, notebook = contents.revision(service.place), service.read()
    names, note = contents.noted(notebook, now).names, notebook.with_id(note_id)
    shared = {"notebook": service.place.name, "note_id": note_id, "steps": steps(service.place)}
    if not note:
        return render_template("gone-note.html.j2", revision=_revision(now, b""), **shared)
    shown, record = views.for_the_gm(notebook, note), notebook.record_of(note)
    has_lost_its_pack = bool(note.source) and "<" not in note.source and not service.library().names.get(note.source)
    can_reroll = bool(note.source) and not has_lost_its_pack
    is_brief, shown_map, number = briefs_in(service.library()), None, _place_on_a_map(notebook, note)
    if record.chart and not note.problem:
        from rollbook.web import map_view

        shown_map = map_view.of_note(notebook, note, is_brief, can_reroll)
    name, *fields = _parts(record, shown, can_reroll, names, is_brief)
    if number:
        fields = [each for each in fields if map_keys.means_something_elsewhere(each.part)]
    above, below = around_the_key(record, fields)
    return render_template(
        "note.html.j2",
        note=shown,
        revision=_revision(now, note.data),
        name=name,
        above=above,
        below=below,
        map=shown_map,
        place_number=number,
        can_reroll=can_reroll,
        has_lost_its_pack=has_lost_its_pack,
        prose="" if note.problem else _prose(notebook, note),
        notes_seen=views.stamp(shown.notes),
        held=views.held_by(notebook, [note])[1:],
        preview=None if note.problem else _preview(service, notebook, note, shown),  # last, as it changes `notebook`
        **shared,
    )


@pages.get("/revision")
def revision(note_id: str) -> dict[str, str]:
    """An open note asks for this again and again, so only its own file is read."""
    place, data = named_notebook().place, b""
    if path := contents.of(place).paths.get(note_id):
        file = os.path.join(place.folder, path)
        with suppress(OSError, RollbookError):
            data = disk.read_bytes(file) if os.path.getsize(file) <= MAX_BYTES else b""
    return {"notebook": _revision(contents.revision(place), data)}


def _opened(note_id: str) -> tuple[NotebookService, Record]:
    service = named_notebook()
    if record := service.read().record(note_id):
        return service, record
    raise refusal("This note is no longer in the notebook.", "Look for it under 'Deleted notes'.")


def _after(service: NotebookService, done: Done, back_to: str = "") -> Response:
    tell(done.told)
    return redirect(note_address(service.place.name, back_to or done.note.id), 303)


def _changed_elsewhere(service: NotebookService, note_id: str) -> Response:
    """The browser keeps what was typed, and shows it beside the newer words."""
    flash("That was changed elsewhere, so nothing was saved. What you typed is under it.", notices.NOT_DONE)
    return redirect(note_address(service.place.name, note_id), 303)


@pages.post("/reroll")
def reroll(note_id: str) -> Response:
    """The field that the form names; or if it names none, all that were rolled."""
    service, record = _opened(note_id)
    entry = _place_tapped(service, record)
    if entry and not _is_as_seen(entry):
        return _map_has_changed(service, note_id)
    return _after(service, service.reroll(note_id, request.form.getlist("field")), note_id)


@pages.post("/new-map")
def new_map(note_id: str) -> Response:
    service, record = _opened(note_id)
    if not record.chart or record.chart.file != forms.text("file"):
        return _map_has_changed(service, note_id)
    return _after(service, service.reroll(note_id, places.lists_in(record)))


def _place_tapped(service: NotebookService, record: Record) -> KeyEntry | None:
    return places.numbered(record, forms.text("field"), service.read().record) if record.chart else None


def _is_as_seen(entry: KeyEntry) -> bool:
    from rollbook.web import map_view

    return forms.text("seen") == views.stamp(typing_over.as_typed(map_view.as_a_part(entry)))


def _map_has_changed(service: NotebookService, note_id: str) -> Response:
    flash("That has been changed since this screen showed it. Here it is now.", notices.NOT_DONE)
    return redirect(note_address(service.place.name, note_id), 303)


@pages.post("/type")
def type_over(note_id: str) -> Response:
    service, record = _opened(note_id)
    field = forms.text("field")
    if entry := _place_tapped(service, record):
        if not _is_as_seen(entry):
            return _changed_elsewhere(service, note_id)
        return _after(service, service.set(note_id, {field: request.form.get("text", "")}), note_id)
    part = _name_part(record) if key_of(field) == "name" else typing_over.part_called(record, field)
    if forms.text("seen") != views.stamp(typing_over.as_typed(part)):
        return _changed_elsewhere(service, note_id)
    return _after(service, service.set(note_id, {field: request.form.get("text", "")}))


@pages.post("/add-field")
def add_field(note_id: str) -> Response:
    service, record = _opened(note_id)
    field, text = forms.text("label"), forms.text("text")
    if not field or not text:
        raise refusal("A field needs a name and some words.", "Fill in both.")
    if key_of(field) == "name" or record.part(typing_over.key_in(record, field)):
        raise refusal(f"It has a field '{clip(field)}' already.", "Tap that one to type over it.")
    return _after(service, service.set(note_id, {field: text}))


@pages.post("/secret")
def set_secret(note_id: str) -> Response:
    service, _ = _opened(note_id)
    return _after(service, service.set_secret(note_id, forms.text("field"), forms.ticked("secret")))


@pages.post("/add-notes")
def add_notes(note_id: str) -> Response:
    service, _ = _opened(note_id)
    return _after(service, service.note(note_id, forms.text("text")))


@pages.post("/rewrite-notes")
def rewrite_notes(note_id: str) -> Response:
    service, _ = _opened(note_id)
    if forms.text("seen") != views.stamp(service.show(note_id).notes):
        return _changed_elsewhere(service, note_id)
    return _after(service, service.rewrite_notes(note_id, request.form.get("text", ""), forms.text("seen")))


@pages.post("/reveal")
def reveal(note_id: str) -> Response:
    service, _ = _opened(note_id)
    return _after(service, service.reveal(note_id, forms.ticked("all")))


@pages.post("/hide")
def hide(note_id: str) -> Response:
    service, _ = _opened(note_id)
    return _after(service, service.hide(note_id, forms.ticked("all")))


@pages.post("/delete")
def delete(note_id: str) -> Response:
    service, _ = _opened(note_id)
    tell(service.delete(note_id, forms.ticked("all")))
    return redirect(notebook_address(service.place.name), 303)
