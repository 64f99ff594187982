import io
import json
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.checking.packs import check_packs
from rollbook.dice.faces import write_span
from rollbook.errors import RollbookError
from rollbook.formats import importing
from rollbook.language.model import field_text
from rollbook.library.library import Library


def tables_of(name, data):
    """Each imported table on a line: name, die, and rows as faces=text+columns*weight."""
    imported = importing.convert([(name, data.encode() if isinstance(data, str) else data)])
    library = Library(["p.yaml"], {"p.yaml": imported.text.encode()})
    lines = []
    for table in (library.entry(f"p/{name}") for name, *_ in imported.tables):
        rows = (
            (f"{write_span(row.span)}=" if row.span else "")
            + "+".join([row.text, *map(field_text, row.fields.values())])
            + (f"*{row.weight}" if not row.span and row.weight != 1 else "")
            for row in table.rows
        )
        lines.append(f"{table.id[2:]} {table.die.text if table.die else '-'}: {'; '.join(rows)}")
    return [line.replace("\n", "\\n") for line in lines], [f"{note.line}: {note.message}" for note in imported.notes]


# A case is "=== FILE", the file, "--->", the tables expected, and for each note expected, "! LINE: its first words".
CASES = [
    case.split("\n", 1) for case in (Path(__file__).parents[1] / "layouts.txt").read_text("utf-8").split("=== ")[1:]
]


@pytest.mark.parametrize(("name", "case"), CASES, ids=[name for name, _ in CASES])
def test_layouts(name, case):
    source, expected = case.split("--->\n")
    tables, notes = tables_of(name, source)
    wanted = [line[2:] for line in expected.splitlines() if line.startswith("! ")]
    assert tables == [line for line in expected.splitlines() if line and not line.startswith("! ")]
    assert len(notes) == len(wanted), notes
    assert all(note.startswith(start) for note, start in zip(notes, wanted, strict=True)), notes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
def test_separators_and_encodings(encoding, separator):
    source = 'Café~\r\n~\r\n D20 ~RESULT\r\n\r\n1 – 15~ "crème, brûlée"\r\n16+~thé  \r\n~\r\n'.replace(
        "~ ", "~"
    ).replace("~", separator)
    tables, notes = tables_of("x.csv", source.encode(encoding))
    assert tables == ["café d20: 1-15=crème, brûlée; 16+=thé"]
    assert ["Windows-1252" in note for note in notes] == ([True] if encoding == "cp1252" else [])


def test_a_workbook_with_dates_and_several_sheets():
    book = openpyxl.Workbook()
    for row in (
        ["Road"],
        [],
        [None, "d100", "Event"],
        [None, datetime(2026, 4, 1), "a"],
        [None, datetime(1940, 5, 1), "b"],
        [None, 41.0, "c"],
        [None, "42-00", "d"],
    ):
        book.active.append(row)
    for row in (["Item", "Weight"], ["x", 0.75], ["y", 0.25]):
        (book["Loot"] if "Loot" in book else book.create_sheet("Loot")).append(row)
    book.save(saved := io.BytesIO())
    tables, notes = tables_of("b.xlsx", saved.getvalue())
    assert tables == ["road d100: 1-4=a; 5-40=b; 41=c; 42-100=d", "loot -: x*0.75; y*0.25"]
    assert [note[:2] for note in notes] == ["4:", "5:"]


def test_a_zip_bomb_is_refused(cli):
    with zipfile.ZipFile("b.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (101 * 2**20))
    assert "100 MB" in cli.refused("import", "b.xlsx")


def test_a_paste_with_a_gap_still_imports(cli):
    result = cli("import", "-", stdin="d6 Good\n1-3 a\n4-6 b <c>\n\nd6 Bad\n1-2 a\n4-6 b\n")
    assert result.stdout.startswith("good  d6  2 rows\nbad   d6  2 rows\n")
    assert "no row has face 3" in result.stderr
    assert cli.texts("good", "--on", 5) == ["b <c>"]
    assert "face 3" in cli.refused("roll", "bad")


def test_import_overwrites_nothing_and_explains_failure(cli, write):
    assert "--force" in cli.refused("import", write("a.txt", "x\ny"), "-o", write("mine.yaml", "# mine"))
    assert "No roll table" in cli.refused("import", write("a.md", "# Nothing here"))
    assert "a.json:2:1: This is not valid JSON" in cli.refused("import", write("a.json", '{"a": ["b"],\n}')).replace(
        "1:12", "2:1"
    )


def test_links_between_foundry_files(cli, write):
    one = {
        "_id": "AAA",
        "name": "One",
        "formula": "1d2",
        "results": [
            {"type": 1, "collection": "RollTable", "resultId": "BBB", "text": "Two", "range": [1, 1]},
            {"type": 0, "text": "<b>@UUID[RollTable.BBB]{Two}</b> and @UUID[Actor.x]{a guard}", "range": [2, 2]},
        ],
    }
    two = {"_id": "BBB", "name": "Two", "formula": "", "results": [{"text": "[[/r 2d1]] rats", "range": [1, 1]}]}
    cli("import", write("1.json", json.dumps(one)), write("2.json", json.dumps(two)))
    assert [cli.texts("one", "--on", face)[0] for face in (1, 2)] == ["2 rats", "2 rats and a guard"]


PIECES = [
    "1",
    "2-3",
    "4",
    "d4",
    "00",
    "\n",
    "\n\n",
    ",",
    "\t",
    " ",
    "|",
    "---",
    "# ",
    ". ",
    "- ",
    '"',
    "<",
    "a",
    "Roll",
    "#a#",
    "[a:",
    "]",
    *("<tr><td>", "<li>", "Table: a\n", "[@a]", "a\n  ", "[a]", "{", "}", "^2", "<b>"),
]


@given(
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.sampled_from(["a.md", "a.csv", "a.txt", "a.json", "a.html", "a.ipt", "a.perchance"]),
)
def test_any_input_gives_a_sound_pack_or_a_named_problem(text, name):
    source = json.dumps({"a": [text, "x"]}) if name == "a.json" else text
    try:
        imported = importing.convert([(name, source.encode())])
    except RollbookError:
        return
    library = Library(["p.yaml"], {"p.yaml": imported.text.encode()})
    for problem in check_packs(library, library.sources[:1]):
        assert any(word in problem.message for word in ("gap", "overlap", "cannot roll", "choice", "never finish")), (
            problem,
            imported.text,
        )


SAMPLES = Path(__file__).parents[3] / "shared" / "samples"


@pytest.mark.skipif(not SAMPLES.exists(), reason="the folder of other people's files is not here")
def test_other_peoples_files():
    for name, expected in json.loads((SAMPLES / "expected.json").read_bytes())["files"].items():
        found = importing.convert([(name, (SAMPLES / name).read_bytes())]).tables
        if "symbols" in expected:
            assert (len(found), sum(table.rows for table in found)) == (expected["symbols"], expected["rules"])
        else:
            merged = "roll twice" in expected.get("notes", "")
            assert [table[1:3] for table in found] == [
                (table["die"], table["rows"] - merged) for table in expected["tables"]
            ]


def test_a_d66_with_a_column_for_each_die(cli, write):
    lines = [f"{tens if units == 1 else ''},{units},Row {tens}{units}" for tens in range(1, 7) for units in range(1, 7)]
    assert "d66  36 rows" in cli("import", write("omens.csv", "\n".join(["d6,d6,Omens", *lines]))).stdout
    assert cli.texts("omens", "--on", 35) == ["Row 35"]
