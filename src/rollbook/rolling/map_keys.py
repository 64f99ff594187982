"""The key of a record's map: which words, and which thing, each number stands for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from rollbook.language import english, styles
from rollbook.language.values import PLACE_COLUMNS
from rollbook.maps.chart import Place
from rollbook.maps.wishes import READ
from rollbook.rolling.outline import key_line
from rollbook.rolling.records import TEXT, Part, Piece, Record, Words, text_of

FOR_THE_MAP = (*READ, *PLACE_COLUMNS)  # the fields of a place that its map reads, or gives it
SHOWN_BY_THE_MAP = frozenset(FOR_THE_MAP) - {"terrain"}  # those that say nothing away from it


class KeyEntry(NamedTuple):
    """`position` is that of its item in its field. It has none if its line has been removed since."""

    place: Place
    position: int | None
    words: Words
    thing: Record | None

    @property
    def name(self) -> str:
        """A thing's name, or the first line of a plain row."""
        if self.thing:
            return self.thing.name
        return styles.plain(text_of(self.words)).strip().partition("\n")[0]

    @property
    def parts(self) -> list[Part]:
        """Its thing's own words and fields, other than its name and those that the map shows."""
        parts = self.thing.parts if self.thing else ()
        return [part for part in parts if part.key not in ("name", *FOR_THE_MAP) and part.text]

    @property
    def line(self) -> str:
        """As it is in a result's text."""
        words = text_of(self.words)
        if self.thing and not self.thing.part(TEXT):
            words = "\n".join([self.name, *(f"{part.label}: {part.text}" for part in self.parts)])
        return key_line(self.place, words)


def entries(record: Record, find: Callable[[str], Record | None]) -> list[KeyEntry]:
    """By number. A thing is known by its id, so its list may have been put in another order."""
    chart, found = record.chart, []
    for field in chart.fields if chart else ():
        assert chart
        part = record.part(field)
        items = [item for item in part.items if item] if part else []
        places = [place for place in chart.places if place.field == field]
        for place, position in zip(places, _positions(places, items), strict=True):
            words = () if position is None else items[position]
            links = [piece.link for piece in words if piece.link]
            thing_id = place.thing if place.thing in links or not words else next(iter(links), "")
            found.append(KeyEntry(place, position, words, find(thing_id) if place.thing and thing_id else None))
    return found


def _positions(places: Sequence[Place], items: Sequence[Words]) -> list[int | None]:
    """Where each place is among a field's items. If lines have come or gone, no plain row's can be told."""
    left = list(range(len(items)))
    found: list[int | None] = []
    for place in places:
        naming = [at for at in left if place.thing and place.thing in (piece.link for piece in items[at])]
        naming.sort(key=lambda at: next(piece.link for piece in items[at] if piece.link) != place.thing)
        found.append(naming[0] if naming else None)
        if naming:
            left.remove(naming[0])
    if len(left) == found.count(None):
        rest = iter(left)
        return [next(rest) if position is None else position for position in found]
    return found


def wholly_keyed(record: Record, key: Sequence[KeyEntry]) -> list[str]:
    """The fields that its key stands for. One with lines that were added in another editor, and have no number, is not."""
    numbered = Counter(entry.place.field for entry in key if entry.position is not None)
    return [part.key for part in record.parts if 0 < len([item for item in part.items if item]) == numbered[part.key]]


def without_hidden_places(record: Record, find: Callable[[str], Record | None]) -> tuple[Record, list[str]]:
    """The record without their lines, and the names of those that are plain rows.

    If a list has been edited so that a hidden one's line cannot be told, the whole list goes.
    """
    hidden = [entry for entry in entries(record, find) if entry.place.is_hidden]
    for field in {entry.place.field for entry in hidden}:
        if part := record.part(field):
            gone = {
                entry.position for entry in hidden if entry.place.field == field and (entry.words or not entry.thing)
            }
            items = (item for position, item in enumerate(filter(None, part.items)) if position not in gone)
            record = record.with_part(part._replace(items=() if None in gone else tuple(items)))
    return record, [entry.name for entry in hidden if not entry.thing]


def as_a_place(parts: Sequence[Part], place: Place, had_before: Collection[str]) -> list[Part]:
    """A thing's parts, with its number and its exits. Those, and what the map has drawn, count as typed, so they stay."""
    placed = [part._replace(is_typed=True) if part.key in READ else part for part in parts]
    for key, numbers in zip(PLACE_COLUMNS, ((place.number,), place.exits, place.hidden_exits), strict=True):
        if (numbers or key in had_before) and all(part.key != key for part in parts):
            words = (Piece(english.listed([str(number) for number in numbers])),) if numbers else ()
            placed.append(Part(key, (words,), is_secret=key == "hidden-exits", is_typed=True))
    return placed


def data(record: Record, find: Callable[[str], Record | None]) -> dict[str, object] | None:
    """What `--json` gives as `map`."""
    if not record.chart:
        return None
    places = [
        {
            "number": entry.place.number,
            "name": entry.name,
            "exits": list(entry.place.exits),
            "hidden_exits": list(entry.place.hidden_exits),
            "hidden": entry.place.is_hidden,
        }
        for entry in entries(record, find)
    ]
    return {"kind": record.chart.kind, "places": places}
