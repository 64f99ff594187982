"""Saved games in SQLite. Each step keeps its state and its story, so history never depends on a pack.

A game's latest step holds the whole state, as a JSON object. An earlier one may instead hold a JSON list: the changes
that lead back to it from the step after. Format 1 had only whole states, and format 2 no adventure in a d20
game, so they need no more than a new number.
"""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count, islice
from typing import Any, NamedTuple
from zlib import crc32

from rollbook import disk
from rollbook.errors import RollbookError, did_you_mean, refusal, worded
from rollbook.play import changes
from rollbook.rolling.roller import Card

FORMAT = 3
SCHEMA = (
    """CREATE TABLE games (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL COLLATE NOCASE,
       seed TEXT NOT NULL, started TEXT NOT NULL, moves INTEGER NOT NULL, opened INTEGER NOT NULL,
       UNIQUE (kind, name))""",
    """CREATE TABLE steps (game INTEGER NOT NULL, number INTEGER NOT NULL, state TEXT NOT NULL, story TEXT NOT NULL,
       checksum INTEGER NOT NULL, PRIMARY KEY (game, number))""",
    """CREATE TABLE dealt (deck TEXT NOT NULL, shuffle INTEGER NOT NULL, row TEXT NOT NULL, game INTEGER NOT NULL,
       step INTEGER NOT NULL, PRIMARY KEY (deck, shuffle, row))""",
    "CREATE INDEX dealt_by_step ON dealt (game, step)",
    f"PRAGMA user_version = {FORMAT}",
)
_GAME = "SELECT id, name, seed, started, moves FROM games WHERE kind = ?"


SavedState = dict[str, Any]  # JSON, which only a game's own codec reads and writes


class Line(NamedTuple):
    """One sentence or two of a game's story."""

    kind: str
    text: str


class GameKey(NamedTuple):
    """What a page knows a game by. Unlike a name, it never passes to another game."""

    text: str


class Deletion(NamedTuple):
    """When a game was deleted, and what it was called then. Its latest step holds this, until it is brought back."""

    when: str
    name: str


class Saved(NamedTuple):
    """A game at its latest step. `moves` counts every change, undos too, so it never has the same value twice."""

    id: int
    name: str
    seed: str
    started: str
    moves: int
    step: int
    state: SavedState
    story: list[Line]

    @property
    def key(self) -> str:
        """No row is ever removed, so an id is used once. The seed tells it from a game of a store that has gone."""
        return f"{self.id}-{crc32(self.seed.encode()):08x}"

    @property
    def revision(self) -> str:
        return f"{self.key}.{self.moves}"

    @property
    def deletion(self) -> Deletion:
        """Earlier releases did not note the time."""
        return Deletion(**self.state.get("deleted", {"when": "", "name": self.name}))


def _path() -> str:
    return disk.home("games.sqlite3")


def _damaged(why: str) -> RollbookError:
    hint = "Nothing was changed. Restore a copy of the file, or move it aside to start afresh."
    return refusal(f"The saved games are damaged ({why}).", hint, _path())


