"""Reading the **bold** and *italic* of a row that asks for Markdown."""

import re
from functools import cache

from markdown_it import MarkdownIt

from rollbook.language import marks, styles

# What Markdown must not see: our escapes, the head of an `if`, and a tag with no text of its own, such as <a * b>.
_OURS = re.compile(r"\\[<>\\|]|<if [^<>|]*? then\b|<(?!let |if )[^\s=<>|][^<>|]*>", re.IGNORECASE)
_STAND_IN = (
    f"x{marks.HIDDEN_FROM_MARKDOWN}x"  # letters, so that the asterisks around it count as they would around a word
)
_MARK_OF = {
    "strong_open": styles.BOLD_ON,
    "strong_close": styles.BOLD_OFF,
    "em_open": styles.ITALIC_ON,
    "em_close": styles.ITALIC_OFF,
}


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("zero").enable(["emphasis", "escape"])


def with_marks(text: str) -> str:
    if not re.search(r"[*_]", text):
        return text
    hidden = iter(_OURS.findall(text))
    (inline,) = _parser().parseInline(_OURS.sub(_STAND_IN, text))
    marked = "".join(_MARK_OF.get(token.type, token.content) for token in inline.children or ())
    return re.sub(_STAND_IN, lambda match: next(hidden), marked)


def with_marks_by_line(body: str) -> str:
    """A document's body with its bold and italic read. Its other Markdown, and the escapes for that, are left for print."""
    kept = re.sub(r"\\(?=[^\\<>|*_\w\s])", r"\\\\", body)
    return "\n".join(
        with_marks(line) if re.search(r"[*_]", line) else original
        for line, original in zip(kept.split("\n"), body.split("\n"), strict=True)
    )
