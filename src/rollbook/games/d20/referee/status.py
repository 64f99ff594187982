"""Where a d20 game stands, as `--json` and the page's templates have it."""

from typing import TypedDict

from rollbook.games.d20.adventure.model import Adventure
from rollbook.games.d20.adventure.progress import Progress
from rollbook.games.d20.referee.member import Member
from rollbook.games.d20.referee.saves import CharacterData, FighterData, PurseData, Scene
from rollbook.games.d20.rules import fight
from rollbook.games.d20.rules.fight import STANDING, Fight, Result
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.play.codec import encode


class Ratings(TypedDict):
    """A character's numbers, with the bonuses of their talents and items added."""

    attributes: dict[str, int]
    skills: dict[str, int]


class MemberStatus(CharacterData, PurseData):
    bonus: int
    ratings: Ratings
    dead: bool
    full_ip: int
    labels: dict[str, list[str]]  # what `use` and `drop` call their abilities, items and procured things


class FightStatus(Scene):
    fighters: list[FighterData]
    turn: str
    round: int
    result: Result
    at_risk: list[str]
    actions: list[str]
    targets: dict[str, list[str]]  # by "melee" and "ranged"


class AdventureStatus(TypedDict):
    """Places and fights are known by number. `goal` and `leverage` are those of the fight that is going on, if any."""

    title: str
    shape: str
    at: int
    place: str
    exits: list[int]
    secret_exits: list[int]
    visited: list[int]
    found: list[int]
    tried: list[dict[str, object]]
    fought: list[dict[str, object]]
    given: list[dict[str, str]]
    clock: int
    clock_size: int
    knows_secret: bool
    scene: int | None
    goal: str
    leverage: str
    ending: str | None


class Status(TypedDict):
    game: str
    revision: str
    party: list[MemberStatus]
    fight: FightStatus | None
    adventure: AdventureStatus | None


def adventure_status(adventure: Adventure, progress: Progress) -> AdventureStatus:
    scene, labels = adventure.fights[progress.scene - 1] if progress.scene else None, adventure.loot_labels()
    return {
        "title": adventure.title,
        "shape": adventure.shape,
        "at": progress.at,
        "place": adventure.places[progress.at - 1].name,
        "exits": adventure.neighbours(progress.at),
        "secret_exits": adventure.secret_neighbours(progress.at),
        "visited": list(progress.visited),
        "found": list(progress.found),
        "tried": encode(progress.tried),
        "fought": encode(progress.fought),
        "given": [{"name": labels[given.loot], "who": given.who} for given in progress.given],
        "clock": progress.clock,
        "clock_size": adventure.running_clock.size,
        "knows_secret": progress.knows_secret,
        "scene": progress.scene or None,
        "goal": adventure.goal_of(scene) if scene else "",
        "leverage": adventure.leverage if scene and adventure.is_final(scene) else "",
        "ending": progress.ending or None,
    }


def member_status(rules: Rules, member: Member) -> MemberStatus:
    attributes, skills = member.character.shown_ratings()
    character: CharacterData = encode(member.character, without=["extra_attacks"])
    purse: PurseData = encode(member.purse)
    return {
        **character,
        **purse,
        "bonus": member.bonus,
        "ratings": {"attributes": attributes, "skills": skills},
        "dead": member.dead,
        "full_ip": rules.budget(member.character.level).inventory_points,
        "labels": member.labels()._asdict(),
    }


def fight_status(state: Fight, scene: Scene) -> FightStatus:
    return {
        **scene,
        "fighters": encode(state.fighters),
        "turn": state.fighters[state.turn].name,
        "round": state.round,
        "result": state.result,
        "at_risk": [fighter.name for fighter in fight.at_risk(state)],
        "actions": _actions(state),
        "targets": targets_of(state, state.turn),
    }


def _actions(state: Fight) -> list[str]:
    actor = state.fighters[state.turn]
    if state.result:
        return ["end"]
    if actor.state != STANDING:
        return ["recover"]
    return ["attack", "move", "use", "pass"] if actor.player else ["attack", "move", "pass"]


def targets_of(state: Fight, attacker: int) -> dict[str, list[str]]:
    """Whom a fighter could attack now, whether or not it is their turn."""
    state = state._replace(turn=attacker)
    return {"melee": _targets(state, ranged=False), "ranged": _targets(state, ranged=True)}


def _targets(state: Fight, ranged: bool) -> list[str]:
    can_shoot = state.fighters[state.turn].player or fight.prefers_ranged(state)
    if state.result or (ranged and not can_shoot):
        return []
    return [state.fighters[index].name for index in fight.targets(state, ranged)]
