"""An option is obeyed or refused, and nothing is lost or leaked."""

import shlex
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("roll condition --without spoky", "Did you mean 'spooky'"),
        ("roll loot --with fantasy,generik", "Did you mean 'generic'"),
        ("roll traveler --set nmae=Ada", "Did you mean 'name'"),
        ("roll totem --set totem=spoon", "no name 'totem'"),
        ("roll 2d6 --with foo", "Dice have no rows"),
        ("roll 2d6 --set a=b", "Dice have no rows"),
        ("roll 2d6 --without spoky", "spoky"),
        ("ripple start A B --without spoky", "spoky"),
        ("print kit ripple --without spoky", "spoky"),
        ("print cards condition --without spoky", "spoky"),
        ("print sheet ripple --level 3", "--level has no effect"),
        ("print sheet tam.yaml -n 3", "-n has no effect"),
        ("d20 task tam.yaml --target 5 --game x", "--game has no effect"),
        ("ripple prompt --nudge -n 3", "-n has no effect"),
    ],
)
def test_refused(cli, write, command, said):
    write("tam.yaml", "character: {name: Tam}")
    cli("ripple", "start", "A", "B")
    assert said in cli.refused(*shlex.split(command))


def test_a_real_tag_that_is_absent_here_is_fine(cli, pack):
    pack("t: [a]")
    assert cli("roll", "t", "--without", "spooky").output == "a\n"
    assert cli("roll", "d1", "--without", "spooky").output == "[1] = 1\n"


@pytest.mark.parametrize("name", ["out.html", "out.pdf"])
def test_print_replaces_only_its_own_output(cli, pdf, name):
    command, path = ["print", "sheet", "ripple", "-o", name], Path(name)
    cli(*command)
    cli(*command, "--fillable")
    for precious in (path.read_bytes(), b"my thesis", b"%PDF-1.7 damaged"):
        path.write_bytes(precious)
        assert "--force" in cli.refused(*command)
        assert path.read_bytes() == precious
    cli(*command, "--force")
    assert path.stat().st_size > 1000


def test_print_keeps_a_page_that_was_edited_and_the_template(cli, write):
    cli("print", "sheet", "ripple", "-o", "a.html")
    write("a.html", Path("a.html").read_text("utf-8").replace("Totem", "Thing"))
    cli.refused("print", "sheet", "ripple", "-o", "a.html")
    cli.refused("print", "sheet", "ripple", "--template", write("t.html", "Mine"), "-o", "t.html", "--force")
    assert Path("t.html").read_text() == "Mine"


def test_the_recap_keeps_notes_private(cli):
    cli("ripple", "start", "A", "B")
    cli("ripple", "note", "the butler")
    for flags in ([], ["--notes"]):
        cli("print", "recap", "-o", "r.html", *flags)
        assert ("the butler" in Path("r.html").read_text("utf-8")) == bool(flags)


def test_a_kit_uses_the_encounter_that_it_is_given(cli, write):
    write("tam.yaml", "character: {name: Tam}")
    write("rats.yaml", "encounter: {title: The Cellar, enemies: [{name: Rat, rank: minion}]}")
    cli("print", "kit", "tam.yaml", "rats.yaml", "-o", "kit.html")
    page = Path("kit.html").read_text("utf-8")
    assert "The Cellar" in page
    assert "Boss fight" not in page


def test_importing_a_corrected_file(cli, write, home):
    cli("import", write("road.txt", "d4 Ruts\n1-2 a\n3-4 b"))
    assert "--force" in cli.refused("import", write("road.txt", "d4 Ruts\n1-2 c\n3-4 b"))
    cli("import", "road.txt", "--force")
    assert cli.texts("ruts", "--on", 1) == ["c"]
    assert [path.name for path in (home / "packs").glob("*.yaml")] == ["road.yaml"]
    assert "file:" not in (home / "packs/road.yaml").read_text()


@pytest.mark.parametrize(("rows", "die"), [(1, "d4"), (2, "d4"), (3, "d6"), (5, "d10"), (10, "d10"), (25, "d100")])
def test_faces_are_spread_where_they_divide_evenly(cli, pack, rows, die):
    pack(f"t: [{', '.join(f'r{number}' for number in range(rows))}]")
    shown = cli.json("show", "t")
    assert (shown["die"], shown["roll_again"]) == (die, None)


def test_row_tags_are_printed(cli, pack):
    pack("t: [{text: wolf, tags: forest}, {text: eel, tags: marsh}]")
    cli("print", "table", "t", "-o", "t.html")
    assert 'eel <span class="row-tag">marsh' in Path("t.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("document", "template", "credits"),
    [
        ("sheet ripple", "{% set credit = 'By Me' %}My own game", {"By Me"}),
        ("sheet ripple", "{{ travelers[0].totem }}", {"Eddie Tucker"}),
        ("cards totem", "{% set credit = 'By Me' %}{{ cards[0].lines }}", {"By Me", "Eddie Tucker"}),
    ],
)
def test_an_own_template_is_credited_for_what_it_prints(pdf, write, document, template, credits):
    printed = pdf(*document.split(), "--template", write("t.j2", template))
    assert {name for name in ("By Me", "Eddie Tucker") if printed.on_every_page(name)} == credits


def test_an_input_that_only_other_rolls_of_the_pack_use(cli, pack):
    pack("hat: [<era> fez]\nboot: [clog]", "inputs: {era: {choices: [old, new]}}")
    said = cli.refused("roll", "mine/boot", "--set", "era=old")
    assert "does not use the input 'era'" in said
    assert "names here" not in said
