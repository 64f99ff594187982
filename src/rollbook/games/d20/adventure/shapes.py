"""The shapes that an adventure can have: how each is played, and what moves its clock."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

ShapeName = Literal["site", "mystery", "heist", "journey", "defence", "showdown"]
# Going from one place to another; coming to a place for the first time; a fight's end; a rest; any place's task.
Trigger = Literal["leg", "new-place", "fight", "rest", "task"]


class Shape(NamedTuple):
    title: str
    how: str  # to run it, for the GM
    moves_on: Sequence[Trigger]
    players_have_the_map: bool


SHAPES: dict[ShapeName, Shape] = {
    "site": Shape(
        "A site to explore",
        "Show the map only as far as they have gone. Careful exploring costs no time.",
        ("fight", "rest"),
        False,
    ),
    "mystery": Shape(
        "A mystery",
        "Hand over the map, and let them go anywhere. Whoever looks or asks gets the clue: the work is putting them together.",
        ("new-place",),
        True,
    ),
    "heist": Shape(
        "A heist",
        "Hand over the map, and give them ten minutes to plan. It is over only when they are out again.",
        ("fight",),
        True,
    ),
    "journey": Shape(
        "A journey",
        "Hand over the map. They choose the route to the last place, and need not see the rest.",
        ("leg",),
        True,
    ),
    "defence": Shape(
        "A defence",
        "Hand over the map, and say what each place's task offers. There is not time for all. Then the fights come in order.",
        ("task",),
        True,
    ),
    "showdown": Shape(
        "A showdown",
        "Hand over the map. The villain waits at the last place, and what they learn on the way is their edge.",
        ("new-place",),
        True,
    ),
}
TRIGGERS_IN_WORDS: dict[Trigger, str] = {
    "leg": "for each leg that they travel",
    "new-place": "at each new place after the first",
    "fight": "after each fight",
    "rest": "when they rest",
    "task": "for each task that they try",
}
