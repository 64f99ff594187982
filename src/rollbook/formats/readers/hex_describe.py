"""Hex Describe's tables: `;name` starts one, each row is `weight,text`, and `[name]` rolls another."""

import re

from rollbook.formats.model import DraftRow, Reading
from rollbook.formats.naming import Namer
from rollbook.formats.readers import scripts
from rollbook.language.tags import escape

_TABLE_AND_ROW = re.compile(r"^;[^#\n]*\S.*\n(?:[ \t]*(?:#.*)?\n)*\d+,", re.MULTILINE)


def looks_like(source: str) -> bool:
    """Whether a text has a `;name` line with a `weight,text` line under it."""
    return bool(_TABLE_AND_ROW.search(source[:50_000]))


def read(reading: Reading, source: str, namer: Namer) -> None:
    script = scripts.Script(reading, namer)
    names = re.findall(r"(?m)^;(.+)", source)
    rows: list[DraftRow] = []
    for script.line, line in enumerate(source.split("\n"), 1):
        if line.startswith(";"):
            rows = script.add_table(script.name(line[1:]), []).rows
        elif row := re.fullmatch(r"(\d{1,6}),(.*)", line):
            said = [
                f"<{script.name(piece[1:-1])}>" if piece[:1] == "[" and piece[1:-1] in names else escape(piece)
                for piece in scripts.pieces(row[2], "[")
            ]
            rows.append(DraftRow(["".join(said)], None, int(row[1])))
