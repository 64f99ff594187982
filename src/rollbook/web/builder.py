"""The d20 character builder."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request
from werkzeug import Response

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import Problem, raise_errors, refusal
from rollbook.games.d20 import budgets
from rollbook.games.d20.character import Character, Feature
from rollbook.games.d20.character_file import attack, character_file
from rollbook.games.d20.rolled import roll_party
from rollbook.games.d20.rules import ATTRIBUTES, Rules, budget
from rollbook.games.d20.stock import Stock
from rollbook.library.library import Library
from rollbook.web import files, forms
from rollbook.web.d20 import table

pages = Blueprint("builder", __name__, url_prefix="/d20/character")


def _features(stock: Stock, kind: str) -> Sequence[Feature]:
    return [row.feature() for name in forms.texts(kind) if (row := stock.get(kind, name))]


def _from_form(stock: Stock) -> Character:
    skills: dict[str, int] = {}
    for name, points in zip(request.form.getlist("skill"), request.form.getlist("points"), strict=False):
        if name.strip():
            skills[name.strip()] = skills.get(name.strip(), 0) + forms.whole(points.strip() or "0", 0, 100)
    return Character(
        forms.text("name"),
        forms.text("concept"),
        forms.number("level", 1, 1, 5),
        {key: forms.number(key, 0, 0, 100) for key in ATTRIBUTES},
        skills,
        next(iter(_features(stock, "style")), None),
        _features(stock, "ability"),
        _features(stock, "talent"),
        [attack(line) for line in forms.text("attacks").splitlines() if line.strip()],
        [line.strip() for line in forms.text("carried").splitlines() if line.strip()],
        _features(stock, "item"),
    )


def _tally(rules: Rules, character: Character) -> dict[str, Any]:
    errors = [each for each in budgets.findings(rules, character) if each.severity == "error"]
    return {"left": budgets.left(rules, character), "cap": budget(rules, character.level).cap, "errors": errors}


@pages.get("/")
def view() -> str:
    stock, (_, rules) = Stock(Library()), table()
    setting, level = stock.setting(forms.text("setting") or "fantasy"), forms.number("level", 1, 1, 5)
    character = Character(level=level)
    if seed := forms.text("seed"):
        (character,) = roll_party(stock, rules, seeded(seed), setting, level)
    menus = {
        kind: [each.feature() for each in stock.fitting(kind, setting)]
        for kind in ("style", "ability", "talent", "item", "skill")
    }
    shared = {"setting": setting, "settings": stock.settings(), "attributes": ATTRIBUTES, "seed": seed_or_new(None)}
    return render_template("builder.html.j2", character=character, menus=menus, **shared, **_tally(rules, character))


@pages.post("/count")
def count() -> str:
    return render_template("_tally.html.j2", **_tally(table()[1], _from_form(Stock(Library()))))


@pages.post("/save")
def save() -> Response:
    character = _from_form(Stock(Library()))
    if not character.name:
        raise refusal("The character has no name.", "Type one.")
    raise_errors(
        Problem("", 0, 0, *each[1:]) for each in budgets.findings(table()[1], character) if each.severity == "error"
    )
    path = files.save_new(character.name, character_file(character), "characters")
    flash(f"Saved as {files.name_of(path)} in your packs folder.")
    return redirect("/d20/new", 303)
