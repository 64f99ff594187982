"""Markdown as blocks, with Obsidian's links and Homebrewery's merged cells."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from rollbook.errors import refusal
from rollbook.formats.blocks import CAPTION, Block, GridBlock, Heading, Item, Line, ListBlock, Prose
from rollbook.formats.model import THIS_TABLE, Link, dice_mark
from rollbook.formats.readers import html, text

MAX_MARKS = 450_000
_TIMES = THIS_TABLE  # stands for the * of `2d6*10` while emphasis is read
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)$")
_TABLE_LINK = re.compile(
    r"(.*?)(?:\[\[([^\]^]*?)#?\^([^\]|]+)[^\]]*\]\]|\[[^\]]*\]\(([^)^]*?)#?\^([^)]+)\))(?:\\?\|(.*))?"
)
_CELL = re.compile(r"(?:\\.|\[\[[^\[\]]{0,300}\]\]|`dice[^`]{0,300}`|[^|])*+")
_DASHES = re.compile(r"[ |:]*+-[-: ]*+\|[-:| ]*+|\|[-: ]+\|")
_HTML_TABLE = re.compile(r"(?is)<table\b(?:(?!<table\b).)*?</table>")
_PAIRED_TAGS = frozenset(
    [
        "a",
        "b",
        "i",
        "u",
        "s",
        "p",
        "em",
        "div",
        "span",
        "sup",
        "sub",
        "strong",
        "small",
        "font",
        "center",
        "ul",
        "ol",
        "li",
        "mark",
        "code",
        "del",
        "h1",
        "h2",
        "h3",
        "h4",
    ]
)
_LAYOUT_LINE = re.compile(r"(?m)^(\{\{[\w,:#%. -]*|\}\}|\\(page|column)\w*|:+) *$")
_LONGEST_CAPTION = 80


def link_key(note: str, block_id: str) -> str:
    """How a block is known to links. As in Dice Roller, letter case and folders do not matter."""
    name = PurePath(unquote(note).strip()).name.lower().removesuffix(".md")
    return f"{name}^{block_id.strip().lower()}"


def blocks(source: str, file: str) -> list[Block]:
    if sum(map(source.count, "\n|*_`[<>-&\\")) > MAX_MARKS:  # the parser keeps a few objects for each
        raise refusal(f"This document is over the limit of {MAX_MARKS:,} Markdown marks.", "Import it in parts.", file)
    found: list[Block] = []
    if front := re.match(r"---\n(?:\w[\w -]*:.*\n)(?:.*\n){0,100}?---\n", source):
        if title := re.search(r"(?m)^title: *['\"]?(.+?)['\"]? *$", front[0]):
            found.append(Heading(1, 0, title[1]))
        source = "\n" * front[0].count("\n") + source[front.end() :]
    source = re.sub(r"(?<=[\d)])\*(?=[\d(]|d\d)", _TIMES, _LAYOUT_LINE.sub("", source))
    return [*found, *_Document(source, file).read()]


class _Document:
    def __init__(self, source: str, file: str) -> None:
        self.file = file
        # Tables are found here, since a Markdown parser drops the cells beyond its header, and splits `[[a|b]]`.
        # Without html_block, a table inside a layout <div> is still a table.
        self.parser = MarkdownIt("commonmark").enable("strikethrough").disable(["html_block", "reference"])
        self.tables: dict[int, list[Block]] = {}  # by the line on which each stood
        self.source = self._without_tables(_HTML_TABLE.sub(self._html_table, source) if "</" in source else source)

    def _html_table(self, found: re.Match[str]) -> str:
        line = found.string.count("\n", 0, found.start()) + 1
        self.tables[line] = html.blocks(found[0].replace(_TIMES, "*"), self.file, line)
        return "\n" * found[0].count("\n")

    def _without_tables(self, source: str) -> str:
        lines = source.split("\n")
        bare = [line.lstrip("> \t").rstrip() for line in lines]
        at = 1
        while at < len(lines):
            if _DASHES.fullmatch(bare[at]) and "|" in bare[at - 1]:
                end = at + 1
                while end < len(lines) and "|" in bare[end] and not _DASHES.fullmatch("".join(bare[end + 1 : end + 2])):
                    end += 1
                self.tables[at] = [self._table([(at, bare[at - 1]), *enumerate(bare[at + 1 : end], at + 2)])]
                lines[at - 1 : end] = bare[at - 1 : end] = [""] * (end - at + 1)
                at = end
            at += 1
        return "\n".join(lines)

    def _table(self, rows: Sequence[tuple[int, str]]) -> GridBlock:
        typed = [(number, _cells(row)) for number, row in rows]
        width = len(typed[0][1])
        if len([cells for _, cells in typed if len(cells) > width]) > len(typed) / 2:
            width = max(len(cells) for _, cells in typed)  # the header is short, and not the rows long
        lines: list[Line] = []
        for number, cells in typed:
            cells = [*cells[: width - 1], " | ".join(filter(None, cells[width - 1 :]))]
            above = lines[-1].cells if lines else []
            merged = frozenset(position for position, cell in enumerate(cells[: len(above)]) if cell == "^")
            texts = [
                above[position] if position in merged else self._inline(cell) for position, cell in enumerate(cells)
            ]
            lines.append(Line(number, texts, merged))
        block_id = _BLOCK_ID.fullmatch(lines[-1].cells[0]) if len(lines) > 1 and not any(lines[-1].cells[1:]) else None
        key = link_key(self.file, block_id[1]) if block_id else ""
        return GridBlock(rows[0][0], lines[:-1] if block_id else lines, has_header=True, key=key)

    def read(self) -> list[Block]:
        found = list(self._blocks(SyntaxTreeNode(self.parser.parse(self.source))))
        found += [block for tables in self.tables.values() for block in tables]
        found.sort(key=lambda block: block.line)
        keyed: list[Block] = []
        for block in found:
            block_id = _BLOCK_ID.match(block.text.partition("\n")[0]) if isinstance(block, Prose) else None
            if block_id and keyed and isinstance(keyed[-1], GridBlock | ListBlock):
                keyed[-1] = keyed[-1]._replace(key=link_key(self.file, block_id[1]))
            else:
                keyed.append(block)
        return text.with_typed_tables(keyed, self.file)

    def _blocks(self, parent: SyntaxTreeNode) -> Iterator[Block]:
        for node in parent.children:
            if node.type == "heading":
                yield Heading(_line(node), int(node.tag[1]), self._words(node))
            elif node.type == "blockquote":
                yield from self._blocks(node)
            elif node.type.endswith("_list"):
                yield self._list(node)
            elif node.type == "paragraph":
                yield self._paragraph(node)
            elif node.type in ("fence", "code_block"):
                yield Prose(
                    _line(node) + (1 if node.type == "fence" else 0), node.content.replace(_TIMES, "*").rstrip()
                )

    def _paragraph(self, node: SyntaxTreeNode) -> Block:
        raw, words = node.children[0].content, self._words(node, soft_break="\n")
        is_set_off = re.fullmatch(r"(\*\*|__).+\1[:.]?( ?\(.*\))?:?|\[!\w+\][-+]? .+|Table: .+", raw[:200])
        if is_set_off and len(words) <= _LONGEST_CAPTION and not re.match(r"(?i)roll\b", words):
            return Heading(_line(node), CAPTION, re.sub(r"^(\[!\w+\][-+]?|Table:) ", "", words))
        return Prose(_line(node), words)

    def _list(self, node: SyntaxTreeNode) -> ListBlock:
        items = [Item(_line(item), self._words(item)) for item in node.children]
        block_id = _BLOCK_ID.search(items[-1].text)
        if block_id:
            items[-1] = items[-1]._replace(text=items[-1].text[: block_id.start()])
        links = [link for link in node.walk() if link.type == "link" and str(link.attrs["href"]).startswith("#")]
        has_inner = any(child.type.endswith("_list") for item in node.children for child in item.children)
        return ListBlock(
            _line(node),
            items,
            start=int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None,
            key=link_key(self.file, block_id[1]) if block_id else "",
            is_navigation=len(links) >= len(items),
            inner=[block for item in node.children for block in self._blocks(item)] if has_inner else (),
        )

    def _words(self, node: SyntaxTreeNode, soft_break: str = " ") -> str:
        """A block's text without its formatting."""
        if node.type == "inline" and node.token:
            return self._said(node.token, soft_break)
        if node.type in ("fence", "code_block"):
            return node.content.replace(_TIMES, "*").strip()
        between = "; " if node.type.endswith("_list") else " "
        return between.join(self._words(child, soft_break) for child in node.children)

    def _inline(self, source: str) -> str:
        if not re.search(r"[\\`*_\[<&~]", source):
            return source.replace(_TIMES, "*")
        return self._said(self.parser.parseInline(source)[0], " ")

    def _said(self, inline: Token, soft_break: str) -> str:
        pieces = []
        for token in inline.children or ():
            if token.type == "code_inline":
                pieces.append(self._code(token.content.replace("\\|", "|").replace(_TIMES, "*")))
            elif token.type in ("softbreak", "hardbreak"):
                pieces.append(soft_break if token.type == "softbreak" else "\n")
            elif token.type == "html_inline":
                pieces.append(_markup(token.content, inline.content))
            else:
                pieces.append(token.content.replace(_TIMES, "*"))
        words = re.sub("\ufde1( ?[-+] ?[0-9]+)\\b", "\\1\ufde1", "".join(pieces).strip())  # `dice: 1d4`+1 is one roll
        if re.search(r"(?<!\\)\[\[", inline.content):
            words = re.sub(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", words)
        return words

    def _code(self, code: str) -> str:
        """Dice Roller's dice or link, if that is what some code is."""
        roll = re.fullmatch(r"dice[-+\w]*: *(.+)", code[:500])
        if not roll:
            return code
        if link := _TABLE_LINK.fullmatch(roll[1].strip()):
            count, note, block_id, column = link[1].strip(), link[2] or link[4], link[3] or link[5], link[6] or ""
            count = re.sub(r"(?i)^(\d*)d$", r"\1", count)  # `3d[[...]]` is three rolls
            key = link_key(note or self.file, block_id)
            return Link(key, block_id, column.partition("|")[0].strip(), "" if count == "1" else count).mark
        formula = roll[1].partition("|")[0].strip()
        # There a bare `r` rerolls the lowest face once, and `!i` and `!!i` explode without end.
        formula = re.sub(r"(?<=\d)r(i?)(?:([<>]=?|=)(\d+))?(?!\w)", _reroll, re.sub(r"(!!?)i", r"\1", formula))
        return dice_mark(re.sub(r"(?<=66)%", "", formula))


def _reroll(found: re.Match[str]) -> str:
    return f"{'rr' if found[1] else 'ro'}{found[2] or ''}{found[3] or 1}"


def _markup(tag: str, whole: str) -> str:
    """What a tag inside a text stands for. One that is never closed, such as `<a name>`, is somebody's blank."""
    name = re.match(r"</?(\w*)", tag.lower())
    assert name
    if name[1] == "br" or tag.lower().startswith("<li"):
        return "\n"
    is_closed = name[1] in _PAIRED_TAGS and f"</{name[1]}>" in whole.lower()
    is_layout = name[1] in ("img", "div", "hr", "wbr") or (name[1] in _PAIRED_TAGS and '="' in tag)
    return "" if is_closed or is_layout or tag.startswith("<!--") else tag


def _cells(row: str) -> list[str]:
    cells, at = [], 1 if row.startswith("|") else 0
    while at < len(row):
        cell = _CELL.match(row, at)
        assert cell
        cells.append(cell[0].strip())
        at = cell.end() + 1
    return cells or [""]


def _line(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 0
