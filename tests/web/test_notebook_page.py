"""The notebook's screens, and changing a result before it is kept."""

import re
from html import unescape
from pathlib import Path

import pytest
from browsing import MARKUP, Mirror, go, inspect, settle, sync, tap
from playwright.sync_api import expect
from tab import Tab

from rollbook.notebook import folder
from rollbook.notebook.views import stamp

GENERATORS = """
generators:
  person:
    fields: {name: <first-name>, luck: <d1000000>, hides: a twin}
    text: <name> the miller
    secret: [hides]
  town:
    fields: {name: Dunwich, gate: <d1000000>, boss: <person>, sign: <boss.luck> wins}
"""


@pytest.fixture(autouse=True)
def vale(pack):
    return Path(pack("first-name: [Ada, Bram, Cora]", GENERATORS, "vale"))


@pytest.fixture
def tab():
    tab = Tab()
    tab.post("/roll", what="town", once="1")
    return tab


def rolls(tab):
    return tab.app.config["ROLL_HISTORY"].rolls


def shown(tab):
    """What the latest result's forms carry."""
    return {"roll": rolls(tab)[0].id, "version": rolls(tab)[0].version, "notebook": "campaign"}


@pytest.fixture
def town(tab):
    """The address of its note, once it is kept."""
    return re.search(r'href="(/notebook/note/\w+)', tab.post("/result/keep", **shown(tab)).text)[1]


def test_a_part_is_changed_once_in_place_and_taken_back(tab):
    first, form = rolls(tab)[0], shown(tab)
    tab.post("/result/reroll", record=first.records[1].id, field="luck", **form)
    (second,) = rolls(tab)
    assert [name for name, text in second.fields.items() if text != first.fields[name]] == ["sign"]
    assert "X-Not-Done" in tab.post("/result/type", record=first.root.id, field="gate", text="x", **form).headers
    page = tab.post("/result/type", record=first.root.id, field="gate", text="<d6>", **shown(tab)).text
    assert "&lt;d6&gt;" in page
    for earlier in (second, first):
        tab.post("/result/undo", **shown(tab))
        assert [roll.records for roll in rolls(tab)] == [earlier.records]


def test_a_result_is_kept_once_and_a_taken_name_is_told_first(tab, town, cli):
    page = tab.post("/result/keep", **shown(tab)).text
    assert (town in page, "/result/reroll" in page, len(cli.json("notebook", "list"))) == (True, False, 2)
    cli("roll", "town")
    assert "Name taken" in tab.get("/").text
    assert "Dunwich 2" in tab.post("/result/keep-earlier", **shown(tab)).text
    cli("notebook", "undo")
    assert "/result/keep-earlier" in tab.get("/").text


def test_a_roll_reads_no_note(tab, town, monkeypatch):
    monkeypatch.delattr(folder, "read")
    assert town in tab.post("/roll", what="d6", once="2").text


def test_a_stale_tab_keeps_to_its_campaign_and_to_what_it_saw(tab, town, cli):
    tab.post("/notebook/open", name="Second")
    tab.post(f"{town}/add-notes", notebook="campaign", text="Fog.")
    for address, form in [("rewrite-notes", {}), ("type", {"field": "gate"})]:
        assert (
            "X-Not-Done" in tab.post(f"{town}/{address}", notebook="campaign", text="x", seen=stamp(""), **form).headers
        )
    assert tab.post("/notebook/step", notebook="campaign", way="undo", seen="1").status_code == 400
    assert cli.json("notebook", "list") == []
    assert cli.json("notebook", "show", "Dunwich", "--notebook", "campaign")["notes"] == "Fog."


def test_a_note_outlasts_a_rename_its_pack_and_being_deleted(tab, town, vale):
    tab.post(f"{town}/type", field="name", text="AC/DC", seen=stamp("Dunwich"))
    assert ">AC/DC</textarea>" in tab.get(f"/print/?document=notebook&note={town.rpartition('/')[2]}").text
    vale.unlink()
    page = tab.get(town).text
    assert ("AC/DC" in page, "Only rerolling is off" in page, "/reroll" in page) == (True, True, False)
    tab.post(f"{town}/delete")
    assert "This note is gone" in tab.get(town).text
    assert "Bring back AC/DC" in tab.get("/notebook/deleted").text
    assert tab.post("/notebook/undelete", note=town.rpartition("/")[2]).request.path == town


