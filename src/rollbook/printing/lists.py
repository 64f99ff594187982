"""Short lists for a GM screen: a few rows dealt from a table, with die numbers of their own."""

from typing import NamedTuple

from rollbook.dice.faces import write_span
from rollbook.language.model import Row, Table
from rollbook.language.numbering import fit
from rollbook.library.library import Library
from rollbook.rolling.roller import Roller


class NumberedText(NamedTuple):
    faces: str
    text: str


class RollableList(NamedTuple):
    title: str
    die: str
    rows: list[NumberedText]


def dealt(library: Library, roller: Roller, name: str, count: int) -> list[str]:
    entry = library.ready(name)
    return [roller.roll(entry).text for _ in range(count)]


def rollable(library: Library, roller: Roller, name: str, count: int, die: str) -> RollableList:
    texts = dealt(library, roller, name, count)
    spans = fit(Table(name, name, [Row(text) for text in texts]), die).spans
    rows = [NumberedText(write_span(span, "–"), text) for span, text in zip(spans, texts, strict=True)]
    return RollableList(library.entry(name).title, die, rows)
