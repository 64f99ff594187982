"""Sums, inputs, conditions and lists, through the commands."""

import re
from collections import Counter
from fractions import Fraction

import pytest
from tab import Tab

from rollbook import api

INPUTS = """
inputs:
  level: {default: 3, min: 1, max: 10}
  time: {choices: [day, night]}
"""
TABLES = """
hoard:
  die: d6 + level
  rows: {2-5: copper, 6-9: silver, 10: <2 of hoard>, 11+: a crown}
reaction:
  die: 2d6
  rows: {2 or less: attacks, 3-11: waits, 12+: helps}
wild:
  markdown: true
  rows: [{text: an **owl**, when: time is night}, a pedlar]
dish:
  columns: [price]
  rows: [{text: stew, price: 1200}]
side:
  columns: [price]
  rows: [{text: peas, price: 2}, {text: beets, price: 3}]
beast: [{text: wolf, tags: [forest]}, {text: ghost, tags: [forest, spooky]}, {text: camel, tags: [desert]}]
goblin: [goblin]
verb: [run]
"""


@pytest.fixture
def mine(pack):
    return pack(TABLES, INPUTS)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("<dish.price * 10>", "12000"),
        ("<d1 + level as score> <score.signed> <(0 - score).signed>", "4 +4 -4"),
        ("<(level)d1> <level mod 2> <min(level, 2)> <max(level, 7)> <level - 1>", "3 1 2 7 2"),
        ("<(level) goblin>, <(level - 2) goblin>", "3 goblins, 1 goblin"),
        ("<hoard on 99>, <hoard on -5>, <hoard on level + 3>", "a crown, copper, silver"),
        ("<reaction plus 10> <reaction minus level * 4>", "helps attacks"),
        ("<beast with desert> <beast with forest without spooky>", "camel wolf"),
        ("<let land be desert><beast with <land>>", "camel"),
        ("<if level over 3 then troll|goblin><if level under 3 then !>", "goblin"),
        ("<if level at least 3 and level at most 3 then yes>", "yes"),
        ("<if level is 9 or level is not 4 then yes|no>", "yes"),
        ("<dish.price.comma> <verb.ing>", "1,200 running"),
        ("<let all be <2 of side as menu>><menu.price.sum> <menu.count>", "5 2"),
        ("<3d1cs1>", "3"),
    ],
)
def test_tags(cli, mine, text, result):
    assert cli.texts(text) == [result]


def test_lists_read_well(cli, mine):
    assert set(cli.texts("<2 of side.full>", "-n", 20)) == {
        "peas (price: 2) and beets (price: 3)",
        "beets (price: 3) and peas (price: 2)",
    }
    assert sorted(cli.texts("<let x be <2 of side as menu>><menu.lines>")[0].split("\n")) == ["beets", "peas"]


def test_rolling_twice_gives_two_other_rows(cli, mine):
    for text in cli.texts("hoard", "--on", 10, "--set", "level=5", "-n", 50):
        assert sorted(text.split(" and ")) == ["a crown", "silver"]


def test_a_modifier_and_a_total(cli, mine):
    assert cli.texts("reaction", "--on", 13) == cli.texts("reaction", "--on", 10, "--plus", 2) == ["helps"]
    assert cli.texts("reaction", "--plus", -10) == ["attacks"]


def test_an_input_with_no_default_is_rolled_once_a_result(cli, mine):
    assert set(cli.texts("<time> <time>", "-n", 30)) == {"day day", "night night"}
    assert set(cli.texts("wild", "--set", "time=day", "-n", 9)) == {"a pedlar"}
    assert "from 1 to 10" in cli.refused("roll", "hoard", "--set", "level=11")
    assert "'night'?" in cli.refused("roll", "wild", "--set", "time=nite")


def test_an_invented_name_is_new(cli, pack):
    samples = [
        "Bardolin",
        "Corwenna",
        "Dunmora",
        "Elspeth",
        "Garrowen",
        "Halmund",
        "Keverin",
        "Lowenna",
        "Maddern",
        "Morwick",
        "Perrin",
    ]
    pack(f"name: [{', '.join(samples)}]")
    names = cli.texts("<name.invented>", "-n", 200, "--seed", 1)
    assert set(names).isdisjoint(samples)
    assert len(set(names)) > 20
    assert all(re.fullmatch("[A-Z][a-z]{2,12}", name) for name in names)


