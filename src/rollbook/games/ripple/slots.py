"""Fitting the tables' open slots to a Traveler and a timeline."""

import re
from collections.abc import Collection

from rollbook.games.ripple.traveler import Timeline, Traveler
from rollbook.language.values import Value

_MOST_WORDS = 3


def _phrase(text: str) -> str:
    """A player's words, fit for the middle of a sentence: "Rubber duck." but not "Excalibur" or "Gran's teapot"."""
    first, _, rest = text.strip().rstrip(".").partition(" ")
    common = first.istitle() and rest.islower() and not re.search("['’]", first)
    return f"{first.lower() if common else first} {rest}".strip()


def short_totem(traveler: Traveler) -> str:
    """The totem in few enough words for the middle of a sentence, or nothing."""
    totem = _phrase(traveler.short or traveler.totem)
    totem = re.sub(r"^(an?|the|my|your|his|her|their|our|some) +", "", totem, flags=re.IGNORECASE)
    return totem if traveler.short or len(totem.split()) <= _MOST_WORDS else ""


class Scenery(Value):
    """A timeline's local or hazard, which notes whether a tag has asked for it."""

    def __init__(self, phrase: str) -> None:
        self.phrase = phrase
        self.was_asked_for = False

    @property
    def text(self) -> str:  # type: ignore[override]  # nothing sets the text of a value that is made
        self.was_asked_for = True
        return self.phrase


def slots(traveler: Traveler, timeline: Timeline, used: Collection[str] = ()) -> dict[str, Value]:
    """The names that a prompt may use. Tables of the same names stand in for what is not known, or is `used` up."""
    scenery = {"local": _phrase(timeline.local), "hazard": _phrase(timeline.hazard)}
    known: dict[str, Value] = {name: Scenery(text) for name, text in scenery.items() if text and text not in used}
    if totem := short_totem(traveler):
        known["your-totem"] = Value(f"your {totem}")
    return known
