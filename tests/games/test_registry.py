from pathlib import Path

import pytest
from tab import Tab

from rollbook import api, games


@pytest.fixture(autouse=True)
def toy_game(monkeypatch):
    monkeypatch.setitem(games.REGISTRY, "coins", "toy_game.record")


def test_a_new_game_gets_a_command(cli):
    assert cli("coins").stdout == "Heads.\n"
    assert "coins" in cli("--help").stdout


def test_a_new_game_gets_a_page():
    assert 'href="/coins/"' in Tab().get("/").text
    assert "Call it" in Tab().get("/coins/").text


def test_one_declaration_gives_a_documents_command_form_and_call(cli):
    cli("print", "sheet", "coins", "--coins", 5, "-o", "a.html")
    assert "You have 5 coins" in Path("a.html").read_text("utf-8")
    assert "--coins has no effect" in cli.refused("print", "sheet", "ripple", "--coins", 5)
    assert "You have 6 coins" in api.load().print("sheet", "coins", coins=6, output="b.html").path.read_text("utf-8")
    assert 'name="coins"' in Tab().get("/print/").text
    assert "You have 7 coins" in Tab().post("/print/", document="coins/sheet", coins="7", paper="a4", html="yes").text
    assert "coins-sheet" in cli("new", "template").stdout
