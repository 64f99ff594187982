"""What a pack's own documents can be printed as: copies of one, or the whole pack as a small book."""

from collections.abc import Sequence

from rollbook.errors import clip, did_you_mean, raise_errors, refusal
from rollbook.language.model import field_text
from rollbook.language.tag_words import slug
from rollbook.library import finder, selection
from rollbook.library.library import Library
from rollbook.library.reach import Reach
from rollbook.printing.anchors import Anchors, Bookplace
from rollbook.printing.document import BLANK, COUNT, WITH_TAGS, WITHOUT_TAGS, Document, Option, PrintJob, sheet_count
from rollbook.printing.document_parts import Copies, part_of
from rollbook.printing.handout import Handout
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
    anchors, wanted = Anchors(library, roots), Copies(count, typed, job.get(BLANK), job.campaign)
    parts = [
        part_of(job, listing, wanted, Bookplace(anchors, position, has_page_numbers=count == 1))[0]
        for position, listing in enumerate(roots)
    ]
    return Handout(roots[0].head["title"], parts, anchors.notes(), pages=count * len(roots))


def _book(job: PrintJob) -> Handout:
    from rollbook.printing import book

    return book.build(job)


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
