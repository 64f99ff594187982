import re
from collections import Counter
from itertools import combinations

import pytest

from rollbook import disk
from rollbook.dice.randomness import seeded
from rollbook.games.d20.catalog import SETTINGS
from rollbook.library.library import Library
from rollbook.services import rolling
from rollbook.services.rolling import RollRequest

BIG = ["totem", "timeline", "condition", "encounter", "identity", "name"]
SMALL = ["scene", "transition", "setback", "totem-quirk", "nudge-totem", "nudge-stabilize", "nudge-ripple"]


def test_the_built_in_packs_are_clean(cli):
    assert cli.json("check", disk.shipped("content"), disk.shipped("generators"))["problems"] == []


@pytest.mark.parametrize("name", BIG + SMALL)
def test_ripple_tables_fit_a_d6(cli, name):
    shown = cli.json("show", f"ripple/{name}")
    assert shown["die"] == ("d666" if name in BIG else "d66")
    assert len({row["text"].lower() for row in shown["rows"]}) == (216 if name in BIG else 36)


def test_every_timeline_is_whole():
    rows = Library().entry("ripple/timeline").rows
    columns = ["name", "sign", "local", "hazard", "encounter-1", "encounter-2", "encounter-3"]
    assert all(list(row.fields) in (columns, [*columns, "lacks"]) for row in rows)


def test_encounters_have_many_shapes_and_totems_a_short_name():
    shapes = Counter(row.fields["shape"] for row in Library().entry("ripple/encounter").rows)
    assert max(shapes.values()) <= shapes.total() / 3
    assert all(1 <= len(row.fields["short"].split()) <= 3 for row in Library().entry("ripple/totem").rows)


@pytest.mark.parametrize("setting", ["generic", "fantasy", "military", "space-western", "occult"])
def test_each_setting_has_enough_for_adventures(setting):
    def rows(name):
        return [row for row in Library().entry(f"d20/{name}").rows if setting in row.tags]

    sizes = {"adventure-villain": 12, "adventure-place": 36, "adventure-person": 36, "situation": 36, "name": 60}
    for name, least in sizes.items():
        assert len(rows(name)) >= least, name
    bands = Counter(level for level, _ in {(row.fields["level"], row.fields["band"]) for row in rows("enemy")})
    assert min(bands[level] for level in range(1, 6)) >= 4
    skills = {row.text for row in Library().entry("d20/skill").rows}
    assert {skill for row in rows("adventure-place") for skill in row.fields["skills"].split(", ")} <= skills


def test_the_mashup_is_varied(cli):
    assert cli.json("odds", "mashup")["variety"]["results"] > 5_000
    assert len(set(cli.texts("mashup", "-n", 1000, "--seed", 1))) > 850


def assert_no_slips(results):
    slip = re.compile(r"[<>]|\S  | [,.]|\b(an?|the|your) (an?|the) |\ba [aei]\w", re.IGNORECASE)
    for result in results:
        for text in (result["text"], *map(str, result["fields"].values())):
            assert not slip.search(re.sub(r"\ba eu", "", text, flags=re.IGNORECASE)), text


def test_everything_rolls_without_slips(cli):
    for listing in Library().listings():
        if not listing.is_a_last_resort:
            assert_no_slips(cli.json("roll", listing.id, "-n", 216, "--seed", 1)["results"])


@pytest.mark.parametrize("genre", ["fantasy", "modern", "space"])
def test_five_of_each_everyday_thing_have_no_slip_and_repeat_no_sentence(genre):
    library = Library()
    for listing in library.offered("everyday/"):
        given = {"genre": genre} if ("everyday", "genre") in library.require_sound([listing]).inputs else {}
        if listing.head["type"] == "generator" and (given or genre == "fantasy"):
            count = 1 if listing.name == "region" else 5
            rolled = list(rolling.results(lambda: library, RollRequest(listing.id, given=given), seeded("1"), count))
            said = [
                [result.text, *(text for thing in result.things for text in thing["fields"].values())]
                for result in rolled
            ]
            assert_no_slips({"text": text, "fields": {}} for texts in said for text in texts)
            if listing.name in ("town", "dungeon"):
                sentences = [set(re.findall(r"[A-Z][^.:\n]{30,}\.", "\n".join(texts))) for texts in said]
                assert not [repeated for one, other in combinations(sentences, 2) for repeated in one & other]


@pytest.mark.parametrize(
    ("name", "least"),
    [
        ("ability", 120),
        ("style", 24),
        ("talent", 60),
        ("skill", 100),
        ("item", 60),
        ("gear", 80),
        ("enemy", 80),
        ("terrain", 20),
        ("gimmick", 12),
        ("consequence", 20),
        ("name", 100),
        ("archetype", 40),
    ],
)
def test_d20_tables_cover_every_setting_in_the_games_own_terms(cli, name, least):
    rows = cli.json("show", f"d20/{name}")["rows"]
    assert len({row["text"] for row in rows}) == len(rows) >= least
    assert {tuple(tag for tag in row["tags"] if tag in SETTINGS) for row in rows} == {(tag,) for tag in SETTINGS}
    assert not re.findall(r"damage|hit points|saving throw|\badvantage", str(rows), re.IGNORECASE)


def test_enemies_cover_every_level_in_every_setting(cli):
    rows = cli.json("show", "enemy")["rows"]
    assert (
        len(
            {
                (tag, row["fields"]["level"], row["fields"]["rank"])
                for row in rows
                for tag in row["tags"]
                if tag in SETTINGS
            }
        )
        == 100
    )
