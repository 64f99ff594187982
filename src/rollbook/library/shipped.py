"""The built-in packs' files, with a cached list of the names in each. A command opens only the files that it needs.

So a roll costs the same however much content ships, but for one look at each file's size and time.
"""

from __future__ import annotations

import json
import os
from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from rollbook import disk
from rollbook.library.source import Source, compiler_stamp, digest

if TYPE_CHECKING:
    from rollbook.library.compiled import Body, Head, Index

_opened: dict[bytes, tuple[list[bytes], Index, list[Head], dict[int, Body]]] = {}  # by a file's version


class ShippedSource(Source):
    """Nobody edits one behind Rollbook's back, so its size and time can stand for its bytes."""

    words: Collection[str] = ()

    def _version(self) -> bytes:
        status = os.stat(self.path)
        return b"%s %d %d\n" % (os.fsencode(self.path), status.st_size, status.st_mtime_ns)

    def _open_cache(self) -> bool:
        """The page makes a library for each request, and lists every table. So what it has read, it keeps."""
        if self.version in _opened:
            self._lines, self._index, self._heads, self._bodies = _opened[self.version]
            return True
        return super()._open_cache()

    def _open(self, compiled: bytes) -> None:
        super()._open(compiled)
        self._heads = json.loads(self._lines[1])
        _opened[self.version] = (self._lines, self.index, self._heads, self._bodies)

    def may_mention(self, name: str) -> bool:
        return name in self.words

    def may_have(self, what: Literal["credits", "design", "offers"]) -> bool:
        return what in self.words


def with_their_words(sources: list[ShippedSource]) -> list[ShippedSource]:
    path = disk.home("cache", "shipped")
    stamp = digest(compiler_stamp() + b"".join(source.version for source in sources))
    words: list[list[str]] = []
    with suppress(OSError), open(path, "rb") as file:
        first_line, stored = file.readline(), file.read()
        if first_line == stamp + digest(stored) + b"\n":
            words = json.loads(stored)
    if not words:
        words = [sorted(_words_of(source)) for source in sources]
        stored = json.dumps(words).encode()
        with suppress(OSError):  # a cache that cannot be written only costs time
            disk.replace(path, stamp + digest(stored) + b"\n" + stored, durable=False)
    for source, its_own in zip(sources, words, strict=True):
        source.words = frozenset(its_own)
    return sources


def _words_of(source: Source) -> set[str]:
    """All that `may_mention` is asked: the file's names, kinds and row tags, and some keys if it has them."""
    index = source.index
    keys = {
        "kind": index["kinds"],
        "extends": index["extensions"],
        "inputs": index["inputs"],
        "markdown": index["markdown"],
        "credits": index["credits"],
        "design": index["design"],
        "offers": not all(source.head(number)["helper"] for number in range(len(index["names"]))),
    }
    rows = (row for number in range(len(index["names"])) for row in source.body(number)["rows"])
    return {
        *index["names"],
        *index["kinds"],
        *index["keyword_names"],
        *(key for key, is_there in keys.items() if is_there),
        *(tag for _, _, _, extras in rows for tag in extras.get("tags", ())),
    }
