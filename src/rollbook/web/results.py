"""What is done with a result once it is rolled: a part is rerolled or typed over, that is undone, or it is kept."""

from collections.abc import Callable
from urllib.parse import urlencode

from flask import Blueprint, current_app, flash, redirect, render_template, request
from werkzeug import Response

from rollbook.errors import refusal
from rollbook.rolling.map_keys import KeyEntry
from rollbook.rolling.records import Campaign, Record
from rollbook.services import places, typing_over
from rollbook.services.campaign import UnopenedNotebook
from rollbook.web import keeping, notices
from rollbook.web.roll_history import Roll, RollHistory
from rollbook.web_support import forms

pages = Blueprint("results", __name__, url_prefix="/result")
_CHANGED = "That result has been changed since this screen showed it."


def history() -> RollHistory:
    rolls: RollHistory = current_app.config["ROLL_HISTORY"]
    return rolls


def _shown() -> Roll:
    if roll := history().find(forms.text("roll")):
        return roll
    raise refusal("That result is too old: Rollbook no longer has it.", "Copy what you want of it into a note.")


def _record_tapped(roll: Roll) -> Record:
    records = {record.id: record for record in roll.records}
    return records[forms.choice("record", records)]


def _place_tapped(roll: Roll, record: Record) -> KeyEntry | None:
    return places.numbered(record, forms.text("field"), {each.id: each for each in roll.records}.get)


def _campaign(roll: Roll) -> Campaign:
    return UnopenedNotebook(roll.result.notebook or forms.text("notebook") or None)


def _back_to(roll: Roll) -> Response:
    inside = {"inside": forms.text("inside")} if forms.text("inside") else {}
    return redirect(f"/?{urlencode({'roll': roll.id, 'notebook': forms.text('notebook'), **inside})}", 303)


def _changed(change: Callable[[Roll], None]) -> Response:
    """A form acts only on the result as it showed it, so one that is sent twice changes it once."""
    with history().lock:
        roll = _shown()
        if keeping.keepable(roll.records, roll.id).note:
            flash("That result is in the notebook now. Change it there.", notices.NOT_DONE)
        elif forms.text("version") != roll.version:
            flash(f"{_CHANGED} Here it is now.", notices.NOT_DONE)
        else:
            change(roll)
    return _back_to(roll)


@pages.post("/reroll")
def reroll() -> Response:
    def change(roll: Roll) -> None:
        record = _record_tapped(roll)
        if entry := _place_tapped(roll, record):
            history().reroll_place(roll, record, entry, _campaign(roll))
        else:
            history().reroll(roll, record, typing_over.part_called(record, forms.text("field")), _campaign(roll))

    return _changed(change)


@pages.post("/new-map")
def new_map() -> Response:
    return _changed(lambda roll: history().new_map(roll, _record_tapped(roll), _campaign(roll)))


@pages.post("/type")
def type_over() -> Response:
    def change(roll: Roll) -> None:
        record, text = _record_tapped(roll), request.form.get("text", "")
        if entry := _place_tapped(roll, record):
            history().rename_place(roll, record, entry, text, _campaign(roll))
        else:
            part = typing_over.part_called(record, forms.text("field"))
            history().type_over(roll, record, part, text, _campaign(roll))

    return _changed(change)


@pages.post("/undo")
def undo() -> Response:
    return _changed(history().undo)


@pages.post("/undo-the-rest")
def undo_the_rest() -> Response:
    """The form names the result that was there before. The one that took its place stays in the history."""
    with history().lock:
        roll = _shown()
        history().bring_back(roll)
    return _back_to(roll)


@pages.get("/history")
def all_results() -> str:
    return render_template("history.html.j2", rolls=history().rolls)


def as_on_screen() -> Roll:
    """The result that a form names, unless it is no longer what that screen shows."""
    roll = _shown()
    if forms.text("version") != roll.version:
        raise refusal(_CHANGED, "Tap it in the history to see it as it is now.")
    return roll


@pages.post("/keep")
def keep() -> Response:
    """The result that is shown, whose card then says that it is kept."""
    with history().lock:
        roll = _shown()
        if forms.text("version") == roll.version:
            keeping.named_notebook().keep(roll.records, roll.id)
        else:
            flash(f"{_CHANGED} Here it is now.", notices.NOT_DONE)
    return _back_to(roll)


@pages.post("/keep-earlier")
def keep_earlier() -> str:
    with history().lock:
        roll = as_on_screen()
        return keeping.keep_in_place(roll.records, roll.id)
