from pathlib import Path

import pytest

from rollbook.dice.randomness import seeded
from rollbook.games.d20.catalog import SETTINGS, Catalog
from rollbook.games.d20.rolled_character import roll_party
from rollbook.games.d20.rules.budgets import findings
from rollbook.games.d20.rules.house_rules import Rules
from rollbook.library.library import Library


def test_budgets():
    assert Rules.house().budget(1) == (9, 20, 5, 3, 3, 5)
    assert Rules.house().budget(5) == (21, 40, 9, 7, 7, 9)


@pytest.mark.parametrize("setting", SETTINGS)
def test_rolled_characters_are_legal_spent_and_coherent(setting):
    catalog, rules = Catalog(Library()), Rules.house()
    for level in range(1, 6):
        for each in roll_party(catalog, rules, seeded(setting), setting, level, 8):
            assert list(findings(rules, each)) == []
            ranges = {attack.range for attack in each.attacks}
            assert ranges == {kind for kind in ("melee", "ranged") if each.attributes[kind]}, each
            for ability in each.abilities:
                assert {setting, "generic"} & set(catalog.get("ability", ability.name).tags)


def test_an_archer_has_ranged_offense_and_a_bow(cli):
    cli("new", "character", "--archetype", "archer", "--level", 2, "-o", "a.yaml")
    assert "Longbow (ranged)" in Path("a.yaml").read_text("utf-8")
    assert cli.json("d20", "task", "a.yaml", "--skill", "Ranged Offense", "--target", 10)["bonus"] >= 5
    assert cli.json("check", "a.yaml")["problems"] == []


def test_guided_mode_shows_what_is_left_and_insists_on_legal_answers(cli):
    answers = ["Ada", "", "9", "5", "0", "2", "0", "Juggling", "5", "juggling", "done", "scholar"] + [""] * 12
    asked = cli("new", "character", "--guided", "--seed", 1, "-o", "a.yaml", stdin="\n".join(answers)).stderr
    assert all(text in asked for text in ("Ranged Offense (4 left)", "22 points left", "17 points left", "already"))
    assert all(text in Path("a.yaml").read_text("utf-8") for text in ("name: Ada", "Juggling: 5", "style: Scholar"))
    assert {each["severity"] for each in cli.json("check", "a.yaml")["problems"]} == {"warning"}


def test_unspent_attribute_points_buy_skills(cli, write):
    text = "character:\n  name: A\n  attributes: {melee: 5, defense: 2}\n  skills: {a: 5, b: 5, c: 5, d: 5, e: %d}"
    cli("check", write("a.yaml", text % 2))
    assert (
        "a.yaml:4:3: Skills use 23 points; you have 20, plus 2 unspent attribute points."
        in cli("check", write("a.yaml", text % 3), code=1).stdout
    )
    cli("check", "a.yaml", "--rule", "skill-points=21")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "character:\r\n  # mine\r\n  name: A\r\n  Level: '1'  # so far\r\n",
            "character:\r\n  # mine\r\n  name: A\r\n  Level: '2'  # so far\r\n",
        ),
        ("character:\n  name: A  # hi\n", "character:\n  level: 2\n  name: A  # hi\n"),
        ("character: {name: A}", "character: {level: 2, name: A}"),
        ("character:\n  name: A\n  level:\n", "character:\n  name: A\n  level: 2\n"),
    ],
)
def test_levelling_up_changes_nothing_else(cli, before, after):
    Path("a.yaml").write_bytes(before.encode())
    assert "12 attribute points and 25 skill points, up to 6" in cli("d20", "level-up", "a.yaml").stdout
    assert Path("a.yaml").read_bytes() == after.encode()


def test_homebrew_rows_work_wherever_built_in_ones_do(cli, pack, write):
    pack("""
        a: {kind: archetype, tags: [steam], rows: [{text: Stoker, suits: [coal], attributes: [melee, defense], melee: Shovel}]}
        b: {kind: ability, tags: [steam, coal], rows: [{text: Vent, cost: 2, effect: Scald <1d4> foes., weight: 9999}]}
        c: {extends: d20/enemy, rows: [{text: Boiler, tags: [steam], rank: elite}]}
    """)
    cli("new", "character", "--setting", "steam", "--name", "Ada", "-o", "a.yaml")
    cli("d20", "start", "a.yaml")
    assert "uses Vent, and has 1 AP and 5 IP.\nScald [roll 1d4] foes." in cli("d20", "use", "Ada", "vent").stdout
    cli("new", "encounter", "--setting", "steam", "-o", "e.yaml")
    assert "name: Boiler" in Path("e.yaml").read_text("utf-8")
    assert "'Vent'" in cli("check", write("b.yaml", "character: {name: B, abilities: [Vnet]}"), code=1).stdout


def test_levelling_up_keeps_texts_as_they_are_read(cli, write):
    write("a.yaml", "character:\n    name: 007\n    carried: [1,000 nails, No]\n    attacks:\n      - Axe (melee)\n")
    cli("d20", "level-up", "a.yaml")
    (member,) = cli.json("d20", "start", "a.yaml")["party"]
    assert (member["name"], member["level"], member["carried"]) == ("007", 2, ["1,000 nails", "No"])
    assert "\n      - Axe (melee)\n" in Path("a.yaml").read_text("utf-8")
