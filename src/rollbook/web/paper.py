"""Printing from the page. Each PDF is made in a process of its own, so that rolls never wait for it."""

import signal
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from flask import Blueprint, Response, current_app, render_template

from rollbook import disk
from rollbook.dice.randomness import seed_or_new
from rollbook.errors import RollbookError, collecting_warnings, refusal, speaking_of_the_page, warnings_to_show
from rollbook.library.library import Library
from rollbook.notebook import folder, shelf
from rollbook.notebook.notebook import reading
from rollbook.printing import bleed, pdf
from rollbook.printing.document import Option, OptionValue, PrintRequest
from rollbook.printing.handout import PAPERS, Handout, PrintStyle, Rendered, page_of
from rollbook.printing.notebook_documents import MAP_FOR_PLAYERS, NOTEBOOK
from rollbook.rolling.recent import new_key
from rollbook.services import printing
from rollbook.services.printing import Offer
from rollbook.web import keeping, results, settings
from rollbook.web_support import file_ids, forms
from rollbook.web_support.downloads import download

pages = Blueprint("paper", __name__, url_prefix="/print")
_MAP = "map"  # the key of the document
_PRINTING = threading.BoundedSemaphore(2)


class Field(NamedTuple):
    """A control of the Print form, and the keys of the documents that show it."""

    option: Option[OptionValue]
    choices: Mapping[str, str]
    shown_for: list[str]


def _choices(option: Option[OptionValue], offer: Offer, library: Library) -> Mapping[str, str]:
    referee = offer.game.referee() if offer.game else None
    if option.control == "saved-game" and referee:
        return {"": "None"} | {game.name: f"{game.players} ({game.name})" for game in referee.listing()}
    return option.choices(library) if option.choices else {}


def _fields(offers: Sequence[Offer], library: Library) -> list[Field]:
    fields: dict[tuple[str, str, str], Field] = {}
    for offer in offers:
        for option in offer.document.options:
            if offer.key == _MAP and option is NOTEBOOK:  # its menu has the maps of every notebook
                continue
            owner = offer.game.name if offer.game and option.control == "saved-game" else ""  # each has its own saves
            if option is MAP_FOR_PLAYERS:  # which has words of its own
                owner = _MAP
            key = (option.name, option.control, owner)  # `players` is a number for a kit, and a tick for a notebook
            if key not in fields:
                fields[key] = Field(option, _choices(option, offer, library), [])
            fields[key].shown_for.append(offer.key)
    return list(fields.values())


def _maps(library: Library) -> dict[str, str]:
    """The words for each map that can be printed: a kept one by `notebook:id`, and then each generator by its id."""
    found = {}
    with suppress(RollbookError):
        places = shelf.places()
        for notebook in (reading(place) for place in places if any(folder.map_files(place))):
            where = f"in {notebook.place.name}" if len(places) > 1 else "kept"
            for note in (note for note in notebook.in_order() if notebook.record_of(note).chart):
                found[f"{notebook.place.name}:{notebook.id_of(note)}"] = f"{notebook.name_of(note)} ({where})"
    for listing in library.offered():
        if listing.head["type"] == "generator" and "map" in listing.body:
            found[listing.id] = f"A new roll of {listing.head['title']} ({listing.source.pack})"
    return found


def _can_make_pdfs() -> bool:
    return not current_app.config["SITE"] and pdf.available()


@pages.get("/")
def view() -> str:
    """A link's choices are in its address. Each time that one is followed is a visit, with nothing left from another."""
    library, offers = Library(), printing.offers()
    file_keys = dict.fromkeys(key for offer in offers for key in offer.document.file_keys)
    return render_template(
        "print.html.j2",
        offers=offers,
        visit=forms.text("visit") or (new_key() if forms.text("document") else ""),
        usual_paper=settings.read().paper,
        can_make_pdfs=_can_make_pdfs(),
        fields=_fields(offers, library),
        files={key: file_ids.names(library, key) for key in file_keys},
        own_choices={offer.key: offer.document.choices(library) for offer in offers if offer.document.choices},
        maps=_maps(library),
        tables=forms.table_choices(library),
        notes=[keeping.contents_shown().names.get(note, note) for note in forms.texts("note")],
    )


def _value(option: Option[OptionValue]) -> OptionValue:
    match option.control:
        case "tick":
            return forms.ticked(option.name)
        case "number":
            return forms.optional(option.name, option.lowest, option.highest)
        case "content-warnings":
            return forms.texts(option.name)
        case "settings":
            return [line for line in forms.text(option.name).splitlines() if line.strip()]
        case "texts" | "file":
            return None
        case _:
            return forms.text(option.name)


