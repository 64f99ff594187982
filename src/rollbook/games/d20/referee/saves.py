"""A d20 game as it is stored. Every key here is a promise to users."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from rollbook.games.d20.referee.member import Member
from rollbook.games.d20.rules.character import Attack, Character, Expiry, Feature
from rollbook.games.d20.rules.fight import Fight, Fighter, Health, Result, Zone
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.games.d20.rules.purse import Purse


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
    attack: NotRequired[bool]  # not in the earliest saves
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


class PurseData(TypedDict):
    ap: int
    ip: int
    expiring: int
    procured: list[str]


class MemberData(TypedDict):
    character: CharacterData
    purse: PurseData
    bonus: int
    dead: bool
    file_items: NotRequired[Sequence[str] | None]  # not in format 1
    files: NotRequired[list[CharacterData]]  # not before prizes had numbers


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
    full_pool: NotRequired[int]  # not in format 1


class FightData(TypedDict):
    fighters: list[FighterData]
    turn: int
    round: int
    result: Result


class Scene(TypedDict):
    """The words of the encounter that is being fought."""

    title: str
    terrain: str
    gimmick: str
    on_defeat: str
    traits: dict[str, str]


def encode_feature(feature: Feature) -> FeatureData:
    return {
        "name": feature.name,
        "effect": feature.effect,
        "cost": feature.cost,
        "gain": feature.gain,
        "rest": feature.rest,
        "expires": feature.expires,
        "ap": feature.ap,
        "ip": feature.ip,
        "single_use": feature.single_use,
        "reaction": feature.reaction,
        "attack": feature.attack,
        "bonus": feature.bonus,
        "pack": feature.pack,
    }


def decode_feature(data: FeatureData) -> Feature:
    return Feature(
        name=data["name"],
        effect=data["effect"],
        cost=data["cost"],
        gain=data["gain"],
        rest=data["rest"],
        expires=data["expires"],
        ap=data["ap"],
        ip=data["ip"],
        single_use=data["single_use"],
        reaction=data["reaction"],
        attack=data.get("attack", False),
        bonus=data["bonus"],
        pack=data["pack"],
    )


def encode_character(character: Character) -> CharacterData:
    return {
        "name": character.name,
        "concept": character.concept,
        "level": character.level,
        "attributes": character.attributes,
        "skills": character.skills,
        "style": encode_feature(character.style) if character.style else None,
        "abilities": [encode_feature(ability) for ability in character.abilities],
        "talents": [encode_feature(talent) for talent in character.talents],
        "attacks": [{"name": attack.name, "range": attack.range} for attack in character.attacks],
        "carried": character.carried,
        "items": [encode_feature(item) for item in character.items],
        "notes": character.notes,
    }


def decode_character(data: CharacterData) -> Character:
    return Character(
        name=data["name"],
        concept=data["concept"],
        level=data["level"],
        attributes=data["attributes"],
        skills=data["skills"],
        style=decode_feature(data["style"]) if data["style"] else None,
        abilities=[decode_feature(ability) for ability in data["abilities"]],
        talents=[decode_feature(talent) for talent in data["talents"]],
        attacks=[Attack(attack["name"], attack["range"]) for attack in data["attacks"]],
        carried=data["carried"],
        items=[decode_feature(item) for item in data["items"]],
        notes=data["notes"],
    )


def encode_purse(purse: Purse) -> PurseData:
    return {
        "ap": purse.ap,
        "ip": purse.ip,
        "expiring": purse.expiring,
        "procured": list(purse.procured),
    }


def decode_purse(data: PurseData) -> Purse:
    return Purse(
        ap=data["ap"],
        ip=data["ip"],
        expiring=data["expiring"],
        procured=tuple(data["procured"]),
    )


def encode_member(member: Member) -> MemberData:
    return {
        "character": encode_character(member.character),
        "purse": encode_purse(member.purse),
        "bonus": member.bonus,
        "dead": member.dead,
        "file_items": member.file_items,
        "files": [encode_character(file) for file in member.files],
    }


def decode_member(data: MemberData) -> Member:
    return Member(
        character=decode_character(data["character"]),
        purse=decode_purse(data["purse"]),
        bonus=data["bonus"],
        dead=data["dead"],
        files=[decode_character(file) for file in data.get("files", ())],
        file_items=data.get("file_items"),
    )


def encode_fighter(fighter: Fighter) -> FighterData:
    return {
        "name": fighter.name,
        "player": fighter.player,
        "zone": fighter.zone,
        "defense": fighter.defense,
        "initiative": fighter.initiative,
        "melee": fighter.melee,
        "ranged": fighter.ranged,
        "strike": fighter.strike,
        "pool": fighter.pool,
        "shoots": fighter.shoots,
        "shield": fighter.shield,
        "shielded": fighter.shielded,
        "bonus": fighter.bonus,
        "state": fighter.state,
        "full_pool": fighter.full_pool,
    }


def decode_fighter(data: FighterData) -> Fighter:
    return Fighter(
        name=data["name"],
        player=data["player"],
        zone=data["zone"],
        defense=data["defense"],
        initiative=data["initiative"],
        melee=data["melee"],
        ranged=data["ranged"],
        strike=data["strike"],
        pool=data["pool"],
        shoots=data["shoots"],
        shield=data["shield"],
        shielded=data["shielded"],
        bonus=data["bonus"],
        state=data["state"],
        full_pool=data.get("full_pool", max(1, data["pool"])),
    )


def encode_fight(fight: Fight) -> FightData:
    fighters = [encode_fighter(fighter) for fighter in fight.fighters]
    return {"fighters": fighters, "turn": fight.turn, "round": fight.round, "result": fight.result}


def decode_fight(data: FightData, rules: Rules) -> Fight:
    fighters = tuple(decode_fighter(fighter) for fighter in data["fighters"])
    return Fight(rules, fighters, data["turn"], data["round"], data["result"])
