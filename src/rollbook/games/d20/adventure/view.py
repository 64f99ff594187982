"""An adventure arranged place by place, as it is read at the table. The paper and the page both show this."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.games.d20.adventure.model import Adventure, Clock, Fight, Person, Place
from rollbook.games.d20.adventure.shapes import SHAPES, Shape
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
    goal: str
    leverage: str  # what knowing the secret does here
    if_lost: str  # unless that is the adventure's own bad ending
    is_final: bool


class LootView(NamedTuple):
    label: str
    price: str
    effect: str


class PlaceView(NamedTuple):
    number: int
    place: Place
    exits: list[int]
    secret_exits: list[int]
    difficulty: str  # the name of its task's target, if that has one
    people: list[Person]
    scenes: list[SceneView]
    loot: list[LootView]

    @property
    def feature(self) -> str:
        """What there is to use, unless a fight here has it as its trick."""
        is_a_trick = any(scene.fight.encounter.terrain == self.place.feature for scene in self.scenes)
        return "" if is_a_trick else self.place.feature


class ClockPart(NamedTuple):
    number: int
    text: str  # of the steps that come at this part, if any do


class AdventureView(NamedTuple):
    adventure: Adventure
    shape: Shape
    patrons: list[Person]
    clock: Clock
    clock_parts: list[ClockPart]
    places: list[PlaceView]
    scenes: list[SceneView]

    @property
    def stray_leverage(self) -> str:
        """What knowing the secret does, if there is no fight to say it in."""
        return "" if any(scene.is_final for scene in self.scenes) else self.adventure.leverage


def _parts_of(clock: Clock) -> list[ClockPart]:
    return [
        ClockPart(number, " ".join(step.text for step in clock.steps if step.at == number))
        for number in range(1, clock.size + 1)
    ]


def view_of(adventure: Adventure, rules: Rules, party: Sequence[Character]) -> AdventureView:
    scenes = []
    for number, fight in enumerate(adventure.fights, 1):
        odds = estimate(rules, party, fight.encounter)
        met = fight._replace(encounter=fight.encounter.with_pools(rules, odds.players))
        is_final = adventure.is_final(fight)
        scenes.append(
            SceneView(
                number,
                met,
                round(100 * odds.win_chance),
                odds.players,
                odds.stand_ins,
                adventure.goal_of(fight),
                adventure.leverage if is_final else "",
                "" if fight.encounter.on_defeat == adventure.lose else fight.encounter.on_defeat,
                is_final,
            )
        )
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
            adventure.secret_neighbours(number),
            difficulties.get(place.target, ""),
            [person for person in adventure.people if person.place == number],
            [scene for scene in scenes if scene.fight.place == number],
            [found for at, found in loot if at == number],
        )
        for number, place in enumerate(adventure.places, 1)
    ]
    patrons = [person for person in adventure.people if person.place == 0]
    clock = adventure.running_clock
    return AdventureView(
        adventure,
        SHAPES[adventure.shape],
        patrons,
        clock,
        _parts_of(clock),
        places,
        scenes,
    )
