"""Changing values in a user's own file, and keeping their comments, order and layout."""

import io
import sys
from collections.abc import Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import SingleQuotedScalarString
from ruamel.yaml.util import load_yaml_guess_indent

from rollbook import disk
from rollbook.errors import refusal
from rollbook.yaml_io.nodes import YamlList, YamlMap, plain
from rollbook.yaml_io.reader import read_data
from rollbook.yaml_io.schema import key_of


class _EverythingIsText(VersionedResolver):
    """Leaves `010` and `1e3` as they were typed, as our own reader does."""

    @property
    def versioned_resolver(self) -> dict[str, list[object]]:
        return {}


def set_values(path: str, section: str, values: Mapping[str, object]) -> None:
    """Set keys of a file's top-level section, such as a character's `level`. A key that is new goes first."""
    before = disk.read_bytes(path)
    as_read = read_data(before, path)
    text = "\n".join(as_read.lines)
    editor = YAML()
    editor.Resolver = _EverythingIsText
    editor.preserve_quotes = True
    editor.width = sys.maxsize
    try:
        root, indent, dash_offset = load_yaml_guess_indent(text, yaml=editor)
    except YAMLError as error:
        raise refusal(
            "Rollbook cannot change this file without changing its layout.", "Edit it by hand.", path
        ) from error
    _keep_joined_items(root, as_read.root)
    mapping = root[_key_as_typed(root, section)]
    editor.indent(mapping=mapping.lc.col if not mapping.fa.flow_style() else 2, sequence=indent, offset=dash_offset)
    for key, value in values.items():
        typed = _key_as_typed(mapping, key)
        if typed in mapping:
            mapping[typed] = _as_text(value)
        else:
            mapping.insert(0, key, _as_text(value))
    edited = io.StringIO()
    editor.dump(root, edited)
    after = edited.getvalue() if text.endswith("\n") else edited.getvalue().rstrip("\n")
    if b"\r" in before:
        after = after.replace("\n", "\r\n")
    disk.save(path, after.encode(), overwrite=True)


def _key_as_typed(mapping: Mapping[str, object], key: str) -> str:
    return next((typed for typed in mapping if key_of(typed) == key), key)


def _as_text(value: object) -> object:
    if isinstance(value, Mapping):
        return {key: _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    return str(value)


def _keep_joined_items(theirs: Any, ours: object) -> None:
    """Quote the items that we read as whole, such as `[1,000 nails]`, which would be written back as two."""
    if isinstance(ours, YamlMap) and isinstance(theirs, dict):
        for key in ours.keys() & theirs.keys():
            _keep_joined_items(theirs[key], ours[key])
    elif isinstance(ours, YamlList) and len(ours) != len(theirs):
        theirs.clear()
        theirs.extend(SingleQuotedScalarString(item) if isinstance(item, str) else plain(item) for item in ours)
    elif isinstance(ours, YamlList):
        for their_item, our_item in zip(theirs, ours, strict=True):
            _keep_joined_items(their_item, our_item)
