"""Extra attacks come from columns, and what is on offer is in the state: also in what earlier releases stored."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rollbook.games.d20 import loot
from rollbook.games.d20.catalog import Catalog
from rollbook.games.d20.referee.adventures import D20Referee
from rollbook.library.library import Library

STORED = Path(__file__).parents[2] / "stored"
CLEAVING = "Make a melee attack. If it fells an enemy, make one more against another enemy in melee."


@pytest.fixture
def after(cli):
    """Makes some moves, and gives who has an extra attack to make."""

    def after(*moves):
        for move in moves:
            cli("d20", *move.split())
        with D20Referee.reading() as referee:
            return referee.extra_attacker()

    return after


@pytest.fixture
def fight(cli, write):
    """Begins a fight with two rats, in which Tam goes first."""

    def fight(has=None, path="tam.yaml"):
        if has:
            write(path, f"character: {{name: Tam, {has}}}")
        cli("d20", "start", path)
        cli(
            "d20",
            "fight",
            write("rats.yaml", "encounter: {enemies: [{name: Rat, rank: minion, count: 2}]}"),
            "--dice",
            20,
        )

    return fight


MISS, DEFEND, EXTRA = "attack rat --dice 1", "attack Tam --dice 20", "attack rat --by Tam --dice 1"


@pytest.mark.parametrize(
    ("ability", "who"),
    [
        ("attack: true, effect: Attack and push your target into another zone.", ""),
        ("attack: true, effect: Attack twice., extra-attacks: 1", "Tam"),
        ("attack: true, effect: Frappe deux fois., extra-attacks: 1", "Tam"),
        ("reaction: true, effect: When enemies make an attack it misses.", ""),
    ],
)
def test_only_the_column_gives_an_extra_attack(fight, after, ability, who):
    fight(f"abilities: [{{name: Trick, {ability}}}]")
    assert after("use Tam Trick") == ""
    assert after(MISS) == who


def test_the_built_in_rows_that_give_extra_attacks():
    catalog = Catalog(Library())
    features = [*(row.feature() for row in (*catalog.rows("ability"), *catalog.rows("item"))), *loot.prizes(catalog)]
    assert {feature.name: feature.extra_attacks for feature in features if feature.extra_attacks} == {
        "Leftover Moment": 2,
        **dict.fromkeys(["Cleaving", "Retaliation", "Vigilance", "Breaching", "Fast Hands", "Rocket Punching"], 1),
        **{"Volleys": 2, "Stolen Seconds": 3, "Spare Minute": 1},
    }


def test_an_offer_outlasts_the_gms_steps_and_is_counted_down(fight, after):
    fight("abilities: [Volleys]")
    assert after("use Tam Volleys", "bonus Tam 1", MISS, "note Hm", EXTRA) == "Tam"
    assert after(EXTRA) == ""
    assert after("undo") == "Tam"
    assert after(DEFEND) == ""


def test_a_reactions_offer_ends_with_standing_or_with_the_fight(fight, after):
    fight("abilities: [Retaliation]")
    assert after("use Tam Retaliation") == "Tam"
    assert after("wound Tam") == ""
    assert after("end", "fight rats.yaml --dice 20") == ""


def test_an_offer_that_took_the_action_waits_for_the_next(fight, after):
    fight("abilities: [Vigilance]")
    assert after("use Tam Vigilance", DEFEND, DEFEND) == "Tam"
    assert after("pass") == ""


def test_a_copy_that_an_earlier_release_wrote_has_its_originals(cli, fight, after, write):
    fight(path=STORED / "2.0.0" / "character.yaml")
    assert after("use Tam (lasting)", MISS) == "Tam"
    potion = f"{{name: Potion of Cleaving, effect: '{CLEAVING}', attack: true}}"
    write("a.yaml", f"adventure: {{villain: {{name: V}}, places: [{{name: A}}, {{name: B}}], loot: [{potion}]}}")
    assert after(DEFEND, DEFEND, "give Tam Potion --from a.yaml", "use Tam Potion", MISS) == "Tam"


def test_a_copy_that_says_none_keeps_that_through_a_file(cli, fight, after):
    fight("abilities: [{name: Cleaving, extra-attacks: 0}]")
    cli("d20", "save", "Tam", "-o", "saved.yaml")
    fight(path="saved.yaml")
    assert after("use Tam Cleaving", MISS) == ""


@pytest.fixture
def load(home):
    def load(name):
        with closing(sqlite3.connect(home / "games.sqlite3")) as database:
            database.executescript((STORED / name).read_text("utf-8"))

    return load


def test_a_fight_of_format_1_has_todays_columns(load, after):
    load("1/mid-fight.sql")
    assert after(EXTRA) == ""
    assert after("undo 2", "use Tam (lasting)", MISS) == "Tam"


def test_an_offer_of_release_2_stands_at_every_step(cli, load, after):
    load("2.0.0/mid-fight.sql")
    assert after() == "Tam"
    assert after(EXTRA) == ""
    assert after("undo") == "Tam"
    assert after("undo") == ""  # the turn's own attack comes first
    assert after(MISS) == "Tam"
    assert after("undo 2", "use Tam Volleys", MISS, EXTRA) == "Tam"


def test_an_earlier_releases_party_gets_nothing_twice_from_its_own_file(cli, load):
    load("2.0.0/mid-fight.sql")
    cli("d20", "end")
    (tam,) = cli.json("d20", "seat", STORED / "2.0.0" / "character.yaml")["party"]
    assert [len(tam["abilities"]), len(tam["items"])] == [3, 1]


def test_a_homebrew_rows_new_column_reaches_a_saved_game_with_the_file(cli, pack, fight, after):
    pack("tricks: {kind: ability, rows: [{text: Flurry, attack: true, effect: Attack twice.}]}")
    fight("abilities: [Flurry]")
    pack("tricks: {kind: ability, rows: [{text: Flurry, attack: true, effect: Attack twice., extra-attacks: 1}]}")
    assert after("end", "seat tam.yaml", "fight rats.yaml --dice 20", "use Tam Flurry", MISS) == "Tam"


def test_a_broken_pack_does_not_stop_an_earlier_releases_game(load, pack, after):
    load("2.0.0/mid-fight.sql")
    pack("tricks: {kind: ability, rows: [{text: Flurry, cost: lots, effect: <nothing>}]}")
    assert after("status") == "Tam"


def test_games_with_offers_in_their_state_play_on(cli, load, after):
    load("2.1.0/games.sql")
    assert [after(), after(EXTRA), after(EXTRA), after("undo 3"), after(MISS)] == ["Tam", "Tam", "", "", "Tam"]
    assert cli.json("ripple", "prompt", "--pick", 2)["turn"] == "Ada"
