"""What would leave a hole in a pack's book: a cover that is not there, or a reference that leads nowhere."""

import re
from collections.abc import Iterator, Sequence

from rollbook.errors import Problem, RollbookError, clip, did_you_mean
from rollbook.language import outline
from rollbook.language.references import REFERENCE, anchor_of, anchors_in
from rollbook.library.design import design_of, entries_of, read_picture
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.source import Source

_BRACES_AFTER_A_PICTURE = re.compile(r" ?\{[^{}\n]{0,40}\}")


def book_problems(library: Library, sources: Sequence[Source]) -> Iterator[Problem]:
    for pack in dict.fromkeys(source.pack for source in sources):
        design = design_of(library, pack)
        for picture in design.pictures.values():
            try:
                read_picture(picture)
            except RollbookError as error:
                yield from error.problems
        yield from entries_of(library, pack, design.book)[1]
        listings = [
            listing
            for source in library.sources
            if source.pack == pack
            for listing in library.names.listings_in(source)
        ]
        documents = [listing for listing in listings if listing.head["type"] == "document"]
        anchors = {anchor for listing in listings for anchor in _anchors_of(listing)} if documents else set()
        for document in documents:
            if document.source in sources:
                yield from _in_a_document(document, anchors)


def _body(document: Listing) -> str:
    return document.body["rows"][1][0]


def _anchors_of(listing: Listing) -> list[str]:
    found = [anchor_of(listing.name), anchor_of(listing.head["title"])]
    if listing.head["type"] == "document":
        blocks = outline.walk(outline.outline(_body(listing)).blocks)
        found += [anchor_of(block.words.rpartition("/")[2]) for block in blocks if block.kind == "table"]
        found += anchors_in(_body(listing))
    return found


def _in_a_document(document: Listing, anchors: set[str]) -> Iterator[Problem]:
    start = document.body["places"].get("body")
    for offset, line in enumerate(_body(document).split("\n")):
        at = (start[0] + offset, start[1]) if start else document.head["at"]
        for _, typed in REFERENCE.findall(line):
            if "<" not in typed and anchor_of(typed) not in anchors:
                message = f"'#{clip(typed)}' leads to no heading, table or document of this pack."
                hint = did_you_mean(anchor_of(typed), sorted(anchors), "Write the heading's words, or the name.")
                yield document.source.problem(at, message, hint, "warning")
        for picture in outline.PICTURE.finditer(line):
            if braces := _BRACES_AFTER_A_PICTURE.match(line, picture.end()):
                message = f"'{braces[0].strip()}' is no size or place for a picture, so it is printed as it is typed."
                hint = "Write {right 40%}, {left}, {60%}, {wide} or {page}."
                yield document.source.problem(at, message, hint, "warning")
