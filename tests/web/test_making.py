"""Making a table and a handout in a real browser."""

from browsing import go, inspect, settle, tap
from playwright.sync_api import expect


def start(page, door, name):
    go(page, "Make")
    page.get_by_role("link", name=door).click()
    page.get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")
    settle(page)


def test_rows_are_typed_one_after_another_and_a_handout_is_seen_on_paper(page, cli):
    start(page, "Make a table", "Café talk")
    expect(page.get_by_label("New row")).to_be_focused()
    page.keyboard.type("Note: geese\nyes\ngold")
    expect(page.locator(".made-rows button")).to_have_count(2)
    expect(page.get_by_label("New row")).to_have_value("gold")
    tap(page, "Insert dice")
    tap(page, "Insert")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="gold <1d6>").click()
    settle(page)
    tap(page, "Rarer")
    expect(page.get_by_label("Row 3 · d10: 9–10 · 20%")).to_have_value("gold <1d6>")
    inspect(page, "table")
    assert "Note: geese" in cli("show", "café-talk").stdout
    start(page, "Write a handout", "Warning")
    expect(page.frame_locator(".handout-paper").locator("body")).to_contain_text("Burn this.", timeout=30_000)
    page.locator("[name=body]").fill("Geese at the gate.")
    tap(page, "Roll it")
    expect(page.locator(".result")).to_contain_text("Geese at the gate.")
    page.go_back()
    tap(page, "Edit as text", "link")
    tap(page, "Edit in forms", "link")
    expect(page.get_by_role("link", name="Café talk")).to_contain_text("3 rows")
