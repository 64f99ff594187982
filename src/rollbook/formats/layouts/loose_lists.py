"""Bare lines that stand between the numbered tables of a paste, as lists of their own."""

from collections.abc import Iterator, Sequence

from rollbook.formats.blocks import CAPTION, Block, Heading, Item, ListBlock, Prose

_FEWEST_LINES = 4  # with its title
_LONGEST_ITEM = 70


def among(blocks: Sequence[Block]) -> Iterator[Block]:
    """Lines that are followed by a table, and not by a title, are left as that table's description."""
    loose: list[Prose] = []
    for block in [*blocks, None]:
        if isinstance(block, Prose):
            loose.append(block)
            continue
        yield from _lists_in(loose) if block is None or isinstance(block, Heading) else loose
        loose = []
        if block:
            yield block


def _lists_in(lines: Sequence[Prose]) -> Iterator[Block]:
    paragraphs: list[list[Prose]] = []
    for line in lines:
        if not paragraphs or line.line != paragraphs[-1][-1].line + 1:
            paragraphs.append([])
        paragraphs[-1].append(line)
    for paragraph in paragraphs:
        title, *items = paragraph
        is_short = all(len(line.text) <= _LONGEST_ITEM and ": " not in line.text for line in paragraph)
        is_alike = len({line.text[:1].islower() for line in items}) == 1  # as the lines of wrapped prose are not
        if len(paragraph) >= _FEWEST_LINES and is_short and is_alike and not title.text.endswith("."):
            yield Heading(title.line, CAPTION, title.text.strip("#: "))
            yield ListBlock(items[0].line, [Item(*line) for line in items], is_bare=True)
        else:
            yield from paragraph
