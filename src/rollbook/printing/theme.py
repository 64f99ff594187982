"""A pack's own colours and fonts, which are laid over its look."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rollbook.library.design import design_of
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.printing import fonts

_WHITE, _BLACK = "#ffffff", "#000000"
_LIGHTEST_UNDER_WHITE = 0.55


class Theme(NamedTuple):
    colours: Mapping[str, str] = {}  # each as #rrggbb, by its use
    heading_font: str = ""
    text_font: str = ""

    def type_of(self, look: str) -> str:
        """The name of the look's fonts with these among them, for `fonts` and `measure`."""
        return fonts.WITH.join(filter(None, (self.text_font, look, self.heading_font)))

    @property
    def ink(self) -> str:
        """The main colour, if it has one, darkened if it would not show on white paper."""
        main = self.colours.get("main", "")
        return _mixed(main, _BLACK, 0.5) if main and is_light(main) else main

    def css(self, part: str, ink_saver: bool) -> str:
        """The rules for the part that a selector finds."""
        declared = {} if ink_saver else self._colour_properties()
        rules = ""
        if self.text_font:
            declared["font-family"] = fonts.css_family(self.text_font)
        if self.heading_font:
            declared["--display"] = fonts.css_family(self.heading_font)
            weight = max(face.weight for face in fonts.CHOICES[self.heading_font][:2])
            rules = f"{part} h1, {part} h2, {part} h3 {{ font-weight: {weight}; }}\n"
        listed = " ".join(f"{name}: {value};" for name, value in declared.items())
        return f"{rules}{part} {{ {listed} }}\n" if listed else rules

    def _colour_properties(self) -> dict[str, str]:
        found = {}
        if main := self.colours.get("main"):
            ink = self.ink
            found = dict.fromkeys(("--main", "--second", "--accent"), ink)
            found |= {
                "--fill": main,
                "--on-main": _BLACK if is_light(main) else _WHITE,
                "--line": _mixed(ink, _WHITE, 0.6),
            }
            found |= dict.fromkeys(("--tint", "--warm"), _mixed(main, _WHITE, 0.92))
        for use, names in {
            "accent": ("--accent", "--second"),
            "panel": ("--tint", "--warm"),
            "text": ("color",),
        }.items():
            if use in self.colours:
                found |= dict.fromkeys(names, self.colours[use])
        return found


def theme_of(library: Library, listings: Iterable[Listing]) -> Theme:
    return theme_of_packs(library, (listing.source.pack for listing in listings))


def theme_of_packs(library: Library, packs: Iterable[str]) -> Theme:
    """That of the first that has one."""
    for pack in dict.fromkeys(packs):
        design = design_of(library, pack)
        if design.colours or design.fonts:
            return Theme(design.colours, design.fonts.get("headings", ""), design.fonts.get("text", ""))
    return Theme()


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def is_light(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255 > _LIGHTEST_UNDER_WHITE
