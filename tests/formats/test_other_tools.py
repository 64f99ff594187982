"""Imports and exports beside the tools themselves, which run under Node."""

import json
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from rollbook.formats.writers.dialects import CannotSayError, DiceRoller, Foundry

MODULES = Path(__file__).parents[2] / ".venv" / "node" / "node_modules"
GRAMMAR = {
    "origin": [
        "#[#setup#]story#",
        "[pet:cat,#Pet#]#pet#/#pet.capitalize#",
        "[who:Ada]#[who:Bo]tale# and #who#, [pet:the eel]#pet.s# [pet:POP]#pet#",
    ],
    "setup": "[hero:#pet#]",
    "story": ["#hero.a.capitalize# met #hero.s##maybe#"],
    "tale": "#who#",
    "maybe": ["", "", " twice"],
    "pet": ["owl", "dog"],
    "Pet": ["eel", "ant"],
}
FLATTEN = """
const tracery = require("tracery-grammar"), rules = require("./g.json"), found = {};
let state = 1;
tracery.setRng(() => (state = (state * 48271) % 2147483647) / 2147483647);
for (let n = 0; n < 9000; n++) {
  const grammar = tracery.createGrammar(rules);
  grammar.addModifiers(tracery.baseEngModifiers);
  const text = grammar.flatten("#origin#");
  found[text] = (found[text] ?? 0) + 1;
}
console.log(JSON.stringify(found));
"""


@pytest.fixture
def node(require):
    require(shutil.which("node") and MODULES.exists(), "Node, with the packages that `make test` installs,")
    Path("node_modules").symlink_to(MODULES)

    def node(script):
        return subprocess.run(["node", "-e", script], check=True, capture_output=True, text=True).stdout

    return node


def test_an_imported_grammar_means_what_it_means_to_tracery(cli, write, node):
    assert "'Pet' is renamed 'pet-2'" in cli("import", write("g.json", json.dumps(GRAMMAR))).stderr
    ours = Counter(" ".join(text.split()) for text in cli.texts("origin", "-n", 9000, "--seed", 1))
    theirs = {" ".join(text.split()): count for text, count in json.loads(node(FLATTEN)).items()}
    assert ours == pytest.approx(theirs, abs=150)


def test_foundrys_own_tool_reads_our_module_and_packs_its_sources(cli, pack, node):
    pack(f"camp: [<foe>, <a foe> asleep]\nfoe: [orc, imp]\nlong: [{', '.join(f'row {n}' for n in range(400))}]")
    cli("export", "camp", "long", "--to", "foundry", "-o", "my-tables")
    node("""import("@foundryvtt/foundryvtt-cli").then(async ({compilePack, extractPack}) => {
        await extractPack("my-tables/packs/tables", "ours");
        await compilePack("my-tables", "packed");
        await extractPack("packed", "theirs");
    })""")
    ours, theirs = (
        {path.name: json.loads(path.read_bytes()) for path in Path(folder).iterdir()} for folder in ("ours", "theirs")
    )
    assert ours == theirs
    tables = {table["name"]: table for table in ours.values()}
    link = tables["Camp"]["results"][0]
    assert (link["documentCollection"], link["documentId"]) == ("my-tables.tables", tables["Foe"]["_id"])
    assert len(tables["Long"]["results"]) == 400


@pytest.mark.parametrize(
    ("dice", "foundry", "dice_roller"),
    [
        ("2d6x10", "2d6*10", "2d6*10"),
        ("d00 × 2", "1d100*2", "1d100*2"),
        ("4d6d1", "4d6kh3", "4d6kh3"),
        ("-2+d6", "(0-2)+1d6", "(0-2)+1d6"),
        ("3*d6/2", "floor(3*1d6/2)", None),
        ("2d6!", "2d6x", "2d6!!i"),
        ("3d6!kh2", None, "3d6!!ikh2"),
        ("2d6ro1", "2d6r=1", "2d6r=1"),
        ("2d6rr<3", "2d6rr<3", "2d6ri<3"),
        ("6d10cs8", "6d10cs>=8", "6d10>=8"),
        ("d66+1", "(1d6*10+1d6)+1", "(1d6*10+1d6)+1"),
        ("4dF", "4df", "4dF"),
    ],
)
def test_dice_in_each_dialect(dice, foundry, dice_roller):
    for dialect, expected in ((Foundry(), foundry), (DiceRoller(), dice_roller)):
        if expected:
            assert dialect.formula(dice) == expected
        else:
            with pytest.raises(CannotSayError):
                dialect.formula(dice)


def test_obsidian_keeps_links_columns_and_tags(cli, pack):
    pack("""
        лагерь: {columns: [size], rows: [{text: <враг> and <d6/2>, size: big, tags: [spooky]}]}
        враг: [orc, imp]
        gossip: [<враг> loves <враг>]
    """)
    notes = cli("export", "лагерь", "gossip", "--to", "markdown", "-o", "Camps.md").stderr
    text = Path("Camps.md").read_text("utf-8")
    assert "| `dice: [[Camps#^table-2]]` and d6/2<br>Size: big | spooky |" in text
    assert "no dice that mean 'd6/2'" in notes
    assert "orc loves imp" in text
    assert "orc loves orc" not in text
