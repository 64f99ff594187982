"""What only a published site does."""

import io
import re
import shutil
import subprocess
import zipfile
from base64 import urlsafe_b64encode
from pathlib import Path

import pypdf
import pytest
from browsing import expect_a_snapshot, go, settle, start_a_game, tap
from file_hosts import FileHost
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
CLICK_WHEN_READY = "const found = !document.body.ariaBusy && document.querySelector(arguments[0]); if (found) found.click(); return !!found"
SNAPSHOT_LABEL = """const address = new URL("snapshot", document.querySelector("script").src);
    return caches.match(address).then((kept) => kept?.headers.get("Label"))"""
ROLL = """async (what) => {
    const screen = async (...request) =>
        new DOMParser().parseFromString(await (await rollbookHost.fetch(...request)).text(), "text/html");
    const id = (await screen("/", { method: "GET" })).querySelector("[name=once]").value;
    const rolled = await screen("/roll", { method: "POST", body: new URLSearchParams({ what, once: id }) });
    return { id, result: rolled.querySelector(".result").textContent };
}"""
pytestmark = pytest.mark.site


def reopen(page, url=None):
    url, context = url or page.url, page.context
    page.close()
    page = context.new_page()
    page.goto(url)
    settle(page)
    return page


def has_resumed(page):
    return page.workers[0].evaluate("performance.getEntriesByName('resumed').length > 0")


def link_to(name, data):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return "#pack=" + urlsafe_b64encode(packed.getvalue()).decode()


def test_two_tabs_and_one_that_is_killed_in_mid_move(site, visit):
    first = visit(site.url)
    start_a_game(first)
    second = first.context.new_page()
    second.goto(first.url)
    settle(second)
    post = """async () => (await (await rollbookHost.fetch("/ripple/end", {method: "POST", body: new FormData(
        document.querySelector(".tools"))})).text()).includes("had already moved on")"""
    first.evaluate(f"() => {{ window.outcome = ({post})(); }}")
    assert sorted([second.evaluate(post), first.evaluate("outcome")]) == [False, True]
    expect(first.locator("h1")).to_have_text("Bo's turn")
    first.evaluate(f"() => {{ ({post})(); }}")
    first.close()
    expect(reopen(second).locator("h1")).to_have_text(re.compile("(Bo|Cy)'s turn"))


def test_full_storage_takes_the_snapshots_room_and_then_is_said_and_changes_nothing(site, visit):
    refuse_once = """() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { IDBObjectStore.prototype.put = put; throw new DOMException("", "QuotaExceededError"); };
    }"""
    page = visit(site.url)
    start_a_game(page)
    snapshot = expect_a_snapshot(page)
    page.workers[0].evaluate(refuse_once)
    tap(page, "End turn")
    expect(page.locator("h1")).to_have_text("Bo's turn")
    assert page.evaluate("async (address) => !(await caches.match(address))", snapshot)
    page.workers[0].evaluate(refuse_once)
    tap(page, "End turn")
    expect(page.locator("#problem")).to_contain_text("no room left")
    tap(page, "Close")
    tap(page, "End turn")
    expect(page.locator("h1")).to_have_text("Cy's turn")


def test_a_return_visit_resumes_with_new_luck_from_a_snapshot_that_has_nothing_of_the_visitors(site, visit):
    page = visit(site.url + "?a-private-address" + link_to("hats.yaml", b"tables:\n  hats: [a-private-fez]"))
    tap(page, "Keep it")
    snapshot = expect_a_snapshot(page)
    holds = """async ([address, words]) => {
        const memory = new TextDecoder("latin1").decode(await (await caches.match(address)).arrayBuffer());
        return words.filter((word) => memory.includes(word));
    }"""
    assert page.evaluate(holds, [snapshot, ["Totem", "a-private-", "hats.yaml"]]) == ["Totem"]
    site.is_down, seen = True, []
    for _ in range(2):
        page = reopen(page, site.url)
        assert has_resumed(page)
        seen.append(page.evaluate(ROLL, "30d100"))
        assert "a-private-fez" in page.evaluate(ROLL, "hats")["result"]
    assert seen[0]["id"] != seen[1]["id"]
    assert seen[0]["result"] != seen[1]["result"]
    # Checking a pack needs a compiled library, which is not in the snapshot.
    page = reopen(page, site.url + link_to("caps.yaml", b"tables:\n  caps: [beret]"))
    assert has_resumed(page)
    assert "beret" in page.evaluate(ROLL, "caps")["result"]


