"""A vessel's doors, and the ladders between her decks."""

from collections.abc import Callable
from string import ascii_uppercase
from typing import NamedTuple

from rollbook.maps import fittings
from rollbook.maps.drawing import Box, Lettering, Mark
from rollbook.maps.floors.plan import Link, Plan
from rollbook.maps.floors.rooms import step
from rollbook.maps.floors.sheet import Frame, Ink, Sheet, around, joined

WALL = 10  # pixels


class Interior(NamedTuple):
    """`plan` is what this copy shows of the `whole`."""

    plan: Plan
    whole: Plan
    sheet: Sheet
    ink: Ink

    def kept_clear(self) -> list[Box]:
        """The floor at each door and ladder, in pixels. Secret ones count on both copies, so that the furnishings agree."""
        frames = self.sheet.frames
        walls, boxes = [frames[0].at_wall(*self.whole.entrance)], []
        for link in self.whole.links:
            if link.is_ladder:
                boxes += [frames[deck].box(around((x + 0.5, y + 0.5), 0.64)) for deck, (x, y) in link.squares()]
            else:
                walls += self._walls(link)
        return boxes + [wall.box(Box(-0.48, 0, 0.48, 0.7)) for wall in walls]

    def _walls(self, link: Link) -> list[Frame]:
        """At its two ends."""
        frame, beyond = self.sheet.frames[link.one.deck], step(link.cell, link.side, link.gap + 1)
        return [frame.at_wall(link.cell, link.side), frame.at_wall(beyond, (link.side + 2) % 4)]

    def _is_locked(self, link: Link) -> bool:
        return any(self.plan.wishes[number - 1].is_locked for number in link.numbers)

    def add_doors(self, plain: Callable[[Frame], list[Mark]]) -> None:
        """`plain` draws an ordinary one, in a frame from `Frame.at_wall`."""
        gaps, leaves, special = "", [], []
        for link in (link for link in self.plan.links if not link.is_ladder):
            walls = self._walls(link)
            is_passage = link.one.number == link.other.number
            half, depth = 0.43 if is_passage else 0.36, 0.11 if link.one.is_plain and link.other.is_plain else 0.2
            if link.is_secret:
                outer = int(self.plan.wishes[link.one.number - 1].is_hidden)
                special.append(_door("secret", walls[outer]))
                gaps += walls[1 - outer].rectangle(-half, -0.1, half, depth) if link.gap else ""
                continue
            gaps += "".join(wall.rectangle(-half, -0.1, half, depth) for wall in walls)
            wall = walls[link.other.number > link.one.number]
            if self._is_locked(link) and not is_passage:
                special.append(_door("locked", wall))
            elif not is_passage:
                leaves += plain(wall)
        self.ink.marks.extend([Mark(gaps, "none", fill="paper"), *joined(leaves), *fittings.doors(special, WALL)])

    def add_ladders(self) -> None:
        """Both ends of one have the same letter. A secret one is a trapdoor with an S, at the same spot on both decks."""
        letters = ascii_uppercase.replace("S", "")
        marks: list[Mark] = []
        ladders = [link for link in self.plan.links if link.is_ladder]
        for position, link in enumerate(sorted(ladders, key=lambda link: link.is_secret)):
            letter = letters[position % len(letters)] * (position // len(letters) + 1)
            for deck, cell in link.squares():
                frame = self.sheet.frames[deck].at_wall(cell, 3)
                if link.is_secret:
                    marks.append(Mark(frame.rectangle(-0.4, 0.1, 0.4, 0.9), width=4, fill="paper", dashes=(8, 8)))
                    self.ink.lettering.append(Lettering("S", *frame.at(0, 0.5), 46))
                else:
                    marks += _steps(frame, is_locked=self._is_locked(link))
                    self.ink.lettering.append(Lettering(letter, *frame.at(0, 0.73), 34, tone="paper"))
        self.ink.marks.extend(joined(marks))


def _steps(frame: Frame, is_locked: bool) -> list[Mark]:
    treads = "".join(frame.line((-0.36, y), (0.36, y)) for y in (0.19, 0.34))
    return [
        Mark(frame.rectangle(-0.36, 0.04, 0.36, 0.96), width=5, fill="paper", has_sharp_corners=True),
        Mark(frame.rectangle(-0.36, 0.5, 0.36, 0.96), fill="ink"),
        Mark(treads),
        Mark(frame.line((-0.5, 0.26), (0.5, 0.26)) if is_locked else "", width=10, has_sharp_corners=True),
    ]


def _door(kind: fittings.DoorKind, wall: Frame) -> fittings.Door:
    return fittings.Door(kind, wall.at(-0.46, 0), wall.at(0.46, 0))
