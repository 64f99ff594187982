"""Importing a PDF by its pages, and very many files."""

import html
import io
import re
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject
from tab import Tab

from rollbook.formats import uploads
from rollbook.formats.readers.pdf.pages import Book
from rollbook.web import importing


def book(*titles):
    """A PDF with a d4 table on each page."""
    writer = PdfWriter()
    font = DictionaryObject(
        {NameObject("/Subtype"): NameObject("/Type1"), NameObject("/BaseFont"): NameObject("/Helvetica")}
    )
    for title in titles:
        lines = [
            f"d4 {title}",
            *(f"{face} A {word} one of the {title}" for face, word in enumerate(["red", "tall", "wet", "lost"], 1)),
        ]
        contents = DecodedStreamObject()
        contents.set_data(f"BT /F 10 Tf 14 TL 72 600 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET".encode())
        page = writer.add_blank_page(612, 792)
        fonts = DictionaryObject({NameObject("/F"): font})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        page.replace_contents(contents)
    writer.write(data := io.BytesIO())
    return data.getvalue()


def fields_of(screen):
    """What its form would send, with every menu left at its first choice."""
    form = screen.text.partition('action="/homebrew/preview"')[2].partition("</form>")[0]
    boxes = re.findall(r'<input type="(?:hidden|text)" name="([^"]+)" value="([^"]*)"', form)
    return dict.fromkeys(re.findall(r'<select name="([^"]+)"', form), "") | {
        name: html.unescape(value) for name, value in boxes
    }


def test_the_command_reads_the_pages_asked_for_and_each_table_says_its_own(cli):
    Path("book.pdf").write_bytes(book("Eels", "Boats", "Winds"))
    cli("import", "book.pdf", "--pages", "1, 3-9", "-o", "fen.yaml")
    assert re.findall(r"From page (\d)", Path("fen.yaml").read_text()) == ["1", "3"]


@pytest.mark.parametrize(
    ("pages", "words"), [("3-1", "not a page"), ("0", "not a page"), ("4", "has 3 pages"), ("", "limit of 2")]
)
def test_pages_that_cannot_be_read_are_refused(cli, monkeypatch, pages, words):
    monkeypatch.setattr(uploads, "MAX_PAGES", 2)
    Path("book.pdf").write_bytes(book("Eels", "Boats", "Winds"))
    assert words in cli.refused("import", "book.pdf", "--pages", pages)


def test_the_page_reads_a_book_in_steps_and_each_of_its_pages_once(home, monkeypatch):
    read, page = [], Book.page
    monkeypatch.setattr(Book, "page", lambda self, number: read.append(number) or page(self, number))
    monkeypatch.setattr(importing, "_READING_SECONDS", 0)
    tab = Tab()
    screen = tab.post("/homebrew/preview", pages="1-2", upload=(io.BytesIO(book("Eels", "Boats", "Winds")), "fen.pdf"))
    assert "1 of 2 pages are read" in screen.text
    form = fields_of(tab.post("/homebrew/preview", **fields_of(screen)))
    assert len(form["carried"]) < 100

    # The first table of other pages is not the one that was turned down.
    form = fields_of(tab.post("/homebrew/preview", **form | {"pages": "2-3", "take-1": "no"}))
    tab.post("/homebrew/import", **form)
    assert re.findall(r"From page (\d)", (home / "packs/fen.yaml").read_text()) == ["2", "3"]
    assert read == [1, 2, 3]
    assert "choose it again" in tab.post("/homebrew/import", **form).text


def test_hundreds_of_files_are_saved_and_each_limit_is_named(home, monkeypatch):
    def files(count):
        return [(io.BytesIO(f"d2,Find {n}\n1,a\n2,b\n".encode()), f"t{n}.csv") for n in range(count)]

    def in_parts(form):
        """As the page's script sends it. Werkzeug may misread an empty field as its test client spells one."""
        return {name: text or " " for name, text in form.items()} | {"upload": (io.BytesIO(), "")}

    tab = Tab()
    form = fields_of(tab.post("/homebrew/preview", upload=files(200)))
    padding = {f"title-{n}": "" for n in range(1000)}
    saved = tab.post("/homebrew/import", **in_parts(form | padding))
    assert "Saved." in saved.text
    assert (home / "packs/t0.yaml").read_text().count("die: d2") == 200

    monkeypatch.setattr(importing, "MAX_FORM_PARTS", 5)
    assert "10,000 files" in tab.post("/homebrew/preview", **in_parts(padding)).text
    assert "1,000 boxes and files" in tab.post("/roll", **in_parts(padding)).text


def test_a_choice_for_one_table_outlasts_a_look_at_other_pages(home):
    tab = Tab()
    upload = (io.BytesIO(book("Eels", "Boats", "Winds")), "fen.pdf")
    form = fields_of(tab.post("/homebrew/preview", upload=upload, text="an old\npaste\nof three"))
    boats = [name for name in form if name.startswith("take-")][1]
    form = fields_of(tab.post("/homebrew/preview", **form | {boats: "no", "title-winds": "Gales", "pages": "1"}))
    form = fields_of(tab.post("/homebrew/preview", **form | {"pages": ""})) | {boats: form[boats]}
    tab.post("/homebrew/import", **form)
    assert re.findall(r"(?m)^  (\w+):", (home / "packs/fen.yaml").read_text()) == ["eels", "gales"]
