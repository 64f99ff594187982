"""Deleted files. They wait outside the packs folder, each in a folder named for when it went, until they are brought back."""

import os
import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import RollbookError, clip, refusal, worded
from rollbook.library import finder, records
from rollbook.library.records import Record
from rollbook.user_files import adding, installed
from rollbook.user_files.change import Change, changing, holds_a_file
from rollbook.user_files.installed import Pack
from rollbook.user_files.pack_files import PackFiles, name_at, paths_under
from rollbook.user_files.references import Renamed, Renames, pack_with_new_ids

_MOMENT = "%Y-%m-%d %H.%M.%S.%f"
# Beside what was deleted, one of these has the record of the pack that it was all of, or was one file of.
_WHOLE, _PART = ".whole.json", ".part.json"


class Deleted(NamedTuple):
    id: str
    name: str  # its path from the packs folder
    when: str


class BroughtBack(NamedTuple):
    said: str
    paths: dict[str, str]  # where each file is now, by where it was before it went


def delete_pack(name: str) -> str:
    with changing() as change:
        pack = installed.find(name)
        installed.warn_of_those_that_use(pack)
        discard_pack(change, pack)
        installed.save_records(change, installed.noted_records())
    return pack.name


def delete_file(path: str) -> None:
    """One file. A pack's only file of tables takes the pack's pictures with it, but not the characters among them."""
    with changing() as change:
        pack = installed.packs().get(name_at(installed.name_of(path)))
        if pack and [source.path for source in pack.sources] == [path]:
            installed.warn_of_those_that_use(pack)
            discard_pack(change, pack)
        else:
            change.move(path, os.path.join(_folder_for(change, path, _PART), installed.name_of(path)))
        installed.save_records(change, installed.noted_records())


def discard_pack(change: Change, pack: Pack) -> None:
    folder = _folder_for(change, pack.entries[0], _WHOLE)
    for entry in pack.entries:
        change.move(entry, os.path.join(folder, os.path.basename(entry)))


def keep_a_copy(change: Change, path: str) -> None:
    """For a file that is about to be written over."""
    change.write(os.path.join(_folder_for(change, path, _PART), installed.name_of(path)), Path(path).read_bytes())


def _folder_for(change: Change, path: str, note: str) -> str:
    folder = disk.unused(disk.home("deleted", datetime.now().strftime(_MOMENT) + ".d"))
    noted = installed.noted_records()
    installed.save_records(change, noted)
    name = finder.homebrew_name(disk.home("packs", installed.name_of(path).partition("/")[0]))
    change.write(os.path.join(folder, note), records.as_bytes({name: noted[name]} if name in noted else {}))
    return folder


def listing() -> list[Deleted]:
    """The latest first."""
    found = []
    for folder in sorted(Path(disk.home("deleted")).glob("*/"), reverse=True):
        if paths := _paths_in(folder):
            name = paths[0].relative_to(folder).as_posix()
            found.append(Deleted(folder.name, name, folder.name[:16].replace(".", ":")))
    return found


def _entries_in(folder: Path) -> list[Path]:
    return [entry for entry in sorted(folder.glob("[!.]*")) if holds_a_file(str(entry))]


def _paths_in(folder: Path) -> list[Path]:
    """A whole pack's file or folder; otherwise the one file."""
    entries = _entries_in(folder)
    if (folder / _WHOLE).exists():
        return entries
    return [Path(path) for entry in entries for path in paths_under(str(entry))][:1]


def bring_back(which: str) -> BroughtBack:
    """By its id, or the latest of a name."""
    with changing() as change:
        entry = _find(which)
        folder = Path(disk.home("deleted", entry.id))
        paths = [Path(path) for each in _paths_in(folder) for path in paths_under(str(each))]
        if not paths:
            raise refusal(f"{entry.name} is a link to something that has gone.", "Nothing was changed.")
        pack = PackFiles({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})
        installed.require_room_for([len(data) for data in pack.files.values() if len(data) <= disk.MAX_FILE_BYTES])
        record = _record_in(folder)
        if not pack.has_tables:
            path, _ = adding.put_loose(change, entry.name, pack.files[entry.name], installed.taken_names(False))
            shutil.rmtree(folder)
            return BroughtBack(f"{installed.name_of(path)} is back.", {disk.home("packs", entry.name): path})
        said = _into_its_pack(change, pack, record, folder) or _as_a_pack(change, pack, record, folder)
    for note in (_WHOLE, _PART):
        (folder / note).unlink(missing_ok=True)
    if not holds_a_file(str(folder)):
        shutil.rmtree(folder, ignore_errors=True)
    was_at = {str(path): disk.home("packs", str(path.relative_to(folder))) for path in paths}
    return BroughtBack(said, {was_at[path]: change.now_at(path) for path in was_at})


