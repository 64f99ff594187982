"""An adventure as a part of a saved game."""

import json
from pathlib import Path

import pytest

ADVENTURE = """
format: 2
adventure:
  title: The Low Road
  shape: journey
  hook: Carry the lamp to the ford.
  villain: {name: Mother Rook, role: a toll keeper, want: ZZWANT}
  secret: ZZSECRET
  leverage: Name her son, and the rooks leave.
  win: The lamp is lit.
  thread: A second lamp answers.
  thread-answer: ZZTRUTH
  clock: {size: 4, moves-on: [leg], steps: [{at: 2, text: Dusk falls.}, {at: 4, text: Night.}]}
  people: [{name: Odo, place: 0, role: a lamplighter}, {name: Wenna, place: 2}, {name: Unmet, place: 4}]
  places:
    - {name: the Gate, paths: [2, 4], look: A gate., notes: ZZNOTES}
    - {name: the Mire, paths: [3], task: Wade it, skills: [Melee, Ranged], target: 12, failure: Wet., failure-ticks: true, clue: A feather., clue-means: ZZMEANS}
    - {name: the Ford}
    - {name: the Byre}
  fights:
    - {place: 3, final: true, goal: Hold for two rounds., encounter: {enemies: [{name: Rook, initiative: 40, trait: Pecks.}]}}
  loot: [{name: Black Quill, effect: It writes., place: 3}]
"""


@pytest.fixture
def move(cli, write):
    cli("d20", "start", "--rolled", 2, "--seed", 1)
    cli("d20", "adventure", write("road.yaml", ADVENTURE))
    Path("road.yaml").unlink()
    return lambda *words: cli.json("d20", *words)


def told(status):
    return [line["text"] for line in status["story"]]


def test_the_clock_moves_for_each_leg_and_a_failure_and_by_hand(cli, move):
    assert move("go", "mire")["adventure"]["clock"] == 1
    assert told(move("attempt", "--dice", 1))[-3:] == ["Wet.", "The clock is at 2 of 4.", "Dusk falls."]
    assert move("attempt", "--dice", 20)["adventure"]["clock"] == 2
    assert move("clock", -2)["adventure"]["clock"] == 0
    assert "stays at 0" in cli.refused("d20", "clock", -1)
    status = move("go", 4)["adventure"]
    assert (status["clock"], status["visited"]) == (2, [1, 2, 4])


def test_a_task_uses_one_of_its_skills_and_not_their_sum(move):
    member = move("go", 2)["party"][0]
    best = max(member["ratings"]["attributes"][name] for name in ("melee", "ranged"))
    results = [move("attempt", member["name"], "--dice", 12 - best - short)["adventure"]["tried"] for short in (0, 1)]
    assert [tried[0]["succeeded"] for tried in results] == [True, False]


def test_a_fight_shows_its_goal_takes_real_dice_and_lets_a_side_act_first(cli, move):
    status = move("fight", "--scene", 1, "--dice", "3,20", "--act-first", "party")
    assert [fighter["player"] for fighter in status["fight"]["fighters"]] == [True, True, False]
    assert status["fight"]["turn"] == status["party"][1]["name"]
    cli("d20", "pass")
    board = cli("d20", "status").stdout
    assert all(words in board for words in ("Hold for two rounds.", "Name her son", "Rook: Pecks."))
    assert "during a fight" in cli.refused("d20", "go", 1)
    after = move("end", "--won")["adventure"]
    assert (after["at"], after["fought"], after["goal"]) == (3, [{"scene": 1, "result": "won"}], "")


def test_loot_is_given_once_and_every_move_is_undone(cli, move):
    before = move("status")
    name = before["party"][0]["name"]
    moves = [("go", 2), ("find",), ("secret",), ("clock",), ("avoid", "--scene", 1), ("show", "map"), ("finish", "won")]
    for words in (*moves, ("loot", name, "quill")):
        move(*words)
    assert f"given to {name} already" in cli.refused("d20", "loot", name, "quill")
    assert "is over" in cli.refused("d20", "go", 1)
    after = move("undo", len(moves) + 1)
    assert (after["adventure"], after["party"]) == (before["adventure"], before["party"])


def test_the_recap_tells_the_evening_and_nothing_that_they_did_not_learn(cli, move):
    for words in (("go", 2), ("find",), ("fight", "--scene", 1), ("end", "--won"), ("finish", "won")):
        move(*words)
    cli("print", "recap", "d20", "-o", "recap.html")
    recap = Path("recap.html").read_text().partition("</style>")[2]
    places = [
        recap.index(words) for words in ("Carry the lamp", "The Mire", "A feather.", "The Ford", "The lamp is lit.")
    ]
    assert places == sorted(places)
    assert "ZZ" not in recap + json.dumps(cli("d20", "log").stdout)
    assert "Initiative" not in recap


