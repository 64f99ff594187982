"""A game's screens say what to do, and act on the game and the choices that they show."""

import re

import pytest
from tab import Tab

STARTS = {"ripple": ["Ada", "Bo"], "d20": ["--rolled", 1]}


def key_of(cli, kind):
    return cli.json(kind, "status")["revision"].partition(".")[0]


def words(response):
    return " ".join(re.sub("<[^>]*>", " ", response.text).split())


def test_play_continues_a_game_and_its_rules_follow_its_house_rules(cli):
    cli("ripple", "start", "Ada", "Bo", "--name", "Friday", "--rule", "prime-to-win=7")
    tab, players = Tab(), Tab(players=True)
    assert "Continue Friday Ada, Bo" in words(tab.get("/play/"))
    assert "The first to 7 PP wins" in words(tab.get("/play/rules/ripple"))
    assert "The first to 7 PP wins" in words(players.get("/players?rules=ripple"))
    assert "Ada says how they misuse their totem" in words(players.get("/players"))
    assert "You start with 3 AP" in words(tab.get("/play/rules/d20"))


@pytest.mark.parametrize("kind", STARTS)
def test_a_stale_tab_cannot_reach_a_namesake(cli, kind):
    cli(kind, "start", *STARTS[kind], "--name", "Friday")
    old, revision, tab = key_of(cli, kind), cli.json(kind, "status")["revision"], Tab()
    cli(kind, "delete", "Friday")
    cli(kind, "start", *STARTS[kind], "--name", "Friday")
    before = cli.json(kind, "status")
    for action in ("delete-game", "rename-game", "resume"):
        assert tab.post(f"/{kind}/{action}", id=old, name="Other").status_code == 400
    tab.post(f"/{kind}/note", revision=revision, text="Too late")
    assert cli.json(kind, "status") == before

    new = key_of(cli, kind)
    assert len(re.findall(r"Bring back Friday .*? Deleted 20", words(tab.post(f"/{kind}/delete-game", id=new)))) == 2
    assert cli(kind, "undelete").stdout.count("deleted 20") == 2
    tab.post(f"/{kind}/undelete", id=new)
    assert cli.json(kind, "status") == before


def test_set_up_seats_only_those_whom_it_shows(cli):
    tab, seats = Tab(), {"name": ["Ada", "Bo", ""], "who": ["", "", "a goose"], "totem": [""] * 3, "timeline": [""] * 3}
    assert words(tab.post("/ripple/seats", **seats)) == "3 Travelers will play: Ada, Bo, one with a rolled name."
    assert tab.post("/ripple/start", revision="", kit="friday", **seats).status_code == 400
    tab.post("/ripple/start", revision="", base="everyday", **{"own-base": "Unseen."}, **seats)
    assert cli.json("ripple", "status")["base"]["text"] != "Unseen."


@pytest.mark.parametrize("sheet", ["setting: space-western", "concept: Star Marshal", "level: 2"])
def test_a_hero_is_offered_only_their_own_setting(cli, write, sheet):
    cli("d20", "start", write("tam.yaml", f"character: {{name: Tam, {sheet}}}"))
    tab = Tab()
    assert "Fireball" not in tab.get("/d20/").text + tab.get("/d20/character/?who=Tam").text
    assert "Fireball" in tab.get("/d20/character/?who=Tam&setting=fantasy").text
