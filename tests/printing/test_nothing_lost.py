import json
import random
import re
from pathlib import Path

import pypdfium2
import pytest
from awkward import document, lost

from rollbook.printing import measure

OWN_GAME = """
title: Salvage
generators:
  crew:
    fields: {name: Tan, role: pilot, keepsake: a bent key}
documents:
  sheet:
    from: crew
    body: |
      # <name>, <role>
      Keepsake: <keepsake>
"""


@pytest.mark.parametrize(("seed", "paper"), [(1, "a5"), (10, "half-letter"), (18, "a5"), (22, "a4")])
def test_no_word_is_lost_or_off_the_page(pdf, write, seed, paper):
    text, words = document(random.Random(seed), blocks=3)
    printed = pdf("document", write("note.md", text), "--paper", paper)
    assert (lost(words, printed), printed.outside_margins()) == ([], [])


def test_wide_tables_deep_lists_and_nested_columns(pdf, write):
    heads = [f"Encumbrance{n}" for n in range(9)]
    table = f"|{'|'.join(heads)}|\n{'|-' * 9}|\n|Pike{'|x' * 8}|spare|"
    deep = "".join(f"{'  ' * n}- item{n}.\n" for n in range(30))
    columns = "::: columns 3\n" * 3 + "word " * 200 + "\n:::" * 3
    printed = pdf("document", write("note.md", f"{table}\n\n{deep}\n{columns}"), "--paper", "a5")
    words = "".join(printed.pages).split()
    assert {*heads, "spare", *(f"item{n}." for n in range(30))} <= set(words)
    assert (words.count("Pike"), words.count("word"), printed.outside_margins()) == (3, 200, [])


def test_a_long_credit_stays_on_the_page(pdf, pack):
    pack("t: [a]", f"authors: [{'WILHELMINA WOMBWELL, ' * 30}Last]")
    printed = pdf("table", "t", "--paper", "a5")
    assert ("Last" in printed, printed.outside_margins()) == (True, [])


@pytest.mark.parametrize(("document", "pointer"), [("table", "whole credit is at the end"), ("cards", "Credits card")])
def test_a_credit_too_long_for_the_foot_is_given_whole(pdf, pack, document, pointer):
    pack("t: [a]", f"authors: [{'WILHELMINA WOMBWELL, ' * 100}Last]")
    printed = pdf(document, "t", "--paper", "a5")
    assert ("Last" in printed, pointer in printed) == (True, True)


def test_a_blank_says_what_it_is_for(pdf, write):
    sheet = pdf("document", "sheet", "--pack", write("own.yaml", OWN_GAME), "--blank", "--paper", "a5")
    assert sorted(sheet.pages[0].split()) == [",", "Keepsake:", "Name", "Role", "Salvage"]
    with pypdfium2.PdfDocument(sheet.data) as opened:
        text = opened[0].get_textpage()
        comma_left, *_ = text.get_charbox(text.get_text_range().index(","))
    assert 100 < comma_left < 300


@pytest.mark.parametrize("name", ["Wilhelmina Featherstonehaugh-Wym", "W" * 32])
def test_a_field_is_as_large_as_its_words(pdf, write, name):
    body = "# <who>\n::: columns 3\n|a|b|\n|-|-|\n|<who>|x|\n::: next\n::: stats\nName: <who>\n:::\n:::"
    pack = write("own.yaml", json.dumps({"tables": {"who": [name]}, "documents": {"d": {"body": body}}}))
    form = pdf("document", "d", "--pack", pack, "--fillable", "--paper", "a5")
    fields = [field.get_object() for field in form.reader.pages[0].annotations]
    assert [field["/V"] for field in fields] == [name] * 3
    for field in fields:
        left, top, right, bottom = field["/Rect"]
        size = float(re.search(r"([\d.]+) Tf", field["/DA"])[1])
        lines = len(list(measure.wrap("classic/plain", name, (right - left) / size)))
        assert lines == 1 or (field["/Ff"] and lines * size * 1.5 <= abs(top - bottom))


def test_fillable_says_when_there_is_nothing_to_fill_in(cli):
    assert "nothing to fill in" in cli("print", "table", "totem", "--fillable", "-o", "t.html").stderr


def credited(cli, *args):
    cli("print", *args, "-o", "out.html", "--force")
    credits = re.findall(r'class="screen-credit">([^<]+)</p>', Path("out.html").read_text("utf-8"))
    return {credit.partition(" · ")[0].split(" ©")[0] for line in credits for credit in line.split("  |  ")}


