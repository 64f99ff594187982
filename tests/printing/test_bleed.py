"""Printing for a shop: bleed, crop marks, and cards in a pack's own design."""

import pypdfium2
import pytest
from PIL import Image
from tab import Tab

from rollbook.errors import RollbookError
from rollbook.printing import output
from rollbook.printing.bleed import millimetres
from rollbook.printing.measure import POINTS_PER_MM

GREEN, RED, WHITE = (0, 102, 0), (255, 0, 0), (255, 255, 255)
OMENS = "omen:\n  rows: [a bell, a crow, a door]"


def in_mm(box):
    return [round(float(side) / POINTS_PER_MM, 2) for side in box]


def colours(printed, number, *places):
    """What a page shows at places that are given in mm from the top left corner of the trimmed paper."""
    room = -in_mm(printed.reader.pages[number].mediabox)[0]
    with pypdfium2.PdfDocument(printed.data) as document:
        image = document[number].render(scale=4 / POINTS_PER_MM).to_pil().convert("RGB")
    return [image.getpixel((int(4 * (x + room)), int(4 * (y + room)))) for x, y in places]


@pytest.fixture
def deck(pack, home):
    """A pack whose back is a wide picture, red in the middle and blue at the ends that a card has no room for."""
    pack(OMENS, 'card-back: back.png\ncolours: {main: "#006600"}\nfonts: {text: kalam}')
    art = Image.new("RGB", (300, 100), "blue")
    art.paste(RED, (100, 0, 200, 100))
    art.save(home / "packs" / "back.png")


def test_a_bleed_is_read_in_millimetres_or_inches():
    typed = ["3mm", "3", " 3 MM", "3,5mm", "0.125in", "1/8in", ".125 in", 10, "", None]
    assert list(map(millimetres, typed)) == [3, 3, 3, 3.5, 3.175, 3.175, 3.175, 10, 0, 0]


@pytest.mark.parametrize("typed", ["wide", "-3", "3cm", "1/0in", "1/8", "nan", "10.5", "1in", "9" * 400])
def test_any_other_bleed_is_refused(typed):
    with pytest.raises(RollbookError, match="bleed"):
        millimetres(typed)


def test_bleed_needs_a_pdf(cli, pack):
    pack(OMENS)
    assert "need a PDF" in cli.refused("print", "table", "mine/omen", "--bleed", "3", "-o", "out.html")


def test_a_page_has_true_boxes_and_shows_nothing_but_marks_beyond_its_bleed(pdf, pack, write):
    pack(OMENS)
    square = "position: absolute; left: -40mm; top: -40mm; width: 45mm; height: 45mm; background: red"
    css = write("own.css", f'.part::before {{ content: ""; {square} }}')
    printed = pdf("table", "mine/omen", "--paper", "a4", "--booklet", "--bleed", "5mm", "--css", css)
    page = printed.reader.pages[0]
    assert (in_mm(page.trimbox), in_mm(page.bleedbox)) == ([0, 0, 148, 210], [-5, -5, 153, 215])
    assert colours(printed, 0, (-4.6, -4.6), (-5.5, 2), (2, -5.5), (153.5, 0)) == [RED, WHITE, WHITE, WHITE]
    assert set(colours(printed, 0, (-8, -0.1), (-8, 0.1))) != {WHITE}
    assert "reading order" in printed.notes


def test_each_card_has_a_page_and_then_its_back_which_is_stored_once(pdf, deck, monkeypatch):
    monkeypatch.setattr(output, "_CARD_PAGES_AT_ONCE", 1)
    printed = pdf("cards", "mine/omen", "--backs", "--bleed", "3", "--size", "tarot", "--paper", "a5")
    pages = printed.reader.pages
    assert [in_mm(page.trimbox) for page in pages] == [[0, 0, 70, 120]] * 6
    assert [bool(text.strip()) for text in printed.pages] == [True, False] * 3
    assert colours(printed, 4, (-2.6, -2.6), (72.6, 5), (0, 60)) == [GREEN, GREEN, WHITE]
    assert colours(printed, 5, (-2.6, -2.6), (72.6, 122.6), (73.5, 60)) == [RED, RED, WHITE]
    assert len({image.indirect_reference.idnum for page in pages for image in page.images}) == 1


def test_cards_take_their_packs_fonts_and_tell_of_its_backs(cli, deck, tmp_path):
    result = cli("print", "cards", "mine/omen", "-o", tmp_path / "out.html")
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "--backs prints them" in result.stderr
    assert 'font-family: "Rollbook Hand"' in page
    assert "data:image/png" not in page


def test_the_form_offers_bleed_only_where_it_can_make_a_pdf(pack, monkeypatch):
    pack(OMENS)
    tab = Tab()
    monkeypatch.setattr("rollbook.printing.pdf.available", lambda: True)
    assert 'name="bleed"' in tab.get("/print/").text
    monkeypatch.setattr("rollbook.printing.pdf.available", lambda: False)
    assert 'name="bleed"' not in tab.get("/print/").text
    answer = tab.post("/print/", document="table", table="mine/omen", paper="a4", bleed="3mm").text
    assert "need a PDF" in answer
    assert "--bleed" not in answer
