"""Proposed readings of a block, and the one measure by which they are compared."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rollbook.formats.blocks import Line
from rollbook.formats.layouts import cells, dice, headers
from rollbook.formats.layouts.grid import Surroundings
from rollbook.formats.model import Draft

# A reading earns points for the share of cells that it explains, for the share of its die's faces that it covers, and
# for its clues. Among other things, as in a page of notes, a block needs `CONVINCING` to be taken for a table.
_FOR_CELLS, _FOR_FACES, _FOR_A_NAMED_DIE = 2, 1.5, 0.5
CONVINCING = 2.5
_WORD = re.compile(r"\w+")
_LINES_JUDGED = 2000


class Clue(NamedTuple):
    """Something that speaks for a reading, or with negative points, against it. `words` can follow "Skipped it:"."""

    points: float
    words: str


@dataclass
class Proposal:
    """One way to read a block. `numbers` are the cells that it used as die numbers or weights."""

    layout: str
    drafts: list[Draft]
    numbers: set[str] = field(default_factory=set)
    clues: list[Clue] = field(default_factory=list)
    notes: list[tuple[int, str]] = field(default_factory=list)
    joined_lines: int = 0  # those with no die numbers, which were added to the row above
    weight_column: str = ""
    is_weighted_by_a_guess: bool = False
    is_grouped_by_a_guess: bool = False
    is_only_on_offer: bool = False  # it is never guessed
    score: float = 0

    @property
    def weight_name(self) -> str:
        """What the user types to choose its column of weights."""
        return self.weight_column.removeprefix("column ")

    def clue(self, points: float, words: str) -> None:
        self.clues.append(Clue(points, words))

    @property
    def weakness(self) -> str:
        worst = min(self.clues, default=None)
        return worst.words if worst and worst.points < 0 else "it has no die numbers, and no die is named for it"


def stated_dice(draft: Draft) -> list[str]:
    return dice.dice_in(draft.die_header) or dice.dice_in(draft.title)


def best(proposals: Sequence[Proposal], lines: Sequence[Line], surroundings: Surroundings) -> Proposal:
    """The proposal with the highest score; of equals, the first."""
    judged = lines[:_LINES_JUDGED]
    filled = len([cell for line in judged for cell in line.cells if not cells.is_blank(cell)])
    for proposal in proposals:
        explained = 1 - len(unexplained(proposal, judged)) / max(1, filled)
        faces = sum(_for_faces(draft, surroundings) for draft in proposal.drafts) / len(proposal.drafts)
        proposal.score = _FOR_CELLS * explained + faces + sum(clue.points for clue in proposal.clues)
    return max(proposals, key=lambda proposal: (not proposal.is_only_on_offer, proposal.score))


def _for_faces(draft: Draft, surroundings: Surroundings) -> float:
    if not (spans := draft.spans):
        return 0
    choice = dice.choose(spans, [draft.die] if draft.die else stated_dice(draft), surroundings.mentioned_dice())
    if not choice:
        return -_FOR_FACES
    return _FOR_FACES * choice.coverage + (_FOR_A_NAMED_DIE if choice.is_named and choice.coverage > 0.5 else 0)


def unexplained(proposal: Proposal, lines: Sequence[Line]) -> list[tuple[int, str]]:
    """The cells whose words are in none of a proposal's tables, each with its line."""
    texts = {text for draft in proposal.drafts for text in _texts(draft)} | proposal.numbers
    doubtful = [(line.number, cell) for line in lines for cell in line.cells if cell and cell not in texts]
    words = set(_WORD.findall(" ".join(texts).casefold())) if doubtful else set()
    return [
        (number, cell)
        for number, cell in doubtful
        if not words.issuperset(_WORD.findall(cell.casefold())) and not _only_says_what_it_is(cell)
    ]


def _texts(draft: Draft) -> Iterable[str]:
    yield from (draft.title, draft.label, draft.die_header, draft.description, *draft.columns)
    for row in draft.rows:
        yield from row.cells
        yield from row.tags


def _only_says_what_it_is(cell: str) -> bool:
    return bool(headers.GENERIC.fullmatch(dice.without_dice(cell)) and len(cell) < 20 and not cell[0].isdecimal())
