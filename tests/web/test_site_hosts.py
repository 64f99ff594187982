"""A published site on real kinds of host, and on a bad network."""

import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from browsing import expect_ready_offline, go, inspect, settle, start_a_game, tap
from file_hosts import ItchHost
from playwright.sync_api import expect

from rollbook.site import record

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests" / "stored" / "1"
SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
STORE_AS_2_0_DID = """async (files) => {
    const opening = indexedDB.open("rollbook /html/1/", 1);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("files");
        for (const [path, bytes] of Object.entries(files)) store.put(Uint8Array.from(bytes), path);
        store.put(7, "");
    };
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
    const draft = JSON.stringify({ value: "half a thought", at: Date.now() });
    localStorage.setItem(`rollbook-draft ${location.origin}/html/1/ ["/ripple/note","","text","",""]1`, draft);
}"""
pytestmark = pytest.mark.site


@pytest.fixture(scope="module")
def switches(switches):
    """Playwright's own list of features to disable leaves a frame with no storage, unlike a visitor's Chromium."""
    return [*switches, "--disable-features=HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints"]


def framed(page, address):
    page.goto(address)
    settle(page.frames[1])
    return page.frames[1]


def eventually(page, condition):
    assert page.evaluate(f"""async () => {{
        for (let tries = 0; tries < 300; tries++) {{
            if (await ({condition})()) return true;
            await new Promise((done) => setTimeout(done, 100));
        }}
    }}""")


def reissued(site, folder):
    """A copy that passes for a later version, and is quicker to make than one."""
    version = record.at(site).version
    shutil.copytree(site, folder)
    (folder / version).rename(folder / "rollbook-v-000000000000")
    for name in ("index.html", "offline.js"):
        (folder / name).write_text((folder / name).read_text().replace(version, "rollbook-v-000000000000"))
    return folder


def under_the_id_of(later, site, folder):
    """A copy of `site` that passes for an earlier version of `later`, and is quicker to make than one."""
    shutil.copytree(site, folder)
    script = folder / record.at(site).version / "site-id.js"
    script.write_text(
        script.read_text().replace(f'"{record.at(site).identity.id}"', f'"{record.at(later).identity.id}"')
    )
    return folder


def test_published_visited_updated_and_visited_again_as_on_itch(visit, publish, plain_site, write, tmp_path):
    hats = write("hats.yaml", "title: Hats\nauthors: [Ann]\ntables: {hat: [cap]}")
    second = publish(tmp_path / "2.zip", hats, ROOT / "examples/lighthouse")
    first = under_the_id_of(second, plain_site, tmp_path / "1")
    with ItchHost() as itch:
        page = visit("about:blank")
        game = framed(page, itch.upload(first, "ann"))
        expect(game.locator(".notice")).to_have_count(0)
        start_a_game(game)
        tap(game, "End turn")
        game.locator("form[action$=note] [name=text]").evaluate("field => (field.closest('details') ?? {}).open = true")
        game.locator("form[action$=note] [name=text]").fill("half a thought")
        expect_ready_offline(game)

        for site, author in ((plain_site, "ann"), (first, "bob")):
            other = framed(page, itch.upload(site, author))
            go(other, "Ripple-Effect")
            expect(other.get_by_label("Traveler 1", exact=True)).to_have_value("")

        game = framed(page, itch.upload(second, "ann"))
        tap(game, "Hat")
        expect(game.locator(".loud")).to_have_text("cap")
        go(game, "Ripple-Effect")
        expect(game.locator("h1")).to_have_text("Bo's turn")
        expect(game.locator("form[action$=note] [name=text]")).to_have_value("half a thought")
        expect_ready_offline(game)
        eventually(game, "async () => !(await caches.keys()).some((name) => name.includes('/html/1/'))")


