"""Chat commands for Roll20's TableExport script."""

import re
from collections.abc import Sequence

from rollbook.formats.model import Draft, without_marks
from rollbook.language import styles


def _text(text: str) -> str:
    text = " ".join(styles.plain(without_marks(text)).split()).replace("<%%", "< %%")
    text = re.sub(
        r"(?<=[@%?&])\{", "&#123;", re.sub(r"(?<!\S)#(?=\S)", "&#35;", text)
    )  # or the chat box would run them
    return re.sub(r"\[|\]|--", lambda match: {"[": "<%%91%%>", "]": "<%%93%%>", "--": "<%%-%%>"}[match[0]], text) or "-"


def write(drafts: Sequence[Draft]) -> str:
    lines = []
    for draft in drafts:
        name = re.sub(r"[\W_]+", "-", draft.key).strip("-")
        lines.append(f"!import-table --{name} --{'hide' if draft.is_secret else 'show'}")
        lines += [
            f"!import-table-item --{name} --{_text(draft.one_text(row))} --{int(row.weight)} --" for row in draft.rows
        ]
    return "\n".join(lines) + "\n"
