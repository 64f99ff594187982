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
from rollbook.library.library import Library
from rollbook.tables import tags
from rollbook.tables.numbering import chances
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
    assert not re.findall("<(?!br>|%%)[^ ].{9}|[\ue000-\ue003]", text)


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
        {"coreVersion": "12.331"},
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
