"""What the referee says and prints is what happened."""

from pathlib import Path

import pytest
from tab import Tab


@pytest.fixture
def ripple(cli, write):
    write("a.yaml", "traveler: {name: A, totem: a cup, timeline: {text: Wet., encounters: [Flood., Fog., Hail.]}}")
    cli("ripple", "start", "a.yaml", "Bo", "--seed", 1, "--name", "one")
    return lambda words: cli("ripple", *words.split()).stdout


def test_a_timelines_own_encounters_are_told_once_across_games(ripple):
    ripple("act totem --dice 5")
    assert "Flood." in ripple("prompt")
    ripple("adjust A --prime 4")
    ripple("next")
    assert "Fog." in ripple("prompt")
    ripple("start a.yaml Cy")
    ripple("act totem --dice 5")
    told = [ripple("prompt") for _ in range(8)]
    assert "Hail." in told[0]
    assert not any("Flood." in text or "Fog." in text for text in told)


def test_only_points_that_change_hands_are_logged(ripple, cli):
    assert "Bo has no RP to lose" in cli.refused("ripple", "adjust", "Bo", "--ripple", -1)
    ripple("adjust Bo --ripple 2")
    assert "gives Bo -2 RP (there were no more to lose), making 0" in ripple("adjust Bo --ripple -5 --prime -1")
    assert "+9 RP, and a full clock makes 1 PP, making 1 RP and 1 PP" in ripple("adjust Bo --ripple 9")
    assert "Base. No points to lose. A has 0 RP and 0 PP" in ripple("act totem --dice 1")
    ripple("act totem --dice 3")
    ripple("adjust Bo --ripple 1")
    assert "Paid 1 RP, then -1 RP (" in ripple("act stabilize --dice 1")


@pytest.mark.parametrize("ending", ["end", "remove A"])
def test_a_ruling_waits_for_the_next_roll(ripple, cli, ending):
    ripple("seat Cy")
    ripple("override advantage")
    assert "ruling still stands" in ripple(ending)
    assert "with advantage (the GM says so)" in ripple("act totem --dice 1,5")
    assert cli.json("ripple", "status")["mode"] == "normal"


def test_a_ruling_is_shown_and_can_be_taken_off(ripple, cli):
    assert "no ruling" in cli.refused("ripple", "override", "off")
    ripple("override advantage")
    assert "takes the ruling off" in ripple("override off")
    assert cli.json("ripple", "status")["mode"] == "normal"
    ripple("override normal")
    tab = Tab()
    assert "Take it off" in tab.get("/ripple/").text
    tab.post("/ripple/override", mode="off", revision=cli.json("ripple", "status")["revision"])
    assert cli.json("ripple", "status")["ruling"] is None


def test_a_kit_from_a_game_has_it_as_it_stands(ripple, cli):
    for move in ("act totem --dice 6", "prompt", "condition A You moo."):
        ripple(move)
    cli("print", "kit", "ripple", "--game", "one", "-o", "kit.html")
    paper = Path("kit.html").read_text("utf-8")
    assert all(words in paper for words in ("Now 3 RP and 1 PP", "You moo.", "timeline: Fog."))
    assert (paper.count('class="box ticked"'), "timeline: Flood." in paper) == (1, False)
