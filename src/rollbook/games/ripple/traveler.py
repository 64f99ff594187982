"""Travelers: rolled, read from a file, or written to one."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.errors import raise_errors
from rollbook.library.library import Library
from rollbook.tables.roller import Roller
from rollbook.tables.values import Value


class Timeline(NamedTuple):
    text: str = ""
    name: str = ""
    sign: str = ""
    local: str = ""
    hazard: str = ""

    @classmethod
    def of(cls, row: Value) -> "Timeline":
        return cls(row.text.strip(), *(row.step(column).text.strip() for column in cls._fields[1:]))


class Traveler(NamedTuple):
    name: str = ""
    who: str = ""
    totem: str = ""
    quirk: str = ""
    timeline: Timeline = Timeline()
    conditions: tuple[str, ...] = ()

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Traveler":
        timeline = data.get("timeline", "")
        timeline = Timeline(timeline) if isinstance(timeline, str) else Timeline(**timeline)
        return cls(**{**data, "timeline": timeline, "conditions": tuple(data.get("conditions", ()))})

    def data(self) -> dict[str, Any]:
        return self._asdict() | {"timeline": self.timeline._asdict(), "conditions": list(self.conditions)}


def roll_traveler(library: Library, roller: Roller, **known: str) -> Traveler:
    """Whatever is `known` is kept, and takes no row from the decks."""
    tables = {"name": "name", "who": "identity", "totem": "totem", "quirk": "totem-quirk", "timeline": "timeline"}
    given = {
        name: roller.typed(f"ripple/{tables[key]}", text)
        for key, text in known.items()
        if text
        for name in (key, tables[key])
    }
    fields = roller.roll(library.ready("ripple/traveler"), given).fields
    timeline = Timeline.of(given.get("timeline") or roller.made["timeline"]["timeline"])
    return Traveler(fields["name"], fields["who"], fields["totem"], fields["quirk"], timeline)


def read_traveler(path: str) -> Traveler:
    from rollbook.yaml_io import nodes, reader, schema

    document = reader.read_file(path)
    root = schema.checked(document, "traveler")
    raise_errors(document.problems)
    return Traveler.from_data(nodes.plain(root)["traveler"])


def traveler_file(traveler: Traveler) -> str:
    from rollbook.yaml_io import write

    data = {key: value for key, value in traveler.data().items() if key != "conditions"}
    data["timeline"] = {key: value for key, value in data["timeline"].items() if value}
    note = "# Change anything. A timeline can also be one line, as in 'timeline: Soup is a currency.'\n"
    return write.heading("traveler") + note + write.dump({"traveler": data})


def roll_timeline(library: Library, roller: Roller) -> Timeline:
    result = roller.roll(library.ready("ripple/timeline"))
    return Timeline(result.text, *(result.fields.get(column, "") for column in Timeline._fields[1:]))


def completed(library: Library, roller: Roller, traveler: Traveler, others: Sequence[Traveler]) -> Traveler:
    """A name alone gets a whole Traveler, unlike the others; a player's own gets only the totem or timeline it lacks."""
    if traveler.totem and traveler.timeline.text:
        return traveler
    only_named = traveler == Traveler(traveler.name)
    known = {"name": traveler.name, "who": traveler.who, "totem": traveler.totem, "timeline": traveler.timeline.text}
    taken = {text for each in others for text in (each.name, each.totem, each.timeline.text)} - {"", *known.values()}
    for _ in range(1000):  # a reshuffle can bring back a row that someone at the table holds
        rolled = roll_traveler(library, roller, **known)
        if taken.isdisjoint((rolled.name, rolled.totem, rolled.timeline.text)):
            break
    timeline = traveler.timeline if traveler.timeline.text else rolled.timeline
    return rolled if only_named else traveler._replace(name=rolled.name, totem=rolled.totem, timeline=timeline)
