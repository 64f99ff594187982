"""Houses, ships and starships: the ways agree with the ground, and the players' copy keeps its secrets."""

import os
from collections import Counter

import pytest
from wished_maps import awkward_wishes, usual_wishes

from rollbook.maps.floors.rooms import step
from rollbook.maps.layout import laid_out
from rollbook.maps.wishes import Wish

pytestmark = pytest.mark.parametrize("style", ["house", "ship", "boat", "starship"])


def layouts(style):
    for seed in range(5 + int(os.environ.get("MAP_SEEDS", 0))):
        count = seed * 7 % 100 + 1
        for wishes in (usual_wishes(style, count, seed), awkward_wishes(count, seed)):
            yield laid_out("rooms", style, wishes, str(seed))


def test_no_floors_overlap_and_each_way_is_one_door_or_ladder(style):
    for layout in layouts(style):
        plan = layout.plan
        floors = Counter((room.deck, cell) for room in plan.floors() for cell in room.cells())
        assert max(floors.values()) == 1
        assert (0, step(*plan.entrance)) not in floors
        number_at = {(room.deck, cell): room.number for room in plan.rooms for cell in room.cells()}
        assert number_at[0, plan.entrance.cell] == 1
        ends = [sorted(number_at[link.squares()[end]] for end in (0, -1)) for link in plan.links]
        assert sorted(pair for pair in ends if pair[0] != pair[1]) == sorted(list(way[:2]) for way in layout.ways)


def test_every_room_and_passage_can_be_walked_to(style):
    for layout in layouts(style):
        plan = layout.plan.as_players_know_it()
        reached = {room for room in plan.rooms if room.number == 1 and not room.is_passage}
        while more := {room for link in plan.links if reached & set(link[:2]) for room in link[:2]} - reached:
            reached |= more
        assert reached == set(plan.rooms)


def test_the_players_copy_does_not_depend_on_what_is_hidden_or_locked_away(style):
    def players_and_gms(icon):
        wishes = [Wish(icon="table")] * 9
        wishes[4], wishes[6] = Wish(icon=icon, is_hidden=True), Wish(is_locked=True)
        layout = laid_out("rooms", style, tuple(wishes), "secrets")
        unlocked = layout._replace(plan=layout.plan._replace(wishes=[*wishes[:6], Wish(), *wishes[7:]]))
        assert layout.drawing(for_players=True) == unlocked.drawing(for_players=True)
        assert layout.drawing(for_players=False) != unlocked.drawing(for_players=False)
        return layout.drawing(for_players=True), layout.drawing(for_players=False)

    (players, gms), (other_players, other_gms) = players_and_gms("chest"), players_and_gms("skull")
    assert players == other_players
    assert gms != other_gms
    assert (players.width, players.height) == (gms.width, gms.height)


def test_places_without_wishes_get_a_loop(style):
    for count in range(6, 14):
        ways = laid_out("rooms", style, (Wish(),) * count, "loops").ways
        assert sum(not way.is_secret for way in ways) >= count
