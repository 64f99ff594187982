"""A page's text as phrases: the words of one line of prose, or of one line of a cell."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from rollbook.formats.readers.pdf.fonts import SOFT_HYPHEN, UNREADABLE
from rollbook.formats.readers.pdf.pieces import GAP, SPACE, Piece

_PLAIN_HYPHEN = re.compile(rf"{SOFT_HYPHEN}(?=.)|(?<=\d){SOFT_HYPHEN}")  # some fonts call every hyphen soft
_WRAPPED_RANGE = re.compile(r"\d{1,3} ?[-–—]")
_LEADER = re.compile(r" ?(?:\. ?){5,}")
_BAR_OR_LEADER = re.compile(rf" ?\| ?|{_LEADER.pattern}")
_FEWEST_BARS = 5
_ORNAMENT = re.compile(rf"[{UNREADABLE} ]*|[-:=_+]{{3,}}")
_LIST_NUMBER = re.compile(r"[\d–-]+[.:)]|\W")


class Phrase(NamedTuple):
    """`order` counts a page's phrases as they are drawn. Its size and font are those of most of it."""

    order: int
    text: str
    left: float
    right: float
    y: float
    size: float
    font: str
    is_bold: bool
    bold_start: str = ""  # its first words, if only they are bold

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def overlaps(self, left: float, right: float) -> bool:
        return self.left < right and self.right > left

    def is_level_with(self, other: "Phrase") -> bool:
        return abs(self.y - other.y) < 0.4 * max(self.size, other.size)


def phrases_of(pieces: Sequence[Piece]) -> list[Phrase]:
    starts: dict[int, list[Piece]] = {}
    for group in _groups(pieces, {}):
        starts.setdefault(round(group[0].left), []).append(group[0])
    whole = [_phrase(group) for group in _groups(pieces, starts)]
    is_typed_table = len([phrase for phrase in whole if "|" in phrase.text]) >= _FEWEST_BARS
    found: list[Phrase] = []
    divider = _BAR_OR_LEADER if is_typed_table else _LEADER
    for phrase in [cell for line in whole for cell in _cells(line, divider)]:
        if found and _ends_a_range(found[-1], phrase):
            found[-1] = found[-1]._replace(text=found[-1].text + phrase.text)
        elif not _ORNAMENT.fullmatch(phrase.text):
            found.append(phrase._replace(order=len(found)))
    return found


def _groups(pieces: Sequence[Piece], starts: Mapping[int, Sequence[Piece]]) -> list[list[Piece]]:
    """The pieces of each phrase. `starts` are the first pieces of phrases that are known already, by their left edges."""
    groups: list[list[Piece]] = []
    for piece in pieces:
        if groups and _goes_on(groups[-1][-1], piece) and not _starts_a_cell(piece, groups[-1], starts):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return groups


def _starts_a_cell(piece: Piece, group: Sequence[Piece], starts: Mapping[int, Sequence[Piece]]) -> bool:
    """Whether a piece is in a cell of its own, however little room the `group` before it leaves."""
    before = group[-1]
    if piece.left - before.right < 1 or _LIST_NUMBER.fullmatch(before.text):
        return False
    if not group[1:] and before.text.isdecimal() and before.font == piece.font and piece.text[0].isupper():
        return True
    near = (start for start in starts.get(round(piece.left), ()) if abs(start.y - piece.y) < 8 * piece.size)
    return len([start for start in near if abs(start.left - piece.left) < 0.25]) > 1


def _cells(phrase: Phrase, divider: re.Pattern[str]) -> list[Phrase]:
    """A phrase split where bars or dots were typed between its cells. Their places are judged by counting letters."""
    dividers = list(divider.finditer(phrase.text))
    if not dividers:
        return [phrase]
    letter = (phrase.right - phrase.left) / len(phrase.text)
    starts, ends = [0, *(found.end() for found in dividers)], [*(found.start() for found in dividers), len(phrase.text)]
    return [
        phrase._replace(
            text=phrase.text[start:end], left=phrase.left + start * letter, right=phrase.left + end * letter
        )
        for start, end in zip(starts, ends, strict=True)
    ]


def _goes_on(before: Piece, piece: Piece) -> bool:
    size = min(before.size, piece.size)
    return (
        abs(piece.y - before.y) < 0.45 * max(before.size, piece.size)
        and -size / 2 < piece.left - before.right < GAP * size
    )


def _ends_a_range(before: Phrase, phrase: Phrase) -> bool:
    """Whether a narrow cell broke "01-05" over two lines."""
    is_under = 0 < phrase.y - before.y < 1.7 * phrase.size and phrase.overlaps(before.left, before.right)
    return is_under and phrase.text.isdecimal() and bool(_WRAPPED_RANGE.fullmatch(before.text))


def _phrase(pieces: Sequence[Piece]) -> Phrase:
    text, right = "", pieces[0].left
    for piece in pieces:
        is_spaced = piece.left - right > (2 * SPACE if piece.text[0] in ".,;:" else SPACE) * piece.size
        text += f" {piece.text}" if is_spaced else piece.text
        right = piece.right
    main = max(pieces, key=lambda piece: len(piece.text))
    size = max(piece.size for piece in pieces) if text.isupper() else main.size  # as small capitals have two
    is_bold = all(piece.is_bold for piece in pieces if len(piece.text) > 1) and main.is_bold
    bold_start = "" if is_bold else " ".join(piece.text for piece in takewhile(lambda piece: piece.is_bold, pieces))
    return Phrase(0, _PLAIN_HYPHEN.sub("-", text), pieces[0].left, right, main.y, size, main.font, is_bold, bold_start)


def lines_of(phrases: Iterable[Phrase]) -> list[list[Phrase]]:
    """Phrases by line from the top, and from the left in each."""
    lines: list[list[Phrase]] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.y):
        if lines and phrase.is_level_with(lines[-1][0]):
            lines[-1].append(phrase)
        else:
            lines.append([phrase])
    return [sorted(line, key=lambda phrase: phrase.left) for line in lines]


def text_of(line: Iterable[Phrase]) -> str:
    return " ".join(phrase.text for phrase in line)


def usual_size(phrases: Iterable[Phrase]) -> float:
    letters: Counter[float] = Counter()
    for phrase in phrases:
        letters[phrase.size] += len(phrase.text)
    return letters.most_common(1)[0][0] if letters else 0
