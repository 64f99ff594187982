"""Fitting a place's name into the room that its map has left for it."""

import unicodedata
from typing import NamedTuple

from rollbook.maps.drawing import Anchor, Box

_LEADING = 1.1
_SMALLEST = 0.7  # of the usual size; a name that needs less is cut short
_LONGEST = 80
_MARGIN = 0.3  # at both ends together, in ems


class Line(NamedTuple):
    words: str
    size: float
    box: Box


def fitted(name: str, box: Box, anchor: Anchor, level: float) -> list[Line]:
    """One line or two, as near to the level of its place as they can be. The box is two lines of the usual size high."""
    words = name[:_LONGEST].split()
    if not words:
        return []
    room, usual = box.right - box.left, (box.bottom - box.top) / (2 * _LEADING)
    lines = [" ".join(words)]
    if _ems(lines[0]) * usual > room and len(words) > 1:
        breaks = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
        lines = min(breaks, key=lambda pair: max(map(_ems, pair)))
    size = max(usual * _SMALLEST, min(usual, room / max(map(_ems, lines))))
    high, found = len(lines) * size * _LEADING, []
    first = max(box.top, min(level - high / 2, box.bottom - high))
    for position, line in enumerate(_cut(line, room / size) for line in lines):
        width, top = _ems(line) * size, first + position * size * _LEADING
        left = box.left + (room - width) * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        found.append(Line(line, size, Box(left, top, left + width, top + size * _LEADING)))
    return found


def _cut(line: str, ems: float) -> str:
    while len(line) > 1 and _ems(line) > ems + 0.001:
        line = line[:-2].rstrip() + "…"
    return line


def _ems(line: str) -> float:
    """A little over its width in bold, in any of our faces or those that a tabletop puts in their place."""
    return _MARGIN + sum(map(_width, line))


def _width(character: str) -> float:
    if character in "MWmw…@" or unicodedata.east_asian_width(character) in "WF":
        return 1
    if character in " ijlft.,'’-":
        return 0.34
    return 0.74 if character.isupper() else 0.57
