"""The key of a record's map: which words, and which thing, each number stands for."""

from __future__ import annotations

import re
from binascii import crc32
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from rollbook.language import english, styles, traces
from rollbook.language.values import PLACE_COLUMNS
from rollbook.maps.chart import Chart, Place
from rollbook.maps.wishes import READ, says_no_more
from rollbook.rolling.outline import key_line
from rollbook.rolling.records import TEXT, Find, Part, Piece, Record, Words, text_of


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
        return [part for part in parts if part.key != "name" and part.text and not is_drawn(part.key, part.text)]

    @property
    def line(self) -> str:
        """As it is in a result's text."""
        words = text_of(self.words)
        own = self.thing.part(TEXT) if self.thing else None
        if own and self.name in styles.plain(own.text):
            words = own.text
        elif self.thing and not own:
            words = "\n".join([self.name, *(f"{part.label}: {part.text}" for part in self.parts)])
        return key_line(self.place, words)


def entries(record: Record, find: Find) -> list[KeyEntry]:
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
    """Where each place is among a field's items. Lines that have been reworded take the places that are left, in order."""
    left, checksums = list(range(len(items))), list(map(_checksum, items))
    found: list[int | None] = []
    for place in places:
        if place.thing:
            own = [at for at in left if place.thing in (piece.link for piece in items[at])]
            own.sort(key=lambda at: next(piece.link for piece in items[at] if piece.link) != place.thing)
        else:
            own = sorted((at for at in left if checksums[at] == place.checksum), key=lambda at: at != len(found))
        found.append(own[0] if own else None)
        if own:
            left.remove(own[0])
    if len(left) == found.count(None):
        rest = iter(left)
        return [next(rest) if position is None else position for position in found]
    return found


def _checksum(words: Words) -> str:
    """It leaves out the names of notes, which may change."""
    text = " ".join(styles.plain("".join(piece.text for piece in words if not piece.link)).split())
    return f"{crc32(text.encode(errors='replace')):08x}"


def with_checksums(chart: Chart, record: Record) -> Chart:
    """A record's chart as it is stored, knowing what each plain row says now."""
    said = {entry.place.number: entry.words for entry in entries(record, lambda thing: None) if entry.words}
    places = (
        place._replace(checksum=_checksum(said[place.number])) if place.number in said and not place.thing else place
        for place in chart.places
    )
    return chart._replace(places=tuple(places))


def names_in(key: Sequence[KeyEntry]) -> dict[int, str]:
    return {entry.place.number: entry.name for entry in key}


def is_drawn(key: str, text: str) -> bool:
    """Whether a field of a place says only what its map and its key's own numbers do."""
    text = styles.plain(traces.untraced(text))
    if key in PLACE_COLUMNS:
        return bool(re.fullmatch(r"(?:[0-9]{1,3}(?:, | and |$))*", text))
    return key in READ and (not text or says_no_more(key, text))


def means_something_elsewhere(part: Part) -> bool:
    """Whether a field of a place is worth showing away from its map, as its terrain is."""
    return part.key == "terrain" or not is_drawn(part.key, part.text)


def wholly_keyed(record: Record, key: Sequence[KeyEntry]) -> list[str]:
    """The fields that its key stands for. One with lines that were added in another editor, and have no number, is not."""
    numbered = Counter(entry.place.field for entry in key if entry.position is not None)
    return [part.key for part in record.parts if 0 < len([item for item in part.items if item]) == numbered[part.key]]


def without_hidden_places(record: Record, find: Find) -> tuple[Record, list[str]]:
    """The record without their lines, and the names of those that are plain rows.

    If a list has been edited so that a hidden one's line cannot be told for sure, the whole list goes.
    """
    key = entries(record, find)
    hidden = [entry for entry in key if entry.place.is_hidden]
    reworded = [entry for entry in key if entry.place.checksum not in ("", _checksum(entry.words))]
    for field in {entry.place.field for entry in hidden}:
        if part := record.part(field):
            gone = {
                entry.position for entry in hidden if entry.place.field == field and (entry.words or not entry.thing)
            }
            items = (item for position, item in enumerate(filter(None, part.items)) if position not in gone)
            guessed = [entry for entry in reworded if entry.place.field == field]
            is_unsure = None in gone or (len(guessed) > 1 and any(entry.place.is_hidden for entry in guessed))
            record = record.with_part(part._replace(items=() if is_unsure else tuple(items)))
    return record, [entry.name for entry in hidden if not entry.thing]


def as_a_place(parts: Sequence[Part], place: Place, had_before: Collection[str]) -> list[Part]:
    """A thing's parts, with its number and its exits. Those, and what the map has drawn, count as typed, so they stay."""
    placed = [
        part._replace(is_typed=True) if part.key in READ and part.text and is_drawn(part.key, part.text) else part
        for part in parts
    ]
    for key, numbers in zip(PLACE_COLUMNS, ((place.number,), place.exits, place.hidden_exits), strict=True):
        if (numbers or key in had_before) and all(part.key != key for part in parts):
            words = (Piece(english.listed([str(number) for number in numbers])),) if numbers else ()
            placed.append(Part(key, (words,), is_secret=key == "hidden-exits", is_typed=True))
    return placed


def data(record: Record, find: Find) -> dict[str, object] | None:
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
