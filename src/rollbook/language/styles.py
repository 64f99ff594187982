"""Bold and italic in a row.

A row's Markdown is read once, when it is compiled, into four marks that Unicode keeps for a program's own use.
So an asterisk in any other row, or in what a user typed, stays an asterisk wherever it ends up.
"""

from collections.abc import Callable, Iterator, Sequence

BOLD_ON, BOLD_OFF, ITALIC_ON, ITALIC_OFF = MARKS = "\ufdd0\ufdd1\ufdd2\ufdd3"
TRACES = "\ufddb\ufddc\ufddd\ufdde"  # see `traces.py`
UNSEEN = MARKS + TRACES
_REMOVED = str.maketrans("", "", UNSEEN)
_AS_MARKDOWN = str.maketrans({BOLD_ON: "**", BOLD_OFF: "**", ITALIC_ON: "*", ITALIC_OFF: "*"})


def is_styled(text: str) -> bool:
    return not text.isascii() and any(mark in text for mark in MARKS)


def plain(text: str) -> str:
    return text if text.isascii() else text.translate(_REMOVED)


def as_typed(text: str) -> str:
    """A row as its author would know it, with asterisks for its marks."""
    return text.translate(_AS_MARKDOWN) if is_styled(text) else text


def as_markdown(text: str) -> str:
    """The text with asterisks for its marks. If it has any marks, its own asterisks are escaped."""
    return text.replace("*", "\\*").translate(_AS_MARKDOWN) if is_styled(text) else text


def runs(text: str) -> Iterator[tuple[str, bool, bool]]:
    """Each stretch of words, with whether it is bold and whether it is italic."""
    if not is_styled(text):
        yield text, False, False
        return
    depths = dict.fromkeys(MARKS, 0)
    start = 0
    for position, character in enumerate(text + BOLD_OFF):
        if character in depths:
            if position > start:
                yield text[start:position], depths[BOLD_ON] > depths[BOLD_OFF], depths[ITALIC_ON] > depths[ITALIC_OFF]
            depths[character] += 1
            start = position + 1


def each_closed(texts: Sequence[str]) -> list[str]:
    """The pieces of one text, each with the marks that it needs to be shown by itself."""
    closed, open_marks = [], ""
    for text in texts:
        closed.append(open_marks + text)
        marks = open_marks + "".join(mark for mark in text if mark in MARKS) if is_styled(open_marks + text) else ""
        open_marks = BOLD_ON * (marks.count(BOLD_ON) - marks.count(BOLD_OFF))
        open_marks += ITALIC_ON * (marks.count(ITALIC_ON) - marks.count(ITALIC_OFF))
    return closed


def rendered(text: str, escape: Callable[[str], str], bold: tuple[str, str], italic: tuple[str, str]) -> str:
    """The text in another markup, given how that escapes words and what it puts around each style."""
    pieces = []
    for words, is_bold, is_italic in runs(text):
        piece = escape(words)
        if is_italic:
            piece = piece.join(italic)
        pieces.append(piece.join(bold) if is_bold else piece)
    return "".join(pieces)


def as_html(text: str) -> str:
    from html import escape

    return rendered(text, escape, ("<b>", "</b>"), ("<i>", "</i>"))
