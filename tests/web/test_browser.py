"""Each screen, used from start to finish in real Chromium."""

import re
from pathlib import Path

import pytest
from browsing import MARKUP, go, inspect, open_as_text, settle, sync, tap
from playwright.sync_api import expect


def test_rolling_searching_and_locking(page):
    assert "key" not in page.url
    page.get_by_role("button", name="Encounter", exact=True).dblclick(delay=80)
    expect(page.locator("#announce")).to_contain_text("Encounters")
    expect(page.locator(".history li > a")).to_have_count(1)
    page.get_by_label("Dice, or words").fill("3d1+1")
    page.keyboard.press("Enter")
    expect(page.locator(".loud")).to_have_text("4")
    page.get_by_label("Search").fill("mash-up built")
    expect(page.locator("#found button")).to_have_count(1)
    tap(page, "Traveler")
    before = page.locator(".lock").all_inner_texts()
    page.get_by_label("Hold Totem").check()
    tap(page, "Roll the rest again")
    after = page.locator(".lock").all_inner_texts()
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, False, True, False, False]
    page.reload()
    expect(page.locator(".history li")).to_have_count(4)
    inspect(page, "roll")


def test_a_ripple_game_to_its_win(page, visit, access, cli):
    go(page, "Ripple-Effect")
    for seat, name in enumerate([MARKUP, "Bo", "Cy", "Dee"], 1):
        page.get_by_label(f"Traveler {seat}", exact=True).fill(name)
    inspect(page, "ripple-setup")
    tap(page, "Start the game")
    players = visit(access.address(players=True))  # served, from the same games
    expect(page.locator("h1")).to_have_text(f"{MARKUP}'s turn")
    for face in "65":
        tap(page, face)
    expect(page.locator(".board")).to_contain_text("advantage")
    page.get_by_role("radio", name="1").check()
    tap(page, "2")
    expect(page.locator("#announce")).to_contain_text("Failure! The GM narrates.")
    inspect(page, "ripple")
    expect(players.locator("h1")).to_have_text("Bo's turn")
    assert page.locator(".told.prompt").inner_text()[4:30] not in players.content()
    inspect(players, "players")
    tap(page, "Undo")
    cli("ripple", "adjust", MARKUP, "--prime", 2)
    expect(page.locator(".clocks")).to_contain_text("3/4 PP")
    for face in "65":
        page.get_by_role("radio", name="1").check()
        tap(page, face)
    page.get_by_role("radio", name="6").check()
    tap(page, "3")
    expect(page.locator("h1")).to_have_text(f"{MARKUP} wins!")
    assert cli.json("ripple", "status")["winner"] == MARKUP
    inspect(page, "ripple-win")
    tap(page, "Start the next game")
    assert cli.json("ripple", "status")["gm"] == MARKUP
    go(page, "Share")
    inspect(page, "share")


def test_building_a_character_and_winning_a_fight(page, cli, home):
    go(page, "d20")
    tap(page, "Build a character", "link")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.get_by_label("Melee Offense", exact=True).fill("6")
    expect(page.locator("#tally")).to_contain_text("cap at level 1 is 5")
    page.get_by_label("Melee Offense", exact=True).fill("5")
    page.get_by_label("Skill 1", exact=True).fill("Juggling")
    page.get_by_label("Points", exact=True).first.fill("4")
    expect(page.locator("#tally")).to_contain_text("16 skill points left")
    inspect(page, "builder")
    tap(page, "Save the character")
    (saved,) = (home / "packs/characters").glob("*.yaml")
    assert cli.json("d20", "task", saved, "--skill", "juggling", "--target", 5)["bonus"] == 4
    page.get_by_label("Rolled characters").select_option("2")
    inspect(page, "d20-setup")
    tap(page, "Start the game")
    page.get_by_role("combobox", name="Skill", exact=True).select_option("Juggling")
    expect(page.locator("#chances button").first).to_contain_text(f"{MARKUP} has +4 (Juggling 4) against 10: 75%")
    inspect(page, "d20")
    tap(page, "Build an encounter", "link")
    tap(page, "Build it")
    expect(page.locator(".loud")).to_contain_text(re.compile(r"party of 3 wins about \d+%"))
    inspect(page, "encounter")
    tap(page, "Start this fight")
    inspect(page, "fight")
    while page.locator(".zones").count():
        page.locator("form[action$=attack] [name=dice]").first.fill("20")
        page.locator("form[action$=attack] .strong").first.press("Enter")
        expect(page.locator("body")).not_to_have_attribute("aria-busy", "true")
    expect(page.locator("#announce")).to_contain_text("The party wins.")


