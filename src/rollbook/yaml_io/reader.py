"""YAML into `YamlText`, `YamlList` and `YamlMap`, within limits, noticing wherever YAML would lose or reshape prose."""

import re
from itertools import islice
from typing import Any, NamedTuple

import yaml

from rollbook.disk import read_bytes
from rollbook.errors import Problem, RollbookError, clip, in_order
from rollbook.yaml_io import slips, syntax
from rollbook.yaml_io.nodes import Place, YamlFile, YamlList, YamlMap, YamlText, text_at
from rollbook.yaml_io.text import decode

MAX_DEPTH = 50
MAX_NODES = 1_000_000
MAX_TABLES = 25_000
_SECTION_DEPTH = 2  # of the mappings under `tables:` and `generators:`
_MAX_CHARACTERS = 20_000_000
_MOST_ATTEMPTS = 200  # each syntax error is patched, and the file read again
_MOST_CHARACTERS_REREAD = 3_000_000
_MOST_CONTROLS_REPORTED = 100
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


class _OverLimitError(Exception):
    def __init__(self, at: Place, limit: str) -> None:
        self.at, self.limit = at, limit


class _Anchor(NamedTuple):
    value: Any
    nodes: int
    characters: int
    depth: int


def read_file(path: str) -> YamlFile:
    try:
        return read_data(read_bytes(path), path)
    except RollbookError as error:
        return YamlFile(path, [], None, error.problems)


