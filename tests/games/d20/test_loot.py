"""Items and prizes: their numbers, and their names."""

import re
from pathlib import Path

import pytest
import yaml
from tab import Tab

from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.loot import prize_of
from rollbook.library.library import Library
from rollbook.web_support import file_ids

EYEGLASS = "You have +2 to Appraising Valuables. Spend 1 AP to see inside one closed box, bag or lock."
ADVENTURE = f"""\
# For Friday
adventure:
  villain: {{name: V}}
  people:
    - name: Guard  # Bo's uncle
      role: asleep
    - {{name: Guard, place: 2}}
  places:
    - name: the Gate   # start here
      look: 'Shut.'
    - {{name: Keep, look: "Far from the Gate."}}
  fights:
    - {{place: 2, encounter: {{enemies: [{{name: Rat, rank: minion, count: 2}}, {{name: Rat 1, rank: elite}}]}}}}
  loot:
    - {{name: "Glint's Eyeglass", place: 2, effect: "{EYEGLASS}"}}
    - {{name: Ring, effect: Warm., ip: 2}}  # cursed
"""


@pytest.fixture
def tam(cli, write, home):
    write(home / "packs" / "a.yaml", ADVENTURE)
    cli("d20", "start", write("tam.yaml", "character: {name: Tam, abilities: [Flight]}"))
    return lambda: cli.json("d20", "status")["party"][0]


def test_every_number_in_an_items_words_is_in_its_data():
    library = Library()
    villains = library.rows_of_kind("villain")
    prizes = [prize_of(row, row.fields["prize"], row.fields["prize-effect"]) for row in villains]
    items = [row.feature() for row in Catalog(library).rows("item")]
    assert len({item.name for item in (*prizes, *items)}) == len(prizes) + len(items)
    for item in (*prizes, *items):
        for points, unit in re.findall(r"(?:[Ss]pend|For) (\d) (AP|IP)", item.effect):
            assert {"AP": item.ap, "IP": item.ip}[unit] == int(points), item.name
        lasting = re.findall(r"(?:You have|[Aa]dd|gives(?: you)?) \+(\d)", item.effect)
        assert list(item.bonus.values()) == list(map(int, lasting)), item.name


@pytest.mark.parametrize("how", ["name", "file", "page", "sheet"])
def test_a_prize_has_its_cost_and_bonus_however_it_comes(cli, tam, home, write, how):
    path = home / "packs" / "a.yaml"
    if how == "page":
        revision = cli.json("d20", "status")["revision"]
        Tab().post("/d20/give", revision=revision, file=file_ids.id_of(str(path)), who="Tam", name="Glint's")
    elif how == "sheet":
        sheet = f"""character: {{name: Tam, items: [{{name: "Glint's Eyeglass", effect: "{EYEGLASS}"}}]}}"""
        cli("d20", "start", write("tam.yaml", sheet))
    else:
        cli("d20", "give", "Tam", "Glint's Eyeglass", *(["--from", path] if how == "file" else []))
    cli("d20", "use", "Tam", "eyeglass")
    assert (tam()["ap"], tam()["ratings"]["skills"]) == (2, {"Appraising Valuables": 2})


def test_a_homebrew_prize_keeps_its_numbers_in_the_adventure(cli, pack):
    prize = "prize: Tail, prize-ip: 2, prize-bonus: {Climbing: 1}"
    pack(f"mice: {{kind: villain, rows: [{{text: M, want: W, hook: H, lair: L, weight: 1000000, {prize}}}]}}")
    cli("new", "adventure", "--shape", "showdown", "--players", 1, "--seed", 1, "-o", "a.yaml")
    made = yaml.safe_load(Path("a.yaml").read_text("utf-8"))["adventure"]
    assert made["loot"][-1] == {"name": "Tail", "place": len(made["places"]), "ip": 2, "bonus": {"Climbing": 1}}


def test_things_of_one_name_can_each_be_used_and_dropped(cli, tam):
    for _ in range(3):
        cli("d20", "give", "Tam", "Jar of Hornets")
        cli("d20", "procure", "Tam", "a rope", "--cost", 1)
    cli("d20", "use", "Tam", "hornets")
    assert "has 1 left" in cli("d20", "drop", "Tam", "Jar of Hornets").stdout
    cli("d20", "drop", "Tam", "rope")
    assert (len(tam()["items"]), len(tam()["procured"])) == (1, 2)
    assert "gains Flight (2)" in cli("d20", "give", "Tam", "Flight", "--effect", "Of stairs.").stdout
    assert "Use Flight (2)" in Tab().get("/d20/").text
    assert re.search(r"uses Flight \(2\).*\nOf stairs", cli("d20", "use", "Tam", "Flight (2)").stdout)
    assert "Fly at" in cli("d20", "use", "Tam", "Flight").stdout
    assert "no longer has Flight (2)" in cli("d20", "drop", "Tam", "Flight").stdout


def test_an_enemy_may_be_named_as_another_would_be_numbered(cli, tam, home):
    fight = cli.json("d20", "fight", home / "packs" / "a.yaml", "--scene", 1)["fight"]
    assert sorted(fighter["name"] for fighter in fight["fighters"]) == ["Rat 1", "Rat 2", "Rat 3", "Tam"]


@pytest.mark.parametrize(
    ("part", "changed"),
    [("Gate", ["the Gate ", "'Shut.'", "from the Gate"]), ("Guard (2)", ["Guard, place"]), ("Ring", ["Ring"])],
)
def test_a_reroll_keeps_comments_and_every_other_line(cli, write, part, changed):
    cli("d20", "reroll", write("a.yaml", ADVENTURE), part, "-o", "b.yaml", "--seed", 1)
    text = Path("b.yaml").read_text("utf-8")
    assert re.findall("#.*", text) == re.findall("#.*", ADVENTURE)
    gone = [line for line in ADVENTURE.splitlines() if line not in text.splitlines()]
    assert [words in line for words, line in zip(changed, gone, strict=True)] == [True] * len(changed)
    cli("check", "b.yaml")


def test_a_reroll_on_the_page_changes_the_saved_file_and_keeps_its_comments(tam, home):
    path = home / "packs" / "a.yaml"
    Tab().post("/d20/adventure/reroll", file=file_ids.id_of(str(path)), part="Guard", seed="1")
    assert "role: asleep" not in path.read_text("utf-8")
    assert re.findall("#.*", path.read_text("utf-8")) == re.findall("#.*", ADVENTURE)
