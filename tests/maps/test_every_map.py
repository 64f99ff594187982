"""What holds for every kind and style of map, from 1 to 60 places. MAP_SEEDS tries more of them."""

import os
from itertools import combinations
from xml.etree import ElementTree

import pytest
from wished_maps import EVERY_STYLE, awkward_wishes, usual_wishes

from rollbook.maps.drawing import Box
from rollbook.maps.layout import laid_out
from rollbook.maps.svg import svg
from rollbook.maps.wishes import Wish

SEEDS = int(os.environ.get("MAP_SEEDS", 0))


def samples(style):
    for count in (1, 2, 3, 5, 8, 12, 23, 60):
        yield usual_wishes(style, count, count), str(count)
    for count in (2, 4, 7, 15, 41):
        yield awkward_wishes(count, f"{style} {count}"), str(count)
    yield (Wish(),) * 9, "no wishes"
    for seed in range(SEEDS):
        count = seed % 60 + 1
        yield usual_wishes(style, count, seed), f"more {seed}"
        yield awkward_wishes(count, seed), f"more {seed}"


def reached(ways):
    found = {1}
    while more := {end for way in ways if found & {way.one, way.other} for end in (way.one, way.other)} - found:
        found |= more
    return found


def check_ways(wishes, ways):
    numbers = set(range(1, len(wishes) + 1))
    hidden = {number for number in numbers if wishes[number - 1].is_hidden}
    locked = {number for number in numbers if wishes[number - 1].is_locked}
    pairs = [frozenset(way[:2]) for way in ways]
    assert len(set(pairs)) == len(pairs)
    assert all(len(pair) == 2 and pair <= numbers for pair in pairs)
    assert reached(ways) == numbers
    assert all(way.is_secret for way in ways if hidden & set(way[:2]))
    plain = [sorted(way[:2]) for way in ways if not way.is_secret]
    for number in numbers - hidden - {1}:
        assert any(later == number and earlier not in locked for earlier, later in plain), number


def check_spots(drawing, numbers):
    assert [spot.number for spot in drawing.spots] == numbers
    sheet = Box(0, 0, drawing.width, drawing.height)
    words = [box for spot in drawing.spots for box in (spot.number_box, spot.name_box) if box]
    for box in (*words, *(spot.area for spot in drawing.spots)):
        assert 0 <= box.left < box.right <= sheet.right
        assert 0 <= box.top < box.bottom <= sheet.bottom
    assert not any(one.overlaps(other) for one, other in combinations(words, 2))
    for one, other in combinations(drawing.spots, 2):
        assert not one.area.overlaps(other.area)


@pytest.mark.parametrize(("kind", "style"), EVERY_STYLE)
def test_every_place_is_reached_and_nothing_overlaps(kind, style):
    for wishes, seed in samples(style):
        layout = laid_out(kind, style, wishes, seed)
        check_ways(wishes, layout.ways)
        drawing = layout.drawing(for_players=False)
        check_spots(drawing, list(range(1, len(wishes) + 1)))
        open_ones = [number for number, wish in enumerate(wishes, 1) if not wish.is_hidden]
        check_spots(layout.drawing(for_players=True), open_ones)
        ElementTree.fromstring(svg(drawing, dict.fromkeys(open_ones, "Tom & <Jerry>\x00"), "A 'map'"))


@pytest.mark.parametrize(("kind", "style"), EVERY_STYLE)
def test_a_seed_gives_one_map_and_another_seed_another(kind, style):
    wishes = usual_wishes(style, 7, 1)
    first, again, other = (laid_out.__wrapped__(kind, style, wishes, seed).drawing(False) for seed in "aab")
    assert first == again
    assert first != other
