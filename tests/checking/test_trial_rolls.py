"""What `check` finds by rolling, and what it leaves alone."""

import json
from pathlib import Path

import pytest

MANY = ", ".join(f"word {number}" for number in range(400))
COSTS = "a: {columns: [cost, tier], rows: [{text: x, cost: 2, tier: low}]}"
WIDE = "inputs: {big: {default: 1, min: 1, max: %d}}"
# The tables, what follows them, and the problem's line, severity and words.
FAULTS = {
    "bound sometimes": ("a: ['<let x be 3>yes', no]\nt: ['<a> <x>']", "", 3, "warning", "not always remembered"),
    "bound in one choice": ("t: ['<<d4 as x>|no> <x>']", "", 2, "warning", "not always remembered"),
    "let go": ("t: ['<let x be 1><let x go><x>']", "", 2, "error", "not always remembered"),
    "bound by a stranger": ("a: ['<let x be 3>']\nt: [<x>, b]", "", 3, "warning", "not always remembered"),
    "bound by a stranger, and never needed": (
        "a: ['<let x be 3>']\nt: [b, {text: <x>, when: 1 is 2}]",
        "",
        3,
        "warning",
        "can reach this",
    ),
    "bound sometimes, and only shown": (
        "t: ['<<d4 as x>|no> <x>']",
        "documents: {d: {body: '::: table t'}}",
        2,
        "warning",
        "not always remembered",
    ),
    "one rare row of many": (
        f"w: [{MANY}]\na: {{rows: [{{text: '<let x be 1>', weight: 9999}}, no]}}\nt: [{MANY}, '<w><w><a><x>']",
        "",
        4,
        "warning",
        "not always remembered",
    ),
    "column sometimes": (
        f"{COSTS}\nb: [y]\np: [<a as it>, <b as it>]\nt: ['<p> <it.cost>']",
        "",
        5,
        "warning",
        "'cost'",
    ),
    "column of a column": (f"{COSTS}\nt: ['<a.cost as x> <x.tier>']", "", 3, "error", "no column 'tier'"),
    "second step": ("pet: [cat]\nt: [<pet.plural.captial>]", "", 3, "error", "Did you mean 'capital'"),
    "step of a sum": ("t: [fine, <(2d6).bogus>]", "", 2, "warning", "no column 'bogus'"),
    "step behind a rare roll": (
        "pet: [cat]\nt: ['<if 9d1000 is 9 + d2 then <pet.plural.captial>>']",
        "",
        3,
        "warning",
        "'captial'",
    ),
    "roll twice": (
        "t: {die: d6, rows: {1-5: {text: gold, when: level over 3}, 6: <2 of t>}}",
        "inputs: {level: {default: 1, min: 1, max: 5}}",
        2,
        "warning",
        "No row",
    ),
    "too few names": ("nm: [Al, Bo]\nt: [<nm.invented>]", "", 3, "error", "too few names"),
    "middle value": (
        "t: [{text: a, when: big under 400000}, {text: b, when: big over 400000}]",
        WIDE % 999_999,
        2,
        "warning",
        "big is 400000",
    ),
    "middle of a sum": ("t: ['<6 / (big * 3 - 1200)>']", WIDE % 1000, 2, "warning", "big=400"),
    "no range": ("t: ['<6 / n>']", "inputs: {n: {default: 1}}", 2, "warning", "n=0"),
    "far below": (
        "t: {die: d4 + n, rows: {2 or less: {text: a, when: n over 0}, 3+: b}}",
        "inputs: {n: {default: 2}}",
        2,
        "warning",
        "No row",
    ),
    "zero on the dice": ("t: ['<d6 / (d1000 - 377)>']", "", 2, "warning", "divide by zero"),
    "too many draws": ("a: [x]\nt: [<d20000 of a>]", "", 3, "warning", "limit of 10,000 draws"),
    "too deep": ("t: ['<t><t><t>', x]", "", 2, "warning", "over the limit"),
    "past the die": ("t: {die: d2, rows: {1-2: a, 3+: <(d2).bogus>}}", "", 2, "warning", "'bogus'"),
    "long track": (
        "a: [x]",
        "documents:\n  t:\n    body: |\n      A\n      ::: track <d20 * 10>",
        7,
        "warning",
        "parts",
    ),
    "rolled icon": ("a: [gem, gme]", "documents: {t: {body: '::: icon <a>'}}", 3, "warning", "no icon called 'gme'"),
    "rolled picture": ("a: [x]", "documents: {t: {body: '![](<a>.png)'}}", 3, "error", "no picture 'x.png'"),
    "no table": (
        "a: [x]",
        "generators: {g: {text: x}}\ndocuments: {t: {body: '::: table g'}}",
        4,
        "error",
        "not a table",
    ),
    "block in a tag": ("a: [x]", 'documents: {t: {body: "<y|z\\n::: page\\n>"}}', 3, "warning", "as it is typed"),
    "unknown block": ("a: [x]", 'documents: {t: {body: "a\\n::: end-of-body\\nb"}}', 3, "error", "no block called"),
}
SOUND = {
    "a column that holds a row": f"{COSTS}\nb: {{columns: [pet], rows: [{{text: y, pet: <a>}}]}}\n"
    "u: [<x.cost>]\nt: ['<b.pet as x> <u>']",
    "a row from a choice": f"{COSTS}\nu: [<x.cost>]\nt: ['<let x be <<a>|<a>>><u>']",
    "bound when it is used": "t: ['<let n be <d6>><if n over 3 then <let x be 1>><if n over 4 then <x>>']",
    "seldom rolls itself": "t: {rows: [{text: x, weight: 20}, '<t><t><t>']}",
    "counts up from its caller": "u: ['<let n be <n + 1>><if n under 5 then <u>|<n>>']\nt: ['<let n be 0><u>']",
    "dice too many to weigh": "u: {die: d2, rows: [a, b]}\nt: [<u on 500d1000>]",
}


