"""Choosing a turn's prompt from the timeline, the Traveler and the story so far."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollbook.games.ripple.scenes import recalled, row_for
from rollbook.games.ripple.slots import Scenery, short_totem, slots
from rollbook.games.ripple.traveler import Timeline, Traveler, plain_text
from rollbook.language.values import Value
from rollbook.library.library import Library
from rollbook.rolling.roller import Roller

# How likely each source is beside the others, whenever it has something to give.
_WEIGHTS = {"encounter": 8, "timeline": 8, "rival": 4, "condition": 3, "return": 1, "quirk": 1, "scene": 1}
_MET_BEFORE_A_RETURN = 3


class Memory(NamedTuple):
    """What a game's prompts remember."""

    scene: str = ""  # the opening
    used: tuple[str, ...] = ()  # what may come up only once: signs, locals, hazards, quirks, a timeline's encounters
    met: tuple[str, ...] = ()  # people from earlier encounters, the earliest first
    question: str = ""  # that everyone was asked at the opening
    heard: tuple[str, ...] = ()  # those of its timelines' own encounters that other games have told

    def untold(self, timeline: Timeline) -> list[str]:
        """A timeline's own encounters that no game has told yet."""
        return [text for text in timeline.encounters if text not in self.used and text not in self.heard]

    def using(self, *texts: str) -> "Memory":
        return self._replace(used=(*self.used, *(text for text in texts if text and text not in self.used)))

    def after(self, prompt: "Prompt") -> "Memory":
        met = (*self.met, prompt.met) if prompt.met else self.met
        return self.using(*prompt.used)._replace(met=met)


class Prompt(NamedTuple):
    text: str
    used: Sequence[str] = ()
    met: str = ""


class Prompter(NamedTuple):
    """Deals prompts for one Traveler, in one timeline."""

    library: Library
    roller: Roller
    traveler: Traveler
    timeline: Timeline
    memory: Memory

    def fitted(self, table: str, **names: str) -> Prompt:
        """A row of a table, with its slots filled."""
        given = slots(self.traveler, self.timeline, self.memory.used)
        given |= {name.replace("_", "-"): Value(text) for name, text in names.items()}
        row = row_for(self.timeline, self.roller, self.library.ready(f"ripple/{table}", given), given)
        used = [value.phrase for value in given.values() if isinstance(value, Scenery) and value.was_asked_for]
        return Prompt(plain_text(row), used, plain_text(row, "met"))

    def deal(self, roll: Callable[[int], int], rival: str = "") -> Prompt:
        """`roll` throws a die of so many sides. `rival` names someone else who is about to win."""
        subjects = self._subjects(rival)
        has_just_arrived = not set(self.timeline.encounters) & set(self.memory.used)
        if "timeline" in subjects and has_just_arrived:
            source = "timeline"
        else:
            tickets = [source for source in subjects for _ in range(_WEIGHTS[source])]
            source = tickets[roll(len(tickets)) - 1]
        return self._about(source, subjects[source])

    def _subjects(self, rival: str) -> dict[str, str]:
        """By each source that has a prompt to give: what it would be about."""
        memory = self.memory
        is_under_way = len(memory.met) >= _MET_BEFORE_A_RETURN
        candidates = {
            "timeline": memory.untold(self.timeline),
            "rival": [rival],
            "condition": self.traveler.conditions[::-1],
            "quirk": [self.traveler.quirk],
            "return": memory.met[:-1] if is_under_way else (),
            "scene": [memory.scene] if is_under_way else (),
        }
        subjects = {"encounter": ""}
        for source, texts in candidates.items():
            if fresh := [text for text in texts if text and text not in memory.used]:
                subjects[source] = fresh[0]
        return subjects

    def _about(self, source: str, subject: str) -> Prompt:
        if source == "encounter":
            return self.fitted("encounter")
        if source == "timeline":
            return Prompt(subject, [subject])
        if source == "rival":
            return self.fitted("story-rival", rival_name=subject)
        if source == "return":
            prompt = self.fitted("story-return", someone_met=subject)
        else:
            prompt = self.fitted(f"story-{source}")
        return Prompt(f"({self._reminder(source, subject)}) {prompt.text}", [*prompt.used, subject])

    def _reminder(self, source: str, subject: str) -> str:
        """What a prompt looks back to. It is read aloud, so it has the words of the story and not of the rules."""
        if source == "condition":
            return f"Your little problem: {subject}"
        if source == "quirk":
            return f"Your {short_totem(self.traveler) or 'totem'} has an odd habit: {subject}"
        if source == "scene":
            return f"Where this all began: {recalled(self.roller, subject)}"
        return f"Met earlier: {subject}"
