"""Putting packs and other files in the user's folder. Nothing here replaces anything."""

import os
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import clip
from rollbook.language.tag_words import KNOWN, slug
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.source import Source
from rollbook.user_files import installed
from rollbook.user_files.change import Change, changing
from rollbook.user_files.installed import Pack
from rollbook.user_files.pack_files import PackFiles, entries_of, names_used, with_all_rows
from rollbook.user_files.references import Renamed, Renames, pack_with_new_ids


class Added(NamedTuple):
    """What became of a pack that was to be added."""

    came_as: str
    name: str
    is_on: bool
    is_new: bool  # False if the user had it already
    why_off: str = ""

    def __str__(self) -> str:
        if not self.is_new:
            called = "" if self.name == self.came_as else f", as '{self.name}'"
            return f"You already have '{self.came_as}'{called}{'' if self.is_on else ', switched off'}."
        called = "" if self.name == self.came_as else f" as '{self.name}', since its own name is taken"
        off = "" if self.is_on else f" It is switched off, since {self.why_off}."
        return f"Added '{self.came_as}'{called}.{off}"


def add(packs: Sequence[PackFiles], oldest_first: Sequence[str] = ()) -> list[Added]:
    """Add a pack and, after it, those whose tables it uses. `oldest_first` says which of them wins a name."""
    with changing() as change:
        own = installed.packs()
        found = twins(packs, own)
        if len(found) == len(packs):
            return [Added(pack.name, found[pack.name].name, found[pack.name].record.is_on, False) for pack in packs]
        has_the_others = all(pack.name in found and found[pack.name].record.is_on for pack in packs[1:])
        new = packs[:1] if has_the_others else packs
        renames = {pack.name: Renamed.of(pack, found[pack.name].name) for pack in packs[len(new) :]} | new_names(new)
        why_off = next(filter(None, (_why_off(pack, own) for pack in new)), "")
        noted = installed.noted_records()
        for pack in new:
            uses = [renames[other].name for other in packs_used_by(pack, packs, oldest_first)]
            noted[renames[pack.name].name] = installed.newcomer(noted, not why_off, uses)
        installed.require_room({path: data for pack in new for path, data in pack.files.items()})
        installed.save_records(change, noted)  # first, so that a kill cannot leave a copy switched on
        for pack in reversed(new):
            put(change, pack_with_new_ids(pack, renames), renames[pack.name].name)
    return [Added(pack.name, renames[pack.name].name, not why_off, True, why_off) for pack in new]


def _why_off(pack: PackFiles, own: Mapping[str, Pack]) -> str:
    """What it would change for the user's other packs and characters, beyond adding new rows."""
    if other := doubled(pack, own):
        return f"it adds rows that '{other}' has added already"
    library = Library()
    for head, body in pack.entries():
        base = library.names.get(head["extends"]) if head["extends"] and head["extends"] not in pack.names else None
        if base and base.head["kind"]:
            in_use = {slug(row[0]) for part in base.parts for row in part.body["rows"]}
            named = [*(row[0] for row in body["rows"]), *(row[0] for row in body["remove"])]
            if name := next((name for name in named if slug(name) in in_use), ""):
                return f"it changes the {base.head['kind']} '{clip(name)}' for all your characters and encounters"
    return ""


def new_names(packs: Sequence[PackFiles]) -> dict[str, Renamed]:
    """A name for each that is not taken."""
    taken = {is_a_folder: installed.taken_names(is_a_folder) for is_a_folder in (True, False)}
    renames = {pack.name: Renamed.of(pack, pack.name) for pack in packs}
    in_use = taken[True] | set(renames)
    for pack in packs:
        if pack.name in taken[pack.is_a_folder]:
            in_use.add(name := installed.free_name(pack.name, in_use))
            renames[pack.name] = renames[pack.name]._replace(name=name)
    return renames


def ids_to_follow(pack: PackFiles, now_called: str, is_on: bool, own: Mapping[str, Pack]) -> Renamed:
    """Which ids for a pack go to its new name. If it is only a copy, just those that the user's version cannot answer."""
    renamed = Renamed.of(pack, now_called)
    if is_on or pack.name not in own:
        return renamed
    return renamed.only(pack.names - own[pack.name].names)


