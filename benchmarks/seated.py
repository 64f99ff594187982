"""How long a move takes to reach every other screen: twelve phones, the table screen and the GM's, each in Chromium."""

import shutil
import subprocess
import time

from measure import ROLLBOOK
from playwright.sync_api import sync_playwright

PHONES, MOVES = 12, 10
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
_NOTE_EACH_DRAWING = "document.addEventListener('drawn', () => (window.drawnAt = Date.now()))"


def _rollbook(*arguments):
    subprocess.run([ROLLBOOK, *arguments], check=True, capture_output=True)


def _open(browser, address):
    page = browser.new_context(viewport={"width": 360, "height": 740}).new_page()
    page.goto(address)
    page.evaluate(_NOTE_EACH_DRAWING)
    return page


def _slowest(mover, button, screens):
    """In seconds, from the tap to the last screen's being drawn again."""
    time.sleep(1)
    tapped_at = mover.get_by_role("button", name=button).first.evaluate("(button) => (button.click(), Date.now())")
    time.sleep(1.5)  # with nothing asked of the browsers meanwhile
    for page in screens:
        page.wait_for_function(f"() => window.drawnAt > {tapped_at}")
    return (max(page.evaluate("() => window.drawnAt") for page in screens) - tapped_at) / 1000


def delays():
    """Of several moves in a d20 adventure whose map is shown, which is the most that a screen has to draw."""
    _rollbook("d20", "start", "--rolled", str(PHONES), "--seed", "seated")
    _rollbook("new", "adventure", "--seed", "seated", "-o", "seated.yaml", "--force")
    for command in (("d20", "adventure", "seated.yaml"), ("d20", "show", "map"), ("players", "open")):
        _rollbook(*command)
    serve = [ROLLBOOK, "serve", "--port", "0", "--no-open", "--url", "http://table.localhost"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            own, _, players = (server.stdout.readline().strip() for _ in range(3))
            origin, key = own.split("/?"), players.partition("?")[2]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
                phones = [_open(browser, f"{origin[0]}/players?{key}") for _ in range(PHONES)]
                for number, phone in enumerate(phones):
                    phone.locator(".names button").nth(number).click()
                    phone.locator("#seat").wait_for()
                screens = [*phones, _open(browser, f"{origin[0]}/table?{key}")]
                screens.append(_open(browser, f"{origin[0]}/d20/?{origin[1]}"))
                return [_slowest(phone, "(1 AP)", screens) for phone in phones[:MOVES]]
        finally:
            server.terminate()
