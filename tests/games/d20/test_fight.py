import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.errors import RollbookError
from rollbook.games.d20.rules import fight
from rollbook.games.d20.rules.encounter import Encounter, Enemy
from rollbook.games.d20.rules.estimate import stand_ins, win_chance
from rollbook.games.d20.rules.fight import Action, Fight, Fighter
from rollbook.games.d20.rules.house_rules import Rules


def hero(name="hero", zone="melee", **changes):
    return Fighter(name, True, zone, defense=3, initiative=1, melee=5, ranged=4)._replace(**changes)


def foe(name="foe", zone="melee", **changes):
    return Fighter(name, False, zone, defense=12, initiative=11, strike=13)._replace(**changes)


def scene(*fighters, **house):
    return Fight(Rules.house({name.replace("_", "-"): value for name, value in house.items()}), fighters, 0)


def attack(state, target, *dice, **how):
    return fight.apply(state, Action("attack", target, **how), dice)[0]


def refused(state, action, *dice):
    with pytest.raises(RollbookError) as error:
        fight.apply(state, action, dice)
    return str(error.value)


def test_initiative_is_highest_first_and_a_player_wins_a_tie():
    state, _ = fight.begin(Rules.house(), [hero("a"), hero("b"), hero("c")], [foe()], [9, 10, 10])
    assert [each.name for each in state.fighters] == ["b", "c", "foe", "a"]


@pytest.mark.parametrize(
    ("die", "how", "house", "falls"),
    [
        (8, {}, {}, True),
        (7, {}, {}, False),
        (7, {}, {"ties_hit": True}, True),
        (12, {"ranged": True}, {}, True),
        (11, {"ranged": True}, {}, False),
        (7, {"bonus": 1}, {}, True),
        (6, {"bonus": 1}, {}, False),
        (20, {"bonus": -13}, {}, False),
        (1, {"bonus": 7}, {}, True),
    ],
)
def test_an_attack_must_exceed_and_one_hit_fells(die, how, house, falls):
    after = attack(scene(hero(), foe(), **house), 1, die, **how)
    assert (after.fighters[1].state, after.result) == (("fallen", "won") if falls else ("standing", ""))


@pytest.mark.parametrize("ranged", [False, True])
def test_a_defence_succeeds_on_a_tie_and_range_does_not_alter_a_strike(ranged):
    state = scene(foe(), hero())
    assert attack(state, 1, 10, ranged=ranged).fighters[1].state == "standing"
    assert attack(state, 1, 9, ranged=ranged).fighters[1].state == "wounded"


def test_the_wounded_can_only_recover_and_must_exceed_twelve():
    state = scene(hero(state="wounded"), foe())
    assert "only try to recover" in refused(state, Action("attack", 1), 20)
    assert fight.apply(state, Action("recover"), [9])[0].fighters[0].state == "wounded"
    after = fight.apply(state, Action("recover"), [10])[0]
    assert (after.fighters[0].state, after.turn) == ("standing", 1)


def test_a_second_wound_is_a_fall_and_the_fallen_get_no_turn():
    after = attack(scene(foe(), hero(state="wounded"), hero("b")), 1, 1)
    assert (after.fighters[1].state, after.turn, after.result) == ("fallen", 2, "")
    assert attack(scene(foe(), hero(state="wounded")), 1, 1).result == "lost"


def test_melee_screens_the_far_zone_but_not_from_ranged_attacks():
    state = scene(hero(), foe(), foe("archer", "far"))
    assert "screened" in refused(state, Action("attack", 2), 20)
    assert attack(state, 2, 20, ranged=True).fighters[2].state == "fallen"
    assert "far zone" in refused(scene(hero(zone="far"), foe()), Action("attack", 1), 20)


def test_drawing_in_one_far_target_is_free():
    after = attack(scene(hero(), foe(state="fallen"), foe("a", "far"), foe("b", "far")), 2, 1)
    assert [each.zone for each in after.fighters[2:]] == ["melee", "far"]
    assert fight.draw_in(scene(hero(), foe("a", "far")), 1)[0].turn == 0


def test_enemies_advance_only_past_the_wounded_and_leave_them_behind():
    assert "screened" in refused(scene(foe(), hero(), hero("b", "far")), Action("attack", 2), 20)
    after = attack(scene(foe(), hero(state="wounded"), hero("b", "far"), hero("c", "far")), 2, 20)
    assert [each.zone for each in after.fighters] == ["melee", "far", "melee", "far"]


def test_moving_takes_the_action():
    after = fight.apply(scene(hero(), foe()), Action("move"), [])[0]
    assert (after.fighters[0].zone, after.turn) == ("far", 1)
    assert fight.apply(after, Action("other"), [])[0].round == 2


def test_an_epic_boss_loses_pool_to_attacks_and_abilities():
    (boss,) = Encounter([Enemy("boss", 12, 13, 11, epic=True)]).fighters(Rules.house(), ["a", "b", "c", "d"])
    state = attack(scene(hero(), boss), 1, 20)
    assert fight.fell(state, 1)[0].fighters[1].pool == 10
    assert fight.fell(state, 1, outright=True)[0].result == "won"


def test_shields_must_fall_first_and_never_act():
    state = scene(hero(), foe(shielded=True), foe("stone", shield=True))
    assert "stone" in refused(state, Action("attack", 1), 20)
    assert fight.apply(state._replace(turn=1), Action("other"), [])[0].turn == 0
    assert attack(attack(state, 2, 20)._replace(turn=0), 1, 20).result == "won"


def test_player_against_player_is_opposed_and_a_tie_defends():
    state = scene(hero(), hero("b"))
    assert attack(state, 1, 8, 10).fighters[1].state == "standing"
    assert attack(state, 1, 9, 10).fighters[1].state == "wounded"
    assert "2 d20s" in refused(state, Action("attack", 1), 9)


def test_death_is_optional():
    fighters = (hero(state="fallen"), hero("b", state="wounded"), foe())
    assert fight.deaths(scene(*fighters), []) == []
    assert fight.deaths(scene(*fighters, death="certain"), []) == ["hero"]
    assert [fight.deaths(scene(*fighters, death="task"), [die]) for die in (6, 7)] == [["hero"], []]


@given(
    st.lists(
        st.tuples(st.sampled_from(["attack", "move", "recover"]), st.integers(0, 3), st.booleans(), st.integers(1, 20))
    )
)
def test_invariants_over_random_fights(moves):
    state = scene(hero(), foe(pool=2), hero("b", "far"), foe("g", "far"))
    for kind, target, ranged, die in moves:
        action = Action(kind, target, ranged)
        try:
            state = fight.apply(state, action, [die] * fight.dice_needed(state, action))[0]
        except RollbookError:
            continue
        assert state.result or state.fighters[state.turn].state != "fallen"
        assert all(each.player or each.state != "wounded" for each in state.fighters)


@pytest.mark.parametrize(
    ("rank", "count", "wins"),
    [
        ("minion", 6, 97),
        ("minion", 8, 79),
        ("minion", 10, 39),
        ("standard", 4, 98),
        ("standard", 6, 71),
        ("standard", 8, 25),
        ("elite", 3, 93),
        ("elite", 4, 69),
        ("elite", 5, 40),
    ],
)
def test_the_estimate_agrees_with_the_reference_figures(rank, count, wins):
    rules = Rules.house()
    encounter = Encounter([Enemy.of(rules, 1, "x", {"rank": rank, "count": count})])
    assert 100 * win_chance(rules, stand_ins(1, 4), encounter) == pytest.approx(wins, abs=4.5)
