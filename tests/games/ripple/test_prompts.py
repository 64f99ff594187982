import re
from pathlib import Path

import pytest


@pytest.fixture
def ripple(cli):
    return lambda *args: cli.json("ripple", *args)


def prompts(ripple, count):
    return [ripple("prompt")["story"][0]["text"] for _ in range(count)]


@pytest.fixture
def wet(ripple, write):
    """A game that has just shifted to A's timeline."""
    timeline = "{text: Wet., sign: Drips., local: an eel, hazard: a sinkhole, encounters: [Flood., Fog.]}"
    totem = "totem: a zither that hums when it is ignored, quirk: It sulks."
    ripple("start", write("a.yaml", f"traveler: {{name: A, {totem}, timeline: {timeline}}}"), "Bo", "--seed", 1)
    return ripple("act", "totem", "--dice", 5)


def test_a_timeline_gives_its_own_scenes_first_and_each_thing_once(ripple, wet):
    told = prompts(ripple, 70)
    assert told[0] == "A: Flood. What do you do?"
    for once in ("Flood.", "Fog.", "n eel", "a sinkhole", "It sulks", "(Where this all began: "):
        assert sum(once in text for text in told) == 1, once
    assert not any("zither" in text or "<" in text for text in told)
    assert any("(Met earlier: " in text for text in told)


def test_offers_use_up_only_what_is_picked(ripple, wet):
    offers = [line["text"] for line in ripple("prompt", "-n", 3)["story"]]
    assert [text for text in offers if "Flood" in text] == ["1. A: Flood. What do you do?"]
    assert prompts(ripple, 1) == ["A: Flood. What do you do?"]


def test_a_return_tells_the_premise_without_the_sign(ripple, wet):
    for _ in range(2):
        dice = ripple("end")["dice"]
        again = ripple("act", "totem", "--dice", ",".join("6" * dice))
    shifts = [line["text"] for status in (wet, again) for line in status["story"] if line["kind"] == "shift"]
    assert shifts == ["Wet. Drips.", "Wet."]


def test_conditions_and_rivals_come_into_it(ripple, wet):
    ripple("condition", "A", "You moo.")
    ripple("adjust", "Bo", "--prime", wet["rules"]["prime_to_win"] - 1)
    told = prompts(ripple, 25)
    assert sum("(Your little problem: You moo.)" in text for text in told) == 1
    assert any(re.search(r"\bBo\b", text) for text in told)


def test_a_short_totem_is_for_prompts_alone(cli, ripple):
    assert cli.json("roll", "totem")["results"][0]["fields"] == {}
    ada = ripple("start", "Ada", "Bo", "--seed", 2)["travelers"][0]
    told = " ".join(prompts(ripple, 30))
    assert f"your {ada['short']}" in told
    assert len(ada["timeline"]["encounters"]) == 3


def test_a_printed_kit_can_be_refereed(cli, ripple):
    cli("print", "kit", "ripple", "--seed", "friday", "--players", 3, "-o", "kit.html")
    ripple("start", "Ada", "Bo")  # its dealing must not change the kit's game
    game, paper = ripple("start", "--kit", "friday", "--players", 3), Path("kit.html").read_text("utf-8")
    assert [f"Encounters for {each['name']}".replace("'", "&#39;") in paper for each in game["travelers"]] == [True] * 3
    assert next(line["text"] for line in game["story"] if line["kind"] == "scene")[:25] in paper


def test_a_local_is_used_up_by_its_tag_and_not_by_chance_words(ripple, write):
    ripple("start", write("a.yaml", "traveler: {name: A, timeline: {text: Wet., local: ou}}"), "Bo", "--seed", 1)
    ripple("act", "totem", "--dice", 5)
    assert sum(bool(re.search(r"\b[Oo]u\b", text)) for text in prompts(ripple, 40)) == 1
