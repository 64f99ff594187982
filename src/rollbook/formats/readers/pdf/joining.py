"""Joining the parts of a table, and of a row, that a column or a page broke."""

from collections.abc import Sequence
from itertools import takewhile

from rollbook.dice.faces import Faces
from rollbook.formats.layouts import cells, dice
from rollbook.formats.readers.pdf.bodies import Body, carries_on
from rollbook.formats.readers.pdf.numbers import follows, mark_of
from rollbook.formats.readers.pdf.parts import Part, Table
from rollbook.formats.readers.pdf.phrases import Phrase, text_of, usual_size

_HIGHEST_START = 3  # of a table for 3d6
_MOST_TABLES_ON_A_PAGE = 60
_LONGEST_END_OF_A_ROW = 40  # phrases


def joined(parts: Sequence[Part], pages: Sequence[Sequence[Phrase]]) -> list[Table]:
    """Tables, in the order in which they start."""
    tables: list[Table] = []
    recent: list[Table] = []
    for part in sorted(parts, key=lambda part: (part.page, part.spans[0][0], part.order)):
        recent = [table for table in recent if part.page - table[-1].page <= 2]
        earlier = [table for table in recent if _comes_before(table[-1], part) and _runs_on(table, part)]
        if earlier:
            table = max(earlier, key=lambda table: _nearness(table, part))
            _finish_broken_row(table[-1], part)
            table.append(part)
        else:
            tables.append([part])
            recent.append(tables[-1])
    tables = _with_halves_joined(tables)
    for table in tables:
        _finish_last_row(table, pages)
    return sorted(tables, key=lambda table: (table[0].page, table[0].order))


def _with_halves_joined(tables: Sequence[Table]) -> list[Table]:
    """Halves that stand side by side meet only at their ends, which may be a page later."""
    whole: list[Table] = []
    for table in tables:
        for other in whole[-_MOST_TABLES_ON_A_PAGE:]:
            if other[1:] and stands_beside(other[0], table[0]) and _runs_on(other, table[0]):
                other.extend(table)
                break
        else:
            whole.append(table)
    return whole


def _comes_before(before: Part, part: Part) -> bool:
    first, second = before.body.numbers, part.body.numbers
    if before.page < part.page or before.body.right <= second.left + second.size or stands_beside(before, part):
        return True
    return first.top < second.top and (before.order < part.order or first.left < part.body.right)


def stands_beside(before: Part, part: Part) -> bool:
    first, second = before.body.numbers, part.body.numbers
    return before.page == part.page and abs(first.top - second.top) < 2 * first.size and first.left < second.left


def _nearness(table: Table, part: Part) -> tuple[bool, bool, int, bool, float]:
    """How likely a part is to carry on one table, of several whose numbers it follows."""
    before, faces = table[-1], _faces(table)
    is_beside = stands_beside(before, part)
    is_unfinished = not faces or part.spans[0][0] <= faces.values[-1]
    is_earlier = before.page < part.page or before.order < part.order
    is_exact = is_beside or follows(max(span for other in table for span in other.spans), part.spans[0])
    return (
        is_exact and is_unfinished,
        is_beside,
        before.page,
        is_earlier,
        before.body.numbers.left if is_beside else before.order,
    )


def _faces(table: Table) -> Faces | None:
    stated = table[0].stated_dice
    return dice.faces_of(stated[0]) if stated else None


def _runs_on(table: Table, part: Part) -> bool:
    """Whether a part has the next rows of a table."""
    before, spans = table[-1], [span for other in table for span in other.spans]
    low, mark = part.spans[0][0], part.body.rows[0].mark
    has_the_same_sign = part.stated_dice and mark.sign == before.body.rows[-1].mark.sign
    if not has_the_same_sign and not any(row.mark.is_styled_like(mark) for row in before.body.rows):
        return False
    if stands_beside(before, part) and low == before.spans[0][1] + 1 and not set(spans) & set(part.spans):
        return True  # it is read across
    is_misprinted = 0 <= low - max(spans)[1] <= 2 and low > _HIGHEST_START and len(part.spans) > 2
    if not follows(max(spans), part.spans[0]) and not (is_misprinted and cells.is_run(part.spans)):
        return False
    if _starts_afresh(table, part):
        return False
    if part.spans[1:]:
        return True
    if faces := _faces(table):
        return low <= faces.values[-1]
    return not part.caption.title and len(part.caption.between) < 4


