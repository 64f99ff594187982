"""Traveler files."""

from rollbook.errors import raise_errors
from rollbook.games.ripple.traveler import Timeline, Traveler


def read_traveler(path: str) -> Traveler:
    from rollbook.yaml_io import nodes, reader, schema  # a move that reads no file should not wait for these

    file = reader.read_file(path)
    root = schema.checked(file, "traveler")
    raise_errors(file.problems)
    typed = nodes.plain(root)["traveler"]
    timeline = typed.get("timeline", "")
    return Traveler(
        name=typed["name"],
        who=typed.get("who", ""),
        totem=typed.get("totem", ""),
        quirk=typed.get("quirk", ""),
        timeline=Timeline(timeline) if isinstance(timeline, str) else Timeline(**timeline),
    )


def traveler_file(traveler: Traveler) -> str:
    from rollbook.yaml_io import write

    timeline = {key: text for key, text in traveler.timeline._asdict().items() if text}
    data = {
        "name": traveler.name,
        "who": traveler.who,
        "totem": traveler.totem,
        "quirk": traveler.quirk,
        "timeline": timeline,
    }
    note = "# Change anything. A timeline can also be one line, as in 'timeline: Soup is a currency.'\n"
    return write.heading("traveler") + note + write.dump({"traveler": data})
