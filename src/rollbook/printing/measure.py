"""How much room a text needs, from the fonts' own widths. It errs on the roomy side, so that nothing overflows."""

from collections.abc import Iterator
from functools import cache, lru_cache

from rollbook.language import styles
from rollbook.printing.fonts import faces

POINTS_PER_MM = 72 / 25.4
SANS = "ripple/plain"  # the face of every page's credit, and of the games' form fields
_UNKNOWN = 1.35  # in em: a character from some system font, which may be an emoji
_SPACE = 0.08  # the word spacing that the stylesheet adds
_SAFETY = 1.02
_FIELD_SAFETY, _FIELD_EDGES = 1.08, 0.6  # a viewer may draw a form field in a font of its own, and pads it


@cache
def _advances(look: str) -> dict[str, float]:
    """Each character's width in em, in the widest of the look's upright faces, or with "/plain" in its body face."""
    from fontTools.ttLib import TTFont

    widths: dict[str, float] = {}
    name, _, plain = look.partition("/")
    for face in faces([name])[:1] if plain else [face for face in faces([name]) if face.style == "normal"]:
        with TTFont(face.path, lazy=True) as font:
            metrics, em = font["hmtx"], font["head"].unitsPerEm
            for code, glyph in font.getBestCmap().items():
                widths[chr(code)] = max(widths.get(chr(code), 0), metrics[glyph][0] / em)
    return widths


@lru_cache(maxsize=20_000)
def width(look: str, word: str) -> float:
    advances = _advances(look)
    return sum(advances.get(character, _UNKNOWN) for character in styles.plain(word)) * _SAFETY


def wrap(look: str, text: str, room: float) -> Iterator[str]:
    """The lines of a text in a column `room` em wide. Joined again, they are the text with single spaces."""
    line, used = "", 0.0
    for word in text.split():
        if line and used + width(look, word) > room:
            yield line
            line, used = "", 0
        for piece in word if width(look, word) > room else [word]:
            if line and used + width(look, piece) > room:
                yield line
                line, used = "", 0
            line, used = line + piece, used + width(look, piece)
        line, used = line + " ", used + width(look, " ") + _SPACE
    if line:
        yield line


def lines(look: str, text: str, size: float, column_mm: float) -> list[str]:
    return list(wrap(look, text, column_mm * POINTS_PER_MM / size))


def field_width(look: str, text: str) -> float:
    """In em: the form field that holds a text on one line."""
    return (width(look, text) + _SPACE * text.count(" ")) * _FIELD_SAFETY + _FIELD_EDGES


def field_lines(look: str, text: str, room: float) -> int:
    """How many lines a text takes in a form field `room` em wide."""
    inside = (room - _FIELD_EDGES) / _FIELD_SAFETY
    return sum(max(1, len(list(wrap(look, line, inside)))) for line in text.split("\n"))


def shortened(look: str, text: str, size: float, column_mm: float, most: int) -> str:
    """The text, or as much as fits in `most` lines and an ellipsis."""
    found = lines(look, text[: most * 400], size, column_mm)
    return text if len(found) <= most else "".join(found[:most]).rstrip()[:-2] + "…"
