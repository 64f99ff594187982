"""Hex Describe's tables: `;name` starts one, each row is `weight,text`, and `[name]` rolls another.

`hex_describe_calls.py` reads what stands between square brackets, and `hex_describe_text.py` turns it into our tags.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from rollbook.errors import clip
from rollbook.formats.layouts.cells import HEAVIEST
from rollbook.formats.model import DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers import script_html
from rollbook.formats.readers.hex_describe_text import Texts
from rollbook.formats.readers.scripts import Script

_TABLE = re.compile(r";([^#]+)")
_ROW = re.compile(r"(\d{1,12}),(.*)")
_LINES_SAMPLED = 400


class _Row(NamedTuple):
    line: int
    weight: int  # 0 is for a row that comes only once
    text: str


@dataclass
class _Table:
    line: int
    rows: list[_Row] = field(default_factory=list)


def looks_like(source: str) -> bool:
    """Whether, comments apart, a text is mostly `weight,text` lines under `;name` lines."""
    lines = [line for line in source[:200_000].split("\n") if line.strip() and not line.lstrip().startswith("#")]
    kinds = "".join(";" if _TABLE.match(line) else "r" if _ROW.match(line) else "?" for line in lines[:_LINES_SAMPLED])
    return ";r" in kinds and "r" not in kinds.partition(";")[0] and kinds.partition(";")[2].count("?") < len(kinds) / 3


def read(reading: Reading, source: str, namer: Namer) -> None:
    tables = _tables(Script(reading, namer), source)
    weighted = {name for name, table in tables.items() if len({row.weight or 1 for row in table.rows}) > 1}
    texts = Texts(reading, namer, {name: [row.text for row in table.rows] for name, table in tables.items()}, weighted)
    for name, table in tables.items():
        rows = []
        for row in table.rows:
            texts.line = row.line
            rows.append(DraftRow([texts.text(row.text)], None, min(HEAVIEST, row.weight or 1)))
        draft = texts.add_table(texts.name(name), rows, table.line)
        once_only = [row for row in table.rows if not row.weight]
        if len(once_only) == len(rows):
            draft.repeats = False
        elif once_only:
            texts.line = once_only[0].line
            texts.report("Rows of weight 0 come only once in Hex Describe. Here they have weight 1, and may repeat.")
    texts.finish()


def _as_markdown(row: str, script: Script) -> str:
    """Hex Describe takes any pair of stars for bold or italic, though spaces stand inside them."""
    row = re.sub(r"(\*\*?)([^*]+)\1", lambda found: script_html.between_stars(found[2], found[1]), row)
    return script_html.without_tags(row, script.report)


def _tables(script: Script, source: str) -> dict[str, _Table]:
    """The tables that have rows, by name."""
    tables: dict[str, _Table] = {}
    current = None
    for script.line, typed in enumerate(source.split("\n"), 1):
        line = typed.rstrip("\r")
        if heading := _TABLE.match(line.rstrip()):
            name = heading[1].strip()
            if name in tables and tables[name].rows:
                script.report(f"'{clip(name)}' replaces the table of that name on line {tables[name].line}.")
            current = tables[name] = _Table(script.line)
        elif current and (row := _ROW.match(line)):
            current.rows.append(_Row(script.line, int(row[1]), _as_markdown(row[2], script)))
        elif line.strip() and not line.lstrip().startswith("#"):
            script.report("Left out, as it is not a row such as '1,text' under a ';name'.")
    for table in tables.values():
        if not table.rows:
            script.line = table.line
            script.report("A table with no rows was left out.")
    return {name: table for name, table in tables.items() if table.rows}
