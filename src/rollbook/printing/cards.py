"""Cards. Long text shrinks to a readable floor, and then continues on another card."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, cast

from rollbook.errors import RollbookError, did_you_mean, refusal, warn
from rollbook.language import styles, traces
from rollbook.language.english import capital, label
from rollbook.language.model import Entry, Row, Table, field_text
from rollbook.language.tag_words import slug
from rollbook.language.values import Value
from rollbook.library.library import Library
from rollbook.library.listing import Listing
from rollbook.printing import measure
from rollbook.printing.album import Album
from rollbook.printing.discretion import DiscreetRoller
from rollbook.printing.handout import BETWEEN_CREDITS, PAPERS, Part
from rollbook.printing.theme import Theme, is_light
from rollbook.rolling.run import Draw

MAX_CARDS = 5000
SIZES = {"poker": (63.5, 88.9), "tarot": (70.0, 120.0), "mini": (44.0, 67.0), "index": (127.0, 76.2)}  # in mm
_USUAL_COUNT = 9
_LEAST_MARGIN_MM = 6
_SIZES = (15, 13.5, 12, 11, 10, 9)  # in points; the last is the floor
# These agree with cards.css: what a card's edges, head and foot take from its width and its height, in mm.
_SIDES_MM, _ENDS_MM = 9.5, 18.9
_ART_GAP_POINTS = 6
_SMALLEST_ICON_POINTS, _ICON_SHARE, _PICTURE_SHARE = 22, 0.4, 0.45
_FOOT_LINE_POINTS = 7
_FOOT_POINTS, _MOST_FOOT_LINES = 6, 6
_KICKER_POINTS, _KICKER_LETTER_MM = 9, 1.8
_LEADING, _GAP = 1.25, 0.4  # in em
_TITLE_SCALE, _TITLE_LEADING, _TITLE_GAP = 1.2, 1.2, 0.3
_MOST_TITLE_LINES = 4
_LONGEST_TITLE = 40
_NO_THEME = Theme()


class Card(NamedTuple):
    """What a card says. `lines` are paragraphs, each with a label or an empty one."""

    kicker: str
    title: str
    lines: Sequence[tuple[str, str]]
    icon: str = ""
    picture: str = ""  # its address in an album
    back: str = ""  # and that of the picture on its back


class Sheet(NamedTuple):
    """How cards lie on a page, in mm."""

    card_width: float
    card_height: float
    across: int
    down: int
    backs: bool
    bleed: float = 0  # round a card that has a page to itself

    @property
    def cards(self) -> int:
        return self.across * self.down

    @property
    def width(self) -> float:
        return self.across * self.card_width

    @property
    def height(self) -> float:
        return self.down * self.card_height


def sheet(size: str, paper: str, backs: bool = False) -> Sheet:
    if size.lower() not in SIZES:
        raise refusal(
            f"There is no card size '{size}'.", did_you_mean(size, SIZES, f"Choose from: {', '.join(SIZES)}.")
        )
    card = SIZES[size.lower()]
    across, down = (
        int((side - 2 * _LEAST_MARGIN_MM) // length) for side, length in zip(PAPERS[paper], card, strict=True)
    )
    return Sheet(*card, across, down, backs)


class Paragraph(NamedTuple):
    label: str
    text: str


class Face(NamedTuple):
    """One printed card. In points: the `size` of its text, the height of its `art`, and the `slack` left under it."""

    kicker: str
    title: str
    lines: list[Paragraph]
    size: float
    centred: bool
    slack: int
    art: int
    icon: str
    picture: str
    back: str


def require_few(count: int) -> None:
    if count > MAX_CARDS:
        raise refusal(f"That is over the limit of {MAX_CARDS:,} cards in one PDF.", "Print fewer at a time.")


def rolled(
    library: Library,
    roller: DiscreetRoller,
    roots: Sequence[Listing],
    count: int | None,
    album: Album,
    backs: Mapping[str, str],
) -> Iterator[Card]:
    """`count` results of each; or with no count, each row of a table once, and a page of a generator. `backs` are by pack."""

    def with_art(card: Card, row: Row | None) -> Card:
        if not row:
            return card
        return card._replace(icon=row.icon, picture=album.address(row.picture, row.origin.file) if row.picture else "")

    def of_entry(entry: Entry) -> Iterator[tuple[_Said, Row | None]]:
        if isinstance(entry, Table) and not count:
            yield from _each_row(roller, entry)
        elif isinstance(entry, Table):
            source = roller.table_source(entry)
            yield from ((_roll(roller, entry, source.draw), source.latest) for _ in range(count or 0))
        else:
            draw = roller.source_of(entry).draw
            yield from ((_roll(roller, entry, draw), None) for _ in range(count or _USUAL_COUNT))

    for root in roots:
        entry, back = library.entry_of(root), backs.get(root.source.pack, "")
        require_few(count or len(entry.rows))
        for said, row in of_entry(entry):
            if said.text or said.fields or not said.is_text_secret:
                yield with_art(_card(entry, said)._replace(back=back), row)


class _Said(NamedTuple):
    """What a result may say on a card. `secret` names the fields that tell a secret."""

    text: str
    fields: dict[str, str]
    is_text_secret: bool
    secret: Collection[str]


def _roll(roller: DiscreetRoller, entry: Entry, draw: Draw) -> _Said:
    drawn: list[Value] = []  # a result has lost its traces, and its value has not

    def noting_draw() -> Value:
        drawn.append(draw())
        return drawn[0]

    result = roller.rolls(entry, draw=noting_draw)()
    result, value = result.styled or result, drawn[0]
    traced = {name: value.step(slug(name)).text for name, said in result.fields.items() if isinstance(said, str)}
    fields = {name: text for name, said in result.fields.items() if (text := field_text(said))}
    return _Said(
        "" if roller.withholds(value.text) else result.text,
        {name: text for name, text in fields.items() if not roller.withholds(traced.get(name, ""))},
        traces.is_secret(value.text),
        [name for name, text in traced.items() if traces.is_secret(text)],
    )


def _each_row(roller: DiscreetRoller, table: Table) -> Iterator[tuple[_Said, Row]]:
    """A row with a condition may have tags that work only while it holds. If they fail, it is left out, with a warning."""
    for row in roller.options.allowed(table):
        try:
            yield _roll(roller, table, roller.table_source(table).compile_row(row)), row
        except RollbookError as error:
            if not row.when or error.is_of_kind("unknown-name"):
                raise
            warn(row.problem(f"This row has no card, since it is only for when {row.when}.", error.problems[0].message))


def _card(entry: Entry, said: _Said) -> Card:
    text, fields = said.text, dict(said.fields)
    secrets = [(f"{label(name)} (secret)", fields.pop(name)) for name in said.secret if name in fields]
    words = [("Secret" if said.is_text_secret else "", line) for line in text.split("\n")]
    if not isinstance(entry, Table):
        if entry.text and text:
            return Card(entry.title, "", [*words, *secrets])
        title = fields.pop("name", "")
        return Card(entry.title, title, [*((label(name), text) for name, text in fields.items()), *secrets])
    can_be_a_title = len(text) <= _LONGEST_TITLE and "\n" not in text and not said.is_text_secret
    title = fields.pop("name", "") or (text if said.fields and can_be_a_title else "")
    columns = [("" if name == "effect" else label(name), text) for name, text in fields.items()]
    return Card(entry.title, capital(title), [*(words if title != text else []), *columns, *secrets])


def part(cards: Sequence[Card], heading: str, look: str, credit: str, layout: Sheet, theme: Theme = _NO_THEME) -> Part:
    fonts, column = theme.type_of(look), layout.card_width - _SIDES_MM
    foot = measure.shortened(fonts, credit, _FOOT_POINTS, column, _MOST_FOOT_LINES)
    if foot != credit:
        foot = f"{measure.shortened(fonts, credit, _FOOT_POINTS, column, _MOST_FOOT_LINES - 1)} See the Credits card."
        lines = [("", each) for each in credit.split(BETWEEN_CREDITS)]
        cards = [*cards, Card(heading, "Credits", lines, back=cards[0].back if cards else "")]
    foot_height = _FOOT_LINE_POINTS * len(measure.lines(fonts, foot, _FOOT_POINTS, column))
    room = (layout.card_height - _ENDS_MM) * measure.POINTS_PER_MM - foot_height
    faces = list(islice((face for card in cards for face in _faces(card, fonts, column, room)), MAX_CARDS + 1))
    require_few(len(faces))
    if not faces:
        raise refusal("There is nothing to put on a card.", "Loosen the filters, or name something else.")
    data = {"heading": heading, "cards": faces, "foot": foot, "sheet": layout, "emblem": _emblem_colour(theme)}
    return Part("cards", data, look, credit, "cards", theme=theme)


def _emblem_colour(theme: Theme) -> str:
    """That of the icon on a plain back. WeasyPrint's drawings cannot take it from the stylesheet."""
    main = theme.colours.get("main")
    return "#000" if main and is_light(main) else "#fff"


