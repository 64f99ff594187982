"""The roll tables in a Markdown document."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from rollbook.errors import clip, refusal
from rollbook.formats import infer_die, text
from rollbook.formats.columns import GENERIC, names_a_roll
from rollbook.formats.grid import Grid, Line, Surroundings, with_ranges
from rollbook.formats.model import DICE_MARK, Draft, DraftRow, Reading, dice_mark, link_mark

MAX_MARKS = 450_000
_BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)$")
_ABOUT_STEPS = re.compile(
    r"\b(steps?|how to|instructions?|procedures?|contents|in order|order of|sequence|creation|creating|set ?up|install\w*"
    r"|usage|rules|principles|tips|summary|overview|phases?|checklist|references|credits)\b",
    re.IGNORECASE,
)
_COMMAND = re.compile(
    r"(roll|choose|pick|select|determine|decide|record|write|add|note|check|read|open|click|draw|describe|ask|make|take|set"
    r"|use|repeat|calculate|compare|apply|give|go|find|place|resolve|declare|then|first|next|finally)\b",
    re.IGNORECASE,
)
_PRICE = re.compile(r"\b(cost|price|value|gp|lbs?|kg)\b", re.IGNORECASE)


def read(reading: Reading, source: str, surroundings: Surroundings) -> None:
    if sum(map(source.count, "\n|*_`[<>-&\\")) > MAX_MARKS:  # the parser keeps a few objects for each
        raise refusal(
            f"This document is over the limit of {MAX_MARKS:,} Markdown marks.", "Import it in parts.", reading.file
        )
    front = re.match(r"---\n(?:\w[\w -]*:.*\n)(?:.*\n){0,100}?---\n", source)
    title = re.search(r"(?m)^title: *['\"]?(.+?)['\"]? *$", front[0]) if front else None
    source = "\n" * front[0].count("\n") + source[front.end() :] if front else source
    # Without html_block, a table inside a layout <div> is still a table.
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("html_block").parse(source)
    _Document(reading, [title[1], *surroundings.titles] if title else surroundings.titles).blocks(
        SyntaxTreeNode(tokens)
    )


def _words(node: SyntaxTreeNode) -> str:
    """A node's text without its formatting."""
    if node.type == "code_inline":
        if link := re.fullmatch(r"dice: *\[\[[^\]]*\^([\w-]+)\]\].*", node.content):
            return link_mark(link[1])
        roll = re.fullmatch(r"dice[-+\w]*: *([^|]+).*", node.content)
        return dice_mark(roll[1].strip()) if roll else node.content
    if node.type in ("softbreak", "hardbreak", "html_inline"):
        if node.type == "html_inline" and not re.match(
            r"</?(!--|(a|b|i|u|p|em|br|div|span|sup|sub|strong|small|font|img|center|ul|li)\b)", node.content, re.I
        ):
            return node.content  # "<name>" is somebody's blank, not markup
        return (
            "\n"
            if node.type == "hardbreak" or re.match("<(br|li)", node.content, re.I)
            else " " * (node.type == "softbreak")
        )
    if node.type in ("text", "text_special", "fence", "code_block"):
        return node.content
    between = "; " if node.type.endswith("_list") else " " if node.type in ("list_item", "blockquote") else ""
    return between.join(map(_words, node.children))


def _plain(node: SyntaxTreeNode) -> str:
    words = re.sub("\ue001( ?[-+] ?[0-9]+)\\b", "\\1\ue001", _words(node).strip())  # `dice: 1d4`+1 is one roll
    if any(re.search(r"(?<!\\)\[\[", each.content) for each in node.walk() if each.type == "inline"):
        words = re.sub(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]", r"\1", words)
    return words


