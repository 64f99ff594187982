"""A document's blocks, read before its tags are rolled. So no rolled or typed word can become markup."""

import re
from collections.abc import Sequence

from rollbook.language import marks, outline
from rollbook.language.model import Paper, Row
from rollbook.language.parts import Tag

STAND_IN = re.compile(f"{marks.TAG_START}([0-9]+){marks.TAG_END}")


class Skeleton:
    """Its `text`, `blocks` and `title` have a numbered stand-in for each of its `tags`, each of which has its own place.

    `body_start` is where the body's first line is, if its lines are lines of the file.
    """

    def __init__(self, paper: Paper, body_start: Sequence[int] | None) -> None:
        self.body = paper.body
        self.tags: list[tuple[Tag, Row]] = []
        self.text = self._with_stand_ins(paper.body, body_start)
        self.blocks = outline.outline(self.text).blocks
        self.title = self._with_stand_ins(paper.title, None)

    def _with_stand_ins(self, text: Row, start: Sequence[int] | None) -> str:
        pieces = []
        offset = lines_before = 0
        for part in text.parts():
            if isinstance(part, str):
                pieces.append(part)
                continue
            lines_before += text.text.count("\n", offset, part.offset)
            offset = part.offset
            pieces.append(f"{marks.TAG_START}{len(self.tags)}{marks.TAG_END}")
            self.tags.append((part, text._replace(line=start[0] + lines_before, column=start[1]) if start else text))
        return "".join(pieces)

    def place_of(self, words: str) -> Row:
        """That of the first tag in some words of a block, or else of the body."""
        found = STAND_IN.search(words)
        return self.tags[int(found[1])][1] if found else self.body
