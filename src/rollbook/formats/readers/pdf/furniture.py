"""Running heads, feet and page numbers, which belong to no table."""

import re
from collections import Counter
from collections.abc import Sequence

from rollbook.formats.layouts import headers
from rollbook.formats.readers.pdf.numbers import runs_along
from rollbook.formats.readers.pdf.pages import Page
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of, phrases_of, text_of, usual_size

_MARGIN = 0.11  # of the page's height
_PAGE_NUMBER = re.compile(r"(?i)\W*(page )?\d{1,4}( ?(of|/) ?\d+)?\W*")


def without_furniture(pages: Sequence[Page]) -> list[list[Phrase]]:
    """The phrases of each page, without the lines in its margins that recur on other pages or only number it."""
    every = [phrases_of(page.pieces) for page in pages]
    text_size = usual_size(phrase for phrases in every for phrase in phrases)
    outer = [_outer_lines(page, phrases) for page, phrases in zip(pages, every, strict=True)]
    whole = Counter(_likeness(line) for lines in outer for line, _ in lines)
    partial = Counter(
        _likeness([phrase]) for lines in outer for line, _ in lines for phrase in line if _has_words(phrase)
    )
    exact = Counter(text_of(line) for lines in outer for line, _ in lines)
    often = max(2, 0.4 * len(pages))
    kept = []
    for page, phrases, lines in zip(pages, every, outer, strict=True):
        dropped: set[Phrase] = set()
        for line, gap in lines:
            is_large = line[0].size > 1.25 * text_size and line[0].y < page.height / 2
            is_a_title = is_large and exact[text_of(line)] <= often
            if is_a_title or runs_along(line) or any(headers.names_a_roll(phrase.text) for phrase in line):
                continue
            times, sizes_apart = whole[_likeness(line)], gap / line[0].size
            if (
                (times > often and any(map(_has_words, line)))
                or (sizes_apart > 1.7 and (times > 1 or _PAGE_NUMBER.fullmatch(text_of(line))))
                or (sizes_apart > 2.5 and any(partial[_likeness([phrase])] >= often for phrase in line))
                or (sizes_apart > 2.5 and line[0].y > page.height * 0.95)
            ):
                dropped.update(line)
        kept.append([phrase for phrase in phrases if phrase not in dropped])
    return kept


def _has_words(phrase: Phrase) -> bool:
    return bool(re.search(r"[^\W\d]{4}", phrase.text))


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
