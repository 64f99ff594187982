"""The parts that Ripple-Effect's documents are made of."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rollbook.dice.randomness import seeded
from rollbook.games.ripple import clock, saves, words
from rollbook.games.ripple.evening import Opening
from rollbook.games.ripple.prompts import Memory, Prompter
from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.rules import Rules, Score
from rollbook.games.ripple.scenes import first_problem
from rollbook.games.ripple.traveler import Timeline, Traveler
from rollbook.library.library import Library
from rollbook.play.referee import Referee
from rollbook.printing import lists, measure
from rollbook.printing.handout import PageLayout, Part, credit, is_half
from rollbook.printing.quoted import packs_quoted
from rollbook.rolling.roller import Roller

LOOK = "ripple"


class PromptList(NamedTuple):
    name: str
    title: str
    size: int
    about: str
    rows: Sequence[str] = ()


# A little more than a median game uses.
_EVENING = (
    PromptList("encounter", "Encounters", 42, "Read one out at the start of each turn, and ask: what do you do?"),
    PromptList("transition", "Transitions", 12, "To carry everyone from one turn to the next."),
    PromptList("condition", "Conditions", 26, "Hand one out with each failure."),
)
_SHARED_ENCOUNTERS = 28  # between the Travelers, who also have their timelines' own
_LONG_SCREEN_LISTS = {"transition": 12, "encounter": 9, "setback": 12, "condition": 12}  # with the rows that fit
_LONG_SCREEN_LISTS_ON_A_HALF = {"transition": 12, "encounter": 6, "setback": 9, "condition": 9}
_SHORT_SCREEN_LISTS = ("nudge-totem", "nudge-stabilize", "nudge-ripple", "name", "local", "hazard")


class _TentRoom(NamedTuple):
    """A tent's widths, in mm, and the sizes to try, in points: of the name, and of the texts with their most lines."""

    name_mm: int
    totem_mm: int
    timeline_mm: int
    name_sizes: Sequence[int]
    text_sizes: Sequence[tuple[float, int]]


_FULL_TENT = _TentRoom(155, 58, 100, (32, 26, 20, 15, 12), ((17, 3), (15, 4), (13, 4), (11, 5), (9, 7)))
_HALF_TENT = _TentRoom(97, 37, 63, (22, 18, 15, 12, 9), ((12, 3), (11, 4), (10, 4), (9, 5), (8.5, 6)))


class Tent(NamedTuple):
    name: str
    name_size: int
    size: float
    totem: str
    timeline: str


class RipplePaper(NamedTuple):
    """Makes parts, a method for each. They share a roller, so that a kit repeats no row."""

    library: Library
    rules: Rules
    roller: Roller
    paper: str = "letter"

    def _part(
        self, template: str, data: Mapping[str, object], tables: Iterable[str] = (), page: PageLayout = "portrait"
    ) -> Part:
        shared = {
            "rules": saves.encode_rules(self.rules),
            "outcomes": words.outcome_table(self.rules),
            "advantage": words.advantage_table(self.rules),
            "clock": clock.wedges(self.rules.ripple_per_prime),
        }
        packs = packs_quoted(self.library, [self.library.find(f"ripple/{name}") for name in tables], data, "ripple")
        return Part(f"ripple-{template}", {**shared, **data}, LOOK, credit(self.library, packs), page)

    def sheets(self, travelers: Sequence[Traveler], scores: Sequence[Score] = ()) -> Part:
        """The first so many Travelers are in a game, and have these `scores`."""
        sheets = [
            {**saves.encode_traveler(traveler), "score": score} for traveler, score in zip_longest(travelers, scores)
        ]
        return self._part("sheet", {"travelers": sheets}, ["traveler", "condition"])

    def tents(self, travelers: Sequence[Traveler]) -> Part:
        whole = [(traveler.name, traveler.totem, traveler.timeline.text) for traveler in travelers]  # for the credit
        tents = [_tent(traveler, _HALF_TENT if is_half(self.paper) else _FULL_TENT) for traveler in travelers]
        return self._part("tents", {"tents": tents, "whole": whole}, ["traveler"])

    def reference(self) -> Part:
        return self._part("reference", {})

    def screen(self) -> Part:
        sizes = _LONG_SCREEN_LISTS_ON_A_HALF if is_half(self.paper) else _LONG_SCREEN_LISTS
        found = {
            name: lists.rollable(self.library, self.roller, f"ripple/{name}", size, "d66")
            for name, size in sizes.items()
        }
        for name in _SHORT_SCREEN_LISTS:
            found[name] = lists.rollable(self.library, self.roller, f"ripple/{name}", 6, "d6")
        return self._part("screen", {"lists": found}, found, "portrait" if is_half(self.paper) else "landscape")

    def _own_prompts(self, seat: int, traveler: Traveler, count: int, memory: Memory) -> PromptList:
        timeline = traveler.timeline
        prompter = Prompter(self.library, self.roller, traveler, Timeline(), Memory())
        rows = [prompter.fitted("encounter").text for _ in range(count)]
        rows += [f"For anyone, in this timeline: {text}" for text in memory.untold(timeline)]
        about = f"Read one out as their turn starts, if it suits the world. Their timeline: {timeline.text}"
        return PromptList(f"encounter-{seat}", f"Encounters for {traveler.name}", len(rows), about, rows)

    def prompts(
        self, opening: Opening, memory: Memory, travelers: Sequence[Traveler] = (), phone: bool = False
    ) -> Part:
        """With Travelers, each has encounters of their own."""
        named = [traveler for traveler in travelers if traveler.name]
        dealt = [
            self._own_prompts(seat, traveler, max(1, _SHARED_ENCOUNTERS // len(named)), memory)
            for seat, traveler in enumerate(named, 1)
        ]
        dealt += [
            prompts._replace(rows=lists.dealt(self.library, self.roller, f"ripple/{prompts.name}", prompts.size))
            for prompts in _EVENING
            if prompts.name != "encounter" or not named
        ]
        lines = {
            "Base Timeline": opening.base,
            "Scene": opening.scene,
            "Ask everyone": opening.question,
            "To the first Traveler": first_problem(self.roller, opening.scene),
        }
        data = {
            "opening": [{"label": label, "text": text} for label, text in lines.items() if text],
            "lists": dealt,
            "phone": phone,
        }
        tables = ["opening", "traveler", *(prompts.name for prompts in _EVENING)]
        return self._part("prompts", data, tables, "phone" if phone else "portrait")


def how_to_play(referee: Referee | None) -> Part:
    library = Library()
    rules = referee.game.rules if isinstance(referee, RippleReferee) else Rules.house({})
    return RipplePaper(library, rules, Roller(library, seeded(""))).reference()


def _tent(traveler: Traveler, room: _TentRoom) -> Tent:
    """A tent, whose words shrink to fit. Past that they are cut short, and the sheet has them whole."""
    for name_size in room.name_sizes:
        if len(measure.lines(LOOK, traveler.name, name_size, room.name_mm)) < 2:
            break
    for size, most_lines in room.text_sizes:
        totem = measure.shortened(LOOK, traveler.totem, size, room.totem_mm, most_lines)
        timeline = measure.shortened(LOOK, traveler.timeline.text, size, room.timeline_mm, most_lines)
        if (totem, timeline) == (traveler.totem, traveler.timeline.text):
            break
    return Tent(measure.shortened(LOOK, traveler.name, name_size, room.name_mm, 2), name_size, size, totem, timeline)