def test_its_survivors_and_loose_end_are_kept_once(cli, move):
    move("go", 2)
    move("finish", "won")
    assert "2 survivors" in cli("d20", "keep", "--gone", "wenna").stdout
    assert "already" in cli("d20", "keep").stdout
    note = cli.json("notebook", "show", "The Low Road")
    assert (note["links"], note["fields"]["loose end"]) == (["Odo", "Mother Rook"], "A second lamp answers.")
    cli("notebook", "reveal", "The Low Road", "--all")
    assert "ZZ" not in "".join(
        cli("notebook", "show", name, "--players").stdout for name in ("The Low Road", "Mother Rook")
    )


def test_a_file_of_format_1_is_played_with_a_clock_that_exploring_does_not_fill(cli):
    (file,) = Path(__file__).parents[2].glob("stored/2.0.0/adventure.yaml")
    cli("d20", "start", "--rolled", 2, "--seed", 1)
    cli("d20", "adventure", file)
    for number in range(2, 7):
        status = cli.json("d20", "go", number)["adventure"]
    assert status["clock"] + 2 < status["clock_size"]
    assert cli.json("d20", "fight")["adventure"]["leverage"]


@pytest.mark.parametrize(("players", "level"), [(1, 1), (7, 3)])
def test_fights_are_refitted_for_another_party_when_asked(cli, players, level):
    (file,) = Path(__file__).parents[2].glob("stored/2.0.0/adventure.yaml")
    cli("d20", "start", "--rolled", players, "--level", level, "--seed", 1)
    assert f"This one is of {players}, at level {level}." in cli("d20", "adventure", file).stdout

    def enemies():
        count = len(cli.json("d20", "fight", "--scene", 1)["fight"]["fighters"]) - players
        cli("d20", "undo")
        return count

    before = enemies()
    assert "refit" not in cli("d20", "refit").stdout
    assert (enemies() > before) == (players > 4)
    assert "such a party" in cli.refused("d20", "refit")


def test_the_games_copy_keeps_what_the_gm_took_from_a_listed_item(cli, write):
    loot = 'loot: [{name: "Dead Ringer\'s Coat", bonus: {}}, {name: Leftover Moment, single-use: false}]'
    file = write("plain.yaml", ADVENTURE.partition("loot:")[0].replace("Mother Rook", "''") + loot)
    name = cli.json("d20", "start", "--rolled", 1, "--seed", 1)["party"][0]["name"]
    cli("d20", "adventure", file)
    cli("d20", "loot", name, "coat")
    coat, moment = cli.json("d20", "give", name, "Leftover Moment", "--from", file)["party"][0]["items"][-2:]
    assert (coat["bonus"], moment["single_use"]) == ({}, False)
    assert "already" in cli.refused("d20", "loot", name, "moment")
    assert cli.json("d20", "fight", file, "--scene", 1)["adventure"]["goal"] == "Hold for two rounds."


def test_of_two_pieces_alike_the_one_at_hand_is_given(cli, write):
    file = write("twins.yaml", ADVENTURE.partition("loot:")[0] + "loot: [{name: Pie, place: 1}, {name: Pie, place: 2}]")
    name = cli.json("d20", "start", "--rolled", 1, "--seed", 1)["party"][0]["name"]
    cli("d20", "adventure", file)
    cli("d20", "go", 2)
    assert "loot WHO" not in cli("d20", "loot", name, "pie").stdout
    assert "loot WHO" in cli("d20", "go", 1).stdout
    assert "no fight left at the Gate" in cli.refused("d20", "fight")


def test_the_one_in_play_is_what_its_game_prints(cli, move):
    cli("print", "adventure", "--game", move("status")["game"], "-o", "road.html")
    assert "The Low Road" in Path("road.html").read_text()


def test_it_is_kept_only_once_over_and_a_defeat_has_its_own_loose_end(cli, move):
    assert "is not over" in cli.refused("d20", "keep")
    move("finish", "lost")
    cli("d20", "keep")
    fields = cli.json("notebook", "show", "The Low Road")["fields"]
    assert ("Mother Rook" in fields["loose end"], fields["truth"]) == (True, "ZZSECRET")


def test_what_a_task_brought_is_recalled_where_a_fight_waits(cli, move):
    move("go", 2)
    assert "The Mire: Wet." not in cli("d20", "attempt", "--dice", 1).stdout
    assert "The Mire: Wet." in cli("d20", "go", 3).stdout
