"""An adventure's map: the ways that it gives the places, and its drawings for the GM and for the players."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rollbook.games.d20.adventure.model import Adventure
from rollbook.games.d20.adventure.shapes import SHAPES
from rollbook.language.english import capital, split_article
from rollbook.maps.drawing import Box, Drawing, Lettering, Mark, Spot
from rollbook.maps.layout import STYLES, Layout, Way, laid_out
from rollbook.maps.naming import fitted
from rollbook.maps.pen import circle
from rollbook.maps.wishes import Wish, wish_from
from rollbook.notebook.map_views import MapView
from rollbook.pictures import icons
from rollbook.pictures.symbols import STAND_INS

# A style's name says its kind, too. An adventure has no use for hexes.
_STYLES = {style: (kind, style) for kind in ("rooms", "paths") for style in STYLES[kind]} | {"caves": ("caves", "rock")}
_NAMES_TO_A_SIDE = 44  # a sheet is this many times as long as the letters of a room's name are high


class _Order(NamedTuple):
    """All that a layout depends on."""

    style: str
    seed: str
    wishes: tuple[Wish, ...]
    ways: tuple[Way, ...]
    back_ways: tuple[Way, ...]  # hidden ways into the lair, which no layout has


def joined(adventure: Adventure) -> Adventure:
    """The same adventure, with the paths that its map's style and seed give to its places."""
    ways = laid_out(*_STYLES[adventure.map], _wishes(adventure), adventure.map_seed).ways

    def ends(number: int, is_secret: bool) -> list[int]:
        own = (way for way in ways if way.is_secret == is_secret and number in (way.one, way.other))
        return sorted(way.one + way.other - number for way in own)

    places = [
        place._replace(paths=ends(number, False), secret_paths=ends(number, True))
        for number, place in enumerate(adventure.places, 1)
    ]
    return adventure._replace(places=places)


def gm_map(adventure: Adventure) -> MapView:
    drawing = _gm_drawing(_order(adventure))
    return MapView(adventure.title, _STYLES[adventure.map][0], drawing, _names(adventure, drawing), (), False)


def players_map(adventure: Adventure, visited: Sequence[int] | None = None) -> MapView:
    """It has names and no numbers, since a gap in those would tell of a hidden place.

    `visited` is in the order in which they were first reached. Of a site to explore, only that much is drawn.
    """
    order = _order(adventure)
    is_whole = visited is None or SHAPES[adventure.shape].players_have_the_map
    known = tuple(dict.fromkeys([1, *(visited or ())]))
    names = tuple(_label(place.name) for place in adventure.places)
    drawing = _players_drawing(order, known, is_whole, names)
    return MapView("Map", _STYLES[adventure.map][0], drawing, _names(adventure, drawing), (), True)


def _wishes(adventure: Adventure) -> tuple[Wish, ...]:
    wishes = []
    for number, place in enumerate(adventure.places, 1):
        said = {"size": place.size, "shape": place.shape, "terrain": place.terrain, "icon": place.icon}
        wish = wish_from({name: words.lower() for name, words in said.items()})
        if wish.icon and wish.icon not in STAND_INS and wish.icon not in icons.names():
            wish = wish._replace(icon="")
        if number > 1:
            wish = wish._replace(is_hidden=bool(place.hidden), is_locked=bool(place.locked))
        wishes.append(wish)
    return tuple(wishes)


def _order(adventure: Adventure) -> _Order:
    ways = []
    for number in range(1, len(adventure.places) + 1):
        ways += [Way(number, far) for far in adventure.neighbours(number) if far > number]
        ways += [Way(number, far, True) for far in adventure.secret_neighbours(number) if far > number]
    listed = {frozenset((at, far)) for at, place in enumerate(adventure.places, 1) for far in place.secret_paths}
    back_ways = [way for way in ways if way.is_secret and frozenset(way[:2]) not in listed]
    return _Order(adventure.map, adventure.map_seed, _wishes(adventure), tuple(sorted(ways)), tuple(back_ways))


@lru_cache(maxsize=8)
def _layout(order: _Order) -> Layout:
    """That of its style if that has exactly its ways, so that the key and the drawing never disagree."""
    from rollbook.maps.given_ways import GivenWays

    if order.seed:
        layout = laid_out(*_STYLES[order.style], order.wishes, order.seed)
        drawn = [Way(min(way[:2]), max(way[:2]), way.is_secret) for way in layout.ways]
        if tuple(sorted([*drawn, *order.back_ways])) == order.ways:
            return layout
    # A place is not hidden, whatever it says, if plain ways lead to it from the start.
    reached = [1]
    for number in reached:
        ends = (way.one + way.other - number for way in order.ways if number in way[:2] and not way.is_secret)
        reached += [end for end in ends if end not in reached]
    wishes = [wish._replace(is_hidden=False) if n in reached else wish for n, wish in enumerate(order.wishes, 1)]
    return GivenWays(wishes, order.ways, order.seed)


@lru_cache(maxsize=8)
def _gm_drawing(order: _Order) -> Drawing:
    """A hidden way that its layout lacks is an S beside the number of each of its ends."""
    layout = _layout(order)
    drawing = layout.drawing(False)
    ends = {end for way in order.back_ways if way not in layout.ways for end in way[:2]}
    for spot in (spot for spot in drawing.spots if spot.number in ends):
        box, name = spot.number_box, spot.name_box
        size = box.right - box.left
        is_name_to_the_right = name is not None and name.left >= box.right - 1
        x, y = box.left - 0.2 * size if is_name_to_the_right else box.right + 0.2 * size, box.top
        disc = Mark(circle((x, y), 0.42 * size), width=size / 16, fill="paper", dashes=(size / 7, size / 7))
        sign = Lettering("S", x, y, 0.62 * size)
        drawing = drawing._replace(marks=(*drawing.marks, disc), lettering=(*drawing.lettering, sign))
    return drawing


@lru_cache(maxsize=16)
def _players_drawing(order: _Order, visited: tuple[int, ...], is_whole: bool, names: tuple[str, ...]) -> Drawing:
    from rollbook.maps.surveys import surveyed

    survey = surveyed(_layout(order), visited)
    size = max(survey.drawing.width, survey.drawing.height) / _NAMES_TO_A_SIDE
    drawing = survey.drawing if is_whole else survey.explored(visited)
    least_width = 320 if order.style == "caves" else 184  # a cave's chamber is wider than its spot
    spots = (_named(spot, names[spot.number - 1], size, least_width) for spot in drawing.spots)
    return drawing._replace(spots=tuple(spots))


def _named(spot: Spot, name: str, size: float, least_width: float) -> Spot:
    """A room's name goes where the GM has its number. It is as large as will fit, up to that size."""
    if spot.name_box:
        return spot
    area, number = spot.area, spot.number_box
    half = max(min(area.right - area.left - 32, 7 * size), least_width) / 2  # a longer line would hide ladders
    x = (area.left + area.right) / 2
    for share in (1, 0.85, 0.7, 0.55):
        high = size * share * 1.1
        y = max(area.top + high, min((number.top + number.bottom) / 2, area.bottom - high))
        box = Box(x - half, y - high, x + half, y + high)
        if not any(line.words.endswith("…") for line in fitted(name, box, "middle", y)):
            break
    return spot._replace(name_box=box)


def _label(name: str) -> str:
    return capital(split_article(name)[1])


def _names(adventure: Adventure, drawing: Drawing) -> dict[int, str]:
    return {spot.number: _label(adventure.places[spot.number - 1].name) for spot in drawing.spots}
