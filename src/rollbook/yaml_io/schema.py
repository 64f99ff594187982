"""Checking a document against our JSON Schemas, in a GM's words."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from operator import getitem
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rollbook.disk import shipped
from rollbook.errors import clip, did_you_mean
from rollbook.yaml_io.nodes import Place, YamlFile, YamlList, YamlMap, YamlText, place_of, text_at
from rollbook.yaml_io.syntax import quote_it

if TYPE_CHECKING:  # importing these is slow, and many a command that knows of schemas checks nothing
    from jsonschema import ValidationError
    from referencing import Registry

Schema = dict[str, Any]  # a JSON Schema, as it is in its file

_NUMBER = re.compile(r"[-+]?(\d{1,15}(\.\d{0,15})?|\.\d{1,15})", re.ASCII)
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "'name: value' lines",
}


@cache
def load(name: str) -> Schema:
    """A schema by its file's stem."""
    loaded: Schema = json.loads(Path(shipped("schemas", name + ".json")).read_bytes())
    return loaded


@cache
def top_keys() -> list[str]:
    """The keys that start a file which is not a pack, such as `character`. Each has a schema of its own name."""
    stems = (file.stem for file in Path(shipped("schemas")).glob("*.json"))
    return [stem for stem in stems if load(stem).get("required") == [stem]]


@cache
def _registry() -> Registry[Any]:
    from referencing import Registry
    from referencing.jsonschema import DRAFT202012

    # A registry with no way to retrieve anything else, so no `$ref` is ever fetched.
    files = Path(shipped("schemas")).glob("*.json")
    return Registry().with_resources((file.name, DRAFT202012.create_resource(load(file.stem))) for file in files)


@cache
def _lookup(reference: str) -> Any:
    return _registry().resolver().lookup(reference).contents


def _resolved(schema: Schema) -> Schema:
    return {**_resolved(_lookup(schema["$ref"])), **schema} if "$ref" in schema else schema


def inlined(schema: Schema) -> Schema:
    """An object's schema with its properties' references looked up, for one that is about to meet many values."""
    resolved = {name: dict(_resolved(part)) for name, part in schema["properties"].items()}
    for part in resolved.values():
        part.pop("$ref", None)
    return {**schema, "properties": resolved}


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    """A key as the schemas spell it, whatever its letter case or word separator."""
    return (
        "-".join(name.casefold().replace("_", " ").split()).replace("license", "licence").replace("colors", "colours")
    )


def conform(document: YamlFile, value: Any, schema: Schema) -> Any:
    """A copy with keys spelled as the schema has them, and text converted only where it wants numbers or booleans."""
    schema = _resolved(schema)
    if isinstance(value, YamlMap) and ("properties" in schema or "additionalProperties" in schema):
        return _conform_map(document, value, schema)
    if isinstance(value, YamlList) and "items" in schema:
        items = YamlList(value.at, value.flow)
        for item, at in zip(value, value.places, strict=True):
            if item != "":
                items.put(conform(document, item, schema["items"]), at)
        return items
    return _convert(value, schema) if isinstance(value, YamlText) else value


def _conform_map(document: YamlFile, value: YamlMap, schema: Schema) -> YamlMap:
    known = {key_of(name): name for name in schema.get("properties", ())}
    result = YamlMap(value.at, value.flow)
    result.end = value.end
    for typed, item in value.items():
        key = known.get(key_of(typed), typed)
        inner = schema["properties"][key] if key_of(typed) in known else schema.get("additionalProperties") or {}
        if key in result:
            document.report(value.places[typed][0], f"'{typed}' is a duplicate key.", "Keep one of the two.")
        elif item != "" or item.style or key_of(typed) not in known:  # a key left blank is a key left out
            result.put(key, conform(document, item, inner if isinstance(inner, dict) else {}), value.places[typed])
    return result


def _convert(value: YamlText, schema: Schema) -> Any:
    types, word = schema.get("type", ()), value.strip().casefold()
    if "enum" in schema:
        return next((option for option in schema["enum"] if str(option).casefold() == key_of(word)), value)
    if types in ("integer", "number") and _NUMBER.fullmatch(word):
        return int(float(word)) if float(word).is_integer() else float(word)
    if types == "boolean":
        return _BOOLEANS.get(word, value)
    if "array" in types and "string" in types and "items" in schema:  # one value, where a list may go
        items = YamlList(value.at)
        parts = value.split(",") if schema.get("x-commas") else [value]
        style = value.style if len(parts) == 1 else ""
        for part in parts:
            if part.strip():
                items.put(_convert(text_at(part.strip(), value.at, style), _resolved(schema["items"])), value.at)
        return items
    return value


def validate(document: YamlFile, value: Any, schema: Schema) -> bool:
    """Report every way in which a conformed value breaks the schema. True if there is none."""
    return not _reported(document, value, schema)


def _reported(document: YamlFile, value: Any, schema: Schema) -> list[ValidationError]:
    from jsonschema import Draft202012Validator

    errors = list(Draft202012Validator(schema, registry=_registry()).iter_errors(value))
    for error in errors:
        for at, message, hint in _explain(document, value, error):
            document.report(at, message, hint)
    return errors


def checked(document: YamlFile, name: str) -> YamlMap | None:
    """The whole document conformed to a named schema, or None if it breaks it."""
    if document.root is None:
        return None
    root: YamlMap = conform(document, document.root, load(name))
    return root if validate(document, root, load(name)) else None


