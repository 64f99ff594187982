"""A PDF's pages as blocks: each roll table, under its title."""

import re
from collections.abc import Collection, Iterator, Sequence

from itertools import pairwise

from rollbook.errors import clip
from rollbook.formats.blocks import CAPTION, Block, Document, GridBlock, Heading, Item, Line, ListBlock, Prose
from rollbook.formats.layouts import headers
from rollbook.formats.model import Reading
from rollbook.formats.readers.pdf import evidence, notices, run_in
from rollbook.formats.readers.pdf.captions import is_heading, is_the_same_title, opening_words
from rollbook.formats.readers.pdf.fonts import UNREADABLE
from rollbook.formats.readers.pdf.furniture import without_furniture
from rollbook.formats.readers.pdf.numbers import with_digit_dice
from rollbook.formats.readers.pdf.pages import Page
from rollbook.formats.readers.pdf.parts import Part, Table, joined, parts_on
from rollbook.formats.readers.pdf.phrases import Phrase, Spelling, lines_of, text_of, usual_size

_FEWEST_ROWS_TO_MENTION = 4
_LINES_UNDER_A_TITLE = 6


def document(pages: Sequence[Page], reading: Reading) -> Document:
    notices.check_pages(pages, reading)
    return Document(list(_Book(pages, reading).blocks()), only_tables=False)


