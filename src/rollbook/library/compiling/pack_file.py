"""One pack file into plain data, with every problem that can be seen without looking at other files."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from rollbook.dice.faces import Faces
from rollbook.dice.notation import reads_as_dice
from rollbook.dice.sums import parse_sum
from rollbook.errors import RollbookError, clip, did_you_mean
from rollbook.language import english
from rollbook.language.marks import unmarked
from rollbook.language.tag_words import holds_keyword, slug
from rollbook.library.compiled import Body, Context, Credits, EntryType, Head, Index, empty_index
from rollbook.library.compiling import documents
from rollbook.library.compiling.design import stored_design
from rollbook.library.compiling.inputs import stored_input
from rollbook.library.compiling.plain_text import plain_text
from rollbook.library.compiling.row_tags import RowTagReader
from rollbook.library.compiling.rows import RowReader
from rollbook.library.compiling.scan import Scan
from rollbook.yaml_io import schema
from rollbook.yaml_io.nodes import Place, YamlFile, YamlList, YamlMap, YamlText, text_at
from rollbook.yaml_io.reader import read_data

_MOST_INFLECTED = 2000
_LONGEST_INFLECTED = 200
_NAME = re.compile(r"\w[\w-]*")


class Compiled(NamedTuple):
    file_index: Index
    heads: list[Head]
    bodies: list[Body]


def compile_file(data: bytes, context: Context, document_name: str = "") -> Compiled:
    """With a `document_name`, the file is Markdown."""
    file = documents.as_pack(data, document_name) if document_name else read_data(data, "")
    index = empty_index()
    index["context"] = context
    index["top_key"] = top_key(file)
    if index["top_key"]:
        return Compiled(index, [], [])
    if any(not line.isascii() or "\\" in line for line in file.lines):
        _remove_marks(file.root, set())
    return _Compiler(file, index).run()


def _remove_marks(value: object, seen: set[int]) -> None:
    """Take our own marks out of the texts in a list or mapping. An alias makes one stand in many places."""
    if not isinstance(value, YamlList | YamlMap) or id(value) in seen:
        return
    seen.add(id(value))
    container: Any = value
    for key, item in list(value.items() if isinstance(value, YamlMap) else enumerate(value)):
        if not isinstance(item, YamlText):
            _remove_marks(item, seen)
        elif unmarked(item) != item:
            container[key] = text_at(unmarked(item), item.at, item.style)


def top_key(file: YamlFile) -> str:
    """The key that a game's own file starts with, such as `character`. Empty for a pack."""
    keys = [schema.key_of(key) for key in file.root] if isinstance(file.root, YamlMap) else []
    if "tables" in keys or "generators" in keys or "documents" in keys:
        return ""
    return next((key for key in keys if key in schema.top_keys()), "")


