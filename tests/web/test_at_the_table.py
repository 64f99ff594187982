"""The page keeps what was typed, holds its buttons still, acts on what it shows, and rides out a lost connection."""

import re
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from browsing import go, inspect, open_as_text, settle, sync, tap
from playwright.sync_api import expect


@pytest.mark.differs_on_a_site
def test_what_was_typed_outlives_tabs_back_a_reload_and_other_moves(page, cli):
    cli("ripple", "start", "Ada", "Bo")
    go(page, "Make")
    page.get_by_label("Paste it").fill("d2 Hats\n1 cap")
    go(page, "Print")
    page.get_by_label("Paper").select_option("a4")
    go(page, "Ripple-Effect")
    page.get_by_text("More for the GM").click()
    note = page.get_by_label("A note for the log")
    note.fill("The goose kn")
    cli("ripple", "end")
    expect(page.locator("h1")).to_have_text("Bo's turn")
    page.keyboard.type("ows")
    page.keyboard.press("Enter")
    settle(page)
    assert cli.json("ripple", "log")["story"][-1]["text"] == "Note: The goose knows"
    expect(note).to_have_value("")
    page.evaluate("history.go(-2)")
    expect(page.get_by_label("Paper")).to_have_value("a4")
    go(page, "Make")
    page.reload()
    expect(page.get_by_label("Paste it")).to_have_value("d2 Hats\n1 cap")


def test_the_editor_through_a_restart(served, server, pack, cli):
    page = served
    pack("t: [<jbo>]\njob: [cook]")
    go(page, "Make")
    open_as_text(page, "mine.yaml")
    page.get_by_role("button", name="Line 2").click()
    for key in ("ArrowRight", "ArrowRight", "Delete", "ArrowRight", "b"):
        page.keyboard.press(key)
    server.stop()
    expect(page.locator("#connection")).to_contain_text("cannot be reached")
    server.start()
    expect(page.locator("#connection")).to_be_hidden()
    page.reload()
    tap(page, "Save")
    assert cli.texts("t") == ["cook"]
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    page.get_by_label("The file").press("End")
    page.keyboard.type(" ")
    expect(page.get_by_text("Saved", exact=True)).to_be_hidden()


def test_buttons_stay_under_the_finger(page, cli):
    cli(
        "ripple",
        "start",
        *(f"{name} the Unusually Long-Named" for name in ["Ada", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]),
    )
    go(page, "Ripple-Effect")
    prompt = page.locator(".told.prompt").inner_text()
    assert page.locator(".board").bounding_box()["height"] < 180
    inspect(page, "ripple-eight")
    for name, times, points in (("+1 RP", 3, 3), ("Undo", 2, 1)):
        button = page.get_by_role("button", name=name).first
        button.evaluate("button => button.scrollIntoView({block: 'center'})")
        box = button.bounding_box()
        page.mouse.click(box["x"] + 9, box["y"] + 9, click_count=times)
        settle(page)
        assert button.bounding_box() == pytest.approx(box, abs=1)
        assert cli.json("ripple", "status")["travelers"][0]["ripple"] == points
    expect(page.locator(".notice")).to_contain_text("Undone: The GM gives")
    expect(page.locator(".told.prompt")).to_have_text(prompt)
    expect(page.locator(".dock .told.prompt")).to_be_in_viewport(ratio=1)
    tap(page, "Offer three")
    tap(page, "Nudge")
    expect(page.locator("button[name=pick].wordy")).to_have_count(3)
    tap(page, "Undo")
    cli("ripple", "override", "advantage")
    page.get_by_role("radio", name="4").check()
    page.keyboard.press("Enter")
    assert cli.json("ripple", "log")["story"][-1]["kind"] == "gm"


def test_a_screen_acts_on_what_it_shows(page, home):
    tap(page, "Traveler")
    totem = page.locator(".lock summary").nth(2).inner_text()
    page.get_by_label("Hold Totem").check()
    page.get_by_text("Filter by tags").click()
    page.get_by_label("Gross").check()
    other = page.context.new_page()
    other.goto(page.url)
    tap(other, "Traveler")
    page.reload()
    tap(page, "Roll the rest again")
    expect(page.locator(".lock summary").nth(2)).to_have_text(totem)
    expect(page.get_by_label("Gross")).to_be_checked()
    go(page, "d20")
    tap(page, "Build a character", "link")
    page.get_by_label("Name", exact=True).fill("Tam")
    page.get_by_label("Level").select_option("3")
    tap(page, "Save the character")
    assert "level: 3" in (home / "packs/characters/tam.yaml").read_text()


