"""A pack's file without its comments, or with only some of its tables."""

import sys
from collections.abc import Collection
from copy import copy
from typing import Any

import yaml

from rollbook.language.tag_words import slug
from rollbook.library.compiling.documents import as_pack
from rollbook.library.source import Source
from rollbook.yaml_io.nodes import YamlList, YamlMap, YamlText, text_at
from rollbook.yaml_io.reader import read_data
from rollbook.yaml_io.schema import key_of

_ENTRIES = ("tables", "generators", "documents")
_OF_THE_WHOLE_PACK = ("book", "cover", "cover-title", "back-cover", "card-back")


class _AsTyped(yaml.BaseDumper):
    """Writes what our reader read, each text in the style that it was typed in, since that can change its meaning."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return isinstance(data, str)

    def choose_scalar_style(self) -> str:
        event: Any = self.event
        chosen: str = super().choose_scalar_style()
        if event.style == "|" or not (event.style or event.value):
            return str(event.style or "")
        return '"' if "\n" in event.value and chosen != ">" else chosen


_AsTyped.add_representer(
    YamlText, lambda dumper, text: dumper.represent_scalar(dumper.DEFAULT_SCALAR_TAG, str(text), text.style)
)
_AsTyped.add_representer(
    YamlList, lambda dumper, items: dumper.represent_sequence(dumper.DEFAULT_SEQUENCE_TAG, items, items.flow)
)
_AsTyped.add_representer(
    YamlMap, lambda dumper, keys: dumper.represent_mapping(dumper.DEFAULT_MAPPING_TAG, keys, keys.flow)
)


def whole(source: Source) -> bytes:
    return _written(_root(source))


def only(source: Source, entries: Collection[str], inputs: Collection[str]) -> bytes:
    """Its credits, and those entries and inputs. The tables become helpers, which lists leave out."""
    root = _root(source)
    for section in list(root):
        if key_of(section) in _OF_THE_WHOLE_PACK:
            del root[section]
        elif key_of(section) in (*_ENTRIES, "inputs") and isinstance(root[section], YamlMap):
            wanted = inputs if key_of(section) == "inputs" else entries
            kept = YamlMap(root.at)
            for name, value in root[section].items():
                if slug(name) in wanted:
                    kept[name] = _as_a_helper(value) if key_of(section) == "tables" else value
            root[section] = kept
            if not kept:
                del root[section]
    return _written(root) if root else b""


def _as_a_helper(table: object) -> YamlMap:
    helper = copy(table) if isinstance(table, YamlMap) else YamlMap((1, 1))
    if not isinstance(table, YamlMap):
        helper[text_at("rows", helper.at)] = table
    key = next((key for key in helper if key_of(key) == "helper"), text_at("helper", helper.at))
    helper[key] = text_at("true", helper.at)
    return helper


def _root(source: Source) -> YamlMap:
    file = as_pack(source.data, source.pack) if source.is_markdown else read_data(source.data, source.path)
    return file.root if isinstance(file.root, YamlMap) else YamlMap((1, 1))


def _written(root: YamlMap) -> bytes:
    text: str = yaml.dump(root, Dumper=_AsTyped, allow_unicode=True, sort_keys=False, width=sys.maxsize)
    return text.encode()
