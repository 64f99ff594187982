from browsing import tap
from PIL import Image
from playwright.sync_api import expect


def test_a_picture_is_added_and_a_document_previewed(page, pack):
    pack("hats: [fez]", "documents:\n  note:\n    body: '# Hello'")
    Image.new("RGB", (50, 50), "red").save("red.png")
    tap(page, "Homebrew", "link")
    page.locator("a[href*='/homebrew/edit/']").first.click()
    page.locator("#pictures summary").click()
    page.locator("input[name=picture]").set_input_files("red.png")
    tap(page, "Add")
    body = "      # A <hats>\n      ::: icon crown\n      ![Red](red.png)\n"
    page.locator(".editor textarea").fill(f"tables:\n  hats: [fez]\ndocuments:\n  note:\n    body: |\n{body}")
    tap(page, "Preview Note")
    preview = page.frame_locator("#preview")
    expect(preview.locator("h1")).to_have_text("A fez", timeout=30_000)
    assert preview.locator("img[alt=Red]").evaluate("picture => picture.naturalWidth") == 50
