"""The neutral shape that every format is read into, and written from."""

import re
import shlex
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from zlib import crc32

from rollbook.dice.faces import Span
from rollbook.errors import Problem, RollbookError

PLACE = "place-"  # starts the key of a grid or list in a PDF
FORMATS = (
    *("markdown", "html", "word", "csv", "tsv", "xlsx", "text", "pdf"),
    *("foundry", "roll20", "datasworn", "tracery", "perchance", "inspiration-pad", "hex-describe", "json"),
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


class Remedy(NamedTuple):
    """Another reading of a grid or list: one of the user's choices, set to a value."""

    choice: Literal["layout", "weights", "die", "skip"]
    value: str
    words: str  # for its button, such as "Use d8"
    candidate: int = 0

    @property
    def option(self) -> str:
        value = f"{self.candidate}={self.value}" if self.value else str(self.candidate)
        return f"--{self.choice} {shlex.quote(value)}"


class Doubt(NamedTuple):
    """Something in a table that its reading leaves unexplained, in a sentence."""

    words: str
    remedy: Remedy | None = None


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
    doubts: list[Doubt] = field(default_factory=list)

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
    page: str = ""
    key: str = ""  # by which to overrule it. In a PDF, it is the same whichever pages are read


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
    page_starts: list[tuple[int, str]] = field(default_factory=list)  # of a PDF: each page's first line, and its number

    def _page_start(self, line: int) -> tuple[int, str]:
        position = bisect_right(self.page_starts, line, key=lambda start: start[0])
        return self.page_starts[position - 1] if position else (0, "")

    def page_at(self, line: int) -> str:
        """The page that a line is on, if the file has pages."""
        return self._page_start(line)[1]

    def place_at(self, line: int) -> str:
        """A name for a line of a file that has pages, which does not depend on the pages before it."""
        start, page = self._page_start(line)
        return f"{PLACE}{crc32(self.file.encode(errors='replace'))}-{page}-{line - start}" if page else ""

    def note(self, line: int, message: str, hint: str = "") -> None:
        if page := self.page_at(line):
            line, message = 0, f"Page {page}: {message}"
        self.notes.append(Problem(self.file, line, 1 if line else 0, message, hint))


class ImportedTable(NamedTuple):
    name: str
    die: str
    rows: int
    decisions: str = ""  # what was guessed about it
    title: str = ""
    guessed_name: str = ""  # by which it can be given a title; none if other tables' tags already spell its name
    doubts: Sequence[Doubt] = ()
    page: str = ""  # of a PDF


class NoTablesError(RollbookError):
    """Nothing was taken. There may be `candidates` that the user could ask for."""

    def __init__(self, problems: Sequence[Problem], candidates: list[Candidate]) -> None:
        super().__init__(problems)
        self.candidates = candidates
