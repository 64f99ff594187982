"""Icons, which come from the Lucide library."""

import re
import zipfile
from functools import cache
from importlib.resources import files

from rollbook.pictures.symbols import STAND_INS


@cache
def _archive() -> zipfile.ZipFile:
    import io

    return zipfile.ZipFile(io.BytesIO(files("lucide").joinpath("lucide.zip").read_bytes()))


@cache
def names() -> frozenset[str]:
    """Lucide's, and those of the symbols on maps."""
    return frozenset((*STAND_INS, *(name.removesuffix(".svg") for name in _archive().namelist())))


@cache
def shapes(name: str) -> str:
    """The SVG elements that draw an icon's lines, on a square of 24. Nothing, for a name that there is not."""
    drawing = _archive().read(f"{STAND_INS.get(name, name)}.svg").decode() if name in names() else ""
    return " ".join(re.sub(r"</?svg\b[^>]*>", "", drawing).split())
