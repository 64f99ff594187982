"""What open screens ask for, to notice changes that were made elsewhere.

A server holds the question until there is a change, so a move shows at once, and a tunnel carries few requests.
"""

import hmac
import threading
import time
from contextlib import suppress

from flask import Blueprint, current_app, g, request

from rollbook import games
from rollbook.errors import RollbookError
from rollbook.notebook import folder, shelf
from rollbook.notebook.views import stamp
from rollbook.play import seats
from rollbook.services import players
from rollbook.web import contents
from rollbook.web.shared_reading import SharedReading
from rollbook.web_support import forms, game_pages
from rollbook.web_support.for_players import open_to_players

pages = Blueprint("revisions", __name__)
MOST_WAITING = 32  # each holds one of the server's threads. Any more are answered at once, and ask again
_LONGEST_WAIT, _LOOK_EVERY = 2.0, 0.05  # in seconds
_REST_BETWEEN_SCANS = 20  # times as long as it takes to look at every note's file


class Watcher:
    def __init__(self) -> None:
        self._note_files = SharedReading(_stamp_of_note_files)
        self._revisions = SharedReading(self._read)
        self._places_to_wait = threading.Semaphore(MOST_WAITING)

    def now(self) -> dict[str, str]:
        """Each game's revision; those of the `table`, which is all that players see, of which `saves` are current, and
        of the seats' `roster`; and the table's `news`.
        """
        return self._revisions.get()

    def after(self, table: str) -> dict[str, str]:
        """Once the table is no longer at that revision, or a while has passed, or the browser has gone."""
        found = self.now()
        if self._places_to_wait.acquire(blocking=False):
            try:
                has_gone, until = request.environ["waitress.client_disconnected"], time.monotonic() + _LONGEST_WAIT
                while found["table"] == table and time.monotonic() < until and not has_gone():
                    time.sleep(_LOOK_EVERY)
                    found = self._revisions.get(seconds_old=_LOOK_EVERY * 2)
            finally:
                self._places_to_wait.release()
        return found

    def _read(self) -> dict[str, str]:
        found, recencies = {}, players.recencies()
        for game in games.load_all():
            referee = game.referee()
            found[game.name] = referee.current_revision() if referee and recencies[game.name] else ""
        seating_revision, seating = seats.revision(), seats.read()
        notes = self._note_files.get(seconds_old=self._note_files.seconds_taken * _REST_BETWEEN_SCANS)
        with suppress(RollbookError):
            notes += contents.revision(shelf.opened())
        table = sealed(repr((found, recencies, seating_revision, notes)))
        saves = sealed(repr([revision.partition(".")[0] for revision in found.values()]))
        return found | {
            "table": table,
            "saves": saves,
            "roster": game_pages.roster_revision(seating),
            "news": table_news(),
        }


def sealed(revision: str) -> str:
    """What players get for a revision. The real one has a checksum of the game's seed, and so could foretell its dice."""
    access = current_app.config["ACCESS"]
    return hmac.new(access.keys.form_token.encode() if access else b"", revision.encode(), "sha256").hexdigest()[:16]


def _stamp_of_note_files() -> str:
    """It changes when a note is edited in another program. A notebook that cannot be read shows players nothing."""
    try:
        files = folder.note_files(shelf.opened())
    except RollbookError:
        return ""
    return stamp(repr(sorted((path, status.st_mtime_ns, status.st_size) for path, status in files.items())))


def watcher() -> Watcher:
    found: Watcher = current_app.config["WATCHER"]
    return found


@pages.app_template_global()
def revisions_now() -> dict[str, str]:
    return watcher().now()


@pages.app_template_global()
def table_news() -> str:
    """A line for the top of the GM's screens, while players can join."""
    seating = seats.read()
    if seating.door == "closed":
        return ""
    seated = f"{len(seating.seats)} seated" + (", moves off" if seating.door == "paused" else "")
    return f"{seated} · {seating.rolls[0].text}" if seating.rolls else seated


@pages.get("/revision")
@open_to_players()
def view() -> dict[str, str]:
    can_wait = "waitress.client_disconnected" in request.environ  # a published site has one thread
    found = watcher().after(forms.text("after")) if can_wait and forms.text("after") else watcher().now()
    if g.get("role") == "players":
        return {"table": found["table"], "saves": found["saves"]} | {
            name: found[name] and sealed(found[name]) for name in games.REGISTRY
        }
    return found