def test_what_2_0_stored_opens_whole_and_follows_the_next_upload(visit, plain_site):
    with closing(sqlite3.connect("games")) as database:
        database.executescript((STORED / "games.sql").read_text("utf-8"))
    files = {"/rollbook/games.sqlite3": Path("games"), "/rollbook/packs/stored.yaml": STORED / "pack.yaml"}
    with ItchHost() as itch:
        itch.upload(plain_site, "ann")
        itch.upload(plain_site, "ann")
        uploads = f"http://127.0.0.1:{itch.server_port}/html"
        page = visit(f"{uploads}/1/licences.txt")
        page.evaluate(STORE_AS_2_0_DID, {name: list(path.read_bytes()) for name, path in files.items()})
        for upload in (1, 2):
            page.goto(f"{uploads}/{upload}/#/ripple/")
            settle(page)
            expect(page.locator("main")).to_contain_text("Paloma Zigzag")
            expect(page.locator(".set-aside pre")).to_have_text("half a thought")
            go(page, "Make")
            expect(page.locator("main")).to_contain_text("stored.yaml")


def test_sites_at_paths_that_their_owner_named_keep_apart(visit, site):
    page = visit(site.url + "licences.txt")
    homes = page.evaluate(
        """async ([version, visits]) => {
            const { findHome } = await import(`./${version}/place.js`), homes = [];
            for (const [path, id] of visits) homes.push((await findHome(path, id)).home);
            return homes;
        }""",
        [
            record.at(site.folder).version,
            [["/club1/", "a"], ["/club2/", "a"], ["/club1/", "b"], ["/x/7/", "a"], ["/x/8/", "b"], ["/x/7-9/", "a"]],
        ],
    )
    assert homes == ["/club1/", "/club2/", "/club1/", "/x/7/", "/x/8/", "/x/7/"]


def test_a_frame_in_safari_says_that_storage_will_not_last(browser, plain_site):
    with ItchHost() as itch, browser.new_context(user_agent=SAFARI, service_workers="block") as context:
        game = framed(context.new_page(), itch.upload(plain_site, "ann"))
        expect(game.locator(".notice")).to_contain_text("forgets your games and packs when you close it")


def test_a_bad_network_is_said_and_the_offline_copy_is_made_once_it_is_back(visit, site):
    site.stalled = {"later.bin"}
    page = visit(site.url)
    go(page, "Ripple-Effect")  # only what needs a later file waits for it
    page.goto(site.url + "#/print/?document=ripple/sheet")
    tap(page, "Make it")
    expect(page.locator("#problem")).to_contain_text("the network is slow or down", timeout=15_000)
    tap(page, "Close")
    go(page, "Roll")
    tap(page, "Totem")
    expect(page.locator(".result h2")).to_have_text("Totems")
    site.missing = {"later.bin"}
    site.moving_again.set()
    eventually(page, "async () => !(await navigator.serviceWorker.getRegistration())?.installing")
    expect(page.locator("#offline")).to_contain_text("Not ready offline yet")
    site.missing = set()
    expect_ready_offline(page)
    site.is_down = True
    page.goto(site.url + "#/print/?document=ripple/sheet")
    tap(page, "Make it")
    expect(page.locator("[role=status]").first).to_contain_text("Done", timeout=60_000)

    site.is_down = False
    page.evaluate("async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
    page.reload()
    expect_ready_offline(page)
    site.is_down = True
    page.context.set_offline(True)
    page.reload()
    settle(page)
    inspect(page, "offline")
    page.goto(site.url + "#/help/notebook")
    expect(page.locator("main h2[id^=help-]").first).to_be_visible()


def test_an_update_outlasts_a_missing_file_and_leaves_an_open_tab_as_it_was(visit, site, tmp_path):
    page = visit(site.url)
    assert site.sent < 12_000_000
    tap(page, "Totem")
    expect_ready_offline(page)
    site.folder, site.missing = reissued(site.folder, tmp_path / "next"), {"stdlib.bin"}
    outcome = page.evaluate("""async () => {
        const next = (await (await navigator.serviceWorker.ready).update()).installing;
        await new Promise((done) => (next.onstatechange = done));
        return next.state;
    }""")
    assert outcome == "redundant"
    site.missing = set()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#offline")).to_contain_text("Reload for the new version", timeout=60_000)
    site.is_down = True
    start_a_game(page)
    page.reload()
    settle(page)
    expect(page.locator("script")).to_have_attribute("src", re.compile("000000000000"))
    expect(page.locator("h1")).to_have_text("Ada's turn")
    expect_ready_offline(page)
    assert len(page.evaluate("caches.keys()")) == 1
