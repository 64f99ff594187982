"""Saying what in a PDF could not be read, and what may be wrong with a table."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from rollbook.errors import clip, refusal
from rollbook.formats.layouts import headers
from rollbook.formats.model import Doubt, Reading, Remedy
from rollbook.formats.readers.pdf import evidence
from rollbook.formats.readers.pdf.fonts import UNREADABLE
from rollbook.formats.readers.pdf.pages import Page
from rollbook.formats.readers.pdf.parts import Table
from rollbook.formats.readers.pdf.phrases import text_of

_FEWEST_LETTERS = 12  # a scanner may stamp a number on a page
_LETTERS_TO_JUDGE = 200
_SOUND_LETTER = re.compile(r"[\w\s.,;:'’()–-]")
_SKIP = Remedy("skip", "", "Leave it out")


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


def about_a_table(table: Table, introduction: str, names_its_die: bool, is_rolled: bool) -> Iterator[Doubt]:
    """What may be wrong with a table that was taken. It `is_rolled` if words near it say so."""
    header = table[0].caption.header
    if strays := text_of(stray for part in table for stray in part.body.strays):
        yield Doubt(f"Words between its rows were left out: {clip(strays)}")
    if any(UNREADABLE in phrase.text for part in table for phrase in part.body.words):
        yield Doubt(f"Some of its letters could not be read, and show as {UNREADABLE}.")
    if len({len(part.body.columns) for part in table}) > 1:
        yield Doubt("Its parts do not all have the same columns, so check that its cells are in place.")
    if line := evidence.swallowed_number(table):
        yield Doubt(f"'{clip(line, 30)}' was joined to the row above it.")
    if line := evidence.row_left_above(table):
        yield Doubt(f"'{clip(line, 30)}' stands just over its first row, and was left out.")
    if not table[0].stated_dice and (die := evidence.larger_die(table, introduction)):
        yield Doubt(f"The words before it name {die}, so some rows may be missing.")
    if names_its_die:
        return
    if header and header[0] and not headers.INDEX.fullmatch(header[0]):
        yield Doubt(f"Its numbers are headed '{clip(header[0])}', so its die is a guess.", _SKIP)
    elif not is_rolled and all(low == high for low, high in table[0].spans):
        yield Doubt("No die is named for it, so it may be only a numbered list.", _SKIP)
