"""A pack as its files' bytes: one that is on its way in or out, or one of the user's to compare it with."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from rollbook import disk
from rollbook.library import finder
from rollbook.library.compiled import Body, Head
from rollbook.library.source import Source


class PackFiles:
    """`files` are by their paths from a packs folder, with `/` between folders."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = dict(files)
        self.name = name_at(next(iter(files)))

    @cached_property
    def sources(self) -> list[Source]:
        """The files that are loaded: those of tables, and a game's own, such as characters."""
        return [Source(path, self.name, finder.GIVEN, data) for path, data in self.files.items() if is_loaded(path)]

    @property
    def has_tables(self) -> bool:
        """False for a character, or a folder of them. A file that cannot be read may have."""
        return any(not source.index["top_key"] for source in self.sources)

    @property
    def is_a_folder(self) -> bool:
        return any("/" in path for path in self.files)

    def entry_called(self, name: str) -> str:
        """Its folder or file in a packs folder, if the pack has that name."""
        return name if self.is_a_folder or len(self.files) > 1 else f"{name}.yaml"

    @cached_property
    def names(self) -> set[str]:
        """Those of its tables, generators and documents."""
        return {name for source in self.sources for name in source.index["names"]}

    def entries(self) -> Iterator[tuple[Head, Body]]:
        return entries_of(self.sources)

    def inside(self) -> dict[str, bytes]:
        """The files as they would lie inside one folder."""
        inside: dict[str, bytes] = {}
        for path, data in self.files.items():
            name = path.partition("/")[2] or path
            while name in inside:
                name = f"more-{name}"
            inside[name] = data
        return inside

    def is_within(self, other: "PackFiles") -> bool:
        """Whether the other has all that this has. A file of tables may have been renamed, but a picture may not."""
        theirs = other.inside()
        their_texts = {data for path, data in theirs.items() if finder.is_yaml(path)}
        for path, data in self.inside().items():
            is_there = data in their_texts if finder.is_yaml(path) else theirs.get(path) == data
            if not is_there:
                return False
        return True


def entries_of(sources: Iterable[Source]) -> Iterator[tuple[Head, Body]]:
    for source in sources:
        for number in range(len(source.index["names"])):
            yield source.head(number), source.body(number)


def is_loaded(path: str) -> bool:
    return finder.is_yaml(path) and all(map(finder.is_loaded, path.split("/")))


def name_at(path: str) -> str:
    """The name of the pack that a path from a packs folder lies in."""
    top, slash, _ = path.partition("/")
    return finder.as_homebrew(finder.name_of_entry(top, is_folder=bool(slash)))


def by_pack(files: Mapping[str, bytes]) -> tuple[list[PackFiles], dict[str, bytes]]:
    """The packs among the files of a packs folder, and the files that are in none: characters, pictures and so on."""
    by_name: dict[str, dict[str, bytes]] = {}
    loose: dict[str, bytes] = {}
    for path, data in files.items():
        if "/" in path or finder.is_yaml(path):
            by_name.setdefault(name_at(path), {})[path] = data
        else:
            loose[path] = data
    packs = []
    for found in map(PackFiles, by_name.values()):
        if found.has_tables:
            packs.append(found)
        else:
            loose |= found.files
    return packs, loose


def paths_under(entry: str) -> Iterator[str]:
    """A file, or all that a folder holds but hidden files. As when a pack is rolled, no link in it is followed out."""
    if os.path.isfile(entry):
        yield entry
    for folder, folders, names in os.walk(entry):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path = os.path.join(folder, name)
            if not name.startswith(".") and os.path.isfile(path) and disk.is_inside(path, entry):
                yield path
