"""What only the plan of a stone site can show."""

from collections import Counter
from math import tau

import pytest
from wished_maps import awkward_wishes, usual_wishes

from rollbook.maps import pen
from rollbook.maps.stone import lay_out
from rollbook.maps.stone.floors import room_outline
from rollbook.maps.wishes import SHAPES, SIZES, Wish


def sites():
    for count in (1, 2, 3, 5, 7, 9, 10, 12, 15, 40):
        yield lay_out(usual_wishes("stone", count, count), str(count))
    for count in range(4, 30, 4):
        yield lay_out(awkward_wishes(count, count), str(count))


def floors(plan):
    found = {room.number: set(room.plot.cells()) for room in plan.rooms}
    return found | {passage: set(passage.ground()) for passage in plan.passages}


def test_floors_touch_only_where_a_passage_meets_its_two_rooms():
    for site in sites():
        cells = floors(site.plan)
        owners = {cell: floor for floor, its_cells in cells.items() for cell in its_cells}
        assert len(owners) == sum(map(len, cells.values()))
        touching = {
            frozenset((floor, owners[x + right, y + down]))
            for (x, y), floor in owners.items()
            for right, down in ((1, 0), (0, 1), (1, 1), (1, -1))
            if owners.get((x + right, y + down), floor) != floor
        }
        assert touching == {frozenset((each, end)) for each in site.plan.passages for end in each[:2] if end}
        assert [way[:2] for way in site.ways] == [passage[:2] for passage in site.plan.passages[1:]]


def test_the_players_copy_is_that_of_a_site_that_never_had_the_hidden_places():
    wishes = usual_wishes("stone", 3, 1) + (Wish(icon="altar"), Wish(is_locked=True)) * 3
    hidden = (Wish("large", is_hidden=True), Wish(icon="chest", is_hidden=True))
    for seed in "abcd":
        assert lay_out(wishes + hidden, seed).drawing(True) == lay_out(wishes, seed).drawing(True)


def test_the_players_copy_shows_no_lock():
    site = lay_out((Wish(),) * 3 + (Wish(is_locked=True),), "a")
    rooms = tuple(room._replace(wish=Wish()) for room in site.plan.rooms)
    unlocked = site._replace(plan=site.plan._replace(rooms=rooms))
    assert site.drawing(True) == unlocked.drawing(True)
    assert site.drawing(False) != unlocked.drawing(False)


@pytest.mark.parametrize("count", [6, 9, 14])
def test_a_site_has_a_loop_a_dead_end_and_a_secret_way(count):
    ways = lay_out((Wish(),) * count, "a").ways
    plain = [way for way in ways if not way.is_secret]
    assert len(ways) > len(plain) >= count
    assert Counter(end for way in plain for end in way[:2])[count] == 1


def test_one_open_room_can_have_every_other_locked_off_it():
    ways = lay_out((Wish(),) + (Wish("large", is_locked=True),) * 99, "a").ways
    assert {way.other for way in ways if way.one == 1 and not way.is_secret} == set(range(2, 101))


def test_rooms_have_the_shape_and_the_size_that_they_wish_for():
    for shape in SHAPES:
        rooms = lay_out([Wish(size, shape) for size in SIZES], shape).plan.rooms
        assert {room.shape for room in rooms} == {shape}
        areas = [area(room_outline(room, [], lambda: 0.5)) for room in rooms]
        assert areas[0] < areas[1] < areas[2]


def area(outline):
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in zip(outline, outline[1:] + outline[:1], strict=True))


def test_turning_a_path_turns_its_lines_curves_and_circles():
    def drawn(*points):
        return pen.polygon(points) + pen.curve(points) + pen.circle(points[1], 4)

    assert pen.turned(drawn((10, 0), (20, 0), (20, 6)), (0, 0), tau / 4) == drawn((0, 10), (0, 20), (-6, 20))