def _line(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 0


class _Document:
    def __init__(self, reading: Reading, outer: Sequence[str]) -> None:
        self.reading = reading
        self.outer = outer
        self.headings: list[tuple[int, str]] = []
        self.prose = ""
        self.introductions: dict[int, str] = {}  # by level: the last prose under each heading above this one

    @property
    def surroundings(self) -> Surroundings:
        return Surroundings(
            [*(title for _, title in reversed(self.headings) if title), *self.outer],
            self.prose,
            " ".join(self.introductions.values()),
        )

    def _heading(self, level: int, title: str) -> None:
        previous = self.headings[-1][0] if self.headings else 0
        self.headings = [*(each for each in self.headings if each[0] < level), (level, DICE_MARK.sub(r"\1", title))]
        self.introductions = {above: words for above, words in self.introductions.items() if above < level}
        if len(self.headings) > 1 and self.prose and previous < level:
            self.introductions[previous] = self.prose
        self.prose = ""

    def blocks(self, parent: SyntaxTreeNode) -> None:
        for node in parent.children:
            if node.type == "heading":
                self._heading(int(node.tag[1]), _plain(node))
            elif node.type == "blockquote":
                self.blocks(node)
            elif node.type == "table":
                self._table(node)
            elif node.type.endswith("_list"):
                self._list(node)
            elif node.type == "paragraph":
                self._paragraph(node)
            elif node.type in ("fence", "code_block"):
                self._typed_rows(node.content, _line(node) + (node.type == "fence"))

    def _paragraph(self, node: SyntaxTreeNode) -> None:
        raw, words = node.children[0].content, _plain(node)
        if re.search(r"(?im)^[ |:]*-[-: ]*\|[-:| ]*$|<table", raw):
            self.reading.note(
                _line(node), "Skipped a table that is HTML, or whose header and dashes have different numbers of cells."
            )
        elif (block := _BLOCK_ID.fullmatch(words)) and self.reading.drafts:
            self.reading.drafts[-1].key = block[1]
        elif (
            len(words) <= 80
            and not re.match(r"roll\b", words, re.IGNORECASE)
            and re.fullmatch(r"(\*\*|__).+\1[:.]?( ?\(.*\))?:?|\[!\w+\][-+]? .+|Table: .+", raw)
        ):
            self._heading(7, re.sub(r"^(\[!\w+\][-+]?|Table:) ", "", words))
        elif not self._typed_rows(re.sub(r"\*\*|__", "", raw), _line(node)):
            self.prose = DICE_MARK.sub(r"\1", words)[-400:] if not words.startswith("\ue002") else self.prose

    def _typed_rows(self, source: str, line: int) -> bool:
        """Lines such as "1-3 Goblins", which Markdown sees as no more than a paragraph."""
        lines = source.strip().split("\n")
        if sum(bool(text.lead_of(each)) for each in lines) < max(3, len(lines) / 3):
            return False
        text.read(self.reading, source, self.surroundings, line)
        return True

    def _table(self, node: SyntaxTreeNode) -> None:
        lines = [
            Line(_line(row), [_plain(cell) for cell in row.children]) for part in node.children for row in part.children
        ]
        block = _BLOCK_ID.fullmatch(lines[-1].cells[0]) if len(lines) > 1 and not any(lines[-1].cells[1:]) else None
        head, *body = with_ranges(lines[:-1] if block else lines)
        if not any(head.cells) and len(body) > 1 and names_a_roll(body[0].cells[0]):
            head, *body = body
        first = infer_die.span_of(head.cells[0])
        second = infer_die.span_of(body[0].cells[0]) if body else None
        headless = bool(first and second and second[0] > first[1]) and not all(map(infer_die.span_of, head.cells))
        header = [] if headless else [DICE_MARK.sub(r"\1", cell) for cell in head.cells]
        grid = Grid(self.reading, header, [head, *body] if headless else body, self.surroundings)
        found = (
            grid.rolled()
            or ([] if _PRICE.search(" ".join(header)) else grid.weighted())
            or self._unnumbered(grid, bool(block))
        )
        if not found:
            self.reading.note(
                _line(node),
                f"Skipped the table under '{clip(self.surroundings.titles[0])}': it has no column of die numbers.",
            )
        elif block:
            found[0].key = block[1]
        self.reading.drafts += found

    def _unnumbered(self, grid: Grid, linked: bool) -> list[Draft]:
        """A table with no numbers counts if it has as many rows or cells as a die named beside it.

        So does a single column that has a block id or is headed like its section, and a table whose cells hold their own numbers.
        """
        named = [
            die for each in (*grid.header, self.surroundings.titles[0], self.prose) for die in infer_die.dice_in(each)
        ]
        sizes = {len(faces.values) for die in named[:6] if (faces := infer_die.faces_of(die))}
        cells = [cell for column in grid.columns for cell in column if cell]
        head = "".join(grid.header).casefold()
        names_it = bool(head and (GENERIC.fullmatch(head) or head in self.surroundings.titles[0].casefold()))
        numbered = [*(cell for cell in grid.header if text.lead_of(cell)), *cells]
        if len(cells) > 2 and all(leads := [text.lead_of(cell) for cell in numbered]):
            lines = [Line(grid.body[0].number, [lead.numbers, lead.rest]) for lead in leads if lead and lead.rest]
            if found := Grid(self.reading, [], lines, self.surroundings).rolled():
                return found
        if len(grid.body) in sizes or (len(grid.columns) == 1 and len(cells) > 2 and (linked or names_it)):
            return grid.plain()
        return (
            [Draft(self.surroundings.titles[0], [DraftRow([cell]) for cell in cells], grid.body[0].number)]
            if len(cells) in sizes
            else []
        )

    def _list(self, node: SyntaxTreeNode) -> None:
        items = [_plain(item) for item in node.children]
        block = _BLOCK_ID.search(items[-1])
        items[-1] = items[-1][: block.start()] if block else items[-1]
        surroundings, start = self.surroundings, int(node.attrs.get("start", 1))
        leads = [text.lead_of(item) for item in items]
        if node.type == "bullet_list" and len(items) > 1 and all(leads) and self._ranged(node, leads):
            return
        faces = next(
            (
                each
                for die in surroundings.mentioned()[:6]
                if (each := infer_die.faces_of(die)) and len(each.values) == len(items)
            ),
            None,
        )
        if node.type == "bullet_list" and not faces and not block:
            if len(items) > 3:
                self.reading.note(
                    _line(node), f"Skipped the list under '{clip(surroundings.titles[0])}': no die is named for it."
                )
        elif block or self._is_table(node, items, bool(faces), start):
            numbers = faces.values if faces and start == 1 else range(start, start + len(items))
            rows = [DraftRow([item], (number, number)) for item, number in zip(items, numbers, strict=True)]
            draft = Draft(
                surroundings.titles[0],
                rows,
                _line(node),
                context=["", *surroundings.titles[1:]],
                key=block[1] if block else "",
            )
            draft.stated, draft.mentioned = infer_die.dice_in(surroundings.titles[0]), surroundings.mentioned()
            self.reading.drafts.append(draft)
            return
        else:
            self.reading.note(
                _line(node), f"Skipped the list under '{clip(surroundings.titles[0])}': it reads as instructions."
            )
        for item in node.children:  # there may be tables inside it
            self.blocks(item)

    def _ranged(self, node: SyntaxTreeNode, leads: Sequence[text.Lead | None]) -> bool:
        lines = [
            Line(_line(item), [lead.numbers, lead.rest])
            for item, lead in zip(node.children, leads, strict=True)
            if lead
        ]
        found = Grid(self.reading, [], lines, self.surroundings).rolled()
        self.reading.drafts += found
        return bool(found)

    def _is_table(self, node: SyntaxTreeNode, items: Sequence[str], die_fits: bool, start: int) -> bool:
        title = self.surroundings.titles[0]
        if start > 1:  # the rest of a list that something interrupted
            last = self.reading.drafts[-1].rows[-1].span if self.reading.drafts else None
            return last == (start - 1, start - 1) or bool(self.surroundings.mentioned())
        if infer_die.dice_in(title):
            return len(items) > 1 and (die_fits or sum(bool(_COMMAND.match(item)) for item in items) <= len(items) / 2)
        commands = sum(bool(_COMMAND.match(item)) for item in items) > 0.4 * len(items)
        links = sum(each.type == "link" and str(each.attrs["href"]).startswith("#") for each in node.walk()) >= len(
            items
        )
        steps = bool(_ABOUT_STEPS.search(f"{title} {self.prose[-80:]}"))
        if die_fits:
            return not (commands and steps)
        brief = sum(map(len, items)) < 60 * len(items)
        return (
            len(items) > 2
            and not (commands or links or steps)
            and (len(items) in infer_die.USUAL[2:] or len(items) > 8 or brief)
        )
