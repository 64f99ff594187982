"""Plots, dealing, and starting from a note."""

from pathlib import Path

import pytest
import yaml

from rollbook.games.d20.adventure.casting import Casting
from rollbook.games.d20.adventure.dealing import FILE_NAME
from rollbook.games.d20.adventure.shapes import SHAPES
from rollbook.games.d20.catalog import Catalog
from rollbook.library.library import Library

PLOT = """
plots:
  kind: plot
  rows:
    - {text: Mice, weight: 1000000, shape: heist, map: house, hook: <patron-name> of <home-town> squeaks.,
       villain: Cat, minion: Kitten, prize: Bell, prize-ap: 2, clock-out: Caught., lead-in: It leads here.,
       holds-answer: The cat knows., thread: Who left the door open?, thread-answer: The dog.}
spots:
  kind: plot-place
  rows:
    - {text: the Hole, plot: Mice, task: Squeeze, difficulty: easy, failure-ticks: true, loot: item}
    - {text: the Larder, plot: mice, task: Climb, difficulty: long-shot, loot: prize}
"""


@pytest.fixture
def build(cli):
    def build(*arguments):
        cli("new", "adventure", "--shape", "heist", "--players", 1, "--seed", 1, "-o", "a.yaml", "--force", *arguments)
        return yaml.safe_load(Path("a.yaml").read_text("utf-8"))["adventure"]

    return build


def test_a_homebrew_plot(cli, pack, build):
    pack(PLOT + "    - {text: the Rug, plot: Mice, fight: Pounce., fight-line-up: mixed, fight-trick: Pull it.}")
    made = build()
    cli("check", "a.yaml")
    (fight,) = made["fights"]
    assert [place.get("target") for place in made["places"]] == [6, 18, None]
    assert (made["places"][0]["failure-ticks"], made["clock"]["steps"]) == (True, [{"at": 3, "text": "Caught."}])
    assert [enemy["name"] for enemy in fight["encounter"]["enemies"]] == ["Kitten"]
    assert (fight["final"], fight["encounter"]["terrain"]) == (True, "Pull it.")
    assert made["loot"][1] == {"name": "Bell", "place": 2, "ap": 2}
    assert "story's own" in cli.refused("d20", "reroll", "a.yaml", "hole")
    cli("d20", "reroll", "a.yaml", made["loot"][0]["name"], "-o", "b.yaml")
    assert made["loot"][0]["name"] not in Path("b.yaml").read_text("utf-8")


def test_a_plot_and_its_places_must_name_each_other(cli, pack):
    path = pack(PLOT.replace("plot: Mice", "plot: Mise").replace("plot: mice", "plot: Mise"))
    output = cli("check", path, code=1).output
    assert "'Mice' has no places" in output
    assert "no plot called 'Mise'" in output
    assert "has 0" in cli.refused("new", "adventure", "--shape", "heist", "--seed", 1)
    assert "'heist'" in cli.refused("new", "adventure", "--shape", "hiest")


def test_no_story_returns_until_all_have_been_dealt(home):
    home.mkdir(exist_ok=True)
    (home / FILE_NAME).write_text("[damaged", "utf-8")
    casting = Casting(Catalog(Library()), "occult")
    casts = [casting.cast(casting.deal()) for _ in range(24)]
    stories, shapes = [cast.story.row.text for cast in casts], [cast.story.shape for cast in casts]
    assert (len(set(stories)), stories[-1]) == (23, stories[0])
    assert ({*shapes[:5], "showdown"}, shapes.index("showdown")) == (set(SHAPES), 11)
    first, second = [cast for cast in casts if cast.region == "seaside"][:2]
    assert not {place.row.text for place in first.places} & {place.row.text for place in second.places}
    assert all(place.region == cast.region for cast in casts for place in cast.places)


def test_stories_can_be_left_out_by_tag():
    casting = Casting(Catalog(Library(), ["spooky"]), "occult")
    assert not any("spooky" in casting.cast(str(seed)).story.row.tags for seed in range(20))


def test_it_starts_from_a_person_or_a_town(cli, pack, build):
    pack(
        PLOT,
        "generators: {town: {fields: {name: Dunwich, mayor: <mouse>}}, mouse: {fields: {name: Ada, manner: Twitches.}}}",
    )
    cli("roll", "mine/town", "--keep")
    for name in ("ada", "Dunwich"):
        made = build("--from", name)
        assert (made["hook"], made["people"][0]["manner"]) == ("Ada of Dunwich squeaks.", "Twitches.")
    assert "no note called" in cli.refused("new", "adventure", "--from", "Nobody")


def test_it_follows_a_kept_adventure(cli, pack, build):
    pack(PLOT)
    patron = build()["people"][0]["name"]
    cli("new", "character", "--seed", 1, "-o", "c.yaml")
    cli("d20", "start", "c.yaml")
    cli("d20", "adventure", "a.yaml")
    cli("d20", "finish", "won")
    cli("d20", "keep")
    made = build("--from", "Mice", "--seed", 2)
    assert made["people"][0]["name"] == patron
    assert made["last-time"] == "(From Mice.) Who left the door open? It leads here."
    assert made["last-answer"] == "The cat knows. The truth: The dog."


def test_a_lone_enemy_can_be_defended_against_and_stand_ins_give_way_to_the_party(cli, pack, build):
    pack(PLOT + "    - {text: the Rug, plot: Mice, fight: Pounce., fight-line-up: boss-alone, fight-danger: dire}")
    build()
    cli("d20", "start", "--rolled", 1, "--seed", 1)
    assert "made for stand-ins" in cli("d20", "adventure", "a.yaml").stdout
    cli("d20", "refit")
    *players, cat = sorted(
        cli.json("d20", "fight", "--scene", 1)["fight"]["fighters"], key=lambda one: not one["player"]
    )
    assert cat["strike"] <= 19 + min(player["defense"] for player in players)
