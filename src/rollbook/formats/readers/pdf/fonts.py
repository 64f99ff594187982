"""A PDF's fonts: what each code says, and how wide it is."""

import re
from unicodedata import normalize

from pypdf.generic import DictionaryObject

# pypdf's public visitors run the cells of a line together and give no widths, so its own fonts are used directly.
from pypdf.generic._font import Font

UNREADABLE = "\ufffd"
SOFT_HYPHEN = "\u00ad"
_BOLD = re.compile(r"bold|black|heavy|demi|[-,]bd|^cmbx|^sfbx|-medi$|-[6-9]00", re.IGNORECASE)
_BOLD_WEIGHT = 600
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_LIGATURE_NAME = re.compile(r"/(f[fil]|ff[il]|[A-Za-z](?:_[A-Za-z])+)(?:\.\w+)?")
_NO_LETTER = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufdd0-\ufdef\ufffe\uffff]")
_INVISIBLE = re.compile("[\u200b-\u200d\u2060\ufeff]")
_PLAIN = {
    **dict.fromkeys((0x2010, 0x2011), "-"),
    0x2012: "–",
    **{0x2680 + face: str(face + 1) for face in range(6)},  # pictures of a die
    **{first + at: f"{at + 1}." for first in (0x2460, 0x2776, 0x2780, 0x278A) for at in range(10)},  # numbers in rings
    **{0xF700 + code: chr(code) for code in (*range(0x30, 0x3A), *range(0x61, 0x7B))},  # old figures and small capitals
}
_MOST_LETTERS_IN_A_GLYPH = 8


class Typeface:
    """One font. Each glyph is worked out once, however many pages use it."""

    def __init__(self, resource: DictionaryObject) -> None:
        self._font = Font.from_font_resource(resource)
        self._glyphs: dict[str, tuple[str, float]] = {}
        self._ligatures = _ligatures(resource)
        self.name = str(self._font.name).lstrip("/").rpartition("+")[2][:60]
        self.is_bold = bool(_BOLD.search(self.name)) or _weight(resource) >= _BOLD_WEIGHT

    def glyphs(self, string: bytes) -> list[tuple[str, float]]:
        """The text of each glyph in a string, and its width as a share of the type's size."""
        known = self._glyphs
        return [known.get(code) or self._glyph(code) for code in self._font.decode(string)]

    @property
    def has_one_byte_codes(self) -> bool:
        return isinstance(self._font.encoding, dict)

    def _glyph(self, code: str) -> tuple[str, float]:
        text = "".join(self._font.get_unicode_characters(code))
        if not _NO_LETTER.sub("", text).strip(UNREADABLE):
            text = self._ligatures.get(code, text)
        if len(text) > 1 and text.startswith("/"):  # a glyph's name, such as /f_i or /one.oldstyle
            text = _named(text[1:].partition(".")[0])
        text = _LIGATURE.sub(lambda found: normalize("NFKC", found[0]), _INVISIBLE.sub("", text))
        text = _NO_LETTER.sub(UNREADABLE, text.translate(_PLAIN))
        width = self._font.get_advance(code, font_size=1) / 1000
        if text == SOFT_HYPHEN and not width:
            text = ""
        self._glyphs[code] = (" " if text.isspace() else text[:_MOST_LETTERS_IN_A_GLYPH], width)
        return self._glyphs[code]


def _ligatures(resource: DictionaryObject) -> dict[str, str]:
    """The letters of each code that a font names as a ligature. Its map to Unicode often has none for those."""
    encoding = resource.get("/Encoding", DictionaryObject()).get_object()
    differences = encoding["/Differences"] if isinstance(encoding, dict) and "/Differences" in encoding else None
    found = {}
    code = 0
    for entry in differences if isinstance(differences, list) else ():
        if isinstance(entry, int):
            code = entry
            continue
        if 0 <= code < 256 and (name := _LIGATURE_NAME.fullmatch(str(entry))):
            found[chr(code)] = name[1].replace("_", "")
        code += 1
    return found


def _named(name: str) -> str:
    digits = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    if name in digits:
        return str(digits.index(name))
    return name.replace("_", "") if re.fullmatch(r"[A-Za-z](_[A-Za-z])*", name) else UNREADABLE


def _weight(resource: DictionaryObject) -> float:
    descendants = resource.get("/DescendantFonts")
    font = descendants.get_object()[0].get_object() if descendants else resource
    descriptor = font.get("/FontDescriptor")
    weight = descriptor.get_object().get("/FontWeight") if descriptor else 0
    return weight if isinstance(weight, int | float) else 0
