"""Who has joined the table, and what is on it beside the game: open dice, and what the table screen shows.

It is one small file, apart from the saved games, so that a seat lasts from one game to the next.
"""

import json
import os
import unicodedata
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any, Literal, NamedTuple
from zlib import crc32

from rollbook import disk
from rollbook.errors import RollbookError, clip, printable, refusal
from rollbook.play.codec import decode, encode
from rollbook.play.names import find_name

FORMAT = 1
MAX_SEATS = 24
LONGEST_NAME = 40
THE_GM = "The GM"
_MOST_NAMES = 4  # that one seat holds

# While they are `closed`, players only watch. While `paused`, they may take a seat, and do nothing else.
Door = Literal["closed", "paused", "open"]


def _as_it_looks(name: str) -> str:
    """Two names that differ only by case, spaces or characters that cannot be seen are one."""
    seen = (each for each in unicodedata.normalize("NFKC", name) if unicodedata.category(each) not in ("Cf", "Zs"))
    return "".join(seen).casefold()


class Seat(NamedTuple):
    """`phone` is a hash of the key that its browser holds, so nothing that is stored or shown can open the seat.

    `names` are whom it may play, the latest first: a game has the one that was picked, the next the one that was made.
    """

    phone: str
    names: tuple[str, ...]

    def holds(self, name: str) -> bool:
        return _as_it_looks(name) in map(_as_it_looks, self.names)

    def character_among(self, characters: Sequence[str]) -> str:
        """Whom it plays in a game that has these, or nothing."""
        by_key = {name.casefold(): name for name in characters}
        return next((by_key[name.casefold()] for name in self.names if name.casefold() in by_key), "")

    def name_among(self, characters: Sequence[str]) -> str:
        return self.character_among(characters) or self.names[0]


class MadeSheet(NamedTuple):
    """A character's file that a player made. `file` is from the packs folder, and `version` is as `phone` saved it."""

    game: str
    name: str
    file: str
    phone: str
    version: str

    @property
    def path(self) -> str:
        return disk.home("packs", self.file)


class OpenRoll(NamedTuple):
    """Dice for all to see. It came `after` the game's roll and news of those marks, and `once` is the tap for it."""

    who: str
    typed: str
    outcome: str
    dice: str
    after: tuple[str, str] = ("", "")
    once: str = ""

    @property
    def text(self) -> str:
        return f"{self.who} rolls {self.typed}: {self.outcome}"


class Spotlight(NamedTuple):
    """What is on the table screen: a note, or the code to join by. `after` marks what the game had then last shown."""

    notebook: str = ""
    note_id: str = ""
    is_the_code: bool = False
    after: str = ""


class AskedRoll(NamedTuple):
    """A move of the GM's that waits for a player's die. It holds at one `revision`, and ends in a `WhoRolls`."""

    id: str
    game: str
    revision: str
    move: str
    values: dict[str, Any]
    who: str
    purpose: str
    occasion: str

    @property
    def said(self) -> str:
        return f"{self.who} rolls {self.purpose}."


