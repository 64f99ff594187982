"""Saving one file of the user's: a new one, an edit, or one that takes another's place."""

import os
from hashlib import sha256
from pathlib import Path

from rollbook import disk
from rollbook.errors import refusal, worded
from rollbook.library import finder
from rollbook.user_files import adding, deleted, installed
from rollbook.user_files.change import Change, changing
from rollbook.user_files.pack_files import PackFiles
from rollbook.yaml_io.write import copy_schemas_beside


def version_of(data: bytes) -> str:
    return sha256(data).hexdigest()


def save_at(path: str, text: str, replace: bool) -> bool:
    """Write a YAML file wherever the user said. True if it replaced something, which is now among the deleted files."""
    has_replaced = False
    data = disk.within_limit(text.encode(errors="replace"), path)
    folder = os.path.realpath(os.path.dirname(os.path.abspath(path)))
    packs = os.path.realpath(disk.home("packs"))
    if not Path(folder).is_relative_to(packs):
        disk.save(path, data, overwrite=replace)
    else:
        name = Path(folder, os.path.basename(path)).relative_to(packs).as_posix()
        with changing() as change:
            installed.require_room({name: data})
            if "/" in name:
                has_replaced = _save_in_a_folder(change, name, data, replace)
            else:
                has_replaced = _save_at_the_top(change, PackFiles({name: data}), replace)
    copy_schemas_beside(path)
    return has_replaced


def _save_in_a_folder(change: Change, name: str, data: bytes, replace: bool) -> bool:
    path, folder = disk.home("packs", name), disk.home("packs", name.partition("/")[0])
    if not replace:
        disk.require_new(path)
    file = PackFiles({name: data})
    pack = installed.packs().get(file.name)
    if file.has_tables and pack and folder not in pack.entries:
        raise refusal(f"You already have a pack called '{file.name}'.", "Choose another folder.", pack.entries[0])
    if file.has_tables and not pack:
        _note_arrival(change, file.name)
    is_replacing = os.path.isfile(path) and Path(path).read_bytes() != data
    if is_replacing:
        deleted.keep_a_copy(change, path)
    change.write(path, data)
    return is_replacing


def _save_at_the_top(change: Change, file: PackFiles, replace: bool) -> bool:
    ((name, data),) = file.files.items()
    path = disk.home("packs", name)
    if file.name not in installed.taken_names(for_a_folder=False):
        _note_arrival(change, file.name)
        change.write(path, data)
        return False
    pack = installed.packs().get(file.name)
    if os.path.isfile(path) and Path(path).read_bytes() == data:
        return False
    is_like_for_like = pack is not None if file.has_tables else os.path.isfile(path) and not pack
    if not is_like_for_like:
        holder = (
            "one of this site's packs"
            if file.name in map(finder.homebrew_name, finder.guests)
            else "another kind of file"
        )
        raise refusal(f"The name '{file.name}' is taken by {holder}.", "Give this one another name.")
    if not replace:
        hint = worded(
            command="Give this one another name with -o, or add --force to replace it.",
            page="Give this one another name, or tick 'Replace a pack of the same name'.",
        )
        raise refusal(f"You already have a {'pack' if pack else 'file'} called '{file.name}'.", hint)
    noted = installed.noted_records()
    if pack and pack.entries != [path]:
        deleted.discard_pack(change, pack)
    elif os.path.islink(path):
        raise refusal(f"'{name}' is a link to a file elsewhere.", "Give this one another name.")
    else:
        deleted.keep_a_copy(change, path)
    if pack:
        installed.save_records(change, noted | {file.name: noted[file.name]._replace(is_on=True)})
    change.write(path, data)
    return True


def _note_arrival(change: Change, name: str) -> None:
    noted = installed.noted_records()
    installed.save_records(change, noted | {name: installed.newcomer(noted)})


def save_new(title: str, text: str, folder: str = "") -> str:
    """Save under an unused name. Saving the same thing twice gives the same file, so a double tap makes no copy."""
    name, data = f"{disk.file_stem(title)}.yaml", text.encode(errors="replace")
    with changing() as change:
        installed.require_room({name: data})
        noted = installed.noted_records()
        taken = installed.taken_names(for_a_folder=False)
        path, is_new = adding.put_loose(change, f"{folder}/{name}" if folder else name, data, taken)
        if is_new and not folder:
            installed.save_records(change, noted | {finder.homebrew_name(path): installed.newcomer(noted)})
    copy_schemas_beside(path)
    return path


def save_edit(path: str, data: bytes, version: str, anyway: bool = False) -> bool:
    """`version` is that of the file when it was opened. True if another change was saved over, and so was put aside."""
    with changing() as change:
        now = disk.read_bytes(path)
        was_changed = now != data and version_of(now) != version
        if was_changed and not anyway:
            hint = (
                "Your text is still here. Under 'Not saved yet' you can save over the other change, or go back to it."
            )
            raise refusal("This file was changed elsewhere since you opened it, so it was not saved.", hint)
        if was_changed:
            deleted.keep_a_copy(change, path)
        if len(data) > len(now):
            installed.require_room({installed.name_of(path): data})
        change.write(path, data)
    return was_changed


def save_picture(beside: str, name: str, data: bytes) -> str:
    """Gives its file name, which is numbered if another picture has it."""
    with changing() as change:
        installed.require_room({name: data})
        path = disk.unused(os.path.join(os.path.dirname(beside), name))
        change.write(path, data)
    return os.path.basename(path)
