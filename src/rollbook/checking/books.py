"""What would leave a hole in a pack's book: a cover that is not there, or a reference that leads nowhere."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from rollbook.errors import Problem, RollbookError, clip, did_you_mean
from rollbook.language import outline
from rollbook.language.references import anchor_of, anchors_in, references_in
from rollbook.library.design import design_of, entries_of, files_of, read_picture
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.source import Source

_MOST_REPORTED = 50  # of one document's references
_BRACES_AFTER_A_PICTURE = re.compile(r" ?\{[^{}\n]{0,40}\}")


def book_problems(library: Library, sources: Sequence[Source]) -> Iterator[Problem]:
    for pack in dict.fromkeys(source.pack for source in sources):
        design = design_of(library, pack)
        for picture in design.pictures.values():
            try:
                read_picture(picture)
            except RollbookError as error:
                yield from error.problems
        entries, unknown = entries_of(library, pack, design.book)
        yield from unknown
        listings = [listing for source in files_of(library, pack) for listing in library.names.listings_in(source)]
        documents = [
            listing for listing in listings if listing.head["type"] == "document" and listing.source in sources
        ]
        if not documents:
            continue
        anchors = {listing: _anchors_of(listing) for listing in listings}
        in_the_pack = {anchor for found in anchors.values() for anchor in found}
        chosen = set(library.reached([entry.listing for entry in entries]))
        in_the_book = {anchor for listing, found in anchors.items() if listing.base in chosen for anchor in found}
        for document in documents:
            yield from _references(document, in_the_pack, in_the_book if document in chosen else in_the_pack)
            yield from _placements(document)


def _anchors_of(listing: Listing) -> list[str]:
    found = [anchor_of(listing.name), anchor_of(listing.head["title"])]
    if listing.head["type"] == "document":
        blocks = outline.walk(outline.outline(listing.markdown).blocks)
        found += [anchor_of(block.words.rpartition("/")[2]) for block in blocks if block.kind == "table"]
        found += anchors_in(listing.markdown)
    return found


def _warning(document: Listing, offset: int, message: str, hint: str) -> Problem:
    start, lines_before = document.body["places"].get("body"), document.markdown.count("\n", 0, offset)
    at = (start[0] + lines_before, start[1]) if start else document.head["at"]
    return document.source.problem(at, message, hint, "warning")


def _references(document: Listing, in_the_pack: set[str], printed_with_it: set[str]) -> Iterator[Problem]:
    broken = (found for found in references_in(document.markdown) if anchor_of(found[2]) not in printed_with_it)
    for found in islice((found for found in broken if "<" not in found[2]), _MOST_REPORTED):
        typed = found[2]
        if anchor_of(typed) in in_the_pack:
            message, hint = f"'#{clip(typed)}' leads to something that 'book:' leaves out.", "Add that to 'book:'."
        else:
            message = f"'#{clip(typed)}' leads to no heading, table or document of this pack."
            hint = did_you_mean(anchor_of(typed), sorted(in_the_pack), "Write the heading's words, or the name.")
        yield _warning(document, found.start(), message, hint)


def _placements(document: Listing) -> Iterator[Problem]:
    for picture in outline.PICTURE.finditer(document.markdown):
        if braces := _BRACES_AFTER_A_PICTURE.match(document.markdown, picture.end()):
            message = f"'{braces[0].strip()}' is no size or place for a picture, so it is printed as it is typed."
            yield _warning(document, picture.start(), message, "Write {right 40%}, {left}, {60%}, {wide} or {page}.")
