"""Ripple-Effect on the page."""

from flask import Blueprint, request

from rollbook.games.ripple import clock, words
from rollbook.games.ripple.moves import BASE, MOVES, TRAVELERS
from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.rules import ACTIONS, MAX_TRAVELERS, STABILITY_LABELS
from rollbook.games.ripple.traveler import Timeline, Traveler
from rollbook.library.library import Library
from rollbook.play import house_rules
from rollbook.web_support import file_ids, forms, game_pages, move_forms

pages = Blueprint("ripple", __name__)
pages.add_app_template_filter(clock.wedges, "clock_wedges")
pages.add_app_template_filter(STABILITY_LABELS.get, "stability_label")


def _in_setup() -> game_pages.Variables:
    return {"saved": file_ids.names(Library(), "traveler"), "rules": house_rules.described("ripple")}


def _in_play(referee: RippleReferee) -> game_pages.Variables:
    return {
        "prompt": referee.prompt_in_play(),
        "offers": referee.offers,
        "following": referee.following(),
        "outcomes": words.outcome_table(referee.game.rules),
        "actions": ACTIONS,
        "saved": file_ids.names(referee.library, "traveler"),
    }


def _travelers() -> list[object]:
    """Those that the set-up form describes or ticks, or else some to be rolled. A kit takes the place of them all."""
    if forms.text("kit"):
        return []
    described = []
    for seat in zip(*(request.form.getlist(key) for key in ("name", "who", "totem", "timeline")), strict=False):
        name, who, totem, premise = (text.strip() for text in seat)
        if name or who or totem or premise:
            described.append(Traveler(name, who, totem, timeline=Timeline(premise)))
    return [*described, *move_forms.sent(TRAVELERS)] or [Traveler()] * forms.number("count", 4, 2, MAX_TRAVELERS)


_READERS: move_forms.Readers = {
    TRAVELERS: _travelers,
    BASE: lambda: forms.text("own-base") or move_forms.value_of(BASE),
}
game_pages.add_routes(pages, MOVES, "ripple", _in_play, _in_setup, _READERS)
