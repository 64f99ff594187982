import re

import pytest
from tab import Tab

ADA = """
    character:
      name: Ada
      attributes: {melee: 4, defense: 3}
      skills: {Horseback Riding: 5, Archery: 3, Cooking: 2}
      style: Rage
      abilities: [{name: Roar, cost: 2}, {name: Duck, reaction: true}]
      items: [{name: Spurs, bonus: {cooking: 1}, ip: 2}, {name: Tonic, ap: 1, single-use: true}]
"""


@pytest.fixture
def d20(cli, write):
    write("ada.yaml", ADA)
    write("bo.yaml", "character: {name: Bo, attributes: {ranged: 5}, skills: {Cooking: 5}, style: Scholar}")
    write(
        "rats.yaml",
        "encounter: {on-defeat: Caged., enemies: [{name: Rat, defense: 9, strike: 11, initiative: 8, count: 2}]}",
    )
    cli("d20", "start", "ada.yaml", "bo.yaml")
    return lambda words: cli.json("d20", *words.split())


@pytest.mark.parametrize(
    ("skills", "bonus"),
    [
        (["Horseback Riding", "archery"], 6),
        (["archery", "cooking", "horseback-riding"], 7),
        (["Archery", "melee"], 5),
        (["Archery", "ARCHERY"], 3),
        (["Cooking"], 3),
        (["Climbing"], 0),
        ([], 0),
    ],
)
def test_a_task_adds_the_best_and_half_the_second_and_succeeds_on_a_tie(d20, cli, skills, bonus):
    args = ["d20", "task", "ada.yaml", *(word for skill in skills for word in ("--skill", skill)), "--target", "Hard"]
    tie, under = (cli.json(*args, "--dice", die) for die in (15 - bonus, 14 - bonus))
    assert (tie["bonus"], tie["total"], tie["success"], under["success"]) == (bonus, 15, True, False)


def test_the_best_placed_tries_and_the_chance_comes_first(d20, cli):
    assert [(each["name"], each["chance"]) for each in d20("best --skill cooking --target 15")] == [
        ("Bo", "11/20"),
        ("Ada", "9/20"),
    ]
    assert cli("d20", "task", "--skill", "cooking", "--target", 15, "--dice", 9).stdout == (
        "Bo has +5 (cooking 5) against 15: 55% to succeed.\nFailure: rolled 9, making 14.\n"
    )
    assert "'Archery'" in cli.refused("d20", "task", "Ada", "--skill", "Archrey", "--target", 5)


def points(status, *keys, who=0):
    return tuple(status["party"][who][key] for key in keys)


def test_ability_points(d20, cli):
    assert points(d20("gain Ada 3 --expiring"), "ap", "expiring") == (6, 3)
    assert points(d20("use Ada roar"), "ap", "expiring") == (4, 1)
    assert points(d20("expire Ada"), "ap", "expiring") == (3, 0)
    assert [item["name"] for item in d20("use Ada tonic")["party"][0]["items"]] == ["Spurs"]
    d20("gain Ada -1")
    assert "only 1" in cli.refused("d20", "use", "Ada", "Roar")
    assert [each["ap"] for each in d20("rest")["party"]] == [3, 11]


def test_inventory_points(d20, cli):
    assert points(d20("procure Ada a coil of rope"), "ip", "procured") == (4, ["a coil of rope"])
    assert points(d20("use Ada spurs"), "ip") == (2,)
    assert "only 2" in cli.refused("d20", "procure", "Ada", "a harp", "--cost", 3)
    assert points(d20("resupply"), "ip", "procured") == (5, [])
    d20("reward Ada 3")
    assert points(d20("resupply Ada"), "ip") == (8,)


def test_an_ability_becomes_an_item(d20, cli):
    row = next(row for row in cli.json("show", "ability")["rows"] if row["fields"]["cost"] == 2)
    d20(f"give Bo {row['text']} --as lasting")
    assert points(d20(f"use Bo {row['text']}"), "ap", "ip", who=1) == (3, 3)
    assert d20(f"drop Bo {row['text']}")["party"][1]["items"] == []
    assert row["fields"]["effect"] in cli.texts("single-use-item", "--set", f"ability={row['text']}")[0]


