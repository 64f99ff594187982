"""The d20 character builder."""

from typing import NamedTuple

from flask import Blueprint, flash, redirect, render_template
from werkzeug import Response

from rollbook import disk
from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import refusal
from rollbook.games.d20 import growth
from rollbook.games.d20.catalog import Catalog, Kind
from rollbook.games.d20.character_file import character_file, read_character, rewrite, self_contained
from rollbook.games.d20.pages import character_form
from rollbook.games.d20.pages.current_game import party_and_rules
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rolled_character import roll_party
from rollbook.games.d20.rules.character import ATTRIBUTES, Character
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, Rules
from rollbook.library.library import Library
from rollbook.play import seats
from rollbook.play.referee import GameCard
from rollbook.play.store import GameKey
from rollbook.user_files import installed, saving
from rollbook.user_files.change import WRITING
from rollbook.web_support import file_ids, forms, game_pages

pages = Blueprint("character_builder", __name__)
_MENUS: tuple[Kind, ...] = ("style", "ability", "talent", "item", "skill")


class _Opened(NamedTuple):
    """The character that the builder began from: a seated one, a file's, or nobody. `version` changes when they do."""

    character: Character
    version: str = ""
    path: str = ""


def _game() -> GameKey | None:
    """The game that the builder was opened in, if it says."""
    return game_pages.named_game() if forms.text("id") else None


def _opened(catalog: Catalog, rules: Rules) -> _Opened:
    if who := forms.text("who"):
        with D20Referee.reading(_game()) as referee:
            character = referee.party[referee.index_of(who)].character
        return _Opened(character, saving.version_of(repr(character).encode(errors="replace")))
    if file_id := forms.text("file"):
        path = file_ids.find(catalog.library, file_id, "character").path
        return _Opened(read_character(path, catalog, rules)[0], saving.version_of(disk.read_bytes(path)), path)
    return _Opened(Character(level=forms.number("level", 1, 1, MAX_LEVEL)))


def _card() -> GameCard | None:
    if not _game():
        return D20Referee.current_card()
    with D20Referee.reading(_game()) as referee:
        return referee.card


@pages.get("/")
def view() -> str:
    catalog, (party, rules) = Catalog(Library()), party_and_rules(_game())
    character, version, _ = _opened(catalog, rules)
    usual = catalog.setting_of(character) if version else catalog.setting_of_party(party)
    setting = catalog.setting(forms.text("setting") or usual)
    rolled_in = forms.text("rolled-in") or setting  # so that another setting changes the lists, and not the character
    if seed := forms.text("seed"):
        (character,) = roll_party(catalog, rules, seeded(seed), rolled_in, character.level)
    menus = {kind: character_form.menu(catalog, kind, setting, character) for kind in _MENUS}
    shared = {"setting": setting, "settings": catalog.settings(), "attributes": ATTRIBUTES, "seed": seed_or_new(None)}
    return render_template(
        "builder.html.j2",
        character=character,
        has_party=bool(party),
        playing=_card(),
        rolled_in=rolled_in,
        version=version,
        saved=file_ids.names(catalog.library, "character"),
        menus=menus,
        **shared,
        **character_form.tally(rules, character),
    )


@pages.post("/count")
def count() -> str:
    catalog, (_, rules) = Catalog(Library()), party_and_rules(_game())
    return render_template(
        "_tally.html.j2",
        **character_form.tally(rules, character_form.from_form(catalog, _opened(catalog, rules).character)),
    )


@pages.post("/save")
def save() -> Response:
    catalog, (party, rules) = Catalog(Library()), party_and_rules(_game())
    opened = _opened(catalog, rules)
    character = character_form.from_form(catalog, opened.character)
    if not character.name:
        raise refusal("The character has no name.", "Type one.")
    if opened.version != forms.text("version"):
        raise refusal("This character has changed since the builder opened, so nothing was saved.", "Open them again.")
    growth.require_within_budget(rules, character)
    if who := forms.text("who"):
        with D20Referee.moving(_game()) as referee:
            referee.revise(who, character)
            referee.resume()
        seats.change(lambda seating: seating.following_a_rename(opened.character.name, character.name))
        return redirect("/d20/", 303)
    if opened.path:
        with WRITING:
            rewrite(opened.path, opened.character, character, catalog)
    path = opened.path or saving.save_new(character.name, character_file(character), "characters")
    flash(f"Saved as {installed.name_of(path)}, under Make.")
    if not forms.ticked("join"):
        return redirect("/d20/" if party else "/d20/new", 303)
    with D20Referee.moving(_game()) as referee:
        referee.seat(character)
        referee.resume()
    return redirect("/d20/", 303)


@pages.post("/keep")
def keep() -> Response:
    with D20Referee.reading(_game()) as referee:
        character = self_contained(referee.party[referee.index_of(forms.text("who"))].character, referee.catalog)
    path = saving.save_new(character.name, character_file(character), "characters")
    flash(f"Saved as {installed.name_of(path)}, under Make.")
    return redirect("/d20/", 303)