@contextmanager
def opened(kind: str, write: bool = False) -> Iterator["Store"]:
    """One transaction. A writer holds the lock from its first read, so commands at once take turns."""
    try:
        if write:
            os.makedirs(disk.home(), exist_ok=True)
        exists = write or (os.path.exists(_path()) and os.path.getsize(_path()))
        with closing(sqlite3.connect(_path() if exists else ":memory:", timeout=60, isolation_level=None)) as database:
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                message = f"These games were saved in format {version}, which is newer than this Rollbook."
                raise refusal(message, "Upgrade Rollbook to open them.", _path())
            if not version:
                if database.execute("SELECT 1 FROM sqlite_master").fetchone():
                    raise _damaged("they have no format version")
                for statement in SCHEMA:
                    database.execute(statement)
            elif write and version < FORMAT:
                database.execute(f"PRAGMA user_version = {FORMAT}")
            yield Store(database, kind)
            database.execute("COMMIT")
    except (sqlite3.OperationalError, OSError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise refusal(f"Cannot use the saved games: {why}.", "Nothing was changed.", _path()) from error
    except sqlite3.DatabaseError as error:
        raise _damaged(str(error)) from error


class Store:
    """The saved games of one kind."""

    def __init__(self, database: sqlite3.Connection, kind: str) -> None:
        self.database = database
        self._run = database.execute
        self.kind = kind

    def _step(self, row: Sequence[Any]) -> tuple[str, list[Line]]:
        state, story, checksum = row
        if checksum != crc32(f"{state}{story}".encode()):
            raise _damaged("a step does not match its checksum")
        return state, [Line(*line) for line in json.loads(story)]

    def _saved(self, game: Sequence[Any]) -> Saved:
        query = "SELECT number, state, story, checksum FROM steps WHERE game = ? ORDER BY number DESC LIMIT 1"
        if not (row := self._run(query, game[:1]).fetchone()):
            raise _damaged("a game has no steps")
        state, story = self._step(row[1:])
        return Saved(game[0], game[1], game[2], game[3], game[4], row[0], json.loads(state), story)

    def names(self) -> list[str]:
        """The current game first, then the others by when they were last opened."""
        return [game[1] for game in self._run(_GAME + " ORDER BY opened DESC", [self.kind])]

    def revision(self) -> str:
        """The current game's, or nothing if there is no game."""
        return self.load().revision if self._run(_GAME + " LIMIT 1", [self.kind]).fetchone() else ""

    def recency(self) -> int:
        """A number that is highest for the kind of game that was played last."""
        return int(self._run("SELECT coalesce(max(opened), 0) FROM games WHERE kind = ?", [self.kind]).fetchone()[0])

    def with_seed(self, seed: str) -> list[Saved]:
        return list(map(self._saved, self._run(_GAME + " AND seed = ? ORDER BY id", [self.kind, seed]).fetchall()))

    def rename(self, game: Saved, name: str) -> None:
        if name.lower() != game.name.lower() and name.lower() in map(str.lower, self.names()):
            raise refusal(f"There is already a game called '{name}'.", "Choose another name.")
        self._run("UPDATE games SET name = ? WHERE id = ?", [_storable(name), game.id])

    @property
    def deleted(self) -> "Store":
        """The games of this kind that were deleted. They are whole, and only of another kind."""
        return Store(self.database, f"deleted {self.kind}")

    def delete(self, game: Saved) -> str:
        """Gives its name among the deleted games."""
        self._put_step(game, game.step, game.state | {"deleted": Deletion(_now(), game.name)._asdict()}, game.story)
        return self._hand_over(game, self.deleted, game.name)

    def undelete(self, game: Saved) -> str:
        """Gives the name under which it is back."""
        state = {key: value for key, value in game.state.items() if key != "deleted"}
        self._put_step(game, game.step, state, game.story)
        return self._hand_over(game, self, game.deletion.name)

    def _hand_over(self, game: Saved, other: "Store", wanted: str) -> str:
        """Move a game to another store. Gives its name there, which is numbered if the one wanted is taken."""
        taken = {name.lower() for name in other.names()}
        names = (wanted if number == 1 else f"{wanted}-{number}" for number in count(1))
        name = next(name for name in names if name.lower() not in taken)
        self._run("UPDATE games SET kind = ?, name = ? WHERE id = ?", [other.kind, name, game.id])
        return name

    def load(self, name: str | GameKey | None = None) -> Saved:
        """A game by its name or key, or the current one."""
        if isinstance(name, GameKey):
            return self._with_key(name)
        if name is None:
            game = self._run(_GAME + " ORDER BY opened DESC LIMIT 1", [self.kind]).fetchone()
            if not game:
                hint = worded(command=f"Begin one with 'rollbook {self.kind} start'.", page="Start one first.")
                raise refusal("There is no saved game yet.", hint)
        elif not (game := self._run(_GAME + " AND name = ?", [self.kind, _storable(name)]).fetchone()):
            hint = did_you_mean(
                name, self.names(), worded(command=f"'rollbook {self.kind} games' lists them.", page="")
            )
            raise refusal(f"There is no saved game called '{name}'.", hint)
        return self._saved(game)

    def _with_key(self, key: GameKey) -> Saved:
        row = self._run(_GAME + " AND id = ?", [self.kind, _storable(key.text.partition("-")[0])]).fetchone()
        if row and (game := self._saved(row)).key == key.text:
            return game
        hint = "It has been deleted or brought back since this screen was opened. Look under Play."
        raise refusal("That game is no longer there, so nothing was changed.", hint)

    def create(self, name: str | None, seed: str) -> Saved:
        """A new current game, whose first step must be added in the same transaction."""
        taken = {existing.lower() for existing in self.names()}
        if name and name.lower() in taken:
            raise refusal(f"There is already a game called '{name}'.", "Choose another name, or resume that one.")
        if not name:
            numbered = (f"game-{number}" for number in count(len(taken) + 1))
            name = next(candidate for candidate in numbered if candidate not in taken)
        values = [self.kind, _storable(name), _storable(seed), _now()]
        game = self._run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, 0, 0)", values).lastrowid or 0
        saved = Saved(game, values[1], values[2], values[3], 0, -1, {}, [])
        self.make_current(saved)
        return saved

    def make_current(self, game: Saved) -> None:
        self._run("UPDATE games SET opened = (SELECT max(max(opened), 0) + 1 FROM games) WHERE id = ?", [game.id])

    def add(self, game: Saved, state: SavedState, story: Sequence[Line], cards: Sequence[Card]) -> Saved:
        """The next step, with the cards that were dealt in it."""
        if game.step >= 0:
            way_back = changes.changes(json.loads(json.dumps(state)), next(self.states(game)), [])
            self._put_step(game, game.step, list(way_back), game.story)
        self._put_step(game, game.step + 1, state, story)
        for deck, row in cards:
            shuffle = self._shuffle(deck)
            query = "SELECT 1 FROM dealt WHERE (deck, shuffle, row) = (?, ?, ?)"
            if self._run(query, [deck, shuffle, row]).fetchone():  # it came again, so its deck ran out and was shuffled
                shuffle += 1
            self._run("INSERT INTO dealt VALUES (?, ?, ?, ?, ?)", [deck, shuffle, row, game.id, game.step + 1])
        return self._moved(game)

    def _put_step(self, game: Saved, number: int, state: object, story: Sequence[Line]) -> None:
        texts = [json.dumps(state, separators=(",", ":")), json.dumps(story)]
        self._run(
            "REPLACE INTO steps VALUES (?, ?, ?, ?, ?)", [game.id, number, *texts, crc32("".join(texts).encode())]
        )

    def states(self, game: Saved) -> Iterator[SavedState]:
        """The state at each step, from the latest back to the first. Each is good only until the next is asked for."""
        state: SavedState = {}
        query = "SELECT state, story, checksum FROM steps WHERE game = ? AND number = ?"
        for number in range(game.step, -1, -1):
            if not (row := self._run(query, [game.id, number]).fetchone()):
                raise _damaged("a step is missing")
            stored = json.loads(self._step(row)[0])
            state = changes.apply(state, stored) if isinstance(stored, list) else stored
            yield state

    def undo(self, game: Saved, steps: int) -> tuple[Saved, list[Line]]:
        """Take back some steps, and their cards. Gives the game, and the first line of each step undone."""
        if steps > game.step:
            can = f"Only {game.step} can be undone." if game.step else "There is nothing to undo."
            raise refusal(can, "The start of a game cannot be undone.")
        last = game.step - steps
        undone = [story[0] for story in self.stories(game, last + 1) if story]
        state = next(islice(self.states(game), steps, None))
        self._put_step(game, last, state, next(self.stories(game, last)))
        self._run("DELETE FROM steps WHERE game = ? AND number > ?", [game.id, last])
        self._run("DELETE FROM dealt WHERE game = ? AND step > ?", [game.id, last])
        return self._moved(game), undone

    def _moved(self, game: Saved) -> Saved:
        self._run("UPDATE games SET moves = moves + 1 WHERE id = ?", [game.id])
        if self._run(_GAME + " ORDER BY opened DESC LIMIT 1", [self.kind]).fetchone()[0] == game.id:
            self.make_current(game)  # which keeps its kind ahead of the others
        return self.load(game.name)

    def stories(self, game: Saved, first: int = 0) -> Iterator[list[Line]]:
        query = "SELECT state, story, checksum FROM steps WHERE game = ? AND number >= ? ORDER BY number"
        return (self._step(row)[1] for row in self._run(query, [game.id, first]))

    def _shuffle(self, deck: str) -> int:
        return int(self._run("SELECT coalesce(max(shuffle), 0) FROM dealt WHERE deck = ?", [deck]).fetchone()[0])

    def dealt(self, deck: str) -> list[str]:
        """The rows gone from a deck since its last shuffle, in any game."""
        return [
            row
            for (row,) in self._run("SELECT row FROM dealt WHERE (deck, shuffle) = (?, ?)", [deck, self._shuffle(deck)])
        ]


def _now() -> str:
    return datetime.now().isoformat(" ", "minutes")


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()
