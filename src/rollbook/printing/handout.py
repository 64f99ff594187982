"""What is to be printed, as plain data, and how it should look."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.printing.theme import Theme
from rollbook.wording.remembered import drawn_from

PAPERS = {"letter": (215.9, 279.4), "a4": (210.0, 297.0), "a5": (148.0, 210.0), "half-letter": (139.7, 215.9)}  # in mm
SIDE_MARGIN_MM = 13
_BOOK_MARGIN_MM = 24
HALVES = {"letter": "half-letter", "a4": "a5"}
LOOKS_LIKE_CLASSIC = (
    "military",
    "space-western",
    "occult",
    "letter",
)  # they change its fonts and colours, not its layout
DEFAULT_LOOK = "classic"
BETWEEN_CREDITS = "  |  "
# In a book, chapters run on from one another, a leaf has its pages to itself, and a cover goes to the edge.
PageLayout = Literal["portrait", "landscape", "cards", "phone", "chapter", "leaf", "edge"]
IN_A_BOOK = ("chapter", "leaf")


class Picture(NamedTuple):
    name: str
    media_type: str
    data: bytes


class Part(NamedTuple):
    """A run of pages from one template. `data` is that template's variables, and `look` its fonts and colours."""

    template: str
    data: Mapping[str, object]
    look: str
    credit: str
    page: PageLayout = "portrait"
    pictures: Mapping[str, Picture] = {}  # by the addresses that `data` has for them
    theme: Theme = Theme()
    running_head: str = ""


class Handout(NamedTuple):
    """A whole document. `notes` are for the user, not for the page. `pages` is a guess, for the progress bar."""

    title: str
    parts: Sequence[Part]
    notes: Sequence[str] = ()
    pages: int = 1
    template_folders: Sequence[Path] = ()  # beside Rollbook's own
    svg: str = ""  # if it is a map: the drawing alone
    svg_note: str = ""  # and how to set a tabletop's grid for that
    spare_back: Part | None = None  # a back cover, for when folding leaves a page for one


class PrintStyle(NamedTuple):
    paper: str = "letter"
    ink_saver: bool = False
    fillable: bool = False
    css: str | None = None
    template: str | None = None
    booklet: bool = False
    bleed: float = 0  # in mm


def page_of(paper: str, booklet: bool) -> str:
    """The size of a page. A booklet's are half of the sheet that it is printed on."""
    return HALVES.get(paper, paper) if booklet else paper


def is_half(paper: str) -> bool:
    return paper in HALVES.values()


def full_sheet(paper: str) -> str:
    return next((full for full, half in HALVES.items() if half == paper), paper)


def side_margin(paper: str, page: PageLayout) -> float:
    """In mm. A book's is wider on a full sheet, or its lines would be too long to read."""
    return _BOOK_MARGIN_MM if page in IN_A_BOOK and paper == full_sheet(paper) else SIDE_MARGIN_MM


def credit(library: Library, packs: Iterable[str]) -> str:
    """No credit keeps two spaces together, so none can hold what stands between them."""
    credits = (str(library.credit(pack)) for pack in dict.fromkeys(packs) if pack)
    return BETWEEN_CREDITS.join(" ".join(credit.split()) for credit in credits)


def packs_behind(library: Library, *names: str) -> list[str]:
    """Every pack whose rows these tables or generators can give."""
    reached = drawn_from(library, [library.find(name) for name in names])
    return [part.source.pack for listing in reached for part in listing.parts]


def look_of(library: Library, listings: Iterable[Listing]) -> str:
    """The look of the first of their packs that asks for one."""
    packs = dict.fromkeys(listing.source.pack for listing in listings)
    return next(filter(None, map(library.look, packs)), DEFAULT_LOOK)


class Rendered(NamedTuple):
    data: bytes
    suffix: str
    notes: list[str]
