"""The parts of tables on one page."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from rollbook.dice.faces import Span
from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.readers.pdf.bodies import Body, body_of
from rollbook.formats.readers.pdf.captions import Caption, caption_of
from rollbook.formats.readers.pdf.numbers import Mark, NumberColumn, follows
from rollbook.formats.readers.pdf.phrases import Phrase

MOST_COLUMNS = 120  # on one page


@dataclass
class Part:
    """A table, or as much of it as stands together. `page` counts from 0 among the pages that were chosen."""

    page: int
    body: Body
    caption: Caption

    @property
    def spans(self) -> list[Span]:
        return self.body.numbers.spans

    @property
    def order(self) -> int:
        return self.body.rows[0].mark.phrase.order

    @property
    def phrases(self) -> list[Phrase]:
        return [*(row.mark.phrase for row in self.body.rows), *self.body.words, *self.caption.phrases]

    @property
    def stated_dice(self) -> list[str]:
        return dice.dice_in(" ".join(self.caption.header[:1])) or dice.dice_in(self.caption.title)


Table = list[Part]


def parts_on(
    page: int, phrases: Sequence[Phrase], columns: Sequence[NumberColumn], before: Sequence[Part], text_size: float
) -> list[Part]:
    """`before` are the parts of the last page, which a lone number on this one may follow."""
    several = sorted((column for column in columns if column.marks[1:]), key=lambda column: not column.counts_on)
    long = [column for column in several[:MOST_COLUMNS] if column.counts_on or _is_under_a_die(column, phrases)]
    ends = [*(part.spans[-1] for part in before), *(column.spans[-1] for column in long)]
    lone = [column for column in columns if not column.marks[1:] and _may_be_a_row(column.marks[0], ends)]
    from_the_left = sorted(long, key=lambda column: column.left)
    long.sort(key=lambda column: (_rank(column, phrases), round(column.left / 12), column.top))
    free = list(phrases)
    taken: set[Phrase] = set()
    in_tables: set[Phrase] = set()
    bodies = []
    for column in [*long, *lone][:MOST_COLUMNS]:
        column.marks = [mark for mark in column.marks if mark.phrase not in taken]
        if not column.marks:
            continue
        column.take_in_dashes(free)
        others = [other for other in from_the_left if other.marks]
        beside = next((other.left for other in others if _is_another_table(column, other, free)), inf)
        under = {other.marks[0].phrase for other in others if other.top > column.bottom}
        if body := body_of(column, [phrase for phrase in free if phrase not in under], beside - column.size):
            bodies.append(body)
            orders = {phrase.order for row in body.rows for phrase in (row.mark.phrase, *row.words)}
            used = [phrase for phrase in free if phrase.order in orders]
            free = [phrase for phrase in free if phrase.order not in orders]
            taken.update(used)
            if body.rows[1:] and not _is_spread_out(column, phrases):
                in_tables.update(used)
    parts = [Part(page, body, caption_of(body, phrases, in_tables, text_size)) for body in bodies]
    over_dice = {phrase for part in parts if part.stated_dice and part.spans[1:] for phrase in part.caption.phrases}
    return [part for part in parts if not all(row.mark.phrase in over_dice for row in part.body.rows)]


def _may_be_a_row(mark: Mark, ends: Sequence[Span]) -> bool:
    return mark.is_set_off and (mark.span[0] == 1 or any(follows(end, mark.span) for end in ends))


def _rank(column: NumberColumn, phrases: Sequence[Phrase]) -> int:
    """The likeliest tables have the first claim on a page's words."""
    if headers.names_a_roll(_header_over(column, phrases)):
        return 0
    if _is_spread_out(column, phrases):
        return 3
    return 1 if column.marks[2:] and cells.is_run(column.spans) and column.spans == sorted(column.spans) else 2


def _is_spread_out(column: NumberColumn, phrases: Sequence[Phrase]) -> bool:
    """Whether paragraphs stand between its numbers, as between those of rooms. Tables may stand there too."""
    top, bottom, left, right = column.top, column.bottom, column.left, column.right
    between = [phrase for phrase in phrases if top < phrase.y < bottom and phrase.overlaps(left, right)]
    return len(between) > 3 * len(column.marks)


def _header_over(column: NumberColumn, phrases: Sequence[Phrase]) -> str:
    header = column.header(phrases)
    return header.text if header else ""


def _is_under_a_die(column: NumberColumn, phrases: Sequence[Phrase]) -> bool:
    return bool(dice.DIE.fullmatch(_header_over(column, phrases)))


def _is_another_table(column: NumberColumn, other: NumberColumn, phrases: Sequence[Phrase]) -> bool:
    """Whether some numbers to the right of a table's own have rows of their own, and are not one of its columns."""
    size = column.size
    if other.left <= column.right or other.top > column.bottom + size or other.bottom < column.top - size:
        return False
    top, bottom, right, left = column.top - size, column.bottom + size, column.right, other.left
    band = [phrase for phrase in phrases if top < phrase.y < bottom]
    has_words_between = any(mark.rest for mark in column.marks) or any(
        right <= phrase.left and phrase.right <= left and not phrase.text[0].isdecimal() for phrase in band
    )
    header = _header_over(other, phrases)
    if headers.names_a_roll(header) or header == _header_over(column, phrases) != "":
        return has_words_between or any(right <= phrase.left < left - size for phrase in band)
    if not has_words_between:
        return False
    orders = [mark.phrase.order for mark in column.marks]
    if not any(min(orders) < mark.phrase.order < max(orders) for mark in other.marks):
        return True
    is_alike = other.marks[0].is_styled_like(column.marks[0]) and len(other.marks) >= len(column.marks) - 2
    has_words_after = other.marks[0].rest or any(0 < phrase.left - other.right < 5 * size for phrase in band)
    is_new = not set(other.spans) & set(column.spans)
    return bool(is_alike and has_words_after and (is_new or not header or other.marks[0].sign))
