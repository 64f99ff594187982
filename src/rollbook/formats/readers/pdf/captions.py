"""What stands over a table's body: its header, its title and the words that introduce it."""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from rollbook.formats.layouts import dice, headers
from rollbook.formats.readers.pdf.bodies import Body
from rollbook.formats.readers.pdf.numbers import runs_along
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of, text_of, usual_size

LARGER = 1.14  # type that is so many times the size of the text is a heading's
_LONGEST_TITLE = 70
_LONGEST_HEADER = 45
_MOST_LINES_UP = 14
_SMALL_WORD = re.compile(r" (?:of|the|an?|and|in|on|to|for)(?= )")
STAT_LINE = re.compile(
    r"\b\d+ ?hp\b|\b\d+ [A-Z]{2,3}, |\b(?:STR|DEX|WIL|CON|AC|HD|HP):? \d|(?i:\b(?:attacks?|atk|damage|dmg|hit points|hit dice) ?: ?\S)"
)


class Caption(NamedTuple):
    """`header` has a cell for the numbers and one for each column, or none. `between` is the prose under the title."""

    header: list[str]
    title: str
    between: list[list[Phrase]]
    phrases: list[Phrase]  # of the header and the title
    carried: list[Phrase]  # the end of a row that started in the last column or page


def caption_of(body: Body, phrases: Sequence[Phrase], taken: Collection[Phrase], text_size: float) -> Caption:
    """Phrases that are `taken` belong to other tables. `text_size` is that of the book's prose."""
    size = body.numbers.size
    left, right = body.numbers.left - size / 2, min(body.limit, max(body.right, body.numbers.right + 8 * size))
    over = [phrase for phrase in phrases if phrase.y < body.top - size / 2 and phrase.overlaps(left, right)]
    lines = list(takewhile(lambda line: line[0] not in taken, lines_of(over)[::-1]))
    count = _carried_lines(body, lines)
    carried = [phrase for line in lines[:count] for phrase in line]
    lines = lines[count:][:_MOST_LINES_UP]
    top = min((phrase.y for phrase in carried), default=body.top)
    if (
        body.strays
        and lines[1:]
        and lines[0][0].font == body.strays[0].font
        and not lines[0][1:]
        and dice.DIE.fullmatch(lines[1][0].text)
    ):
        top = lines[0][0].y  # it is the first of the subheadings among the rows
        body.strays.insert(0, lines.pop(0)[0])
    height = _header_height(body, lines, top)
    used = [*carried, *(phrase for line in lines[:height] for phrase in line)]
    header = _header(body, lines[:height])
    between: list[list[Phrase]] = []
    for at, line in enumerate(lines[height:], height):
        title = _without_asides(line)
        is_over_a_list = body.numbers.is_a_list and not between
        is_a_title = is_heading(title, body.words, text_size) or (is_over_a_list and _is_in_title_case(text_of(title)))
        if is_a_title and not _ends_a_sentence(title, lines[at + 1 : at + 2]):
            for upper in lines[at + 1 : at + 3]:
                if not is_the_same_title(upper, title):
                    break
                title = [*upper, *title]
            return Caption(header, text_of(title), between, [*used, *title], carried)
        between.insert(0, line)
    return Caption(header, "", between, used, carried)


def _carried_lines(body: Body, lines: Sequence[Sequence[Phrase]]) -> int:
    """How many lines stand in the cells over a table's first number, under its repeated header or under nothing."""
    if body.numbers.spans[0][0] <= 1 or not body.hangs:
        return 0
    size = usual_size(body.words)

    def is_in_a_cell(line: Sequence[Phrase]) -> bool:
        return (
            line[0].left > body.columns[0].left - size / 2
            and abs(line[0].size - size) < 0.5
            and not all(phrase.is_bold for phrase in line)
            and not runs_along(line)
        )

    count = len(list(takewhile(is_in_a_cell, lines)))
    is_close = count and body.top - lines[0][0].y < 3 * size
    return count if is_close and (count == len(lines) or headers.names_a_roll(lines[count][0].text)) else 0


def _without_asides(line: Sequence[Phrase]) -> list[Phrase]:
    largest = max(phrase.size for phrase in line)
    return [phrase for phrase in line if phrase.size * LARGER**2 > largest]


