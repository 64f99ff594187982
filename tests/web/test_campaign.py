import re
from pathlib import Path

from browsing import go, inspect, tap
from paper import Pdf
from playwright.sync_api import expect


def test_an_adventure_is_built_rerolled_kept_and_fought(served, cli, home, pdf):
    page = served
    cli("new", "character", "--name", "Brom", "--seed", 1, "-o", "brom.yaml")
    cli("d20", "start", "brom.yaml")
    go(page, "d20")
    tap(page, "Build an adventure", "link")
    page.get_by_label("Shape").select_option("showdown")
    tap(page, "Build it")
    inspect(page, "adventure")
    first = page.locator("#place-1 button[name=part]").first
    old = first.get_attribute("value")
    first.click()
    expect(page.locator("#place-1 summary")).not_to_contain_text(old, ignore_case=True)
    tap(page, "Save it, to print or edit")
    assert len(list((home / "packs" / "adventures").glob("*.yaml"))) == 1
    kept, odds = page.url, re.findall(r"wins (\d+)%", page.locator("main").text_content())
    tap(page, "Print it", "link")
    with page.expect_download(timeout=60_000) as download:
        tap(page, "Make it")
    printed = " ".join(Pdf(Path(download.value.path()).read_bytes(), "").pages)
    assert re.findall(r"wins\s+(\d+)%", printed) == odds
    assert odds
    page.goto(kept)
    tap(page, "Play it")
    page.locator(".map-frame a[data-place]").last.locator("text").first.click()
    tap(page, "Go here")
    inspect(page, "adventure-in-play")
    tap(page, "Start the fight")
    assert cli.json("d20", "status")["fight"]["round"] == 1


def test_a_character_is_levelled_edited_saved_and_reopened(served, cli, home):
    page = served
    cli("new", "character", "--name", "Brom", "--seed", 1, "-o", "brom.yaml")
    cli("d20", "start", "brom.yaml")
    cli("d20", "give", "Brom", "Lucky Sock", "--effect", "It is warm.")
    go(page, "d20")
    page.locator("#member-1 summary").first.click()
    tap(page, "Level up")
    tap(page, "Edit the sheet", "link")
    page.locator("input[name=ranged]").fill("6")
    tap(page, "Save the character")
    brom = cli.json("d20", "status")["party"][0]
    assert (brom["level"], brom["attributes"]["ranged"], brom["items"][0]["effect"]) == (2, 6, "It is warm.")
    page.locator("#member-1").evaluate("details => details.open = true")
    tap(page, "Save as a file")
    file = Path(home / "packs" / "characters" / "brom.yaml")
    file.write_text(file.read_text("utf-8") + "# He snores.\n", "utf-8")
    page.locator("#gm summary").first.click()
    tap(page, "Build a character", "link")
    tap(page, "Open brom.yaml", "link")
    page.locator("select[name=level]").select_option("3")
    tap(page, "Save the character")
    assert all(part in file.read_text("utf-8") for part in ("level: 3", "He snores", "It is warm."))
    cli("check", file)
