import re
import subprocess
import sys
from pathlib import Path

import pytest

SIZES = {"letter": {(612, 792)}, "a4": {(595, 842)}}


@pytest.mark.parametrize("paper", SIZES)
def test_traveler_sheets(pdf, paper):
    sheets = pdf("sheet", "ripple", "-n", 3, "--paper", paper, "--seed", 1)
    assert (len(sheets.pages), sheets.sizes, sheets.outside_margins()) == (3, SIZES[paper], [])
    assert sheets.on_every_page("© 2025 Eddie Tucker")
    assert sheets.on_every_page("+1 PP, +3 RP")


def test_a_sheet_from_a_file_is_literal(pdf, write):
    name = "Zoë <b>{{ 7*7 }}</b> Łukasz"
    sheet = pdf("sheet", write("t.yaml", f"traveler:\n  name: '{name}'\n  totem: a <job>\n  timeline: Soup is money."))
    assert all(text in sheet for text in (name, "a <job>", "Soup is money."))
    assert not sheet.notes


def test_html_is_self_contained(cli):
    cli("print", "sheet", "ripple", "--blank", "-o", "sheet.html")
    html = Path("sheet.html").read_text("utf-8")
    assert set(re.findall(r'(?:url\("|src=")(\w+)', html)) == {"data"}
    assert (html.count('d="M50 50L'), html.count('class="box"')) == (8, 4)


def test_a_table_prints_with_numbers_and_what_it_needs(pdf, cli):
    cli("new", "pack")
    table = pdf("table", "odd-weather")
    assert "10–12 A light shower of [roll an animal, table 2, plural]" in table
    assert "5–6 hippopotamus (plural: hippos) large" in table


def test_a_long_table_keeps_every_row_and_its_header(pdf, cli):
    table = pdf("table", "identity")
    assert all(row["text"] in table for row in cli.json("show", "identity")["rows"])
    assert table.on_every_page("d666")
    assert table.outside_margins() == []


def test_without_a_name_nothing_is_overwritten(pdf, cli):
    first, second = (Path(cli("print", "sheet", "ripple").stdout.strip()) for _ in range(2))
    assert first != second
    assert first.parent == second.parent == Path("build")


