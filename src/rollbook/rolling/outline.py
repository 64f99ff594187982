"""A result's fields, set out as lines: a list has an item a line, and the places of a map are its numbered key."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rollbook.language import traces

if TYPE_CHECKING:
    from rollbook.maps.chart import Place


class Field(NamedTuple):
    key: str
    label: str
    items: Sequence[str]


def outline(fields: Iterable[Field], key_lines: Mapping[str, Sequence[str]]) -> str:
    """Its name comes first. `key_lines` are by the field that lists those places. They come last, in one run."""
    lines = []
    for key, label, items in sorted(fields, key=lambda field: field.key != "name"):
        said = [item.strip() for item in items if item.strip()]
        if key in key_lines or not said:
            continue
        if len(said) == 1 and "\n" not in said[0]:
            lines.append(f"{label}: {said[0]}")
        elif len(said) == 1:
            lines += [f"{label}:", _hanging("  ", said[0])]
        else:
            lines += [f"{label}:", *(_hanging("  - ", item) for item in said)]
    if entries := [line for of_a_field in key_lines.values() for line in of_a_field]:
        lines += ["Key:", *(_hanging("  ", line) for line in entries)]
    return "\n".join(lines)


def key_line(place: Place, words: str) -> str:
    """A place's entry in a key. What players may not know carries a secret's trace."""
    exits = traces.secret(exits_of(place)) if place.hidden_exits else exits_of(place)
    first, *rest = words.strip().split("\n")
    if place.is_locked:
        first += " (locked)"
    if place.is_hidden:
        first += traces.secret(" (hidden)")
    return _hanging(f"{place.number}. ", "\n".join([first, *rest, *([f"Exits: {exits}"] if exits else [])]))


def exits_of(place: Place) -> str:
    return ", ".join([*map(str, place.exits), *(f"{number} (secret)" for number in place.hidden_exits)])


def _hanging(lead: str, text: str) -> str:
    return lead + text.replace("\n", "\n" + " " * len(lead))
