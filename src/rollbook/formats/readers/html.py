"""HTML as blocks: a saved page, a table copied from a browser, or one inside Markdown. Nothing in it is run or fetched."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from rollbook.errors import refusal
from rollbook.formats.blocks import (
    CAPTION,
    MAX_CELLS,
    MAX_COLUMNS,
    Block,
    GridBlock,
    Heading,
    Item,
    Line,
    ListBlock,
    Prose,
)
from rollbook.formats.readers import text as plain_text

MAX_TAGS = 600_000
MAX_NESTING = 50
_UNSEEN = frozenset(("script", "style", "head", "template", "svg", "nav", "footer", "select", "button", "noscript"))
_BREAKING = frozenset(
    [
        "p",
        "div",
        "section",
        "article",
        "main",
        "aside",
        "header",
        "blockquote",
        "pre",
        "hr",
        "dl",
        "dt",
        "dd",
        "figure",
        "details",
        "summary",
        "body",
        "center",
        "form",
    ]
)
_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"caption": CAPTION, "figcaption": CAPTION}
_LONGEST_CAPTION = 80
_BREAK = "\0"  # stands for a line break until white space has been collapsed


@dataclass
class _Box:
    """Somewhere that words go: the page, a cell, an item or a heading. `blocks` are those that are complete."""

    line: int
    blocks: list[Block] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    words_line: int = 0
    plain_words: bool = False  # whether any of the latest words are not bold
    has_link: bool = False
    has_unlinked_words: bool = False

    @property
    def text(self) -> str:
        return "\n".join(filter(None, map(_text_of, self.blocks)))


@dataclass
class _Cell:
    box: _Box
    columns: int
    rows: int
    is_header: bool


@dataclass
class _Container:
    """A table or a list that is still open. A list has one cell a row."""

    tag: str
    line: int
    start: int | None
    rows: list[list[_Cell]] = field(default_factory=list)


def blocks(source: str, file: str, first_line: int = 1) -> list[Block]:
    if source.count("<") > MAX_TAGS:
        raise refusal(f"This page is over the limit of {MAX_TAGS:,} tags.", "Import it in parts.", file)
    parser = _Parser(file, first_line)
    parser.feed(source.replace("<![", "&lt;!["))
    parser.close()
    return parser.finish()


def _text_of(block: Block) -> str:
    if isinstance(block, GridBlock):
        return "\n".join(" ".join(filter(None, line.cells)) for line in block.lines)
    if isinstance(block, ListBlock):
        return "; ".join(item.text for item in block.items)
    return block.text


def _number(attribute: str | None, highest: int) -> int:
    return min(int(attribute), highest) if attribute and re.fullmatch(r"[0-9]{1,6}", attribute) else 1


class _Parser(HTMLParser):
    def __init__(self, file: str, first_line: int) -> None:
        super().__init__()
        self.file = file
        self.first_line = first_line
        self.page = _Box(first_line)
        self.open: list[_Container] = []
        self.unseen = ""  # the tag whose contents are being passed over
        self.heading_level = self.bold = 0
        self.in_link = self.in_pre = False
        self.cells_made = 0

    @property
    def line(self) -> int:
        return self.getpos()[0] + self.first_line - 1

    @property
    def box(self) -> _Box:
        """The innermost cell or item. Words between cells, as in a caption, go before their table."""
        return next(
            (holder.rows[-1][-1].box for holder in reversed(self.open) if holder.rows and holder.rows[-1]), self.page
        )

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "body" and self.unseen == "head":
            self.unseen = ""
        if self.unseen or tag in _UNSEEN:
            self.unseen = self.unseen or tag
        elif tag in ("b", "strong"):
            self.bold += 1
        elif tag == "a":
            self.in_link = "href" in attributes
        elif tag == "br":
            self.box.words.append(_BREAK)
        elif tag in _BREAKING or tag in _HEADINGS:
            self._end_words()
            self.heading_level = _HEADINGS.get(tag, self.heading_level)
            self.in_pre |= tag == "pre"
        elif tag in ("table", "ol", "ul"):
            self._end_words()
            if len(self.open) >= MAX_NESTING:
                raise refusal(
                    f"This page is over the limit of {MAX_NESTING} tables or lists deep.",
                    "Copy only the table.",
                    self.file,
                )
            is_numbered = tag == "ol" and attributes.get("type") in (None, "1")
            start = _number(attributes.get("start"), 10**6) if is_numbered else None
            self.open.append(_Container(tag, self.line, start))
        elif tag in ("tr", "td", "th", "li"):
            self._start_part(tag, attributes)

    def _start_part(self, tag: str, attributes: dict[str, str | None]) -> None:
        self._end_words()
        wanted = ("ol", "ul") if tag == "li" else ("table",)
        if not any(holder.tag in wanted for holder in self.open):  # a copied selection may start inside its table
            self.open.append(_Container(wanted[-1], self.line, None))
        while self.open[-1].tag not in wanted:
            self._close()
        if tag == "li" and attributes.get("value"):
            self._number_from(_number(attributes["value"], 10**6))
        rows = self.open[-1].rows
        if tag in ("tr", "li") or not rows:
            rows.append([])
        if tag != "tr":
            spans = _number(attributes.get("colspan"), MAX_COLUMNS), _number(attributes.get("rowspan"), 10**6)
            rows[-1].append(_Cell(_Box(self.line), max(1, spans[0]), spans[1], is_header=tag == "th"))

    def _number_from(self, number: int) -> None:
        """An item that says its number. If that does not follow the last, it begins another list."""
        holder = self.open[-1]
        if holder.start is not None and number != holder.start + len(holder.rows):
            self._close()
            self.open.append(_Container("ol", self.line, number))

    def handle_endtag(self, tag: str) -> None:
        if self.unseen:
            self.unseen = "" if tag == self.unseen else self.unseen
        elif tag in ("b", "strong"):
            self.bold = max(0, self.bold - 1)
        elif tag == "a":
            self.in_link = False
        elif tag in _BREAKING or tag in _HEADINGS:
            self._end_words()
            self.heading_level = 0 if tag in _HEADINGS else self.heading_level
            self.in_pre &= tag != "pre"
        elif any(holder.tag == tag for holder in self.open):
            while self._close() != tag:
                pass

    def handle_data(self, data: str) -> None:
        if self.unseen:
            return
        box = self.box
        box.words.append(data.replace("\n", _BREAK) if self.in_pre else data)
        if data.strip():
            box.words_line = box.words_line or self.line
            box.plain_words |= not self.bold and bool(data.strip(":. \n"))
            box.has_link |= self.in_link
            box.has_unlinked_words |= not self.in_link

    def _end_words(self) -> None:
        box = self.box
        lines = [" ".join(line.split()) for line in "".join(box.words).split(_BREAK)]
        words = "\n".join(filter(None, lines))
        is_caption = not box.plain_words and len(words) <= _LONGEST_CAPTION and "\n" not in words
        if words and (self.heading_level or is_caption):
            box.blocks.append(Heading(box.words_line, self.heading_level or CAPTION, words.replace("\n", " ")))
        elif words:
            box.blocks.append(Prose(box.words_line, words))
        box.words, box.words_line, box.plain_words = [], 0, False

    def _close(self) -> str:
        self._end_words()
        holder = self.open.pop()
        cells = [cell for row in holder.rows for cell in row]
        inner = [block for cell in cells for block in cell.box.blocks]
        if holder.tag != "table":
            items = [Item(cell.box.line, cell.box.text) for cell in cells if cell.box.blocks]
            is_navigation = all(cell.box.has_link and not cell.box.has_unlinked_words for cell in cells)
            has_inner = any(isinstance(block, GridBlock | ListBlock) for block in inner)
            self.box.blocks.append(
                ListBlock(
                    holder.line,
                    items,
                    holder.start,
                    is_navigation=is_navigation and holder.tag == "ul",
                    inner=inner if has_inner else (),
                )
            )
        elif len(cells) == 1 or (any(isinstance(block, GridBlock) for block in inner) and len(holder.rows) < 4):
            self.box.blocks += inner  # it only lays out the page
        elif cells:
            self.box.blocks += self._table(holder)
        return holder.tag

    def _table(self, table: _Container) -> list[Block]:
        rows = [row for row in table.rows if row]
        titles: list[Block] = []
        while len(rows) > 1 and len(rows[0]) == 1 < max(map(len, rows[1:4])):  # one cell across the top
            titles.append(Heading(rows[0][0].box.line, CAPTION, rows[0][0].box.text))
            rows = rows[1:]
        lines = []
        hanging: dict[int, tuple[str, int]] = {}  # by column: a cell from above, and how many more rows it spans
        for row in rows:
            texts: dict[int, str] = {position: text for position, (text, _) in hanging.items()}
            merged = frozenset(hanging)
            hanging = {position: (text, left - 1) for position, (text, left) in hanging.items() if left > 1}
            position = 0
            for cell in row:
                while position in texts:
                    position += 1
                for offset in range(cell.columns):
                    texts[position + offset] = "" if offset else cell.box.text
                    if cell.rows > 1:
                        hanging[position + offset] = (texts[position + offset], cell.rows - 1)
            self.cells_made += max(texts) + 1
            if self.cells_made > MAX_CELLS:
                raise refusal(f"This is over the limit of {MAX_CELLS:,} cells.", "Split it up.", self.file)
            lines.append(Line(row[0].box.line, [texts.get(position, "") for position in range(max(texts) + 1)], merged))
        return [*titles, GridBlock(table.line, lines, has_header=all(cell.is_header for cell in rows[0]))]

    def finish(self) -> list[Block]:
        while self.open:
            self._close()
        self._end_words()
        return plain_text.with_typed_tables(self.page.blocks, self.file)
