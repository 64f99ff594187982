"""YAML as people type it: read as meant, or with a message at its line."""

import pytest

from rollbook import api


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("[a purse of 1,000 gold, a rat]", ["a purse of 1,000 gold", "a rat"]),
        ("[1,250,000 ants]", ["1,250,000 ants"]),
        ("[500, 1,500]", ["500", "1,500"]),
        ("[5,10,100]", ["5", "10", "100"]),
        ("[rope (50 ft, silk), a map (old, torn, wet)]", ["rope (50 ft, silk)", "a map (old, torn, wet)"]),
        ("[a frown :(, a hat]", ["a frown :(", "a hat"]),
        ("[<red, wet|blue> paint, tar]", ["<red, wet|blue> paint", "tar"]),
        ("\n  - goose  # a favourite\n  - 3 # of them", ["goose", "3"]),
        ("\n  - 1 goose\n  - 2 hens", ["1 goose", "2 hens"]),
        ("\n  - 1 gold\n  - 2 gold\n  - 3 gold", ["1 gold", "2 gold", "3 gold"]),
        ("\n  - '1-5 goblins'\n  - '6 wolves'", ["1-5 goblins", "6 wolves"]),
        (f"\n  - {'Long ' * 14}\n    and wrapped", ["Long " * 14 + "and wrapped"]),
    ],
)
def test_read_as_meant(cli, pack, typed, rows):
    pack(f"t: {typed}")
    assert [row["text"] for row in cli.json("show", "t")["rows"]] == rows
    assert cli.json("check")["problems"] == []


@pytest.mark.parametrize(
    ("typed", "line", "said"),
    [
        ("\n  - Room # 3 is locked\n  - plain", 3, "'Room # 3 is locked'"),
        ("\n  - plain\n  - # of geese", 4, "'#'"),
        ("\n  - Press #", 3, "'#'"),
        ("[100,200,300]", 2, "one number"),
        ("\n  - goose\n    duck\n  - hen", 4, "joins this line"),
        ("\n  - goose\n   -duck\n  - hen", 4, "a dash and a space"),
        ("[goose\n    duck, hen]", 3, "joins this line"),
        ("\n  - 1-5 goose\n  - 6 duck", 3, "'1-5: goose'"),
        ("\n  - 1. goose\n  - 2. duck", 3, "die"),
        ("\n  rows: |\n    1-5: goose\n    6: duck", 4, "'1-5: goose'"),
        ("\n  - {text: owl, tags: forest night}", 3, "single tag"),
    ],
)
def test_a_slip_shows_on_the_roll_and_the_print_that_it_affects(cli, pack, typed, line, said):
    pack(f"t: {typed}\nother: [fine]\nouter: [<t>]")
    for command in (["roll", "outer"], ["print", "table", "t", "-o", "t.html"], ["odds", "t"], ["check"]):
        output = cli(*command).output
        assert f"mine.yaml:{line}:" in output
        assert said in output
    assert cli("roll", "other").stderr == ""
    book = api.load()
    book.roll("t")
    assert book.warnings[0].line == line


@pytest.mark.parametrize("tags", ["spooky gross", "[spooky gross]", "[wet, gross spooky]"])
def test_tags_with_spaces_between(cli, pack, tags):
    pack(f"t: [{{text: slime, tags: {tags}}}, {{text: cat, tags: space western}}]")
    assert set(cli.texts("t", "--without", "spooky", "-n", 4)) == {"cat"}
    assert set(cli.texts("t", "--with", "space-western", "-n", 4)) == {"cat"}


def test_a_characters_slips(cli, write):
    write("tam.yaml", "character:\n  name: Tam\n  notes: Room # 3\n  carried: [1,000 nails, rope (50 ft, silk)]")
    assert "tam.yaml:3:" in cli("print", "sheet", "tam.yaml", "-o", "tam.html").stderr
    assert cli.json("d20", "start", "tam.yaml")["party"][0]["carried"] == ["1,000 nails", "rope (50 ft, silk)"]


@pytest.mark.parametrize(
    ("row", "plural"),
    [
        ("patriarch", "patriarchs"),
        ("loch", "lochs"),
        ("larch", "larches"),
        ("echo", "echoes"),
        ("an onyx worth 20 gp", "onyxes worth 20 gp"),
        ("a chest filled with sand", "chests filled with sand"),
        ("a ring bearing a crest", "rings bearing a crest"),
        ("a carrying case", "carrying cases"),
    ],
)
def test_plurals(cli, pack, row, plural):
    pack(f"t: [{row}]")
    assert cli.texts("<3 t>") == [f"3 {plural}"]
