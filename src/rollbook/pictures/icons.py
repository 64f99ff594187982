"""Icons, which come from the Lucide library."""

import re
import zipfile
from functools import cache
from importlib.resources import files


@cache
def _archive() -> zipfile.ZipFile:
    import io

    return zipfile.ZipFile(io.BytesIO(files("lucide").joinpath("lucide.zip").read_bytes()))


@cache
def names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist())


@cache
def shapes(name: str) -> str:
    """The SVG elements that draw an icon's lines, on a square of 24. Nothing, for a name that there is not."""
    drawing = _archive().read(f"{name}.svg").decode() if name in names() else ""
    return " ".join(re.sub(r"</?svg\b[^>]*>", "", drawing).split())
