"""Text that was copied from a PDF a column at a time, so that all of a table's numbers come before all its rows."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from rollbook.formats.blocks import Item
from rollbook.formats.layouts import cells, headers
from rollbook.formats.readers.text_lists import joined

_FEWEST_NUMBERS = 3
_UNFINISHED = re.compile(r" (the|an?|and|or)$")


def paired(lines: Sequence[Item]) -> list[Item]:
    """The lines with each such number put before its row. Numbers whose rows cannot be told stay as they are."""
    found: list[Item] = []
    at = 0
    while at < len(lines):
        end = _end_of_numbers(lines, at)
        numbers = [line for line in lines[at:end] if line.text]
        stop = (
            next((stop for stop in range(end, len(lines)) if cells.span_of(lines[stop].text)), len(lines))
            if numbers
            else end
        )
        header, rows, rest = _rows(lines[end:stop], len(numbers)) if _are_a_dies(numbers) else ([], [], [])
        if rows:
            found += header
            found += [Item(row.line, f"{number.text}\t{row.text}") for number, row in zip(numbers, rows, strict=True)]
            found += rest
            at = stop
        else:
            found += lines[at : max(end, at + 1)]
            at = max(end, at + 1)
    return found


def _are_a_dies(numbers: Sequence[Item]) -> bool:
    spans = [span for number in numbers if (span := cells.span_of(number.text))]
    return len(spans) >= _FEWEST_NUMBERS and cells.is_run(spans)


def _end_of_numbers(lines: Sequence[Item], start: int) -> int:
    """Where a run of lines that are only rising numbers ends."""
    end, last = start, -1
    for at in range(start, len(lines)):
        if lines[at].text or at == start:
            span = cells.span_of(lines[at].text)
            if not span or span[0] <= last:
                break
            end, last = at + 1, span[1]
    return end


def _rows(lines: Sequence[Item], count: int) -> tuple[list[Item], list[Item], list[Item]]:
    """Any header, so many rows, and the lines after them. There are no rows unless the count comes out exactly."""
    paragraphs = [list(group) for is_filled, group in groupby(lines, lambda line: bool(line.text)) if is_filled]
    for skipped in (0, 1) if paragraphs and len(paragraphs[0]) == 1 else (0,):
        header, body = paragraphs[:skipped], paragraphs[skipped:]
        choices = [(rows, body[1:]) for first in body[:1] for rows in (first, _unwrapped(first), _sentences(first))]
        choices.append(([_as_one(paragraph) for paragraph in body], []))
        for rows, rest in choices:
            if len(rows) == count and _are_whole(rows):
                after = [line for paragraph in rest for line in (Item(paragraph[0].line, ""), *paragraph)]
                return [line for paragraph in header for line in paragraph], rows, after
    if paragraphs and len(first := paragraphs[0]) == count + 1 and all(line.text[0].isupper() for line in first):
        after = [line for line in lines if line.line > first[-1].line]
        if headers.is_known(first[0].text):
            return first[:1], first[1:], after
    return [], [], []


def _are_whole(rows: Sequence[Item]) -> bool:
    """If a header or half a row is among them, the count came out by chance."""
    return not headers.GENERIC.fullmatch(rows[0].text) and not any(_UNFINISHED.search(row.text) for row in rows)


def _unwrapped(lines: Sequence[Item]) -> list[Item]:
    """A row starts at each line that does not start with a small letter."""
    return _split(lines, [at for at, line in enumerate(lines) if not at or not line.text[0].islower()])


def _sentences(lines: Sequence[Item]) -> list[Item]:
    """A row starts after each line that ends a sentence."""
    return _split(lines, [at for at in range(len(lines)) if not at or lines[at - 1].text.endswith((".", "!", "?"))])


def _split(lines: Sequence[Item], starts: Sequence[int]) -> list[Item]:
    return [_as_one(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]


def _as_one(lines: Sequence[Item]) -> Item:
    text = ""
    for line in lines:
        text = joined(text, line.text)
    return Item(lines[0].line, text)
