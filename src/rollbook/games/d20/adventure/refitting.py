"""An adventure's fights, made for one party, resized for another."""

from collections.abc import Sequence

from rollbook.games.d20 import encounter_builder
from rollbook.games.d20.adventure.model import Adventure
from rollbook.games.d20.adventure.progress import Progress
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.house_rules import Rules


def _misfits(adventure: Adventure, progress: Progress, party: Sequence[Character]) -> list[int]:
    """The positions of the fights still to come that were made for stand-ins, another number of players or another level."""
    if not party or progress.ending:
        return []
    wanted = (len(party), encounter_builder.level_of(party))
    made_for = [(fight.encounter.players, fight.encounter.level) for fight in adventure.fights]
    unfit = (position for position, other in enumerate(made_for) if other != wanted or adventure.for_stand_ins)
    return [position for position in unfit if position + 1 not in progress.results]


def mismatch(adventure: Adventure, progress: Progress, party: Sequence[Character]) -> str:
    """A sentence for the GM, or nothing if the fights suit the party."""
    misfits = _misfits(adventure, progress, party)
    if not misfits:
        return ""
    encounter, level = adventure.fights[misfits[0]].encounter, encounter_builder.level_of(party)
    if (encounter.players, encounter.level) == (len(party), level):
        return "The fights were made for stand-ins, and may be too hard or too easy for this party."
    return (
        f"The fights were made for a party of {encounter.players} at level {encounter.level}. "
        f"This one is of {len(party)}, at level {level}."
    )


def refitted(adventure: Adventure, progress: Progress, party: Sequence[Character], rules: Rules) -> Adventure:
    fights, misfits = list(adventure.fights), _misfits(adventure, progress, party)
    for position in misfits:
        encounter = encounter_builder.resized(rules, party, fights[position].encounter)
        fights[position] = fights[position]._replace(encounter=encounter)
    return adventure._replace(fights=fights, for_stand_ins=False) if misfits else adventure
