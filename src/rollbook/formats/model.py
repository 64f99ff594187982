"""The neutral shape that every format is read into, and written from."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rollbook.dice.faces import Span
from rollbook.errors import Problem, RollbookError

FORMATS = (
    *("markdown", "html", "word", "csv", "tsv", "xlsx", "text"),
    *("foundry", "roll20", "datasworn", "tracery", "perchance", "inspiration-pad", "json"),
)

# Marks are characters of our own inside a text: see language/marks.py. Each format spells them in its own way.
MARK_CHARACTERS = "\ufde0-\ufde5"
DICE_MARK = re.compile("\ufde0([^\ufde0\ufde1]*)\ufde1")
LINK_MARK = re.compile("\ufde2([^\ufde2\ufde3]*)\ufde3")
ANY_MARK = re.compile(f"{DICE_MARK.pattern}|{LINK_MARK.pattern}")
_LINK_SEPARATOR = "\ufde4"
THIS_TABLE = "\ufde5"  # the key by which a table links to itself


class Link(NamedTuple):
    """A roll on another table of the same import or export. `label` stands in if there is none with that `key`."""

    key: str
    label: str = ""
    column: str = ""
    times: str = ""  # dice, for several different rows
    doubt: str = ""  # not empty if it may be to something that is no table

    @property
    def mark(self) -> str:
        return f"\ufde2{_LINK_SEPARATOR.join(self)}\ufde3"

    @classmethod
    def inside(cls, mark: str) -> "Link":
        return cls(*mark.split(_LINK_SEPARATOR)[: len(cls._fields)])


def dice_mark(dice: str) -> str:
    return f"\ufde0{dice}\ufde1"


def without_marks(text: str) -> str:
    """A text with its dice as they were typed, and its links as their labels."""
    if text.isascii():
        return text
    return LINK_MARK.sub(lambda link: Link.inside(link[1]).label, DICE_MARK.sub(r"\1", text))


class DraftRow(NamedTuple):
    """`cells` are the text and then the columns: plain text, apart from the marks above."""

    cells: Sequence[str]
    span: Span | None = None
    weight: float = 1
    more_spans: Sequence[Span] = ()  # the 8 of a row on "6, 8"
    tags: Sequence[str] = ()
    when: str = ""

    @property
    def spans(self) -> list[Span]:
        return [self.span, *self.more_spans] if self.span else []


@dataclass
class Draft:
    """A table on its way in or out. If it is `tagged`, its title is its name and its rows are in our tag language already."""

    title: str
    rows: list[DraftRow]
    line: int = 0
    die: str = ""
    columns: list[str] = field(default_factory=list)
    description: str = ""
    repeats: bool | None = None
    key: str = ""  # by which links find it
    tagged: bool = False
    markdown: bool = False
    helper: bool = False
    is_secret: bool = False  # its rows tell what players are not to see
    is_generator: bool = False  # its one row is the generator's text
    given_title: str = ""  # the user's, in place of the one by which links find it
    label: str = ""  # its own header, which may tell it from others under the same heading
    headings: Sequence[str] = ()  # those further out than its title, from the nearest
    die_header: str = ""  # what stood over its die numbers
    decisions: list[str] = field(default_factory=list)  # what was guessed, for the summary

    @property
    def spans(self) -> list[Span]:
        return [span for row in self.rows for span in row.spans]

    def one_text(self, row: DraftRow) -> str:
        """A row with its columns, for a format that has none."""
        columns = (f"{name}: {cell}" for name, cell in zip(self.columns, row.cells[1:], strict=False) if cell)
        return "\n".join([row.cells[0], *columns])


class Candidate(NamedTuple):
    """A grid or list that may hold tables, with what the user could have it read as."""

    number: int
    file: str
    line: int
    title: str
    layout: str  # the one that was chosen, or would be if it were taken
    layouts: Sequence[str]
    weight_columns: Sequence[str]
    drafts: Sequence[Draft]  # none if it was skipped
    skipped_because: str = ""


@dataclass
class Reading:
    """What was found in a file, and what was not understood."""

    file: str
    drafts: list[Draft] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    inputs: dict[str, Mapping[str, str | int | list[str]]] = field(default_factory=dict)
    authors: list[str] = field(default_factory=list)
    licences: list[str] = field(default_factory=list)

    def note(self, line: int, message: str, hint: str = "") -> None:
        self.notes.append(Problem(self.file, line, 1 if line else 0, message, hint))


class ImportedTable(NamedTuple):
    name: str
    die: str
    rows: int
    decisions: str = ""  # what was guessed about it
    title: str = ""
    guessed_name: str = ""  # by which it can be given a title; none if other tables' tags already spell its name


class NoTablesError(RollbookError):
    """Nothing was taken. There may be `candidates` that the user could ask for."""

    def __init__(self, problems: Sequence[Problem], candidates: list[Candidate]) -> None:
        super().__init__(problems)
        self.candidates = candidates
