"""What only a published site does."""

import io
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pypdf
import pytest
from browsing import go, settle, start_a_game, tap
from file_hosts import FileHost
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
CLICK_WHEN_READY = "const found = !document.body.ariaBusy && document.querySelector(arguments[0]); if (found) found.click(); return !!found"
pytestmark = pytest.mark.site


def reopen(page, url=None):
    url, context = url or page.url, page.context
    page.close()
    page = context.new_page()
    page.goto(url)
    settle(page)
    return page


def test_two_tabs_and_one_that_is_killed_in_mid_move(site, visit):
    first = visit(site.url)
    start_a_game(first)
    second = first.context.new_page()
    second.goto(first.url)
    settle(second)
    post = """async () => (await (await rollbookHost.fetch("/ripple/end", {method: "POST", body: new FormData(
        document.querySelector(".tools"))})).text()).includes("moved on")"""
    first.evaluate(f"() => {{ window.outcome = ({post})(); }}")
    assert sorted([second.evaluate(post), first.evaluate("outcome")]) == [False, True]
    expect(first.locator("h1")).to_have_text("Bo's turn")
    first.evaluate(f"() => {{ ({post})(); }}")
    first.close()
    expect(reopen(second).locator("h1")).to_have_text(re.compile("(Bo|Cy)'s turn"))


def test_full_storage_is_said_and_changes_nothing(site, visit):
    page = visit(site.url)
    start_a_game(page)
    page.workers[0].evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { IDBObjectStore.prototype.put = put; throw new DOMException("", "QuotaExceededError"); };
    }""")
    tap(page, "End turn")
    expect(page.locator("#problem")).to_contain_text("no room left")
    tap(page, "Close")
    tap(page, "End turn")
    expect(page.locator("h1")).to_have_text("Bo's turn")


def test_a_backup_goes_both_ways_and_a_link_saves_nothing(site, visit, cli, pack, home):
    pack("hats: [fez]", "title: My Hats")
    cli("ripple", "start", "Ada", "Bo", "--name", "Friday")
    cli("backup", "-o", "there.zip")
    page = visit(site.url + "#/share")
    page.get_by_label("Add a backup").set_input_files("there.zip")
    tap(page, "Restore")
    tap(page, "Make the link")
    expect(page.locator("svg.code")).to_be_visible()
    friend = visit(page.get_by_label("The link", exact=True).input_value())
    tap(friend, "Hats")
    expect(friend.locator(".loud")).to_have_text("fez")
    go(friend, "Make")
    expect(friend.get_by_text("None yet")).to_be_visible()
    tap(friend, "Keep it")
    go(friend, "Make")
    expect(friend.get_by_role("link", name="mine.yaml")).to_be_visible()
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


def test_it_prints_what_the_command_prints_with_page_numbers(site, visit, cli, pdf):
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
                driver.get(site.url)
                for selector in ("a[href='#/ripple/']", "form[action$=start] .main"):
                    wait.until(lambda driver, selector=selector: driver.execute_script(CLICK_WHEN_READY, selector))
                wait.until(lambda driver: "'s turn" in driver.page_source)
                driver.refresh()
                assert wait.until(lambda driver: "'s turn" in driver.page_source)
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
    from base64 import urlsafe_b64encode

    from rollbook.errors import RollbookError
    from rollbook.services import links

    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, b" " * size)
    with pytest.raises(RollbookError):
        links.read("#pack=" + urlsafe_b64encode(packed.getvalue()).decode())


def test_the_workflow_is_valid(require):
    modules = ROOT / ".venv" / "node"
    require((modules / "node_modules" / "actionlint").exists(), "The actionlint package, which `make test` installs,")
    script = """import {createLinter} from "actionlint"; import {readFileSync} from "fs";
        console.log(JSON.stringify((await createLinter())(readFileSync(0, "utf8"), "pages.yml")))"""
    workflow = (ROOT / ".github/workflows/pages.yml").read_bytes()
    command = ["node", "--input-type=module", "-e", script]
    assert subprocess.run(command, input=workflow, cwd=modules, capture_output=True, check=True).stdout == b"[]\n"
