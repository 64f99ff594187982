"""The Python that a site carries: ours, and the libraries that it needs in a browser."""

import re
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import rollbook
from rollbook import disk
from rollbook.printing import fonts

# Of what we depend on, these are of no use in a browser: they serve sockets, or make PDFs. Or they come as WebAssembly.
_NOT_CARRIED = frozenset(("weasyprint", "waitress", "ifaddr", "rpds-py", "fontpkg", "pillow"))
_FONT_TOOLS_USED = re.compile(r"fontTools/(__init__|agl|unicode\w*|ttLib|misc|pens|config|encodings)\b")
_UNUSED = re.compile(r"(^|/)(tests?|benchmarks|__pycache__|debug|bin)/|\.(so|pyd|pyi|c|h|pyx|pxd|typed|pth)$|^\.\.")
_OURS_NOT_CARRIED = re.compile(r"^(cli|site)/|__pycache__|^templates/(site|web/static)/")
_DATA_FOLDERS = ("content", "generators", "schemas", "templates")


def libraries() -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = list(metadata.requires("rollbook") or ())
    for requirement in waiting:
        name = re.sub(r"[_.]", "-", re.split(r"[^\w.-]", requirement)[0]).lower()
        if name in found or name in _NOT_CARRIED or "extra ==" in requirement:
            continue
        try:
            found[name] = metadata.distribution(name)
        except metadata.PackageNotFoundError:  # it is for another platform or an older Python
            continue
        waiting += found[name].requires or ()
    return [found[name] for name in sorted(found)]


def library_files(rpds_wheel: Path) -> Iterator[tuple[str, bytes]]:
    our_fonts = {face.path.resolve() for face in fonts.faces()}
    for library in libraries():
        for file in library.files or ():
            name, path = file.as_posix(), Path(str(file.locate()))
            if (
                _UNUSED.search(name)
                or ".dist-info/" in name
                or (name.startswith("fontTools/") and not _FONT_TOOLS_USED.match(name))
            ):
                continue
            if path.suffix not in (".ttf", ".otf", ".woff", ".woff2") or path.resolve() in our_fonts:
                yield name, path.read_bytes()
        yield (
            f"{re.sub(r'[-.]', '_', library.name)}-{library.version}.dist-info/METADATA",
            f"Name: {library.name}\nVersion: {library.version}\n".encode(),
        )
    with zipfile.ZipFile(rpds_wheel) as wheel:
        yield from ((name, wheel.read(name)) for name in wheel.namelist() if name.endswith((".py", ".so")))


def own_files() -> Iterator[tuple[str, bytes]]:
    package = Path(rollbook.__file__).parent
    roots = {"": package} | {f"{folder}/": Path(disk.shipped(folder)) for folder in _DATA_FOLDERS}
    paths = {
        prefix + path.relative_to(root).as_posix(): path for prefix, root in roots.items() for path in root.rglob("*")
    }
    paths |= {f"docs/{path.name}": path for path in roots["templates/"].with_name("docs").glob("*.md")}
    for name, path in sorted(paths.items()):
        if path.is_file() and not _OURS_NOT_CARRIED.search(name):
            yield f"rollbook/{name}", path.read_bytes()
