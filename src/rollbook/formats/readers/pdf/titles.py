"""Choosing a title for a table in a book."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rollbook.formats.layouts import dice, headers
from rollbook.formats.readers.pdf.captions import LARGER, Caption, caption_of, is_heading, is_the_same_title
from rollbook.formats.readers.pdf.fonts import UNREADABLE
from rollbook.formats.readers.pdf.joining import stands_beside
from rollbook.formats.readers.pdf.parts import Part, Table
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of

LINES_UNDER_A_TITLE = 6
_PHRASES_IN_A_COLUMN = 30
_PAGES_BACK = 3


class Titles(NamedTuple):
    """`used` has, for each page, the phrases that are in tables so far."""

    pages: Sequence[Sequence[Phrase]]
    text_size: float
    used: Sequence[Collection[int]]

    def of(self, table: Table) -> str:
        """The heading just over a table; or else its header, the bold words of its paragraph, or the last heading."""
        part, caption = table[0], table[0].caption
        if halves := [other for other in table[1:] if stands_beside(part, other)]:  # a title may be centred over them
            whole = replace(
                part.body, columns=[*part.body.columns, *halves[-1].body.columns], limit=halves[-1].body.limit
            )
            used = {phrase for phrase in self.pages[part.page] if phrase.order in self.used[part.page]}
            own = {phrase for half in halves for phrase in half.body.words}
            others = [phrase for phrase in self.pages[part.page] if phrase not in own]
            wider = caption_of(whole, others, used, self.text_size)
            if wider.title and (not caption.title or len(wider.between) < len(caption.between)):
                caption = wider._replace(header=caption.header)
        if caption.title and _is_close(part, caption):
            return tidied(caption.title)
        if len(caption.header) == 2 and (label := headers.label_of(caption.header[1])):
            return tidied(label)
        return tidied(
            caption.title
            or _opening_words(caption.between)
            or self.last_heading(part.page, part.order, caption.phrases)
        )

    def over(self, page: int, top: Sequence[Phrase]) -> tuple[list[Phrase], list[list[Phrase]]]:
        """The heading that stands a little over a line, if one does, and the lines of prose under that."""
        left, right = top[0].left - top[0].size, top[-1].right
        above = [phrase for phrase in self.pages[page] if phrase.y < top[0].y - 1 and phrase.overlaps(left, right)]
        between: list[list[Phrase]] = []
        for line in lines_of(above)[::-1][: LINES_UNDER_A_TITLE + 1]:
            if line[0].order in self.used[page]:
                break
            if is_heading(line, top, self.text_size):
                return line, between
            between.insert(0, line)
        return [], between

    def last_heading(self, page: int, order: int, own: Collection[Phrase] = (), is_section: bool = False) -> str:
        """The last heading before a place, other than a table's `own` title and header."""
        smallest = 1.25 * self.text_size if is_section else self.text_size - 1
        for earlier in range(page, max(-1, page - _PAGES_BACK), -1):
            phrases = self.pages[earlier]
            for at in reversed(range(len(phrases))):
                phrase = phrases[at]
                if phrase.size <= smallest or (earlier == page and phrase.order >= order) or phrase in own:
                    continue
                is_alone = (
                    len([other for other in phrases[max(0, at - 1) : at + 2] if other.is_level_with(phrase)]) == 1
                )
                is_a_caption = phrase.is_bold and is_alone and phrase.order not in self.used[earlier]
                if (is_a_caption or phrase.size > LARGER * self.text_size) and is_heading([phrase], (), self.text_size):
                    has_two_lines = at and is_the_same_title([phrases[at - 1]], [phrase])
                    return tidied(f"{phrases[at - 1].text} {phrase.text}" if has_two_lines else phrase.text)
        return ""


def tidied(title: str) -> str:
    """A title without ornaments, and without the odd capitals by which some fonts choose a letter's shape."""
    title = title.replace(UNREADABLE, "").strip(" .…")
    return title.capitalize() if title[:1].islower() and not dice.DIE.match(title) else title


def _is_close(part: Part, caption: Caption) -> bool:
    """Whether the heading over a table is its own, and not that of a page or of a long section."""
    highest = min(caption.phrases, key=lambda phrase: phrase.y)
    if not caption.between:
        return part.body.top - highest.y < 3 * highest.size + 4 * part.body.numbers.size
    return len(caption.between) <= LINES_UNDER_A_TITLE and part.order - highest.order < _PHRASES_IN_A_COLUMN


def _opening_words(lines: Sequence[Sequence[Phrase]]) -> str:
    """The bold words that open the last paragraph of some lines, if any do."""
    for upper, line in reversed(list(pairwise([[], *lines]))):
        is_first = not upper or line[0].y - upper[0].y > 1.6 * line[0].size or line[0].left > upper[0].left + 3
        if is_first:
            return line[0].bold_start.rstrip(":, ") if re.fullmatch(r"[A-Z].*[^.]", line[0].bold_start) else ""
    return ""
