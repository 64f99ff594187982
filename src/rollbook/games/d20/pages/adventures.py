"""Building an adventure, reading it through, and what is done with one that is not a move of the game."""

from urllib.parse import urlencode

from flask import Blueprint, flash, redirect, render_template
from werkzeug import Response

from rollbook.dice.randomness import seed_or_new, seeded
from rollbook.errors import RollbookError
from rollbook.games.d20.adventure import builder, keeping, refitting, reroll, starts
from rollbook.games.d20.adventure.builder import AdventureRequest
from rollbook.games.d20.adventure.file import adventure_file, edited_file, read_adventure
from rollbook.games.d20.adventure.map import gm_map
from rollbook.games.d20.adventure.progress import Progress
from rollbook.games.d20.adventure.shapes import SHAPES
from rollbook.games.d20.adventure.view import view_of
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.moves import MOVES
from rollbook.games.d20.pages import drafts
from rollbook.games.d20.pages.current_game import party_and_rules
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.games.d20.rules.house_rules import MAX_LEVEL, MAX_PARTY
from rollbook.library.library import Library
from rollbook.play import house_rules
from rollbook.user_files import saving
from rollbook.web_support import file_ids, forms, game_pages, map_pictures

pages = Blueprint("adventures", __name__)


def _show(**source: str) -> Response:
    """`source` is its draft or its file. What was asked for stays in the form that builds another."""
    asked = {key: forms.text(key) for key in ("at", "level", "players", "shape", "start_from") if forms.text(key)}
    return redirect(f"/d20/adventure?{urlencode(source | asked)}", 303)


def _built(request: AdventureRequest) -> Response:
    party, rules = party_and_rules()
    draft = drafts.store(adventure_file(builder.build(Catalog(Library()), rules, party, request)))
    return _show(draft=draft, start_from=request.start_from) if request.start_from else _show(draft=draft)


def _unfinished() -> str:
    """The title of the adventure that is being played, if one is."""
    if not D20Referee.current_revision():
        return ""
    with D20Referee.reading() as referee:
        return referee.adventure.title if referee.progress and not referee.progress.ending else ""


def _starts() -> dict[str, str]:
    try:
        return starts.offered()
    except RollbookError:  # a notebook that cannot be read stops no adventure
        return {}


@pages.get("")
def view() -> str:
    catalog, (party, rules) = Catalog(Library()), party_and_rules()
    path = drafts.chosen_path(catalog.library, "adventure")
    adventure = read_adventure(path, catalog, rules) if path else None
    return render_template(
        "d20-adventure.html.j2",
        shown=view_of(adventure, rules, party) if adventure else None,
        picture=map_pictures.of(gm_map(adventure), lambda number: f"#place-{number}") if adventure else None,
        rerollable=reroll.parts(adventure) if adventure else [],
        playing=D20Referee.current_card(),
        unfinished=_unfinished(),
        usual_setting=catalog.setting_of_party(party),
        file=forms.text("file"),
        draft=forms.text("draft"),
        at=forms.number("at", 1),
        seed=seed_or_new(None),
        revision=D20Referee.current_revision(),
        settings=catalog.settings(),
        shapes={name: shape.title for name, shape in SHAPES.items()},
        starts=_starts(),
        saved=file_ids.names(catalog.library, "adventure"),
        characters=file_ids.names(catalog.library, "character"),
        rules=house_rules.described("d20"),
        party=party,
    )


@pages.post("/build")
def build() -> Response:
    level, players = forms.optional("level", 1, MAX_LEVEL), forms.number("players", 4, 1, MAX_PARTY)
    shape, start_from = forms.choice("shape", ["", *SHAPES]), forms.text("start_from")
    return _built(AdventureRequest(forms.text("setting"), level, players, shape=shape, start_from=start_from))


@pages.post("/reroll")
def reroll_part() -> Response:
    """A saved adventure's own file is changed."""
    catalog, (party, rules) = Catalog(Library()), party_and_rules()
    path = drafts.required_path(catalog.library, "adventure")
    adventure, random = read_adventure(path, catalog, rules), seeded(forms.text("seed"))
    text = edited_file(path, adventure, reroll.rerolled(catalog, rules, party, random, adventure, forms.text("part")))
    if forms.text("draft"):
        return _show(draft=drafts.store(text))
    saving.save_at(path, text, replace=True)
    flash("Rerolled, and saved. The earlier version is among your deleted files, under Make.")
    return _show(file=forms.text("file"))


@pages.post("/start")
def start() -> Response:
    """Start a game, and this adventure in it."""
    catalog = Catalog(Library())
    adventure = read_adventure(drafts.required_path(catalog.library, "adventure"), catalog, party_and_rules()[1])
    started = game_pages.start_game(MOVES, {})
    with D20Referee.moving(revision=started.saved.revision) as referee:
        if forms.text("draft"):  # nobody has edited or printed its numbers
            adventure = refitting.refitted(adventure, Progress(""), referee.living_characters, referee.rules)
        referee.set_out(adventure)
    return redirect("/d20/", 303)


@pages.post("/chances")
def chances() -> str:
    with D20Referee.reading() as referee:
        number = referee.place_number(forms.text("at"))
        attempts = referee.chances_at(number, (), forms.texts("skills"), forms.number("bonus"))
    return render_template("_attempts.html.j2", attempts=attempts)


@pages.post("/keep-ending")
def keep_ending() -> Response:
    """Keep the loose end and the survivors of the game's adventure, and if asked, build the next from them."""
    with D20Referee.moving(revision=forms.text("revision")) as referee:
        adventure, progress, game = referee.adventure, referee.so_far, referee.playing
    gone = [name for name in keeping.survivors(adventure, progress) if name not in forms.texts("survivors")]
    said = keeping.keep(adventure, progress, game, gone, forms.text("notebook") or None)
    if forms.ticked("next"):
        return _built(AdventureRequest(adventure.setting, start_from=keeping.note_id(adventure, progress, game)))
    flash(said)
    return redirect("/d20/", 303)


@pages.post("/copy")
def copy() -> Response:
    """Save the game's own adventure as a file."""
    with D20Referee.reading() as referee:
        draft, title = drafts.path_of(drafts.store(referee.so_far.file)), referee.adventure.title
    return redirect(f"/d20/adventure?file={drafts.keep(draft, title, 'adventures')}", 303)


@pages.post("/keep")
def keep() -> Response:
    draft = drafts.path_of(forms.text("draft"))
    title = read_adventure(draft, Catalog(Library()), party_and_rules()[1]).title
    return redirect(f"/d20/adventure?file={drafts.keep(draft, title, 'adventures')}", 303)
