"""Telling a roll table from the other numbered things in a book: rooms, steps, contents and levels."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rollbook.dice.faces import Span
from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.readers.pdf.numbers import mark_of
from rollbook.formats.readers.pdf.parts import Table
from rollbook.formats.readers.pdf.phrases import text_of

_SHORT_ROW = 90
_PARAGRAPH = 250
_MOST_STEPS = 8
_CHANCE = re.compile(r"(?i)\b(roll|random|tables?\b|rumou?r|encounters|events|mishaps|complications)")
_TOLD_TO_ROLL = re.compile(r"(?i)\broll (?:an? )?\d?d\d+")
_TOLD_TO_ROLL_ON_TABLES = re.compile(
    r"(?i)\b(?:on|roll\b[^.]{0,60}) (?:the following tables|these tables|the tables below)"
)
_NO_CHANCE = re.compile(
    r"(?i)\b(?:(choose|pick|select)|steps?|in (?:this |the following )?order|as follows)\b[^.!?]*[.:]?$"
)
_ENDS_IN_A_PAGE_NUMBER = re.compile(r"[. ]\d{1,3}$")


def names_its_die(table: Table, introduction: str) -> bool:
    """Whether its header or title says to roll, or the words before it name a die that fits."""
    header, spans = table[0].caption.header, [span for part in table for span in part.spans]
    if any(part.stated_dice for part in table) or (
        header
        and (header[0] != "%" or max(spans)[1] == 100)
        and headers.names_a_roll(header[0])
        and not headers.INDEX.fullmatch(header[0])
    ):
        return True
    if is_a_matrix(header) or is_percentile(spans):
        return True
    choice = dice.choose(spans, [], dice.dice_in(" ".join([*header, introduction])))
    return bool(choice and choice.is_named and (choice.coverage > 0.99 or len(spans) > 8))


def is_a_matrix(header: Sequence[str]) -> bool:
    """Whether one die is read down, and one across."""
    across = [span for cell in header[1:] if (span := cells.span_of(cell))]
    if len(across) != len(header) - 1 or len(across) < 2 or not _count_from_one(across):
        return False
    return all(low == high for low, high in across) or (not header[0] and across[-1][1] in dice.USUAL)


def is_percentile(spans: Sequence[Span]) -> bool:
    """Whether ranges cover 1 to 100, as levels and prices do not."""
    return len(spans) > 2 and spans[-1][1] == 100 and _count_from_one(spans) and any(low < high for low, high in spans)


def _count_from_one(spans: Sequence[Span]) -> bool:
    return all(low == high + 1 for (_, high), (low, _) in pairwise([(0, 0), *spans]))


def rolls_its_tables(page: str) -> bool:
    return bool(_TOLD_TO_ROLL_ON_TABLES.search(page))


def is_told_to_roll(introduction: str) -> bool:
    return bool(_TOLD_TO_ROLL.search(introduction[-200:]))


def larger_die(table: Table, introduction: str) -> str:
    """The die that the words before a table say to roll, if its rows stop short of that die's last face."""
    told = [die for found in _TOLD_TO_ROLL.findall(introduction[-200:]) for die in dice.dice_in(found)]
    highest = max(span[1] for part in table for span in part.spans)
    every = [faces for die in told if (faces := dice.faces_of(die))]
    return told[-1] if every and all(faces.values[-1] > highest for faces in every) else ""


def swallowed_number(table: Table) -> str:
    """A line among a table's words that is numbered just as its rows are, so that two rows may have been taken for one."""
    for part in table:
        sign = part.body.rows[0].mark.sign
        for row in part.body.rows:
            for phrase in row.words:
                mark = mark_of(phrase) if phrase != row.mark.rest else None
                if (
                    mark
                    and mark.rest
                    and sign
                    and mark.sign == sign
                    and mark.rest.text[0].isupper()
                    and phrase.left < part.body.numbers.right + 1
                ):
                    return phrase.text
    return ""


def row_left_above(table: Table) -> str:
    """The line just over a table's first row, if it is numbered as a row is."""
    body, between = table[0].body, table[0].caption.between
    mark, first = mark_of(between[-1][0]) if between else None, body.rows[0].mark
    is_alike = mark and mark.is_set_off and mark.is_aligned_with(first) and mark.is_styled_like(first)
    return text_of(between[-1]) if is_alike and not table[0].caption.header else ""


def speaks_of_chance(words: str) -> bool:
    return bool(_CHANCE.search(words[-300:]))


def why_no_table(table: Table, rows: Sequence[str], introduction: str, is_rolled: bool) -> str:
    """What speaks against numbered rows for which no die is named, or nothing. It `is_rolled` if words near it say so."""
    spans = [span for part in table for span in part.spans]
    header = table[0].caption.header
    if header and headers.names_a_measure(header[0]):
        return f"its numbers are '{header[0]}'"
    if len(list(filter(has_words, rows))) < len(rows) / 2:
        return "it holds only figures, and no die is named for it"
    if len(list(filter(_ENDS_IN_A_PAGE_NUMBER.search, rows))) > 0.8 * len(rows) and not header:
        return "it reads as a list of contents"
    sides = re.fullmatch(r"[23]?d(\d+)", dice.inferred(spans))
    if not cells.is_run(list(dict.fromkeys(spans))) or not sides or int(sides[1]) not in (*dice.USUAL[2:], 30, 66, 666):
        return "no die is named for it, and its numbers fit no usual one"
    if len([span for span in spans if span[0] < span[1]]) > len(spans) / 4:
        return ""
    if (told := _NO_CHANCE.search(introduction[-300:])) and not re.search(r"(?i)\b(roll|random)", introduction[-200:]):
        return "the words before it say to choose" if told[1] else "the words before it say that these are steps"
    is_ruled = all(part.body.hangs for part in table) and not table[0].body.rows[0].mark.sign
    is_brief = sum(map(len, rows)) < (_SHORT_ROW if len(rows) > _MOST_STEPS else _SHORT_ROW / 2) * len(rows)
    is_in_order = not swallowed_number(table) and len(table) <= max(2, len(rows) / 3)
    are_paragraphs = sum(map(len, rows)) > _PARAGRAPH * len(rows)
    are_sentences = len([row for row in rows if row.endswith(".")]) > len(rows) / 2
    are_short = sum(map(len, rows)) < _SHORT_ROW * len(rows)
    is_titled = bool(table[0].caption.title) and not introduction and are_short and not are_sentences
    if is_in_order and (is_brief or (not are_paragraphs and (is_ruled or is_rolled or is_titled))):
        return ""
    return "no die is named for it, and it reads as rooms or steps"


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d]{3}", text))
