"""Every figure in docs/figures.md, each beside its peer. Name some groups to run only those."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import urllib.parse
import urllib.request
from functools import partial
from itertools import count
from pathlib import Path

import d20
import mapped
import seated
import towns
from measure import PYTHON, ROLLBOOK, calls, medians, process

from rollbook import disk
from rollbook.dice.notation import parse
from rollbook.dice.randomness import seeded
from rollbook.games.ripple.referee import RippleReferee
from rollbook.games.ripple.rules import Rules
from rollbook.games.ripple.traveler import Traveler
from rollbook.web import app
from rollbook.web.keys import Access
from rollbook.web.server import listen

GRAMMAR = {
    "origin": ["#story.capitalize#, said #person.a#.", "#person.a.capitalize# swears that #story#."],
    "story": ["#person.a# #verb.ed# #thing.s# near #place#", "the #person# of #place# #verb.ed# #thing.a#"],
    "person": ["#mood# #job#", "#job#"],
    "thing": ["#colour# #animal#", "#animal#"],
    "place": ["the #colour# #building#", "#job.a#'s #building#"],
    "mood": ["anxious", "bold", "idle", "weary", "odd", "grim"],
    "job": ["usher", "baker", "archer", "judge", "miner", "actor"],
    "verb": ["paint", "chase", "follow", "count", "wash", "race"],
    "colour": ["amber", "blue", "ochre", "red", "ivory", "green"],
    "animal": ["owl", "fox", "eel", "duck", "ant", "newt"],
    "building": ["mill", "inn", "tower", "barn", "abbey", "shed"],
}
TRACERY_PY = """
import json, sys, tracery
from tracery.modifiers import base_english
rules = json.load(open("grammar.json"))
for _ in range(50):
    grammar = tracery.Grammar(rules)  # a new one for each 1,000, because it keeps every node that it makes
    grammar.add_modifiers(base_english)
    print("\\n".join(grammar.flatten("#origin#") for _ in range(1000)))
