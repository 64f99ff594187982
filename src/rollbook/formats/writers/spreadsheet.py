"""CSV for a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

from rollbook.dice.faces import write_span
from rollbook.formats.model import Draft, without_marks
from rollbook.language import styles


def write(drafts: Sequence[Draft]) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    for draft in drafts:
        has_tags = any(row.tags for row in draft.rows)
        lines = [[draft.die, "Result", *draft.columns, *(["Tags"] if has_tags else [])]]
        for row in draft.rows:
            cells = [styles.plain(without_marks(cell)) for cell in row.cells]
            lines.append([write_span(row.span or (0, 0)), *cells, *([", ".join(row.tags)] if has_tags else [])])
        if len(drafts) > 1:
            lines = [[draft.title], *lines, []]
        writer.writerows([list(map(_guarded, line)) for line in lines])
    return "\ufeff" + out.getvalue()  # without this mark, Excel reads UTF-8 as its own code page


def _guarded(cell: str) -> str:
    """A cell that a spreadsheet will not run as a formula. An import takes the apostrophe off again."""
    return "'" + cell if re.match(r"'*[=+\-@\t\r]", cell) else cell
