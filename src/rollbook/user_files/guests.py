"""Packs that can be rolled but are not the user's: a published site's own, and those of a link that is open."""

import json
import os
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from rollbook.library import finder, records
from rollbook.library.records import Record
from rollbook.user_files import adding, installed
from rollbook.user_files.change import changing
from rollbook.user_files.pack_files import PackFiles, paths_under
from rollbook.user_files.references import pack_with_new_ids

_RECORDS = ".guests.json"
_FIRST_PUBLISHED, _FIRST_LINKED = -1_000_000, records.NEWEST + 1


def uses_by_entry(packs: Sequence[PackFiles], oldest_first: Sequence[str]) -> dict[str, list[str]]:
    """By each pack's file or folder: the others in which its tags look first."""
    return {next(iter(pack.files)).partition("/")[0]: adding.packs_used_by(pack, packs, oldest_first) for pack in packs}


def published_files(packs: Sequence[PackFiles], oldest_first: Sequence[str]) -> dict[str, bytes]:
    """What a site carries: a folder that `host_published` can read."""
    files = {path: data for pack in packs for path, data in pack.files.items()}
    return files | {_RECORDS: json.dumps(uses_by_entry(packs, oldest_first)).encode()}


def published_records(folder: str, uses: Mapping[str, Sequence[str]]) -> dict[str, Record]:
    numbered = enumerate(uses, _FIRST_PUBLISHED)
    return {os.path.join(folder, entry): Record(number, number, uses=uses[entry]) for number, entry in numbered}


def host_published(folder: str) -> None:
    if os.path.exists(path := os.path.join(folder, _RECORDS)):
        finder.guests |= published_records(folder, json.loads(Path(path).read_bytes()))


def published() -> list[PackFiles]:
    return [_read(path) for path, record in finder.guests.items() if record.is_published]


def make_way() -> None:
    """Number any guest whose name one of the user's packs has, as when a site gains a pack. The two must not merge."""
    namesakes = set(map(finder.homebrew_name, finder.installed_packs())) & set(map(finder.homebrew_name, finder.guests))
    if not namesakes or namesakes.isdisjoint(installed.packs()):
        return
    hosted = dict(finder.guests)
    finder.guests.clear()
    _host([_read(path) for path in hosted], list(hosted.values()))


def host_linked(packs: Sequence[PackFiles], oldest_first: Sequence[str]) -> None:
    _host(
        packs,
        [
            Record(number, number, uses=adding.packs_used_by(pack, packs, oldest_first))
            for number, pack in enumerate(packs, _FIRST_LINKED)
        ],
    )


def linked_names() -> list[str]:
    """The names under which the open link's packs are rolled, its main one first."""
    return [finder.homebrew_name(path) for path, record in finder.guests.items() if not record.is_published]


def close_link() -> None:
    for path in [path for path, record in finder.guests.items() if not record.is_published]:
        del finder.guests[path]
        if os.path.isdir(path):
            shutil.rmtree(path)
        else:
            os.remove(path)


def _host(packs: Sequence[PackFiles], their_records: Sequence[Record]) -> None:
    renames, folder = adding.new_names(packs), tempfile.mkdtemp()
    with changing() as change:
        for pack, record in zip(packs, their_records, strict=True):
            path = adding.put(change, pack_with_new_ids(pack, renames), renames[pack.name].name, folder)
            finder.guests[path] = record._replace(uses=[renames[name].name for name in record.uses])


def _read(entry: str) -> PackFiles:
    paths = map(Path, paths_under(entry))
    return PackFiles({path.relative_to(Path(entry).parent).as_posix(): path.read_bytes() for path in paths})
