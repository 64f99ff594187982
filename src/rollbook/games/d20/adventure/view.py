"""An adventure arranged place by place, as it is read at the table. The paper and the page both show this."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.games.d20.adventure.map import Map, map_of
from rollbook.games.d20.adventure.model import Adventure, Fight, Person, Place
from rollbook.games.d20.prices import price
from rollbook.games.d20.rules.character import Character
from rollbook.games.d20.rules.estimate import estimate
from rollbook.games.d20.rules.house_rules import Rules


class SceneView(NamedTuple):
    number: int
    fight: Fight
    win_percent: int
    players: int
    stand_ins: bool  # whether the odds are theirs, and no real party's


class LootView(NamedTuple):
    label: str
    price: str
    effect: str


class PlaceView(NamedTuple):
    number: int
    place: Place
    exits: list[int]
    difficulty: str  # the name of its task's target, if that has one
    people: list[Person]
    scenes: list[SceneView]
    loot: list[LootView]
    is_lair: bool


class AdventureView(NamedTuple):
    adventure: Adventure
    places: list[PlaceView]
    map: Map


def view_of(adventure: Adventure, rules: Rules, party: Sequence[Character]) -> AdventureView:
    scenes = []
    for number, fight in enumerate(adventure.fights, 1):
        odds = estimate(rules, party, fight.encounter)
        met = fight._replace(encounter=fight.encounter.with_pools(rules, odds.players))
        scenes.append(SceneView(number, met, round(100 * odds.win_chance), odds.players, odds.stand_ins))
    loot = [
        (place, LootView(label, price(item, "item", is_held=False), item.effect))
        for (item, place), label in zip(adventure.loot, adventure.loot_labels(), strict=True)
    ]
    difficulties = {target: name.capitalize() for name, target in rules.targets.items()}
    places = [
        PlaceView(
            number,
            place,
            adventure.neighbours(number),
            difficulties.get(place.target, ""),
            [person for person in adventure.people if person.place == number],
            [scene for scene in scenes if scene.fight.place == number],
            [found for at, found in loot if at == number],
            number == len(adventure.places),
        )
        for number, place in enumerate(adventure.places, 1)
    ]
    return AdventureView(adventure, places, map_of(adventure, with_secrets=True))
