"""A generator's screen, and that of an input."""

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from rollbook.services.making import entries, fields
from rollbook.services.making.typed import as_typed
from rollbook.services.making.views import EntryView, PackView
from rollbook.web.maker import screens
from rollbook.web.maker.screens import address
from rollbook.web_support import forms
from rollbook.yaml_io.revision import value_of

pages = Blueprint("generators", __name__, url_prefix="/make/<file_id>")
_SAID = {"done": "changing a field", "up": "moving a field", "down": "moving a field", "delete": "deleting a field"}
_LARGEST = 9_999_999


def _details(pack: PackView, entry: EntryView) -> dict[str, object]:
    shown, problems = pack.fields(entry)
    opened = screens.position("field")
    return {
        "fields": shown,
        "problems": problems,
        "opened": opened if opened in range(len(shown)) else None,
        "result": as_typed(str(value_of(entry.typed, "text") or "").rstrip("\n")),
        "insertable": screens.insertable(pack, entry, [field.label for field in shown[:opened]]),
    }


@pages.get("/generators/<name>")
def view(file_id: str, name: str) -> ResponseReturnValue:
    return screens.draw_entry(file_id, "generators", name, _details)


@pages.post("/generators/<name>/add")
def add(file_id: str, name: str) -> ResponseReturnValue:
    field = (forms.text("label"), screens.typed("words"), forms.ticked("secret"))
    here = address(file_id, "generators", name)
    return screens.editing(file_id, "adding a field", here, lambda text: fields.add(text, name, *field))


def _changed(text: str, name: str, position: int, action: str) -> str:
    if action == "delete":
        return fields.delete(text, name, position)
    text = fields.change(text, name, position, forms.text("label"), screens.typed("words"), forms.ticked("secret"))
    return text if action == "done" else fields.move(text, name, position, position + (1 if action == "down" else -1))


@pages.post("/generators/<name>/field")
def change(file_id: str, name: str) -> ResponseReturnValue:
    position, to_open = screens.position("field"), screens.position("open")
    if position is None:
        return redirect(address(file_id, "generators", name, field=to_open), 303)
    action = forms.choice("do", _SAID) if forms.text("do") else "done"
    here = address(file_id, "generators", name, field=position)
    then = address(file_id, "generators", name, field={"up": position - 1, "down": position + 1}.get(action, to_open))
    return screens.editing(file_id, _SAID[action], here, lambda text: _changed(text, name, position, action), then)


@pages.post("/generators/<name>/result")
def set_result(file_id: str, name: str) -> ResponseReturnValue:
    here, words = address(file_id, "generators", name), screens.typed("words")
    return screens.editing(file_id, "changing the sentence", here, lambda text: fields.set_result(text, name, words))


def _input_details(pack: PackView, entry: EntryView) -> dict[str, object]:
    choices = value_of(entry.typed, "choices") or []
    keys = {key: value_of(entry.typed, key) or "" for key in ("min", "max", "default")}
    return {"asked": keys | {"choices": "\n".join(map(str, choices)) if isinstance(choices, list) else choices}}


@pages.get("/inputs/<name>")
def view_input(file_id: str, name: str) -> ResponseReturnValue:
    return screens.draw_entry(file_id, "inputs", name, _input_details)


def _with_input(text: str, name: str = "") -> str:
    choices = [line.strip() for line in forms.text("choices").splitlines() if line.strip()]
    lowest, highest = (forms.optional(key, -_LARGEST, _LARGEST) for key in ("min", "max"))
    return entries.set_input(text, forms.text("title"), choices, lowest, highest, forms.text("default"), name)


@pages.post("/generators/<name>/input")
def add_input(file_id: str, name: str) -> ResponseReturnValue:
    return screens.editing(file_id, "adding an input", address(file_id, "generators", name), _with_input)


@pages.post("/inputs/<name>/save")
def change_input(file_id: str, name: str) -> ResponseReturnValue:
    here = address(file_id, "inputs", name)
    return screens.editing(file_id, "changing an input", here, lambda text: _with_input(text, name), address(file_id))
