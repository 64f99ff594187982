"""The characters that players make on their phones. Each is an ordinary file among the GM's."""

import os

from flask import current_app

from rollbook.errors import refusal
from rollbook.play import seats
from rollbook.play.seats import MadeSheet, Seating
from rollbook.user_files import installed, saving
from rollbook.web_support import file_ids
from rollbook.web_support.for_players import phone

MOST_SHEETS = 100


def own(game: str) -> MadeSheet | None:
    """That of this phone's seat."""
    seating = seats.read()
    return seating.sheet_of(seating.moving_seat(phone()), game)


def own_name() -> str:
    return seats.read().moving_seat(phone()).names[0]


def save(game: str, name: str, text: str, folder: str) -> None:
    """Save this phone's sheet for a game, over its earlier one. Its seat takes the name, and keeps any that it plays.

    A file that the GM or another phone wrote last is put among the deleted files first.
    """

    def with_the_sheet(seating: Seating) -> Seating:
        seat, data = seating.moving_seat(phone()), text.encode(errors="replace")
        earlier = seating.sheet_of(seat, game)
        others = [sheet for sheet in seating.sheets if sheet != earlier and os.path.isfile(sheet.path)]
        if len(others) >= MOST_SHEETS:
            raise refusal(f"Players have made the limit of {MOST_SHEETS} sheets.", "Ask the GM to delete some.")
        if any(sheet.game == game and sheet.name.casefold() == name.casefold() for sheet in others):
            raise refusal(
                f"There is a sheet for {name} already.", "Choose another name, or take that seat to change it."
            )
        kept = [sheet.name for sheet in others]
        for kind, characters in _casts_of_current_games().items():
            character = seat.character_among(characters)
            is_anothers = not seat.holds(name) and name.casefold() in map(str.casefold, characters)
            if is_anothers and (character or kind == game):
                raise refusal(
                    f"There is a {name} in the game already.", "Choose another name, or take that seat first."
                )
            kept.insert(0, character)
        seating = seating.with_seat(seat.phone, [name, *filter(seat.holds, kept)])
        if earlier:
            saving.save_edit(earlier.path, data, earlier.version if earlier.phone == seat.phone else "", anyway=True)
        path = earlier.path if earlier else saving.save_new(name, text, folder)
        sheet = MadeSheet(game, name, installed.name_of(path), seat.phone, saving.version_of(data))
        return seating._replace(sheets=(sheet, *(other for other in others if other.file != sheet.file)))

    seats.change(with_the_sheet)


def _casts_of_current_games() -> dict[str, list[str]]:
    casts = {}
    for referee_type in current_app.config["REFEREES"]:
        if referee_type.current_revision():
            with referee_type.reading() as referee:
                casts[referee.kind] = referee.characters()
    return casts


def playing_as(game: str) -> str:
    """Whom this phone plays in a game's current save, which has a copy of its own."""
    return seats.read().moving_seat(phone()).character_among(_casts_of_current_games().get(game, ()))


def at_the_table(game: str) -> dict[str, str]:
    """By the name of each who has a seat: the id of the file that they made for a game, or nothing."""
    seating, found = seats.read(), {}
    for seat in seating.seats if seating.door != "closed" else ():
        sheet = seating.sheet_of(seat, game)
        found[sheet.name if sheet else seat.names[0]] = file_ids.id_of(sheet.path) if sheet else ""
    return found
