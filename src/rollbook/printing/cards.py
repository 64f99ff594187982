"""Poker-size cards. Long text shrinks to a readable floor, and then continues on another card."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, cast

from rollbook.errors import refusal
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.printing import measure
from rollbook.printing.handout import Part
from rollbook.tables import styles
from rollbook.tables.english import capital, label
from rollbook.tables.model import Entry, Table, field_text
from rollbook.tables.roller import Result, Roller

MAX_CARDS = 5000
CARDS_A_PAGE = 9
_SIZES = (15, 13.5, 12, 11, 10, 9)  # in points; the last is the floor
# These agree with cards.css.
_COLUMN_MM = 54
_BODY_POINTS = 70 * measure.POINTS_PER_MM
_FOOT_LINE_POINTS = 7
_FOOT_POINTS, _MOST_FOOT_LINES = 6, 6
_KICKER_POINTS, _KICKER_LETTER_MM = 9, 1.8
_LEADING, _GAP = 1.25, 0.4  # in em
_TITLE_SCALE, _TITLE_LEADING, _TITLE_GAP = 1.2, 1.2, 0.3
_MOST_TITLE_LINES = 4
_LONGEST_TITLE = 40


class Card(NamedTuple):
    """What a card says. `lines` are paragraphs, each with a label or an empty one."""

    kicker: str
    title: str
    lines: Sequence[tuple[str, str]]


class Paragraph(NamedTuple):
    label: str
    text: str


class Face(NamedTuple):
    """One printed card. `size` is that of its text, and `slack` the room left under it, both in points."""

    kicker: str
    title: str
    lines: list[Paragraph]
    size: float
    centred: bool
    slack: int


def require_few(count: int) -> None:
    if count > MAX_CARDS:
        raise refusal(f"That is over the limit of {MAX_CARDS:,} cards in one PDF.", "Print fewer at a time.")


def rolled(library: Library, roller: Roller, roots: Sequence[Listing], count: int | None) -> Iterator[Card]:
    """`count` results of each; or with no count, each row of a table once, and a page of a generator."""
    for entry in (library.entry_of(root) for root in roots):
        require_few(count or len(entry.rows))
        if isinstance(entry, Table) and not count:
            yield from (_card(entry, roller.roll(entry, row=row)) for row in roller.options.allowed(entry))
        else:
            yield from (_card(entry, roller.roll(entry)) for _ in range(count or CARDS_A_PAGE))


def _card(entry: Entry, result: Result) -> Card:
    result = result.styled or result
    fields = {name: text for name, value in result.fields.items() if (text := field_text(value))}
    if not isinstance(entry, Table):
        if entry.text:
            return Card(entry.title, "", [("", line) for line in result.text.split("\n")])
        return Card(entry.title, fields.pop("name", ""), [(label(name), text) for name, text in fields.items()])
    title = fields.pop("name", "") or (
        result.text if fields and len(result.text) <= _LONGEST_TITLE and "\n" not in result.text else ""
    )
    said = [("", line) for line in result.text.split("\n") if title != result.text]
    return Card(
        entry.title,
        capital(title),
        [*said, *(("" if name == "effect" else label(name), text) for name, text in fields.items())],
    )


def part(cards: Iterable[Card], heading: str, look: str, credit: str) -> Part:
    foot = measure.shortened(look, credit, _FOOT_POINTS, _COLUMN_MM, _MOST_FOOT_LINES)
    room = _BODY_POINTS - _FOOT_LINE_POINTS * len(measure.lines(look, foot, _FOOT_POINTS, _COLUMN_MM))
    faces = list(islice((face for card in cards for face in _faces(card, look, room)), MAX_CARDS + 1))
    require_few(len(faces))
    if not faces:
        raise refusal("There is nothing to put on a card.", "Loosen the filters, or name something else.")
    return Part("cards", {"heading": heading, "cards": faces, "foot": foot}, look, credit, "cards")


def faces_in(cards_part: Part) -> list[Face]:
    return cast(list[Face], cards_part.data["cards"])


def _faces(card: Card, look: str, room: float) -> Iterator[Face]:
    if len(measure.lines(look, card.title, _SIZES[-1] * _TITLE_SCALE, _COLUMN_MM)) > _MOST_TITLE_LINES:
        card = Card(card.kicker, "", [("", card.title), *card.lines])
    paragraphs = [(name, f"{name}: {text}" if name else text) for name, text in card.lines if text.strip()]
    is_one_text = not card.title and len(paragraphs) <= 1
    for size in _SIZES if is_one_text else _SIZES[2:]:
        title_height = _title_height(card.title, look, size)
        wrapped = [
            (name, measure.lines(look if name or styles.is_styled(text) else f"{look}/plain", text, size, _COLUMN_MM))
            for name, text in paragraphs
        ]
        slack = room - title_height - size * sum(_LEADING * len(lines) + _GAP for _, lines in wrapped)
        if slack >= 0:
            break
    pages = _pages(wrapped, (room - title_height) / size, room / size)
    for number, lines in enumerate(pages, 1):
        numbering = f" ({number} of {len(pages)})" if len(pages) > 1 else ""
        kicker_room = _COLUMN_MM - _KICKER_LETTER_MM * len(numbering)
        yield Face(
            kicker=measure.shortened(look, card.kicker, _KICKER_POINTS, kicker_room, 1) + numbering,
            title=card.title if number == 1 else "",
            lines=lines,
            size=size,
            centred=is_one_text and bool(paragraphs) and size > _SIZES[-2],
            slack=round(max(0, slack)),
        )


def _title_height(title: str, look: str, size: float) -> float:
    if not title:
        return 0
    title_size = size * _TITLE_SCALE
    return title_size * (_TITLE_LEADING * len(measure.lines(look, title, title_size, _COLUMN_MM)) + _TITLE_GAP)


def _pages(paragraphs: Sequence[tuple[str, list[str]]], left: float, room: float) -> list[list[Paragraph]]:
    """Wrapped paragraphs, shared among cards. `left` is the first card's room, and `room` each other's, in em."""
    pages: list[list[Paragraph]] = [[]]
    for name, lines in paragraphs:
        start, is_styled = 0, any(map(styles.is_styled, lines))
        while start < len(lines):
            fit = int((left - _GAP) / _LEADING + 1e-6)
            if fit < 1:
                pages.append([])
                left = room
                continue
            taken = lines[start : start + fit]
            _, text = styles.each_closed(["".join(lines[:start]) if is_styled else "", "".join(taken)])
            if name and not start and text.startswith(f"{name}: "):
                pages[-1].append(Paragraph(name, text.removeprefix(f"{name}: ").strip()))
            else:
                pages[-1].append(Paragraph("", text.strip()))
            start, left = start + fit, left - _LEADING * len(taken) - _GAP
    return pages
