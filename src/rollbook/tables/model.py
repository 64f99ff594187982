"""Tables and generators, ready to roll."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from rollbook.dice.faces import Faces, Span
from rollbook.errors import Problem

# What a column holds. Only the rows of a table with a `kind` hold anything but text.
FieldValue = str | int | bool | list[str] | dict[str, int]


class Origin(NamedTuple):
    """The pack in which a row's tags are looked up, and the file in which it was typed."""

    pack: str = ""
    file: str = ""


class Row(NamedTuple):
    text: str
    line: int = 0
    column: int = 0
    origin: Origin = Origin()
    span: Span | None = None
    weight: float = 1
    tags: Sequence[str] = ()
    fields: Mapping[str, FieldValue] = {}
    plural: str | None = None
    article: str | None = None

    def problem(self, message: str, hint: str = "") -> Problem:
        return Problem(self.origin.file, self.line, self.column, message, hint)


class Table(NamedTuple):
    """With `faces`, each row has a span, and its weight is the ways to roll that span."""

    id: str
    title: str
    rows: Sequence[Row]
    description: str = ""
    kind: str = ""
    columns: Sequence[str] = ()
    faces: Faces | None = None
    repeats: bool = False


class Generator(NamedTuple):
    id: str
    title: str
    fields: Mapping[str, Row]
    text: Row | None = None
    description: str = ""

    @property
    def columns(self) -> Sequence[str]:
        return list(self.fields)

    @property
    def rows(self) -> Sequence[Row]:
        """Its texts, in the order in which they are rolled."""
        return [*self.fields.values(), *([self.text] if self.text else [])]


Entry = Table | Generator


class TableLookup(Protocol):
    """Where a tag's name is looked up."""

    def entry(self, name: str, pack: str = "") -> Entry: ...


def field_text(value: FieldValue) -> str:
    """A typed row's number, switch, list or mapping, as words."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{name} {field_text(item)}" for name, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(field_text, value))
    return str(value)
