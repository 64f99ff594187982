"""Unusual ways to set die numbers, put into the usual one: a column of plain numbers to the left of the words."""

import re
from collections.abc import Sequence

from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.readers.pdf.numbers import NumberColumn, number_columns, runs_along
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of

_TWO_DICE = re.compile(r"(?i)^d[468] ?[,/&] ?d[468]$")
_TWO_DIGITS = re.compile(r"^([1-8]) ?[,./] ?([1-8])$")
_MOST_COLUMNS_MOVED = 30


def restated(phrases: Sequence[Phrase]) -> list[Phrase]:
    found = _with_corners(_with_digit_dice(phrases))
    if not any(dice.DIE.fullmatch(phrase.text) or phrase.text.lower() == "roll" for phrase in found):
        return found
    moved: dict[Phrase, Phrase] = {}
    for column in [column for column in number_columns(found) if column.marks[2:]][:_MOST_COLUMNS_MOVED]:
        moved |= _moved_to_the_left(column, found)
    return [moved.get(phrase, phrase) for phrase in found]


def _with_digit_dice(phrases: Sequence[Phrase]) -> list[Phrase]:
    """A page's phrases with "23" for "2,3", if a header such as "d6,d6" says that two dice are read as digits."""
    if not any(_TWO_DICE.fullmatch(phrase.text) or phrase.text.lower() == "d66" for phrase in phrases):
        return list(phrases)
    found = []
    for phrase in phrases:
        header = "d66" if phrase.text.count("6") == 2 else "Roll"
        found.append(phrase._replace(text=_TWO_DIGITS.sub(r"\1\2", _TWO_DICE.sub(header, phrase.text))))
    return found


def _with_corners(phrases: Sequence[Phrase]) -> list[Phrase]:
    """A page's phrases with a corner for each matrix that lost its empty one, so that its header slid a column left."""
    moved: dict[Phrase, list[Phrase]] = {}
    for top in [run for line in lines_of(phrases) for run in runs_along(line)][:_MOST_COLUMNS_MOVED]:
        first = top[0]
        under = [phrase for phrase in phrases if first.size / 2 < phrase.y - first.y < 5 * first.size]
        numbers = [phrase for phrase in under if phrase.overlaps(first.left, first.right)]
        number = min(numbers, key=lambda phrase: phrase.y, default=None)
        if not number or not cells.span_of(number.text) or cells.spans_of(first.text)[0][0] != 1:
            continue
        row = [phrase for phrase in under if abs(phrase.y - number.y) < first.size and phrase.left > number.right]
        last = min((phrase for phrase in row if phrase.left > top[-1].right), key=lambda cell: cell.left, default=None)
        if last and not any(cells.spans_of(phrase.text) for phrase in row):
            for phrase, place in zip(top, [*top[1:], last], strict=True):
                moved[phrase] = [phrase._replace(left=place.left, right=place.right)]
            moved[first].insert(0, first._replace(text="Roll"))
    return [new for phrase in phrases for new in moved.get(phrase, [phrase])]


def _moved_to_the_left(column: NumberColumn, phrases: Sequence[Phrase]) -> dict[Phrase, Phrase]:
    """The numbers and their header in front of the words, if they are not the first column of their table."""
    roll = column.header(phrases)
    if not roll or column.is_a_list or not (dice.DIE.fullmatch(roll.text) or roll.text.lower() == "roll"):
        return {}
    before: list[Phrase] = []
    for phrase in reversed(phrases[: phrases.index(roll)]):
        if not phrase.is_level_with(roll) or phrase.font != roll.font or phrase.right > roll.left:
            break
        before.append(phrase)
    if not before or any(headers.names_a_roll(phrase.text) for phrase in before):
        return {}
    orders = [mark.phrase.order for mark in column.marks]
    words = [phrase for phrase in phrases if roll.order < phrase.order < max(orders) and phrase.right < column.left]
    first_cells = [phrase for phrase in words if phrase.overlaps(before[-1].left, before[-1].right)]
    if (
        len(words) < len(orders)
        or len([phrase for phrase in first_cells if cells.spans_of(phrase.text)]) > len(orders) / 2
    ):
        return {}
    edge = min(phrase.left for phrase in (*before, *words))
    own = (roll, *(mark.phrase for mark in column.marks))
    return {phrase: phrase._replace(left=edge - 4, right=edge - 2) for phrase in own}
