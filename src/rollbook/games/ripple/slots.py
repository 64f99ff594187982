"""Fitting the tables' open slots to a Traveler and a timeline."""

import re

from rollbook.games.ripple.traveler import Timeline
from rollbook.tables.values import Value


def _phrase(text: str) -> str:
    """A player's words, fit for the middle of a sentence: "Rubber duck." but not "Excalibur" or "Gran's teapot"."""
    first, _, rest = text.strip().rstrip(".").partition(" ")
    common = first.istitle() and rest.islower() and not re.search("['’]", first)
    return f"{first.lower() if common else first} {rest}".strip()


def slots(totem: str, timeline: Timeline) -> dict[str, Value]:
    """The names that a prompt may use. What is not known is left out, so that the everyday locals and hazards stand in for it."""
    totem = re.sub(r"^(an?|the|my|your|his|her|their|our|some) +", "", _phrase(totem), flags=re.IGNORECASE)
    known = {
        "your-totem": totem and f"your {totem}",
        "local": _phrase(timeline.local),
        "hazard": _phrase(timeline.hazard),
    }
    return {name: Value(text) for name, text in known.items() if text}
