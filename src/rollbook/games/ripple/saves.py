"""A game of Ripple-Effect as it is stored, and as `--json` shows it. Every key here is a promise to users."""

from typing import NamedTuple, NotRequired, TypedDict

from rollbook.games.ripple.prompts import Memory, Prompt
from rollbook.games.ripple.rules import Action, Mode, Rules, Score, Stability, State
from rollbook.games.ripple.traveler import Timeline, Traveler
from rollbook.rolling.roller import Card


class Offer(NamedTuple):
    """A prompt that is on offer, with the rows that it takes if it is picked."""

    prompt: Prompt
    cards: list[Card]


class MemoryData(TypedDict):
    scene: str
    used: list[str]
    met: list[str]
    question: NotRequired[str]
    heard: NotRequired[list[str]]


class TimelineData(TypedDict):
    text: str
    name: str
    sign: str
    local: str
    hazard: str
    encounters: NotRequired[list[str]]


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


class StateData(TypedDict):
    rules: RulesData
    scores: list[tuple[int, int]]
    turn: int
    timeline: int | None
    stability: Stability
    needs_totem: bool
    override: Mode | None
    winner: int | None


class OfferData(TypedDict):
    text: str
    cards: list[Card]
    used: NotRequired[list[str]]
    met: NotRequired[str]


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
    data: TimelineData = {
        "text": timeline.text,
        "name": timeline.name,
        "sign": timeline.sign,
        "local": timeline.local,
        "hazard": timeline.hazard,
    }
    if timeline.encounters:
        data["encounters"] = list(timeline.encounters)
    return data


def decode_timeline(data: TimelineData) -> Timeline:
    encounters = tuple(data.get("encounters", ()))
    return Timeline(data["text"], data["name"], data["sign"], data["local"], data["hazard"], encounters)


def encode_traveler(traveler: Traveler) -> TravelerData:
    data: TravelerData = {
        "name": traveler.name,
        "who": traveler.who,
        "totem": traveler.totem,
        "quirk": traveler.quirk,
        "timeline": encode_timeline(traveler.timeline),
        "conditions": list(traveler.conditions),
    }
    if traveler.short:
        data["short"] = traveler.short
    return data


def decode_traveler(data: TravelerData) -> Traveler:
    timeline = decode_timeline(data["timeline"])
    return Traveler(
        data["name"],
        data["who"],
        data["totem"],
        data["quirk"],
        timeline,
        tuple(data["conditions"]),
        data.get("short", ""),
    )


def encode_rules(rules: Rules) -> RulesData:
    return {
        "cost": rules.cost,
        "ripple_per_prime": rules.ripple_per_prime,
        "prime_to_win": rules.prime_to_win,
        "dice": rules.dice,
        "shift_lands": rules.shift_lands,
        "debt": rules.debt,
        "failed_ripple_destabilizes": rules.failed_ripple_destabilizes,
        "base_is_foreign": rules.base_is_foreign,
        "totem_at_home": rules.totem_at_home,
    }


def decode_rules(data: RulesData) -> Rules:
    return Rules(
        cost=data["cost"],
        ripple_per_prime=data["ripple_per_prime"],
        prime_to_win=data["prime_to_win"],
        dice=data["dice"],
        shift_lands=data["shift_lands"],
        debt=data["debt"],
        failed_ripple_destabilizes=data["failed_ripple_destabilizes"],
        base_is_foreign=data["base_is_foreign"],
        totem_at_home=data["totem_at_home"],
    )


def encode_state(state: State) -> StateData:
    return {
        "rules": encode_rules(state.rules),
        "scores": [(score.ripple, score.prime) for score in state.scores],
        "turn": state.turn,
        "timeline": state.timeline,
        "stability": state.stability,
        "needs_totem": state.needs_totem,
        "override": state.override,
        "winner": state.winner,
    }


def decode_state(data: StateData) -> State:
    return State(
        rules=decode_rules(data["rules"]),
        scores=tuple(Score(ripple, prime) for ripple, prime in data["scores"]),
        turn=data["turn"],
        timeline=data["timeline"],
        stability=data["stability"],
        needs_totem=data["needs_totem"],
        override=data["override"],
        winner=data["winner"],
    )


def encode_offer(offer: Offer) -> OfferData:
    prompt = offer.prompt
    return {"text": prompt.text, "cards": offer.cards, "used": list(prompt.used), "met": prompt.met}


def decode_offer(data: OfferData) -> Offer:
    prompt = Prompt(data["text"], data.get("used", ()), data.get("met", ""))
    return Offer(prompt, [(table, text) for table, text in data["cards"]])


def encode_memory(memory: Memory) -> MemoryData:
    return {
        "scene": memory.scene,
        "used": list(memory.used),
        "met": list(memory.met),
        "question": memory.question,
        "heard": list(memory.heard),
    }


def decode_memory(data: MemoryData) -> Memory:
    return Memory(
        data["scene"], tuple(data["used"]), tuple(data["met"]), data.get("question", ""), tuple(data.get("heard", ()))
    )
