"""The keys at the top of a pack that say how it is printed: covers, order, colours and fonts."""

import re

from rollbook.errors import clip
from rollbook.language.tag_words import slug
from rollbook.library.compiled import Design
from rollbook.yaml_io.nodes import YamlFile, YamlList, YamlMap, YamlText

_PICTURE_KEYS = ("cover", "back-cover", "card-back")


def stored_design(file: YamlFile, root: YamlMap) -> Design:
    """`root` has been checked against the schema, which has reported any value of the wrong shape."""
    design: Design = {}
    pictures = {key: name for key in _PICTURE_KEYS if isinstance(name := root.get(key), YamlText)}
    if pictures:
        design["pictures"] = {key: (name.strip(), *name.at) for key, name in pictures.items()}
    if isinstance(place := root.get("cover-title"), str):
        design["cover_title"] = str(place)
    if isinstance(names := root.get("book"), YamlList):
        design["book"] = [(slug(name), *name.at) for name in names if isinstance(name, YamlText)]
    if isinstance(fonts := root.get("fonts"), YamlMap):
        design["fonts"] = {str(use): str(font) for use, font in fonts.items()}
    if isinstance(colours := root.get("colours"), YamlMap):
        design["colours"] = _colours(file, colours)
    return design


def _colours(file: YamlFile, typed: YamlMap) -> dict[str, str]:
    found = {}
    for use, words in typed.items():
        if isinstance(words, YamlText) and (colour := _as_hex(words)):
            found[str(use)] = colour
        elif isinstance(words, YamlText):
            file.report(
                words.at, f"'{clip(words)}' is not a colour.", "Write a name such as teal, or a code: '#14532d'"
            )
    return found


def _as_hex(words: str) -> str:
    from tinycss2.color3 import RGBA, parse_color

    colour = parse_color(f"#{words}" if re.fullmatch("[0-9A-Fa-f]{6}", words) else words[:100].replace(" ", ""))
    if not isinstance(colour, RGBA) or colour.alpha < 1:
        return ""
    return "#" + "".join(f"{round(255 * min(1, max(0, part))):02x}" for part in colour[:3])
