import io
import mimetypes
import re
import subprocess
import sys
import urllib.error
import urllib.request

import pytest
from tab import Phone, Tab

from rollbook import games
from rollbook.web_support import file_ids


def routes(tab):
    return [
        (re.sub("<.*>", "x", rule.rule), method)
        for rule in tab.app.url_map.iter_rules()
        for method in {"GET", "POST"} & rule.methods
    ]


def test_every_request_needs_the_key():
    tab = Tab()
    tab.client.delete_cookie(tab.access.cookie("gm"), domain="127.0.0.1")
    assert {
        (tab.get if method == "GET" else tab.post)(path + "?key=é").status_code for path, method in routes(tab)
    } == {403}


@pytest.mark.parametrize(
    ("headers", "form"),
    [
        ({"Origin": "http://127.0.0.1:9"}, {}),
        ({"Origin": "null"}, {}),
        ({"Sec-Fetch-Site": "cross-site"}, {}),
        ({}, {"token": ""}),
    ],
)
def test_posts_from_elsewhere_are_refused(home, headers, form):
    assert Tab().post("/homebrew/new", headers, **form).status_code == 403
    assert not list((home / "packs").iterdir())


def test_host_and_headers():
    tab = Tab()
    assert tab.get(f"/?key={tab.access.keys.gm}", headers={"Host": "other.example:8366"}).status_code == 403
    response = tab.get(f"/?key={tab.access.keys.gm}")
    assert "default-src 'none'; script-src 'self'" in response.headers["Content-Security-Policy"]
    assert "HttpOnly" in response.headers["Set-Cookie"]


def test_a_repeated_or_outdated_form_does_nothing_even_after_a_restart(cli):
    for tab in (Tab(), Tab()):
        tab.post("/ripple/start", revision="", count="2")
        tab.post("/roll", what="d20", once="abc")
    assert (len(cli.json("ripple", "games")), len(tab.app.config["ROLL_HISTORY"].rolls)) == (1, 1)
    revision = cli.json("ripple", "status")["revision"]
    pages = [
        each.post("/ripple/adjust", revision=revision, who=cli.json("ripple", "status")["turn"], ripple="1").text
        for each in (tab, tab, Tab())
    ]
    assert ["moved on" in page for page in pages] == [False, True, True]
    assert cli.json("ripple", "status")["travelers"][0]["ripple"] == 1


def test_the_page_deals_no_row_twice(pack):
    pack("t: [a, b, c, d, e]")
    tab = Tab()
    for once in range(5):
        tab.post("/roll", what="t", once=str(once))
    assert sorted(each.text for each in tab.app.config["ROLL_HISTORY"].rolls) == list("abcde")


def test_no_path_comes_from_a_request(home, write):
    outside = write("outside.yaml", "tables: {t: [hunter2]}")
    (home / "packs/link.yaml").symlink_to(home.parent / outside)
    tab = Tab()
    tab.post("/homebrew/import", name="../../escape", upload=(io.BytesIO(b"a\nb"), "../../up.txt"))
    assert sorted(path.name for path in home.parent.rglob("*.yaml")) == ["escape.yaml", "link.yaml", "outside.yaml"]
    assert (home / "packs/escape.yaml").exists()
    assert tab.get(f"/homebrew/edit/{file_ids.id_of(str(home / 'packs/link.yaml'))}").status_code == 400
    assert tab.post("/print/", document="table", table=outside, paper="a4").status_code == 400
    assert tab.post("/print/", document="ripple/sheet", traveler=outside, paper="a4").status_code == 400


def test_uploads_are_capped():
    assert Tab().post("/homebrew/import", text="x" * 16_000_000).status_code == 413


@pytest.mark.parametrize("junk", ["", "-1", "x", "1"])
def test_no_form_crashes_the_server(cli, junk):
    tab = Tab()
    tab.post("/ripple/start", revision="")
    tab.post("/d20/start", revision="", rolled="2", setting="occult")
    names = "number points-for dice-for skill level what typed again lock setting difficulty rolled"
    moves = [f"/{game.name}/{name}" for game in games.load_all() for name in game.moves().by_name]
    fields = [each.name for game in games.load_all() for move in game.moves().own for each in move.parameters]
    theirs = [f"/players/move/{move.name}" for game in games.load_all() for move in game.moves().of_players]
    cli("players", "open")
    phone = Phone(tab, cli.json("d20", "status")["party"][0]["name"])
    for path in (*theirs, "/players/dice", "/players/answer", "/d20/mine", "/ripple/mine", "/players/sit"):
        form = dict.fromkeys([*fields, *names.split()], junk) | {"revision": phone.get("/revision").json["d20"]}
        assert phone.post(path, **form).status_code in (200, 400, 404), path
    gms = (path for path, method in routes(tab) if method == "POST" and not re.match(r"/players|/\w+/mine", path))
    for path in [*moves, *gms]:
        revision = tab.get("/revision").json.get(path.split("/")[1], "")
        assert tab.post(path, revision=revision, **dict.fromkeys([*fields, *names.split()], junk)).status_code in (
            200,
            400,
            404,
        ), path
    for path in ("/ripple/log", "/d20/log", "/players", "/d20/character/?seed=1&level=5"):
        assert tab.get(path).status_code == 200


def test_printing_the_current_game_and_a_refusal_from_the_printer(cli):
    cli("ripple", "start", "Ada", "Bo", "--rule", "cost=2")
    tab = Tab()
    page = tab.post("/print/", document="ripple/sheet", game="game-1", paper="a4", html="yes").text
    assert all(text in page for text in ("Ada", "Stabilize (2 RP)"))
    assert "only 4 faces" in tab.post("/print/", document="table", table="ripple/scene", die="d4", paper="a4").text


def test_serve_prints_its_address_first():
    command = [sys.executable, "-m", "rollbook", "serve", "--port", "0", "--no-open"]
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=[\w-]{24}", address)
            with fetch(address) as response:
                assert b"Encounter" in response.read()
            with pytest.raises(urllib.error.HTTPError, match="403") as refused:
                fetch(address.partition("?")[0])
            refused.value.close()
        finally:
            server.terminate()


def test_a_filter_is_obeyed_or_refused_and_warnings_show(pack):
    pack("t:\n  - Room # 3")
    tab = Tab()
    assert "Did you mean" in tab.post("/roll", what="condition", other="spoky", once="1").text
    assert "mine.yaml, line 3" in tab.post("/roll", what="t", once="2").text


def test_the_script_is_served_as_one_whatever_the_system_says():
    mimetypes.add_type("text/plain", ".js")
    assert Tab().get("/static/page.js").mimetype == "text/javascript"


def test_a_foundry_yaml_file_is_imported_as_the_command_imports_it(cli):
    table = b"name: Finds\nformula: 1d2\nresults:\n  - {text: a key, range: [1, 2]}\n"
    Tab().post("/homebrew/import", upload=(io.BytesIO(table), "finds.yaml"))
    assert cli.texts("finds") == ["a key"]
