"""The preview of a book, and the forms that choose its design."""

from browsing import go, inspect, settle, tap
from PIL import Image
from playwright.sync_api import expect

DOCUMENTS = """
documents:
  rules:
    body: |
      # Rules
      See [the map](#map), wearing a <hats>.
      ![Art](art.png){page}
  map:
    body: "# Map"
"""


def test_a_book_is_given_a_cover_and_follows_what_is_typed(page, pack, home):
    path = pack("hats: [fez]", DOCUMENTS.replace("![Art]", "\n      ![Art]"))
    Image.new("RGB", (70, 100), "red").save(home / "packs" / "art.png")
    go(page, "Make")
    page.get_by_role("link", name=".yaml").first.click()
    tap(page, "The book", "link")
    page.get_by_label("Front cover").select_option("art.png")
    settle(page)
    pages = page.frame_locator("#preview")
    expect(pages.locator(".book-cover img.art")).to_be_visible(timeout=30_000)
    page.get_by_label("A line about it").fill("Hats: a study")
    page.get_by_label("A line about it").press("Enter")
    expect(pages.locator(".about-it").first).to_have_text("Hats: a study", timeout=30_000)
    inspect(page, "book")
    page.locator("a.back").click()
    tap(page, "Edit as text", "link")
    tap(page, "Preview the whole book")
    sheets = pages.locator(".slot-for-a-sheet")
    expect(sheets).to_have_count(5)
    sheets.nth(2).scroll_into_view_if_needed()
    expect(sheets.nth(2).locator("a.to")).to_have_attribute("data-page", "5")
    sheets.nth(2).locator("a.to").click()
    expect(sheets.nth(4)).to_be_in_viewport()
    text = page.locator(".editor textarea")
    text.fill(text.input_value().replace("# Map", "# Chart"))
    expect(sheets.nth(4).locator("h1", has_text="Chart")).to_be_attached()
    text.fill(text.input_value().replace("<hats>", "<hast>"))
    expect(page.locator(".preview-news")).to_contain_text("hast")
    page.locator(".preview").get_by_role("link", name="Print").click()
    expect(page.locator("[name=kit-subject]")).to_have_value("mine")
    assert "cover: art.png" in (home / "packs" / path).read_text()
