"""A map and its key, as `_map.html.j2` draws them. Only a screen that has a map imports this."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rollbook.errors import RollbookError
from rollbook.language import styles, traces
from rollbook.maps.chart import Chart
from rollbook.maps.drawing import Drawing
from rollbook.maps.svg import svg
from rollbook.notebook import kept_maps
from rollbook.notebook.note import Note
from rollbook.notebook.notebook import Notebook
from rollbook.rolling import map_keys
from rollbook.rolling.map_keys import KeyEntry
from rollbook.rolling.records import TEXT, Part, Piece, Record, text_of
from rollbook.web.parts import IsBrief, ShownPart, Tree, worth_showing
from rollbook.web_support.map_pictures import Picture, framed

_READ_ROOM_BY_ROOM = ("rooms", "caves")  # the kinds whose keys give a place's fields even if it has a brief
_LONGEST_HEADING = 40  # a plain row whose first line is longer is a sentence, and no name


class ShownPlace(NamedTuple):
    """The key shows its `name`, its `words` and its `outline`. Its `parts` are for when it is opened."""

    entry: KeyEntry
    id: str
    name: str
    words: str
    outline: Sequence[ShownPart]
    parts: Sequence[ShownPart]
    whole: ShownPart  # the place itself, to reroll or to rename


class ShownMap(NamedTuple):
    """If it is kept, `note_id` is that of its note."""

    id: str
    record: Record
    picture: Picture
    places: Sequence[ShownPlace]
    note_id: str = ""

    @property
    def field_names(self) -> list[str]:
        keys = {place.entry.place.field for place in self.places}
        return [part.name for part in self.record.parts if part.key in keys]

    @property
    def key_in_words(self) -> str:
        lines = ["Key:", *(place.entry.line for place in self.places)]
        return styles.plain(traces.untraced("\n".join(lines)))


def of_result(tree: Tree, record: Record, map_id: str) -> ShownMap:
    """It takes its places from the `tree`, so that they are shown nowhere else."""
    key = map_keys.entries(record, tree.records.get)
    for entry in key:
        if entry.thing:
            tree.claim(entry.thing)
    places = [_place(record, entry, map_id, tree.is_brief, tree.parts_inside) for entry in key]
    return ShownMap(map_id, record, unkept_picture(record, key, map_id), places)


def of_note(notebook: Notebook, note: Note, is_brief: IsBrief, can_reroll: bool = True) -> ShownMap:
    record = notebook.record_of(note)
    chart, key = record.chart, map_keys.entries(record, notebook.record)
    assert chart

    def parts_of(thing: Record, place: str) -> list[ShownPart]:
        return [ShownPart(part, thing.id, place, False) for part in worth_showing(thing, is_brief)]

    picture = _picture(lambda: kept_maps.drawing_of(chart, notebook.place, False), record, key, record.id)
    places = [_place(record, entry, record.id, is_brief, parts_of, can_reroll) for entry in key]
    return ShownMap(record.id, record, picture, places, record.id)


def unkept_picture(record: Record, key: Sequence[KeyEntry], map_id: str = "") -> Picture:
    """With no `map_id`, its places lead nowhere."""
    assert record.chart
    whoever_is_there = record.chart.with_ids(lambda thing: "")
    return _picture(lambda: _inked(whoever_is_there), record, key, map_id)


@lru_cache(maxsize=8)
def _inked(chart: Chart) -> Drawing:
    return chart.drawing(for_players=False)


def _picture(draw: Callable[[], Drawing], record: Record, key: Sequence[KeyEntry], map_id: str) -> Picture:
    try:
        drawing = draw()
    except RollbookError as error:
        return Picture(problem=str(error))
    names = map_keys.names_in(key)
    link_to = (lambda number: f"#{_id_of(map_id, number)}") if map_id else None
    return framed(drawing, svg(drawing, names, record.name, link_to=link_to))


def _id_of(map_id: str, number: int) -> str:
    return f"place-{map_id}-{number}"


def as_a_part(entry: KeyEntry) -> Part:
    """What is typed over to rename a place. Forms call it by its number."""
    return Part(str(entry.place.number), ((Piece(entry.name),) if entry.thing else entry.words,))


def _place(
    holder: Record,
    entry: KeyEntry,
    map_id: str,
    is_brief: IsBrief,
    parts_of: Callable[[Record, str], list[ShownPart]],
    can_reroll: bool = True,
) -> ShownPlace:
    here, thing = _id_of(map_id, entry.place.number), entry.thing
    whole = ShownPart(as_a_part(entry), holder.id, here, can_reroll)
    if not thing:
        row = text_of(entry.words) or "Its line has been removed."
        if len(entry.name) > _LONGEST_HEADING or not row.startswith(entry.name):
            return ShownPlace(entry, here, "", row, (), (), whole)
        return ShownPlace(entry, here, entry.name, row.removeprefix(entry.name).strip(), (), (), whole)
    parts = [shown for shown in parts_of(thing, here) if not map_keys.is_drawn(shown.part.key, shown.part.text)]
    parts = [shown for shown in parts if shown.part.key != "name"]
    words = thing.part(TEXT)
    assert holder.chart
    if not words or (is_brief(thing) and holder.chart.kind in _READ_ROOM_BY_ROOM and not thing.chart):
        return ShownPlace(entry, here, entry.name, "", parts, parts, whole)
    return ShownPlace(entry, here, entry.name, _after_its_name(words.text, entry.name), (), parts, whole)


def _after_its_name(words: str, name: str) -> str:
    rest = words.removeprefix(name)
    return rest[1:].strip() if rest != words and rest[:1] in ("", ",", ":", ".") else words
