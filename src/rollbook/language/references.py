"""A document's cross-references, such as [Panic](#panic), and the names that they can lead to."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from urllib.parse import unquote

from rollbook.language import marks, outline, styles

REFERENCE = re.compile(r"(?<![!\\])\[([^\[\]\n]+)\]\(#([^()\n]{1,200})\)")
_OR_FENCED_CODE = re.compile(rf"{REFERENCE.pattern}|^ {{0,3}}(```|~~~)(?s:.*?)(?:\n {{0,3}}\3|\Z)", re.MULTILINE)


def references_in(text: str) -> Iterator[re.Match[str]]:
    """Each has its words and then its target. Those in fenced code are only examples."""
    return (found for found in _OR_FENCED_CODE.finditer(text) if found[1])


def with_references(text: str, written: Callable[[re.Match[str]], str]) -> str:
    return _OR_FENCED_CODE.sub(lambda found: written(found) if found[1] else found[0], text)


def anchor_of(words: str) -> str:
    """A heading or a name as a reference spells it, whatever its capitals and punctuation."""
    plain = re.sub("['’]", "", styles.plain(unquote(words))).casefold()
    return re.sub(r"[\W_]+", "-", plain).strip("-")


def anchors_in(body: str) -> list[str]:
    """Those of a body's headings and titled boxes. One that has a tag in it is never the same twice, so it has none."""
    from rollbook.language import whole_markdown

    parser, titles = whole_markdown.parser().disable("inline"), []
    for block in outline.walk(outline.outline(body).blocks):
        words = with_references(outline.PICTURE.sub("", block.words), lambda found: found[1])
        if block.kind == "box":
            titles.append(words)
        elif not block.kind:
            titles += [text.content for tag, text in pairwise(parser.parse(words)) if tag.type == "heading_open"]
    return [anchor for title in titles if {marks.TAG_START, "<"}.isdisjoint(title) and (anchor := anchor_of(title))]
