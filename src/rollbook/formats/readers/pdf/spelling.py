"""Joining a cell's lines, with or without the hyphens at their ends."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rollbook.formats.readers.pdf.fonts import SOFT_HYPHEN
from rollbook.formats.readers.pdf.phrases import Phrase

_WORD = re.compile(r"[^\W\d]+(?:-[^\W\d]+)?")
_KEEPS_ITS_HYPHEN = re.compile(r"(?i)half|self|well|ill|non|one|two|three|four|five|six|ten|long|short|high|low|\w+ed")
_LINE_OF_PROSE = 35
_LINES_TO_JUDGE = 100
_RARELY = 0.003  # of the lines of prose


class Spelling:
    """The words of a book, which tell a hyphen that broke a word from one that is part of it."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._words: set[str] = set()
        broken = []
        was_broken = False
        for text, following in pairwise([*(phrase.text.lower() for phrase in phrases), ""]):
            words = _WORD.findall(text)
            is_broken = bool(words) and text.endswith(("-", SOFT_HYPHEN)) and text[-2].isalpha()
            self._words.update(words[was_broken : len(words) - is_broken])
            if is_broken and (end := _WORD.match(following)):
                broken.append(words[-1] + end[0])
            was_broken = is_broken
        lines = len([phrase for phrase in phrases if len(phrase.text) > _LINE_OF_PROSE])
        breaks = len([word for word in broken if word in self._words])
        self._breaks_no_words = lines >= _LINES_TO_JUDGE and breaks < _RARELY * lines

    def joined(self, lines: Iterable[str]) -> str:
        text = ""
        for line in lines:
            if not text or text.endswith((SOFT_HYPHEN, "—")) or re.search(r"\w[/–]$", text[-2:]):
                text += line
            elif broken := re.search(r"(\w+)-$", text[-40:]):
                text = text + line if self._has_a_hyphen(broken[1], line) else text[:-1] + line
            else:
                text += f" {line}"
        return text.replace(SOFT_HYPHEN, "").strip()

    def _has_a_hyphen(self, start: str, line: str) -> bool:
        found = re.match(r"[^\W\d]+", line)
        if not found or not start.isalpha() or (line[0].isupper() and not start.isupper()):
            return True
        start, end = start.lower(), found[0].lower()
        if start + end in self._words:
            return False
        if self._breaks_no_words or f"{start}-{end}" in self._words:
            return True
        are_both_words = all(len(half) > 3 and half in self._words for half in (start, end))
        return are_both_words or (len(start) > 2 and bool(_KEEPS_ITS_HYPHEN.fullmatch(start)))
