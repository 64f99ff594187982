"""What each way of drawing can give, with what odds, what it explains, and where it stops."""

import json
import re
from fractions import Fraction

import pytest

from rollbook import api

PACK = """
inputs:
  time: {choices: [day, night]}
  level: {default: 2, min: 1, max: 3}
tables:
  one: [ox]
  pair: [ox, hen]
  heavy: [{text: ox, weight: 3}, hen]
  four: {die: d4, rows: {1: a, 2-3: b, 4: c, 5: d}}
  even: {die: d2, rows: {1: a, 2: b}}
  five: [a, b, c, d, e]
  deep: {die: d2 + level, rows: {2-3: low, 4-5: high}}
  twice: {die: d4, rows: {1: a, 2: b, 3: c, 4: <2 of twice>}}
  far: {die: d2, rows: {-1: under, 0: low, 1-2: mid, 3: high, 4: over}}
  beast:
    - {text: owl, tags: [wood, small], when: time is night}
    - {text: elk, tags: [wood, big]}
    - {text: orca, tags: [sea, big]}
  bat: [{text: bat, when: time is night and level over 1}]
  dish:
    columns: [price, Side Dish]
    rows: [{text: pie, price: 3, Side Dish: <one>}]
  fowl: [{text: <one> goose, plural: <one> geese, article: one}]
  kind: [Sea]
  other: [Wood]
  stock: {columns: [count], rows: [{text: nail, count: 7}]}
  again: {die: d2, rows: {1: a, 2: '[<2 of again>]'}}
  flock: [{text: <one> hen, plural: poultry}]
  cart: {columns: [load], rows: [{text: <one> cart, load: hay}]}
  herd: [big <one>]
  badge: [a NASA badge]
  made: {columns: [invented], rows: [{text: wheel, invented: long ago}]}
  bold: {markdown: true, columns: [note], rows: [{text: '**ox**', note: '*big*'}]}
generators:
  inn: {fields: {Host Name: <one>, blank: <let x be y>, menu: <2 of pair>}}
"""


@pytest.fixture
def book(book_of):
    return book_of(PACK)


ODDS = [
    ("<heavy>", "ox 3/4; hen 1/4"),
    ("<four>", "a 1/4; b 1/2; c 1/4"),
    ("<four plus 1>", "b 1/2; c 1/4; d 1/4"),
    ("<four minus level>", "a 3/4; b 1/4"),
    ("<four plus d2>", "b 3/8; c 1/4; d 3/8"),
    ("<four on 2d2>", "b 3/4; c 1/4"),
    ("<five plus 1>", "a 1/10; b 1/5; c 1/5; d 1/5; e 3/10"),
    ("<deep>", "low 1/2; high 1/2"),
    ("<beast>", "owl 1/6; elk 5/12; orca 5/12"),
    ("<beast with wood>", "owl 1/4; elk 3/4"),
    ("<beast without wood>", "orca 1"),
    ("<beast with big without sea>", "elk 1"),
    ("<2 of even>", "a and b 1/2; b and a 1/2"),
    ("<2 of far>", "mid and low 1"),
    ("<2 of heavy>", "ox and hen 3/4; hen and ox 1/4"),
    ("<2 of beast with big>", "elk and orca 1/2; orca and elk 1/2"),
    ("<0 of pair><(level - 3) of pair>.", ". 1"),
    ("<d2 pair>", "1 ox 1/4; 1 hen 1/4; 2 oxen 1/4; 2 hens 1/4"),
    ("<five as x><if x is a or b then !>", "a! 1/5; b! 1/5; c 1/5; d 1/5; e 1/5"),
    ("<if level is not 02 then a|b><if level + 1 is 3 then c>", "bc 1"),
    ("<let t be DAY><if time is t then a|b>", "a 1/2; b 1/2"),
    ("<let t be day><if t is time then a|b>", "a 1/2; b 1/2"),
    ("<let x be a><let x be b><x><let x go><x>", "ba 1"),
    ("<let one be a><one><let one go><one>", "aox 1"),
    ("<one.plural as x> <x> <a badge> <badge.bare as y> <y>", "oxen ox a NASA badge NASA badge a NASA badge 1"),
    ("<a fowl>, <fowl.plural>, <herd.upper>, <a herd>", "one ox goose, ox geese, BIG OX, a big ox 1"),
    ("<dish.price * level> <dish.side-dish> <made.invented>", "6 ox long ago 1"),
    ("<made as made> <made.invented>", "wheel long ago 1"),
    ("<let x be hen><2 of x> <1 of level>", "hen 2 1"),
    ("<if 3 is level + 1 then a|b><if dish.price is dish.price then c><if 3 is dish.price then d>", "acd 1"),
    ("<(level) one>, <(level - 1) of one>, <four on level + 2>, <four plus level + 3>", "2 oxen, ox, c, d 1"),
    ("<beast with <kind>> <beast without <other>>", "orca orca 1"),
    ("<2 of one.upper> <2 of a one> <2 of one.count> <2 of dish.price.sum>", "OX and OX an ox and an ox 2 6 1"),
    ("<2 of dish as m> <m.price.sum> <1 of m.price> <1 of m.upper> <2 of m.count>", "pie and pie 6 3 PIE 2 1"),
    ("<2 of stock.count> <let s be <2 of stock>><1 of s.count> <1 of s.full>", "7 and 7 7 nail (count: 7) 1"),
    ("<let i be <inn>><9 of i.menu.count> <1 of i.host-name>", "2 ox 1"),
    ("<let one be hen><one><one.upper> <herd> <2 of one>", "henHEN big hen ox and ox 1"),
    ("<flock.plural> <cart.load> <cart.upper>", "poultry hay OX CART 1"),
    ("<again>", "a 1/2; [a and a] 1/2"),
]
# The same texts as rows, in a pack whose every name another pack has too.
AS_ROWS = PACK.replace("tables:\n", "tables:\n" + "".join(f"  t{n}: ['{text}']\n" for n, (text, _) in enumerate(ODDS)))
OTHER = "inputs: {level: {default: 9}, time: {default: never}}\ntables:\n" + "".join(
    f"  {name}: [wrong]\n" for name in re.findall(r"^  (\w+):", PACK.partition("tables:")[2], re.MULTILINE)
)


