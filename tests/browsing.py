"""Driving the page in real Chromium. Set ROLLBOOK_SHOTS to a folder to keep a screenshot of every screen."""

import os
import socket
import threading
from itertools import cycle
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rollbook.web.keys import Access
from rollbook.web.server import server_on

MARKUP = "<img src=x>"
SPOTS = cycle([6, 22, 38])  # two instant taps on one spot would be taken for a double tap
BELOW = {
    "Ripple-Effect": ("Play", "/ripple/"),
    "d20": ("Play", "/d20/"),
    "Print": ("More", "/print/"),
    "Share": ("More", "/share"),
    "Help": ("More", "/help/"),
}
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
SMALL_TARGETS = """() => [...document.querySelectorAll('main button, main a, main summary, main select, main label, nav a')]
    .filter(e => e.checkVisibility()).filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML)"""


class Server:
    """Rollbook on a loopback port, which it keeps if it is started again."""

    def __init__(self, public=None):
        self.port, self.public = 0, public
        self.start()

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.access = Access(self.port, ["127.0.0.1"], public=self.public)
        self._server = server_on(listener, self.access)
        self._thread = threading.Thread(target=self._server.run)
        self._thread.start()

    def stop(self):
        self._server.task_dispatcher.shutdown()
        self._server.trigger.pull_trigger(lambda: self._server.asyncore.close_all(self._server._map))
        self._thread.join()


class Mirror:
    """Keeps a site's storage and the test's home folder alike, so that one test serves for the server and the site."""

    current = None
    _EXCHANGE = """async (changes) => {
        const { Storage } = await import(document.querySelector("script").src.replace("start.js", "storage.js"));
        for (;;) {
            const storage = new Storage(`rollbook ${location.pathname}`), files = await storage.news();
            const bytes = Object.entries(changes).map(([path, text]) => [path, Uint8Array.from(text, (c) => c.charCodeAt(0))]);
            if (bytes.length && !(await storage.commit(bytes))) continue;
            const own = [...files, ...bytes].filter(([path]) => !path.includes("/cache/"));
            return Object.fromEntries(own.map(([path, data]) => [path, Array.from(data, (c) => String.fromCharCode(c)).join("")]));
        }
    }"""

    def __init__(self, page, home):
        self.page, self.home, self.known = page, home, {}

    def sync(self):
        paths = (
            path for path in self.home.rglob("*") if path.is_file() and "cache" not in path.relative_to(self.home).parts
        )
        here = {f"/rollbook/{path.relative_to(self.home)}": path.read_bytes().decode("latin-1") for path in paths}
        self.known = self.page.evaluate(self._EXCHANGE, dict(here.items() - self.known.items()))
        for name in here.keys() - self.known.keys():
            (self.home / name.removeprefix("/rollbook/")).unlink()
        for name, text in self.known.items() - here.items():
            path = self.home / name.removeprefix("/rollbook/")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode("latin-1"))


def sync():
    if Mirror.current:
        Mirror.current.sync()


def settle(page):
    expect(page.locator("body")).not_to_have_attribute("aria-busy", "true", timeout=60_000)
    sync()


def tap(page, name, role="button"):
    sync()
    page.get_by_role(role, name=name, exact=True).first.click(position={"x": next(SPOTS), "y": 20})
    settle(page)


def go(page, name):
    """Open one of the five places, or a screen that is a tap below one."""
    place, address = BELOW.get(name, (name, None))
    sync()
    page.get_by_role("navigation", name="Rollbook").get_by_role("link", name=place, exact=True).click()
    settle(page)
    if address:
        page.locator(f"main a[href$='{address}']").first.click(position={"x": next(SPOTS), "y": 20})
        settle(page)


def open_as_text(page, file_name):
    """From the Make screen. A file that the forms cannot show opens as text by itself."""
    page.get_by_role("link", name=file_name).first.click()
    settle(page)
    if "/homebrew/make/" in page.url:
        tap(page, "Edit as text", "link")


def start_a_game(page):
    go(page, "Ripple-Effect")
    for seat, name in enumerate(["Ada", "Bo", "Cy"], 1):
        page.get_by_label(f"Traveler {seat}", exact=True).fill(name)
    tap(page, "Start the game")


def expect_ready_offline(page):
    expect(page.locator("#offline")).to_contain_text("Ready offline", timeout=60_000)


def expect_a_snapshot(page):
    """Wait until a published site has kept one of its own version, and give its address."""
    expect_ready_offline(page)
    return page.evaluate("""async () => {
        const address = new URL("snapshot", document.querySelector("script").src).href;
        for (let tries = 0; tries < 300; tries++) {
            if (await caches.match(address)) return address;
            await new Promise((done) => setTimeout(done, 100));
        }
        throw new Error("No snapshot was kept.");
    }""")


def inspect(page, name):
    for scheme, width in (("dark", 1200), ("light", 360)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 740})
        found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
        assert [
            (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
        ] == []
        if folder := os.environ.get("ROLLBOOK_SHOTS"):
            page.screenshot(path=Path(folder, f"{width}-{name}.png"), full_page=width < 400)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 360
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.locator("img").count() == 0
