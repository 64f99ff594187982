"""A vessel is steered, driven and boarded where a real one would be."""

import pytest

from rollbook.maps.layout import laid_out
from rollbook.maps.wishes import Wish

WISHES = tuple(Wish(icon=icon) for icon in ("", "helm", "crates", "beds", "table", "machine", "beds", "shelves"))


def rooms_and_plan(style, seed):
    plan = laid_out("rooms", style, WISHES, str(seed)).plan
    return {room.number: room for room in plan.rooms if not room.is_passage}, plan


@pytest.mark.parametrize("seed", range(6))
def test_a_starship_has_its_bridge_forward_its_engines_aft_and_its_airlock_on_a_flank(seed):
    rooms, plan = rooms_and_plan("starship", seed)
    assert rooms[2].right == max(room.right for room in plan.rooms)
    assert rooms[6].left == 0
    assert plan.entrance.side in (0, 2)


@pytest.mark.parametrize("seed", range(6))
def test_a_sailing_ship_is_steered_from_the_centre_line_of_the_top_deck_behind_the_waist(seed):
    rooms, _ = rooms_and_plan("ship", seed)
    assert (rooms[2].deck, rooms[2].right, rooms[2].middle[1]) == (0, rooms[1].left, 0.5)


@pytest.mark.parametrize("seed", range(6))
def test_no_ladder_leads_into_the_brig(seed):
    wishes = (*WISHES[:2], Wish(icon="cage"), *WISHES[2:])
    ladders = [link for link in laid_out("rooms", "ship", wishes, str(seed)).plan.links if link.is_ladder]
    assert ladders
    assert not any(3 in link.numbers for link in ladders)
