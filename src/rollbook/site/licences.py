"""The licences of what a site carries."""

import re
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTFont

from rollbook.printing import fonts
from rollbook.site import contents

_LICENCE_FILE = re.compile(r"(?i)(^|/)(licen[cs]e|copying|notice|ofl)[^/]*(?<!\.py)(?<!\.pyc)(?<!\.j2)$")
_COPYRIGHT_NOTICE = 0  # its number in a font's table of names


class Licence(NamedTuple):
    """`declared` is the licence that the package names. It may ship no `text`."""

    package: str
    text: str
    declared: str = ""
    author: str = ""


def of_packages(rpds_wheel: Path) -> Iterator[Licence]:
    """Those of everything but Pyodide."""
    yield from map(of_package, (metadata.distribution("rollbook"), *contents.libraries()))
    with zipfile.ZipFile(rpds_wheel) as wheel:
        texts = [wheel.read(name).decode() for name in wheel.namelist() if _LICENCE_FILE.search(name)]
    yield Licence("rpds-py", "\n\n".join(texts))


def of_package(package: metadata.Distribution) -> Licence:
    def stated(field: str) -> list[str]:
        return package.metadata.get_all(field) or []

    files = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    texts = dict.fromkeys(Path(str(file.locate())).read_text("utf-8", "replace") for file in files)
    classified = [line.rpartition(" :: ")[2] for line in stated("Classifier") if line.startswith("License ::")]
    declared = stated("License-Expression") or stated("License") or classified
    author = stated("Author") or stated("Author-email")
    return Licence(f"{package.name} {package.version}", "\n\n".join(texts), ", ".join(declared), ", ".join(author))


def font_notices() -> list[str]:
    """The fonts' own copyright lines, which a package's licence file does not always have."""
    notices = set()
    for face in fonts.faces():
        with TTFont(face.path, lazy=True) as font:
            notices.add(font["name"].getDebugName(_COPYRIGHT_NOTICE))
    return sorted(filter(None, notices))
