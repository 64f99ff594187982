"""The latest results, from the commands and the page alike, for keeping or changing afterwards.

Each is a small file in the cache that is never rewritten, so a roll pays only for its own.
"""

from __future__ import annotations

import json
import os
from binascii import crc32
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rollbook import disk
from rollbook.errors import RollbookError, refusal, worded
from rollbook.language.english import counted
from rollbook.rolling.records import Part, Piece, Recipe, Record
from rollbook.rolling.roller import Result
from rollbook.rolling.tracing import MOST_TRACED, Rolled

MOST_REMEMBERED = 100
_FORMAT = 6
_read: dict[str, Recent | None] = {}  # by path


class Recent(NamedTuple):
    """One result. It has no records if it was the last of a roll that was too long to have any."""

    key: str
    what: str
    records: Sequence[Record]
    packs: Sequence[str] = ()  # those that were given for it
    page: Mapping[str, Any] | None = None  # what else the page shows with it, if it was rolled there
    notebook: str | None = None  # the one that was named for it
    before: Sequence[tuple[str, Sequence[Record]]] = ()  # each change to it, with what that replaced; the latest last


def new_key() -> str:
    return os.urandom(8).hex()


def remember(*results: Recent) -> None:
    """A roll is still good if this fails, as it does where Rollbook's folder cannot be written to."""
    folder, names = disk.home("cache", "rolls"), _file_names()
    number = int(names[-1].partition("-")[0]) if names else 0
    with suppress(OSError):
        for number, result in enumerate(results, number + 1):  # noqa: B020
            names.append(_write(number, result))
        for name in names[:-MOST_REMEMBERED]:
            os.remove(os.path.join(folder, name))


def remember_records(*records: Record) -> None:
    """Each is a result that nothing can roll again, such as a game's prompt."""
    if records:
        remember(*(Recent(new_key(), record.title, [record]) for record in records))


def revise(result: Recent) -> None:
    """Remember a changed result as the latest, in place of the one that has its key."""
    remember(result)
    if len([each for each in all_recent() if each.key == result.key]) > 1:
        for path in sorted(path for path, each in list(_read.items()) if each and each.key == result.key)[:-1]:
            with suppress(OSError):
                os.remove(path)


def remembering(what: str, results: Iterable[Result], packs: Sequence[str], notebook: str | None) -> Iterator[Result]:
    """The same results. The last of them are remembered once they have all been given."""
    latest: deque[Recent] = deque(maxlen=MOST_REMEMBERED)
    given = [os.path.abspath(pack) for pack in packs]
    try:
        for result in results:
            if isinstance(result, Rolled):
                latest.append(Recent(result.key or new_key(), what, result.records, given, notebook=notebook))
            yield result
    finally:
        remember(*latest)


def too_many(what: str, results: Iterator[Result]) -> Iterator[Result]:
    """The same results, which cannot be kept. That is remembered, so that an earlier one is not taken for the last."""
    remember(Recent(new_key(), what, ()))
    return results


def change_sources(changed: Callable[[str], str]) -> None:
    """Say anew what each was rolled from. One that differs keeps its place, in a new file."""

    def renamed(records: Sequence[Record]) -> list[Record]:
        return [record._replace(source=changed(record.source)) for record in records]

    folder = disk.home("cache", "rolls")
    for name in _file_names():
        if result := _from_file(os.path.join(folder, name)):
            records = renamed(result.records)
            if records != result.records:
                before = [(said, renamed(earlier)) for said, earlier in result.before]
                result = result._replace(what=changed(result.what), records=records, before=before)
                with suppress(OSError):
                    _write(int(name.partition("-")[0]), result)
                    os.remove(os.path.join(folder, name))


def _write(number: int, result: Recent) -> str:
    """Gives the name of its file."""
    name, text = f"{number:012}-{new_key()}", json.dumps(result).encode()
    disk.replace(disk.home("cache", "rolls", name), b"%d %d\n%s" % (_FORMAT, crc32(text), text), durable=False)
    return name


def _file_names() -> list[str]:
    try:
        return sorted(name for name in os.listdir(disk.home("cache", "rolls")) if name.partition("-")[0].isdecimal())
    except OSError:
        return []


def all_recent() -> Iterator[Recent]:
    """The latest first."""
    folder = disk.home("cache", "rolls")
    paths = [os.path.join(folder, name) for name in reversed(_file_names())]
    for gone in _read.keys() - set(paths):
        _read.pop(gone, None)
    for path in paths:
        if path not in _read:
            _read[path] = _from_file(path)
        if result := _read.get(path):
            yield result


def with_key(key: str) -> Recent | None:
    return next((result for result in all_recent() if result.key == key), None)


def last(number: int = 1) -> Recent:
    """The last result, or the second last, and so on."""
    found = 0
    for found, result in enumerate(all_recent(), 1):
        if not result.records:
            hint = worded(
                command="Roll fewer at a time, with the same --seed if you want the first of them again.",
                page="Roll fewer at a time.",
            )
            raise refusal(f"A roll of over {MOST_TRACED:,} results is too long to keep from.", hint)
        if found == number:
            return result
    if not found:
        raise refusal("Nothing has been rolled yet.", worded(command="Try: rollbook roll traveler", page=""))
    raise refusal(f"Rollbook remembers only the last {counted(found, 'result')}.", "Give a smaller number.")


def _from_file(path: str) -> Recent | None:
    with suppress(RollbookError):
        stamp, _, text = disk.read_bytes(path).partition(b"\n")
        if stamp == b"%d %d" % (_FORMAT, crc32(text)):
            result = Recent(*json.loads(text))
            before = [(change, _records(stored)) for change, stored in result.before]
            return result._replace(records=_records(result.records), before=before)
    return None


def _records(stored: Sequence[Record]) -> list[Record]:
    return [_record(Record(*each)) for each in stored]


def _record(stored: Record) -> Record:
    """A record whose tuples JSON has made into lists, as it was."""
    parts = []
    for part in (Part(*listed) for listed in stored.parts):
        items = tuple(tuple(Piece(*piece) for piece in item) for item in part.items)
        parts.append(part._replace(items=items, tape=tuple(part.tape)))
    if stored.chart:
        from rollbook.maps.chart import from_json

        stored = stored._replace(chart=from_json(stored.chart))
    return stored._replace(parts=tuple(parts), recipe=Recipe(*stored.recipe))
