"""Nothing that was won at the table is lost by seating a file or saving one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from tab import Tab

from rollbook.user_files import saving
from rollbook.web_support import file_ids

TAM = """\
character:
  name: Tam  # after her aunt
  attributes: {melee: 5, defense: 3, initiative: 1}
  skills:
    Climbing: 4  # from the farm
    Cooking: 5
  abilities:
    # my favourite
    - Cleaving
    - {name: Bellow, cost: 0, effect: One minion flees.}
    - Might
"""


@pytest.fixture
def tam(cli, write):
    """Tam, who has won a level, spent it, and found an item."""
    cli("d20", "start", write("tam.yaml", TAM), "--name", "one")
    cli("d20", "level-up", "Tam")
    cli("d20", "spend", "Tam", "defense=3", "Climbing=2", "--ability", "Flight")
    cli("d20", "give", "Tam", "Retaliation", "--as", "single-use")
    return lambda: cli.json("d20", "status")["party"][0]


def test_the_old_file_takes_nothing_away(cli, tam):
    won = tam()
    assert "level 2, though the file says 1" in cli("d20", "seat", "tam.yaml").stdout
    assert tam() == won
    cli("d20", "save", "Tam", "-o", "new.yaml")
    for moves in (["seat new.yaml", "seat tam.yaml"], ["remove Tam", "seat tam.yaml"]):
        for move in moves:
            cli("d20", *move.split())
        assert tam() | {"items": len(tam()["items"])} == won | {"items": 1}
    assert cli.json("d20", "seat", "tam.yaml", "--replace")["party"][0]["level"] == 1


def test_an_older_save_keeps_its_level_too(cli, home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((Path(__file__).parents[2] / "stored" / "2.0.0" / "games.sql").read_text("utf-8"))
    party = cli.json("d20", "end")["party"]
    (name,) = [member["name"] for member in party if member["level"] == 2]
    cli("d20", "save", name, "-o", "old.yaml")
    Path("old.yaml").write_text(Path("old.yaml").read_text("utf-8").replace("level: 2", "level: 1"), "utf-8")
    assert cli.json("d20", "seat", "old.yaml")["party"] == party


def test_changes_to_the_old_file_come_in(cli, tam, write):
    said = cli("d20", "seat", write("tam.yaml", TAM.replace("Cooking: 5", "Cooking: 2").replace("Might", "Frogs")))
    assert "Cooking 2 (was 5); gains Frogs; loses Might" in said.stdout
    assert (tam()["level"], tam()["skills"], len(tam()["abilities"])) == (2, {"Climbing": 6, "Cooking": 2}, 4)


def test_a_level_is_spent_only_once(cli, tam, write):
    cli("d20", "seat", write("tam.yaml", TAM.replace("melee: 5", "melee: 5, ranged: 3") + "  level: 2\n"))
    assert tam()["attributes"] == {"melee": 5, "ranged": 3, "defense": 3, "initiative": 1}
    assert tam()["abilities"][-1]["name"] == "Flight"


@pytest.mark.parametrize("path", ["new.yaml", "tam.yaml"])
def test_a_saved_file_gives_the_same_character(cli, tam, path):
    won = tam()
    cli("d20", "save", "Tam", "-o", path, "--force")
    cli("d20", "start", path)
    assert (tam()["abilities"], tam()["items"]) == (won["abilities"], [won["items"][0] | {"pack": ""}])


def test_saving_over_their_own_file_keeps_its_comments(cli, tam):
    cli("d20", "drop", "Tam", "Retaliation")
    cli("d20", "save", "Tam", "-o", "tam.yaml", "--force")
    expected = TAM.replace("aunt\n", "aunt\n  level: 2\n").replace("defense: 3", "defense: 6").replace("g: 4", "g: 6")
    assert Path("tam.yaml").read_text("utf-8") == expected + "    - Flight\n"


def test_the_builder_changes_only_what_was_changed(home, write):
    path = write(home / "packs" / "tam.yaml", TAM)
    form = {"name": "Tam", "melee": 5, "defense": 3, "initiative": 1, "ability": ["Bellow", "Might", "Frogs"]}
    form |= {"skill": ["Climbing", "Cooking"], "points": [5, 5], "version": saving.version_of(TAM.encode())}
    Tab().post("/d20/character/save", file=file_ids.id_of(path), **form)
    expected = TAM.replace("g: 4", "g: 5").replace("    - Cleaving\n", "") + "    - Frogs\n"
    assert Path(path).read_text("utf-8") == expected


def test_a_sheet_from_a_game_has_it_as_it_stands(cli, tam, write):
    for move in ("gain Tam 2", "procure Tam a stuffed owl --cost 4", "bonus Tam 1"):
        cli("d20", *move.split())
    assert "has +3 on their next roll" in cli("d20", "bonus", "Tam", 2).stdout
    assert (
        "Tam (14)"
        in cli(
            "d20", "fight", write("e.yaml", "encounter: {enemies: [{name: Rat, rank: minion}]}"), "--dice", 10
        ).stdout
    )
    cli("d20", "wound", "Tam")
    cli("print", "sheet", "d20", "--game", "one", "-o", "sheet.html")
    paper = Path("sheet.html").read_text("utf-8")
    assert all(words in paper for words in ("5 now", "1 now", "a stuffed owl"))
    assert 'ticked"></span> <b>Wounded' in " ".join(paper.split())
    assert paper.count('class="box ticked"') == 5 + 1 + 1
