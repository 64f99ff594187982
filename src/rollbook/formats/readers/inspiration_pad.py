"""Inspiration Pad Pro's .ipt files, which Obsidian's Randomness plugin calls .rdm: their tables and commands.

`inspiration_pad_text.py` reads the text of a row, and `inspiration_pad_calls.py` its calls on other tables.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath, PureWindowsPath

from rollbook.errors import clip
from rollbook.formats.blocks import Item
from rollbook.formats.layouts import cells, dice
from rollbook.formats.model import Draft, DraftRow, Reading
from rollbook.formats.naming import Namer, name_of
from rollbook.formats.readers import script_html
from rollbook.formats.readers.inspiration_pad_calls import Known, cover_every_total
from rollbook.formats.readers.inspiration_pad_text import Texts

_COMMAND = re.compile(
    r"(table|endtable|type|roll|default|set|define|shuffle|prompt|use|header|footer|title|formatting|maxreps|deck|flip|reset) *: *(.*)",
    re.IGNORECASE,
)
_ABOUT_THE_PAGE = ("title", "formatting", "maxreps", "use", "shuffle", "deck")  # they change no result here
_SETTING = re.compile(r"\$?([\w -]+?) *= *(.*)", re.DOTALL)


@dataclass
class _Table:
    line: int
    name: str
    commands: list[tuple[int, str, str]] = field(default_factory=list)
    rows: list[Item] = field(default_factory=list)

    def said(self, command: str) -> str:
        return next((value for _, name, value in self.commands if name == command), "")

    @property
    def kind(self) -> str:
        if self.said("type").lower() == "dictionary":
            return "dictionary"
        return "lookup" if self.said("type").lower() == "lookup" or self.said("roll") else "weighted"

    def summary(self) -> Known:
        keys = [row.text.partition(":")[0].strip() for row in self.rows if ":" in row.text]
        weights = {_weight_and_text(row.text)[0] for row in self.rows}
        is_even = self.kind != "lookup" and len(weights) < 2
        return Known(self.name, self.kind, is_even, keys, has_default=bool(self.said("default")))


def looks_like(source: str) -> bool:
    """Whether a text's first lines, apart from comments, are commands, and one starts a table."""
    lines = [line.text for line in _lines(source[:50_000])]
    return (
        any(re.match(r"(?i)table *: *\S", line) for line in lines)
        and bool(_COMMAND.fullmatch(lines[0]))
        and "|--" not in source
    )


def _lines(source: str) -> Iterator[Item]:
    """The lines that are not comments, with each that ends in `&` joined to the next."""
    start = 0
    pieces: list[str] = []
    for number, typed in enumerate([*source.split("\n"), ""], 1):
        line = typed.strip()
        if not pieces and (not line or line.startswith((";", "#", "//"))):
            continue
        start = start if pieces else number
        pieces.append(line.removesuffix("&"))
        if not line.endswith("&"):
            yield Item(start, "".join(pieces))
            pieces = []


def _tables(source: str) -> list[_Table]:
    """The tables of a file. The first has no name, and holds what is outside any."""
    outside = current = _Table(0, "")
    tables = [outside]
    for number, line in _lines(source):
        found = _COMMAND.fullmatch(line)
        command = found[1].lower() if found else ""
        if found and command == "table":
            current = _Table(number, found[2])
            tables.append(current)
        elif command == "endtable" or line.lower() == "endtable":
            current = outside
        elif found:
            (outside if command in ("prompt", "header", "footer") else current).commands.append(
                (number, command, found[2])
            )
        else:
            current.rows.append(Item(number, line))
    return tables


def read(files: Sequence[tuple[Reading, str]], namer: Namer) -> None:
    """Files that are imported together share their tables and variables, as `Use:` would have them."""
    parsed = [(reading, _tables(source)) for reading, source in files]
    texts = Texts(files[0][0], namer, "\n".join(source for _, source in files))
    for reading, tables in parsed:
        for table in tables[1:]:
            if table.name.casefold() in texts.calls.tables:
                reading.note(table.line, f"There are two tables called '{clip(table.name)}'. Rows call the first.")
            texts.calls.tables.setdefault(table.name.casefold(), table.summary())
            texts.name(table.name)
        _prompts(texts, reading, tables[0])
    stems = {PurePath(reading.file).stem.casefold() for reading, _ in files}
    for reading, (outside, *tables) in parsed:
        texts.reading = reading
        for number, line in outside.rows:
            reading.note(number, f"Not part of a table: {clip(line)}")
        _report_missing_files(texts, [outside, *tables], stems)
        first_settings = _settings(texts, outside)
        for position, table in enumerate(tables):
            draft = _translate(texts, table, "" if position else first_settings)
            draft.description = "" if position else _header_and_footer(texts, outside)
    texts.finish()
    for reading, _ in files:
        texts.finish_tables(reading)


def _report_missing_files(texts: Texts, tables: Sequence[_Table], stems: Container[str]) -> None:
    for line, command, value in (command for table in tables for command in table.commands):
        path = PureWindowsPath(value.strip("[]"))  # which takes either kind of slash
        if command == "use" and path.stem.casefold() not in stems:
            texts.reading.note(line, f"This uses '{clip(path.name)}', which is not here.", "Import the two together.")