def test_pins_helpers_and_search(page, pack):
    pack("café: {title: Chef’s Café, rows: [<part>]}\npart: {helper: true, rows: [soup]}")
    sync()
    page.reload()
    settle(page)
    expect(page.locator("#pack-mine button")).to_have_count(1)
    page.get_by_label("Search").fill("chef's cafe")
    expect(page.locator("#found button")).to_have_count(1)
    page.locator("#found button").click()
    tap(page, "Pin")
    expect(page.locator(".big").last).to_have_text("Chef’s Café")
    tap(page, "Copy")
    expect(page.locator("#toast")).to_have_text("Copied.")


def test_renaming_and_deleting_have_a_way_back(page, pack, cli):
    pack("t: [a]")
    cli("ripple", "start", "Ada", "Bo")
    go(page, "Make")
    open_as_text(page, "mine.yaml")
    page.get_by_text("Rename or delete").click()
    page.get_by_label("A new name").fill("Ours")
    tap(page, "Rename")
    page.get_by_text("Rename or delete").click()
    tap(page, "Delete; you can bring it back")
    cli.refused("roll", "ours/t")
    page.get_by_text("Deleted files", exact=True).click()
    page.get_by_role("button", name="Bring back ours.yaml").click()
    settle(page)
    assert cli.texts("ours/t") == ["a"]
    cli("ripple", "rename", "game-1", "Friday")
    cli("ripple", "delete", "friday")
    go(page, "Ripple-Effect")
    page.get_by_text("Deleted games").click()
    page.get_by_role("button", name="Bring back Friday").click()
    settle(page)
    tap(page, "The story of Friday", "link")
    tap(page, "Print the recap", "link")
    expect(page.get_by_label("Document")).to_have_value("ripple/recap")
    expect(page.locator("[name=game]:enabled")).to_have_value("Friday")


def test_extra_attacks_and_lasting_bonuses(page, cli, write, home):
    write("tam.yaml", "character: {name: Tam, attributes: {melee: 5}, style: Rage, abilities: [Cleaving]}")
    write("rats.yaml", "encounter: {enemies: [{name: Rat, rank: minion, count: 3}]}")
    cli("d20", "start", "tam.yaml")
    go(page, "d20")
    tap(page, "Build an encounter", "link")
    tap(page, "Build it")
    tap(page, "Build another")
    assert not list((home / "packs").rglob("*.yaml"))
    tap(page, "Save it for later")
    assert len(list((home / "packs").rglob("*.yaml"))) == 1
    cli("d20", "fight", "rats.yaml", "--dice", 20)
    cli("d20", "bonus", "Tam", 2, "--fight")
    cli("d20", "use", "Tam", "Cleaving")
    cli("d20", "attack", "Rat 1", "--dice", 19)
    go(page, "d20")
    expect(page.locator(".zones")).to_contain_text("+2 for this fight")
    inspect(page, "extra-attack")
    page.get_by_label("Tam's d20").first.fill("19")
    tap(page, "Rat 3")
    expect(page.locator("#announce")).to_contain_text(re.compile("making 26.*Rat 3 has Fallen", re.DOTALL))
    expect(page.locator("h1")).to_have_text("Rat 2's turn")


def test_keys_are_private_and_can_be_renewed(served, visit, server, home, cli):
    page = served
    cli("ripple", "start", "Ada", "Bo")
    cli("new", "character", "--name", "Tam", "-o", "tam.yaml")
    cli("d20", "start", "tam.yaml")
    cli("ripple", "end")
    assert stat.S_IMODE((home / "page-keys").stat().st_mode) == 0o600
    old = server.access.address(players=True)
    expect(visit(old).locator("h1").first).to_have_text("Bo's turn")
    go(page, "Share")
    tap(page, "Make new codes, and shut out every other phone")
    go(page, "Ripple-Effect")
    expect(page.locator("h1")).to_have_text("Bo's turn")
    assert page.context.browser.new_context().request.get(old).status == 403


@pytest.mark.browser
def test_a_phone_on_another_network_notices_and_recovers(require):
    require(shutil.which("ip") and shutil.which("chromium"), "iproute2")
    if subprocess.run(["unshare", "--net", "true"], check=False, capture_output=True).returncode:
        pytest.skip("this user may not make network namespaces")
    script = Path(__file__).with_name("two_networks.py")
    done = subprocess.run(["unshare", "--net", sys.executable, script], check=False, capture_output=True, text=True)
    assert done.stdout.split() == ["seen", "warned", "recovered"], done.stderr
