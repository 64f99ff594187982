"""The parts of tables on a page, and the joining of those that a column or a page broke."""

from collections.abc import Sequence
from dataclasses import dataclass

from rollbook.dice.faces import Faces, Span
from rollbook.formats.layouts import dice, headers
from rollbook.formats.readers.pdf.bodies import Body, body_of, carries_on
from rollbook.formats.readers.pdf.captions import Caption, caption_of
from rollbook.formats.readers.pdf.numbers import NumberColumn, follows, number_columns
from rollbook.formats.readers.pdf.phrases import Phrase, usual_size

_MOST_COLUMNS_ON_A_PAGE = 120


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


def parts_on(page: int, phrases: Sequence[Phrase], before: Sequence[Part], text_size: float) -> list[Part]:
    """`before` are the parts of the last page, which a lone number on this one may follow."""
    every = number_columns(phrases)
    long = [column for column in every if column.marks[1:] and (column.counts_on or _is_under_a_die(column, phrases))]
    ends = [*(part.spans[-1] for part in before), *(column.spans[-1] for column in long)]
    lone = [
        column
        for column in every
        if not column.marks[1:]
        and column.marks[0].is_set_off
        and (column.spans[0][0] == 1 or any(follows(end, column.spans[0]) for end in ends))
    ]
    long.sort(key=lambda column: (_is_spread_out(column, phrases), round(column.left / 12), column.top))
    taken: set[Phrase] = set()
    in_tables: set[Phrase] = set()
    bodies = []
    for column in [*long, *lone][:_MOST_COLUMNS_ON_A_PAGE]:
        column.marks = [mark for mark in column.marks if mark.phrase not in taken]
        if not column.marks:
            continue
        free = [phrase for phrase in phrases if phrase not in taken]
        beside = [other.left for other in long if other.marks and _is_another_table(column, other, free)]
        under = {mark.phrase for other in long for mark in other.marks[:1] if other.top > column.bottom}
        if body := body_of(
            column, [phrase for phrase in free if phrase not in under], min(beside, default=1e9) - column.size
        ):
            bodies.append(body)
            orders = {phrase.order for row in body.rows for phrase in (row.mark.phrase, *row.words)}
            used = [phrase for phrase in free if phrase.order in orders]
            taken.update(used)
            if body.rows[1:] and not _is_spread_out(column, phrases):
                in_tables.update(used)
    return [Part(page, body, caption_of(body, phrases, in_tables, text_size)) for body in bodies]


def _is_spread_out(column: NumberColumn, phrases: Sequence[Phrase]) -> bool:
    """Whether paragraphs stand between its numbers, as between those of rooms. Tables may stand there too."""
    between = [
        phrase
        for phrase in phrases
        if column.top < phrase.y < column.bottom and phrase.overlaps(column.left, column.right)
    ]
    return len(between) > 3 * len(column.marks)


def _header_over(column: NumberColumn, phrases: Sequence[Phrase]) -> str:
    over = [
        phrase
        for phrase in phrases
        if 0 < column.top - phrase.y < 4 * column.size and phrase.overlaps(column.left, column.right)
    ]
    return max(over, key=lambda phrase: phrase.y).text if over else ""


def _is_under_a_die(column: NumberColumn, phrases: Sequence[Phrase]) -> bool:
    return bool(dice.DIE.fullmatch(_header_over(column, phrases)))


def _is_another_table(column: NumberColumn, other: NumberColumn, phrases: Sequence[Phrase]) -> bool:
    """Whether some numbers to the right of a table's own have rows of their own, and are not one of its columns."""
    size = column.size
    if other.left <= column.right or other.top > column.bottom + size or other.bottom < column.top - size:
        return False
    band = [phrase for phrase in phrases if column.top - size < phrase.y < column.bottom + size]
    has_words_between = any(mark.rest for mark in column.marks) or any(
        column.right <= phrase.left and phrase.right <= other.left and not phrase.text[0].isdecimal() for phrase in band
    )
    header = _header_over(other, phrases)
    if headers.names_a_roll(header) or header == _header_over(column, phrases) != "":
        return has_words_between or any(column.right <= phrase.left < other.left - size for phrase in band)
    if not has_words_between:
        return False
    orders = [mark.phrase.order for mark in column.marks]
    if not any(min(orders) < mark.phrase.order < max(orders) for mark in other.marks):
        return True
    is_alike = other.marks[0].is_styled_like(column.marks[0]) and len(other.marks) >= len(column.marks) - 2
    has_words_after = other.marks[0].rest or any(0 < phrase.left - other.right < 5 * size for phrase in band)
    is_new = not set(other.spans) & set(column.spans)
    return bool(is_alike and has_words_after and (is_new or not header or other.marks[0].sign))


