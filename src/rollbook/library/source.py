"""A pack file and its compiled form, cached under a hash of its bytes so that an edit always takes effect.

A cache file is a line with that hash and one of the rest, and then lines of JSON: the index, the heads, and each body.
Nothing is compiled or parsed until it is needed, so a pack that a command does not use costs it little.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from importlib.util import source_hash
from typing import TYPE_CHECKING, Literal

from rollbook import disk
from rollbook.errors import Problem, RollbookError, Severity, source_line
from rollbook.language import english
from rollbook.library.records import UNNOTED, Record

if TYPE_CHECKING:  # defining these types takes time, which a roll need not spend
    from rollbook.library.compiled import Body, Context, Head, Index, StoredPlace, StoredProblem

# A name is typed with any separators and letter case, and ß and ligatures fold to two letters.
_MAY_BE_TYPED_OTHERWISE = r"[^a-z0-9]|ss|st|f[fil]"
_MOST_SEARCHES = 30  # after these, compiling a file costs less than searching it again
_LINES_BEFORE_BODIES = 2


def digest(data: bytes) -> bytes:
    """The hash by which Python knows that a module has changed. Importing hashlib would slow a roll by a twentieth."""
    return source_hash(data).hex().encode()


@cache
def compiler_stamp() -> bytes:
    """Changes whenever Rollbook itself does, so that nothing compiled by another version is trusted."""
    package = os.path.dirname(os.path.dirname(__file__))
    folders = [os.path.join(package, name) for name in ("dice", "yaml_io", "library", "library/compiling", "language")]
    files = [file for folder in (*folders, disk.shipped("schemas")) for file in os.scandir(folder) if file.is_file()]
    return digest(repr(sorted((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files)).encode())


class Source:
    """One file of a pack. `unsaved` stands in for what is on disk, for text that is still being edited."""

    def __init__(self, path: str, pack: str, tier: int, unsaved: bytes | None = None, record: Record = UNNOTED) -> None:
        self.path = path
        self.pack = pack
        self.tier = tier
        self.record = record
        self._unsaved = unsaved
        self._index: Index | None = None
        self._lines: list[bytes] = []
        self._heads: list[Head] = []
        self._bodies: dict[int, Body] = {}
        self._searches = 0
        self.version = self._version()  # which takes the file as it is now, whatever happens to it later

    @cached_property
    def data(self) -> bytes:
        """Nothing if the file cannot be read. Its index then says why."""
        try:
            return disk.read_bytes(self.path) if self._unsaved is None else self._unsaved
        except RollbookError as error:
            from rollbook.library.compiled import empty_index

            self._index = empty_index()
            self._index["problems"] = [problem[1:] for problem in error.problems]
            return b""

    def _version(self) -> bytes:
        """Changes whenever the file does."""
        return self.data

    @property
    def cache_path(self) -> str:
        if self._unsaved is not None:
            return ""
        return disk.home("cache", digest(os.fsencode(os.path.abspath(self.path))).decode())

    @property
    def is_open(self) -> bool:
        """Whether anything has needed its compiled form."""
        return self._index is not None

    @property
    def is_markdown(self) -> bool:
        return self.path.lower().endswith((".md", ".markdown"))

    def may_mention(self, name: str) -> bool:
        """False only if the file cannot hold this name, which is found out without compiling it."""
        self._searches += 1
        is_ascii_alike = b"\0" not in self.data  # UTF-16 is not, and cannot be searched without decoding it
        if self.is_open or self.is_markdown or not is_ascii_alike or self._searches > _MOST_SEARCHES:
            return True
        return all(part.encode() in self._lower_case for part in re.split(_MAY_BE_TYPED_OTHERWISE, name))

    def may_have(self, what: Literal["credits", "design", "offers"]) -> bool:
        """False only if it is known, without opening it, to have no credits or design; or nothing that is not a helper."""
        return True

    @cached_property
    def _lower_case(self) -> bytes:
        return self.data.lower()

    @property
    def index(self) -> Index:
        if self._index is None and not self._open_cache():
            from rollbook.library.compiled import empty_index

            self._compile(empty_index()["context"])
        assert self._index is not None
        return self._index

    def head(self, number: int) -> Head:
        self._heads = self._heads or json.loads(self._lines[1])
        return self._heads[number]

    def body(self, number: int) -> Body:
        if number not in self._bodies:
            self._bodies[number] = json.loads(self._lines[_LINES_BEFORE_BODIES + number])
        return self._bodies[number]

    def require_context(self, context: Context) -> None:
        """Compile it again, unless it was compiled in this context."""
        if self.index["context"] != context and self._lines:
            self._compile(context)

    def _compile(self, context: Context) -> None:
        from rollbook.library.compiling.pack_file import compile_file

        index, heads, bodies = compile_file(self.data, context, self.pack if self.is_markdown else "")
        compiled = b"\n".join(json.dumps(part, separators=(",", ":")).encode() for part in (index, heads, *bodies))
        self._open(compiled)
        if self.cache_path:
            with suppress(OSError):  # a cache that cannot be written only costs time
                disk.replace(self.cache_path, self._stamp(compiled) + compiled, durable=False)

    def _open_cache(self) -> bool:
        with suppress(OSError), open(self.cache_path, "rb") as file:
            stamp, compiled = file.readline(), file.read()
            if stamp == self._stamp(compiled):
                self._open(compiled)
                return True
        return False

    def _stamp(self, compiled: bytes) -> bytes:
        return b"%s %s %s\n" % (compiler_stamp(), digest(self.version), digest(compiled))

    def _open(self, compiled: bytes) -> None:
        self._lines = compiled.split(b"\n")
        self._heads, self._bodies = [], {}
        self._index = json.loads(self._lines[0])
        english.learn(self.index["inflections"])

    @property
    def file_problems(self) -> list[Problem]:
        """Problems that belong to no table, and so may be hiding some."""
        return self.problems(self.index["problems"])

    def problems(self, stored: Iterable[StoredProblem]) -> list[Problem]:
        return [Problem(self.path, *parts) for parts in stored]

    def problem(self, at: StoredPlace, message: str, hint: str, severity: Severity = "error") -> Problem:
        line, column = at
        return Problem(self.path, line, column, message, hint, severity, source_line(self._text_lines, line, column))

    @cached_property
    def _text_lines(self) -> list[str]:
        from rollbook.yaml_io.text import decode

        return decode(self.data, self.path).split("\n")
