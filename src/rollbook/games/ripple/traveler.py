"""Travelers, and rolling them."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.language import styles
from rollbook.language.tag_words import slug
from rollbook.language.values import Value
from rollbook.library.library import Library
from rollbook.rolling.records import Record, named_record
from rollbook.rolling.roller import Roller

_TABLE_OF_FIELD = {"name": "name", "who": "identity", "totem": "totem", "quirk": "totem-quirk", "timeline": "timeline"}
_TIMELINE_COLUMNS = ("name", "sign", "local", "hazard")
_ENCOUNTER_COLUMNS = ("encounter-1", "encounter-2", "encounter-3")
_MOST_TRIES = 1000


def plain_text(value: Value, column: str = "") -> str:
    """A row's words, or those of one of its columns. A column that it lacks is empty."""
    if not column:
        return styles.plain(value.text).strip()
    return plain_text(value.step(column)) if value.columns and column in value.columns else ""


def row_tags(typed: str) -> tuple[str, ...]:
    """The row tags in a text such as "wheels, money"."""
    return tuple(slug(tag) for tag in typed.split(",") if tag.strip())


class Timeline(NamedTuple):
    text: str = ""
    name: str = ""
    sign: str = ""
    local: str = ""
    hazard: str = ""
    encounters: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()  # the tags of rows that could not happen here, such as "wheels"

    @classmethod
    def of(cls, row: Value) -> "Timeline":
        name, sign, local, hazard = (plain_text(row, column) for column in _TIMELINE_COLUMNS)
        encounters = (plain_text(row, column) for column in _ENCOUNTER_COLUMNS)
        lacks = row_tags(plain_text(row, "lacks"))
        return cls(plain_text(row), name, sign, local, hazard, tuple(filter(None, encounters)), lacks)


class Traveler(NamedTuple):
    name: str = ""
    who: str = ""
    totem: str = ""
    quirk: str = ""
    timeline: Timeline = Timeline()
    conditions: tuple[str, ...] = ()

    def as_result(self) -> Record:
        fields = {"who": self.who, "totem": self.totem, "quirk": self.quirk, "timeline": self.timeline.text}
        return named_record(self.name, fields)

    short: str = ""  # the totem in a word or three


def roll_traveler(library: Library, roller: Roller, **known: str) -> Traveler:
    """A whole Traveler. Whatever is `known` is kept, and takes no row from the decks."""
    given = {}
    for field, text in known.items():
        if text:
            table = _TABLE_OF_FIELD[field]
            given[field] = given[table] = roller.typed(f"ripple/{table}", text)
    rolled = roller.value(library.ready("ripple/traveler"), given)
    timeline, short = Timeline.of(rolled.step("timeline")), plain_text(rolled.step("totem"), "short")
    name, who, totem, quirk = (plain_text(rolled, field) for field in ("name", "who", "totem", "quirk"))
    return Traveler(name, who, totem, quirk, timeline, short=short)


def roll_timeline(library: Library, roller: Roller) -> Timeline:
    return Timeline.of(roller.value(library.ready("ripple/timeline")))


def completed(library: Library, roller: Roller, traveler: Traveler, others: Sequence[Traveler]) -> Traveler:
    """A Traveler fit to play, unlike the others. A name alone gets all the rest; a player's own gets only what it lacks."""
    if traveler.name and traveler.totem and traveler.timeline.text:
        return traveler
    known = {"name": traveler.name, "who": traveler.who, "totem": traveler.totem, "timeline": traveler.timeline.text}
    taken = {text for other in others for text in (other.name, other.totem, other.timeline.text)}
    taken -= {"", *known.values()}
    for _ in range(_MOST_TRIES):  # a reshuffle can bring back a row that someone at the table holds
        rolled = roll_traveler(library, roller, **known)
        if taken.isdisjoint((rolled.name, rolled.totem, rolled.timeline.text)):
            break
    if traveler == Traveler(traveler.name):
        return rolled
    timeline = traveler.timeline if traveler.timeline.text else rolled.timeline
    return traveler._replace(
        name=rolled.name, totem=rolled.totem, timeline=timeline, short=traveler.short or rolled.short
    )
