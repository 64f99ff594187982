"""The party, their tasks and their fights."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from rollbook.games.d20.adventure.file import read_adventure, read_fight
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.character_file import characters_in_play
from rollbook.games.d20.pages import drafts
from rollbook.games.d20.referee.fights import D20Referee
from rollbook.games.d20.referee.party import Namesake
from rollbook.games.d20.referee.status import targets_of
from rollbook.games.d20.rolled_character import roll_party
from rollbook.games.d20.rules.character import ATTRIBUTES
from rollbook.games.d20.rules.dice import SIDES
from rollbook.games.d20.rules.encounter import Encounter
from rollbook.games.d20.rules.fight import STANDING
from rollbook.games.d20.rules.house_rules import DIFFICULTIES, MAX_LEVEL, MAX_PARTY, Rules
from rollbook.library.library import Library
from rollbook.web_support import file_ids, forms, game_pages

pages = Blueprint("game", __name__)


def _path(file_id: str, top_key: str) -> str:
    return file_ids.find(Library(), file_id, top_key).path


def _task() -> tuple[list[str], str]:
    return forms.texts("skill"), forms.text("number") or forms.text("target")


def dice_for(referee: D20Referee, count: int) -> list[int]:
    """The first so many of a form's dice. Rollbook rolls those whose boxes are empty."""
    typed = [*(face.strip() for face in request.form.getlist("dice")), *[""] * count][:count]
    return [forms.whole(face, 1, SIDES) if face else referee.roll(SIDES) for face in typed]


def begin_fight(referee: D20Referee, encounter: Encounter | None) -> None:
    referee.begin(encounter, dice_for(referee, len(referee.living_characters)))


def _fight(referee: D20Referee) -> None:
    scene = forms.optional("scene")
    path = drafts.chosen_path(Library(), "encounter" if scene is None else "adventure")
    begin_fight(referee, read_fight(path, referee.catalog, referee.rules, scene) if path else None)


def _attack(referee: D20Referee) -> None:
    target, by, state = forms.text("ranged") or forms.text("melee"), forms.text("by") or None, referee.current
    is_player = target in referee.names
    is_duel = is_player and bool(by or state.fighters[state.turn].player)
    dice, skill = dice_for(referee, 2 if is_duel else 1), forms.text("skill") or None
    referee.attack(
        target, forms.ticked("ranged"), dice, skill, forms.number("bonus"), "players" if is_player else None, by
    )


def _give_loot(referee: D20Referee) -> None:
    path = drafts.chosen_path(Library(), "adventure") or drafts.path_of("")
    adventure = read_adventure(path, referee.catalog, referee.rules)
    referee.hand(forms.text("who"), adventure.item_called(forms.text("name")))


def _seat(referee: D20Referee) -> None:
    (character,) = characters_in_play([_path(forms.text("file"), "character")], referee.catalog, referee.rules)
    meanings: dict[str, Namesake] = {"update": "update", "replace": "replace"}
    referee.seat(character, meanings.get(forms.text("namesake")))


def _end(referee: D20Referee) -> None:
    typed = zip(request.form.getlist("fallen"), request.form.getlist("life"), strict=False)
    rolls = {name: forms.whole(face.strip(), 1, SIDES) for name, face in typed if face.strip()}
    referee.end(rolls, forms.ticked("yield"))


MOVES: game_pages.Moves[D20Referee] = {
    "task": lambda referee: referee.task(forms.texts("who"), *_task(), forms.dice(), forms.number("bonus")),
    "use": lambda referee: referee.use(forms.text("who"), forms.text("name"), forms.ticked("free")),
    "gain": lambda referee: referee.gain(forms.text("who"), forms.optional("points")),
    "expire": lambda referee: referee.expire(forms.text("who")),
    "rest": lambda referee: referee.rest(),
    "resupply": lambda referee: referee.resupply(),
    "reward": lambda referee: referee.reward(forms.text("who"), forms.number("points", 1)),
    "procure": lambda referee: referee.procure(forms.text("who"), forms.text("name"), forms.optional("cost", 0)),
    "give": lambda referee: referee.give(forms.text("who"), forms.text("name"), None, forms.text("effect")),
    "give-loot": _give_loot,
    "drop": lambda referee: referee.drop(forms.text("who"), forms.text("name")),
    "seat": _seat,
    "level-up": lambda referee: referee.level_up(forms.text("who")),
    "remove": lambda referee: referee.remove(forms.text("who")),
    "fight": _fight,
    "attack": _attack,
    "recover": lambda referee: referee.recover(forms.dice(), forms.number("bonus")),
    "move": lambda referee: referee.move(),
    "pass": lambda referee: referee.skip(),
    "wound": lambda referee: referee.wound(forms.text("who")),
    "fell": lambda referee: referee.fell(forms.text("who")),
    "restore": lambda referee: referee.revive(forms.text("who")),
    "shift": lambda referee: referee.shift(forms.text("who")),
    "bonus": lambda referee: referee.bonus(forms.text("who"), forms.number("points", 1), forms.ticked("whole-fight")),
    "end": _end,
}
game_pages.add_routes(pages, D20Referee, MOVES, look="classic")


def _extra_targets(referee: D20Referee) -> dict[str, dict[str, list[str]]]:
    """By standing player: whom they could attack out of turn."""
    state = referee.fight
    if not state:
        return {}
    standing = [index for index, fighter in enumerate(state.fighters) if fighter.player and fighter.state == STANDING]
    return {state.fighters[index].name: targets_of(state, index) for index in standing}


@pages.get("/")
def view() -> str:
    if not D20Referee.current_revision():
        return setup()
    with D20Referee.reading() as referee:
        catalog = referee.catalog
        skills = sorted({name for member in referee.status()["party"] for name in member["ratings"]["skills"]})
        return render_template(
            "d20.html.j2",
            game=game_pages.view(referee),
            skills=[*skills, *ATTRIBUTES.values()],
            extra_attacker=referee.extra_attacker(),
            extra_targets=_extra_targets(referee),
            difficulties=DIFFICULTIES,
            lists={
                "gear": [row.name for row in catalog.rows("gear")],
                "item": [row.name for row in catalog.rows("item")],
            },
            saved={key: file_ids.names(catalog.library, key) for key in ("character", "encounter", "adventure")},
        )


@pages.post("/chances")
def chances() -> str:
    with D20Referee.reading() as referee:
        return render_template("_chances.html.j2", attempts=referee.chances((), *_task(), forms.number("bonus")))


@pages.get("/new")
def setup() -> str:
    library = Library()
    saved, settings = file_ids.names(library, "character"), Catalog(library).settings()
    return render_template("d20-setup.html.j2", saved=saved, settings=settings, **game_pages.setup_view(D20Referee))


@pages.post("/start")
def start() -> Response:
    catalog, rules = Catalog(Library()), Rules.house(forms.house_rules().values("d20"))
    party = characters_in_play([_path(file_id, "character") for file_id in forms.texts("file")], catalog, rules)
    level, count = forms.number("level", 1, 1, MAX_LEVEL), forms.number("count", 0, 0, MAX_PARTY)
    with D20Referee.starting(revision=forms.text("revision")) as referee:
        rolled = roll_party(catalog, rules, referee.random, forms.text("setting"), level, count)
        referee.start([*party, *rolled], rules)
    return game_pages.back_to(D20Referee)
