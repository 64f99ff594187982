"""A handout's screen: its words, and its paper."""

from flask import Blueprint, Response, make_response, request
from flask.typing import ResponseReturnValue

from rollbook.services.making import entries, offers
from rollbook.services.making.typed import as_typed
from rollbook.services.making.views import EntryView, PackView
from rollbook.web import previews, roll
from rollbook.web.maker import screens
from rollbook.web_support import forms
from rollbook.yaml_io.revision import only_as_text, value_of

pages = Blueprint("handouts", __name__, url_prefix="/make/<file_id>/documents/<name>")


def _details(pack: PackView, entry: EntryView) -> dict[str, object]:
    fields: list[str] = []
    if entry.listing and not entry.problems:
        fields = list(pack.library.entry_of(entry.listing).columns)
    sources = offers.generators(pack.library, pack.source.pack)
    source = str(value_of(entry.typed, "from") or "")
    if source and not any(source in group for group in sources.values()):  # or saving would take it away
        sources["As it is typed"] = {source: source}
    return {
        "sources": {"No generator": {"": "None"}} | sources,
        "chosen_source": source,
        "body": as_typed(str(value_of(entry.typed, "body") or "").rstrip("\n")),
        "chosen_look": value_of(entry.typed, "look") or "",
        "looks": offers.looks(),
        "insertable": screens.insertable(pack, entry, fields),
    }


@pages.get("")
def view(file_id: str, name: str) -> ResponseReturnValue:
    return screens.draw_entry(file_id, "documents", name, _details)


@pages.post("/save")
def save(file_id: str, name: str) -> ResponseReturnValue:
    body, look = request.form.get("body", ""), forms.choice("look", ["", *offers.looks()])
    here = screens.address(file_id, "documents", name)
    then = "/roll" if forms.text("what") else here

    def edit(text: str) -> str:
        return entries.set_handout_source(entries.set_handout(text, name, body, look), name, forms.text("from"))

    answer = screens.editing(file_id, "changing the handout", here, edit, then)
    is_to_be_rolled = make_response(answer).location == "/roll"
    return roll.roll() if is_to_be_rolled else answer


@pages.get("/paper")
def paper(file_id: str, name: str) -> Response:
    """As it would print."""
    pack = screens.opened(file_id)
    if not pack:
        raise only_as_text()
    return previews.page(pack.library, pack.source.pack, f"{pack.source.pack}/{name}")
