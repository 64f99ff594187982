"""Maps on the Roll screen, in a note, under Print and under Make."""

import html
import re

import pytest
import yaml
from browsing import settle, tap
from mapped_packs import GENERATORS, TABLES
from playwright.sync_api import expect
from tab import Tab

from rollbook.services.making import fields
from rollbook.services.making.map_orders import TypedMap

PACK = "tables:" + TABLES.replace("\n", "\n  ") + GENERATORS
MORE = """
  shire:
    fields: {name: Long Shire, sites: <2 of crypt>}
    brief: <name>, in short
    map: {kind: rooms, of: sites}
"""


@pytest.fixture
def mapped(home, write):
    write(home / "packs/mine.yaml", PACK + MORE)


@pytest.fixture
def tab(mapped):
    return Tab()


def form_of(screen, words):
    """The address and the hidden values of the first form that has these words in it."""
    form = next(form for form in re.findall(r"<form.*?</form>", screen, re.DOTALL) if words in form)
    values = re.findall(r'type="hidden" name="([\w-]+)" value="([^"]*)"', form)
    return re.search(r'action="([^"]*)"', form)[1], {name: html.unescape(value) for name, value in values}


def send(tab, screen, words, **more):
    action, values = form_of(screen, words)
    return tab.post(action, **values | more)


def follow(tab, screen, words):
    return tab.get(html.unescape(re.search(rf'href="([^"]*)"[^>]*>\s*{words}', screen)[1])).text


def names(screen):
    return re.findall(r'data-place="\d+" aria-label="([^"]*)"', screen)


def walls(screen):
    return re.findall(r'<path fill="[^>]*>', screen)


def kept(tab, screen):
    return follow(tab, send(tab, screen, "/result/keep").text, "Kept")


@pytest.mark.parametrize("is_kept", [False, True])
@pytest.mark.parametrize("what", ["crypt", "manor"])
def test_a_place_changes_and_the_walls_stay(tab, what, is_kept):
    first = tab.post("/roll", what=what, once="1").text
    first = kept(tab, first) if is_kept else first
    action, values = form_of(first, 'name="field" value="2"')
    rerolled = tab.post(action.replace("/type", "/reroll"), **values).text
    assert "Undo:" in rerolled
    renamed = send(tab, rerolled, 'name="field" value="2"', text="<i>Den").text
    assert names(renamed) == [names(first)[0], "2. &lt;i&gt;Den", *names(first)[2:]]
    assert walls(renamed) == walls(first) != []
    assert names(tab.post(action, **values, text="Stale").text) == names(renamed)
    anew = send(tab, renamed, "/new-map").text
    assert walls(anew) not in (walls(first), [])
    assert walls(send(tab, renamed, "/new-map").text) == walls(anew)


def test_the_key_stands_for_the_lists_and_is_copied(tab):
    screen = tab.post("/roll", what="crypt", once="1").text
    assert screen.count('class="part place"') == 6
    assert not re.search("<b>(Rooms|Vault|Exits|Number|Hidden):", screen)
    copied = html.unescape(re.search('data-copies="([^"]*)"', screen)[1])
    assert re.search(r"Mood: \w+\nKey:\n1\. .*6\. Zebulon's Vault \(hidden\).*\(secret\)", copied, re.DOTALL)
    held = tab.post("/roll", again="crypt", once="2", shown=form_of(screen, "/new-map")[1]["roll"], **{"lock-map": "y"})
    assert (names(held.text), walls(held.text)) == (names(screen), walls(screen))


def test_a_map_inside_another_is_drawn_when_it_is_opened(tab):
    screen = tab.post("/roll", what="shire", once="1").text
    assert (len(names(screen)), screen.count('class="map-frame"')) == (2, 1)
    assert "in short" not in screen.partition('id="history"')[0]
    renamed = send(tab, follow(tab, screen, "Its map"), 'name="field" value="3"', text="Den").text
    assert names(renamed)[2] == "3. Den"
    assert "Den" in send(tab, renamed, "/print/map", copy="gm", html="yes").text


