"""A table's screen: its rows, a page at a time, with one of them open."""

import re
from fractions import Fraction

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from rollbook.library.library import Library
from rollbook.services.making import rows
from rollbook.services.making.views import EntryView, PackView
from rollbook.web.maker import screens
from rollbook.web.maker.screens import address
from rollbook.web_support import file_ids, forms

pages = Blueprint("tables", __name__, url_prefix="/make/<file_id>/tables/<name>")
_LIST_MARK = re.compile(r"^(\d{1,4}[.)]|[-*•])\s+(?=\S)")  # which a pasted list has before every row
_ROWS_A_PAGE = 40
_SAID = {
    "done": "changing a row",
    "up": "moving a row",
    "down": "moving a row",
    "rarer": "making a row rarer",
    "commoner": "making a row commoner",
    "delete": "deleting a row",
}


def _percent(chance: Fraction | None) -> str:
    if chance is None:
        return ""
    return f"{float(chance):.0%}" if chance >= Fraction(1, 10) else f"{float(chance) * 100:.2g}%"


def _details(pack: PackView, entry: EntryView) -> dict[str, object]:
    table, opened = pack.table(entry), screens.position("row")
    last_page = max(0, len(table.rows) - 1) // _ROWS_A_PAGE + 1
    page = last_page if forms.text("page") == "last" else screens.position("page") or 1
    page = min(last_page, page if opened is None else opened // _ROWS_A_PAGE + 1)
    positions = range(len(table.rows))
    return {
        "table": table,
        "opened": opened if opened in positions and not table.locked else None,
        "page": page,
        "pages": [positions[start : start + _ROWS_A_PAGE] for start in positions[::_ROWS_A_PAGE]] or [positions],
        "percent": _percent,
        "insertable": screens.insertable(pack, entry),
    }


@pages.get("")
def view(file_id: str, name: str) -> ResponseReturnValue:
    return screens.draw_entry(file_id, "tables", name, _details)


def _extended_die(file_id: str, name: str) -> str:
    library = Library()
    listing = library.names.get(name, file_ids.find(library, file_id).pack)
    is_extended = listing is not None and listing.id != f"{file_ids.find(library, file_id).pack}/{name}"
    return (listing.body["die"] or "") if listing and is_extended else ""


@pages.post("/add")
def add(file_id: str, name: str) -> ResponseReturnValue:
    lines = [line.strip() for line in forms.text("rows").splitlines() if line.strip()]
    if len(lines) > 1 and all(map(_LIST_MARK.match, lines)):
        lines = [_LIST_MARK.sub("", line) for line in lines]
    die = _extended_die(file_id, name)
    said = "adding a row" if len(lines) == 1 else f"adding {len(lines):,} rows"
    here = address(file_id, "tables", name, page="last")
    return screens.editing(file_id, said, here, lambda text: rows.add(text, name, lines, die))


def _changed(text: str, name: str, position: int, action: str) -> str:
    """Whatever was typed in the open row is saved first, so that no button loses it."""
    if action == "delete":
        return rows.delete(text, name, position)
    cells = {key.removeprefix("cell-"): screens.typed(key) for key in request.form if key.startswith("cell-")}
    if "words" in request.form:
        text = rows.set_text(text, name, position, screens.typed("words"), cells)
    if "numbers" in request.form:
        text = rows.set_numbers(text, name, position, forms.text("numbers"))
    if action in ("up", "down"):
        return rows.move(text, name, position, position + (1 if action == "down" else -1))
    if action in ("rarer", "commoner"):
        return rows.reweigh(text, name, position, action == "commoner")
    return text


@pages.post("/row")
def change(file_id: str, name: str) -> ResponseReturnValue:
    position, to_open = screens.position("row"), screens.position("open")
    if position is None:
        return redirect(address(file_id, "tables", name, row=to_open), 303)
    action = forms.choice("do", _SAID) if forms.text("do") else "done"
    stays_open = {"up": position - 1, "down": position + 1, "rarer": position, "commoner": position}
    page = position // _ROWS_A_PAGE + 1
    here = address(file_id, "tables", name, row=position)
    then = address(file_id, "tables", name, page=page, row=stays_open.get(action, to_open))
    return screens.editing(file_id, _SAID[action], here, lambda text: _changed(text, name, position, action), then)