def joined(parts: Sequence[Part]) -> list[Table]:
    """Tables, in the order in which they start."""
    tables: list[Table] = []
    recent: list[Table] = []
    for part in sorted(parts, key=lambda part: (part.page, part.spans[0][0], part.order)):
        recent = [table for table in recent if part.page - table[-1].page <= 2]
        earlier = [table for table in recent if _runs_on(table, part)]
        if earlier:
            table = max(earlier, key=lambda table: _nearness(table, part))
            _finish_broken_row(table[-1], part)
            table.append(part)
        else:
            tables.append([part])
            recent.append(tables[-1])
    return sorted(tables, key=lambda table: (table[0].page, table[0].order))


def _is_beside(before: Part, part: Part) -> bool:
    first, second = before.body.numbers, part.body.numbers
    return before.page == part.page and abs(first.top - second.top) < 2 * first.size and first.left < second.left


def _nearness(table: Table, part: Part) -> tuple[bool, bool, int, bool, float]:
    """How likely a part is to carry on one table, of several whose numbers it follows."""
    before, faces = table[-1], _faces(table)
    is_beside = _is_beside(before, part)
    is_unfinished = not faces or part.spans[0][0] <= faces.values[-1]
    is_earlier = before.page < part.page or before.order < part.order
    return is_unfinished, is_beside, before.page, is_earlier, before.body.numbers.left if is_beside else before.order


def _faces(table: Table) -> Faces | None:
    stated = table[0].stated_dice
    return dice.faces_of(stated[0]) if stated else None


def _runs_on(table: Table, part: Part) -> bool:
    before, spans = table[-1], [span for other in table for span in other.spans]
    mark, other = before.body.rows[-1].mark, part.body.rows[0].mark
    if not any(row.mark.is_styled_like(other) for row in before.body.rows) and not (
        mark.sign == other.sign and part.stated_dice
    ):
        return False
    if _is_beside(before, part) and part.spans[0][0] == before.spans[0][1] + 1 and not set(spans) & set(part.spans):
        return True  # it is read across
    first, second = before.body.numbers, part.body.numbers
    if before.page == part.page and first.top > second.top and first.right > second.left:
        return False  # it comes later on the page
    last = before.spans[-1]
    has_a_slip = len(part.spans) > 2 and 0 <= part.spans[0][0] - last[1] <= 2 and part.spans[0][0] > 3
    if not follows(last, part.spans[0]) and not has_a_slip:
        return False
    stated = table[0].stated_dice
    if part.stated_dice and part.stated_dice != stated and (stated or part.spans[0][0] <= 3):
        return False
    if part.spans[1:]:
        return True
    if faces := _faces(table):
        return part.spans[0][0] <= faces.values[-1]
    return not part.caption.title and len(part.caption.between) < 4


def _finish_broken_row(before: Part, part: Part) -> None:
    """Give a row the lines of it that stand over the next part's first number."""
    lines = part.caption.between
    if not lines or part.caption.title or (_is_beside(before, part) and before.body.top > lines[0][0].y):
        return
    row, size = before.body.rows[-1], usual_size(before.body.words)
    shift = before.body.numbers.left - part.body.numbers.left
    lowest = max(phrase.y for phrase in (row.mark.phrase, *row.words))
    for line in lines:
        moved = [
            phrase._replace(left=phrase.left + shift, right=phrase.right + shift, y=lowest + phrase.y)
            for phrase in line
        ]
        if not carries_on(before.body, row, moved[0], size):
            return
        row.words.extend(moved)
        part.caption.phrases.extend(line)
