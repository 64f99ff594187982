"""The party, their tasks and their fights."""

from contextlib import suppress

from flask import Blueprint, render_template

from rollbook.errors import RollbookError
from rollbook.games.d20 import growth
from rollbook.games.d20.catalog import Catalog, Kind
from rollbook.games.d20.moves import MOVES, adventures, fights
from rollbook.games.d20.pages import drafts, running
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.referee.status import targets_of
from rollbook.games.d20.rules import budgets
from rollbook.games.d20.rules.character import ATTRIBUTES
from rollbook.games.d20.rules.fight import STANDING, Fight, draw_in
from rollbook.library.library import Library
from rollbook.play import house_rules
from rollbook.web_support import file_ids, forms, game_pages, move_forms

pages = Blueprint("game", __name__)
_SUGGESTED: tuple[Kind, ...] = ("gear", "item", "skill", "ability", "talent")  # as their names are typed


def _extra_targets(referee: D20Referee) -> dict[str, dict[str, list[str]]]:
    """By standing player: whom they could attack out of turn."""
    state = referee.fight
    if not state:
        return {}
    standing = [index for index, fighter in enumerate(state.fighters) if fighter.player and fighter.state == STANDING]
    return {state.fighters[index].name: targets_of(state, index) for index in standing}


def _drawable(state: Fight) -> list[str]:
    """Those of the other side whom the one acting could draw into melee, or advance on."""
    names = []
    for index, fighter in enumerate(state.fighters):
        if fighter.player != state.fighters[state.turn].player:
            with suppress(RollbookError):  # the rules say who may be drawn
                draw_in(state, index)
                names.append(fighter.name)
    return names


def _to_spend(referee: D20Referee) -> dict[str, str]:
    """By living character, if they have anything left to spend: what that is."""
    return {
        character.name: growth.to_spend(referee.rules, character)
        for character in referee.living_characters
        if max(budgets.unspent(referee.rules, character)) > 0
    }


def _in_play(referee: D20Referee) -> game_pages.Variables:
    catalog = referee.catalog
    skills = sorted({name for member in referee.status()["party"] for name in member["ratings"]["skills"]})
    settings = {member.character.name: catalog.setting_of(member.character) for member in referee.party}
    return {
        "what_now": referee.what_now(),
        "run": running.for_the_gm(referee),
        "settings": settings,
        "skills": [*skills, *ATTRIBUTES.values()],
        "extra_attacker": referee.extra_attacker(),
        "extra_targets": _extra_targets(referee),
        "drawable": _drawable(referee.fight) if referee.fight else [],
        "to_spend": _to_spend(referee),
        "difficulties": referee.rules.targets,
        "lists": {
            f"{kind}-{setting}": [row.name for row in catalog.fitting(kind, setting)]
            for setting in dict.fromkeys(settings.values())
            for kind in _SUGGESTED
        },
        "saved": {key: file_ids.names(catalog.library, key) for key in ("character", "encounter", "adventure")},
    }


def _in_setup() -> game_pages.Variables:
    library = Library()
    return {
        "saved": file_ids.names(library, "character"),
        "settings": Catalog(library).settings(),
        "rules": house_rules.described("d20"),
    }


_READERS: move_forms.Readers = {
    adventures.FILE: lambda: drafts.required_path(Library(), "adventure"),
    fights.ENCOUNTER: lambda: drafts.chosen_path(Library(), "encounter"),
}
game_pages.add_routes(pages, MOVES, "classic", _in_play, _in_setup, _READERS)


@pages.post("/chances")
def chances() -> str:
    with D20Referee.reading() as referee:
        attempts = referee.chances((), forms.texts("skills"), forms.text("target"), forms.number("bonus"))
    return render_template("_chances.html.j2", attempts=attempts)
