"""A table's rows, however they were written, into their stored form."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rollbook.dice.faces import Span, read_span
from rollbook.errors import clip, did_you_mean
from rollbook.library.compiled import RowExtras, StoredRow
from rollbook.library.compiling.documents import checked_icon
from rollbook.library.compiling.row_tags import RowTagReader
from rollbook.library.compiling.scan import Scan
from rollbook.yaml_io import schema
from rollbook.yaml_io.nodes import Place, YamlFile, YamlList, YamlMap, YamlText, plain, text_at

NUMBERED = re.compile(r"(\d+(?: ?[-–—] ?\d+|\+)?)([.:)]?)\s+(?=\S)")
_FEWEST_BARE_NUMBERS = 3  # "1 goose" and "2 hens" may well be counts


class _TypedRow(NamedTuple):
    value: object
    at: Place
    span: Span | None = None


class RowReader:
    """Reads the rows of one table, checking each against the table's kind and columns."""

    def __init__(
        self,
        file: YamlFile,
        scan: Scan,
        row_tags: RowTagReader,
        kind: str,
        columns: Sequence[str],
        table_tags: list[str],
    ) -> None:
        self.file = file
        self.scan = scan
        self.row_tags = row_tags
        self.table_tags = table_tags
        self.rows_seen = 0
        self.pictures: list[tuple[str, int, int]] = []
        self.kind = kind if kind in schema.load("table")["properties"]["kind"]["enum"] else ""
        self._unknown_kind = kind != self.kind
        self.schema = self._schema_with(columns[: schema.load("common")["$defs"]["words"]["maxItems"]])
        properties = self.schema["properties"]
        self._own_columns = {schema.key_of(name) for name in columns}
        order = {schema.key_of(name): position for position, name in enumerate(columns)}
        self.columns = [name for name in properties if not self._is_row_key(name)]
        self.columns.sort(key=lambda name: order.get(schema.key_of(name), -1) if not self.kind else 0)
        self._defaults = {name: column["default"] for name, column in properties.items() if "default" in column}
        self._text_is_enough = set(self.schema["required"]) == {"text"}
        self._valid_shapes: set[object] = set()

    def _is_row_key(self, name: str) -> bool:
        """Whether a key is one that any row may have. The newer of those give way to a column of the same name."""
        known = schema.load("row")["properties"].get(name)
        return known is not None and not (known.get("x-may-be-column") and name in self._own_columns)

    def _schema_with(self, columns: Sequence[str]) -> schema.Schema:
        row_schema = schema.load(self.kind or "row")
        properties = dict(row_schema["properties"])
        taken = {schema.key_of(name) for name in properties}
        for name in columns:
            key = schema.key_of(name)
            reserved = schema.load("row")["properties"].get(key)
            if reserved and reserved.get("x-may-be-column"):
                properties[key] = {"$ref": "common.json#/$defs/text"}
            elif reserved and key != "text" and isinstance(name, YamlText):
                message = f"'{name}' is a key of every row, so it cannot be a column."
                self.file.report(name.at, message, "Rename it.")
            elif key not in taken:
                taken.add(key)
                properties[str(name)] = {"$ref": "common.json#/$defs/text"}
        return schema.inlined({**row_schema, "properties": properties})

    def read(self, rows: object, has_die: bool) -> list[StoredRow]:
        typed = list(self._typed_rows(rows, has_die))
        self.rows_seen += len(typed)
        if not isinstance(rows, YamlMap) and typed and not typed[0].span:
            self._warn_of_ranges(typed, has_die)
        return [stored for row in typed if (stored := self._stored(row))]

    def _typed_rows(self, rows: object, has_die: bool) -> Iterator[_TypedRow]:
        if isinstance(rows, YamlList):
            for row, at in zip(rows, rows.places, strict=True):
                if row != "" or row.style:  # a bare dash is an empty line; '' is a row that says nothing
                    yield _TypedRow(row, at)
        elif isinstance(rows, YamlMap):
            yield from self._ranged_rows(rows)
        elif isinstance(rows, YamlText) and rows.style == "|":
            yield from self._lines(rows, has_die)
        elif isinstance(rows, YamlText) and rows:
            self.rows_seen += 1
            hint = "Start each row with '- ' on a line of its own, or write 'rows: |' and one row a line below it."
            if re.match(r"[\d-]+:\S", rows):
                hint = "Put a space after each colon, as in '2-4: Hail'."
            self.file.report(rows.at, "YAML would read these rows as a single text.", hint)

    def _ranged_rows(self, rows: YamlMap) -> Iterator[_TypedRow]:
        for key, row in rows.items():
            at = rows.places[key][0]
            span = read_span(re.sub(r" \(\d+\)$", "", key))  # an import numbers rows that have the very same faces
            if span and span[0] <= span[1]:
                if row == "" and not row.style:
                    hint = "Type its text, or '' if it says nothing."
                    self.file.report(at, f"The row for '{key}' is empty.", hint)
                yield _TypedRow(row, at, span)
                continue
            self.rows_seen += 1
            if span:
                self.file.report(at, f"The range '{key}' runs backwards.", "Put the lower face first.")
            else:
                hint = "A range looks like 3, 2-4 or 16+. Rows without a die each start with '- '."
                self.file.report(at, f"'{clip(key)}' is not a range of faces.", hint)

    def _lines(self, block: YamlText, has_die: bool) -> Iterator[_TypedRow]:
        first_line = block.at[0] + 1
        lines = [(number, line.strip()) for number, line in enumerate(block.split("\n"), first_line) if line.strip()]
        numbered = has_die and all(NUMBERED.match(line) for _, line in lines)
        for number, line in lines:
            lead = NUMBERED.match(line) if numbered else None
            text = line[lead.end() :] if lead else line
            at = (number, len(self.file.line(number).rstrip()) - len(text) + 1)
            yield _TypedRow(text_at(text, at, "|"), at, read_span(lead[1]) if lead else None)

    def _warn_of_ranges(self, rows: Sequence[_TypedRow], has_die: bool) -> None:
        """Warn if the rows of a plain list start with what look like die numbers, which would only be words."""
        texts = [row.value for row in rows if isinstance(row.value, YamlText) and row.value.style in ("", "|")]
        leads = [
            (text, lead, span) for text in texts if (lead := NUMBERED.match(text)) and (span := read_span(lead[1]))
        ]
        if len(leads) < 2 or len(leads) <= len(rows) / 2:
            return
        spans = [span for _, _, span in leads]
        following_on = sum(after[0] == before[1] + 1 for before, after in pairwise(spans))
        if (
            following_on < (len(spans) - 1) / 2
            or len({text[lead.end() :] for text, lead, _ in leads}) < len(leads) * 0.75
        ):
            return
        marked = any(lead[2] or span[0] != span[1] for _, lead, span in leads)
        if marked or has_die or (spans[0][0] == 1 and len(leads) >= _FEWEST_BARE_NUMBERS):
            first, lead, _ = leads[0]
            hint = f"For die numbers, give the table a 'die:', and under 'rows:' write '{lead[1]}: {clip(first[lead.end() :], 30)}' "
            hint += "with no dash. If they are part of the text, make a list with each row in single quotes."
            self.file.warn(first.at, "These numbers are read as part of the text, not as faces of a die.", hint)

    def _stored(self, typed: _TypedRow) -> StoredRow | None:
        value, at, span = typed
        extras: RowExtras = {}
        if span:
            extras["span"] = span
        if self.table_tags:
            extras["tags"] = self.table_tags
        if isinstance(value, YamlText) and self._text_is_enough:
            self.scan.row([value])
            if self._defaults:
                extras["fields"] = self._defaults
            return str(value), *at, extras
        if (row := self._as_mapping(value, at)) is None:
            return None
        if not self._valid(row):
            self.scan.row([text for text in row.values() if isinstance(text, YamlText)])
            return None
        self.scan.row([row[key] for key in ("text", "plural", *self.columns) if isinstance(row.get(key), YamlText)])
        if "when" in row and self._is_row_key("when"):
            if not self.scan.when(row["when"]):
                return None
            extras["when"] = str(row["when"])
        if row.get("picture") and self._is_row_key("picture"):
            extras["picture"] = str(row["picture"])
            line, column = row["picture"].at
            self.pictures.append((extras["picture"], line, column))
        if row.get("icon") and self._is_row_key("icon"):
            extras["icon"] = checked_icon(self.file, row["icon"], row["icon"].at)
        self._add_keys(row, extras)
        return str(row["text"]), *at, extras

    def _as_mapping(self, value: object, at: Place) -> YamlMap | None:
        if isinstance(value, YamlMap) and len(value) == 1 and read_span(next(iter(value))):
            hint = "Take the dash away, put the rows under 'rows:', and give the table a 'die:'."
            self.file.report(value.at, "A row with a range has no dash before it.", hint)
            return None
        if isinstance(value, YamlList) or (isinstance(value, YamlMap) and _is_prose(value)):
            self.file.report(value.at, *schema.reshaped(self.file, value))
            return None
        if isinstance(value, YamlText):
            text, value = value, YamlMap(at)
            value.put("text", text, (at, at))
        row: YamlMap = schema.conform(self.file, value, self.schema)
        return row

    def _add_keys(self, row: YamlMap, extras: RowExtras) -> None:
        if "weight" in row:
            extras["weight"] = row["weight"]
        if "plural" in row:
            extras["plural"] = str(row["plural"])
        if "article" in row:
            extras["article"] = str(row["article"])
        if "tags" in row:
            extras["tags"] = [*self.table_tags, *self.row_tags.read(row["tags"])]
        fields = {}
        for name in self.columns:
            if name in row and self.schema["properties"][name].get("x-row-tags"):
                fields[name] = self.row_tags.read(row[name])
            elif name in row or name in self._defaults:
                fields[name] = plain(row.get(name, self._defaults.get(name)))
        if fields:
            extras["fields"] = dict(fields)

    def _valid(self, row: YamlMap) -> bool:
        """Whether a row fits the schema. Rows that differ only in their free text are alike to it, so one of each is checked."""
        if self._unknown_kind:
            return False
        shape = tuple((key, None if self._is_free_text(key, value) else repr(value)) for key, value in row.items())
        if shape in self._valid_shapes or schema.validate(self.file, row, self.schema):
            self._valid_shapes.add(shape)
            return True
        return False

    def _is_free_text(self, key: str, value: object) -> bool:
        return isinstance(value, str) and "null" in self.schema["properties"].get(key, {}).get("type", ())


def _is_prose(row: YamlMap) -> bool:
    """Whether a mapping is a text with a colon, such as `- Warning: geese`. Its one key is not `text`, nor a slip for it."""
    return len(row) == 1 and not did_you_mean(next(iter(row)), ["text"])
