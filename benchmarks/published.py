"""A published site in Chromium, beside a bare Pyodide in the same browser."""

import shutil
import statistics
import sys
import tarfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browsing import QUIET, expect_a_snapshot
from file_hosts import FileHost

from rollbook.services import publishing
from rollbook.site import downloads

RETURN_VISITS = 9
BARE = """<script type="module">
import { loadPyodide } from "./package/pyodide.mjs";
window.loaded = loadPyodide().then(() => performance.now());
</script>"""
TAP = """async () => {
    const drawn = new Promise((done) => document.addEventListener("drawn", done, { once: true })), start = performance.now();
    document.querySelector(".big").click();
    await drawn;
    return performance.now() - start;
}"""
# Taps as soon as the page takes a tap, and gives the time from the start of the visit until its result is drawn.
FIRST_ROLL = f"""async () => {{
    while (document.body.ariaBusy || !document.querySelector(".big")) await new Promise((done) => setTimeout(done));
    const before = location.hash;
    await ({TAP})();
    if (location.hash === before) throw new Error("The tap made no roll.");
    return performance.now();
}}"""


def _visit(page, url, until):
    """The seconds that it takes, by the page's own clock."""
    page.goto("about:blank")
    page.goto(url)
    return page.evaluate(until) / 1000


def measure(folder):
    """The megabytes before the first roll, a tap in ms, and the seconds of a return visit and of a bare Pyodide's."""
    publishing.publish([], str(folder / "site"), force=True)
    with tarfile.open(downloads.pyodide(print)) as archive:
        archive.extractall(folder / "bare", filter="data")
    (folder / "bare/index.html").write_text(BARE)
    site, bare = FileHost(folder / "site"), FileHost(folder / "bare")
    try:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET).new_page()
            _visit(page, bare.url, "loaded")
            _visit(page, site.url, FIRST_ROLL)
            megabytes = site.sent / 1e6
            expect_a_snapshot(page)
            pairs = [
                (_visit(page, bare.url, "loaded"), _visit(page, site.url, FIRST_ROLL)) for _ in range(RETURN_VISITS)
            ]
            theirs, ours = map(statistics.median, zip(*pairs, strict=True))
            return megabytes, statistics.median(page.evaluate(TAP) for _ in range(21)), ours, theirs
    finally:
        site.stop()
        bare.stop()
