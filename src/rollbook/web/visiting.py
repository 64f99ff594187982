"""A pack that came in a link. It can be rolled at once, and is saved only if it is kept."""

import shutil
import tempfile

from flask import Blueprint, Flask, current_app, flash, redirect
from werkzeug import Response

from rollbook.library import finder
from rollbook.services import archives, links
from rollbook.web_support import forms, user_files

pages = Blueprint("visiting", __name__)


def open_link(app: Flask, link: str) -> None:
    linked, folder = links.read(link), tempfile.mkdtemp()
    archives.write_out(linked.files, folder)
    finder.guests.insert(0, f"{folder}/{linked.top}")
    app.config["VISITOR"] = linked


@pages.post("/visitor")
def close() -> Response:
    current_app.config.pop("LINK_PROBLEM", None)
    if linked := current_app.config.get("VISITOR"):
        if forms.ticked("keep"):
            flash(f"Kept as {user_files.name_of(links.keep(linked))}, under Homebrew.")
        del current_app.config["VISITOR"]
        shutil.rmtree(finder.guests.pop(0).rpartition("/")[0])
    response = redirect("/", 303)
    response.headers["X-Link-Closed"] = "yes"
    return response