def is_heading(line: Sequence[Phrase], rows: Sequence[Phrase], text_size: float) -> bool:
    text, first = text_of(line), max(line, key=lambda phrase: len(phrase.text))
    if len(text) > _LONGEST_TITLE or not re.search(r"[^\W\d]{2}", text) or len(line) > 3 or STAT_LINE.search(text):
        return False
    if first.size > LARGER * max(text_size, usual_size(rows)):
        return True
    if len(line) > 1 and not re.search(r"\d", text):
        return False  # these are headers
    if re.search(r"(?<!\.)[.,;]$", text) or (text[0].islower() and not dice.DIE.match(text)):
        return False
    is_short = len(text.split()) <= 6
    names_a_die = bool(dice.dice_in(text)) and not re.match(r"(?i)roll\b", text)
    is_named = bool(re.match(r"(?i)table\b", text)) or text.rstrip(":").istitle() or names_a_die
    return first.is_bold or text.isupper() or (is_short and is_named)


def _is_in_title_case(text: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d]+(?:[ '’-][^\W\d]+){1,5}", text)) and _SMALL_WORD.sub("", text).istitle()


def _ends_a_sentence(line: Sequence[Phrase], above: Sequence[Sequence[Phrase]]) -> bool:
    first = line[0]
    return any(
        upper[-1].font == first.font
        and upper[-1].size == first.size
        and first.y - upper[0].y < 1.5 * first.size
        and len(text_of(upper)) > 40
        and upper[-1].text[-1].isalpha()
        and not first.is_bold
        for upper in above
    )


def is_the_same_title(upper: Sequence[Phrase], title: Sequence[Phrase]) -> bool:
    first, other = title[0], upper[0]
    is_alike = (other.font, other.size) == (first.font, first.size) and len(upper) == 1
    return (
        is_alike
        and 0 < first.y - other.y < (1.8 if first.size > 13 else 1.35) * first.size
        and len(text_of([*upper, *title])) < _LONGEST_TITLE
        and not other.text.endswith(".")
    )


def _header_height(body: Body, lines: Sequence[Sequence[Phrase]], top: float) -> int:
    """How many of the lines over a body, from the nearest, are its header."""
    size, numbers = body.numbers.size, body.numbers
    if not lines or top - lines[0][0].y > 4 * size:
        return 0
    close = [lines[0]]
    for line in lines[1:4]:
        is_alike = abs(line[0].size - close[0][0].size) < 0.5 and line[0].font == close[0][0].font
        if not is_alike or close[-1][0].y - line[0].y > 1.4 * line[0].size or not _is_in_cells(body, line):
            break
        if (
            len(line) == 1
            and line[0].left < numbers.right
            and any(other.left < numbers.right for other in close[-1])
            and not headers.names_a_roll(line[0].text)
        ):
            break  # it is the title
        close.append(line)
    cells = [phrase for line in close for phrase in line]
    rolls = [phrase for phrase in cells if phrase.left < numbers.right and phrase.right < body.columns[0].left + size]
    if any(headers.names_a_roll(phrase.text) and not phrase.text.endswith(".") for phrase in rolls):
        return len(close)
    first = lines[0]
    if len(first) > 1 and _is_in_cells(body, first) and all(len(phrase.text) < _LONGEST_HEADER for phrase in first):
        return len(close)
    is_run_together = dice.DIE.match(first[0].text) and first[0].size < LARGER * size and first[0].left < numbers.right
    is_prose = first[-1].text.endswith(".") or _ends_a_sentence(first, lines[1:2])
    return 1 if is_run_together and not is_prose and len(text_of(first)) < _LONGEST_TITLE else 0


def _is_in_cells(body: Body, line: Sequence[Phrase]) -> bool:
    extents = [(body.numbers.left, body.numbers.right - 1), *body.columns]
    return all(len([extent for extent in extents if phrase.overlaps(*extent)]) <= 1 for phrase in line)


def _header(body: Body, lines: Sequence[Sequence[Phrase]]) -> list[str]:
    cells = [""] * (len(body.columns) + 1)
    for line in reversed(lines):
        for phrase in line:
            text, column = phrase.text, body.column_of(phrase) + 1
            if phrase.left < body.numbers.right and phrase.right < body.columns[0].left + body.numbers.size:
                column = 0
            elif phrase.left < body.numbers.right and (die := re.match(rf"(?i){dice.DIE.pattern}|roll\b", text)):
                cells[0], text, column = f"{cells[0]} {die[0]}".strip(), text[die.end() :].strip(" :-–"), 1
            cells[column] = f"{cells[column]} {text}".strip()
    if not cells[0] and cells[1:] == list("123456") and len(body.rows) == len(cells[1:]):
        cells[0] = "d66"
    return cells if lines else []
