"""Pictures that are wider than the columns that they stand in. WeasyPrint's `column-span` lets one run off the page."""

from collections.abc import Iterator, Sequence

from rollbook.language import outline
from rollbook.language.outline import Block


def with_columns_split(blocks: Sequence[Block]) -> Iterator[Block]:
    """Flowing columns end at such a picture, and start again under it."""
    for block in blocks:
        if block.kind == "columns" and all(child.kind != "next" for child in block.children):
            yield from _split(block)
        else:
            yield block


def _split(columns: Block) -> Iterator[Block]:
    words, held = columns.words, list[Block]()
    for piece, spans in _pieces(columns.children):
        if not spans:
            held.append(piece)
            continue
        if held:
            yield Block("columns", words, columns.line, held)
            words, held = words.removesuffix(outline.heading("columns", words)).strip(), []
        yield piece
    if held or outline.heading("columns", words):
        yield Block("columns", words, columns.line, held)


def _pieces(children: Sequence[Block]) -> Iterator[tuple[Block, bool]]:
    """Each with whether it is a picture that spans."""
    for child in children:
        if child.kind:
            yield child, False
            continue
        lines: list[str] = []
        for line in child.words.split("\n"):
            picture = outline.PICTURE.fullmatch(line.rstrip())
            if not picture or outline.placement_of(picture).place not in ("wide", "page"):
                lines.append(line)
                continue
            if any(map(str.strip, lines)):
                yield Block("", "\n".join(lines), child.line), False
            yield Block("", line, child.line), True
            lines = []
        if any(map(str.strip, lines)):
            yield Block("", "\n".join(lines), child.line), False
