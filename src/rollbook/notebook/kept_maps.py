"""A note's map. Its drawings are in a file that is never rewritten, and its chart is one of the note's properties.

That is its kind, style and file; and then for each place, with `;` between them, its field, its note's id, its exits,
its hidden exits, and any of the words `hidden` and `locked`. What it lacks is `-`, which for a plain row's id is
followed by the checksum of its words.
"""

import os
import re
from hashlib import sha256
from urllib.parse import quote, unquote

from rollbook import disk
from rollbook.errors import refusal
from rollbook.maps import stored
from rollbook.maps.chart import MAX_PLACES, Chart, Place
from rollbook.maps.drawing import Drawing
from rollbook.notebook import folder, shelf
from rollbook.notebook.note import MAP_FILE

_NUMBERS = "-|[0-9]{1,3}(?:,[0-9]{1,3})*"
_PLACE = re.compile(rf"(\S+) (\S+) ({_NUMBERS}) ({_NUMBERS})( hidden)?( locked)?")


def written(chart: Chart) -> str:
    def entry(place: Place) -> str:
        exits = (",".join(map(str, numbers)) or "-" for numbers in (place.exits, place.hidden_exits))
        states = ["hidden"] * place.is_hidden + ["locked"] * place.is_locked
        return " ".join((quote(place.field), place.thing or f"-{place.checksum}", *exits, *states))

    return "; ".join((f"{chart.kind} {chart.style} {chart.file}", *map(entry, chart.places)))


def chart_from(text: str) -> Chart | None:
    """Nothing, if it is not as it was written."""
    head, *entries = (" ".join(entry.split()) for entry in text.split(";"))
    about, found = re.fullmatch(rf"(\w+) (\w+) ({MAP_FILE})", head), list(map(_PLACE.fullmatch, entries))
    if not about or not found or not all(found) or len(found) > MAX_PLACES:
        return None
    places = []
    for number, said in enumerate(filter(None, found), 1):
        exits, hidden_exits = (tuple(map(int, re.findall("[0-9]+", numbers))) for numbers in said.group(3, 4))
        thing, _, checksum = said[2].partition("-")
        places.append(
            Place(number, unquote(said[1]), thing, exits, hidden_exits, bool(said[5]), bool(said[6]), checksum)
        )
    return Chart(about[1], about[2], tuple(places), file=about[3])


def drawn(chart: Chart, note_id: str) -> tuple[Chart, bytes]:
    """A new chart as it is kept, and its file. No two notes share one, so undoing either leaves the other's."""
    data = stored.file_of(stored.Drawings(chart.drawing(for_players=False), chart.drawing(for_players=True)))
    name = f"map-{sha256(note_id.encode() + data).hexdigest()[:12]}.svg"
    return chart._replace(wishes=(), seed="", file=name), data


def drawing_of(chart: Chart, place: shelf.Place, for_players: bool) -> Drawing:
    """Its file is found wherever in the notebook's folder it has been moved to."""
    path = next((path for path in folder.map_files(place) if os.path.basename(path) == chart.file), None)
    if not path:
        hint = "Put that file back, or reroll the whole list of places for a new map."
        raise refusal(f"This map's drawing, '{chart.file}', is no longer in the notebook's folder.", hint)
    drawings = stored.drawings_in(disk.read_bytes(os.path.join(place.folder, path)))
    return drawings.for_players if for_players else drawings.for_the_gm
