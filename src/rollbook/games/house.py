"""House rules. Each game's are listed once, with their defaults, in its `-rules` schema."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from rollbook import disk
from rollbook.errors import RollbookError, raise_errors, refusal


@cache
def described(game: str) -> dict[str, Any]:
    rules: dict[str, Any] = json.loads(disk.read_bytes(disk.shipped("schemas", f"{game}-rules.json")))["properties"]
    return rules


def defaults(game: str) -> dict[str, Any]:
    return {name: rule["default"] for name, rule in described(game).items() if "default" in rule}


def fields(game: str, rules: dict[str, Any] | None = None) -> dict[str, Any]:
    """Every rule of a game, under its Python name."""
    return {name.replace("-", "_"): value for name, value in (defaults(game) | (rules or {})).items()}


def chosen(game: str, file: str | None = None, settings: Sequence[str] = ()) -> dict[str, Any]:
    """The rules set by a file and then by `NAME=VALUE` settings. In each, a named rule beats a preset."""
    rules: dict[str, Any] = {}
    for layer in (_from_file(game, file) if file else {}, _from_settings(game, settings) if settings else {}):
        if preset := layer.pop("preset", None):
            rules |= described(game)["preset"]["x-presets"][preset]
        rules |= layer
    return rules


def as_settings(rules: Mapping[str, Any]) -> list[str]:
    return [f"{name}={value}" for name, value in rules.items()]


def _from_file(game: str, file: str) -> dict[str, Any]:
    from rollbook.yaml_io import nodes, reader, schema

    document = reader.read_file(file)
    root = schema.checked(document, "rules")
    raise_errors(document.problems)
    return dict(nodes.plain(root)["rules"].get(game, {}))


def _from_settings(game: str, settings: Sequence[str]) -> dict[str, Any]:
    from rollbook.yaml_io import nodes, schema

    typed = nodes.YamlMap((0, 0))
    for setting in settings:
        name, _, value = setting.partition("=")
        if not value.strip():
            raise refusal(f"The rule '{setting}' has no value.", "Write it as NAME=VALUE, such as cost=2.")
        typed.put(name.strip(), nodes.text_at(value, (0, 0)), ((0, 0), (0, 0)))
    document = nodes.YamlFile("", [], typed, [])
    rules = schema.checked(document, f"{game}-rules")
    if document.problems:
        raise RollbookError(document.problems)
    return dict(nodes.plain(rules))