class Seating(NamedTuple):
    """`put_away_at` is the games' recency when the GM took them off the screens. The next move brings one back."""

    door: Door = "closed"
    seats: tuple[Seat, ...] = ()
    sheets: tuple[MadeSheet, ...] = ()
    rolls: tuple[OpenRoll, ...] = ()  # the latest first
    spotlight: Spotlight = Spotlight()
    asked: tuple[AskedRoll, ...] = ()  # at most one for each character
    asks_for_rolls: bool = True
    put_away_at: int = -1

    def seat_of(self, phone: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.phone == phone), None)

    def holder_of(self, name: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.holds(name)), None)

    def sheet_of(self, seat: Seat, game: str) -> MadeSheet | None:
        made = (sheet for sheet in self.sheets if sheet.game == game and seat.holds(sheet.name))
        return next((sheet for sheet in made if os.path.isfile(sheet.path)), None)

    def asked_at(self, revision: str) -> list[AskedRoll]:
        return [asked for asked in self.asked if asked.revision == revision and self.door == "open"]

    def require_an_open_door(self) -> None:
        if self.door == "closed":
            raise refusal("The GM has not opened the seats, so you can only watch.")

    def moving_seat(self, phone: str) -> Seat:
        """A phone's seat, if it may do anything now."""
        self.require_an_open_door()
        if not (seat := self.seat_of(phone)):
            raise refusal("You have no seat.", "Tap your name first.")
        if self.door != "open":
            raise refusal("The GM has turned players' moves off.")
        return seat

    def with_seat(self, phone: str, names: Sequence[str]) -> "Seating":
        """With a phone's seat taken, or changed, for these names."""
        if self.holder_of(names[0]) not in (None, self.seat_of(phone)):
            raise refusal(
                f"Someone else is {clip(names[0])}.",
                "Choose another name; or if that is you, ask the GM to free the seat.",
            )
        seat = Seat(phone, tuple({name.casefold(): name for name in names}.values())[:_MOST_NAMES])
        if self.seat_of(phone):
            return self._replace(seats=tuple(seat if each.phone == phone else each for each in self.seats))
        if len(self.seats) == MAX_SEATS:
            raise refusal(f"All {MAX_SEATS} seats are taken.", "Ask the GM to free one.")
        return self._replace(seats=(*self.seats, seat))

    def without_seat(self, phone: str) -> "Seating":
        return self._replace(seats=tuple(seat for seat in self.seats if seat.phone != phone))

    def seat_called(self, typed: str) -> Seat:
        holders = {name: seat for seat in self.seats for name in seat.names}
        return list(holders.values())[find_name(typed, list(holders), "seat")]

    def following_a_rename(self, old: str, new: str) -> "Seating":
        """The old name stays with the seat, since the rename may be undone."""
        seat = self.holder_of(old)
        return self.with_seat(seat.phone, [new, *seat.names]) if seat and not self.holder_of(new) else self


def phone_of(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def one_line(typed: str, what: str, longest: int) -> str:
    """A player's words, on one line and with no control characters."""
    words = " ".join(printable(unicodedata.normalize("NFC", " ".join(typed.split()))).split())
    if len(words) > longest:
        raise refusal(f"The {what} is over the limit of {longest} characters.", "Shorten it.")
    return words


def player_name(typed: str) -> str:
    name = one_line(typed, "name", LONGEST_NAME)
    letters = "".join(filter(str.isalnum, name)).casefold()
    if not letters:
        raise refusal("A name needs a letter or a number.", "Type one.")
    if letters in ("gm", "thegm"):
        raise refusal("That name is the GM's.", "Choose another.")
    return name


def _path() -> str:
    return disk.home("seats.json")


def _stored() -> bytes:
    try:
        return disk.read_bytes(_path())
    except RollbookError:
        return b""


def revision() -> str:
    return sha256(_stored()).hexdigest()[:8]


def _checksum(seating: object) -> int:
    return crc32(json.dumps(seating).encode())


def _format_and_seating() -> tuple[int, Seating]:
    try:
        stored = json.loads(_stored())
        is_sound = stored["format"] == FORMAT and stored["checksum"] == _checksum(stored["seating"])
        return int(stored["format"]), decode(Seating, stored["seating"]) if is_sound else Seating()
    except (ValueError, TypeError, KeyError):
        return FORMAT, Seating()


def read() -> Seating:
    """If the file is damaged, or is a later release's, the seats are closed and empty. Sheets and games are not in it."""
    return _format_and_seating()[1]


def change(changed: Callable[[Seating], Seating]) -> Seating:
    """One at a time, whichever command or page asks. Gives the seating as it now is."""
    try:
        os.makedirs(disk.home("cache"), exist_ok=True)
        with disk.locked(disk.home("cache", "seats.lock")):
            stored_format, before = _format_and_seating()
            if stored_format > FORMAT:
                raise refusal("The players' seats were saved by a newer Rollbook.", "Upgrade Rollbook.", _path())
            after = changed(before)
            if after != before:
                stored = {"format": FORMAT, "checksum": _checksum(encode(after)), "seating": encode(after)}
                disk.replace(_path(), json.dumps(stored).encode())
            return after
    except OSError as error:
        raise refusal(f"Cannot store the players' seats: {error.strerror}.", "Nothing was changed.", _path()) from error
