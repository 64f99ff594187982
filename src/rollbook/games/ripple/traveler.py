"""Travelers, and rolling them."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.library.library import Library
from rollbook.tables import styles
from rollbook.tables.roller import Roller
from rollbook.tables.values import Value

_TABLE_OF_FIELD = {"name": "name", "who": "identity", "totem": "totem", "quirk": "totem-quirk", "timeline": "timeline"}
_TIMELINE_COLUMNS = ("name", "sign", "local", "hazard")
_MOST_TRIES = 1000


class Timeline(NamedTuple):
    text: str = ""
    name: str = ""
    sign: str = ""
    local: str = ""
    hazard: str = ""

    @classmethod
    def of(cls, row: Value) -> "Timeline":
        return cls(*(styles.plain(value.text).strip() for value in (row, *map(row.step, _TIMELINE_COLUMNS))))


class Traveler(NamedTuple):
    name: str = ""
    who: str = ""
    totem: str = ""
    quirk: str = ""
    timeline: Timeline = Timeline()
    conditions: tuple[str, ...] = ()


def roll_traveler(library: Library, roller: Roller, **known: str) -> Traveler:
    """A whole Traveler. Whatever is `known` is kept, and takes no row from the decks."""
    given = {}
    for field, text in known.items():
        if text:
            table = _TABLE_OF_FIELD[field]
            given[field] = given[table] = roller.typed(f"ripple/{table}", text)
    fields = roller.roll(library.ready("ripple/traveler"), given).fields
    timeline = Timeline.of(given.get("timeline") or roller.made["timeline"]["timeline"])
    return Traveler(str(fields["name"]), str(fields["who"]), str(fields["totem"]), str(fields["quirk"]), timeline)


def roll_timeline(library: Library, roller: Roller) -> Timeline:
    result = roller.roll(library.ready("ripple/timeline"))
    return Timeline(result.text, *(str(result.fields.get(column, "")) for column in _TIMELINE_COLUMNS))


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
    return traveler._replace(name=rolled.name, totem=rolled.totem, timeline=timeline)
