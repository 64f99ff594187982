"""The user's packs, as the commands and the API list and add them."""

import os
from pathlib import Path
from typing import NamedTuple

from rollbook import disk
from rollbook.errors import Problem, refusal, warn, worded
from rollbook.language.english import counted
from rollbook.library import finder
from rollbook.services import links
from rollbook.user_files import adding, installed, private
from rollbook.user_files.adding import Added
from rollbook.user_files.pack_files import PackFiles, paths_under


class PackSummary(NamedTuple):
    name: str
    title: str
    on: bool
    path: str


def summaries() -> list[PackSummary]:
    """By name."""
    found = installed.packs().values()
    return sorted(PackSummary(pack.name, pack.title, pack.record.is_on, pack.entries[0]) for pack in found)


def add(what: str) -> list[Added]:
    """Keep the pack in a link, or a copy of a pack's file or folder."""
    if links.is_a_link(what):
        return links.keep(links.read(what))
    return adding.add([_read(os.path.abspath(what))])


def _without_notes(folder: str) -> list[str]:
    files = list(paths_under(folder))
    kept = private.without_notes(files, folder)
    if len(kept) < len(files):
        message = f"Left out {counted(len(files) - len(kept), 'file')} of a notebook."
        warn(Problem(folder, 0, 0, message, "A pack is for sharing, and a notebook is not."))
    return kept


def _read(path: str) -> PackFiles:
    from rollbook.library.library import Library
    from rollbook.library.shown_pictures import covers_of, shown_by

    private.require_no_notebook(path)
    library = Library([path], alone_with={})
    sources = library.sources_at([path])
    if not any(source.index["names"] and finder.is_yaml(source.path) for source in sources):
        raise refusal(
            "This is not a pack.",
            worded(
                command="For tables from another tool, use 'rollbook import'.",
                page="Bring in tables from another tool under Make.",
            ),
            path,
        )
    folder, entry = os.path.split(path)
    if os.path.isdir(path):
        paths = {Path(file).relative_to(folder).as_posix(): file for file in _without_notes(path)}
    else:
        shown = (name for listing in library.names.listings_in(sources[0]) for name in shown_by(library, listing))
        beside = {name: os.path.join(folder, name) for name in (*covers_of(sources[0]), *shown)}
        beside = {name: file for name, file in beside.items() if os.path.isfile(file) and disk.is_inside(file, folder)}
        inside = f"{finder.pack_name(path)}/" if beside else ""
        paths = {inside + entry.lstrip("._"): path} | {inside + name: file for name, file in beside.items()}
    installed.require_room_for(list(map(os.path.getsize, paths.values())))
    return PackFiles({name.lstrip("._"): Path(file).read_bytes() for name, file in paths.items()})