@pytest.mark.parametrize(("text", "odds"), ODDS)
def test_rolls_give_just_what_has_odds_whether_typed_explained_or_in_a_row(book_of, text, odds):
    book = book_of(PACK)
    expected = {said: Fraction(chance) for said, chance in (each.rsplit(" ", 1) for each in odds.split("; "))}
    assert {each["text"]: Fraction(each["chance"]) for each in book.odds(text)["results"]} == expected
    rolled = [result.text for result in book.roll(text, 60, seed=1)]
    assert set(rolled) == set(expected)
    assert [result.text for result in book.roll(text, 60, seed=1, why=True)] == rolled
    in_a_row = book_of(AS_ROWS, OTHER).roll(f"p/t{ODDS.index((text, odds))}", 60, seed=1)
    assert {result.text for result in in_a_row} == set(expected)


def test_a_result_has_its_fields_plain_and_its_marks_apart(book):
    assert book.roll("dish")[0].fields == {"price": "3", "Side Dish": "ox"}
    (bold,) = book.roll("bold")
    assert (bold.text, bold.fields, bold.markdown) == ("ox", {"note": "big"}, "**ox**")
    assert re.fullmatch("Host Name: ox\nMenu: (ox and hen|hen and ox)", book.roll("inn")[0].text)


def test_a_set_name_wins_over_let_and_as_and_may_be_a_row_with_its_columns(book):
    assert book.roll("<let x be a><x><let x go><one as x><x>", names={"x": "b"})[0].text == "bbb"
    assert book.roll("<dish> <dish.price>", names={"dish": "PIE"})[0].text == "pie 3"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("<one>", ["p/one (dealt, 1 of 1 rows): ox"]),
        ("<herd>", ["p/herd (dealt, 1 of 1 rows): big <one>", "  p/one (dealt, 1 of 1 rows): ox"]),
        ("<four on 2d1>", ["2d1: [1, 1] = 2", "p/four (rolled, 2d1 = 2): b"]),
        ("<if level over 2 then a|b>", ["level (input): 2", "level: 2 = 2", "level over 2: no"]),
        ("<if 3 over 2 then a|b>", ["3 over 2: yes"]),
    ],
)
def test_why_tells_each_draw_indented_by_depth(book, text, why):
    for result in book.roll(text, 2, why=True):
        assert [line.removeprefix("  ") for line in result.why] == why


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("<even>", r"p/even \(rolled, d2 = (1\): a|2\): b)"),
        ("<even minus 2>", r"p/even \(rolled, d2 = [12], -2\): a"),
        ("<heavy>", r"p/heavy \(rolled, 1 of 2 rows\): \w+"),
        ("<2 of heavy>", r"p/heavy \(dealt, 1 of 2 rows\): \w+"),
        ("<time>", r"time \(rolled\): (day|night)"),
    ],
)
def test_why_tells_how_a_row_was_chosen(book, text, last):
    assert re.fullmatch(f"  {last}", book.roll(text, why=True, seed=1)[0].why[-1])


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        ("bat", {"names": {"time": "day"}}, "'p/bat' is left to roll when time is day."),
        ("bat", {"names": {"time": "night", "level": "1"}}, "when level is 1 and time is night."),
        ("<beast with <sae|sae>>", {}, "'p/beast' is tagged 'sae'.\n  Did you mean 'sea'?"),
        ("beast", {"without_tags": ["wood,sea"]}, "No row of 'p/beast' is left to roll."),
        ("<one.invented>", {}, "'p/one' has too few names"),
    ],
)
def test_a_draw_that_cannot_be_made_says_why(book, text, options, said):
    with pytest.raises(api.RollbookError, match=re.escape(said)):
        book.roll(text, **options)


