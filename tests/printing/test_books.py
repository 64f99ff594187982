"""A pack as a book: its covers, its order, its pictures and its cross-references."""

import base64
import io
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from rollbook.printing import covers
from rollbook.printing.handout import PAPERS

BOOK = """\
title: Fen
{top}
tables:
  panic: [You bolt., You freeze., You see <omen>.]
  omen: [a white eel, two moons]
  spare: [an unused row, another]
generators:
  hand: {{fields: {{name: Ada}}}}
documents:
  rules:
    body: |
      # Rules
      See [Panic](#panic), [the end](#The-End) and [your sheet](#sheet). {more}
      ::: page
      ::: table panic
  last:
    body: |
      # The End
      ::: table panic
  sheet: {{from: hand, body: '# <name>'}}
"""


@pytest.fixture
def book(write):
    Image.new("RGB", (148, 210), "red").save("art.png")
    return lambda top="", more="": write("fen.yaml", BOOK.format(top=top, more=more))


def html_of(cli, *args):
    cli("print", *args, "-o", "out.html", "--force")
    return re.sub(r"data:font[^\"]*", "", Path("out.html").read_text("utf-8"))


def test_a_book_has_a_bare_cover_right_references_and_each_table_once(pdf, book):
    printed = pdf("kit", book("cover: art.png"), "--paper", "a5")
    pages = [" ".join(page.split()) for page in printed.pages]
    assert (pages[0], len(printed.reader.pages[0].images)) == ("", 1)
    assert re.findall(r"\(p\. ?(\d)\)", pages[2]) == ["4", "4", "5"]
    assert ["You bolt" in page for page in pages] == [False, False, False, True, False, False]
    assert pages[3].count("You bolt") == 1
    assert "The End" in pages[3]
    assert "white eel" in pages[5]
    assert "seed" not in "".join(pages)


@pytest.mark.parametrize("top", ["", "back-cover: art.png"])
def test_a_booklet_is_filled_out_with_notes_and_ends_with_its_back(pdf, book, top):
    sheets = pdf("kit", book(top), "--booklet")
    assert len(sheets.pages) == 4
    assert "".join(sheets.pages).count("Notes") == 1
    assert "Notes" not in sheets.pages[0]


def test_the_author_says_what_is_in_it(cli, book):
    page = html_of(cli, "kit", book("book: [last, blank sheet, rules]"))
    assert page.index(">The End</h1>") < page.index('class="gap"') < page.index(">Rules</h1>")
    assert "white eel" in page  # which a row sends the reader to
    assert "an unused row" not in page
    assert "Ada" not in page


@pytest.mark.parametrize(
    ("top", "more", "words"),
    [
        ("cover: atr.png", "", "There is no picture 'atr.png'"),
        ("book: [rulez]", "", "Did you mean 'rules'"),
        ("colours: {main: 'red;}'}", "", "is not a colour"),
        ("fonts: {text: Papyrus}", "", "Papyrus"),
    ],
)
def test_check_refuses_a_design_that_cannot_be_printed(cli, book, top, more, words):
    assert words in cli("check", book(top, more), code=1).output


def test_a_broken_reference_or_place_is_reported_and_prints_as_words(cli, book):
    path = book(more="[Dread](#dread) ![x](art.png){rigth}")
    checked = cli("check", path)
    assert "fen.yaml:13:" in checked.output
    assert "'#dread' leads to no heading" in checked.output
    assert "'{rigth}' is no size or place" in checked.output
    assert ". Dread <img" in html_of(cli, "kit", path)


@pytest.mark.parametrize(
    ("braces", "html"),
    [
        ("{right 30%}", 'class="placed right" style="width: 30%"'),
        (" { 25 %, Left }", 'class="placed left" style="width: 25%"'),
        ("{wide}", 'class="placed wide" style="width: 100%"'),
        ("{page}", 'class="whole"></span>'),
    ],
)
def test_a_picture_is_placed_and_a_roll_says_only_what_it_shows(cli, book, write, braces, html):
    path = write("note.md", f"![A wreck](art.png){braces}\nSee [it](#note).\n")
    assert html in html_of(cli, "document", path)
    assert cli("roll", "note", "--pack", path).stdout == "A wreck\nSee it.\n"


