"""Remakes the manual's pictures from real output. Needs Pango and Chromium."""

import io
import os
import re
import shutil
import tempfile
import threading
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

from rollbook import api
from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.rules import Rules
from rollbook.games.ripple.traveler import Traveler
from rollbook.web.server import listen

HERE = Path(__file__).resolve().parent
GAP = 14


def save(name, images):
    strip = Image.new("RGB", (sum(each.width + GAP for each in images) + GAP, images[0].height + 2 * GAP), "#d9d6de")
    left = GAP
    for each in images:
        strip.paste(each, (left, GAP))
        left += each.width + GAP
    strip.save(HERE / name, optimize=True)


def paper():
    book = api.load(HERE.parents[1] / "examples" / "handouts", HERE.parents[1] / "examples" / "night-post")
    wanted = [("map", "dungeon"), ("document", "handouts/wanted"), ("sheet", "ripple"), ("cards", "night-post/kit")]
    files = [book.print(*each, seed="manual").path for each in wanted]
    save("paper.png", [pypdfium2.PdfDocument(file)[0].render(scale=2).to_pil().reduce(3) for file in files])
    zine = pypdfium2.PdfDocument(book.print("kit", "night-post/", paper="a5").path)
    save("book.png", [zine[number].render(scale=2).to_pil().reduce(3) for number in (0, 2, 9)])


def page():
    with RippleReferee.starting(seed="manual") as referee:
        referee.start([Traveler(name) for name in ("Ada", "Bo", "Cy", "Dee")], Rules.house())
        referee.act("totem", [5])
    with RippleReferee.moving() as referee:
        referee.act("stabilize", [4])
    access, serve = listen(0, lan=False)
    threading.Thread(target=serve, daemon=True).start()
    quiet = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    shots = []
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet) as browser,
    ):
        tab = browser.new_page(viewport={"width": 360, "height": 700})
        tab.goto(access.address())
        for scheme, taps in (("light", ["Timeline"]), ("light", ["Play", "Continue"]), ("dark", ["Make"])):
            tab.emulate_media(color_scheme=scheme)
            for name in taps:
                tab.locator("a, button").filter(has_text=re.compile(rf"^\s*{name}\b")).first.click()
                tab.wait_for_timeout(800)
            tab.mouse.move(0, 0)
            tab.evaluate("() => scrollTo(0, 0)")
            shots.append(Image.open(io.BytesIO(tab.screenshot())))
    save("page.png", shots)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ["ROLLBOOK_HOME"] = folder
    paper()
    page()
