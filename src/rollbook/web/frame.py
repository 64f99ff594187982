"""What is round every screen: the five places of the navigation, and the More screen."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, render_template, request
from markupsafe import Markup

from rollbook import games
from rollbook.pictures import icons

pages = Blueprint("frame", __name__)


class Place(NamedTuple):
    """`sections` are the first words of the addresses that belong to it."""

    name: str
    address: str
    icon: str
    sections: Sequence[str]

    @property
    def is_current(self) -> bool:
        return request.path.split("/")[1] in self.sections


@pages.app_template_global()
def places() -> list[Place]:
    return [
        Place("Roll", "/", "dices", ["", "result"]),
        Place("Notebook", "/notebook/", "notebook-pen", ["notebook"]),
        Place("Play", "/play/", "swords", ["play", *games.REGISTRY]),
        Place("Make", "/homebrew/", "pencil-ruler", ["homebrew"]),
        Place("More", "/more", "ellipsis", ["more", "print", "share", "help"]),
    ]


@pages.app_template_global()
def icon(name: str) -> Markup:
    """One of Lucide's, to stand beside words that say the same."""
    return Markup('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{}</svg>').format(
        Markup(icons.shapes(name))
    )


@pages.get("/more")
def more() -> str:
    return render_template("more.html.j2")
