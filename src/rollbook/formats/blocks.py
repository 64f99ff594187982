"""What a document or a sheet is made of, whatever its format."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.formats.model import Doubt

MAX_COLUMNS = 200
MAX_CELLS = 3_000_000
CAPTION = 7  # the level of a title that is no real heading, such as a bold line


class Line(NamedTuple):
    """A line of cells. Those at the `merged` positions only repeat the cell above."""

    number: int
    cells: list[str]
    merged: frozenset[int] = frozenset()


class Heading(NamedTuple):
    line: int
    level: int
    text: str


class Prose(NamedTuple):
    line: int
    text: str


class GridBlock(NamedTuple):
    """Cells. It `has_header` if its format marks the first line as one; `key` is the id by which links find it."""

    line: int
    lines: Sequence[Line]
    has_header: bool = False
    key: str = ""
    unlikely: str = ""  # why its reader takes it for no table
    doubts: Sequence[Doubt] = ()  # its reader's; their remedies have yet to be given its number


class Item(NamedTuple):
    line: int
    text: str


class ListBlock(NamedTuple):
    """Items. `start` is the first number of a numbered list. `inner` blocks count only if the list itself is no table."""

    line: int
    items: Sequence[Item]
    start: int | None = None
    key: str = ""
    is_navigation: bool = False  # every item is a link within a page or site
    is_bare: bool = False  # lines with no bullets or numbers
    inner: Sequence["Block"] = ()
    doubts: Sequence[Doubt] = ()  # as a grid has


Block = Heading | Prose | GridBlock | ListBlock


class Document(NamedTuple):
    """A file's blocks. A sheet or a paste is meant to be `only_tables`; in notes or a page, they stand among other things."""

    blocks: Sequence[Block]
    only_tables: bool