def one_to_a_page(cards_part: Part, bleed: float) -> Part:
    """The same cards as a print shop wants them."""
    layout = sheet_of(cards_part)._replace(across=1, down=1, bleed=bleed)
    return cards_part._replace(data={**cards_part.data, "sheet": layout})


def faces_in(cards_part: Part) -> list[Face]:
    return cast(list[Face], cards_part.data["cards"])


def sheet_of(cards_part: Part) -> Sheet:
    return cast(Sheet, cards_part.data["sheet"])


def _faces(card: Card, look: str, column: float, room: float) -> Iterator[Face]:
    """A picture always has its share of the first face. An icon has what the words leave, if that is enough."""
    if len(measure.lines(look, card.title, _SIZES[-1] * _TITLE_SCALE, column)) > _MOST_TITLE_LINES:
        card = card._replace(title="", lines=[("", card.title), *card.lines])
    paragraphs = [(name, f"{name}: {text}" if name else text) for name, text in card.lines if text.strip()]
    is_one_text = not card.title and len(paragraphs) <= 1
    picture = room * _PICTURE_SHARE if card.picture else 0
    wanted_for_icon = room * _ICON_SHARE * 0.7 if card.icon and not picture else 0
    for size in _SIZES if is_one_text else _SIZES[1:]:
        taken = _title_height(card.title, look, size, column) + picture
        wrapped = [
            (name, measure.lines(look if name or styles.is_styled(text) else f"{look}/plain", text, size, column))
            for name, text in paragraphs
        ]
        slack = room - taken - size * sum(_LEADING * len(lines) + _GAP for _, lines in wrapped)
        if slack >= (wanted_for_icon if size > _SIZES[-2] else 0):
            break
    icon = min(slack, room * _ICON_SHARE) if wanted_for_icon and slack > _SMALLEST_ICON_POINTS + _ART_GAP_POINTS else 0
    pages = _pages(wrapped, (room - taken) / size, room / size)
    for number, lines in enumerate(pages, 1):
        numbering = f" ({number} of {len(pages)})" if len(pages) > 1 else ""
        kicker_room = column - _KICKER_LETTER_MM * len(numbering)
        yield Face(
            kicker=measure.shortened(look, card.kicker, _KICKER_POINTS, kicker_room, 1) + numbering,
            title=card.title if number == 1 else "",
            lines=lines,
            size=size,
            centred=is_one_text and bool(paragraphs) and size > _SIZES[-2],
            slack=round(max(0, slack - icon)),
            art=max(0, int(picture or icon) - _ART_GAP_POINTS) if number == 1 else 0,
            icon=card.icon,
            picture=card.picture if number == 1 else "",
            back=card.back,
        )


def _title_height(title: str, look: str, size: float, column: float) -> float:
    if not title:
        return 0
    title_size = size * _TITLE_SCALE
    return title_size * (_TITLE_LEADING * len(measure.lines(look, title, title_size, column)) + _TITLE_GAP)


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
            label_length = len(f"{name}: ")
            if name and not start and len(text) >= label_length:  # its whole label is on this card
                pages[-1].append(Paragraph(name, text[label_length:].strip()))
            else:
                pages[-1].append(Paragraph("", text.strip()))
            start, left = start + fit, left - _LEADING * len(taken) - _GAP
    return pages
