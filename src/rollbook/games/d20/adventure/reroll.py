"""Drawing one part of an adventure again. The rest stays as it is, but for the part's name."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from rollbook.dice.randomness import RandomSource
from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20.adventure import builder
from rollbook.games.d20.adventure.casting import Casting
from rollbook.games.d20.adventure.model import Adventure, Place
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.namesakes import told_apart
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.language.english import capital


class Part(NamedTuple):
    """Something that can be drawn again. `position` is among those of its kind, and `place` is where it is."""

    label: str
    kind: Literal["place", "person", "loot"]
    position: int
    place: int


def parts(adventure: Adventure) -> list[Part]:
    """The lair and its loot are the villain's own, and are not among them."""
    lair = len(adventure.places)
    found = [Part(place.name, "place", at, at + 1) for at, place in enumerate(adventure.places[:-1])]
    found += [Part(person.name, "person", at, person.place) for at, person in enumerate(adventure.people)]
    found += [Part(item.name, "loot", at, place) for at, (item, place) in enumerate(adventure.loot) if place != lair]
    labels = told_apart([(part.label, part) for part in found])
    return [part._replace(label=label) for part, label in zip(found, labels, strict=True)]


def _part_called(adventure: Adventure, typed: str) -> Part:
    by_label = {part.label: part for part in parts(adventure)}
    for label, part in by_label.items():
        if label.casefold() in (typed.casefold(), f"the {typed.casefold()}"):
            return part
    hint = did_you_mean(typed, by_label, f"Choose from: {', '.join(by_label)}.")
    raise refusal(f"'{typed}' is not a part that can be rolled again.", hint)


def rerolled(
    catalog: Catalog, rules: Rules, party: Sequence[Character], random: RandomSource, adventure: Adventure, typed: str
) -> Adventure:
    _, kind, index, number = _part_called(adventure, typed)
    casting = Casting(catalog, adventure.setting)
    places, people, loot = list(adventure.places), list(adventure.people), list(adventure.loot)
    if kind == "loot":
        loot[index : index + 1] = builder.found_item(catalog, random, casting.setting, number, loot[index].item.name)
        return adventure._replace(loot=loot)
    names = [*(place.name for place in places), *(person.name for person in people)]
    row = casting.draw(random, kind, 1, adventure.region, names)[0].rolled(catalog.roller(random, casting.setting))
    old = places[index].name if kind == "place" else people[index].name
    has_namesake = names.count(old) > 1  # whose mentions cannot be told from this one's
    name = row["name"] if has_namesake else old
    if kind == "person":
        people[index] = builder.person_for(row, number, people[index].knows)._replace(name=name)
        adventure = adventure._replace(people=people)
    else:
        new = builder.place_for(rules, party, adventure.level, row)
        adventure = _with_place(adventure, number, new._replace(name=name))
    return adventure if has_namesake else _renamed(adventure, old, row["name"])


def _with_place(adventure: Adventure, number: int, new: Place) -> Adventure:
    """The new place has the old one's clue and ways, and gives its feature to a fight that had the old one's."""
    places, fights = list(adventure.places), list(adventure.fights)
    old = places[number - 1]
    places[number - 1] = new._replace(clue=old.clue, paths=old.paths, hidden_way=old.hidden_way)
    for index, fight in enumerate(fights):
        if fight.place == number and fight.encounter.terrain == old.feature:
            fights[index] = fight._replace(encounter=fight.encounter._replace(terrain=new.feature))
    return adventure._replace(places=places, fights=fights)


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