def test_the_preview_reveals_nothing_and_says_what_is_withheld(tab, town, cli):
    tab.post(f"{town}/add-field", label="Debt", text="nine crowns")
    assert tab.post(f"{town}/add-field", label="debt", text="none").status_code == 400
    page = tab.post(f"{town}/secret", field="debt", secret="yes").text
    seen, withheld = page.partition('class="for-players"')[2].split("Withheld")
    assert ("Gate" in seen, "nine crowns" in seen, "miller" in seen) == (True, False, False)
    assert all(why in withheld for why in ("still hidden", "It is secret"))
    assert not cli.json("notebook", "show", "Dunwich")["revealed"]


def test_another_editor_is_noticed_and_players_learn_nothing(tab, town, home):
    def revision():
        return tab.get(f"{town}/revision").json["notebook"]

    assert f'data-revision="{revision()}"' in tab.get(town).text
    before, path = revision(), home / "notebooks/campaign/Dunwich.md"
    path.write_text(path.read_text("utf-8").replace("format: 1", "format: one"), "utf-8")
    assert revision() != before
    assert "notebook" not in Tab(players=True).get("/revision").json
    address = re.search(r'href="(/notebook/note/[^"]+)', tab.post("/notebook/search", q="format").text)[1]
    assert "is not a number" in tab.get(unescape(address)).text


def test_a_search_lists_fifty(tab, home, write):
    for number in range(53):
        write(home / f"notebooks/campaign/{number}.md", "An eel.")
    page = tab.post("/notebook/search", q="eel").text
    assert (page.count("/notebook/note/"), "And 3 more" in page) == (50, True)


@pytest.mark.differs_on_a_site
def test_from_a_roll_to_a_note_and_a_game(page, cli):
    sync()
    page.get_by_label("Dice, or words").fill("town")
    page.keyboard.press("Enter")
    for label in ("Boss:", "Luck:"):
        page.locator("summary", has_text=label).click()
    luck, reroll = page.get_by_label("Type over it").nth(5), page.locator(".thing .part[open] .strong")
    luck.fill("unsaved words")
    before = (page.locator("summary", has_text="Sign:").inner_text(), reroll.bounding_box()["y"])
    reroll.click()
    expect(page.locator("summary", has_text="Sign:")).not_to_have_text(before[0])
    assert reroll.bounding_box()["y"] == pytest.approx(before[1], abs=1)
    expect(luck).to_have_value(re.compile(r"^\d+$"))
    expect(page.locator(".set-aside pre")).to_have_text("unsaved words")
    page.get_by_role("button", name="Keep", exact=True).dblclick(delay=80)
    settle(page)
    page.reload()
    tap(page, "Kept: open Dunwich", "link")
    page.get_by_label("Add to your notes").fill(f"{MARKUP} Ask")
    page.get_by_label("Insert a link").fill("twin")
    page.locator("[data-inserts]").click()
    if Mirror.current:  # these are slow, and so are left to the site's run
        inspect(page, "note")
        cli("notebook", "note", "Dunwich", "Fog.")
        expect(page.locator(".prose")).to_have_text("Fog.")
    tap(page, "Add")
    expect(page.locator(".prose a")).to_have_count(1)
    cli("ripple", "start", "Wren", "Bo")
    go(page, "Ripple-Effect")
    revision, prompt = cli.json("ripple", "status")["revision"], page.locator(".told.prompt").inner_text()
    page.locator(".keepable:has(.prompt) button").dblclick(delay=80)
    expect(page.locator(".keepable:has(.prompt) a")).to_contain_text("Kept")
    settle(page)
    assert (cli.json("ripple", "status")["revision"], len(cli.json("notebook", "list"))) == (revision, 3)
    go(page, "Notebook")
    page.get_by_label("Search").fill(prompt)
    expect(page.locator("#notes a")).to_have_count(1)
