"""The GM's Players screen: letting them in, their seats and sheets, open dice, and what the table screen shows."""

import os
from typing import get_args

from flask import Blueprint, current_app, flash, redirect, render_template
from werkzeug import Response

from rollbook import games
from rollbook.play import seats
from rollbook.play.seats import Door, Spotlight
from rollbook.rolling.recent import new_key
from rollbook.services import players
from rollbook.services.notebook import NotebookService
from rollbook.user_files import deleted
from rollbook.web.players import shared_variables
from rollbook.web_support import file_ids, forms

pages = Blueprint("seating", __name__, url_prefix="/play/players")
_DOORS: tuple[Door, ...] = get_args(Door)


@pages.get("")
def view() -> str:
    rolls_seen, (seating, _, variables) = seats.revision(), shared_variables()
    access = current_app.config["ACCESS"]
    sheets = {
        seat: [(game, sheet) for game in games.load_all() if (sheet := seating.sheet_of(seat, game.name))]
        for seat in seating.seats
    }
    return render_template(
        "players/seating.html.j2",
        seating=seating,
        sheets=sheets,
        seatless=[
            sheet for sheet in seating.sheets if not seating.holder_of(sheet.name) and os.path.isfile(sheet.path)
        ],
        file_id=file_ids.id_of,
        addresses=access.addresses_for_phones(players=True) if access else [],
        has_a_game=any(players.recencies().values()),
        rolls_seen=rolls_seen,
        once=new_key(),
        **variables,
    )


def _back(said: str = "") -> Response:
    if said:
        flash(said)
    return redirect("/play/players", 303)


@pages.post("/door")
def door() -> Response:
    players.set_door(forms.choice("door", _DOORS))
    return _back()


@pages.post("/asking")
def asking() -> Response:
    players.set_asking(forms.ticked("asks"))
    return _back()


@pages.post("/game")
def game() -> Response:
    return _back(players.set_game_away(forms.ticked("away")))


@pages.post("/free")
def free() -> Response:
    return _back(players.free(None if forms.ticked("all") else forms.text("name")))


@pages.post("/delete-sheet")
def delete_sheet() -> Response:
    paths = {file_ids.id_of(sheet.path): sheet.path for sheet in seats.read().sheets if os.path.isfile(sheet.path)}
    deleted.delete_file(paths[forms.choice("file", paths)])
    return _back("It is deleted. You can bring it back under Make.")


@pages.post("/dice")
def dice() -> Response:
    players.roll_in_the_open(forms.text("die") or forms.text("typed"), once=forms.text("once"))
    return _back()


@pages.post("/take-back")
def take_back() -> Response:
    if forms.ticked("all"):
        players.clear_the_rolls()
        return _back()
    return _back(players.take_back_a_roll(forms.number("position", low=0), forms.text("seen")))


@pages.post("/show")
def show() -> Response:
    if forms.ticked("code"):
        players.put_on_the_screen(Spotlight(is_the_code=True))
        return _back("The code is on the table screen.")
    return _back(NotebookService().show_at_the_table(None if forms.ticked("nothing") else forms.text("note")))
