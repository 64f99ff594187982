"""Drawing one part of an adventure again. The rest stays as it is, but for the part's name."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from rollbook.dice.randomness import RandomSource, pick
from rollbook.errors import did_you_mean, refusal
from rollbook.games.d20.adventure.casting import Casting, Columns
from rollbook.games.d20.adventure.model import Adventure
from rollbook.games.d20.adventure.showdowns import DIFFICULTIES, person_for
from rollbook.games.d20.adventure.workshop import Workshop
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
    """A showdown's lair and its loot are the villain's own. Of a plot, only the items that any story may have are drawn."""
    lair = len(adventure.places)
    if adventure.shape == "showdown":
        found = [Part(place.name, "place", at, at + 1) for at, place in enumerate(adventure.places[:-1])]
        found += [Part(person.name, "person", at, person.place) for at, person in enumerate(adventure.people)]
        drawn = [(at, loot) for at, loot in enumerate(adventure.loot) if loot.place != lair]
    else:
        found = []
        drawn = [(at, loot) for at, loot in enumerate(adventure.loot) if loot.item.pack]  # a prize is of no pack
    found += [Part(loot.item.name, "loot", at, loot.place) for at, loot in drawn]
    labels = told_apart([(part.label, part) for part in found])
    return [part._replace(label=label) for part, label in zip(found, labels, strict=True)]


def _part_called(adventure: Adventure, typed: str) -> Part:
    meant = (typed.casefold(), f"the {typed.casefold()}")
    by_label = {part.label: part for part in parts(adventure)}
    for label, part in by_label.items():
        if label.casefold() in meant:
            return part
    choices = f"Choose from: {', '.join(by_label)}." if by_label else "This adventure has no part that can."
    if any(name.casefold() in meant for name in _names(adventure)):
        message = f"'{typed}' is this story's own, and cannot be rolled again."
        raise refusal(
            message, f"Change it in the file, or build another adventure. {choices if by_label else ''}".strip()
        )
    raise refusal(f"'{typed}' is not a part that can be rolled again.", did_you_mean(typed, by_label, choices))


def _names(adventure: Adventure) -> list[str]:
    return [*(place.name for place in adventure.places), *(person.name for person in adventure.people)]


def rerolled(
    catalog: Catalog, rules: Rules, party: Sequence[Character], random: RandomSource, adventure: Adventure, typed: str
) -> Adventure:
    _, kind, index, number = _part_called(adventure, typed)
    workshop = Workshop(Casting(catalog, adventure.setting), rules, party, adventure.level, len(party), random)
    places, people, loot = list(adventure.places), list(adventure.people), list(adventure.loot)
    if kind == "loot":
        loot[index : index + 1] = workshop.found_item(number, [each.item.name for each in loot])
        return adventure._replace(loot=loot)
    names = _names(adventure)
    row = workshop.casting.draw(random, kind, 1, adventure.region, names)[0].rolled(workshop.roller)
    old = places[index].name if kind == "place" else people[index].name
    has_namesake = names.count(old) > 1  # whose mentions cannot be told from this one's
    name = row["name"] if has_namesake else old
    if kind == "person":
        people[index] = person_for(row, number, people[index].knows)._replace(name=name)
        adventure = adventure._replace(people=people)
    else:
        adventure = _with_place(workshop, adventure, number, Columns(row | {"name": name}))
    return adventure if has_namesake else _renamed(adventure, old, row["name"])


def _with_place(workshop: Workshop, adventure: Adventure, number: int, row: Columns) -> Adventure:
    """The new place has the old one's walls, ways and clue, and a task or a feature only if that had one."""
    places, fights = list(adventure.places), list(adventure.fights)
    old = places[number - 1]
    new = old._replace(
        name=row["name"],
        look=row["look"],
        feature=row["feature"] if old.feature else "",
        hiding=row["hiding"] if old.clue else "",
        task="",
        skills=(),
        target=0,
        success="",
        failure="",
        failure_ticks=False,
    )
    places[number - 1] = workshop.with_task(new, row, pick(workshop.random, DIFFICULTIES)) if old.task else new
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
