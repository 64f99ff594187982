"""A document's cross-references, such as [Panic](#panic), and the names that they can lead to."""

import re
from urllib.parse import unquote

from rollbook.language import marks, outline, styles

REFERENCE = re.compile(r"(?<![!\\])\[([^\[\]\n]+)\]\(#([^()\n]{1,200})\)")
_HEADING = re.compile(r"(?m)^ {0,3}#{1,6} +(.{1,200})$|^(.{1,200})\n {0,3}(?:=+|-+) *$")


def anchor_of(words: str) -> str:
    """A heading or a name as a reference spells it, whatever its capitals and punctuation."""
    plain = re.sub("['’]", "", styles.plain(unquote(words))).casefold()
    return re.sub(r"[\W_]+", "-", plain).strip("-")


def anchors_in(body: str) -> list[str]:
    """Those of a body's headings and titled boxes. One that has a tag in it is never the same twice, so it has none."""
    titles = []
    for block in outline.walk(outline.outline(body).blocks):
        if block.kind == "box":
            titles.append(block.words)
        elif not block.kind:
            titles += [marked or underlined for marked, underlined in _HEADING.findall(block.words)]
    return [anchor for title in titles if {marks.TAG_START, "<"}.isdisjoint(title) and (anchor := anchor_of(title))]
