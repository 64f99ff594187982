"""The Roll screen's promise that a result agrees with its controls, and Print's that a link wins."""

import html
import re

import pytest

from rollbook.services import links
from rollbook.web import visiting
from tests.tab import Tab

PACK = """
title: Marsh
description: Mud and eels.
inputs: {level: {min: 1, max: 10, default: 1}}
tables:
  hoard: ["<level> coins"]
  mood: [calm, {text: eerie, tags: [spooky]}]
  cog: {helper: true, rows: [a tooth]}
generators:
  spy:
    fields: {name: "Agent <d1000>", plan: "steal <d1000> eels"}
    secret: [plan]
  pair:
    fields: {left: <d1000>, right: <d1000>}
documents:
  poster:
    from: pair
    body: |
      ::: lines <d4>
      # Reward <left>
      | Eel | <right> |
      |---|---|
      | Pike | <d1000> |
      ::: box Terms
      Ask <spy>
      :::
"""


@pytest.fixture
def tab(home, write):
    write(home / "packs/marsh.yaml", PACK)
    return Tab()


def latest(tab):
    return tab.app.config["ROLL_HISTORY"].rolls[0]


def on_screen(tab):
    return {"roll": latest(tab).id, "version": latest(tab).version}


def test_a_table_is_rolled_with_the_controls_that_it_last_had(tab, home, write):
    tab.post("/roll", typed="hoard", once="1")
    tab.post("/roll", what="marsh/hoard", shown=latest(tab).id, once="2", plus="2", **{"input-level": "8"})
    tab.post("/roll", what="d6", shown=latest(tab).id, once="3", plus="5", **{"input-level": "3"})
    page = tab.post("/roll", what="marsh/hoard", shown=latest(tab).id, once="4").text
    assert latest(tab).text == "8 coins"
    assert "Rolled with Level 8, Modifier +2." in page
    assert 'name="input-level" value="8"' in page
    write(home / "packs/marsh.yaml", PACK.replace("max: 10", "max: 5"))
    assert "Rolled with Level 1." in tab.post("/roll", what="marsh/hoard", once="5").text


def test_a_filter_is_shown_until_it_is_cleared(tab):
    assert "Rolled with nothing spooky." in tab.post("/roll", what="mood", without="spooky", once="1").text
    page = Tab().get("/").text
    assert "Clear the filter" in page
    assert 'value="spooky" checked' in page
    assert "Clear the filter" not in tab.post("/result/filter", clear="yes", without="spooky").text


def test_the_history_has_every_result_and_a_commands_has_controls(tab, cli):
    assert "Roll something" in tab.get("/").text
    cli("roll", "hoard", "--set", "level=4", "-n", 100)
    for address in ("/", "/result/history"):
        assert len(set(re.findall(r'href="/\?roll=(\w+)', tab.get(address).text))) == 100
    page = tab.get(latest(tab).address).text
    assert 'name="input-level" value="4"' in page
    assert "Roll something" not in page


def test_rolling_the_rest_again_is_undone(tab):
    tab.post("/roll", what="pair", once="1")
    first = latest(tab)
    page = tab.post("/roll", again="pair", shown=first.id, lock="left", once="2").text
    assert f'name="roll" value="{first.id}"' in page.partition("/result/undo-the-rest")[2].partition("</form>")[0]
    tab.post("/result/undo-the-rest", roll=first.id)
    assert latest(tab).fields == first.fields


def test_a_helper_is_in_no_list_but_can_be_rolled(tab):
    for page in (tab.get("/"), tab.post("/search", q="cog"), tab.get("/print/"), tab.get("/share")):
        assert "marsh/cog" not in page.text
        assert "mash-beast" not in page.text
    assert "a tooth" in tab.post("/roll", typed="cog", once="1").text


def printed(tab):
    page = tab.post("/print/result", html="yes", **on_screen(tab)).text.partition("</head>")[2]
    return page, html.unescape(re.sub("<[^>]*>", " ", page))


def test_a_handout_is_printed_as_it_is_shown_but_for_its_secrets(tab):
    tab.post("/roll", what="poster", once="1")
    tab.post("/result/reroll", record="0", field="left", **on_screen(tab))
    shown = latest(tab).text
    public, _, secret = shown.partition("Plan:")
    words = printed(tab)[1]
    assert re.findall(r"\d+", words)[:4] == re.findall(r"\d+", public)
    assert secret.strip() not in words
    typed = shown.replace("Reward", "<i>Prize").replace("Pike", "Carp").replace("Terms", "Terms\nNo refunds")
    tab.post("/result/type", record="0", field="", text=typed, **on_screen(tab))
    page, words = printed(tab)
    assert re.search(r"<h\d[^>]*>&lt;i&gt;Prize", page)
    assert re.search(r"<td[^>]*>\s*Carp", page)
    assert "No refunds" in words
    assert not re.search("Reward|Pike|steal", words)


def test_a_link_opens_on_its_pack_and_keeps_its_buttons(tab, home, write):
    link = links.link_to([str(home / "packs/marsh.yaml")], "https://example.org/").address
    write(home / "packs/marsh.yaml", "tables: {other: [one]}")
    visiting.open_link(tab.app, link.partition("#")[2])
    assert "Mud and eels." in tab.get("/").text
    buttons = tab.post("/visitor", keep="yes").text.partition('"pinned"')[2].partition("</div>")[0]
    assert "marsh-2/hoard" in buttons


def test_keep_names_its_notebook_when_there_are_several(tab):
    assert "<small>in " not in tab.post("/roll", what="d6", once="1").text
    for name in ("north", "south"):
        tab.post("/notebook/open", name=name)
    assert "<small>in south</small>" in tab.get("/").text


def test_each_link_to_print_starts_afresh(tab):
    first, second = (tab.get("/print/?document=ripple/recap&game=gone").text for _ in range(2))
    assert "gone (not found)" in first
    (scope,) = re.findall(r'data-scope="(\w+)"', first)
    assert f"visit={scope}" in first
    assert scope not in second
