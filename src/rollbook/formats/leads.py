"""Lines of text that start with die numbers, such as `1-3. Goblins`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.dice.faces import Span
from rollbook.formats.layouts.cells import spans_of

_NUMBERS = (
    r"\d{1,7}(?: ?[-–—−] ?\d{1,7}%?(?![^\s.:)\]|])|\+| or (?:less|lower|more|higher)|(?:, ?\d{1,3})+(?=[\t.:)]))?"
)
_GAP = r"\s*[.:)\]|=]+(?!\d)\s*|\s+[-–—•·]\s+|(?=[A-Z][a-z ])|[-–—]\s*(?=[^\W\d])|\s+|$"
_LEAD = re.compile(rf"[-*•]?\s*[(\[]?({_NUMBERS})({_GAP})")
_MOST_MISSING = 3
_AFTER_A_D = re.compile(r"[dD](\d{1,3})(?:[-–]\d{1,3})?[.:)] ")


class Lead(NamedTuple):
    """A line's numbers and the rest. It is `marked` if more than a space says that the numbers are not part of the words."""

    span: Span
    numbers: str
    rest: str
    marked: bool


def without_ds(lines: Sequence[str]) -> list[str]:
    """Lines with "1." for "d1.", where such leads count up from 1. A lone "d6: Weather" names a die, and is kept."""
    plain, expected = list(lines), 1
    for at, line in enumerate(lines):
        found = _AFTER_A_D.match(line)
        next_numbers = range(expected, expected + _MOST_MISSING + 1) if expected > 1 else ()
        if found and int(found[1]) in (1, *next_numbers) and (lead := lead_of(line[1:])):
            plain[at], expected = line[1:], lead.span[1] + 1
        elif found:
            expected = 1
    return plain


def lead_of(line: str) -> Lead | None:
    line = line.strip()
    match = _LEAD.match(line)
    spans = spans_of(match[1]) if match else []
    if not match or not spans:
        return None
    span, rest = (spans[0][0], spans[-1][1]), line[match.end() :]
    return Lead(span, match[1], rest, marked=match[2] not in ("", " ") or not rest or span[0] != span[1])