def test_a_bad_snapshot_gives_a_normal_start_and_is_replaced(site, visit):
    page = visit(site.url)
    for damage in (
        "memory[memory.length >> 2] ^= 1",
        "headers.set('Label', headers.get('Label').replace('rollbook-v-', 'rollbook-v-0'))",
        "headers.set('Functions', 1)",  # which is found out only once Pyodide has loaded it
    ):
        spoil = f"""async (address) => {{
            const cache = await caches.open((await caches.keys())[0]), kept = await cache.match(address);
            const memory = new Uint8Array(await kept.arrayBuffer()), headers = new Headers(kept.headers);
            {damage};
            await cache.put(address, new Response(memory, {{ headers }}));
        }}"""
        page.evaluate(spoil, expect_a_snapshot(page))
        page.reload()
        settle(page)
        assert not has_resumed(page)
        tap(page, "Totem")
        expect(page.locator(".result h2")).to_have_text("Totems")
    expect_a_snapshot(page)
    assert has_resumed(reopen(page))


def test_a_backup_goes_both_ways_and_a_link_saves_nothing(site, visit, cli, pack, home):
    pack("hats: [fez]", "title: My Hats")
    cli("ripple", "start", "Ada", "Bo", "--name", "Friday")
    cli("backup", "-o", "there.zip")
    page = visit(site.url + "#/share")
    page.get_by_label("Add a backup").set_input_files("there.zip")
    tap(page, "Restore")
    tap(page, "Make the link")
    expect(page.locator("svg.code")).to_be_visible()
    friend = visit(page.get_by_label("The link to").input_value())
    tap(friend, "Hats")
    expect(friend.locator(".loud")).to_have_text("fez")
    go(friend, "Make")
    expect(friend.get_by_text("None yet")).to_be_visible()
    tap(friend, "Keep it")
    go(friend, "Make")
    expect(friend.get_by_role("link", name="My Hats").first).to_be_visible()
    go(page, "Ripple-Effect")
    tap(page, "End turn")
    go(page, "Share")
    with page.expect_download() as download:
        tap(page, "Make a backup")
    pack("hats: [cap]")
    assert "restored as 'mine-2', switched off" in cli("restore", download.value.path()).stdout
    cli("packs", "on", "mine-2")
    assert [cli.json("ripple", "status", "--game", name)["turn"] for name in ("Friday", "Friday-2")] == ["Ada", "Bo"]
    assert (cli.texts("mine/hats"), cli.texts("mine-2/hats")) == (["cap"], ["fez"])


def test_it_prints_what_the_command_prints_with_page_numbers_and_keeps_a_map(site, visit, cli, pdf):
    page = visit(site.url + "#/print/?document=ripple/kit")
    page.get_by_label("Seed").fill("friday")
    tap(page, "Make it")
    expect(page.locator("[role=status]").first).to_contain_text("Done", timeout=60_000)
    frame = page.frames[1]
    numbers = frame.locator(".cover td a").evaluate_all("links => links.map(link => link.dataset.page)")
    ours = pdf("kit", "ripple", "--seed", "friday")
    starts = [
        str(ours.reader.get_destination_page_number(ours.reader.named_destinations[f"part-{n}"]) + 1)
        for n in range(1, len(numbers) + 1)
    ]
    assert numbers == starts
    cli("print", "kit", "ripple", "--seed", "friday", "-o", "kit.html")
    copy = page.context.new_page()
    copy.set_content(Path("kit.html").read_text("utf-8"))
    assert frame.locator("body").text_content().strip() == copy.locator("body").text_content().strip()
    assert len(pypdf.PdfReader(io.BytesIO(copy.pdf(prefer_css_page_size=True))).pages) == len(ours.reader.pages)
    go(page, "Roll")
    tap(page, "Dungeon")
    drawn = page.locator("svg:has([data-place]) > path").last.get_attribute("d")
    tap(page, "Keep")
    kept = reopen(page)
    go(kept, "Notebook")
    kept.get_by_role("link").filter(has_text=re.compile("home to")).first.click()
    expect(kept.locator("svg:has([data-place]) > path").last).to_have_attribute("d", drawn)


