"""Dealt tables keep their odds, and lists hold different rows."""

import re
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.dice.randomness import seeded
from rollbook.library.library import Library
from rollbook.services.odds import odds
from rollbook.services.rolling import RollRequest, Subject, results
from rollbook.yaml_io import write

INPUTS = {"time": {"choices": ["day", "dusk", "night"]}}
EXTRAS = [{}, {"when": "time is night"}, {"when": "time is not day"}, {"when": "time is day"}, {"tags": ["big"]}]
ROWS = st.lists(st.sampled_from(EXTRAS), min_size=1, max_size=4)


def library_of(table):
    text = write.dump({"inputs": INPUTS, "tables": {"t": table}})
    return Library(["p.yaml"], {"p.yaml": text.encode()})


def rows_with(extras):
    """Rows with those keys, and then one that suits every draw."""
    return [{"text": f"r{number}", **extra} for number, extra in enumerate([*extras, {"tags": ["big", "small"]}])]


def texts(library, what, count, seed="1", **names):
    return [result.text for result in results(lambda: library, RollRequest(what, given=names), seeded(seed), count)]


@settings(max_examples=12)
@given(ROWS, st.sampled_from(["<t>", "<t> <t>", "<2 of t>", "<t with <big|small>>"]))
def test_odds_agree_with_rolls(extras, what):
    library = library_of(rows_with(extras))
    exact = {each["text"]: Fraction(each["chance"]) for each in odds(lambda: library, RollRequest(what))["results"]}
    rolled = Counter(texts(library, what, 4000))
    assert set(rolled) <= set(exact)
    assert {text: rolled[text] / 4000 for text in exact} == pytest.approx(exact, abs=0.025)


@pytest.mark.parametrize("what", ["<t with big> <t>", "<t> <t with big>", "<<t with big>|<t>>"])
def test_odds_hold_where_only_some_draws_ask_for_a_row_tag(what):
    library = library_of(rows_with([{}, {}, {"tags": ["big"]}]))
    exact = {each["text"]: Fraction(each["chance"]) for each in odds(lambda: library, RollRequest(what))["results"]}
    rolled = Counter(texts(library, what, 3000))
    assert {text: rolled[text] / 3000 for text in exact} == pytest.approx(exact, abs=0.025)


def test_odds_hold_when_each_roll_resumes_the_deck_as_the_page_does():
    subject = Subject(library_of(rows_with([{"when": "time is night"}] * 2)), RollRequest("t"))
    random, gone, rolled = seeded("1"), set(), Counter()
    for _ in range(2000):
        text = subject.rolls(subject.roller(random, lambda table: gone))().text
        if text in gone:
            gone.clear()
        gone.add(text)
        rolled[text] += 1
    assert rolled["r2"] / 2000 == pytest.approx(7 / 9, abs=0.025)


def test_a_draw_by_row_tag_leaves_the_other_rows_in_the_deck():
    library = library_of(rows_with([{}, {"tags": ["big"]}]))
    assert {texts(library, "<t with big> <t>", 1, str(seed))[0][-2:] for seed in range(20)} == {"r0", "r1", "r2"}


def test_a_condition_does_not_bring_rows_back_early():
    library = library_of(rows_with([{}] * 9 + [{"when": "time is night"}] * 2))
    for seed in "abcdefgh":
        assert len(set(texts(library, "t", 10, seed))) == 10
    assert set(Counter(texts(library, "t", 36, time="night")).values()) == {3}


@settings(max_examples=40)
@given(ROWS, st.integers(1, 5), st.sampled_from([{}, {"repeats": True}]), st.sampled_from(["", " with big"]))
def test_a_list_never_repeats_while_the_table_has_enough_rows(extras, size, keys, choosing):
    rows = rows_with(extras)
    suiting = [row for row in rows if row.get("when") != "time is day" and ("tags" in row or not choosing)]
    one_list = f"<{size} of t{choosing}>"
    for text in texts(library_of({"rows": rows, **keys}), f"<t>/{one_list}/{one_list}/<time>", 15, time="night"):
        for listed in text.split("/")[1:3]:
            assert len(set(re.findall(r"r\d", listed))) == min(size, len(suiting))


@pytest.mark.parametrize("table", ["ware", "stock", "seller", "die"])
def test_lists_from_nested_tables_generators_and_dice_differ_too(cli, pack, table):
    pack(
        """
        ware: [rope, lantern, waders, spear]
        stock: [<ware>, <ware.lower>, <ware.bare>]
        die: {die: d6, rows: {1-2: rope, 3: spear, 4-5: rope, 6: punt}}
        """,
        "generators: {seller: {text: <ware>}}",
    )
    for text in cli.texts(f"<3 of {table}>/<3 of {table}>", "-n", 25, "--seed", 1):
        assert [len(set(re.split(", | and ", listed))) for listed in text.split("/")] == [3, 3]


@pytest.fixture
def wares(pack):
    pack(
        """
        ware:
          columns: [price]
          rows:
            - {text: axe, price: 1}
            - {text: drake, plural: drakken, price: 2}
            - {text: rice, article: some, plural: rice, price: 3}
        bill: ['<let all be <3 of ware as w>><let one be <1 of w as pick>><pick.price * 2>']
        """,
        "generators: {shop: {fields: {stock: <3 of ware>}}, pair: {fields: {ware: <ware>, more: <2 of ware>}}}",
    )


@pytest.mark.parametrize(
    ("text", "possible"),
    [
        ("<1 of w>", {"axe", "drake", "rice"}),
        ("<1 of a w>", {"an axe", "a drake", "some rice"}),
        ("<let p be <1 of w>><a p> <p.plural>", {"an axe axes", "a drake drakken", "some rice rice"}),
        ("<2 of w.price.sum>", {"3", "4", "5"}),
        ("<9 of w.count>", {"3"}),
        ("<let s be <shop>><1 of s.stock.price>", {"1", "2", "3"}),
    ],
)
def test_some_of_a_remembered_list(cli, wares, text, possible):
    whole = f"<let w be <3 of ware>>{text}"
    assert set(cli.texts(whole, "-n", 40, "--seed", 1)) == possible
    assert {each["text"] for each in cli.json("odds", whole)["results"]} == possible


def test_each_item_of_a_list_is_made_plural(cli, wares):
    (text,) = cli.texts("<let w be <3 of ware>><w.plural>")
    assert set(re.split(", | and ", text)) == {"axes", "drakken", "rice"}


def test_one_remembered_row_does_not_fill_a_list(cli, wares):
    assert len(set(cli.texts("<pair.more>")[0].split(" and "))) == 2


def test_check_follows_one_of_a_list(cli, wares):
    assert cli.json("check")["problems"] == []
