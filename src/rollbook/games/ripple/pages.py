"""Ripple-Effect on the page."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from rollbook.games.ripple import clock, words
from rollbook.games.ripple.referee import MAX_OFFERS, RippleReferee
from rollbook.games.ripple.rules import ACTIONS, MAX_TRAVELERS, MODES, STABILITY_LABELS, Rules
from rollbook.games.ripple.traveler import Timeline, Traveler
from rollbook.games.ripple.traveler_file import read_traveler
from rollbook.library.library import Library
from rollbook.web_support import file_ids, forms, game_pages

pages = Blueprint("ripple", __name__)
pages.add_app_template_filter(clock.wedges, "clock_wedges")
pages.add_app_template_filter(STABILITY_LABELS.get, "stability_label")


def _adjust(referee: RippleReferee) -> None:
    referee.adjust(forms.text("who"), forms.number("ripple"), forms.number("prime"))


MOVES: game_pages.Moves[RippleReferee] = {
    "act": lambda referee: referee.act(forms.choice("action", ACTIONS), forms.dice()),
    "end": lambda referee: referee.end(),
    "prompt": lambda referee: referee.prompt(forms.number("count", 1, 1, MAX_OFFERS)),
    "pick": lambda referee: referee.pick(forms.number("number")),
    "nudge": lambda referee: referee.nudge(),
    "adjust": _adjust,
    "condition": lambda referee: referee.add_condition(forms.text("who"), forms.text("text")),
    "clear": lambda referee: referee.clear_condition(forms.text("who"), forms.optional("number")),
    "override": lambda referee: referee.override(forms.choice("mode", MODES)),
    "override-off": lambda referee: referee.override(None),
    "seat": lambda referee: referee.seat(Traveler(forms.text("text"))),
    "remove": lambda referee: referee.remove(forms.text("who")),
    "next": lambda referee: referee.next_game([Traveler(name) for name in forms.texts("text")]),
}
game_pages.add_routes(pages, RippleReferee, MOVES, look="ripple")


@pages.get("/")
def view() -> str:
    if not RippleReferee.current_revision():
        return setup()
    with RippleReferee.reading() as referee:
        outcomes = words.outcome_table(referee.game.rules)
        return render_template(
            "ripple.html.j2",
            game=game_pages.view(referee),
            prompt=referee.prompt_in_play(),
            offers=referee.offers,
            following=referee.following(),
            outcomes=outcomes,
            actions=ACTIONS,
        )


@pages.get("/new")
def setup() -> str:
    saved = file_ids.names(Library(), "traveler")
    return render_template("ripple-setup.html.j2", saved=saved, **game_pages.setup_view(RippleReferee))


def _typed_travelers() -> list[Traveler]:
    travelers = []
    for seat in zip(*(request.form.getlist(key) for key in ("name", "who", "totem", "timeline")), strict=False):
        name, who, totem, premise = (text.strip() for text in seat)
        if name or who or totem or premise:
            travelers.append(Traveler(name, who, totem, timeline=Timeline(premise)))
    return travelers


@pages.post("/start")
def start() -> Response:
    library = Library()
    from_files = [read_traveler(file_ids.find(library, file_id, "traveler").path) for file_id in forms.texts("file")]
    travelers = [*_typed_travelers(), *from_files] or [Traveler()] * forms.number("count", 4, 2, MAX_TRAVELERS)
    rules = Rules.house(forms.house_rules().values("ripple"))
    base = forms.text("own-base") or forms.text("base") or "everyday"
    with RippleReferee.starting(without_tags=forms.texts("without"), revision=forms.text("revision")) as referee:
        if kit := forms.text("kit"):
            referee.start_from_kit(kit, forms.number("players", 4, 2, MAX_TRAVELERS), rules, Traveler(forms.text("gm")))
        else:
            referee.start(travelers, rules, base, Traveler(forms.text("gm")))
    return game_pages.back_to(RippleReferee)
