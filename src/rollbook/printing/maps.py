"""A map on paper: its drawing in a look's lettering, and its key."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from rollbook.errors import printable
from rollbook.language import styles
from rollbook.maps.chart import Place
from rollbook.maps.svg import Hand
from rollbook.notebook.map_views import MapView
from rollbook.printing.handout import PAPERS, SIDE_MARGIN_MM, Handout, Part, full_sheet
from rollbook.rolling import map_keys
from rollbook.rolling.map_keys import KeyEntry
from rollbook.rolling.outline import exits_of
from rollbook.rolling.records import TEXT, Record, Words
from rollbook.rolling.records import Part as RecordPart

HANDS = {
    "classic": Hand("'Rollbook Serif', Georgia, serif"),
    "occult": Hand("'Rollbook Serif', Georgia, serif"),
    "ripple": Hand("'Rollbook Sans', Arial, sans-serif"),
    "military": Hand("'Rollbook Sans', Arial, sans-serif"),
    "space-western": Hand("'Rollbook Slab', Georgia, serif"),
    "letter": Hand("'Rollbook Hand', Georgia, serif"),
}
_AROUND_A_MAP_MM = 62  # a page's margins, its heading and its credit
_MM_A_SQUARE_PIXEL = 0.13  # past this, a map of a room or two would be drawn absurdly large
_MOST_PLACES_ON_HALF_A_PAGE = 14
_LOWEST_SMALL_MAP_MM = 80
_MM2_A_LETTER, _LETTERS_A_BREAK = 5.9, 45  # these agree with map.css
_NARROWEST_BESIDE_MM = 58  # for words that stand beside a narrow map


class Figure(NamedTuple):
    """A drawing, and its size in mm."""

    svg: Markup
    width: float
    height: float


class Fact(NamedTuple):
    label: str
    items: Sequence[Markup]
    is_secret: bool


class Keyed(NamedTuple):
    """A place in a key. `state` says where it is on the grid, and whether it is hidden or locked."""

    number: int
    name: Markup
    state: str
    words: Markup
    facts: Sequence[Fact]
    exits: str


def figure(view: MapView, look: str, width: float, height: float) -> Figure:
    """As large as fits so many mm."""
    drawing = view.drawing
    scale = min(width / drawing.width, height / drawing.height, _MM_A_SQUARE_PIXEL)
    return Figure(Markup(view.svg(HANDS[look])), round(drawing.width * scale, 1), round(drawing.height * scale, 1))


def on_a_page(view: MapView, look: str, paper: str, letters_below: int) -> Figure:
    """It leaves room for so many letters, if they can share its page without making it small."""
    width, height = PAPERS[paper]
    width, room = width - 2 * SIDE_MARGIN_MM, height - _AROUND_A_MAP_MM
    left = room - letters_below * _MM2_A_LETTER / width
    is_small = view.kind != "hexes" and len(view.drawing.spots) <= _MOST_PLACES_ON_HALF_A_PAGE
    if left >= (_LOWEST_SMALL_MAP_MM if is_small else room * 0.7):
        return figure(view, look, width, left)
    return figure(view, look, width, room * (0.55 if is_small and paper == full_sheet(paper) else 0.8))


def state_of(view: MapView, place: Place) -> str:
    spots = (spot for spot in view.drawing.spots if spot.number == place.number and spot.grid_reference)
    states = [f"hex {spot.grid_reference}" for spot in spots] + ["hidden"] * place.is_hidden
    return ", ".join(states + ["locked"] * place.is_locked)


class _KeyWriter:
    """Wherever a place is named, its number follows."""

    def __init__(self, view: MapView, find: Callable[[str], Record | None]) -> None:
        self.view, self.find = view, find
        self.numbers: Mapping[str, int] = {entry.thing.id: entry.place.number for entry in view.key if entry.thing}

    def words(self, words: Words, own_id: str = "") -> Markup:
        said = []
        for text, piece in zip(styles.each_closed([piece.text for piece in words]), words, strict=True):
            said.append(styles.as_html(printable(text)))
            if piece.link in self.numbers and piece.link != own_id:
                said.append(f'&nbsp;<b class="see">({self.numbers[piece.link]})</b>')
        return Markup("".join(said))

    def facts(self, parts: Sequence[RecordPart], own_id: str) -> list[Fact]:
        return [
            Fact(
                "" if part.key == TEXT else part.label,
                [self.words(item, own_id) for item in part.items],
                part.is_secret,
            )
            for part in parts
        ]

    def keyed(self, entry: KeyEntry) -> Keyed:
        place, thing = entry.place, entry.thing
        state, exits = state_of(self.view, place), exits_of(place)
        if not thing:
            return Keyed(place.number, Markup(), state, self.words(entry.words), (), exits)
        held = (self.find(link) for link in thing.links)
        is_too_much = thing.part(TEXT) and sum(bool(other and other.holder == thing.id) for other in held) > 2
        parts = [part for part in entry.parts if (part.key == TEXT) == bool(is_too_much) or _only_its_text(entry)]
        name = Markup(styles.as_html(printable(entry.name)))
        return Keyed(place.number, name, state, Markup(), self.facts(parts, thing.id), exits)


def _only_its_text(entry: KeyEntry) -> bool:
    return all(part.key == TEXT for part in entry.parts)


def _letters(facts: Sequence[Fact]) -> int:
    return sum(len(fact.label) + sum(len(item.striptags()) + 3 for item in fact.items) for fact in facts)


def handout(
    view: MapView, record: Record, find: Callable[[str], Record | None], kind: str, look: str, credit: str, paper: str
) -> Handout:
    """A map with its key, and whatever else its record says; or for players, the map alone. `kind` is such as "Dungeon"."""
    writer = _KeyWriter(view, find)
    left_out = ("name", TEXT, *map_keys.wholly_keyed(record, view.key))
    about = [] if view.is_for_players else [part for part in record.parts if part.key not in left_out and part.text]
    about = list(filter(map_keys.means_something_elsewhere, about))
    key = [writer.keyed(entry) for entry in view.key]
    facts = writer.facts(about, record.id)
    in_the_key = sum(_letters(each.facts) + len(each.name + each.words + each.exits) + _LETTERS_A_BREAK for each in key)
    in_the_rest = _letters(facts) + _LETTERS_A_BREAK * len(facts)
    drawn = on_a_page(view, look, paper, in_the_key)
    beside = PAPERS[paper][0] - 2 * SIDE_MARGIN_MM - drawn.width
    is_beside = (
        bool(about) and beside >= _NARROWEST_BESIDE_MM and in_the_rest * _MM2_A_LETTER * 1.3 <= beside * drawn.height
    )
    if not is_beside:
        drawn = on_a_page(view, look, paper, in_the_key + in_the_rest)
    data = {
        "is_beside": is_beside,
        "heading": view.title,
        "kind": "" if view.is_for_players or view.title == kind else kind,
        "figure": drawn,
        "about": facts,
        "key": key,
    }
    title = f"{view.title}, for players" if view.is_for_players else view.title
    return Handout(title, [Part("map", data, look, credit)], svg=view.svg(HANDS[look]), svg_note=view.drawing.grid)
