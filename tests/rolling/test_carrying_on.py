"""What one roller hands to the next: the rows that were dealt."""

import pytest

from rollbook.dice.randomness import seeded
from rollbook.language.values import Value
from rollbook.library.library import Library
from rollbook.rolling.options import RollOptions
from rollbook.rolling.roller import Roller

PACK = b"""
inputs: {time: {choices: [day, night]}, era: {default: old}}
tables:
  five: [a, b, c, d, e]
  hour: [{text: owl, when: time is night}, {text: lark, when: time is day}, x, y]
  age: [{text: old, when: era is old}, {text: new, when: era is new}, x, y]
  die: {die: d2, rows: {1-2: z}}
  late: {columns: [note], hidden: [note], rows: [{text: Pie, note: <who>}]}
  short: [Ana, Bob, Nab]
generators:
  plain: {fields: {dish: <late>}}
"""


@pytest.fixture
def library():
    return Library(["p.yaml"], {"p.yaml": PACK})


def test_only_the_latest_results_dealt_rows_are_reported(library):
    hands = []
    roller = Roller(
        library, seeded("1"), dealt=lambda table: "abcd" if table == "p/five" else (), on_dealt=hands.append
    )
    assert [roller.roll(library.entry(name)).text for name in ("p/five", "p/die")] == ["e", "z"]
    assert hands == [[("p/five", "e")], []]


@pytest.mark.parametrize(("table", "answers"), [("age", {}), ("hour", {"time": "day"})])
def test_a_resumed_deck_deals_what_is_left_first_where_its_conditions_are_settled(library, table, answers):
    for seed in "abcdefgh":
        roller = Roller(library, seeded(seed), dealt=lambda table: ["old", "lark", "x"], answers=answers)
        assert roller.roll(library.entry(f"p/{table}")).text == "y"


def test_a_value_has_its_hidden_columns(library):
    roller, late = Roller(library, seeded("1")), library.entry("p/late")
    assert roller.value(late, {"who": Value("Ada")}).step("note").text == "Ada"


def test_effort_is_the_draws_and_tags_of_the_latest_result(library):
    roller = Roller(library, seeded("1"), RollOptions(why=True))
    for _ in range(2):
        roller.roll(library.entry("p/plain"))
        assert (roller.effort, roller.run.drawn) == (4, [("p/late", "Pie")])


def test_names_are_invented_only_from_plain_rows_that_are_not_too_long(book_of):
    rows = ["**Ana**", "Bob", "Nab", "<d6>", "q" * 61]
    book = book_of(f"tables:\n  t: {{markdown: true, rows: {rows}}}")
    (result,) = book.roll("<t.invented>", why=True, seed=1)
    assert (result.text, result.why[0].strip()) == ("Anab", "p/t (invented): Anab")
