"""A map as it is shown, kept or not: to the GM with its key, or to players with neither key nor numbers."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rollbook.errors import clip, refusal
from rollbook.maps.drawing import Drawing
from rollbook.maps.svg import Hand, svg
from rollbook.notebook import kept_maps
from rollbook.notebook.note import Note
from rollbook.notebook.notebook import Notebook
from rollbook.notebook.views import PlayersView
from rollbook.rolling import map_keys
from rollbook.rolling.map_keys import KeyEntry
from rollbook.rolling.records import Record


class MapView(NamedTuple):
    """`names` are by number. The players' has no `key`, and names only the places whose notes they may see."""

    title: str
    kind: str
    drawing: Drawing
    names: Mapping[int, str]
    key: Sequence[KeyEntry]
    is_for_players: bool

    def svg(self, hand: Hand | None = None, link_to: Callable[[int], str] | None = None) -> str:
        return svg(self.drawing, self.names, self.title, hand, not self.is_for_players, link_to)


def _no_map(record: Record) -> Exception:
    return refusal(f"'{clip(record.name)}' has no map.", "Only a generator with 'map:' makes one, such as dungeon.")


def of_result(record: Record, find: Callable[[str], Record | None], for_players: bool = False) -> MapView:
    """The map of a record that has not been kept. `find` gives those of its places."""
    if not record.chart:
        raise _no_map(record)
    key = [] if for_players else map_keys.entries(record, find)
    names = map_keys.names_in(key)
    name = record.part("name")
    title = "Map" if for_players and name and name.is_secret else record.name
    return MapView(title, record.chart.kind, record.chart.drawing(for_players), names, key, for_players)


def of_note(notebook: Notebook, note: Note, players: PlayersView | None = None) -> MapView:
    record = notebook.record_of(note)
    if not record.chart:
        raise _no_map(record)
    drawing = kept_maps.drawing_of(record.chart, notebook.place, for_players=players is not None)
    key = map_keys.entries(record, notebook.record)
    if not players:
        names = map_keys.names_in(key)
        return MapView(record.name, record.chart.kind, drawing, names, key, False)
    players.require_a_safe_name(note)
    known = (entry for entry in key if entry.thing and players.is_revealed(entry.thing.id))
    return MapView(record.name, record.chart.kind, drawing, map_keys.names_in(list(known)), (), True)
