"""The party's chance to win, found by playing the real rules.

Players attack the weakest enemy in reach and use no abilities. Enemies pick at random among the players in reach,
the Wounded included, and advance as soon as nobody stands in melee.
"""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.dice.randomness import RandomSource, pick, seeded
from rollbook.games.d20.rules import fight
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.dice import SIDES
from rollbook.games.d20.rules.encounter import Encounter, as_fighter
from rollbook.games.d20.rules.fight import WOUNDED, Action, Fight, Fighter, Zone
from rollbook.games.d20.rules.house_rules import Rules

FIGHTS = 1000
_MAX_TURNS = 3000
_TURNS_A_FIGHT = 400  # a huge fight is played fewer times, so that an estimate always takes seconds
# The zone, offense, Defense and Initiative of each, at level 1.
_STAND_INS: tuple[tuple[Zone, int, int, int], ...] = (
    ("melee", 5, 3, 1),
    ("far", 5, 2, 2),
    ("melee", 4, 5, 0),
    ("far", 4, 2, 3),
)
_RECOVER, _MOVE = Action("recover"), Action("move")


def stand_ins(level: int, players: int) -> list[Fighter]:
    """A typical party. Each level adds a point to offense, Defense and Initiative."""
    party = []
    for seat in range(players):
        zone, offense, defense, initiative = _STAND_INS[seat % len(_STAND_INS)]
        offense, defense, initiative = (number + level - 1 for number in (offense, defense, initiative))
        melee, ranged = (offense, 0) if zone == "melee" else (0, offense)
        party.append(Fighter(f"Stand-in {seat + 1}", True, zone, defense, initiative, melee, ranged))
    return party


def _choice(state: Fight, random: RandomSource) -> Action:
    fighters = state.fighters
    actor = fighters[state.turn]
    if actor.state == WOUNDED:
        return _RECOVER
    if actor.player and actor.zone == "far" and actor.melee > actor.ranged:
        return _MOVE
    ranged = fight.prefers_ranged(state)
    reach = fight.targets(state, ranged)
    if not reach:  # only a shielded boss is in melee, and its shields are far
        ranged = True
        reach = fight.targets(state, ranged)
    if actor.player:
        return Action("attack", min(reach, key=lambda index: (fighters[index].pool, fighters[index].defense)), ranged)
    if not ranged and not fight.holds_melee(state, players=True):
        reach = [index for index in reach if fighters[index].zone == "far"] or reach
    return Action("attack", pick(random, reach), ranged)


def win_chance(
    rules: Rules, party: Sequence[Fighter], encounter: Encounter, fights: int = FIGHTS, seed: str = ""
) -> float:
    random, enemies = seeded(seed), encounter.fighters(rules, [player.name for player in party])
    wins = played = turns = 0
    while played < fights and turns < fights * _TURNS_A_FIGHT:
        state, _ = fight.begin(rules, party, enemies, [int(random() * SIDES) + 1 for _ in party])
        for _ in range(_MAX_TURNS):
            action = _choice(state, random)
            state = fight.apply(state, action, () if action is _MOVE else (int(random() * SIDES) + 1,))[0]
            turns += 1
            if state.result:
                break
        played += 1
        if state.result == "won":
            wins += 1
    return wins / played


def party_for(characters: Sequence[Character], level: int, players: int) -> list[Fighter]:
    return [as_fighter(character) for character in characters] or stand_ins(level, players)


class Estimate(NamedTuple):
    win_chance: float
    players: int
    level: int
    stand_ins: bool

    def __str__(self) -> str:
        party = (
            f"A stand-in party of {self.players} at level {self.level}"
            if self.stand_ins
            else f"This party of {self.players}"
        )
        return f"{party} wins about {self.win_chance:.0%} of the time, using no abilities."


def estimate(rules: Rules, characters: Sequence[Character], encounter: Encounter, fights: int = FIGHTS) -> Estimate:
    """The party's chance. With no characters, stand-ins of the encounter's own level and number play."""
    party = party_for(characters, encounter.level, encounter.players)
    return Estimate(win_chance(rules, party, encounter, fights), len(party), encounter.level, not characters)
