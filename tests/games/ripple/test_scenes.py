"""Prompts suit their timeline, and are told in the story's words."""

import re
from pathlib import Path

import pytest

from rollbook.games.ripple.traveler import row_tags
from rollbook.games.ripple.traveler_file import read_traveler, traveler_file
from rollbook.library.filters import CONTENT_WARNINGS
from rollbook.library.library import Library

STORIES = ["story-condition", "story-quirk", "story-rival", "story-scene", "story-return"]
GENERAL = ["encounter", "scene", "transition", *STORIES]
# Nudges are left out: they advise a player on a move, and so may name it.
READ_ALOUD = [*GENERAL, "timeline", "condition", "setback", "totem-quirk", "local", "hazard", "mash-rule"]
RULES_WORD = re.compile(
    r"\b(quirk|totem|(?<!terms and )condition|ripple|(de)?stabili[sz]e|traveler|timeline|prime point|GM|RP|PP)[sd]?\b",
    re.IGNORECASE,
)
WHEELED = re.compile(r"\b(wheel|bus|van|car|lorry|truck|taxi|tram|train|bicycle|trolley|pram|engine)\b")


def rows(*tables):
    library = Library()
    return [row for table in tables for row in library.entry(f"ripple/{table}").rows]


def words(row):
    """All that a row says, without the names of its slots."""
    return re.sub(r"<[^<>]*>", "", " ".join([row.text, *map(str, row.fields.values())]))


def told(status, kind):
    return [line["text"] for line in status["story"] if line["kind"] == kind]


def test_no_story_has_a_word_of_the_rules():
    assert [row.text for row in rows(*READ_ALOUD) if RULES_WORD.search(words(row))] == []


def test_nor_has_a_prompt_as_it_is_dealt(cli):
    cli("ripple", "start", "Ada", "Bo", "--seed", 2)
    cli("ripple", "condition", "Ada")
    offers = " ".join(text for _ in range(8) for text in told(cli.json("ripple", "prompt", "-n", 6), "offer"))
    assert ("has an odd habit: " in offers, "(Your little problem: " in offers) == (True, True)
    assert not RULES_WORD.findall(offers)


def test_a_rival_is_never_just_said_to_be_winning():
    assert [row.text for row in rows("story-rival") if re.search(r"victory|winn(er|ing)", row.text)] == []


def test_a_scene_with_wheels_is_tagged():
    assert [row.text for row in rows(*GENERAL) if WHEELED.search(words(row)) and "wheels" not in row.tags] == []
    assert [row.text for row in rows("local", "hazard") if WHEELED.search(row.text)] == []


def test_what_timelines_lack_is_what_scenes_need_and_leaves_enough():
    lacks = [row_tags(row.fields.get("lacks", "")) for row in rows("timeline")]
    needs = {tag for row in rows(*GENERAL) for tag in row.tags}.difference(CONTENT_WARNINGS)
    assert {tag for tags in lacks for tag in tags} == needs
    assert ["lacking" in row.tags for row in rows("timeline")] == list(map(bool, lacks))
    for table in GENERAL:
        tagged = [set(row.tags) for row in rows(table)]
        assert min(sum(tags.isdisjoint(lacked) for tags in tagged) for lacked in lacks) >= len(tagged) / 4, table


@pytest.mark.parametrize(("lacks", "is_dealt"), [("", True), ("Jam, wheels", False)])
def test_a_timeline_gets_no_scene_that_needs_what_it_lacks(cli, write, lacks, is_dealt):
    jam = ", ".join(f"{{text: Jam {number}., tags: [jam]}}" for number in range(200))
    pack = write("more.yaml", f"tables: {{more: {{extends: ripple/encounter, rows: [{jam}]}}}}")
    ada = write("ada.yaml", f"traveler: {{name: Ada, totem: a fez, timeline: {{text: Dry., lacks: '{lacks}'}}}}")
    cli("ripple", "start", ada, "Bo", "--pack", pack, "--seed", 1)
    cli("ripple", "act", "totem", "--dice", 5)
    offers = [text for _ in range(3) for text in told(cli.json("ripple", "prompt", "-n", 6), "offer")]
    assert any("Jam" in text for text in offers) is is_dealt


def test_a_timeline_that_lacks_everything_still_has_scenes(cli, write):
    everything = ", ".join(sorted({tag for row in rows("scene") for tag in row.tags}))
    ada = write("ada.yaml", f"traveler: {{name: Ada, totem: a fez, timeline: {{text: Void., lacks: '{everything}'}}}}")
    again = write("again.yaml", traveler_file(read_traveler(str(ada))))
    assert read_traveler(str(again)) == read_traveler(str(ada))
    cli("ripple", "start", ada, "Bo", "--seed", 1)
    cli("ripple", "adjust", "Ada", "--prime", 4)
    assert told(cli.json("ripple", "next"), "scene")


def test_an_opening_is_one_scene(cli):
    problems = {row.text: row.fields["problem"] for row in rows("scene")}
    game = cli.json("ripple", "start", "Ada", "Bo", "--seed", 1)
    problem = problems[told(game, "scene")[0]]
    assert told(game, "prompt") == [f"Ada: {problem} What do you do?"]
    cli("print", "prompts", "ripple", "--game", game["game"], "-o", "prompts.html")
    assert problem[:20] in Path("prompts.html").read_text("utf-8")
    for result in cli.json("roll", "opening", "-n", 5, "--seed", 1)["results"]:
        assert result["fields"]["first encounter"] == problems[result["fields"]["scene"]]


def test_a_homebrew_scene_with_no_problem_is_followed_by_an_encounter(cli, write):
    scenes = ", ".join(f"Room {number}." for number in range(999))
    pack = write("more.yaml", f"tables: {{more: {{extends: ripple/scene, rows: [{scenes}]}}}}")
    game = cli.json("ripple", "start", "Ada", "Bo", "--pack", pack, "--seed", 1)
    assert told(game, "scene")[0].startswith("Room")
    assert len(told(game, "prompt")[0]) > len("Ada:  What do you do?")
