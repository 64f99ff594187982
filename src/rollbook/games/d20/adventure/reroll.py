"""Drawing one part of an adventure again. The rest stays as it is, but for the part's name."""

import re
from collections.abc import Sequence

from rollbook.dice.randomness import RandomSource
from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20.adventure import builder
from rollbook.games.d20.adventure.casting import Casting
from rollbook.games.d20.adventure.model import Adventure
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.tables.english import capital


def parts(adventure: Adventure) -> list[str]:
    """The names of what can be drawn again. The lair and its loot are the villain's own."""
    found = [loot for loot in adventure.loot if loot.place != len(adventure.places)]
    return [
        *(place.name for place in adventure.places[:-1]),
        *(person.name for person in adventure.people),
        *(loot.name for loot in found),
    ]


def rerolled(
    catalog: Catalog, rules: Rules, party: Sequence[Character], random: RandomSource, adventure: Adventure, typed: str
) -> Adventure:
    names = parts(adventure)
    old = next((name for name in names if name.casefold() in (typed.casefold(), f"the {typed.casefold()}")), None)
    if old is None:
        hint = did_you_mean(typed, names, f"Choose from: {', '.join(names)}.")
        raise refusal(f"'{typed}' is not a part that can be rolled again.", hint)
    casting = Casting(catalog, adventure.setting)
    roller = catalog.roller(random, casting.setting)
    places, people, loot = list(adventure.places), list(adventure.people), list(adventure.loot)
    for index, place in enumerate(places):
        if place.name == old:
            part = casting.draw(random, "place", 1, adventure.region, names)[0].rolled(roller)
            new = builder.place_for(rules, party, adventure.level, part)
            places[index] = new._replace(name=old, clue=place.clue, paths=place.paths, hidden_way=place.hidden_way)
            fights = [
                fight._replace(encounter=fight.encounter._replace(terrain=new.feature))
                if fight.place == index + 1
                else fight
                for fight in adventure.fights
            ]
            return _renamed(adventure._replace(places=places, fights=fights), old, new.name)
    for index, person in enumerate(people):
        if person.name == old:
            part = casting.draw(random, "person", 1, adventure.region, names)[0].rolled(roller)
            people[index] = builder.person_for(part, person.place, person.knows)._replace(name=old)
            return _renamed(adventure._replace(people=people), old, part["name"])
    index = [thing.name for thing in loot].index(old)
    loot[index : index + 1] = builder.found_item(catalog, random, casting.setting, loot[index].place, old)
    return adventure._replace(loot=loot)


def _renamed(adventure: Adventure, old: str, new: str) -> Adventure:
    forms = {capital(old): capital(new), old: new}
    pattern = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, forms))})(?!\w)")

    def within(value: object) -> object:
        if isinstance(value, str):
            return pattern.sub(lambda match: forms[match[0]], value)
        if isinstance(value, list):
            return [within(item) for item in value]
        if isinstance(value, tuple) and hasattr(value, "_make"):
            return value._make(map(within, value))
        return value

    return Adventure._make(map(within, adventure))
