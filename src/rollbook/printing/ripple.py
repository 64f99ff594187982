"""Ripple-Effect on paper."""

from collections.abc import Iterable, Sequence
from math import cos, sin, tau
from typing import Any, NamedTuple

from rollbook.games.ripple import words
from rollbook.games.ripple.rules import Rules
from rollbook.games.ripple.traveler import Traveler
from rollbook.library.library import Library
from rollbook.printing import lists, measure
from rollbook.printing.handout import Part, credit, packs_behind
from rollbook.tables.english import label
from rollbook.tables.roller import Roller

# A little more than a median game uses.
_EVENING = (
    ("encounter", "Encounters", 42, "Read one out at the start of each turn, and ask: what do you do?"),
    ("transition", "Transitions", 12, "To carry everyone from one turn to the next."),
    ("condition", "Conditions", 26, "Hand one out with each failure."),
)


def clock(segments: int) -> list[dict[str, Any]]:
    """The wedges of a clock 100 wide, each with its SVG path and the point at its middle."""

    def point(turns: float, radius: float) -> tuple[float, float]:
        return round(50 + radius * sin(turns * tau), 2), round(50 - radius * cos(turns * tau), 2)

    wedges = []
    for number in range(segments):
        start, middle, end = ("{} {}".format(*point((number + part) / segments, 47)) for part in (0, 0.5, 1))
        x, y = point((number + 0.5) / segments, 32)
        wedges.append({"path": f"M50 50L{start}A47 47 0 0 1 {middle}A47 47 0 0 1 {end}Z", "x": x, "y": y})
    return wedges


class RipplePaper(NamedTuple):
    """Each method gives one part. They share a roller, so that a kit repeats no row."""

    library: Library
    rules: Rules
    roller: Roller

    def _part(self, template: str, data: dict[str, Any], uses: Iterable[str] = (), page: str = "portrait") -> Part:
        shared = {
            "rules": self.rules._asdict(),
            "outcomes": words.outcome_table(self.rules),
            "advantage": words.advantage_table(self.rules),
            "clock": clock(self.rules.ripple_per_prime),
        }
        packs = ["ripple", *packs_behind(self.library, *(f"ripple/{name}" for name in uses))]
        return Part(f"ripple-{template}", shared | data, "ripple", credit(self.library, packs), page)

    def sheets(self, travelers: Sequence[Traveler]) -> Part:
        return self._part("sheet", {"travelers": [each.data() for each in travelers]}, ["traveler"])

    def tents(self, travelers: Sequence[Traveler]) -> Part:
        return self._part("tents", {"tents": [_tent(each) for each in travelers]}, ["traveler"])

    def reference(self) -> Part:
        return self._part("reference", {})

    def screen(self) -> Part:
        sizes = dict.fromkeys(("transition", "encounter", "setback", "condition"), 12)
        sizes |= dict.fromkeys(("nudge-totem", "nudge-stabilize", "nudge-ripple", "name", "local", "hazard"), 6)
        found = {
            name: lists.rollable(self.library, self.roller, f"ripple/{name}", size, "d6" if size == 6 else "d66")
            for name, size in sizes.items()
        }
        return self._part("screen", {"lists": found}, sizes, "landscape")

    def prompts(self, phone: bool = False) -> Part:
        opening = self.roller.roll(self.library.ready("ripple/opening")).fields
        found = [
            {
                "name": name,
                "title": title,
                "about": about,
                "rows": lists.dealt(self.library, self.roller, f"ripple/{name}", count),
            }
            for name, title, count, about in _EVENING
        ]
        data = {"opening": [{"label": label(name), "text": text} for name, text in opening.items()], "lists": found}
        return self._part(
            "prompts",
            data | {"phone": phone},
            ["opening", *(each[0] for each in _EVENING)],
            "phone" if phone else "portrait",
        )


def _tent(traveler: Traveler) -> dict[str, Any]:
    """A tent cannot grow, so its words shrink; past that they are cut short, and the sheet has them whole."""
    name_size = next(
        (size for size in (32, 26, 20, 15) if len(measure.lines("ripple", traveler.name, size, 155)) < 2), 12
    )
    texts = {"totem": (traveler.totem, 58), "timeline": (traveler.timeline.text, 100)}
    for size, most in ((17, 3), (15, 4), (13, 4), (11, 5), (9, 7)):
        fitted = {key: measure.shortened("ripple", text, size, room, most) for key, (text, room) in texts.items()}
        if all(fitted[key] == text for key, (text, _) in texts.items()):
            break
    name = measure.shortened("ripple", traveler.name, name_size, 155, 2)
    return {"name": name, "name_size": name_size, "size": size, **fitted}
