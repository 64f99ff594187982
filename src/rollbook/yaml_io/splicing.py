"""Setting, adding and removing one entry of a YAML text, so that every other character stays as it was typed."""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal, NamedTuple

import yaml

from rollbook.yaml_io import syntax, write

Path = tuple[str | int, ...]  # keys as they are typed, and positions in lists
Splice = tuple[int, int, str]  # where a stretch of a text starts and ends, and what takes its place
_UP_TO_A_DASH = re.compile(r"(?:\s+|#.*|[&!]\S*)*+")


class SharedValueError(Exception):
    """A change to a value with an anchor, which would change its aliases too."""


@dataclass
class Node:
    """A value, and the offsets in the text between which it stands. An alias is a scalar here."""

    kind: Literal["scalar", "list", "mapping"]
    start: int
    end: int
    is_flow: bool = False  # typed between brackets or braces
    has_anchor: bool = False
    quote: str = ""  # the mark around a scalar
    entries: list["Entry"] = field(default_factory=list)

    def position_of(self, step: str | int) -> int:
        return step if isinstance(step, int) else [entry.key for entry in self.entries].index(step)


class Entry(NamedTuple):
    """A key with its value, or an item of a list. It starts at the key or the dash, if it has one."""

    start: int
    key: str | None
    value: Node
    key_end: int = 0


def with_splices(text: str, splices: Sequence[Splice]) -> str:
    """The text with several stretches replaced at once. They must not overlap."""
    pieces, done = [], 0
    for start, end, new in sorted(splices):
        pieces += [text[done:start], new]
        done = end
    return "".join(pieces) + text[done:]


