"""Choosing a title for a table in a book."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from rollbook.formats.layouts import headers
from rollbook.formats.readers.pdf.captions import LARGER, is_heading, is_the_same_title
from rollbook.formats.readers.pdf.parts import Part
from rollbook.formats.readers.pdf.phrases import Phrase

LINES_UNDER_A_TITLE = 6
_PHRASES_IN_A_COLUMN = 30
_PAGES_BACK = 3


class Titles(NamedTuple):
    """`used` has, for each page, the phrases that are in tables so far."""

    pages: Sequence[Sequence[Phrase]]
    text_size: float
    used: Sequence[Collection[int]]

    def of(self, part: Part) -> str:
        """The heading just over a table; or else its header, the last heading, or the bold words of its paragraph."""
        caption = part.caption
        if caption.title and _is_close(part):
            return caption.title
        if len(caption.header) == 2 and (label := headers.label_of(caption.header[1])):
            return label
        heading = self.last_heading(part.page, part.order, caption.phrases)
        is_on_the_page = any(heading.endswith(phrase.text) for phrase in self.pages[part.page])
        return caption.title or (heading if is_on_the_page else _opening_words(caption.between) or heading)

    def last_heading(self, page: int, order: int, own: Collection[Phrase] = (), is_section: bool = False) -> str:
        """The last heading before a place, other than a table's `own` title and header."""
        smallest = 1.25 * self.text_size if is_section else self.text_size - 1
        for earlier in range(page, max(-1, page - _PAGES_BACK), -1):
            phrases = [phrase for phrase in self.pages[earlier] if earlier < page or phrase.order < order]
            for upper, phrase in reversed(list(pairwise([*phrases[:1], *phrases]))):
                is_alone = upper is phrase or not upper.is_level_with(phrase)
                is_free = is_alone and phrase.order not in self.used[earlier]
                stands_out = phrase.size > LARGER * self.text_size or (phrase.is_bold and is_free)
                if (
                    stands_out
                    and phrase.size > smallest
                    and phrase not in own
                    and is_heading([phrase], (), self.text_size)
                ):
                    return f"{upper.text} {phrase.text}" if is_the_same_title([upper], [phrase]) else phrase.text
        return ""


def _is_close(part: Part) -> bool:
    """Whether the heading over a table is its own, and not that of a page or of a long section."""
    caption = part.caption
    highest = min(caption.phrases, key=lambda phrase: phrase.y)
    if not caption.between:
        return part.body.top - highest.y < 3 * highest.size + 4 * part.body.numbers.size
    return len(caption.between) <= LINES_UNDER_A_TITLE and part.order - highest.order < _PHRASES_IN_A_COLUMN


def _opening_words(lines: Sequence[Sequence[Phrase]]) -> str:
    """The bold words that open the last paragraph of some lines, if any do."""
    for upper, line in reversed(list(pairwise([[], *lines]))):
        is_first = not upper or line[0].y - upper[0].y > 1.6 * line[0].size or line[0].left > upper[0].left + 3
        if is_first:
            return line[0].bold_start.rstrip(".:, ") if line[0].bold_start[:1].isupper() else ""
    return ""
