"""The properties between two lines of dashes at the top of a note."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

import yaml

from rollbook.errors import refusal

Property = str | list[str]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DEEPEST = 20
_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")  # which JSON leaves as they are


class FrontMatter(NamedTuple):
    """`size` counts its lines, the dashes too. A property that nests is known only by its `lines`."""

    size: int = 0
    values: dict[str, Property] = {}  # noqa: RUF012  (it is never changed)
    lines: dict[str, range] = {}  # noqa: RUF012

    def text(self, name: str) -> str:
        value = self.values.get(name, "")
        return value.strip() if isinstance(value, str) else ""

    def texts(self, name: str) -> list[str]:
        value = self.values.get(name, [])
        return list(filter(None, [value] if isinstance(value, str) else value))


def read(lines: Sequence[str]) -> FrontMatter:
    start = next((number for number, line in enumerate(lines) if line.strip()), 0)
    if not lines or lines[start].rstrip() != "---":
        return FrontMatter()
    end = next((number for number in range(start + 1, len(lines)) if lines[number].rstrip() == "---"), None)
    if end is None:
        if re.match(r"[\w-]+:", "".join(lines[start + 1 : start + 2])):
            raise refusal("Its properties never end.", "Put a line of three dashes after them.", line=start + 1)
        return FrontMatter()
    try:
        values, starts = _properties("".join(lines[start + 1 : end]))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = start + 1 + min(mark.line + 1 if mark else 1, end - start - 1)
        hint = "Each is a name, a colon and a value. Put quotes round a value that has a colon or a bracket."
        raise refusal(f"Its properties cannot be read, near line {line}.", hint, line=line) from None
    spans = {name: _span(lines, start + 1 + line, end) for name, line in starts.items()}
    return FrontMatter(end + 1, values, spans)


def _properties(text: str) -> tuple[dict[str, Property], dict[str, int]]:
    """The flat values, and the line of each name. It reads events, so that no alias or depth can make it slow."""
    values: dict[str, Property] = {}
    starts: dict[str, int] = {}
    depth, name = 0, None
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
            if depth > _DEEPEST:
                raise yaml.YAMLError
            if depth == 2 and name is not None and isinstance(event, yaml.SequenceStartEvent):
                values[name] = []
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
            if depth == 1:
                name = None
        elif isinstance(event, yaml.NodeEvent):
            value = event.value if isinstance(event, yaml.ScalarEvent) else ""
            if depth == 1 and name is None:
                name, starts[value] = value, event.start_mark.line if event.start_mark else 0
            elif depth == 1 and name is not None:
                values[name], name = value, None
            elif depth == 2 and isinstance(items := values.get(name or ""), list):
                items.append(value)
    return values, starts


def _span(lines: Sequence[str], first: int, end: int) -> range:
    """A property's line, and those that carry it on."""
    last = first + 1
    while last < end and lines[last].startswith((" ", "\t", "- ")):
        last += 1
    return range(first, last)


def line_for(name: str, value: Property | int | bool) -> str:
    """JSON is YAML too, and so says any text exactly."""
    is_plain = isinstance(value, str) and re.fullmatch(r"[A-Za-z][\w-]*/[\w-]+|n[0-9a-f]{8}", value)
    written = value if is_plain else _NOT_IN_YAML.sub(_as_escape, json.dumps(value, ensure_ascii=False))
    return f"{name}: {written}"


def _as_escape(character: re.Match[str]) -> str:
    return f"\\u{ord(character[0]):04x}"