def test_without_pango_it_writes_html_and_says_how_to_get_pdfs(write):
    write("weasyprint.py", "print('noise')\nraise OSError('no pango')")
    command = [sys.executable, "-m", "rollbook", "print", "sheet", "ripple", "-o", "s.pdf"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert run.stdout == "s.html\n"
    assert "To get PDFs" in run.stderr
    assert "Prime Timeline" in Path("s.html").read_text("utf-8")


LONG = "Żółć façade of WWW extraordinarily long-winded words, "


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize(
    ("game", "most", "credit", "marks"),
    [
        ("ripple", 20, "© 2025 Eddie Tucker", ["Reference", "Table tents", "Prompts"]),
        ("d20", 30, "The d20 Game", ["Cards", "Zone mat"]),
    ],
)
def test_kits(pdf, paper, game, most, credit, marks):
    kit = pdf("kit", game, "--paper", paper, "--seed", paper)
    ((width, height),) = SIZES[paper]
    assert (kit.sizes, kit.outside_margins(), kit.notes) == ({(width, height), (height, width)}, [], "")
    assert len(kit.pages) <= most
    assert kit.on_every_page(credit)
    assert min(map(len, kit.pages)) > 200
    titles = [mark.title for mark in kit.reader.outline if not isinstance(mark, list)]
    assert set(marks) <= set(titles)
    assert sum(title.startswith("Sheet") for title in titles) == 4
    root = kit.reader.root_object
    assert (root["/Lang"], bool(root["/MarkInfo"]["/Marked"]), kit.reader.metadata.title[-3:]) == ("en", True, "kit")
    assert not kit.reader.attachments


def test_a_kit_repeats_by_seed(cli):
    for name in ("a.html", "b.html"):
        cli("print", "kit", "ripple", "--players", 3, "--seed", "x", "-o", name)
    assert Path("a.html").read_bytes() == Path("b.html").read_bytes()


@pytest.mark.parametrize(
    ("args", "pages"),
    [
        ("reference ripple", [1]),
        ("reference d20", [2]),
        ("screen ripple --paper a4", [4]),
        ("screen d20 --paper a4 --setting occult", [3]),
        ("prompts", [4]),
        ("prompts --phone", range(9)),
        ("sheet d20 --blank", [2]),
        ("sheet d20 --level 5", [2]),
        ("sheet d20 -n 3", [3]),
        ("encounter --boss --level 4", [2]),
        ("tents -n 3 --blank", [2]),
        ("sheet ripple --blank --fillable --ink-saver", [1]),
    ],
)
def test_page_counts(pdf, args, pages):
    document = pdf(*args.split(), "--seed", 1)
    assert len(document.pages) in pages
    assert document.outside_margins() == []


def test_a_wordy_traveler_still_has_one_page(pdf, write):
    sheet = pdf(
        "sheet",
        write("t.yaml", f"traveler:\n  name: {LONG}\n  who: {LONG * 3}\n  totem: {LONG * 3}\n  timeline: {LONG * 7}"),
    )
    assert (len(sheet.pages), sheet.outside_margins()) == (1, [])
    assert LONG * 7 in sheet


def test_a_d20_sheet_and_its_cards_have_the_full_text_and_credit_homebrew(pdf, cli, pack, write):
    pack(
        "a: {kind: ability, rows: [{text: Vent, cost: 2, effect: Scald a foe.}]}", "authors: [A Stranger]\nlicence: CC0"
    )
    file = write(
        "a.yaml", "character: {name: Ada, style: Rage, abilities: [Vent], items: [{name: Hat, effect: It is tall.}]}"
    )
    rage = next(row["fields"]["effect"] for row in cli.json("show", "style")["rows"] if row["text"] == "Rage")
    for document in (pdf("sheet", file), pdf("cards", file)):
        assert all(text in document for text in (rage, "Vent 2 AP Scald a foe.", "It is tall.", "A Stranger · CC0"))


@pytest.mark.parametrize(("game", "fields"), [("ripple", 21), ("d20", 68)])
def test_fillable_sheets_name_every_blank_and_box(pdf, game, fields):
    names = [
        field.get_object()["/T"]
        for field in pdf("sheet", game, "--blank", "--fillable", "-n", 2).reader.root_object["/AcroForm"]["/Fields"]
    ]
    assert len(names) == len(set(names)) == 2 * fields
    assert not any(name.startswith("unknown") for name in names)
    assert not pdf("sheet", game).reader.get_fields()


def test_long_cards_continue_and_nothing_is_clipped(pdf, pack):
    words = [f"w{number}WM" for number in range(600)]
    pack(f"t:\n  - short\n  - {' '.join(words)}\n  - {'W' * 400}\n  - {LONG * 4}")
    cards = pdf("cards", "t")
    assert re.findall(r"w\d+WM", " ".join(cards.pages)) == words
    assert "".join(cards.pages).count("W") == 600 + 400 + 12
    assert "(2 of" in cards
    for _, boxes, _ in cards._read:  # no line runs into the foot of its card, or over its edge
        for left, bottom, right, top in boxes:
            down, across = (792 - 18 - bottom) % 252, (left - 36) % 180
            assert across + right - left < 180
            assert down < 228 or top - bottom < 7


def test_many_cards_are_one_tagged_document(pdf, pack, monkeypatch):
    monkeypatch.setattr("rollbook.printing.output._CARD_PAGES_AT_ONCE", 1)
    pack(f"t: {[f'card{n}.' for n in range(20)]}")
    cards = pdf("cards", "t")
    assert [len(re.findall(r"card\d+\.", page)) for page in cards.pages] == [9, 9, 2]
    numbers = cards.reader.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"]
    tree = dict(zip(numbers[::2], numbers[1::2], strict=True))
    for page in cards.reader.pages:
        assert {element.get_object()["/Pg"].indirect_reference for element in tree[page["/StructParents"]]} == {
            page.indirect_reference
        }


def test_fitting_a_table_to_other_dice(cli, pack):
    pack("t: [a, b, c, d, e]\nw: {die: 2d6, rows: {2: rare, 3-12: usual}}")
    assert not cli("print", "table", "t", "w", "--die", "d66", "-o", "t.html").stderr
    assert re.findall(r'<td class="face">(.*?)<', Path("t.html").read_text("utf-8")) == [
        "11–21",
        "22–32",
        "33–43",
        "44–54",
        "55–65",
        "66",
        "11",
        "12–66",
    ]
    assert "odds of 'mine/w' change" in cli("print", "table", "w", "--die", "d6", "-o", "t.html").stderr
    assert "only 4 faces" in cli.refused("print", "table", "t", "--die", "d4")


def test_a_long_pack_has_contents(pdf, pack):
    pack("\n".join(f"t{n}: {list(range(40))}" for n in range(5)))
    assert re.search(r"Contents.*5\. T4[ .]+\d", pdf("table", "mine").pages[0], re.DOTALL)


def test_a_recap(pdf, cli):
    for words in ("start Ada Bo", "act totem --dice 6", "note <b>goose</b>", "adjust Ada --prime 3"):
        cli("ripple", *words.split())
    recap = pdf("recap", "--notes")
    assert all(text in recap for text in ("Ada Wins", "<b>goose</b>", "Critical!"))


def test_a_character_with_no_font_is_named(pdf, write):
    assert "U+10FFFD" in pdf("sheet", write("t.yaml", "traveler: {name: \U0010fffd}")).notes
