"""Signs of a table among the words that are in none. They are judged by no table's shape, so any shape leaves some."""

import re
from collections.abc import Iterator, Sequence

from rollbook.dice.faces import Span
from rollbook.formats.layouts import cells, dice
from rollbook.formats.readers.pdf.captions import LARGER, STAT_LINE
from rollbook.formats.readers.pdf.numbers import mark_of, runs_along
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of, text_of

_MOST_NAMED = 50
_LONGEST_TITLE = 70
_MOST_WORDS = 8
_FEWEST_RANGES = 3
_LONGEST_STEP = 12  # from one range of a column to the next, in sizes of their type
_DIE_IN_A_TITLE = re.compile(r"(?i)^1?d\d+ [^\W\d]|\((roll )?[123]?d(\d+|%)(,[^)]*)?\):?$")
_ROLL_HEADER = re.compile(r"(?i)(roll |[123])?d(\d+|%)( roll)?|(die |dice )?roll")
_NUMBERS = re.compile(r"(?<![\w.,+/–—−-])(\d{1,3})(?: ?[-–—−‐] ?(\d{1,3}))?(?![\w/–—−-]|[.,]\d)")


def signs_among(left_over: Sequence[Phrase], page: Sequence[Phrase], text_size: float) -> list[str]:
    """Titles and headers that name a die, and the starts of lines and columns of rising ranges."""
    titles = [phrase for phrase in left_over if _is_a_title_with_a_die(phrase, page, text_size)]
    rolls = [phrase for phrase in left_over if _ROLL_HEADER.fullmatch(phrase.text)][:_MOST_NAMED]
    names = [phrase.text for phrase in (*titles, *(roll for roll in rolls if _is_a_header(roll, left_over)))]
    lines = lines_of(left_over)
    ranges = [text_of(line) for line in lines if _rise(_spans_in(text_of(line))) or _are_faces(line)]
    ranges += [text_of(column[:_FEWEST_RANGES]) for column in _columns_of_ranges(left_over)]
    return list(dict.fromkeys([*names, *(f"{text[:30]}…" if text[30:] else text for text in ranges)]))


def _is_a_title_with_a_die(phrase: Phrase, page: Sequence[Phrase], text_size: float) -> bool:
    text = phrase.text
    if not dice.DIE.search(text) or STAT_LINE.search(text) or _ROLL_HEADER.fullmatch(text):
        return False
    if phrase.bold_start and _DIE_IN_A_TITLE.search(phrase.bold_start):
        return True
    if len(text) > _LONGEST_TITLE or text.endswith((".", ",")) or dice.DIE.fullmatch(text):
        return False
    is_large = phrase.size > LARGER * text_size and (len(text.split()) <= _MOST_WORDS or text.isupper())
    if is_large or (phrase.is_bold and _DIE_IN_A_TITLE.search(text)):
        return True
    words = dice.without_dice(text)
    is_spaced = not any(
        0 < phrase.y - other.y < 1.6 * phrase.size and other.overlaps(phrase.left, phrase.right) for other in page
    )
    is_alone = not any(other != phrase and other.is_level_with(phrase) and _is_near(other, phrase) for other in page)
    is_set_off = phrase.is_bold or words.isupper() or words.istitle() or bool(_DIE_IN_A_TITLE.search(text))
    return is_spaced and is_alone and is_set_off


def _is_near(one: Phrase, other: Phrase) -> bool:
    return one.overlaps(other.left - 2 * other.size, other.right + 2 * other.size)


def _is_a_header(roll: Phrase, phrases: Sequence[Phrase]) -> bool:
    """Whether a die's name heads anything. In a column of other dice, it is more likely a weapon's damage."""
    near = [
        other
        for other in phrases
        if other.overlaps(roll.left, roll.right) and roll.size / 2 < abs(other.y - roll.y) < 4 * roll.size
    ]
    if any(dice.DIE.match(other.text) for other in near):
        return False
    beside = [other for other in phrases if other != roll and other.is_level_with(roll)]
    starts_a_line = not any(roll.left - 12 * roll.size < other.right <= roll.left for other in beside)
    under = [other for other in near if other.y > roll.y]
    is_a_die = bool(dice.DIE.search(roll.text))
    return any(mark_of(other) for other in under) or (is_a_die and starts_a_line)


def _spans_in(text: str) -> list[Span]:
    return [span for found in _NUMBERS.finditer(text) if (span := _span(found))]


def _span(found: re.Match[str]) -> Span | None:
    return cells.span_of("-".join(filter(None, found.groups())))


def _are_faces(line: Sequence[Phrase]) -> bool:
    """Whether a line counts through the faces of a usual die."""
    return any(run[0].text == "1" and run[-1].text in map(str, dice.USUAL[2:]) for run in runs_along(line))


def _rise(spans: Sequence[Span]) -> bool:
    """Whether three ranges in a row rise. A single number may be one of them, if it counts on from the last."""
    run: list[Span] = []
    for span in spans:
        if run and span[0] == span[1] != run[-1][1] + 1 and run[-1][0] < run[-1][1]:
            continue  # it is among a result's words
        run = [*run, span] if run and span[0] >= run[-1][0] and span[1] >= run[-1][1] else [span]
        if len({(low, high) for low, high in run if low < high}) >= _FEWEST_RANGES:
            return True
        if len(run) >= _FEWEST_RANGES and cells.is_run(run) and len([low for low, high in run if low < high]) > 1:
            return True
    return False


def _columns_of_ranges(phrases: Sequence[Phrase]) -> Iterator[list[Phrase]]:
    columns: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.y):
        if not _NUMBERS.match(phrase.text):
            continue
        for column in columns[::-1][:_MOST_NAMED]:
            last = column[-1]
            is_aligned = min(abs(last.left - phrase.left), abs(last.middle - phrase.middle)) < phrase.size
            if is_aligned and 1 < phrase.y - last.y < _LONGEST_STEP * phrase.size:
                column.append(phrase)
                break
        else:
            columns.append([phrase])
    return (column for column in columns if _rise([span for phrase in column for span in _spans_in(phrase.text)[:1]]))