def read_data(data: bytes, path: str) -> YamlFile:
    """The values in a file's bytes. It never raises: the root is None if nothing could be read, and the problems say why."""
    try:
        text = decode(data, path)
    except RollbookError as error:
        return YamlFile(path, [], None, error.problems)
    if text.startswith("{\\rtf"):
        hint = "Save it as plain text. In TextEdit, choose Format, then Make Plain Text."
        return YamlFile(path, [], None, [Problem(path, 1, 1, "This file was saved as rich text.", hint)])
    # Text pasted from a web page brings odd line separators, and indents made of no-break spaces.
    if re.search("[\xa0\u2028\u2029]", text):
        text = re.sub(
            r"(?m)^[ \xa0]*(-|[\w-]+:)?[ \xa0]*+|[\u2028\u2029]", lambda match: re.sub(r"\s", " ", match[0]), text
        )
    document = YamlFile(path, text.split("\n"), None, [])
    lines = _without_controls(document) if _CONTROL.search(text) else list(document.lines)
    patcher = syntax.LinePatcher(document, lines)
    for _ in range(max(2, min(_MOST_ATTEMPTS, _MOST_CHARACTERS_REREAD // (len(text) + 1)))):
        builder = _Builder(document._replace(lines=lines, problems=[]))
        try:
            root = builder.build()
        except yaml.MarkedYAMLError as error:
            patcher.patch(error)
        except _OverLimitError as error:
            document.report(error.at, f"This file is over the limit of {error.limit}.", "Make it smaller or simpler.")
            break
        else:
            document = document._replace(root=root)
            for problem in builder.document.problems:
                document.report((problem.line, problem.column), problem.message, problem.hint, problem.severity)
            break
    else:
        at = max((problem.line, problem.column) for problem in document.problems)
        document.report(at, "There are too many mistakes to read past this line.", "Fix those above, and check again.")
    return document._replace(problems=in_order(document.problems))


def _without_controls(document: YamlFile) -> list[str]:
    found = ((number, match) for number, line in enumerate(document.lines, 1) if (match := _CONTROL.search(line)))
    for number, match in islice(found, _MOST_CONTROLS_REPORTED):
        message = f"There is an invisible control character (U+{ord(match[0]):04X}) here."
        document.report(
            (number, match.start() + 1), message, "Delete it. If every line has one, save the file as UTF-8."
        )
    return [_CONTROL.sub("?", line) for line in document.lines]


class _Builder:
    def __init__(self, document: YamlFile) -> None:
        self.document = document
        self.events = yaml.parse("\n".join(document.lines), syntax.LOADER)
        self.anchors: dict[str, _Anchor] = {}
        self.unused: dict[str, Place] = {}
        self.nodes = self.characters = self.deepest = self.tables = 0

    def build(self) -> Any:
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self._node(event, 1)
                if root is None or root == "":
                    root = value
                elif value != "":
                    hint = "Remove the '---' line above, and join the two parts."
                    self.document.report(_start(event), "A second YAML document starts here.", hint)
        for at in self.unused.values():
            self._symbol(at, "&")
        return YamlMap((1, 1)) if root is None or root == "" else root

    def _symbol(self, at: Place, symbol: str) -> None:
        message = f"YAML gives a meaning of its own to '{symbol}' at the start of a text, so some would be lost."
        self.document.report(at, message, syntax.quote_it(self.document.line(at[0])[at[1] - 1 :]))

    def _count(self, at: Place, nodes: int, characters: int, depth: int) -> None:
        self.nodes += nodes
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH + 1:
            raise _OverLimitError(at, f"{MAX_DEPTH} levels deep")
        if self.nodes > MAX_NODES:
            raise _OverLimitError(at, f"{MAX_NODES:,} values, with aliases expanded")
        if self.characters > _MAX_CHARACTERS:
            raise _OverLimitError(at, f"{_MAX_CHARACTERS:,} characters, with aliases expanded")

    def _count_table(self, at: Place) -> None:
        self.tables += 1
        if self.tables > MAX_TABLES:
            raise _OverLimitError(at, f"{MAX_TABLES:,} tables and generators")

    def _node(self, event: Any, depth: int) -> Any:
        at = _start(event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), at, depth)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:str"):
            self._symbol(at, "!")
        if not event.anchor:
            return self._value(event, at, depth)
        nodes, characters, deepest, self.deepest = self.nodes, self.characters, self.deepest, depth
        value = self._value(event, at, depth)
        self.anchors[event.anchor] = _Anchor(
            value, self.nodes - nodes, self.characters - characters, self.deepest - depth
        )
        self.deepest = max(self.deepest, deepest)
        if isinstance(value, YamlText):
            self.unused[event.anchor] = at
        return value

    def _alias(self, name: str, at: Place, depth: int) -> Any:
        if name not in self.anchors:
            self._symbol(at, "*")
            return text_at("*" + name, at)
        anchor = self.anchors[name]
        self.unused.pop(name, None)
        self._count(at, anchor.nodes, anchor.characters, depth + anchor.depth)
        return anchor.value

    def _value(self, event: Any, at: Place, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            self._count(at, 1 + event.value.count("\n"), len(event.value), depth)
            return self._scalar(event, at)
        self._count(at, 1, 0, depth + 1)
        value = (YamlList if isinstance(event, yaml.SequenceStartEvent) else YamlMap)(at, bool(event.flow_style))
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            item = self._node(event, depth + 1)
            if isinstance(value, YamlList):
                value.put(item, _start(event))
            else:
                inner = next(self.events)
                self._pair(value, item, self._node(inner, depth + 1), (_start(event), _start(inner)))
                if depth == _SECTION_DEPTH:
                    self._count_table(_start(event))
        value.end = _start(event)
        if isinstance(value, YamlList) and value.flow:
            return slips.rejoin_items(self.document, value)
        return value

    def _scalar(self, event: Any, at: Place) -> YamlText:
        text = text_at(event.value, at, event.style or "")
        slips.check_scalar(self.document, text, (event.end_mark.line + 1, event.end_mark.column + 1))
        return text

    def _pair(self, mapping: YamlMap, key: Any, value: Any, places: tuple[Place, Place]) -> None:
        if not isinstance(key, YamlText):
            self._symbol(places[0], self.document.line(places[0][0])[places[0][1] - 1 :][:1])
        elif key == "<<" and isinstance(value, YamlMap | YamlList):
            for other in (
                [value] if isinstance(value, YamlMap) else [item for item in value if isinstance(item, YamlMap)]
            ):
                for name in other:
                    if name not in mapping:
                        mapping.put(name, other[name], other.places[name])
        elif key in mapping and mapping.places[key][0] >= mapping.at:  # a merged key was typed above the mapping
            message = f"'{clip(key)}' is a duplicate key: it is also on line {mapping.places[key][0][0]}."
            self.document.report(places[0], message, "YAML would keep only one. Rename one, or join the two.")
        else:
            mapping.put(key, value, places)


def _start(event: Any) -> Place:
    return event.start_mark.line + 1, event.start_mark.column + 1
