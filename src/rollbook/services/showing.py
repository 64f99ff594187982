"""Listing what there is, and showing a table or generator with its die numbers and chances."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NotRequired, TypedDict

from rollbook.dice.faces import OPEN, Span, write_span
from rollbook.errors import RollbookError, errors_among, warn
from rollbook.language import marks, styles
from rollbook.language.answers import NO_BOUND
from rollbook.language.model import Entry, FieldValue, Input, Table
from rollbook.language.numbering import chances, fraction, numbering, shares
from rollbook.language.tag_words import slug
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.odds.exact import EveryChoice, NotExactError, odds
from rollbook.rolling.picker import RowRequest
from rollbook.services.campaign import UnopenedNotebook
from rollbook.services.rolling import RollRequest, Subject
from rollbook.wording.instructions import glossary


class Summary(TypedDict):
    """A line of `rollbook list`."""

    id: str
    type: str
    title: str
    rows: int


class ShownMap(TypedDict):
    kind: str
    of: list[str]
    style: str | None


class ShownRow(TypedDict):
    text: str
    faces: str  # as they are written, such as "12+"
    range: list[int | None]  # None at an open end that no die closes
    chance: str | None  # None if it depends on a name that was not given
    fields: Mapping[str, FieldValue]
    tags: list[str]
    when: NotRequired[str]


class ShownInput(TypedDict):
    name: str
    title: str
    value: str | None  # None if it is rolled for each result
    rolls: bool  # whether it may be left to chance
    number: bool
    choices: list[str]
    min: int | None
    max: int | None


class Shown(TypedDict):
    """A table has `die` and `rows`; a generator has `fields` and `text`."""

    id: str
    title: str
    description: str
    inputs: list[ShownInput]
    die: str | None
    rows: list[ShownRow]
    roll_again: NotRequired[Span | None]
    repeats: NotRequired[bool]
    fields: NotRequired[dict[str, str]]
    text: NotRequired[str | None]
    brief: NotRequired[str | None]
    map: NotRequired[ShownMap]
    secret: NotRequired[list[str]]  # those of its fields that players never see, if any
    glossary: NotRequired[dict[str, str]]  # what tags such as `<known person>` mean, if it has any


def summary(library: Library, listing: Listing) -> Summary:
    head = listing.head
    size = len(library.entry_of(listing).rows) if listing.extensions else head["size"]
    return {"id": listing.id, "type": head["type"], "title": head["title"], "rows": size}


def show(library: Library, request: RollRequest) -> Shown:
    """A table or generator by its name. One with a mistake is still shown, with the mistake as a warning."""
    assembled = library.assembled(library.find(request.what))
    if not assembled.entry.rows:
        raise RollbookError(assembled.problems)
    try:
        return shown_subject(Subject(library, request, campaign=UnopenedNotebook()))
    except RollbookError:
        if request.given or request.plus:
            raise
    for problem in errors_among(assembled.problems):
        warn(problem)
    entry = assembled.entry
    return shown(entry, chances(entry) if isinstance(entry, Table) and not entry.varies else None)


def shown_subject(subject: Subject) -> Shown:
    data = shown(subject.entry, row_chances(subject))
    data["inputs"] = [shown_input(asked, subject.answers) for asked in subject.inputs]
    if meanings := glossary(subject.library, subject.entry):
        data["glossary"] = meanings
    return data


def row_chances(subject: Subject) -> list[Fraction] | None:
    """The exact chance of each row of a table, for the inputs, filters and modifier asked for, if that can be told."""
    table, request = subject.entry, subject.request
    if not isinstance(table, Table):
        return None
    if not table.varies and not request.plus and not request.options.named_tags:
        return chances(table)
    chooser = EveryChoice()
    roller = subject.roller(chooser)
    source, fixed = roller.table_source(table), subject.fixed(roller)

    def weights() -> tuple[float, ...]:
        roller.run.begin(fixed)
        return tuple(source.picker.weights(RowRequest(modifier=subject.modifier)))

    try:
        cases = odds(chooser, weights)
    except NotExactError:
        return None
    found = {id(row): Fraction(0) for row in table.rows}
    for case, chance in cases.items():
        for row, share in zip(source.rows, shares(case), strict=True):
            found[id(row)] += chance * share
    return [found[id(row)] for row in table.rows]


def shown_input(asked: Input, answers: Mapping[str, str]) -> ShownInput:
    return {
        "name": asked.name,
        "title": asked.title,
        "value": answers.get(asked.name, asked.default),
        "rolls": asked.default is None,
        "number": asked.is_number,
        "choices": list(asked.choices),
        "min": None if asked.lowest == NO_BOUND else asked.lowest,
        "max": asked.highest,
    }


def _as_typed(value: FieldValue) -> FieldValue:
    return styles.as_typed(value) if isinstance(value, str) else value


def shown(entry: Entry, row_odds: Sequence[Fraction] | None) -> Shown:
    data: Shown = {
        "id": entry.id,
        "title": entry.title,
        "description": entry.description,
        "inputs": [],
        "die": None,
        "rows": [],
    }
    if not isinstance(entry, Table):
        data["fields"] = {name: styles.as_typed(row.text) for name, row in entry.fields.items()}
        data["text"] = styles.as_typed(marks.with_tables_named(entry.text.text)) if entry.text else None
        if entry.is_brief:
            data["text"], data["brief"] = None, data["text"]
        if entry.map:
            data["map"] = {"kind": entry.map.kind, "of": list(entry.map.of), "style": entry.map.style.text or None}
        if entry.secret:
            data["secret"] = [name for name in entry.fields if slug(name) in entry.secret]
        return data
    numbers = numbering(entry)
    data["die"], data["roll_again"], data["repeats"] = numbers.die, numbers.spare, entry.repeats
    for position, (row, span) in enumerate(zip(entry.rows, numbers.spans, strict=True)):
        shown_row: ShownRow = {
            "text": styles.as_typed(row.text),
            "faces": write_span(span),
            "range": [None if abs(end) == OPEN else end for end in numbers.on_faces(span)],
            "chance": fraction(row_odds[position]) if row_odds else None,
            "fields": {name: _as_typed(value) for name, value in row.fields.items()},
            "tags": list(row.tags),
        }
        if row.when:
            shown_row["when"] = row.when
        data["rows"].append(shown_row)
    return data
