"""Which fighter a typed name means."""

import re
from typing import Literal

from rollbook.errors import refusal, worded
from rollbook.games.d20.rules.fight import FALLEN, Fight
from rollbook.play.names import find_name

Side = Literal["players", "enemies"]


def fighter_called(fight: Fight, typed: str, side: Side | None = None) -> int:
    """The fighter of that whole name; or of a name that several enemies share, the first that has not fallen."""
    fighters = fight.fighters
    among = [
        index for index, fighter in enumerate(fighters) if side in (None, "players" if fighter.player else "enemies")
    ]
    names = [fighters[index].name for index in among]
    wanted = typed.strip().casefold()
    if wanted[-1:].isdigit() or wanted in map(str.casefold, names):
        return among[find_name(typed, names, "fighter")]
    groups: dict[tuple[str, bool], list[int]] = {}
    for index in among:
        fighter = fighters[index]
        name = fighter.name if fighter.player else _without_number(fighter.name)
        groups.setdefault((name, fighter.player), []).append(index)
    namesakes = list(groups.values())[find_name(typed, [name for name, _ in groups], "fighter")]
    return min(namesakes, key=lambda index: fighters[index].state == FALLEN)


def target_called(fight: Fight, typed: str, side: Side | None = None) -> int:
    """Whom the one acting means. A name that both sides have means the other side, unless a player may mean an ally."""
    actor, wanted = fight.fighters[fight.turn], typed.strip().casefold()
    players = [
        fighter.name for fighter in fight.fighters if fighter.player and fighter.name.casefold().startswith(wanted)
    ]
    enemies = [
        fighter.name
        for fighter in fight.fighters
        if not fighter.player and _without_number(fighter.name).casefold().startswith(wanted)
    ]
    if side or not enemies or not players:
        return fighter_called(fight, typed, side)
    if not actor.player:
        return fighter_called(fight, typed, "players")
    if players == [actor.name]:
        return fighter_called(fight, typed, "enemies")
    if wanted in map(str.casefold, enemies) or not any(_without_number(name) in players for name in enemies):
        return fighter_called(fight, typed)
    hint = f"Say '{enemies[0]}' for the enemy{worded(command=', or add --player', page='')}."
    raise refusal(f"'{typed}' is both a player and an enemy.", hint)


def _without_number(name: str) -> str:
    return re.sub(r" \d+$", "", name)