def test_inside_a_frame_with_no_service_worker(site, browser, tmp_path):
    (tmp_path / "index.html").write_text(
        f'<iframe src="{site.url}" sandbox="allow-scripts allow-same-origin allow-forms" width=400 height=700>'
    )
    outer = FileHost(tmp_path)
    with browser.new_context(service_workers="block") as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.goto(outer.url)
        page.frames[1].get_by_role("button", name="Totem", exact=True).click(timeout=60_000)
        expect(page.frames[1].locator(".result h2")).to_have_text("Totems")
    outer.stop()
    assert all(url.startswith((site.url, outer.url, "blob:", "data:")) for url in asked if "favicon" not in url)


@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")
def test_a_game_outlives_a_reload_in_webkit(site, require):
    from selenium import webdriver
    from selenium.webdriver.support.ui import WebDriverWait

    require(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"), "WebKitGTK's driver, with Xvfb,")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as display:
        try:
            settings = {
                "DISPLAY": f":{display.stdout.readline().strip()}",
                "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1",
                "HOME": str(Path.cwd()),
            }
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=settings)
            with webdriver.WebKitGTK(service=service) as driver:
                wait = WebDriverWait(driver, 90)
                driver.get(site.url + "#/ripple/")
                wait.until(lambda driver: driver.execute_script(CLICK_WHEN_READY, "form[action$=start] .main"))
                wait.until(lambda driver: "'s turn" in driver.page_source)
                label = wait.until(lambda driver: driver.execute_script(SNAPSHOT_LABEL))
                driver.refresh()
                assert wait.until(lambda driver: "'s turn" in driver.page_source)
                # A snapshot that could not be used would have been dropped, and any new one would differ.
                assert driver.execute_script(SNAPSHOT_LABEL) == label
        finally:
            display.terminate()


def test_what_publishing_refuses(plain_site, cli, pack, monkeypatch):
    pack("t: [<secret>]", name="public")
    assert "no table or generator called 'secret'" in cli.refused("publish", "public", "-o", "site")
    assert "pyyaml" in (plain_site / "licences.txt").read_text("utf-8").lower()
    monkeypatch.setenv("PATH", "")
    assert "needs Node.js" in cli.refused("publish", "-o", "site")


@pytest.mark.parametrize(("name", "size"), [("../up.yaml", 1), ("a/run.py", 1), ("big.yaml", 11 * 2**20)])
def test_a_strangers_link_is_checked(name, size):
    from rollbook.errors import RollbookError
    from rollbook.services import links

    with pytest.raises(RollbookError):
        links.read(link_to(name, b" " * size))


def test_the_workflow_is_valid(require):
    modules = ROOT / ".venv" / "node"
    require((modules / "node_modules" / "actionlint").exists(), "The actionlint package, which `make test` installs,")
    script = """import {createLinter} from "actionlint"; import {readFileSync} from "fs";
        console.log(JSON.stringify((await createLinter())(readFileSync(0, "utf8"), "pages.yml")))"""
    workflow = (ROOT / ".github/workflows/pages.yml").read_bytes()
    command = ["node", "--input-type=module", "-e", script]
    assert subprocess.run(command, input=workflow, cwd=modules, capture_output=True, check=True).stdout == b"[]\n"
