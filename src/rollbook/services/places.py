"""Changing one place of a map, which a user means by its number. The walls stay where they are."""

from rollbook.dice.randomness import RandomSource
from rollbook.errors import clip, refusal
from rollbook.language.english import counted
from rollbook.library.library import Library
from rollbook.rolling import map_keys
from rollbook.rolling.map_keys import KeyEntry
from rollbook.rolling.records import Campaign, Find, Piece, Record, Words, is_unkept, text_of
from rollbook.rolling.replay import Plan
from rollbook.services import reworking, typing_over

_TRIES = 12  # to roll a list with a row that the map does not have yet


def numbered(record: Record, typed: str, find: Find) -> KeyEntry | None:
    """The place that a user means, if what they typed in place of a field is a number and the record has a map."""
    number = typed.strip()
    if not record.chart or not (number.isascii() and number.isdecimal()) or record.part(number):
        return None
    key = map_keys.entries(record, find)
    entry = next((entry for entry in key if str(entry.place.number) == number), None)
    if not entry:
        raise refusal(f"The map of '{clip(record.name)}' has no place {clip(number)}.", f"It has 1 to {len(key)}.")
    if entry.position is None and not entry.thing:
        hint = f"Give '{entry.place.field}' a line for each of its places again."
        raise refusal(f"Lines have been added or removed, so none can be told to be place {number}.", hint)
    return entry


def all_rolled(thing: Record) -> list[str]:
    """The parts that a new place on the same spot has anew. Its name is one, since the rest often follows from that."""
    return [part.key for part in thing.parts if not part.is_typed]


def lists_in(record: Record) -> list[str]:
    """The parts to reroll for new places and a new map."""
    if not record.chart:
        raise refusal(f"'{clip(record.name)}' has no map.")
    return [key for key in record.chart.fields if record.part(key)]


def typed_over(record: Record, entry: KeyEntry, typed: str) -> Record:
    """The record with a plain place's words typed by hand."""
    if not (text := typing_over.clean(typed)):
        raise refusal("A place on a map cannot be empty.", "Type a word or two.")
    links = {piece.text: piece.link for piece in entry.words if piece.link}
    return _with_words(record, entry, typing_over.with_links(text, links))


def rerolled(
    library: Library, record: Record, entry: KeyEntry, find: Find, campaign: Campaign | None, random: RandomSource
) -> Record:
    """The record with another row for a plain place. It is taken from a new roll of the whole list."""
    root, field = reworking.root_of(record, find), entry.place.field
    in_use = {other.name for other in map_keys.entries(record, find)}
    plans = Plan(root.id, find, campaign), Plan(root.id, find, campaign, [(record.id, field)])
    rolled: list[KeyEntry] = []
    for _ in range(_TRIES):
        again = reworking.worked_out(library, *plans, random).get(record.id, record)
        rolled += [other for other in map_keys.entries(again, lambda thing: None) if _can_stand_for(entry, other)]
        if any(other.name not in in_use for other in rolled):
            break
    best = next((other for other in rolled if other.name not in in_use), None)
    if not best:
        raise refusal(
            f"Its table has nothing for place {entry.place.number} that the map lacks.", "Type over it, or add rows."
        )
    words = (Piece(piece.text) if is_unkept(piece.link) else piece for piece in best.words)
    return _with_words(record, entry, tuple(words))


def _can_stand_for(entry: KeyEntry, other: KeyEntry) -> bool:
    """A hidden row never takes an open place, where players would see it."""
    is_alike = (other.place.field, other.place.is_hidden) == (entry.place.field, entry.place.is_hidden)
    return is_alike and bool(other.words) and text_of(other.words) != text_of(entry.words)


def _with_words(record: Record, entry: KeyEntry, words: Words) -> Record:
    part = record.part(entry.place.field)
    assert part
    items = [item for item in part.items if item]
    changed = (words if position == entry.position else item for position, item in enumerate(items))
    return record.with_part(part._replace(items=tuple(changed), is_typed=True))


def require_a_line_each(old: Record, typed: Record) -> None:
    """Refuse a list that was typed over, if it no longer has a line for each of its places on the map."""
    for field in old.chart.fields if old.chart else ():
        assert old.chart
        before, after = old.part(field), typed.part(field)
        count = sum(place.field == field for place in old.chart.places)
        if before and after != before and len([item for item in after.items if item] if after else ()) != count:
            hint = "Change one place at a time, or reroll them all for a new map."
            raise refusal(f"'{before.label}' needs {counted(count, 'line')}, one for each place on the map.", hint)
