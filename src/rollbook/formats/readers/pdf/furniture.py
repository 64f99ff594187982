"""Running heads, feet and page numbers, which belong to no table."""

import re
from collections import Counter
from collections.abc import Sequence

from rollbook.formats.layouts import dice
from rollbook.formats.readers.pdf.pages import Page
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of, phrases_of, text_of

_MARGIN = 0.11  # of the page's height
_PAGE_NUMBER = re.compile(r"(?i)\W*(page )?\d{1,4}( ?(of|/) ?\d+)?\W*")


def without_furniture(pages: Sequence[Page]) -> list[list[Phrase]]:
    """The phrases of each page, without the lines in its margins that recur on other pages or only number it."""
    every = [phrases_of(page.pieces) for page in pages]
    outer = [_outer_lines(page, phrases) for page, phrases in zip(pages, every, strict=True)]
    seen = Counter(_likeness(line) for lines in outer for line, _ in lines)
    kept = []
    for page, phrases, lines in zip(pages, every, outer, strict=True):
        dropped: set[Phrase] = set()
        for line, gap in lines:
            words = text_of(line)
            is_apart = gap > 1.7 * line[0].size
            recurs = seen[_likeness(line)] > 1 and not dice.dice_in(words)
            is_a_foot = line[0].y > page.height * 0.94 and gap > 2.5 * line[0].size
            if is_apart and (recurs or is_a_foot or _PAGE_NUMBER.fullmatch(words)):
                dropped.update(line)
        kept.append([phrase for phrase in phrases if phrase not in dropped])
    return kept


def _outer_lines(page: Page, phrases: Sequence[Phrase]) -> list[tuple[list[Phrase], float]]:
    """The first two lines and the last two, if they are in the margins, each with its distance from those further in."""
    lines = lines_of(phrases)
    found = []
    for ordered in (lines, lines[::-1]):
        gap = 0.0
        for position in (1, 0):
            if len(ordered) > position + 1:
                line = ordered[position]
                if not _MARGIN < line[0].y / page.height < 1 - _MARGIN:
                    gap = max(gap, abs(ordered[position + 1][0].y - line[0].y))
                    found.append((line, gap))
    return found


def _likeness(line: Sequence[Phrase]) -> tuple[str, int]:
    return re.sub(r"[\d\s]+", "", text_of(line)), round(line[0].y / 3)
