"""Every number in a fight's rolls, whom can be reached, and what the GM can do."""

import pytest

from rollbook.errors import RollbookError
from rollbook.games.d20.rules import fight
from rollbook.games.d20.rules.character import Character, Feature
from rollbook.games.d20.rules.encounter import Encounter, Enemy, as_fighter
from rollbook.games.d20.rules.estimate import estimate, stand_ins, win_chance
from rollbook.games.d20.rules.fight import Action, Event, Fight, Fighter
from rollbook.games.d20.rules.house_rules import Rules

RULES = Rules.house()


def hero(name="hero", zone="melee", **changes):
    return Fighter(name, True, zone, defense=3, initiative=1, melee=5, ranged=4)._replace(**changes)


def foe(name="foe", zone="melee", **changes):
    return Fighter(name, False, zone, defense=12, initiative=11, strike=13)._replace(**changes)


def scene(*fighters, rules=RULES, turn=0):
    return Fight(rules, fighters, turn)


@pytest.mark.parametrize(
    ("fighters", "action", "dice", "event"),
    [
        ((hero(bonus=2), foe(bonus=4)), Action("attack", 1, bonus=1), [8], Event("blow", 0, 1, 8, 16, 16, False)),
        ((hero(bonus=2), foe(bonus=4)), Action("attack", 1, bonus=1), [9], Event("blow", 0, 1, 9, 17, 16, True)),
        ((hero(bonus=2), foe(bonus=-4)), Action("attack", 1, True), [6], Event("shot", 0, 1, 6, 9, 8, True)),
        ((foe(bonus=4), hero(bonus=2)), Action("attack", 1, bonus=1), [11], Event("defence", 1, 0, 11, 17, 17, True)),
        ((foe(bonus=4), hero(bonus=2)), Action("attack", 1, bonus=1), [10], Event("defence", 1, 0, 10, 16, 17, False)),
        (
            (hero(bonus=2), hero("b", bonus=4)),
            Action("attack", 1, bonus=1, guard=6),
            [12, 7],
            Event("blow", 0, 1, 12, 20, 20, False),
        ),
        (
            (hero(bonus=2, state="wounded"), foe()),
            Action("recover", bonus=1),
            [6],
            Event("recover", 0, -1, 6, 12, 12, False),
        ),
        (
            (hero(bonus=2, state="wounded"), foe()),
            Action("recover", bonus=1),
            [7],
            Event("recover", 0, -1, 7, 13, 12, True),
        ),
    ],
)
def test_each_sides_bonus_counts_in_every_roll(fighters, action, dice, event):
    assert fight.apply(scene(*fighters), action, dice)[1][0] == event


def test_a_bonus_for_the_fight_adds_up_and_helps_the_fallen_to_live():
    state = scene(hero(state="fallen"), foe(state="fallen"), rules=Rules.house({"death": "task"}))
    state = fight.give_bonus(fight.give_bonus(state, 0, 3), 0, -1)
    assert [fight.deaths(state, [die]) for die in (4, 5)] == [["hero"], []]


def test_a_fight_begins_in_round_one_with_shields_last():
    state, events = fight.begin(RULES, [hero()], [foe("stone", shield=True, initiative=30), foe()], [1])
    assert [(each.name, each.initiative) for each in state.fighters] == [("foe", 11), ("hero", 2), ("stone", 30)]
    assert (state.turn, state.round, events) == (0, 1, [Event("turn", 0)])


@pytest.mark.parametrize(
    ("fighters", "in_melee", "at_range"),
    [
        ((hero(), hero("b"), foe(), foe("f", "far"), foe(state="fallen")), [2], [2, 3]),
        ((hero(), foe(state="fallen"), foe("f", "far")), [2], [2]),
        ((hero(zone="far"), foe()), [], [1]),
        ((hero(state="wounded"), foe()), [], []),
        ((hero(), foe(shielded=True), foe(shield=True)), [2], [2]),
        ((hero(), foe(shielded=True), foe(shield=True, state="fallen"), foe()), [1, 3], [1, 3]),
        ((foe(), hero(), hero("b", "far")), [1], [1, 2]),
        ((foe(), hero(state="wounded"), hero("b", "far")), [1, 2], [1, 2]),
    ],
)
def test_who_is_in_reach(fighters, in_melee, at_range):
    assert [fight.targets(scene(*fighters), ranged) for ranged in (False, True)] == [in_melee, at_range]


@pytest.mark.parametrize(
    ("fighter", "shoots"),
    [
        (hero(ranged=8), False),
        (hero(ranged=9), True),
        (hero(zone="far"), True),
        (foe(), False),
        (foe(shoots=True), True),
    ],
)
def test_range_is_chosen_only_if_it_is_better_or_the_only_way(fighter, shoots):
    assert fight.prefers_ranged(scene(fighter)) is shoots


