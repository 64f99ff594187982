"""An adventure. Places are numbered from 1, and the first is where it begins. In a showdown, the last is the lair."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.errors import refusal, worded
from rollbook.games.d20.adventure.shapes import SHAPES, TRIGGERS_IN_WORDS, ShapeName, Trigger
from rollbook.games.d20.namesakes import find_label, told_apart
from rollbook.games.d20.rules.character import Feature
from rollbook.games.d20.rules.encounter import Encounter
from rollbook.language.english import listed

MAX_PLACES = 12
_SPARE_TICKS = 2  # for failures, beyond those that a party needs to see everything


class Villain(NamedTuple):
    name: str = ""
    role: str = ""
    want: str = ""
    manner: str = ""
    plan: Sequence[str] = ()  # the steps of the clock, in an adventure that gives no `clock`
    is_gone: bool = False  # whether nothing is left of them afterwards, to meet again


class Step(NamedTuple):
    at: int
    text: str


class Clock(NamedTuple):
    """It moves one part for each of the things that it `moves_on`, and for a failure that ticks."""

    name: str = ""
    size: int = 0
    steps: Sequence[Step] = ()
    moves_on: Sequence[Trigger] = ()

    @classmethod
    def of(cls, name: str, size: int, texts: Sequence[str], moves_on: Sequence[Trigger]) -> "Clock":
        """With its steps spread along it, so that the last comes when it is full."""
        size = max(size, len(texts))
        steps = [Step(-(-size * number // len(texts)), text) for number, text in enumerate(texts, 1)]
        return cls(name, size, steps, moves_on)

    @property
    def rule(self) -> str:
        reasons = [*(TRIGGERS_IN_WORDS[trigger] for trigger in self.moves_on), "whenever the text says so"]
        return f"It has {self.size} parts. Tick one {listed(reasons)}."


class Person(NamedTuple):
    name: str = ""
    place: int = 1  # or 0 for the patron, who is met before it begins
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
    hiding: str = ""  # where its clue lies, or how it is come by
    clue: str = ""
    paths: Sequence[int] = ()  # the places that it leads to
    hidden_way: str = ""  # from here into the lair
    secret_paths: Sequence[int] = ()
    notes: str = ""  # for the GM
    failure_ticks: bool = False
    clue_means: str = ""
    hidden: str = ""  # if only secret paths lead here: what they are, and how they are found
    locked: str = ""  # what bars it, and what opens it
    size: str = ""  # these four are for the map
    shape: str = ""
    terrain: str = ""
    icon: str = ""


class Fight(NamedTuple):
    place: int
    opening: str
    encounter: Encounter
    goal: str = ""
    avoid: str = ""  # how to get by without it
    final: bool = False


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
    shape: ShapeName = "showdown"
    map: str = "land"  # a style of `rollbook.maps`
    map_seed: str = ""  # with which that style gave its places' paths
    clock: Clock | None = None
    peace: str = ""  # how it can end without the last fight
    thread_answer: str = ""
    last_time: str = ""  # the loose end of an earlier adventure, and how it leads here
    last_answer: str = ""  # who or what here has the truth of that, and what it is
    for_stand_ins: bool = False  # its fights were tuned before there was a party

    @property
    def running_clock(self) -> Clock:
        """Its own; or else one for the villain's plan, with room to see every place."""
        size = len(self.places) - 1 + _SPARE_TICKS + 1 if self.villain.plan else 0
        return self.clock or Clock.of("The villain's plan", size, self.villain.plan, SHAPES[self.shape].moves_on)

    def is_final(self, fight: Fight) -> bool:
        """Whether it is the one in which knowing the secret tells."""
        is_marked = any(each.final for each in self.fights)
        return fight.final if is_marked else fight.place == len(self.places)

    def goal_of(self, fight: Fight) -> str:
        return fight.goal or (self.goal if self.is_final(fight) and self.shape == "showdown" else "")

    def secret_neighbours(self, number: int) -> list[int]:
        """The places that a secret path, or a hidden way into the lair, joins to this one."""
        lair = len(self.places)
        ways = [(at, far) for at, place in enumerate(self.places, 1) for far in place.secret_paths]
        ways += [(at, lair) for at, place in enumerate(self.places, 1) if place.hidden_way]
        ends = {far if near == number else near for near, far in ways if number in (near, far)}
        return sorted(ends - {number, *self.neighbours(number)})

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
