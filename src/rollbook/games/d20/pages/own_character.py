"""A player makes their own character, on their phone. Its level is the party's, and items are the GM's to give."""

from flask import Blueprint, redirect, render_template
from werkzeug import Response

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import refusal
from rollbook.games.d20 import growth
from rollbook.games.d20.catalog import Catalog, Kind
from rollbook.games.d20.character_file import character_file, read_character
from rollbook.games.d20.moves.of_players import MOST_CHOICES
from rollbook.games.d20.pages import character_form
from rollbook.games.d20.pages.current_game import party_and_rules
from rollbook.games.d20.rolled_character import roll_party
from rollbook.games.d20.rules.character import ATTRIBUTES, Character
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.library.library import Library
from rollbook.play.seats import LONGEST_NAME, one_line, player_name
from rollbook.web_support import forms, made_sheets
from rollbook.web_support.for_players import open_to_players

pages = Blueprint("own_character", __name__)
_MENUS: tuple[Kind, ...] = ("style", "ability", "talent", "skill")
_LONGEST_LINE = 120
_MOST_LINES = 12  # of attacks, and of things carried


def _so_far(catalog: Catalog) -> tuple[Character, Rules]:
    """Their earlier sheet or an empty one, and the rules that it is made under."""
    party, rules = party_and_rules()
    if sheet := made_sheets.own("d20"):
        return read_character(sheet.path, catalog, rules)[0], rules
    level = min((character.level for character in party), default=1)
    return Character(made_sheets.own_name(), level=level, setting=catalog.setting_of_party(party)), rules


def _typed(catalog: Catalog, before: Character) -> Character:
    if sum(len(forms.texts(kind)) for kind in (*_MENUS, "item")) > MOST_CHOICES:
        raise refusal(f"That is over the limit of {MOST_CHOICES} skills, abilities and talents.", "Choose fewer.")
    character = character_form.from_form(catalog, before)._replace(level=before.level, items=before.items)
    if max(len(character.attacks), len(character.carried)) > _MOST_LINES:
        raise refusal(f"That is over the limit of {_MOST_LINES} attacks, or things carried.", "Leave some out.")
    return character._replace(
        concept=one_line(character.concept, "description", _LONGEST_LINE),
        skills={one_line(name, "skill", LONGEST_NAME): points for name, points in character.skills.items() if points},
        attacks=[each._replace(name=one_line(each.name, "attack", _LONGEST_LINE)) for each in character.attacks],
        carried=[one_line(thing, "thing carried", _LONGEST_LINE) for thing in character.carried],
    )


@pages.get("/mine")
@open_to_players("seat")
def view() -> str:
    catalog = Catalog(Library())
    character, rules = _so_far(catalog)
    setting = catalog.setting(forms.text("setting") or catalog.setting_of(character))
    rolled_in = forms.text("rolled-in") or setting
    if seed := forms.text("seed"):
        (rolled,) = roll_party(catalog, rules, seeded(seed), rolled_in, character.level)
        character = rolled._replace(name=character.name)
    return render_template(
        "d20-mine.html.j2",
        character=character,
        menus={kind: character_form.menu(catalog, kind, setting, character) for kind in _MENUS},
        playing_as=made_sheets.playing_as("d20"),
        setting=setting,
        rolled_in=rolled_in,
        settings=catalog.settings(),
        attributes=ATTRIBUTES,
        seed=seed_or_new(None),
        **character_form.tally(rules, character),
    )


@pages.post("/mine/count")
@open_to_players("seat", only_looks=True)
def count() -> str:
    catalog = Catalog(Library())
    before, rules = _so_far(catalog)
    return render_template("_tally.html.j2", **character_form.tally(rules, _typed(catalog, before)))


@pages.post("/mine")
@open_to_players("seat")
def save() -> Response:
    catalog = Catalog(Library())
    before, rules = _so_far(catalog)
    character = _typed(catalog, before)._replace(name=player_name(forms.text("name")))
    growth.require_within_budget(rules, character)
    made_sheets.save("d20", character.name, character_file(character), "characters")
    return redirect("/players", 303)
