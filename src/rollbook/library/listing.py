"""A table or generator as one file has it, and the pack that it is in."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from rollbook.errors import Problem, file_as_shown
from rollbook.language.model import Origin
from rollbook.language.tag_words import slug
from rollbook.library.finder import LAST_RESORT
from rollbook.library.records import Record
from rollbook.library.source import Source

if TYPE_CHECKING:
    from rollbook.library.compiled import Body, Head, StoredPlace


class Listing:
    """A table or generator as one file has it, before any extension is applied."""

    def __init__(self, source: Source, number: int) -> None:
        self.source = source
        self.number = number
        self.name = source.index["names"][number]
        self.id = f"{source.pack}/{self.name}"
        self.base = self  # what it extends in the end, or itself
        self.all_extensions: list[Listing] = []
        self.left_out = False  # an extension with a mistake, which the table that it extends goes on without
        self.problems: list[Problem] = []

    @property
    def origin(self) -> Origin:
        return Origin(self.source.pack, self.source.path, frozenset(self.source.index["context"]["literal_names"]))

    @property
    def head(self) -> Head:
        return self.source.head(self.number)

    @property
    def markdown(self) -> str:
        """A document's body, with its tags unrolled."""
        return self.body["rows"][1][0]

    @property
    def body(self) -> Body:
        return self.source.body(self.number)

    @property
    def extensions(self) -> list[Listing]:
        return [extension for extension in self.all_extensions if not extension.left_out]

    @property
    def parts(self) -> list[Listing]:
        return [self, *self.extensions]

    @property
    def makes_things(self) -> bool:
        return makes_things(self.head)

    @property
    def is_a_last_resort(self) -> bool:
        return self.source.pack == LAST_RESORT

    @property
    def extends_another_pack(self) -> bool:
        return self.base.source.pack != self.source.pack

    def report(self, at: StoredPlace, message: str, hint: str) -> None:
        self.problems.append(self.source.problem(at, message, hint))


class Pack:
    """The files of one name and tier. Each is opened only when it may hold a name that is asked for."""

    def __init__(self, name: str, tier: int, record: Record) -> None:
        self.name = name
        self.tier = tier
        self.record = record
        self.sources: list[Source] = []
        self.unread: list[Source] = []
        self._places: dict[str, list[tuple[Source, int]]] = defaultdict(list)
        self._listings: dict[str, list[Listing]] = {}

    def named(self, name: str) -> list[Listing]:
        """The listings of this name. More than one is a mistake, which each of them reports."""
        if name not in self._listings:
            self._read_files_with(name)
            places = sorted(self._places.get(name, ()), key=lambda place: (place[0].path, place[1]))
            self._listings[name] = [Listing(source, number) for source, number in places]
            _report_duplicates(self._listings[name])
        return self._listings[name]

    def _read_files_with(self, name: str) -> None:
        still_unread = []
        for source in self.unread:
            if source.may_mention(name):
                for number, held in enumerate(source.index["names"]):
                    self._places[held].append((source, number))
            else:
                still_unread.append(source)
        self.unread = still_unread


def makes_things(head: Head) -> bool:
    return head["type"] == "generator" and "name" in map(slug, head["columns"])


def _report_duplicates(namesakes: list[Listing]) -> None:
    for twin in namesakes[1:]:
        first = namesakes[0]
        file = file_as_shown(first.source.path)
        message = f"'{twin.name}' is a duplicate name: it is also in {file}, line {first.head['at'][0]}."
        twin.report(twin.head["at"], message, "Rename one, or join the two.")
        first.problems.append(twin.problems[-1])