def test_a_kept_map_prints_links_both_ways_and_may_be_lost(tab, home):
    note = kept(tab, tab.post("/roll", what="crypt", once="1").text)
    assert re.search(r'id="rename".*?name="text"[^>]*', note, re.DOTALL)[0].count('value="Salt Crypt"') == 1
    assert "data-asked-for" in follow(tab, follow(tab, note, "Its note"), "‹ Place 1 of Salt Crypt")
    svgs = [send(tab, note, "/print/map", copy=copy).text for copy in ("gm-svg", "players-svg")]
    assert [(">6</text>" in svg, "<svg" in svg) for svg in svgs] == [(True, True), (False, True)]
    choice = re.search(r'value="([^"]*)"[^>]*>Salt Crypt \(kept\)', tab.get("/print/").text)[1]
    for which, words in ((choice, "Salt Crypt"), ("mine/manor", "Grey Manor")):
        assert words in tab.post("/print/", document="map", map=which, paper="a4", html="yes").text
    next(home.rglob("map-*.svg")).unlink()
    screen = tab.get(form_of(note, "/new-map")[0].removesuffix("/new-map")).text
    assert "no longer in the notebook" in screen
    assert screen.count('class="part place"') == 6


def test_a_choice_holds_for_the_rest_of_its_pack(home, write):
    tables = "tables: {a: [<era> a], b: [<era> b], c: [c]}"
    write(home / "packs/eras.yaml", "inputs: {era: {choices: [old, new], default: old}}\n" + tables)
    tab = Tab()
    shown = form_of(tab.post("/roll", what="a", once="1").text, "/result/keep")[1]["roll"]
    tab.post("/roll", what="c", once="2", shown=shown, **{"input-era": "new"})
    tab.post("/roll", what="b", once="3")
    assert tab.app.config["ROLL_HISTORY"].rolls[0].text == "new b"


def test_make_keeps_a_map_and_a_brief_in_step_with_the_fields():
    def generator(text, name):
        return yaml.safe_load(text)["generators"][name]

    text = PACK + MORE
    assert generator(fields.change(text, "crypt", 2, "Halls", "<5 of room>", False), "crypt")["map"]["of"] == [
        "Halls",
        "vault",
    ]
    assert generator(fields.delete(text, "crypt", 3), "crypt")["map"] == {"kind": "rooms", "of": "rooms"}
    assert "map" not in generator(fields.delete(text, "shire", 1), "shire")
    assert generator(fields.change(text, "shire", 0, "Title", "X", False), "shire")["brief"] == "<title>, in short"
    assert "brief" not in generator(fields.set_result(text, "shire", "<name>!"), "shire")
    assert fields.set_result(text, "shire", "<name>, in short", is_brief=True) == text
    added = fields.set_map(text, "room", TypedMap("rooms", ["holds", "name"], "ship"))
    assert generator(added, "room")["map"] == {"kind": "rooms", "of": ["name", "holds"], "style": "ship"}
    assert fields.set_map(added, "room", TypedMap()) == text


def test_a_map_zooms_a_tap_opens_a_place_back_closes_it_and_enter_renames(mapped, served):
    page = served
    page.get_by_label("Dice, or words").fill("crypt")
    page.keyboard.press("Enter")
    drawing, place = page.locator(".map-frame > svg"), page.locator(".map-frame [data-place='2'] circle")
    width = drawing.bounding_box()["width"]
    settle(page)
    tap(page, "Zoom in")
    place.hover(force=True)
    page.mouse.down()
    box = place.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2 + 8, box["y"] + box["height"] / 2)
    page.mouse.up()
    expect(page.locator(".place[open]")).to_have_count(0)
    place.click(force=True)
    expect(page.locator(".place[open] .number")).to_be_in_viewport()
    tap(page, "Reroll this place")
    tap(page, "Back to the map")
    expect(page.locator(".map-frame")).to_be_in_viewport()
    assert drawing.bounding_box()["width"] == pytest.approx(width * 1.6, abs=1)

    address = page.url
    tap(page, "Full screen")
    page.go_back()
    expect(page.locator(".map-view.full")).to_have_count(0)
    tap(page, "Full screen")
    page.locator(".map-frame [data-place='1'] circle").dispatch_event("click")
    page.wait_for_function("() => !history.state && history.scrollRestoration === 'auto'")
    first = page.locator(".place[open]").first
    expect(first.locator(".number").first).to_be_in_viewport()
    assert page.url == address

    first.get_by_label("Rename it").fill("Den")
    page.keyboard.press("Enter")
    expect(page.locator(".map-frame [data-place='1']")).to_have_attribute("aria-label", "1. Den")