@pytest.mark.parametrize("document", ["document", "kit"])
def test_a_field_named_like_another_packs_table_owes_it_nothing(cli, write, document):
    assert credited(cli, document, write("own.yaml", OWN_GAME)) == {"Salvage"}
    assert "CC BY" not in Path("out.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("field", "body", "options", "others"),
    [
        ("<theirs/hat>", "<worn>", [], {"Theirs"}),
        ("<theirs/hat>", "<worn>", ["--blank"], set()),
        ("<theirs/hat>", "<worn>", ["--set", "worn=a wig"], set()),
        ("<theirs/hat as kept>", "<kept>", ["--set", "worn=a wig"], {"Theirs"}),
        ("<theirs/hat>", "<worn> <theirs/hat>", ["--blank"], {"Theirs"}),
        ("a wig", "<if 1 is 2 then <theirs/hat>>", [], set()),
        ("a wig", "::: table theirs/hat", [], {"Theirs", "More"}),
        ("a wig", "<theirs/hat with odd>", [], {"More"}),
    ],
)
def test_a_document_credits_the_packs_whose_words_it_prints(cli, pack, field, body, options, others):
    pack("hat: [{text: fez, weight: 1000}]", name="theirs")
    pack("odd-hats: {extends: theirs/hat, rows: [{text: pot, tags: [odd]}]}", name="more")
    pack("t: [a]", f"generators: {{g: {{fields: {{worn: '{field}'}}}}}}\ndocuments: {{d: {{from: g, body: '{body}'}}}}")
    assert credited(cli, "document", "mine/d", "--seed", 1, *options) == {"Mine", *others}


def test_a_blank_traveler_sheet_owes_homebrew_nothing(cli, pack):
    pack("things: {extends: ripple/totem, rows: [a pot]}")
    assert "Mine" not in credited(cli, "sheet", "ripple", "--blank")


@pytest.mark.parametrize(
    ("table", "document"),
    [
        ("ripple/condition", "screen ripple"),
        ("ripple/condition", "prompts ripple"),
        ("ripple/totem", "sheet ripple -n 60"),
        ("d20/terrain", "screen d20"),
    ],
)
def test_a_games_page_credits_a_pack_only_if_its_row_came_up(cli, pack, table, document):
    rows = ", ".join(f"{{text: 'a zorb of <2d6> kinds, mark {n}', tags: [gross, generic]}}" for n in range(90))
    pack(f"more: {{extends: {table}, rows: [{rows}]}}")
    assert "Mine" in credited(cli, *document.split(), "--seed", 1)
    assert "Mine" not in credited(cli, *document.split(), "--seed", 1, "--without", "gross")


def test_a_saved_games_pages_credit_the_rows_that_it_has(cli, pack):
    pack("more: {extends: ripple/condition, rows: [You speak only in zorbs.]}")
    cli("ripple", "start", "Al", "Bo", "--seed", 1, "--name", "one")
    pages = [(document, "ripple", "--game", "one") for document in ("sheet", "recap")]
    assert ["Mine" in credited(cli, *page) for page in pages] == [False, False]
    cli("ripple", "condition", "Al", "You speak only in zorbs.")
    assert ["Mine" in credited(cli, *page) for page in pages] == [True, True]


@pytest.mark.parametrize(
    ("fields", "is_drawn"),
    [
        ("keepsake: a key, tale: <story>", False),
        ("tale: <let keepsake be a key><story>", False),
        ("tale: <story>, keepsake: a key", True),
        ("tale: '<<let keepsake be a key>|><story>'", True),
    ],
)
def test_a_printed_table_sends_nobody_to_a_table_that_a_name_hides(cli, pack, fields, is_drawn):
    pack("story: [You lost your <keepsake>, Nothing]", f"generators: {{hero: {{fields: {{{fields}}}}}}}")
    assert (len(credited(cli, "table", "hero")) > 1) == is_drawn
    assert ("the same keepsake" in Path("out.html").read_text("utf-8")) != is_drawn


def test_cards_credit_the_rows_on_them(cli, pack):
    pack("hat: [fez]", name="theirs")
    pack("odd-hats: {extends: theirs/hat, rows: [{text: pot, tags: [odd]}]}", name="more")
    assert credited(cli, "cards", "theirs/hat") == {"Theirs", "More"}
    assert credited(cli, "cards", "theirs/hat", "--without", "odd") == {"Theirs"}
