"""A pack as its maker sees it: what it holds, each row's die numbers and chance, what is wrong, and sample rolls."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from rollbook.dice.faces import write_span
from rollbook.dice.randomness import RandomSource
from rollbook.errors import Problem, RollbookError, collecting_warnings, errors_among, in_order
from rollbook.language import numbering
from rollbook.language.english import label
from rollbook.language.model import Table
from rollbook.language.tag_words import slug
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.library.reach import Reach
from rollbook.library.source import Source
from rollbook.rolling.records import Record
from rollbook.rolling.roller import Roller
from rollbook.rolling.tracing import Rolled
from rollbook.services.making import entries, fields, rows
from rollbook.services.making.entries import Section
from rollbook.services.making.typed import as_typed
from rollbook.services.making.written_rows import RowWriter, WrittenRow, rows_in
from rollbook.services.rolling import RollRequest, Subject
from rollbook.user_files import installed, saving
from rollbook.yaml_io import schema
from rollbook.yaml_io.nodes import Place, YamlFile, YamlMap
from rollbook.yaml_io.revision import read_for_editing, typed_key, value_of
from rollbook.yaml_io.text import decode


class EntryView(NamedTuple):
    section: Section
    name: str
    title: str
    typed: Any  # its keys, as the file has them
    listing: Listing | None
    problems: list[Problem]

    @property
    def noun(self) -> str:
        return entries.NOUNS[self.section]

    @property
    def is_broken(self) -> bool:
        return bool(errors_among(self.problems))


class RowView(NamedTuple):
    text: str
    numbers: str
    chance: Fraction | None
    cells: dict[str, str]  # by column
    other_keys: dict[str, str]  # such as tags, which are kept as they are
    problems: list[Problem]
    has_a_lone_bracket: bool


class TableView(NamedTuple):
    """With `free_numbers`, each row's die numbers are typed, and not shared out. A `locked` table is only shown."""

    rows: list[RowView]
    die: str
    roll_again: str
    base: Listing | None
    free_numbers: bool
    locked: bool
    problems: list[Problem]  # those of no one row


class FieldView(NamedTuple):
    label: str
    text: str
    is_secret: bool
    problems: list[Problem]


def _read(data: bytes) -> YamlFile | None:
    with suppress(RollbookError):
        return read_for_editing(decode(data, ""))
    return None


def can_open(source: Source) -> bool:
    """False for a character, a Markdown file, and a file that does not parse."""
    return finder.is_yaml(source.path) and not source.index["top_key"] and _read(source.data) is not None


