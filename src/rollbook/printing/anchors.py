"""Where a printing's cross-references lead."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook.errors import clip
from rollbook.language import outline
from rollbook.language.model import Generator
from rollbook.language.references import anchor_of, anchors_in
from rollbook.language.skeleton import Skeleton
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.library.listing import Listing


class Placed(NamedTuple):
    """A table that a document shows: that document's position in the printing, and the line of its body."""

    table: Listing
    document: int
    line: int


class Anchors:
    """Those of some documents that are printed together. `unmet` gains the references that lead to none of them."""

    def __init__(self, library: Library, documents: Sequence[Listing]) -> None:
        self.placed: dict[str, Placed] = {}  # by a table's id: where it first stands
        self.table_numbers: Mapping[str, int] = {}  # in a book, where every table has one
        self.unmet: list[str] = []
        self._own: list[set[str]] = []
        self._shared: dict[str, str] = {}
        for position, listing in enumerate(documents):
            self._shared.setdefault(anchor_of(listing.name), self.of_document(position))
        for position, listing in enumerate(documents):
            skeleton = _skeleton_of(library, listing)
            own = anchors_in(skeleton.text)
            for block in outline.walk(skeleton.blocks):
                table = library.names.get(slug(block.words), listing.source.pack) if block.kind == "table" else None
                if table:
                    own += [anchor_of(table.name), anchor_of(table.head["title"])]
                    self.placed.setdefault(table.id, Placed(table, position, block.line))
            self._own.append(set(own))
            for anchor in own:
                self._shared.setdefault(anchor, _id(position, 1, anchor))
        for position, listing in enumerate(documents):
            self._shared.setdefault(anchor_of(listing.head["title"]), self.of_document(position))

    def of_document(self, position: int) -> str:
        return _id(position, 1, "")

    def add_table(self, names: Sequence[str], number: int) -> None:
        """One that is printed outside any document."""
        for name in names:
            self._shared.setdefault(anchor_of(name), f"table-{number}")

    def find(self, position: int, copy: int, typed: str) -> str:
        """The id that a reference means. A document's own headings and tables come first."""
        anchor = anchor_of(typed)
        if anchor in self._own[position]:
            return _id(position, copy, anchor)
        if anchor not in self._shared:
            self.unmet.append(typed)
        return self._shared.get(anchor, "")

    def notes(self) -> list[str]:
        listed = clip(", ".join(f"#{typed}" for typed in dict.fromkeys(self.unmet)), 200)
        return [f"These lead to nothing in this printing, so they have no page numbers: {listed}."] if listed else []


class Bookplace(NamedTuple):
    """Where one copy of a document stands among `anchors`. A chapter sends the reader to a table that was shown before."""

    anchors: Anchors
    position: int
    copy: int = 1
    has_page_numbers: bool = True
    is_a_chapter: bool = False

    def id_of(self, words: str) -> str:
        return _id(self.position, self.copy, anchor_of(words))

    def find(self, typed: str) -> str:
        return self.anchors.find(self.position, self.copy, typed)

    def is_home_of(self, table_id: str, line: int) -> bool:
        first = self.anchors.placed.get(table_id)
        return not first or (self.copy, first.document, first.line) == (1, self.position, line)


def _id(position: int, copy: int, anchor: str) -> str:
    return f"at-{position}-{copy}-{anchor}"


def _skeleton_of(library: Library, listing: Listing) -> Skeleton:
    document = library.entry_of(listing)
    assert isinstance(document, Generator)
    assert document.paper
    return Skeleton(document.paper, None)
