"""Tables with no column of numbers: those run into a paragraph, and bullets under the name of a die."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from rollbook.formats.layouts import cells, dice
from rollbook.formats.readers.pdf.numbers import follows
from rollbook.formats.readers.pdf.phrases import Phrase, lines_of, text_of
from rollbook.formats.readers.pdf.spelling import Spelling

_NUMBER = re.compile(r"(?<![^\s(;,:])([(\[]?)(\d{1,3}(?:[-–]\d{1,3})?)( ?[-–—=] |[.:)\]]+ ?| )(?=[^\s])")
_BULLET = re.compile(r"[•·◦▪●○■‣\ufffd]\s*|[-–*]\s+")
_END_OF_THE_LAST = re.compile(r"[.!?](?= [A-Z]|$| \d+\. )")
_FEWEST_ROWS = 3
_LONGEST_ROW = 400
_LONGEST_TITLE = 60


class RunIn(NamedTuple):
    title: str
    die: str
    rows: list[tuple[str, str]]  # the numbers and the words of each
    phrases: list[Phrase]


def tables_among(phrases: Sequence[Phrase], spelling: Spelling) -> Iterator[RunIn]:
    paragraphs = _paragraphs(phrases)
    texts = [spelling.joined(phrase.text for phrase in paragraph) for paragraph in paragraphs]
    for at, (paragraph, text) in enumerate(zip(paragraphs, texts, strict=True)):
        above = paragraphs[at - 1] if at and len(texts[at - 1]) < 2 * _LONGEST_TITLE else []
        for title, die, rows in _in_a_paragraph(text, text_of(above)):
            yield RunIn(title or paragraph[0].bold_start.strip(".:, 0123456789"), die, rows, [*paragraph, *above])
        named = dice.dice_in(text[-_LONGEST_TITLE:])
        faces = dice.faces_of(named[-1]) if named and not _BULLET.match(text) else None
        items = _items(paragraphs[at + 1 :], is_titled=len(text) < _LONGEST_TITLE and text[-1] != ".") if faces else []
        if faces and len(faces.values) == len(items) >= _FEWEST_ROWS:
            joined = (spelling.joined(phrase.text for phrase in item) for item in items)
            words = [item[bullet.end() :] if (bullet := _BULLET.match(item)) else item for item in joined]
            rows = list(zip(map(str, faces.values), words, strict=True))
            yield RunIn(
                _title(text, text_of(above)),
                named[-1],
                rows,
                [*paragraph, *(phrase for item in items for phrase in item)],
            )


def _items(paragraphs: Sequence[list[Phrase]], is_titled: bool) -> list[list[Phrase]]:
    """The bullets with which some paragraphs start. Under a title, they may be bare lines that each start afresh."""
    bullets = list(takewhile(lambda paragraph: _BULLET.match(text_of(paragraph[:2])), paragraphs))
    if bullets or not paragraphs or not is_titled:
        return bullets
    lines = lines_of(paragraphs[0])
    return lines if all(len(line) == 1 and line[0].text[0].isupper() for line in lines) else []


def _paragraphs(phrases: Sequence[Phrase]) -> list[list[Phrase]]:
    paragraphs: list[list[Phrase]] = []
    for phrase in phrases:
        if paragraphs and _is_the_same_paragraph(paragraphs[-1][-1], phrase):
            paragraphs[-1].append(phrase)
        else:
            paragraphs.append([phrase])
    return paragraphs


def _is_the_same_paragraph(before: Phrase, phrase: Phrase) -> bool:
    if phrase.is_level_with(before):
        return 0 < phrase.left - before.right < 4 * phrase.size
    is_alike = abs(phrase.size - before.size) < 0.5 and phrase.is_bold == before.is_bold
    is_next_line = 0 < phrase.y - before.y < 1.55 * phrase.size and phrase.left < before.right
    starts_afresh = _BULLET.match(f"{phrase.text} ") or (phrase.bold_start[:1].isalpha() and before.text.endswith("."))
    return is_alike and is_next_line and not starts_afresh


def _in_a_paragraph(text: str, above: str) -> Iterator[tuple[str, str, list[tuple[str, str]]]]:
    """Each run of numbers that covers a die named just before it, as in "Smell (d4): 1 tar, 2 rot, 3-4 smoke"."""
    numbers = list(_NUMBER.finditer(text))
    done = 0
    for at, first in enumerate(numbers):
        if first.start() < done:
            continue
        before = text[max(done, first.start() - _LONGEST_ROW) : first.start()].strip()
        named = dice.dice_in(before[-_LONGEST_TITLE:]) or (dice.dice_in(above) if not before and not done else [])
        faces = dice.faces_of(named[-1]) if named else None
        run = _run(numbers[at:], faces.values[0], faces.values[-1]) if faces else []
        if len(run) >= _FEWEST_ROWS:
            items = [text[number.end() : following.start()] for number, following in pairwise(run)]
            last = text[run[-1].end() :]
            has_sentences = any(re.search(r"[.!?] [A-Z]", item) for item in items)
            end = None if has_sentences and not dice.dice_in(last) else _END_OF_THE_LAST.search(last)
            if before.count("(") > before.count(")") and last.count(")") > last.count("("):
                end = re.search(r"\)", last)
            items.append(last[: end.start()] if end else last)
            done = run[-1].end() + (end.end() if end else len(last))
            items = [re.sub(r"[,;]( or| and)?$", "", item.strip()) for item in items]
            yield _title(before, above), named[-1], [(number[2], item) for number, item in zip(run, items, strict=True)]


def _run(numbers: Sequence[re.Match[str]], lowest: int, highest: int) -> list[re.Match[str]]:
    """Numbers that are punctuated alike, and count from one face to another. The first of them all must start it."""
    run: list[re.Match[str]] = []
    last = (lowest - 1, lowest - 1)
    for number in numbers:
        span = cells.span_of(number[2])
        if span and follows(last, span) and number[3].strip() == numbers[0][3].strip():
            run.append(number)
            last = span
        if last[1] == highest:
            return run
        if not run or number.start() - run[-1].end() > _LONGEST_ROW:
            break
    return []


def _title(before: str, above: str) -> str:
    """The last words before a table that say what it is."""
    for words in (*re.split(r"(?<=[.!?]) ", before)[::-1][:2], above):
        title = dice.without_dice(words.rstrip("(: ")).strip("( ")
        if 2 < len(title) <= _LONGEST_TITLE and not re.search(r"(?i)\broll\b", title):
            return title
    return ""
