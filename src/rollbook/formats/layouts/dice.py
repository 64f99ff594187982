"""Working out a table's die from what the source says and from its ranges."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rollbook.dice.faces import OPEN, Faces, Span
from rollbook.dice.notation import parse
from rollbook.errors import RollbookError

USUAL = (2, 3, 4, 6, 8, 10, 12, 20, 100, 1000)
_ONE = r"\d{0,2}[dw](?:\d{1,7}|%|f)"
_A_LENGTH_OF_TIME = r" (?:[x×] ?\d+ )?(?:rounds|minutes|hours|days|weeks)\)"  # as in "Effect (lasts 1d10 minutes)"
DIE = re.compile(
    rf"(?<![^\W_]){_ONE}(?: ?\+ ?{_ONE}| ?[-+] ?\d{{1,3}}(?![\w-]))*%?(?![^\W_]|{_A_LENGTH_OF_TIME})",
    re.IGNORECASE | re.ASCII,
)
_MODIFIER = re.compile(
    r" ?([-+]) ?(?:the |your |their )?(?!\d*d\d)([^\W\d][^\W_]*(?:[ '’][^\W\d]+){0,2})", re.IGNORECASE
)
_DIGIT_SIDES = "3468"
_FITS_ROUGHLY, _FITS_WELL = 0.55, 0.9
_MOST_DICE_TRIED = 6


def dice_in(text: str) -> list[str]:
    """Every die that a heading or a sentence names, as Rollbook writes it."""
    return [
        tidy(re.sub(r"(?<=\d)%", "", match[0]).replace("w", "d").replace("W", "d"))
        for match in DIE.finditer(text[:2000])
    ]


def tidy(die: str) -> str:
    die = re.sub(r"(?<!\d)1d", "d", "".join(die.lower().split())).replace("df", "dF")
    return {"1": "d1", "d%": "d100", "d00": "d100", "d6*10+d6": "d66", "d6*100+d6*10+d6": "d666"}.get(
        re.sub(r"[()]", "", die), die
    )


def without_dice(title: str, only: str = "") -> str:
    """A title without the dice that it names, or `only` one: `Names (d20)` and `Names: roll d20` are both `Names`."""
    bare = re.sub(r"\broll(?= +\d*d\d)", "", title[:300], flags=re.IGNORECASE)
    bare = DIE.sub(lambda die: die[0] if only and dice_in(die[0]) != [only] else "", bare)
    left_over = r"[(\[]\s*(roll\s*)?[)\]]|^\s*(dice:|roll\b(?=\s*(on\b|for\b|:|$))( on| for)?)"
    return " ".join(re.sub(left_over, "", bare, flags=re.IGNORECASE).split()).strip(" :;-–—|,.#")


def modifier_in(header: str) -> tuple[str, str] | None:
    """The sign and the words of what is added to a die, as in `d6 + level`."""
    die = DIE.search(header[:200])
    found = _MODIFIER.match(header, die.end()) if die else None
    if not found or (found[1] == "-" and not re.search(r"(?i)\b(level|mod\w*|bonus|penalty)$", found[2])):
        return None  # after a dash, words are more likely a title
    return found[1], found[2]


@lru_cache(maxsize=256)
def faces_of(die: str) -> Faces | None:
    try:
        return Faces(parse(die))
    except RollbookError:
        return None


def _ends(spans: Sequence[Span]) -> Span:
    numbers = [end for span in spans for end in span if abs(end) != OPEN]
    return min(numbers), max(numbers)


def _digit_dice(spans: Sequence[Span]) -> str:
    """d66 and d666, and their kin such as d88."""
    ends = [str(end) for span in spans for end in span]
    size, top = len(ends[0]), max("".join(ends))
    if size not in (2, 3) or any(len(end) != size or min(end) < "1" for end in ends):
        return ""
    if min(ends) != "1" * size or top not in _DIGIT_SIDES:
        return ""
    if top == "6":
        return f"d{top * size}"
    last = max(ends)
    tops = last if last[-1] == top and last[0] in "46" else top * size  # a d6 and then a d8 end at 68
    return (
        "+".join(f"d{sides}*{10**power}" for power, sides in zip((2, 1)[3 - size :], tops, strict=False)) + f"+d{top}"
    )


def inferred(spans: Sequence[Span]) -> str:
    """The die that these ranges suggest, or nothing."""
    low, high = _ends(spans)
    open_below, open_above = any(span[0] == -OPEN for span in spans), any(span[1] == OPEN for span in spans)
    if digits := _digit_dice(spans):
        return digits
    if open_below:
        return (
            "2d6"
            if (low == 6 and 10 <= high <= 13) or (low, high) == (2, 12)
            else f"d{next((sides for sides in USUAL if sides >= high), high)}"
        )
    if low == 1 and open_above and 20 < high < 50:
        return "d20"  # and a modifier, as a check has
    if low == 1 and (open_above or 95 <= high < 100):
        return f"d{next((sides for sides in USUAL if sides >= high), high)}"
    if low <= 1:
        if high == low:
            return "d1" if low == 1 else ""
        return f"d{high}" if low == 1 else f"d{high - low + 1}{low - 1:+}"
    sides = next((sides for sides in USUAL if low * sides == high or (open_above and low * sides > high)), 0)
    return f"{low}d{sides}" if sides and low <= 10 else ""


def coverage(faces: Faces, spans: Sequence[Span]) -> float:
    """The share of faces that have a row, less some for rows that overlap and for rows beyond the die."""
    gaps, overlaps = faces.survey(spans)
    missing = sum(len(faces.positions(gap)) for gap in gaps)
    beyond = [span for span in spans if not faces.positions(span) and OPEN not in map(abs, span)]
    return 1 - missing / len(faces.values) - (len(overlaps) + len(beyond) / 2) / len(spans)


class DieChoice(NamedTuple):
    die: str
    coverage: float
    is_named: bool  # in or near the table, and not just suggested by its ranges


def choose(spans: Sequence[Span], stated: Iterable[str], mentioned: Iterable[str] = ()) -> DieChoice | None:
    """A die that the table states is believed if it roughly fits; one that is only mentioned nearby must fit well."""
    stated, guess = list(stated), inferred(spans)
    mentioned = [die for die in mentioned if _reaches_down_to(die, spans)]
    for dice, enough in ((stated, _FITS_ROUGHLY), (mentioned, _FITS_WELL), ([guess], _FITS_ROUGHLY)):
        fits = {die: _fit(die, spans) for die in list(dict.fromkeys(dice))[:_MOST_DICE_TRIED]}
        if fits and fits[best := max(fits, key=fits.__getitem__)] >= enough:
            return DieChoice(best, fits[best], dice is stated or dice is mentioned)
    only_overlaps = any(low < high for low, high in spans) and (faces := faces_of(guess)) and not faces.survey(spans)[0]
    for die in (*stated, *([guess] if guess in ("d66", "d666") or only_overlaps else [])):
        if faces_of(die):  # it has gaps or overlaps, which its owner will be told of
            return DieChoice(die, max(0, _fit(die, spans)), die in stated)
    return None


def _reaches_down_to(die: str, spans: Sequence[Span]) -> bool:
    """A table with a row for 1 is not for 2d4, whatever the words near it roll."""
    faces = faces_of(die)
    return not faces or min(spans) != (1, 1) or faces.values[0] <= 1


def _fit(die: str, spans: Sequence[Span]) -> float:
    faces = faces_of(die)
    if not faces:
        return 0
    if die in ("d66", "d666") and min(spans)[0] == 1:  # a die that really has so many sides
        return 1 if max(spans)[1] == int(die[1:]) else 0
    overruns = any(faces.cannot_roll(span) for span in spans if OPEN not in map(abs, span))
    return coverage(faces, spans) - (0.01 if overruns else 0)
