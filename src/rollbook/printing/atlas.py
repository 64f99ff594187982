"""The maps among a notebook's printed notes, and what they add to those notes' entries."""

from collections.abc import Sequence

from rollbook.errors import RollbookError, warn
from rollbook.notebook import map_views
from rollbook.notebook.map_views import MapView
from rollbook.notebook.views import NoteView, PlayersView
from rollbook.printing.maps import state_of
from rollbook.rolling import map_keys
from rollbook.rolling.map_keys import KeyEntry
from rollbook.rolling.outline import exits_of
from rollbook.rolling.records import Part, Piece, Words

_OUT_OF_DOORS = ("hexes", "paths")


class Atlas:
    """Players get only the maps of open country and streets: to have heard of a dungeon is not to know its plan."""

    def __init__(self, players: PlayersView, shown: Sequence[NoteView], for_players: bool) -> None:
        notebook = players.notebook
        self.maps: dict[str, MapView] = {}  # by the id of the note that has each
        for view in shown:
            note, record = notebook.with_id(view.id), notebook.record(view.id)
            if note and record and record.chart and (record.chart.kind in _OUT_OF_DOORS or not for_players):
                try:
                    self.maps[view.id] = map_views.of_note(notebook, note, players if for_players else None)
                except RollbookError as error:
                    warn(
                        error.problems[0]._replace(
                            message=f"'{view.name}' has no map here. {error.problems[0].message}"
                        )
                    )
        placed = [(view, entry) for view in self.maps.values() for entry in view.key]
        self._places = {entry.thing.id: (view, entry) for view, entry in placed if entry.thing}
        self.numbers = {thing: entry.place.number for thing, (_, entry) in self._places.items()}

    def keyed(self, view: NoteView) -> NoteView:
        """A note whose lists of places are one numbered key; and if it is a place, without what its map shows."""
        fields = list(view.fields)
        if (own := self.maps.get(view.id)) and own.key:
            key = Part("key", (tuple(piece for entry in own.key for piece in (*_line(own, entry), Piece("\n")))[:-1],))
            unplaced = [part for part in fields if part.key not in view.keyed]
            fields = [*unplaced, key]
        if view.id in self._places:
            holders, entry = self._places[view.id]
            fields = [part for part in fields if map_keys.means_something_elsewhere(part)]
            said = {"on the map": state_of(holders, entry.place), "exits": exits_of(entry.place)}
            fields += [Part(label, ((Piece(text),),)) for label, text in said.items() if text]
        return view._replace(fields=fields)


def _line(view: MapView, entry: KeyEntry) -> Words:
    lead = Piece(f"{entry.place.number}. ")
    state = state_of(view, entry.place)
    if entry.thing:
        return lead, Piece(entry.name, entry.thing.id), Piece(f" ({state})" if state else "")
    exits = exits_of(entry.place)
    return lead, *entry.words, Piece(f" ({state})" if state else ""), Piece(f" Exits: {exits}" if exits else "")
