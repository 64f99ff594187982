"""Reading one cell as die numbers or as a weight."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby, pairwise
from unicodedata import normalize

from rollbook.dice.faces import Span, read_span

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_LONGEST = 40
_DIGIT = re.compile(r"\d")
_FIRST_SERIAL_DATE = 40_000
_DITTO_MARKS = frozenset(('"', "“", "”", "″", "〃", "''", '" "', '-"-', "ditto"))
_RARITIES = {
    **dict.fromkeys(("very common", "abundant", "ubiquitous"), 32),
    **dict.fromkeys(("common", "frequent", "often", "likely"), 16),
    **dict.fromkeys(("uncommon", "occasional", "sometimes", "unusual"), 8),
    **dict.fromkeys(("rare", "scarce", "seldom", "unlikely"), 4),
    **dict.fromkeys(("very rare", "epic", "exotic"), 2),
    **dict.fromkeys(("legendary", "mythic", "artifact", "artefact", "unique", "extremely rare", "ultra rare"), 1),
}
LIGHTEST, HEAVIEST = 1e-6, 1e6


def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or has a dash to say so."""
    return not cell.strip("-–—−. ")


def is_ditto(cell: str) -> bool:
    return len(cell) < 6 and cell.lower() in _DITTO_MARKS


def filled_down(column: Sequence[str]) -> list[str]:
    """With each cell that is empty, or only spells it otherwise, as the one above it."""
    filled: list[str] = []
    for cell in column:
        above = "".join(filled[-1:])
        filled.append(above if _plainly(cell) in ("", _plainly(above)) else cell)
    return filled


def _plainly(name: str) -> str:
    return normalize("NFKC", name[:100]).casefold().strip(". ")


def runs_in(column: Sequence[str]) -> list[str]:
    """The names of a column that has each for several lines in a row, or once at the top of them. Any other has none."""
    runs = [name for name, _ in groupby(filled_down(column))]
    are_names = all(re.search(r"[^\W\d]", name) and len(name) < 80 and not rarity_of(name) for name in runs)
    return runs if are_names and len(set(runs)) == len(runs) <= len(column) / 2 else []


def rarity_of(cell: str) -> float | None:
    """The weight of a word such as Common. Each step rarer is half as likely."""
    return _RARITIES.get(" ".join(re.findall("[a-z]+", cell[:_LONGEST].lower())))


def spans_of(cell: str) -> list[Span]:
    """Die numbers as people decorate them: `(3)`, `4.`, `+1`, `6-` for 6 or less, `01-10%`, or several as in `6, 8`."""
    if len(cell) > _LONGEST or not _DIGIT.search(cell):
        return []
    if cell.isascii() and cell.isdecimal() and cell[0] != "0" and len(cell) < 10:
        return [(int(cell), int(cell))]
    cell = re.sub(r"\.0+$|[.:]$|%$", "", normalize("NFKC", cell).strip("()[] '")).replace("~", "-")
    cell = re.sub(r"(?<=\d) ?(?:-+>|→|\.\.+) ?(?=\d)", "-", cell)
    if span := _one_span(cell):
        return [span]
    joined: list[Span] = []
    for piece in re.split(r" ?(?:,|/|\bor\b|&|\band\b) ?", cell):
        span = _one_span(piece)
        if not span or (joined and (span[0] <= joined[-1][1] or re.fullmatch(r"0\d\d", piece))):
            return []
        if joined and span[0] == joined[-1][1] + 1:
            joined[-1] = (joined[-1][0], span[1])
        else:
            joined.append(span)
    return joined


def span_of(cell: str) -> Span | None:
    spans = spans_of(cell)
    return spans[0] if len(spans) == 1 else None


