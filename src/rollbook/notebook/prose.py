"""The GM's own Markdown, as HTML for the page and for paper."""

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt

from rollbook.errors import printable
from rollbook.language import whole_markdown
from rollbook.language.marks import unmarked
from rollbook.notebook import markup
from rollbook.notebook.note import Note
from rollbook.notebook.notebook import Notebook

_START, _END = "\ufde0\ufde1"  # around the number of a link, while the rest is read
_HEADING_SHIFT = 2  # a note's own headings come under its name, and under that of its notes


@cache
def _parser() -> MarkdownIt:
    """Nothing in a note can fetch a picture, leave for another site or be HTML."""
    parser = whole_markdown.parser().enable("strikethrough")
    return parser.disable(["image", "link", "autolink", "reference"])


def as_html(notebook: Notebook, note: Note, link: Callable[[str, str], str]) -> str:
    """`link` gives the HTML for some words and the id of the note that they lead to, which is empty if there is none."""
    links: list[str] = []

    def set_aside(found: markup.Link) -> str:
        other = notebook.led_to(found.target, note)
        words = found.words or (notebook.name_of(other) if other else found.target)
        links.append(link(words, notebook.id_of(other) if other else ""))
        return f"{_START}{len(links) - 1}{_END}"

    tokens = _parser().parse(markup.with_links_changed(printable(unmarked(note.prose)), set_aside))
    for token in tokens:
        token.attrs.clear()
        token.info = ""
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, max(1, int(token.tag[1]) - 1) + _HEADING_SHIFT)}"
    html: str = _parser().renderer.render(tokens, _parser().options, {})
    return re.sub(f"{_START}([0-9]+){_END}", lambda found: links[int(found[1])], html)