def test_a_whole_fight(d20, cli):
    status = d20("fight rats.yaml --dice 20,1")
    assert [(each["name"], each["zone"]) for each in status["fight"]["fighters"]] == [
        ("Ada", "melee"),
        ("Rat 1", "melee"),
        ("Rat 2", "melee"),
        ("Bo", "far"),
    ]
    assert status["fight"]["targets"]["melee"] == ["Rat 1", "Rat 2"]
    d20("bonus Ada 1")
    assert d20("attack rat --dice 5")["fight"]["turn"] == "Rat 2"
    assert "turn" in cli.refused("d20", "use", "Ada", "Roar")
    assert d20("use Ada duck")["fight"]["turn"] == "Rat 2"
    assert "screened" in cli.refused("d20", "attack", "Bo")
    d20("attack Ada --dice 7")
    assert re.search(r"Melee zone\n.*Ada +Wounded.*Far zone\n> +1 +Bo", cli("d20", "status").stdout, re.DOTALL)
    over = d20("attack rat --dice 8")
    assert over["fight"] is None
    assert [line["text"] for line in over["story"][-2:]] == ["The party wins.", "Ada recovers."]
    assert d20("undo")["fight"]["turn"] == "Bo"


def test_the_gm_can_step_in_and_the_party_can_yield(d20):
    d20("fight rats.yaml --dice 20,1")
    for words in ("fell Rat 1", "wound Bo", "move Rat 2", "bonus Ada -2 --fight"):
        fighters = d20(words)["fight"]["fighters"]
    assert [(f["state"], f["zone"], f["bonus"]) for f in fighters] == [
        ("standing", "melee", -2),
        ("fallen", "melee", 0),
        ("standing", "far", 0),
        ("wounded", "far", 0),
    ]
    assert d20("restore Bo")["fight"]["turn"] == "Ada"
    assert "Caged." in [line["text"] for line in d20("end --yield")["story"]]


def test_death_takes_typed_dice(d20):
    d20("start ada.yaml bo.yaml --rule preset=hardcore")
    d20("fight --pvp --dice 20,1")
    assert d20("fell Bo")["fight"]["actions"] == ["end"]
    assert [each["dead"] for each in d20("end --dice 9")["party"]] == [False, True]
    assert not d20("restore Bo")["party"][1]["dead"]


def test_points_expire_with_the_turn_or_the_fight(d20, write):
    for name in ("turn", "fight"):
        write(f"{name}.yaml", f"character: {{name: {name}, style: {{name: S, gain: 2, expires: {name}}}}}")
    for words in ("start turn.yaml fight.yaml", "fight --pvp --dice 20,1", "gain turn", "gain fight"):
        d20(words)
    assert [each["ap"] for each in d20("pass")["party"]] == [3, 5]
    assert [each["ap"] for each in d20("end")["party"]] == [3, 3]


@pytest.mark.parametrize(
    ("args", "aim"),
    [
        ("--difficulty easy --setting occult", 95),
        ("--difficulty hard --level 3 --players 5", 70),
        ("--difficulty 40% --boss", 40),
    ],
)
def test_a_built_encounter_has_the_chance_asked_for(cli, args, aim):
    said = cli("new", "encounter", *args.split(), "--seed", 1, "-o", "e.yaml").stderr
    chance = cli.json("d20", "estimate", "e.yaml")["win_chance"]
    assert 100 * chance == pytest.approx(aim, abs=10)
    assert f"{chance:.0%}" in said
    assert cli.json("check", "e.yaml")["problems"] == []


