"""The keys at the top of a pack that say how it is printed: covers, order, colours and fonts."""

import re

from rollbook.errors import clip
from rollbook.language.tag_words import slug
from rollbook.library.compiled import Design
from rollbook.yaml_io import schema
from rollbook.yaml_io.nodes import YamlFile, YamlList, YamlMap, YamlText

_PICTURE_KEYS = ("cover", "back-cover", "card-back")
_READ_AS_A_COMMENT = re.compile(r":\s+(#[0-9A-Fa-f]{3,6})\b")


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
    if "colours" in root and (colours := _colours(file)):
        design["colours"] = colours
    return design


def _colours(file: YamlFile) -> dict[str, str]:
    """Read from the file as it was typed, since YAML takes a colour such as #14532d for a comment."""
    assert isinstance(file.root, YamlMap)
    typed = next(value for key, value in file.root.items() if schema.key_of(key) == "colours")
    found = {}
    for use, value in typed.items() if isinstance(typed, YamlMap) else ():
        at = typed.places[use][0]
        comment = _READ_AS_A_COMMENT.search(file.line(at[0]))
        words = (value or (comment[1] if comment else "")) if isinstance(value, str) else ""
        if colour := _as_hex(words):
            found[schema.key_of(use)] = colour
        elif words:
            file.report(at, f"'{clip(words)}' is not a colour.", "Write a name such as teal, or a code: '#14532d'")
    return found


def _as_hex(words: str) -> str:
    from tinycss2.color3 import RGBA, parse_color

    colour = parse_color(f"#{words}" if re.fullmatch("[0-9A-Fa-f]{6}", words) else words[:100].replace(" ", ""))
    if not isinstance(colour, RGBA) or colour.alpha < 1:
        return ""
    return "#" + "".join(f"{round(255 * min(1, max(0, part))):02x}" for part in colour[:3])
