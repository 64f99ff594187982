"""An adventure's map, as shapes for a template to draw."""

import math
import textwrap
from typing import NamedTuple

from rollbook.dice.randomness import face, seeded
from rollbook.games.d20.adventure.model import Adventure
from rollbook.language.english import capital, split_article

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
