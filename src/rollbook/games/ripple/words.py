"""The rules in words, made from the same data that plays them."""

from typing import NamedTuple

from rollbook.dice.faces import write_span
from rollbook.games.ripple import rules
from rollbook.games.ripple.rules import STABILITY_LABELS, Action, Effect, OutcomeName, Rolled, Rules, Scored, State
from rollbook.language.english import capital

_NARRATORS = {"traveler": "You narrate", "others": "The others narrate", "gm": "The GM narrates"}
_CHANGES = {
    "shift-home": "Shift to your timeline",
    "shift-base": "Shift to Base",
    "stabilized": "Stabilized",
    "destabilized": "DeStabilized",
}


class OutcomeCell(NamedTuple):
    change: str
    points: str


class OutcomeRow(NamedTuple):
    name: str
    label: str
    faces: str
    narrator: str
    cells: list[OutcomeCell]  # one for each action


class AdvantageRow(NamedTuple):
    when: str
    mode: str
    roll: str


def points(effect: Effect) -> str:
    changes = [f"{value:+} {unit}" for value, unit in ((effect.prime, "PP"), (effect.ripple, "RP")) if value]
    return ", ".join(changes) or "no points"


def outcome_table(house: Rules) -> list[OutcomeRow]:
    """A row for each outcome, best first."""

    def cell(action: Action, outcome: OutcomeName) -> OutcomeCell:
        effect = rules.effect_of(house, action, outcome)
        change = _CHANGES.get(effect.change, "Not Stabilized" if action == "stabilize" else "")
        return OutcomeCell(change, points(effect).replace("-", "−"))

    return [
        OutcomeRow(
            name=name,
            label=outcome.label,
            faces=write_span(outcome.faces, "–"),
            narrator=_NARRATORS[outcome.narrator],
            cells=[cell(action, name) for action in rules.ACTIONS],
        )
        for name, outcome in rules.OUTCOMES.items()
    ]


def advantage_table(house: Rules) -> list[AdvantageRow]:
    rolls = {"advantage": "add 1 to the die", "disadvantage": "take 1 from the die"}
    if house.dice == 2:
        rolls = {"advantage": "roll two dice, keep the higher", "disadvantage": "roll two dice, keep the lower"}
    places = {
        "own": "Your own timeline",
        "foreign": "Any other timeline" if house.base_is_foreign else "Another Traveler's timeline",
    }
    return [
        AdvantageRow(f"{places[case.timeline]}, {STABILITY_LABELS[case.stability]}", case.mode, rolls[case.mode])
        for case in rules.ADVANTAGE_CASES
    ]


def why_mode(state: State, owner: str) -> str:
    """Why the next roll has advantage, or lacks it. `owner` names the Traveler whose timeline is in force."""
    if state.override:
        return "the GM says so"
    if state.timeline is None:
        place = "Base"
    elif state.timeline == state.turn:
        place = "their own timeline"
    else:
        place = f"{owner}'s timeline"
    return f"{place} is {STABILITY_LABELS[state.stability]}"


def what_now(action: Action, name: str, cost: int) -> str:
    """What the player whose turn it is does next."""
    pays = f"pays {cost} RP, " if cost else ""
    return {
        "totem": f"{name} says how they misuse their totem, and rolls.",
        "stabilize": f"{name} {pays}says how they make their timeline stick, and rolls; or ends the turn.",
        "ripple": f"{name} {pays}makes a small change with big results, and rolls; or ends the turn.",
    }[action]


def mode_phrase(mode: str) -> str:
    return "a normal roll" if mode == "normal" else f"with {mode}"


def roll_line(roll: Rolled, name: str, why: str) -> str:
    dice = " and ".join(map(str, roll.dice))
    if roll.mode != "normal":
        dice += f", so {roll.value}"
    return f"{name}'s {roll.action.capitalize()} action, {mode_phrase(roll.mode)} ({why}): {dice}."


def verdict(outcome: OutcomeName) -> str:
    return f"{rules.OUTCOMES[outcome].label}!"


def outcome_line(roll: Rolled, name: str) -> str:
    outcome = rules.OUTCOMES[roll.outcome]
    narrators = {"traveler": f"{name} narrates", "others": "The other Travelers narrate", "gm": "The GM narrates"}
    return f"{verdict(roll.outcome)} {narrators[outcome.narrator]}."


def ruling(mode: str) -> str:
    return "the next roll is a normal one" if mode == "normal" else f"the next roll has {mode}"


def points_scored(due: Effect, scored: Scored) -> str:
    """The points that really changed hands, and why, if those are not what was due."""
    said = points(Effect("", scored.ripple, scored.prime))
    if (scored.ripple, scored.prime) != (due.ripple, due.prime):
        said = f"{said} (there were no more to lose)" if scored.ripple or scored.prime else "no points to lose"
    if scored.converted:
        said += f", and a full clock makes {scored.converted} PP"
    return said


def points_line(roll: Rolled, name: str) -> str:
    change = {
        "shift-home": f"Reality shifts to {name}'s timeline. ",
        "shift-base": "Reality shifts to Base. ",
        "stabilized": "The timeline is Stabilized. ",
        "destabilized": "The timeline is DeStabilized. ",
        "": "The timeline is not Stabilized. " if roll.action == "stabilize" else "",
    }[roll.effect.change]
    gained, after = points_scored(roll.effect, roll.scored), roll.scored.score
    if roll.paid:
        gained = f"paid {roll.paid} RP, then {gained}"
    return f"{change}{capital(gained)}. {name} has {after.ripple} RP and {after.prime} PP."
