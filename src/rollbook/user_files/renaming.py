"""Renaming a pack or a file, and all that refers to it."""

import os
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import refusal
from rollbook.library import finder
from rollbook.library.source import Source
from rollbook.rolling import recent
from rollbook.user_files import installed, note_sources, pins
from rollbook.user_files.change import changing
from rollbook.user_files.pack_files import with_all_rows
from rollbook.user_files.references import Renamed, with_new_ids
from rollbook.yaml_io import schema


class Moved(NamedTuple):
    name: str
    paths: dict[str, str]  # the new path of each file of tables, by its old one
    updated: list[str]  # the other files, and the notebooks, that referred to it

    def __str__(self) -> str:
        also = f" Its new name is also in {', '.join(self.updated)}." if self.updated else ""
        return f"It is now called '{self.name}'.{also}"


def rename_pack(old_name: str, typed: str) -> Moved:
    """Its pins, and its ids in the user's tags, extensions, characters and notes, follow it."""
    with changing() as change:
        pack, stem = installed.find(old_name), _stem(typed)
        name = finder.as_homebrew(stem)
        if name != pack.name and name in installed.taken_names(any(map(os.path.isdir, pack.entries))):
            raise refusal(f"You already have a pack or file called '{name}'.", "Choose another name.")
        renames, updated = {pack.name: Renamed.of(pack.read(), name)}, []
        own_paths = {source.path for source in pack.sources}
        for source in with_all_rows(installed.sources()):
            if (data := with_new_ids(source, renames)) != source.data:
                change.write(source.path, data)
                updated += [installed.name_of(source.path)] if source.path not in own_paths else []
        if name != pack.name:
            updated += [f"the notebook '{notebook}'" for notebook in note_sources.follow(change, pack.name, name)]
        if (pinned := pins.read()) is not None:
            pins.save(change, pinned._replace(chosen=pins.renamed(pinned.chosen, renames)))
        noted = {
            other: record._replace(uses=[name if used == pack.name else used for used in record.uses])
            for other, record in installed.noted_records().items()
        }
        installed.save_records(change, noted | {name: noted[pack.name]})  # under both names, in case of a kill
        for entry in pack.entries:
            new_entry = disk.home("packs", stem if os.path.isdir(entry) else f"{stem}.yaml")
            if new_entry != entry:
                change.move(entry, new_entry)
        installed.save_records(change, installed.noted_records())
    recent.change_sources(lambda source: note_sources.renamed(source, {pack.name: name}))
    return Moved(name, {source.path: change.now_at(source.path) for source in pack.sources}, updated)


def follow_id(old_id: str, new_id: str) -> None:
    """Have notes, pins and recent rolls follow a table or generator that has been given another name."""
    with changing() as change:
        note_sources.follow(change, old_id, new_id)
        if (pinned := pins.read()) and old_id in pinned.chosen:
            pins.save(change, pinned._replace(chosen=[new_id if pin == old_id else pin for pin in pinned.chosen]))
    recent.change_sources(lambda source: note_sources.renamed(source, {old_id: new_id}))


def rename_file(source: Source, typed: str) -> Moved:
    """A file, and the pack, character, encounter or the like that it is."""
    top_key, is_in_a_folder = source.index["top_key"], "/" in installed.name_of(source.path)
    if not top_key and not is_in_a_folder:
        return rename_pack(source.pack, typed)
    path = str(Path(source.path).with_name(f"{_stem(typed)}.yaml"))
    with changing() as change:
        if path != source.path:
            if not is_in_a_folder and finder.homebrew_name(path) in installed.taken_names(False) - {source.pack}:
                raise refusal(f"You already have a pack or file called '{_stem(typed)}'.", "Choose another name.")
            if os.path.lexists(path) and not os.path.samefile(path, source.path):
                raise refusal(f"You already have a file called '{installed.name_of(path)}'.", "Choose another name.")
            change.move(source.path, path)
        if top_key:
            _set_its_name(path, top_key, typed)
    return Moved(installed.name_of(path), {source.path: path}, [])


def _set_its_name(path: str, top_key: str, name: str) -> None:
    from rollbook.yaml_io.edit import set_values

    keys = schema.load(top_key)["properties"][top_key].get("properties", {})
    if key := next((key for key in ("name", "title") if key in keys), None):
        set_values(path, top_key, {key: name})


def _stem(typed: str) -> str:
    if not any(map(str.isalnum, typed)):
        raise refusal("A name needs a letter or a digit.")
    name = finder.name_of_entry(typed.strip(), is_folder=not finder.is_yaml(typed.strip()))
    return disk.file_stem(name.strip("_"))