class Layout:
    """Where everything stands in a text. Each change gives a new text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        events = yaml.parse(text, syntax.LOADER)
        self.root = self._node(next(event for event in events if isinstance(event, yaml.CollectionStartEvent)), events)

    @cached_property
    def _tokens(self) -> list[Any]:
        return list(yaml.scan(self.text, syntax.LOADER))

    def _at(self, mark: Any) -> int:
        return int(min(len(self.text), self._line_starts[mark.line] + mark.column))

    def _node(self, event: Any, events: Iterator[Any]) -> Node:
        start, end = self._at(event.start_mark), self._at(event.end_mark)
        has_anchor = bool(event.anchor) and not isinstance(event, yaml.AliasEvent)
        if not isinstance(event, yaml.CollectionStartEvent):
            end = start + len(self.text[start:end].rstrip())  # a `|` text takes in the blank lines after it
            quote = self.text[start] if getattr(event, "style", "") in ("'", '"') else ""
            return Node("scalar", start, end, has_anchor=has_anchor, quote=quote)
        is_list = isinstance(event, yaml.SequenceStartEvent)
        node = Node("list" if is_list else "mapping", start, end, bool(event.flow_style), has_anchor)
        while not isinstance(event := next(events), yaml.CollectionEndEvent):
            first = self._node(event, events)
            if not is_list:
                value = self._node(next(events), events)
                node.entries.append(Entry(first.start, getattr(event, "value", ""), value, first.end))
            elif node.is_flow:
                node.entries.append(Entry(first.start, None, first))
            else:
                gap = _UP_TO_A_DASH.match(self.text, node.entries[-1].value.end if node.entries else start)
                node.entries.append(Entry(gap.end() if gap else first.start, None, first))
        node.end = self._at(event.end_mark) if node.is_flow else node.entries[-1].value.end
        return node

    def node_at(self, path: Path) -> Node:
        """A value that may be changed, or have its parts changed."""
        node = self.root
        for step in path:
            node = node.entries[node.position_of(step)].value
            if node.has_anchor:
                raise SharedValueError
        return node

    def replaced(self, path: Path, value: object) -> str:
        holder = self.node_at(path[:-1])
        entry = holder.entries[holder.position_of(path[-1])]
        old = entry.value
        if old.has_anchor:
            raise SharedValueError
        if isinstance(value, write.Block) and not holder.is_flow:
            return self._spliced(entry.start, old.end, self._written(holder, entry.key, value))
        was_filled_in_line = old.start < old.end if old.kind == "scalar" else old.is_flow and bool(old.entries)
        if was_filled_in_line and old.kind != "scalar":
            return self._spliced(old.start, old.end, _in_flow(None, value))
        if old.quote and isinstance(value, str | int) and str(value).isprintable():
            quoted = yaml.safe_dump(str(value), allow_unicode=True, default_style=old.quote, width=sys.maxsize)
            return self._spliced(old.start, old.end, quoted.rstrip("\n"))
        if was_filled_in_line and isinstance(value, str | int):
            return self._spliced(old.start, old.end, _in_flow(None, value) if holder.is_flow else _scalar(value))
        return self._spliced(entry.start, old.end, self._written(holder, entry.key, value))

    def inserted(self, path: Path, position: int, key: str | None, value: object) -> str:
        """With a new entry at that position of the mapping or list at `path`, which has some already."""
        return self.inserted_all(path, position, [(key, value)])

    def inserted_all(self, path: Path, position: int, entries: Sequence[tuple[str | None, object]]) -> str:
        holder = self.node_at(path)
        gap = ", " if holder.is_flow else "\n" + self._indent_of(holder)
        written = gap.join(self._written(holder, key, value) for key, value in entries)
        if position == 0:
            start = holder.entries[0].start
            return self._spliced(start, start, written + gap)
        end = holder.entries[position - 1].value.end
        if not holder.is_flow:
            end = self._line_end(end)
        return self._spliced(end, end, gap + written)

    def removed(self, path: Path) -> str:
        """Without an entry, which is not the only one of its mapping or list."""
        holder = self.node_at(path[:-1])
        position = holder.position_of(path[-1])
        start, end = holder.entries[position].start, holder.entries[position].value.end
        if not holder.is_flow and not self.text[self._line_start(start) : start].strip():
            return self._spliced(self._line_start(start), self._line_end(end) + 1, "")
        if position + 1 < len(holder.entries):
            return self._spliced(start, holder.entries[position + 1].start, "")
        return self._spliced(holder.entries[position - 1].value.end, end, "")

    def swapped(self, path: Path, first: int, second: int) -> str:
        """With two entries in each other's places. A comment at the end of an entry's line goes with it."""
        holder = self.node_at(path)
        stretches = [
            (entry.start, entry.value.end if holder.is_flow else self._line_end(entry.value.end))
            for entry in (holder.entries[first], holder.entries[second])
        ]
        one, other = (self.text[start:end] for start, end in stretches)
        return with_splices(self.text, [(*stretches[0], other), (*stretches[1], one)])

    def rekeyed(self, path: Path, keys: Sequence[str]) -> str:
        """With these keys, in order, for those of a mapping."""
        changed = [pair for pair in zip(self.node_at(path).entries, keys, strict=True) if pair[0].key != pair[1]]
        return with_splices(self.text, [(entry.start, entry.key_end, _as_key(key)) for entry, key in changed])

    def _written(self, holder: Node, key: str | None, value: object) -> str:
        if holder.is_flow:
            return _in_flow(key, value)
        if key is None:
            lines = [line.removeprefix("  ") for line in write.dump({"list": [value]}).splitlines()[1:]]
        else:
            lines = write.dump({key: value}).splitlines()
        indent = self._indent_of(holder)
        return "\n".join([lines[0], *(indent + line if line else "" for line in lines[1:])])

    def _spliced(self, start: int, end: int, new: str) -> str:
        """With `new` in place of a stretch of the text. Any comments in that stretch move to the lines above it."""
        if "#" not in self.text[start:end]:
            return self.text[:start] + new + self.text[end:]
        line_start = self._line_start(start)
        line = self.text[line_start : self._line_end(start)]
        indent = " " * (len(line) - len(line.lstrip(" ")))
        comments = "".join(f"{indent}{comment}\n" for at, comment in self._comments() if start <= at < end)
        return self.text[:line_start] + comments + self.text[line_start:start] + new + self.text[end:]

    def _comments(self) -> Iterator[tuple[int, str]]:
        """Each comment and its offset: a comment is what stands between tokens, or on the line of a `|` or `>`."""
        gap_start = 0
        for token in self._tokens:
            gap_end = self._at(token.start_mark)
            if isinstance(token, yaml.ScalarToken) and token.style in ("|", ">"):
                gap_end = self._line_end(gap_end)
            for match in re.finditer("#.*", self.text[gap_start:gap_end]):
                yield gap_start + match.start(), match[0]
            gap_start = max(gap_start, self._at(token.end_mark))

    def _indent_of(self, holder: Node) -> str:
        start = holder.entries[0].start
        return " " * (start - self._line_start(start))

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end


def _scalar(value: object) -> str:
    return write.dump({"key": value}).removeprefix("key: ").rstrip("\n")


def _as_key(key: str) -> str:
    return key if re.fullmatch(r"[0-9]+(-[0-9]+)?", key) else _in_flow(None, key)


def _in_flow(key: str | None, value: object) -> str:
    """An entry as it is written between brackets or braces."""
    return _scalar(write.OneLineList([value]) if key is None else write.OneLine({key: value}))[1:-1]
