"""Players on their own phones: their seats, their moves, and all that is kept from them."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from tab import Phone, Tab

from rollbook import api
from rollbook.play import seats
from rollbook.web import guard, rations

MARKUP = "<img src=x>"
WATCHING = {"/players", "/players/notes", "/players/notes/x", "/table", "/revision"}
FILES = {"/fonts.css", "/fonts/x", "/static/x"}
JOINING = {"POST /players/sit", "POST /players/leave"}
PLAYING = {"POST /players/dice", "POST /players/move/x", "POST /players/answer", "POST /d20/mine/count"}
MAKING = {"/ripple/mine", "POST /ripple/mine", "/d20/mine", "POST /d20/mine"}


@pytest.fixture
def gm(cli, monkeypatch):
    monkeypatch.setattr(rations.Rations, "allow", lambda *asked: True)
    cli("players", "open")
    return Tab()


@pytest.fixture
def ripple(cli):
    cli("ripple", "start", "Ada", "Bo", "--seed", "1")
    return api.load().game("ripple")


@pytest.fixture
def d20(cli, write):
    for name in ("Ada", "Bo"):
        sheet = f"name: {name}, attributes: {{melee: 4}}, abilities: [{{name: {name} Trick, effect: Wow.}}]"
        write(f"{name}.yaml", f"character: {{{sheet}}}")
    write("rats.yaml", "encounter: {title: ZZTITLE, enemies: [{name: Rat, rank: minion, count: 2, trait: ZZTRAIT}]}")
    cli("d20", "start", "Ada.yaml", "Bo.yaml")
    return api.load().game("d20")


def routes_open_to(phone, gm):
    """Leaving comes last, since it gives up the seat."""
    routes = [
        (re.sub("<.*>", "x", rule.rule), method)
        for rule in gm.app.url_map.iter_rules()
        for method in {"GET", "POST"} & rule.methods
    ]
    return {
        path if method == "GET" else f"POST {path}"
        for path, method in sorted(routes, key=lambda route: "leave" in route[0])
        if (phone.get if method == "GET" else phone.post)(path).status_code != 403
    }


def test_a_route_is_closed_unless_it_was_opened_on_purpose(gm, cli, ripple):
    watcher, ada, bo, thief = Phone(gm), Phone(gm, "Ada"), Phone(gm, "Bo"), Phone(gm, "Cy")
    assert routes_open_to(watcher, gm) == WATCHING | FILES | JOINING
    assert routes_open_to(bo, gm) == WATCHING | FILES | JOINING | PLAYING | MAKING
    for token in (ada.token, gm.access.keys.form_token):
        thief.token = token
        assert not {route for route in routes_open_to(thief, gm) if route.startswith("POST")}
    thief.client.delete_cookie(gm.access.cookie("players"), domain="127.0.0.1")
    assert routes_open_to(thief, gm) == set()
    cli("players", "close")
    assert routes_open_to(ada, gm) == WATCHING | FILES
    cli("players", "pause")
    assert routes_open_to(ada, gm) == WATCHING | FILES | JOINING


def test_a_seat_outlasts_a_restart_until_the_gm_frees_it(gm, cli, ripple):
    ada, other = Phone(gm, "Ada"), Phone(gm)
    assert all("Someone else is" in other.post("/players/sit", name=name).text for name in (" aDA ", "Ada\u200b"))
    ada.client.application = Tab().app
    assert "You are Ada" in ada.look()
    assert cli.json("players")["players"] == [{"name": "Ada", "in_the_game": True}]
    gm.post("/play/players/free", name="Ada")
    assert "Who are you?" in ada.look()
    assert "You are Ada" in other.post("/players/sit", name="Ada").text


@pytest.mark.parametrize("name", ["", " \u200b", "The GM", "g.m.", "x" * 41])
def test_a_name_that_would_mislead_is_refused(gm, name):
    assert Phone(gm).post("/players/sit", name=name).status_code == 400
    assert seats.read().seats == ()


def test_a_traveler_moves_only_on_their_own_turn_and_the_gm_can_undo_it(gm, cli, ripple):
    ada, bo, visitor = Phone(gm, "Ada"), Phone(gm, "Bo"), Phone(gm, "Cy")
    before = ripple.status()
    assert "It is Ada" in bo.move("act", action="totem", who="Ada")
    assert "not in this game" in visitor.move("act", action="totem")
    assert "Totem action" in ada.move("end")
    assert "No Ripple action now" in ada.move("act", action="ripple")
    assert ada.post("/players/move/adjust", who="Ada", prime="3", revision=before["revision"]).status_code == 404
    assert ripple.status() == before
    ada.move("act", action="totem", dice="6")
    assert all("Ada narrates" in screen for screen in (bo.look(), bo.look("/table"), gm.get("/ripple/").text))
    assert "Your turn, Bo" in (ada.move("end"), bo.look())[1]
    ripple.undo(2)
    assert ripple.status()["travelers"] == before["travelers"]
    cli("players", "pause")
    assert "moves off" in ada.move("act", action="totem")


def test_two_taps_at_once_make_one_move_one_roll_and_one_seat(gm, ripple):
    ada = Phone(gm, "Ada")
    revision = ada.get("/revision").json["ripple"]
    rivals = [Phone(gm) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: ada.post("/players/move/act", action="totem", dice="6", revision=revision), range(4)))
        list(pool.map(lambda _: ada.post("/players/dice", die="d20", once="tap"), range(4)))
        list(pool.map(lambda rival: rival.post("/players/sit", name="Bo"), rivals))
    assert [line.kind for line in ripple.log()].count("roll") == 1
    assert (len(seats.read().rolls), len(seats.read().seats)) == (1, 2)


def test_no_screen_of_theirs_has_a_prompt_a_note_or_a_key(gm, ripple):
    ada, bo = Phone(gm, "Ada"), Phone(gm, "Bo")
    ripple.play("note", "hunter2")
    ripple.play("prompt", nudge=True)
    ada.move("act", action="totem", dice="3")
    ripple.play("prompt", count=3)
    private = [line.text[-25:] for line in ripple.log() if line.kind in ("prompt", "nudge", "idea", "note", "scene")]
    private += [gm.access.keys.gm, gm.access.keys.form_token, ada.token, seats.read().seats[0].phone]
    private.append(ripple.status()["revision"].partition(".")[0])  # from which its seed could be found
    private.append(ada.client.get_cookie(guard.PHONE_COOKIE, domain="127.0.0.1").value)
    undo = {"token": gm.access.keys.form_token, "revision": ripple.status()["revision"]}
    gm.client.post("/ripple/undo", base_url=ada.origin, data=undo)  # its notice waits for the GM's next screen
    screens = [bo.look(path) for path in WATCHING] + [gm.get("/table").text, gm.get("/players").text]
    for screen in screens:
        assert not [words for words in [*private, "Undone"] if words in screen.replace("&#39;", "'")]
    assert "Undone" in gm.get("/ripple/").text


def test_a_problem_in_the_gms_files_tells_a_player_nothing(gm, home):
    ada = Phone(gm, "Ada")
    ada.post("/ripple/mine", name="Ada")
    (home / "packs/travelers/ada.yaml").write_text("traveler: {name: Ada, zzplan: ZZROW}")
    refused = ada.look("/ripple/mine")
    assert "Tell the GM" in refused
    assert not re.search(r"(?i)zzrow|zzplan|ada\.yaml", refused)


def test_a_fighter_acts_for_themselves_with_no_bonus_of_their_own(gm, d20):
    ada, bo = Phone(gm, "Ada"), Phone(gm, "Bo")
    d20.play("fight", "rats.yaml", dice=[20, 10], act_first="party", melee=["Ada", "Bo"])
    for move, form in [("attack", {"target": "Rat 1"}), ("move", {}), ("pass", {}), ("use", {"name": "Bo Trick"})]:
        assert "It is Ada" in bo.move(move, **form)
    assert "no extra attack" in bo.move("attack", target="Rat 1", extra="yes")
    assert "no ability or item" in ada.move("use", name="Bo Trick", who="Bo")
    assert "There is no fighter" in ada.move("attack", target="Bo", player="yes")
    screen = ada.move("attack", target="Rat 1", ranged="no", dice="2", bonus="50", skill="Melee")
    assert "rolled 2, making 6" in screen
    assert "ZZ" not in screen + bo.look("/table")
    bo.move("use", name="Bo Trick", free="yes")
    assert ([member["ap"] for member in d20.status()["party"]], d20.status()["fight"]["turn"]) == ([3, 2], "Rat 1")
    d20.play("pass", "ZZHIDES the key")
    assert "ZZ" not in bo.look()


def test_the_gm_asks_a_seated_player_for_their_own_die(gm, d20):
    ada, bo = Phone(gm, "Ada"), Phone(gm, "Bo")

    def asked_id(screen):
        return re.search(r'name="asked" value="(\w+)"', screen)[1]

    def gm_move(name, **form):
        return gm.post(f"/d20/{name}", revision=d20.status()["revision"], **form).text

    assert "Waiting for Ada" in gm_move("task", who="Ada", target="hard", dice="")
    first = asked_id(ada.look())
    assert "Waiting for Bo" in gm_move("task", who="Bo", target="easy")
    assert "Nobody is waiting" in bo.move("/players/answer", asked=first, dice="20")
    gm_move("task", who="Ada", target="16")
    assert "Nobody is waiting" in ada.move("/players/answer", asked=first, dice="20")
    screen = ada.move("procure", name="rope", cost="0")
    assert d20.status()["party"][0]["ip"] < 5
    assert "Success: rolled 17" in ada.move("/players/answer", asked=asked_id(screen), dice="17")
    assert "Nobody is waiting" in ada.move("/players/answer", asked=asked_id(screen), dice="20")
    assert "against 5" in bo.move("/players/answer", asked=asked_id(bo.look()))
    bo.post("/players/leave")
    assert "Waiting" not in gm_move("task", who="Bo", target="hard") + gm_move("task", who="Ada", target="5", dice="3")
    d20.play("fight", "rats.yaml", act_first="enemies", melee=["Ada"])
    assert "a defence against Rat 1" in gm_move("attack", target="Ada")
    assert "Waiting" not in gm_move("fell", who="Rat 1")
    assert "Rat 2 strikes at Ada" in gm_move("roll-for-them", asked=asked_id(gm_move("attack", target="Ada")))
    gm_move("task", who="Ada", target="hard")
    assert "Rat 2 strikes at Ada" in (screen := gm_move("undo")) and "Waiting" not in screen
    gm.post("/play/players/asking", asks="")
    assert "Waiting" not in gm_move("task", who="Ada", target="hard")


def test_a_bot_can_hold_players_to_the_same_rules(ripple):
    with pytest.raises(api.RollbookError, match="Ada's turn"):
        ripple.play_as("Bo", "act", "totem")
    assert [line.kind for line in ripple.play_as("Ada", "act", "totem", dice=[5])] == ["roll", "success", "points"]


def test_a_seat_follows_a_character_who_is_renamed(gm, d20):
    ada = Phone(gm, "Ada")
    version = re.search(r'name="version" value="(\w+)"', gm.get("/d20/character/?who=Ada").text)[1]
    gm.post("/d20/character/save", who="Ada", version=version, name="Adele")
    assert "You are Adele" in ada.look()
    d20.undo()
    assert "You are Ada" in ada.look()


def test_a_traveler_made_on_a_phone_plays_as_it_was_typed(gm, cli, home):
    ada, _ = Phone(gm, "Ada"), Phone(gm, "Bo")
    for totem in ("a spoon", "<timeline> {{7*7}}"):
        ada.post("/ripple/mine", name=MARKUP, totem=totem)
    assert len(list((home / "packs/travelers").glob("*.yaml"))) == 1
    assert "Someone else is Bo" in ada.post("/ripple/mine", name="Bo").text
    ticked = re.findall(r'name="(travelers[\w-]*)" value="([^"]+)" checked', gm.get("/ripple/new").text)
    gm.post("/ripple/start", revision="", **dict(ticked))
    bo, made = cli.json("ripple", "status")["travelers"]
    assert (bo["name"], made["name"], made["totem"]) == ("Bo", MARKUP, "<timeline> {{7*7}}")
    ada.post("/players/dice", typed=f"{MARKUP[1:]} d6")
    screens = [ada.look(), ada.look("/table"), gm.get("/play/players").text, gm.get("/ripple/").text]
    assert all("&lt;img src=x&gt;" in screen and MARKUP not in screen for screen in screens)


def test_a_character_made_on_a_phone_keeps_to_the_budget_and_the_gm_can_delete_it(gm, cli, d20, home):
    cy = Phone(gm, "Cy")
    assert cy.post("/d20/mine", name="Cy", melee="9").status_code == 400
    item = api.load().roll("d20/item")[0].text
    cy.post("/d20/mine", name="Cy", melee="5", level="5", item=item)
    screen = gm.get("/play/players").text
    file_id = re.search(r'name="file" value="(\w+)"', screen)[1]
    gm.post("/d20/seat", file=file_id, revision=d20.status()["revision"])
    made = d20.status()["party"][-1]
    assert (made["name"], made["level"], made["items"], "You are Cy" in cy.look()) == ("Cy", 1, [], True)
    gm.post("/play/players/delete-sheet", file=file_id)
    assert not list(Path(home, "packs").rglob("*.yaml"))


def test_open_dice_are_only_dice_and_can_be_taken_back(gm, cli):
    ada = Phone(gm, "Ada")
    for typed in ("totem", "<totem>", "d6 <totem>", "20", "d6 " * 40):
        assert ada.post("/players/dice", typed=typed).status_code == 400
    ada.post("/players/dice", typed="3d1+1 to climb")
    assert api.Players().roll("2d1") == "2"
    assert [(roll["who"], roll["outcome"]) for roll in cli.json("players")["rolls"]] == [("The GM", "2"), ("Ada", "4")]
    cli("players", "undo")
    assert "Ada rolls 3d1+1 to climb: 4" in gm.get("/").text


def test_with_no_referee_they_see_what_is_revealed_and_no_more(gm, cli, pack, ripple):
    pack(
        "t: [x]",
        """
        generators:
          spy: {fields: {name: Mole, job: cook, hides: ZZSECRET}, secret: [hides]}
        """,
    )
    phone = Phone(gm)
    cli("roll", "spy", "--keep")
    cli("notebook", "note", "Mole", "ZZNOTE")
    cli("roll", "dungeon", "--keep", "--seed", "1", "--set", "name=Deeps")
    assert "Mole" not in phone.look()
    cli("players", "away")
    cli("notebook", "reveal", "Deeps")
    assert re.search(r"Deeps</h2>\s*<div class=\"whole-map\"><svg", phone.look("/table"))
    cli("notebook", "reveal", "Mole")
    address = re.search(r'href="(/players/notes/\w+)">Mole', phone.look())[1]
    screens = [phone.look(path) for path in (address, "/table")]
    assert all("cook" in screen and "ZZ" not in screen and "Ada" not in screen for screen in screens)
    cli("notebook", "hide", "Mole")
    assert not any("Mole" in phone.look(path) for path in (address, "/table", "/players", "/players/notes"))
    ripple.play("end")
    assert "Bo" in phone.look("/table")


def test_a_revealed_handout_has_its_picture(gm, cli):
    cli("packs", "add", Path(__file__).parents[2] / "examples/handouts")
    cli("roll", "wanted", "--keep")
    cli("notebook", "reveal", cli.json("notebook", "list")[0]["name"])
    screen = Phone(gm).look("/table")
    assert (screen.count('src="data:image/svg+xml;base64,'), screen.count("A figure in a wide hat")) == (1, 1)


def test_a_new_phone_gets_back_all_that_the_lost_one_made(gm, cli):
    lost = Phone(gm, "Bo")
    lost.post("/ripple/mine", name="Bo")
    lost.post("/d20/mine", name="Tam")
    cli("players", "free", "Tam")
    Phone(gm, "Tam")
    assert seats.read().seats[0].names == ("Tam", "Bo")


def test_a_players_requests_are_limited_in_size_and_rate(cli):
    cli("players", "open")
    gm = Tab()
    ada, bo = Phone(gm, "Ada"), Phone(gm, "Bo")
    assert "32 kB" in ada.post("/players/dice", typed="x" * 40_000).text
    assert ada.post("/players/dice?typed=" + "x" * 40_000).status_code == 414
    assert any(ada.post("/players/sit", name="").status_code == 429 for _ in range(200))
    assert (bo.post("/players/dice", die="d6").status_code, gm.get("/").status_code) == (200, 200)


def test_a_ration_comes_back_with_time():
    now = [0.0]
    ration = rations.Rations(lambda: now[0])
    assert sum(ration.allow("a", True, "change") for _ in range(100)) in (29, 30)
    now[0] += 2.01
    assert sum(ration.allow("a", True, "change") for _ in range(100)) in (10, 11)
    assert sum(ration.allow("b", False, "change") for _ in range(100)) == 8
    assert sum(ration.allow(f"new cookie {number}", False, "change") for number in range(100)) == 32
    assert ration.allow("c", True, "change") and ration.allow("tv", False, "page")


def test_damaged_seats_are_closed_ones_and_damaged_games_stop_no_dice(gm, cli, home):
    ada = Phone(gm, "Ada")
    (home / "games.sqlite3").write_bytes(b"junk" * 500)
    assert "Ada</bdi> rolls" in ada.post("/players/dice", die="d6").text
    (home / "seats.json").write_text((home / "seats.json").read_text().replace('["Ada"]', "null"))
    assert "Players can only watch" in gm.get("/play/players").text


def test_seats_of_format_1_open(cli, home):
    shutil.copy(Path(__file__).parents[1] / "stored/seats-1/seats.json", home)
    table = cli.json("players")
    assert (table["seats"], [player["name"] for player in table["players"]]) == ("open", ["Ada", "Bo"])
    assert [roll["dice"] for roll in table["rolls"]] == ["d12", "d20"]
