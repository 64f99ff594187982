"""A d20 game as it is stored, and its parts as `--json` shows them. Every key is a promise to users.

A stored key is the name of a field. What earlier releases stored goes through `migration` first.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from rollbook.games.d20.referee.member import Member
from rollbook.games.d20.rules.character import Expiry
from rollbook.games.d20.rules.extra_attacks import Offer
from rollbook.games.d20.rules.fight import Fight, Health, Zone
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.play.codec import decode, encode
from rollbook.play.store import SavedState


class FeatureData(TypedDict):
    name: str
    effect: str
    cost: int
    gain: int
    rest: int
    expires: Expiry
    ap: int
    ip: int
    single_use: bool
    reaction: bool
    attack: bool
    bonus: Mapping[str, int]
    pack: str


class AttackData(TypedDict):
    name: str
    range: str


class CharacterData(TypedDict):
    name: str
    concept: str
    level: int
    attributes: Mapping[str, int]
    skills: Mapping[str, int]
    style: FeatureData | None
    abilities: list[FeatureData]
    talents: list[FeatureData]
    attacks: list[AttackData]
    carried: Sequence[str]
    items: list[FeatureData]
    notes: str
    setting: str


class PurseData(TypedDict):
    ap: int
    ip: int
    expiring: int
    procured: list[str]


class FighterData(TypedDict):
    name: str
    player: bool
    zone: Zone
    defense: int
    initiative: int
    melee: int
    ranged: int
    strike: int
    pool: int
    shoots: bool
    shield: bool
    shielded: bool
    bonus: int
    state: Health
    full_pool: int


class Scene(TypedDict):
    """The words of the encounter that is being fought."""

    title: str
    terrain: str
    gimmick: str
    on_defeat: str
    traits: dict[str, str]


class Game(NamedTuple):
    """All that one step stores."""

    rules: Rules
    party: list[Member]
    away: list[Member]
    fight: Fight | None
    scene: Scene | None
    extra_attacks: Sequence[Offer]


def encode_game(game: Game) -> SavedState:
    """The rules are stored once, under the names that house rules have."""
    return {"rules": game.rules.by_name, **encode(game, without=["rules"]), "scene": game.scene or {}}


def decode_game(state: SavedState) -> Game:
    rules = Rules.house(state["rules"])
    fight = decode(Fight, state["fight"], rules=rules) if state["fight"] else None
    return decode(Game, state, rules=rules, fight=fight, scene=state["scene"] or None)
