"""A whole pack as a book: its covers, its contents, and its documents and tables in the author's order."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rollbook.errors import worded
from rollbook.language import outline, styles
from rollbook.language.english import label
from rollbook.library import selection
from rollbook.library.design import Entry, design_of, entries_of, files_of
from rollbook.library.listing import Listing
from rollbook.library.source import Source
from rollbook.printing import covers, tables
from rollbook.printing.anchors import Anchors, Bookplace
from rollbook.printing.document import BLANK, PrintJob, sheet_count
from rollbook.printing.document_parts import Copies, dress_of, part_of
from rollbook.printing.handout import Handout, Part, credit, is_half, look_of, packs_behind
from rollbook.printing.tables import TableView
from rollbook.printing.theme import theme_of_packs

_OTHER_TABLES = "Tables"
_FIRST_HEADING = re.compile(r"(?m)^# +(\S.{0,200})$")


class Line(NamedTuple):
    """Of the contents."""

    title: str
    anchor: str
    is_a_table: bool = False


def build(job: PrintJob) -> Handout:
    return _Book(job).handout()


class _Book:
    def __init__(self, job: PrintJob) -> None:
        self.job, self.library = job, job.library
        listings = selection.select(job.library, job.request.subjects)
        named = [selection.files_named(job.library, word) or () for word in job.request.subjects]
        # The listings of a pack that extends a table start with that table, which is another pack's.
        self.pack = named[0][0].pack if named[0] else listings[0].source.pack
        self.look = job.library.look(self.pack) or look_of(job.library, listings)
        self.theme = theme_of_packs(job.library, [self.pack])
        self.notes: list[str] = []
        chosen = self._chosen_by_its_author(named)
        self.entries = chosen or [Entry(listing) for listing in listings if _is_a_document(listing)]
        documents = [entry.listing for entry in self.entries if _is_a_document(entry.listing)]
        sheet_count(len(documents))
        self.anchors = Anchors(job.library, documents)
        offered = [listing for listing in listings if not listing.head["helper"]]
        wanted = [entry.listing for entry in chosen] or offered
        self.tables = self._unplaced_tables([listing for listing in wanted if not _is_a_document(listing)])
        self.packs = [self.pack, *packs_behind(job.library, *self.tables)]
        self.contents: list[Line] = []

    def _chosen_by_its_author(self, named: Sequence[Sequence[Source]]) -> list[Entry]:
        """Nothing unless the user has named the whole pack, and no more. `named` has the files of each subject."""
        book = design_of(self.library, self.pack).book
        if not book:
            return []
        whole = set(files_of(self.library, self.pack))
        if not all(named) or {source for sources in named for source in sources} != whole:
            self.notes.append(
                "This is not just one whole pack, so it has all that you named, and 'book:' was not used."
            )
            return []
        entries, unknown = entries_of(self.library, self.pack, book)
        self.notes += [f"{problem.message} It was left out." for problem in unknown]
        self.library.require_sound([entry.listing for entry in entries], ())
        return entries

    def _unplaced_tables(self, wanted: Sequence[Listing]) -> dict[str, TableView]:
        """Those wanted, and those that any table sends the reader to, unless a document shows them."""
        roots = list(dict.fromkeys([*wanted, *(placed.table for placed in self.anchors.placed.values())]))
        is_narrow = is_half(self.job.request.paper)
        views = tables.views(self.library, roots, None, self.job.table_for_print, self.notes, is_narrow, by_page=True)
        self.anchors.table_numbers = {view.id: view.number for view in views}
        unplaced = {view.id: view for view in views if view.id not in self.anchors.placed}
        for view in unplaced.values():
            self.anchors.add_table([view.id.rpartition("/")[2], view.title], view.number)
        return unplaced

    def handout(self) -> Handout:
        about, paper = self.library.credit(self.pack), self.job.request.paper
        inside = list(self._inside())
        data = {
            "heading": about.title,
            "authors": about.authors,
            "description": self.library.description(self.pack),
            "contents": self.contents,
            "credits": [self.library.credit(pack) for pack in dict.fromkeys(self.packs)],
        }
        inside.insert(0, Part("book", data, self.look, "", "leaf", theme=self.theme))
        whole_credit = credit(self.library, self.packs)
        inside = [part._replace(credit=whole_credit, data={**part.data, "is_in_a_book": True}) for part in inside]
        front, back = (
            covers.cover(self.library, self.pack, self.look, self.theme, paper, end) for end in (False, True)
        )
        notes = [*self.notes, *self.anchors.notes(), *self._seed_note()]
        if back.data["art"]:
            return Handout(about.title, [front, *inside, back], notes, pages=2 + len(inside))
        return Handout(about.title, [front, *inside], notes, pages=1 + len(inside), spare_back=back)

    def _inside(self) -> Iterator[Part]:
        left = dict(self.tables)
        position = 0
        for are_documents, run in groupby(self.entries, lambda entry: _is_a_document(entry.listing)):
            if are_documents:
                for entry in run:
                    yield self._document(entry, position)
                    position += 1
            elif views := [left.pop(entry.listing.id) for entry in run if entry.listing.id in left]:
                yield self._tables(views, "")
        if left:
            yield self._tables(list(left.values()), _OTHER_TABLES if self.entries else "")

    def _document(self, entry: Entry, position: int) -> Part:
        """A sheet, or a handout in a look of its own, has its pages to itself, so that it can be copied."""
        listing = entry.listing
        is_a_sheet = _is_a_sheet(listing)
        is_a_chapter = not (is_a_sheet or entry.is_blank) and dress_of(self.library, listing)[0] == self.look
        blank = (self.job.get(BLANK) and is_a_sheet) or entry.is_blank
        wanted = Copies(blank=blank, page="chapter" if is_a_chapter else "leaf")
        part, packs = part_of(self.job, listing, wanted, Bookplace(self.anchors, position, is_a_chapter=is_a_chapter))
        self.packs += packs
        title = _title_of(listing)
        is_repeated = any(line.title == title for line in self.contents)
        self.contents.append(
            Line(f"{title}, blank" if blank and is_repeated else title, self.anchors.of_document(position))
        )
        self.contents += [
            Line(placed.table.head["title"], f"table-{self.anchors.table_numbers[table_id]}", is_a_table=True)
            for table_id, placed in self.anchors.placed.items()
            if placed.document == position
        ]
        return part._replace(data={**part.data, "is_a_chapter": is_a_chapter}, running_head=title)

    def _tables(self, views: Sequence[TableView], heading: str) -> Part:
        lines = [Line(view.title, f"table-{view.number}", is_a_table=bool(self.contents or heading)) for view in views]
        self.contents += [Line(heading, lines[0].anchor), *lines] if heading else lines
        roots = [self.library.find(view.id) for view in views]
        data = {
            "heading": heading,
            "tables": views,
            "bands": tables.bands(views, self.job.request.paper),
            "inputs": tables.inputs_of(self.library, roots),
            "contents": False,
        }
        return Part("table", data, self.look, "", "chapter", theme=self.theme, running_head=heading or _OTHER_TABLES)

    def _seed_note(self) -> list[str]:
        documents = (entry.listing for entry in self.entries if _is_a_document(entry.listing) and not entry.is_blank)
        if self.job.request.is_seed_given or not any("<" in listing.markdown for listing in documents):
            return []
        seed = self.job.request.seed
        return [f"For the same rolls again, {worded(command=f'add --seed {seed}', page=f'give the seed {seed}')}."]


def _title_of(document: Listing) -> str:
    """With no title of its own, it goes by its first heading."""
    heading = _FIRST_HEADING.search(document.markdown)
    if document.head["title"] == label(document.name) and heading and not re.search(r"[<\[\\]", heading[1]):
        return styles.plain(heading[1]).strip("# ")
    return document.head["title"]


def _is_a_sheet(document: Listing) -> bool:
    """One that is from a generator; or that is headed by a rolled name, and has somewhere to write."""
    body = document.markdown
    heading = _FIRST_HEADING.search(body)
    has_blanks = any(block.kind in ("track", "lines") for block in outline.walk(outline.outline(body).blocks))
    return bool(document.body["source"] or (heading and heading[1].startswith("<") and has_blanks))


def _is_a_document(listing: Listing) -> bool:
    return listing.head["type"] == "document"
