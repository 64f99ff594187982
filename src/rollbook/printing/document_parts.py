"""Copies of a pack's document, as a part of a handout."""

from collections.abc import Mapping
from typing import NamedTuple

from rollbook.language import answers
from rollbook.language.model import Generator, field_text
from rollbook.language.tag_words import slug
from rollbook.language.values import ListValue, Value
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach
from rollbook.printing import credits, room
from rollbook.printing.anchors import Bookplace
from rollbook.printing.discretion import DiscreetRoller
from rollbook.printing.document import PrintJob
from rollbook.printing.handout import PageLayout, Part, credit, look_of
from rollbook.printing.theme import Theme, theme_of
from rollbook.rolling.records import Campaign


class Copies(NamedTuple):
    """What is asked of a document. `typed` are the user's own values for its fields."""

    number: int = 1
    typed: Mapping[str, str | list[str]] = {}
    blank: bool = False
    campaign: Campaign | None = None
    page: PageLayout = "portrait"


def part_of(job: PrintJob, listing: Listing, wanted: Copies, place: Bookplace) -> tuple[Part, list[str]]:
    """The copies, and the packs that they draw on."""
    from rollbook.printing.rolled_document import DocumentRoller

    library, document = job.library, job.library.entry_of(listing)
    assert isinstance(document, Generator)
    assert document.paper
    asked = {found.name: found for found in Reach(library.names, [listing]).inputs.values()}
    answered = {
        name: answers.checked(asked[name], field_text(value)) for name, value in wanted.typed.items() if name in asked
    }
    roller = DiscreetRoller(library, job.random, job.roll_options, answered, wanted.campaign)
    given: dict[str, Value] = {}
    for name, value in wanted.typed.items():
        if name not in asked:
            items = [roller.typed(name, text) for text in ([value] if isinstance(value, str) else value)]
            given[name] = items[0] if isinstance(value, str) else ListValue(items, items)
    roller.forget()  # a user's own word may happen to be a row of some table
    copies = DocumentRoller(library, document, roller, given, wanted.blank)
    look, theme = dress_of(library, listing)
    on_page = room.on_page(job.request.paper, look, theme, wanted.page)
    rolled = [copies.roll(place._replace(copy=number), on_page) for number in range(1, wanted.number + 1)]
    columns_shown = {name for name, value in given.items() if value.data}
    unseen = (set(map(slug, document.fields)) if wanted.blank else set(given)) - columns_shown
    not_owed = credits.only_behind(library, document, unseen)
    packs = [
        listing.source.pack,
        *(pack for pack in roller.packs() if pack not in not_owed),
        *(pack for table in copies.tables_shown for pack in credits.of_printed_table(library, table)),
    ]
    part = Part("document", {"copies": rolled}, look, credit(library, packs), wanted.page, copies.album.pictures, theme)
    return part, packs


def dress_of(library: Library, document: Listing) -> tuple[str, Theme]:
    """A document that asks for a look other than its pack's has that look's own colours and fonts too."""
    of_the_pack = look_of(library, [document])
    if document.body["look"] in ("", of_the_pack):
        return of_the_pack, theme_of(library, [document])
    return document.body["look"], Theme()
