"""Travelers who come and go, the GM's changes, and what the rules report of each move."""

from itertools import product

import pytest

from rollbook.errors import RollbookError
from rollbook.games.ripple import rules
from rollbook.games.ripple.rules import CannotPay, Effect, Rolled, Rules, Score, Scored, State, TurnBegan, Won


def game(*scores, house=None, **where):
    return State(Rules.house(house), tuple(Score(*score) for score in scores), **where)


@pytest.mark.parametrize("leaver", range(4))
def test_when_a_traveler_leaves_the_others_keep_their_points_turn_and_timeline(leaver):
    stayers = [seat for seat in range(4) if seat != leaver]
    for turn, timeline in product(range(4), [None, *range(4)]):
        before = game((1, 0), (2, 0), (3, 0), (4, 0), turn=turn, timeline=timeline, stability="stabilized")
        after, events = rules.remove_traveler(before, leaver)
        assert after.scores == tuple(before.scores[seat] for seat in stayers)
        assert stayers[after.turn] == ((turn + 1) % 4 if turn == leaver else turn)
        assert events == ([TurnBegan(after.turn)] if turn == leaver else [])
        if timeline == leaver:
            assert (after.timeline, after.stability) == (None, "neutral")
        else:
            assert (None if after.timeline is None else stayers[after.timeline]) == timeline
            assert after.stability == "stabilized"


def test_reality_stays_with_its_owner_when_an_earlier_traveler_leaves(cli):
    for move in ("start Ada Bo Cy Di", "end", "act totem --dice 5"):
        cli("ripple", *move.split())
    after = cli.json("ripple", "remove", "Ada")
    assert (after["turn"], after["timeline"], after["world"]) == ("Bo", "Bo", after["travelers"][0]["timeline"])
    assert [line["text"] for line in after["story"]] == ["Ada leaves the game."]
    assert cli.json("ripple", "remove", "Bo")["story"][0]["text"] == "Bo leaves the game. Reality shifts to Base."


def test_a_game_has_two_to_a_hundred_travelers():
    pair, full = (rules.new_game(Rules.house(), number) for number in (2, 100))
    assert (pair.scores, pair.turn, pair.timeline, pair.stability) == (((0, 0), (0, 0)), 0, None, "neutral")
    assert len(rules.seat_traveler(rules.remove_traveler(full, 0)[0]).scores) == 100
    with pytest.raises(RollbookError, match="two or more"):
        rules.remove_traveler(pair, 0)
    with pytest.raises(RollbookError, match="limit of 100"):
        rules.seat_traveler(full)


@pytest.mark.parametrize(
    ("house", "held", "change", "scored"),
    [
        ({}, (7, 0), (0, 0), ((7, 0), 0, 0, 0)),
        ({}, (7, 0), (1, 0), ((0, 1), 1, 0, 1)),
        ({}, (7, 1), (10, 1), ((1, 4), 10, 1, 2)),
        ({}, (1, 2), (-3, -3), ((0, 0), -1, -2, 0)),
        ({"debt": True}, (1, 2), (-3, -3), ((-2, -1), -3, -3, 0)),
        ({"ripple-per-prime": 3}, (2, 0), (5, 0), ((1, 2), 5, 0, 2)),
    ],
)
def test_scoring(house, held, change, scored):
    assert rules.scoring(Rules.house(house), Score(*held), *change) == scored


def test_a_roll_reports_what_was_thrown_paid_and_scored():
    state = game((0, 0), (7, 0), turn=1, timeline=1, stability="stabilized", needs_totem=False)
    scored = Scored(Score(1, 1), 3, 0, 1)
    assert rules.apply(state, "ripple", [2, 6])[1] == [
        Rolled(1, "ripple", "advantage", [2, 6], 6, "critical", 1, Effect(ripple=3), scored)
    ]


def test_a_turn_ends_or_is_skipped_for_want_of_points_but_a_failure_just_ends_it():
    assert rules.apply(game((0, 0), (0, 0)), "totem", [3])[1][1:] == [CannotPay(0, skipped=False), TurnBegan(1)]
    assert rules.apply(game((0, 0), (0, 0)), "totem", [1])[1][1:] == [TurnBegan(1)]
    assert rules.end_turn(game((0, 0), (0, 0), timeline=1))[1] == [CannotPay(1, skipped=True), TurnBegan(0)]


def test_the_gm_can_give_anyone_the_win_and_then_nothing_more_happens():
    won, events = rules.adjust(game((1, 0), (7, 3), (2, 0)), 1, 1, 0)
    assert (won.scores, won.winner, won.timeline, events) == (((1, 0), (0, 4), (2, 0)), 1, 1, [Won(1)])
    for move in (rules.end_turn, rules.seat_traveler, lambda state: rules.remove_traveler(state, 0)):
        with pytest.raises(RollbookError, match="has been won"):
            move(won)


def test_a_ruling_outlasts_a_turn_but_not_a_roll():
    state = rules.end_turn(game((0, 0), (0, 0), override="disadvantage"))[0]
    after, (rolled, *_) = rules.apply(state, "totem", [6, 5])
    assert (rolled.value, after.override) == (5, None)


@pytest.mark.parametrize(
    ("where", "action", "dice", "said"),
    [
        ({"needs_totem": True}, "ripple", [3], "No Ripple action now: reality must first shift.*\n  Now: totem,"),
        ({}, "totem", [3], "No Totem action now: .* one Totem action at most.\n  Now: stabilize,"),
        ({}, "ripple", [3], "not Stabilized yet.\n  Now: stabilize,"),
        ({"stability": "stabilized"}, "stabilize", [3, 3], "already Stabilized.\n  Now: ripple,"),
        ({"house": {"cost": 2}}, "stabilize", [3], "it costs 2 RP.\n  End the turn"),
        ({"stability": "stabilized"}, "ripple", [3], "has advantage, so it takes two dice, not 1.\n.* as 5,2\\.$"),
        ({}, "stabilize", [3, 3], "is a normal one, so it takes one die, not 2.\n.* as 5\\.$"),
        ({}, "stabilize", [0], "1 to 6"),
        ({"stability": "stabilized"}, "ripple", [1, 7], "1 to 6"),
    ],
)
def test_a_refusal_gives_the_true_reason(where, action, dice, said):
    with pytest.raises(RollbookError, match=said):
        rules.apply(game((1, 0), (0, 0), **({"timeline": 0, "needs_totem": False} | where)), action, dice)