class PackView:
    """One file that `can_open`. A pack that is switched off is looked at as if it were on."""

    def __init__(self, library: Library, source: Source) -> None:
        self.is_on, self.number = source.record.is_on, installed.lasting_number(source.path)
        if not self.is_on:
            library = Library(installed.find(source.pack).entries)
            source = next(given for given in library.sources if given.path == source.path)
        file = _read(source.data)
        assert file
        self.library, self.source, self.file = library, source, file
        self.version = saving.version_of(source.data)
        self.title = str(value_of(file.root, "title") or library.credit(source.pack).title)
        library.names.settle(source)
        self._listings = {listing.name: listing for listing in library.names.listings_in(source)}

    @cached_property
    def _problems(self) -> dict[Place | None, list[Problem]]:
        """By the place of the entry that each is in."""
        names = self.library.names
        neighbours = [source for source in self.library.sources if source.pack == self.source.pack]
        callers = [listing.base for source in neighbours for listing in names.listings_in(source)]
        found = [fault.problem for fault in self.library.faults(Reach(names, callers))]
        sections = [value_of(self.file.root, section) for section in entries.SECTIONS]
        starts = {key for section in sections if isinstance(section, YamlMap) for key, _ in section.places.values()}
        places = sorted({*starts, *(key for key, _ in self.file.root.places.values())})
        by_entry: dict[Place | None, list[Problem]] = {}
        for problem in in_order([*found, *self.source.file_problems]):
            if problem.file == self.source.path:
                position = bisect_right(places, (problem.line, problem.column)) - 1
                start = places[position] if position >= 0 else None
                by_entry.setdefault(start if start in starts else None, []).append(problem)
        return by_entry

    @property
    def problems(self) -> list[Problem]:
        """Those that are in no table, generator, handout or input."""
        return self._problems.get(None, [])

    def entry(self, section: Section, name: str) -> EntryView:
        return self._entry(section, *entries.path_of(self.file.root, section, name))

    def _entry(self, section: Section, section_key: str, key: str) -> EntryView:
        holder = self.file.root[section_key]
        title = as_typed(str(value_of(holder[key], "title") or label(key)))
        listing = self._listings.get(slug(key)) if section != "inputs" else None
        problems = self._problems.get(holder.places[key][0], [])
        return EntryView(section, slug(key), title, holder[key], listing, problems)

    def entries(self, section: Section) -> list[EntryView]:
        section_key = typed_key(self.file.root, section)
        return [self._entry(section, section_key, key) for key in entries.entries_in(self.file.root, section).values()]

    def table(self, entry: EntryView) -> TableView:
        written, locked = self._written_rows(entry)
        listing = entry.listing
        table = self.library.entry_of(listing.base) if listing else None
        table = table if isinstance(table, Table) else Table("", "", [])
        own, general = _shared_among([row.at for row in written], entry.problems)
        numbers = numbering.numbering(table) if table.rows else None
        odds = self._odds(table, numbers, [row.at for row in written])
        columns = _typeable_columns(table)
        shown = [
            _row_view(
                row, columns, *odds.get(position, (write_span(row.span, "–") if row.span else "", None)), problems
            )
            for position, (row, problems) in enumerate(zip(written, own, strict=True))
        ]
        return TableView(
            shown,
            numbers.die if numbers else "",
            write_span(numbers.spare, "–") if numbers and numbers.spare else "",
            listing.base if listing and listing.base is not listing else None,
            any(row.span for row in written) and not rows.ranges_of(entry.typed, written),
            locked,
            general if written or locked else [],
        )

    def _written_rows(self, entry: EntryView) -> tuple[list[WrittenRow], bool]:
        """A table's rows, and whether they are shared with another through an anchor, or are no rows at all."""
        written: list[WrittenRow] = []
        try:
            written = rows_in(self.file, entry.name)[1]
            if written and any(": *" in line or ": &" in line for line in self.file.lines):
                writer = RowWriter("\n".join(self.file.lines), entry.name)
                node = writer.revision.node(writer.path)
                return written, writer.revision.text[node.start] == "*"
        except RollbookError:
            return written, True
        return written, False

    def _odds(
        self, table: Table, numbers: numbering.Numbering | None, starts: Sequence[Place]
    ) -> dict[int, tuple[str, Fraction | None]]:
        """The die numbers and chance of each row that is typed in this file, by its position there."""
        if not numbers:
            return {}
        chances = [None] * len(table.rows) if table.varies else numbering.chances(table)
        return {
            bisect_right(starts, (row.line, row.column)) - 1: (write_span(span, "–"), chance)
            for row, span, chance in zip(table.rows, numbers.spans, chances, strict=True)
            if row.origin.file == self.source.path and starts and starts[0] <= (row.line, row.column)
            if row.line <= starts[-1][0]
        }

    def fields(self, entry: EntryView) -> tuple[list[FieldView], list[Problem]]:
        """A generator's fields, and its problems that are in none of them."""
        typed = value_of(entry.typed, "fields")
        if not isinstance(typed, YamlMap) or not typed:
            return [], entry.problems if typed or value_of(entry.typed, "text") else []
        inside = [problem for problem in entry.problems if (problem.line, problem.column) < typed.end]
        own, general = _shared_among([key for key, _ in typed.places.values()], inside)
        secrets = set(map(slug, fields.secrets_of(entry.typed)))
        shown = [
            FieldView(name, as_typed(str(text).rstrip("\n")), slug(name) in secrets, problems)
            for (name, text), problems in zip(typed.items(), own, strict=True)
        ]
        return shown, general + entry.problems[len(inside) :]

    def samples(self, entry: EntryView, count: int, random: RandomSource) -> tuple[list[str], list[Problem]]:
        """Some rolls, or why there are none. An extension's are those of the table that it joins."""
        if not entry.listing or entry.is_broken:
            return [], []
        try:
            with collecting_warnings():
                ready, roller = self.library.ready(entry.listing.id), Roller(self.library, random)
                return [roller.roll(ready).text for _ in range(count)], []
        except RollbookError as error:
            return [], error.problems[:1]

    def sample_records(self, entry: EntryView, random: RandomSource) -> Sequence[Record]:
        """Those of one roll. If it fails there are none, and `samples` says why."""
        if not entry.listing or entry.is_broken:
            return []
        with suppress(RollbookError), collecting_warnings():
            subject = Subject(self.library, RollRequest(entry.listing.id))
            result = subject.rolls(subject.tracing_roller(random))()
            assert isinstance(result, Rolled)
            return result.records
        return []

    def blame(self, problem: Problem) -> str:
        """The title of the table, generator or handout that a problem is in, if it is in one."""
        listings = [listing for listing in self.library.names.listings if listing.source.path == problem.file]
        before = [listing for listing in listings if tuple(listing.head["at"]) <= (problem.line, problem.column)]
        return before[-1].head["title"] if before else ""


def _shared_among(starts: Sequence[Place], problems: Sequence[Problem]) -> tuple[list[list[Problem]], list[Problem]]:
    """The problems of each of some rows, and those that come before the first."""
    own: list[list[Problem]] = [[] for _ in starts]
    general: list[Problem] = []
    for problem in problems:
        position = bisect_right(starts, (problem.line, problem.column)) - 1
        (own[position] if position >= 0 else general).append(problem)
    return own, general


def _typeable_columns(table: Table) -> list[str]:
    """Those that hold one word, number or text. A list or a mapping is left to the text view."""
    kinds = schema.inlined(schema.load(table.kind))["properties"] if table.kind else {}
    return [name for name in table.columns if kinds.get(name, {}).get("type") not in ("array", "object")]


def _row_view(
    row: WrittenRow, columns: Sequence[str], numbers: str, chance: Fraction | None, problems: list[Problem]
) -> RowView:
    values = {column: value_of(row.value, column) or "" for column in columns}
    cells = {column: as_typed(value.rstrip("\n")) for column, value in values.items() if isinstance(value, str)}
    shown_apart = {"text", "weight", *map(schema.key_of, cells)}
    keys = row.value.items() if value_of(row.value, "text") is not None else ()
    others = {key: _in_words(value) for key, value in keys if schema.key_of(key) not in shown_apart}
    text = as_typed(row.text)
    return RowView(text, numbers, chance, cells, others, problems, text != row.text)


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_in_words(item)}" for key, item in value.items())
    return ", ".join(map(_in_words, value)) if isinstance(value, list) else str(value)
