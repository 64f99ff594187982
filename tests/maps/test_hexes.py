"""What only a region on hexes can show: its ways on the ground, its terrain, its grid and its secrets."""

import re
from itertools import combinations, pairwise

import pytest
from wished_maps import usual_wishes

from rollbook.dice.randomness import seeded
from rollbook.maps.drawing import Box
from rollbook.maps.hexes import lay_out
from rollbook.maps.hexes.grid import neighbours
from rollbook.maps.landmarks import landmark
from rollbook.maps.scenery import scenery
from rollbook.maps.wishes import TERRAINS, Wish
from rollbook.pictures.symbols import LANDMARKS


@pytest.fixture(scope="module")
def regions():
    return [lay_out(usual_wishes("land", count, count), str(count)) for count in (1, 4, 7, 9, 12, 16, 20, 30)]


def has_terrain(region, hex_, terrain):
    land = region.network.land
    match terrain:
        case "coast" | "lake":
            return {"coast": "sea", "lake": "mere"}[terrain] in land.around(hex_)
        case "river":
            return region.rivers.is_beside(hex_)
        case "island":
            return land.cover[hex_] == "island" and sum(map(land.is_water, neighbours(hex_))) >= 5
    return terrain in ("", land.cover[hex_])


def check_terrain(region):
    for number, hex_ in region.network.sites.items():
        assert not region.network.land.is_water(hex_)
        assert has_terrain(region, hex_, region.wishes[number - 1].terrain), region.wishes[number - 1]


def test_ways_run_from_hex_to_hex_and_meet_only_at_places(regions):
    for region in regions:
        network = region.network
        used = [*network.sites.values(), *network.entrance[:-1]]
        for way, hexes in network.routes:
            assert (hexes[0], hexes[-1]) == (network.sites[way.one], network.sites[way.other])
            assert all(other in neighbours(one) for one, other in pairwise(hexes))
            used += hexes[1:-1]
        assert len(set(used)) == len(used)


def test_ways_fork_when_more_leave_a_place_than_its_hex_has_sides():
    network = lay_out([Wish(), *[Wish(is_locked=True)] * 8], "gates").network
    for one, other in combinations(network.routes, 2):
        if set(one.hexes[1:-1]) & set(other.hexes[1:-1]):
            assert one.way.one == other.way.one == 1


def test_every_place_has_the_terrain_that_it_wishes_for(regions):
    for region in [*regions, *(lay_out([Wish(terrain=terrain)] * 6, terrain) for terrain in TERRAINS)]:
        check_terrain(region)


def test_a_region_has_a_loop_and_a_dead_end(regions):
    for region in regions[3:]:
        ends = [end for way in region.ways if not way.is_secret for end in way[:2]]
        assert len(ends) // 2 >= len(set(ends))
        assert 1 in map(ends.count, ends)


def test_a_place_is_in_the_hex_that_a_tabletop_would_give_its_reference(regions):
    for spot in regions[4].drawing(for_players=False).spots:
        column, row = int(spot.grid_reference[:2]) - 1, int(spot.grid_reference[2:]) - 1
        x, y = (0.75 * column + 0.5) * 140 * 2 / 3**0.5, (row + 0.5 + column % 2 / 2) * 140
        assert (spot.area.left + spot.area.right) / 2 == pytest.approx(x)
        assert spot.area.top + 70 == pytest.approx(y)


def test_no_name_covers_a_landmark(regions):
    spots = regions[6].drawing(for_players=False).spots
    assert not any(one.name_box.overlaps(other.area) for one in spots for other in spots)


def test_the_players_copy_is_the_same_without_the_secrets():
    wishes = [Wish(icon="town")] * 6 + [Wish(icon="lair", is_hidden=True), Wish(icon="mine", is_locked=True)]
    region = lay_out(wishes, "secrets")
    keepers, players = region.drawing(for_players=False), region.drawing(for_players=True)
    assert keepers != players
    assert keepers[:2] == players[:2]
    assert set(players.spots) < set(keepers.spots)
    region.network.routes = [route for route in region.network.routes if not route.way.is_secret]
    del region.network.sites[7]
    region.wishes = [wish._replace(is_locked=False) for wish in wishes]
    assert region.drawing(for_players=True) == players


@pytest.mark.parametrize(("draw", "names"), [(landmark, LANDMARKS), (scenery, TERRAINS)])
def test_every_symbol_is_drawn_where_it_is_put(draw, names):
    for name in names:
        marks = draw(name, (300, 200), 100, seeded(name))
        assert marks
        assert all(re.fullmatch(r"M300 200[mlqz\d -]+", mark.path) for mark in marks)


def test_a_number_is_beside_its_landmark(regions):
    for region in regions:
        for spot in region.labels.spots.values():
            left, top, right, bottom = spot.area
            assert spot.number_box.overlaps(Box(left - 5, top, right + 5, bottom))
