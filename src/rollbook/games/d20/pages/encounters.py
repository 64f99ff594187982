"""The encounter builder."""

from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template
from werkzeug import Response

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.games.d20 import encounter_builder, results
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.encounter_builder import AIMS, EncounterRequest
from rollbook.games.d20.encounter_file import encounter_file, read_encounter
from rollbook.games.d20.pages import drafts
from rollbook.games.d20.pages.current_game import party_and_rules
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules.estimate import estimate
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, MAX_PARTY
from rollbook.library.library import Library
from rollbook.web_support import file_ids, forms

pages = Blueprint("encounters", __name__)


@pages.get("")
def view() -> str:
    catalog = Catalog(Library())
    party, rules = party_and_rules()
    shown = None
    file_id, draft_id = forms.text("file"), forms.text("draft")
    if path := drafts.chosen_path(catalog.library, "encounter"):
        made = read_encounter(path, catalog, rules)
        aim = encounter_builder.aim_of(forms.text("difficulty")) if forms.text("difficulty") else None
        odds = encounter_builder.odds_sentence(estimate(rules, party, made), aim)
        to_keep = {"name": made.title} | {part.name: part.text for part in results.of_encounter(made).parts}
        shown = {"file": file_id, "draft": draft_id, "odds": odds, "made": made, "to_keep": to_keep}
    return render_template(
        "d20-encounter.html.j2",
        shown=shown,
        seed=seed_or_new(None),
        revision=D20Referee.current_revision(),
        settings=catalog.settings(),
        playing=D20Referee.current_card(),
        usual_setting=catalog.setting_of_party(party),
        aims=AIMS,
        bands={
            band: label
            for setting in catalog.settings()
            for band, label in encounter_builder.bands(catalog, setting).items()
        },
        saved=file_ids.names(catalog.library, "encounter"),
        party=party,
    )


@pages.post("")
def build() -> Response:
    party, rules = party_and_rules()
    request = EncounterRequest(
        setting=forms.text("setting"),
        level=forms.optional("level", 1, MAX_LEVEL),
        players=forms.number("players", 4, 1, MAX_PARTY),
        difficulty=forms.text("difficulty"),
        boss=forms.ticked("boss"),
        band=forms.text("band"),
    )
    made, odds = encounter_builder.build(Catalog(Library()), rules, seeded(forms.text("seed")), party, request)
    kept = {key: forms.text(key) for key in ("setting", "level", "difficulty", "boss", "players", "band")}
    return redirect(f"/d20/encounter?{urlencode(kept | {'draft': drafts.store(encounter_file(made, odds))})}", 303)


@pages.post("/keep")
def keep() -> Response:
    draft = drafts.path_of(forms.text("draft"))
    title = read_encounter(draft, Catalog(Library()), party_and_rules()[1]).title
    return redirect(f"/d20/encounter?file={drafts.keep(draft, title, 'encounters')}", 303)
