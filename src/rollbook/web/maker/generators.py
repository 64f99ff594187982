"""A generator's screen, and that of an input."""

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.rolling import map_keys
from rollbook.services.making import entries, fields, map_orders
from rollbook.services.making.map_orders import TypedMap
from rollbook.services.making.typed import as_typed
from rollbook.services.making.views import EntryView, PackView
from rollbook.web.maker import screens
from rollbook.web.maker.screens import address
from rollbook.web_support import forms
from rollbook.yaml_io.revision import value_of

pages = Blueprint("generators", __name__, url_prefix="/make/<file_id>")
_SAID = {"done": "changing a field", "up": "moving a field", "down": "moving a field", "delete": "deleting a field"}
_LARGEST = 9_999_999
_KINDS = {"": "No map", "rooms": "Rooms", "caves": "Caves", "hexes": "A region, in hexes", "paths": "Places and paths"}
_STYLES = {
    "rooms": {
        "": "As suits the pack",
        "stone": "Stone",
        "house": "House",
        "ship": "Sailing ship",
        "boat": "Motor vessel",
        "starship": "Starship",
    },
    "paths": {"": "Open land", "streets": "Streets", "blocks": "City blocks"},
}


def _styles(order: TypedMap) -> dict[str, dict[str, str]]:
    """By kind. One that is typed in the file, perhaps with tags, is offered too, so that saving leaves it as it is."""
    if order.style and order.style not in _STYLES.get(order.kind, {}):
        return _STYLES | {order.kind: _STYLES.get(order.kind, {"": "The usual"}) | {order.style: order.style}}
    return _STYLES


def _sample_map(pack: PackView, entry: EntryView) -> object:
    records = pack.sample_records(entry, seeded(seed_or_new(None)))
    if not records or not records[0].chart:
        return None
    from rollbook.web import map_view

    return map_view.unkept_picture(records[0], map_keys.entries(records[0], {each.id: each for each in records}.get))


def _details(pack: PackView, entry: EntryView) -> dict[str, object]:
    shown, problems = pack.fields(entry)
    opened, order, brief = screens.position("field"), map_orders.map_of(entry.typed), value_of(entry.typed, "brief")
    return {
        "fields": shown,
        "problems": problems,
        "opened": opened if opened in range(len(shown)) else None,
        "result": as_typed(str(value_of(entry.typed, "text") or brief or "").rstrip("\n")),
        "is_brief": bool(brief),
        "map": order,
        "kinds": _KINDS,
        "styles": _styles(order),
        "sample_map": _sample_map(pack, entry) if order.kind else None,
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
    sentence = (words, forms.ticked("brief"))
    return screens.editing(
        file_id, "changing the sentence", here, lambda text: fields.set_result(text, name, *sentence)
    )


@pages.post("/generators/<name>/map")
def set_map(file_id: str, name: str) -> ResponseReturnValue:
    here, kind = address(file_id, "generators", name), forms.choice("kind", _KINDS)
    wanted = TypedMap(kind, forms.texts("of"), forms.text(f"style-{kind}"))
    return screens.editing(file_id, "changing the map", here, lambda text: fields.set_map(text, name, wanted))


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
