"""The characters that stand for something of ours inside a text.

Unicode keeps U+FDD0 to U+FDEF for a program's own use. They are taken out of what users write as it comes in, so
nothing typed is mistaken for one. `styles.py` has the first four, `traces.py` U+FDDB to U+FDDE, and `formats/model.py`
those from U+FDE0 on.
"""

import re

DICE_START, DICE_END = "\ufdd4\ufdd5"  # around the number of some dice that are left unrolled
TAG_START, TAG_END = "\ufdd6\ufdd7"  # around the number of a document's tag
PICTURE = "\ufdd8"  # around the number of a document's picture, or of one end of a cross-reference
TABLE = "\ufdd9"  # around the name of a table that a document's plain text shows
BETWEEN_CELLS = "\ufdda"
HIDDEN_FROM_MARKDOWN = "\ufddf"

_RESERVED = re.compile("[\ufdd0-\ufdef]")


def unmarked(text: str) -> str:
    return text if text.isascii() else _RESERVED.sub("", text)


def with_tables_named(text: str) -> str:
    """A document's plain text as it is shown unrolled, where a table that it shows is only named."""
    return re.sub(f"{TABLE}([^{TABLE}]*){TABLE}", r"(the table \1)", text)
