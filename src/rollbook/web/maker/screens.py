"""What the maker's screens share: their addresses, saving a change, and drawing an entry with its sample rolls."""

from collections.abc import Callable, Sequence
from urllib.parse import quote, urlencode

from flask import current_app, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import RollbookError
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.services.making import offers, saved, views
from rollbook.services.making.entries import SECTIONS, Section, entries_in
from rollbook.services.making.saved import ChangedElsewhereError, Edit, Saved, Step, Steps
from rollbook.services.making.views import EntryView, PackView
from rollbook.web.notices import NOT_DONE
from rollbook.web_support import file_ids, forms

_SAMPLES: dict[Section, int] = {"tables": 5, "generators": 2, "documents": 0, "inputs": 0}


def address(file_id: str, section: str = "", name: str = "", **query: object) -> str:
    path = f"/homebrew/make/{file_id}" + (f"/{section}/{quote(name, safe='')}" if section else "")
    given = urlencode({key: value for key, value in query.items() if value is not None})
    return f"{path}?{given}" if given else path


def steps() -> Steps:
    found: Steps = current_app.extensions.setdefault("maker", Steps())
    return found


def source_of(file_id: str) -> Source:
    return file_ids.find(Library(), file_id)


def typed(name: str) -> str:
    """The words in a box, whose line breaks a browser sends as two characters."""
    return forms.text(name).replace("\r\n", "\n")


def saving(said: str, here: str, save: Callable[[], Sequence[Saved]], then: str = "") -> ResponseReturnValue:
    """Make a change that was asked for at the address `here`. If the screen was stale, it is drawn afresh instead."""
    try:
        steps().note(Step(said, here, save()))
    except ChangedElsewhereError as error:
        flash(str(error), NOT_DONE)
        return redirect(here, 303)
    return redirect(then or here, 303)


def editing(file_id: str, said: str, here: str, edit: Edit, then: str = "") -> ResponseReturnValue:
    return saving(said, here, lambda: saved.save(source_of(file_id).path, edit, forms.text("version")), then)


def opened(file_id: str) -> PackView | None:
    """None if it can be shown only as text."""
    library = Library()
    source = file_ids.find(library, file_id)
    return PackView(library, source) if views.can_open(source) else None


def as_text(file_id: str) -> ResponseReturnValue:
    return redirect(f"/homebrew/edit/{file_id}", 303)


def draw(template: str, file_id: str, pack: PackView, **more: object) -> str:
    return render_template(
        f"maker/{template}.html.j2",
        pack=pack,
        file_id=file_id,
        make_address=address,
        whereabouts=_whereabouts(file_id, pack),
        undoable=steps().last(pack.source.path, pack.version),
        **more,
    )


def _whereabouts(file_id: str, pack: PackView) -> dict[str, str]:
    """What `drafts.js` needs to follow, or to offer, unsent words whose table has been renamed or deleted."""
    inside = (address(file_id, section, name) for section in SECTIONS for name in entries_in(pack.file.root, section))
    return {"data-pack": address(file_id), "data-inside": " ".join(inside), "data-was-at": request.args.get("was", "")}


def draw_entry(
    file_id: str, section: Section, name: str, details: Callable[[PackView, EntryView], dict[str, object]]
) -> ResponseReturnValue:
    pack = opened(file_id)
    if not pack:
        return as_text(file_id)
    if slug(name) not in entries_in(pack.file.root, section):
        flash("That is no longer in this pack. It may have been renamed or deleted.", NOT_DONE)
        return redirect(address(file_id), 303)
    entry = pack.entry(section, name)
    samples, failures = pack.samples(entry, _SAMPLES[section], seeded(seed_or_new(None)))
    shown = {"entry": entry, "samples": samples, "failures": failures, "once": seed_or_new(None)}
    return draw(section, file_id, pack, here=address(file_id, section, entry.name), **shown, **details(pack, entry))


def insertable(pack: PackView, entry: EntryView, fields: Sequence[str] = ()) -> dict[str, dict[str, str]]:
    return offers.insertable(pack.library, pack.source.pack, entry.name, list(fields))


def position(name: str) -> int | None:
    """A row's or a field's, counted from 0. One that makes no sense is none."""
    try:
        return forms.optional(name, 0, 9_999_999)
    except RollbookError:
        if request.method == "POST":
            raise
        return None
