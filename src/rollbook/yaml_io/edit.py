"""Changing values in a user's own file, and keeping their comments, order and layout."""

from collections.abc import Mapping
from difflib import SequenceMatcher

import yaml

from rollbook import disk
from rollbook.errors import errors_among, refusal
from rollbook.yaml_io.reader import read_data
from rollbook.yaml_io.schema import key_of
from rollbook.yaml_io.splicing import Layout, Node, Path, SharedValueError
from rollbook.yaml_io.write import OneLine


def set_values(path: str, section: str, values: Mapping[str, object]) -> None:
    """Set keys of a file's top-level section, such as a character's `level`. A key that is new goes first."""
    disk.save(path, edited_text(path, section, {}, values).encode(), overwrite=True)


def edited_text(path: str, section: str, before: Mapping[str, object], after: Mapping[str, object]) -> str:
    """A file's text, changed only where `after` differs from `before`: its top-level section as it was understood."""
    data = disk.read_bytes(path)
    as_read = read_data(data, path)
    cannot = refusal("Rollbook cannot change this file without changing its layout.", "Edit it by hand.", path)
    if not isinstance(as_read.root, dict) or not as_read.root:
        raise cannot
    try:
        editor = _Editor("\n".join(as_read.lines))
        editor.change_mapping((), editor.layout.root, {section: before}, {section: after})
    except (yaml.YAMLError, SharedValueError) as error:
        raise cannot from error
    text = editor.layout.text
    if len(errors_among(read_data(text.encode(), path).problems)) > len(errors_among(as_read.problems)):
        raise cannot
    return text.replace("\n", "\r\n") if b"\r" in data else text


class _Editor:
    """Makes the smallest changes that turn one value into another. Its nodes are those of the text before any change."""

    def __init__(self, text: str) -> None:
        self.layout = Layout(text)

    def _take(self, text: str) -> None:
        self.layout = Layout(text)

    def _change(self, path: Path, node: Node, old: object, new: object) -> None:
        if old == new:
            return
        has_parts = bool(node.entries and new) and not isinstance(new, OneLine)
        if has_parts and node.kind == "mapping" and isinstance(old, Mapping) and isinstance(new, Mapping):
            self.change_mapping(path, node, old, new)
        elif has_parts and isinstance(old, list) and isinstance(new, list) and len(old) == len(node.entries):
            self._change_list(path, node, old, new)
        else:
            self._take(self.layout.replaced(path, new))

    def change_mapping(self, path: Path, node: Node, old: Mapping[str, object], new: Mapping[str, object]) -> None:
        values = {str(entry.key): entry.value for entry in node.entries}
        respelt = {key_of(typed): typed for typed in values if typed not in old and typed not in new}
        as_typed = {key: key if key in values else respelt.get(key_of(key), key) for key in (*old, *new)}
        keys = list(values)
        position = 0  # of a new key: after the one that it follows in `new`
        for key, value in new.items():
            typed = as_typed[key]
            if typed in values:
                self._change((*path, typed), values[typed], old.get(key), value)
            elif value != old.get(key):
                self._take(self.layout.inserted(path, position, key, value))
                keys.insert(position, key)
            if typed in keys:
                position = keys.index(typed) + 1
        for key in old:
            if key not in new and as_typed[key] in values:
                self._take(self.layout.removed((*path, as_typed[key])))

    def _change_list(self, path: Path, node: Node, old: list[object], new: list[object]) -> None:
        matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
        for _, old_start, old_end, new_start, new_end in reversed(matcher.get_opcodes()):  # so that no position shifts
            paired = min(old_end - old_start, new_end - new_start)
            for value in reversed(new[new_start + paired : new_end]):
                self._take(self.layout.inserted(path, old_end, None, value))
            for position in reversed(range(old_start + paired, old_end)):
                self._take(self.layout.removed((*path, position)))
            for position, value in enumerate(new[new_start : new_start + paired], old_start):
                self._change((*path, position), node.entries[position].value, old[position], value)