def _find(which: str) -> Deleted:
    for entry in listing():
        if which in (entry.id, entry.name, os.path.splitext(entry.name)[0], name_at(entry.name)):
            return entry
    hint = worded(command="'rollbook packs undelete' lists them.", page="It may have been brought back already.")
    raise refusal(f"'{clip(which)}' is not among the deleted files.", hint)


def _record_in(folder: Path) -> Record | None:
    for path in (str(folder / _WHOLE), str(folder / _PART)):
        with suppress(RollbookError):
            return next(iter(records.parse(disk.read_bytes(path), path).values()), None)
    return None


def _into_its_pack(change: Change, files: PackFiles, record: Record | None, folder: Path) -> str:
    """Put files back in the folder that they came from. Nothing, if that pack has gone, or has their tables again."""
    for pack in installed.packs().values():
        is_the_same = pack.record.number == record.number if record else pack.name == files.name
        home = next(filter(os.path.isdir, pack.entries), "")
        entries = _entries_in(folder)
        is_one_folder = len(entries) == 1 and entries[0].is_dir() and not entries[0].is_symlink()
        if is_the_same and home and is_one_folder and not pack.names & files.names:
            old_ids = Renamed.of(pack.read(), pack.name)
            old_ids.tables.update(files.names)
            _write_new_ids(change, files, {files.name: old_ids}, folder)
            return f"{installed.name_of(_move_into(change, entries[0], home))} is back."
    return ""


def _as_a_pack(change: Change, pack: PackFiles, record: Record | None, folder: Path) -> str:
    """It is as it was if nothing has taken its place. Otherwise it is a copy, and is switched off."""
    own, noted = installed.packs(), installed.noted_records()
    lives_on = record is not None and any(other.number == record.number for other in noted.values())
    rejoins_its_folder = record is not None and not lives_on and (folder / _PART).exists()  # with its pictures
    name = installed.free_name(pack.name, installed.taken_names(pack.is_a_folder and not rejoins_its_folder))
    if record and not lives_on and name == pack.name:
        newer = {other.name: other for other in own.values() if other.record.arrived > record.arrived}
        noted[name] = record._replace(is_on=record.is_on and not adding.doubled(pack, newer))
    else:
        is_on = not lives_on and not adding.other_version(pack, own)
        noted[name] = installed.newcomer(noted, is_on, record.uses if record else ())
    installed.save_records(change, noted)
    _write_new_ids(change, pack, {pack.name: Renamed.of(pack, name)}, folder)
    for entry in _entries_in(folder):
        new_entry = name if entry.is_dir() else f"{name}.yaml"
        path = disk.home("packs", entry.name if name == pack.name else new_entry)
        if entry.is_dir() and holds_a_file(path):
            _move_into(change, entry, path)
        else:
            change.move(str(entry), path)
    called = "" if name == pack.name else f" as '{name}'"
    return f"'{pack.name}' is back{called}{'' if noted[name].is_on else ', switched off'}."


def _write_new_ids(change: Change, pack: PackFiles, renames: Renames, folder: Path) -> None:
    for path, data in pack_with_new_ids(pack, renames).files.items():
        change.write(str(folder / path), data)


def _move_into(change: Change, entry: Path, home: str) -> str:
    """Move all that a folder holds, hidden files too. Gives where the first file of tables went."""
    moved = []
    for path in sorted(path for path in entry.rglob("*") if path.is_symlink() or path.is_file()):
        moved.append(disk.unused(os.path.join(home, path.relative_to(entry))))
        change.move(str(path), moved[-1])
    return next(filter(finder.is_yaml, moved))
