"""Telling what a column holds, from its header and its cells."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rollbook.dice.faces import Span
from rollbook.formats import infer_die
from rollbook.formats.model import DICE_MARK

ROLL = re.compile(r"(dice|die|rolls?|range|d)\b.{0,12}|#|no\.?|n°|%|.{0,12}\broll", re.IGNORECASE)
NOT_ROLL = re.compile(
    r"\b(levels?|lvl|lv|cr|tier|rank|cost|price|value|qty|quantity|scores?|age|year|round|turn|day|week|hour|month|step"
    r"|phase|hd|hp|xp|ac|dc|size|circle|slots?|pages?|chapter|players|modifier|bonus|points|weight|strength|stage|distance)\b",
    re.IGNORECASE,
)
WEIGHT = re.compile(
    r"(weight(ing)?s?|chances?|odds|probability|frequency|freq|likelihood|percent(age)?)\b.{0,6}|%", re.IGNORECASE
)
INDEX = re.compile(r"id|#|no\.?|index|key", re.IGNORECASE)
GENERIC = re.compile(r"results?|text|entry|name|item|effect|description|outcome|value|option|roll|", re.IGNORECASE)


def names_a_roll(header: str) -> bool:
    header = DICE_MARK.sub(r"\1", header)
    return bool(ROLL.fullmatch(header) or infer_die.dice_in(header))


def names_something_else(header: str) -> bool:
    """Whether a column of numbers under this header is levels, prices, weights or the like."""
    return (not names_a_roll(header) and bool(NOT_ROLL.search(header) or WEIGHT.fullmatch(header))) or header == "%"


def column_spans(cells: Sequence[str]) -> list[Span | None]:
    spans: list[Span | None] = []
    after = 0
    for cell in cells:
        span = infer_die.span_of(cell)
        if cell and (not span or span[0] >= 40_000 > after + 1):
            span = infer_die.undated(cell, after) or span
        spans.append(span)
        after = span[1] if span else after
    return spans


def is_run(spans: Sequence[Span]) -> bool:
    """Whether ranges mostly follow one another, as faces do and prices do not."""
    steps = [after[0] - before[1] for before, after in pairwise(sorted(spans))]
    return sum(
        step in (1, 5, 45) if len(steps) > 8 else step == 1 or (step == 5 and len(steps) > 3) for step in steps
    ) >= 0.6 * len(steps)


def like_faces(spans: Sequence[Span]) -> bool:
    spans = list(set(spans))
    return len(spans) > 1 and (
        is_run(spans) or (any(low < high for low, high in spans) and bool(infer_die.choose(spans, [])))
    )


def weight_of(cell: str) -> float | None:
    match = re.fullmatch(r"(\d{1,7}(?:[.,]\d{1,20})?(?:[eE][-+]?\d\d?)?) ?(?:%|(?:/|in) ?([1-9]\d{0,6}))?", cell)
    return float(match[1].replace(",", ".")) / int(match[2] or 1) if match else None
