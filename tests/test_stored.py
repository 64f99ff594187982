"""What users have stored must open in every later release. Never edit `stored/`: add a folder for each new format."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rollbook.games.d20.catalog import Catalog
from rollbook.library.library import Library

ONE = Path(__file__).parent / "stored" / "1"


@pytest.fixture
def games(home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((ONE / "games.sql").read_text("utf-8"))
    return home / "games.sqlite3"


def test_files_of_format_1(cli):
    assert cli.json("check", ONE)["problems"] == []
    for name, words in (("traveler", "Paloma Zigzag"), ("character", "Night Eyes")):
        cli("print", "sheet", ONE / f"{name}.yaml", "-o", "sheet.html")
        assert words in Path("sheet.html").read_text("utf-8")


def test_a_seed_gives_the_same_results_on_every_python(cli):
    assert cli.texts("stranger", "--pack", ONE / "pack.yaml", "--seed", "Größe 1", "-n", 2) == [
        'Who: An usher with 4 moose\nWants: The usher pays 10 for Sleep (2), or owl keeper and heir, or tea. "Run," says an owl keeper',
        "Who: An heir with 3 moose\nWants: The heir pays 17 for Sleep (2), or usher and owl keeper, or A rain of moose. Warning: room #3 is <haunted>",
    ]
    assert cli.texts("d66+4dF", "--seed", 1) == ["[36] + [-1, -1, 1, -1] = 34"]


def test_every_name_that_a_stored_file_may_use_still_exists():
    catalog = Catalog(Library())
    listed = dict(line.split(": ") for line in (ONE / "names.txt").read_text("utf-8").splitlines())
    assert [name for kind, names in listed.items() for name in names.split("; ") if not catalog.get(kind, name)] == []


def test_saved_games_of_format_1_play_on(cli, games):
    status = cli.json("ripple", "prompt", "--pick", 2)
    assert [(each["name"], each["prime"], len(each["conditions"])) for each in status["travelers"]] == [
        ("Paloma Zigzag", 1, 1),
        ("Bo", 0, 0),
    ]
    assert cli.json("ripple", "undo", 3)["turn"] == "Paloma Zigzag"
    assert "Treetop Slinger 1 has Fallen" in cli("d20", "attack", "treetop slinger", "--dice", 20).stdout


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda data: b"not a database" * 99, "damaged"),
        (lambda data: data[:5000], "damaged"),
        (lambda data: data.replace(b'"turn":1', b'"turn":0'), "checksum"),
        (lambda data: data[:63] + b"\4" + data[64:], "format 4, which is newer"),
    ],
)
def test_damaged_or_newer_games_are_refused_and_left_alone(cli, games, damage, said):
    games.write_bytes(damaged := damage(games.read_bytes()))
    for command in ("status", "end"):
        assert said in cli.refused("ripple", command)
    assert games.read_bytes() == damaged


def test_saved_games_of_format_2_play_on(cli, home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((ONE.with_name("2") / "games.sql").read_text("utf-8"))
    assert [len(each["conditions"]) for each in cli.json("ripple", "prompt", "--pick", 2)["travelers"]] == [1, 0]
    assert [each["conditions"] for each in cli.json("ripple", "undo", 4)["travelers"]] == [[], []]
    assert "Treetop Slinger 1 has Fallen" in cli("d20", "attack", "treetop slinger", "--dice", 20).stdout
    assert cli.json("d20", "undo", 2)["fight"] is None


RELEASE_2 = ONE.with_name("2.0.0")


def test_the_optional_keys_of_format_2_play_on(cli, home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((RELEASE_2 / "games.sql").read_text("utf-8"))
    travelers = cli.json("ripple", "status")["travelers"]
    assert [each["short"] for each in travelers] == ["lampshade", "fishing rod", "waffle iron"]
    assert all(each["timeline"]["encounters"] for each in travelers)
    assert "four-hundred-year-old thrown shoe" in cli("ripple", "prompt", "--pick", 2).stdout
    assert cli.json("ripple", "end")["turn"] == "Ada"
    assert "4 of 6 IP  a coil of rope" in cli("d20", "status").stdout
    assert "Soot Crawler has Fallen" in cli("d20", "attack", "soot", "--dice", 20).stdout


def test_an_adventure_of_format_1(cli):
    adventure = RELEASE_2 / "adventure.yaml"
    assert cli.json("check", adventure)["problems"] == []
    cli("print", "adventure", adventure, "-o", "adventure.html")
    assert "Augusta Threlkeld" in Path("adventure.html").read_text("utf-8")
    cli("d20", "start", ONE / "character.yaml")
    assert "The Thirteenth Step" in cli("d20", "fight", adventure, "--scene", 1).stdout


def test_links_of_format_1(cli):
    for link in (RELEASE_2 / "links.txt").read_text("utf-8").split():
        cli("packs", "add", link)
    assert cli.texts("harbour/boat") == ["a leaky dinghy"]
    assert cli.texts("pack/stranger", "--seed", 1) == cli.texts("stranger", "--pack", ONE / "pack.yaml", "--seed", 1)
    assert cli.json("check")["problems"] == []


def test_a_backup_of_format_1(cli, home):
    cli("restore", RELEASE_2 / "backup.zip")
    assert cli.texts("cargo") == ["eels in a leaky dinghy"]
    assert cli.json("check")["problems"] == []
    assert (home / "packs/characters/wren.yaml").exists()
    assert json.loads((home / "pins.json").read_text())["pins"] == ["harbour/boat", "ripple/totem"]
    assert cli.json("ripple", "status", "--game", "Friday")["turn"] == "Cy"
    assert "a coil of rope" in cli("d20", "status", "--game", "Sunday").stdout


def test_a_backup_of_format_3(cli):
    cli("restore", ONE.with_name("backup-3") / "backup.zip")
    assert cli.json("notebook", "show", "Ice")["notes"] == "Cold."
    cli("notebook", "open", "campaign")
    assert cli.json("notebook", "show", "Ada")["mentioned_by"] == ["Hythe"]
    assert cli.texts("<known person>") == ["Ada"]


def test_a_backup_and_a_link_of_format_2(cli, home):
    stored = ONE.with_name("2.1.0")
    cli("restore", stored / "backup.zip")
    assert {pack["name"]: pack["on"] for pack in cli.json("packs")} == {
        "a": True,
        "b": True,
        "c": False,
        "wearer": True,
    }
    assert (cli.texts("worn"), (home / "packs/b/LICENSE").read_text()) == (["a fez"], "CC0\n")
    for name in ("a", "b", "wearer"):
        cli("packs", "delete", name)
    cli("packs", "add", (stored / "link.txt").read_text())
    assert cli.texts("worn") == ["a fez"]


def test_a_notebook_of_format_1_opens_rerolls_and_undoes(cli, home):
    shutil.copytree(ONE.with_name("notebook-1"), home, dirs_exist_ok=True)
    boss = cli.json("notebook", "show", "AC/DC")
    assert boss["fields"] == {"name": "AC/DC", "job": "baker", "pay": "112", "hides": "sold the bell", "age": "40"}
    assert (boss["notes"], boss["secret"], boss["revealed"]) == ("Owes [[Eel Hythe]] 2 * 3 eels.", ["hides"], True)
    assert cli.json("notebook", "set", "AC/DC", "job=leech")["fields"]["pay"] == "912"
    assert cli.json("notebook", "show", "Eel Hythe")["fields"]["talk"] == (
        "In spring, Selan, an eel-catcher was robbed by an eel-catcher of 7 hats, says AC/DC, a leech."
    )
    assert cli.json("notebook", "reroll", "Selanse", "job")["text"] == "Selanse, an eel-catcher"
    for _ in range(3):
        cli("notebook", "undo")
    assert (cli.json("notebook", "show", "AC/DC"), cli.json("notebook", "show", "Plot")["notes"]) == (boss, "Burn it.")


def test_a_backup_of_format_4_and_its_map_of_format_1(cli):
    stored = ONE.with_name("backup-4")
    cli("restore", stored / "backup.zip")
    cli("notebook", "reroll", "Salt Crypt", 2)
    cli("print", "map", "Salt Crypt", "-o", "map.svg")
    paths = [re.findall(' d="[^"]*"', file.read_text()) for file in (Path("map.svg"), stored / "map.svg")]
    assert paths[0] == paths[1]
    assert cli.json("notebook", "show", "Salt Crypt")["map"]["places"][-1]["hidden"]


def test_a_game_of_format_3_plays_on_and_its_adventure_of_format_2_prints(cli, home):
    stored = ONE.with_name("games-3")
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        database.executescript((stored / "games.sql").read_text("utf-8"))
    so_far = cli.json("d20", "end", "--won")["adventure"]
    assert (so_far["visited"], so_far["found"], so_far["clock"], so_far["knows_secret"]) == ([1, 4, 3, 5], [1], 2, True)
    assert [each["result"] for each in so_far["fought"]] == ["avoided", "won"]
    assert "already" in cli.refused("d20", "loot", "Enku", "needle")
    assert cli.json("d20", "undo", 3)["adventure"]["at"] == 3
    cli("print", "adventure", stored / "adventure.yaml", "-o", "adventure.html")
    assert "Magistrate Pomfrey" in Path("adventure.html").read_text("utf-8")