@pytest.mark.parametrize(("tables", "rest", "line", "severity", "words"), FAULTS.values(), ids=FAULTS)
def test_a_roll_that_can_fail_is_a_problem_at_its_line(cli, pack, tables, rest, line, severity, words):
    pack(tables, rest)
    (problem,) = cli.json("check", code=int(severity == "error"))["problems"]
    assert (problem["line"], problem["severity"]) == (line, severity)
    assert words in f"{problem['message']} {problem['hint']}"


@pytest.mark.parametrize("tables", SOUND.values(), ids=SOUND)
def test_what_always_rolls_has_no_problem(cli, pack, tables):
    pack(tables)
    assert cli.json("check")["problems"] == []
    assert len(cli.texts("t", "-n", 20, "--seed", 1)) == 20


def test_a_table_that_needs_its_callers_name_is_exported_as_a_part_of_it(cli, pack):
    path = pack("part: ['of <boss>']\nt: ['<let boss be Ada>hat <part>']")
    result = cli("export", path, "--to", "json", "-o", "-")
    assert [[row["text"] for row in table["rows"]] for table in json.loads(result.stdout)["tables"]] == [["hat of Ada"]]
    assert "'mine/part' depends on what rolls it" in result.stderr
    assert "'mine/part' depends on what rolls it" in cli("print", "cards", path, "-o", "cards.html").stderr
    assert "hat of Ada" in Path("cards.html").read_text("utf-8")


def test_a_field_in_some_form_is_exported_as_a_link(cli, pack):
    pack("t: [<g.name.upper>]", "generators: {g: {fields: {name: Ada}}}")
    assert ["ADA"] in json.loads(cli("export", "t", "--to", "tracery", "-o", "-").stdout).values()


def test_odds_too_fine_for_tracery_are_rounded(cli, pack):
    pack("t: [{text: a, weight: 300001}, b]")
    result = cli("export", "t", "--to", "tracery", "-o", "-")
    assert set(json.loads(result.stdout)["t"]) == {"a", "b"}
    assert "rounded" in result.stderr


def test_odds_list_no_results_where_a_deck_loses_count_within_one(cli, pack):
    pack("u: [moon, more <u>, {text: x, when: 1 is 2}]\nt: [<3 of u>]")
    assert "results" not in cli.json("odds", "t")
