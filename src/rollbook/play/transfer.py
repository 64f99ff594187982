"""Saved games out of the store, and another store's into it."""

import json
import sqlite3
from contextlib import closing
from itertools import count

from rollbook.errors import RollbookError, refusal
from rollbook.play import store
from rollbook.play.store import Store

_STEPS = "SELECT number, state, story, checksum FROM steps WHERE game = ? ORDER BY number"


class _NewerError(Exception):
    pass


def snapshot() -> bytes:
    """The whole store as it is now, or nothing if it has no game."""
    with store.opened("") as games:
        return games.database.serialize() if games.database.execute("SELECT 1 FROM games").fetchone() else b""


def merge(data: bytes) -> list[tuple[str, str]]:
    """Add the games of a snapshot, apart from those that are here already. Gives the kind and name of each."""
    with closing(sqlite3.connect(":memory:")) as theirs:
        try:
            theirs.deserialize(data)
            _require_sound(theirs)
            games = theirs.execute("SELECT id, kind, name, seed, started, moves FROM games ORDER BY opened").fetchall()
            for kind, name in (game[1:3] for game in games):
                for _ in Store(theirs, kind).states(Store(theirs, kind).load(name)):  # which checks every step
                    pass
        except _NewerError:
            message = "The games in this backup were saved by a newer Rollbook."
            raise refusal(message, "Upgrade Rollbook to restore them.") from None
        except (sqlite3.Error, ValueError, TypeError, LookupError, RollbookError) as error:
            raise refusal("The saved games in this backup are damaged.", "Nothing was changed.") from error
        with store.opened("", write=True) as ours:
            added = [(game[1], _add(ours.database, theirs, game)) for game in games]
    return [(kind, name) for kind, name in added if name]


def _require_sound(database: sqlite3.Connection) -> None:
    """It must be our tables and nothing else: a view could run for ever."""
    if database.execute("PRAGMA user_version").fetchone()[0] > store.FORMAT:
        raise _NewerError
    statements = {" ".join(sql.split()) for (sql,) in database.execute("SELECT sql FROM sqlite_master") if sql}
    if not statements <= {" ".join(statement.split()) for statement in store.SCHEMA}:
        raise ValueError("not our tables")


def _add(ours: sqlite3.Connection, theirs: sqlite3.Connection, game: tuple[int, str, str, str, str, int]) -> str:
    their_id, kind, name, seed, started, moves = game
    steps = theirs.execute(_STEPS, [their_id]).fetchall()
    stories = [json.loads(step[2]) for step in steps]
    for (other,) in ours.execute(
        "SELECT id FROM games WHERE (kind, seed, started) = (?, ?, ?)", [kind, seed, started]
    ).fetchall():
        if [json.loads(step[2]) for step in ours.execute(_STEPS, [other])][: len(stories)] == stories:
            return ""  # this game is here, and may have gone on since
    taken = {existing.lower() for existing in Store(ours, kind).names()}
    name = next(
        new for new in (name if number == 1 else f"{name}-{number}" for number in count(1)) if new.lower() not in taken
    )
    # It takes the place of the current game only if there was none before this backup.
    opened = theirs.execute(
        "SELECT opened - (SELECT max(opened) FROM games) FROM games WHERE id = ?", [their_id]
    ).fetchone()[0]
    our_id = ours.execute(
        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?)", [kind, name, seed, started, moves, opened]
    ).lastrowid
    ours.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", [(our_id, *step) for step in steps])
    dealt = theirs.execute("SELECT deck, shuffle, row, step FROM dealt WHERE game = ?", [their_id])
    ours.executemany(
        "INSERT OR IGNORE INTO dealt VALUES (?, ?, ?, ?, ?)", [(*card[:3], our_id, card[3]) for card in dealt]
    )
    return name
