"""A cave's ways are those on the ground, and the players' copy gives nothing away."""

import os
from itertools import combinations

import pytest
from wished_maps import usual_wishes

from rollbook.maps.caves import lay_out
from rollbook.maps.caves.floor import Floor, alcoves
from rollbook.maps.caves.hollow import Hollow, area
from rollbook.maps.caves.plan import Disc
from rollbook.maps.drawing import SQUARE, Box
from rollbook.maps.furnishings import furnished
from rollbook.maps.wishes import Wish
from rollbook.pictures.symbols import FURNISHINGS

SEEDS = [str(seed) for seed in range(int(os.environ.get("MAP_SEEDS", 4)))]


def cells(discs, seed):
    hollow = Hollow(seed)
    hollow.add(discs)
    return {cell for cell, depth in hollow.depths.items() if depth > 0}


def touch(one, other):
    return any((x + right, y + down) in other for x, y in one for right, down in ((1, 0), (0, 1), (-1, 0), (0, -1)))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_passage_joins_its_two_chambers_and_no_other_floors_meet(seed):
    plan = lay_out(usual_wishes("rock", 10, seed), seed).plan
    dug = {number: [*plan.chambers[number].discs, *bays] for number, bays in alcoves(plan, seed).items()}
    for number, disc in (*plan.galleries, *((1, disc) for disc in plan.entrance)):
        dug[number].append(disc)
    chambers = {number: cells(discs, seed) for number, discs in dug.items()}
    passages = {passage.way: cells(passage.discs, seed) for passage in plan.passages}
    assert not any(touch(one, other) for one, other in combinations(chambers.values(), 2))
    for way, passage in passages.items():
        assert {number for number, chamber in chambers.items() if touch(passage, chamber)} == {way.one, way.other}
    for one, other in combinations(passages, 2):
        assert set(one[:2]) & set(other[:2]) or not touch(passages[one], passages[other])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_natural_cave_has_one_floor_a_loop_and_a_dead_end(seed):
    cave = lay_out((Wish(),) * 8, seed)
    floor = Floor(cave.plan, list(cave.plan.chambers.values()), alcoves(cave.plan, seed), seed)
    assert sum(area(outline) > 0 for outline in floor.hollow.outlines()) == 1
    ends = [end for way in cave.ways if not way.is_secret for end in way[:2]]
    assert len(ends) / 2 >= 8
    assert any(ends.count(number) == 1 for number in range(2, 9))


def test_the_players_copy_has_nothing_of_a_hidden_chamber():
    def drawings(hidden):
        cave = lay_out((*(Wish(),) * 5, hidden), "secret")
        return cave.drawing(for_players=True), cave.drawing(for_players=False)

    players, whole = drawings(Wish("small", icon="chest", is_hidden=True))
    other_players, other_whole = drawings(Wish("small", icon="pool", is_hidden=True))
    assert whole != other_whole
    assert players == other_players
    assert players.width * players.height <= whole.width * whole.height
    assert "S" in [each.words for each in whole.lettering]
    assert "S" not in [each.words for each in players.lettering]


@pytest.mark.parametrize("icon", FURNISHINGS)
def test_every_furnishing_finds_room_beside_a_number_in_the_smallest_room(icon):
    assert furnished(icon, Box(0, 0, 2 * SQUARE, 2 * SQUARE), [Disc(complex(40, 100), 35).box()], "seed")


def test_a_stream_passes_no_gate():
    for seed in "abcdef":
        plan = lay_out((*[Wish("medium")] * 3, Wish(is_locked=True)), seed).plan
        plan.has_river = True
        floor = Floor(plan, list(plan.chambers.values()), alcoves(plan, seed), seed)
        gates = [passage.discs[passage.neck].middle for passage in plan.passages if plan.is_gated(passage)]
        assert floor.stream
        assert all(abs(gate - point) > 30 for gate in gates for point in floor.stream)
