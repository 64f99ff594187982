"""The parts of a result or a note, as `_parts.html.j2` draws them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook.language import styles
from rollbook.notebook.views import Mention, stamp
from rollbook.rolling.records import TEXT, Part, Piece, Record
from rollbook.services.typing_over import as_typed

_DEEPEST = 12  # things inside things; deeper ones can be changed once they are kept


class ShownPart(NamedTuple):
    """`place` is where it is in the tree, which stays the same when another thing is rolled there."""

    part: Part
    record_id: str
    place: str
    can_reroll: bool
    things: Sequence["ShownThing"] = ()  # those of its result that it names
    notes: Sequence[Mention] = ()  # and those of the notebook

    @property
    def lines(self) -> list[list[Piece]]:
        """Its items. Each piece can be shown by itself, and one that names its own record is no link."""
        lines = []
        for item in self.part.items:
            texts = styles.each_closed([piece.text for piece in item])
            links = ("" if piece.link == self.record_id else piece.link for piece in item)
            lines.append([Piece(*piece) for piece in zip(texts, links, strict=True)])
        return lines

    @property
    def typed(self) -> str:
        return as_typed(self.part)

    @property
    def seen(self) -> str:
        return stamp(self.typed)


class ShownThing(NamedTuple):
    name: str
    place: str
    parts: Sequence[ShownPart]


def in_reading_order(parts: Sequence[Part]) -> list[Part]:
    return sorted(parts, key=lambda part: part.name != TEXT)


def notes_named(part: Part, record_id: str, names: Mapping[str, str]) -> list[Mention]:
    return [Mention(link, names[link]) for link in dict.fromkeys(part.links) if link in names and link != record_id]


def tree(records: Sequence[Record], place: str, note_names: Mapping[str, str]) -> list[ShownPart]:
    """The parts of an unkept result. Each thing is shown once, under the first field to name it, or else the text."""
    unshown = {record.id: record for record in records[1:]}

    def parts_of(record: Record, place: str, depth: int) -> list[ShownPart]:
        inside = {}
        for part in sorted(record.parts, key=lambda part: part.name == TEXT):
            named = dict.fromkeys(part.links) if depth < _DEEPEST else {}
            inside[part.key] = [unshown.pop(link) for link in named if link in unshown]
        shown = []
        for part in in_reading_order(record.parts):
            here = f"{place}.{part.key}"
            things = [
                ShownThing(thing.name, f"{here}.{number}", parts_of(thing, f"{here}.{number}", depth + 1))
                for number, thing in enumerate(inside[part.key])
            ]
            notes = notes_named(part, record.id, note_names)
            shown.append(ShownPart(part, record.id, here, bool(records[0].source), things, notes))
        return shown

    return parts_of(records[0], place, 0)