def test_loading_a_changed_file_keeps_what_was_won_in_play(d20, cli):
    cli("d20", "give", "Ada", "Tall", "Hat", "--effect", "It is tall.")
    cli("d20", "level-up", "ada.yaml")
    ada = d20("seat ada.yaml")["party"][0]
    assert (ada["level"], [item["name"] for item in ada["items"]]) == (2, ["Spurs", "Tonic", "Tall Hat"])
    assert len(d20("drop Ada hat")["party"][0]["items"]) == 2


def test_an_attack_ability_leaves_the_attack_to_be_rolled(d20, write):
    write("cy.yaml", "character: {name: Cy, abilities: [{name: Lunge, attack: true}]}")
    d20("start cy.yaml")
    d20("fight rats.yaml --dice 20")
    assert d20("use Cy Lunge")["fight"]["turn"] == "Cy"
    assert d20("attack ra --dice 5 --bonus 5")["fight"]["turn"] == "Rat 2"


def test_everyday_words_are_enough(d20, cli):
    assert points(d20("procure Ada rope"), "ip") == (4,)
    assert "night's rest" in cli.refused("d20", "gain", "Bo")


def test_the_recap_has_the_party_and_their_story(d20, pdf):
    d20("fight rats.yaml --dice 20,19")
    d20("attack rat --dice 20")
    recap = pdf("recap", "d20")
    assert all(text in recap for text in ("The Adventure So Far", "Spurs, Tonic", "Rat 1 has Fallen."))


def test_an_encounter_file_prints_with_its_odds_for_the_party(d20, pdf):
    printed = pdf("encounter", "rats.yaml", "ada.yaml", "bo.yaml")
    assert all(text in printed for text in ("Rat × 2", "This party of 2 wins about", "Caged."))


def test_a_skill_admitted_to_an_attack_or_a_defence(d20, cli):
    d20("fight rats.yaml --dice 20,1")
    assert (
        "rolled 1, making 8 against 9" in cli("d20", "attack", "rat", "--skill", "Horseback Riding", "--dice", 1).stdout
    )
    assert "rolled 7, making 11 against 11" in cli("d20", "attack", "Ada", "--skill", "Archery", "--dice", 7).stdout


def test_a_broken_vow_loses_the_points_of_the_rest(cli, write):
    cli("d20", "start", write("vow.yaml", "character: {name: Vow, style: Oathbound}"))
    assert cli.json("d20", "rest")["party"][0]["ap"] == 9
    assert cli.json("d20", "expire", "Vow")["party"][0]["ap"] == 3


FLURRY = "{name: Flurry, effect: Twice., cost: 1, attack: true, extra-attacks: 1}"


def extra_attack_card():
    return Tab().get("/d20/").text.partition('data-scope="extra"')[2].partition("</section>")[0]


def test_an_extra_attack_in_a_duel_has_a_target_on_the_page(cli, write):
    tam = write("tam.yaml", f"character: {{name: Tam, abilities: [{FLURRY}]}}")
    cli("d20", "start", tam, write("wil.yaml", "character: {name: Wil}"))
    cli("d20", "fight", "--pvp", "--dice", "20,1")
    cli("d20", "use", "Tam", "Flurry")
    assert extra_attack_card() == ""
    cli("d20", "attack", "Wil", "--dice", "1,20")
    assert all(control in extra_attack_card() for control in ('name="by" value="Tam"', 'value="Wil"'))
    assert "Flurry (lasting)" in cli("d20", "give", "Wil", "Flurry", "--as", "lasting").stdout


def test_a_reactions_attack_is_offered_on_its_owners_turn(cli, write):
    riposte = "{name: Riposte, effect: Back., cost: 1, reaction: true, extra-attacks: 1}"
    cli("d20", "start", write("tam.yaml", f"character: {{name: Tam, abilities: [{riposte}]}}"))
    cli("d20", "fight", write("rat.yaml", "encounter: {enemies: [{name: Rat, rank: minion}]}"), "--dice", 20)
    cli("d20", "use", "Tam", "Riposte")
    assert 'value="Rat"' in extra_attack_card()
