"""The form of a character's sheet, which the GM's builder and a player's share."""

from collections.abc import Sequence

from flask import request

from rollbook.games.d20.catalog import Catalog, Kind
from rollbook.games.d20.rules import budgets
from rollbook.games.d20.rules.character import ATTRIBUTES, Attack, Character, Feature
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, Rules
from rollbook.web_support import forms


def _held(character: Character, kind: Kind) -> Sequence[Feature]:
    by_kind = {"ability": character.abilities, "talent": character.talents, "item": character.items}
    return [character.style] if kind == "style" and character.style else by_kind.get(kind, ())


def menu(catalog: Catalog, kind: Kind, setting: str, character: Character) -> list[Feature]:
    offered = (*(row.feature() for row in catalog.fitting(kind, setting)), *_held(character, kind))
    return list({feature.name: feature for feature in offered}.values())


def _features(catalog: Catalog, kind: Kind, before: Character) -> Sequence[Feature]:
    """Those that are ticked. What the character had stays as it was, though no pack may have it."""
    ticked = list(dict.fromkeys(forms.texts(kind)))
    kept = [feature for feature in _held(before, kind) if feature.name in ticked]
    added = [name for name in ticked if all(feature.name != name for feature in kept)]
    return [*kept, *(row.feature() for name in added if (row := catalog.get(kind, name)))]


def from_form(catalog: Catalog, before: Character) -> Character:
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
        next(iter(_features(catalog, "style", before)), None),
        _features(catalog, "ability", before),
        _features(catalog, "talent", before),
        [Attack.parse(line) for line in forms.text("attacks").splitlines() if line.strip()],
        [line.strip() for line in forms.text("carried").splitlines() if line.strip()],
        _features(catalog, "item", before),
        before.notes,
        _setting_to_note(catalog, before),
    )


def _setting_to_note(catalog: Catalog, before: Character) -> str:
    """The form's. A sheet that has none is left so, unless another is chosen than its choices suggest."""
    typed = forms.text("setting")
    if not typed or (before.name and typed == catalog.setting_of(before)):
        return before.setting
    return catalog.setting(typed)


def tally(rules: Rules, character: Character) -> dict[str, object]:
    errors = [finding for finding in budgets.findings(rules, character) if finding.severity == "error"]
    return {"left": budgets.unspent(rules, character), "cap": rules.budget(character.level).cap, "errors": errors}
