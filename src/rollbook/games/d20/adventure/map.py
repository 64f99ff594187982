"""An adventure's map: the ways that it gives the places, and its drawings for the GM and for the players."""

import math
import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rollbook.dice.randomness import face, seeded
from rollbook.games.d20.adventure.model import Adventure
from rollbook.language.english import capital, split_article
from rollbook.maps.drawing import Drawing
from rollbook.maps.layout import STYLES, laid_out
from rollbook.maps.wishes import Wish, wish_from
from rollbook.notebook.map_views import MapView

WIDTH, HEIGHT = 720, 270
_RADIUS_X, _RADIUS_Y = 70, 46
_CORNERS = 11
_LETTERS_A_LINE, _MOST_LINES = 15, 3

Point = tuple[float, float]


class Site(NamedTuple):
    number: int
    x: int
    y: int
    outline: str  # as the points of an SVG polygon
    lines: list[str]


class Path(NamedTuple):
    curve: str  # as an SVG path
    is_hidden: bool


class Map(NamedTuple):
    sites: list[Site]
    paths: list[Path]
    width: int = WIDTH
    height: int = HEIGHT


def _centre(index: int, count: int) -> Point:
    """The start is on the left and the lair on the right. The others stand between them in pairs."""
    columns = (count - 1) // 2 + 1
    column = columns if index == count - 1 else (index + 1) // 2
    x = 80 + (WIDTH - 160) * column / columns
    if index in (0, count - 1):
        return x, HEIGHT / 2
    return x, 62 if index % 2 else HEIGHT - 62


def _site(number: int, name: str, count: int) -> Site:
    random = seeded(name)
    x, y = _centre(number - 1, count)
    y += face(random, 17) - 9
    corners = []
    for corner in range(_CORNERS):
        angle, reach = 2 * math.pi * corner / _CORNERS, 0.95 + face(random, 16) / 100
        corners.append(f"{x + _RADIUS_X * reach * math.cos(angle):.0f},{y + _RADIUS_Y * reach * math.sin(angle):.0f}")
    label = capital(split_article(name)[1])
    lines = textwrap.wrap(label, _LETTERS_A_LINE, max_lines=_MOST_LINES, placeholder="…")
    return Site(number, round(x), round(y), " ".join(corners), lines)


def _curve(start: Site, end: Site) -> str:
    bend = 0.14 if (start.number + end.number) % 2 else -0.14
    x = (start.x + end.x) / 2 + bend * (end.y - start.y)
    y = (start.y + end.y) / 2 - bend * (end.x - start.x)
    return f"M{start.x} {start.y}Q{x:.0f} {y:.0f} {end.x} {end.y}"


def map_of(adventure: Adventure, with_secrets: bool) -> Map:
    places = adventure.places
    sites = [_site(number, place.name, len(places)) for number, place in enumerate(places, 1)]
    paths = []
    for site, place in zip(sites, places, strict=True):
        paths += [
            Path(_curve(site, sites[far - 1]), False) for far in adventure.neighbours(site.number) if far > site.number
        ]
        if place.hidden_way and with_secrets:
            paths.append(Path(_curve(site, sites[-1]), True))
    return Map(sites, paths)


# A style's name says its kind, too. An adventure has no use for hexes.
_STYLES = {style: (kind, style) for kind in ("rooms", "paths") for style in STYLES[kind]} | {"caves": ("caves", "rock")}


def joined(adventure: Adventure) -> Adventure:
    """The same adventure, with the paths that its map's style and seed give to its places."""
    ways = laid_out(*_style(adventure), _wishes(adventure), adventure.map_seed).ways

    def ends(number: int, is_secret: bool) -> list[int]:
        own = (way for way in ways if way.is_secret == is_secret and number in (way.one, way.other))
        return sorted(way.one + way.other - number for way in own)

    places = [
        place._replace(paths=ends(number, False), secret_paths=ends(number, True))
        for number, place in enumerate(adventure.places, 1)
    ]
    return adventure._replace(places=places)


def gm_map(adventure: Adventure) -> MapView:
    drawing = _drawing(*_style(adventure), _wishes(adventure), adventure.map_seed, False)
    return MapView(adventure.title, _style(adventure)[0], drawing, _names(adventure, drawing), (), False)


def players_map(adventure: Adventure, visited: Sequence[int] | None = None) -> MapView:
    drawing = _drawing(*_style(adventure), _wishes(adventure), adventure.map_seed, True)
    return MapView("Map", _style(adventure)[0], drawing, _names(adventure, drawing), (), True)


def _style(adventure: Adventure) -> tuple[str, str]:
    return _STYLES.get(adventure.map, _STYLES["land"])


def _wishes(adventure: Adventure) -> tuple[Wish, ...]:
    wishes = []
    for number, place in enumerate(adventure.places, 1):
        said = {"size": place.size, "shape": place.shape, "terrain": place.terrain, "icon": place.icon}
        wish = wish_from({name: words.lower() for name, words in said.items()})
        if number > 1:
            wish = wish._replace(is_hidden=bool(place.hidden), is_locked=bool(place.locked))
        wishes.append(wish)
    return tuple(wishes)


@lru_cache(maxsize=16)
def _drawing(kind: str, style: str, wishes: tuple[Wish, ...], seed: str, for_players: bool) -> Drawing:
    return laid_out(kind, style, wishes, seed).drawing(for_players)


def _names(adventure: Adventure, drawing: Drawing) -> dict[int, str]:
    return {spot.number: capital(split_article(adventure.places[spot.number - 1].name)[1]) for spot in drawing.spots}
