"""What a header says of its column."""

import re

from rollbook.formats.layouts import dice

_ROLL = re.compile(
    r"(dice|die|rolls?|range|d|wurf|würfel|dé|dado|jet)\b.{0,12}|#|no\.?|n°|%|.{0,12}\broll", re.IGNORECASE
)
_MEASURE = re.compile(
    r"\b(levels?|lvl|lv|cr|tier|rank|cost|price|value|qty|quantity|scores?|age|year|round|turn|day|week|hour|month|step"
    r"|phase|hd|hp|xp|ac|dc|size|circle|slots?|pages?|chapter|players|modifier|bonus|points|weight|strength|stage|distance)\b",
    re.IGNORECASE,
)
WEIGHT = re.compile(
    r"(weight(ing)?s?|chances?|odds|probability|frequency|freq|likelihood|percent(age)?)\b.{0,6}|% ?(chance)?",
    re.IGNORECASE,
)
GOODS = re.compile(r"\b(cost|price|value|gp|sp|lbs?|kg|damage|ac|armou?r|properties|bulk|slots?|qty)\b", re.IGNORECASE)
INDEX = re.compile(r"id|#|no\.?|index|key|code|ref", re.IGNORECASE)
GENERIC = re.compile(r"results?|text|entry|name|item|effect|description|outcome|value|option|roll|", re.IGNORECASE)
USUAL = re.compile(r"(desc|note|type|title|category|detail|encounter|event|monster|loot|tag)s?", re.IGNORECASE)
TABLE_NAME = re.compile(r"(sub-?)?(table|list|chart)([ _]?(name|title|id))?", re.IGNORECASE)
RANGE_ENDS = re.compile(r"(.*\W)?(min\w*|from|low\w*|start) (.*\W)?(max\w*|to|high\w*|upper|end)", re.IGNORECASE)


def names_a_roll(header: str) -> bool:
    return bool(_ROLL.fullmatch(header) or dice.dice_in(header))


def names_a_measure(header: str) -> bool:
    """Whether a column of numbers under this header is levels, prices, weights or the like."""
    return not names_a_roll(header) and bool(_MEASURE.search(header) or WEIGHT.fullmatch(header))


def is_known(header: str) -> bool:
    """Whether these words are often a header, and seldom a result."""
    patterns = (GENERIC, USUAL, WEIGHT, INDEX, GOODS, _ROLL)
    return bool(header) and any(pattern.fullmatch(header.removesuffix("s") or header) for pattern in patterns)


def label_of(*headers: str) -> str:
    """The first of these that says what a table is about."""
    return next((header for header in headers if not GENERIC.fullmatch(header) and not _ROLL.fullmatch(header)), "")
