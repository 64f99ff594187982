import pytest
from browsing import inspect, settle, tap
from playwright.sync_api import expect


def test_the_server_answers_with_a_page(served, access):
    for address in ("/ripple/log?game=gone", "/nowhere", "/ripple/start", "/homebrew/edit/gone"):
        served.goto(f"http://127.0.0.1:{access.port}{address}")
        expect(served.locator("h1")).to_have_text("That did not work")
    tap(served, "Restore a backup", "link")
    expect(served.get_by_label("Add a backup")).to_be_visible()


@pytest.mark.site
def test_a_site_starts_at_any_address(visit, site):
    page = visit(site.url + "#/homebrew/edit/gone")
    expect(page.locator("h1")).to_have_text("That did not work")
    inspect(page, "missing")
    tap(page, "Restore a backup", "link")
    expect(page.get_by_label("Add a backup")).to_be_visible()
    page.evaluate("history.replaceState(null, '', '#/fonts.css')")  # which is no screen
    page.reload()
    settle(page)
    tap(page, "Totem")
    expect(page.locator(".result h2")).to_have_text("Totems")
