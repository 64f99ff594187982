"""Character files: reading and checking, writing, and levelling up in place."""

import re
from collections.abc import Sequence
from typing import Any

from rollbook import disk
from rollbook.errors import Problem, clip, errors_among, raise_errors, refusal, warn
from rollbook.games.d20.budgets import Finding, findings
from rollbook.games.d20.character import FEATURES, Attack, Character, Feature
from rollbook.games.d20.rules import ATTRIBUTES, MAX_LEVEL, Rules
from rollbook.games.d20.stock import Stock
from rollbook.yaml_io import schema, write
from rollbook.yaml_io.nodes import Place, YamlFile, YamlMap, place_of, plain
from rollbook.yaml_io.reader import read_data, read_file

_RANGE = re.compile(r"\((melee|ranged)\)$", re.IGNORECASE)


def from_document(document: YamlFile, stock: Stock, rules: Rules) -> tuple[Character | None, list[Problem]]:
    """The character, and what their budgets have to say. Every other problem is left in the document."""
    if not (root := schema.salvaged(document, "character")) or not isinstance(data := root.get("character"), YamlMap):
        return None, []
    parts: dict[str, Any] = plain(data)
    for key, kind in FEATURES.items():
        listed = zip(data[key], data[key].places, strict=True) if key in data else ()
        parts[key] = [_feature(document, stock, kind, value, at) for value, at in listed]
    if "style" in data:
        parts["style"] = _feature(document, stock, "style", data["style"], data.places["style"][1])
    parts["attacks"] = [attack(each) for each in parts.get("attacks", ())]
    character = Character(**parts)
    # A value that was set aside as wrong would make its points look unspent.
    found = [
        each for each in findings(rules, character) if each.severity == "error" or not errors_among(document.problems)
    ]
    return character, [_placed(document, root, finding) for finding in found]


def attack(value: str | dict[str, str]) -> Attack:
    if isinstance(value, dict):
        return Attack(value.get("name", ""), value.get("range", ""))
    match = _RANGE.search(value := value.strip())
    return Attack(value[: match.start()].strip(), match[1].lower()) if match else Attack(value)


def _feature(document: YamlFile, stock: Stock, kind: str, value: Any, at: Place) -> Feature:
    given: dict[str, Any] = plain(value) if isinstance(value, YamlMap) else {"name": str(value)}
    if "text" in given:
        given["effect" if "name" in given else "name"] = given.pop("text")
    name = given.get("name", "")
    known = stock.get(kind, name) if "effect" not in given else None
    if not name:
        document.report(at, f"This {kind} has no 'name'.", "Add 'name:'.")
    elif not known and len(given) == 1:
        hint = f"Use a name from 'rollbook show {kind}', or write it out: {{name: ..., effect: ...}}."
        document.report(at, f"There is no {kind} called '{clip(name)}'.", stock.suggest(kind, name, hint))
    if known:
        if doubt := stock.doubt(kind, name):
            document.warn(at, *doubt)
        return Feature.from_data(known.feature()._asdict() | given | {"name": known.name})
    cost = schema.load(kind)["properties"].get("cost", {}).get("default", 0)
    return Feature.from_data({"name": name, "cost": cost} | given)


def _placed(document: YamlFile, root: YamlMap, finding: Finding) -> Problem:
    at = place_of(root, ("character", *(finding.path if finding.path[0] in root["character"] else ())))
    return document.problem(at, *finding[1:])


def read_character(path: str, stock: Stock, rules: Rules) -> tuple[Character, list[Problem]]:
    """The character, and any way in which they are over budget: a table in mid-game may want to play on."""
    document = read_file(path)
    character, budgets = from_document(document, stock, rules)
    overspent = [problem for problem in budgets if problem.severity == "error"]
    raise_errors([*document.problems, *overspent] if errors_among(document.problems) else document.problems)
    assert character
    return character, overspent


def characters_in_play(paths: Sequence[str], stock: Stock, rules: Rules) -> list[Character]:
    """Characters for a game, where overspending only warns."""
    found = [read_character(path, stock, rules) for path in paths]
    for _, overspent in found:
        for problem in overspent:
            warn(problem)
    return [character for character, _ in found]


def legal_characters(paths: Sequence[str], stock: Stock, rules: Rules) -> list[Character]:
    found = [read_character(path, stock, rules) for path in paths]
    raise_errors(problem for _, overspent in found for problem in overspent)
    return [character for character, _ in found]


def character_file(character: Character) -> str:
    def named(feature: Feature) -> Any:
        written = {key.replace("_", "-"): value for key, value in feature._asdict().items() if value}
        if not feature.pack:
            return written
        return feature.name if feature.pack == "d20" else f"{feature.pack}/{feature.name}"

    data = character._asdict() | {key: [named(each) for each in getattr(character, key)] for key in FEATURES}
    data["attributes"] = {name: character.attributes.get(name, 0) for name in ATTRIBUTES}
    data["style"] = named(character.style) if character.style else ""
    data["attacks"] = [f"{each.name} ({each.range})" if each.range else each.name for each in character.attacks]
    note = "# Styles, abilities, talents and items are names from any pack, or written out: {name: ..., effect: ...}\n"
    return write.heading("character") + note + write.dump({"character": {k: v for k, v in data.items() if v != ""}})


def level_up(path: str, stock: Stock, rules: Rules) -> Character:
    """Raise the level in the file itself, changing no other word of it."""
    character, _ = read_character(path, stock, rules)
    if character.level == MAX_LEVEL:
        raise refusal(f"{character.name} is already at level {MAX_LEVEL}, the highest.", "", path)
    document = read_data(before := disk.read_bytes(path), path)
    lines, level = list(document.lines), character.level + 1
    as_typed = next(value for value in document.root.values() if isinstance(value, YamlMap))
    typed = next((places for key, places in as_typed.places.items() if schema.key_of(key) == "level"), None)
    line, column = typed[1] if typed else min(key for key, _ in as_typed.places.values())
    head, tail = lines[line - 1][: column - 1], lines[line - 1][column - 1 :]
    if typed and "level" in schema.conform(document, document.root, schema.load("character"))["character"]:
        lines[line - 1] = head + re.sub(r"\d[\d.]*", str(level), tail, count=1)
    else:
        gap = f" {level}" if typed else f"level: {level}" + (", " if as_typed.flow else "\n" + " " * (column - 1))
        lines[line - 1] = head + gap + tail
    text = "\n".join(lines)
    disk.save(path, (text.replace("\n", "\r\n") if b"\r" in before else text).encode(), overwrite=True)
    return character._replace(level=level)
