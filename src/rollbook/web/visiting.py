"""A pack that came in a link. It can be rolled at once, and is saved only if it is kept."""

from flask import Blueprint, Flask, current_app, flash, redirect
from werkzeug import Response

from rollbook.library.library import Library
from rollbook.services import links
from rollbook.user_files import guests
from rollbook.web import pins
from rollbook.web_support import forms

pages = Blueprint("visiting", __name__)


def open_link(app: Flask, link: str) -> None:
    linked = links.read(link)
    guests.host_linked(linked.packs, linked.oldest_first)
    app.config["VISITOR"] = linked


@pages.post("/visitor")
def close() -> Response:
    current_app.config.pop("LINK_PROBLEM", None)
    if linked := current_app.config.get("VISITOR"):
        buttons, names = pins.of_open_link(Library()), guests.linked_names()
        guests.close_link()  # first, since its name is taken while it is open
        try:
            added = links.keep(linked) if forms.ticked("keep") else []
        except BaseException:
            guests.host_linked(linked.packs, linked.oldest_first)
            raise
        del current_app.config["VISITOR"]
        if added:
            flash(f"{added[0]} You will find it under Make.")
            kept_as = {name: pack.name for name, pack in zip(names, added, strict=False)}
            ids = (entry_id.partition("/") for entry_id in buttons)
            pins.put_first([f"{kept_as.get(pack, pack)}/{name}" for pack, _, name in ids])
    response = redirect("/", 303)
    response.headers["X-Link-Closed"] = "yes"
    return response
