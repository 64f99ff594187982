"""A pack as its files' bytes: one that is on its way in or out, or one of the user's to compare it with."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import count

from rollbook import disk
from rollbook.library import finder
from rollbook.library.compiled import BaseShape, Body, Head
from rollbook.library.library import Library
from rollbook.library.source import Source


class PackFiles:
    """`files` are by their paths from a packs folder, with `/` between folders."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = dict(files)
        self.name = name_at(next(iter(files)))

    @cached_property
    def sources(self) -> list[Source]:
        """The files that are loaded: those of tables, and a game's own, such as characters."""
        loaded = filter(is_loaded, self.files)
        return with_all_rows([Source(path, self.name, finder.GIVEN, self.files[path]) for path in loaded])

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
            inside[unused(path.partition("/")[2] or path, inside)] = data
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


def with_all_rows(sources: list[Source]) -> list[Source]:
    """The files, read with the columns of the tables that they extend. Otherwise such rows are left out."""
    extending = [source for source in sources if source.index["extensions"]]
    if not extending:
        return sources
    library = Library()
    heads = {(source.pack, head["name"]): head for source in sources for head, _ in entries_of([source])}
    for source in extending:
        shapes: dict[str, BaseShape] = {}
        for head in map(source.head, source.index["extensions"]):
            pack, _, name = head["extends"].rpartition("/")
            base = heads.get((pack or source.pack, name))
            if (not base or base["extends"]) and (listing := library.names.get(head["extends"])):
                base = listing.head
            if base and (base["kind"] or base["columns"]):
                shapes[head["name"]] = {"kind": base["kind"], "columns": base["columns"]}
        source.require_context(source.index["context"] | {"base_shapes": shapes})
    return sources


def entries_of(sources: Iterable[Source]) -> Iterator[tuple[Head, Body]]:
    for source in sources:
        for number in range(len(source.index["names"])):
            yield source.head(number), source.body(number)


def names_used(head: Head, body: Body) -> list[str]:
    """What an entry extends, and the names in its tags, without their columns and forms."""
    in_tags = [use.partition(".")[0] for use in body["tag_index"]["uses"]]
    return [head["extends"], *in_tags] if head["extends"] else in_tags


def unused(path: str, files: Mapping[str, bytes]) -> str:
    """The path, numbered if one of these files has it."""
    folder, slash, name = path.rpartition("/")
    numbered = (f"{folder}{slash}{number}-{name}" for number in count(len(files)))
    return next(other for other in numbered if other not in files) if path in files else path


def is_loaded(path: str) -> bool:
    return finder.is_yaml(path) and all(map(finder.is_loaded, path.split("/")))


def name_at(path: str) -> str:
    """The name of the pack that a path from a packs folder lies in."""
    top, slash, _ = path.partition("/")
    return finder.as_homebrew(finder.name_of_entry(top, is_folder=bool(slash)))


def by_pack(files: Mapping[str, bytes]) -> tuple[list[PackFiles], dict[str, bytes]]:
    """The packs among the files of a packs folder, and the files that are in none: characters, pictures and so on."""
    by_entry: dict[str, dict[str, bytes]] = {}
    for path, data in files.items():
        by_entry.setdefault(path.partition("/")[0], {})[path] = data
    by_name: dict[str, dict[str, bytes]] = {}
    loose: dict[str, bytes] = {}
    for entry in map(PackFiles, by_entry.values()):
        if entry.has_tables:
            by_name.setdefault(entry.name, {}).update(entry.files)
        else:
            loose |= entry.files
    return [PackFiles(found) for found in by_name.values()], loose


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
