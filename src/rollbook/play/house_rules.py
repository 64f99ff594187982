"""House rules. Each game's are listed once, with their defaults, in its `-rules` schema."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from rollbook import disk
from rollbook.errors import RollbookError, raise_errors, refusal

RuleValue = int | bool | str
RuleValues = Mapping[str, RuleValue]  # by the name that the schema and `--rule` use
_NOWHERE = (0, 0)  # the place of a value that was not typed in a file


@cache
def described(game: str) -> dict[str, Any]:
    """The JSON Schema of each of a game's rules, by its name."""
    rules: dict[str, Any] = json.loads(disk.read_bytes(disk.shipped("schemas", f"{game}-rules.json")))["properties"]
    return rules


def defaults(game: str) -> dict[str, RuleValue]:
    return {name: rule["default"] for name, rule in described(game).items() if "default" in rule}


class RuleChoice(NamedTuple):
    """The house rules that a user asked for: a file, and then changes typed as `NAME=VALUE`."""

    file: str | None = None
    changes: Sequence[str] = ()

    def values(self, game: str) -> dict[str, RuleValue]:
        """The rules that are set. In the file and in the changes, a named rule beats a preset."""
        layers = []
        if self.file:
            layers.append(_from_file(game, self.file))
        if self.changes:
            layers.append(_from_changes(game, self.changes))
        rules: dict[str, RuleValue] = {}
        for layer in layers:
            if preset := layer.pop("preset", None):
                rules |= described(game)["preset"]["x-presets"][preset]
            rules |= layer
        return rules


def _from_file(game: str, path: str) -> dict[str, RuleValue]:
    from rollbook.yaml_io import nodes, reader, schema

    file = reader.read_file(path)
    root = schema.checked(file, "rules")
    raise_errors(file.problems)
    return dict(nodes.plain(root)["rules"].get(game, {}))


def _from_changes(game: str, changes: Sequence[str]) -> dict[str, RuleValue]:
    from rollbook.yaml_io import nodes, schema

    typed = nodes.YamlMap(_NOWHERE)
    for change in changes:
        name, _, value = change.partition("=")
        if not value.strip():
            raise refusal(f"The rule '{change}' has no value.", "Write it as NAME=VALUE, such as cost=2.")
        typed.put(name.strip(), nodes.text_at(value, _NOWHERE), (_NOWHERE, _NOWHERE))
    file = nodes.YamlFile("", [], typed, [])
    rules = schema.checked(file, f"{game}-rules")
    if file.problems:
        raise RollbookError(file.problems)
    return dict(nodes.plain(rules))
