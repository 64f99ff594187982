from collections import Counter

import pytest

WEATHER = """
    weather:
      die: 2d6
      rows: {2-4: Hail, 5-9: Drizzle, 10+: Sun}
"""


def test_a_plain_list_is_dealt_and_then_reshuffled(cli, pack):
    pack("t: [a, b, c, d]")
    texts = cli.texts("t", "-n", 40)
    assert all(sorted(texts[at : at + 4]) == list("abcd") for at in range(0, 40, 4))
    assert len({tuple(texts[at : at + 4]) for at in range(0, 40, 4)}) > 1


def test_a_reshuffle_avoids_the_result_in_hand(cli, pack):
    pack("t: [a, b, c]")
    assert all(len(set(text)) == 2 for text in cli.texts("<t><t>", "-n", 200))


def test_weights_and_dice_are_rolled(cli, pack):
    pack(WEATHER + "    coin: [{text: heads, weight: 1.5}, {text: tails, weight: 0.5}]")
    assert Counter(cli.texts("coin", "-n", 4000, "--seed", 1))["heads"] == pytest.approx(3000, abs=120)
    assert Counter(cli.texts("weather", "-n", 3600, "--seed", 1))["Hail"] == pytest.approx(600, abs=80)
    assert [row["chance"] for row in cli.json("odds", "weather")["rows"]] == ["1/6", "2/3", "1/6"]
    assert [row["range"] for row in cli.json("show", "coin")["rows"]] == [[1, 3], [4, 4]]


def test_repeats_can_be_overridden(cli, pack):
    pack(WEATHER + "    t: [a, b, c]\n    u: {repeats: true, rows: [a, b, c]}")
    assert sorted(cli.texts("weather", "-n", 3, "--no-repeats")) == ["Drizzle", "Hail", "Sun"]
    for args in (["t", "--repeats"], ["u"]):
        assert len(set(Counter(cli.texts(*args, "-n", 300, "--seed", 1)).values())) > 1


def test_a_seed_repeats_and_why_changes_nothing(cli):
    first = cli.json("roll", "encounter", "-n", 5)
    again = cli.json("roll", "encounter", "-n", 5, "--seed", first["seed"], "--why")
    assert [each["text"] for each in again["results"]] == [each["text"] for each in first["results"]]
    assert again["results"][0]["why"][0].startswith("ripple/encounter (dealt")


def test_physical_rolls(cli, pack):
    pack(WEATHER + "    t: [a, b, c, d, e, f, g]\n    p: {die: d%, rows: {01-99: low, 00: top}}")
    assert cli.texts("weather", "--on", 12) == ["Sun"]
    assert cli.texts("t", "--on", 8) == ["Roll again"]
    assert cli.texts("p", "--on", "00") == ["top"]
    assert cli.texts("totem", "--on", 121) == [cli.json("show", "totem")["rows"][6]["text"]]
    assert "cannot roll 117" in cli.refused("roll", "totem", "--on", 117)


@pytest.mark.parametrize(
    ("rows", "die", "last"), [(6, "d6", 6), (7, "d8", 7), (30, "d100", 90), (36, "d66", 66), (99, "d100", 99)]
)
def test_implied_faces(cli, pack, rows, die, last):
    pack(f"t: {[f'row {n}' for n in range(rows)]}")
    shown = cli.json("show", "t")
    assert (shown["die"], shown["rows"][-1]["range"][1], shown["rows"][0]["chance"]) == (die, last, f"1/{rows}")


def test_filters_reach_nested_tables(cli, pack):
    pack("t: [<u> <v>]\nu: [{text: slug, tags: [Gross, small]}, {text: ant, tags: small}, ox]\nv: [plain]")
    assert set(cli.texts("t", "-n", 9, "--without", "gross")) == {"ant plain", "ox plain"}
    assert set(cli.texts("t", "-n", 9, "--with", "small", "--with", "GROSS")) == {"slug plain"}
    assert "Did you mean 'small'" in cli.refused("roll", "t", "--with", "smal")
    assert "Did you mean 'gross'" in cli.refused("roll", "t", "--without", "gros")
    assert "left to roll" in cli.refused("roll", "t", "--with", "gross", "--without", "small")


def test_set_is_literal_and_fixes_a_field(cli):
    fields = cli.json("roll", "traveler", "--set", "Totem=a <b> spoon")["results"][0]["fields"]
    assert fields["totem"] == "a <b> spoon"
    assert cli.texts("Hello, <hero>", "--set", "hero=Ada") == ["Hello, Ada"]


