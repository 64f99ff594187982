"""The players' read-only view, and the codes that open it."""

import segno
from flask import Blueprint, current_app, render_template
from markupsafe import Markup

from rollbook import games
from rollbook.web.guard import Access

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
                boards.append((referee.saved.started, game, referee.status()))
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


def _code(url: str) -> Markup:
    return Markup(segno.make(url).svg_inline(omitsize=True, light="#fff", svgclass="code", title="QR code"))
