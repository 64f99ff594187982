import random
from pathlib import Path

import pypdfium2
import pytest
from awkward import document, lost
from browsing import go, open_as_text, tap
from paper import Pdf
from PIL import Image
from playwright.sync_api import expect


@pytest.mark.differs_on_a_site
def test_a_picture_is_added_and_a_document_previewed(page, pack):
    pack("hats: [fez]", "documents:\n  note:\n    body: '# Hello'")
    Image.new("RGB", (50, 50), "red").save("red.png")
    go(page, "Make")
    open_as_text(page, ".yaml")
    tap(page, "Pictures", "link")
    page.locator("input[name=picture]").set_input_files("red.png")
    expect(page.locator(".pictures img")).to_have_js_property("naturalWidth", 50)
    Image.new("RGB", (6500, 4000), "blue").save("photo.jpg")
    page.get_by_label("Add pictures").set_input_files("photo.jpg")
    expect(page.locator("img[data-picture*=photo]")).to_have_js_property("naturalWidth", 3000, timeout=30_000)
    tap(page, "As text", "link")
    text = page.locator(".editor textarea")
    text.fill("")
    text.press_sequentially("tables:\nhats:\n- fez\ncap\n\nboots:\n- clogs\n")
    typed = "tables:\n  hats:\n    - fez\n    - cap\n  boots:\n    - clogs\n    - "
    expect(text).to_have_value(typed)
    text.press("Backspace")
    tap(page, "Save")
    expect(page.locator("#saved-or-not")).to_have_text("Saved")
    page.keyboard.press("Control+z")
    expect(text).to_have_value(typed)
    with page.expect_download() as download:
        tap(page, "Download")
    assert (download.value.path().read_text(), page.locator("#saved-or-not").inner_text()) == (typed, "Not saved")
    body = "      # A <hats>\n      ::: icon crown\n      ![Red](red.png)\n"
    page.locator(".editor textarea").fill(f"tables:\n  hats: [fez]\ndocuments:\n  note:\n    body: |\n{body}")
    tap(page, "Preview Note")
    preview = page.frame_locator("#preview")
    expect(preview.locator("h1")).to_have_text("A fez", timeout=30_000)
    assert preview.locator("img[alt=Red]").evaluate("picture => picture.naturalWidth") == 50


def as_chromium_prints(browser, html):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(html)
        return Pdf(page.pdf(prefer_css_page_size=True), "")


def test_a_browser_loses_no_word(browser, cli, write):
    text, words = document(random.Random(1), blocks=4)
    cli("print", "document", write("note.md", text), "--paper", "a5", "-o", "out.html")
    printed = as_chromium_prints(browser, Path("out.html").read_text("utf-8"))
    assert (lost(words, printed), printed.outside_margins()) == ([], [])


def test_a_browser_prints_cards_with_their_pictures_and_their_own_crop_marks(browser, cli, pack, home):
    Image.new("RGB", (50, 50), "blue").save(home / "packs" / "hat.png")
    pack("hats: [{text: Fez, picture: hat.png}]")
    cli("print", "cards", "hats", "-n", 11, "--paper", "a4", "-o", "out.html")
    printed = as_chromium_prints(browser, Path("out.html").read_text("utf-8"))
    with pypdfium2.PdfDocument(printed.data) as opened:
        first, second = (page.render(2).to_pil().convert("RGB") for page in opened)
    for page in (first, second):
        assert page.getpixel((240, 250)) == (0, 0, 255)
        assert page.crop((0, 0, page.width, 80)).convert("L").getextrema()[0] < 200
    foot = (0, first.height - 80, first.width, first.height)
    assert first.crop(foot).tobytes() == second.crop(foot).tobytes()


@pytest.mark.site
def test_on_the_site_a_fillable_sheet_is_typed_in_and_then_printed(site, visit, browser):
    page = visit(site.url + "#/print/?document=table")
    expect(page.get_by_label("Fillable")).to_be_hidden()
    page.get_by_label("Document").select_option("ripple/sheet")
    page.get_by_label("Fillable").check()
    tap(page, "Make it")
    form, name = page.frame_locator("#filling iframe"), "Wilhelmina Featherstonehaugh the Third, of <Nether> Wallop"
    form.locator(".name .blank").fill(name, timeout=60_000)
    form.get_by_role("checkbox").first.check()
    page.get_by_role("button", name="Print it").click()
    paper = page.frame_locator("#printing")
    expect(paper.get_by_role("checkbox", include_hidden=True).first).to_be_checked()
    assert name in as_chromium_prints(browser, paper.locator("html").inner_html())
