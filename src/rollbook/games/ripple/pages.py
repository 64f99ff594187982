"""Ripple-Effect on the page."""

from flask import Blueprint, render_template, request

from rollbook.games.ripple import clock, own_traveler, words
from rollbook.games.ripple.moves import BASE, MOVES, TRAVELERS, Seated, traveler_of
from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.rules import ACTIONS, MAX_TRAVELERS, STABILITY_LABELS
from rollbook.games.ripple.traveler import Timeline, Traveler
from rollbook.library.library import Library
from rollbook.play import house_rules
from rollbook.play.names import required
from rollbook.web_support import file_ids, forms, game_pages, move_forms

pages = Blueprint("ripple", __name__)
pages.register_blueprint(own_traveler.pages)
pages.add_app_template_filter(clock.wedges, "clock_wedges")
pages.add_app_template_filter(STABILITY_LABELS.get, "stability_label")


def _in_setup() -> game_pages.Variables:
    return {"saved": file_ids.names(Library(), "traveler"), "rules": house_rules.described("ripple")}


def _in_play(referee: RippleReferee) -> game_pages.Variables:
    return {
        "prompt": referee.prompt_in_play(),
        "what_now": referee.what_now(),
        "offers": referee.offers,
        "following": referee.following(),
        "outcomes": words.outcome_table(referee.game.rules),
        "actions": ACTIONS,
        "saved": file_ids.names(referee.library, "traveler"),
    }


def _travelers() -> list[object]:
    """Those that the set-up form describes or ticks, or else some to be rolled, unless a kit brings its own."""
    described = []
    for seat in zip(*(request.form.getlist(key) for key in ("name", "who", "totem", "timeline")), strict=False):
        name, who, totem, premise = (text.strip() for text in seat)
        if name or who or totem or premise:
            described.append(Traveler(name, who, totem, timeline=Timeline(premise)))
    chosen = [*described, *move_forms.sent(TRAVELERS)]
    if chosen or "kit" in request.form:
        return chosen
    return [Traveler()] * forms.number("count", 4, 2, MAX_TRAVELERS)


def _base() -> object:
    if forms.text("base") == "own":
        return required(forms.text("own-base"), "Base Timeline")
    return move_forms.value_of(BASE)


game_pages.add_routes(pages, MOVES, "ripple", _in_play, _in_setup, {TRAVELERS: _travelers, BASE: _base})


@pages.post("/seats")
def seats() -> str:
    """Who would be seated, if the set-up form were sent now."""
    travelers = [traveler_of(each) for each in _travelers() if isinstance(each, Seated)]
    return render_template("_seats.html.j2", travelers=travelers)
