"""Which files make up which packs."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import did_you_mean, refusal
from rollbook.library.source import Source
from rollbook.tables.tags import slug

GIVEN, USER, BUILT_IN = range(3)  # the tiers: where a pack was found
NAMESAKE_PREFIX = "my-"  # a user's ripple.yaml is the pack my-ripple


# Packs that every library in this process has: on a published site, its own and one that came in a link.
guests: list[str] = []
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml", ".yaml.txt", ".yml.txt"))  # Notepad adds the .txt unasked


def yaml_path(path: str) -> str:
    return path if is_yaml(path) else f"{path.rstrip('/')}.yaml"


def pack_name(path: str) -> str:
    name = os.path.basename(os.path.abspath(path))
    name = name if os.path.isdir(path) else os.path.splitext(re.sub(r"(?i)(?<=ml)\.txt$", "", name))[0]
    return re.sub(r"[^\w-]+", "-", slug(name)).strip("-") or "pack"


def _visible(names: list[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith((".", "__")))


def files_of(pack: str) -> Iterator[str]:
    if not os.path.isdir(pack):
        yield pack
        return
    root = os.path.join(os.path.realpath(pack), "")
    for folder, folders, names in os.walk(pack):
        folders[:] = _visible(folders)
        for path in (os.path.join(folder, name) for name in _visible(names) if is_yaml(name)):
            # A stranger's pack must not reach the user's other files through a link.
            if not os.path.islink(path) or os.path.realpath(path).startswith(root):
                yield path


def folder_of(pack: str) -> str:
    return pack if os.path.isdir(pack) else os.path.dirname(os.path.abspath(pack))


def contents_of(pack: str) -> dict[str, bytes]:
    """A pack's files and the pictures that they name, by their paths from its folder."""
    from urllib.parse import unquote

    folder = folder_of(pack)
    found = {path: disk.read_bytes(path) for path in files_of(pack)}
    for path, data in list(found.items()):
        said = data.replace(b"\0", b"").decode(errors="replace")
        for picture in re.findall(
            r"(?i)(?:\]\(<?|picture: *[\"']?)([^\n\"'()<>]{1,200}?\.(?:png|jpe?g|gif|webp|svg))", said
        ):
            for file in (os.path.join(start, unquote(picture)) for start in (os.path.dirname(path), folder)):
                if file not in found and "\0" not in file and os.path.isfile(file) and disk.is_inside(file, folder):
                    found[file] = disk.read_bytes(file)
    return {os.path.relpath(path, folder).replace(os.sep, "/"): data for path, data in found.items()}


def _packs_in(folder: str) -> list[str]:
    try:
        paths = [os.path.join(folder, name) for name in _visible(os.listdir(folder))]
    except OSError:
        return []
    return [path for path in paths if is_yaml(path) or os.path.isdir(path)]


@cache
def built_in_packs() -> frozenset[str]:
    return frozenset(pack_name(pack) for pack in _packs_in(disk.shipped("content")))


def homebrew_name(path: str) -> str:
    """The name of a pack that is not built in. It never takes a built-in one's, whose tables it would replace."""
    name = pack_name(path)
    return NAMESAKE_PREFIX + name if name in built_in_packs() else name


class _PackFile(NamedTuple):
    path: str
    pack: str
    tier: int


def _installed_files() -> Iterator[_PackFile]:
    for folder in (disk.shipped("content"), disk.shipped("generators")):
        for pack in _packs_in(folder):
            yield from (_PackFile(path, pack_name(pack), BUILT_IN) for path in files_of(pack))
    for pack in _packs_in(disk.home("packs")):
        name = homebrew_name(pack)
        yield from (_PackFile(path, name, USER) for path in files_of(pack))


def installed_packs() -> list[str]:
    return _packs_in(disk.home("packs"))


def installed_as(path: str) -> list[str]:
    """The files and folders in the user's `packs` folder that make the pack which `path` would be named as."""
    return [pack for pack in _packs_in(disk.home("packs")) if pack_name(pack) == pack_name(path)]


def sources(given: Sequence[str], unsaved: Mapping[str, bytes], with_installed: bool = True) -> list[Source]:
    """Every file, those that win a name first. An installed file that is also given stays in its own pack."""
    found = {_identity(file.path): file for file in _installed_files() if with_installed or file.tier == BUILT_IN}
    for pack in (*given, *guests):
        if not os.path.exists(pack) and pack not in unsaved:
            folder = os.path.dirname(pack)
            near = [os.path.join(folder, os.path.basename(other)) for other in _packs_in(folder or ".")]
            raise refusal("There is no such file or folder.", did_you_mean(pack, near, "Check the path."), pack)
        for path in files_of(pack):
            installed = found.get(_identity(path))
            found[_identity(path)] = _PackFile(path, installed.pack if installed else homebrew_name(pack), GIVEN)
    files = sorted(found.values(), key=lambda file: file.tier)
    return [Source(file.path, file.pack, file.tier, unsaved.get(file.path)) for file in files]


def _identity(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
