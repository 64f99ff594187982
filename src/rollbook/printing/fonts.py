"""Our fonts, which come from their own packages."""

from collections.abc import Callable, Iterable
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple


class FontFace(NamedTuple):
    family: str
    weight: int
    style: str
    package: str
    file: str

    @property
    def path(self) -> Path:
        return Path(str(files(self.package)), "files", self.file)


def _family(family: str, package: str, *files: str) -> list[FontFace]:
    """Its regular face, and then any bold and italic ones."""
    styles = ((400, "normal"), (700, "normal"), (400, "italic"))
    return [FontFace(family, *style, package, file) for style, file in zip(styles, files, strict=False)]


_SPECTRAL = _family(
    "Rollbook Serif", "fontpkg_spectral", "Spectral-Regular.ttf", "Spectral-Bold.ttf", "Spectral-Italic.ttf"
)
_BARLOW = [
    FontFace("Rollbook Sans", 400, "normal", "fontpkg_barlow", "Barlow-Regular.ttf"),
    FontFace("Rollbook Sans", 700, "normal", "fontpkg_barlow", "Barlow-SemiBold.ttf"),
    FontFace("Rollbook Sans", 400, "italic", "fontpkg_barlow", "Barlow-Italic.ttf"),
]
# By the names that a pack chooses them by.
CHOICES = {
    "spectral": _SPECTRAL,
    "barlow": _BARLOW,
    "fredoka": [
        FontFace("Rollbook Round", 400, "normal", "font_fredoka_one", "FredokaOne-Regular.ttf"),
        FontFace("Rollbook Heavy", 400, "normal", "fontpkg_barlow", "Barlow-Bold.ttf"),  # for the accents that it lacks
    ],
    "black-ops": _family("Rollbook Stencil", "fontpkg_black_ops_one", "BlackOpsOne-Regular.ttf"),
    "zilla-slab": _family(
        "Rollbook Slab", "fontpkg_zilla_slab", "ZillaSlab-Regular.ttf", "ZillaSlab-Bold.ttf", "ZillaSlab-Italic.ttf"
    ),
    "alfa-slab": _family("Rollbook Poster", "fontpkg_alfa_slab_one", "AlfaSlabOne-Regular.ttf"),
    "cinzel": _family("Rollbook Carved", "fontpkg_cinzel", "Cinzel[wght].ttf"),
    "kalam": _family("Rollbook Hand", "fontpkg_kalam", "Kalam-Regular.ttf", "Kalam-Bold.ttf"),
}
# By look, with the body font first.
LOOKS = {
    "ripple": ("barlow", "fredoka"),
    "classic": ("spectral", "barlow"),
    "military": ("barlow", "black-ops"),
    "space-western": ("zilla-slab", "alfa-slab", "barlow"),
    "occult": ("spectral", "cinzel", "barlow"),
    "letter": ("kalam", "barlow"),
}
WITH = "+"  # joins a look to the fonts that a pack adds
PAGE_LOOKS = ("ripple", "classic")  # those that the table page uses


def faces(looks: Iterable[str] = LOOKS) -> list[FontFace]:
    names = (name for look in looks for name in look.split(WITH))
    return list(dict.fromkeys(face for name in names for font in LOOKS.get(name, [name]) for face in CHOICES[font]))


def look_in(joined: str) -> str:
    return next(name for name in joined.split(WITH) if name in LOOKS)


def css_family(font: str) -> str:
    families = dict.fromkeys([*(face.family for face in CHOICES[font]), _BARLOW[0].family])
    return ", ".join(f'"{family}"' for family in families) + ", sans-serif"


def font_css(looks: Iterable[str], address: Callable[[Path], str]) -> str:
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; font-style: {face.style}; '
        f'src: url("{address(face.path)}"); }}\n'
        for face in faces(looks)
    )
