"""Working out a table's die from what the source says and from its ranges."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise

from rollbook.dice.faces import OPEN, Faces, Span, read_span
from rollbook.dice.notation import parse
from rollbook.errors import RollbookError

USUAL = (2, 3, 4, 6, 8, 10, 12, 20, 100, 1000)
_ONE = r"\d{0,2}[dw](?:\d{1,7}|%|f)"
DIE = re.compile(
    rf"(?<![^\W_]){_ONE}(?: ?\+ ?{_ONE}| ?[-+] ?\d{{1,3}}(?![\w-]))*%?(?![^\W_])", re.IGNORECASE | re.ASCII
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def dice_in(text: str) -> list[str]:
    """Every die that a heading or a sentence names, as Rollbook writes it."""
    return [
        tidy(re.sub(r"(?<=\d)%", "", match[0]).replace("w", "d").replace("W", "d"))
        for match in DIE.finditer(text[:2000])
    ]


def tidy(die: str) -> str:
    die = re.sub(r"(?<!\d)1d", "d", "".join(die.lower().split()))
    return {"1": "d1", "d%": "d100", "d00": "d100", "d6*10+d6": "d66", "d6*100+d6*10+d6": "d666"}.get(
        re.sub(r"[()]", "", die), die
    )


def without_dice(title: str) -> str:
    """ "Names (d20)", "1d20 Names" and "Names: roll d20" are all "Names"."""
    bare = DIE.sub("", re.sub(r"\broll(?= +\d*d\d)", "", title[:300], flags=re.IGNORECASE))
    bare = re.sub(
        r"[(\[]\s*(roll\s*)?[)\]]|^\s*(dice:|roll\b(?=\s*(on\b|for\b|:|$))( on| for)?)", "", bare, flags=re.IGNORECASE
    )
    return " ".join(bare.split()).strip(" :-–—|,.#")


@lru_cache(maxsize=256)
def faces_of(die: str) -> Faces | None:
    try:
        return Faces(parse(die))
    except RollbookError:
        return None


def span_of(cell: str) -> Span | None:
    """A range as people decorate it: "(3)", "4.", "5.0", "1, 2", "6-" for "6 or less", or "01-10%"."""
    if len(cell) > 40:
        return None
    cell = re.sub(r"\.0+$|[.:]$|%$", "", cell.strip("()[] '")).replace("~", "-")
    if re.fullmatch(r"\d+( ?(, ?|/|or |& ?)\d+)+", cell, re.ASCII):
        faces = [int(each) for each in re.findall(r"\d+", cell)]
        return (faces[0], faces[-1]) if all(b == a + 1 for a, b in pairwise(faces)) else None
    cell = re.sub(r"^(\d+) ?[-–] ?\d+\+$", r"\1+", cell)
    span = read_span(re.sub(r"^(\d+) ?[-–]$", r"\1 or less", cell))
    if span and span[0] > span[1] == 0:  # a d10 shows its ten as 0
        return span[0], 10 if span[0] <= 10 else 100
    return span if span and span[0] <= span[1] else None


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


def _ends(spans: Sequence[Span]) -> Span:
    numbers = [end for span in spans for end in span if abs(end) != OPEN]
    return min(numbers), max(numbers)


def _digit_dice(spans: Sequence[Span]) -> str:
    """d66 and d666, and their kin such as d88."""
    ends = [str(end) for span in spans for end in span]
    size, top = len(ends[0]), max("".join(ends))
    if (
        size not in (2, 3)
        or any(len(end) != size or min(end) < "1" for end in ends)
        or min(ends) != "1" * size
        or top not in "3468"
    ):
        return ""
    return (
        f"d{top * size}"
        if top == "6"
        else "+".join(f"d{top}*{10**power}" for power in range(size - 1, 0, -1)) + f"+d{top}"
    )


def inferred(spans: Sequence[Span]) -> str:
    """The die that these ranges suggest, or nothing."""
    low, high = _ends(spans)
    open_below, open_above = any(span[0] == -OPEN for span in spans), any(span[1] == OPEN for span in spans)
    if digits := _digit_dice(spans):
        return digits
    if open_below:
        return "2d6" if low == 6 and 10 <= high <= 12 else f"d{next((sides for sides in USUAL if sides >= high), high)}"
    if low == 1 and (open_above or 95 <= high < 100):
        return f"d{next((sides for sides in USUAL if sides >= high), high)}"
    if low <= 1:
        return f"d{high - low + 1}{f'{low - 1:+}' * (low < 1)}" if high > low else "d1" * low
    sides = next((sides for sides in USUAL if low * sides == high or (open_above and low * sides > high)), 0)
    return f"{low}d{sides}" if sides and low <= 10 else ""


def coverage(faces: Faces, spans: Sequence[Span]) -> float:
    """The share of faces that have a row, less the share of rows beyond the die. "7+" may be there for a modifier."""
    missing = sum(len(faces.positions(gap)) for gap in faces.survey(spans)[0])
    beyond = sum(not faces.positions(span) and OPEN not in map(abs, span) for span in spans)
    return 1 - missing / len(faces.values) - beyond / len(spans)


def _overruns(faces: Faces, spans: Sequence[Span]) -> bool:
    return any(faces.cannot_roll(span) for span in spans if OPEN not in map(abs, span))


def choose(spans: Sequence[Span], stated: Iterable[str], mentioned: Iterable[str] = ()) -> str:
    """A die that the table states is believed if it roughly fits; one that is only mentioned nearby must fit well."""
    guess = inferred(spans)
    for dice, enough, penalty in ((stated, 0.55, 0.01), (mentioned, 0.9, 1), ([guess], 0.55, 0.01)):
        known = [(die, faces) for die in list(dict.fromkeys(dice))[:6] if (faces := faces_of(die))]
        fits = {die: coverage(faces, spans) - _overruns(faces, spans) * penalty for die, faces in known}
        if fits and max(fits.values()) >= enough:
            return max(fits, key=fits.__getitem__)
    return guess if guess in ("d66", "d666") else ""
