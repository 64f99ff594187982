"""Changing the ids by which files refer to packs, such as <mine/hat>, when those packs get other names."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from rollbook.language.tag_words import KNOWN, slug
from rollbook.library import finder
from rollbook.library.library import Library
from rollbook.library.listing import makes_things
from rollbook.library.source import Source
from rollbook.user_files.pack_files import PackFiles
from rollbook.yaml_io.text import decode

_LONGEST_NAME = 300


class Renamed(NamedTuple):
    """A pack's new name, and what it has that an id can name."""

    name: str
    tables: set[str]
    rows: set[str]  # the typed ones, which characters and encounters name
    things: set[str]  # the generators that `known` can ask for

    @classmethod
    def of(cls, pack: PackFiles, name: str) -> "Renamed":
        typed = [body for head, body in pack.entries() if head["kind"] or head["extends"]]
        rows = {_letters(row[0]) for body in typed for row in body["rows"]} - {""}
        return cls(name, pack.names, rows, {head["name"] for head, _ in pack.entries() if makes_things(head)})

    def only(self, tables: set[str]) -> "Renamed":
        """For the ids of some of its tables, and of no row."""
        return Renamed(self.name, tables, set(), self.things & tables)


Renames = Mapping[str, Renamed]  # by the old name
_Edit = tuple[int, int, str]  # where a pack's name starts and ends in a text, and the new one


def pack_with_new_ids(pack: PackFiles, renames: Renames) -> PackFiles:
    changed = {source.path: data for source in pack.sources if (data := with_new_ids(source, renames)) != source.data}
    return PackFiles(pack.files | changed) if changed else pack


def with_new_ids(source: Source, renames: Renames) -> bytes:
    """A file in which no other word has changed. Prose that only looks like an id is left alone."""
    spoken_for = {f"{old}/{table}" for old, new in renames.items() for table in new.tables}
    renames = _with_short_names({old: new for old, new in renames.items() if old != new.name})
    renames = {old: new for old, new in renames.items() if source.may_mention(old)}
    if not renames or not (source.index["names"] or source.index["top_key"]):
        return source.data
    text = decode(source.data, source.path)
    edits: set[_Edit] = set()
    for old, new in renames.items():
        typed = r"[-\s]+".join(map(re.escape, old.split("-")))
        prefix = re.compile(rf"(?<![\w/-]){typed}(?=/)", re.IGNORECASE)
        if source.index["top_key"]:
            found = [match for match in prefix.finditer(text) if _names_a_row(text, match.end(), new)]
        else:
            found = [*_in_tags(source, text, prefix, old, new.tables), *_outside_tags(text, prefix, new)]
            known = re.compile(rf"(?<![\w/-])known[-\s]+(?P<pack>{typed})(?=/)", re.IGNORECASE)
            things = {thing for thing in new.things if f"{KNOWN}{old}/{thing}" not in spoken_for}
            after_known = _in_tags(source, text, known, KNOWN + old, things)
            edits |= {(*match.span("pack"), new.name) for match in after_known}
        edits |= {(match.start(), match.end(), new.name) for match in found}
    return _edited(text, edits, b"\r" in source.data) if edits else source.data


def _edited(text: str, edits: set[_Edit], has_returns: bool) -> bytes:
    pieces, done = [], 0
    for start, end, name in sorted(edits):
        if start >= done:
            pieces += [text[done:start], name]
            done = end
    text = "".join(pieces) + text[done:]
    return (text.replace("\n", "\r\n") if has_returns else text).encode()


def _in_tags(source: Source, text: str, prefix: re.Pattern[str], old: str, tables: set[str]) -> Iterator[re.Match[str]]:
    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    for number in range(len(source.index["names"])):
        for use, places in source.body(number)["tag_index"]["uses"].items():
            pack, _, table = use.partition(".")[0].partition("/")
            if pack != old or not any(table == name or name.startswith(f"{table}-") for name in tables):
                continue
            for line, column in places:
                start = line_starts[line - 1] + column - 1
                end = text.find(">", start)
                if text.startswith("<", start) and (match := prefix.search(text, start, end)):
                    yield match


def _outside_tags(text: str, prefix: re.Pattern[str], new: Renamed) -> Iterator[re.Match[str]]:
    """After `extends:`, a document's `from:`, and `::: table`."""
    for lead in re.finditer(r"""(?i)(?:\b(?:extends|from)["']? *:\s+(?:[>|][-+]?\s+)?["']?|::: *table +)""", text):
        if match := prefix.match(text, lead.end()):
            table = re.match(r"[\w -]*", text[match.end() + 1 : match.end() + _LONGEST_NAME])
            if table and slug(table[0]) in new.tables:
                yield match


def _names_a_row(text: str, slash: int, new: Renamed) -> bool:
    rest = _letters(text[slash : slash + _LONGEST_NAME].partition("\n")[0])
    return any(rest[:length] in new.rows for length in range(1, len(rest) + 1))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _with_short_names(renames: Renames) -> Renames:
    """`ripple/extra` is also an id of `my-ripple/extra`, so long as the built-in pack has no such table."""
    short = {}
    for built_in in finder.built_in_packs():
        if new := renames.get(finder.as_homebrew(built_in)):
            own = {name for name in new.tables if not _built_in().names.get(f"{built_in}/{name}")}
            short[built_in] = new.only(own)
    return {**renames, **short}


@cache
def _built_in() -> Library:
    return Library(alone_with={})
