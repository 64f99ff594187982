"""A table's rows as its file has them: in a list, beside ranges, or one a line."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from rollbook.dice.faces import Span, read_span, write_span
from rollbook.library.compiling.rows import NUMBERED
from rollbook.services.making.entries import path_of
from rollbook.yaml_io.nodes import Place, YamlFile, YamlList, YamlMap, YamlText, plain
from rollbook.yaml_io.revision import Revision, only_as_text, safely_written, typed_key, value_of
from rollbook.yaml_io.splicing import Path
from rollbook.yaml_io.write import OneLine, quoted


class WrittenRow(NamedTuple):
    step: int | str  # its position in the list or block of lines, or its key
    value: Any
    at: Place
    span: Span | None = None

    @property
    def text(self) -> str:
        """A row that was typed with a colon and no quotes is given as it was meant."""
        if isinstance(self.value, dict) and value_of(self.value, "text") is None:
            return ", ".join(f"{key}: {value}" for key, value in self.value.items())
        return str(value_of(self.value, "text") if isinstance(self.value, dict) else self.value).rstrip("\n")


def rows_in(file: YamlFile, name: str) -> tuple[Path, list[WrittenRow]]:
    """Where a table's rows are, and each of them. Refused if they are in no form that a table can have."""
    section, key = path_of(file.root, "tables", name)
    table = rows = file.root[section][key]
    path: Path = (section, key)
    if isinstance(table, YamlMap):
        path, rows = (*path, typed_key(table, "rows")), value_of(table, "rows")
    if not rows:
        return path, []
    if isinstance(rows, YamlList):
        items = enumerate(zip(rows, rows.places, strict=True))
        return path, [WrittenRow(step, row, at) for step, (row, at) in items if row != "" or row.style]
    if isinstance(rows, YamlMap):
        spans = {key: read_span(re.sub(r" \(\d+\)$", "", key)) for key in rows}
        return path, [WrittenRow(str(key), row, rows.places[key][0], spans[key]) for key, row in rows.items()]
    if isinstance(rows, YamlText) and rows.style == "|":
        lines = [(step, line.strip()) for step, line in enumerate(rows.split("\n")) if line.strip()]
        is_numbered = value_of(table, "die") is not None and all(NUMBERED.match(line) for _, line in lines)
        found = []
        for step, line in lines:
            lead = NUMBERED.match(line) if is_numbered else None
            at = (rows.at[0] + 1 + step, 1)
            found.append(
                WrittenRow(step, line[lead.end() :], at, read_span(lead[1])) if lead else WrittenRow(step, line, at)
            )
        return path, found
    raise only_as_text()


