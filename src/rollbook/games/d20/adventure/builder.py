"""Putting an adventure together, for a party."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.games.d20 import encounter_builder
from rollbook.games.d20.adventure.casting import Casting
from rollbook.games.d20.adventure.model import Adventure
from rollbook.games.d20.adventure.plots import from_plot
from rollbook.games.d20.adventure.showdowns import from_scheme
from rollbook.games.d20.adventure.starts import Start, start_from
from rollbook.games.d20.adventure.workshop import Workshop
from rollbook.games.d20.catalog import DEFAULT_SETTING, Catalog
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.house_rules import Rules


class AdventureRequest(NamedTuple):
    """With no `seed`, the adventure is dealt."""

    setting: str = DEFAULT_SETTING
    level: int | None = None
    players: int = 4
    seed: str | None = None
    shape: str = ""
    start_from: str = ""  # the name or id of a note in the open notebook


def build(catalog: Catalog, rules: Rules, party: Sequence[Character], request: AdventureRequest) -> Adventure:
    casting = Casting(catalog, request.setting)
    # Before the deal, so that a misspelt note uses up no story.
    start = start_from(request.start_from, seeded(seed_or_new(request.seed))) if request.start_from else Start()
    seed = casting.deal(request.shape) if request.seed is None else request.seed
    cast, level = casting.cast(seed, request.shape), request.level or encounter_builder.level_of(party)
    workshop = Workshop(casting, rules, party, level, len(party) or request.players, seeded(f"{seed}/adventure"))
    if cast.story.shape == "showdown":
        adventure = from_scheme(workshop, cast, start)
    else:
        adventure = from_plot(workshop, cast.story, start)
    return adventure._replace(for_stand_ins=not party)
