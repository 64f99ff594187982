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


_BARLOW = [
    FontFace("Rollbook Sans", 400, "normal", "fontpkg_barlow", "Barlow-Regular.ttf"),
    FontFace("Rollbook Sans", 700, "normal", "fontpkg_barlow", "Barlow-SemiBold.ttf"),
    FontFace("Rollbook Sans", 400, "italic", "fontpkg_barlow", "Barlow-Italic.ttf"),
]
# By look, with the body face first.
FACES = {
    "ripple": [
        *_BARLOW,
        FontFace("Rollbook Round", 400, "normal", "font_fredoka_one", "FredokaOne-Regular.ttf"),
        FontFace(
            "Rollbook Heavy", 400, "normal", "fontpkg_barlow", "Barlow-Bold.ttf"
        ),  # the accents that Fredoka lacks
    ],
    "classic": [
        FontFace("Rollbook Serif", 400, "normal", "fontpkg_spectral", "Spectral-Regular.ttf"),
        FontFace("Rollbook Serif", 700, "normal", "fontpkg_spectral", "Spectral-Bold.ttf"),
        FontFace("Rollbook Serif", 400, "italic", "fontpkg_spectral", "Spectral-Italic.ttf"),
        *_BARLOW,
    ],
}
PAGE_LOOKS = ("ripple", "classic")  # those that the table page uses


def faces(looks: Iterable[str] = FACES) -> list[FontFace]:
    return list(dict.fromkeys(face for look in looks for face in FACES[look]))


def font_css(looks: Iterable[str], address: Callable[[Path], str]) -> str:
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; font-style: {face.style}; '
        f'src: url("{address(face.path)}"); }}\n'
        for face in faces(looks)
    )
