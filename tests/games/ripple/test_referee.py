import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest


@pytest.fixture
def ripple(cli):
    return lambda *args: cli.json("ripple", *args)


@pytest.fixture
def game(ripple):
    return ripple("start", "Ada,", "Bo,", "Cy", "--seed", 1)


def kinds(status):
    return [line["kind"] for line in status["story"]]


def board(status):
    return {key: value for key, value in status.items() if key not in ("story", "revision")}


def test_the_opening(game):
    assert (game["turn"], game["timeline"], game["actions"], game["winner"]) == ("Ada", None, ["totem"], None)
    assert (
        len({each["totem"] for each in game["travelers"]})
        == len({each["timeline"]["text"] for each in game["travelers"]})
        == 3
    )
    assert kinds(game)[-3:] == ["scene", "question", "prompt"]


def test_a_failure_deals_a_condition_a_transition_and_a_challenge(game, ripple):
    after = ripple("act", "totem", "--dice", 1)
    assert kinds(after) == ["roll", "failure", "points", "condition", "turn", "transition", "prompt"]
    assert after["story"][-1]["text"].startswith("Bo: ")
    assert len(after["travelers"][0]["conditions"]) == 1


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ("act ripple", "must first shift"),
        ("act totem --dice 5,2", "one die"),
        ("act totem --dice 7", "1 to 6"),
        ("undo", "nothing"),
        ("adjust Adda --ripple 1", "'Ada'"),
        ("next", "Nobody"),
        ("prompt --pick 1", "on offer"),
        ("seat ada", "Two are called"),
        ("clear Ada", "no such"),
        ("start Solo", "two or more"),
        ("start A B --rule cots=1", "'cost'"),
        ("start A B --rule dice=3", "at most 2"),
        ("start A B --name game-1", "already"),
        ("resume gam-1", "'game-1'"),
    ],
)
def test_a_refusal_changes_nothing(game, ripple, cli, args, said):
    assert said in cli.refused("ripple", *args.split())
    assert ripple("status") == game | {"story": []}


def test_undo_goes_back_through_every_kind_of_step(game, ripple):
    moves = [
        "act totem --dice 6",
        "override advantage",
        "act stabilize --dice 1,5",
        "condition Bo Hiccups",
        "clear Bo 1",
        "adjust cy --ripple 9",
        "note hello",
        "seat Di",
        "remove Ada",
        "end",
        "adjust Di --prime 4",
    ]
    seen = [board(game), *(board(ripple(*move.split())) for move in moves)]
    assert seen[6]["travelers"][2] | {"ripple": 1, "prime": 1} == seen[6]["travelers"][2]
    assert (seen[9]["turn"], seen[9]["timeline"], seen[-1]["winner"]) == ("Bo", None, "Di")
    for expected in seen[-2:2:-1]:
        assert board(ripple("undo")) == expected
    assert board(ripple("undo", 3)) == seen[0]


def test_no_prompt_repeats_across_games(ripple, write):
    files = [
        write(f"{n}.yaml", f"traveler: {{name: {n}, totem: My left boot., timeline: Soup is money}}") for n in "AB"
    ]
    prompts = []
    for seed in range(4):
        ripple("start", *files, "--seed", seed)
        told = []
        while len(told) < 54:
            text = ripple("prompt")["story"][0]["text"]
            told += [] if text.startswith("A: (") else [text]  # those in brackets are of the story so far
        prompts += told
    with closing(sqlite3.connect(os.path.join(os.environ["ROLLBOOK_HOME"], "games.sqlite3"))) as database:
        assert database.execute(
            "SELECT count(*), max(shuffle) FROM dealt WHERE deck = 'ripple/encounter'"
        ).fetchone() == (216, 0)
    assert len(set(prompts)) == 216
    assert all(text.startswith("A: ") and "<" not in text for text in prompts)
    assert sum("your left boot" in text.lower() for text in prompts) >= 40