@pytest.mark.parametrize(
    ("options", "texts"),
    [
        ({"with_tags": ["Small, sea,"]}, {"owl", "orca"}),
        ({"with_tags": ["wood", "big"]}, {"elk"}),
        ({"without_tags": ["small, sea"]}, {"elk"}),
    ],
)
def test_a_comma_in_a_filter_means_either(book, options, texts):
    assert {result.text for result in book.roll("beast", 30, seed=1, **options)} == texts


ROLLED = "a: {repeats: true, rows: [x]}"


def chain(length, row):
    return "\n".join(f"t{number}: ['{row.format(f't{number + 1}')}']" for number in range(length)) + f"\nt{length}: [x]"


@pytest.mark.parametrize(
    ("tables", "size", "limit"),
    [
        (lambda size: chain(size, "<{}>"), 150, "150 tables deep"),
        (lambda size: chain(size, "<{} as x>"), 150, "150 tables deep"),
        (lambda size: f"t0: [<a><a>{'x' * (size - 99_998)}]\na: [{'x' * 49_999}]", 100_000, "100,000 characters"),
        (lambda size: f"t0: [{'x' * size}]", 100_000, "100,000 characters"),
        (lambda size: f"t0: [<{size} of a>]\n{ROLLED}", 10_000, "10,000 draws"),
        (
            lambda size: f"t0: [{'<b>' * 100}{'<a>' * (size - 10_000)}]\nb: [{'<a>' * 99}]\n{ROLLED}",
            10_000,
            "10,000 draws",
        ),
    ],
    ids=["depth", "depth of values", "joined text", "one row", "a list", "tags"],
)
def test_a_result_may_reach_each_limit_but_not_pass_it(write, tables, size, limit):
    def roll(size):
        text = "tables:\n  " + tables(size).replace("\n", "\n  ")
        return api.load(write("p.yaml", text)).roll("t0", 2)

    assert all(result.text.startswith("x") for result in roll(size))
    with pytest.raises(api.RollbookError, match=limit):
        roll(size + 1)


@pytest.mark.parametrize(
    ("row", "left"),
    [
        ("<3d20> gold and <d4>", {"[[3d20]] gold and [[1d4]]"}),
        ("<(d4).signed> <(d4 * 1000).comma>", {"+[[(1d4)]] [[(1d4*1000)]]"}),
        ("<(d2 - 2).signed>", {"-1", "+0"}),
        ("<d2 as n> <n> <d20>", {"1 1 [[1d20]]", "2 2 [[1d20]]"}),
        ("<let n be <d2>><n * 2> <d20>", {"2 [[1d20]]", "4 [[1d20]]"}),
    ],
)
def test_an_export_leaves_dice_as_dice_unless_their_total_is_needed(cli, pack, row, left):
    pack(f"t: ['{row}']")
    results = json.loads(cli("export", "mine/t", "--to", "foundry").stdout)["results"]
    assert {result["text"].replace("[[/r ", "[[") for result in results} == left


def test_dice_are_all_rolled_if_too_many_totals_are_needed(cli, pack):
    needed = "<let n be <d1>><n * 1>" * 21
    pack(f"t: ['{needed} <d1>']")
    assert [row["text"] for row in json.loads(cli("export", "t", "--to", "foundry").stdout)["results"]] == [
        "1" * 21 + " 1"
    ]


def test_a_shown_table_has_its_faces_columns_conditions_and_spare_faces(book_of):
    book = book_of("""
inputs: {time: {default: day}}
tables:
  t:
    title: Finds
    columns: [price, secret]
    hidden: [secret]
    rows: [{text: a, price: 1, secret: x, when: time is day}, b, c, d, e, f, g]
documents: {d: {body: "Before\\n\\n::: table t\\n\\nAfter"}}
""")
    rows = "1  a (Price: 1; only if time is day)\n2  b\n3  c\n4  d\n5  e\n6  f\n7  g\n8  Roll again"
    assert f"Finds (d8)\n{rows}" in book.roll("d")[0].text


@pytest.mark.parametrize(
    "row",
    ["<word * 2>", "<(word) of t>", "<t on word>", "<t with <word>>", "<2 of t with <word>>"],
)
def test_a_fault_that_shows_only_in_rolling_is_placed_at_its_row(write, row):
    tables = f"tables:\n  t: [{{text: a, tags: [big]}}]\n  u: ['{row}']"
    path = write("p.yaml", f"inputs: {{word: {{default: big}}}}\n{tables}")
    with pytest.raises(api.RollbookError) as refused:
        api.load(path).roll("u", names={"word": "x"})
    assert [(problem.file, problem.line) for problem in refused.value.problems] == [(path, 4)]
