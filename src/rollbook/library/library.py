"""The library: every loaded pack, behind one door."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rollbook.errors import RollbookError, errors_among, raise_errors, warn
from rollbook.language import english
from rollbook.language.model import Entry, Generator, Input, Row
from rollbook.language.tag_words import folded, slug
from rollbook.library import finder
from rollbook.library.assemble import Assembled, Fault, assemble
from rollbook.library.listing import Listing
from rollbook.library.names import Names
from rollbook.library.reach import Reach
from rollbook.library.records import Record
from rollbook.library.source import Source

if TYPE_CHECKING:
    from rollbook.library.compiled import Credits

_ROOMS_BY_LOOK = dict.fromkeys(("letter", "military", "occult", "ripple"), "house") | {"space-western": "starship"}


class Credit(NamedTuple):
    title: str
    authors: Sequence[str] = ()
    licence: str = ""

    def __str__(self) -> str:
        return " · ".join(filter(None, (self.title, ", ".join(self.authors), self.licence)))


class Library:
    """Packs that were given, then the user's, then the built-in ones. `unsaved` stands in for given files."""

    def __init__(
        self,
        packs: Iterable[str | os.PathLike[str]] = (),
        unsaved: Mapping[str, bytes] | None = None,
        alone_with: Mapping[str, Record] | None = None,
    ) -> None:
        found = finder.sources([os.fspath(pack) for pack in packs], unsaved or {}, alone_with)
        self.sources = [source for source in found if source.record.is_on]
        self.switched_off = [source for source in found if not source.record.is_on]
        self.names = Names(self.sources, self.switched_off)
        self._assembled: dict[Listing, Assembled] = {}
        self._left_out: list[Fault] = []

    def assembled(self, listing: Listing) -> Assembled:
        if listing not in self._assembled:
            for part in listing.parts:
                self.names.settle(part.source)
            assembled = self._with_its_fields(listing, self._in_its_look(listing, assemble(listing)))
            self._assembled[listing] = _with_its_map_checked(listing, assembled)
        return self._assembled[listing]

    def _in_its_look(self, listing: Listing, assembled: Assembled) -> Assembled:
        """A map of rooms that names no style takes that of its pack's look."""
        entry = assembled.entry
        if not isinstance(entry, Generator) or not entry.map or entry.map.kind != "rooms" or entry.map.style.text:
            return assembled
        style = entry.map.style._replace(text=_ROOMS_BY_LOOK.get(self.look(listing.source.pack), ""))
        return assembled._replace(entry=entry._replace(map=entry.map._replace(style=style)))

    def _with_its_fields(self, listing: Listing, assembled: Assembled) -> Assembled:
        """A document with the fields of the generator that it is from. An unknown name is reported with the tags."""
        name, entry = listing.body["source"], assembled.entry
        source = self.names.get(name, listing.source.pack) if name else None
        if not source or not isinstance(entry, Generator):
            return assembled
        if self.means_known(name, listing.source.pack):
            hint = f"Write 'from: {source.name}'. Or leave it out, and use <known {source.name} as it> in the body."
            problem = listing.source.problem(listing.body["places"]["from"], "'from' always makes a new one.", hint)
            return assembled._replace(faults=[*assembled.faults, Fault(listing, problem)])
        generator = self.entry_of(source) if source.head["type"] == "generator" else None
        if isinstance(generator, Generator):
            entry = entry._replace(fields=generator.fields, secret=generator.secret, map=generator.map)
            return assembled._replace(entry=entry)
        hint = f"Make a generator whose fields use it, such as: thing: <{name}>"
        problem = listing.source.problem(listing.body["places"]["from"], f"'{name}' is not a generator.", hint)
        return assembled._replace(faults=[*assembled.faults, Fault(listing, problem)])

    def entry_of(self, listing: Listing) -> Entry:
        return self.assembled(listing).entry

    def find(self, name: str, pack: str = "") -> Listing:
        try:
            return self.names.find(slug(name), pack)
        except RollbookError as error:  # it may be in a file that could not be read
            unreadable = errors_among(problem for source in self.sources for problem in source.file_problems)
            raise RollbookError([*error.problems, *unreadable]) from None

    def entry(self, name: str, pack: str = "") -> Entry:
        """What a name stands for, whether or not it can be rolled."""
        return self.entry_of(self.find(name, pack))

    def input(self, name: str, pack: str = "") -> Input | None:
        return self.names.input(name, pack)

    def secret_fields(self, generator_id: str) -> Collection[str]:
        """Those of a generator, or of the one that a document is from. An id that is not loaded has none."""
        listing = self.names.get(generator_id)
        entry = self.entry_of(listing) if listing else None
        return entry.secret if isinstance(entry, Generator) else ()

    def is_brief(self, source: str) -> bool:
        """Whether what something was rolled from is a generator with a `brief`."""
        listing = self.names.get(source) if source and "<" not in source else None
        return bool(listing and listing.body.get("is_brief"))

    def means_known(self, name: str, pack: str = "") -> bool:
        return self.names.known_thing(name, pack) is not None

    def ready(self, name: str, given: Collection[str] = ()) -> Entry:
        """What a name stands for, refused if it or anything that it reaches is broken."""
        listing = self.find(name)
        self.require_sound([listing], given)
        return self.entry_of(listing)

    def require_sound(self, roots: Sequence[Listing], given: Collection[str] = ()) -> Reach:
        """Refuse if these reach anything broken. Another pack's extension is left out instead, with a warning."""
        while True:
            reach = Reach(self.names, roots, given)
            faults = self.faults(reach)
            blamed = reach.extensions_to_blame([fault for fault in faults if fault.problem.severity == "error"])
            if not blamed:
                break
            for fault in blamed:
                fault.part.left_out = True
                self._assembled.pop(fault.part.base, None)
            self._left_out += blamed
        raise_errors(fault.problem for fault in faults)
        self._warn_of_left_out(reach.edges)
        return reach

    def require_not_left_out(self, extensions: Collection[Listing]) -> None:
        """Refuse for extensions that were asked for themselves, where going on without them would make no sense."""
        raise_errors(problem for part, problem in self._left_out if part in extensions)

    def faults(self, reach: Reach) -> list[Fault]:
        own = [fault for listing in reach.edges for fault in self.assembled(listing).faults]
        faults = [*own, *reach.faults(self.entry_of)]
        if any(part.body["tag_index"]["computes"] for listing in reach.edges for part in listing.parts):
            from rollbook.library.misspellings import misspellings

            faults += misspellings(self, reach)
        return faults

    def _warn_of_left_out(self, reached: Collection[Listing]) -> None:
        for part, problem in self._left_out:
            if part.base in reached:
                warn(problem._replace(message=f"{problem.message} So '{part.id}' is left out of '{part.base.id}'."))
        for extension in self.names.unjoined:
            for problem in extension.problems:
                warn(problem._replace(message=f"{problem.message} So '{extension.id}' is left out."))
        for source in self.sources:
            if source.is_open and not source.index["names"]:
                self.warn_if_unreadable(source)

    def warn_if_unreadable(self, source: Source) -> None:
        for problem in errors_among(source.file_problems)[:1]:
            warn(problem._replace(message=f"{problem.message} So this file is left out."))

    def reached(self, roots: Sequence[Listing]) -> list[Listing]:
        return list(Reach(self.names, roots).edges)

    def sources_at(self, paths: Iterable[str]) -> list[Source]:
        """The loaded files at, or under, paths that were given."""
        files = {file for path in paths for file in finder.files_of(path)}
        return [source for source in self.sources if source.path in files]

    def listings(self, search: str = "") -> list[Listing]:
        """What there is, by id; with a search, those whose id, title or description has every word of it."""
        return self._matching(self.names.listings, search)

    def _matching(self, listings: Iterable[Listing], search: str) -> list[Listing]:
        found = sorted(filter(self.names.is_visible, listings), key=lambda listing: listing.id)
        words = folded(search).split()
        return [listing for listing in found if all(word in _searched_text(listing) for word in words)]

    def offered(self, search: str = "") -> list[Listing]:
        """The listings for a list or a menu, which leaves out those that only help other tables."""
        listings = (
            each for source in self.sources if source.may_have("offers") for each in self.names.listings_in(source)
        )
        return self._matching((listing for listing in listings if not listing.head["helper"]), search)

    def tables_of_kind(self, kind: str) -> Iterator[Listing]:
        """The tables of typed rows, the built-in ones first."""
        for source in sorted(self.sources, key=lambda source: source.pack not in finder.built_in_packs()):
            if source.may_mention("kind") and source.may_mention(kind):
                yield from filter(
                    self.names.is_visible, self.names.listings_in(source, source.index["kinds"].get(kind, ()))
                )

    def rows_of_kind(self, kind: str) -> list[Row]:
        """Typed rows from every pack, those that win a name first. A row with a mistake is left out, with a warning."""
        rows: list[Row] = []
        listings = list(self.tables_of_kind(kind))
        for listing in listings:
            try:
                self.require_sound([listing])
            except RollbookError as error:
                for problem in error.problems:
                    warn(problem)
            # An extension may give a row's name a new meaning; a table that merely has the same kind may not.
            rows += sorted(self.entry_of(listing).rows, key=lambda row: row.origin.pack == listing.source.pack)
        latecomers = self._latecomers(listings)
        return sorted(rows, key=lambda row: (row.origin.pack, slug(row.text)) in latecomers) if latecomers else rows

    def _latecomers(self, tables: Sequence[Listing]) -> set[tuple[str, str]]:
        """The pack and name of each row that an extension adds under a name which an older pack was already using."""
        if not any(table.extensions for table in tables):
            return set()
        row_names = {part: {slug(row[0]) for row in part.body["rows"]} for table in tables for part in table.parts}
        found = set()
        for table in tables:
            for extension in table.extensions:
                new_names = row_names[extension] - row_names[table]
                for other, names in row_names.items():
                    if other.source.record.arrived < extension.source.record.arrived:
                        found |= {(extension.source.pack, name) for name in new_names & names}
        return found

    def has_row_tag(self, tag: str) -> bool:
        """Whether any row of any pack has this tag."""
        for source in reversed(self.sources):
            if source.may_mention(tag):
                for listing in self.names.listings_in(source):
                    if any(tag in extras.get("tags", ()) for _, _, _, extras in listing.body["rows"]):
                        return True
        return False

    def _credits(self, pack: str) -> Credits:
        given: Credits = {}
        for source in reversed(self.sources):
            if source.pack == pack and source.may_have("credits"):
                given |= source.index["credits"]
        return given

    def look(self, pack: str) -> str:
        """The look that a pack asks to be printed in, if any."""
        return self._credits(pack).get("look", "")

    def description(self, pack: str) -> str:
        return self._credits(pack).get("description", "")

    def credit(self, pack: str) -> Credit:
        given = self._credits(pack)
        return Credit(given.get("title", english.label(pack)), given.get("authors", ()), given.get("licence", ""))


def _with_its_map_checked(listing: Listing, assembled: Assembled) -> Assembled:
    at, entry = listing.body["places"].get("map"), assembled.entry
    if not at or assembled.faults or (isinstance(entry, Generator) and entry.map):
        return assembled
    hint = "Give the document a 'from:' that names a generator with 'map:'."
    return assembled._replace(faults=[Fault(listing, listing.source.problem(at, "There is no map to draw.", hint))])


def _searched_text(listing: Listing) -> str:
    return folded(f"{listing.id} {listing.head['title']} {listing.body['description']}")
