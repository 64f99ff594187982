"""The story and scores of a saved game."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.errors import refusal
from rollbook.library.library import Library
from rollbook.printing.document import NOTES, PrintJob
from rollbook.printing.handout import DEFAULT_LOOK, Handout, Part, credit
from rollbook.printing.quoted import packs_quoted
from rollbook.printing.tables import MAX_ROWS

_LINES_A_PAGE = 45


class Scores(NamedTuple):
    """A table with a row for each player. Its last two columns are numbers."""

    heads: Sequence[str]
    rows: Sequence[Sequence[str | int]]


class Recap(NamedTuple):
    heading: str
    game_name: str
    started: str
    scores: Scores
    story: Sequence[tuple[str, str]]  # the kind and text of each line


def handout(job: PrintJob, recap: Recap, library: Library, pack: str) -> Handout:
    """A recap, in the look of the game's own pack. It credits that, and the packs whose rows the story has."""
    hidden = ["packs"] if job.get(NOTES) else ["packs", "note"]
    story = [{"kind": kind, "text": text} for kind, text in recap.story if kind not in hidden]
    if len(story) > MAX_ROWS:
        message = f"This story is over the limit of {MAX_ROWS:,} lines in one PDF."
        raise refusal(message, "The game's log has all of it.")
    day = recap.started.partition(" ")[0]
    data = {"heading": recap.heading, "game": recap.game_name, "started": day, "scores": recap.scores, "story": story}
    own = [
        listing for source in library.sources if source.pack == pack for listing in library.names.listings_in(source)
    ]
    packs = packs_quoted(library, [listing for listing in own if listing.extensions], data, pack)
    part = Part("recap", data, library.look(pack) or DEFAULT_LOOK, credit(library, packs))
    return Handout(f"Recap of {recap.game_name}", [part], pages=1 + len(story) // _LINES_A_PAGE)
