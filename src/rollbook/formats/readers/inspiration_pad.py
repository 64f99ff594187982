"""Inspiration Pad Pro's .ipt files, which Obsidian's Randomness plugin calls .rdm: their tables and commands.

`inspiration_pad_text.py` reads the text of a row.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rollbook.errors import clip
from rollbook.formats.blocks import Item
from rollbook.formats.layouts import cells, dice
from rollbook.formats.model import DraftRow, Reading
from rollbook.formats.naming import Namer, name_of
from rollbook.formats.readers.inspiration_pad_text import Texts

_COMMAND = re.compile(
    r"(table|endtable|type|roll|default|set|define|shuffle|prompt|use|header|footer|title|formatting|maxreps) *: *(.*)",
    re.IGNORECASE,
)
_ABOUT_THE_PAGE = ("title", "formatting", "maxreps", "use", "shuffle")  # they change no result here
_SETTING = re.compile(r"\$?([\w -]+?) *= *(.*)", re.DOTALL)


@dataclass
class _Table:
    line: int
    name: str
    commands: list[tuple[int, str, str]] = field(default_factory=list)
    rows: list[Item] = field(default_factory=list)

    def said(self, command: str) -> str:
        return next((value for _, name, value in self.commands if name == command), "")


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
            (outside if command == "prompt" else current).commands.append((number, command, found[2]))
        else:
            current.rows.append(Item(number, line))
    return tables


def read(files: Sequence[tuple[Reading, str]], namer: Namer) -> None:
    """Files that are imported together share their tables and variables, as `Use:` would have them."""
    parsed = [(reading, _tables(source)) for reading, source in files]
    texts = Texts(files[0][0], namer)
    for reading, tables in parsed:
        for table in tables[1:]:
            if table.name.casefold() in texts.tables:
                reading.note(table.line, f"There are two tables called '{clip(table.name)}'. Rows call the first.")
            texts.tables.setdefault(table.name.casefold(), table.said("type").lower())
            texts.name(table.name)
        _prompts(texts, reading, tables[0])
    for reading, (outside, *tables) in parsed:
        texts.reading = reading
        for number, line in outside.rows:
            reading.note(number, f"Not part of a table: {clip(line)}")
        first_settings = _settings(texts, outside)
        for position, table in enumerate(tables):
            _translate(texts, table, "" if position else first_settings)
    texts.finish()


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
            tags.append(texts.assignment(setting[1], texts.text(setting[2], in_tag=True), is_shown=False))
        elif command == "define" and setting:  # it is worked out afresh at each use, as a table is
            texts.bound.add(texts.variable(setting[1]))
            texts.add_table(texts.variable(setting[1]), [DraftRow([texts.text(setting[2])])])
        elif command not in (*_ABOUT_THE_PAGE, "type", "roll", "default", "prompt"):
            texts.report(f"'{command.title()}: {clip(value)}' was left out: Rollbook has nothing like it.")
    return "".join(tags)


def _translate(texts: Texts, table: _Table, first_settings: str) -> None:
    settings = first_settings + _settings(texts, table)
    kind, roll = table.said("type").lower(), table.said("roll")
    rows = [row for line in table.rows if (row := _row(texts, line, kind, is_lookup=kind == "lookup" or bool(roll)))]
    texts.line = table.line
    name = texts.name(table.name)
    if name in texts.made:
        name = texts.namer.take(name)
    texts.made.add(name)
    rows = [row._replace(cells=[settings + row.cells[0]]) for row in rows]
    draft = texts.add_table(name, rows or [DraftRow([texts.text(table.said("default"))])], table.line)
    if draft.spans:
        guess = dice.choose(draft.spans, [])
        draft.die = texts.die(roll) or (guess.die if guess else f"d{max(1, min(max(draft.spans)[1], 10**6))}")
        faces = dice.faces_of(draft.die)
        gaps = faces.survey(draft.spans)[0] if faces else []
        draft.rows += [DraftRow([texts.text(table.said("default"))], gap) for gap in gaps]  # as there, perhaps nothing
        draft.rows.sort(key=lambda row: row.spans)


def _row(texts: Texts, line: Item, kind: str, is_lookup: bool) -> DraftRow | None:
    texts.line = line.line
    key, colon, rest = line.text.partition(":")
    key, rest = key.strip(), rest.strip()
    if kind == "dictionary" and colon:
        return DraftRow([texts.text(rest)], tags=[name_of(key)])
    if is_lookup and colon and (spans := cells.spans_of(key)):
        return DraftRow([texts.text(rest)], spans[0], more_spans=spans[1:])
    if is_lookup or kind == "dictionary":
        texts.report(f"Left out, as it has no range or key: {clip(line.text)}")
        return None
    span = cells.span_of(key) if colon and re.fullmatch(r"[\d -]+", key) else None
    if not span:
        return DraftRow([texts.text(line.text)])
    weight = span[0] if span[0] == span[1] else span[1] - span[0] + 1
    if not 0 < weight <= cells.HEAVIEST:
        texts.report(f"'{clip(rest)}' was left out: its weight is {key}.")
        return None
    return DraftRow([texts.text(rest)], None, weight)
