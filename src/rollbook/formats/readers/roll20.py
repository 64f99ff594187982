"""Chat commands for Roll20's TableExport script."""

import re
from html import unescape

from rollbook.errors import clip
from rollbook.formats.model import Draft, DraftRow, Reading
from rollbook.language.english import label

_ITEM = re.compile(r"!import-table-item +--(.+?) +--(.*?) +--([1-9][0-9]{0,5})(?: +--.*)?")


def read(reading: Reading, source: str) -> None:
    tables: dict[str, Draft] = {}
    for number, line in enumerate(map(str.strip, source.split("\n")), 1):
        if item := _ITEM.fullmatch(line[:10_000]):
            text = unescape(item[2].replace("<%%91%%>", "[").replace("<%%93%%>", "]").replace("<%%-%%>", "--"))
            draft = tables.setdefault(item[1], Draft(label(item[1]), [], number, repeats=True))
            draft.rows.append(DraftRow([text], None, int(item[3])))
        elif line and not line.startswith("!import-table "):
            reading.note(number, f"Not part of a table: {clip(line)}")
    reading.drafts += tables.values()
