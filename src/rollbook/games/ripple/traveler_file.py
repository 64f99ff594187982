"""Traveler files."""

from rollbook.errors import raise_errors
from rollbook.games.ripple.traveler import Timeline, Traveler, row_tags


def read_traveler(path: str) -> Traveler:
    from rollbook.yaml_io import nodes, reader, schema  # a move that reads no file should not wait for these

    file = reader.read_file(path)
    root = schema.checked(file, "traveler")
    raise_errors(file.problems)
    typed = nodes.plain(root)["traveler"]
    timeline = typed.get("timeline", "")
    if isinstance(timeline, str):
        timeline = {"text": timeline}
    encounters = tuple(filter(None, timeline.pop("encounters", None) or ()))
    lacks = row_tags(timeline.pop("lacks", ""))
    return Traveler(
        name=typed["name"],
        who=typed.get("who", ""),
        totem=typed.get("totem", ""),
        quirk=typed.get("quirk", ""),
        timeline=Timeline(**timeline, encounters=encounters, lacks=lacks),
        short=typed.get("short", ""),
    )


def traveler_file(traveler: Traveler) -> str:
    from rollbook.yaml_io import write

    timeline = {key: text for key, text in traveler.timeline._asdict().items() if text}
    if traveler.timeline.encounters:
        timeline["encounters"] = list(traveler.timeline.encounters)
    if traveler.timeline.lacks:
        timeline["lacks"] = ", ".join(traveler.timeline.lacks)
    data = {
        "name": traveler.name,
        "who": traveler.who,
        "totem": traveler.totem,
        "short": traveler.short,
        "quirk": traveler.quirk,
        "timeline": timeline,
    }
    note = "# Change anything. A timeline can also be one line, as in 'timeline: Soup is a currency.'\n"
    return write.heading("traveler") + note + write.dump({"traveler": data})
