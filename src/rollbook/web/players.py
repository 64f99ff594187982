"""The players' read-only view, and the codes that open it."""

import segno
from flask import Blueprint, current_app, flash, g, redirect, render_template
from markupsafe import Markup
from werkzeug import Response

from rollbook import games
from rollbook.web.guard import Access, stored_keys

pages = Blueprint("players", __name__)


def revisions() -> dict[str, str]:
    """That of each game's current save. Open pages ask for this, to notice moves that were made elsewhere."""
    return {game.name: referee.current_revision() for game in games.load_all() if (referee := game.referee())}


@pages.get("/players")
def view() -> str:
    """The scoreboards. A game's story holds the GM's prompts and notes, so it never reaches this template."""
    boards = []
    for game in games.load_all():
        referee_type = game.referee()
        if referee_type and referee_type.current_revision():
            with referee_type.reading() as referee:
                boards.append((referee.games.recency(), game, referee.status()))
    # The game that was last played comes first.
    boards.sort(key=lambda board: board[0], reverse=True)
    return render_template("players.html.j2", boards=[board[1:] for board in boards], revisions=revisions())


@pages.get("/share")
def share() -> str:
    access: Access = current_app.config["ACCESS"]
    codes = {
        role: [(url, _code(url)) for url in (access.address(host, role == "players") for host in access.lan)]
        for role in ("gm", "players")
    }
    return render_template("share.html.j2", codes=codes)


@pages.post("/share/renew")
def renew() -> Response:
    current_app.config["ACCESS"].keys = stored_keys(renew=True)
    g.offered = "gm"  # so that this browser is given the new one
    flash("These are new codes. Every other phone must scan one again.")
    return redirect("/share", 303)


def _code(url: str) -> Markup:
    return Markup(segno.make(url).svg_inline(omitsize=True, light="#fff", svgclass="code", title="QR code"))
