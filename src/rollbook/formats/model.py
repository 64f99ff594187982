"""The neutral shape that every format is read into, and written from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rollbook.dice.faces import Span
from rollbook.errors import Problem

# A dice roll inside a text, which each format spells in its own way.
DICE_MARK = re.compile("\ue000([^\ue000\ue001]*)\ue001")
# A link to another table of the same import, by its `key`.
LINK_MARK = re.compile("\ue002([^\ue002\ue003]*)\ue003")


def dice_mark(dice: str) -> str:
    return f"\ue000{dice}\ue001"


def link_mark(key: str) -> str:
    return f"\ue002{key}\ue003"


class DraftRow(NamedTuple):
    """`cells` are the text and then the columns: plain text, apart from the marks above."""

    cells: Sequence[str]
    span: Span | None = None
    weight: float = 1


@dataclass
class Draft:
    """`context` is its own header and then the headings above it. If it is `tagged`, its rows are in our tag language already."""

    title: str
    rows: list[DraftRow]
    line: int = 0
    die: str = ""
    columns: list[str] = field(default_factory=list)
    context: Sequence[str] = ()
    description: str = ""
    repeats: bool | None = None
    key: str = ""
    tagged: bool = False
    stated: Sequence[str] = ()  # dice that its own header names
    mentioned: Sequence[str] = ()  # dice named near it

    def one_text(self, row: DraftRow) -> str:
        """A row with its columns, for a format that has none."""
        columns = (f"{name}: {cell}" for name, cell in zip(self.columns, row.cells[1:], strict=False) if cell)
        return "\n".join([row.cells[0], *columns])


@dataclass
class Reading:
    """What was found in a file, and what was not understood."""

    file: str
    drafts: list[Draft] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    def note(self, line: int, message: str) -> None:
        self.notes.append(Problem(self.file, line, 1 if line else 0, message))
