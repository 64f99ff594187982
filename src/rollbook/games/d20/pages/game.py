"""The party, their tasks and their fights."""

from flask import Blueprint, render_template

from rollbook.games.d20.catalog import Catalog, Kind
from rollbook.games.d20.moves import MOVES, adventures, fights
from rollbook.games.d20.pages import choices, drafts, running
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules.character import ATTRIBUTES
from rollbook.library.library import Library
from rollbook.play import house_rules
from rollbook.web_support import file_ids, forms, game_pages, move_forms

pages = Blueprint("game", __name__)
_SUGGESTED: tuple[Kind, ...] = ("gear", "item", "skill", "ability", "talent")  # as their names are typed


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
        "extra_targets": choices.extra_targets(referee),
        "drawable": choices.drawable(referee.fight) if referee.fight else [],
        "to_spend": choices.to_spend(referee),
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
