"""The ways between decks."""

from string import ascii_uppercase

from rollbook.maps import fittings
from rollbook.maps.drawing import Lettering, Mark
from rollbook.maps.floors.plan import Plan
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, joined


def add_ladders(plan: Plan, sheet: Sheet, ink: Ink) -> None:
    """Both ends of one have the same letter. A secret one is a trapdoor with an S, at the same spot on both decks."""
    letters = ascii_uppercase.replace("S", "")
    marks: list[Mark] = []
    ladders = [link for link in plan.links if link.is_ladder]
    for position, link in enumerate(sorted(ladders, key=lambda link: link.is_secret)):
        letter = letters[position % len(letters)] * (position // len(letters) + 1)
        for deck, cell in link.squares():
            frame = sheet.frames[deck].at_wall(cell, 3)
            if link.is_secret:
                marks.append(Mark(frame.rectangle(-0.4, 0.1, 0.4, 0.9), width=4, fill="paper", dashes=(8, 8)))
                ink.lettering.append(Lettering("S", *frame.at(0, 0.5), 46))
            else:
                marks += _steps(frame, is_locked=any(plan.wishes[number - 1].is_locked for number in link.numbers))
                ink.lettering.append(Lettering(letter, *frame.at(0, 0.73), 34, tone="paper"))
    ink.marks.extend(joined(marks))


def _steps(frame: Frame, is_locked: bool) -> list[Mark]:
    treads = "".join(frame.line((-0.36, y), (0.36, y)) for y in (0.19, 0.34))
    return [
        Mark(frame.rectangle(-0.36, 0.04, 0.36, 0.96), width=5, fill="paper", has_sharp_corners=True),
        Mark(frame.rectangle(-0.36, 0.5, 0.36, 0.96), fill="ink"),
        Mark(treads),
        *fittings.doors([fittings.Door("locked", frame.at(-0.5, 0.15), frame.at(0.5, 0.15))] * is_locked),
    ]
