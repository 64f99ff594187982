"""The file of a kept map. It is an SVG that any viewer shows, whose metadata has both of its drawings as data.

Only that data is read, so nothing that a file has gained elsewhere can reach a page. It is JSON, deflated, in base 64.
"""

import base64
import json
import re
import zlib
from math import isfinite
from typing import Any, NamedTuple, TypeVar, get_args

from rollbook.errors import refusal
from rollbook.maps.drawing import Anchor, Box, Drawing, Icon, Lettering, Mark, Spot, Tone
from rollbook.maps.svg import svg

FORMAT = 1
_MOST_BYTES = 20 * 1024 * 1024
_LARGEST_NUMBER = 1_000_000
Word = TypeVar("Word", bound=str)


class Drawings(NamedTuple):
    for_the_gm: Drawing
    for_players: Drawing


def file_of(drawings: Drawings) -> bytes:
    """It has no names, which may change."""
    data = base64.b64encode(zlib.compress(json.dumps(drawings, separators=(",", ":")).encode())).decode()
    picture = svg(drawings.for_the_gm, {}, "Map").removesuffix("</svg>")
    return f"{picture}<metadata>rollbook-map {FORMAT} {data}</metadata>\n</svg>\n".encode()


def drawings_in(file: bytes) -> Drawings:
    found = re.search(rb"rollbook-map\s+([0-9]{1,9})\s+([A-Za-z0-9+/=\s]*+)", file)
    if found and int(found[1]) > FORMAT:
        raise refusal("This map was drawn by a newer Rollbook.", "Upgrade Rollbook.")
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(found[2] if found else b""), _MOST_BYTES)
        return Drawings(*(_drawing(*each) for each in json.loads(text)))
    except (zlib.error, ValueError, TypeError, OverflowError, RecursionError):
        hint = "Put it back from a backup, or reroll the whole list of places for a new one."
        raise refusal("This map's file has been changed by another program, and cannot be read.", hint) from None


def _drawing(width: Any, height: Any, marks: Any, spots: Any, icons: Any, lettering: Any, grid: Any) -> Drawing:
    return Drawing(
        max(1, int(_number(width))),
        max(1, int(_number(height))),
        tuple(_mark(*mark) for mark in marks),
        tuple(_spot(*spot) for spot in spots),
        tuple(Icon(str(name), _number(x), _number(y), _number(size)) for name, x, y, size in icons),
        tuple(_lettering(*each) for each in lettering),
        str(grid),
    )


def _mark(path: Any, stroke: Any, width: Any, fill: Any, dashes: Any, is_sharp: Any) -> Mark:
    tones: tuple[Tone, ...] = get_args(Tone)
    pen = _one_of(tones, stroke), _number(width), _one_of(tones, fill)
    return Mark(str(path), *pen, tuple(map(_number, dashes)), bool(is_sharp))


def _spot(number: Any, area: Any, number_box: Any, name_box: Any, anchor: Any, reference: Any) -> Spot:
    boxes = _box(area), _box(number_box), _box(name_box) if name_box else None
    return Spot(int(number), *boxes, _one_of(get_args(Anchor), anchor), str(reference))


def _lettering(words: Any, x: Any, y: Any, size: Any, anchor: Any, tone: Any) -> Lettering:
    place = _number(x), _number(y), _number(size)
    return Lettering(str(words), *place, _one_of(get_args(Anchor), anchor), _one_of(get_args(Tone), tone))


def _box(sides: Any) -> Box:
    box = Box(*map(_number, sides))
    if box.right <= box.left or box.bottom <= box.top:
        raise ValueError(box)
    return box


def _number(value: Any) -> float:
    if not isfinite(value) or abs(value) > _LARGEST_NUMBER:
        raise ValueError(value)
    return float(value)


def _one_of(known: tuple[Word, ...], word: Any) -> Word:
    return known[known.index(word)]