def _starts_afresh(table: Table, part: Part) -> bool:
    """Whether what stands over a part makes it a table of its own, though its numbers follow another's."""
    stated, faces, caption, low = table[0].stated_dice, _faces(table), part.caption, part.spans[0][0]
    if part.stated_dice and part.stated_dice != stated and (stated or low <= _HIGHEST_START):
        return True
    if stands_beside(table[-1], part):
        return False
    if faces and low > faces.values[-1]:
        return bool(caption.title) or caption.header != table[0].caption.header
    is_introduced = caption.title or dice.dice_in(" ".join(map(text_of, caption.between[-2:])))
    return low == 2 and bool(is_introduced) and not (stated and stated == part.stated_dice)  # it is for two dice


def _finish_broken_row(before: Part, part: Part) -> None:
    """Give a row the lines of it that stand over the next part's first number."""
    row = before.body.rows[-1]
    lowest = max(phrase.y for phrase in (row.mark.phrase, *row.words))
    for phrase in part.caption.carried:
        column = min(part.body.column_of(phrase), len(before.body.columns) - 1)
        left = before.body.columns[column].left + phrase.left / 1000  # which keeps the order within a line
        row.words.append(phrase._replace(left=left, right=left + 1, y=lowest + phrase.y))
    if not part.body.hangs and not part.caption.title and not stands_beside(before, part):
        lines = [phrase for line in part.caption.between for phrase in line]
        shift = before.body.columns[0].left - part.body.columns[0].left
        part.caption.phrases.extend(_carry_on(before.body, lines, shift))


def _finish_last_row(table: Table, pages: Sequence[Sequence[Phrase]]) -> None:
    """Give the last row of a table the lines of it that start the next column or page."""
    part = table[-1]
    body, row, phrases = part.body, part.body.rows[-1], pages[part.page]
    own = [row.mark.phrase, *row.words]
    last, lowest = max(own, key=lambda phrase: phrase.order), max(phrase.y for phrase in own)
    if any(phrase.y > lowest + 1 and phrase.overlaps(body.numbers.left, body.right) for phrase in phrases):
        return
    after = [phrase for phrase in phrases if phrase.order > last.order and phrase.left > body.right]
    after = after or [phrase for page in pages[part.page + 1 : part.page + 2] for phrase in page]
    header = list(takewhile(lambda phrase: phrase.text in table[0].caption.header, after))
    after = after[len(header) :][:_LONGEST_END_OF_A_ROW]
    if not after or dice.DIE.match(after[0].text):
        return
    is_only_a_name = body.has_named_rows and len(row.words) == 1
    is_unfinished = not last.text.endswith((".", "!", "?")) and (after[0].text[0].islower() or is_only_a_name)
    if header[1:] and after[0].left > header[0].right:
        own_header = min(part.caption.phrases, key=lambda phrase: phrase.text != header[0].text, default=header[0])
        _carry_on(body, after, own_header.left - header[0].left)
    elif not header and len(body.columns) == 1 and is_unfinished:
        _carry_on(body, after, body.columns[0].left - after[0].left)


def _carry_on(body: Body, phrases: Sequence[Phrase], shift: float) -> list[Phrase]:
    """Add to a body's last row as many phrases from another column as carry it on, moved by `shift`, and give them."""
    row, size = body.rows[-1], usual_size(body.words)
    lowest = max(phrase.y for phrase in (row.mark.phrase, *row.words))
    added: list[Phrase] = []
    for phrase in phrases:
        moved = phrase._replace(left=phrase.left + shift, right=phrase.right + shift, y=lowest + phrase.y)
        is_numbered = (mark := mark_of(phrase)) is not None and mark.is_set_off
        is_on_the_line = bool(added) and phrase.is_level_with(added[-1])
        if (added and phrase.y - added[-1].y > 1.55 * size) or moved.left > body.right:
            break
        if not is_on_the_line and (is_numbered or not carries_on(body, row, moved, size)):
            break
        row.words.append(moved)
        added.append(phrase)
    return added
