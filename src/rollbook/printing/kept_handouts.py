"""A kept text of several lines, as the paragraphs and tables that it was rolled with."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from rollbook.language import styles
from rollbook.rolling.records import Part, Piece, Words, text_of

_MOST_COLUMNS = 6
_LONGEST_HEADING = 40  # characters
_NARROWEST, _WIDEST = 8, 30  # in characters: what a column is reckoned to need


class Block(NamedTuple):
    """Some `words`, or else the `rows` of a table, whose `widths` are percentages."""

    words: Markup = Markup()
    rows: Sequence[Sequence[Markup]] = ()
    widths: Sequence[int] = ()
    is_a_heading: bool = False


def blocks(text: Part, as_html: Callable[[Words], Markup]) -> list[Block]:
    found: list[Block] = []
    for paragraph in (paragraph for item in text.items for paragraph in _split(item, "\n\n")):
        all_lines = _split(paragraph, "\n")
        if _starts_with_a_heading(all_lines, is_first=not found):
            found.append(Block(as_html(all_lines.pop(0)), is_a_heading=True))
        for columns, run in groupby(all_lines, lambda line: len(_cells(line))):
            lines = list(run)
            if len(lines) > 1 and 0 < columns <= _MOST_COLUMNS:
                found.append(_table(list(map(_cells, lines)), as_html))
            elif any(map(text_of, lines)):
                found.append(Block(Markup("\n").join(map(as_html, lines)).strip()))
    return found


def _starts_with_a_heading(lines: Sequence[Words], is_first: bool) -> bool:
    """A rolled document has lost its marks for headings. A few words that open it, a list or a table are one."""
    if len(lines) < 2:
        return False
    first, second = (styles.plain(text_of(line)) for line in lines[:2])
    if len(first) > _LONGEST_HEADING or not first[:1].isalnum() or not first[-1].isalnum() or ":" in first:
        return False
    return second.startswith(("- ", "| ")) or (is_first and not second[:1].islower())


def _table(rows: Sequence[Sequence[Words]], as_html: Callable[[Words], Markup]) -> Block:
    longest = (max(len(text_of(cell)) for cell in column) for column in zip(*rows, strict=True))
    needs = [min(_WIDEST, max(_NARROWEST, length)) for length in longest]
    return Block(
        rows=[[as_html(cell).strip() for cell in row] for row in rows],
        widths=[100 * need // sum(needs) for need in needs],
    )


def _cells(line: Words) -> list[Words]:
    """A document's table is rolled as lines like `| Eel pie | 9 |`. Any other line has no cells."""
    text = styles.plain(text_of(line))
    return _split(line, "|")[1:-1] if text.startswith("| ") and text.endswith(" |") else []


def _split(words: Words, separator: str) -> list[Words]:
    """Each stretch keeps its links, and any bold or italic that began before it."""
    stretches: list[list[Piece]] = [[]]
    for piece in words:
        first, *others = piece.text.split(separator)
        stretches[-1].append(Piece(first, piece.link))
        stretches += [[Piece(text, piece.link)] for text in others]
    texts = [text_of(tuple(stretch)) for stretch in stretches]
    opening_marks = (closed.removesuffix(text) for closed, text in zip(styles.each_closed(texts), texts, strict=True))
    return [(Piece(marks), *stretch) for marks, stretch in zip(opening_marks, stretches, strict=True)]