def _request() -> PrintRequest:
    """What the form asks for. Only the chosen document's own controls are read."""
    offers = {offer.key: offer for offer in printing.offers()}
    document, game = offers[forms.choice("document", offers)]
    library = Library()
    subjects = [file_ids.find(library, file_id, key).path for key in document.file_keys for file_id in forms.texts(key)]
    if document.takes_tables:
        choices = document.choices(library) if document.choices else forms.table_choices(library)
        subjects = [forms.choice(f"{document.name}-subject" if document.choices else "table", choices)]
    if document.takes_notes:
        subjects = [line.strip() for typed in forms.texts("note") for line in typed.splitlines() if line.strip()]
    given = {option.name: value for option in document.options if (value := _value(option)) and value != option.default}
    if document.name == _MAP:
        notebook, _, subject = forms.choice("map", _maps(library)).rpartition(":")
        subjects, given = [subject], given | ({NOTEBOOK.name: notebook} if notebook else {})
    seed = forms.text("seed") or seed_or_new(None)
    return PrintRequest(
        document.name,
        subjects,
        seed,
        given,
        (),
        page_of(forms.choice("paper", PAPERS), forms.ticked("booklet")),
        game.name if game else None,
        is_seed_given=bool(forms.text("seed")),
    )


def _make(build: Callable[[], Handout], style: PrintStyle, as_pdf: bool) -> tuple[str, Rendered]:
    from rollbook.printing import output

    with speaking_of_the_page(), collecting_warnings() as warnings:
        handout = build()
    handout = handout._replace(notes=[*warnings_to_show(warnings), *handout.notes])
    with speaking_of_the_page():
        return handout.title, output.render(handout, style, as_pdf)


def _make_elsewhere(build: Callable[[], Handout], style: PrintStyle) -> tuple[str, Rendered]:
    """A PDF, made in a process of its own."""
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    if not _PRINTING.acquire(blocking=False):
        raise refusal("Two documents are being made already.", "Try again when one is done.")
    try:
        spawn = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(1, spawn, signal.signal, (signal.SIGINT, signal.SIG_DFL)) as pool:
            return pool.submit(_make, build, style, as_pdf=True).result()
    finally:
        _PRINTING.release()


@pages.post("/")
def make() -> Response:
    request = _request()
    style = PrintStyle(
        request.paper,
        forms.ticked("ink-saver"),
        forms.ticked("fillable"),
        booklet=forms.ticked("booklet"),
        bleed=bleed.millimetres(forms.text("bleed")),
    )
    response = _printed(partial(printing.build, request), style)
    settings.save(settings.read()._replace(paper=forms.text("paper")))
    return response


@pages.post("/result")
def print_result() -> Response:
    """A handout as the Roll screen shows it, on the paper that was last chosen."""
    from rollbook.services import rolled_handout

    paper = settings.read().paper
    return _printed(partial(rolled_handout.build, results.as_on_screen().result, paper), PrintStyle(paper))


@pages.post("/map")
def print_map() -> Response:
    """A map as a screen shows it, kept or not: on the paper that was last chosen, or as an SVG."""
    from rollbook.printing import output
    from rollbook.services import maps

    copy, paper = forms.choice("copy", ("gm", "players", "gm-svg", "players-svg")), settings.read().paper
    for_players = copy.startswith("players")
    if note_id := forms.text("note"):
        build = partial(maps.of_kept, forms.text("notebook"), note_id, forms.text("file"), for_players, paper)
    else:
        build = partial(maps.of_result, results.as_on_screen().result, forms.text("record"), for_players, paper)
    if not copy.endswith("svg"):
        return _printed(build, PrintStyle(paper))
    handout = build()
    made = output.as_svg(handout)
    return download(made.data, disk.file_stem(handout.title) + made.suffix, made.notes)


def _printed(build: Callable[[], Handout], style: PrintStyle) -> Response:
    can_make_pdfs = _can_make_pdfs()
    as_pdf = can_make_pdfs and not forms.ticked("html")
    title, made = _make_elsewhere(build, style) if as_pdf else _make(build, style, as_pdf)
    response = download(made.data, disk.file_stem(title) + made.suffix, made.notes)
    if not can_make_pdfs and not forms.ticked("html"):
        response.headers["X-Print"] = "yes"  # the browser's own dialog can print it, or save a PDF
    return response
