"""A PDF's pages as blocks: each roll table, under its title."""

import re
from collections.abc import Iterator, Sequence

from rollbook.errors import clip, refusal
from rollbook.formats.blocks import CAPTION, Block, Document, GridBlock, Heading, Item, Line, ListBlock, Prose
from rollbook.formats.layouts import dice, headers
from rollbook.formats.model import Reading
from rollbook.formats.readers.pdf import evidence
from rollbook.formats.readers.pdf.fonts import UNREADABLE
from rollbook.formats.readers.pdf.furniture import without_furniture
from rollbook.formats.readers.pdf.pages import Page
from rollbook.formats.readers.pdf.parts import Part, Table, joined, parts_on
from rollbook.formats.readers.pdf.phrases import Phrase, Spelling, lines_of, text_of, usual_size

_FEWEST_ROWS_TO_MENTION = 4
_LINES_UNDER_A_TITLE = 6


def document(pages: Sequence[Page], reading: Reading) -> Document:
    if not any(page.pieces for page in pages):
        hint = "Run it through a program that recognises text (OCR), or type the table in."
        raise refusal("This PDF is a scan: its pages are pictures, with no text to read.", hint, reading.file)
    return Document(list(_Book(pages, reading).blocks()), only_tables=False)


class _Book:
    """The chosen pages. Each phrase counts as a line, by which a table's page is known."""

    def __init__(self, pages: Sequence[Page], reading: Reading) -> None:
        self.reading = reading
        self.pages = without_furniture(pages)
        self.first_lines: list[int] = []
        line = 1
        for page in pages:
            self.first_lines.append(line)
            reading.page_starts.append((line, str(page.number)))
            line += len(page.pieces) + 1
        every = [phrase for phrases in self.pages for phrase in phrases]
        self.spelling = Spelling(every)
        self.text_size = usual_size(every)

    def blocks(self) -> Iterator[Block]:
        parts: list[Part] = []
        on_page: list[Part] = []
        for page, phrases in enumerate(self.pages):
            on_page = parts_on(page, phrases, on_page, self.text_size)
            parts += on_page
        for table in joined(parts):
            yield from self._table(table)

    def _table(self, table: Table) -> Iterator[Block]:
        first = table[0]
        line, caption = self.first_lines[first.page] + first.order, first.caption
        rows = [row for part in table for row in self._rows(part)]
        if len(rows) < 2:
            return
        introduction = self.spelling.joined(map(text_of, caption.between[-_LINES_UNDER_A_TITLE:]))
        section = self._section(first)
        title = self._title(first) or section
        texts = [" ".join(row.cells[1:]) for row in rows]
        is_named = evidence.names_its_die(table, introduction)
        if not is_named and (why_not := evidence.why_no_table(table, texts, introduction)):
            if len(rows) >= _FEWEST_ROWS_TO_MENTION:
                self.reading.note(line, f"Skipped the numbered lines from '{clip(texts[0], 30)}': {why_not}.")
            return
        for part in table:
            for stray in part.body.strays:
                self.reading.note(self.first_lines[part.page], f"Left out of '{clip(title)}': {clip(stray.text)}")
        yield Heading(line, 1, section)
        yield Heading(line, CAPTION, title)
        yield Prose(line, introduction)
        is_a_list = all(len(row.cells) == 2 and row.cells[0].rstrip(".)") == str(at) for at, row in enumerate(rows, 1))
        if is_a_list and not caption.header and not is_named:
            yield ListBlock(line, [Item(row.number, row.cells[1]) for row in rows], start=1)
        else:
            header = [Line(line, caption.header)] if caption.header else []
            yield GridBlock(line, [*header, *rows], has_header=bool(header))

    def _rows(self, part: Part) -> Iterator[Line]:
        body = part.body
        for row in body.rows:
            cells: list[list[Phrase]] = [[] for _ in body.columns]
            for phrase in row.words:
                cells[body.column_of(phrase)].append(phrase)
            texts = [self.spelling.joined(map(text_of, lines_of(cell))) for cell in cells]
            yield Line(self.first_lines[part.page] + row.mark.phrase.order, [row.mark.numbers, *texts])

    def _title(self, part: Part) -> str:
        caption = part.caption
        label = headers.label_of(*map(dice.without_dice, caption.header)) if len(caption.header) == 2 else ""
        if caption.title and (len(caption.between) <= _LINES_UNDER_A_TITLE or not label):
            return caption.title
        return label

    def _section(self, part: Part) -> str:
        """The last large heading before a table, other than its own title."""
        for page in range(part.page, max(-1, part.page - 3), -1):
            for phrase in reversed(self.pages[page]):
                is_before = page < part.page or (phrase.order < part.order and phrase not in part.caption.phrases)
                if is_before and phrase.size > 1.25 * self.text_size and re.search(r"[^\W\d]{3}", phrase.text):
                    return phrase.text
        return ""
