"""A player makes their own Traveler, on their phone."""

from flask import Blueprint, redirect, render_template
from werkzeug import Response

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.games.ripple.traveler import Timeline, Traveler, completed, roll_traveler
from rollbook.games.ripple.traveler_file import read_traveler, traveler_file
from rollbook.library.filters import CONTENT_WARNINGS
from rollbook.library.library import Library
from rollbook.play.seats import one_line, player_name
from rollbook.rolling.options import RollOptions
from rollbook.rolling.roller import Roller
from rollbook.web_support import forms, made_sheets
from rollbook.web_support.for_players import open_to_players

pages = Blueprint("own_traveler", __name__)
LONGEST_ANSWER = 300


def _so_far() -> Traveler:
    sheet = made_sheets.own("ripple")
    return read_traveler(sheet.path) if sheet else Traveler(made_sheets.own_name())


def _typed(before: Traveler) -> Traveler:
    """What is left as it was keeps what came with it: a totem's quirk, and a timeline's locals and encounters."""
    again = forms.text("again")
    who, totem, premise = (
        "" if field == again else one_line(forms.text(field), "answer", LONGEST_ANSWER)
        for field in ("who", "totem", "timeline")
    )
    traveler = before._replace(name=player_name(forms.text("name")), who=who)
    if totem != before.totem:
        traveler = traveler._replace(totem=totem, quirk="", short="")
    if premise != before.timeline.text:
        traveler = traveler._replace(timeline=Timeline(premise))
    return traveler


def _with_the_rest_rolled(traveler: Traveler) -> Traveler:
    """No game has said yet what its table leaves out, so no row with a content warning is dealt."""
    library = Library()
    roller = Roller(library, seeded(seed_or_new(None)), RollOptions(without_tags=CONTENT_WARNINGS))
    whole = completed(library, roller, traveler, [])
    if not whole.who:
        whole = whole._replace(who=roll_traveler(library, roller, name=whole.name).who)
    return whole


@pages.get("/mine")
@open_to_players("seat")
def view() -> str:
    traveler = _so_far()
    return render_template(
        "ripple-mine.html.j2",
        own={"name": traveler.name, "who": traveler.who, "totem": traveler.totem, "timeline": traveler.timeline.text},
        playing_as=made_sheets.playing_as("ripple"),
        longest=LONGEST_ANSWER,
    )


@pages.post("/mine")
@open_to_players("seat")
def save() -> Response:
    typed = _typed(_so_far())
    traveler = _with_the_rest_rolled(typed)
    made_sheets.save("ripple", traveler.name, traveler_file(traveler), "travelers")
    return redirect("/players" if traveler == typed else "/ripple/mine", 303)