"""
TRACERY_JS = """
const tracery = require("tracery-grammar");
for (let batch = 0; batch < 50; batch++) {
  const grammar = tracery.createGrammar(require("./grammar.json"));
  grammar.addModifiers(tracery.baseEngModifiers);
  console.log(Array.from({length: 1000}, () => grammar.flatten("#origin#")).join("\\n"));
}
"""
HOME = Path("home")
missed = []


def report(name, figure, must, unit="x", higher=False, detail=""):
    met = figure >= must if higher else figure <= must
    missed.extend([] if met else [name])
    print(
        f"| {name} | {figure:.2f}{unit} | {'at least' if higher else 'at most'} {must}{unit}{'' if met else ' MISSED'} | {detail} |",
        flush=True,
    )


def ratio(name, ours, peer, must, runs, faster=False):
    ours, peer = medians(ours, peer, runs=runs)
    figure = peer.seconds / ours.seconds if faster else ours.seconds / peer.seconds
    report(
        name, figure, must, higher=faster, detail=f"{ours.seconds * 1000:.4g} ms beside {peer.seconds * 1000:.4g} ms"
    )


def rollbook(*args, home=HOME, **options):
    return process(ROLLBOOK, *args, home=home, **options)


def pack(path, rows, mark=""):
    """Tables of 100 rows: a third of them with a tag, and a tenth with a column and a weight."""
    lines = ["tables:", "  noun: [duck, hat, moon]"]
    for number in range(rows):
        if number % 100 == 0:
            lines += [f"  t{number // 100}:", "    columns: [cost]", "    rows:"]
        text = (
            f"Row {number}{mark} is about {'<a noun>' if number % 3 == 0 else 'something'} and runs to a usual length"
        )
        lines.append(f"      - {{text: {text}, cost: {number}, weight: 2}}" if number % 10 == 0 else f"      - {text}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines))
    return path


def roll_with(content):
    """A roll by a Rollbook that ships this folder of tables."""
    script = f"import rollbook.cli, rollbook.content as c; c.__path__[0] = {content!r}; rollbook.cli.main()"
    return process(PYTHON, "-c", script, "roll", "encounter", home=Path(f"home-{content}"))


def start_up():
    click = process(PYTHON, "-c", "import click", home=HOME)
    ratio("`roll encounter`, warm, beside `import click`", rollbook("roll", "encounter"), click, 1.45, 41)
    shutil.copytree(disk.shipped("content"), "content", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree("content", "more-content")
    for number in range(10):
        pack(Path(f"more-content/extra/p{number}.yaml"), 15_000)
    ratio("The same with ten times the built-in content", roll_with("more-content"), roll_with("content"), 1.05, 41)
    for number in range(10):
        pack(Path(f"full/packs/p{number}.yaml"), 3000)
    ratio(
        "The same with 30,000 homebrew rows, beside none",
        rollbook("roll", "encounter", home=Path("full")),
        rollbook("roll", "encounter"),
        1.3,
        41,
    )
    edits = count()
    edited = rollbook(
        "roll", "t1", home=Path("edit"), before=lambda: pack(Path("edit/packs/p.yaml"), 3000, f"-{next(edits)}")
    )
    ratio("The first roll after editing 3,000 rows, beside `import click`", edited, click, 12, 11)


def grammar():
    Path("grammar.json").write_text(json.dumps(GRAMMAR))
    rollbook("import", "grammar.json", "-o", "grammar.yaml")()
    ours = rollbook("roll", "origin", "-n", 50_000, "--pack", "grammar.yaml")
    ratio(
        "50,000 Tracery results: faster than `tracery`",
        ours,
        process(PYTHON, "-c", TRACERY_PY, home=HOME),
        15,
        3,
        faster=True,
    )
    if shutil.which("npm"):
        subprocess.run(
            ["npm", "install", "--silent", "--ignore-scripts", "--prefix", ".", "tracery-grammar@2.8.4"], check=True
        )
        ratio(
            "The same: faster than npm's `tracery-grammar`",
            ours,
            process("node", "-e", TRACERY_JS, home=HOME),
            2,
            3,
            faster=True,
        )


def site():
    if not (shutil.which("npm") and shutil.which("chromium")):
        print("| The published site | Skipped: it needs Node and Chromium | | |")
        return
    import published

    megabytes, tap, ours, bare = published.measure(Path("published").absolute())
    report(
        "A site's return visit and its first roll, beside a bare `loadPyodide()`",
        ours / bare,
        0.7,
        detail=f"{ours:.2f} s beside {bare:.2f} s",
    )
    report("A tap on a site", tap, 100, unit=" ms")
    report("A site's download before the first roll", megabytes, 12, unit=" MB")


def dice():
    chance = seeded("bench")
    ours, peer = calls(lambda: parse("4d6kh3").show(chance), 20_000), calls(lambda: str(d20.roll("4d6kh3")), 20_000)
    ratio("`4d6kh3` with its dice shown: faster than `d20`", ours, peer, 3, 5, faster=True)
    ours, peer = (
        calls(lambda: parse("4d6kh3").term.roll(chance), 20_000),
        calls(lambda: d20.roll("4d6kh3").total, 20_000),
    )
    ratio("`4d6kh3`, the total alone: faster than `d20`", ours, peer, 3, 5, faster=True)


def sheets():
    for game in ("ripple", "d20"):
        ours = rollbook("print", "sheet", game, "-o", "out.pdf")
        ratio(
            f"One {game} sheet, beside `import weasyprint`",
            ours,
            process(PYTHON, "-c", "import weasyprint", home=HOME),
            1.75,
            7,
        )


def long_game(steps):
    os.environ["ROLLBOOK_HOME"] = f"game{steps}"
    with RippleReferee.starting(seed="bench") as referee:
        referee.start([Traveler()] * 4, Rules.house())
    for step in range(steps):
        with RippleReferee.moving() as referee:
            referee.note(f"Step {step}")
    return rollbook("ripple", "log", home=Path(f"game{steps}"))


def imported(rows):
    path = Path(f"text{rows}.md")
    table = "\n\n## Table\n\n| d100 | Result |\n|---|---|\n" + "".join(
        f"| {n} | Something happens, number {n} |\n" for n in range(1, 101)
    )
    path.write_text(table * (rows // 100))
    return rollbook("import", path, "-o", "out.yaml", "--force")


def scaling():
    def cold():
        shutil.rmtree("cold", ignore_errors=True)

    jobs = {
        "rows checked (3,000)": (
            lambda n: rollbook("check", pack(Path(f"r{n}.yaml"), n), home=Path("cold"), before=cold),
            3000,
        ),
        "rows printed (500)": (lambda n: rollbook("print", "table", pack(Path(f"r{n}.yaml"), n), "-o", "out.pdf"), 500),
        "cards (100)": (lambda n: rollbook("print", "cards", "encounter", "-n", n, "-o", "out.pdf"), 100),
        "results (100,000)": (lambda n: rollbook("roll", "encounter", "-n", n), 100_000),
        "imported rows (2,000)": (imported, 2000),
        "steps in a log (200)": (long_game, 200),
    }
    for name, (job, size) in jobs.items():
        small, large = medians(job(size), job(10 * size), runs=3, warm_up=False)
        detail = f"{large.seconds:.1f} s; memory {large.megabytes / small.megabytes:.2f}x, {large.megabytes:.0f} MB"
        report(f"Ten times the {name}", large.seconds / small.seconds, 12, detail=detail)
        if large.megabytes > (300 if "cards" in name else 12 * small.megabytes):
            missed.append(f"memory for {name}")


def simulators():
    games, fight, adventure = medians(
        rollbook("ripple", "simulate", "--games", 10_000),
        rollbook("new", "encounter", "--difficulty", "hard", "-o", "e.yaml", "--force"),
        rollbook("new", "adventure", "--shape", "defence", "--seed", 1, "-o", "a.yaml", "--force"),
        runs=3,
        warm_up=False,
    )
    report("10,000 games of Ripple-Effect", games.seconds, 10, " s")
    report("Building an encounter", fight.seconds, 2, " s")
    report("Building an adventure", adventure.seconds, 2, " s")


def page():
    os.environ["ROLLBOOK_HOME"] = str(HOME)
    access, serve = listen(0, lan=False)
    threading.Thread(target=serve, daemon=True).start()
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())
    browser.open(access.address()).read()
    taps = count()

    def tap():
        form = urllib.parse.urlencode({"token": access.keys.form_token, "what": "encounter", "once": next(taps)})
        browser.open(f"http://127.0.0.1:{access.port}/roll", form.encode()).read()

    report(
        "A roll on the page, with the page that follows", medians(calls(tap, 1), runs=51)[0].seconds * 1000, 50, " ms"
    )


def players():
    os.environ["ROLLBOOK_HOME"] = str(Path("seated").resolve())
    delays = sorted(seated.delays())
    detail = f"median {delays[len(delays) // 2]:.2f} s"
    report(
        "A player's move, until the last of 14 screens has it: the slowest of ten", delays[-1], 1, " s", detail=detail
    )


def notebook():
    none, small, large = (towns.home_with(notes, f"notes{notes}") for notes in (0, 200, 2000))
    time.sleep(2)  # a note that is newer than this is read again each time
    report("A search of 2,000 notes on the page", medians(search_on_the_page(), runs=21)[0].seconds * 1000, 100, " ms")
    for what in ("encounter", "vale/person"):
        with_notes, without = (rollbook("roll", what, home=home) for home in (large, none))
        ratio(f"`roll {what}`, warm, with 2,000 notes beside none", with_notes, without, 1.1, 41)
    jobs = {
        "`notebook list WORD`": lambda home: rollbook("notebook", "list", "baker", home=home),
        "`<known person>`": lambda home: rollbook("roll", "<known vale/person>", home=home),
        "keeping a town": lambda home: undone(rollbook("roll", "vale/town", "--keep", home=home), home),
        "a rename": lambda home: undone(rollbook("notebook", "set", a_person_in(home), "name=Ada", home=home), home),
    }
    for name, job in jobs.items():
        ratio(f"Ten times the notes (200): {name}", job(large), job(small), 12, 5)


def maps():
    def seconds(name, work, must):
        report(name, medians(work, runs=11)[0].seconds, must, unit=" s")

    seconds("A dungeon, with its map as SVG", rollbook("print", "map", "dungeon", "-o", "dungeon.svg"), 0.3)
    Path("realm.yaml").write_text(mapped.WIDER_REGION)
    seconds("A region of over 150 things", rollbook("roll", "realm", "--pack", "realm.yaml"), 2)
    homes = count()
    Path("kept").mkdir()

    def kept():
        home = Path(f"kept/{next(homes)}")
        shutil.copytree(HOME / "cache", home / "cache")
        return rollbook("roll", "realm", "--pack", "realm.yaml", "--keep", home=home)()

    seconds("The same, kept, with its five maps drawn", kept, 2)
    for kind, style in mapped.EVERY_STYLE:
        many, few = (calls(partial(mapped.drawn, kind, style, places, count()), 3) for places in (100, 10))
        ratio(f"A map of 100 places beside one of 10: {kind}, {style}", many, few, 15, 5)


def search_on_the_page():
    access, host = Access(8366), "http://127.0.0.1:8366"
    client = app.create(access).test_client()
    client.get(access.address().removeprefix(host), base_url=host)

    def search():
        form = {"token": access.keys.form_token, "q": "baker"}
        if "baker" not in client.post("/notebook/search", base_url=host, data=form, follow_redirects=True).text:
            raise RuntimeError("The page's search found nothing.")

    return calls(search, 1)


def a_person_in(home):
    return next(path.stem for path in sorted(home.glob("notebooks/*/*.md")) if " " in path.stem)


def undone(work, home):
    """The same work, after which the notebook is as it was."""

    def and_undo():
        cost = work()
        rollbook("notebook", "undo", home=home)()
        return cost

    return and_undo


if __name__ == "__main__":
    groups = {
        each.__name__: each
        for each in (start_up, grammar, dice, sheets, scaling, simulators, page, players, notebook, maps, site)
    }
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print("| Work | Measured | Must be | Detail |\n|---|---|---|---|")
        for name in sys.argv[1:] or groups:
            groups[name]()
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
