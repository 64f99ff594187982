"""A generator's map in a roll: its numbers and exits, its key, and its limits."""

import re
from pathlib import Path

import pytest
from mapped_packs import GENERATORS, TABLES

from rollbook.rolling import recent


@pytest.fixture
def rolled(cli, pack):
    pack(TABLES, GENERATORS)
    return lambda *words: cli.json(*words)["results"][0]


def walls(result):
    return [(place["exits"], place["hidden_exits"]) for place in result["map"]["places"]]


@pytest.mark.parametrize("what", ["crypt", "manor"])
def test_the_key_says_what_the_map_does(rolled, what):
    result = rolled("roll", what, "--seed", 1)
    key = re.findall(r"(?ms)^  (\d)\. (.*?)(?: \(hidden\))?$.*?Exits: (.*?)$", result["text"].partition("Key:")[2])
    said = [
        (
            str(place["number"]),
            place["name"],
            ", ".join([*map(str, place["exits"]), *(f"{n} (secret)" for n in place["hidden_exits"])]),
        )
        for place in result["map"]["places"]
    ]
    assert key == said
    assert result["map"]["places"][-1]["exits"] == []


def test_a_thing_and_later_tags_have_its_number_and_exits(rolled, pack):
    first = rolled("roll", "crypt", "--seed", 1)
    fields, place = first["things"][1]["fields"], first["map"]["places"][1]
    assert (fields["number"], re.findall(r"\d", fields["exits"])) == ("2", list(map(str, place["exits"])))
    assert rolled("roll", "<crypt as it><let it be <it.rooms.number>>|<it>")["text"].endswith("|1, 2, 3, 4 and 5")


def test_a_plain_rows_columns_are_in_its_key(cli, rolled):
    assert any("A wet cellar\n     Holds: eels" in text for text in cli.texts("manor", "-n", 2, "--seed", 1))


def test_a_long_roll_says_what_a_short_one_does(cli, rolled, monkeypatch):
    traced = cli.texts("crypt", "-n", 2, "--seed", 1)
    monkeypatch.setattr("rollbook.services.rolling.MOST_TRACED", 1)
    assert cli.texts("crypt", "-n", 2, "--seed", 1) == traced


@pytest.mark.parametrize(("what", "change"), [("crypt", "2"), ("crypt", "2=Den"), ("manor", "2"), ("manor", "2=Den")])
def test_one_place_changes_and_no_wall_moves(rolled, what, change):
    before, after = rolled("roll", what, "--seed", 1), rolled("reroll", change, "--seed", 2)
    entries = [re.split(r"(?m)^  \d\. ", result["text"].partition("Key:")[2]) for result in (before, after)]
    assert [old == new for old, new in zip(*entries, strict=True)].count(False) == 1
    assert entries[0][2] != entries[1][2]
    assert walls(after) == walls(before)


def test_only_a_new_list_gets_a_new_map(cli, rolled):
    rolled("roll", "crypt", "--seed", 1)
    seed = recent.last().records[0].chart.seed
    rolled("reroll", "mood", "vault", "1.holds", "name=Other")
    assert recent.last().records[0].chart.seed == seed
    assert len(rolled("reroll", "rooms")["things"]) == 6
    assert recent.last().records[0].chart.seed != seed
    assert "needs 5 lines" in cli.refused("reroll", "rooms=Just one")
    assert "has no place 9" in cli.refused("reroll", "9")


def test_the_look_and_the_row_tell_the_map(cli, pack):
    rows = "room: {columns: [size], rows: [{text: Chapel, size: Very big, icon: altar}]}"
    made = "  site: {fields: {rooms: <2 of spot>}, map: {kind: rooms, of: rooms}}\n  spot: {fields: {name: <room>}}"
    pack(rows, f"look: space-western\ngenerators:\n{made}")
    cli("roll", "site")
    chart = recent.last().records[0].chart
    assert (chart.style, chart.wishes[1].size, chart.wishes[1].icon) == ("starship", "large", "altar")


def test_too_many_places_are_refused_and_none_make_no_map(cli, pack):
    made = "generators:\n  site: {fields: {rooms: <(n) of room>}, map: {kind: caves, of: rooms}}"
    pack("room: [Hall]", f"inputs: {{n: {{default: 0}}}}\n{made}")
    assert "101 places is over the limit of 100" in cli.refused("roll", "site", "--set", "n=101")
    assert "map" not in cli.json("roll", "site")["results"][0]


def test_a_field_called_map_is_a_field(cli, pack):
    pack("clue: [an X]", "generators:\n  loot:\n    fields: {map: <clue>, brief: short}")
    assert cli.texts("loot") == ["Map: an X\nBrief: short"]


def test_a_brief_is_for_inside_another_result(cli, pack):
    made = "  cook: {fields: {name: Ada, job: cook}, brief: <name> the <job>}\n  inn: {fields: {staff: <2 of cook>}, brief: inn}"
    pack("unused: [x]", f"generators:\n{made}")
    assert cli.texts("cook") + cli.texts("See <cook>.") == ["Name: Ada\nJob: cook", "See Ada the cook."]
    assert cli.texts("inn") == ["Staff:\n  - Ada the cook\n  - Ada the cook"]
    assert cli("reroll", "Ada.job=smith").stdout == "Staff:\n  - Ada the smith\n  - Ada the cook\n"


def test_words_that_the_map_cannot_show_stay_in_the_key(cli, pack):
    room = "  room: {fields: {name: Cell, size: 20 by 30 feet, shape: round, hidden: A key under the mat, exits: a ladder}}"
    pack(
        "unused: [x]",
        f"generators:\n{room}\n  site: {{fields: {{rooms: <2 of room>}}, map: {{kind: rooms, of: rooms}}}}",
    )
    lines = [line.strip() for line in cli.texts("site")[0].splitlines()]
    assert lines[-5:] == [
        "2. Cell",
        "Size: 20 by 30 feet",
        "Hidden: A key under the mat",
        "Exits: a ladder",
        "Exits: 1",
    ]


def test_nothing_that_is_built_from_a_hidden_place_or_a_secret_reaches_players(cli, pack):
    fields = "boss: Zed, name: Lair of <boss>, first: Gate, more: <1 of hideaway>, between: <more>, last: Yard"
    site = f"site: {{fields: {{{fields}}}, secret: [boss], map: {{kind: rooms, of: [first, more, last]}}}}"
    pack(TABLES, f"generators:\n  {site}")
    cli("print", "cards", "site", "-o", "cards.html")
    cli("print", "map", "site", "--players", "-o", "map.svg")
    assert "priest" not in Path("cards.html").read_text()
    assert "Zed" not in Path("map.svg").read_text()


def test_known_things_take_the_numbers_of_the_map_that_they_are_on(cli, pack):
    pack(TABLES, GENERATORS + "  tour: {fields: {stops: <2 of known room>}, map: {kind: paths, of: stops}}\n")
    cli("roll", "crypt", "--keep")
    for text in (cli.texts("tour")[0], cli("reroll", "stops").stdout):
        assert (re.findall("Exits: .*", text), text.count("Holds:")) == (["Exits: 2", "Exits: 1"], 2)
