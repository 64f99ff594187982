import shutil
from pathlib import Path

import pytest
from PIL import Image

EXAMPLES = Path(__file__).parents[2] / "examples"
LOOKS = ["classic", "ripple", "military", "space-western", "occult", "letter"]


@pytest.fixture
def game():
    return shutil.copytree(EXAMPLES / "night-post", "night-post")


def html_of(cli, *args):
    cli("print", *args, "-o", "out.html", "--force")
    return Path("out.html").read_text("utf-8").partition("<body")[2]


def test_the_handouts_take_a_page_each(pdf):
    paper = pdf("document", EXAMPLES / "handouts", "--seed", 1)
    assert (len(paper.pages), paper.outside_margins()) == (3, [])
    assert "**" not in "".join(paper.pages)
    assert "Rules of the house" in paper


def test_a_sheet_is_rolled_blank_or_given(cli, pdf, game, write):
    sheet = ("document", "night-post/sheet", "--pack", game)
    assert len(set(pdf(*sheet, "-n", 3, "--seed", 1).pages)) == 3
    blank = pdf(*sheet, "--blank", "--fillable")
    assert len(blank.reader.get_fields()) >= 11
    assert "Thrupp" not in blank
    given = html_of(cli, *sheet, "--values", write("me.yaml", "name: '**<i>Ada</i>**'"), "--set", "legs=77")
    assert "**&lt;i&gt;Ada&lt;/i&gt;**" in given
    assert "77" in given


def test_a_pack_is_a_booklet(pdf, game):
    book = pdf("kit", game, "--paper", "a5", "--seed", 1)
    assert (book.sizes, book.outside_margins()) == ({(420, 595)}, [])
    folded = pdf("kit", game, "--paper", "a5", "--booklet", "--seed", 1)
    assert len(folded.pages) == -(-len(book.pages) // 4) * 2
    assert "night post" in folded.pages[0].lower()


@pytest.mark.parametrize("look", LOOKS)
def test_long_text_is_never_clipped(pdf, write, look):
    words = "word " * 500
    body = f"# {'W' * 90}\n::: columns\n::: box {'Title ' * 20}\n{words}\n:::\n{words}\n:::\n::: read-aloud\n{words}end.\n:::"
    paper = pdf("document", write("long.md", f"---\nlook: {look}\n---\n{body}\n"), "--paper", "a5", "--ink-saver")
    assert "".join(paper.pages).count("word") == 1500
    assert paper.outside_margins() == []


def test_tiny_tables_share_a_page(pdf, pack):
    pack("\n".join(f"t{n}: [a, b, c, d]" for n in range(20)))
    assert len(pdf("table", "mine").pages) <= 2


def test_cards_have_pictures_and_backs(cli, pdf, pack, home):
    Image.new("RGB", (40, 40)).save(home / "packs" / "hat.png")
    pack("hats: [{text: Fez, picture: hat.png}, {text: Cap, icon: crown}]")
    assert "data:image/png" in html_of(cli, "cards", "hats")
    cards = pdf("cards", "hats", "--backs", "--size", "tarot")
    assert (len(cards.pages), len(cards.reader.pages[0].images)) == (2, 1)


@pytest.mark.parametrize("name", ["../out.png", "link.png", "pull.svg", "gone.png", "http://127.0.0.1:9/a.png"])
def test_pictures_come_only_from_the_pack(cli, write, name):
    Image.new("RGB", (4, 4)).save("out.png")
    write("pack/pull.svg", '<svg xmlns="http://www.w3.org/2000/svg"><image href="../out.png"/></svg>')
    Path("pack/link.png").symlink_to("../out.png")
    file = write("pack/poster.md", f"Hello\n\n![A picture]({name})\n")
    assert "poster.md:3:" in cli("check", file, code=1).output
    cli.refused("print", "document", file, "-o", "out.html")
    assert not Path("out.html").exists()


@pytest.mark.parametrize(
    ("line", "fix"),
    [("::: colums", "columns"), ("::: icon swrods", "swords"), ("<totme>", "totem"), ("::: box", ":::")],
)
def test_mistakes_have_a_line_and_a_fix(cli, write, line, fix):
    output = cli("check", write("note.md", f"# Note\n{line}\n"), code=1).output
    assert "note.md:2:" in output
    assert fix in output.split("^")[-1]


def test_front_matter_may_have_stray_spaces(cli, write):
    assert "title:" not in html_of(cli, "document", write("note.md", "--- \ntitle: Note \n---  \nHello\n"))
