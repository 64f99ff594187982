"""The parts of a result or a note, as `_parts.html.j2` draws them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rollbook.language import styles
from rollbook.library.library import Library
from rollbook.notebook.views import Mention, stamp
from rollbook.rolling import map_keys
from rollbook.rolling.records import TEXT, Part, Piece, Record
from rollbook.services.typing_over import as_typed

_DEEPEST = 12  # things inside things; deeper ones can be changed once they are kept

IsBrief = Callable[[Record], bool]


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
    mapped_id: str = ""  # its record's, if it has a map, which is drawn on a screen of its own


def briefs_in(library: Library) -> IsBrief:
    """What tells whether a record's own words are only its generator's `brief:`."""

    def is_brief(record: Record) -> bool:
        words = record.part(TEXT)
        return bool(words and not words.is_typed and library.is_brief(record.source))

    return is_brief


def worth_showing(record: Record, is_brief: IsBrief) -> list[Part]:
    """In reading order. A brief only repeats the fields, and a map's key stands for the lists of its places."""
    keyed = map_keys.wholly_keyed(record, map_keys.entries(record, lambda thing: None))
    left_out, first = ({*keyed, TEXT}, "name") if is_brief(record) else ({*keyed}, TEXT)
    said = (part for part in record.parts if part.text or part.is_typed or not part.name)
    return sorted((part for part in said if part.key not in left_out), key=lambda part: part.key != first)


def around_the_key(record: Record, parts: Sequence[ShownPart]) -> tuple[list[ShownPart], list[ShownPart]]:
    """The parts that go above its map's key, which is where the first list of places was, and those that go below."""
    keys = [part.key for part in record.parts]
    first = (
        min((keys.index(key) for key in record.chart.fields if key in keys), default=0) if record.chart else len(keys)
    )
    above = {TEXT, "name", *keys[:first]}
    return [shown for shown in parts if shown.part.key in above], [
        shown for shown in parts if shown.part.key not in above
    ]


def notes_named(part: Part, record_id: str, names: Mapping[str, str]) -> list[Mention]:
    return [Mention(link, names[link]) for link in dict.fromkeys(part.links) if link in names and link != record_id]


class Tree:
    """The parts of an unkept result. Each thing is shown once, under the first field to name it, or else the text."""

    def __init__(self, records: Sequence[Record], note_names: Mapping[str, str], is_brief: IsBrief) -> None:
        self.records = {record.id: record for record in records}
        self.note_names, self.is_brief = note_names, is_brief
        self._can_reroll = bool(records[0].source)
        self._unshown = {record.id: record for record in records[1:]}

    def claim(self, thing: Record) -> None:
        """Leave it out from under the parts that name it."""
        self._unshown.pop(thing.id, None)

    def parts_inside(self, thing: Record, place: str, depth: int = 1) -> list[ShownPart]:
        """One that has a map has none here."""
        return [] if thing.chart else self.parts_of(thing, place, depth)

    def parts_of(self, record: Record, place: str, depth: int = 0) -> list[ShownPart]:
        parts, inside = worth_showing(record, self.is_brief), {}
        for part in sorted(parts, key=lambda part: part.name == TEXT):
            named = dict.fromkeys(part.links) if depth < _DEEPEST else {}
            inside[part.key] = [self._unshown.pop(link) for link in named if link in self._unshown]
        shown = []
        for part in parts:
            here = f"{place}.{part.key}"
            things = [
                self._thing(thing, f"{here}.{number}", depth + 1) for number, thing in enumerate(inside[part.key])
            ]
            notes = notes_named(part, record.id, self.note_names)
            shown.append(ShownPart(part, record.id, here, self._can_reroll, things, notes))
        return shown

    def _thing(self, thing: Record, place: str, depth: int) -> ShownThing:
        return ShownThing(thing.name, place, self.parts_inside(thing, place, depth), thing.id if thing.chart else "")
