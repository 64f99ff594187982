"""Ripple-Effect on the page."""

from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from rollbook.games import house
from rollbook.games.ripple import words
from rollbook.games.ripple.rules import ACTIONS, STABILITY, Rules
from rollbook.games.ripple.traveler import Timeline, Traveler, read_traveler
from rollbook.library.library import Library
from rollbook.play.ripple import RippleReferee
from rollbook.web import files, forms, games

pages = Blueprint("ripple", __name__, url_prefix="/ripple")


def _adjust(referee: RippleReferee) -> None:
    referee.adjust(forms.text("who"), forms.number("ripple"), forms.number("prime"))


_MOVES: games.Moves[RippleReferee] = {
    "act": lambda referee: referee.act(forms.choice("action", ACTIONS), forms.dice()),
    "end": lambda referee: referee.end(),
    "prompt": lambda referee: referee.prompt(forms.number("count", 1, 1, 6)),
    "pick": lambda referee: referee.pick(forms.number("number")),
    "nudge": lambda referee: referee.nudge(),
    "adjust": _adjust,
    "condition": lambda referee: referee.add_condition(forms.text("who"), forms.text("text")),
    "clear": lambda referee: referee.clear_condition(forms.text("who"), forms.optional("number")),
    "override": lambda referee: referee.override(forms.choice("mode", ("advantage", "normal", "disadvantage"))),
    "seat": lambda referee: referee.seat(Traveler(forms.text("text"))),
    "remove": lambda referee: referee.remove(forms.text("who")),
    "next": lambda referee: referee.next_game([Traveler(name) for name in forms.texts("text")]),
}


@pages.get("/")
def view() -> str:
    if not (game := games.view(RippleReferee)):
        return setup()
    outcomes = words.outcome_table(Rules(**game["rules"]))
    return render_template("ripple.html.j2", game=game, stability=STABILITY, outcomes=outcomes, actions=ACTIONS)


@pages.get("/new")
def setup() -> str:
    saved = {key: files.name_of(each.path) for key, each in files.mine(Library(), "traveler").items()}
    shared = {
        "revision": games.revision("ripple"),
        "games": RippleReferee.listing(),
        "rules": house.described("ripple"),
    }
    return render_template("ripple-setup.html.j2", saved=saved, **shared)


@pages.post("/start")
def start() -> Response:
    typed = zip(*(request.form.getlist(key) for key in ("name", "who", "totem", "timeline")), strict=False)
    seats = [[each.strip() for each in seat] for seat in typed]
    travelers = [
        Traveler(name, who, totem, "", Timeline(line))
        for name, who, totem, line in seats
        if name or who or totem or line
    ]
    library = Library()
    travelers += [read_traveler(files.find(library, each, "traveler").path) for each in forms.texts("file")]
    travelers = travelers or [Traveler()] * forms.number("count", 4, 2, 100)
    rules = Rules.house(house.chosen("ripple", None, forms.house_rules()))
    with RippleReferee.starting(without=forms.texts("without"), revision=forms.text("revision")) as referee:
        referee.start(
            travelers, rules, forms.text("own-base") or forms.text("base") or "everyday", Traveler(forms.text("gm"))
        )
    return redirect("/ripple/", 303)


@pages.get("/log")
def log() -> str:
    return render_template("log.html.j2", **games.log(RippleReferee))


@pages.post("/<name>")
def move(name: str) -> Response:
    return games.move(RippleReferee, _MOVES, name)
