"""What the user's packs folder holds, and switching its packs off and on."""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from rollbook import disk
from rollbook.errors import Problem, RollbookError, clip, did_you_mean, refusal, warn, worded
from rollbook.language.english import listed
from rollbook.library import finder, records
from rollbook.library.library import Library
from rollbook.library.records import Record
from rollbook.library.source import Source
from rollbook.pictures.kinds import is_picture
from rollbook.user_files.change import Change, changing, holds_a_file
from rollbook.user_files.pack_files import PackFiles, entries_of, is_loaded, names_used, paths_under

# What a backup can hold. Nothing is let in that would take the folder past it.
MAX_MEGABYTES = 200
MAX_FILES = 10_000
_LONGEST_STEM = 60


@dataclass
class Pack:
    """One of the user's packs."""

    name: str
    entries: list[str]  # its file or folder; several, if they were given one name by hand
    sources: list[Source]
    record: Record

    @cached_property
    def names(self) -> set[str]:
        return {name for source in self.sources for name in source.index["names"]}

    @property
    def title(self) -> str:
        return next(filter(None, (source.index["credits"].get("title") for source in self.sources)), "")

    def read(self) -> PackFiles:
        paths = [path for entry in self.entries for path in paths_under(entry)]
        return PackFiles({name_of(path): Path(path).read_bytes() for path in paths})


def name_of(path: str) -> str:
    """A path from the packs folder."""
    return Path(path).relative_to(disk.home("packs")).as_posix()


def sources() -> list[Source]:
    """Every file of the user's that is loaded, or would be if its pack were on."""
    return [source for source in finder.sources((), {}) if source.tier == finder.USER]


def packs() -> dict[str, Pack]:
    """By name, oldest first. A character is no pack, and nor is a folder of them."""
    by_entry: dict[str, list[Source]] = {}
    for source in sources():
        by_entry.setdefault(disk.home("packs", name_of(source.path).partition("/")[0]), []).append(source)
    found: dict[str, Pack] = {}
    for entry, files in by_entry.items():
        if any(not source.index["top_key"] for source in files):
            pack = found.setdefault(files[0].pack, Pack(files[0].pack, [], [], files[0].record))
            pack.entries.append(entry)
            pack.sources += files
    return found


def find(typed: str) -> Pack:
    known = packs()
    name = finder.as_homebrew(finder.name_of_entry(typed, is_folder=not finder.is_yaml(typed)))
    if name not in known:
        otherwise = worded(command="'rollbook packs' lists yours.", page="It may have been renamed. Reload the page.")
        raise refusal(f"You have no pack called '{clip(typed)}'.", did_you_mean(name, known, otherwise))
    return known[name]


def taken_names(for_a_folder: bool) -> set[str]:
    """The names that a new pack cannot have. One of a single file may share its name with a folder of characters."""
    entries = filter(holds_a_file, finder.installed_packs())
    in_the_way = [entry for entry in entries if for_a_folder or not os.path.isdir(entry)]
    return {*packs(), *map(finder.homebrew_name, (*in_the_way, *finder.guests))}


def free_name(wanted: str, taken: set[str]) -> str:
    """The name, numbered if it is taken."""
    numbered = (f"{wanted[:_LONGEST_STEM]}-{number}" for number in count(2))
    return wanted if wanted not in taken else next(name for name in numbered if name not in taken)


def noted_records() -> dict[str, Record]:
    """A record for each pack. Those that were put there by hand arrive now, together."""
    stored, names = records.read(), packs()
    noted = {name: record for name, record in stored.items() if name in names}
    together = next_number(noted)
    for name in names:
        if name not in noted:
            noted[name] = Record(together, next_number(noted))
    return noted


def next_number(noted: Mapping[str, Record]) -> int:
    """From the clock, so that no deleted pack and no pack in a backup has it either."""
    return max([time.time_ns() // 1000, *(record.number + 1 for record in noted.values())])


def newcomer(noted: Mapping[str, Record], is_on: bool = True, uses: Sequence[str] = ()) -> Record:
    """The record of a pack that arrives after all of these."""
    number = next_number(noted)
    return Record(number, number, is_on, uses)


def lasting_number(path: str) -> int:
    """That of the pack which a file is in: it outlasts a rename, and no later pack has it. A character has 0."""
    name = finder.homebrew_name(disk.home("packs", name_of(path).partition("/")[0]))
    if name in packs() and name not in records.read():
        with suppress(RollbookError), changing() as change:  # a folder that cannot be written can still be read
            save_records(change, noted_records())
    return records.read()[name].number if name in records.read() else 0


def save_records(change: Change, noted: Mapping[str, Record]) -> None:
    change.write(disk.home(records.FILE_NAME), records.as_bytes(noted))


def switch(name: str, is_on: bool) -> str:
    """A pack that is off stays in the folder and in backups, but nothing rolls it. Gives its name."""
    with changing() as change:
        pack, noted = find(name), noted_records()
        if not is_on:
            warn_of_those_that_use(pack)
        save_records(change, noted | {pack.name: noted[pack.name]._replace(is_on=is_on)})
    return pack.name


def warn_of_those_that_use(pack: Pack) -> None:
    """For a pack that is about to go: which others draw from it."""
    library, users = Library(), set()
    for source in library.sources:
        if source.tier == finder.USER and source.pack != pack.name:
            for head, body in entries_of([source]):
                targets = (library.names.get(name, source.pack) for name in names_used(head, body))
                if any(target and target.source.pack == pack.name for target in targets):
                    users.add(f"'{source.pack}'")
    if users:
        message = f"Tables of '{pack.name}' were used by {listed(sorted(users))}."
        warn(Problem("", 0, 0, message, "Without them, those roll otherwise or not at all."))


def all_paths() -> list[str]:
    """Every file in the packs folder that is not hidden."""
    folder = disk.home("packs")
    names = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    return [path for name in names if not name.startswith(".") for path in paths_under(os.path.join(folder, name))]


def is_used(path: str) -> bool:
    """Whether Rollbook itself reads this file. Others, such as a licence or a PDF, are only kept."""
    return (finder.is_yaml(path) or is_picture(path)) and os.path.getsize(path) <= disk.MAX_FILE_BYTES


def require_room(files: Mapping[str, bytes]) -> None:
    """Refuse a file that could not be opened, and any that would leave too much for a backup."""
    for name in filter(is_loaded, files):
        disk.within_limit(files[name], name)
    require_room_for([len(data) for data in files.values()])


def require_room_for(new_sizes: Sequence[int]) -> None:
    if not new_sizes:
        return
    sizes = [*new_sizes, *map(os.path.getsize, filter(is_used, all_paths()))]
    if sum(sizes) > MAX_MEGABYTES * 1024 * 1024 or len(sizes) > MAX_FILES:
        message = f"That would take your files over the limit of {MAX_MEGABYTES} MB, or {MAX_FILES:,} files."
        raise refusal(message, "A backup can hold no more. Nothing was changed.")