class _Book:
    """The chosen pages. Each phrase counts as a line, by which a table's page is known."""

    def __init__(self, pages: Sequence[Page], reading: Reading) -> None:
        self.reading = reading
        self.pages = [with_digit_dice(phrases) for phrases in without_furniture(pages)]
        self.first_lines: list[int] = []
        line = 1
        for page in pages:
            self.first_lines.append(line)
            reading.page_starts.append((line, str(page.number)))
            line += len(page.pieces) + 1
        every = [phrase for phrases in self.pages for phrase in phrases]
        self.used: list[set[int]] = [set() for _ in pages]  # the phrases of each page that are in tables
        self.spelling = Spelling(every)
        self.text_size = usual_size(every)

    def blocks(self) -> Iterator[Block]:
        parts: list[Part] = []
        on_page: list[Part] = []
        for page, phrases in enumerate(self.pages):
            on_page = parts_on(page, phrases, on_page, self.text_size)
            parts += on_page
        found = [list(self._table(table)) for table in joined(parts)]
        for page in range(len(self.pages)):
            found += self._among_the_rest(page)
        for blocks in sorted(filter(None, found), key=lambda blocks: blocks[0].line):
            yield from blocks

    def _table(self, table: Table) -> Iterator[Block]:
        first = table[0]
        line, caption = self.first_lines[first.page] + first.order, first.caption
        rows = [row for part in table for row in self._rows(part)]
        if len(rows) < 2:
            return
        introduction = self.spelling.joined(map(text_of, caption.between[-_LINES_UNDER_A_TITLE:]))
        title = self._title(first)
        texts = [" ".join(row.cells[1:]) for row in rows]
        is_named = evidence.names_its_die(table, introduction)
        if not is_named and (why_not := evidence.why_no_table(table, texts, introduction)):
            has_words = bool(re.search(r"[^\W\d]{3}", texts[0]))
            if (has_words and len(rows) >= _FEWEST_ROWS_TO_MENTION) or evidence.is_told_to_roll(introduction):
                self.reading.note(line, f"Skipped the numbered lines from '{clip(texts[0], 30)}': {why_not}.")
            return
        for part in table:
            self.used[part.page].update(phrase.order for phrase in part.phrases)
            if strays := text_of(part.body.strays):
                self.reading.note(self.first_lines[part.page], f"Left out of '{clip(title)}': {clip(strays)}")
        if any(UNREADABLE in text for text in texts):
            self.reading.note(line, f"Some letters in '{clip(title)}' could not be read, and show as {UNREADABLE}.")
        if not first.stated_dice and (die := evidence.larger_die(table, introduction)):
            self.reading.note(line, f"The words before '{clip(title)}' name {die}, so some rows may be missing.")
        if not is_named and caption.header and caption.header[0] and not headers.INDEX.fullmatch(caption.header[0]):
            message = f"The numbers of '{clip(title)}' are headed '{clip(caption.header[0])}', so its die is a guess."
            self.reading.note(line, message)
        yield from self._headings(first.page, first.order, title, caption.phrases)
        yield Prose(line, introduction)
        is_a_list = all(len(row.cells) == 2 and row.cells[0].rstrip(".)") == str(at) for at, row in enumerate(rows, 1))
        if is_a_list and not caption.header and not is_named:
            yield ListBlock(line, [Item(row.number, row.cells[1]) for row in rows], start=1)
        else:
            header = [Line(line, caption.header)] if caption.header else []
            yield GridBlock(line, [*header, *rows], has_header=bool(header))

    def _among_the_rest(self, page: int) -> Iterator[list[Block]]:
        """The tables in what is left of a page. A die's name that still leads to none is noted."""
        rest = [phrase for phrase in self.pages[page] if phrase.order not in self.used[page]]
        for table in run_in.tables_among(rest, self.spelling):
            order = table.phrases[0].order
            line = self.first_lines[page] + order
            self.used[page].update(phrase.order for phrase in table.phrases)
            title = table.title or self._last_heading(page, order, (), self.text_size - 1)
            lines = [Line(line, [table.die, ""]), *(Line(line, list(row)) for row in table.rows)]
            yield [*self._headings(page, order, title, table.phrases), GridBlock(line, lines, has_header=True)]
        rest = [phrase for phrase in rest if phrase.order not in self.used[page]]
        if names := ", ".join(f"'{phrase.text}'" for phrase in notices.unused_dice(rest, self.text_size)):
            message = f"No rows could be read under {clip(names, 120)}."
            self.reading.note(self.first_lines[page], message, "If a table is there, copy its text and import that.")

    def _headings(self, page: int, order: int, title: str, own: Collection[Phrase]) -> Iterator[Heading]:
        line = self.first_lines[page] + order
        yield Heading(line, 1, self._last_heading(page, order, own, 1.25 * self.text_size))
        yield Heading(line, CAPTION, title)

    def _rows(self, part: Part) -> Iterator[Line]:
        body = part.body
        for row in body.rows:
            cells: list[list[Phrase]] = [[] for _ in body.columns]
            for phrase in row.words:
                cells[body.column_of(phrase)].append(phrase)
            texts = [self.spelling.joined(map(text_of, lines_of(cell))) for cell in cells]
            yield Line(self.first_lines[part.page] + row.mark.phrase.order, [row.mark.numbers, *texts])

    def _title(self, part: Part) -> str:
        """The heading just over a table; or else its header, or the last heading, or the bold words of its paragraph."""
        caption = part.caption
        if (
            caption.title
            and len(caption.between) <= _LINES_UNDER_A_TITLE
            and (not caption.between or not self._is_far(part))
        ):
            return caption.title
        if len(caption.header) == 2 and (label := headers.label_of(caption.header[1])):
            return label
        heading = self._last_heading(part.page, part.order, caption.phrases, self.text_size - 1)
        is_on_the_page = any(heading.endswith(phrase.text) for phrase in self.pages[part.page])
        return caption.title or (heading if is_on_the_page else opening_words(caption.between) or heading)

    def _is_far(self, part: Part) -> bool:
        """Whether a whole column is drawn between a table and the heading over it, which then spans the page."""
        return part.order - min(phrase.order for phrase in part.caption.phrases) > 5 * _LINES_UNDER_A_TITLE

    def _last_heading(self, page: int, order: int, own: Collection[Phrase], smallest: float) -> str:
        """The last heading of some size before a place, other than a table's `own` title and header."""
        for earlier in range(page, max(-1, page - 3), -1):
            phrases = [phrase for phrase in self.pages[earlier] if earlier < page or phrase.order < order]
            for upper, phrase in reversed(list(pairwise([*phrases[:1], *phrases]))):
                is_large = phrase.size > 1.14 * self.text_size
                is_alone = upper is phrase or not upper.is_level_with(phrase)
                stands_out = is_large or (phrase.is_bold and is_alone and phrase.order not in self.used[earlier])
                if (
                    stands_out
                    and phrase.size > smallest
                    and phrase not in own
                    and is_heading([phrase], (), self.text_size)
                ):
                    return f"{upper.text} {phrase.text}" if is_the_same_title([upper], [phrase]) else phrase.text
        return ""
