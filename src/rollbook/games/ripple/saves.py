"""A game of Ripple-Effect as it is stored, and as `--json` shows it. Every key is a promise to users.

A stored key is the name of a field. A field that earlier releases did not store has a default.
"""

from typing import NamedTuple, NotRequired, TypedDict, cast

from rollbook.games.ripple.prompts import Memory, Prompt
from rollbook.games.ripple.rules import Action, Mode, Rules, Score, Stability, State
from rollbook.games.ripple.traveler import Timeline, Traveler
from rollbook.play.codec import decode, encode
from rollbook.play.store import SavedState
from rollbook.rolling.roller import Card

_ONLY_IF_SET = ("encounters", "lacks", "short")


class Offer(NamedTuple):
    """A prompt that is on offer, with the rows that it takes if it is picked."""

    prompt: Prompt
    cards: list[Card]


class Game(NamedTuple):
    """All that one step stores."""

    game: State
    travelers: list[Traveler]
    base: Timeline
    gm: Traveler
    offers: list[Offer]
    memory: Memory = Memory()


class TimelineData(TypedDict):
    text: str
    name: str
    sign: str
    local: str
    hazard: str
    encounters: NotRequired[list[str]]
    lacks: NotRequired[list[str]]


class TravelerData(TypedDict):
    name: str
    who: str
    totem: str
    quirk: str
    timeline: TimelineData
    conditions: list[str]
    short: NotRequired[str]


class RulesData(TypedDict):
    cost: int
    ripple_per_prime: int
    prime_to_win: int
    dice: int
    shift_lands: Stability
    debt: bool
    failed_ripple_destabilizes: bool
    base_is_foreign: bool
    totem_at_home: bool


class TravelerStatus(TravelerData):
    ripple: int
    prime: int


class Status(TypedDict):
    game: str
    revision: str
    turn: str
    timeline: str | None  # its owner, or None for Base
    world: TimelineData
    stability: Stability
    mode: Mode
    ruling: Mode | None  # the GM's, on the next roll
    why: str
    dice: int
    actions: list[Action]
    winner: str | None
    gm: str | None
    base: TimelineData
    rules: RulesData
    travelers: list[TravelerStatus]


def encode_timeline(timeline: Timeline) -> TimelineData:
    return cast(TimelineData, encode(timeline, only_if_set=_ONLY_IF_SET))


def encode_traveler(traveler: Traveler) -> TravelerData:
    return cast(TravelerData, encode(traveler, only_if_set=_ONLY_IF_SET))


def encode_rules(rules: Rules) -> RulesData:
    return cast(RulesData, encode(rules))


def encode_game(game: Game) -> SavedState:
    """A score is stored as a pair, and an offer's cards beside the fields of its prompt."""
    state: SavedState = encode(game, only_if_set=_ONLY_IF_SET)
    state["game"]["scores"] = [list(score) for score in game.game.scores]
    state["offers"] = [encode(offer.prompt) | {"cards": offer.cards} for offer in game.offers]
    return state


def decode_game(state: SavedState) -> Game:
    scores = tuple(Score(*pair) for pair in state["game"]["scores"])
    offers = [Offer(decode(Prompt, offer), list(map(tuple, offer["cards"]))) for offer in state["offers"]]
    return decode(Game, state, game=decode(State, state["game"], scores=scores), offers=offers)
