"""Joining the parts of a table, and of a row, that a column or a page broke."""

from collections.abc import Sequence

from rollbook.dice.faces import Faces
from rollbook.formats.layouts import dice
from rollbook.formats.readers.pdf.bodies import carries_on
from rollbook.formats.readers.pdf.numbers import follows, mark_of
from rollbook.formats.readers.pdf.parts import Part, Table
from rollbook.formats.readers.pdf.phrases import Phrase, text_of, usual_size

_LONGEST_END_OF_A_ROW = 40  # phrases


def joined(parts: Sequence[Part], pages: Sequence[Sequence[Phrase]]) -> list[Table]:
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
    for table in tables:
        _finish_last_row(table[-1], pages)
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
    if (
        before.page == part.page
        and first.right > second.left
        and (first.top > second.top or (before.order > part.order and first.left > second.right))
    ):
        return False  # it comes later on the page
    last = before.spans[-1]
    has_a_slip = len(part.spans) > 2 and 0 <= part.spans[0][0] - last[1] <= 2 and part.spans[0][0] > 3
    if not follows(last, part.spans[0]) and not has_a_slip:
        return False
    stated = table[0].stated_dice
    if part.stated_dice and part.stated_dice != stated and (stated or part.spans[0][0] <= 3):
        return False
    faces, caption = _faces(table), part.caption
    is_introduced = caption.title or dice.dice_in(" ".join(map(text_of, caption.between[-2:])))
    if not _is_beside(before, part):
        if (
            faces
            and part.spans[0][0] > faces.values[-1]
            and (caption.title or caption.header != table[0].caption.header)
        ):
            return False
        if len(spans) == 1 and is_introduced and part.spans[0][0] == 2:
            return False  # it is a table for two dice
    if part.spans[1:]:
        return True
    if faces:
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


def _finish_last_row(part: Part, pages: Sequence[Sequence[Phrase]]) -> None:
    """Give the last row of a table the lines of it that start the next column or page."""
    body, row = part.body, part.body.rows[-1]
    last = max((row.mark.phrase, *row.words), key=lambda phrase: phrase.order)
    phrases = pages[part.page]
    if len(body.columns) > 1 or any(
        phrase.y > last.y + 1 and phrase.overlaps(body.numbers.left, body.right) for phrase in phrases
    ):
        return
    after = [phrase for phrase in phrases if phrase.order > last.order and phrase.left > body.right]
    after = (after or [phrase for page in pages[part.page + 1 : part.page + 2] for phrase in page])[
        :_LONGEST_END_OF_A_ROW
    ]
    is_only_a_name = body.has_named_rows and len(row.words) == 1
    if not after or last.text.endswith((".", "!", "?")) or not (is_only_a_name or after[0].text[0].islower()):
        return
    size, shift, above = usual_size(body.words), body.columns[0].left - after[0].left, after[0]
    for phrase in after:
        moved = phrase._replace(left=phrase.left + shift, right=phrase.right + shift, y=last.y + phrase.y)
        is_next = -1 < phrase.y - above.y < 1.5 * size and not dice.DIE.match(phrase.text)
        if not is_next or ((mark := mark_of(phrase)) and mark.is_set_off) or not carries_on(body, row, moved, size):
            return
        row.words.append(moved)
        above = phrase
