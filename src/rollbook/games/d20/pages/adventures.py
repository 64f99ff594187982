"""Building an adventure, and running it place by place."""

from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template
from werkzeug import Response

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.games.d20.adventure import builder, reroll
from rollbook.games.d20.adventure.builder import AdventureRequest
from rollbook.games.d20.adventure.file import adventure_file, edited_file, read_adventure
from rollbook.games.d20.adventure.view import view_of
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.pages import drafts
from rollbook.games.d20.pages.current_game import party_and_rules
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, MAX_PARTY
from rollbook.library.library import Library
from rollbook.web_support import file_ids, forms

pages = Blueprint("adventures", __name__)


def _show_as_draft(text: str) -> Response:
    where = {"draft": drafts.store(text), "at": forms.number("at", 1)}
    asked = {key: forms.text(key) for key in ("level", "players") if forms.text(key)}
    return redirect(f"/d20/adventure?{urlencode(where | asked)}", 303)


@pages.get("")
def view() -> str:
    catalog, (party, rules) = Catalog(Library()), party_and_rules()
    path = drafts.chosen_path(catalog.library, "adventure")
    adventure = read_adventure(path, catalog, rules) if path else None
    return render_template(
        "d20-adventure.html.j2",
        shown=view_of(adventure, rules, party) if adventure else None,
        rerollable=reroll.parts(adventure) if adventure else [],
        playing=D20Referee.current_card(),
        usual_setting=catalog.setting_of_party(party),
        file=forms.text("file"),
        draft=forms.text("draft"),
        at=forms.number("at", 1),
        seed=seed_or_new(None),
        revision=D20Referee.current_revision(),
        settings=catalog.settings(),
        saved=file_ids.names(catalog.library, "adventure"),
        party=party,
    )


@pages.post("")
def build() -> Response:
    party, rules = party_and_rules()
    level, players = forms.optional("level", 1, MAX_LEVEL), forms.number("players", 4, 1, MAX_PARTY)
    request = AdventureRequest(forms.text("setting"), level, players)
    return _show_as_draft(adventure_file(builder.build(Catalog(Library()), rules, party, request)))


@pages.post("/reroll")
def reroll_part() -> Response:
    catalog, (party, rules) = Catalog(Library()), party_and_rules()
    path = drafts.chosen_path(catalog.library, "adventure") or drafts.path_of("")
    adventure, random = read_adventure(path, catalog, rules), seeded(forms.text("seed"))
    made = reroll.rerolled(catalog, rules, party, random, adventure, forms.text("part"))
    return _show_as_draft(edited_file(path, adventure, made))


@pages.post("/keep")
def keep() -> Response:
    draft = drafts.path_of(forms.text("draft"))
    title = read_adventure(draft, Catalog(Library()), party_and_rules()[1]).title
    return redirect(f"/d20/adventure?file={drafts.keep(draft, title, 'adventures')}", 303)
