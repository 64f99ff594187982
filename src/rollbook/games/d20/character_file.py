"""Character files: reading and checking, writing, and levelling up in place."""

from collections.abc import Sequence
from typing import cast

from rollbook import disk
from rollbook.errors import Problem, clip, errors_among, how_to_list, raise_errors, warn
from rollbook.games.d20 import copies, growth, loot
from rollbook.games.d20.catalog import BUILT_IN_PACK, Catalog, FeatureFields, feature_of, fields_of
from rollbook.games.d20.rules.budgets import Finding, findings
from rollbook.games.d20.rules.character import ATTRIBUTES, Attack, Character, Feature, FeatureKind
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.yaml_io import schema, write
from rollbook.yaml_io.nodes import Place, YamlFile, YamlMap, place_of, plain
from rollbook.yaml_io.reader import read_file


def from_yaml(file: YamlFile, catalog: Catalog, rules: Rules) -> tuple[Character | None, list[Problem]]:
    """The character, and what their budgets have to say. Every other problem is left in the file."""
    root = schema.salvaged(file, "character")
    if not root or not isinstance(typed := root.get("character"), YamlMap):
        return None, []

    def features(key: str, kind: FeatureKind) -> list[Feature]:
        listed = zip(typed[key], typed[key].places, strict=True) if key in typed else ()
        return [_feature(file, catalog, kind, value, at) for value, at in listed]

    values = plain(typed)
    character = Character(
        name=values.get("name", ""),
        concept=values.get("concept", ""),
        level=values.get("level", 1),
        attributes=values.get("attributes", {}),
        skills=values.get("skills", {}),
        style=_feature(file, catalog, "style", typed["style"], typed.places["style"][1]) if "style" in typed else None,
        abilities=features("abilities", "ability"),
        talents=features("talents", "talent"),
        attacks=[_attack(attack) for attack in values.get("attacks", ())],
        carried=values.get("carried", ()),
        items=features("items", "item"),
        notes=values.get("notes", ""),
        setting=values.get("setting", ""),
    )
    found = list(findings(rules, character))
    if errors_among(file.problems):  # a value that was set aside as wrong would make its points look unspent
        found = [finding for finding in found if finding.severity == "error"]
    return character, [_placed(file, root, finding) for finding in found]


def _attack(typed: str | dict[str, str]) -> Attack:
    return Attack.parse(typed) if isinstance(typed, str) else Attack(typed.get("name", ""), typed.get("range", ""))


def _feature(file: YamlFile, catalog: Catalog, kind: FeatureKind, value: object, at: Place) -> Feature:
    """A feature that is named, written out, or named with some of its numbers changed."""
    typed = plain(value) if isinstance(value, YamlMap) else {"name": str(value)}
    if "text" in typed:
        typed["effect" if "name" in typed else "name"] = typed.pop("text")
    name: str = typed.pop("name", "")
    fields = cast(FeatureFields, typed)  # the schema has checked them
    known = catalog.get(kind, name) if "effect" not in fields else None
    if known:
        if doubt := catalog.doubt(kind, name):
            file.warn(at, *doubt)
        return feature_of(known.name, known.as_feature | fields, known.pack)
    if (
        kind == "item"
        and fields.keys() <= {"effect"}
        and (prize := loot.prize_called(catalog, name, fields.get("effect")))
    ):
        return prize
    if not name:
        file.report(at, f"This {kind} has no 'name'.", "Add 'name:'.")
    elif not fields:
        hint = f"Write it out, as {{name: ..., effect: ...}}, or use one from a pack. {how_to_list(kind)}"
        file.report(at, f"There is no {kind} called '{clip(name)}'.", catalog.suggest(kind, name, hint))
    fields.setdefault("cost", _usual_cost(kind))
    return copies.with_extra_attacks(catalog, kind, feature_of(name, fields))


def _usual_cost(kind: FeatureKind) -> int:
    return int(schema.load(kind)["properties"].get("cost", {}).get("default", 0))


def _placed(file: YamlFile, root: YamlMap, finding: Finding) -> Problem:
    path = finding.path if finding.path[0] in root["character"] else ()
    return file.problem(place_of(root, ("character", *path)), finding.message, finding.hint, finding.severity)


