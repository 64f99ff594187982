import html
import re
from pathlib import Path

import pytest
import yaml

from rollbook.library.library import Library


def read(path="a.yaml", key="adventure"):
    return yaml.safe_load(Path(path).read_text("utf-8"))[key]


@pytest.fixture
def adventure(cli):
    cli("new", "character", "--name", "Brom", "--seed", 1, "-o", "brom.yaml")
    cli("new", "adventure", "brom.yaml", "--shape", "showdown", "--seed", 1, "-o", "a.yaml")
    return read()


def test_it_hangs_together(cli, adventure):
    cli("check", "a.yaml")
    places, (patron, witness, insider) = adventure["places"], adventure["people"]
    clues = " ".join(place["clue"] for place in places if "clue" in place).lower()
    (back_way,) = [place for place in places if "hidden-way" in place]
    assert sum("clue" in place for place in places) == 3
    assert len(places) not in back_way["paths"]
    with_features = [number for number, place in enumerate(places, 1) if "feature" in place]
    assert with_features == [fight["place"] for fight in adventure["fights"]]
    assert patron["name"] in adventure["hook"]
    assert insider["name"].lower() in clues
    assert back_way["name"].lower() in clues
    assert places[insider["place"] - 1]["name"].lower() in witness["knows"].lower()
    assert adventure["fights"][-1]["encounter"]["enemies"][0]["name"] == adventure["villain"]["name"]
    assert "<" not in Path("a.yaml").read_text("utf-8")


def test_fights_rise_and_can_be_run(cli):
    cli("new", "adventure", "--setting", "occult", "--shape", "showdown", "--level", 3, "--seed", 2, "-o", "a.yaml")
    chances = [cli.json("d20", "estimate", "a.yaml", "--scene", scene)["win_chance"] for scene in (1, 2)]
    assert chances[0] > 0.7 > chances[1] > 0.5
    cli("new", "character", "--seed", 1, "-o", "c.yaml")
    cli("d20", "start", "c.yaml")
    assert "Its fights are: 1, " in cli.refused("d20", "fight", "a.yaml")
    assert "no scene 3" in cli.refused("d20", "fight", "a.yaml", "--scene", 3)
    assert read()["villain"]["name"] in cli("d20", "fight", "a.yaml", "--scene", 2).stdout


def test_the_players_page_keeps_the_secrets(pdf, adventure):
    paper = pdf("adventure", "a.yaml", "brom.yaml")
    assert adventure["secret"][:40] in paper
    assert (len(paper.pages), paper.outside_margins()) == (3, [])
    assert adventure["handout-title"].lower() in paper.pages[-1].lower()
    assert not re.search("Clue|Fight|Hidden|secret", paper.pages[-1])


def test_the_kit_is_built_around_it(cli, adventure):
    cli("print", "kit", "a.yaml", "brom.yaml", "-o", "kit.html")
    text = html.unescape(Path("kit.html").read_text("utf-8"))
    assert all(part in text for part in (adventure["hook"], adventure["handout"], "Fight 3"))
    assert text.count('<div class="drawn-map"') == 2  # the GM's, and the players'


def test_a_reroll_changes_one_part_and_every_mention_of_it(cli, adventure):
    for old in (adventure["people"][2]["name"], adventure["places"][adventure["people"][2]["place"] - 1]["name"]):
        cli("d20", "reroll", "a.yaml", old, "-o", "b.yaml", "--force", "--seed", 1)
        assert old.lower() not in Path("b.yaml").read_text("utf-8").lower()
        after = read("b.yaml")
        assert after["people"][2]["name"] in " ".join(place.get("clue", "") for place in after["places"])
        assert after["places"][0] == adventure["places"][0]
    assert "Choose from" in cli.refused("d20", "reroll", "a.yaml", "zzzzzz")


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("people: [{name: Al, place: 3}]", "no place 3"),
        ("fights: [{place: 1, encounter: {enemies: [Nobody At All]}}]", "no enemy called"),
        ("fights: [{place: 1, encounter: {enemies: []}}]", "enemies"),
        ("hock: Help", "'hook'"),
    ],
)
def test_mistakes_in_a_file(cli, write, part, message):
    write("a.yaml", f"adventure:\n  villain: {{name: V}}\n  places: [{{name: A, paths: [2]}}, {{name: B}}]\n  {part}\n")
    output = cli("check", "a.yaml", code=1).output
    assert "a.yaml:4:" in output
    assert message in output


def test_the_least_homebrew_villain_makes_an_adventure(cli, pack):
    row = "{text: Mr <b>, want: Cheese., hook: <patron-name> squeaks., lair: the Larder, weight: 1000000}"
    pack(f"b: ['\\<b>Mouse']\nmice: {{kind: villain, rows: [{row}]}}")
    cli("new", "adventure", "--shape", "showdown", "--players", 1, "--seed", 1, "-o", "a.yaml")
    assert read()["hook"] == f"{read()['people'][0]['name']} squeaks."
    cli("print", "adventure", "a.yaml", "-o", "a.html")
    assert "Mr &lt;b&gt;Mouse" in Path("a.html").read_text("utf-8")


def test_a_band_can_be_chosen(cli):
    band = Library().entry("d20/enemy").rows[0].fields["band"]
    cli("new", "encounter", "--band", band.lower(), "--players", 2, "-o", "e.yaml")
    assert read("e.yaml", "encounter")["title"] == band
    assert "no band called" in cli.refused("new", "encounter", "--band", "zzzz")
