from pathlib import Path

import pytest
from tab import Tab

from rollbook import api, games


@pytest.fixture(autouse=True)
def toy_game(monkeypatch):
    monkeypatch.setitem(games.REGISTRY, "coins", "toy_game.record")


def test_one_declaration_gives_a_moves_command_route_and_call(cli):
    assert "coins" in cli("--help").stdout
    cli("coins", "start")
    assert cli("coins", "toss", "--dice", 2).stdout == "Tails.\nHeads so far: 0\n"
    assert api.load().game("coins").play("toss", dice=[1]) == [("toss", "Heads.")]
    tab = Tab()
    assert 'href="/coins/"' in tab.get("/play/").text
    assert "Heads so far: 2" in tab.post("/coins/toss", revision=tab.get("/revision").json["coins"], dice="1").text
    assert "Heads so far: 2" in tab.get("/players").text
    cli("coins", "undo")
    assert cli.json("coins", "status")["heads"] == 1


def test_a_new_game_is_started_on_its_page():
    tab = Tab()
    assert "Start the game" in tab.get("/coins/").text
    assert "Heads so far: 0" in tab.post("/coins/start", revision="").text


def test_one_declaration_gives_a_documents_command_form_and_call(cli):
    cli("print", "sheet", "coins", "--coins", 5, "-o", "a.html")
    assert "You have 5 coins" in Path("a.html").read_text("utf-8")
    assert "--coins has no effect" in cli.refused("print", "sheet", "ripple", "--coins", 5)
    assert "You have 6 coins" in api.load().print("sheet", "coins", coins=6, output="b.html").path.read_text("utf-8")
    assert 'name="coins"' in Tab().get("/print/").text
    assert "You have 7 coins" in Tab().post("/print/", document="coins/sheet", coins="7", paper="a4", html="yes").text
    assert "coins-sheet" in cli("new", "template").stdout
