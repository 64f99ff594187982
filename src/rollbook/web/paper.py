"""Printing from the page. Each document is made in a process of its own, so that rolls never wait for it."""

import io
import multiprocessing
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from urllib.parse import quote

from flask import Blueprint, Response, render_template, send_file

from rollbook import disk, orders
from rollbook.dice.randomness import seed_or_new
from rollbook.errors import collecting_warnings, refusal, warnings_to_show
from rollbook.games import house
from rollbook.games.d20.builder import AIMS
from rollbook.games.d20.character import Character
from rollbook.games.d20.stock import Stock
from rollbook.games.ripple.traveler import Traveler
from rollbook.library.library import Library
from rollbook.play.d20_fights import D20Referee
from rollbook.play.ripple import RippleReferee
from rollbook.printing import output
from rollbook.printing.handout import PAPERS, Style
from rollbook.web import files, forms

pages = Blueprint("paper", __name__, url_prefix="/print")
_PRINTING = threading.BoundedSemaphore(2)


def _tables(library: Library) -> dict[str, str]:
    listings = sorted(library.listings(), key=lambda each: each.source.tier)
    names = dict.fromkeys(each.source.pack for each in listings)
    packs = {name: f"All of {library.credit(name).title}" for name in names}
    return {each.id: f"{each.head['title']} ({each.source.pack})" for each in listings} | packs


@pages.get("/")
def view() -> str:
    library = Library()
    saved = {
        key: files.name_of(each.path)
        for key, each in files.mine(library).items()
        if each.index["top_key"] in ("traveler", "character", "encounter")
    }
    return render_template(
        "print.html.j2", tables=_tables(library), saved=saved, settings=Stock(library).settings(), aims=AIMS
    )


def _in_play(game: str) -> tuple[list[Traveler] | list[Character], list[str]]:
    """The current game's players, and its house rules as settings."""
    with (RippleReferee if game == "ripple" else D20Referee).reading() as referee:
        if isinstance(referee, RippleReferee):
            rules = {name.replace("_", "-"): value for name, value in referee.game.rules._asdict().items()}
            return referee.travelers, house.as_settings(rules)
        assert isinstance(referee, D20Referee)
        return [each.character for each in referee.party], house.as_settings(referee.rules)


def _order(document: str) -> orders.Order:
    library, source = Library(), forms.text("source")
    order = orders.Order(
        seed=forms.text("seed") or seed_or_new(None),
        paper=forms.choice("paper", PAPERS),
        number=forms.optional("number", 1, 100_000),
        players=forms.number("players", 4, 1, 12),
        blank=source == "blank",
        die=forms.text("die") or None,
        without_tags=forms.texts("without"),
        setting=forms.text("setting") or "fantasy",
        level=forms.optional("level", 1, 5),
        difficulty=forms.text("difficulty") or "routine",
        boss=bool(forms.text("boss")),
        phone=bool(forms.text("phone")),
        notes=bool(forms.text("notes")),
    )
    if document in ("table", "cards"):
        order.subjects = [forms.choice("table", _tables(library))]
        return order
    game = {"tents": "ripple", "prompts": "ripple", "encounter": "d20", "hands": "d20"}.get(document) or forms.choice(
        "game", orders.GAMES
    )
    order.subjects = [game]
    if source == "game":
        order.party, order.rule_settings = _in_play(game)
    elif source == "files":
        order.subjects = [game, *(files.find(library, each).path for each in forms.texts("file"))]
    if document == "hands" and not order.party and not order.files["character"]:
        raise refusal("Character cards need characters.", "Choose the current game, or some saved files.")
    return order


def _make(document: str, order: orders.Order, style: Style, as_pdf: bool) -> tuple[str, output.Rendered]:
    with collecting_warnings() as warnings:
        handout = orders.DOCUMENTS["cards" if document == "hands" else document](order)
    handout = handout._replace(notes=[*warnings_to_show(warnings), *handout.notes])
    return handout.title, output.render(handout, style, as_pdf)


@pages.post("/")
def make() -> Response:
    document = forms.choice("document", [*orders.DOCUMENTS, "hands"])
    order = _order(document)
    style = Style(order.paper, bool(forms.text("ink-saver")), bool(forms.text("fillable")))
    if not _PRINTING.acquire(blocking=False):
        raise refusal("Two documents are being made already.", "Try again when one is done.")
    try:
        spawn = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(1, spawn, signal.signal, (signal.SIGINT, signal.SIG_DFL)) as pool:
            title, made = pool.submit(_make, document, order, style, not forms.text("html")).result()
    finally:
        _PRINTING.release()
    response = send_file(io.BytesIO(made.data), as_attachment=True, download_name=disk.file_stem(title) + made.suffix)
    response.headers["X-Notes"] = quote("\n".join(made.notes[:10]))
    return response
