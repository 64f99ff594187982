"""A published site in Chromium, beside a bare Pyodide in the same browser."""

import shutil
import statistics
import sys
import tarfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from browsing import QUIET
from file_hosts import FileHost

from rollbook.services import publishing
from rollbook.site import downloads

BARE = """<script type="module">
import { loadPyodide } from "./package/pyodide.mjs";
await loadPyodide();
document.body.innerHTML = "<p class=big>ready";
</script><body>"""
TAP = """async () => {
    const drawn = new Promise((done) => document.addEventListener("drawn", done, { once: true })), start = performance.now();
    document.querySelector(".big").click();
    await drawn;
    return performance.now() - start;
}"""


def _visits(page, url, count=5):
    """The median time of a return visit, in seconds."""
    times = []
    for _ in range(count):
        page.goto("about:blank")
        start = time.perf_counter()
        page.goto(url)
        page.wait_for_selector(".big")
        times.append(time.perf_counter() - start)
    return statistics.median(times)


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
            _visits(page, site.url, 1)
            page.evaluate(TAP)
            megabytes = site.sent / 1e6
            page.evaluate("() => navigator.serviceWorker.ready.then(() => true)")
            tap = statistics.median(page.evaluate(TAP) for _ in range(21))
            _visits(page, bare.url, 1)
            return megabytes, tap, _visits(page, site.url), _visits(page, bare.url)
    finally:
        site.stop()
        bare.stop()
