"""What can be done now, for the buttons of the GM's screen and the players'."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from rollbook.errors import RollbookError
from rollbook.games.d20 import growth
from rollbook.games.d20.catalog import Kind
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.referee.status import targets_of
from rollbook.games.d20.rules import budgets
from rollbook.games.d20.rules.fight import STANDING, Fight, draw_in

_LEARNT: tuple[Kind, ...] = ("skill", "ability", "talent")


class PlayersChoices(NamedTuple):
    """`prices` are those of the party's setting's gear. `lists` are the names that a level's points can go to."""

    extra_attackers: Sequence[str]
    extra_targets: Mapping[str, Mapping[str, Sequence[str]]]
    drawable: Sequence[str]
    to_spend: Mapping[str, str]
    prices: Mapping[str, int]
    lists: Mapping[str, Sequence[str]]


def extra_targets(referee: D20Referee) -> dict[str, dict[str, list[str]]]:
    """By standing player: whom they could attack out of turn."""
    state = referee.fight
    if not state:
        return {}
    standing = [index for index, fighter in enumerate(state.fighters) if fighter.player and fighter.state == STANDING]
    return {state.fighters[index].name: targets_of(state, index) for index in standing}


def drawable(state: Fight) -> list[str]:
    """Those of the other side whom the one acting could draw into melee, or advance on."""
    names = []
    for index, fighter in enumerate(state.fighters):
        if fighter.player != state.fighters[state.turn].player:
            with suppress(RollbookError):  # the rules say who may be drawn
                draw_in(state, index)
                names.append(fighter.name)
    return names


def to_spend(referee: D20Referee) -> dict[str, str]:
    """By living character, if they have anything left to spend: what that is."""
    return {
        character.name: growth.to_spend(referee.rules, character)
        for character in referee.living_characters
        if max(budgets.unspent(referee.rules, character)) > 0
    }


def for_the_players(referee: D20Referee) -> PlayersChoices:
    catalog = referee.catalog
    setting, spending = catalog.setting_of_party(referee.living_characters), to_spend(referee)
    return PlayersChoices(
        referee.extra_attackers(),
        extra_targets(referee),
        drawable(referee.fight) if referee.fight else [],
        spending,
        {row.name: row.cost for row in sorted(catalog.fitting("gear", setting), key=lambda row: (row.cost, row.name))},
        {kind: [row.name for row in catalog.fitting(kind, setting)] for kind in _LEARNT if spending},
    )
