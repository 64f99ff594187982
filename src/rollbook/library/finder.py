"""Which files make up which packs."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from rollbook import disk
from rollbook.errors import did_you_mean, refusal, worded
from rollbook.language.tag_words import slug
from rollbook.library import records
from rollbook.library.records import UNNOTED, Record
from rollbook.library.shipped import ShippedSource, with_their_words
from rollbook.library.source import Source

GIVEN, USER, BUILT_IN = range(3)  # the tiers: where a pack was found
NAMESAKE_PREFIX = "my-"  # a user's ripple.yaml is the pack my-ripple
LAST_RESORT = "everyday"  # the built-in pack whose names count only where no other pack has a use for them
_SHIPPED = Record(arrived=-records.NEWEST)

# Packs that every library in this process has, by path: on a published site, its own and those that came in a link.
guests: dict[str, Record] = {}


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml", ".yaml.txt", ".yml.txt"))  # Notepad adds the .txt unasked


def yaml_path(path: str) -> str:
    return path if is_yaml(path) else f"{path.rstrip('/')}.yaml"


def pack_name(path: str) -> str:
    return name_of_entry(os.path.basename(os.path.abspath(path)), os.path.isdir(path))


def name_of_entry(entry: str, is_folder: bool) -> str:
    """The name that a file or folder gives to its pack."""
    stem = entry if is_folder else os.path.splitext(re.sub(r"(?i)(?<=ml)\.txt$", "", entry))[0]
    return re.sub(r"[^\w-]+", "-", slug(stem)).strip("-") or "pack"


def is_loaded(name: str) -> bool:
    """Whether a file or folder of this name is looked at."""
    return not name.startswith((".", "__"))


def _visible(names: list[str]) -> list[str]:
    return sorted(filter(is_loaded, names))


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
    return as_homebrew(pack_name(path))


def as_homebrew(name: str) -> str:
    return NAMESAKE_PREFIX + name if name in built_in_packs() else name


def _shipped() -> Sequence[Source]:
    found = []
    for folder in (disk.shipped("content"), disk.shipped("generators")):
        for pack in _packs_in(folder):
            name = pack_name(pack)
            found += [ShippedSource(path, name, BUILT_IN, record=_SHIPPED) for path in files_of(pack)]
    return with_their_words(found)


def _the_users() -> Iterator[Source]:
    known = records.read()
    for pack in installed_packs():
        name = homebrew_name(pack)
        yield from (Source(path, name, USER, record=known.get(name, UNNOTED)) for path in files_of(pack))


def installed_packs() -> list[str]:
    return _packs_in(disk.home("packs"))


def installed_as(path: str) -> list[str]:
    """The files and folders in the user's `packs` folder that make the pack which `path` would be named as."""
    return [pack for pack in installed_packs() if pack_name(pack) == pack_name(path)]


def sources(
    given: Sequence[str], unsaved: Mapping[str, bytes], alone_with: Mapping[str, Record] | None = None
) -> list[Source]:
    """Every file, switched off or not, those that win a name first.

    An installed file that is also given stays in its own pack, and switches that pack on for this once.
    With `alone_with`, the user's packs are left out, and those stand in for the guests.
    """
    made = [*_shipped(), *(_the_users() if alone_with is None else ())]
    hosted = guests if alone_with is None else alone_with
    if given or hosted:
        made = _with_given(made, dict.fromkeys(given, UNNOTED) | dict(hosted), unsaved)
    made.sort(key=lambda source: (source.tier, source.record.arrived, source.record.number))
    _spare_game_files(made)
    return made


def _with_given(installed: Sequence[Source], given: Mapping[str, Record], unsaved: Mapping[str, bytes]) -> list[Source]:
    found = {_identity(source.path): source for source in installed}
    asked_for = set()
    for pack, record in given.items():
        if not os.path.exists(pack) and pack not in unsaved:
            folder = os.path.dirname(pack)
            near = [os.path.join(folder, os.path.basename(other)) for other in _packs_in(folder or ".")]
            raise refusal(
                "There is no such file or folder.",
                did_you_mean(pack, near, worded(command="Check the path.", page="It may have been moved or deleted.")),
                pack,
            )
        for path in files_of(pack):
            if same := found.get(_identity(path)):
                asked_for.add(same.pack)
                found[_identity(path)] = Source(path, same.pack, GIVEN, unsaved.get(path), same.record)
            else:
                found[_identity(path)] = Source(path, homebrew_name(pack), GIVEN, unsaved.get(path), record)
    for source in found.values():
        if source.pack in asked_for:
            source.record = source.record._replace(is_on=True)
    return list(found.values())


def _spare_game_files(found: Sequence[Source]) -> None:
    """A folder of encounters stays on when a pack that merely has its name, encounters.yaml, is switched off."""
    by_entry: dict[str, list[Source]] = {}
    for source in found:
        if not source.record.is_on:
            entry = os.path.relpath(source.path, disk.home("packs")).partition(os.sep)[0]
            by_entry.setdefault(entry, []).append(source)
    pack_of = {entry: files[0].pack for entry, files in by_entry.items()}
    for entry, files in by_entry.items():
        has_a_namesake = any(pack == pack_of[entry] and other != entry for other, pack in pack_of.items())
        if has_a_namesake and all(source.index["top_key"] for source in files):
            for source in files:
                source.record = UNNOTED


def _identity(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