class _Compiler:
    def __init__(self, file: YamlFile, index: Index) -> None:
        self.file = file
        self.index = index
        self.entries: list[tuple[Head, Body]] = []
        self.typed_rows: dict[str, object] = {}  # by table. RowReader checks them, since it knows their columns
        self.row_tags = RowTagReader(file)
        self.literal_names = frozenset(index["context"]["literal_names"])
        self.phrases: set[str] = set()

    def run(self) -> Compiled:
        root = self._checked_outline()
        self.index["credits"] = _credits(root)
        self.index["design"] = stored_design(self.file, root)
        self.index["markdown"] = root.get("markdown") is True
        for name, at, typed in _named_mappings(root, "inputs"):
            self._check_name(name, at)
            self.index["inputs"][slug(name)] = stored_input(self.file, name, at, typed)
        for name, at, table in _named_mappings(root, "tables"):
            self._add_table(name, at, table)
        for name, at, generator in _named_mappings(root, "generators"):
            self._add_generator(name, at, generator)
        for name, at, document in _named_mappings(root, "documents"):
            self._add_document(name, at, document)
        self.entries.sort(key=lambda entry: tuple(entry[0]["at"]))
        heads, bodies = [head for head, _ in self.entries], [body for _, body in self.entries]
        for number, head in enumerate(heads):
            self.index["names"].append(head["name"])
            if head["extends"]:
                self.index["extensions"].append(number)
            elif head["kind"]:
                self.index["kinds"].setdefault(head["kind"], []).append(number)
        self.index["inflections"] = _inflections({head["name"]: body for head, body in self.entries})
        self.index["phrases"] = sorted(self.phrases)
        columns = (slug(column) for head in heads for column in head["columns"])
        remembered = (name for body in bodies for name in body["tag_index"]["binds"])
        self.index["keyword_names"] = sorted(set(filter(holds_keyword, (*self.index["inputs"], *columns, *remembered))))
        self._share_out_problems(root)
        return Compiled(self.index, heads, bodies)

    def _checked_outline(self) -> YamlMap:
        """The file without its rows, checked against the pack schema."""
        if self.file.root is None:
            return YamlMap((1, 1))
        root = schema.conform(self.file, self._without_rows(self.file.root), schema.load("pack"))
        schema.validate(self.file, root, schema.load("pack"))
        return root if isinstance(root, YamlMap) else YamlMap((1, 1))

    def _without_rows(self, root: object) -> object:
        if not isinstance(root, YamlMap):
            return root
        key = next((key for key in root if schema.key_of(key) == "tables"), "")
        tables = root.get(key)
        if not isinstance(tables, YamlMap):
            return root
        root = copy(root)
        outlines = root[key] = YamlMap(tables.at)
        for name, table in tables.items():
            outline = YamlMap(tables.places[name][0], getattr(table, "flow", False))
            outlines.put(name, outline, tables.places[name])
            if not isinstance(table, YamlMap):
                self.typed_rows[name] = table
                continue
            for part, value in table.items():
                if schema.key_of(part) == "rows" and name not in self.typed_rows:
                    self.typed_rows[name] = value
                else:
                    outline.put(part, value, table.places[part])
        return root

    def _share_out_problems(self, root: YamlMap) -> None:
        """Give each problem to the table that it is in, so that it stops only the rolls that reach that table."""
        starts = [tuple(head["at"]) for head, _ in self.entries]
        section_lines = sorted(key_place[0] for key_place, _ in root.places.values())
        for problem in self.file.problems:
            nearest = bisect_right(starts, (problem.line, problem.column)) - 1
            section = bisect_right(section_lines, problem.line)
            if nearest >= 0 and section == bisect_right(section_lines, starts[nearest][0]):
                self.entries[nearest][1]["problems"].append(problem[1:])
            else:
                self.index["problems"].append(problem[1:])

    def _check_name(self, name: str, at: Place) -> None:
        if reads_as_dice(name):
            self.file.report(at, f"'{clip(name)}' reads as dice, so it cannot be a name.", "Add a word to it.")
        elif not _NAME.fullmatch(slug(name)):
            hint = "Use letters, digits and hyphens. The full wording can go in 'title:'."
            self.file.report(at, f"'{clip(name)}' cannot be a name.", hint)

    def _read_markdown(self, typed: YamlMap, body: Body) -> None:
        """Turn the asterisks of an entry's texts into marks, if it or its pack asks for that."""
        if typed.get("markdown", self.index["markdown"] or self.index["context"]["markdown"]) is not True:
            return
        from rollbook.library.compiling.markdown import with_marks

        for position, (text, line, column, extras) in enumerate(body["rows"]):
            if "plural" in extras:
                extras["plural"] = with_marks(extras["plural"])
            if "fields" in extras:
                extras["fields"] = {
                    name: with_marks(value) if isinstance(value, str) else value
                    for name, value in extras["fields"].items()
                }
            body["rows"][position] = (with_marks(text), line, column, extras)

    def _new_entry(self, type_: EntryType, name: str, at: Place, typed: YamlMap, scan: Scan) -> tuple[Head, Body]:
        self._check_name(name, at)
        title = _text(typed, "title") or english.label(name)
        helper = typed.get("helper") is True
        head = Head(
            name=slug(name), type=type_, title=title, at=at, extends="", kind="", columns=[], size=0, helper=helper
        )
        body = Body(
            description=_text(typed, "description"),
            problems=[],
            rows=[],
            tag_index=scan.found,
            die="",
            repeats=None,
            hidden=[],
            secret=[],
            look="",
            source="",
            pictures=[],
            remove=[],
            places={},
            incomplete=False,
        )
        self.entries.append((head, body))
        return head, body

    def _add_table(self, name: str, at: Place, table: YamlMap) -> None:
        scan = Scan(self.file, self.literal_names, self.phrases)
        head, body = self._new_entry("table", name, at, table, scan)
        kind = _text(table, "kind")
        columns: list[str] = [*_texts(table, "columns")]
        if base := self.index["context"]["base_shapes"].get(slug(name)):
            kind, columns = base["kind"] or kind, [*base["columns"], *columns]
        table_tags = self.row_tags.read(_texts(table, "tags"))
        reader = RowReader(self.file, scan, self.row_tags, kind, columns, table_tags)
        body["rows"] = reader.read(self.typed_rows.get(name), has_die="die" in table)
        self._read_markdown(table, body)
        body["die"] = self._die(table, scan)
        body["repeats"] = table["repeats"] if isinstance(table.get("repeats"), bool) else None
        body["pictures"], body["hidden"] = reader.pictures, self._hidden(table, reader.columns)
        body["remove"] = [(str(text), *text.at) for text in _texts(table, "remove")]
        body["places"] = {key: table.places[key][1] for key in ("die", "extends") if key in table}
        body["incomplete"] = reader.rows_seen != len(body["rows"])
        head["extends"] = slug(_text(table, "extends"))
        head["kind"], head["columns"], head["size"] = reader.kind, reader.columns, len(body["rows"])
        if head["extends"]:
            return
        has_unknown_key = bool(set(table) - set(schema.load("table")["properties"]))  # which may be a misspelt `rows`
        if not reader.rows_seen and not has_unknown_key:
            hint = "Add rows, each on a line starting '- '."
            self.file.report(table.at, f"The table '{name}' has no rows.", hint)
        if "remove" in table:
            self.file.report(table.places["remove"][0], "'remove' needs 'extends'.", "Name the table to change.")

    def _hidden(self, table: YamlMap, columns: Sequence[str]) -> list[str]:
        by_key = {schema.key_of(name): name for name in columns}
        for name in _texts(table, "hidden"):
            if schema.key_of(name) not in by_key:
                self.file.report(
                    name.at,
                    f"There is no column '{clip(name)}' to hide.",
                    did_you_mean(name, columns, "Add it to 'columns:'."),
                )
        return [by_key[key] for name in _texts(table, "hidden") if (key := schema.key_of(name)) in by_key]

    def _secret(self, generator: YamlMap, fields: Sequence[str]) -> list[str]:
        for name in _texts(generator, "secret"):
            if slug(name) not in map(slug, fields):
                hint = did_you_mean(name, fields, "Add it to 'fields:'.")
                self.file.report(name.at, f"There is no field '{clip(name)}' to keep secret.", hint)
            elif slug(name) == "name":
                hint = "A whole thing stays hidden until you reveal it. For a true name, add another field."
                self.file.report(name.at, "A thing's name cannot be secret.", hint)
        return [slug(name) for name in _texts(generator, "secret")]

    def _add_document(self, name: str, at: Place, document: YamlMap) -> None:
        from rollbook.library.compiling.markdown import with_marks_by_line

        scan = Scan(self.file, self.literal_names, self.phrases)
        head, body = self._new_entry("document", name, at, document, scan)
        texts = (document.get("title"), document.get("body"))
        title, text = (found if isinstance(found, YamlText) else text_at("", at) for found in texts)
        if "<" in title:
            head["title"] = english.label(name)
        body["look"], body["source"] = _text(document, "look"), slug(_text(document, "from"))
        if body["source"]:
            body["places"]["from"] = document.places["from"][1]
            scan.found["uses"][body["source"]] = [body["places"]["from"]]
        scan.row([text, title])
        documents.check_body(self.file, text, body)
        marked = with_marks_by_line(text[: documents.MAX_CHARACTERS])
        rows = ((title or head["title"], title.at), (marked, text.at), (plain_text(marked), text.at))
        body["rows"] = [(str(words), max(1, line), column, {}) for words, (line, column) in rows]

    def _die(self, table: YamlMap, scan: Scan) -> str | None:
        """The die as it is written everywhere; empty if there is none, and None if it is wrong."""
        if not (die := _text(table, "die").strip()):
            return ""
        try:
            dice = parse_sum(f"d{die}" if die.isdigit() else die)
            scan.row([])
            scan.sum(dice, table.places["die"][1])
            return dice.text if dice.names else Faces(dice).dice.text
        except RollbookError as error:
            self.file.report(table.places["die"][1], error.problems[0].message, error.problems[0].hint)
            return None

    def _add_generator(self, name: str, at: Place, generator: YamlMap) -> None:
        scan = Scan(self.file, self.literal_names, self.phrases)
        head, body = self._new_entry("generator", name, at, generator, scan)
        fields = generator["fields"] if isinstance(generator.get("fields"), YamlMap) else YamlMap(at)
        seen: dict[str, YamlText] = {}
        for field, text in fields.items():
            field_at = fields.places[field][0]
            if slug(field) in seen:
                self.file.report(field_at, f"'{field}' is a duplicate key.", "Rename one.")
            elif isinstance(text, YamlText):
                if fields.flow and not text and not text.style:
                    hint = "Inside { }, a comma ends the text. Put single quotes around a text that holds one."
                    self.file.warn(field_at, f"YAML reads '{clip(field)}' as a field of its own.", hint)
                seen[slug(field)] = text
                scan.bind(slug(field), scan.text(text))
                head["columns"].append(str(field))
                body["rows"].append((str(text), *text.at, {}))
        head["size"] = len(head["columns"])
        body["secret"] = self._secret(generator, head["columns"])
        if isinstance(generator.get("map"), YamlMap):
            from rollbook.library.compiling.maps import stored_map

            if stored := stored_map(generator["map"], seen, scan):
                body["map"] = stored
        text = generator.get("text")
        if "brief" in generator and (text is not None or not seen):
            hint = "With 'brief:', it lists its fields when it is rolled by itself. With 'text:', it says only that."
            message = "A generator with 'brief:' has 'fields:', and no 'text:'."
            self.file.report(generator.places["brief"][0], message, hint)
        elif "brief" in generator:
            text, body["is_brief"] = generator["brief"], True
        if isinstance(text, YamlText):
            scan.text(text)
            body["rows"].append((str(text), *text.at, {}))
        elif not generator.get("fields") and not set(generator) - {"title", "description", "fields", "markdown"}:
            self.file.report(generator.at, "This generator has nothing to roll.", "Give it 'fields:' or 'text:'.")
        self._read_markdown(generator, body)