@pytest.mark.parametrize(
    ("fighters", "move", "said"),
    [
        ((hero(), foe()), lambda state: fight.apply(state, Action("attack", 0), [9, 9]), "hero cannot attack hero"),
        ((foe(), foe("b")), lambda state: fight.apply(state, Action("attack", 1), []), "foe cannot attack b"),
        ((hero(), foe(state="fallen")), lambda state: fight.apply(state, Action("attack", 1), [9]), "foe has already"),
        ((hero(), foe()), lambda state: fight.apply(state, Action("recover"), [9]), "not Wounded"),
        ((hero(), foe()), lambda state: fight.apply(state, Action("move"), [9]), "This takes no dice, not 1"),
        ((hero(), foe()), lambda state: fight.apply(state, Action("attack", 1), []), "This takes one d20, not 0"),
        ((hero(), foe()), lambda state: fight.apply(state, Action("attack", 1), [21]), "1 to 20"),
        ((hero(), foe()), lambda state: fight.apply(state, Action("attack", 1), [0]), "1 to 20"),
        ((hero(), foe()), lambda state: fight.extra_attack(state, 0, Action("attack", 1), []), "This takes one d20"),
        ((hero(), foe()), lambda state: fight.draw_in(state, 1), "not a target"),
        ((hero(), foe("f", "far", state="fallen")), lambda state: fight.draw_in(state, 1), "not a target"),
        ((foe(), foe("f", "far")), lambda state: fight.draw_in(state, 1), "not a target"),
        ((hero(), foe("f", "far"), foe()), lambda state: fight.draw_in(state, 1), "screened by enemies"),
        ((foe(), hero("b", "far"), hero()), lambda state: fight.draw_in(state, 1), "screened by players"),
        ((hero(), foe(state="fallen")), lambda state: fight.fell(state, 1, outright=True), "foe has already"),
        ((hero(), foe(pool=3, full_pool=3)), lambda state: fight.restore(state, 1), "unhurt"),
        ((hero(), foe()), lambda state: fight.restore(state, 0), "unhurt"),
        ((hero(), foe()), lambda state: fight.wound(state._replace(result="won"), 0), "is over"),
        ((foe(), hero(state="wounded")), lambda state: fight.extra_attack(state, 1, Action("attack", 0), [9]), "stand"),
    ],
)
def test_refusals(fighters, move, said):
    with pytest.raises(RollbookError, match=said):
        move(scene(*fighters))


def test_moving_and_closing_in_say_who_went_where():
    assert fight.apply(scene(hero(), foe()), Action("move"), [])[1] == [Event("to-far", 0), Event("turn", 1)]
    after, events = fight.apply(scene(hero(zone="far"), foe()), Action("move"), [])
    assert (after.fighters[0].zone, events[0]) == ("melee", Event("to-melee", 0))
    assert fight.draw_in(scene(hero(), foe(zone="far")), 1)[1] == [Event("draw", 1)]
    assert fight.draw_in(scene(foe(), hero(zone="far")), 1)[1] == [Event("advance", 1)]


def test_a_pool_goes_down_and_comes_back_one_hit_at_a_time():
    state, events = fight.wound(scene(hero(), foe(pool=2, full_pool=2), foe()), 1)
    assert events == [Event("pool", 1, total=1)]
    state, events = fight.wound(state, 1)
    assert events == [Event("fallen", 1, total=0)]
    for pool in (1, 2):
        state, events = fight.restore(state, 1)
        assert (state.fighters[1], events) == (foe(pool=pool, full_pool=2), [Event("restored", 1)])


def test_a_player_who_is_felled_loses_the_turn_and_can_be_restored():
    state, events = fight.fell(scene(hero(), foe(), hero("b")), 0)
    assert (state.turn, [event.kind for event in events]) == (1, ["fallen", "turn"])
    assert fight.restore(fight.wound(state, 2)[0], 2)[0] == state
    lost = fight.fell(state, 2)[0]
    back = fight.restore(lost, 2)[0]
    assert (lost.result, back.result, back.fighters[2]) == ("lost", "", hero("b"))


def test_players_fight_on_until_one_is_left_and_shields_alone_hold_no_field():
    two_left = fight.fell(scene(hero(), hero("b"), hero("c")), 1)[0]
    assert (two_left.result, fight.fell(two_left, 2)[0].result) == ("", "settled")
    assert fight.fell(scene(hero(), foe(), foe(shield=True)), 1)[0].result == "won"


@pytest.mark.parametrize(("target", "turn"), [(0, 1), (2, 0)])
def test_an_extra_attack_passes_the_turn_only_if_it_fells_whose_turn_it_is(target, turn):
    after, events = fight.extra_attack(scene(foe(), hero(), foe("b")), 1, Action("attack", target), [20])
    assert (after.fighters[target].state, after.turn, events[0].who) == ("fallen", turn, 1)


def test_new_ratings_reach_only_that_player():
    state = scene(foe("b"), hero("a"), hero("b", state="wounded"))
    after = fight.with_ratings(state, hero("b", melee=7, ranged=8, defense=9, initiative=6))
    assert fight.with_ratings(state, hero("dead")) == state
    assert after.fighters == (foe("b"), hero("a"), hero("b", state="wounded", melee=7, ranged=8, defense=9))


