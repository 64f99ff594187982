"""A house has a corridor and a second door, and its hidden rooms leave no hole in the players' plan."""

from wished_maps import awkward_wishes, usual_wishes

from rollbook.maps.house import lay_out
from rollbook.maps.house.walls import back_door
from rollbook.maps.wishes import Wish


def test_the_players_rooms_fill_the_house_and_take_in_no_corridor():
    for seed in range(3):
        for wishes in (usual_wishes("house", 9, seed), awkward_wishes(7, seed)):
            layout = lay_out(wishes, str(seed))
            players, gms = (
                sum((area.right - area.left) * (area.bottom - area.top) for _, area, *_ in layout.drawing(copy).spots)
                for copy in (True, False)
            )
            assert players == gms


def test_a_house_of_eight_rooms_has_a_corridor_and_a_back_door():
    for seed in "abcde":
        plan = lay_out([Wish()] * 8, seed).plan
        assert any(room.is_passage for room in plan.rooms)
        assert back_door(plan, {cell for room in plan.rooms for cell in room.cells()})