class RowWriter:
    """Makes one change to a table's rows, in whichever form they have. `rows` are as they were before it."""

    def __init__(self, text: str, name: str) -> None:
        self.revision = Revision(text)
        self.path, self.rows = rows_in(self.revision.file, name)
        self.table_path = self.path[:2]
        self.table = self.revision.at(self.table_path)
        written = value_of(self.table, "rows") if isinstance(self.table, dict) else self.table
        self.is_lines = bool(self.rows) and isinstance(written, str)
        self.is_ranged = bool(self.rows) and (isinstance(written, dict) or self.rows[0].span is not None)
        if self.rows and isinstance(written, list) and self.revision.node(self.path).is_flow:
            self._quote_rows_with_commas()

    def _quote_rows_with_commas(self) -> None:
        """The reader makes one row of `1,000 gold` between brackets. In quotes it is one row to YAML too."""
        entries, text = self.revision.node(self.path).entries, self.revision.text
        if len(entries) == len(self.rows):
            return
        lines = self.revision.file.lines
        starts = [sum(len(line) + 1 for line in lines[: row.at[0] - 1]) + row.at[1] - 1 for row in self.rows]
        splices = []
        for row, start, following in zip(self.rows, starts, [*starts[1:], len(text)], strict=True):
            pieces = [entry for entry in entries if start <= entry.start < following]
            if len(pieces) > 1:
                splices.append((start, pieces[-1].value.end, quoted(row.text)))
        self.revision.splice(splices)

    def rewrite(self, values: Sequence[object], spans: Sequence[Span] = ()) -> None:
        """Write all the rows afresh, as a list or with `spans` as ranges, where their old form cannot say enough."""
        written = [_on_one_line(value) for value in values]
        keys = [low if low == high else write_span((low, high)) for low, high in spans]
        self.revision.put(self.path, dict(zip(keys, written, strict=True)) if spans else written)

    def fits_a_line(self, value: object) -> bool:
        return isinstance(value, str) and value.isprintable() and bool(value) and value == value.strip()

    def replace(self, position: int, value: object) -> None:
        row = self.rows[position]
        if not self.is_lines:
            self.revision.put((*self.path, row.step), _on_one_line(value))
        elif self.fits_a_line(value):
            lines = self._lines()
            lines[int(row.step)] = lines[int(row.step)].rstrip().removesuffix(row.text) + str(value)
            self._set_lines(lines)
        else:
            values = [value if other is row else other.value for other in self.rows]
            self.rewrite(values, [other.span for other in self.rows if other.span])

    def append(self, texts: Sequence[str], spans: Sequence[Span]) -> None:
        """`spans` are those of all the rows afterwards, if they have any."""
        if not self.rows or (spans and not self.is_ranged) or (self.is_lines and not all(map(self.fits_a_line, texts))):
            self.rewrite([*(row.value for row in self.rows), *texts], spans)
        elif self.is_lines:
            self._set_lines([*self._lines(), *(f"0 {text}" if spans else text for text in texts)], spans)
        else:
            keys = [f"new {number}" if spans else None for number in range(len(texts))]
            self.revision.insert(self.path, None, list(zip(keys, map(safely_written, texts), strict=True)))
            self.renumber(spans)

    def remove(self, position: int, spans: Sequence[Span]) -> None:
        step = self.rows[position].step
        if len(self.rows) == 1 or (spans and not self.is_ranged):
            self.rewrite([row.value for row in self.rows if row.step != step], spans)
        elif self.is_lines:
            self._set_lines([line for number, line in enumerate(self._lines()) if number != step], spans)
        else:
            self.revision.remove((*self.path, step))
            self.renumber(spans)

    def swap(self, first: int, second: int, spans: Sequence[Span]) -> None:
        if self.is_ranged and not self.is_lines:
            self.revision.swap(self.path, first, second)
            self.renumber(spans)
            return
        one, other = int(self.rows[first].step), int(self.rows[second].step)
        if self.is_lines:
            lines = self._lines()
            lines[one], lines[other] = lines[other], lines[one]
            self._set_lines(lines, spans if self.is_ranged else ())
        else:
            self.revision.swap(self.path, one, other)

    def renumber(self, spans: Sequence[Span]) -> None:
        """A range that is still the same keeps its spelling."""
        if not spans:
            return
        if not self.is_ranged:
            self.rewrite([row.value for row in self.rows], spans)
        elif self.is_lines:
            self._set_lines(self._lines(), spans)
        else:
            if len(set(spans)) < len(spans):
                raise only_as_text()
            spellings = {row.span: str(row.step) for row in self.rows}
            self.revision.rekey(self.path, [spellings.get(span) or write_span(span) for span in spans])

    def _lines(self) -> list[str]:
        return str(self.revision.at(self.path)).rstrip().split("\n")

    def _set_lines(self, lines: list[str], spans: Sequence[Span] = ()) -> None:
        revision, remaining = self.revision, iter(spans)
        lines = [_numbered(line, next(remaining)) if spans and line.strip() else line for line in lines]
        node = revision.node(self.path)
        start = revision.text.find("\n", node.start) + 1
        if not start or start > node.end:  # an alias
            raise only_as_text()
        end = node.end + len(revision.text[node.end :].partition("\n")[0])
        typed = dict(zip(self._lines(), revision.text[start:end].split("\n"), strict=False))
        words, line = next(pair for pair in typed.items() if pair[0].strip())
        indent = line[: len(line.rstrip()) - len(words.rstrip())]
        while not lines[-1].strip():
            lines.pop()
        written = [typed.get(line, indent + line) for line in lines]
        revision.splice([(start, end, "\n".join(written))])
        revision.at(self.path[:-1])[self.path[-1]] = "\n".join(line[len(indent) :] for line in written)


def _numbered(line: str, span: Span) -> str:
    lead = NUMBERED.match(line.strip())
    if not lead or read_span(lead[1]) == span:
        return line
    return write_span(span) + line.strip()[len(lead[1]) :]


def _on_one_line(value: object) -> object:
    if isinstance(value, dict):
        return OneLine({str(key): _on_one_line(item) for key, item in value.items()})
    return safely_written(str(value)) if isinstance(value, str) else plain(value)
