"""Plain text with no die numbers: bullets, bare lines, and lines such as `Sights: reeds, heron, punt, mist`."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from rollbook.formats.blocks import CAPTION, Block, Heading, Item, ListBlock, Prose
from rollbook.formats.layouts import dice

BULLET = re.compile(r"[-*+•·◦▪‣–—]\s+")
_LABELLED = re.compile(r"(\w[\w ()]{0,30}): ((?:[^,.]{1,40}, ){3,}[^,]{1,40})")
_LONGEST_TITLE = 80


def joined(text: str, more: str) -> str:
    """Two lines as one. A word that was broken at a hyphen gets no space."""
    return text + more if re.search(r"[a-z]-$", text[-2:]) else f"{text} {more}".strip()


def blocks(lines: Sequence[Item]) -> Iterator[Block]:
    filled = [line for line in lines if line.text]
    if len([line for line in filled if _LABELLED.fullmatch(line.text)]) > len(filled) / 2:
        yield from _labelled(filled)
        return
    has_bullets = len([line for line in filled if BULLET.match(line.text)]) > 1
    for titles, items in _titled_lists(lines, has_bullets):
        yield Heading(titles[0].line, CAPTION, titles[0].text.strip("#: ")) if titles else Heading(0, CAPTION, "")
        yield from (Prose(*line) for line in titles[1:])
        if items:
            yield ListBlock(items[0].line, _unquoted(items), is_bare=not has_bullets)


def _unquoted(items: list[Item]) -> list[Item]:
    """Lines that were copied from a program's list, each in quotes and followed by a comma."""
    quoted = [re.fullmatch(r"""(["'])(.*)\1,?""", item.text) for item in items]
    if not all(quoted) or not all(item.text.endswith(",") for item in items[:-1]) or len(items) < 2:
        return items
    return [Item(item.line, found[2]) for item, found in zip(items, quoted, strict=True) if found]


def _labelled(lines: Sequence[Item]) -> Iterator[Block]:
    for number, line in lines:
        if found := _LABELLED.fullmatch(line):
            yield Heading(number, CAPTION, found[1])
            yield ListBlock(number, [Item(number, text) for text in found[2].rstrip(".").split(", ")])
        else:
            yield Prose(number, line)


def _is_title(line: str) -> bool:
    return len(line) <= _LONGEST_TITLE and (line.endswith(":") or line.startswith("#"))


def _starts_unlike_the_rest(paragraph: Sequence[Item]) -> bool:
    """Whether its first line is the only one in lower case, or the only one with no number at its end."""
    first, *others = (line.text for line in paragraph)
    is_lower = first.islower() and not any(text[0].islower() for text in others)
    has_no_number = not first[-1].isdecimal() and all(text[-1].isdecimal() for text in others)
    return len(others) > 1 and (is_lower or has_no_number)


def _titled_lists(lines: Sequence[Item], has_bullets: bool) -> Iterator[tuple[list[Item], list[Item]]]:
    """The lines above each list, and its items. A bare paragraph's first line is a title if it looks so, or if all do."""
    paragraphs = [list(group) for is_filled, group in groupby(lines, lambda line: bool(line.text)) if is_filled]
    is_double_spaced = len([paragraph for paragraph in paragraphs if len(paragraph) == 1]) > 0.6 * len(paragraphs)
    are_all_titled = len(paragraphs) > 1 and (
        all(len(paragraph) > 2 and paragraph[0].text.istitle() for paragraph in paragraphs)
        or len(list(filter(_starts_unlike_the_rest, paragraphs))) > max(1, len(paragraphs) / 2)
    )
    titles: list[Item] = []
    items: list[Item] = []
    for paragraph in paragraphs:
        first = paragraph[0].text
        if len(paragraph) == 1:
            is_titled = not is_double_spaced
        else:
            is_titled = are_all_titled or first.isupper() or f"d{len(paragraph) - 1}" in dice.dice_in(first)
        for position, line in enumerate(paragraph):
            if bullet := BULLET.match(line.text):
                items.append(Item(line.line, line.text[bullet.end() :]))
            elif has_bullets and position and items and not _is_title(line.text):
                items[-1] = Item(items[-1].line, joined(items[-1].text, line.text))
            elif has_bullets or (is_titled and not position) or _is_title(line.text):
                if items:
                    yield titles, items
                    titles, items = [], []
                titles.append(line)
            else:
                items.append(line)
    if items or titles:
        yield titles, items