def _named_mappings(root: YamlMap, section: str) -> list[tuple[str, Place, YamlMap]]:
    """The name, place and keys of each table or generator. What is no mapping has been reported, and counts as empty."""
    entries = root.get(section)
    if not isinstance(entries, YamlMap):
        return []
    return [
        (name, entries.places[name][0], value if isinstance(value, YamlMap) else YamlMap(entries.places[name][0]))
        for name, value in entries.items()
    ]


def _credits(root: YamlMap) -> Credits:
    credits: Credits = {}
    if title := _text(root, "title"):
        credits["title"] = title
    if description := _text(root, "description"):
        credits["description"] = description
    if authors := _texts(root, "authors"):
        credits["authors"] = [str(author) for author in authors]
    if licence := _text(root, "licence"):
        credits["licence"] = licence
    if look := _text(root, "look"):
        credits["look"] = look
    return credits


def _inflections(bodies: Mapping[str, Body]) -> dict[str, str]:
    """The inflections that this file's tags ask of its own rows. Any others are worked out when rolled."""
    words: dict[str, str] = {}
    for form in english.INFLECTIONS:
        asked = (name for body in bodies.values() for name in body["tag_index"]["inflects"].get(form, ()))
        names = list(dict.fromkeys(asked))
        seen, phrases = set(names), list[str]()
        for name in names:  # which grows, to take in the tables that these rows use
            if body := bodies.get(name):
                texts = (text for text, *_ in body["rows"] if len(text) < _LONGEST_INFLECTED)
                phrases += [re.sub(r"<[^<>]*>", "", text).strip() for text in texts]
                used = {path.partition(".")[0] for path in body["tag_index"]["uses"]} - seen
                names += sorted(used)
                seen |= used
        words |= english.work_out(form, phrases[:_MOST_INFLECTED])
    return words


def _text(mapping: YamlMap, key: str) -> str:
    return str(mapping[key]) if isinstance(mapping.get(key), str) else ""


def _texts(mapping: YamlMap, key: str) -> Sequence[YamlText]:
    return (
        [item for item in mapping[key] if isinstance(item, YamlText)] if isinstance(mapping.get(key), YamlList) else []
    )
