"""A whole game night behind one cover."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.language.english import counted
from rollbook.printing.handout import Handout, Part

_PAGES_WITHOUT_PLAYERS = 12


class Cover(NamedTuple):
    heading: str
    tagline: str
    needs: Sequence[str]


class Section(NamedTuple):
    """A part of a kit, with its line in the contents: its title, and what to do with it."""

    part: Part
    title: str
    use: str


def kit(cover: Cover, sections: Sequence[Section], credit: str, players: int, seed: str) -> Handout:
    contents = [
        {"title": section.title, "use": section.use, "anchor": f"part-{number}"}
        for number, section in enumerate(sections, 1)
    ]
    data = {**cover._asdict(), "players": counted(players, "player"), "contents": contents, "seed": seed}
    parts = [section.part for section in sections]
    front = Part("cover", data, parts[0].look, credit)
    return Handout(f"{cover.heading} kit", [front, *parts], pages=_PAGES_WITHOUT_PLAYERS + 2 * players)
