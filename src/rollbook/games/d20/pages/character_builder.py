"""The d20 character builder."""

from collections.abc import Sequence

from flask import Blueprint, flash, redirect, render_template, request
from werkzeug import Response

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import Problem, raise_errors, refusal
from rollbook.games.d20.catalog import DEFAULT_SETTING, Catalog, Kind
from rollbook.games.d20.character_file import character_file
from rollbook.games.d20.pages.current_game import party_and_rules
from rollbook.games.d20.referee.fights import D20Referee
from rollbook.games.d20.rolled_character import roll_party
from rollbook.games.d20.rules import budgets
from rollbook.games.d20.rules.character import ATTRIBUTES, Attack, Character, Feature
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, Rules
from rollbook.library.library import Library
from rollbook.web_support import forms, user_files

pages = Blueprint("character_builder", __name__)
_MENUS: tuple[Kind, ...] = ("style", "ability", "talent", "item", "skill")


def _features(catalog: Catalog, kind: Kind) -> Sequence[Feature]:
    return [row.feature() for name in forms.texts(kind) if (row := catalog.get(kind, name))]


def _from_form(catalog: Catalog) -> Character:
    skills: dict[str, int] = {}
    for name, points in zip(request.form.getlist("skill"), request.form.getlist("points"), strict=False):
        if name.strip():
            skills[name.strip()] = skills.get(name.strip(), 0) + forms.whole(points.strip() or "0", 0, 100)
    return Character(
        forms.text("name"),
        forms.text("concept"),
        forms.number("level", 1, 1, MAX_LEVEL),
        {key: forms.number(key, 0, 0, 100) for key in ATTRIBUTES},
        skills,
        next(iter(_features(catalog, "style")), None),
        _features(catalog, "ability"),
        _features(catalog, "talent"),
        [Attack.parse(line) for line in forms.text("attacks").splitlines() if line.strip()],
        [line.strip() for line in forms.text("carried").splitlines() if line.strip()],
        _features(catalog, "item"),
    )


def _tally(rules: Rules, character: Character) -> dict[str, object]:
    errors = [finding for finding in budgets.findings(rules, character) if finding.severity == "error"]
    return {"left": budgets.unspent(rules, character), "cap": rules.budget(character.level).cap, "errors": errors}


@pages.get("/")
def view() -> str:
    catalog, (party, rules) = Catalog(Library()), party_and_rules()
    setting, level = catalog.setting(forms.text("setting") or DEFAULT_SETTING), forms.number("level", 1, 1, MAX_LEVEL)
    character = Character(level=level)
    if seed := forms.text("seed"):
        (character,) = roll_party(catalog, rules, seeded(seed), setting, level)
    menus = {kind: [row.feature() for row in catalog.fitting(kind, setting)] for kind in _MENUS}
    shared = {"setting": setting, "settings": catalog.settings(), "attributes": ATTRIBUTES, "seed": seed_or_new(None)}
    return render_template(
        "builder.html.j2", character=character, has_party=bool(party), menus=menus, **shared, **_tally(rules, character)
    )


@pages.post("/count")
def count() -> str:
    return render_template("_tally.html.j2", **_tally(party_and_rules()[1], _from_form(Catalog(Library()))))


@pages.post("/save")
def save() -> Response:
    character = _from_form(Catalog(Library()))
    if not character.name:
        raise refusal("The character has no name.", "Type one.")
    raise_errors(
        Problem("", 0, 0, finding.message, finding.hint)
        for finding in budgets.findings(party_and_rules()[1], character)
        if finding.severity == "error"
    )
    path = user_files.save_new(character.name, character_file(character), "characters")
    flash(f"Saved as {user_files.name_of(path)} in your packs folder.")
    if not forms.ticked("join"):
        return redirect("/d20/" if party_and_rules()[0] else "/d20/new", 303)
    with D20Referee.moving() as referee:
        referee.seat(character)
    return redirect("/d20/", 303)
