import csv
import json
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
import tracery
from hypothesis import given
from hypothesis import strategies as st

from rollbook.dice.randomness import seeded
from rollbook.formats import exporting, importing
from rollbook.language import tags
from rollbook.language.numbering import chances
from rollbook.library.library import Library
from rollbook.yaml_io import write

WORDS = [
    "a",
    "é",
    "1",
    "2-3",
    "d6",
    "=",
    "+",
    "-",
    "@",
    "'",
    '"',
    ",",
    ";",
    "|",
    "<b>",
    "&amp;",
    "*",
    "_",
    "[[",
    "]]",
    "[x](y)",
    "`",
    "\\",
    "#",
    "^x",
    " ",
    "\n",
    "@UUID[x]",
    "Result",
]
TEXTS = (
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=5)
    .map(lambda words: re.sub(r"\s*\n\s*", "\n", "".join(words)).strip())
    .filter(bool)
)


def rows_of(text):
    library = Library(["p.yaml"], {"p.yaml": text.encode()})
    (table,) = (library.entry(each.id) for each in library.listings() if each.source.pack == "p")
    return [("".join(row.parts()), chance) for row, chance in zip(table.rows, chances(table), strict=True)]


@pytest.mark.parametrize("format_", ["markdown", "csv", "foundry"])
@given(rows=st.lists(st.tuples(TEXTS, st.sampled_from([1, 1, 2, 33, 0.5])), min_size=1, max_size=6))
def test_export_and_import_keep_rows_and_odds(format_, rows):
    pack = write.dump({"tables": {"t": [{"text": tags.escape(text), "weight": weight} for text, weight in rows]}})
    library = Library(["p.yaml"], {"p.yaml": pack.encode()})
    name = "t" + exporting.SUFFIXES[format_]
    files, _ = exporting.export(library, [library.find("p/t")], format_, name, seeded("x"))
    assert rows_of(importing.convert([(name, files[name])]).text) == rows_of(pack)


@pytest.mark.parametrize("format_", ["markdown", "csv", "foundry"])
def test_dice_and_several_tables_come_back(cli, pack, format_):
    pack(
        "a: {die: 2d6, rows: {2-4: x, 5+: y}}\nb: {die: d66, rows: {11-23: x, 24-66: y}}\nc: {die: 2dF, rows: {-2--1: x, 0+: y}}"
    )
    files = cli("export", "mine", "--to", format_, "-o", "out" + exporting.SUFFIXES[format_]).stdout.split()
    cli("import", *files, "-o", "back.yaml")
    for name, die in (("a", "2d6"), ("b", "d66"), ("c", "d3")):
        before, after = (cli.json("show", f"{pack}/{name}", "--pack", "back.yaml") for pack in ("mine", "back"))
        assert (after["die"], [row["chance"] for row in after["rows"]]) == (
            die,
            [row["chance"] for row in before["rows"]],
        )


def test_nesting_is_flattened_exactly_or_pre_rolled_and_says_which(cli, pack):
    pack("t: [<A job> owes <2d6>, <x|y>]\njob: [{text: heir, weight: 3}, cook]\nu: [<job as j> or <j>]")
    result = cli("export", "t", "--to", "json")
    rows = {row["text"]: Fraction(row["chance"]) for row in json.loads(result.stdout)["tables"][0]["rows"]}
    assert rows == {
        "An heir owes 2d6": Fraction(3, 8),
        "A cook owes 2d6": Fraction(1, 8),
        "x": Fraction(1, 4),
        "y": Fraction(1, 4),
    }
    assert "flattened" in result.stderr
    assert "heir or heir" in cli("export", "u", "--to", "csv").stdout
    assert "pre-rolled" in cli("export", "mashup", "--to", "csv").stderr


@pytest.mark.parametrize("format_", exporting.SUFFIXES)
def test_no_raw_tag_leaks(cli, format_):
    text = cli("export", "encounter", "mashup", "loot", "mash-rule", "-n", 5, "--to", format_).stdout
    assert len(text) > 10_000
    assert not re.findall("<(?!br>|%%)[^ ].{9}|[\ufde0-\ufde3]", text)