def read_character(path: str, catalog: Catalog, rules: Rules) -> tuple[Character, list[Problem]]:
    """The character, and any way in which they are over budget: a table in mid-game may want to play on."""
    file = read_file(path)
    character, about_budgets = from_yaml(file, catalog, rules)
    overspent = errors_among(about_budgets)
    raise_errors([*file.problems, *overspent] if errors_among(file.problems) else file.problems)
    assert character
    return character, overspent


def characters_in_play(paths: Sequence[str], catalog: Catalog, rules: Rules) -> list[Character]:
    """Characters for a game, where overspending only warns."""
    found = [read_character(path, catalog, rules) for path in paths]
    for _, overspent in found:
        for problem in overspent:
            warn(problem)
    return [character for character, _ in found]


def legal_characters(paths: Sequence[str], catalog: Catalog, rules: Rules) -> list[Character]:
    found = [read_character(path, catalog, rules) for path in paths]
    raise_errors(problem for _, overspent in found for problem in overspent)
    return [character for character, _ in found]


def _as_mapping(character: Character) -> dict[str, object]:
    mapping = {
        "name": character.name,
        "concept": character.concept,
        "setting": character.setting,
        "level": character.level,
        "attributes": {key: character.attributes.get(key, 0) for key in ATTRIBUTES},
        "skills": dict(character.skills),
        "style": _written(character.style, "style") if character.style else "",
        "abilities": [_written(ability, "ability") for ability in character.abilities],
        "talents": [_written(talent, "talent") for talent in character.talents],
        "attacks": [str(attack) for attack in character.attacks],
        "carried": list(character.carried),
        "items": [_written(item, "item") for item in character.items],
        "notes": character.notes,
    }
    return {key: value for key, value in mapping.items() if value != ""}


def character_file(character: Character) -> str:
    note = "# Styles, abilities, talents and items are names from any pack, or written out: {name: ..., effect: ...}\n"
    return write.heading("character") + note + write.dump({"character": _as_mapping(character)})


def self_contained(character: Character, catalog: Catalog) -> Character:
    """Fit for a file: whatever its name alone would not bring back is marked to be written out in full."""

    def kept(kind: FeatureKind, feature: Feature) -> Feature:
        row = catalog.get(kind, _reference(feature))
        return feature if row and row.feature() == feature else feature._replace(pack="")

    return character._replace(
        style=kept("style", character.style) if character.style else None,
        abilities=[kept("ability", feature) for feature in character.abilities],
        talents=[kept("talent", feature) for feature in character.talents],
        items=[kept("item", feature) for feature in character.items],
    )


def _reference(feature: Feature) -> str:
    return feature.name if feature.pack == BUILT_IN_PACK else f"{feature.pack}/{feature.name}"


def _written(feature: Feature, kind: FeatureKind) -> str | write.OneLine:
    if feature.pack:
        return _reference(feature)
    # Left out, an effect would be looked up by the name, and a cost of 0 would be the usual one.
    cost = {"cost": feature.cost} if _usual_cost(kind) else {}
    return write.OneLine({"name": feature.name, "effect": feature.effect, **cost, **fields_of(feature)})


def level_up(path: str, catalog: Catalog, rules: Rules) -> Character:
    """Raise the level in the file itself, changing no other word of it."""
    from rollbook.yaml_io.edit import set_values

    character, _ = read_character(path, catalog, rules)
    character = growth.next_level(character, path)
    set_values(path, "character", {"level": character.level})
    return character


def _edited(path: str, before: Character, after: Character, catalog: Catalog) -> str:
    from rollbook.yaml_io.edit import edited_text

    old, new = (_as_mapping(self_contained(character, catalog)) for character in (before, after))
    return edited_text(path, "character", old, new)


def rewrite(path: str, before: Character, after: Character, catalog: Catalog) -> None:
    """Change in the file itself those values in which the two differ, and no others."""
    disk.save(path, _edited(path, before, after, catalog).encode(), overwrite=True)


def text_to_save(path: str, character: Character, catalog: Catalog, rules: Rules) -> str:
    """The file for a character. If their own is at `path` already, it is that one, brought up to date."""
    file = read_file(path)
    before, _ = from_yaml(file, catalog, rules)
    if before and before.name.casefold() == character.name.casefold():
        raise_errors(file.problems)
        return _edited(path, before, character, catalog)
    return character_file(self_contained(character, catalog))
