"""The document that a notebook is printed as."""

from contextlib import suppress

from rollbook.errors import RollbookError
from rollbook.library.library import Library
from rollbook.notebook import shelf
from rollbook.printing.document import Document, Option, PrintJob
from rollbook.printing.handout import Handout


def _notebook_choices(library: Library) -> dict[str, str]:
    choices = {"": "The open one"}
    with suppress(RollbookError):  # it is told when a notebook is printed, and stops no other document
        choices |= {place.name: place.name for place in shelf.places()}
    return choices


FOR_PLAYERS = Option(
    "players",
    "--players",
    "tick",
    False,
    "For players: only what is revealed, and no secrets",
    "Only revealed notes, with no secret field and none of the GM's notes.",
)
MAP_FOR_PLAYERS = Option(
    "players",
    "--players",
    "tick",
    False,
    "For players: no key, and nothing hidden",
    "The map alone, with no key, secret way or hidden place.",
)
NOTEBOOK = Option[str | None](
    "notebook",
    "--notebook",
    "choice",
    None,
    "Notebook",
    "Use this notebook, and not the open one.",
    "NAME",
    choices=_notebook_choices,
)


def _notebook(job: PrintJob) -> Handout:
    from rollbook.printing import gazetteer

    place, request = shelf.find(job.get(NOTEBOOK)), job.request
    return gazetteer.handout(job.library, place, request.subjects, job.get(FOR_PLAYERS), request.paper)


DOCUMENTS = (
    Document(
        "notebook",
        "Your notebook",
        "Some notes and all that they hold, or the whole campaign as a small book.",
        _notebook,
        [FOR_PLAYERS, NOTEBOOK],
        takes_notes=True,
        has_blanks=False,
    ),
)
