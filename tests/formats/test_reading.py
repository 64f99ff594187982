"""What holds for every import: nothing is lost in silence, the format does not matter, and the user has the last word."""

import csv
import io
import json
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tab import Tab

from rollbook.errors import RollbookError
from rollbook.formats import importing
from rollbook.formats.overrules import Overrules

NUMBERS = ["1", "2", "3", "4", "1-2", "3-4", "5-6", "10", "50%", "", "", "—"]
HEADERS = ["d6", "Roll", "Result", "Weight", "Level", "Cost", "", "word"]


@st.composite
def grids(draw):
    """Cells, in which each `word` has become one that is used nowhere else."""
    width = draw(st.integers(1, 5))
    line = st.lists(st.sampled_from([*NUMBERS, *["word"] * 8]), min_size=width, max_size=width)
    header = draw(st.lists(st.sampled_from(HEADERS), min_size=width, max_size=width))
    lines = [header, *draw(st.lists(line, min_size=1, max_size=7))]
    return [
        [f"w{'abcdefghi'[y]}{'abcde'[x]}z" if cell == "word" else cell for x, cell in enumerate(cells)]
        for y, cells in enumerate(lines)
    ]


def as_csv(lines):
    csv.writer(out := io.StringIO()).writerows(lines)
    return out.getvalue()


def as_markdown(lines):
    return "".join(f"| {' | '.join(cells)} |\n" for cells in (lines[0], ["---"] * len(lines[0]), *lines[1:]))


def as_html(lines):
    return "<table>" + "".join("<tr>" + "".join(f"<td>{cell}" for cell in cells) for cells in lines)


WRITERS = {"t.csv": as_csv, "t.md": as_markdown, "t.html": as_html}


@pytest.mark.parametrize("name", WRITERS)
@given(grids())
def test_every_word_is_in_the_pack_or_is_reported(name, lines):
    try:
        imported = importing.convert([(name, WRITERS[name](lines).encode())], overrules=Overrules(take=["all"]))
    except RollbookError:
        return
    told = f"{imported.text} {imported.notes} {imported.tables}".lower()
    assert [word for word in re.findall("w..z", str(lines[1:])) if word not in told] == []


@pytest.mark.parametrize(
    "lines",
    [
        [["d6", "Result"], ["1-3", "rain"], ["4-6", "sun"]],
        [["d4", "Result", "d4", "Result"], ["1", "a", "3", "c"], ["2", "b", "4", "d"]],
        [["d6", "1-2", "3-5", "6"], ["Result", "sour", "dull", "glad"]],
        [["Result", "Weight"], ["rain", "1,000"], ["sun", "10"]],
        [["Result", "Fen", "Hill"], ["eel", "1-4", "—"], ["ox", "5-6", "1-6"]],
        [["d2", "d2", "Result"], ["1", "1", "a"], ["1", "2", "b"], ["2", "1", "c"], ["2", "2", "d"]],
        [["Min", "Max", "Result"], ["1", "3", "rain"], ["4", "6", "sun"]],
    ],
)
def test_a_table_reads_the_same_in_every_format(lines):
    packs = {importing.convert([(name, write(lines).encode())]).text for name, write in WRITERS.items()}
    assert len(packs) == 1


def rows(cli, name):
    return {row["text"]: row["chance"] for row in cli.json("show", name)["rows"]}


def test_the_user_can_overrule_each_guess(cli, write):
    gear = write("gear.csv", "Item,Weight,Cost\nDagger,1,2\nAnvil,3,6")
    assert "'Weight' is only a column" in cli("import", gear).stderr
    assert "weights from 'Weight'" in cli("import", gear, "--weights", "weight", "--force").stdout
    assert rows(cli, "gear") == {"Dagger": "1/4", "Anvil": "3/4"}
    cli("import", write("pairs.csv", "Hat,Pet\ncap,cat\nfez,dog"), "--layout", "lists")
    assert list(rows(cli, "pairs/pet")) == ["cat", "dog"]
    notes = write("notes.md", "# Steps\n1. Roll it.\n2. Pick it.\n3. Write it.\n\n# Sky\n- sun\n- rain\n- fog")
    assert "--take 2" in cli.refused("import", notes)
    cli("import", notes, "--take", "steps", "--die", "2=2d2")
    assert rows(cli, "sky") == {"sun": "1/4", "rain": "1/2", "fog": "1/4"}
    assert "no grid or list '7'" in cli.refused("import", notes, "--take", "7")


