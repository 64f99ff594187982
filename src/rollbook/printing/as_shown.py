"""A document's body, made to say the words of a result that was rolled from it and may have been changed since."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from rollbook.language import marks, outline, styles
from rollbook.language.skeleton import STAND_IN
from rollbook.library.compiling.plain_text import plain_text
from rollbook.printing.slots import Slot

_HEADING_OR_QUOTE = re.compile(r" *(#{1,6}|>) +")
# What makes a line an item of a list, a row of a table, or a label and its figure.
_STRUCTURE = re.compile(r"(^ *(?:[-*+]|[0-9]{1,3}\.) +|\||: )")


def saying(
    shown: str, body: str, slots: Sequence[Slot], with_tables: Callable[[str], str]
) -> tuple[list[outline.Block], list[Slot]]:
    """The blocks and slots that say what is `shown`. A line that its slots fill to the same words is left as it is.

    The `body` has stand-ins for its tags. New words go into new slots, so none of them can become markup.
    """
    lines, all_slots = body.split("\n"), list(slots)

    def stand_in(words: str) -> str:
        all_slots.append(Slot(words, ""))
        return f"{marks.TAG_START}{len(all_slots) - 1}{marks.TAG_END}"

    said = [
        _lines(STAND_IN.sub(lambda found: slots[int(found[1])].text, with_tables(plain_text(line)))) for line in lines
    ]
    written = []
    for line, before, now in zip(lines, said, _shared_out(_lines(shown), said), strict=True):
        if _words(now[: len(before)]) != _words(before):
            written += _rewritten(line, now, stand_in)
        else:
            written += [line, *(_as_markdown(added, stand_in) for added in now[len(before) :])]
    return outline.outline("\n".join(written)).blocks, all_slots


def _lines(text: str) -> list[str]:
    return [line for line in styles.each_closed(text.split("\n")) if styles.plain(line).strip()]


def _words(lines: Sequence[str]) -> list[str]:
    return [" ".join(styles.plain(line).split()) for line in lines]


def _shared_out(shown: Sequence[str], said: Sequence[Sequence[str]]) -> list[list[str]]:
    """For each line of the body, the lines that are shown in place of those that it `said`."""
    owners = [number for number, lines in enumerate(said) for _ in lines] or [0]
    shares: list[list[str]] = [[] for _ in said]
    matcher = SequenceMatcher(None, [words for lines in said for words in _words(lines)], _words(shown), autojunk=False)
    for _, start, end, shown_start, shown_end in matcher.get_opcodes():
        for offset, line in enumerate(shown[shown_start:shown_end]):
            shares[owners[max(0, min(start + offset, end - 1))]].append(line)
    return shares


def _rewritten(line: str, now: Sequence[str], stand_in: Callable[[str], str]) -> list[str]:
    """A line of the body with other words. It stays a heading or a box, and keeps its pictures."""
    if fence := outline.read_fence(line):
        if fence[0] in outline.FENCED and outline.holds_others(outline.FENCED[fence[0]]):
            title = stand_in(now[0]) if now else ""
            return [f"::: {fence[0]} {title}", *(_as_markdown(words, stand_in) for words in now[1:])]
        return [_as_markdown(words, stand_in) for words in now]
    written = [_as_markdown(words, stand_in) for words in now]
    if written and (start := _HEADING_OR_QUOTE.match(line)):
        written[0] = start[0] + written[0]
    return [*(picture[0] for picture in outline.PICTURE.finditer(line)), *written]


def _as_markdown(line: str, stand_in: Callable[[str], str]) -> str:
    pieces = _STRUCTURE.split(line)
    for position, words in zip(range(0, len(pieces), 2), styles.each_closed(pieces[::2]), strict=True):
        if words.strip():
            pieces[position] = stand_in(words)
    return "".join(pieces)
