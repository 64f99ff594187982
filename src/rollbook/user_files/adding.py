"""Putting packs and other files in the user's folder. Nothing here replaces anything."""

import os
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.library import finder
from rollbook.library.records import Record
from rollbook.library.source import Source
from rollbook.user_files import installed
from rollbook.user_files.change import Change, changing
from rollbook.user_files.installed import Pack
from rollbook.user_files.pack_files import PackFiles, entries_of
from rollbook.user_files.references import Renamed, Renames, pack_with_new_ids


class Added(NamedTuple):
    """What became of a pack that was to be added."""

    came_as: str
    name: str
    is_on: bool
    is_new: bool  # False if the user had it already

    def __str__(self) -> str:
        if not self.is_new:
            called = "" if self.name == self.came_as else f", as '{self.name}'"
            return f"You already have '{self.came_as}'{called}{'' if self.is_on else ', switched off'}."
        called = "" if self.name == self.came_as else f" as '{self.name}', since its own name is taken"
        off = "" if self.is_on else " It is switched off, so that its rows do not come twice."
        return f"Added '{self.came_as}'{called}.{off}"


def add(packs: Sequence[PackFiles], oldest_first: Sequence[str] = ()) -> list[Added]:
    """Add a pack and, after it, those whose tables it uses. `oldest_first` says which of them wins a name."""
    with changing() as change:
        own, taken = installed.packs(), installed.taken_names()
        found = twins(packs, own)
        if len(found) == len(packs):
            return [Added(pack.name, found[pack.name].name, found[pack.name].record.is_on, False) for pack in packs]
        renames = new_names(packs, taken)
        noted, added = installed.noted_records(), []
        for pack in packs:
            name, is_on = renames[pack.name].name, pack is not packs[0] or not doubles_rows(pack, own)
            uses = [renames[other].name for other in packs_used_by(pack, packs, oldest_first)]
            number = installed.next_number(noted)
            noted[name] = Record(number, number, is_on, uses)
            added.append(Added(pack.name, name, is_on, True))
        installed.require_room({path: data for pack in packs for path, data in pack.files.items()})
        installed.save_records(change, noted)  # first, so that a kill cannot leave a copy switched on
        for pack in reversed(packs):
            put(change, pack_with_new_ids(pack, renames), renames[pack.name].name)
    return added


def new_names(packs: Sequence[PackFiles], taken: set[str]) -> dict[str, Renamed]:
    """A name for each that is not taken."""
    renames = {pack.name: Renamed.of(pack, pack.name) for pack in packs}
    in_use = taken | set(renames)
    for pack in packs:
        if pack.name in taken:
            in_use.add(name := installed.free_name(pack.name, in_use))
            renames[pack.name] = renames[pack.name]._replace(name=name)
    return renames


def packs_used_by(pack: PackFiles, others: Sequence[PackFiles], oldest_first: Sequence[str]) -> list[str]:
    """Those of the packs that came with it whose tables it names without saying in which pack they are."""
    wanted = {head["extends"] for head, _ in pack.entries()}
    wanted |= {use.partition(".")[0] for _, body in pack.entries() for use in body["tag_index"]["uses"]}
    wanted -= pack.names
    found = [other.name for other in others if other.names & wanted]
    return [name for name in dict.fromkeys([*oldest_first, *found]) if name in found]


def twins(packs: Sequence[PackFiles], own: Mapping[str, Pack], renames: Renames | None = None) -> dict[str, Pack]:
    """The user's pack that has all of each of these, under whatever name, if there is one."""
    found: dict[str, Pack] = {}
    known = dict(renames or {})
    coming = {pack.name for pack in packs}
    while True:  # a pack may prove to be a twin once the new names of those that it uses are known
        before = len(found)
        for pack in packs:
            others = [other for other in own.values() if other.name not in coming]
            for other in [own[pack.name], *others] if pack.name in own else others:
                if pack.name not in found and _is_twin(pack, other, known):
                    found[pack.name] = other
                    if other.record.is_on:
                        known.setdefault(pack.name, Renamed.of(pack, other.name))
        if len(found) == before:
            return found


def _is_twin(pack: PackFiles, other: Pack, renames: Renames) -> bool:
    if not pack.names <= other.names or (other.name != pack.name and pack.names != other.names):
        return False
    itself, theirs = {pack.name: Renamed.of(pack, other.name)}, other.read()
    return any(pack_with_new_ids(pack, tried).is_within(theirs) for tried in (itself, {**renames, **itself}))


def doubles_rows(pack: PackFiles, own: Mapping[str, Pack]) -> bool:
    """Whether it adds a row to some table, or to a game, that a pack which is switched on has added already."""
    added = _added_rows(pack.sources)
    return bool(added) and any(other.record.is_on and added & _added_rows(other.sources) for other in own.values())


def _added_rows(sources: Sequence[Source]) -> set[tuple[str, str]]:
    adding = ((head, body) for head, body in entries_of(sources) if head["extends"] or head["kind"])
    return {
        (head["extends"].rpartition("/")[2] or head["kind"], row[0]) for head, body in adding for row in body["rows"]
    }


def is_a_copy(pack: PackFiles, own: Mapping[str, Pack]) -> bool:
    """Whether it is another version of one of these, whatever that is now called: most of its names are that one's."""
    shares_most = any(2 * len(pack.names & other.names) > len(pack.names) for other in own.values())
    return pack.name in own or shares_most or doubles_rows(pack, own)


def put(change: Change, pack: PackFiles, name: str, folder: str = "") -> str:
    """Write a pack under a name that is free, in the packs folder or another. Gives the path of its file or folder."""
    tops = {path.partition("/")[0] for path in pack.files}
    entry = tops.pop() if name == pack.name and len(tops) == 1 else pack.entry_called(name)
    path = os.path.join(folder or disk.home("packs"), entry)
    if pack.is_a_folder or len(pack.files) > 1:
        change.make_folder(path, pack.inside())
    else:
        change.write(path, next(iter(pack.files.values())))
    return path


def put_loose(change: Change, name: str, data: bytes) -> tuple[str, bool]:
    """Write a file that is no pack, numbered if another has its name. Gives its path, and False if it was there already."""
    packs, (top, slash, rest) = disk.home("packs"), name.partition("/")
    if slash:
        tops = (top if number == 1 else f"{top}-{number}" for number in count(1))
        top = next(top for top in tops if _can_hold(os.path.join(packs, top, rest)))
    stem, suffix = os.path.splitext(os.path.join(packs, top + slash + rest))
    taken = installed.taken_names() if finder.is_yaml(name) and not slash else set()
    for number in count(1):
        path = stem + suffix if number == 1 else f"{stem}-{number}{suffix}"
        if os.path.isfile(path) and os.path.getsize(path) == len(data) and Path(path).read_bytes() == data:
            return path, False
        if not os.path.lexists(path) and finder.homebrew_name(path) not in taken:
            break
    change.write(path, data)
    return path, True


def _can_hold(path: str) -> bool:
    """Whether a file can be written there: no file is in the way of its folders, and no link leads elsewhere."""
    packs = Path(disk.home("packs"))
    folders = [folder for folder in Path(path).parents if packs in folder.parents]
    return not any(folder.is_file() or folder.is_symlink() for folder in folders)
