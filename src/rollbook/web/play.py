"""Play: the games on offer, and the rules of each."""

from typing import NamedTuple

from flask import Blueprint, abort, render_template
from jinja2 import FileSystemLoader, PrefixLoader
from markupsafe import Markup

from rollbook import disk, games
from rollbook.games.record import Game
from rollbook.play.referee import GameCard
from rollbook.play.store import GameKey
from rollbook.web_support import forms, game_pages

pages = Blueprint("play", __name__, url_prefix="/play")
pages.add_app_template_global(games.load, "game_record")


class HowToPlay(NamedTuple):
    """A game's rules, and the saved game whose house rules they follow, if there is one."""

    record: Game
    playing: GameCard | None
    html: Markup
    credit: str


def paper_on_screen() -> PrefixLoader:
    """The games' print templates under the names that paper uses, with stand-ins for the parts that only paper has."""
    folders = [str(record.templates("print")) for record in games.load_all()]
    return PrefixLoader({"rollbook": FileSystemLoader([disk.shipped("templates", "web", "on_screen"), *folders])})


def how_to_play(name: str, game: GameKey | None = None) -> HowToPlay:
    """The printed reference itself, for a saved game or else the current one."""
    record = games.load(name) if name in games.REGISTRY else abort(404)
    referee_type = record.referee()
    if referee_type and referee_type.current_revision():
        with referee_type.reading(game) as referee:
            playing, part = referee.card, record.how_to_play(referee)
    else:
        playing, part = None, record.how_to_play(None)
    if not part:
        abort(404)
    html = render_template(f"rollbook/{part.template}.html.j2", **part.data)
    return HowToPlay(record, playing, Markup(html), part.credit)


@pages.get("/")
def view() -> str:
    offered = [
        (record, referee.current_card() if (referee := record.referee()) else None)
        for record in games.load_all()
        if record.pages()
    ]
    return render_template("play.html.j2", offered=offered)


@pages.get("/rules/<name>")
def rules(name: str) -> str:
    game = game_pages.named_game() if forms.text("id") else None
    return render_template("how-to-play.html.j2", rules=how_to_play(name, game), for_players=False)
