from pathlib import Path

import pytest


@pytest.fixture
def brom(cli):
    cli("new", "character", "--name", "Brom", "--seed", 1, "-o", "brom.yaml")
    cli("d20", "start", "brom.yaml", "--name", "Friday")
    return lambda: cli.json("d20", "status")["party"][0]


def test_a_level_is_spent_within_its_budget(cli, brom):
    before = brom()
    assert "3 attribute points and 5 skill points" in cli("d20", "level-up", "brom").stdout
    cli("d20", "spend", "Brom", "Initiative=1", "basket weaving=2", "--ability", "flight")
    assert (brom()["level"], brom()["skills"]["basket weaving"]) == (2, 2)
    assert brom()["attributes"]["initiative"] == before["attributes"]["initiative"] + 1
    after = brom()
    assert "you have 12" in cli.refused("d20", "spend", "Brom", "ranged=3")
    assert "already have Flight" in cli.refused("d20", "spend", "Brom", "--ability", "Flight")
    assert brom() == after


def test_rolled_loot_is_given_as_it_is(cli, brom):
    for result in cli.json("roll", "loot", "-n", 25, "--seed", 1)["results"]:
        cli("d20", "give", "Brom", result["fields"]["prize"])
        assert result["fields"]["prize"].startswith(brom()["items"][-1]["name"])
    cli("d20", "give", "Brom", "Glove of Flight")
    assert (brom()["items"][-1]["single_use"], brom()["items"][-1]["ip"] > 0) == (False, True)


def test_a_saved_character_keeps_what_they_won(cli, brom):
    cli("d20", "give", "Brom", "Glove of Flight")
    cli("d20", "give", "Brom", "Wrecker's Lantern")
    cli("d20", "give", "Brom", "Flight", "--as", "single-use")
    cli("print", "sheet", "d20", "--game", "Friday", "-o", "sheet.html")
    assert "Glove of Flight" in Path("sheet.html").read_text("utf-8")
    won = [item | {"pack": ""} for item in brom()["items"]]
    cli("d20", "save", "Brom", "-o", "saved.yaml")
    cli("d20", "start", "saved.yaml")
    assert brom()["items"] == won


def test_a_seated_character_levels_by_the_games_own_rules(cli, brom):
    assert "on a saved game" in cli.refused("d20", "level-up", "Brom", "--rule", "ties-hit=true")
    assert brom()["level"] == 1