def test_what_was_valid_keeps_its_meaning(cli, pack):
    pack("""
        bag with holes: [sack]
        bag: [purse]
        event: {columns: [when], rows: [{text: '**a** *b*', when: at dawn}]}
    """)
    assert cli.texts("<bag with holes> <event> <event.when>") == ["sack **a** *b* at dawn"]
    assert set(cli.texts("<if you dare|if you must>", "-n", 30)) == {"if you dare", "if you must"}


def chances(items):
    return {item["text"]: Fraction(item["chance"]) for item in items}


def test_odds_are_exact_and_agree_with_rolls(cli, mine):
    odds = cli.json("odds", "hoard", "--set", "level=5")
    assert list(chances(odds["rows"]).values()) == [0, Fraction(2, 3), Fraction(1, 6), Fraction(1, 6)]
    assert chances(cli.json("show", "reaction", "--plus", 2)["rows"])["helps"] == Fraction(1, 6)
    assert chances(cli.json("odds", "wild")["rows"])["a pedlar"] == Fraction(3, 4)
    rolled = Counter(cli.texts("hoard", "--set", "level=5", "-n", 6000, "--seed", 1))
    exact = chances(odds["results"])
    assert set(rolled) == set(exact)
    assert all(abs(rolled[text] / 6000 - chance) < 0.02 for text, chance in exact.items())


@pytest.mark.parametrize(
    ("table", "says"),
    [
        ("t: [<d6 + levle>]", "Did you mean 'level'?"),
        ("t: [{text: a, when: time is nihgt}, b]", "Did you mean 'night'?"),
        ("t: [<beast with forrest>]", "Did you mean 'forest'?"),
        ("t: [<beast * 2>]", "not a whole number"),
        ("t: {die: d6 + level, rows: {2-15: a}}", "no row for total 16"),
        ("t: [{text: a, when: level under 10}]", "when level is 10"),
        ("t: [<2d6r1>]", "'ro1'"),
    ],
)
def test_check_finds_it_at_its_line(cli, pack, table, says):
    pack(table + TABLES, INPUTS)
    (problem,) = cli.json("check", code=1)["problems"]
    assert problem["line"] == 2
    assert problem["hint"]
    assert says in f"{problem['message']} {problem['hint']}"


@pytest.mark.parametrize(
    "text",
    [
        "<(level * 99999)d6>",
        "<(level * 99999999) of goblin>",
        "<999999 as a><a * a as b><b * b as c><c * c as e><e * e>",
    ],
)
def test_huge_numbers_are_refused(cli, mine, text):
    assert "limit" in cli.refused("roll", text)


def test_paper_is_worded_for_real_dice(pdf, mine):
    paper = pdf("table", "hoard", "wild")
    assert "Roll d6 + level" in paper
    assert "an owl At night only" in paper


def test_the_page_asks_for_inputs_and_a_modifier(mine):
    tab = Tab()
    page = tab.post("/roll", what="hoard", once="a").text
    assert 'name="input-level"' in page
    assert 'name="plus"' in page
    tab.post(
        "/roll",
        again="hoard",
        shown=tab.app.config["ROLL_HISTORY"].rolls[0].id,
        once="b",
        plus="4",
        **{"input-level": "10"},
    )
    assert tab.app.config["ROLL_HISTORY"].rolls[0].text == "a crown"


def test_the_api(mine):
    book = api.load()
    assert [asked.name for asked in book.inputs("hoard")] == ["level"]
    (result,) = book.roll("hoard", names={"level": 10}, plus=1, why=True)
    assert (result.text, result.why[0]) == ("a crown", "level (input): 10")
    assert {result.markdown for result in book.roll("wild", 2, names={"time": "night"})} == {"an **owl**", "a pedlar"}


def test_reshaping_long_texts_counts_towards_the_limit(cli, pack):
    pack("t: ['<let a be x y>" + "<let a be <a><a>>" * 14 + "<let b be <a.title>>" * 2000 + "']")
    assert "over the limit" in cli.refused("roll", "mine/t")


def test_paper_has_a_rows_own_plural_and_article(pdf, pack):
    pack("""
        purse: [a bag of <coin.plural>, <3 coin>, <2d6 coin>, <a food>, <fee * 2>, <2 pet>, '<2 of pet as w>: <1 of w>']
        coin: [{text: drake, plural: drakken}]
        food: [{text: rice, article: some}]
        fee: [15]
        pet: [{text: ox, plural: oxes}, cat]
    """)
    paper = pdf("table", "mine/purse")
    for words in ("bag of drakken", "3 drakken", "some rice", "fee: 15", "ox (plural: oxes)", "pick 1 at random"):
        assert words in paper
    assert "drakes" not in paper
