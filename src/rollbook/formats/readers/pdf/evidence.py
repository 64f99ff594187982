"""Telling a roll table from the other numbered things in a book: rooms, steps, contents and levels."""

import re
from collections.abc import Sequence

from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.readers.pdf.numbers import mark_of
from rollbook.formats.readers.pdf.parts import Table

_SHORT_ROW = 90
_PARAGRAPH = 250
_MOST_STEPS = 8
_CHANCE = re.compile(r"(?i)\b(roll|random|tables?\b|rumou?r|encounters|events|mishaps|complications)")
_TOLD_TO_ROLL = re.compile(r"(?i)\broll (?:an? )?\d?d\d+")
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
    if header[2:] and header[1:] == [str(face) for face in range(1, len(header))]:
        return True  # one die is read down, and one across
    choice = dice.choose(spans, [], dice.dice_in(" ".join([*header, introduction])))
    return bool(choice and choice.is_named and (choice.coverage > 0.99 or len(spans) > 8))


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


def speaks_of_chance(words: str) -> bool:
    return bool(_CHANCE.search(words[-300:]))


def why_no_table(table: Table, rows: Sequence[str], words_before: str) -> str:
    """What speaks against numbered rows for which no die is named, or nothing."""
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
    is_ruled = all(part.body.hangs for part in table) and not table[0].body.rows[0].mark.sign
    is_brief = sum(map(len, rows)) < (_SHORT_ROW if len(rows) > _MOST_STEPS else _SHORT_ROW / 2) * len(rows)
    is_in_order = not swallowed_number(table) and len(table) <= max(2, len(rows) / 3)
    are_paragraphs = sum(map(len, rows)) > _PARAGRAPH * len(rows)
    if is_in_order and (is_brief or (not are_paragraphs and (is_ruled or speaks_of_chance(words_before)))):
        return ""
    return "no die is named for it, and it reads as rooms or steps"


def has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d]{3}", text))
