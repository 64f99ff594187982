"""Making a pack through the page's forms."""

import html
import re
from pathlib import Path

import pytest
from mapped_packs import GENERATORS, TABLES
from tab import Tab

from rollbook.services.making import offers

FETCH = {"X-Requested-With": "fetch"}


class Maker:
    """A tab that sends each form with the version of the screen that it last saw."""

    def __init__(self):
        self.tab = Tab()

    def _see(self, response):
        self.response, self.text = response, html.unescape(response.text)
        if "X-Problem" not in response.headers:
            self.path = response.request.path
            self.version = "".join(re.findall(r'name="version" value="(\w+)"', response.text)[:1])
        return self.text

    def go(self, path):
        return self._see(self.tab.get(path, follow_redirects=True))

    def open(self, file_name, entry=""):
        links = re.findall(r'href="(/homebrew/make/\w+)">(.*?)</a>', self.go("/homebrew/"), re.DOTALL)
        return self.go(next(link for link, words in links if file_name in words) + entry)

    def send(self, action, **form):
        path = action if action.startswith("/") else f"{self.path}/{action}"
        return self._see(self.tab.post(path, FETCH, **({"version": getattr(self, "version", "")} | form)))

    def undo(self):
        return self.send("/".join(self.path.split("/")[:4]) + "/undo")


@pytest.fixture
def maker():
    return Maker()


def test_a_first_table_is_a_pack_of_only_that(maker, home, cli):
    maker.send("/homebrew/start/table", title="Tavern rumours")
    shown = maker.send("add", rows="I <3 you\r\n\r\n<patorn> sings")
    assert "50%" in shown
    assert re.search(r"<patorn> sings.{0,200}There is no table or generator called 'patorn'", shown, re.DOTALL)
    before = (home / "packs/my-tables.yaml").read_bytes()
    maker.send("row", row=1, do="delete")
    assert cli.texts("tavern-rumours") == ["I <3 you"]
    what = re.search(r'name="what"\s+value="([^"]+)"', maker.text)[1]
    assert "I &lt;3 you" in maker.tab.post("/roll", what=what, once="1").text
    maker.undo()
    assert (home / "packs/my-tables.yaml").read_bytes() == before
    assert before.count(b"\n") == 7


def test_a_stale_screen_changes_nothing(maker, home, write):
    write(home / "packs/mine.yaml", "tables: {t: [a, b]}")
    maker.open("mine.yaml", "/tables/t")
    maker.send("add", rows="c")
    stale = maker.version
    write(home / "packs/mine.yaml", "tables: {t: [new, a, b]}")
    for action in ("row", "add", "delete", "rename", maker.path.removesuffix("/tables/t") + "/undo"):
        maker.open("mine.yaml", "/tables/t")
        shown = maker.send(action, version=stale, row=0, do="delete", rows="x", title="U")
        assert "changed somewhere else" in shown and maker.response.headers["X-Not-Done"]
    assert (home / "packs/mine.yaml").read_text() == "tables: {t: [new, a, b]}"


def test_a_new_name_reaches_other_files_and_undo_takes_it_all_back(maker, home, write):
    files = {
        "mine/a.yaml": "tables: {hat: [cap]}",
        "mine/b.yaml": "tables: {worn: [<a hat>]}",
        "own.yaml": "tables: {hat: [fez], both: [<hat> <mine/hat>]}",
    }
    for name, text in files.items():
        write(home / "packs" / name, text)
    maker.open("mine/a.yaml", "/tables/hat")
    maker.send("rename", title="Lid")
    assert maker.path.endswith("/tables/lid")
    assert "<a lid>" in (home / "packs/mine/b.yaml").read_text()
    assert "<hat> <mine/lid>" in (home / "packs/own.yaml").read_text()
    maker.undo()
    assert {name: (home / "packs" / name).read_text() for name in files} == files


def test_a_generator_with_a_secret_and_an_input(maker, cli, home):
    maker.send("/homebrew/start/generator", title="Guard")
    maker.send("input", title="Time of day", choices="day\r\nnight")
    maker.send("add", label="Name", words="Ada of the <time-of-day> watch")
    shown = maker.send("add", label="Hides", words="a key", secret="yes")
    assert 'value="known guard.name"' in shown and "Insider name" not in shown
    assert cli.texts("guard", "--set", "time-of-day=night") == ["Name: Ada of the night watch\nHides: a key"]
    assert "A name cannot be secret" in maker.send("field", field=0, label="Name", words="Ada", secret="yes")
    cli("roll", "guard", "--keep")
    (note,) = home.glob("notebooks/*/Ada*.md")
    maker.send("rename", title="Sentry")
    assert "my-tables/sentry" in note.read_text()
    maker.undo()
    assert "my-tables/guard" in note.read_text()


def test_each_starter_prints_and_rows_join_a_built_in_table(maker, cli):
    for name in offers.starters():
        maker.send("/homebrew/start/handout", title=name, starter=name)
        assert "X-Problem" not in maker.tab.get(f"{maker.path}/paper", headers=FETCH).headers
    maker.send("/homebrew/start/more", table="ripple/totem")
    maker.send("add", rows="a last staple")
    assert "a last staple" in cli("show", "totem").stdout
    cli("check")


def test_what_forms_cannot_change_leads_to_the_text(maker, home, write):
    write(home / "packs/broken.yaml", "tables: [a")
    write(home / "packs/shared.yaml", "tables:\n  a: &rows [x]\n  b: *rows\n")
    maker.open("broken.yaml")
    assert maker.path.startswith("/homebrew/edit/")
    for table in "ab":
        shown = maker.open("shared.yaml", f"/tables/{table}")
        assert "only as text" in shown and "New row" not in shown


def test_a_long_table_comes_a_page_at_a_time(maker, home, write):
    write(home / "packs/long.yaml", "tables:\n  t: |\n" + "".join(f"    row {n}!\n" for n in range(3000)))
    assert maker.open("long.yaml", "/tables/t").count('name="open"') == 40
    assert "Rows 3001 to 3001" in maker.send("add", rows="last")


def test_a_handout_takes_a_map_from_the_generator_that_is_chosen(maker, pack):
    path = Path(pack(TABLES, GENERATORS + "documents:\n  plan:\n    body: Hello\n"))
    shown = maker.open("mine.yaml", "/documents/plan")
    assert 'data-adds-lines="::: map"' in shown
    assert re.search(r'value="crypt"\s*>\s*Crypt, with a map', shown)
    assert "no map to draw" in maker.send("save", body="::: map", look="")
    for source in ("crypt", "mine/Manor"):
        assert re.search(f'value="{source}" selected', maker.send("save", body="::: map", look="", **{"from": source}))
        assert "<svg" in maker.tab.get(f"{maker.path}/paper").text
    maker.send("save", body="Hello", look="", **{"from": ""})
    assert "from:" not in path.read_text("utf-8")
