"""What holds for trails and streets alone: the ways on the ground, and what the players are not shown."""

from itertools import combinations, pairwise, product
from math import cos, dist

import pytest
from wished_maps import usual_wishes

from rollbook.maps.layout import laid_out
from rollbook.maps.paths.plane import bearing
from rollbook.maps.wishes import Wish

each_style = pytest.mark.parametrize("style", ["land", "streets", "blocks"])


def pictures(style):
    for count in (4, 7, 9, 12):
        layout = laid_out("paths", style, usual_wishes(style, count, count), f"paths {count}")
        yield layout, layout.picture()


@each_style
def test_each_way_runs_between_its_two_places_and_touches_no_other(style):
    for layout, picture in pictures(style):
        numbers, (way_in, *legs) = picture.network.numbers, picture.courses
        assert numbers[way_in.end] == 1
        assert picture.sheet.inset(way_in.start) <= 0
        assert sorted((numbers[start], numbers[end], is_secret) for start, end, is_secret in legs) == sorted(
            layout.ways
        )
        plain = {leg: points for leg, points in picture.courses.items() if not leg.is_secret}
        for leg, points in plain.items():
            assert all(dist(at, site) > 140 for site in numbers if site not in leg for at in points)
        for one, other in combinations(plain, 2):
            shared = [end for end in one[:2] if end in other]
            clear = [at for at in plain[one] if all(dist(at, end) > 130 for end in shared)]
            assert all(dist(at, beside) > 50 for at in clear[::2] for beside in plain[other][::2])


@each_style
def test_a_map_has_a_loop_a_secret_way_and_a_dead_end(style):
    for seed in range(10):
        ways = laid_out("paths", style, (Wish(),) * 9, str(seed)).ways
        ends = [end for way in ways if not way.is_secret for end in way[:2]]
        assert len(ends) / 2 >= 9
        assert any(ends.count(number) == 1 for number in range(2, 10))
        assert any(way.is_secret for way in ways)


@each_style
def test_the_players_see_no_secret_and_all_else_where_the_gm_does(style):
    wishes = (*(Wish(),) * 5, Wish(icon="skull", is_hidden=True), Wish(is_locked=True))
    layout = laid_out("paths", style, wishes, "secrets")
    ours, theirs = layout.drawing(for_players=False), layout.drawing(for_players=True)
    assert {icon.name for icon in ours.icons} == {"skull", "lock"}
    assert "S" in [each.words for each in ours.lettering]
    assert not theirs.icons
    assert "S" not in [each.words for each in theirs.lettering]
    assert theirs.spots == (*ours.spots[:5], ours.spots[6])
    assert theirs[:2] == ours[:2]
    hidden, _ = layout.picture().place(layout.picture().network.places[5])
    assert all(mark in ours.marks and mark not in theirs.marks for mark in hidden)


@each_style
def test_the_most_places_are_laid_out_even_if_all_are_locked_or_hidden(style):
    for wish in (Wish(is_locked=True), Wish(is_hidden=True)):
        ways = laid_out("paths", style, (Wish(), *(wish,) * 99), "crowd").ways
        assert sorted(way.other for way in ways) == list(range(2, 101))


def test_a_modern_town_is_a_grid_with_no_wall():
    for seed in range(4):
        scheme = laid_out("paths", "blocks", (Wish(),) * 6, str(seed)).picture().plan.scheme
        assert (scheme.pattern, scheme.bounds) == ("grid", "quarter")


def test_a_port_in_a_town_stands_on_the_water():
    for seed in range(4):
        plan = laid_out("paths", "streets", (*(Wish(),) * 5, Wish(icon="port")), str(seed)).picture().plan
        assert plan.water.has(plan.plots[plan.network.places[5]].middle, 250)


@pytest.mark.parametrize("style", ["streets", "blocks"])
def test_a_building_in_a_town_stands_clear_of_every_street(style):
    for _, picture in pictures(style):
        plan = picture.plan
        courses = [points for leg, points in picture.courses.items() if not leg.is_secret]
        for site, plot in plan.plots.items():
            if plan.network.wish_at(site).icon != "market":
                assert all(plot.gap_to(at) > 20 for points in courses for at in points)


def test_an_island_lies_well_out_from_the_other_places():
    for seed in range(3):
        wishes = (*(Wish(),) * 5, Wish(terrain="island"))
        *mainland, island = laid_out("paths", "land", wishes, str(seed)).picture().network.places
        assert all(dist(island, site) > 500 for site in mainland)


def test_a_river_crosses_a_way_squarely():
    crossings = 0
    for seed in range(3):
        country = laid_out("paths", "land", (*(Wish(),) * 6, Wish(terrain="river")), str(seed)).picture()
        for (river, _), way in product(country.waters.streams, country.courses.values()):
            for flowing, going in product(pairwise(river), pairwise(way)):
                if dist(flowing[0], going[0]) < 10:
                    crossings += 1
                    assert abs(cos(bearing(*flowing) - bearing(*going))) < 0.5
    assert crossings


def test_a_locked_place_in_a_town_has_one_lock_at_its_door():
    picture = laid_out("paths", "streets", (*(Wish(),) * 5, Wish(is_locked=True)), "door").picture()
    _, (lock,) = picture.signs()
    assert picture.plan.plots[picture.network.places[5]].gap_to(lock) < 40