def test_generators(cli, pack):
    pack(
        "job: [usher]",
        "generators:\n  g:\n    fields:\n      who: <A job as boss>\n      wants: The <boss> wants <who>.",
    )
    result = cli.json("roll", "g")["results"][0]
    assert result["text"] == "Who: An usher\nWants: The usher wants An usher."
    assert cli.texts("<g.who>") == ["An usher"]
    first, second = cli.texts("<traveler.totem>/<traveler.totem>")[0].split("/")
    assert first != second


def test_text_stays_as_typed(cli, pack):
    pack('t: [No, 010, 1:30, 2024-13-45, null, 1.50, ~]\nu: |\n  Note: room #3\n\n  \'Tis "so"')
    assert set(cli.texts("t", "-n", 7)) == {"No", "010", "1:30", "2024-13-45", "null", "1.50", "~"}
    assert set(cli.texts("u", "-n", 2)) == {"Note: room #3", '\'Tis "so"'}


def test_extends_and_remove(cli, pack):
    gone = cli.json("show", "totem")["rows"][0]["text"]
    pack(f'totem: {{extends: ripple/totem, rows: [a damp <noise>], remove: ["{gone.upper()}"]}}\nnoise: [kazoo]')
    texts = cli.texts("ripple/totem", "-n", 216)
    assert "a damp kazoo" in texts
    assert gone not in texts
    assert cli.json("show", "totem")["id"] == "ripple/totem"


def test_an_extension_replaces_faces(cli, pack):
    pack(WEATHER + "    more: {extends: weather, rows: {7: Frogs}}")
    rows = [(row["text"], row["range"]) for row in cli.json("show", "weather")["rows"]]
    assert rows[1:4] == [("Drizzle", [5, 6]), ("Frogs", [7, 7]), ("Drizzle", [8, 9])]


def test_an_extension_follows_its_targets_columns(cli, pack):
    pack("more: {extends: spell, rows: [{text: b, cost: 1}]}")
    pack("spell: {columns: [cost], rows: [a]}", name="base")
    assert "b | Cost: 1" in cli("roll", "spell", "-n", 2).stdout
    pack("spell: {columns: [price], rows: [a]}", name="base")
    assert "Unknown key 'cost'" in cli("roll", "spell").stderr


def test_names_are_looked_up_nearest_first(cli, pack, write):
    pack("totem: [mine]\ntie: [a]")
    pack("tie: [b]", name="other")
    assert cli.texts("TOTEM") == ["mine"]
    assert cli.texts("totem", "--pack", write("given/a.yml", "tables: {totem: [given]}")) == ["given"]
    assert cli.texts("given/totem", "--pack", "given") == ["given"]
    assert "mine/tie, other/tie" in cli.refused("roll", "tie")
    assert "Totem: mine" not in cli("roll", "traveler").stdout


def test_a_broken_table_stops_only_what_reaches_it(cli, pack):
    pack("good: [a]\nbad:\n  - 'Tis\n  - b\nuser: [x, <bad>]\ngap: {die: d4, rows: {1-3: a}}")
    assert cli.texts("good") == ["a"]
    assert "mine.yaml:4:" in cli.refused("roll", "user")
    assert "face 4" in cli.refused("roll", "gap")
    assert cli.json("show", "gap")["rows"][0]["chance"] == "3/4"
    assert "mine/gap" in cli("list", "gap").stdout


def test_a_table_may_roll_itself(cli, pack):
    pack("t: {die: d6, rows: {1-5: x, 6: <t><t>}}")
    assert {"x", "xx"} <= set(cli.texts("t", "-n", 200, "--seed", 1))


def test_mistyped_names_get_suggestions(cli):
    assert "Did you mean 'encounter'" in cli.refused("roll", "encoutner")
    assert "Did you mean 'ripple/totem'" in cli.refused("show", "riple/totem")
    assert "Did you mean 'roll'" in cli("rol", code=2).stderr


def test_variety(cli, pack):
    pack("u: [{text: a, weight: 9}, b]", "generators: {g: {text: <u as v> <v> <1d6> <x|y>}}")
    variety = cli.json("odds", "g")["variety"]
    assert variety["results"] == 24
    assert 3 <= variety["first_repeat"] <= 7
    assert (variety["dominant"][0]["text"], variety["dominant"][0]["share"]) == ("a", pytest.approx(0.9, abs=0.03))


def test_completion():
    from click.shell_completion import ShellComplete

    from rollbook.cli import rollbook

    complete = ShellComplete(rollbook, {}, "rollbook", "_ROLLBOOK_COMPLETE").get_completions
    assert [item.value for item in complete([], "sh")] == ["show"]
    assert [item.value for item in complete(["roll"], "tote")] == ["totem", "totem-quirk"]
