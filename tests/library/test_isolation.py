"""One pack cannot harm another."""

import os

import pytest
from tab import Tab

from rollbook.library.library import Library
from rollbook.web_support.file_ids import id_of


@pytest.mark.parametrize("name", ["ripple", "Ripple", "d20"])
def test_a_file_named_like_a_built_in_pack_replaces_nothing(cli, pack, name):
    pack("totem: [mine]\nitem: [mine]\nextra: [<totem>]", name=name)
    assert len(cli.json("show", "ripple/totem")["rows"]) == 216
    assert len(cli.json("show", "d20/item")["rows"]) > 1
    assert "mine" not in [each["totem"] for each in cli.json("ripple", "start", "A", "B")["travelers"]]
    assert cli.texts(f"my-{name}/totem") == cli.texts(f"{name}/extra") == ["mine"]


def test_a_table_changes_no_other_packs_tags(cli, pack):
    pack("t: [<totem>]")
    before = cli.texts("t", "--seed", 1), cli.texts("opening", "-n", 9, "--seed", 1)
    pack("totem: [theirs]\nworld: [<broken>]", name="theirs")
    assert (cli.texts("t", "--seed", 1), cli.texts("opening", "-n", 9, "--seed", 1)) == before


def test_a_remembered_name_is_not_a_strangers_table(cli, pack):
    pack("inner: [<boss>]\nouter: [<let boss be Ada><inner>]")
    pack("boss: [<broken>]", name="theirs")
    assert cli.texts("outer") == ["Ada"]


def test_a_built_in_tables_name_is_only_a_note_in_check(cli, write, home):
    assert "ripple/totem" not in cli("import", write("x.txt", "d4 Totem\n1-2 a\n3-4 b")).output
    assert cli("check").stderr.splitlines() == [
        "No problems in 1 file.",
        "Note: A plain name rolls your own table. For the built-in one, give its id: ripple/totem.",
    ]
    assert "No problems" in Tab().get(f"/homebrew/edit/{id_of(str(home / 'packs/x.yaml'))}").text
    assert "shares its name with x/totem" in cli("import", write("y.txt", "d4 Totem\n1-2 a\n3-4 b")).stderr


def test_only_extends_changes_a_style(cli, pack, write):
    def gain(style):
        cli("d20", "start", write("tam.yaml", f"character: {{name: Tam, style: {style}}}"))
        return cli.json("d20", "gain", "Tam")["party"][0]["ap"] - 3

    pack("s: {kind: style, rows: [{text: Rage, effect: More., gain: 9}]}")
    assert (gain("Rage"), gain("mine/Rage")) == (1, 9)
    assert "'mine/Rage'" in cli("check").stdout
    pack("s: {extends: d20/style, rows: [{text: Rage, effect: More., gain: 7}]}")
    assert gain("Rage") == 7


@pytest.mark.parametrize(
    ("tables", "rest"),
    [
        ("more: {extends: ripple/condition, rows: [purple]}", "titel: Mine"),
        ("more: {extends: ripple/condition, rows: [<nothing>]}", ""),
        ("more: {extends: ripple/condition, rows: [<own>]}\nown: {die: d6, rows: {1: a}}", ""),
        ("more: {extends: ripple/condition, die: d6, rows: [purple]}", ""),
        ("more: {extends: ripple/conditoin, rows: [purple]}", ""),
    ],
)
def test_a_broken_extension_is_left_out(cli, pack, tables, rest):
    cli("ripple", "start", "Ada", "Bo")
    pack(tables, rest)
    pack("good: {extends: ripple/condition, rows: [green]}", name="good")
    for command in (["ripple", "act", "totem", "--dice", 1], ["print", "kit", "ripple", "-o", "kit.html"]):
        assert "'mine/more' is left out" in cli(*command).stderr
    rolled = cli.texts("ripple/condition", "-n", 218)
    assert "green" in rolled
    assert "purple" not in rolled
    cli("check", code=1)


def test_a_games_pack_that_has_moved(cli, write):
    cli("ripple", "start", "Ada", "Bo", "--name", "g", "--pack", write("a.yaml", "tables: {t: [a]}"))
    os.rename("a.yaml", "b.yaml")
    assert "has gone" in cli("ripple", "end").stderr
    assert cli("ripple", "resume", "g", "--pack", "b.yaml").stderr == cli("ripple", "end").stderr == ""


def test_too_many_tables(cli, pack):
    pack("\n".join(f"t{number}: [a]" for number in range(25_001)))
    assert "25,000 tables" in cli("check", code=1).stdout


def test_a_pack_that_is_not_used_is_not_compiled(pack):
    pack("unrelated: [a]")
    library = Library()
    library.ready("encounter")
    library.rows_of_kind("style")
    assert [source.is_open for source in library.sources if source.pack == "mine"] == [False]


@pytest.mark.parametrize("name", ["Straße", "CAFÉ noir", "Змея"])
def test_an_unread_pack_is_found_by_any_name(cli, pack, name):
    pack(f"{name}: [found]")
    assert cli.texts(name.casefold()) == ["found"]
