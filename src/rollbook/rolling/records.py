"""A result as a small tree of records: what it says, whom it names, and the choices that made it.

The page, the history and the notebook all hold these. `tracing.py` makes them, and `replay.py` changes them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from rollbook.language import english, styles
from rollbook.language.tag_words import slug

if TYPE_CHECKING:
    from rollbook.maps.chart import Chart

TEXT = ""  # the name of the part that holds a result's own words, as against its fields


class Piece(NamedTuple):
    """A stretch of words. If it names a thing or a note, `link` is the id of that."""

    text: str
    link: str = ""


Words = tuple[Piece, ...]


class Part(NamedTuple):
    """A field, a column, or a result's own words. Unless it is a list, it has one item."""

    name: str
    items: tuple[Words, ...]
    is_list: bool = False
    is_secret: bool = False
    is_typed: bool = False  # by hand, so that only asking for it rerolls it
    tape: tuple[str, ...] = ()  # the choices that rolled it: see `tape.py`

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def label(self) -> str:
        return english.label(self.name or "text")

    @property
    def text(self) -> str:
        """Its words, with their marks for bold and italic."""
        return english.run_together([text_of(item) for item in self.items])

    @property
    def links(self) -> list[str]:
        return [piece.link for item in self.items for piece in item if piece.link]


class Recipe(NamedTuple):
    """What a roll was asked for beside its subject, which holds when a part of it is rolled again."""

    with_tags: Sequence[str] = ()  # as they are typed, where `a,b` means either
    without_tags: Sequence[str] = ()
    given: Mapping[str, str] = {}
    on: int | None = None
    plus: int = 0


class Record(NamedTuple):
    """A thing, or a whole result. Until it is kept, its id is a number that holds only within its result."""

    id: str
    source: str  # the id of its table or generator, or a text with tags; empty if it cannot be rolled again
    title: str  # what it is called if it has no name of its own
    parts: tuple[Part, ...]
    holder: str = ""  # the record that it was rolled as a part of
    recipe: Recipe = Recipe()
    stands_for: str = ""  # the known thing that is all that it says, if one is
    chart: Chart | None = None  # its map

    def part(self, key: str) -> Part | None:
        return next((part for part in self.parts if part.key == key), None)

    def with_part(self, new: Part) -> Record:
        old = self.part(new.key)
        return self._replace(
            parts=tuple(new if part is old else part for part in self.parts) if old else (*self.parts, new)
        )

    @property
    def own_name(self) -> str:
        part = self.part("name")
        return " ".join(styles.plain(part.text).split()) if part else ""

    @property
    def name(self) -> str:
        return self.own_name or self.title

    @property
    def links(self) -> list[str]:
        """The others that its parts name."""
        return list(dict.fromkeys(link for part in self.parts for link in part.links if link != self.id))


Find = Callable[[str], Record | None]  # gives a record by its id


class Campaign(Protocol):
    """What a roll may ask of a notebook."""

    def made_by(self, source: str) -> Sequence[str]:
        """The ids of the things that a generator made, in an order that does not change."""

    def record(self, record_id: str) -> Record | None: ...

    def has_name(self, name: str) -> bool: ...


def plain_record(title: str, text: str) -> Record:
    """Words that nothing can roll again, such as a throw of dice or a game's prompt."""
    return Record("0", "", title, (Part(TEXT, ((Piece(text),),)),))


def named_record(name: str, fields: Mapping[str, str]) -> Record:
    """Fields that nothing can roll again, such as those of a game's character. Empty ones are left out."""
    return Record("0", "", name, tuple(Part(label, ((Piece(text),),)) for label, text in fields.items() if text))


def key_of(name: str) -> str:
    """A part's name as it is looked up, which is the same for its label."""
    return slug(name.replace("_", " "))


def text_of(words: Words) -> str:
    return "".join(piece.text for piece in words)


def is_unkept(record_id: str) -> bool:
    return record_id.isdecimal()
