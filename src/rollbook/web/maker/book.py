"""The screen of a pack's book: its covers, colours and fonts, beside its pages."""

import re

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from rollbook.errors import refusal
from rollbook.language.tag_words import slug
from rollbook.library.design import Named, design_of, entries_of, files_of
from rollbook.library.library import Library
from rollbook.services import pictures
from rollbook.services.making import design, offers, views
from rollbook.services.making.saved import Edit
from rollbook.user_files import installed
from rollbook.web import settings
from rollbook.web.maker import screens
from rollbook.web_support import file_ids, forms
from rollbook.yaml_io import schema
from rollbook.yaml_io.revision import value_of

pages = Blueprint("book", __name__, url_prefix="/make/<file_id>/book")


def _fonts() -> dict[str, list[str]]:
    """By use: those that a pack may choose."""
    return {use: choice["enum"] for use, choice in schema.load("pack")["properties"]["fonts"]["properties"].items()}


def _address(file_id: str) -> str:
    return f"{screens.address(file_id)}/book"


@pages.get("")
def view(file_id: str) -> ResponseReturnValue:
    """Of a pack's files, the first that has a design has its way, so that is the one to change."""
    pack = screens.opened(file_id)
    if not pack:
        return screens.as_text(file_id)
    files = file_ids.by_id(source for source in installed.sources() if source.pack == pack.source.pack)
    designed = (each for each, source in files.items() if any(source.index["design"].values()))
    first = next((each for each in designed if views.can_open(files[each])), file_id)
    if first != file_id:
        return redirect(_address(first), 303)
    return screens.draw(
        "book",
        file_id,
        pack,
        design=design_of(pack.library, pack.source.pack),
        chosen_look=value_of(pack.file.root, "look") or "",
        looks=offers.looks(),
        picture_names=[picture.name for picture in pictures.listing(pack.source.path)],
        fonts=_fonts(),
        description=pack.library.description(pack.source.pack),
        names=[name for source in files_of(pack.library, pack.source.pack) for name in source.index["names"]],
        usual_paper=settings.read().paper,
    )


def _changing(file_id: str, what: str, edit: Edit) -> ResponseReturnValue:
    return screens.editing(file_id, f"changing the {what.replace('-', ' ')}", _address(file_id), edit)


@pages.post("/<any('cover', 'back-cover', 'card-back', 'cover-title', 'look'):key>/choose")
def set_key(file_id: str, key: str) -> ResponseReturnValue:
    value = forms.text("value")
    if key in ("cover-title", "look"):
        value = forms.choice("value", ["", *(offers.looks() if key == "look" else ("top", "bottom"))])
    elif value:
        pictures.path_of(screens.source_of(file_id).path, value)  # which refuses one that has gone
    return _changing(file_id, key, lambda text: design.set_top_key(text, key, value))


@pages.post("/description/choose")
def set_description(file_id: str) -> ResponseReturnValue:
    words = " ".join(forms.text("value").split())
    return _changing(file_id, "description", lambda text: design.set_top_key(text, "description", words))


@pages.post("/order/choose")
def set_order(file_id: str) -> ResponseReturnValue:
    source = screens.source_of(file_id)
    names = [name.strip() for name in forms.text("value").split(",") if name.strip()]
    _, unknown = entries_of(Library(), source.pack, [Named(slug(name), source, (0, 0)) for name in names])
    if unknown:
        raise refusal(unknown[0].message, "Use the names that are under the box.")
    return _changing(file_id, "order", lambda text: design.set_top_key(text, "book", ", ".join(names)))


@pages.post("/colours/<any(main, accent, panel, text):use>/choose")
def set_colour(file_id: str, use: str) -> ResponseReturnValue:
    colour = "" if forms.ticked("usual") else forms.text("value")
    if colour and not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise refusal("That is not a colour.", "Choose one from the box.")
    return _changing(file_id, "colour", lambda text: design.set_in_group(text, "colours", use, colour))


@pages.post("/fonts/<any(headings, text):use>/choose")
def set_font(file_id: str, use: str) -> ResponseReturnValue:
    font = forms.choice("value", ["", *_fonts()[use]])
    return _changing(file_id, "font", lambda text: design.set_in_group(text, "fonts", use, font))
