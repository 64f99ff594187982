import subprocess
import sys
from pathlib import Path

import pytest

from rollbook import api


@pytest.fixture
def game():
    game = api.load().game("ripple")
    game.start("Ada", "Bo", seed=1)
    return game


def test_a_game_goes_as_it_does_at_the_command_line(cli):
    game = api.load().game("ripple")
    opening = game.start(["Ada", "Bo"], name="friday", gm="Gil", rules={"cost": 2}, without_tags="Spooky")
    assert [line._asdict() for line in opening] == cli.json("ripple", "log")["story"]
    assert game.play("act", "totem", dice=[6])[1].text == "Critical! Ada narrates."
    status = game.status()
    assert {**status, "story": []} == cli.json("ripple", "status")
    assert (status["game"], status["gm"], status["rules"]["cost"], status["timeline"]) == ("friday", "Gil", 2, "Ada")
    assert [line.kind for line in game.undo()] == ["undo"]
    assert game.log() == opening


def test_each_handle_keeps_to_its_own_game_and_follows_it_to_the_next(game):
    book = api.load()
    current, other = book.game("ripple"), book.game("ripple")
    other.start("Cy", "Di", name="other")
    game.play("adjust", "Ada", prime=4)
    assert (current.status()["game"], book.game("ripple", "game-1").status()["winner"]) == ("other", "Ada")
    game.play("next", "Eve", name="sequel")
    assert (game.name, game.status()["gm"]) == ("sequel", "Ada")
    assert [each.name for each in game.saved()] == ["sequel", "other", "game-1"]


def test_a_move_chosen_on_an_old_revision_is_refused(game):
    revision = game.status()["revision"]
    game.play("end", revision=revision)
    with pytest.raises(api.StaleError):
        game.play("end", revision=revision)
    assert game.status()["turn"] == "Bo"


@pytest.mark.parametrize(
    ("call", "hint"),
    [
        (lambda game: api.load().game("riple"), "'ripple'"),
        (lambda game: api.load().game("ripple", "gam-1"), "'game-1'"),
        (lambda game: api.load().game("ripple", 1), "text"),
        (lambda game: game.play("akt"), "'act'"),
        (lambda game: game.play(7), "Choose from: act, end"),
        (lambda game: game.play("act"), "The action to take"),
        (lambda game: game.play("act", "totme"), "'totem'"),
        (lambda game: game.play("act", "totem", die=[6]), "'dice'"),
        (lambda game: game.play("act", "totem", dice="6"), "such as [5, 2]"),
        (lambda game: game.play("act", "totem", [6]), "action, dice=..."),
        (lambda game: game.play("act", "totem", action="totem"), "by position or by name"),
        (lambda game: game.play("adjust", "Ada", ripple=True), "a whole number"),
        (lambda game: game.play("adjust", "Ada", ripple=10**5000), "a whole number from"),
        (lambda game: game.play("adjust", ["Ada"], ripple=1), "text"),
        (lambda game: game.play("prompt", count=7), "from 1 to 6"),
        (lambda game: game.play("prompt", nudge="no"), "True or False"),
        (lambda game: game.play("prompt", count=2, nudge=True), "Leave it out"),
        (lambda game: game.play("seat", "secret.yaml"), "pathlib.Path"),
        (lambda game: game.play("end", revision=1), "text"),
        (lambda game: game.undo(0), "from 1"),
        (lambda game: game.start(), "one of the two"),
        (lambda game: game.start("Cy", "Di", players=3), "Leave it out"),
        (lambda game: game.start("Cy", "Di", rules={"cots": 2}), "'cost'"),
        (lambda game: game.start("Cy", "Di", rules=["cost=2"]), "{'cost': 2}"),
        (lambda game: game.start("Cy", "Di", without_tags=["spoky"]), "'spooky'"),
        (lambda game: api.load().game("d20").start(3), "a file's path"),
        (lambda game: api.load().game("d20").play("spend", "Tam", ["melee=1"]), "points by name"),
    ],
)
def test_a_mistake_has_a_hint_and_changes_nothing(game, call, hint):
    before = game.status(), game.saved()
    with pytest.raises(api.RollbookError) as error:
        call(game)
    assert hint in error.value.problems[0].hint
    assert (game.status(), game.saved()) == before


def test_the_books_packs_are_used_and_only_a_start_keeps_them(cli, write):
    path = write("mine.yaml", "tables: {gear: {kind: gear, rows: [{text: a moon ladder, cost: 2}]}}")
    api.load().game("d20").start(rolled=1, name="plain")
    game = api.load(path).game("d20")
    who = game.status()["party"][0]["name"]
    assert "for 2 IP" in game.play("procure", who, "moon ladder")[0].text
    assert "no one listed price" in cli.refused("d20", "procure", who, "moon ladder")
    game.start(rolled=1)
    assert "for 2 IP" in cli("d20", "procure", game.status()["party"][0]["name"], "moon ladder").stdout


def test_warnings_reach_the_book(write):
    book = api.load()
    book.game("d20").start(write("tam.yaml", "character: {name: Tam, attributes: {melee: 9}}"))
    assert {Path(problem.file).name for problem in book.warnings} == {"tam.yaml"}


def test_a_path_seats_a_travelers_file(game, write):
    game.play("seat", Path(write("dee.yaml", "traveler: {name: Dee, totem: a kazoo}")))
    assert game.status()["travelers"][-1]["totem"] == "a kazoo"


@pytest.mark.parametrize(
    ("part", "unwanted"), [("moves", "click flask"), ("command", "flask"), ("pages", "rollbook.cli_support")]
)
def test_commands_and_pages_load_nothing_of_each_other(part, unwanted):
    # Flask itself imports click, so a page is held to loading none of our own commands.
    code = f"import sys, rollbook.games as g; [game.{part}() for game in g.load_all()]; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert set(unwanted.split()) & set(loaded) == set()