def packs_used_by(pack: PackFiles, others: Sequence[PackFiles], oldest_first: Sequence[str]) -> list[str]:
    """Those of the packs that came with it whose tables it names without saying in which pack they are."""
    wanted = {name for head, body in pack.entries() for name in names_used(head, body)} - pack.names
    wanted |= {name.removeprefix(KNOWN) for name in wanted} - pack.names
    found = [other.name for other in others if other.names & wanted]
    return [name for name in dict.fromkeys([*oldest_first, *found]) if name in found]


def twins(packs: Sequence[PackFiles], own: Mapping[str, Pack], renames: Renames | None = None) -> dict[str, Pack]:
    """The user's pack that has all of each of these, under whatever name, if there is one."""
    found: dict[str, Pack] = {}
    known = dict(renames or {})
    coming = {pack.name for pack in packs}
    while True:  # a pack may prove to be a twin once the new names of those that it uses are known
        before = len(found)
        others = [other for other in own.values() if other.name not in coming]
        for pack in packs:
            for other in [own[pack.name], *others] if pack.name in own else others:
                if pack.name not in found and _is_twin(pack, other, known):
                    found[pack.name] = other
                    known.setdefault(pack.name, ids_to_follow(pack, other.name, other.record.is_on, own))
        if len(found) == before:
            return found


def _is_twin(pack: PackFiles, other: Pack, renames: Renames) -> bool:
    if not pack.names <= other.names or (other.name != pack.name and pack.names != other.names):
        return False
    itself, theirs = {pack.name: Renamed.of(pack, other.name)}, other.read()
    return any(pack_with_new_ids(pack, tried).is_within(theirs) for tried in (itself, {**renames, **itself}))


def doubled(pack: PackFiles, own: Mapping[str, Pack]) -> str:
    """The name of a pack that is switched on, and has already added one of the rows that this adds to a table or a game."""
    added = _added_rows(pack.sources)
    if not added:
        return ""
    with_all_rows([source for other in own.values() for source in other.sources])
    switched_on = (other for other in own.values() if other.record.is_on)
    return next((other.name for other in switched_on if added & _added_rows(other.sources)), "")


def _added_rows(sources: Sequence[Source]) -> set[tuple[str, str]]:
    adding = ((head, body) for head, body in entries_of(sources) if head["extends"] or head["kind"])
    return {
        (head["extends"].rpartition("/")[2] or head["kind"], row[0]) for head, body in adding for row in body["rows"]
    }


def other_version(pack: PackFiles, own: Mapping[str, Pack]) -> str:
    """The name of the user's pack of which this is another version, if any. They have one name, or most of their tables."""
    if pack.name in own:
        return pack.name
    for other in own.values():
        if 2 * len(pack.names & other.names) > max(len(pack.names), len(other.names)):
            return other.name
    return doubled(pack, own)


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


def put_loose(change: Change, name: str, data: bytes, taken: set[str]) -> tuple[str, bool]:
    """Write a file that is no pack, numbered if another has its name. Gives its path, and False if it was there already."""
    packs, (top, slash, rest) = disk.home("packs"), name.partition("/")
    if slash:
        tops = (top if number == 1 else f"{top}-{number}" for number in count(1))
        top = next(top for top in tops if _can_hold(os.path.join(packs, top, rest)))
    stem, suffix = os.path.splitext(os.path.join(packs, top + slash + rest))
    has_a_packs_name = finder.is_yaml(name) and not slash
    for number in count(1):
        path = stem + suffix if number == 1 else f"{stem}-{number}{suffix}"
        if os.path.isfile(path) and os.path.getsize(path) == len(data) and Path(path).read_bytes() == data:
            return path, False
        if not os.path.lexists(path) and not (has_a_packs_name and finder.homebrew_name(path) in taken):
            break
    change.write(path, data)
    return path, True


def _can_hold(path: str) -> bool:
    """Whether a file can be written there: no file is in the way of its folders, and no link leads elsewhere."""
    packs = Path(disk.home("packs"))
    folders = [folder for folder in Path(path).parents if packs in folder.parents]
    return not any(folder.is_file() or folder.is_symlink() for folder in folders)
