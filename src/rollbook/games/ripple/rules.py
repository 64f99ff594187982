"""The rules of Ripple-Effect, as pure functions of immutable values."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from rollbook.errors import refusal
from rollbook.play import house_rules
from rollbook.play.house_rules import RuleValues

Action = Literal["totem", "stabilize", "ripple"]
Mode = Literal["advantage", "normal", "disadvantage"]
Stability = Literal["neutral", "stabilized", "destabilized"]
OutcomeName = Literal["critical", "success", "setback", "failure"]
Change = Literal["", "shift-home", "shift-base", "stabilized", "destabilized"]

MAX_TRAVELERS = 100
SIDES = 6
ACTIONS: tuple[Action, ...] = get_args(Action)
MODES: tuple[Mode, ...] = get_args(Mode)
STABILITY_LABELS = {"neutral": "neutral", "stabilized": "Stabilized", "destabilized": "DeStabilized"}


class Rules(NamedTuple):
    """The house rules, which the ripple-rules schema describes."""

    cost: int
    ripple_per_prime: int
    prime_to_win: int
    dice: int
    shift_lands: Stability
    debt: bool
    failed_ripple_destabilizes: bool
    base_is_foreign: bool
    totem_at_home: bool

    @classmethod
    def house(cls, changes: RuleValues | None = None) -> "Rules":
        values = {**house_rules.defaults("ripple"), **(changes or {})}
        return cls(
            cost=int(values["cost"]),
            ripple_per_prime=int(values["ripple-per-prime"]),
            prime_to_win=int(values["prime-to-win"]),
            dice=int(values["dice"]),
            shift_lands=cast(Stability, values["shift-lands"]),
            debt=bool(values["debt"]),
            failed_ripple_destabilizes=bool(values["failed-ripple-destabilizes"]),
            base_is_foreign=bool(values["base-is-foreign"]),
            totem_at_home=bool(values["totem-at-home"]),
        )


class Outcome(NamedTuple):
    label: str
    faces: tuple[int, int]  # the lowest and the highest
    narrator: Literal["traveler", "others", "gm"]


class AdvantageCase(NamedTuple):
    timeline: Literal["own", "foreign"]
    stability: Stability
    mode: Mode


class Score(NamedTuple):
    ripple: int = 0
    prime: int = 0


class State(NamedTuple):
    """Where a game stands. Travelers are seat numbers. `timeline` is the seat whose timeline is in force, or None for Base."""

    rules: Rules
    scores: tuple[Score, ...]
    turn: int = 0
    timeline: int | None = None
    stability: Stability = "neutral"
    needs_totem: bool = True
    override: Mode | None = None
    winner: int | None = None


class Effect(NamedTuple):
    change: Change = ""
    ripple: int = 0
    prime: int = 0


class Scored(NamedTuple):
    """What came of a change of points. Nobody loses more than they have, so it may be less than was due."""

    score: Score  # afterwards
    ripple: int
    prime: int
    converted: int  # the Prime Points that full clocks made, beside `prime`


class Rolled(NamedTuple):
    seat: int
    action: Action
    mode: Mode
    dice: Sequence[int]
    value: int
    outcome: OutcomeName
    paid: int
    effect: Effect  # as the outcome table has it
    scored: Scored


class TurnBegan(NamedTuple):
    seat: int


class CannotPay(NamedTuple):
    """A Traveler in their own timeline has too few points to act. Their turn ends, or is `skipped` before it begins."""

    seat: int
    skipped: bool


class Won(NamedTuple):
    seat: int


Event = Rolled | TurnBegan | CannotPay | Won

_DATA = json.loads(Path(__file__).with_name("outcomes.json").read_bytes())
OUTCOMES: dict[OutcomeName, Outcome] = {name: Outcome(**outcome) for name, outcome in _DATA["outcomes"].items()}
ADVANTAGE_CASES = [AdvantageCase(**case) for case in _DATA["modes"]]
_EFFECTS = {
    (action, name): Effect(**effect) for action, row in _DATA["actions"].items() for name, effect in row.items()
}
_OUTCOME_OF_FACE = {face: name for name, outcome in OUTCOMES.items() for face in outcome.faces}
_MODE_IN = {(case.timeline, case.stability): case.mode for case in ADVANTAGE_CASES}


def new_game(rules: Rules, travelers: int) -> State:
    if travelers < 2:
        raise refusal("Ripple-Effect needs two or more Travelers.", "Name at least two.")
    if travelers > MAX_TRAVELERS:
        raise refusal(f"That is over the limit of {MAX_TRAVELERS} Travelers.", "Split the group.")
    return State(rules, (Score(),) * travelers)


def effect_of(rules: Rules, action: Action, outcome: OutcomeName) -> Effect:
    effect = _EFFECTS[action, outcome]
    if rules.failed_ripple_destabilizes and (action, outcome) == ("ripple", "failure"):
        return effect._replace(change="destabilized")
    return effect


def mode(state: State) -> Mode:
    """Whether the next roll has advantage, disadvantage or neither."""
    if state.override:
        return state.override
    if state.timeline is None and not state.rules.base_is_foreign:
        return "normal"
    return _MODE_IN.get(("own" if state.timeline == state.turn else "foreign", state.stability), "normal")


def dice_needed(state: State) -> int:
    return 1 if mode(state) == "normal" else state.rules.dice


def legal(state: State) -> tuple[Action, ...]:
    if state.winner is not None:
        return ()
    if state.needs_totem:
        return ("totem",)
    if state.rules.cost and state.scores[state.turn].ripple < state.rules.cost:
        return ()
    return ("ripple",) if state.stability == "stabilized" else ("stabilize",)


def require_playing(state: State) -> None:
    if state.winner is not None:
        raise refusal("This game has been won.", "Start the next one, or undo.")


def require_legal(state: State, action: Action) -> None:
    require_playing(state)
    if action in (allowed := legal(state)):
        return
    if state.needs_totem:
        reason = "reality must first shift to this Traveler's timeline"
    elif action == "totem":
        reason = "reality is already in this Traveler's timeline, and a turn has one Totem action at most"
    elif not allowed:
        reason = f"it costs {state.rules.cost} RP"
    else:
        reason = "the timeline is already Stabilized" if action == "stabilize" else "the timeline is not Stabilized yet"
    hint = f"Now: {allowed[0]}, or end the turn." if allowed else "End the turn."
    raise refusal(f"No {action.capitalize()} action now: {reason}.", hint)


def apply(state: State, action: Action, dice: Sequence[int]) -> tuple[State, list[Event]]:
    require_legal(state, action)
    rules, seat, how = state.rules, state.turn, mode(state)
    value = _value(state, how, dice)
    outcome = _OUTCOME_OF_FACE[value]
    effect = effect_of(rules, action, outcome)
    paid = 0 if action == "totem" else rules.cost
    held = state.scores[seat]
    scored = scoring(rules, Score(held.ripple - paid, held.prime), effect.ripple, effect.prime)
    timeline, stability = state.timeline, state.stability
    if effect.change == "shift-home":
        timeline, stability = seat, rules.shift_lands
    elif effect.change == "shift-base":
        timeline, stability = None, rules.shift_lands
    elif effect.change:
        stability = effect.change
    scores = (*state.scores[:seat], scored.score, *state.scores[seat + 1 :])
    state = State(rules, scores, seat, timeline, stability, needs_totem=False)
    state, events = _settled(state, seat, failed=outcome == "failure")
    return state, [Rolled(seat, action, how, dice, value, outcome, paid, effect, scored), *events]


def _value(state: State, how: Mode, dice: Sequence[int]) -> int:
    if len(dice) != (needed := dice_needed(state)):
        kind = "is a normal one" if how == "normal" else f"has {how}"
        message = f"This roll {kind}, so it takes {'one die' if needed == 1 else 'two dice'}, not {len(dice)}."
        raise refusal(message, f"Give what was rolled, such as {'5' if needed == 1 else '5,2'}.")
    if min(dice) < 1 or max(dice) > SIDES:
        raise refusal("A d6 shows 1 to 6.", "Give the faces as they were rolled.")
    if how == "normal":
        return dice[0]
    if needed == 2:
        return max(dice) if how == "advantage" else min(dice)
    return min(SIDES, dice[0] + 1) if how == "advantage" else max(1, dice[0] - 1)


def scoring(rules: Rules, score: Score, ripple: int, prime: int) -> Scored:
    if not rules.debt:
        ripple, prime = max(ripple, -score.ripple), max(prime, -score.prime)
    converted = max(0, score.ripple + ripple) // rules.ripple_per_prime
    after = Score(score.ripple + ripple - converted * rules.ripple_per_prime, score.prime + prime + converted)
    return Scored(after, ripple, prime, converted)


def _settled(state: State, seat: int, failed: bool = False) -> tuple[State, list[Event]]:
    if state.scores[seat].prime >= state.rules.prime_to_win:
        return state._replace(winner=seat, timeline=seat), [Won(seat)]
    if not failed and legal(state):
        return state, []
    after, events = end_turn(state)
    return after, events if failed else [CannotPay(state.turn, skipped=False), *events]


def end_turn(state: State) -> tuple[State, list[Event]]:
    require_playing(state)
    return _begin_turn(state, (state.turn + 1) % len(state.scores))


def _begin_turn(state: State, seat: int) -> tuple[State, list[Event]]:
    needs_totem = state.timeline != seat or state.rules.totem_at_home
    state = State(state.rules, state.scores, seat, state.timeline, state.stability, needs_totem, state.override)
    # A Traveler who is already home and cannot pay has nothing to do, so the turn passes on.
    if legal(state):
        return state, [TurnBegan(seat)]
    state, events = end_turn(state)
    return state, [CannotPay(seat, skipped=True), *events]


def adjust(state: State, seat: int, ripple: int, prime: int) -> tuple[State, list[Event]]:
    """The GM's change to a Traveler's points."""
    require_playing(state)
    score = scoring(state.rules, state.scores[seat], ripple, prime).score
    return _settled(state._replace(scores=(*state.scores[:seat], score, *state.scores[seat + 1 :])), seat)


def seat_traveler(state: State) -> State:
    require_playing(state)
    new_game(state.rules, len(state.scores) + 1)
    return state._replace(scores=(*state.scores, Score()))


def remove_traveler(state: State, seat: int) -> tuple[State, list[Event]]:
    """The game without one Traveler. If reality was in their timeline, it shifts to Base."""
    require_playing(state)
    new_game(state.rules, len(state.scores) - 1)
    was_acting = state.turn == seat
    if state.timeline == seat:
        state = state._replace(timeline=None, stability=state.rules.shift_lands)
    state = state._replace(scores=(*state.scores[:seat], *state.scores[seat + 1 :]))
    if state.turn > seat:
        state = state._replace(turn=state.turn - 1)
    if state.timeline is not None and state.timeline > seat:
        state = state._replace(timeline=state.timeline - 1)
    return _begin_turn(state, seat % len(state.scores)) if was_acting else (state, [])
