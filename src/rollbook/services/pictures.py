"""The pictures beside one of the user's files: listing, adding, replacing, removing and bringing back."""

import os
from collections import defaultdict
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import clip, refusal
from rollbook.language.english import label
from rollbook.library.library import Library
from rollbook.library.shown_pictures import covers_of, shown_by
from rollbook.pictures import pack_pictures
from rollbook.pictures.kinds import PICTURE_TYPES, is_picture
from rollbook.user_files import deleted, installed, saving
from rollbook.user_files.change import changing
from rollbook.user_files.pack_files import paths_under


class Use(NamedTuple):
    title: str  # of a table or document
    path: str  # of its file


class Picture(NamedTuple):
    name: str  # as the file would write it
    size: int
    uses: list[Use]


def _paths(beside: str) -> dict[str, str]:
    """By name. Packs of a single file all lie in one folder, and share its pictures."""
    folder = os.path.dirname(beside)
    of_packs = [entry + os.sep for pack in installed.packs().values() for entry in pack.entries]
    of_others = tuple(entry for entry in of_packs if not beside.startswith(entry))
    paths = [path for path in paths_under(folder) if is_picture(path) and not path.startswith(of_others)]
    return {Path(path).relative_to(folder).as_posix(): path for path in paths}


def listing(beside: str) -> list[Picture]:
    """This file's own first, then those that nothing uses, and then other files'."""
    paths = _paths(beside)
    uses = _uses() if paths else {}
    found = [Picture(name, os.path.getsize(path), uses.get(path, [])) for name, path in paths.items()]
    return sorted(found, key=lambda picture: (all(use.path != beside for use in picture.uses), bool(picture.uses)))


def _uses() -> dict[str, list[Use]]:
    """By a picture's path. A pack that is switched off still uses its pictures."""
    uses = defaultdict(list)
    usual = Library()
    switched_off = {source.path for source in usual.switched_off}
    for path in (source.path for source in installed.sources()):
        library = Library([path]) if path in switched_off else usual
        for source in (source for source in library.sources if source.path == path):
            for name, key in covers_of(source).items():
                uses[os.path.normpath(Path(path).parent / name)].append(Use(label(key), path))
            for entry in library.names.listings_in(source):
                for name in shown_by(library, entry):
                    uses[os.path.normpath(Path(path).parent / name)].append(Use(entry.head["title"], path))
    return uses


def path_of(beside: str, name: str) -> str:
    if not (path := _paths(beside).get(name)):
        raise refusal(f"There is no picture '{clip(name)}'.", "It may have been removed already.")
    return path


def add(beside: str, file_name: str, data: bytes) -> str:
    """Gives its name."""
    from rollbook.pictures.fitting import fitted

    given, kind = PurePosixPath(file_name.replace("\\", "/")), pack_pictures.media_type(data)
    suffixes = [suffix for suffix in (given.suffix.lower(), *PICTURE_TYPES) if PICTURE_TYPES.get(suffix) == kind]
    name = disk.file_stem(given.stem) + (suffixes[0] if suffixes else given.suffix.lower())
    return saving.save_picture(beside, name, fitted(name, data))


def replace(beside: str, name: str, data: bytes) -> None:
    """It keeps its name, so all that showed the old one shows the new. The old one goes among the deleted files."""
    from rollbook.pictures.fitting import fitted

    kind = pack_pictures.media_type(data)
    if kind and (kind == pack_pictures.SVG) != name.lower().endswith(".svg"):
        raise refusal("An SVG drawing and another kind of picture cannot replace each other.", "Add it as a new one.")
    data = fitted(name, data)
    with changing() as change:
        path = path_of(beside, name)
        if Path(path).read_bytes() != data:
            installed.require_room({name: data})
            deleted.keep_a_copy(change, path)
            change.write(path, data)


def remove(beside: str, name: str) -> None:
    deleted.delete_file(path_of(beside, name))


def removed(beside: str) -> list[deleted.Deleted]:
    """Those that were removed or replaced, the latest first."""
    folder = PurePosixPath(installed.name_of(beside)).parent
    pictures = [entry for entry in deleted.listing() if is_picture(entry.name)]
    if not folder.name:
        return [entry for entry in pictures if "/" not in entry.name]
    return [entry for entry in pictures if PurePosixPath(entry.name).is_relative_to(folder)]


def bring_back(beside: str, deleted_id: str) -> str:
    """Under its own name. A picture that has that name now changes places with it."""
    with changing():
        entry = next((entry for entry in removed(beside) if entry.id == deleted_id), None)
        if not entry:
            raise refusal("That picture is not among the deleted files.", "It may have been brought back already.")
        if os.path.isfile(path := disk.home("packs", entry.name)):
            deleted.delete_file(path)
        return deleted.bring_back(entry.id).said