def _one_span(text: str) -> Span | None:
    text = re.sub(r"(?:^|(?<= ))\+(?=\d)", "", text)
    text = re.sub(r"^(\d+) ?[-–] ?\d+\+$", r"\1+", text)
    text = re.sub(r"^00(?= ?\+$)", "100", text)
    text = re.sub(r"^(\d+) ?[-–]$", r"\1 or less", text)
    text = re.sub(r"(?i)(?:or|and|&) (?:over|up|greater|more|above|higher)$", "or more", text)
    text = re.sub(r"(?i)(?:or|and|&) (?:under|down|less|below|lower)$", "or less", text)
    if strict := re.fullmatch(r"([<>]) ?([0-9]{1,9})", text):
        text = f"{int(strict[2]) - 1} or less" if strict[1] == "<" else f"{int(strict[2]) + 1}+"
    span = read_span(text)
    if span and span[0] > span[1] == 0:  # a d10 shows its ten as 0
        return span[0], 10 if span[0] <= 10 else 100
    return span if span and span[0] <= span[1] else None


def column_spans(cells: Sequence[str]) -> list[list[Span]]:
    """The die numbers of each cell of a column, with those that became dates turned back."""
    column: list[list[Span]] = []
    after = 0
    for cell in cells:
        spans = spans_of(cell)
        may_be_a_date = len(spans) != 1 or spans[0][0] >= _FIRST_SERIAL_DATE > after + 1
        if may_be_a_date and len(cell) <= _LONGEST and _DIGIT.search(cell) and (span := undated(cell, after)):
            spans = [span]
        if spans == [(0, 0)] and after in (9, 99):
            spans = [(after + 1, after + 1)]
        column.append(spans)
        after = spans[-1][1] if spans else after
    return column


def undated(cell: str, after: int) -> Span | None:
    """The range that a spreadsheet took for a date. A range rises, which settles day against month."""
    cell = cell.strip().lower().removesuffix(" 00:00:00")
    if re.fullmatch(r"4\d{4}", cell):  # a date shown as its serial number
        cell = str(date(1899, 12, 30) + timedelta(int(cell)))
    named = re.fullmatch(r"(?:(\d\d?)[-./ ]+)?([a-z]{3})[a-z]{0,6}\.?(?:[-/ ](\d\d?))?(?:[-, ]+(\d{4}|\d\d))?", cell)
    if named and named[2] in _MONTHS and (named[1] or named[3]):
        numbers, year = [_MONTHS.index(named[2]) + 1, int(named[1] or named[3])], named[4] or "0"
    elif match := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)", cell):
        numbers, year = [int(match[2]), int(match[3])], match[1]
    elif match := re.fullmatch(r"(\d\d?)[./](\d\d?)[./](\d{4}|\d\d)", cell):
        numbers, year = [int(match[1]), int(match[2])], match[3]
    else:
        return None
    low, high = sorted(numbers)
    if low == 1 and after + 1 == high < int(year) % 100 and (after or int(year) < 2000):  # 5-40 became 1 May 1940
        return high, int(year) % 100
    return low, high or 100


def is_run(spans: Sequence[Span]) -> bool:
    """Whether ranges mostly follow one another, as faces do and prices do not."""
    steps = [after[0] - before[1] for before, after in pairwise(sorted(spans))]
    following = {1}
    if len(steps) > 3:
        following |= {5, 45}  # from 16 to 21 on a d66, and from 166 to 211 on a d666
    return len([step for step in steps if step in following]) >= 0.6 * len(steps)


def weights_of(cells: Sequence[str]) -> list[float | None]:
    """A column of weights. `1,000` is a thousand, unless another cell shows that its commas are decimal ones."""
    has_decimal_commas = any(re.search(r"^0,\d|,(\d\d?|\d{4,})(?!\d)", cell) for cell in cells)
    thousands = r"[. \u00a0\u202f'](?=\d{3}(?!\d))" if has_decimal_commas else r"[, \u00a0\u202f'](?=\d{3}(?!\d))"
    return [weight_of(re.sub(thousands, "", normalize("NFKC", cell[:_LONGEST]))) for cell in cells]


def weight_of(cell: str) -> float | None:
    """A number, a percentage, or a chance such as `1/6` or `1 in 6`."""
    number = r"((?:[0-9]{1,7}(?:[.,][0-9]{1,20})?|\.[0-9]{1,20})(?:[eE][-+]?[0-9][0-9]?)?)"
    match = re.fullmatch(number + r" ?(?:%|x|(?:/|-?in-?) ?([1-9][0-9]{0,6}))?", cell)
    return float(match[1].replace(",", ".")) / int(match[2] or 1) if match else None
