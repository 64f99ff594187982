"""A document's Markdown as HTML that keeps every word, within the room that it has."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape
from typing import Protocol

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rollbook.language import whole_markdown
from rollbook.printing import grid, measure
from rollbook.printing.room import Room

_AT_THE_SIDE = re.compile(r'class="placed (?:left|right)" style="width: (\d+)%">$')
_MOST_HEADER_LINES = 6  # a header is repeated on each page, so a taller one is printed as a row
# These agree with base.css and document.css.
_LIST_INDENT_MM = 5
_QUOTE_INDENT_EM = 3
_DIGIT_EM = 0.6
_HEADING_SCALES = {"h1": 2.6, "h2": 1.35, "h3": 1.1}
_CENTRED_HEADING_SCALES = {"h1": 3.2, "h2": 1.7, "h3": 1.1}


class Filler(Protocol):
    """What stands for a text's tags and pictures."""

    def words(self, text: str) -> str:
        """Plain words that take the room which the text will."""

    def html(self, html: str, room: Room, is_labelled: bool = False) -> str:
        """With `is_labelled`, something beside it already says what it is."""

    def new_id(self, words: str) -> str:
        """That of a heading, if it is to have one."""

    def is_a_placed_picture(self, text: str) -> bool: ...


@cache
def _parser() -> MarkdownIt:
    # Bold and italic were read when it was compiled. A link to the web would do nothing on paper, so it stays as typed.
    return whole_markdown.parser().disable(["emphasis", "link", "image", "autolink", "code", "reference", "entity"])


@lru_cache(maxsize=100)
def _tree(text: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(_parser().parse(text))


class Writer:
    def __init__(self, filler: Filler, is_centred: bool = False) -> None:
        self.filler = filler
        self.heading_scales = _CENTRED_HEADING_SCALES if is_centred else _HEADING_SCALES

    def blocks(self, text: str, room: Room) -> str:
        return self._children(_tree(text), room)

    def inline(self, text: str, room: Room, is_labelled: bool = False) -> str:
        return self.filler.html(_parser().renderInline(text), room, is_labelled)

    def _children(self, node: SyntaxTreeNode, room: Room) -> str:
        written, beside = [], room
        for child in node.children:
            written.append(self._block(child, room if child.type == "table" else beside))
            if picture := _AT_THE_SIDE.search(written[-1]):
                beside = room.less(room.mm * int(picture[1]) / 100 + room.em_mm)._replace(is_beside_a_picture=True)
                beside = beside if beside.can_indent(0) else room
        return "".join(written)

    def _block(self, node: SyntaxTreeNode, room: Room) -> str:
        match node.type:
            case "paragraph" | "heading":
                if node.tag == "h1":
                    room = room.less(room.em_mm * 3)  # some looks put it on a panel
                html = self.inline(node.children[0].content, room.scaled(self.heading_scales.get(node.tag, 1)))
                if self.filler.is_a_placed_picture(node.children[0].content) and node.type == "paragraph":
                    return html
                if node.type == "heading" and (id_ := self.filler.new_id(node.children[0].content)):
                    return f'<{node.tag} id="{id_}">{html}</{node.tag}>\n'
                if self._only_leads_in(node, room):
                    return f'<p class="leads-in">{html}</p>\n'
                if not node.hidden:
                    return f"<{node.tag}>{html}</{node.tag}>\n"
                return f"<br>{html}" if node.previous_sibling and node.previous_sibling.hidden else html
            case "bullet_list" | "ordered_list":
                return self._list(node, room)
            case "blockquote":
                indent = _QUOTE_INDENT_EM * room.em_mm
                if room.can_indent(indent):
                    return f"<blockquote>{self._children(node, room.less(indent))}</blockquote>\n"
                return f'<blockquote class="flush">{self._children(node, room)}</blockquote>\n'
            case "table":
                return self._table(node, room)
            case "hr":
                return "<hr>\n"
            case _:
                names_a_language = len(node.info.split()) <= 1
                code = node.content if names_a_language else f"{node.info.strip()}\n{node.content}"
                return f"<pre><code>{self.filler.html(escape(code), room)}</code></pre>\n"

    def _only_leads_in(self, node: SyntaxTreeNode, room: Room) -> bool:
        """Whether it is one line under a heading, which must not end a page any more than the heading may."""
        if node.type != "paragraph" or not node.previous_sibling or node.previous_sibling.type != "heading":
            return False
        return measure.width(room.look, self.filler.words(node.children[0].content)[:300]) <= room.em

    def _list(self, node: SyntaxTreeNode, room: Room) -> str:
        indent: float = _LIST_INDENT_MM
        attributes = ""
        if node.type == "ordered_list":
            start = int(node.attrs.get("start", 1))
            indent = max(indent, len(f"{start + len(node.children) - 1}.") * _DIGIT_EM * room.em_mm)
            attributes = f' start="{start}" style="padding-left: {indent:.1f}mm; counter-reset: list-item {start - 1}"'
        if room.can_indent(indent):
            room = room.less(indent)
        else:
            attributes += ' class="flush"'
        items = "".join(f"<li>{self._children(item, room)}</li>\n" for item in node.children)
        return f"<{node.tag}{attributes}>{items}</{node.tag}>\n"

    def _table(self, node: SyntaxTreeNode, room: Room) -> str:
        rows = [row.children for section in node.children for row in section.children]
        words = [[self.filler.words(cell.children[0].content) for cell in row] for row in rows]
        tables = []
        for fitted in grid.fitted(words, room):
            header, *body = (self._row(row, fitted, room) for row in rows)
            header_lines = max(
                len(measure.lines(room.look, words[0][column], cell.points, cell.mm))
                for column, cell in zip(fitted.columns, fitted.rooms, strict=True)
            )
            if header_lines <= _MOST_HEADER_LINES:
                header = f"<thead>{header}</thead>"
            scale = fitted.rooms[0].points / room.points
            tables.append(f'<table class="grid" style="font-size: {scale:.3f}em">{header}{"".join(body)}</table>\n')
        return "".join(tables)

    def _row(self, cells: Sequence[SyntaxTreeNode], fitted: grid.Grid, whole: Room) -> str:
        written = []
        for column, room in zip(fitted.columns, fitted.rooms, strict=True):
            cell = cells[column]
            style = str(cell.attrs.get("style", ""))  # its alignment
            if cell.tag == "th":
                style = f"width: {100 * room.mm / whole.mm:.2f}%; {style}"
            html = self.inline(cell.children[0].content, room.less(grid.CELL_PADDING_MM), is_labelled=True)
            written.append(f'<{cell.tag} style="{style}">{html}</{cell.tag}>')
        return f"<tr>{''.join(written)}</tr>\n"
