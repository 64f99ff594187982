"""A PDF's pages as blocks: each roll table, under its title."""

from collections.abc import Collection, Iterator, Sequence

from rollbook.errors import clip
from rollbook.formats.blocks import CAPTION, Block, Document, GridBlock, Heading, Item, Line, ListBlock, Prose
from rollbook.formats.model import Reading
from rollbook.formats.readers.pdf import across, evidence, notices, run_in
from rollbook.formats.readers.pdf.bodies import by_second_die
from rollbook.formats.readers.pdf.furniture import without_furniture
from rollbook.formats.readers.pdf.joining import joined
from rollbook.formats.readers.pdf.numbers import number_columns
from rollbook.formats.readers.pdf.pages import Page
from rollbook.formats.readers.pdf.parts import MOST_COLUMNS, Part, Table, parts_on
from rollbook.formats.readers.pdf.phrases import Phrase, Spelling, lines_of, text_of, usual_size
from rollbook.formats.readers.pdf.restating import restated
from rollbook.formats.readers.pdf.titles import LINES_UNDER_A_TITLE, Titles

_FEWEST_ROWS_TO_MENTION = 4


def document(pages: Sequence[Page], reading: Reading) -> Document:
    notices.check_pages(pages, reading)
    return Document(list(_Book(pages, reading).blocks()), only_tables=False)


class _Book:
    """The chosen pages. Each phrase counts as a line, by which a table's page is known."""

    def __init__(self, pages: Sequence[Page], reading: Reading) -> None:
        self.reading = reading
        self.pages = [restated(phrases) for phrases in without_furniture(pages)]
        self.first_lines: list[int] = []
        line = 1
        for page in pages:
            self.first_lines.append(line)
            reading.page_starts.append((line, str(page.number)))
            line += len(page.pieces) + 1
        every = [phrase for phrases in self.pages for phrase in phrases]
        self.used: list[set[int]] = [set() for _ in pages]  # the phrases of each page that are in tables
        self.mentioned: set[Phrase] = set()  # the numbers of what was skipped with a note
        self.spelling = Spelling(every)
        self.text_size = usual_size(every)
        self.titles = Titles(self.pages, self.text_size, self.used)

    def blocks(self) -> Iterator[Block]:
        parts: list[Part] = []
        on_page: list[Part] = []
        for page, phrases in enumerate(self.pages):
            columns = number_columns(phrases)
            if len([column for column in columns if column.marks[1:] and column.counts_on]) > MOST_COLUMNS:
                self.reading.note(self.first_lines[page], "It has too many columns of numbers, so some were not read.")
            on_page = parts_on(page, phrases, columns, on_page, self.text_size)
            parts += on_page
        found = [list(self._table(table)) for table in joined(parts, self.pages)]
        for page in range(len(self.pages)):
            found += self._among_the_rest(page)
        for blocks in sorted(filter(None, found), key=lambda blocks: blocks[0].line):
            yield from blocks

    def _table(self, table: Table) -> Iterator[Block]:
        first = table[0]
        line, caption = self.first_lines[first.page] + first.order, first.caption
        spans = [span for part in table for span in part.spans]
        rows = [row for part in table for row in self._rows(part)]
        if len(set(spans)) == len(spans) == len(rows):  # it may count down, or be read across
            rows = [row for _, row in sorted(zip(spans, rows, strict=True))]
        if len(rows) < 2:
            return
        introduction = self.spelling.joined(map(text_of, caption.between[-LINES_UNDER_A_TITLE:]))
        title = self.titles.of(table)
        texts = [" ".join(row.cells[1:]) for row in rows]
        is_named = evidence.names_its_die(table, f"{title} {introduction}")
        if not is_named and (why_not := evidence.why_no_table(table, texts, f"{introduction} {title}")):
            is_sizeable = evidence.has_words(texts[0]) and len(rows) >= _FEWEST_ROWS_TO_MENTION
            if is_sizeable or evidence.is_told_to_roll(introduction):
                yield from self._headings(first.page, first.order, title or clip(texts[0], 30), caption.phrases)
                yield GridBlock(line, rows, unlikely=why_not)
                self.mentioned.update(row.mark.phrase for part in table for row in part.body.rows)
            return
        for part in table:
            self.used[part.page].update(phrase.order for phrase in part.phrases)
        for message in notices.about_a_table(table, clip(title) or clip(texts[0], 30), introduction, is_named):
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
        for sideways in across.tables_among(self._rest(page), self.spelling):
            yield self._small_table(page, "", sideways.lines, sideways.phrases)
        for table in run_in.tables_among(self._rest(page), self.spelling):
            yield self._small_table(page, table.title, [[table.die, ""], *map(list, table.rows)], table.phrases)
        rest = [phrase for phrase in self._rest(page) if phrase not in self.mentioned]
        if names := ", ".join(f"'{name}'" for name in notices.missed_tables(rest, self.text_size)):
            message = f"No rows could be read under {clip(names, 120)}."
            self.reading.note(self.first_lines[page], message, "If a table is there, copy its text and import that.")

    def _rest(self, page: int) -> list[Phrase]:
        return [phrase for phrase in self.pages[page] if phrase.order not in self.used[page]]

    def _small_table(self, page: int, title: str, lines: Sequence[list[str]], phrases: Sequence[Phrase]) -> list[Block]:
        order = phrases[0].order
        line = self.first_lines[page] + order
        self.used[page].update(phrase.order for phrase in phrases)
        headings = self._headings(page, order, title or self.titles.last_heading(page, order), phrases)
        return [*headings, GridBlock(line, [Line(line, cells) for cells in lines], has_header=True)]

    def _headings(self, page: int, order: int, title: str, own: Collection[Phrase]) -> Iterator[Heading]:
        line = self.first_lines[page] + order
        yield Heading(line, 1, self.titles.last_heading(page, order, own, is_section=True))
        yield Heading(line, CAPTION, title)

    def _rows(self, part: Part) -> Iterator[Line]:
        body = part.body
        for row in body.rows:
            line = self.first_lines[part.page] + row.mark.phrase.order
            for at, words in enumerate(by_second_die(body, row)):
                cells: list[list[Phrase]] = [[] for _ in body.columns]
                for phrase in words:
                    cells[body.column_of(phrase)].append(phrase)
                texts = [self._text(lines_of(cell), body.has_named_rows) for cell in cells]
                yield Line(line, [row.mark.numbers, *texts], frozenset([0] if at else []))

    def _text(self, lines: Sequence[Sequence[Phrase]], is_named: bool) -> str:
        texts = list(map(text_of, lines))
        if is_named and texts[1:] and not lines[1][0].is_bold and not texts[0].endswith((".", ":", "!", "?", ",", "-")):
            texts[0] += ":"
        return self.spelling.joined(texts)
