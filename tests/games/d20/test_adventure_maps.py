"""An adventure's map agrees with its key, and shows players only what they know."""

import pytest

from rollbook.games.d20.adventure.map import gm_map, joined, players_map
from rollbook.games.d20.adventure.model import Adventure, Place

NAMES = ("the gate", "the yard", "the priest hole", "the vault")
HIDDEN = 3


def site(style):
    places = [Place(name, hidden="A panel" if number == HIDDEN else "") for number, name in enumerate(NAMES, 1)]
    return joined(Adventure(places=places, shape="site", map=style, map_seed="1"))


def numbers(view):
    return sorted(spot.number for spot in view.drawing.spots)


@pytest.mark.parametrize("style", ["stone", "caves", "house", "starship", "land"])
def test_players_see_a_site_only_as_far_as_they_have_gone(style):
    adventure = site(style)
    assert numbers(gm_map(adventure)) == [1, 2, 3, 4]
    assert numbers(players_map(adventure)) == [1, 2, 4]
    start = players_map(adventure, [1]).svg()
    assert ">Gate<" in start
    assert not any(word in start for word in ("Yard", "Priest", "Vault", ">S<"))
    visited = [1, *adventure.secret_neighbours(HIDDEN)[:1], HIDDEN]
    assert numbers(players_map(adventure, visited)) == sorted(set(visited))


def test_a_map_that_is_handed_over_gains_a_hidden_place_once_it_is_visited():
    heist = site("house")._replace(shape="heist")
    assert numbers(players_map(heist, [1])) == [1, 2, 4]
    assert numbers(players_map(heist, [1, 2, 4, HIDDEN])) == [1, 2, 3, 4]


def test_paths_that_its_style_does_not_give_are_drawn_on_a_plainer_map():
    adventure = site("stone")
    assert gm_map(adventure).drawing.grid
    edited = adventure._replace(places=[place._replace(paths=[1], secret_paths=[]) for place in adventure.places])
    assert not gm_map(edited).drawing.grid
    assert not gm_map(edited).drawing.lettering
    assert numbers(players_map(edited)) == [1, 2, 3, 4]  # a plain path now leads to the hidden one
