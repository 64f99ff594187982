"""Saying what in a PDF could not be read, or may be a table that was missed."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from rollbook.errors import clip, refusal
from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.model import Reading
from rollbook.formats.readers.pdf import evidence
from rollbook.formats.readers.pdf.captions import LARGER
from rollbook.formats.readers.pdf.fonts import UNREADABLE
from rollbook.formats.readers.pdf.numbers import mark_of, number_columns
from rollbook.formats.readers.pdf.pages import Page
from rollbook.formats.readers.pdf.parts import Table
from rollbook.formats.readers.pdf.phrases import Phrase, text_of

_FEWEST_LETTERS = 12  # a scanner may stamp a number on a page
_LETTERS_TO_JUDGE = 200
_SOUND_LETTER = re.compile(r"[\w\s.,;:'’()–-]")
_MOST_NAMED = 50
_TITLE_WITH_A_DIE = re.compile(r"(?i)^1?d\d+ [^\W\d]|\((roll )?[12]?d\d+\):?$")
_ROLL_HEADER = re.compile(r"(?i)(roll |[123])?d(\d+|%)( roll)?|(die |dice )?roll")


def check_pages(pages: Sequence[Page], reading: Reading) -> None:
    """Refuse pages of which none can be read, and note any that cannot among others."""
    texts = {page.number: "".join(piece.text for piece in page.pieces) for page in pages}
    pictures = [page.number for page in pages if page.has_pictures and len(texts[page.number]) < _FEWEST_LETTERS]
    garbled = [number for number, text in texts.items() if _is_garbled(text)]
    recognise = "Run it through a program that recognises text (OCR), or type the table in."
    if all(page.fault for page in pages):
        raise refusal(f"This PDF cannot be read: {pages[0].fault}.", "Print it to a new PDF.", reading.file)
    if not pictures and not any(texts.values()):
        raise refusal("This PDF has no text on its pages.", recognise, reading.file)
    if pictures and all(number in pictures for number, text in texts.items() if text):
        raise refusal("This PDF is a scan: its pages are pictures, with no text to read.", recognise, reading.file)
    if all(number in garbled for number, text in texts.items() if text):
        raise refusal(
            "This PDF's text is garbled: its fonts do not say what their letters are.", recognise, reading.file
        )
    if pictures:
        reading.note(0, f"{_named(pictures)}: only pictures, so any table there was not read.")
    if garbled:
        reading.note(0, f"{_named(garbled)}: the text is garbled, so any table there is missed or misspelt.")
    for flaw in dict.fromkeys(page.flaw for page in pages if page.flaw):
        reading.note(0, f"{_named([page.number for page in pages if page.flaw == flaw])}: {flaw}.")
    for fault in dict.fromkeys(page.fault for page in pages if page.fault):
        reading.note(0, f"{_named([page.number for page in pages if page.fault == fault])}: not read, as {fault}.")


def _is_garbled(text: str) -> bool:
    if text.count(UNREADABLE) > len(text) / 4:
        return True
    if len(text) < _LETTERS_TO_JUDGE:
        return False
    latin = len(re.findall(r"[a-z]", text, re.IGNORECASE))
    lacks_vowels = latin > _LETTERS_TO_JUDGE and len(re.findall(r"[aeiouy]", text, re.IGNORECASE)) < latin / 5
    return lacks_vowels or (len(_SOUND_LETTER.findall(text)) < len(text) / 2 and latin > len(text) / 5)


def _named(numbers: Sequence[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    listed = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"{'Pages' if numbers[1:] else 'Page'} {clip(listed, 120)}"


def about_a_table(table: Table, title: str, introduction: str, names_its_die: bool) -> Iterator[str]:
    """What may be wrong with a table that was taken."""
    header = table[0].caption.header
    if strays := text_of(stray for part in table for stray in part.body.strays):
        yield f"Left out of '{title}': {clip(strays)}"
    if any(UNREADABLE in phrase.text for part in table for phrase in part.body.words):
        yield f"Some letters in '{title}' could not be read, and show as {UNREADABLE}."
    if len({len(part.body.columns) for part in table}) > 1:
        yield f"The parts of '{title}' do not all have the same columns, so check that its cells are in place."
    if line := evidence.swallowed_number(table):
        yield f"In '{title}', '{clip(line, 30)}' was joined to the row above it."
    if not table[0].stated_dice and (die := evidence.larger_die(table, introduction)):
        yield f"The words before '{title}' name {die}, so some rows may be missing."
    if names_its_die:
        return
    if header and header[0] and not headers.INDEX.fullmatch(header[0]):
        yield f"The numbers of '{title}' are headed '{clip(header[0])}', so its die is a guess."
    elif not evidence.speaks_of_chance(f"{introduction} {title}") and all(low == high for low, high in table[0].spans):
        yield f"No die is named for '{title}', so it may be only a numbered list."


def missed_tables(left_over: Sequence[Phrase], text_size: float) -> list[str]:
    """Headers and titles that name a die, and columns of ranges, among the phrases that are in no table."""
    names = [phrase for phrase in left_over if _is_a_title_with_a_die(phrase, text_size)]
    rolls = [phrase for phrase in left_over if _ROLL_HEADER.fullmatch(phrase.text)][:_MOST_NAMED]
    names += [phrase for phrase in rolls if _heads_numbers(phrase, left_over)]
    for column in number_columns(left_over):
        ranges = [span for span in column.spans if span[0] < span[1]]
        if len(ranges) > 2 and column.spans[0][0] in (1, 2, 3) and cells.is_run(column.spans):
            names.append(column.header(left_over) or column.marks[0].phrase)
    return list(dict.fromkeys(phrase.text for phrase in names))


def _is_a_title_with_a_die(phrase: Phrase, text_size: float) -> bool:
    stands_out = phrase.is_bold or phrase.size > LARGER * text_size
    return stands_out and len(phrase.text) < 60 and bool(_TITLE_WITH_A_DIE.search(phrase.text))


def _heads_numbers(roll: Phrase, phrases: Sequence[Phrase]) -> bool:
    """Whether a die's name has numbers under it. In a column of other dice, it is more likely a weapon's damage."""
    near = [
        other
        for other in phrases
        if other.overlaps(roll.left, roll.right) and 0 < abs(other.y - roll.y) < 4 * roll.size
    ]
    if any(dice.DIE.match(other.text) for other in near):
        return False
    return any(other.y > roll.y and mark_of(other) for other in near)
