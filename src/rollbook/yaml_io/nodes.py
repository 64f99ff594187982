"""YAML values that remember where they were typed."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rollbook.errors import Problem, Severity, source_line

Place = tuple[int, int]


class YamlText(str):
    """A scalar, exactly as typed. `style` is its quote mark, `|`, `>`, or empty."""

    __slots__ = ("at", "style")
    at: Place
    style: str


def text_at(value: str, at: Place, style: str = "") -> YamlText:
    text = YamlText(value)
    text.at, text.style = at, style
    return text


class YamlList(list[Any]):
    """A list, with `places` holding where each item starts. `flow` is whether it was typed between brackets."""

    def __init__(self, at: Place, flow: bool = False) -> None:
        self.at = self.end = at
        self.flow = flow
        self.places: list[Place] = []

    def put(self, value: Any, at: Place) -> None:
        self.append(value)
        self.places.append(at)


class YamlMap(dict[str, Any]):
    """A mapping whose keys are `YamlText`. `places` holds where each key and its value start."""

    def __init__(self, at: Place, flow: bool = False) -> None:
        self.at = self.end = at
        self.flow = flow
        self.places: dict[str, tuple[Place, Place]] = {}

    def put(self, key: str, value: Any, places: tuple[Place, Place]) -> None:
        self[key] = value
        self.places[key] = places


class YamlFile(NamedTuple):
    """A file's values, with every problem met so far."""

    path: str
    lines: list[str]
    root: Any
    problems: list[Problem]

    def problem(self, at: Place, message: str, hint: str, severity: Severity = "error") -> Problem:
        return Problem(self.path, *at, message, hint, severity, source_line(self.lines, *at))

    def report(self, at: Place, message: str, hint: str, severity: Severity = "error") -> None:
        self.problems.append(self.problem(at, message, hint, severity))

    def warn(self, at: Place, message: str, hint: str) -> None:
        self.report(at, message, hint, "warning")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def brackets(self, text: YamlText) -> dict[int, Place]:
        """Where each `<` of a scalar stands in the file, however the scalar is quoted or wrapped."""

        def typed() -> Iterator[Place]:
            line, column = text.at
            for number in range(line, len(self.lines) + 1):
                start = column - 1 if number == line else 0
                while start := self.lines[number - 1].find("<", start) + 1:
                    yield number, start

        return dict(zip((match.start() for match in re.finditer("<", text)), typed(), strict=False))


def place_of(root: Any, path: Iterable[str | int]) -> Place:
    """Where the value at a path starts; for a list or a mapping, where its key does."""
    at: Place = getattr(root, "at", (1, 1))
    for step in path:
        places, root = root.places[step], root[step]
        at = places if isinstance(step, int) else places[0 if isinstance(root, YamlMap | YamlList) else 1]
    return at


def plain(value: Any) -> Any:
    """The same data without positions."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value