def test_prompts_use_the_active_timeline(ripple, write):
    file = write(
        "a.yaml", "traveler: {name: A, totem: a zither, timeline: {text: Wet, local: an eel, hazard: a sinkhole}}"
    )
    ripple("start", file, "B", "--seed", 1)
    ripple("act", "totem", "--dice", 5)
    prompts = [line["text"] for _ in range(10) for line in ripple("prompt", "-n", 6)["story"]]
    assert all(any(word in text for text in prompts) for word in ("n eel", "sinkhole", "zither"))


def test_offers_that_are_not_picked_go_back(ripple, cli, pack, write):
    rows = json.dumps([row["text"] for row in cli.json("show", "encounter")["rows"]])
    pack(f"few: {{extends: ripple/encounter, rows: [w, x, y, z], remove: {rows}}}")
    quirkless = write("a.yaml", "traveler: {name: A, totem: a boot, timeline: Wet}")
    ripple("start", quirkless, "B")
    first = ripple("prompt")["story"][0]["text"]
    offers = [line["text"][3:] for line in ripple("prompt", "-n", 3)["story"]]
    assert first not in offers
    assert ripple("prompt", "--pick", 2)["story"][0]["text"] == offers[1]
    assert {ripple("prompt")["story"][0]["text"] for _ in range(2)} == {offers[0], offers[2]}


def test_the_winner_runs_the_next_game(ripple):
    game = ripple("start", "Ada", "Bo", "--gm", "Gil")
    ripple("adjust", "Bo", "--prime", 4)
    after = ripple("next")
    assert (after["gm"], after["base"]) == ("Bo", game["travelers"][1]["timeline"])
    assert [(each["name"], each["prime"]) for each in after["travelers"]] == [("Ada", 0), ("Gil", 0)]
    assert [each["name"] for each in ripple("games")] == ["game-2", "game-1"]
    ripple("resume", "GAME-1")
    assert ripple("status")["winner"] == "Bo"


def test_house_rules_from_a_file_and_options(ripple, write):
    file = write("house.yaml", "rules:\n  ripple: {cost: 2, prime-to-win: 3}")
    rules = ripple("start", "A", "B", "--rules", file, "--rule", "cost=0", "--rule", "preset=quick")["rules"]
    assert (rules["cost"], rules["prime_to_win"], rules["shift_lands"]) == (0, 3, "destabilized")


def test_editing_a_pack_never_rewrites_history(ripple, cli, pack):
    rows = json.dumps([row["text"] for row in cli.json("show", "scene")["rows"]])
    path = pack(f"s: {{extends: ripple/scene, rows: [A bus stop.], remove: {rows}}}")
    ripple("start", "A", "B")
    os.remove(path)
    assert "A bus stop." in cli("ripple", "log").stdout


def test_commands_at_once_lose_nothing(game, cli):
    command = [sys.executable, "-m", "rollbook", "ripple", "note"]
    running = [subprocess.Popen([*command, f"n{n}."], stdout=subprocess.DEVNULL) for n in range(8)]
    assert [each.wait() for each in running] == [0] * 8
    log = cli("ripple", "log").stdout
    assert [log.count(f"Note: n{n}.") for n in range(8)] == [1] * 8


KILLED = """
import os, sqlite3, sys
from rollbook.cli import main
left, connect = int(sys.argv.pop(1)), sqlite3.connect
def count(statement):
    global left
    left -= not statement.startswith("SELECT")
    if not left:
        os.kill(os.getpid(), 9)
def traced(*args, **named):
    database = connect(*args, **named)
    database.execute("PRAGMA cache_size = 1")  # so that half a move reaches the file
    database.set_trace_callback(count)
    return database
sqlite3.connect = traced
main()
"""


def test_a_kill_before_any_statement_loses_no_acknowledged_move(game, ripple):
    for statement in range(1, 30):
        run = subprocess.run(
            [sys.executable, "-c", KILLED, str(statement), "ripple", "act", "totem", "--dice", "1"], capture_output=True
        )
        if run.stdout:
            break
        assert ripple("status") == game | {"story": []}
    assert statement > 5
    assert ripple("status")["turn"] == "Bo"
