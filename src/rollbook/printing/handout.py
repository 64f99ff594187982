"""What is to be printed, as plain data, and how it should look."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.library.library import Library

PAPERS = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}  # in mm


class Part(NamedTuple):
    """A run of pages from one template. `page` is portrait, landscape, cards or phone; `look` is ripple or classic."""

    template: str
    data: Mapping[str, Any]
    look: str
    credit: str
    page: str = "portrait"


class Handout(NamedTuple):
    """`notes` are for the user, not for the page. `pages` is a guess, for the progress bar."""

    title: str
    parts: Sequence[Part]
    notes: Sequence[str] = ()
    pages: int = 1


class Style(NamedTuple):
    paper: str = "letter"
    ink_saver: bool = False
    fillable: bool = False
    css: str | None = None
    template: str | None = None


def credit(library: Library, packs: Iterable[str]) -> str:
    return "  |  ".join(str(library.credit(pack)) for pack in dict.fromkeys(packs) if pack)


def packs_behind(library: Library, *names: str) -> list[str]:
    """Every pack whose rows these tables or generators can give."""
    reached = library.reached([library.find(name) for name in names])
    return [part.source.pack for listing in reached for part in listing.parts]


def look_of(packs: Iterable[str]) -> str:
    return "ripple" if "ripple" in packs else "classic"
