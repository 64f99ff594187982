"""Writing YAML as a person would: a line for each key and each item of a list."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import yaml

from rollbook import disk

SCHEMA_FOLDER = ".rollbook"
_LINE_BREAKS = frozenset("\n\r\x85\u2028\u2029")


class OneLine(dict[str, object]):
    """A mapping that is written on one line, between braces."""


class OneLineList(list[object]):
    """A list that is written on one line, between brackets."""


class Block(str):
    """A text that is written after a `|`, line for line, if YAML can hold it that way."""


class Quoted(str):
    """A text that is written in quotes, whether or not YAML needs them."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)  # a list is indented under its key, as the manual shows

    def ignore_aliases(self, data: object) -> bool:
        return True


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    style = None if _LINE_BREAKS.isdisjoint(text) else '"'  # in any other style it would run over several lines
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _represent_decimal(dumper: _Dumper, number: float) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:float", f"{number:.12f}".rstrip("0"))  # never as 1e-06


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(Block, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "|"))
_Dumper.add_representer(Quoted, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), '"'))
_Dumper.add_representer(float, _represent_decimal)
_Dumper.add_representer(OneLine, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))
_Dumper.add_representer(
    OneLineList, lambda dumper, data: dumper.represent_sequence("tag:yaml.org,2002:seq", data, True)
)


def dump(data: Mapping[str, object]) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize)


def quoted(text: str) -> str:
    """A text in quotes, for a hint on how to type it."""
    return yaml.dump(text, Dumper=yaml.SafeDumper, allow_unicode=True, default_style="'", width=sys.maxsize).rstrip(
        "\n"
    )


def heading(schema: str, version: int = 1) -> str:
    """The top of a new file. Its first line lets an editor complete keys and show errors, offline."""
    return f"# yaml-language-server: $schema={SCHEMA_FOLDER}/{schema}.json\nformat: {version}\n"


def copy_schemas_beside(path: str) -> None:
    """For a new file, whose first line names one of them."""
    folder = Path(path).parent / SCHEMA_FOLDER
    with suppress(OSError):  # only an editor's hints depend on them
        for schema in Path(disk.shipped("schemas")).glob("*.json"):
            copy = folder / schema.name
            if not folder.is_symlink() and not copy.is_symlink():
                disk.replace(str(copy), schema.read_bytes(), durable=False)


def starter_pack() -> str:
    return heading("pack") + Path(disk.shipped("templates", "starter-pack.yaml")).read_text("utf-8")
