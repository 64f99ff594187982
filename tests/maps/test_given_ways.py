"""The plain map that is drawn to fit whatever ways it is given."""

from itertools import combinations

import pytest

from rollbook.maps.given_ways import GivenWays
from rollbook.maps.layout import Way
from rollbook.maps.paths.plane import around
from rollbook.maps.wishes import Wish

DIAMOND = [Way(1, 2), Way(1, 3), Way(2, 4), Way(2, 5), Way(3, 5), Way(4, 6), Way(5, 6), Way(3, 6, True)]


@pytest.mark.parametrize(
    ("count", "ways"),
    [
        (2, []),
        (6, DIAMOND),
        (8, [Way(1, far) for far in range(2, 8)]),
        (12, [Way(*pair) for pair in combinations(range(1, 13), 2)]),
    ],
    ids=["no ways", "a diamond", "a star and a stray", "every way"],
)
def test_each_way_joins_its_places_and_passes_through_no_other(count, ways):
    layout = GivenWays([Wish()] * count, ways, "")
    drawing = layout.drawing(False)
    areas = {spot.number: spot.area for spot in drawing.spots}
    assert list(areas) == list(range(1, count + 1))
    assert not any(one.overlaps(other) for one, other in combinations(areas.values(), 2))
    for way in ways:
        met = {number for number, area in areas.items() for at in layout.courses[way] if area.overlaps(around(at, 1))}
        assert met == {way.one, way.other}
    assert [each.words for each in drawing.lettering] == ["S" for way in ways if way.is_secret]


def test_the_players_copy_has_no_secrets_and_no_locks():
    wishes = [Wish(), Wish(is_locked=True), Wish(is_hidden=True)]
    layout = GivenWays(wishes, [Way(1, 2), Way(1, 3, True)], "")
    assert [icon.name for icon in layout.drawing(False).icons] == ["lock"]
    drawing = layout.drawing(True)
    assert [spot.number for spot in drawing.spots] == [1, 2]
    assert not drawing.icons
    assert not drawing.lettering