def test_each_tools_own_spelling(cli, pack):
    pack("t: {die: d%, rows: {1-97: '=A1 [x] --y @{hp}', 98-00: <d6> rats}}")
    assert "| dice: 1d100 | Result |" in (markdown := cli("export", "t", "--to", "markdown").stdout)
    assert "| 98-100 | `dice: 1d6` rats |\n\n^t" in markdown
    assert "dice: 1d66%" in cli("export", "scene", "--to", "markdown").stdout
    cli("export", "t", "--to", "csv", "-o", "t.csv")
    assert list(csv.reader(Path("t.csv").read_text("utf-8-sig").splitlines()))[1][1].startswith("'=A1")
    assert cli("export", "t", "--to", "roll20").stdout.splitlines()[:2] == [
        "!import-table --t --show",
        "!import-table-item --t --=A1 <%%91%%>x<%%93%%> <%%-%%>y @&#123;hp} --97 --",
    ]
    table = json.loads(cli("export", "t", "--to", "foundry").stdout)
    assert (table["formula"], table["_stats"], table["results"][1]["text"], table["results"][1]["weight"]) == (
        "1d100",
        {"coreVersion": "12.324"},
        "[[/r 1d6]] rats",
        3,
    )


def test_a_tracery_grammar_runs_with_the_same_odds(cli, pack):
    pack("t: ['<A job> #<1d2>', <job.plural>]\njob: [{text: heir, weight: 3}, goose]")
    grammar = tracery.Grammar(json.loads(cli("export", "t", "--to", "tracery").stdout))
    tracery.random.seed(1)
    found = Counter(grammar.flatten("#origin#") for _ in range(3200))
    assert found == pytest.approx(
        {"An heir #1": 600, "An heir #2": 600, "A goose #1": 200, "A goose #2": 200, "heirs": 1200, "geese": 400},
        abs=80,
    )


def rows_exported(cli, *names):
    tables = json.loads(cli("export", *names, "--to", "json").stdout)["tables"]
    return [{row["text"]: Fraction(row["chance"]) for row in table["rows"]} for table in tables]


@pytest.mark.parametrize("format_", sorted(exporting.SUFFIXES.keys() - {"tracery"}))
def test_dice_stay_dice_in_any_form(cli, pack, format_):
    pack("t: ['<(2d6 * 1000).comma> gp', '<3d4 as n> gp', '<(2d8).signed> to hit']")
    text = cli("export", "t", "--to", format_).stdout
    assert all(dice in text for dice in ("2d6*1000", "3d4", "2d8"))


@pytest.mark.parametrize(
    ("row", "possible"),
    [
        ("<d2 as n> and <n>", {"1 and 1", "2 and 2"}),
        ("<let n be <d2>><n> and <n>, <d6>", {"1 and 1, d6", "2 and 2, d6"}),
        ("<coins * 10>", {"10", "20"}),
        ("<coins.signed>", {"+1", "+2"}),
        ("<if coins is 1 then one|two>", {"one", "two"}),
        ("<(d2 - 2).signed>", {"-1", "+0"}),
    ],
)
def test_dice_that_are_worked_with_or_said_twice_are_listed(cli, pack, row, possible):
    pack(f"t: ['{row}']\ncoins: [<d2>]")
    assert rows_exported(cli, "t", "coins") == [dict.fromkeys(possible, Fraction(1, 2)), {"d2": 1}]


@pytest.mark.parametrize("format_", exporting.SUFFIXES)
def test_what_an_inputs_default_leaves_out_is_named(cli, pack, format_):
    pack(
        """
        t: ['<if level over 2 then troll|goblin>', <lair>, <hoard>, <rank on level>]
        lair: [{text: dragon, when: level is 5}, rat]
        hoard: {die: d2 + level, rows: {2-3: copper, 4+: crown}}
        rank: {die: d2, rows: [page, knight]}
        """,
        "inputs: {level: {default: 1, min: 1, max: 5}}",
    )
    said = cli("export", "t", "--to", format_).stderr
    assert "level is always 1" in said
    assert "left out: 'troll', 'knight', 'dragon' and 'crown'." in said


@pytest.mark.parametrize("name", ["t", "g"])
def test_linked_tables_still_agree_on_an_input_or_a_field(cli, pack, name):
    pack(
        """
        t: [<sky> <bird>]
        sky: [<if time is day then sun|moon>]
        bird: [{text: lark, when: time is day}, {text: owl, when: time is night}]
        pet: [lark, owl]
        call: [<if pet is lark then sun|moon>]
        """,
        "inputs: {time: {choices: [day, night]}}\ngenerators: {g: {fields: {pet: <pet>, sky: <call>}}}",
    )
    grammar = tracery.Grammar(json.loads(cli("export", f"mine/{name}", "--to", "tracery").stdout))
    tracery.random.seed(1)
    found = {frozenset(re.findall("sun|moon|lark|owl", grammar.flatten("#origin#"))) for _ in range(40)}
    assert found == {frozenset(("sun", "lark")), frozenset(("moon", "owl"))}
