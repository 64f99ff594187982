"""How long a game runs and how fair the seats are, found by playing the real rules."""

from collections import Counter
from collections.abc import Callable
from math import ceil
from statistics import median
from typing import TypedDict

from rollbook.dice.randomness import RandomSource
from rollbook.errors import refusal
from rollbook.games.ripple import rules
from rollbook.games.ripple.rules import Rules, State

MAX_GAMES = 1_000_000
MAX_ROLLS = 20_000
_MAX_UNFINISHED = 50
_MOST_BINS = 12


class Spread(TypedDict):
    median: float
    p90: int


Bin = TypedDict("Bin", {"from": int, "to": int, "games": int})


class Simulation(TypedDict):
    games: int
    turns: Spread
    rolls: Spread
    seat_wins: list[float]
    unfinished: int
    histogram: list[Bin]


def play(state: State, random: RandomSource, spend: bool) -> tuple[int | None, int, int]:
    """The winner (None if the game outran MAX_ROLLS), the turns and the rolls."""
    turns, rolls = 1, 0
    while state.winner is None and rolls < MAX_ROLLS:
        if state.needs_totem or spend:
            dice = [int(random() * rules.SIDES) + 1 for _ in range(rules.dice_needed(state))]
            state, events = rules.apply(state, rules.legal(state)[0], dice)
            rolls += 1
        else:
            state, events = rules.end_turn(state)
        if isinstance(events[-1], rules.TurnBegan):
            turns += 1
    return state.winner, turns, rolls


def simulate(
    house: Rules,
    travelers: int,
    games: int,
    random: RandomSource,
    spend: bool = True,
    done: Callable[[int], None] = lambda games_played: None,
) -> Simulation:
    if games > MAX_GAMES:
        raise refusal(f"That is over the limit of {MAX_GAMES:,} games.", "Simulate fewer.")
    start = rules.new_game(house, travelers)
    wins: Counter[int | None] = Counter()
    turns, rolls = [], []
    for number in range(games):
        winner, turn_count, roll_count = play(start, random, spend)
        wins[winner] += 1
        turns.append(turn_count)
        rolls.append(roll_count)
        if wins[None] > _MAX_UNFINISHED:
            message = f"Under these rules, {wins[None]} of the first {number + 1:,} games passed the limit of {MAX_ROLLS:,} rolls."
            raise refusal(message, "Make winning easier.")
        if number % 100 == 99:
            done(number + 1)
    return {
        "games": games,
        "turns": _spread(turns),
        "rolls": _spread(rolls),
        "seat_wins": [wins[seat] / games for seat in range(travelers)],
        "unfinished": wins[None],
        "histogram": _histogram(turns),
    }


def _percentile(values: list[int], share: float) -> int:
    return sorted(values)[ceil(share * len(values)) - 1]


def _spread(values: list[int]) -> Spread:
    return {"median": median(values), "p90": _percentile(values, 0.9)}


def _histogram(turns: list[int]) -> list[Bin]:
    """Up to a dozen bins of a round width, and one for the long tail."""
    top = _percentile(turns, 0.98)
    width = next(step * 10**power for power in range(6) for step in (1, 2, 5) if step * 10**power * _MOST_BINS >= top)
    last = (top - 1) // width + 1
    counts = Counter(min(last, (count - 1) // width) for count in turns)
    return [
        {"from": index * width + 1, "to": max(turns) if index == last else (index + 1) * width, "games": counts[index]}
        for index in range(max(counts) + 1)
    ]
