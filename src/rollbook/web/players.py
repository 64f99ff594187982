"""The players' read-only view, and the codes that open it."""

from flask import Blueprint, render_template

from rollbook import games
from rollbook.web import play
from rollbook.web_support import forms

pages = Blueprint("players", __name__)


def revisions() -> dict[str, str]:
    """That of each game's current save. Open pages ask for this, to notice moves that were made elsewhere."""
    return {game.name: referee.current_revision() for game in games.load_all() if (referee := game.referee())}


@pages.get("/players")
def view() -> str:
    """The scoreboards, or a game's rules. A game's story holds the GM's prompts and notes, so it never reaches this template."""
    if name := forms.text("rules"):
        return render_template("how-to-play.html.j2", rules=play.how_to_play(name), for_players=True)
    boards = []
    for game in games.load_all():
        referee_type = game.referee()
        if referee_type and referee_type.current_revision():
            with referee_type.reading() as referee:
                shown = game.shown_to_players(referee)
                boards.append((referee.games.recency(), game, referee.status(), referee.what_now(), shown))
    # The game that was last played comes first.
    boards.sort(key=lambda board: board[0], reverse=True)
    return render_template("players.html.j2", boards=[board[1:] for board in boards], revisions=revisions())