def test_unsent_rows_follow_a_renamed_table_or_are_offered(page, pack):
    path = Path(pack("hats: [fez]"))
    go(page, "Make")
    page.get_by_role("link", name="mine.yaml").first.click()
    page.get_by_role("link", name="Hats").first.click()
    settle(page)
    page.locator("[name=rows]").fill("half a bonnet")
    page.locator("details:has([name=title]) summary").click()
    page.locator("[name=title]").fill("Caps")
    page.keyboard.press("Enter")
    settle(page)
    expect(page.locator("h1")).to_contain_text("Caps")
    expect(page.locator("[name=rows]")).to_have_value("half a bonnet")
    path.write_text(path.read_text().replace("caps", "wigs"))
    sync()
    page.locator("[name=rows]").press("Enter")
    expect(page.locator("[name=rows]")).to_have_count(0)
    assert "half a bonnet" in page.locator("main").evaluate(
        "main => main.textContent + [...main.querySelectorAll('textarea')].map((box) => box.value)"
    )


@pytest.mark.differs_on_a_site
def test_importing_and_editing(page, cli, home):
    go(page, "Make")
    inspect(page, "homebrew")
    page.get_by_label("Paste it").fill(f"d4 Finds\n1-2 {MARKUP}\n4 A key")
    tap(page, "Show its tables")
    inspect(page, "import")
    tap(page, "Save")
    tap(page, "Edit as text", "link")
    expect(page.locator("#verdict")).to_contain_text("Line 5: 'finds/finds' has a gap: no row has face 3")
    inspect(page, "editor")
    editor = page.get_by_label("The file")
    editor.fill(editor.input_value().replace("4: A key", "3-4: A key"))
    expect(page.locator("#verdict")).to_contain_text("Sample rolls")
    tap(page, "Save")
    assert cli.texts("finds", "--on", 1) == [MARKUP]
    (home / "packs/finds.yaml").write_text("tables: {theirs: [x]}")
    editor.fill("tables: {mine: [y]}")
    expect(page.locator("#verdict")).to_contain_text("finds/mine")
    tap(page, "Save")
    expect(page.locator("#problem")).to_contain_text("changed elsewhere")
    assert (editor.input_value(), cli.texts("theirs")) == ("tables: {mine: [y]}", ["x"])


def test_a_download(served, pdf):
    page = served
    go(page, "Print")
    page.get_by_label("Document").select_option("ripple/sheet")
    inspect(page, "print")
    with page.expect_download(timeout=60_000) as download:
        tap(page, "Make it")
    assert download.value.suggested_filename == "ripple-effect-sheets.pdf"
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")


def test_renaming_keeps_what_was_typed_and_a_pack_can_be_switched_off(page, cli, home, write):
    write(home / "packs/mine/hats.yaml", "title: My Hats\ntables: {hat: [fez]}")
    write(home / "packs/mine/worn.yaml", "tables: {worn: [<mine/hat>]}")
    write(home / "packs/other.yaml", "tables: {seen: [<mine/hat>]}")
    go(page, "Make")
    open_as_text(page, "mine/worn.yaml")
    page.get_by_label("The file").fill("# not saved")
    go(page, "Make")
    open_as_text(page, "mine/hats.yaml")
    page.get_by_label("The file").fill("title: My Hats\ntables: {hat: [cap]}")
    page.get_by_text("Rename or delete").click()
    page.get_by_label("A new name").fill("Ours")
    inspect(page, "renaming")
    tap(page, "Rename the whole pack")
    expect(page.locator("h1")).to_have_text("ours/hats.yaml")
    assert cli.texts("seen") == cli.texts("ours/worn") == ["cap"]
    go(page, "Make")
    open_as_text(page, "ours/worn.yaml")
    expect(page.locator("main pre")).to_have_text("# not saved")  # offered, since the renaming changed that file
    go(page, "Make")
    tap(page, "Switch off ours")
    inspect(page, "switched-off")
    assert "switched off" in cli.refused("roll", "hat")