@pytest.mark.parametrize(
    ("fields", "numbers"),
    [
        ({"rank": "minion"}, (10, 12, 9)),
        ({}, (13, 14, 12)),
        ({"rank": "elite", "level": 1}, (15, 16, 14)),
        ({"rank": "boss"}, (15, 19, 17)),
        ({"shield": True}, (10, 12, 9)),
        ({"rank": "boss", "defense": 1, "strike": 2, "initiative": 3}, (1, 2, 3)),
    ],
)
def test_an_enemys_numbers_are_those_of_its_rank_plus_its_level(fields, numbers):
    enemy = Enemy.of(RULES, 2, "x", fields)
    assert (enemy.defense, enemy.strike, enemy.initiative) == numbers


def test_an_enemy_has_what_is_said_of_it_and_is_otherwise_one_plain_foe():
    said = {"zone": "far", "count": 2, "pool": 3, "epic": True, "shield": True, "rank": "minion", "trait": "Bites."}
    assert Enemy.of(RULES, 0, "x", said, "mine") == Enemy("x", 8, 10, 7, pack="mine", **said)
    assert Enemy.of(RULES, 0, "x", {}) == Enemy("x", 11, 12, 10, "melee", 1, 1, False, False, "", "", "")


def test_enemies_become_fighters_with_names_of_their_own():
    enemies = [Enemy("Rat", 1, 2, 3, count=2), Enemy("Rat 2", 1, 2, 3), Enemy("ada", 4, 5, 6, "far", epic=True)]
    fighters = Encounter(enemies).fighters(RULES, ["Ada", "Bo"])
    assert [each.name for each in fighters] == ["Rat 1", "Rat 3", "Rat 2", "ada 1"]
    assert fighters[3] == Fighter(
        "ada 1", False, "far", 4, 6, strike=5, pool=6, full_pool=6, shoots=True, shielded=True
    )
    assert fighters[0] == Fighter("Rat 1", False, "melee", 1, 3, strike=2)
    for_three = Encounter([*enemies, Enemy("x", 1, 1, 1, pool=2, epic=True)]).with_pools(RULES, 3)
    assert ([enemy.pool for enemy in for_three.enemies], for_three.players) == ([1, 1, 9, 2], 3)


@pytest.mark.parametrize(("rank", "shielded"), [("boss", "weak"), ("elite", "strong")])
def test_shields_protect_the_boss_or_else_the_toughest(rank, shielded):
    enemies = [Enemy("weak", 1, 1, 1, rank=rank), Enemy("strong", 1, 5, 1), Enemy("stone", 1, 9, 1, shield=True)]
    fighters = Encounter(enemies).fighters(RULES, ["Ada"])
    assert [each.name for each in fighters if each.shielded] == [shielded]
    assert [each.name for each in fighters if each.shield] == ["stone"]


@pytest.mark.parametrize(("ranged", "told", "zone"), [(2, None, "melee"), (3, None, "far"), (3, "melee", "melee")])
def test_a_character_starts_at_range_only_if_better_there(ranged, told, zone):
    attributes = {"melee": 2, "ranged": ranged, "defense": 4, "initiative": 6}
    ada = Character("Ada", attributes=attributes, items=[Feature("Helm", bonus={"Defence": 1})])
    assert as_fighter(ada, told) == Fighter("Ada", True, zone, 5, 6, 2, ranged)


def test_the_stand_ins_are_the_reference_party_and_gain_a_point_a_level():
    def numbers(level):
        return [(each.zone, each.melee, each.ranged, each.defense, each.initiative) for each in stand_ins(level, 5)]

    first = [("melee", 5, 0, 3, 1), ("far", 0, 5, 2, 2), ("melee", 4, 0, 5, 0), ("far", 0, 4, 2, 3)]
    assert numbers(1) == [*first, first[0]]
    assert numbers(3)[:2] == [("melee", 7, 0, 5, 3), ("far", 0, 7, 4, 4)]
    assert [each.name for each in stand_ins(1, 2)] == ["Stand-in 1", "Stand-in 2"]


def test_an_estimate_says_whose_chance_it_is():
    pushover = Encounter([Enemy("x", 0, 0, 0)], level=2, players=3)
    assert str(estimate(RULES, [], pushover)).startswith("A stand-in party of 3 at level 2 wins about 100% ")
    assert str(estimate(RULES, [Character("Ada")], pushover)).startswith("This party of 1 wins about 100% ")


def test_a_seed_always_gives_the_same_estimate():
    """A seeded encounter or adventure is built on these, and would change with them."""
    boss = Enemy("boss", 12, 13, 11, pool=3, rank="boss")
    enemies = [boss, Enemy("stone", 9, 0, 0, "far", shield=True), Enemy("archer", 10, 14, 9, "far", count=2)]
    party = [hero("a"), hero("b", "far", ranged=6), hero("c", "far")]
    assert [win_chance(RULES, party, Encounter(enemies), 100, *seed) for seed in ((), ("x",))] == [0.62, 0.61]
