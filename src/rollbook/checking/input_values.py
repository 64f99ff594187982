"""Which values of an input are worth trying."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from rollbook.errors import RollbookError
from rollbook.language import answers, outline, tags
from rollbook.language.model import Entry, Input

ANY_OTHER_TEXT = "something else"
_FEW = 12  # a range of no more than this is tried whole
_MOST_TURNING_POINTS = 200


def turning_points(entries: Iterable[Entry]) -> list[int]:
    """The numbers at which something may change: those in tags and conditions, and their neighbours."""
    numbers = dict.fromkeys((0, outline.MAX_COUNT, -outline.MAX_COUNT))
    for entry in entries:
        for text in _tags_and_conditions(entry):
            numbers |= dict.fromkeys(map(int, re.findall(r"-?\b[0-9]{1,14}\b", text)))
        if len(numbers) > _MOST_TURNING_POINTS:
            break
    return [number + step for number in list(numbers)[:_MOST_TURNING_POINTS] for step in (0, 1, -1)]


def _tags_and_conditions(entry: Entry) -> Iterator[str]:
    for row in entry.rows:
        yield row.when
        for text in row.texts():
            yield from tags.outermost(text.text)


def telling_values(asked: Input, points: Iterable[int]) -> list[str]:
    """Its default first, and then its choices, or the ends of its range and the turning points inside it."""
    values = [] if asked.default is None else [asked.default]
    if asked.choices or 0 < len(asked.possible) <= _FEW:
        values += map(str, asked.possible)
    elif not asked.is_number:
        values.append(ANY_OTHER_TEXT)
    else:
        for number in (asked.lowest, asked.highest, *points):
            if number is not None and number != answers.NO_BOUND:
                with suppress(RollbookError):
                    values.append(answers.checked(asked, str(number)))
    return list(dict.fromkeys(values))
