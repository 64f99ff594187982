"""The d20 game on the page: the party, tasks, encounters and fights."""

from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request
from werkzeug import Response

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.games import house
from rollbook.games.d20 import builder, estimate
from rollbook.games.d20.character import Character
from rollbook.games.d20.character_file import characters_in_play
from rollbook.games.d20.encounter import encounter_file, read_encounter
from rollbook.games.d20.rolled import roll_party
from rollbook.games.d20.rules import ATTRIBUTES, DIFFICULTIES, Rules, house_rules
from rollbook.games.d20.stock import Stock
from rollbook.library.library import Library
from rollbook.play.d20 import Namesake
from rollbook.play.d20_fights import D20Referee
from rollbook.web import files, forms, games

pages = Blueprint("d20", __name__, url_prefix="/d20")


def _saved(library: Library, kind: str) -> dict[str, str]:
    return {key: files.name_of(each.path).rpartition("/")[2] for key, each in files.mine(library, kind).items()}


def _path(file_id: str, kind: str) -> str:
    return files.find(Library(), file_id, kind).path


def _task() -> tuple[list[str], str]:
    return forms.texts("skill"), forms.text("number") or forms.text("target")


def _fight(referee: D20Referee) -> None:
    file = forms.text("file")
    referee.begin(
        read_encounter(_path(file, "encounter"), referee.stock, referee.rules) if file else None, forms.dice()
    )


def _attack(referee: D20Referee) -> None:
    target = forms.text("ranged") or forms.text("melee")
    is_player = any(member.character.name == target for member in referee.party)
    skill = forms.text("skill") or None
    referee.attack(
        target, bool(forms.text("ranged")), forms.dice(), skill, forms.number("bonus"), "players" if is_player else None
    )


def _seat(referee: D20Referee) -> None:
    (character,) = characters_in_play([_path(forms.text("file"), "character")], referee.stock, referee.rules)
    meanings: dict[str, Namesake] = {"update": "update", "replace": "replace"}
    referee.seat(character, meanings.get(forms.text("namesake")))


def _end(referee: D20Referee) -> None:
    typed = zip(request.form.getlist("fallen"), request.form.getlist("life"), strict=False)
    rolls = {name: forms.whole(face.strip(), 1, 20) for name, face in typed if face.strip()}
    referee.end(rolls, bool(forms.text("yield")))


_MOVES: games.Moves[D20Referee] = {
    "task": lambda referee: referee.task(forms.text("who") or None, *_task(), forms.dice()),
    "use": lambda referee: referee.use(forms.text("who"), forms.text("name"), bool(forms.text("free"))),
    "gain": lambda referee: referee.gain(forms.text("who"), forms.optional("points")),
    "expire": lambda referee: referee.expire(forms.text("who")),
    "rest": lambda referee: referee.rest(),
    "resupply": lambda referee: referee.resupply(),
    "reward": lambda referee: referee.reward(forms.text("who"), forms.number("points", 1)),
    "procure": lambda referee: referee.procure(forms.text("who"), forms.text("name"), forms.optional("cost", 0)),
    "give": lambda referee: referee.give(forms.text("who"), forms.text("name"), None, forms.text("effect")),
    "drop": lambda referee: referee.drop(forms.text("who"), forms.text("name")),
    "seat": _seat,
    "remove": lambda referee: referee.remove(forms.text("who")),
    "fight": _fight,
    "attack": _attack,
    "recover": lambda referee: referee.recover(forms.dice()),
    "move": lambda referee: referee.move(),
    "pass": lambda referee: referee.skip(),
    "wound": lambda referee: referee.wound(forms.text("who")),
    "fell": lambda referee: referee.fell(forms.text("who")),
    "restore": lambda referee: referee.revive(forms.text("who")),
    "shift": lambda referee: referee.shift(forms.text("who")),
    "bonus": lambda referee: referee.bonus(forms.text("who"), forms.number("points", 1)),
    "end": _end,
}


@pages.get("/")
def view() -> str:
    if not (game := games.view(D20Referee)):
        return setup()
    stock = Stock(Library())
    skills = list(
        dict.fromkeys(
            [*sorted(name for each in game["party"] for name in each["ratings"]["skills"]), *ATTRIBUTES.values()]
        )
    )
    lists = {kind: [each.name for each in stock.of(kind).values()] for kind in ("gear", "item")}
    saved = {kind: _saved(stock.library, kind) for kind in ("character", "encounter")}
    return render_template("d20.html.j2", game=game, skills=skills, difficulties=DIFFICULTIES, lists=lists, saved=saved)


@pages.post("/chances")
def chances() -> str:
    with D20Referee.reading() as referee:
        return render_template("_chances.html.j2", attempts=referee.placed(*_task()))


@pages.get("/new")
def setup() -> str:
    library = Library()
    shared = {"revision": games.revision("d20"), "games": D20Referee.listing(), "rules": house.described("d20")}
    return render_template(
        "d20-setup.html.j2", saved=_saved(library, "character"), settings=Stock(library).settings(), **shared
    )


@pages.post("/start")
def start() -> Response:
    stock, rules = Stock(Library()), house_rules(house.chosen("d20", None, forms.house_rules()))
    party = characters_in_play([_path(each, "character") for each in forms.texts("file")], stock, rules)
    with D20Referee.starting(revision=forms.text("revision")) as referee:
        level, count = forms.number("level", 1, 1, 5), forms.number("count", 0, 0, 12)
        referee.start([*party, *roll_party(stock, rules, referee.chance, forms.text("setting"), level, count)], rules)
    return redirect("/d20/", 303)


def table() -> tuple[list[Character], Rules]:
    """The living party and the house rules of the current game, if there is one."""
    if not games.revision("d20"):
        return [], house_rules()
    with D20Referee.reading() as referee:
        return [each.character for each in referee.party if not each.dead], referee.rules


@pages.route("/encounter", methods=["GET", "POST"])
def encounter() -> Any:
    stock, (party, rules) = Stock(Library()), table()
    if request.method == "POST":
        wish = builder.Wish(
            forms.text("setting"),
            forms.optional("level", 1, 5),
            forms.number("players", 4, 1, 12),
            forms.text("difficulty"),
            bool(forms.text("boss")),
        )
        made, odds = builder.build(stock, rules, seeded(forms.text("seed")), party, wish)
        path = files.save_new(made.title, encounter_file(made, odds), "encounters")
        kept = {key: forms.text(key) for key in ("setting", "level", "difficulty", "boss")}
        return redirect(f"/d20/encounter?{urlencode(kept | {'file': files.id_of(path)})}", 303)
    shown = None
    if file := forms.text("file"):
        made = read_encounter(_path(file, "encounter"), stock, rules)
        shown = {"file": file, "odds": str(estimate.estimate(rules, party, made)), "made": made}
    shared = {
        "settings": stock.settings(),
        "aims": builder.AIMS,
        "saved": _saved(stock.library, "encounter"),
        "party": party,
    }
    return render_template(
        "d20-encounter.html.j2", shown=shown, seed=seed_or_new(None), revision=games.revision("d20"), **shared
    )


@pages.get("/log")
def log() -> str:
    return render_template("log.html.j2", **games.log(D20Referee))


@pages.post("/<name>")
def move(name: str) -> Response:
    return games.move(D20Referee, _MOVES, name)
