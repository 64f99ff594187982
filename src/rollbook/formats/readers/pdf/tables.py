"""A PDF's pages as blocks: each roll table, under its title."""

import re
from collections.abc import Collection, Iterator, Sequence

from rollbook.errors import clip
from rollbook.formats.blocks import CAPTION, Block, Document, GridBlock, Heading, Item, Line, ListBlock, Prose
from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.model import Reading
from rollbook.formats.readers.pdf import across, evidence, missed, notices, run_in
from rollbook.formats.readers.pdf.bodies import by_second_die
from rollbook.formats.readers.pdf.captions import STAT_LINE
from rollbook.formats.readers.pdf.furniture import without_furniture
from rollbook.formats.readers.pdf.joining import joined
from rollbook.formats.readers.pdf.numbers import number_columns
from rollbook.formats.readers.pdf.pages import Page
from rollbook.formats.readers.pdf.parts import MOST_COLUMNS, Part, Table, parts_on
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of, text_of, usual_size
from rollbook.formats.readers.pdf.restating import restated
from rollbook.formats.readers.pdf.spelling import Spelling
from rollbook.formats.readers.pdf.titles import LINES_UNDER_A_TITLE, Titles, tidied

_FEWEST_ROWS_TO_MENTION = 4
_MIXED_NUMBER = re.compile(r"(\d)(?=[1-3]\u2044[2-4](?!\d))")  # 1½ is drawn as 1, 1, a fraction's slash and 2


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
        self.mentioned: set[Phrase] = set()  # of what was skipped with a note
        self.headings: list[set[str]] = [set() for _ in pages]  # those that title a page's tables, or name their die
        self.spelling = Spelling(every)
        self.text_size = usual_size(every)
        self.titles = Titles(self.pages, self.text_size, self.used)

    def blocks(self) -> Iterator[Block]:
        parts: list[Part] = []
        on_page: list[Part] = []
        found: list[list[Block]] = []
        for page in range(len(self.pages)):
            found += self._bare_across(page)
            phrases = self._rest(page)
            columns = number_columns(phrases)
            if len([column for column in columns if column.marks[1:] and column.counts_on]) > MOST_COLUMNS:
                self.reading.note(self.first_lines[page], "It has too many columns of numbers, so some were not read.")
            on_page = parts_on(page, phrases, columns, on_page, self.text_size)
            parts += on_page
        found += [list(self._table(table)) for table in joined(parts, self.pages)]
        for page in range(len(self.pages)):
            found += self._among_the_rest(page)
        for page in range(len(self.pages)):
            self._note_what_is_missed(page)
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
        introduction = self._prose(caption.between[-LINES_UNDER_A_TITLE:])
        title = self.titles.of(table)
        texts = [" ".join(row.cells[1:]) for row in rows]
        section = self.titles.last_heading(first.page, first.order, caption.phrases, is_section=True)
        is_named = evidence.names_its_die(table, f"{section} {title} {introduction}")
        is_among_tables = not is_named and self._rolls_its_tables(first.page)
        is_rolled = is_among_tables or evidence.speaks_of_chance(f"{introduction} {title}")
        if not is_named and (why_not := evidence.why_no_table(table, texts, introduction, is_rolled)):
            is_sizeable = evidence.has_words(texts[0]) and len(rows) >= _FEWEST_ROWS_TO_MENTION
            if is_sizeable or evidence.is_told_to_roll(introduction):
                yield from self._headings(first.page, first.order, title or clip(texts[0], 30), caption.phrases)
                yield GridBlock(line, rows, unlikely=why_not)
                self.mentioned.update(row.mark.phrase for part in table for row in part.body.rows)
                self.mentioned.update(caption.phrases)
            return
        for part in table:
            self.used[part.page].update(phrase.order for phrase in part.phrases)
        if (choice := dice.choose(spans, [], dice.dice_in(section))) and choice.is_named:
            self.headings[first.page].add(section)
        last_sentence = introduction.rpartition(". ")[2]
        is_surely_rolled = is_among_tables or evidence.speaks_of_chance(f"{last_sentence} {title}")
        doubts = list(notices.about_a_table(table, introduction, is_named, is_surely_rolled))
        yield from self._headings(first.page, first.order, title, caption.phrases)
        yield Prose(line, introduction)
        is_a_list = all(len(row.cells) == 2 and row.cells[0].rstrip(".)") == str(at) for at, row in enumerate(rows, 1))
        if is_a_list and not caption.header and not is_named:
            yield ListBlock(line, [Item(row.number, row.cells[1]) for row in rows], start=1, doubts=doubts)
        else:
            names = list(caption.header)
            if names and evidence.is_percentile(spans) and not headers.names_a_roll(names[0]):
                names[0] = "d100"
            header = [Line(line, names)] if names else []
            yield GridBlock(line, [*header, *rows], has_header=bool(header), doubts=doubts)

    def _prose(self, lines: Sequence[Sequence[Phrase]]) -> str:
        """The words of some lines, without a creature's statistics, whose dice are not a table's."""
        return self.spelling.joined(text for text in map(text_of, lines) if not STAT_LINE.search(text))

    def _rolls_its_tables(self, page: int) -> bool:
        """Whether a page, or the one before it, says to roll on the tables that follow."""
        return any(evidence.rolls_its_tables(text_of(phrases)) for phrases in self.pages[max(0, page - 1) : page + 1])

    def _bare_across(self, page: int) -> Iterator[list[Block]]:
        """Tables set across with no header. They go first, as the numbers of several would pass for a column."""
        for table in across.bare_tables_among(self.pages[page], self.spelling):
            top = table.phrases[: len(table.lines)]
            title, between = self.titles.over(page, top)
            introduction = self._prose(between)
            spans = [span for phrase in top for span in cells.spans_of(phrase.text)]
            choice = dice.choose(spans, [], dice.dice_in(f"{text_of(title)} {introduction}"))
            if choice and choice.is_named:
                lines = [[choice.die, ""], *table.lines]
                yield self._small_table(page, tidied(text_of(title)), lines, [*table.phrases, *title])

    def _among_the_rest(self, page: int) -> Iterator[list[Block]]:
        """The tables in what is left of a page."""
        for sideways in across.tables_among(self._rest(page), self.spelling):
            yield self._small_table(page, "", sideways.lines, sideways.phrases)
        for table in run_in.tables_among(self._rest(page), self.spelling):
            yield self._small_table(page, table.title, [[table.die, ""], *map(list, table.rows)], table.phrases)

    def _note_what_is_missed(self, page: int) -> None:
        headings = {heading for near in self.headings[page : page + 2] for heading in near}
        rest = [
            phrase
            for phrase in self._rest(page)
            if phrase not in self.mentioned and tidied(phrase.text) not in headings
        ]
        if names := ", ".join(f"'{name}'" for name in missed.signs_among(rest, self.pages[page], self.text_size)):
            message = f"No rows could be read at {clip(names, 300)}."
            self.reading.note(self.first_lines[page], message, "If a table is there, copy its text and import that.")

    def _rest(self, page: int) -> list[Phrase]:
        return [phrase for phrase in self.pages[page] if phrase.order not in self.used[page]]

    def _small_table(self, page: int, title: str, lines: Sequence[list[str]], phrases: Sequence[Phrase]) -> list[Block]:
        order = phrases[0].order
        line = self.first_lines[page] + order
        self.used[page].update(phrase.order for phrase in phrases)
        headings = self._headings(page, order, title or self.titles.last_heading(page, order), phrases)
        return [*headings, GridBlock(line, [Line(line, texts) for texts in lines], has_header=True)]

    def _headings(self, page: int, order: int, title: str, own: Collection[Phrase]) -> Iterator[Heading]:
        line = self.first_lines[page] + order
        self.headings[page].add(title)
        yield Heading(line, 1, self.titles.last_heading(page, order, own, is_section=True))
        yield Heading(line, CAPTION, title)

    def _rows(self, part: Part) -> Iterator[Line]:
        body = part.body
        for row in body.rows:
            line = self.first_lines[part.page] + row.mark.phrase.order
            for at, words in enumerate(by_second_die(body, row)):
                columns: list[list[Phrase]] = [[] for _ in body.columns]
                for phrase in words:
                    columns[body.column_of(phrase)].append(phrase)
                texts = [self._text(lines_of(cell), body.has_named_rows) for cell in columns]
                yield Line(line, [row.mark.numbers, *texts], frozenset([0] if at else []))

    def _text(self, lines: Sequence[Sequence[Phrase]], is_named: bool) -> str:
        texts = list(map(text_of, lines))
        if is_named and texts[1:] and not lines[1][0].is_bold and not texts[0].endswith((".", ":", "!", "?", ",", "-")):
            texts[0] += ":"
        return _MIXED_NUMBER.sub(r"\1 ", self.spelling.joined(texts))
