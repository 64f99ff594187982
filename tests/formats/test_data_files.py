"""Foundry's, Datasworn's and plain JSON or YAML, and the folders that they come in."""

import json
from pathlib import Path

import pytest
import yaml

from rollbook.formats.importing import convert
from rollbook.formats.model import NoTablesError

ORACLES = """
_id: fens
datasworn_version: "0.1.0"
oracles:
  fen:
    name: Fen
    contents:
      mist:
        name: Mist
        rows:
          - {roll: {min: 1, max: 70}, text: No}
          - roll: {min: 71, max: 90}
            <<: &Mist.thick
              text: 'Thick, &amp; cold'
          - roll: {min: 91, max: 100}
            text: Roll twice
            oracle_rolls: [{number_of_rolls: 2, duplicates: DUPLICATES}]
      bog:
        name: Bog
        dice: 1d2
        rows:
          - {min: 1, max: 1, <<: *Mist.thick}
          - {min: 2, max: 2, text: Fog, oracle_rolls: [{oracle: "oracle_rollable:fens/fen/mist"}]}
"""


def imported(files):
    def spelled(name, data):
        return data if isinstance(data, str) else (json.dumps if name.endswith(".json") else yaml.dump)(data)

    return convert([(name, spelled(name, data).encode()) for name, data in files.items()])


def rows_in(pack):
    return {name: table["rows"] for name, table in yaml.safe_load(pack.text)["tables"].items()}


@pytest.mark.parametrize(("duplicates", "twice"), [("reroll", "<2 of mist>"), ("keep", "<1 of mist> and <1 of mist>")])
def test_datasworns_source_has_its_anchors_links_and_duplicates(duplicates, twice):
    pack = imported({"fen.yaml": ORACLES.replace("DUPLICATES", duplicates)})
    assert pack.notes == []
    assert rows_in(pack) == {
        "mist": {"1-70": "No", "71-90": "Thick, &amp; cold", "91-100": twice},
        "bog": {1: "Thick, &amp; cold", 2: "Fog: <mist>"},
    }


def split_pack(suffix):
    table, ebb, flood = "T000000000000001", "R000000000000001", "R000000000000002"

    def result(id_, text, faces):
        return {"_id": id_, "_key": f"!tables.results!{table}.{id_}", "type": "text", "text": text, "range": faces}

    return {
        f"ebb{suffix}": result(ebb, "Ebb", [1, 3]),
        f"tides{suffix}": {"_id": table, "name": "Tides", "formula": "1d4", "results": [ebb, flood]},
        f"flood{suffix}": result(flood, "Flood", [4, 4]),
    }


@pytest.mark.parametrize("suffix", [".json", ".yml"])
def test_a_foundry_table_finds_its_results_in_other_files_or_says_so(suffix):
    files = split_pack(suffix)
    whole = imported(files)
    assert (rows_in(whole), whole.notes) == ({"tides": {"1-3": "Ebb", 4: "Flood"}}, [])
    del files[f"flood{suffix}"]
    assert any("lacks 1 of its results" in note.message for note in imported(files).notes)
    for name, words in [("tides", "in files of their own"), ("ebb", "whose table is not in this import")]:
        with pytest.raises(NoTablesError, match=words):
            imported({name + suffix: files[name + suffix]})


def test_a_foundry_result_comes_with_those_inside_its_range():
    results = [{"type": 0, "text": "Rope", "range": [1, 50]}, {"type": 0, "text": "Lamp", "range": [1, 100]}]
    pack = imported({"s.json": {"name": "Stall", "formula": "1d100", "results": results}})
    assert rows_in(pack) == {"stall": {"1-50": "Rope, Lamp", "51-100": "Lamp"}}


@pytest.mark.parametrize(
    "data",
    [
        {"1-3": "Eel", "4": "Pike"},
        {"Fen": {"Fish": [{"range": "1-3", "text": "Eel"}, {"range": "4", "text": "Pike"}]}},
        [{"name": "Fish", "entries": [{"range": [1, 3], "text": "Eel"}, {"range": [4, 4], "text": "Pike"}]}],
    ],
)
@pytest.mark.parametrize("name", ["fish.json", "fish.yaml"])
def test_plain_data_of_the_usual_shapes(name, data):
    assert rows_in(imported({name: data})) == {"fish": {"1-3": "Eel", 4: "Pike"}}


@pytest.mark.parametrize("rows", [["bAE5VMKczAWIbj7q", "tlFwroaC6Am3vyA7", "hxESiP96Y9G4H4DO"], ["17", "204", "93"]])
def test_rows_that_are_only_ids_are_doubtful(rows):
    assert imported({"loot.json": rows}).tables[0].doubts


def test_a_folder_gives_its_text_files_but_a_vault_no_junk(cli, write):
    write("lists/names.txt", "Ada\nBram\nCleo\n")
    write("lists/LICENSE.txt", "Permission is granted\nto anyone\nfor anything\n")
    assert "Imported 1 table." in cli("import", "lists").stderr

    write("vault/Fish.md", "| d2 | Fish |\n|-|-|\n| 1 | Eel |\n| 2 | Pike |\n")
    write("vault/shopping.txt", "milk\neggs\nbread\n")
    write("vault/winds.txt", "d4 Winds\n1 North\n2 East\n3 South\n4 West\n")
    write("vault/config.yaml", "plugins: [search, tags]\n")
    write("vault/handout.pdf", "%PDF-1.4")
    write("vault/fen.yaml", ORACLES)
    done = cli("import", "vault")
    assert [line.split()[0] for line in done.stdout.splitlines()[:-1]] == ["fish", "mist", "bog", "winds"]
    assert "handout.pdf" in done.stderr


def test_a_note_is_exported_under_a_name_that_its_links_can_hold(cli, pack):
    pack("boat: [punt, coracle]\nbog: [a <boat>, reeds]")
    assert "cannot link" in cli("export", "bog", "--to", "markdown", "-o", "Bog [v2] #1.md").stderr
    assert "[[Bog v2 1#^boat]]" in Path("Bog v2 1.md").read_text()
    Path("Bog v3.md").write_text("precious")
    cli("export", "bog", "--to", "markdown", "-o", "Bog [v3].md", "--force")
    assert Path("Bog v3.md").read_text() == "precious"


def test_a_modules_tables_are_stamped_with_the_earliest_version_that_it_claims(cli, pack):
    pack("boat: [punt, coracle]")
    cli("export", "boat", "--to", "foundry", "-o", "boats")
    module, table = (json.loads(Path("boats", name).read_text()) for name in ("module.json", "boat.json"))
    assert module["compatibility"]["minimum"] == table["_stats"]["coreVersion"]
