"""Dealing only the rows that could happen in a timeline, and reading an opening scene's columns."""

from collections.abc import Mapping

from rollbook.games.ripple.traveler import Timeline, plain_text
from rollbook.language.model import Entry, Table
from rollbook.language.values import Value
from rollbook.rolling.picker import RowRequest
from rollbook.rolling.roller import Roller


def row_for(timeline: Timeline, roller: Roller, entry: Entry, given: Mapping[str, Value] | None = None) -> Value:
    """A row that needs nothing which the timeline lacks. If the table has no such row, any will do."""
    if not timeline.lacks or not isinstance(entry, Table):
        return roller.value(entry, given)
    source = roller.table_source(entry)
    if all(set(row.tags) & set(timeline.lacks) for row in source.rows):
        return roller.value(entry, given)
    request = RowRequest(unwanted=timeline.lacks)
    drawn: list[Value] = []

    def draw() -> Value:
        drawn.append(source.value_at(source.picker.pick(request)))
        return drawn[-1]

    roller.rolls(entry, given, draw)()
    return drawn[-1]


def first_problem(roller: Roller, scene: str) -> str:
    """What happens to the first Traveler in an opening scene, or nothing if its row does not say."""
    return plain_text(roller.typed("ripple/scene", scene), "problem")


def recalled(roller: Roller, scene: str) -> str:
    """An opening scene as a memory. Told whole, it would read as a second scene beside the one that recalls it."""
    recap = plain_text(roller.typed("ripple/scene", scene), "recap")
    return f"{recap}." if recap else scene
