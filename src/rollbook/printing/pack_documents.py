"""What a pack's own documents can be printed as: copies of one, or the whole pack as a small book."""

from collections.abc import Mapping, Sequence

from rollbook.errors import clip, did_you_mean, raise_errors, refusal
from rollbook.language import answers
from rollbook.language.model import Generator, field_text
from rollbook.language.tag_words import slug
from rollbook.language.values import ListValue, Value
from rollbook.library import finder, selection
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach
from rollbook.printing import credits, room, tables
from rollbook.printing.discretion import DiscreetRoller
from rollbook.printing.document import BLANK, COUNT, WITH_TAGS, WITHOUT_TAGS, Document, Option, PrintJob, sheet_count
from rollbook.printing.handout import Handout, Part, credit, look_of, packs_behind
from rollbook.rolling.records import Campaign
from rollbook.yaml_io.nodes import YamlMap, plain
from rollbook.yaml_io.reader import read_file

SET = Option[Sequence[str]](
    "set",
    "--set",
    "settings",
    (),
    "Your own words, a field on each line",
    "Fix a field, or answer an input.",
    "NAME=TEXT",
)
VALUES = Option[str | None](
    "values", "--values", "file", None, "Values", "A YAML file of fields, such as someone's own character."
)


def _typed_values(job: PrintJob) -> dict[str, str | list[str]]:
    typed: dict[str, str | list[str]] = {}
    if path := job.get(VALUES):
        file = read_file(path)
        raise_errors(file.problems)
        if not isinstance(file.root, YamlMap):
            raise refusal("This is not a list of fields.", "Give each a line, such as: name: Ada", path)
        for name, value in plain(file.root).items():
            typed[slug(name)] = list(map(field_text, value)) if isinstance(value, list) else field_text(value)
    return typed | settings(job)


def settings(job: PrintJob) -> dict[str, str]:
    typed = {}
    for setting in job.get(SET):
        name, equals, text = setting.partition("=")
        if not equals:
            raise refusal(f"'{clip(setting)}' has no '='.", "Write it as name=Ada.")
        typed[slug(name)] = text.strip()
    return typed


def _part(
    job: PrintJob,
    listing: Listing,
    count: int,
    typed: Mapping[str, str | list[str]],
    blank: bool,
    campaign: Campaign | None = None,
) -> tuple[Part, list[str]]:
    """Copies of a document, and the packs that they draw on."""
    from rollbook.printing.rolled_document import DocumentRoller

    library, document = job.library, job.library.entry_of(listing)
    assert isinstance(document, Generator)
    assert document.paper
    asked = {found.name: found for found in Reach(library.names, [listing]).inputs.values()}
    answered = {name: answers.checked(asked[name], field_text(value)) for name, value in typed.items() if name in asked}
    roller = DiscreetRoller(library, job.random, job.roll_options, answered, campaign)
    given: dict[str, Value] = {}
    for name, value in typed.items():
        if name not in asked:
            items = [roller.typed(name, text) for text in ([value] if isinstance(value, str) else value)]
            given[name] = items[0] if isinstance(value, str) else ListValue(items, items)
    roller.forget()  # a user's own word may happen to be a row of some table
    copies = DocumentRoller(library, document, roller, given, blank)
    look = document.paper.look or look_of(library, [listing])
    rolled = [copies.roll(number, room.on_page(job.request.paper, look)) for number in range(1, count + 1)]
    columns_shown = {name for name, value in given.items() if value.data}
    unseen = (set(map(slug, document.fields)) if blank else set(given)) - columns_shown
    not_owed = credits.only_behind(library, document, unseen)
    packs = [
        listing.source.pack,
        *(pack for pack in roller.packs() if pack not in not_owed),
        *(pack for table in copies.tables_shown for pack in credits.of_printed_table(library, table)),
    ]
    return Part("document", {"copies": rolled}, look, credit(library, packs), pictures=copies.album.pictures), packs


def _documents(job: PrintJob) -> Handout:
    library, typed = job.library, _typed_values(job)
    chosen = selection.select(library, job.request.subjects, given=typed)
    roots = [listing for listing in chosen if listing.head["type"] == "document"]
    if not roots:
        hint = "Print it as a table or as cards, or write one under 'documents:'."
        raise refusal(f"'{chosen[0].id}' is not a document.", hint)
    reach = Reach(library.names, roots)
    settable = {*reach.used_names, *reach.bound}
    for name in typed.keys() - settable - {"format"}:
        hint = did_you_mean(name, settable, f"It has: {clip(', '.join(sorted(settable)), 300)}.")
        raise refusal(f"This document has no field '{clip(name)}'.", hint, job.get(VALUES) or "")
    count = job.get(COUNT) or 1
    sheet_count(count * len(roots))
    parts = [_part(job, listing, count, typed, job.get(BLANK), job.campaign)[0] for listing in roots]
    return Handout(roots[0].head["title"], parts, pages=count * len(roots))


def _book(job: PrintJob) -> Handout:
    """A pack's documents, and then its tables. A sheet of someone's fields is printed rolled, as an example."""
    library = job.library
    listings = selection.select(library, job.request.subjects)
    documents = [listing for listing in listings if listing.head["type"] == "document"]
    rollable = [listing for listing in listings if listing not in documents and not listing.head["helper"]]
    rolled = [_part(job, listing, 1, {}, job.get(BLANK) and bool(listing.body["source"])) for listing in documents]
    parts = [part for part, _ in rolled]
    contents = [
        {"title": listing.head["title"], "anchor": f"part-{number}"} for number, listing in enumerate(documents, 1)
    ]
    if rollable:
        made = tables.handout(library, rollable, None, job.table_for_print, job.request.paper).parts[0]
        parts.append(made._replace(data={**made.data, "heading": "Tables", "contents": False}))
        views = made.data["tables"]
        assert isinstance(views, list)
        contents += [{"title": view.title, "anchor": f"table-{view.number or 1}"} for view in views]
    about = library.credit(listings[0].source.pack)
    packs = [listings[0].source.pack, *(pack for _, drawn_on in rolled for pack in drawn_on)]
    packs += packs_behind(library, *(listing.id for listing in rollable))
    data = {
        "heading": about.title,
        "authors": about.authors,
        "contents": contents,
        "credits": [library.credit(pack) for pack in dict.fromkeys(packs)],
        "seed": job.request.seed,
    }
    front = Part("book", data, look_of(library, listings), str(about))
    return Handout(about.title, [front, *parts], pages=2 + len(parts))


def _document_choices(library: Library) -> dict[str, str]:
    documents = (listing for listing in library.offered() if listing.head["type"] == "document")
    return {listing.id: f"{listing.head['title']} ({listing.source.pack})" for listing in documents}


def _pack_choices(library: Library) -> dict[str, str]:
    packs = dict.fromkeys(
        source.pack for source in library.sources if source.tier != finder.BUILT_IN and source.index["names"]
    )
    return {pack: library.credit(pack).title for pack in packs}


DOCUMENTS = (
    Document(
        "document",
        "A document from a pack",
        "A pack's handout or sheet, or a Markdown file: rolled, blank, or from someone's own values.",
        _documents,
        [COUNT, BLANK, SET, VALUES, WITH_TAGS, WITHOUT_TAGS],
        takes_tables=True,
        choices=_document_choices,
    ),
    Document(
        "kit",
        "A pack, as a small book",
        "A whole game night for one of the games, or any pack as a small book.",
        _book,
        [BLANK, WITH_TAGS, WITHOUT_TAGS],
        takes_tables=True,
        choices=_pack_choices,
        yields_to_games=True,
    ),
)