def test_another_encoding(cli):
    Path("a.csv").write_bytes("d2;Result\n1;Волк\n2;Крыса".encode("cp1251"))
    assert "--encoding" in cli("import", "a.csv").stderr
    cli("import", "a.csv", "--encoding", "windows-1251", "--force")
    assert list(rows(cli, "a")) == ["Волк", "Крыса"]
    assert "'nonsense'" in cli.refused("import", "a.csv", "--encoding", "nonsense")


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("a.json", '{"name": "x", "version": "1", "scripts": {"a": "b"}}', "Save others as CSV"),
        ("a.odt", "x", ".docx"),
        ("a.txt", "<?xml version='1.0'?><a/>", "as CSV"),
        ("a.txt", "import os\nx = 1\ndef f(a):\n  y = 2", "a program"),
        (
            "a.txt",
            "It was late. The road ran on between the hedges and nobody\nspoke of it again. That was all that anyone\nknew.",
            "prose",
        ),
    ],
)
def test_what_is_not_tables_is_refused(cli, write, name, text, says):
    assert says in cli.refused("import", write(name, text))


def test_a_workbook_as_it_looks(cli):
    book = openpyxl.Workbook()
    for row in (["d3", "Room", "Smell"], [1, "attic", "dust"], [2, "loft"], [3, "cellar", "damp"]):
        book.active.append(row)
    book.active.merge_cells("C2:C3")
    sky, hidden = book.create_sheet("Sky"), book.create_sheet("Old")
    for row in (["Result", "Share"], ["sun", 0.75], ["rain", 0.25]):
        sky.append(row)
        hidden.append(row)
    sky["B2"].number_format = sky["B3"].number_format = "0%"
    hidden.sheet_state = "hidden"
    book.save("b.xlsx")
    assert "its sheet is hidden" in cli("import", "b.xlsx").stderr
    assert cli.json("roll", "b/b", "--on", 2)["results"][0]["fields"] == {"smell": "dust"}
    assert rows(cli, "sky") == {"sun": "3/4", "rain": "1/4"}


def test_a_word_file(cli):
    def cell(text):
        return f"<w:tc><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>"

    table = "".join(f"<w:tr>{cell(a)}{cell(b)}</w:tr>" for a, b in [("d4", "Sky"), ("1-3", "sun"), ("4", "rain")])
    with zipfile.ZipFile("sky.docx", "w") as archive:
        namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        archive.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{namespace}"><w:body><w:tbl>{table}</w:tbl></w:body></w:document>',
        )
    cli("import", "sky.docx")
    assert rows(cli, "sky") == {"sun": "3/4", "rain": "1/4"}


def test_a_vault(cli, write):
    write("vault/lists/Beasts.md", "| Kind | Den |\n|-|-|\n| stoat | wall |\n^beast")
    write("vault/Other.md", "- moth\n\n^beast")
    write("vault/Meeting.md", "You meet `dice: [[beasts#^Beast]]` in a `dice: [[lists/Beasts^beast]]|Den`.")
    write("vault/.obsidian/app.json", "{}")
    cli("import", "vault")
    assert cli.texts("vault/meeting") == ["You meet stoat in a wall."]


def test_our_own_json_comes_back(cli):
    cli("export", "ripple/scene", "--to", "json", "-o", "mine.json")
    cli("import", "mine.json")
    assert rows(cli, "mine/opening-scenes") == rows(cli, "ripple/scene")
    assert json.loads(Path("mine.json").read_bytes())["format"] == 1


def test_the_page_shows_the_tables_before_saving(cli, home):
    tab = Tab()
    form = {"text": "Item,Weight,Cost\nDagger,1,2\nAnvil,3,6", "name": "gear"}
    page = tab.post("/homebrew/preview", **form).text
    assert "Dagger" in page
    assert "is only a column" in page
    assert not list((home / "packs").glob("*.yaml"))
    tab.post("/homebrew/import", **form, **{"weights-1": "Weight"})
    assert rows(cli, "gear/pasted") == {"Dagger": "1/4", "Anvil": "3/4"}
