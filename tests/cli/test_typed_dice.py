import re

import pytest
from tab import Tab

from rollbook import api


@pytest.mark.parametrize(
    ("typed", "said", "total"),
    [
        ("Ada attacks 1d1+3", "Ada attacks [1] + 3 = 4", 4),
        ("Ada attacks: d1 + 3.", "Ada attacks: [1] + 3 = 4.", 4),
        ("2d1 sneak (with advantage)", "[1, 1] = 2 sneak (with advantage)", 2),
        ("Goblin 2 bites d1, for 3d1 damage", "Goblin 2 bites [1] = 1, for [1, 1, 1] = 3 damage", None),
        ("Spot d1<2", "Spot [1] against < 2: success", 1),
        ("d1+3 >= 5", "[1] + 3 = 4 against >= 5: failure", 4),
        ("3d1>=1", "[1*, 1*, 1*] = 3", 3),
        ("d1+d1>=2", "[1] + [1] = 2 against >= 2: success", 2),
        ("5+d1>=15", "5 + [1] = 6 against >= 15: failure", 6),
        ("3d1<=10", "[1, 1, 1] = 3 against <= 10: success", 3),
        ("1+3d1>=1", "1 + [1*, 1*, 1*] = 4", 4),
        ("2d1 x 10 gp", "[1, 1] * 10 = 20 gp", 20),
        ("Ada rolls 2 d1", "Ada rolls [1, 1] = 2", 2),
        ("Ada rolls 4d1 kh3", "Ada rolls [1, 1, 1, (1)] = 3", 3),
        ("1d1 +3 to hit", "[1] + 3 = 4 to hit", 4),
        ("1d1+3 vs 15", "[1] + 3 = 4 vs 15", 4),
        ("Ada attacks 1d1+3!", "Ada attacks [1] + 3 = 4!", 4),
        ("max(2, d1)", "2", 2),
        ("<2d1> coins and 2d6 more", "2 coins and 2d6 more", None),
    ],
)
def test_dice_among_words(typed, said, total):
    (result,) = api.load().roll(typed)
    assert (result.text, result.total) == (said, total)


def test_a_roll_against_a_target_says_whether_it_succeeded(cli):
    for result in cli.json("roll", "d100<=45", "-n", 300, "--seed", 1)["results"]:
        face, verdict = re.fullmatch(r"\[(\d+)\] against <= 45: (\w+)", result["text"]).groups()
        assert (int(face) <= 45) == result["success"] == (verdict == "success") == bool(result["total"])


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("d20 loot", "Did you mean"),
        ("d20/totme", "no table"),
        ("2d6 + levl", "'levl'"),
        ("d20+5 >= AC 15", "A target is a plain number"),
    ],
)
def test_a_slip_is_not_taken_for_a_label(cli, typed, said):
    assert said in cli.refused("roll", typed)


def test_a_table_wins_and_the_page_agrees(cli, pack):
    pack("d6 weather: [fog]")
    assert cli.texts("d6 weather") == ["fog"]
    tab = Tab()
    tab.post("/roll", typed="Ada attacks d1+3>=4", once="1")
    shown = tab.app.config["ROLL_HISTORY"].rolls[0]
    assert (shown.root.title, shown.text) == ("Ada attacks d1+3>=4", "Success")


@pytest.mark.parametrize(("typed", "chance"), [("d20+3>=15", "9/20"), ("3d6<=10", "1/2"), ("d100<=45", "9/20")])
def test_the_odds_of_meeting_a_target(cli, typed, chance):
    assert {each["value"]: each["chance"] for each in cli.json("odds", typed)["outcomes"]}[1] == chance