def _header_and_footer(texts: Texts, outside: _Table) -> str:
    """The words that stand round a file's results, which often give its source and licence."""
    said = []
    for texts.line, command, value in outside.commands:
        if command in ("header", "footer"):
            said.append(script_html.without_entities(script_html.without_tags(value, texts.report, " ")))
    return " ".join(" ".join(said).replace("**", "").split())


def _prompts(texts: Texts, reading: Reading, outside: _Table) -> None:
    prompts = [value for _, command, value in outside.commands if command == "prompt"]
    for number, prompt in enumerate(prompts, 1):
        found = re.fullmatch(r"([^{]*?) *(?:\{(.*?)\})? *([^{}]*)", prompt) if "{" in prompt else None
        title, options, default = (found[1], found[2] or "", found[3]) if found else (prompt, "", "")
        name = texts.variable(title or f"prompt{number}")
        texts.prompts[reading.file, f"prompt{number}"] = name
        texts.bound.add(name)
        choices = [option.strip() for option in options.split("|") if option.strip()]
        asked: dict[str, str | int | list[str]] = {"title": title or name}
        if choices:
            asked["choices"] = choices
        if not choices or default in choices:
            asked["default"] = default
        reading.inputs[name] = asked


def _settings(texts: Texts, table: _Table) -> str:
    """The tags that do a table's `Set:` commands, which come before each of its rows."""
    tags = []
    for line, command, value in table.commands:
        texts.line = line
        setting = _SETTING.fullmatch(value)
        if command == "set" and setting:
            said = texts.row(setting[2], in_tag=True)
            tags.append(texts.assignment(setting[1], said, is_shown=False))
            if not table.name:
                texts.first_values[texts.variable(setting[1])] = said
        elif command == "define" and setting:  # it is worked out afresh at each use, as a table is
            texts.bound.add(texts.variable(setting[1]))
            texts.add_table(texts.variable(setting[1]), [DraftRow([texts.row(setting[2])])])
        elif command not in (*_ABOUT_THE_PAGE, "type", "roll", "default", "prompt", "header", "footer"):
            texts.report(f"'{command.title()}: {clip(value)}' was left out: Rollbook has nothing like it.")
    return "".join(tags)


def _translate(texts: Texts, table: _Table, first_settings: str) -> Draft:
    settings = first_settings + _settings(texts, table)
    rows = []
    for texts.calls.position, line in enumerate(table.rows, 1):
        if row := _row(texts, line, table.kind):
            rows.append(row)
    texts.line = table.line
    default = texts.row(table.said("default"))
    name = texts.name(table.name)
    if name in texts.made:
        name = texts.namer.take(name)
    texts.made.add(name)
    die = texts.die(table.said("roll"))
    if settings and any(re.search(rf"<let {re.escape(word)} ", settings) for word in die.split()):
        texts.report(f"The roll of '{clip(table.name)}' is made before its own 'Set:' lines, and not after them.")
    rows = [row._replace(cells=[settings + row.cells[0]]) for row in rows or [DraftRow([default])]]
    draft = texts.add_table(name, rows, table.line)
    known = texts.calls.tables[table.name.casefold()]
    if not known.draft:
        known.draft, known.reading, known.default = draft, texts.reading, settings + default
    if draft.spans:
        guess = dice.choose(draft.spans, [])
        draft.die = die or (guess.die if guess else f"d{max(1, min(max(draft.spans)[1], 10**6))}")
        if faces := dice.faces_of(draft.die):  # a gap gives the default, or else nothing
            draft.rows += [DraftRow([settings + default], gap) for gap in faces.survey(draft.spans)[0]]
        else:
            cover_every_total(draft, settings + default)
        draft.rows.sort(key=lambda row: row.spans)
    return draft


def _row(texts: Texts, line: Item, kind: str) -> DraftRow | None:
    texts.line = line.line
    if kind == "weighted":
        weight, text = _weight_and_text(line.text)
        if not 0 < weight <= cells.HEAVIEST:
            texts.report(f"'{clip(text)}' was left out: its weight is {weight}.")
            return None
        return DraftRow([texts.row(text)], None, weight)
    key, colon, rest = (part.strip() for part in line.text.partition(":"))
    if kind == "dictionary" and colon:
        return DraftRow([texts.row(rest)], tags=[name_of(key)])
    if colon and (spans := cells.spans_of(key)):
        return DraftRow([texts.row(rest)], spans[0], more_spans=spans[1:])
    texts.report(f"Left out, as it has no range or key: {clip(line.text)}")
    return None


def _weight_and_text(row: str) -> tuple[int, str]:
    key, colon, rest = row.partition(":")
    span = cells.span_of(key.strip()) if colon and re.fullmatch(r"[\d -]+", key) else None
    if not span:
        return 1, row
    return span[0] if span[0] == span[1] else span[1] - span[0] + 1, rest.strip()