def test_a_packs_colours_and_fonts_reach_its_paper(cli, book):
    path = book("Colors: {main: Dark Green}\nfonts: {headings: Alfa Slab}")
    for kind in ("kit", "table", "document"):
        page = html_of(cli, kind, path)
        assert "--main: #006400" in page
        assert '@font-face { font-family: "Rollbook Poster"' in page
    assert "#006400" not in html_of(cli, "kit", path, "--ink-saver")


def test_a_cover_travels_with_its_pack(cli, book, home):
    cli("packs", "add", book("cover: art.png"))
    assert (home / "packs/fen/art.png").exists()


@pytest.mark.parametrize("paper", PAPERS)
def test_a_longer_title_is_set_smaller(paper):
    sizes = [covers._title_size("classic", title, paper) for title in ("Ys", "Drowned Ys", "Drowned Ys " * 6)]
    assert sizes[0] >= sizes[1] > sizes[2]


@pytest.mark.parametrize("option", ["--blank", "--fillable"])
def test_a_heading_with_a_blank_in_it_keeps_to_one_line(pdf, write, option):
    path = write("bill.md", "---\nlook: space-western\n---\n::: center\n# $<d8 * 250> reward\n:::\n")
    printed, heights = pdf("document", path, option, "--paper", "a5"), {}
    printed.reader.pages[0].extract_text(visitor_text=lambda text, _, at, *rest: heights.update({text.strip(): at[5]}))
    assert [height for text, height in heights.items() if "$" in text] == [
        height for text, height in heights.items() if "reward" in text
    ]


def test_a_pack_that_starts_by_extending_a_table_is_still_its_own_book(cli, write):
    documents = "documents: {rules: {body: Be brave.}, plot: {body: The butler.}}"
    path = write(
        "own.yaml", f"title: Own\nbook: [rules]\ntables: {{more: {{extends: ripple/totem, rows: [a]}}}}\n{documents}"
    )
    page = html_of(cli, "kit", path)
    assert ("<title>Own</title>" in page, "Be brave" in page, "butler" in page) == (True, True, False)


def test_a_borrowed_table_brings_neither_its_book_nor_its_cover(cli, book, write):
    cli("packs", "add", book("cover: art.png\nbook: [rules]"))
    cli("packs", "add", write("mine.yaml", "tables: {sign: [<fen/omen>]}"))
    link = cli("packs", "link", "mine", "--site", "http://127.0.0.1/").stdout.strip()
    sent = zipfile.ZipFile(io.BytesIO(base64.urlsafe_b64decode(link.partition("=")[2] + "==")))
    assert sent.read("fen.yaml").count(b"book") == 0
    assert "art.png" not in "".join(sent.namelist())


def test_check_follows_markdown_and_the_book(cli, book):
    more = "\n      > ## A [quoted](#rules) one\n\n      [q](#a-quoted-one)\n      ```\n      [x](#code)\n      ```"
    said = cli("check", book("book: [rules, sheet]", more)).output
    assert re.findall(r"'#(\S+)' leads to (\w+)", said) == [("The-End", "something")]


def test_a_wide_picture_interrupts_the_columns_that_it_stands_in(cli, book, write):
    page = html_of(cli, "document", write("a.md", "::: columns\nOne\n![x](art.png){wide}\nTwo\n:::\n"))
    assert re.search(r'class="flowing".*One.*</div>\s*<img .*class="flowing".*Two', page, re.DOTALL)


def test_a_pack_given_by_its_path_has_its_own_book_and_not_that_of_an_installed_one(cli, book):
    cli("packs", "add", book("book: [last]"))
    assert ">The End</h1>" not in html_of(cli, "kit", book("book: [rules]"))
