"""What the random walk cannot meet or judge, such as an earlier release's drafts and a lost server."""

import json
import re

from browsing import go, settle, tap
from playwright.sync_api import expect

from rollbook.web_support import file_ids

CAN_ALL_BE_TAPPED = """() => [...document.querySelectorAll('.dock button, .dock label, nav a')].every((control) => {
    const box = control.getBoundingClientRect();
    return !box.width || control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
})"""


def test_two_tabs_and_an_earlier_release_lose_no_words(served, cli):
    page = served
    cli("roll", "traveler", "--keep")
    go(page, "Notebook")
    page.locator("main a[href^='/notebook/note/']").first.click()
    box = page.get_by_label("Add to your notes")
    box.fill("first tab")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Add to your notes")).to_have_value("first tab")
    other.get_by_label("Add to your notes").fill("second tab")
    page.reload()
    expect(box).to_have_value("first tab")
    expect(page.locator(".set-aside pre")).to_have_text("second tab")
    tap(other, "Add")
    other.close()
    old_key = 'rollbook-draft / ["/notebook/gone","","text","",""]1'
    page.evaluate("([key, draft]) => localStorage.setItem(key, draft)", [old_key, json.dumps({"value": "old words"})])
    page.reload()
    expect(box).to_have_value("first tab")
    expect(page.locator(".set-aside pre")).to_have_text("old words")
    tap(page, "Throw it away")
    tap(page, "Add")
    expect(page.locator(".prose")).to_contain_text("first tab")
    expect(box).to_have_value("")
    expect(page.locator(".set-aside")).to_have_count(0)


def test_a_move_with_no_answer_is_shown_once_the_server_is_back(served, server, cli):
    page = served
    cli("ripple", "start", "Ada", "Bo")
    go(page, "Ripple-Effect")
    server.stop()
    page.get_by_role("button", name="6", exact=True).click()
    settle(page)
    expect(page.locator("#problem")).to_contain_text("did not answer")
    expect(page.locator("#problem")).to_be_in_viewport(ratio=1)
    assert page.evaluate(CAN_ALL_BE_TAPPED)
    cli("ripple", "end")
    server.start()
    expect(page.locator("h1")).to_have_text("Bo's turn")
    expect(page.locator("#problem")).to_be_hidden()
    expect(page.locator("#connection")).to_be_hidden()


def test_enter_presses_its_own_button_and_a_closed_section_shows_what_it_holds(served, pack):
    page = served
    pack("t: [Level <level>.]", "inputs: {level: {default: 1, min: 1, max: 9}}")
    page.get_by_label("Dice, or words").fill("mine/t")
    page.keyboard.press("Enter")
    settle(page)
    page.get_by_label("Dice, or words").fill("d6")
    page.get_by_label("Level", exact=True).fill("8")
    page.keyboard.press("Enter")
    expect(page.locator(".result .loud")).to_have_text("Level 8.")
    go(page, "Ripple-Effect")
    for seat, name in enumerate(["Ada", "Bo"], 1):
        page.get_by_label(f"Traveler {seat}", exact=True).fill(name)
    summary = page.locator("summary", has_text="House rules").first
    rule = page.locator("input[name^=rule-]").first
    summary.click()
    rule.fill("-5")
    summary.click()
    page.reload()
    expect(summary).to_have_attribute("data-sign", re.compile(r"\w"))
    tap(page, "Start the game")
    expect(rule).to_be_focused()


def test_a_packs_unsaved_text_from_an_earlier_release_is_offered(served, pack):
    page, file_id = served, file_ids.id_of(pack("t: [a]"))
    old_key = f'rollbook-draft / ["/homebrew/save/{file_id}","","text","",""]1'
    page.evaluate("([key, draft]) => localStorage.setItem(key, draft)", [old_key, json.dumps({"value": "# unsaved"})])
    page.goto(f"{page.url}homebrew/edit/{file_id}")
    expect(page.get_by_label("The file")).to_have_value("tables:\n  t: [a]\n")
    tap(page, "Put it in the box")
    expect(page.get_by_label("The file")).to_have_value("# unsaved")
