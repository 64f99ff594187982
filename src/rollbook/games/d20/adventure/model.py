"""An adventure. Places are numbered from 1: the first is where it begins, and the last is the lair."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.errors import refusal, worded
from rollbook.games.d20.namesakes import find_label, told_apart
from rollbook.games.d20.rules.character import Feature
from rollbook.games.d20.rules.encounter import Encounter


class Villain(NamedTuple):
    name: str = ""
    role: str = ""
    want: str = ""
    manner: str = ""
    plan: Sequence[str] = ()  # a step for each part of the clock


class Person(NamedTuple):
    name: str = ""
    place: int = 1
    role: str = ""
    manner: str = ""
    knows: str = ""
    want: str = ""
    gives: str = ""


class Place(NamedTuple):
    name: str = ""
    look: str = ""
    feature: str = ""
    task: str = ""
    skills: Sequence[str] = ()
    target: int = 0
    success: str = ""
    failure: str = ""
    hiding: str = ""  # where its clue lies
    clue: str = ""
    paths: Sequence[int] = ()  # the places that it leads to
    hidden_way: str = ""  # from here into the lair


class Fight(NamedTuple):
    place: int
    opening: str
    encounter: Encounter


class Loot(NamedTuple):
    item: Feature
    place: int = 1


class Adventure(NamedTuple):
    title: str = "Adventure"
    setting: str = "generic"
    region: str = ""
    level: int = 1
    hook: str = ""
    villain: Villain = Villain()
    secret: str = ""
    leverage: str = ""
    goal: str = ""
    people: Sequence[Person] = ()
    places: Sequence[Place] = ()
    fights: Sequence[Fight] = ()
    loot: Sequence[Loot] = ()
    win: str = ""
    lose: str = ""
    thread: str = ""
    handout_title: str = ""
    handout: str = ""

    def scene(self, number: int | None) -> Encounter:
        """A fight by its number, counting from 1."""
        if number is None or not 1 <= number <= len(self.fights):
            listed = "; ".join(f"{at}, {fight.encounter.title}" for at, fight in enumerate(self.fights, 1))
            message = (
                worded(command="This adventure needs a --scene.", page="Choose one of this adventure's fights.")
                if number is None
                else f"There is no scene {number}."
            )
            raise refusal(message, f"Its fights are: {listed or 'none'}.")
        return self.fights[number - 1].encounter

    def loot_labels(self) -> list[str]:
        return told_apart([(loot.item.name, loot.item) for loot in self.loot])

    def item_called(self, typed: str) -> Feature:
        return self.loot[find_label(typed, self.loot_labels(), "piece of loot")].item

    def neighbours(self, number: int) -> list[int]:
        """The places that a path joins to this one, whichever of the two lists it."""
        leading_here = {at for at, place in enumerate(self.places, 1) if number in place.paths}
        return sorted(leading_here.union(self.places[number - 1].paths))