def salvaged(document: YamlFile, name: str) -> YamlMap | None:
    """Like `checked`, but with each wrong value taken out, so that the rest can be checked in the same pass."""
    if document.root is None:
        return None
    root = conform(document, document.root, load(name))
    errors = _reported(document, root, load(name))
    paths = {(*error.absolute_path, *key) for error in errors for key in _wrong_parts(error)}
    if () in paths:
        return None
    for *steps, last in sorted(paths, reverse=True):  # later items and deeper parts first, so that no path shifts
        holder = reduce(getitem, steps, root)
        del holder[last], holder.places[last]
    return root if isinstance(root, YamlMap) else None


def _wrong_parts(error: ValidationError) -> list[tuple[str, ...]]:
    if error.validator == "additionalProperties":
        schema: Any = error.schema
        value: Any = error.instance
        return [(name,) for name in value if name not in schema["properties"]]
    return [] if error.validator == "required" else [()]


def _explain(document: YamlFile, root: Any, error: ValidationError) -> Iterator[tuple[Place, str, str]]:
    schema: Any = error.schema
    wanted: Any = error.validator_value
    value: Any = error.instance
    at = place_of(root, error.absolute_path)
    key = next((step for step in reversed(error.absolute_path) if isinstance(step, str)), "")
    subject = f"'{clip(key)}'" if key else "This"
    about = schema.get("description", "Change it, or remove it.")
    if error.validator == "additionalProperties":
        yield from _unknown_keys(value, schema)
    elif error.validator == "required":
        strays = [name for name in value if name not in schema.get("properties", value)]
        for name in wanted:
            if name not in value and not did_you_mean(name, strays):
                about = _resolved(schema.get("properties", {}).get(name, {})).get("description", "")
                yield at, f"{subject} has no '{name}'.", f"Add '{name}:'. {about}".strip()
    elif error.validator == "type" and (mistake := _not_a_field(list(error.absolute_path), value)):
        yield at, *mistake
    elif error.validator == "type":
        if "string" in wanted and isinstance(value, YamlMap | YamlList) and value.at[0] == at[0]:
            yield value.at, *reshaped(document, value)
        else:
            options = [wanted] if isinstance(wanted, str) else [name for name in wanted if name in _TYPES]
            options = [name for name in options if name in ("string", "array", "object")] or options
            found = f", not '{clip(str(value))}'" if not isinstance(value, YamlMap | YamlList) else ""
            yield at, f"{subject} should be {' or '.join(_TYPES[name] for name in options)}{found}.", about
    elif error.validator == "enum":
        options = [str(option) for option in wanted]
        hint = did_you_mean(str(value), options, f"Choose from: {', '.join(options)}.")
        yield at, f"{subject} cannot be '{clip(str(value))}'.", hint
    elif error.validator == "maximum" and key == "format":
        yield at, f"This file is in format {value}, which is newer than this Rollbook.", "Upgrade Rollbook to open it."
    elif error.validator in ("minimum", "maximum", "exclusiveMinimum"):
        bound = {"minimum": "at least", "maximum": "at most", "exclusiveMinimum": "more than"}[str(error.validator)]
        yield at, f"{subject} must be {bound} {wanted:,}, not {value}.", about
    elif error.validator in ("maxItems", "maxLength", "maxProperties"):
        yield at, f"{subject} is over the limit of {wanted:,} in length.", about
    else:
        yield at, f"{subject} is empty.", about


def _not_a_field(path: list[str | int], value: object) -> tuple[str, str] | None:
    """The message and hint for a map or a list among a generator's fields, where quotes would be the wrong cure."""
    match path, value:
        case ["generators", _, "fields", str(name)], YamlMap() as keys if key_of(name) == "map":
            if {"kind", "of"} & set(map(key_of, keys)):
                return "'map:' is indented as if it were a field.", "Indent it level with 'fields:'."
        case ["generators", _, "fields", str(name)], YamlList() as rows if len(rows) > 1:
            hint = f"Put the rows in a table, and write <{len(rows)} of it> here, with the table's name for 'it'."
            return f"The field '{clip(name)}' is a list, but a field is one text.", hint
    return None


def _unknown_keys(value: YamlMap, schema: Schema) -> Iterator[tuple[Place, str, str]]:
    known = schema.get("properties", {})
    for name in value:
        if name not in known:
            hint = did_you_mean(
                name, known, f"{schema.get('x-hint', '')} The keys here are: {clip(', '.join(known), 300)}.".strip()
            )
            if value.flow and value[name] == "":
                hint = "Inside { }, a comma ends the text. Put single quotes around a text that holds one."
            yield value.places[name][0], f"Unknown key '{clip(name)}'.", hint


def reshaped(document: YamlFile, value: YamlMap | YamlList) -> tuple[str, str]:
    """The message and hint for prose that YAML took for a mapping or a list."""
    line, column = value.at
    typed = document.line(line)[column - 1 : value.end[1] - 1 if value.flow and value.end[0] == line else None]
    if typed[:1] in "[{-?":
        typed = document.line(line)[column - 1 :]
        return f"YAML gives a meaning of its own to '{typed[:1]}' at the start of a text.", quote_it(typed)
    return "This text holds a colon, which YAML reads as the end of a name.", quote_it(typed)
