"""The refereed game, as the players' screens and the table screen have it."""

import threading
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook import games
from rollbook.games.record import Game
from rollbook.play.referee import Referee, Told
from rollbook.play.seats import Seating
from rollbook.play.store import Line
from rollbook.services import players


class Board(NamedTuple):
    """Of the game's story, which holds the GM's prompts and notes, it has only the kinds of line that are public."""

    record: Game
    revision: str
    status: Mapping[str, object]
    what_now: str
    characters: Sequence[str]
    shown: object
    offered: object
    roll: Told
    since_the_roll: Sequence[Line]
    news_mark: str
    shown_mark: str


class Boards:
    """Keeps the latest, since an adventure's map takes a while to ink and every screen wants it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: dict[tuple[str, ...], Board] = {}

    def on_show(self, seating: Seating) -> Board | None:
        with self._lock, players.referee_on_show(seating) as referee:
            if not referee:
                return None
            key = (referee.kind, referee.saved.revision, referee.saved.name)
            if key not in self._latest:
                self._latest = {key: _board_of(referee)}
            return self._latest[key]


def _board_of(referee: Referee) -> Board:
    record, roll, news = games.load(referee.kind), referee.last_roll(), referee.last_news()
    return Board(
        record=record,
        revision=referee.saved.revision,
        status=referee.status(),
        what_now=referee.what_now(),
        characters=referee.characters(),
        shown=record.shown_to_players(referee),
        offered=record.offered_to_players(referee),
        roll=roll,
        since_the_roll=news.lines if news.step > roll.step else (),
        news_mark=news.mark,
        shown_mark=referee.last_shown().mark,
    )
