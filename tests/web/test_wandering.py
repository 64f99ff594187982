"""A seeded random walk over whatever is on the screen. WANDER_STEPS and WANDER_SEEDS (such as 1-20) make it long."""

import os
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from browsing import sync
from playwright.sync_api import Error as BrowserError

STEPS = int(os.environ.get("WANDER_STEPS", "30"))
FIRST_SEED, _, LAST_SEED = os.environ.get("WANDER_SEEDS", "1").partition("-")
MOVES = {"button": 30, "link": 9, "toggle": 12, "words": 16, "number": 6, "menu": 4, "place": 4}
MOVES |= {"probe": 7, "back": 3, "reload": 4, "tab": 5}
PROBE = """
inputs:
  level: {default: 1, min: 1, max: 9}
tables:
  tagged: {helper: true, rows: [plain, {text: gross, tags: [gross]}, {text: spooky, tags: [spooky]}]}
  probe:
    die: d2
    rows:
""" + "".join(f"      {total}: Probed level <level> total {total} <tagged>.\n" for total in range(1, 9))
SAID = re.compile(r"Probed level (\d+) total (\d+) (\w+)\.")


class Walk:
    def __init__(self, page, seed):
        self.random, self.steps, self.errors = Random(seed), [], []
        self.tried = Counter()
        self.unsent = {}  # each word that was typed: its tab, and the place of its box
        self.has_changed_the_inputs = False
        page.context.add_init_script(path=Path(__file__).with_name("wandering.js"))
        page.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        page.context.on("dialog", lambda dialog: dialog.accept())
        page.context.set_default_timeout(20_000)
        self.start, self.tabs, self.page = page.url, [page], page
        page.reload()
        self.look()

    def look(self):
        self.screen = self.page.evaluate("look()")

    def say(self, step):
        self.steps.append(f"tab {self.tabs.index(self.page) + 1} at {self.screen['address']}: {step}")

    def choose(self, kind):
        """A control of that kind, the less tried the likelier. Many with the same words count as one."""
        found = [(at, each) for at, each in enumerate(self.screen["controls"]) if each["kind"] == kind]
        if not found:
            return None, None
        alike = Counter(each["words"] for _, each in found)
        weights = [1 / alike[each["words"]] / (1 + self.tried[each["words"]]) for _, each in found]
        ((at, control),) = self.random.choices(found, weights)
        self.tried[control["words"]] += 1
        return control, self.page.evaluate_handle("at => usable[at]", at).as_element()

    def step(self):
        (move,) = self.random.choices(list(MOVES), list(MOVES.values()))
        if move == "back":
            self.back()
        elif move == "reload":
            self.say("reload")
            self.page.reload()
        elif move == "tab":
            self.change_tab()
        elif move == "probe":
            self.roll_the_probe()
        else:
            self.use(*self.choose(move))
        self.look()

    def back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.say("Back")
            self.page.go_back()
            self.page.wait_for_timeout(50)

    def change_tab(self):
        self.say("go to the other tab")
        if len(self.tabs) == 1:
            self.tabs.append(self.page.context.new_page())
            self.tabs[1].goto(self.page.url)
        self.page = self.tabs[1 - self.tabs.index(self.page)]
        self.page.bring_to_front()

    def roll_the_probe(self):
        button = self.page.locator("main button:visible", has_text=re.compile(r"^\s*(Probe|Roll again)\s*$"))
        if button.count():
            self.say("roll the probe")
            self.tap(button.nth(self.random.randrange(button.count())))

    def tap(self, element):
        if spot := element.evaluate("control => aimAt(control)"):
            assert not spot["cover"], "the control is covered"
            self.page.mouse.click(spot["x"], spot["y"])

    def use(self, control, element):
        if not control:
            return
        try:
            self.act_on(control, element)
        except BrowserError:
            if element.evaluate("control => control.isConnected"):  # else the other tab's move drew the screen again
                raise

    def act_on(self, control, element):
        kind, words = control["kind"], control["words"]
        if kind in ("button", "link", "toggle", "place"):
            self.say(f"tap '{words}'")
            if control["discards"]:
                self.unsent = {word: where for word, where in self.unsent.items() if not self.shows(word)}
            self.tap(element)
            return
        if kind == "menu":
            index = self.random.randrange(control["options"] or 1)
            self.say(f"choose option {index} of '{words}'")
            element.select_option(index=index)
            return
        if kind == "number":
            number = str(self.random.randint(1, 6))
            self.say(f"put {number} in '{words}'")
            self.has_changed_the_inputs = True
            element.fill(number)
        else:
            word = f"zq{len(self.steps)}x"
            self.say(f"type {word} in '{words}'")
            element.press("Control+End")
            self.page.keyboard.insert_text(word if control["isLine"] else f" #{word}")
            if control["isKept"] and word in element.input_value():
                self.unsent[word] = (self.page, control["place"])
        if control["isLine"] and self.random.random() < 0.3:
            self.say("Enter")
            self.page.keyboard.press("Enter")

    def shows(self, word):
        return any(word in text for text in [*self.screen["offered"], *self.values()])

    def values(self, name=None):
        return [field["value"] for field in self.screen["fields"] if name in (None, field["name"])]

    def check(self):
        assert self.errors == []
        for request in self.screen["sent"]:
            self.check_request(request)
        self.check_result()
        assert self.screen["unsigned"] == [], "a closed section has an effect and no sign"
        assert self.screen["covered"] == [], "a message covers a control"
        places = {field["place"] for field in self.screen["fields"]}
        for word, (tab, place) in self.unsent.items():
            holders = [field["place"] for field in self.screen["fields"] if word in field["value"]]
            if tab == self.page and holders and place not in holders:  # as a picker puts its words in a row
                self.unsent[word] = (tab, holders[0])
            assert tab != self.page or place not in places or self.shows(word), f"{word} is lost from {place}"

    def check_request(self, request):
        assert request["status"] < 500, request["path"]
        if not (form := request["form"]):
            return
        sent, shown = (
            sorted((name, value.rstrip("\n")) for name, value in pairs)
            for pairs in (request["pairs"], form["shown"] + form["fixed"])
        )
        assert sent == shown, "it sent what was not shown"
        if request["isDone"]:
            for word in [word for word in self.unsent if word in str(request["pairs"])]:
                is_left_to_send = form["isUnfinished"] and any(f"#{word}" in value for _, value in request["pairs"])
                if not is_left_to_send:
                    del self.unsent[word]

    def check_result(self):
        said = SAID.search(self.screen["result"])
        is_new = any(request["isDone"] and request["path"] == "/roll" for request in self.screen["sent"])
        if not said or (self.has_changed_the_inputs and not is_new):
            return
        self.has_changed_the_inputs = len(self.tabs) > 1 and self.has_changed_the_inputs
        level, total, tag = int(said[1]), int(said[2]), said[3]
        (shown_level,), (modifier,) = self.values("input-level"), self.values("plus")
        assert int(shown_level) == level, "the result is of another level"
        assert total - int(modifier or 0) in (1, 2), "the result is of another modifier"
        assert not is_new or tag not in self.values("without"), "the result has a tag that is left out"


@pytest.mark.parametrize("seed", range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1))
def test_wandering(page, seed, home, write, cli):
    write(home / "packs/probe.yaml", PROBE)
    write(home / "pins.json", '{"format": 1, "pins": ["probe/probe", "ripple/traveler"]}')
    if seed % 2:
        cli("ripple", "start", "Ada", "Bo")
        cli("roll", "traveler", "--keep")
    if seed % 3 == 2:
        cli("new", "character", "--name", "Tam", "-o", "tam.yaml")
        cli("d20", "start", "tam.yaml")
    sync()
    walk = Walk(page, seed)
    try:
        while len(walk.steps) < STEPS:
            walk.step()
            walk.check()
    except (AssertionError, BrowserError) as error:
        error.add_note("\n".join([f"WANDER_SEEDS={seed} WANDER_STEPS={STEPS}", *walk.steps]))
        raise
