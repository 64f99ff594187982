"""What the Roll screen shows of a result: the whole of it, or a thing inside it that has a map of its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from rollbook.language import styles
from rollbook.library.library import Library
from rollbook.notebook.notebook import reading
from rollbook.rolling.records import TEXT, Part, Record
from rollbook.web import parts
from rollbook.web.contents import Contents
from rollbook.web.parts import ShownPart
from rollbook.web.roll_history import Roll

if TYPE_CHECKING:
    from rollbook.web.map_view import ShownMap


class Card(NamedTuple):
    """Its parts are `above` and `below` its map's key. `copied` is what Copy gives."""

    record: Record
    above: Sequence[ShownPart]
    below: Sequence[ShownPart]
    map: ShownMap | None
    copied: str


def card_of(roll: Roll, inside: str, there: Contents, library: Library) -> Card:
    """`inside` is the id of the thing to show. If the result has no such thing with a map, it is shown whole."""
    is_brief = parts.briefs_in(Library(roll.result.packs) if roll.result.packs else library)
    tree = parts.Tree(roll.records, there.names, is_brief)
    record = next((each for each in roll.records if each.id == inside and each.chart), roll.root)
    place = roll.id if record is roll.root else f"{roll.id}.{record.id}"
    tree.claim(record)
    shown_map = _map_of(roll, record, place, tree, there) if record.chart else None
    shown = tree.parts_of(record, place)
    said = roll.in_brief
    if record is not roll.root or is_brief(record) or (shown_map and not record.part(TEXT)):
        said = [each.part for each in shown if each.part.text]
    lines = [*map(_in_words, said), *([shown_map.key_in_words] if shown_map else [])]
    return Card(record, *parts.around_the_key(record, shown), shown_map, "\n".join(lines))


def _map_of(roll: Roll, record: Record, place: str, tree: parts.Tree, there: Contents) -> ShownMap:
    """Once it is kept, that is its note's, which is the one that prints."""
    from rollbook.web import map_view

    if kept := there.kept_as(record, roll.id):
        notebook = reading(there.place)
        note = notebook.with_id(kept.id)
        if note and notebook.record_of(note).chart:
            return map_view.of_note(notebook, note, tree.is_brief)
    return map_view.of_result(tree, record, place)


def _in_words(part: Part) -> str:
    label = f"{part.label}{' (secret)' if part.is_secret else ''}: " if part.name else ""
    return label + styles.plain(part.text)
