from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.dice.randomness import seeded
from rollbook.games.ripple import rules
from rollbook.games.ripple.rules import Rules, Score, State
from rollbook.games.ripple.simulate import simulate

BEFORE = {"totem": (2, "neutral"), "stabilize": (0, "neutral"), "ripple": (0, "stabilized")}


def state_for(action, score=(4, 1), **house):
    timeline, stability = BEFORE[action]
    return State(Rules.house(house), (Score(*score), Score(), Score()), 0, timeline, stability, action == "totem")


def play(state, action, face):
    return rules.apply(state, action, [face] * rules.dice_needed(state))[0]


@pytest.mark.parametrize(
    ("action", "faces", "score", "timeline", "stability", "turn"),
    [
        ("totem", [6], (7, 2), 0, "neutral", 0),
        ("totem", [5], (6, 1), 0, "neutral", 0),
        ("totem", [3, 4], (4, 1), 0, "neutral", 0),
        ("totem", [1, 2], (4, 0), None, "neutral", 1),
        ("stabilize", [6], (6, 1), 0, "stabilized", 0),
        ("stabilize", [5], (5, 1), 0, "stabilized", 0),
        ("stabilize", [3, 4], (3, 1), 0, "neutral", 0),
        ("stabilize", [1, 2], (1, 1), 0, "destabilized", 1),
        ("ripple", [6], (6, 1), 0, "stabilized", 0),
        ("ripple", [5], (5, 1), 0, "stabilized", 0),
        ("ripple", [3, 4], (4, 1), 0, "stabilized", 0),
        ("ripple", [1, 2], (1, 1), 0, "stabilized", 1),
    ],
)
def test_the_twelve_cells(action, faces, score, timeline, stability, turn):
    for face in faces:
        after = play(state_for(action), action, face)
        assert (after.scores[0], after.timeline, after.stability, after.turn) == (score, timeline, stability, turn)


ODDS = {
    ("normal", 2): "1/3 1/3 1/6 1/6",
    ("normal", 1): "1/3 1/3 1/6 1/6",
    ("advantage", 2): "1/9 1/3 1/4 11/36",
    ("disadvantage", 2): "5/9 1/3 1/12 1/36",
    ("advantage", 1): "1/6 1/3 1/6 1/3",
    ("disadvantage", 1): "1/2 1/3 1/6 0",
}


@pytest.mark.parametrize("dice", [1, 2])
@pytest.mark.parametrize(
    ("timeline", "stability", "mode"),
    [
        (0, "stabilized", "advantage"),
        (1, "destabilized", "advantage"),
        (None, "destabilized", "advantage"),
        (1, "stabilized", "disadvantage"),
        (0, "destabilized", "normal"),
        (0, "neutral", "normal"),
        (1, "neutral", "normal"),
    ],
)
def test_advantage(dice, timeline, stability, mode):
    state = state_for("totem", dice=dice)._replace(timeline=timeline, stability=stability, needs_totem=timeline != 0)
    throws = list(product(range(1, 7), repeat=1 if mode == "normal" else dice))
    seen = Counter(rules.apply(state, rules.legal(state)[0], throw)[1][0].outcome for throw in throws)
    odds = [str(Fraction(seen[name], len(throws))) for name in ("failure", "setback", "success", "critical")]
    assert (rules.mode(state), " ".join(odds)) == (mode, ODDS[mode, dice])


def test_points_convert_at_once_and_keep_the_rest():
    assert play(state_for("totem", (7, 0)), "totem", 6).scores[0] == (2, 2)
    assert play(state_for("ripple", (7, 3)), "ripple", 5).winner == 0


def test_the_turn_passes_when_nothing_can_be_paid():
    assert play(state_for("totem", (0, 0)), "totem", 3).turn == 1


def test_a_turn_that_starts_at_home_has_no_totem():
    state = state_for("ripple")
    for _ in range(3):
        state = rules.end_turn(state)[0]
    assert (state.turn, rules.legal(state), rules.mode(state)) == (0, ("ripple",), "advantage")


def test_house_switches():
    assert play(state_for("stabilize", (1, 0)), "stabilize", 1).scores[0] == (0, 0)
    assert play(state_for("stabilize", (1, 0), debt=True), "stabilize", 1).scores[0] == (-2, 0)
    assert play(state_for("ripple", **{"failed-ripple-destabilizes": True}), "ripple", 1).stability == "destabilized"
    assert (
        rules.mode(play(state_for("totem", **{"shift-lands": "destabilized", "base-is-foreign": False}), "totem", 1))
        == "normal"
    )
    home = state_for("ripple", **{"totem-at-home": True})._replace(turn=2)
    assert rules.legal(rules.end_turn(home)[0]) == ("totem",)


@given(st.integers(2, 5), st.integers(0, 3), st.integers(1, 2), st.lists(st.integers(0, 6), max_size=150))
def test_invariants_over_random_games(seats, cost, dice, moves):
    state = rules.new_game(Rules.house({"cost": cost, "dice": dice}), seats)
    for face in moves:
        before = state
        state = play(state, rules.legal(state)[0], face) if face else rules.end_turn(state)[0]
        assert all(0 <= score.ripple < 8 and score.prime >= 0 for score in state.scores)
        assert all(state.scores[seat] == before.scores[seat] for seat in range(seats) if seat != before.turn)
        assert (state.winner is not None) == any(score.prime >= 4 for score in state.scores) == (not rules.legal(state))
        if state.winner is not None:
            break
        assert state.needs_totem == (state.timeline != state.turn)


def test_the_simulator_agrees_with_the_reference_figures():
    found = simulate(Rules.house(), 4, 2000, seeded("figures"))
    assert found["turns"] == pytest.approx({"median": 34, "p90": 79}, rel=0.08)
    assert found["rolls"] == pytest.approx({"median": 80, "p90": 173}, rel=0.08)
    assert sum(found["seat_wins"]) == pytest.approx(1)
    assert sum(each["games"] for each in found["histogram"]) == 2000
